// The tasks that Poe, PDM, Hatch and taskipy keep in `pyproject.toml`.
import { folderOf } from '../../core/paths/relative-paths.js';
import { sourceAt } from '../files.js';
import { fieldsOf, readTomlValue, textsOf, valueAt } from '../formats/toml.js';
import { quoteWord } from '../shell/arguments.js';
import { traceCommand, traceScript } from '../shell/shell.js';
import { scriptAt, type TraceContext, type TracedCommand, withVariables } from '../shell/trace.js';

/** A runner's tasks and variables, and the words with which one task starts another. */
interface TaskTable {
  readonly tasks: unknown;
  readonly variables?: unknown;
  readonly prefix: string;
}

const TASK_TABLES = new Map<string, (tool: unknown, environment: string) => TaskTable>([
  [
    'poe',
    (tool) => ({
      tasks: valueAt(tool, 'poe', 'tasks'),
      variables: valueAt(tool, 'poe', 'env'),
      prefix: 'poe ',
    }),
  ],
  ['pdm', (tool) => ({ tasks: valueAt(tool, 'pdm', 'scripts'), prefix: 'pdm run ' })],
  ['task', (tool) => ({ tasks: valueAt(tool, 'taskipy', 'tasks'), prefix: 'task ' })],
  [
    'hatch',
    (tool, environment) => ({
      tasks:
        valueAt(tool, 'hatch', 'envs', environment, 'scripts') ??
        valueAt(tool, 'hatch', 'envs', 'default', 'scripts'),
      variables: valueAt(tool, 'hatch', 'envs', environment, 'env-vars'),
      prefix: `hatch run ${environment}:`,
    }),
  ],
]);

export async function followPythonTask(
  command: TracedCommand,
  context: TraceContext,
): Promise<boolean> {
  const [runner = '', ...rest] = command.words;
  const isRun = rest[0] === 'run';
  const words = rest.slice(Number(isRun));
  const [call = '', ...args] = words.slice(
    Math.max(
      0,
      words.findIndex((word) => !/^[-+]/.test(word)),
    ),
  );
  const path = context.files.findNearest(command.folder, ['pyproject.toml']) ?? '';
  const text = await context.files.read(path);
  const [name = '', environment = 'default'] =
    runner === 'hatch' ? call.split(':').reverse() : [call];
  const table = TASK_TABLES.get(runner)?.(readTomlValue(text, 'tool'), environment);
  const task =
    isRun || !/^(pdm install|hatch )/.test(`${runner} ${call}`)
      ? valueAt(table?.tasks, name)
      : undefined;
  if (!table || task === undefined)
    return followProgram(command, isRun ? [name, ...args] : [], context);

  const source = sourceAt(
    path,
    text,
    Math.max(text.indexOf(`\n${name} =`), text.indexOf(`.${name}]`)) + 1,
  );
  const added = [table.variables, valueAt(task, 'env')]
    .flatMap(fieldsOf)
    .flatMap(([key, it]) => textsOf(it).map((value) => ({ name: key, value, source })));
  const start = {
    ...command,
    folder: folderOf(path),
    variables: withVariables(command.variables, added),
  };
  const given = args.map(quoteWord).join(' ');
  for (const line of linesOf(task)) {
    const [first = ''] = line.split(' ');
    const prefix = first !== name && valueAt(table.tasks, first) !== undefined ? table.prefix : '';
    const filled = line.includes('{args')
      ? line.replace(/\{args:?([^{}]*)\}/g, (_, fallback) => given || fallback)
      : `${line} ${given}`;
    await traceScript(scriptAt(source, prefix + filled), start, context);
  }
  return true;
}

/** `pdm run` and `hatch run` also start programs, and `hatch test` starts pytest. */
async function followProgram(
  command: TracedCommand,
  given: readonly string[],
  context: TraceContext,
) {
  const words = command.words[0] === 'hatch' && command.words[1] === 'test' ? ['pytest'] : given;
  await traceCommand({ ...command, words }, context);
  return words.length > 0;
}

function linesOf(task: unknown): string[] {
  if (typeof task === 'string') return [task.trim()];
  if (Array.isArray(task)) return task.flatMap(linesOf);
  const cmd = valueAt(task, 'cmd');
  if (Array.isArray(cmd)) return [textsOf(cmd).map(quoteWord).join(' ')];
  const body =
    cmd ?? ['shell', 'ref', 'sequence', 'composite'].map((key) => valueAt(task, key)).find(Boolean);
  return body === undefined ? [] : linesOf(body);
}
