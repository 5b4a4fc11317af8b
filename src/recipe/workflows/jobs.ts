import { memoizeWeakly } from '../../core/memoize.js';
import type { RecipeFiles } from '../files.js';
import { readYaml, type YamlValue } from '../formats/yaml.js';
import { publishedPorts, serviceOfContainer } from '../services/containers.js';
import { servicesForVariant } from '../services/find-services.js';
import { ROOT, type Trace, valuesOf, withVariables } from '../shell/trace.js';
import { startTrace } from '../tasks/follow.js';
import { OTHER_SYSTEM_PENALTY, penaltyOf } from '../variants.js';
import { toolNamed, toRange } from '../versions.js';
import { type ExpressionContexts, fillExpressions, mayHold } from './expressions.js';
import { describeRow, distinctRows, type MatrixRow, readMatrix } from './matrix.js';
import { defaultInputs, type JobState, readVariables, traceSteps, withEnv } from './steps.js';

/** What one job does on Linux, for one row of its matrix. */
export interface TracedJob {
  readonly trace: Trace;
  /** Zero for a job that pull requests run, in the most ordinary way. */
  readonly penalty: number;
  /** Where the job is written, which is the same for all rows. */
  readonly source: string;
}

/** How a workflow is started: by an event, or by a job of another workflow. */
interface WorkflowCall {
  readonly files: RecipeFiles;
  readonly budget: { commands: number };
  readonly inputs: Readonly<Record<string, string>>;
  readonly penalty: number;
  readonly depth: number;
}

/** A job, and one row of its matrix. `base` holds the contexts that do not depend on the row. */
interface WrittenJob extends Pick<JobState, 'row' | 'rows'> {
  readonly workflow: YamlValue;
  readonly job: YamlValue;
  readonly base: ExpressionContexts;
}

const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const LIKELY_NAME = /test|\bci\b|check|build|main|unit/i;
/** Of two jobs that are otherwise alike, the one with such a name is the main one. */
const PLAIN_NAME = /^(ci|main|build|(unit.?)?tests?)(\.ya?ml)?$/i;
const MAX_WORKFLOWS = 60;
const MAX_COMMANDS = 100_000;
const COMMANDS_PER_ROW = 10;
const MAX_CALL_DEPTH = 2;
/** Jobs that may run tests, but not the project's ordinary suite. */
const SIDE_JOB =
  /e2e|end.to.end|playwright|cypress|selenium|browser|smoke|bench|perf|codspeed|fuzz|mutation|release|publish|deploy|docs?\b|docker|lint|typing|types|example|downstream|third.party|compat|upstream|cron|flaky/i;
const CONTEXTS = {
  github: { workspace: ROOT, event_name: 'pull_request' },
  runner: { os: 'Linux', arch: 'X64', temp: '/tmp' },
};

/** The jobs of all of a repository's workflows. */
export const traceJobs = memoizeWeakly(async (files: RecipeFiles): Promise<TracedJob[]> => {
  const rank = (path: string) => Number(!LIKELY_NAME.test(path));
  const paths = files.paths
    .filter((path) => WORKFLOW_PATH.test(path))
    .toSorted((a, b) => rank(a) - rank(b));
  const workflows = await Promise.all(
    paths.slice(0, MAX_WORKFLOWS).map((path) => readYaml(files, path)),
  );
  const budget = { commands: MAX_COMMANDS };
  const jobs: TracedJob[] = [];
  for (const [at, workflow] of workflows.entries()) {
    const penalty =
      triggerPenalty(workflow.get('on')) + namePenalty(paths[at]?.split('/').at(-1) ?? '');
    jobs.push(...(await traceWorkflow(workflow, { files, budget, inputs: {}, penalty, depth: 0 })));
  }
  return jobs;
});

function triggerPenalty(on: YamlValue): number {
  const events = [...on.entries().map(([event]) => event), ...on.items().map(({ text }) => text)];
  if (events.some((event) => /^(pull_request|merge_group)/.test(event))) return 0;
  return events.includes('push') ? 1 : 8;
}

/** `main` and `next` are ordinary names for a job, though not for a version. */
function namePenalty(name: string): number {
  const isMixed = /test/i.test(name) && /lint|types/i.test(name);
  const penalty = penaltyOf(name.replace(/^(main|master|dev|next)\b/i, ''));
  if (SIDE_JOB.test(name) && !isMixed) return Math.min(penalty, 20) + 6;
  return Math.min(penalty, 20) + (PLAIN_NAME.test(name) ? 0 : 0.1);
}

async function traceWorkflow(workflow: YamlValue, call: WorkflowCall): Promise<TracedJob[]> {
  const declared = ['workflow_dispatch', 'workflow_call'].map((event) =>
    defaultInputs(workflow.get('on', event, 'inputs')),
  );
  const base = { ...CONTEXTS, inputs: Object.assign({}, ...declared, call.inputs) };
  const traced: TracedJob[] = [];
  for (const [id, job] of workflow.get('jobs').entries()) {
    if (call.budget.commands < 0) break;
    const rows = readMatrix(job.get('strategy', 'matrix'), base);
    call.budget.commands -= COMMANDS_PER_ROW * (rows?.length ?? 1);
    const forJob = { ...call, penalty: call.penalty + namePenalty(id) };
    for (const row of rows ? distinctRows(rows) : [undefined]) {
      traced.push(...(await traceRow({ workflow, job, base, row, rows: rows ?? [] }, forJob)));
    }
  }
  return traced;
}

async function traceRow(written: WrittenJob, call: WorkflowCall): Promise<TracedJob[]> {
  const { workflow, job, base, row, rows } = written;
  const contexts = { ...base, matrix: row };
  const runner = fillExpressions(JSON.stringify(job.get('runs-on').data()), contexts);
  if (penaltyOf(runner) >= OTHER_SYSTEM_PENALTY) return [];
  const isOptional =
    job.get('continue-on-error').text === 'true' || !mayHold(job.get('if').text, contexts);
  const penalty = call.penalty + penaltyOf(describeRow(row ?? {})) + (isOptional ? 8 : 0);
  if (job.get('uses').exists) return traceCalledWorkflow(job, contexts, { ...call, penalty });

  const context = startTrace(call.files, call.budget);
  await traceJob(workflow, job, { context, row, rows, variables: new Map(), checkout: '' }, base);
  const services = servicesForVariant(context.trace.services, describeRow(row ?? {}));
  return [{ trace: { ...context.trace, services }, penalty, source: job.source }];
}

async function traceCalledWorkflow(
  job: YamlValue,
  contexts: ExpressionContexts,
  call: WorkflowCall,
) {
  const path = job.get('uses').text.replace(/^\.\//, '');
  if (!call.files.has(path) || call.depth >= MAX_CALL_DEPTH) return [];
  const inputs = valuesOf(readVariables(job.get('with'), contexts));
  const workflow = await readYaml(call.files, path);
  return traceWorkflow(workflow, { ...call, inputs, depth: call.depth + 1 });
}

async function traceJob(
  workflow: YamlValue,
  job: YamlValue,
  state: JobState,
  base: ExpressionContexts,
) {
  const { trace } = state.context;
  const early = { ...base, matrix: state.row };
  const workflowVariables = withVariables(new Map(), readVariables(workflow.get('env'), early));
  const outer = withEnv(early, workflowVariables);
  const fill = (value: YamlValue) => fillExpressions(value.text, outer);
  const jobVariables = [job.get('env'), job.get('container', 'env')].flatMap((it) =>
    readVariables(it, outer),
  );
  state.variables = withVariables(workflowVariables, jobVariables);

  const container = job.get('container');
  const image = container.text ? container : container.get('image');
  const [name = '', tag = ''] = fill(image).split('/').at(-1)?.split(':') ?? [];
  const tool = toolNamed(name);
  const range = tool && toRange(tool, tag);
  if (range) trace.versions.push({ tool, range, isRequired: false, source: image.source });

  const services: Record<string, unknown> = {};
  for (const [host, it] of job.get('services').entries()) {
    const ports = it.get('ports').items().map(fill);
    const { source } = it.get('image');
    const values = valuesOf(readVariables(it.get('env'), outer));
    // Only a job in a container reaches its services by name.
    const found = serviceOfContainer({
      image: fill(it.get('image')),
      host: container.exists ? host : undefined,
      values,
      ports: container.exists ? [] : ports,
      command: ['entrypoint', 'command', 'options'].map((key) => fill(it.get(key))).join(' '),
      source,
    });
    trace.services.push(...found);
    services[host] = { ports: publishedPorts(ports) };
  }

  const folders = [job, workflow].map((it) => it.get('defaults', 'run', 'working-directory'));
  const folder = fillExpressions(
    folders.find((it) => it.exists)?.text ?? '',
    withEnv(early, state.variables),
  );
  const contextsFor = (row: MatrixRow | undefined) => ({ ...base, matrix: row, job: { services } });
  await traceSteps(job.get('steps'), state, { contextsFor, folder, variables: [], depth: 0 });
}
