import { z } from 'zod';
import { amount, lineNumber, path, text, texts } from './fields.js';
import { delivery } from './findings.js';

export const behaviourChange = z.object({
  path,
  line: lineNumber.optional(),
  function: text,
  call: text,
  before: text,
  after: text,
  test: text.optional().describe('A test file that passes on one side, and fails on the other.'),
});

const functionList = z.array(z.object({ path, function: text }));

export const comparison = z.object({
  inputs: amount.describe('Distinct inputs that ran changed lines and gave a result.'),
  agreed: amount.describe('Inputs on which the base and the head gave the same results.'),
  functions: amount.describe('The changed functions that both the base and the head have.'),
  compared: functionList.optional().describe('Those whose changed lines gave a result to compare.'),
  unreached: functionList.describe('Changed functions that no input ran.'),
  inconclusive: functionList
    .optional()
    .describe(
      'Changed functions that ran, but never gave a comparable result on their changed lines.',
    ),
  uncheckedDependents: functionList
    .optional()
    .describe(
      'Unchanged functions that mention a changed constant, import or class attribute, and for which no input gave a comparable result.',
    ),
});

const generatedTest = z.object({
  path,
  source: text,
  covers: z.object({ path, lines: z.array(lineNumber) }),
  delivery: delivery.optional(),
});

const outcomeCounts = { passed: amount, failed: amount, skipped: amount };

const projectTests = z.object({
  name: text.describe('Its folder, with its kind if the folder holds several projects.'),
  runner: text.optional().describe('Absent if its suite did not run.'),
  ...outcomeCounts,
});

export const tests = z.object({
  ran: z.boolean().describe("Whether any project's suite ran on the head."),
  sandboxed: z.boolean(),
  runner: text.optional(),
  ...outcomeCounts,
  alreadyFailing: texts.describe('Ids of the tests that fail on the base too.'),
  flaky: texts,
  noLongerRun: texts
    .optional()
    .describe('Ids of the tests that pass on the base, and that the change skips or deletes.'),
  changedLines: z
    .object({
      covered: amount,
      missed: amount,
      unmeasured: amount.describe('Lines of functions in files that have no coverage.'),
    })
    .optional()
    .describe("The suite's coverage of the changed lines of code outside the tests."),
  mutants: z
    .object({
      lines: amount.describe('The changed lines that tests run, and that have a mutant.'),
      tried: amount,
      unnoticed: amount,
    })
    .optional(),
  generated: z.array(generatedTest),
  projects: z
    .array(projectTests)
    .optional()
    .describe('The affected projects. The counts above are their totals.'),
});
