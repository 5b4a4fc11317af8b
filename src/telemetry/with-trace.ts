import { explain } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import { readCollectorConfig } from './collector-config.js';
import { isTracing, runInOpenSpan } from './spans.js';

/**
 * Runs the work in a new trace, if a collector is configured and no trace is active. A failure to
 * send the trace logs a warning, and never fails the run.
 */
export async function withTrace<Result>(
  name: string,
  { env, log }: { readonly env: Environment; readonly log: Logger },
  work: () => Promise<Result>,
): Promise<Result> {
  const collector = readCollectorConfig(env);
  if (!collector || isTracing()) return work();

  function warn(error: unknown): undefined {
    const remedy = 'Check OTEL_EXPORTER_OTLP_ENDPOINT and OTEL_EXPORTER_OTLP_HEADERS.';
    log.warn(`The trace was not sent (${explain(error)}). ${remedy}`);
  }

  const trace = await import('./otlp-trace.js')
    .then(({ startTrace }) => startTrace(`codecraft ${name}`, collector, env))
    .catch(warn);
  if (!trace) return work();
  try {
    return await runInOpenSpan(trace.root, work);
  } finally {
    await trace.send().catch(warn);
  }
}
