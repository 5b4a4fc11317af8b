import { explain } from '../core/errors.js';
import type { Patch } from '../core/patch.js';
import type { SourceFile } from '../core/source.js';
import type { TestRun } from '../core/tests.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../prove/lab.js';
import type { Rescan } from './rescan.js';

export interface GateOptions {
  readonly lab: Lab;
  readonly rescan: Rescan;
  readonly flaky: readonly string[];
  /** Tests that fail on the base too, if policy lets them stay red. */
  readonly excused: readonly string[];
  readonly redact: (text: string) => string;
}

/** A patch that mends its target and breaks nothing. It is not verified until the suite is green. */
export interface Layer {
  readonly findingId?: string;
  readonly message: string;
  readonly patch: Patch;
  /** What showed that it mends its target. */
  readonly evidence: string;
}

export interface Stack {
  readonly layers: readonly Layer[];
  /** The whole suite, on exactly the head and these layers. */
  readonly suite: TestRun;
  readonly flaky: readonly string[];
}

export interface Stacked {
  readonly kind: 'stacked';
  readonly stack: Stack;
  readonly layer: Layer;
}

/** Why a patch did not get through. `rejected`: it is wrong. `unverified`: it may be right. */
export interface Refusal {
  readonly kind: 'rejected' | 'unverified';
  readonly reason: string;
  /** What the failing test printed. */
  readonly output?: string;
  /** All that it lacks is a test of some of its lines. */
  readonly unrunLines?: true;
}

export function rejected(reason: string, output?: string): Refusal {
  return { kind: 'rejected', reason, output };
}

export function unverified(reason: string): Refusal {
  return { kind: 'unverified', reason };
}

export function emptyStack({ lab, flaky }: GateOptions): Stack {
  return { layers: [], suite: lab.suite, flaky };
}

export function treeOf(layers: readonly Layer[]): Patch {
  return layers.flatMap(({ patch }) => patch);
}

/** A file of the head, as these layers leave it. */
export function versionIn(layers: readonly Layer[], head: SourceFile): SourceFile {
  return treeOf(layers).findLast(({ after }) => after.path === head.path)?.after ?? head;
}

export async function inTime<Result>(work: Promise<Result>): Promise<Result | Refusal> {
  const result = await unlessOutOfTime(work);
  return result instanceof OutOfTime ? unverified(explain(result)) : result;
}
