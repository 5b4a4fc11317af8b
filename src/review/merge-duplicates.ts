import { posix } from 'node:path';
import {
  type Caller,
  type Finding,
  isAtLeast,
  isOnHeadLines,
  worstFirst,
} from '../core/records/finding.js';
import type { DroppedFinding } from '../core/records/report.js';
import { findingScore } from '../core/records/score.js';
import { overlaps } from '../core/text/lines.js';

const STRENGTH = { proven: 2, scanned: 1, reviewed: 0 } as const;
const WIDE_LINES = 12;
const MIN_WORD_OVERLAP = 0.4;
/** A small model may name no duplicate at all, so nearly the same words outweigh its verdict. */
const MIN_OVERLAP_AGAINST_JUDGE = 0.6;

/** How a judge relates a finding to the other findings that it saw, by their ids. */
export interface DuplicateVerdict {
  readonly sameAs?: string;
  readonly seenWith: readonly string[];
}

/** By the id of the finding that was judged. */
export type DuplicateVerdicts = ReadonlyMap<string, DuplicateVerdict>;

/** Merges each set of duplicates into one finding, with the strongest evidence and highest severity. */
export function mergeDuplicates(
  findings: readonly Finding[],
  verdicts: DuplicateVerdicts = new Map(),
): { findings: Finding[]; dropped: DroppedFinding[] } {
  const strongestFirst = findings.toSorted(
    (a, b) => STRENGTH[b.evidence.kind] - STRENGTH[a.evidence.kind] || worstFirst(a, b),
  );
  const keptByPath = new Map<string, Finding[]>();
  const dropped: DroppedFinding[] = [];
  const retitled = new Set<string>();

  for (const finding of strongestFirst) {
    const { kept, at } = findDuplicate(keptByPath, finding, verdicts);
    const match = kept[at];
    if (!match) {
      kept.push(finding);
      continue;
    }
    const { severity } = isAtLeast(finding.severity, match.severity) ? finding : match;
    // A failing test shows that the line is wrong, and the other finding's message says why.
    const explains = match.evidence.kind === 'proven' && finding.evidence.kind !== 'proven';
    const message = explains ? `${finding.message} ${match.message}` : match.message;
    // A reviewer's title names the fault, and a test's only its symptom.
    const { title } =
      explains && finding.evidence.kind === 'reviewed' && !retitled.has(match.id) ? finding : match;
    if (title !== match.title) retitled.add(match.id);
    kept[at] = {
      ...match,
      title,
      message,
      severity,
      score: findingScore(severity, match.evidence.kind),
    };
    const reason = `Merged into ${match.id}, which reports the same fault.`;
    dropped.push({ finding, reason, mergedInto: match.id });
  }
  return { findings: [...keptByPath.values()].flat(), dropped };
}

/** The list that holds the finding's duplicate or, with `at` below zero, that of its own file. */
function findDuplicate(
  keptByPath: Map<string, Finding[]>,
  finding: Finding,
  verdicts: DuplicateVerdicts,
) {
  const own = keptByPath.get(finding.path) ?? [];
  keptByPath.set(finding.path, own);
  // A test or a compiler may place the fault that broke a caller in another file.
  for (const kept of callersOf(finding).length > 0 ? keptByPath.values() : []) {
    const at = kept.findIndex((other) => showsSameCallers(other, finding));
    if (at >= 0) return { kept, at };
  }
  return { kept: own, at: own.findIndex((other) => areDuplicates(other, finding, verdicts)) };
}

function callersOf({ evidence }: Finding): readonly Caller[] {
  return (evidence.kind === 'scanned' && evidence.callers) || [];
}

/** Whether a run's output names both a lost name and a file that still uses it. */
function showsSameCallers(
  { evidence, path, message, category }: Finding,
  weaker: Finding,
): boolean {
  const callers = callersOf(weaker);
  if (evidence.kind !== 'proven' || category !== weaker.category || callers.length === 0)
    return false;
  const text = `${path} ${message} ${evidence.test} ${evidence.output}`;
  const words = new Set(text.match(/[\w$]+(-[\w$]+)*/g));
  return callers.some((each) => words.has(each.name) && text.includes(posix.basename(each.path)));
}

function areDuplicates(stronger: Finding, weaker: Finding, verdicts: DuplicateVerdicts): boolean {
  if (stronger.id === weaker.id) return true;
  if (!isOnHeadLines(stronger) || !isOnHeadLines(weaker)) return false;
  if (weaker.evidence.kind !== 'reviewed') {
    // Two rules, or two tests, are separate findings. A test and a rule on one line are one.
    const isSameKind = stronger.evidence.kind === weaker.evidence.kind;
    return !isSameKind && stronger.category === weaker.category && overlaps(stronger, weaker);
  }
  const [ofWeaker, ofStronger] = [verdicts.get(weaker.id), verdicts.get(stronger.id)];
  if (ofWeaker?.sameAs === stronger.id || ofStronger?.sameAs === weaker.id) return true;
  if (ofWeaker?.sameAs !== undefined && ofWeaker.sameAs === ofStronger?.sameAs) return true;
  if (!overlaps(stronger, weaker)) return false;
  if (ofWeaker?.seenWith.includes(stronger.id) || ofStronger?.seenWith.includes(weaker.id))
    return wordOverlap(stronger, weaker) >= MIN_OVERLAP_AGAINST_JUDGE;
  // A minor finding, such as a missing annotation, does not absorb other claims on its line.
  const isSerious = stronger.category === weaker.category && isAtLeast(stronger.severity, 'medium');
  const isSameBug = isSerious && !isWide(stronger) && !isWide(weaker);
  return isSameBug || wordOverlap(stronger, weaker) >= MIN_WORD_OVERLAP;
}

/** A claim that spans many lines is too vague to be matched to another by its position. */
function isWide({ evidence, line, endLine }: Finding): boolean {
  return evidence.kind === 'reviewed' && endLine - line >= WIDE_LINES;
}

function wordOverlap(a: Finding, b: Finding): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / Math.max(1, first.size + second.size - shared);
}

function wordsOf({ title, message }: Finding): Set<string> {
  return new Set(`${title} ${message}`.toLowerCase().match(/\w{4,}/g));
}
