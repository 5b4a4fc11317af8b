import type { RecipeVariable, ToolVersion } from '../../core/records/recipe.js';
import { readTracedDotenv } from '../formats/dotenv.js';
import { readYaml, type YamlValue } from '../formats/yaml.js';
import { GITHUB_ENV } from '../shell/expand.js';
import { pipedInput } from '../shell/redirections.js';
import { traceScript } from '../shell/shell.js';
import {
  absolutePath,
  parseAssignment,
  resolvePath,
  type ScriptText,
  type TraceContext,
  type TracedCommand,
  type VariableScope,
  valuesOf,
  withVariables,
} from '../shell/trace.js';
import { readVersionFile, toRange } from '../versions.js';
import { scriptOfAction, serviceOfAction, toolOfAction } from './actions.js';
import { type ExpressionContexts, fillExpressions, mayHold } from './expressions.js';
import { interchangeableRows, type MatrixRow } from './matrix.js';

/** A job, for one row of its matrix, while its steps are read. */
export interface JobState {
  readonly context: TraceContext;
  readonly row?: MatrixRow;
  readonly rows: readonly MatrixRow[];
  /** Steps add to these through `$GITHUB_ENV`. */
  variables: VariableScope;
  /** The folder of the workspace into which the job checks out the repository. */
  checkout: string;
}

/** What differs between a job's own steps and those of a composite action. */
export interface StepScope {
  /** The contexts for any row of the matrix. */
  contextsFor(row: MatrixRow | undefined): ExpressionContexts;
  readonly folder: string;
  readonly variables: readonly RecipeVariable[];
  readonly depth: number;
}

const MAX_ACTION_DEPTH = 3;
const OTHER_SHELL = /^(pwsh|powershell|cmd|python|node)/;

export async function traceSteps(steps: YamlValue, job: JobState, scope: StepScope): Promise<void> {
  for (const step of steps.items()) {
    job.context.budget.commands -= 1;
    if (job.context.budget.commands < 0) return;
    const outer = withVariables(job.variables, scope.variables);
    const own = readVariables(step.get('env'), withEnv(scope.contextsFor(job.row), outer));
    const variables = withVariables(outer, own);
    const contextsFor = (row: MatrixRow | undefined) => withEnv(scope.contextsFor(row), variables);
    const contexts = contextsFor(job.row);
    if (!mayHold(step.get('if').text, contexts) || OTHER_SHELL.test(step.get('shell').text))
      continue;

    const written = fillExpressions(step.get('working-directory').text, contexts) || scope.folder;
    const start = { folder: inRepository(written, job), variables };
    const { script } = step.get('run');
    await traceRun({ ...script, text: fillExpressions(script.text, contexts) }, start, job);
    if (step.get('uses').exists) {
      await traceAction(step, job, {
        ...scope,
        contextsFor,
        variables: [...scope.variables, ...own],
      });
    }
  }
}

export function readVariables(mapping: YamlValue, contexts: ExpressionContexts): RecipeVariable[] {
  return mapping
    .entries()
    .map(([name, it]) => ({ name, value: fillExpressions(it.text, contexts), source: it.source }));
}

export function withEnv(
  contexts: ExpressionContexts,
  variables: VariableScope,
): ExpressionContexts {
  return { ...contexts, env: valuesOf(variables.values()) };
}

function inRepository(path: string, { checkout }: JobState): string {
  const resolved = resolvePath('', path);
  return checkout && `${resolved}/`.startsWith(`${checkout}/`)
    ? resolved.slice(checkout.length + 1)
    : resolved;
}

async function traceRun(
  script: ScriptText,
  start: Pick<TracedCommand, 'folder' | 'variables'>,
  job: JobState,
) {
  const { commands } = job.context.trace;
  const count = commands.length;
  await traceScript(script, start, job.context);
  for (const command of commands.slice(count)) {
    const path = command.words[0] === 'tee' ? command.words.at(-1) : command.output?.path;
    if (path !== GITHUB_ENV) continue;
    const input = command.words[0] === 'tee' ? command.input : pipedInput(command);
    const added =
      input && 'path' in input
        ? await readTracedDotenv(job.context, resolvePath(command.folder, input.path))
        : (input?.text ?? '').split('\n').flatMap((line) => parseAssignment(line, command.source));
    job.variables = withVariables(job.variables, added);
  }
}

async function traceAction(step: YamlValue, job: JobState, scope: StepScope): Promise<void> {
  const { text: uses, source, script } = step.get('uses');
  const inputsFor = (row: MatrixRow | undefined) =>
    valuesOf(readVariables(step.get('with'), scope.contextsFor(row)));
  if (uses.startsWith('./'))
    return traceLocalAction(inRepository(uses, job), job, scope, inputsFor);

  const inputs = new Map(Object.entries(inputsFor(job.row)));
  if (uses.startsWith('actions/checkout@') && !inputs.has('repository')) {
    job.checkout = resolvePath('', inputs.get('path') ?? '');
  }
  const { trace } = job.context;
  trace.services.push(...serviceOfAction(uses, inputs, source));
  const versions = await versionsOfAction(step, job, inputsFor);
  trace.versions.push(...versions.map((it) => ({ ...it, commandsBefore: trace.commands.length })));
  const start = {
    folder: inRepository(scope.folder, job),
    variables: withVariables(job.variables, scope.variables),
  };
  await traceRun({ ...script, text: scriptOfAction(uses, inputs) }, start, job);
}

type InputsFor = (row: MatrixRow | undefined) => Record<string, string>;

async function traceLocalAction(
  folder: string,
  job: JobState,
  scope: StepScope,
  inputsFor: InputsFor,
) {
  const { files } = job.context;
  const path = files.find(folder, ['action.yml', 'action.yaml']);
  if (!path || scope.depth >= MAX_ACTION_DEPTH) return;
  const action = await readYaml(files, path);
  const contextsFor = (row: MatrixRow | undefined) => ({
    ...scope.contextsFor(row),
    inputs: { ...defaultInputs(action.get('inputs')), ...inputsFor(row) },
  });
  const actionPath = { name: 'GITHUB_ACTION_PATH', value: absolutePath(folder), source: path };
  const variables = [...scope.variables, actionPath];
  await traceSteps(action.get('runs', 'steps'), job, {
    contextsFor,
    variables,
    folder: '',
    depth: scope.depth + 1,
  });
}

export function defaultInputs(inputs: YamlValue): Record<string, string> {
  return Object.fromEntries(
    inputs.entries().map(([name, it]) => [name, fillExpressions(it.get('default').text, {})]),
  );
}

/** One range for all the versions that the matrix tests alike, so an installed one can serve. */
async function versionsOfAction(
  step: YamlValue,
  job: JobState,
  inputsFor: InputsFor,
): Promise<ToolVersion[]> {
  const uses = step.get('uses');
  const setup = toolOfAction(uses.text);
  if (!setup) return [];
  const { tool, input } = setup;
  const file = inputsFor(job.row)[`${input}-file`];
  if (file && !inputsFor(job.row)[input]) {
    const versions = await readVersionFile(job.context.files, inRepository(file, job), tool);
    return versions.filter((it) => it.tool === tool);
  }
  // Rust's action takes the version as its tag. Of several versions, the last is the default.
  const tag = tool === 'rust' ? (/@(1\.[\d.]+)$/.exec(uses.text)?.[1] ?? '') : '';
  const written = (row: MatrixRow | undefined) =>
    inputsFor(row)[input]?.trim().split('\n').at(-1) ?? tag;
  const { row } = job;
  const keys = Object.keys(row ?? {}).filter(
    (key) => written({ ...row, [key]: '' }) !== written(row),
  );
  const rows = row && keys.length > 0 ? interchangeableRows(row, job.rows, keys) : [row];
  const ranges = [...new Set(rows.flatMap((it) => toRange(tool, written(it)) ?? []))];
  // A version that moves, such as `stable`, says that the newest will do.
  if (
    !toRange(tool, written(row)) ||
    rows.some((it) => /stable|latest|lts\/\*|current/.test(written(it)))
  )
    return [];
  const range = ranges.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).join(' || ');
  const place = step.get('with', input);
  return [{ tool, range, isRequired: false, source: (place.exists ? place : uses).source }];
}
