import { formatShare, type Measure, NOT_MEASURED, shareAtLeast } from '../support/measure.js';
import { median } from '../support/median.js';
import { countProofs } from '../support/proofs.js';
import type { RepositoryScore } from './score.js';

type Scores = readonly RepositoryScore[];

export function listMeasures(scores: Scores): Measure[] {
  const keptAside = scores.filter(({ repository }) => repository.keptAside);
  const suiteRatios = scores.flatMap(({ suiteRatio }) => suiteRatio ?? []);
  const installRatios = scores.flatMap(({ installSeconds: cold, warmInstallSeconds: warm }) =>
    cold && warm !== undefined ? warm / cold : [],
  );
  return [
    suitesThatRun('The suite runs', scores, 90),
    suitesThatRun('The suite runs, of those kept aside', keptAside, 80),
    incompleteRuns(scores, 15),
    falseCleanVerdicts(scores),
    falseProofs(scores),
    medianRatio("Our suite's time over the project's own", suiteRatios, 1.3),
    medianRatio('Warm install time over cold', installRatios, 0.2),
  ];
}

function suitesThatRun(name: string, scores: Scores, minPercent: number): Measure {
  const count = scores.filter(({ suiteRuns }) => suiteRuns).length;
  return shareAtLeast(name, count, scores.length, minPercent);
}

function incompleteRuns(scores: Scores, maxPercent: number): Measure {
  const count = scores.filter(({ gaps }) => gaps.length > 0).length;
  return {
    name: 'Runs that end incomplete',
    result: formatShare(count, scores.length),
    target: `at most ${maxPercent}%`,
    isMet: count * 100 <= scores.length * maxPercent,
  };
}

function falseCleanVerdicts(scores: Scores): Measure {
  const count = scores.filter(({ isFalseClean }) => isFalseClean).length;
  return { name: 'False "clean"', result: String(count), target: 'none', isMet: count === 0 };
}

/** The commits were merged, so a proven finding counts against the target until it has been read. */
function falseProofs(scores: Scores): Measure {
  const { proven, wrong, unlabelled } = countProofs(scores);
  return {
    name: 'False "proven" (model-labelled)',
    result: `${wrong} of ${proven}${unlabelled > 0 ? `, and ${unlabelled} unlabelled` : ''}`,
    target: 'none',
    isMet: wrong + unlabelled === 0,
  };
}

function medianRatio(name: string, ratios: readonly number[], limit: number): Measure {
  const measure = { name, target: `at most ${limit}` };
  if (ratios.length === 0) return { ...measure, ...NOT_MEASURED };
  const middle = median(ratios);
  const within = formatShare(ratios.filter((ratio) => ratio <= limit).length, ratios.length);
  const result = `median ${middle.toFixed(2)}, worst ${Math.max(...ratios).toFixed(2)}`;
  return { ...measure, result: `${result}; ${within} within the target`, isMet: middle <= limit };
}
