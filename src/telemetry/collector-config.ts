import type { Environment } from '../core/ports/environment.js';

/** Where traces go. */
export interface CollectorConfig {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly serviceName: string;
  readonly capturesContent: boolean;
}

/** Reads OpenTelemetry's standard variables. With no endpoint among them, tracing is off. */
export function readCollectorConfig(env: Environment): CollectorConfig | undefined {
  const base = env.OTEL_EXPORTER_OTLP_ENDPOINT?.trim().replace(/\/+$/, '');
  const url = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT?.trim() || (base && `${base}/v1/traces`);
  if (!url || isTrue(env.OTEL_SDK_DISABLED) || env.OTEL_TRACES_EXPORTER === 'none')
    return undefined;
  return {
    url,
    headers: {
      ...parseHeaders(env.OTEL_EXPORTER_OTLP_HEADERS),
      ...parseHeaders(env.OTEL_EXPORTER_OTLP_TRACES_HEADERS),
    },
    serviceName: env.OTEL_SERVICE_NAME || 'codecraft',
    capturesContent: isTrue(env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT),
  };
}

function isTrue(text: string | undefined): boolean {
  return text?.trim().toLowerCase() === 'true';
}

/** Parses `name=value,name=value`, with URL escapes. A `+`, which base64 uses, is not a space. */
function parseHeaders(text = ''): Record<string, string> {
  const query = text.replaceAll(/[+&]/g, encodeURIComponent).replaceAll(',', '&');
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name.trim(), value.trim()]);
  return Object.fromEntries(pairs.filter(([name, value]) => name && value));
}
