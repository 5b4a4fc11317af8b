import { digestOf } from '../../core/digest.js';
import { CodeCraftError, explain } from '../../core/errors.js';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import type {
  CheckProblem,
  CheckRequest,
  CheckRun,
  ProjectCheck,
} from '../../core/ports/checks.js';
import { splitLines } from '../../core/text/lines.js';
import { quoteWord } from '../../recipe/shell/arguments.js';
import type { WorkspaceLayout } from '../../workspace/layout.js';
import { withoutTestAccess } from '../../workspace/run-script.js';
import { encodeWrite, type WorkingCopy } from '../../workspace/working-copy.js';
import { commandFromRoot } from '../results/build-failure.js';
import type { CheckCommand, CheckContext, RunCheck } from './definition.js';
import type { PlannedCheck } from './plan-checks.js';
import { stoppedBy } from './run-tool.js';

/** The members of a workspace share an install and often a command, and the gate repeats runs. */
const finishedRuns = memoizeWeakly((_: WorkspaceLayout) => new Map<string, CheckRun>());

/** Installs the checks' tools. If that fails, each run of the check stops and says why. */
export async function openChecks(
  planned: readonly PlannedCheck[],
  context: CheckContext | (() => Promise<CheckContext>),
): Promise<ProjectCheck[]> {
  const checks: ProjectCheck[] = [];
  for (const plan of planned) {
    const opened = await orReason(async () => {
      const known = typeof context === 'function' ? await context() : context;
      return { context: known, runCheck: await plan.definition.open(known, plan.setup) };
    });
    for (const command of plan.setup.commands) {
      const { id, name, noun, escapes, isMigration } = plan.definition;
      const steps = typeof opened === 'string' ? [] : (opened.context.suiteSteps ?? []);
      const line = command.words.join(' ');
      checks.push({
        ...{ id, name, noun, escapes, isMigration },
        command: describeCommand(command),
        isOwn: command.isOwn,
        isInSuite: steps.some((step) => step.folder === command.folder && step.line === line),
        newSettings: plan.newSettings,
        isAffectedBy: plan.isAffectedBy,
        async run(request) {
          if (request.timeoutMs < 1) return { ending: 'timed-out', problems: [] };
          const overlay = [...plan.restored, ...request.overlay];
          const run =
            typeof opened === 'string'
              ? opened
              : await orReason(() => runOnce(opened, command, { ...request, overlay }));
          return typeof run === 'string' ? { ending: 'stopped', problems: [], note: run } : run;
        },
      });
    }
  }
  return checks;
}

/** As it is typed at the repository's root. */
export function describeCommand({ folder, words }: Pick<CheckCommand, 'folder' | 'words'>): string {
  return commandFromRoot(folder, words.map(quoteWord).join(' '));
}

async function orReason<Result extends object>(work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    return explain(error);
  }
}

async function runOnce(
  { context, runCheck }: { readonly context: CheckContext; readonly runCheck: RunCheck },
  command: CheckCommand,
  request: CheckRequest,
): Promise<CheckRun> {
  const { installed, build } = context;
  const runs = finishedRuns(installed.layout);
  const inputs = [describeCommand(command), request.overlay.map(encodeWrite), !request.baseOverlay];
  const key = digestOf(JSON.stringify(inputs), 32);
  const run =
    runs.get(key) ??
    (await withoutTestAccess(installed).withCopy<CheckRun>(
      request,
      async (copy) => {
        if (!(await copy.hasFolder(command.folder))) return { ending: 'finished', problems: [] };
        await build?.(copy);
        const result = await runCheck(copy, command, request);
        return { ...result, problems: await withSourceLines(copy, result.problems) };
      },
      (reset) => stoppedBy(reset, installed.layout.root),
    ));
  if (run.ending === 'finished') runs.set(key, run);
  return run;
}

async function withSourceLines(copy: WorkingCopy, problems: readonly CheckProblem[]) {
  const readLines = memoize(async (path: string) => splitLines(await copy.read(path)));
  const complete: CheckProblem[] = [];
  for (const problem of problems) {
    const { path, line } = problem;
    const sourceLine = line ? (await readLines(path))[line - 1]?.trim() : undefined;
    complete.push({ ...problem, sourceLine });
  }
  return complete;
}
