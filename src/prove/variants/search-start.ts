import type { ChangedFunction } from '../../core/records/comparison.js';
import type { TestReader } from '../../core/records/variants.js';
import type { TestedProject } from '../tested-project.js';
import type { AffectedCode } from './affected-code.js';
import { chooseClientTests } from './choose-tests.js';
import { chooseTestsOf } from './function-inputs.js';
import { editsOf, type PlanContext, uneditedTest } from './plan/plan-variants.js';
import { planFurtherEdits } from './plan/second-round.js';
import type { PlannedVariant } from './plan/variant.js';
import { type Recording, recordTests } from './recording.js';
import type { VariantResult } from './variant-result.js';

const RECORDED_TESTS = { min: 12, max: 80 };

/** What the project's tests have given a search. The rest is about those that make no request. */
export interface SearchStart {
  readonly recording: Recording;
  readonly unedited: readonly PlannedVariant[];
  firstEdits(context: PlanContext): PlannedVariant[];
  furtherEdits(results: readonly VariantResult[], context: PlanContext): PlannedVariant[];
}

interface TestSearch {
  readonly project: TestedProject;
  readonly reader: TestReader;
  readonly affected: AffectedCode;
  readonly functions: readonly ChangedFunction[];
  readonly recordingMs: number;
}

/** The start of a search whose seeds are whole tests. */
export async function startFromTests(search: TestSearch): Promise<SearchStart | undefined> {
  const { project, reader, affected, functions, recordingMs } = search;
  const fitting = countFitting(project, recordingMs);
  const ofFunctions = (await chooseTestsOf(project, functions)).slice(0, fitting / 2);
  const withClient = await chooseClientTests(project, affected);
  const select = [...new Set([...ofFunctions, ...withClient.slice(0, fitting)])];
  if (select.length === 0) return undefined;
  // The runner keeps its own order, so stopping on time could leave out the best tests.
  const recording = await recordTests(project, reader, { select, stopAfterMs: 3 * recordingMs });
  const plain = ofFunctions.filter((id) => !recording.requests.some(({ test }) => test === id));
  const unedited = plain.flatMap((id) => recording.tests.get(id) ?? []).map(uneditedTest);
  return {
    recording,
    unedited,
    firstEdits: (context) => unedited.flatMap((it) => editsOf(it, context)),
    furtherEdits: planFurtherEdits,
  };
}

function countFitting({ suite }: TestedProject, availableMs: number): number {
  const fitting = availableMs / (suite.milliseconds / suite.results.length);
  return Math.min(RECORDED_TESTS.max, Math.max(RECORDED_TESTS.min, fitting));
}
