// Finds, among a repository's jobs and tasks, those that test one project.
import { foldersUpFrom } from '../core/paths/relative-paths.js';
import type { Project } from '../core/records/project.js';
import { type Ecosystem, isAnyTest, isTestScript, lineOf, seemsToTest } from './command-kinds.js';
import type { RecipeFiles } from './files.js';
import { traceScript } from './shell/shell.js';
import type { TracedCommand } from './shell/trace.js';
import { startTrace } from './tasks/follow.js';
import { pathsNamedBy, selectionOf } from './test-selection.js';
import { type TracedJob, traceJobs } from './workflows/jobs.js';

/** The project whose recipe is read. */
export interface RecipeSubject {
  readonly files: RecipeFiles;
  readonly project: Project;
  readonly projects: readonly Project[];
  /** Absent for a project that has only a `test-command`. */
  readonly ecosystem?: Ecosystem;
}

/** A job or a task that tests the project. */
export interface TracedTestRun extends TracedJob {
  /** Its commands that start the project's tests, the least selective first. May be empty. */
  readonly tests: readonly TracedCommand[];
  /** The command whose variables the tests get, and before which set-up happens. */
  readonly main: TracedCommand;
}

/** How developers start the tests when no workflow shows it. */
const LOCAL_COMMANDS = [
  'tox',
  'nox',
  'make test',
  'make tests',
  'make check',
  'just test',
  'poe test',
  'pdm run test',
  'hatch run test',
  'hatch run test:test',
  'scripts/test.sh',
  'scripts/test',
  'script/test',
  'npm test',
];
const MAX_LOCAL_COMMANDS = 3000;
/** A job that ranks this much lower than the best is a special case, and adds nothing. */
const MAX_EXTRA_PENALTY = 5;

/** The best job. If it runs only a part of the tests, also the jobs that run other parts. */
export async function findCiRuns(subject: RecipeSubject): Promise<TracedTestRun[]> {
  const runs = (await traceJobs(subject.files)).flatMap((job) => toTestRun(job, subject));
  const rank = ({ penalty, main }: TracedTestRun) =>
    penalty + Math.min(selectionOf(main, subject.files).length, 3) / 2;
  const [best, ...others] = runs.toSorted((a, b) => rank(a) - rank(b));
  if (!best) return [];
  const chosen = [best];
  const partsOf = (run: TracedTestRun) =>
    run.tests.map((it) => selectionOf(it, subject.files).join(' '));
  const covered = new Set(partsOf(best));
  for (const run of others) {
    const isOrdinary = run.source === best.source || run.penalty < best.penalty + MAX_EXTRA_PENALTY;
    const parts = partsOf(run).filter((part) => !covered.has(part));
    if (!isOrdinary || covered.has('') || parts.length === 0) continue;
    chosen.push(run);
    for (const part of parts) covered.add(part);
  }
  return chosen;
}

/** The first of the usual tasks, such as `make test`, that leads to the project's tests. */
export async function findLocalRun(subject: RecipeSubject): Promise<TracedTestRun[]> {
  const { files, project } = subject;
  const budget = { commands: MAX_LOCAL_COMMANDS };
  for (const folder of foldersUpFrom(project.folder)) {
    for (const text of LOCAL_COMMANDS) {
      const context = startTrace(files, budget);
      await traceScript({ text, path: '', line: 1 }, { folder, variables: new Map() }, context);
      const [call, first] = context.trace.commands;
      // The call itself was made up here, so it counts only if it led to a script.
      if (call?.source === ':1' && !first) continue;
      if (call?.source === ':1') Object.assign(call, { source: first?.source });
      const [run] = toTestRun({ trace: context.trace, penalty: 0, source: text }, subject);
      if (run?.tests.length) return [run];
    }
  }
  return [];
}

function toTestRun(job: TracedJob, subject: RecipeSubject): TracedTestRun[] {
  const { trace, penalty } = job;
  const { ecosystem, project } = subject;
  const isNode = project.kind === 'node';
  const isTest = (it: TracedCommand) =>
    ecosystem ? ecosystem.test.test(lineOf(it)) || (isNode && isTestScript(it)) : isAnyTest(it);
  const isNear = (it: TracedCommand) => distanceOf(it, subject) !== undefined;
  // Node.js's toolchain follows package scripts itself, so it gets the call and not its commands.
  const found = trace.commands
    .filter((it) => isTest(it) && isNear(it))
    .map((it) => (isNode && it.caller && isNear(it.caller) ? it.caller : it));
  const cost = (it: TracedCommand) =>
    (distanceOf(it, subject) ?? 0) * 10 + selectionOf(it, subject.files).length;
  const tests = [...new Set(found)].toSorted((a, b) => cost(a) - cost(b));
  const [first] = tests;
  if (first)
    return [{ ...job, tests, main: first, penalty: penalty + (distanceOf(first, subject) ?? 0) }];

  const usesTools =
    trace.versions.some(({ tool }) => ecosystem?.tools.includes(tool)) ||
    trace.commands.some((it) => ecosystem?.install.test(lineOf(it)) && isNear(it));
  const main =
    usesTools && !trace.commands.some(isAnyTest)
      ? trace.commands.find((it) => seemsToTest(it) && isNear(it))
      : undefined;
  return main ? [{ ...job, tests: [], main, penalty: penalty + 7 }] : [];
}

/** How far from the project a command is run. Undefined if it is for another project. */
export function distanceOf(
  command: TracedCommand,
  { files, project, projects }: RecipeSubject,
): number | undefined {
  const { folder } = command;
  if (!files.hasFolder(folder)) return undefined;
  const ownerOf = (path: string) =>
    foldersUpFrom(path).find(
      (above) =>
        above === project.folder ||
        projects.some((it) => it.kind === project.kind && it.folder === above),
    );
  const owners = pathsNamedBy(command, files)
    .map(ownerOf)
    .filter((it) => it !== undefined);
  if (owners.includes(project.folder)) return 0;
  if (owners.some((it) => it !== ownerOf(folder))) return undefined;
  if (ownerOf(folder) === project.folder) return folder === project.folder ? 0 : 1;
  if (folder === project.workspace) return 0;
  return foldersUpFrom(project.folder).includes(folder) && ownerOf(folder) === undefined
    ? 2
    : undefined;
}
