import {
  type Finding,
  type FindingDraft,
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

/**
 * Merges each set of duplicates into one finding, with the strongest evidence and highest severity.
 * `sameAs` holds the judge's view of what a finding repeats, by id.
 */
export function mergeDuplicates(
  findings: readonly Finding[],
  sameAs: ReadonlyMap<string, FindingDraft> = new Map(),
): { findings: Finding[]; dropped: DroppedFinding[] } {
  const strongestFirst = findings.toSorted(
    (a, b) => STRENGTH[b.evidence.kind] - STRENGTH[a.evidence.kind] || worstFirst(a, b),
  );
  const keptByPath = new Map<string, Finding[]>();
  const dropped: DroppedFinding[] = [];

  for (const finding of strongestFirst) {
    const kept = keptByPath.get(finding.path) ?? [];
    keptByPath.set(finding.path, kept);
    const at = kept.findIndex((other) => areDuplicates(other, finding, sameAs));
    const match = kept[at];
    if (!match) {
      kept.push(finding);
      continue;
    }
    const { severity } = isAtLeast(finding.severity, match.severity) ? finding : match;
    // A failing test shows that the line is wrong, and the other finding's message says why.
    const explains = match.evidence.kind === 'proven' && finding.evidence.kind !== 'proven';
    const message = explains ? `${finding.message} ${match.message}` : match.message;
    kept[at] = { ...match, message, severity, score: findingScore(severity, match.evidence.kind) };
    const reason = `Merged into ${match.id}, which reports the same fault.`;
    dropped.push({ finding, reason, mergedInto: match.id });
  }
  return { findings: [...keptByPath.values()].flat(), dropped };
}

function areDuplicates(
  stronger: Finding,
  weaker: Finding,
  sameAs: ReadonlyMap<string, FindingDraft>,
): boolean {
  if (stronger.id === weaker.id) return true;
  if (!isOnHeadLines(stronger) || !isOnHeadLines(weaker)) return false;
  if (weaker.evidence.kind !== 'reviewed') {
    // Two rules, or two tests, are separate findings. A test and a rule on one line are one.
    const isSameKind = stronger.evidence.kind === weaker.evidence.kind;
    return !isSameKind && stronger.category === weaker.category && overlaps(stronger, weaker);
  }
  if (isAt(sameAs.get(weaker.id), stronger) || isAt(sameAs.get(stronger.id), weaker)) return true;
  if (!overlaps(stronger, weaker)) return false;
  // A minor finding, such as a missing annotation, does not absorb other claims on its line.
  const isSerious = stronger.category === weaker.category && isAtLeast(stronger.severity, 'medium');
  const isSameBug = isSerious && !isWide(stronger) && !isWide(weaker);
  return isSameBug || wordOverlap(stronger, weaker) >= MIN_WORD_OVERLAP;
}

/** A claim that spans many lines is too vague to be matched to another by its position. */
function isWide({ evidence, line, endLine }: Finding): boolean {
  return evidence.kind === 'reviewed' && endLine - line >= WIDE_LINES;
}

function isAt(draft: FindingDraft | undefined, finding: Finding): boolean {
  return draft?.path === finding.path && draft.line === finding.line && draft.rule === finding.rule;
}

function wordOverlap(a: Finding, b: Finding): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / Math.max(1, first.size + second.size - shared);
}

function wordsOf({ title, message }: Finding): Set<string> {
  return new Set(`${title} ${message}`.toLowerCase().match(/\w{4,}/g));
}
