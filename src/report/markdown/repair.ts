import type { Build } from '../../core/records/build.js';
import {
  bestDiagnosis,
  type CodePlace,
  chosenAttempt,
  type Repair,
} from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import {
  causeHeading,
  describeScore,
  NO_LIKELY_PLACES,
  REPAIR_HEADLINES,
  unchosenAttempts,
} from '../wording/task-results.js';
import { footer } from './headline-and-footer.js';
import type { MarkdownLimits } from './limits.js';
import { commitLink, languageOf, locationLink } from './links.js';
import { notRunSection, pushNotes, skippedSection, testsSection } from './sections.js';
import {
  type Block,
  code,
  codeBlock,
  collapsible,
  joinBlocks,
  link,
  safeText,
  section,
  table,
} from './syntax.js';

/** These limits keep the longest text well under GitHub's 65,536 characters. */
export const LIMITS: MarkdownLimits = { rows: 5, names: 5, collapsed: 3, code: 8000 };
const MAX_QUOTED_LENGTH = 3000;
export const MAX_PROSE = 1000;

export interface DraftContext {
  readonly runUrl?: string;
  /** The number of an open pull request that this run did not touch. */
  readonly earlierDraft?: number;
}

/** The whole result of a repair, with everything that was tried. */
export function renderRepair(report: Report, { runUrl, earlierDraft }: DraftContext = {}): string {
  const { repair } = report;
  if (!repair) return '';
  const rest = withoutRepeatedSkips(report, repair);
  return joinBlocks([
    `## CodeCraft: ${REPAIR_HEADLINES[repair.outcome]}`,
    ...outcomeBlocks(report, repair),
    earlierDraftNote(earlierDraft),
    ...notRunSection(rest, LIMITS),
    ...patchSections(report, repair, report.fixes[0]?.diff),
    ...(repair.outcome === 'verified' ? [] : locationsSection(report, repair)),
    otherAttempts(repair),
    ...(report.tests.ran ? testsSection(report, LIMITS) : []),
    ...skippedSection(rest, LIMITS),
    footer(report, runUrl),
  ]);
}

/** The body of the draft pull request. It has no diff, because GitHub shows that. */
export function renderRepairDraft(report: Report, { runUrl }: DraftContext): string {
  const { repair, subject } = report;
  if (!repair) return '';
  return joinBlocks([
    `Fixes #${subject.issue?.address?.number}`,
    ...notRunSection(report, LIMITS),
    ...patchSections(report, repair),
    otherAttempts(repair),
    ...pushNotes(report),
    'A model wrote the patch and its test. Read both before you merge. Running the repair again replaces them and this text, until someone pushes to this branch.',
    footer(report, runUrl),
  ]);
}

/** The whole result of a repair, or only a link when a pull request has the details. */
export function renderIssueComment(report: Report, options: DraftContext): string {
  const { repair } = report;
  if (repair?.pullRequest?.number === undefined) return renderRepair(report, options);
  return joinBlocks([
    `## CodeCraft: ${REPAIR_HEADLINES.verified}`,
    ...outcomeBlocks(report, repair),
    footer(report, options.runUrl),
  ]);
}

/** The comment for a repair or a build that crashed before it had a report. */
export function renderCrashComment(reason: string, { runUrl, earlierDraft }: DraftContext): string {
  return joinBlocks([
    '## CodeCraft: No result',
    `The run stopped with an error, and nothing was pushed. ${safeText(reason, MAX_PROSE)}`,
    earlierDraftNote(earlierDraft),
    runUrl && `<sub>${link('Run', runUrl)}</sub>`,
  ]);
}

export function earlierDraftNote(draft: number | undefined): Block {
  return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}

function outcomeBlocks(report: Report, { outcome, reason = '' }: Repair): Block[] {
  if (outcome === 'unverified')
    return [`**Not verified, and not pushed.** ${safeText(reason, MAX_PROSE)}`];
  if (outcome !== 'verified') return [safeText(reason, MAX_PROSE)];
  const contents = 'a test that reproduces this issue, and a patch that makes it pass';
  return deliveryBlocks(report, contents);
}

/** Says where a verified patch went. `contents` describes it, if it is in a pull request. */
export function deliveryBlocks(report: Report, contents: string): Block[] {
  const { pullRequest } = report.repair ?? report.build ?? {};
  const notes = report.skipped
    .filter(({ stage }) => stage === 'publish')
    .map(({ reason }) => safeText(reason, MAX_PROSE));
  if (pullRequest?.number !== undefined) {
    const pull = link(`pull request #${pullRequest.number}`, pullRequest.url);
    if (pullRequest.isDraft === false) return [`The ${pull} has ${contents}.`, ...notes];
    return [`The draft ${pull} has ${contents}.`];
  }
  const { delivery } = report.fixes[0] ?? {};
  if (pullRequest) {
    const commit = commitLink(report, delivery?.commit ?? '');
    const opening = link('Open the pull request', pullRequest.url);
    return [
      `The change was pushed to ${code(pullRequest.branch)} as ${commit}. ${opening}.`,
      ...notes,
    ];
  }
  if (delivery?.status === 'written') return ['The change was written to the work tree.'];
  return [`**Not applied.** ${safeText(delivery?.reason ?? '', MAX_PROSE)}`.trim()];
}

/** Removes the skipped entries whose reasons the opening lines already give. */
export function withoutRepeatedSkips(report: Report, result: Repair | Build): Report {
  const { reason: lead = '', pullRequest } = result;
  const skipped = report.skipped.filter(
    ({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'),
  );
  return { ...report, skipped };
}

function nameAndLocation(report: Report, at: CodePlace): string {
  const where = locationLink(report, at);
  return at.function ? `${code(at.function)} in ${where}` : where;
}

function patchSections(report: Report, repair: Repair, diff?: string): Block[] {
  const score = chosenAttempt(repair)?.score;
  return [
    ...causeSection(report, repair),
    ...changeSection(repair, diff),
    ...reproductionSection(report),
    ...section('Score', [score && describeScore(score)]),
  ];
}

function causeSection(report: Report, repair: Repair): Block[] {
  const { diagnoses } = repair;
  const diagnosis = bestDiagnosis(diagnoses);
  if (!diagnosis) return [];
  const { places, cause, confidence } = diagnosis;
  const bestOf = diagnoses.length > 1 ? `, the best of ${diagnoses.length} diagnoses` : '';
  const where = places.map((each) => nameAndLocation(report, each)).join(', and ');
  return section(causeHeading(repair), [
    safeText(cause, MAX_PROSE),
    `In ${where}. The model's confidence is ${confidence.toFixed(2)}${bestOf}.`,
  ]);
}

function changeSection(repair: Repair, diff: string | undefined): Block[] {
  const attempt = chosenAttempt(repair);
  if (!attempt) return [];
  const { summary, rootCause } = attempt;
  const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
  return section('Change', [
    safeText(summary, MAX_PROSE),
    diff && codeBlock(diff, 'diff', 2 * LIMITS.code),
    rootCause && `A separate model call finds that it ${finding}: ${safeText(rootCause.reason)}`,
  ]);
}

function reproductionSection({ findings, fixes }: Report): Block[] {
  const { evidence } = findings[0] ?? {};
  if (evidence?.kind !== 'proven') return [];
  const { test, testPath = '', output } = evidence;
  const { verification } = fixes[0] ?? {};
  return section('Test', [
    code(testPath),
    codeBlock(test, languageOf(testPath), LIMITS.code),
    '**Before:** the test fails in all three runs.',
    collapsible('Test output', [codeBlock(output, 'text', MAX_QUOTED_LENGTH)]),
    verification && `**After:** the test passes. ${safeText(verification, MAX_PROSE)}`,
  ]);
}

function locationsSection(report: Report, { outcome, places }: Repair): Block[] {
  const rows = places
    .slice(0, LIMITS.rows)
    .map((each) => [
      nameAndLocation(report, each),
      each.score.toFixed(2),
      safeText(each.reasons.join(' ')),
    ]);
  const ranking = table(['Location', 'Score', 'Why'], rows);
  if (outcome !== 'located') return [collapsible('Most likely locations in the code', [ranking])];
  return [
    ranking ?? NO_LIKELY_PLACES,
    ranking && 'Ranked by the words, names and tracebacks in the issue. No code was run.',
  ];
}

function otherAttempts(repair: Repair): Block {
  const others = unchosenAttempts(repair);
  const blocks = others.flatMap(({ number, label, reason = '', diff }) => [
    `**Attempt ${number}: ${label}.** ${safeText(reason)}`,
    diff && codeBlock(diff, 'diff', MAX_QUOTED_LENGTH),
  ]);
  const label = repair.chosen ? count(others.length, 'other attempt') : 'What was tried';
  return collapsible(label, blocks);
}
