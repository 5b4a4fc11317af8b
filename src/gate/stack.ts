import { explain } from '../core/errors.js';
import type { TestRun } from '../core/ports/tests.js';
import type { Patch } from '../core/records/patch.js';
import type { SourceFile } from '../core/text/source.js';
import { type Lab, OutOfTime, unlessOutOfTime } from '../prove/lab.js';
import type { Rescan } from './rescan.js';

/** What the gates of all projects have in common. */
export interface SharedGate {
  readonly rescan: Rescan;
  readonly flaky: readonly string[];
  /** Tests that fail on the base too, if policy lets them stay red. */
  readonly excused: readonly string[];
  readonly redact: (text: string) => string;
  /** The suites that a patch of this file must keep green, or why they cannot all be run. */
  labsAffectedBy?(path: string): readonly Lab[] | Refusal;
}

/** The gate of one project, whose tests vouch for the fix. */
export interface GateOptions extends SharedGate {
  readonly lab: Lab;
}

/** A patch that mends its target and breaks nothing. It is not verified until the suite is green. */
export interface Layer {
  readonly findingId?: string;
  readonly message: string;
  readonly patch: Patch;
  /** What showed that it mends its target. */
  readonly evidence: string;
  /** The project whose tests vouch for it, and then the others that use the patched code. */
  readonly witnesses: readonly [Lab, ...Lab[]];
  /** Tests or files of the first that must pass. */
  readonly tests: readonly string[];
}

/** The fixes of all projects, which go out in one push. */
export interface Stack {
  readonly layers: readonly Layer[];
  /** Each whole suite's last run, and the layers that it had. One with none ran on the head. */
  readonly suites: ReadonlyMap<Lab, { readonly run: TestRun; readonly layers: readonly Layer[] }>;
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

export function emptyStack({ flaky }: Pick<SharedGate, 'flaky'>): Stack {
  return { layers: [], suites: new Map(), flaky };
}

export function suiteOf({ suites }: Stack, lab: Lab): TestRun {
  return suites.get(lab)?.run ?? lab.suite;
}

/** Whether the suite last ran on the head with all of the stack's layers, and no others. */
export function isTestedExactly({ suites, layers }: Stack, lab: Lab): boolean {
  const tested = suites.get(lab)?.layers ?? [];
  return tested.length === layers.length && tested.every((layer, at) => layer === layers[at]);
}

export function witnessesOf(layers: readonly Layer[]): Lab[] {
  return [...new Set(layers.flatMap(({ witnesses }) => witnesses))];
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
