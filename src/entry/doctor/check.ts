import { CodeCraftError, explain } from '../../core/errors.js';

export interface Outcome {
  /** A `problem` would spoil a run. A `note` is only worth knowing. */
  readonly status: 'ok' | 'note' | 'problem';
  readonly message: string;
  readonly remedy?: string;
}

export interface Check extends Outcome {
  readonly name: string;
}

/** Whatever one check throws is its problem, and the others go on. */
export async function check(name: string, examine: () => Promise<Outcome>): Promise<Check> {
  return { name, ...(await examine().catch(problemOf)) };
}

export function problemOf(error: unknown): Outcome {
  if (!(error instanceof CodeCraftError)) return { status: 'problem', message: explain(error) };
  return { status: 'problem', message: error.message, remedy: error.remedy || undefined };
}
