import type { TestFailure } from '../../core/ports/tests.js';
import type { Snapshot } from '../../core/records/change.js';
import type { Lab } from '../lab.js';

export interface FailureContext {
  readonly lab: Lab;
  readonly failure: TestFailure;
  /** The lines of the failure that state an error, without the source code around them. */
  readonly errors: string;
  /** The code that led to the failure. */
  readonly source: string;
  /** Code that has never run on the base: the added lines, and a new test's own source. */
  readonly newCode: string;
  /** A test that passes on the base shows that the services, plugins and files it used are here. */
  readonly passesOnBase: boolean;
}

/** Returns the cause and the remedy in whole sentences, if the environment explains the failure. */
export type EnvironmentCheck = (
  context: FailureContext,
) => Promise<string | undefined> | string | undefined;

export const WORKFLOW = /^\.github\/(workflows|actions)\/.*\.ya?ml$/;

/** The text of all the files that match, joined. */
export async function readMatching(
  snapshot: Snapshot,
  matches: (path: string) => boolean,
): Promise<string> {
  const { files } = await snapshot.readTexts((await snapshot.paths()).filter(matches));
  return files.map(({ text }) => text).join('\n');
}
