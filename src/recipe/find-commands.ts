// Finds where a repository runs a given program: in its workflows, or in its usual tasks.
import { memoize, memoizeWeakly } from '../core/memoize.js';
import type { RecipeCommand } from '../core/records/recipe.js';
import { lineOf } from './command-kinds.js';
import type { RecipeFiles } from './files.js';
import { toRecipeCommand } from './recipe-lines.js';
import { traceScript } from './shell/shell.js';
import type { Trace, TracedCommand } from './shell/trace.js';
import { startTrace } from './tasks/follow.js';
import { distanceOf, type RecipeSubject } from './test-runs.js';
import { traceJobs } from './workflows/jobs.js';

export interface FoundCommand extends RecipeCommand {
  /** The commands of the same job or task that install packages before it. */
  readonly installs: readonly RecipeCommand[];
}

/** A file that defines tasks, and the commands that start one of them by name. */
const TASK_FILES: readonly (readonly [names: readonly string[], call: string])[] = [
  [['package.json'], 'npm run'],
  [['tox.ini', 'tox.toml', 'pyproject.toml'], 'tox -e'],
  [['noxfile.py'], 'nox -s'],
  [['Makefile', 'GNUmakefile', 'makefile'], 'make'],
  [['justfile', 'Justfile', '.justfile'], 'just'],
  [['pyproject.toml'], 'poe'],
  [['pyproject.toml'], 'pdm run'],
];
const TASK_NAME =
  /(?<![\w.-])([\w-]+:)?(type[-_:]?check(ing|s)?|check[-_:]?types?|typing|types|tsc|mypy|pyright|ty|vet|lint|check|test|build)(:[\w-]+)?(?![\w.-])/g;
const SCRIPT = /^scripts?\/(check|lint|type-?check)(\.sh)?$/;
const MAX_TASKS = 12;
const MAX_COMMANDS = 3000;

/** The project's commands that match: those of its workflows, or else those of its tasks. */
export async function findCommands(
  subject: RecipeSubject,
  pattern: RegExp,
): Promise<FoundCommand[]> {
  const { files, project } = subject;
  const jobs = (await traceJobs(files)).toSorted((a, b) => a.penalty - b.penalty);
  const inWorkflows = jobs.flatMap(({ trace }) => matchesIn(trace, pattern, subject));
  // In a workspace, a member's own task knows its settings better than the root's command does.
  if (inWorkflows.some(({ folder }) => folder === project.folder)) return inWorkflows;

  for (const folder of new Set([project.folder, project.workspace ?? project.folder])) {
    const traces = await taskTracer(files)(folder);
    const found = traces.flatMap((trace) => matchesIn(trace, pattern, subject));
    if (found.length > 0) return found;
    if (inWorkflows.length > 0) break;
  }
  return inWorkflows;
}

function matchesIn({ commands }: Trace, pattern: RegExp, subject: RecipeSubject): FoundCommand[] {
  const isInstall = (it: TracedCommand) => subject.ecosystem?.install.test(lineOf(it));
  return commands.flatMap((command, at) => {
    if (!pattern.test(lineOf(command)) || distanceOf(command, subject) === undefined) return [];
    const installs = commands.slice(0, at).filter(isInstall);
    return { ...toRecipeCommand(command), installs: installs.map((it) => toRecipeCommand(it)) };
  });
}

const taskTracer = memoizeWeakly((files: RecipeFiles) =>
  memoize(async (folder: string): Promise<Trace[]> => {
    const budget = { commands: MAX_COMMANDS };
    const traces: Trace[] = [];
    for (const text of await listTaskCalls(files, folder)) {
      const context = startTrace(files, budget);
      await traceScript({ text, path: '', line: 1 }, { folder, variables: new Map() }, context);
      traces.push(context.trace);
    }
    return traces;
  }),
);

async function listTaskCalls(files: RecipeFiles, folder: string): Promise<string[]> {
  const calls = TASK_FILES.map(async ([names, call]) => {
    const text = await files.read(files.find(folder, names));
    const [program = ''] = call.split(' ');
    const isShared = files.find(folder, names)?.endsWith('pyproject.toml');
    if (isShared && !text.includes(`[tool.${program}`)) return [];
    const tasks = [...new Set(text.replaceAll('[testenv:', '[').match(TASK_NAME))];
    // A task that only checks is quicker than one that also tests or builds.
    const isBroad = (task: string) => Number(/^(test|build)/.test(task));
    tasks.sort((a, b) => isBroad(a) - isBroad(b));
    return tasks.slice(0, MAX_TASKS).map((task) => `${call} ${task}`);
  });
  const start = folder === '' ? '' : `${folder}/`;
  const scripts = files.paths
    .filter((path) => path.startsWith(start) && SCRIPT.test(path.slice(start.length)))
    .map((path) => `sh ${path.slice(start.length)}`);
  return [...(await Promise.all(calls)).flat(), ...scripts];
}
