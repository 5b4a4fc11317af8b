import type { TestFailure } from '../../core/ports/tests.js';

/** A test that fails on the head every time, and not on the base. */
export interface BrokenTest {
  readonly id: string;
  readonly failure: TestFailure;
  readonly passesOnBase: boolean;
  /** Whether only a run of the whole suite shows the difference between head and base. */
  readonly needsSuite: boolean;
  /** Whether it passes by itself, and so fails because of state that other tests leave behind. */
  readonly passesAlone?: boolean;
  /** Set if the base passes only with its own install: how it fails with the head's install. */
  readonly failureInHeadInstall?: TestFailure;
}
