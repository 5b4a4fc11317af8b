import { foldersUpFrom } from '../../core/paths/relative-paths.js';
import { defaultComposeFiles, readCompose, startedContainers } from '../services/compose.js';
import { parseArguments } from '../shell/arguments.js';
import { traceCommand, traceScript } from '../shell/shell.js';
import {
  parseAssignment,
  resolvePath,
  type TraceContext,
  type TracedCommand,
  withVariables,
} from '../shell/trace.js';

const GLOBAL_OPTIONS =
  /^(-[fp]|--(file|project-name|project-directory|env-file|profile|progress|ansi))$/;
const VALUE_OPTIONS =
  /^(-[euwvpt]|--(env|user|workdir|volume|name|entrypoint|exit-code-from|wait-timeout|timeout|pull|scale))$/;

/** Notes the servers that `docker compose` starts, and traces what it runs in other containers. */
export async function followCompose(
  command: TracedCommand,
  context: TraceContext,
): Promise<boolean> {
  const { files, trace } = context;
  const { words, folder, variables, source } = command;
  const global = parseArguments(words.slice(words[1] === 'compose' ? 2 : 1), GLOBAL_OPTIONS, {
    stopsAtOperand: true,
  });
  const [action = '', ...rest] = global.operands;
  if (!/^(up|start|run|exec)$/.test(action)) return false;

  const named = [
    ...global.values('-f', '--file'),
    ...(variables.get('COMPOSE_FILE')?.value.split(':') ?? []),
  ];
  const found = foldersUpFrom(folder)
    .map((above) => defaultComposeFiles(files, above))
    .find((it) => it.length > 0);
  const paths = named.length > 0 ? named.map((path) => resolvePath(folder, path)) : (found ?? []);
  const containers = await readCompose(files, paths, variables);
  context.budget.commands -= containers.length;

  const runsCommand = action === 'run' || action === 'exec';
  const args = parseArguments(rest, VALUE_OPTIONS, { stopsAtOperand: runsCommand });
  const started = startedContainers(
    containers,
    runsCommand ? args.operands.slice(0, 1) : args.operands,
  );
  trace.services.push(...started.flatMap(({ servers }) => servers));
  trace.commands.push(...started.flatMap(({ initCommands }) => initCommands));

  const main = runsCommand ? args.operands[0] : args.values('--exit-code-from')[0];
  const container = containers.find(({ name }) => name === main);
  if (!container) return true;
  const added = args.values('-e', '--env').flatMap((text) => parseAssignment(text, source));
  const start = {
    ...command,
    folder: container.folder ?? folder,
    variables: withVariables(new Map(), [...container.variables, ...added]),
  };
  const inner = runsCommand ? args.operands.slice(1) : [];
  if (inner.length > 0) await traceCommand({ ...start, words: inner }, context);
  else if (container.command) await traceScript(container.command, start, context);
  return true;
}
