import { z } from 'zod';
import type { BudgetPriority } from '../agent/budget.js';
import { joinSections, quoteUntrusted } from '../agent/prompt-text.js';
import { defineTool } from '../agent/tools.js';
import { isSafeRelativePath } from '../core/paths/relative-paths.js';
import type { ModelTool } from '../core/ports/model.js';
import type { TestRun } from '../core/ports/tests.js';
import type { FileWrite } from '../core/records/change.js';
import { count, listSome } from '../core/text/format.js';
import { type CodeAccess, SIDES, type Side } from '../review/tools/code-access.js';
import { pathInput } from '../review/tools/tool-input.js';
import { describeEnding, truncateMiddle } from '../workspace/command-output.js';
import { fileOf, idsWith } from './test-outcomes.js';
import { createTestFile, overlayOf } from './test-writing/test-file.js';
import type { TestedProject } from './tested-project.js';

const MAX_OUTPUT_LENGTH = 6000;
const MAX_SCRIPT_LENGTH = 30_000;
const MAX_SHOWN_FAILURES = 3;
const MAX_NAMED_FAILURES = 10;
const CUT_NOTE = 'The middle of the output is cut. Print less, or run fewer tests, to see it.';

export const runInput = z.object({
  script: z
    .string()
    .max(MAX_SCRIPT_LENGTH)
    .refine((script) => !script.includes('\0'), 'it has a NUL')
    .nullish()
    .describe("For bash, in the project's folder. It can write only there and in $TMPDIR."),
  test: z.string().nullish().describe("A whole new test file, in the project's framework."),
  select: z.array(z.string()).nullish().describe('Existing test files or ids.'),
  path: pathInput.nullish().describe('The source file in question, which decides the project.'),
  side: z.enum([...SIDES, 'both']).nullish(),
});

export type RunInput = z.output<typeof runInput>;

export const RUN_DESCRIPTION =
  'Runs a script or tests in a fresh copy of the installed project, with its services. A script has no network. The base is the code before the change.';

export interface RunOptions {
  readonly projects: readonly [TestedProject, ...TestedProject[]];
  readonly access: CodeAccess;
  readonly priority: BudgetPriority;
  /** Where a new test goes. By default, a path for the source file in question. */
  readonly testPath?: string;
  /** Applied to the head. */
  readonly overlay?: readonly FileWrite[];
}

export function createRunTool(options: RunOptions): ModelTool {
  return defineTool({
    name: 'run',
    description: RUN_DESCRIPTION,
    input: runInput,
    run: (input) => runOnSides(input, options),
  });
}

/** What a model runs only informs it. Our code runs a submitted test or patch again itself. */
export async function runOnSides(input: RunInput, options: RunOptions): Promise<string> {
  const { script, test, select, side } = input;
  if (!script && !test && !select?.length) return 'Give a `script`, a `test` or tests to `select`.';
  if (select?.some((id) => id.startsWith('-') || !isSafeRelativePath(fileOf(id)))) {
    return "Give each test by its path from the repository's root.";
  }
  const { access } = options;
  const place = chooseProject(input.path || fileOf(select?.[0] ?? ''), options.projects);
  const reports: string[] = [];
  for (const each of side === 'both' ? SIDES : [side ?? 'head']) {
    if (each === 'base' && !access.change.base) reports.push('There is no base.');
    else reports.push(await runOnSide(each, input, { ...options, ...place }));
  }
  return joinSections(...reports);
}

function chooseProject(path: string, projects: RunOptions['projects']) {
  const owners = path ? projects.filter((each) => each.owns(path)) : [];
  const project = owners.find(({ runner }) => runner.canCheck(path)) ?? owners[0] ?? projects[0];
  const source = project.code.find((file) => file.path === path) ?? project.code[0];
  return { project, source: source?.path };
}

async function runOnSide(
  side: Side,
  { script, test, select }: RunInput,
  options: RunOptions & { readonly project: TestedProject; readonly source?: string },
): Promise<string> {
  const { project, access, priority, source } = options;
  const file = test
    ? createTestFile(options.testPath ?? project.runner.newTestPath('scratch', source), test)
    : undefined;
  const writes = side === 'base' ? await project.baseOverlay() : (options.overlay ?? []);
  const overlay = [...writes, ...(file ? overlayOf(file) : [])];
  const reports: string[] = [];
  if (script) {
    const result = await project.runScript({ overlay, script }, priority);
    reports.push(
      result
        ? `On the ${side}, the script ended with ${describeEnding(result)}.\n${await quoteOutput(result.output, access)}`
        : 'Scripts run only in the sandbox, which is off. Give a `test`.',
    );
  }
  const tests = [...(file ? [file.path] : []), ...(select ?? [])];
  if (tests.length > 0) {
    const run = await project.run({ overlay, select: tests }, priority);
    reports.push(
      `On the ${side}, ${file ? `with your file as ${file.path}, ` : ''}${await describeRun(run, access)}`,
    );
  }
  return joinSections(...reports);
}

/** The counts and the first failures or, if no test passed or failed, what the runner printed. */
async function describeRun(run: TestRun, access: CodeAccess): Promise<string> {
  const [passed, failed, skipped] = [
    idsWith(run, 'passed'),
    idsWith(run, 'failed'),
    idsWith(run, 'skipped'),
  ];
  const counts = `${count(passed.length, 'test')} passed, ${failed.length} failed and ${skipped.length} were skipped.`;
  const failures = run.results.flatMap(({ id, failure }) =>
    failure ? `${id}\n${failure.output}` : [],
  );
  const unshown = failed.slice(MAX_SHOWN_FAILURES);
  const output = joinSections(
    ...failures.slice(0, MAX_SHOWN_FAILURES),
    unshown.length > 0 ? `Also failed: ${listSome(unshown, MAX_NAMED_FAILURES)}` : '',
    passed.length + failed.length === 0 || run.ending !== 'finished'
      ? (run.failure?.output ?? run.output)
      : '',
  );
  return output ? `${counts}\n${await quoteOutput(output, access)}` : counts;
}

async function quoteOutput(output: string, access: CodeAccess): Promise<string> {
  const safe = await access.filterOutput(output);
  const quoted = quoteUntrusted('output', truncateMiddle(safe, MAX_OUTPUT_LENGTH));
  return safe.length > MAX_OUTPUT_LENGTH ? `${quoted}\n${CUT_NOTE}` : quoted;
}
