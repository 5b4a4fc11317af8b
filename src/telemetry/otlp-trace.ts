import { type Context, ROOT_CONTEXT, SpanStatusCode, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, type SpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import type { Environment } from '../core/ports/environment.js';
import { VERSION } from '../core/version.js';
import { createFetch } from '../http/fetch.js';
import { proxyFor } from '../http/proxy.js';
import type { CollectorConfig } from './collector-config.js';
import type { OpenSpan, SpanAttributes } from './spans.js';

const TIMEOUT_MS = 5000;
/** The values of OpenTelemetry's `ExportResultCode`. */
const SUCCESS = 0;
const FAILED = 1;

export interface Trace {
  readonly root: OpenSpan;
  /** Sends the spans that are still waiting. */
  send(): Promise<void>;
}

/** Exports OTLP over HTTP as protobuf, the only form that Langfuse and every MLflow accept. */
export function startTrace(name: string, collector: CollectorConfig, env: Environment): Trace {
  const { url, headers, serviceName, capturesContent } = collector;
  const exporter = proxyFor(url, env)
    ? createProxiedExporter(collector, createFetch(url, env))
    : new OTLPTraceExporter({ url, headers, timeoutMillis: TIMEOUT_MS });
  const provider = new TracerProvider({
    resource: resourceFromAttributes({ 'service.name': serviceName, 'service.version': VERSION }),
    spanProcessors: [new BatchSpanProcessor({ exporter })],
  });
  const tracer = provider.getTracer('codecraft', VERSION);

  function start(spanName: string, attributes: SpanAttributes, parent: Context): OpenSpan {
    const span = tracer.startSpan(spanName, { attributes }, parent);
    const context = trace.setSpan(parent, span);
    return {
      capturesContent,
      annotate: (more) => span.setAttributes(more),
      startChild: (childName, own) => start(childName, own, context),
      end(fault) {
        span.setAttributes({ 'error.type': fault });
        span.setStatus({ code: fault ? SpanStatusCode.ERROR : SpanStatusCode.OK });
        span.end();
      },
    };
  }

  return { root: start(name, {}, ROOT_CONTEXT), send: () => provider.shutdown() };
}

/** OpenTelemetry's own exporter takes no `fetch`, and so cannot use our proxy. */
function createProxiedExporter(
  { url, headers }: CollectorConfig,
  send: typeof fetch,
): SpanExporter {
  async function post(body: Uint8Array | undefined): Promise<void> {
    const response = await send(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-protobuf' },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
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
