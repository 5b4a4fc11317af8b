import {
  bestDiagnosis,
  type CodePlace,
  chosenAttempt,
  type Repair,
} from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/words.js';
import { describeScore, REPAIR_HEADLINES } from '../repair-words.js';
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

/** With these, the longest text stays well under GitHub's 65,536 characters. */
export const LIMITS: Limits = { rows: 5, names: 5, folded: 3, code: 8000 };
const MOST_QUOTED = 3000;
export const MOST_WORDS = 1000;

export interface DraftContext {
  readonly runUrl?: string;
  /** The number of an open pull request that this run did not touch. */
  readonly earlierDraft?: number;
}

/** The whole account: what came of it, and what was tried. */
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

/** The pull request's text. GitHub shows its diff. */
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

/** Where there is a pull request, that has the details. */
export function renderIssueComment(report: Report, options: DraftContext): string {
  const { repair } = report;
  if (repair?.pullRequest?.number === undefined) return renderRepair(report, options);
  return joinBlocks([
    `## CodeCraft: ${REPAIR_HEADLINES.verified}`,
    ...outcomeBlocks(report, repair),
    footer(report, options.runUrl),
  ]);
}

/** For a repair or a build that ended with no report. */
export function renderBreakdown(reason: string, { runUrl, earlierDraft }: DraftContext): string {
  return joinBlocks([
    `## CodeCraft: No result`,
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

/** Where verified work went, if not into a pull request. */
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

/** What the opening lines have said is not listed again. */
function withoutLead(report: Report, { reason: lead = '', pullRequest }: Repair): Report {
  const skipped = report.skipped.filter(
    ({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'),
  );
  return { ...report, skipped };
}

function nameAndPlace(report: Report, at: CodePlace): string {
  return at.function ? `${code(at.function)} in ${place(report, at)}` : place(report, at);
}

function causeSection(report: Report, { diagnoses }: Repair): Block[] {
  const diagnosis = bestDiagnosis(diagnoses);
  if (!diagnosis) return [];
  const { places, cause, confidence } = diagnosis;
  const plans = diagnoses.length > 1 ? `, after ${count(diagnoses.length, 'plan')}` : '';
  const where = places.map((each) => nameAndPlace(report, each)).join(', and ');
  return section(report.repair?.outcome === 'verified' ? 'Cause' : 'Suspected cause', [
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
    ranking ?? 'Nothing in the code matches the words of the issue.',
    ranking && 'They are ranked by words, names and tracebacks. No code was run.',
  ];
}

function otherAttempts({ attempts, chosen }: Repair): Block {
  const others = [...attempts.entries()].filter(([at]) => at + 1 !== chosen);
  const blocks = others.flatMap(([at, { verdict, reason = '', score, diff }]) => [
    `**Try ${at + 1}: ${verdict}${score ? `, score ${score.total.toFixed(2)}` : ''}.** ${prose(reason)}`,
    diff && codeBlock(diff, 'diff', MOST_QUOTED),
  ]);
  const label = chosen ? count(others.length, 'other try', 'other tries') : 'What was tried';
  return fold(label, blocks);
}
