import type { Plan } from '../../core/records/build.js';
import type { Patch } from '../../core/records/patch.js';
import type { SourceFile } from '../../core/text/source.js';
import { findTestFileProblem } from '../../prove/test-writing/test-file.js';
import { languageOf } from '../../syntax/languages.js';
import type { ProjectGate } from '../context.js';
import { asFileEdit } from '../fix-target.js';
import { rejected } from '../refusal.js';
import { normalizeLines } from '../static/normalize-code.js';
import {
  COMMON_RULES,
  findViolation,
  limitChangedLines,
  STILL_PARSES,
} from '../static/scope-rules.js';
import { prepareStandalonePatch } from './standalone-patch.js';

const ASSERTION = /\b(assert\w*|expect|raises)\b|\bt\.(Error|Fatal|Fail)/;
const FEATURE_RULES = [limitChangedLines(400, 'lines of one file'), STILL_PARSES, ...COMMON_RULES];

/** A feature, whose patch includes a new test file at `testPath` that fails without the rest. */
export interface FeatureSubmission {
  readonly kind: 'feature';
  readonly gate: ProjectGate;
  readonly plan: Plan;
  readonly patch: Patch;
  readonly testPath: string;
}

export function prepareFeature({ gate, plan, patch: whole, testPath }: FeatureSubmission) {
  const test = whole.find(({ after }) => after.path === testPath)?.after;
  const patch = whole.filter(({ after }) => after !== test);
  if (!test || patch.length === 0) return rejected('It needs both code and a test file.');
  const problem = findTestFileProblem(test);
  if (problem) return rejected(problem);
  if (!ASSERTION.test(test.text)) return rejected('Its tests check nothing.');

  const code = patch.map(asFileEdit).filter(({ after }) => languageOf(after.path));
  const untestable = code.find(({ after }) => !gate.project.runner.canCheck(after.path));
  if (untestable) return rejected(`These tests cannot check ${untestable.after.path}.`);
  return prepareStandalonePatch(
    {
      id: 'feature',
      title: plan.title,
      summary: plan.summary,
      patch,
      proof: { tests: [testPath], file: test },
      mustRun: code.filter(({ after }) => hasStatements(after)),
      checkScope: async (edit) => languageOf(edit.after.path) && findViolation(FEATURE_RULES, edit),
    },
    gate,
  );
}

/** A package's `__init__.py` may contain only a docstring, which no test can run. */
function hasStatements(file: SourceFile): boolean {
  const text = file.text.replace(/^\s*("""|''')[\s\S]*?\1/, '');
  return normalizeLines({ ...file, text }).some(Boolean);
}
