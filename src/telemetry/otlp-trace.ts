import { type Context, ROOT_CONTEXT, SpanStatusCode, trace } from '@opentelemetry/api';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import type { Environment } from '../core/ports/environment.js';
import { VERSION } from '../core/version.js';
import { fetchFor } from '../http/fetch.js';
import { proxyFor } from '../http/proxy.js';
import type { CollectorConfig } from './collector-config.js';
import { createProxiedExporter } from './proxied-exporter.js';
import type { OpenSpan, SpanAttributes } from './spans.js';

const TIMEOUT_MS = 5000;

export interface Trace {
  readonly root: OpenSpan;
  /** Sends the spans that are still waiting. */
  send(): Promise<void>;
}

/** Exports OTLP over HTTP as protobuf, the only form that Langfuse and every MLflow accept. */
export function startTrace(name: string, collector: CollectorConfig, env: Environment): Trace {
  const { url, headers, serviceName, capturesContent } = collector;
  const exporter = proxyFor(url, env)
    ? createProxiedExporter(collector, fetchFor(url, env), TIMEOUT_MS)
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
