import { AsyncLocalStorage } from 'node:async_hooks';

/** Project or model text may go here only if it is redacted and the trace captures content. */
export type SpanAttributes = Readonly<
  Record<string, string | number | boolean | string[] | undefined>
>;

export interface TraceSpan {
  readonly capturesContent: boolean;
  annotate(attributes: SpanAttributes): void;
}

export interface OpenSpan extends TraceSpan {
  startChild(name: string, attributes: SpanAttributes): OpenSpan;
  /** `fault` is the kind of error that ended it. */
  end(fault?: string): void;
}

const NO_OP_SPAN: TraceSpan = { capturesContent: false, annotate() {} };

/** Used in place of OpenTelemetry's global context, which belongs to our library's user. */
const current = new AsyncLocalStorage<OpenSpan>();

export function isTracing(): boolean {
  return current.getStore() !== undefined;
}

/** Runs the work in a child span, or with no span if no trace is active. */
export function inSpan<Result>(
  name: string,
  attributes: SpanAttributes,
  work: (span: TraceSpan) => Promise<Result>,
): Promise<Result> {
  const parent = current.getStore();
  return parent ? runInOpenSpan(parent.startChild(name, attributes), work) : work(NO_OP_SPAN);
}

export async function runInOpenSpan<Result>(
  span: OpenSpan,
  work: (span: TraceSpan) => Promise<Result>,
): Promise<Result> {
  try {
    const result = await current.run(span, work, span);
    span.end();
    return result;
  } catch (error) {
    // Only the error's code is recorded, because its message may quote a secret.
    span.end(error instanceof Error && 'code' in error ? String(error.code) : 'error');
    throw error;
  }
}
