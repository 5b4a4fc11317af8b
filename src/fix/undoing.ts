import type { TestRun } from '../core/ports/tests.js';
import type { Finding } from '../core/records/finding.js';
import { type Patch, patchWrites } from '../core/records/patch.js';
import { count, listSome } from '../core/text/words.js';
import { compareSuites } from '../gate/comparison.js';
import { unifiedDiff } from '../gate/diff.js';
import { type Proof, proofOf, withProofFile } from '../gate/proof.js';
import { emptyStack, type GateOptions } from '../gate/stack.js';
import { OutOfTime, unlessOutOfTime } from '../prove/lab.js';
import { idsWith, outcomeOf, without } from '../prove/outcomes.js';
import type { Suspect } from '../prove/suspects.js';
import { isPartOf, undo, wholeHunkOf } from '../prove/undo.js';
import type { Account } from './account.js';
import { suggestionOf } from './suggestion.js';
import { undoPatch } from './undo-patch.js';

/** Each try runs the whole suite. */
const MAX_TRIES = 8;

type Undoing = readonly Suspect[];

/**
 * The remedy that needs no model: taking back the pieces of the change that cause a proven finding.
 * It repairs nothing, so it is only ever suggested. Each is tested alone on the head, as it would
 * be applied.
 */
export async function offerUndoings(
  findings: readonly Finding[],
  undoings: ReadonlyMap<string, Undoing>,
  gate: GateOptions,
): Promise<Account[]> {
  const accounts: Account[] = [];
  let tries = 0;

  async function offer(finding: Finding): Promise<Account | undefined> {
    const [proof, own] = [proofOf(finding), undoings.get(finding.id)];
    if (!proof || !own) return undefined;
    const others = [...undoings.values()].filter((undoing) => undoing !== own);
    for (const patch of await patchesToTry(own, others, gate)) {
      if (tries === MAX_TRIES) return undefined;
      tries += 1;
      const evidence = await testUndoing(patch, proof, [...own, ...others.flat()], gate);
      if (evidence) return accountOf(finding, patch, evidence);
    }
    return undefined;
  }

  for (const finding of findings) {
    const account = await unlessOutOfTime(offer(finding));
    if (account instanceof OutOfTime) break;
    if (account) accounts.push(account);
  }
  return accounts;
}

/** Smallest first. There is seldom more than one to run. */
async function patchesToTry(
  own: Undoing,
  others: readonly Undoing[],
  gate: GateOptions,
): Promise<Patch[]> {
  // A test that meets two faults needs both undone, and the second may be a finding of its own.
  const theirs = others.filter((other) => other.length < own.length).flat();
  const unshared = own.filter((piece) => !theirs.some((other) => isPartOf(piece, other)));
  // Part of a hunk may be enough for one test, and leave the code broken for another.
  const candidates = [unshared, own, own.map(wholeHunkOf)];

  const patches = new Map<string, Patch>();
  for (const pieces of candidates) {
    const patch = await undoPatch(pieces, gate);
    if (patch) patches.set(unifiedDiff(patch), patch);
  }
  return [...patches.values()];
}

/** What the run showed, in words, if the patch mends the finding and harms no test. */
async function testUndoing(
  patch: Patch,
  proof: Proof,
  everyCause: Undoing,
  gate: GateOptions,
): Promise<string | undefined> {
  const { lab } = gate;
  const overlay = patchWrites(withProofFile(patch, proof));
  const suite = await lab.run({ overlay });
  const mended = passing(suite, proof.tests);
  if (mended.length === 0) return undefined;

  const comparison = await compareSuites(lab, emptyStack(gate), suite);
  const flaky = [...gate.flaky, ...comparison.flaky];
  const red = without(idsWith(suite, 'failed'), flaky);
  // A test that the fault kept from starting may need the very lines that are undone.
  const unexplained = without(red, idsWith(lab.suite, 'failed'));
  if (comparison.refusal || unexplained.length > 0) return undefined;

  const unmended = without(proof.tests, mended);
  if (unmended.length > 0) {
    // They may stay red only for the cause of another finding.
    const run = await lab.run({ overlay: await undo(lab, everyCause), select: unmended });
    if (passing(run, unmended).length < unmended.length) return undefined;
  }
  return describeRun(suite, proof, red);
}

function passing(run: TestRun, ids: readonly string[]): string[] {
  return ids.filter((id) => outcomeOf(run, id) === 'passed');
}

function describeRun(suite: TestRun, proof: Proof, red: readonly string[]): string {
  const mended = passing(suite, proof.tests);
  const subject = proof.file ? "the finding's test" : listSome(mended, 1);
  const passed = count(idsWith(suite, 'passed').length, 'test');
  const flaky = without(idsWith(suite, 'failed'), red);
  const sentences = [
    `The whole suite ran once with it: ${passed} passed, including ${subject}.`,
    red.length > 0 && `Failing with or without it: ${listSome(red)}.`,
    flaky.length > 0 && `Left out as flaky: ${listSome(flaky)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function accountOf({ id, path }: Finding, patch: Patch, evidence: string): Account {
  const reason = `It only undoes this part of the change, which is for its author to decide. ${evidence}`;
  const { before, after } = patch[0] ?? {};
  const isOneEdit = patch.length === 1 && before?.path === path && after;
  return {
    fix: { findingId: id, status: 'suggested', reason, diff: unifiedDiff(patch) },
    suggestion: isOneEdit ? suggestionOf({ before, after }) : undefined,
  };
}
