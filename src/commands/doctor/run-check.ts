import { CodeCraftError, explain } from '../../core/errors.js';

export interface DoctorOptions {
  readonly offline?: boolean;
  readonly model?: string;
  readonly repoPath?: string;
  readonly config?: string;
  readonly sandbox?: boolean;
  readonly cacheDir?: string;
}

export interface DoctorResult {
  /** A `problem` would break a run. A `note` is only information. */
  readonly status: 'ok' | 'note' | 'problem';
  readonly message: string;
  readonly remedy?: string;
}

export interface DoctorCheck extends DoctorResult {
  readonly name: string;
}

/** Reports an error that the check throws as its problem, so the other checks continue. */
export async function runCheck(
  name: string,
  check: () => Promise<DoctorResult>,
): Promise<DoctorCheck> {
  return { name, ...(await check().catch(problemFromError)) };
}

export function problemFromError(error: unknown): DoctorResult {
  if (!(error instanceof CodeCraftError)) return { status: 'problem', message: explain(error) };
  return { status: 'problem', message: error.message, remedy: error.remedy || undefined };
}
