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
  /** What has never run on the base: the added lines and, of a new test, its own. */
  readonly newCode: string;
  /** Such a test has shown that the services, plugins and files that it used to need are here. */
  readonly passesOnBase: boolean;
}

/** Gives the cause and the remedy in whole sentences, if our environment can explain the failure. */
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
