import type { Build } from '../../core/records/build.js';
import {
  bestDiagnosis,
  type CodePlace,
  chosenAttempt,
  type Repair,
} from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/words.js';
import {
  causeHeading,
  describeScore,
  NO_LIKELY_PLACES,
  REPAIR_HEADLINES,
  unchosenAttempts,
} from '../task-words.js';
import { footer } from './headline.js';
import { commitLink, languageOf, place } from './places.js';
import { type Limits, notRunSection, pushNotes, skippedSection, testsSection } from './sections.js';
import {
  type Block,
  code,
  codeBlock,
  fold,
  joinBlocks,
  link,
  prose,
  section,
  table,
} from './syntax.js';

/** These limits keep the longest text well under GitHub's 65,536 characters. */
export const LIMITS: Limits = { rows: 5, names: 5, folded: 3, code: 8000 };
const MOST_QUOTED = 3000;
export const MOST_WORDS = 1000;

export interface DraftContext {
  readonly runUrl?: string;
  /** The number of an open pull request that this run did not touch. */
  readonly earlierDraft?: number;
}

/** The whole result of a repair, with everything that was tried. */
export function renderRepair(report: Report, { runUrl, earlierDraft }: DraftContext = {}): string {
  const { repair } = report;
  if (!repair) return '';
  const [fix] = report.fixes;
  const rest = withoutLead(report, repair);
  return joinBlocks([
    `## CodeCraft: ${REPAIR_HEADLINES[repair.outcome]}`,
    ...outcomeBlocks(report, repair),
    stillOpen(earlierDraft),
    ...notRunSection(rest, LIMITS),
    ...causeSection(report, repair),
    ...changeSection(repair, fix?.diff),
    ...testSection(report),
    ...scoreSection(repair),
    ...(repair.outcome === 'verified' ? [] : placesSection(report, repair)),
    otherAttempts(repair),
    ...(report.tests.ran ? testsSection(report, LIMITS) : []),
    ...skippedSection(rest, LIMITS),
    footer(report, runUrl),
  ]);
}

/** The body of the draft pull request. It has no diff, because GitHub shows that. */
export function renderDraft(report: Report, { runUrl }: DraftContext): string {
  const { repair, subject } = report;
  if (!repair) return '';
  return joinBlocks([
    `Fixes #${subject.issue?.address?.number}`,
    ...notRunSection(report, LIMITS),
    ...causeSection(report, repair),
    ...changeSection(repair, undefined),
    ...testSection(report),
    ...scoreSection(repair),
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
export function renderBreakdown(reason: string, { runUrl, earlierDraft }: DraftContext): string {
  return joinBlocks([
    '## CodeCraft: No result',
    `The run broke down, and nothing was pushed. ${prose(reason, MOST_WORDS)}`,
    stillOpen(earlierDraft),
    runUrl && `<sub>${link('Run', runUrl)}</sub>`,
  ]);
}

export function stillOpen(draft: number | undefined): Block {
  return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}

function outcomeBlocks(report: Report, { outcome, reason = '', pullRequest }: Repair): Block[] {
  if (outcome === 'unverified')
    return [`**Not verified, and not pushed.** ${prose(reason, MOST_WORDS)}`];
  if (outcome !== 'verified') return [prose(reason, MOST_WORDS)];

  if (pullRequest?.number !== undefined) {
    const draft = link(`pull request #${pullRequest.number}`, pullRequest.url);
    return [`The draft ${draft} has a test that shows this issue, and a patch that makes it pass.`];
  }
  return deliveryBlocks(report, pullRequest);
}

/** Says where a verified patch went when no pull request was opened for it. */
export function deliveryBlocks(report: Report, pullRequest: Repair['pullRequest']): Block[] {
  const { delivery } = report.fixes[0] ?? {};
  if (pullRequest) {
    const commit = commitLink(report, delivery?.commit ?? '');
    const opening = link('Open the pull request', pullRequest.url);
    const why = report.skipped.filter(({ stage }) => stage === 'publish');
    return [
      `It is pushed to ${code(pullRequest.branch)} as ${commit}. ${opening}.`,
      ...why.map((each) => prose(each.reason, MOST_WORDS)),
    ];
  }
  if (delivery?.status === 'written') return ['It is written to the work tree.'];
  return [`**Not applied.** ${prose(delivery?.reason ?? '', MOST_WORDS)}`.trim()];
}

/** Removes the skipped entries whose reasons the opening lines already give. */
export function withoutLead(report: Report, { reason: lead = '', pullRequest }: Repair | Build) {
  const skipped = report.skipped.filter(
    ({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'),
  );
  return { ...report, skipped };
}

function nameAndPlace(report: Report, at: CodePlace): string {
  return at.function ? `${code(at.function)} in ${place(report, at)}` : place(report, at);
}

function causeSection(report: Report, repair: Repair): Block[] {
  const { diagnoses } = repair;
  const diagnosis = bestDiagnosis(diagnoses);
  if (!diagnosis) return [];
  const { places, cause, confidence } = diagnosis;
  const plans = diagnoses.length > 1 ? `, after ${count(diagnoses.length, 'plan')}` : '';
  const where = places.map((each) => nameAndPlace(report, each)).join(', and ');
  return section(causeHeading(repair), [
    prose(cause, MOST_WORDS),
    `In ${where}. The model's confidence is ${confidence.toFixed(2)}${plans}.`,
  ]);
}

function changeSection(repair: Repair, diff: string | undefined): Block[] {
  const attempt = chosenAttempt(repair);
  if (!attempt) return [];
  const { summary, rootCause } = attempt;
  const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
  return section('Change', [
    prose(summary, MOST_WORDS),
    diff && codeBlock(diff, 'diff', 2 * LIMITS.code),
    rootCause && `A separate model call finds that it ${finding}: ${prose(rootCause.reason)}`,
  ]);
}

function testSection({ findings, fixes }: Report): Block[] {
  const { evidence } = findings[0] ?? {};
  if (evidence?.kind !== 'proven') return [];
  const { test, testPath = '', output } = evidence;
  const { verification } = fixes[0] ?? {};
  return section('Test', [
    code(testPath),
    codeBlock(test, languageOf(testPath), LIMITS.code),
    '**Before:** it fails, three times of three.',
    fold('Its output', [codeBlock(output, 'text', MOST_QUOTED)]),
    verification && `**After:** it passes. ${prose(verification, MOST_WORDS)}`,
  ]);
}

function scoreSection(repair: Repair): Block[] {
  const score = chosenAttempt(repair)?.score;
  return section('Score', [score && describeScore(score)]);
}

function placesSection(report: Report, { outcome, places }: Repair): Block[] {
  const rows = places
    .slice(0, LIMITS.rows)
    .map((each) => [
      nameAndPlace(report, each),
      each.score.toFixed(2),
      prose(each.reasons.join(' ')),
    ]);
  const ranking = table(['Place', 'Score', 'Why'], rows);
  if (outcome !== 'located') return [fold("The planner's likeliest places", [ranking])];
  return [
    ranking ?? NO_LIKELY_PLACES,
    ranking && 'They are ranked by words, names and tracebacks. No code was run.',
  ];
}

function otherAttempts(repair: Repair): Block {
  const others = unchosenAttempts(repair);
  const blocks = others.flatMap(({ number, label, reason = '', diff }) => [
    `**Try ${number}: ${label}.** ${prose(reason)}`,
    diff && codeBlock(diff, 'diff', MOST_QUOTED),
  ]);
  const label = repair.chosen ? count(others.length, 'other try', 'other tries') : 'What was tried';
  return fold(label, blocks);
}
