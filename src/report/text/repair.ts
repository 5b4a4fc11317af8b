import {
  bestDiagnosis,
  type CodePlace,
  chosenAttempt,
  type Repair,
} from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import {
  causeHeading,
  describeScore,
  NO_LIKELY_PLACES,
  REPAIR_HEADLINES,
  unchosenAttempts,
} from '../wording/task-results.js';
import { formatOutput, formatSource } from './code-blocks.js';
import { formatCost } from './cost.js';
import { describeFix, pullRequestLink } from './fix.js';
import {
  indented,
  joinBlocks,
  listItem,
  location,
  type Page,
  paragraph,
  SEPARATOR,
  section,
  statusLine,
} from './layout.js';
import { formatNotRun, formatSkipped } from './skipped-and-dropped.js';
import { formatTestResults } from './tests.js';

const MAX_PLACES = 5;
const STATUSES = {
  verified: 'success',
  unverified: 'warning',
  located: 'info',
  failed: 'failure',
} as const;

export function formatRepair(page: Page, report: Report, repair: Repair): string[] {
  const { bold, dim } = page.colors;
  const { outcome, reason = '' } = repair;
  const others = report.skipped.filter((entry) => !reason.includes(entry.reason));
  return joinBlocks([
    paragraph(page, bold('CodeCraft repair') + dim(SEPARATOR + report.subject.issue?.title)),
    [
      ...statusLine(page, STATUSES[outcome], REPAIR_HEADLINES[outcome], reason),
      ...pullRequestLink(page, repair.pullRequest),
    ],
    formatNotRun(page, others),
    formatCause(page, repair),
    formatReproduction(page, report),
    formatPatch(page, report, repair),
    formatOtherAttempts(page, repair),
    outcome === 'verified' ? [] : formatLikelyLocations(page, repair),
    formatTestResults(page, report),
    formatSkipped(page, others),
    formatCost(page, report),
  ]);
}

function nameAndLocation({ colors }: Page, at: CodePlace): string {
  return [at.function && colors.bold(at.function), location(at.path, at)].filter(Boolean).join(' ');
}

function formatLikelyLocations(page: Page, { places, files }: Repair): string[] {
  const { dim } = page.colors;
  if (places.length === 0) return paragraph(page, NO_LIKELY_PLACES);
  const functions = section(page, 'Functions, likeliest first', (inner) =>
    places.slice(0, MAX_PLACES).flatMap((each, at) => {
      const title = `${nameAndLocation(inner, each)} ${dim(each.score.toFixed(2))}`;
      const reasons = indented(inner, (deeper) => paragraph(deeper, dim(each.reasons.join(' '))));
      return [...listItem(inner, String(at + 1), title), ...reasons];
    }),
  );
  const paths = section(page, 'Files, likeliest first', (inner) =>
    files.flatMap(({ path, score }, at) =>
      listItem(inner, String(at + 1), `${path} ${dim(score.toFixed(2))}`),
    ),
  );
  return joinBlocks([functions, paths]);
}

function formatCause(page: Page, repair: Repair): string[] {
  const diagnosis = bestDiagnosis(repair.diagnoses);
  if (!diagnosis) return [];
  const confidence = page.colors.dim(`${SEPARATOR}confidence ${diagnosis.confidence.toFixed(2)}`);
  const places = diagnosis.places.map((it) => nameAndLocation(page, it)).join(', ');
  return section(page, causeHeading(repair), (inner) => [
    ...paragraph(inner, places + confidence),
    ...paragraph(inner, diagnosis.cause),
  ]);
}

/** The test's source is left out for a verified fix, whose diff already shows it. */
function formatReproduction(page: Page, { findings, repair }: Report): string[] {
  const { evidence } = findings[0] ?? {};
  if (evidence?.kind !== 'proven') return [];
  return section(page, `Reproduced by ${evidence.testPath}`, (inner) => [
    ...(repair?.outcome === 'verified' ? [] : formatSource(inner, evidence.test)),
    ...formatOutput(inner, evidence.output),
  ]);
}

function formatPatch(page: Page, { fixes: [fix] }: Report, repair: Repair): string[] {
  const attempt = chosenAttempt(repair);
  if (!fix || !attempt) return [];
  const { summary, score, rootCause } = attempt;
  const finding = rootCause?.isTreated ? 'Treats the root cause' : 'Treats only the symptom';
  return section(page, 'Patch', (inner) => [
    ...paragraph(inner, summary),
    ...describeFix(inner, { ...fix, reason: undefined }),
    ...(score ? paragraph(inner, `Score ${describeScore(score)}`) : []),
    ...(rootCause ? paragraph(inner, `${finding}, according to a model: ${rootCause.reason}`) : []),
  ]);
}

function formatOtherAttempts(page: Page, repair: Repair): string[] {
  return section(page, repair.chosen ? 'Other attempts' : 'Attempts', (inner) =>
    unchosenAttempts(repair).flatMap(({ number, label, reason }) =>
      listItem(inner, String(number), `${label}: ${reason}`),
    ),
  );
}
