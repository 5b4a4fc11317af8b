import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import type { SpanExporter } from '@opentelemetry/sdk-trace';
import type { CollectorConfig } from './collector-config.js';

/** The values of OpenTelemetry's `ExportResultCode`. */
const SUCCESS = 0;
const FAILED = 1;

/** OpenTelemetry's own exporter takes no `fetch`, and so cannot use our proxy. */
export function createProxiedExporter(
  { url, headers }: CollectorConfig,
  send: typeof fetch,
  timeoutMs: number,
): SpanExporter {
  async function post(body: Uint8Array | undefined): Promise<void> {
    const response = await send(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-protobuf' },
      body,
      signal: AbortSignal.timeout(timeoutMs),
    });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  }

  const pending: Promise<void>[] = [];
  return {
    export(spans, done) {
      const posted = post(ProtobufTraceSerializer.serializeRequest(spans)).then(
        () => done({ code: SUCCESS }),
        (error: Error) => done({ code: FAILED, error }),
      );
      pending.push(posted);
    },
    async shutdown() {
      await Promise.all(pending);
    },
  };
}
