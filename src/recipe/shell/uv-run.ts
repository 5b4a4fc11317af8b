// What `uv run` and `uvx` do before they start their command.
import { readTracedDotenv } from '../formats/dotenv.js';
import type { ParsedArguments } from './arguments.js';
import { resolvePath, type TraceContext, type TracedCommand, withVariables } from './trace.js';

/** Not the comma in `a[b,c]` or `a>=1,<2`. */
const BETWEEN_REQUIREMENTS = /,\s*(?=[A-Za-z])(?![^[\]]{0,200}\])/;

/** Traces the installs that the options ask for. Returns `command` with its `.env` files' variables. */
export async function traceUvRun(
  options: ParsedArguments,
  command: TracedCommand,
  context: TraceContext,
): Promise<TracedCommand> {
  const { folder, source, variables, caller } = command;
  const repeat = (name: string, as = name) => options.values(name).flatMap((it) => [as, it]);
  const flags = (...names: string[]) => names.filter((name) => options.has(name));
  const sets = [
    ...['--extra', '--group', '--only-group'].flatMap((name) => repeat(name)),
    ...flags('--all-extras', '--all-groups'),
  ];
  if (sets.length > 0 && !options.has('--no-sync', '--no-project')) {
    const words = ['uv', 'sync', ...sets, ...flags('--no-dev')];
    const project = resolvePath(folder, options.values('--project')[0] ?? '.');
    context.trace.commands.push({ words, folder: project, source, variables, caller });
  }
  const packages = [
    ...options.values('--with', '-w').flatMap((list) => list.split(BETWEEN_REQUIREMENTS)),
    ...repeat('--with-requirements', '-r'),
    ...repeat('--with-editable', '-e'),
  ];
  if (packages.length > 0) {
    const words = ['uv', 'pip', 'install', ...packages];
    context.trace.commands.push({ words, folder, source, variables, caller });
  }

  const lists = options.has('--env-file')
    ? options.values('--env-file')
    : [variables.get('UV_ENV_FILE')?.value ?? ''];
  const paths = options.has('--no-env-file') ? [] : (lists.join(' ').match(/\S+/g) ?? []);
  if (paths.length === 0) return command;
  const read = await Promise.all(
    paths.map((path) => readTracedDotenv(context, resolvePath(folder, path))),
  );
  // A variable that is already set wins over the files.
  return {
    ...command,
    variables: withVariables(new Map(), [...read.flat(), ...variables.values()]),
  };
}
