import { readChangedFile } from '../../core/records/change.js';
import type { Finding, FindingDraft } from '../../core/records/finding.js';
import { hideSecretsIn, type Redactor, redactAll } from '../../core/secrets/redact.js';
import { overlaps } from '../../core/text/lines.js';
import { identify } from '../../syntax/identify.js';
import type { Lab } from '../lab.js';
import { showsBug } from '../outcomes.js';
import type { Suspect } from '../suspects.js';
import { GROUNDS, type Ground } from './classify.js';
import { type Confirmed, keepSteady } from './confirm.js';
import { type Placed, placeDifferences } from './place.js';
import { messageOf, titleOf } from './wording.js';

export interface Proofs {
  readonly findings: readonly Finding[];
  /** By finding id: the pieces of the change whose undoing should mend it. */
  readonly undoings: ReadonlyMap<string, readonly Suspect[]>;
}

/** A difference that something calls wrong. */
export interface Charge extends Confirmed {
  readonly ground: Ground;
  /** The judge's reason. */
  readonly remark?: string;
}

export interface Charged extends Proofs {
  /** The charges that a finding now tells of, and those that did not repeat. Neither is a row. */
  readonly settled: readonly Charge[];
}

export function joinProofs(a: Proofs, b: Proofs) {
  return {
    findings: [...a.findings, ...b.findings],
    undoings: new Map([...a.undoings, ...b.undoings]),
  };
}

/** Makes one finding for each cause that `known` does not have yet. */
export async function proveCharges(
  lab: Lab,
  charges: readonly Charge[],
  known: Proofs,
  redactor: Redactor,
): Promise<Charged> {
  const open = charges
    .filter(({ failure, test }) => showsBug(failure, test.path))
    .filter(({ difference }) => !suiteFaults(known, difference.path, difference.function))
    .toSorted((a, b) => GROUNDS.indexOf(a.ground) - GROUNDS.indexOf(b.ground));
  const steady = await keepSteady(lab, open);

  const findings: Finding[] = [];
  const undoings = new Map<string, readonly Suspect[]>();
  const settled = open.filter((charge) => !steady.includes(charge));
  for (const cause of joinNeighbours(await placeDifferences(lab, steady))) {
    const finding = await findingOf(lab, cause, redactor);
    if (isKnown(known, cause) || suiteFaults(known, finding.path, finding.definition)) continue;
    findings.push(finding);
    if (cause.breaking.length > 0) undoings.set(finding.id, cause.breaking);
    settled.push(...cause.differences);
  }
  return { findings, undoings, settled };
}

/** Whether one of the project's own tests already proves this function wrong. */
function suiteFaults({ findings }: Proofs, path: string, name: string | undefined): boolean {
  return findings
    .filter(({ evidence }) => evidence.kind === 'proven' && evidence.testPath === undefined)
    .some((finding) => finding.path === path && name !== undefined && finding.definition === name);
}

type Cause = Omit<Placed<Charge>, 'differences'>;

function isKnown({ findings, undoings }: Proofs, cause: Cause): boolean {
  return findings.some((finding) =>
    isSameCause({ ...finding, breaking: undoings.get(finding.id) ?? [] }, cause),
  );
}

function isSameCause(a: Cause, b: Cause): boolean {
  if (a.path === b.path && overlaps(a, b)) return true;
  const pieces = new Set(a.breaking.map(nameOfPiece));
  return b.breaking.some((piece) => pieces.has(nameOfPiece(piece)));
}

function nameOfPiece({ path, edit }: Suspect): string {
  return JSON.stringify([path, edit?.hunk]);
}

/** The blame keeps apart what it could not trace, and that may fall on one line all the same. */
function joinNeighbours(causes: readonly Placed<Charge>[]): Placed<Charge>[] {
  const joined: Placed<Charge>[] = [];
  for (const cause of causes) {
    const at = joined.findIndex((other) => isSameCause(other, cause));
    const twin = joined[at];
    if (twin) joined[at] = { ...twin, differences: [...twin.differences, ...cause.differences] };
    else joined.push(cause);
  }
  return joined;
}

async function findingOf(lab: Lab, cause: Placed<Charge>, redactor: Redactor): Promise<Finding> {
  const { path, line, endLine, differences } = cause;
  const [{ difference, ground, remark, test, failure }, ...rest] = differences;
  hideSecretsIn({ text: failure.output, path: '' }, redactor);
  // Before any value is cut, since half a secret is not recognised.
  const shown = redactAll({ difference, others: rest.map((each) => each.difference) }, redactor);

  const draft: FindingDraft = {
    path,
    line,
    endLine,
    severity: 'high',
    category: 'logic',
    rule: `compare/${ground}`,
    title: titleOf(shown.difference, ground),
    message: messageOf(shown.difference, ground, { others: shown.others, remark }),
    evidence: { kind: 'proven', test: test.text, testPath: test.path, output: failure.output },
  };
  return identify(draft, await readChangedFile(lab.change, path));
}
