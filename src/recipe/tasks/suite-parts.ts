// One call of tox or nox runs many environments. Most repeat the same tests, but some run others.
import { ECOSYSTEMS, isAnyTest, lineOf, seemsToTest } from '../command-kinds.js';
import { emptyTrace, type TraceContext, type TracedCommand, UNKNOWN } from '../shell/trace.js';
import { pathsNamedBy, selectionOf } from '../test-selection.js';
import { OTHER_SYSTEM_PENALTY, penaltyOf } from '../variants.js';

/** An environment of tox, or a session of nox. */
interface SuitePart {
  readonly name: string;
  trace(context: TraceContext): Promise<void>;
}

const LINTER = /lint|flake8|mypy|style|format|pre.?commit|isort|black|ruff/;
const MAX_PARTS = 40;

/** Traces the `chosen` parts and, of each other that runs different tests, its installs and tests. */
export async function traceSuiteParts(
  chosen: readonly SuitePart[],
  others: readonly SuitePart[],
  context: TraceContext,
): Promise<void> {
  const { files, trace } = context;
  const start = trace.commands.length;
  for (const part of chosen) await part.trace(context);
  const tests = trace.commands.slice(start).filter(isAnyTest);
  const keyOf = (it: TracedCommand) =>
    [it.folder, it.words[0], ...selectionOf(it, files), ...pathsNamedBy(it, files)].join(' ');
  const covered = new Set(tests.map(keyOf));

  const possible = others.filter(
    ({ name }) => !LINTER.test(name) && penaltyOf(name) < OTHER_SYSTEM_PENALTY,
  );
  let hasUnreadPart = possible.length > MAX_PARTS;
  for (const part of possible.slice(0, MAX_PARTS)) {
    const own = emptyTrace();
    await part.trace({ ...context, trace: own });
    const found = own.commands.filter(isAnyTest);
    hasUnreadPart ||= found.length === 0 && own.commands.some(seemsToTest);
    const added = found.filter((it) => !covered.has(keyOf(it)));
    if (added.length === 0) continue;
    for (const it of added) covered.add(keyOf(it));
    // These go first, so that the versions of the chosen parts win.
    trace.commands.splice(start, 0, ...own.commands.filter(isInstall));
    trace.commands.push(...added);
    trace.services.push(...own.services);
  }

  // Only the whole suite can stand for a part that could not be read.
  const [first] = tests;
  if (!first || !(hasUnreadPart || context.budget.commands < 0)) return;
  const words = first.words[0] === 'pytest' ? ['pytest'] : [...first.words, UNKNOWN];
  trace.commands.push({ ...first, words });
}

function isInstall(command: TracedCommand): boolean {
  return ECOSYSTEMS.get('python')?.install.test(lineOf(command)) ?? false;
}
