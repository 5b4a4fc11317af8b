import type { FileWrite } from '../records/change.js';
import type { FindingDraft } from '../records/finding.js';

/** The names by which `skip-checks` knows the checks. A finding's rule is `check/` and the id. */
export const CHECK_IDS = [
  'tsc',
  'mypy',
  'pyright',
  'ty',
  'go-vet',
  'django-migrations',
  'alembic-migrations',
] as const;

export type CheckId = (typeof CHECK_IDS)[number];

export function ruleOfCheck(id: CheckId): string {
  return `check/${id}`;
}

export function isCheckFinding({ rule }: Pick<FindingDraft, 'rule'>): boolean {
  return CHECK_IDS.some((id) => rule === ruleOfCheck(id));
}

/** One error that a check reports. All its text is untrusted. */
export interface CheckProblem {
  /** Relative to the repository's root. */
  readonly path: string;
  /** Absent if the tool names no line, as for a missing migration. */
  readonly line?: number;
  /** The text of that line, without its indentation. */
  readonly sourceLine?: string;
  /** The tool's name for this kind of error, such as `TS2322`. */
  readonly code: string;
  /** One line. */
  readonly message: string;
  /** What the tool printed about it. */
  readonly output: string;
  /**
   * `strictness`: the code works, and breaks only a rule such as "annotate every function".
   * `missing-module`: an import was not found, which may be the fault of our install.
   */
  readonly kind: 'fault' | 'strictness' | 'missing-module';
  /** Set if this alone says whether two runs have the same problem, wherever it lies. */
  readonly key?: string;
  /** Set if the check knows the cause. All problems with one title are then one finding. */
  readonly title?: string;
  /** The command that shows it, if that is not the check's own. */
  readonly command?: string;
  readonly fix?: GeneratedFix;
}

/** New files with which the tool itself solves a problem. */
export interface GeneratedFix {
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** Why a person must look at it first, as a whole sentence. */
  readonly caution?: string;
}

/** `stopped`: an error, such as one of syntax, kept the tool from checking the rest. */
export interface CheckRun {
  readonly ending: 'finished' | 'stopped' | 'timed-out';
  readonly problems: readonly CheckProblem[];
  /** Why it stopped, or which part of a finished check was left out. Untrusted. */
  readonly note?: string;
}

export interface CheckRequest {
  /** Applied to a fresh copy of the installed head. */
  readonly overlay: readonly FileWrite[];
  /** Gives the base, for a check that starts from the base's state, such as its database. */
  readonly baseOverlay?: readonly FileWrite[];
  readonly timeoutMs: number;
}

/** One command with which a project checks itself without running tests. */
export interface ProjectCheck {
  readonly id: CheckId;
  /** Such as `Django migrations`. */
  readonly name: string;
  /** What its errors are called, such as `type error`. */
  readonly noun: string;
  /** As it is typed at the repository's root. */
  readonly command: string;
  /** The project runs this command itself. Otherwise it has only the tool's settings or package. */
  readonly isOwn: boolean;
  /** The project's test command runs it too. */
  readonly isInSuite: boolean;
  /** Its settings files that the base lacks, and without which the base cannot be checked. */
  readonly newSettings: readonly string[];
  /** A global pattern for code that silences it, of which a fix of its error may add no match. */
  readonly escapes?: RegExp;
  /** Set for a check of migrations. */
  isMigration?(path: string): boolean;
  isAffectedBy(paths: readonly string[]): Promise<boolean>;
  run(request: CheckRequest): Promise<CheckRun>;
}
