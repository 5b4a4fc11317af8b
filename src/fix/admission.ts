import { SUITE_SCANNER, type TestRun } from '../core/ports/tests.js';
import { type Finding, isAtLeast, isOnHeadLines, isSecret } from '../core/records/finding.js';
import type { SourceFile } from '../core/text/source.js';
import { type Proof, passesIn, proofOf, runProof, showsBugIn } from '../gate/proof.js';
import { definesTests, isProtected } from '../gate/protection.js';
import { matchesAt, ownMatches } from '../gate/rescan.js';
import {
  type GateOptions,
  inTime,
  type Layer,
  type Refusal,
  type Stack,
  suiteOf,
  treeOf,
  unverified,
  versionIn,
} from '../gate/stack.js';
import { placeIn, type Target } from '../gate/target.js';
import type { Lab } from '../prove/lab.js';
import { outcomeOf } from '../prove/outcomes.js';
import { definitionAt, outline } from '../syntax/outline.js';

const NOT_A_BUG = 'Only fixes for bugs are verified.';
const UNFIT_TEST =
  'Its test does not fail steadily by an assertion, a hang or an error in the project.';

/** A target that still fails on the stack, and so can be given a patch. */
export interface OpenTarget extends Target {
  readonly kind: 'open';
  /** Its file, with the stack's fixes. */
  readonly current: SourceFile;
  /** Absent when only a rule shows the fault. */
  readonly proof?: Proof;
  /** The lines of `current` that no test runs. */
  readonly unrunLines: readonly number[];
  /** Set if the bug stops its test on this line, so that the lines after it could not run. */
  readonly cutShortAt?: number;
  /** The other projects that use its file. */
  readonly otherLabs: readonly Lab[];
}

type Candidate = Target & Pick<OpenTarget, 'otherLabs'>;

export type Admission = OpenTarget | Refusal | { readonly kind: 'mended'; readonly by: Layer };

/** A rescan finds no result of another tool, a suite, an earlier commit or a notebook, mended or not. */
export function canBeVerified(finding: Finding): boolean {
  const { evidence } = finding;
  const isBeyondRescan =
    evidence.kind === 'scanned' && (evidence.imported || evidence.scanner === SUITE_SCANNER);
  return isOnHeadLines(finding) && !isBeyondRescan;
}

/** Why no fix for this finding is ever pushed, whatever the tests say. */
export function reasonNeverToPush(finding: Finding): string | undefined {
  const { evidence, severity, path } = finding;
  if (evidence.kind === 'reviewed') return 'No test or scanner backs the finding.';
  if (isSecret(finding)) return 'A leaked secret must be revoked, which no patch can do.';
  if (evidence.kind === 'scanned' && !isAtLeast(severity, 'medium')) return NOT_A_BUG;
  if (isProtected(path)) return 'Tests, workflows and settings are never edited by a pushed fix.';
  return undefined;
}

/** Before a patch is worth proposing: can its target be verified at all, and does it still fail? */
export async function admit(target: Target, stack: Stack, gate: GateOptions): Promise<Admission> {
  const reason =
    reasonNeverToPush(target.finding) ??
    (await reasonToBar(target, gate.lab)) ??
    (await gate.rescan(target.file.head)).failure;
  if (reason) return unverified(reason);

  const affected = gate.labsAffectedBy?.(target.file.path) ?? [];
  if ('reason' in affected) return affected;

  const candidate = { ...target, otherLabs: affected.filter((lab) => lab !== gate.lab) };
  const proof = proofOf(target.finding);
  return proof
    ? inTime(admitProven(candidate, proof, stack, gate))
    : admitScanned(candidate, stack, gate);
}

async function reasonToBar({ finding, file }: Target, lab: Lab): Promise<string | undefined> {
  if (!lab.runner.vouchesFor(file.path)) return 'The tests cannot vouch for this kind of file.';
  if (await definesTests(file.head, lab)) return 'Tests are never edited by a pushed fix.';

  const shape = await outline(file.head);
  const isUnwritten =
    finding.evidence.kind === 'proven' && definitionAt(shape, finding.line)?.isStub;
  return isUnwritten ? 'Its author has yet to write this function.' : undefined;
}

async function admitScanned(
  target: Candidate,
  stack: Stack,
  gate: GateOptions,
): Promise<Admission> {
  const { head } = target.file;
  const matchesWith = (layers: readonly Layer[]) =>
    ownMatches(gate.rescan, versionIn(layers, head), target);

  // A reviewer's opinion may have raised the finding's severity. Only the rule's own counts.
  const onHead = await matchesWith([]);
  if (!onHead.some(({ finding }) => isAtLeast(finding.severity, 'medium'))) {
    return unverified(NOT_A_BUG);
  }
  if ((await matchesWith(stack.layers)).length === 0) {
    return creditLayer(stack, async (layers) => (await matchesWith(layers)).length === 0);
  }
  const unrunLines = suiteOf(stack, gate.lab).coverage.get(head.path)?.missed ?? [];
  return { kind: 'open', ...target, current: versionIn(stack.layers, head), unrunLines };
}

async function admitProven(
  target: Candidate,
  proof: Proof,
  stack: Stack,
  gate: GateOptions,
): Promise<Admission> {
  const { lab } = gate;
  const { head } = target.file;
  const runs = await runProof(lab, treeOf(stack.layers), proof, { coverage: [head.path] });

  if (runs.every((run) => showsBugIn(run, proof))) {
    const current = versionIn(stack.layers, head);
    const cutShortAt = isCutShort(runs) ? placeIn(current, target).line : undefined;
    const unrun = stillUnrun(suiteOf(stack, lab), runs, head.path);
    const unrunLines = unrun.filter((line) => line <= (cutShortAt ?? line));
    return { kind: 'open', ...target, current, proof, unrunLines, cutShortAt };
  }
  if (!runs.every((run) => passesIn(run, proof))) return admitByRule(target, stack, gate);

  const isRedInSuite = proof.tests.some((id) => outcomeOf(suiteOf(stack, lab), id) === 'failed');
  if (isRedInSuite && !proof.needsSuite) {
    return admitProven(target, { ...proof, needsSuite: true }, stack, gate);
  }
  return creditLayer(stack, async (layers) => {
    const once = await runProof(lab, treeOf(layers), proof, { times: 1 });
    return once.every((run) => passesIn(run, proof));
  });
}

/** Of the lines that the suite missed, those that the proof misses too. */
function stillUnrun(suite: TestRun, runs: readonly TestRun[], path: string): number[] {
  const reached = new Set(runs.flatMap(({ coverage }) => coverage.get(path)?.executed ?? []));
  return (suite.coverage.get(path)?.missed ?? []).filter((line) => !reached.has(line));
}

function isCutShort(runs: readonly TestRun[]): boolean {
  return runs.some(({ results }) =>
    results.some(({ failure }) => failure && failure.kind !== 'assertion'),
  );
}

/**
 * A test that cannot load reproduces nothing, but a rule may match on the same line, as it does for
 * a missing import. The suite must still turn green before that fix is verified.
 */
async function admitByRule(target: Candidate, stack: Stack, gate: GateOptions): Promise<Admission> {
  const { finding, file } = target;
  const matches = await matchesAt(gate.rescan, file.head, target);
  const match = matches.find(
    ({ finding: { severity, category } }) =>
      isAtLeast(severity, 'medium') && category === finding.category,
  );
  if (!match || isSecret(match.finding) || proofOf(finding)?.file) return unverified(UNFIT_TEST);
  return admitScanned({ ...target, finding: { ...finding, ...match.finding } }, stack, gate);
}

/** The first layer with which the target is mended. None has the credit if it never failed. */
async function creditLayer(
  { layers }: Stack,
  isMendedWith: (layers: readonly Layer[]) => Promise<boolean>,
): Promise<Admission> {
  if (layers.length === 0 || (await isMendedWith([]))) return unverified(UNFIT_TEST);
  for (const [index, layer] of layers.entries()) {
    if (await isMendedWith(layers.slice(0, index + 1))) return { kind: 'mended', by: layer };
  }
  return unverified(UNFIT_TEST);
}
