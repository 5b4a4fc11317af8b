import type { Plan } from '../../core/records/build.js';
import type { Patch } from '../../core/records/patch.js';
import { codeLines } from '../../gate/code.js';
import { changedLineCount } from '../../gate/diff.js';
import { FAIR_PLAY, objectionBy, type Rule, STILL_PARSES } from '../../gate/scope.js';
import type { Verified } from '../../gate/sealing.js';
import { type GateOptions, type Refusal, rejected } from '../../gate/stack.js';
import type { FileEdit } from '../../gate/target.js';
import { asEdit, verifyWork } from '../../gate/work.js';
import { objectionTo } from '../../prove/test-file.js';
import { languageOf } from '../../syntax/languages.js';

const FEATURE_ID = 'feature';

const MOST_LINES = 400;
const ASSERTION = /\b(assert\w*|expect|raises)\b|\bt\.(Error|Fatal|Fail)/;

const FEATURE_RULES: readonly Rule[] = [
  [
    `It changes more than ${MOST_LINES} lines of one file.`,
    (edit) => changedLineCount(edit) > MOST_LINES,
  ],
  STILL_PARSES,
  ...FAIR_PLAY,
];

/** Puts a feature to the gate, with its new test file as the target. */
export async function verifyFeature(
  { title, summary }: Plan,
  draft: Patch,
  testPath: string,
  gate: GateOptions,
): Promise<Verified | Refusal> {
  const test = draft.find(({ after }) => after.path === testPath)?.after;
  const patch = draft.filter(({ after }) => after !== test);
  if (!test || patch.length === 0) return rejected('It needs both code and a test file.');
  const unfit =
    objectionTo(test) ?? (ASSERTION.test(test.text) ? undefined : 'Its tests check nothing.');
  if (unfit) return rejected(unfit);

  const code = patch.map(asEdit).filter(({ after }) => languageOf(after.path));
  const foreign = code.find(({ after }) => !gate.lab.runner.vouchesFor(after.path));
  if (foreign) return rejected(`These tests cannot vouch for ${foreign.after.path}.`);
  return verifyWork(
    {
      id: FEATURE_ID,
      title,
      summary,
      patch,
      proof: { tests: [testPath], file: test },
      objectionTo: async (edit) =>
        languageOf(edit.after.path) ? objectionBy(FEATURE_RULES, edit) : undefined,
      mustRun: code.filter(({ after }) => hasStatements(after)),
    },
    gate,
  );
}

/** A package's `__init__.py` may hold a docstring and no more. */
function hasStatements(file: FileEdit['after']): boolean {
  const text = file.text.replace(/^\s*("""|''')[\s\S]*?\1/, '');
  return codeLines({ ...file, text }).some(Boolean);
}
