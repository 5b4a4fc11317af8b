import {
  bestDiagnosis,
  type CodePlace,
  chosenAttempt,
  type Repair,
} from '../../core/records/repair.js';
import type { Report } from '../../core/records/report.js';
import { describeScore, REPAIR_HEADLINES } from '../repair-words.js';
import { output, source } from './code.js';
import { cost } from './cost.js';
import { describeFix } from './fix.js';
import { couldNotRun, skippedByDesign } from './omissions.js';
import {
  indented,
  marked,
  type Page,
  paragraph,
  place,
  SEPARATOR,
  section,
  stack,
} from './page.js';
import { testResults } from './tests.js';

const SHOWN_PLACES = 5;

export function repairLines(page: Page, report: Report, repair: Repair): string[] {
  const { bold, dim } = page.colors;
  const { outcome, reason = '' } = repair;
  const others = report.skipped.filter((entry) => !reason.includes(entry.reason));
  return stack([
    paragraph(page, bold('CodeCraft repair') + dim(SEPARATOR + report.subject.issue?.title)),
    verdict(page, repair),
    couldNotRun(page, others),
    cause(page, repair),
    reproduction(page, report),
    patch(page, report, repair),
    otherTries(page, repair),
    outcome === 'verified' ? [] : likelyPlaces(page, repair),
    testResults(page, report),
    skippedByDesign(page, others),
    cost(page, report),
  ]);
}

function verdict(page: Page, { outcome, reason = '', pullRequest }: Repair): string[] {
  const { bold, cyan, green, red, yellow } = page.colors;
  const [mark, paint] = (
    {
      verified: ['✔', green],
      unverified: ['!', yellow],
      located: ['→', cyan],
      failed: ['✖', red],
    } as const
  )[outcome];
  const lead = pullRequest?.number ? 'Draft pull request' : 'Open the pull request';
  return [
    ...marked(page, paint(mark), `${bold(paint(`${REPAIR_HEADLINES[outcome]}.`))} ${reason}`),
    // Unwrapped, so that it can be clicked.
    ...indented(page, () => (pullRequest ? [`${lead}: ${pullRequest.url}`] : [])),
  ];
}

function nameAndPlace({ colors }: Page, at: CodePlace): string {
  return [at.function && colors.bold(at.function), place(at.path, at)].filter(Boolean).join(' ');
}

function likelyPlaces(page: Page, { places, files }: Repair): string[] {
  const { dim } = page.colors;
  if (places.length === 0)
    return paragraph(page, 'Nothing in the code matches the words of the issue.');
  const functions = section(page, 'Functions, likeliest first', (inner) =>
    places
      .slice(0, SHOWN_PLACES)
      .flatMap((each, at) => [
        ...marked(
          inner,
          String(at + 1),
          `${nameAndPlace(inner, each)} ${dim(each.score.toFixed(2))}`,
        ),
        ...indented(inner, (deeper) => paragraph(deeper, dim(each.reasons.join(' ')))),
      ]),
  );
  const paths = section(page, 'Files, likeliest first', (inner) =>
    files.flatMap(({ path, score }, at) =>
      marked(inner, String(at + 1), `${path} ${dim(score.toFixed(2))}`),
    ),
  );
  return stack([functions, paths]);
}

function cause(page: Page, { outcome, diagnoses }: Repair): string[] {
  const diagnosis = bestDiagnosis(diagnoses);
  if (!diagnosis) return [];
  const sureness = page.colors.dim(`${SEPARATOR}confidence ${diagnosis.confidence.toFixed(2)}`);
  return section(page, outcome === 'verified' ? 'Cause' : 'Suspected cause', (inner) => [
    ...paragraph(
      inner,
      diagnosis.places.map((it) => nameAndPlace(inner, it)).join(', ') + sureness,
    ),
    ...paragraph(inner, diagnosis.cause),
  ]);
}

/** A verified fix has the test in its diff. */
function reproduction(page: Page, { findings, repair }: Report): string[] {
  const { evidence } = findings[0] ?? {};
  if (evidence?.kind !== 'proven') return [];
  return section(page, `Reproduced by ${evidence.testPath}`, (inner) => [
    ...(repair?.outcome === 'verified' ? [] : source(inner, evidence.test)),
    ...output(inner, evidence.output),
  ]);
}

function patch(page: Page, { fixes: [fix] }: Report, repair: Repair): string[] {
  const attempt = chosenAttempt(repair);
  if (!fix || !attempt) return [];
  const { summary, score, rootCause } = attempt;
  const finding = rootCause?.isTreated ? 'Treats the root cause' : 'Treats only the symptom';
  return section(page, 'Patch', (inner) => [
    ...paragraph(inner, summary),
    ...describeFix(inner, { ...fix, reason: undefined }),
    ...(score ? paragraph(inner, `Score ${describeScore(score)}`) : []),
    ...(rootCause ? paragraph(inner, `${finding}, says a model: ${rootCause.reason}`) : []),
  ]);
}

function otherTries(page: Page, { attempts, chosen }: Repair): string[] {
  const others = [...attempts.entries()].filter(([at]) => at + 1 !== chosen);
  return section(page, chosen ? 'Other tries' : 'Tries', (inner) =>
    others.flatMap(([at, { verdict: fate, reason, score }]) => {
      const scored = score ? `, score ${score.total.toFixed(2)}` : '';
      return marked(inner, String(at + 1), `${fate}${scored}: ${reason}`);
    }),
  );
}
