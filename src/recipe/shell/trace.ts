// A trace is what a script would do, found by reading it and without running anything.
import { posix } from 'node:path';
import type { RecipeVariable, Service, ToolVersion } from '../../core/records/recipe.js';
import type { RecipeFiles } from '../files.js';

/** Stands for text that only a real run would know, such as a secret or a command's output. */
export const UNKNOWN = '\uE000';
/** Stands for the absolute path of the repository. */
export const ROOT = '/\uE001';

/** Reading this much text costs as much of the budget as tracing one command. */
export const CHARACTERS_PER_COMMAND = 100;
const MAX_VARIABLES = 300;

export type VariableScope = ReadonlyMap<string, RecipeVariable>;

/** One simple command, with its words expanded and without launchers such as `uv run`. */
export interface TracedCommand {
  readonly words: readonly string[];
  /** How each word without an expansion was written, which keeps its quotes and globs. */
  readonly spellings?: ReadonlyMap<string, string>;
  /** The text that it reads, or the file. */
  readonly input?: { readonly text: string } | { readonly path: string };
  readonly output?: { readonly path: string; readonly appends: boolean };
  readonly folder: string;
  readonly source: string;
  /** The exported variables. */
  readonly variables: VariableScope;
  /** The outermost package script that it is a part of, such as `npm test`. */
  readonly caller?: TracedCommand;
}

export interface Trace {
  readonly commands: TracedCommand[];
  /** `commandsBefore` says how far the job had got when a step set the version up. */
  readonly versions: (ToolVersion & { readonly commandsBefore?: number })[];
  readonly services: Service[];
}

export interface ScriptText {
  readonly text: string;
  readonly path: string;
  /** The line of the file on which the text starts. */
  readonly line: number;
}

/** What all the shells of one job share. */
export interface TraceContext {
  readonly files: RecipeFiles;
  readonly trace: Trace;
  /** Counts down, so that no repository can keep us reading for long. */
  readonly budget: { commands: number };
  /** Traces what a command starts, such as a Makefile's target. False if it is a plain program. */
  follow(command: TracedCommand, context: TraceContext): Promise<boolean>;
  readonly depth: number;
}

export function emptyTrace(): Trace {
  return { commands: [], versions: [], services: [] };
}

export function isKnown(text: string): boolean {
  // A NUL, which an escape can produce, cannot be passed to any program.
  return !text.includes(UNKNOWN) && !text.includes('\0');
}

/** Resolves a path that a script names. It may lead to `..`, and is unknown if it is absolute. */
export function resolvePath(folder: string, path: string): string {
  const isFromRoot = path.startsWith(ROOT);
  if (!isKnown(folder + path) || (!isFromRoot && /^[/~]/.test(path))) return UNKNOWN;
  const joined = isFromRoot ? posix.join('.', path.slice(ROOT.length)) : posix.join(folder, path);
  return joined.replace(/\/$/, '').replace(/^\.$/, '');
}

export function absolutePath(folder: string): string {
  return posix.join(ROOT, folder);
}

export function withVariables(scope: VariableScope, more: Iterable<RecipeVariable>): VariableScope {
  const all = new Map(scope);
  for (const it of more) if (all.size < MAX_VARIABLES || all.has(it.name)) all.set(it.name, it);
  return all;
}

export function valuesOf(variables: Iterable<RecipeVariable>): Record<string, string> {
  return Object.fromEntries([...variables].map(({ name, value }) => [name, value]));
}

/** Reads `NAME=value`. */
export function parseAssignment(text: string, source: string): RecipeVariable[] {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
  return name ? [{ name, value, source }] : [];
}

/** Text that stands where another command was read, such as at `Makefile:12`. */
export function scriptAt(source: string, text: string): ScriptText {
  const [, path = source, line = '1'] = /^(.*):(\d+)$/s.exec(source) ?? [];
  return { text, path, line: Number(line) };
}
