import { folderOf } from '../../core/paths/relative-paths.js';
import type { RecipeVariable } from '../../core/records/recipe.js';
import { quoteWord } from '../shell/arguments.js';
import { traceScript } from '../shell/shell.js';
import {
  absolutePath,
  type TraceContext,
  type TracedCommand,
  UNKNOWN,
  withVariables,
} from '../shell/trace.js';

const JUSTFILE_NAMES = ['justfile', 'Justfile', '.justfile'];

const ASSIGNMENT = /^(export )?([\w-]+) *:= *(.*)$/;
const HEADER = /^@?([\w-]+)((?: +[$*+]*[\w-]+(?:=(?:"[^"]*"|'[^']*'|[\w-]+))?)*) *:(?!=)([^#]*)/;
const PARAMETER = /([$*+]*)([\w-]+)(?:=("[^"]*"|'[^']*'|[\w-]+))?/g;
/** A string, or the default in `env("NAME", "default")`. */
const TEXT = /^(?:env\w*\([^,]*, *)?(["'])(.*?)\1\)?\s*(#.*)?$/;

/** Traces a justfile's recipe, after its dependencies. */
export async function followJust(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const { files } = context;
  const path = files.findNearest(command.folder, JUSTFILE_NAMES) ?? '';
  const lines = (await files.read(path)).split('\n');
  const folder = folderOf(path);
  const values = new Map([['justfile_directory()', absolutePath(folder)]]);
  const evaluate = (text: string, scope = values) =>
    TEXT.exec(text)?.[2] ?? scope.get(text) ?? UNKNOWN;
  const exported: RecipeVariable[] = [];
  for (const [at, line] of lines.entries()) {
    const [, isExported, name, expression = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name) values.set(name, evaluate(expression));
    if (name && isExported)
      exported.push({ name, value: evaluate(expression), source: `${path}:${at + 1}` });
  }
  const start = { ...command, folder, variables: withVariables(command.variables, exported) };
  const headers = lines.map((line) => HEADER.exec(line));
  const done = new Set<string>();

  async function run(name: string, args: readonly string[]): Promise<boolean> {
    const at = headers.findIndex((header) => header?.[1] === name);
    if (at < 0 || done.has(name)) return false;
    done.add(name);
    const [, , parameters = '', dependencies = ''] = headers[at] ?? [];
    for (const [, other = ''] of dependencies.matchAll(/(?:\(|(?<![^\s]))([\w-]+)/g))
      await run(other, []);

    const scope = new Map([...values, ...bindParameters(parameters, args)]);
    const end = lines.findIndex((line, index) => index > at && /^\S/.test(line));
    const body = lines
      .slice(at + 1, end < 0 ? undefined : end)
      .map((line) => line.replace(/^\s+(@-?|-@?(?=[a-z]{2}))?/, ''));
    const text = body
      .join('\n')
      .replace(/\{\{([^{}]*)\}\}/g, (_, inner) => evaluate(inner.trim(), scope).slice(0, 1000));
    if (!/^#!.*(python|node)/.test(text))
      await traceScript({ text, path, line: at + 2 }, start, context, [name, ...args]);
    return true;
  }

  // In `just lint test`, the first recipe has no parameters, so the next word names another.
  const words = command.words.slice(1);
  for (const [at, name] of words.entries()) {
    const takesArguments = headers.some((header) => header?.[1] === name && header[2]);
    const isFound = await run(name, takesArguments ? words.slice(at + 1) : []);
    if (takesArguments || !isFound) break;
  }
  return done.size > 0;
}

function bindParameters(
  parameters: string,
  args: readonly string[],
): [name: string, value: string][] {
  return [...parameters.matchAll(PARAMETER)].map(([, marks = '', name = '', fallback = ''], at) => {
    const given = args.slice(at, /[*+]/.test(marks) ? undefined : at + 1);
    return [name, given.map(quoteWord).join(' ') || (TEXT.exec(fallback)?.[2] ?? '')];
  });
}
