import { type Change, readSource } from '../core/records/change.js';
import type { Finding } from '../core/records/finding.js';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { canEncode, type SourceFile } from '../core/text/source.js';
import type { ProjectGate } from '../gate/context.js';
import { unifiedDiff } from '../gate/diff.js';
import { editsDoctest, editsInlineTests } from '../gate/static/detect-cheating.js';
import { definesTests, isProtected } from '../gate/static/protected-files.js';
import { newFindings } from '../gate/static/rescan.js';
import { proofOf } from '../gate/test-runs/proof-tests.js';
import { type GateVerdict, verify } from '../gate/verify.js';
import type { SuspectEdit } from '../prove/blame/rank-suspects.js';
import { isPartOf, revertHunks, wholeHunkOf } from '../prove/blame/revert-edits.js';
import { type ReportedFix, suggestionOf, toFix } from './fix-report.js';

/** Each try runs the whole suite. */
const MAX_TRIES = 8;

/** The parts of the change that cause each proven finding, by finding id. */
export type FindingCauses = ReadonlyMap<string, readonly SuspectEdit[]>;

/** Suggests reverting the parts of the change that cause proven findings. It needs no model. */
export async function suggestReverts(
  findings: readonly Finding[],
  causes: FindingCauses,
  gate: ProjectGate,
): Promise<ReportedFix[]> {
  const reported: ReportedFix[] = [];
  let triesLeft = MAX_TRIES;

  for (const finding of findings) {
    const [proof, own] = [proofOf(finding), causes.get(finding.id)];
    if (!proof || !own) continue;
    const others = [...causes.values()].filter((cause) => cause !== own);
    const allCauses = [...own, ...others.flat()];
    for (const patch of (await candidateReverts(own, others, gate)).slice(0, triesLeft)) {
      triesLeft -= 1;
      const verdict = await verify({ kind: 'revert', gate, patch, proof, allCauses });
      if (verdict.kind !== 'unverified') continue;
      if (verdict.cause === 'out-of-time') return reported;
      reported.push(reportRevert(finding, patch, verdict));
      break;
    }
    if (triesLeft === 0) break;
  }
  return reported;
}

/** The distinct reverts to try, smallest first. There is seldom more than one. */
async function candidateReverts(
  own: readonly SuspectEdit[],
  others: readonly (readonly SuspectEdit[])[],
  gate: ProjectGate,
): Promise<Patch[]> {
  // A test that meets two bugs needs both reverted, and the second may be a finding of its own.
  const theirs = others.filter((other) => other.length < own.length).flat();
  const unshared = own.filter((part) => !theirs.some((other) => isPartOf(part, other)));

  const patches = new Map<string, Patch>();
  // Part of a hunk may be enough for one test, and leave the code broken for another.
  for (const parts of [unshared, own, own.map(wholeHunkOf)]) {
    const patch = await buildRevertPatch(parts, gate);
    if (patch) patches.set(unifiedDiff(patch), patch);
  }
  return [...patches.values()];
}

function reportRevert({ id, path }: Finding, patch: Patch, verdict: GateVerdict): ReportedFix {
  const isOneEdit = patch.length === 1 && patch[0]?.before?.path === path;
  return {
    fix: toFix(id, unifiedDiff(patch), verdict),
    suggestion: isOneEdit ? suggestionOf(patch[0]) : undefined,
  };
}

/** The patch that reverts these parts of the change, if a diff can express it and it is safe. */
async function buildRevertPatch(
  parts: readonly SuspectEdit[],
  gate: ProjectGate,
): Promise<Patch | undefined> {
  const patch: FilePatch[] = revertHunks(parts).filter(
    ({ before, after }) => before.text !== after.text,
  );
  for (const { path } of parts.filter(({ edit }) => !edit?.file.base)) {
    const after = await readDeletedFile(gate.project.change, path);
    if (!after) return undefined;
    patch.push({ after });
  }
  for (const file of patch) {
    if (!(await isSafeToRevert(file, gate))) return undefined;
  }
  return patch.length > 0 ? patch : undefined;
}

/** Returns nothing for a renamed file, since restoring it would leave two copies. */
async function readDeletedFile(change: Change, path: string): Promise<SourceFile | undefined> {
  const isRenamed = change.files.some(({ base }) => base?.path === path);
  if (!change.base || isRenamed || (await change.head.read(path))) return undefined;
  const file = await readSource(change.base, path);
  // A plain diff cannot make an empty file, or an executable one.
  return file?.text && file.mode === '100644' ? file : undefined;
}

/** Reverting a test would hide a bug, and the old lines may have had a worse finding. */
async function isSafeToRevert(
  { before, after }: FilePatch,
  { project, rescan }: ProjectGate,
): Promise<boolean> {
  const edit = { before: before ?? { ...after, text: '' }, after };
  if (isProtected(after.path) || editsDoctest(edit) || !canEncode(after, after.text)) return false;
  if (editsInlineTests(edit) || (await definesTests(edit.before, project))) return false;
  return (await newFindings(rescan, edit)).length === 0;
}
