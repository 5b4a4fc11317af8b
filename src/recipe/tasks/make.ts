import type { RecipeVariable } from '../../core/records/recipe.js';
import { parseArguments } from '../shell/arguments.js';
import { traceScript } from '../shell/shell.js';
import {
  parseAssignment,
  resolvePath,
  type TraceContext,
  type TracedCommand,
  withVariables,
} from '../shell/trace.js';
import { Makefile } from './makefile.js';

const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];

/** Traces the recipes of the targets that `make` is asked for, after their prerequisites. */
export async function followMake(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const { files } = context;
  const args = parseArguments(command.words.slice(1), /^(-[Cf]|--(directory|file))$/);
  const folder = resolvePath(command.folder, args.values('-C', '--directory')[0] ?? '.');
  const path = files.find(
    folder,
    args.has('-f', '--file') ? args.values('-f', '--file') : MAKEFILE_NAMES,
  );
  if (!path) return false;

  const given = args.operands.flatMap((word) => parseAssignment(word, command.source));
  const makefile = new Makefile(context, folder, command.variables, given);
  await makefile.include(path);
  const done = new Set<string>();

  async function build(target: string, inherited: readonly RecipeVariable[]): Promise<void> {
    // A committed file is taken to be up to date.
    if (done.has(target) || files.has(resolvePath(folder, target))) return;
    done.add(target);
    const rule = makefile.rules.get(target);
    if (!rule) return;
    const own = [...inherited, ...rule.variables];
    for (const prerequisite of rule.prerequisites) await build(prerequisite, own);
    const variables = withVariables(command.variables, [...makefile.exports(own), ...given]);
    const automatic = {
      '@': target,
      '<': rule.prerequisites[0] ?? '',
      '^': rule.prerequisites.join(' '),
    };
    const locals = new Map([
      ...own.map(({ name, value }) => [name, value] as const),
      ...Object.entries(automatic),
    ]);
    for (const line of rule.recipe) {
      const text = makefile.expand(line.text, locals).replace(/^[\s@+-]+/, '');
      await traceScript({ ...line, text }, { ...command, folder, variables }, context);
    }
  }

  const targets = args.operands.filter((word) => !/=|^\d+$/.test(word));
  if (targets.length === 0) targets.push(makefile.defaultTarget());
  for (const target of targets) await build(target, []);
  // A pattern rule, or a file that we lack, may define the target.
  return targets.some((target) => makefile.rules.has(target));
}
