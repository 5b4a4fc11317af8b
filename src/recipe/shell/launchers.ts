import { posix } from 'node:path';
import { parseArguments } from './arguments.js';
import {
  parseAssignment,
  resolvePath,
  type TraceContext,
  type TracedCommand,
  withVariables,
} from './trace.js';
import { traceUvRun } from './uv-run.js';

const UV_RUN = /^(uv (tool )?run|uvx) /;

/** A command that only starts another: its first words, and its options that take a value. */
const LAUNCHERS: readonly (readonly [start: RegExp, valueOptions?: RegExp])[] = [
  [
    UV_RUN,
    /^(-[pw]|--(python|with(-\w+)?|from|(no-)?extra|(only-|no-)?group|package|project|directory|env-file|resolution|(default-)?index(-url)?|prerelease|exclude-newer))$/,
  ],
  [
    /^(poetry|pipenv|pipx|rye|pixi|conda|micromamba) run /,
    /^(-[neC]|--(name|spec|environment|directory))$/,
  ],
  [/^(npx|pnpx|bunx|bun x|(npm|pnpm|yarn) (exec|dlx)) /, /^(-p|--package)$/],
  [/^(env|cross-env|exec|time|nohup|nice) /, /^-[un]$/],
  [/^sudo /, /^-[ug]$/],
  [/^timeout (-\S+ )*\d\S* /],
  [/^xvfb-run /, /^(-[sn]|--server-args)$/],
  [/^mise (exec|x) /],
  [/^(docker|podman) exec (-[euw] \S+ |-(?![euw] )\S+ )*[^-\s]\S* /],
];
/** Python's modules that are also programs. */
const MODULE_PROGRAM = /^(pytest|pip|coverage|tox|nox|uv|poetry|pipenv|pdm|hatch|alembic|flask)$/;
const PROGRAM_FOLDER =
  /(^|\/)(\.?v?env\/bin|node_modules\/\.bin|usr\/(local\/)?bin)\/[^/]+$|^\/bin\//;
const MAX_LAUNCHERS = 8;

/** The command that is started in the end, such as `pytest` for `uv run coverage run -m pytest`. */
export async function withoutLaunchers(
  command: TracedCommand,
  context: TraceContext,
): Promise<TracedCommand> {
  let current = command;
  for (let round = 0; round < MAX_LAUNCHERS; round += 1) {
    const inner = await unwrap(current, context);
    if (!inner) break;
    current = inner;
  }
  return current;
}

async function unwrap(
  command: TracedCommand,
  context: TraceContext,
): Promise<TracedCommand | undefined> {
  const [program = '', ...args] = command.words;
  const assigned = parseAssignment(program, command.source);
  if (assigned.length > 0) {
    return { ...command, words: args, variables: withVariables(command.variables, assigned) };
  }
  const words = plainerWords(program, args);
  if (words) return { ...command, words };

  const line = `${command.words.slice(0, 12).join(' ')} `;
  for (const [start, valueOptions] of LAUNCHERS) {
    const length = start.exec(line)?.[0].trim().split(' ').length;
    if (!length) continue;
    const parsed = parseArguments(command.words.slice(length), valueOptions, {
      stopsAtOperand: true,
    });
    const folder = resolvePath(command.folder, parsed.values('--directory')[0] ?? '.');
    const module = parsed.has('-m', '--module') ? ['python', '-m'] : [];
    const inner = { ...command, folder, words: [...module, ...parsed.operands] };
    return start === UV_RUN ? traceUvRun(parsed, inner, context) : inner;
  }
  return undefined;
}

function plainerWords(program: string, args: readonly string[]): string[] | undefined {
  if (PROGRAM_FOLDER.test(program)) return [posix.basename(program), ...args];
  if (/^(python|pip)3(\.\d+)?$/.test(program)) return [program.replace(/3.*/, ''), ...args];
  if (program === 'richgo') return ['go', ...args];
  if (program === 'py.test') return ['pytest', ...args];
  if (/^[\w./-]+\.py$/.test(program)) return ['python', program.replace(/^\.\//, ''), ...args];

  if (program === 'coverage' && args[0] === 'run') {
    const valueOptions = /^--(source|rcfile|omit|include|data-file|concurrency|context)$/;
    const parsed = parseArguments(args.slice(1), valueOptions, { stopsAtOperand: true });
    return ['python', ...(parsed.has('-m', '--module') ? ['-m'] : []), ...parsed.operands];
  }
  return program === 'python' ? plainerPython(args) : undefined;
}

/** Leaves out the interpreter's own options, such as `-W error`. */
function plainerPython(args: readonly string[]): string[] | undefined {
  const [first = '', second = '', ...rest] = args;
  if (/^-[WX]$/.test(first)) return ['python', ...rest];
  if (/^-([WX].+|[bBEIOsuP]+)$/.test(first)) return ['python', ...args.slice(1)];
  if (/^-[bBEIOsuP]+m$/.test(first)) return ['python', '-m', second, ...rest];
  if (first === '-m' && MODULE_PROGRAM.test(second)) return [second, ...rest];
  return PROGRAM_FOLDER.test(first) ? args.slice() : undefined;
}
