import { readTracedDotenv } from '../formats/dotenv.js';
import { parseArguments } from '../shell/arguments.js';
import { traceCommand, traceScript } from '../shell/shell.js';
import {
  absolutePath,
  resolvePath,
  scriptAt,
  type TraceContext,
  type TracedCommand,
  withVariables,
} from '../shell/trace.js';

const SHELL = /^(ba|z|da)?sh$/;
const SHELL_SHEBANG = /^#!.*\b(ba|z|da)?sh\b/;
/** These scripts only download and start their build tool. */
const WRAPPER = /(^|\/)(mvnw|gradlew)$/;

/** Traces `bash -c '...'`, and a shell script of the repository. */
export async function followShellScript(
  command: TracedCommand,
  context: TraceContext,
): Promise<boolean> {
  const [program = '', ...rest] = command.words;
  const isShell = SHELL.test(program);
  const [first = '', ...args] = isShell
    ? parseArguments(rest, /^-[a-z]*o$/, { stopsAtOperand: true }).operands
    : command.words;
  if (isShell && rest.some((word) => /^-[a-z]*c$/.test(word))) {
    await traceScript(scriptAt(command.source, first), command, context);
    return true;
  }

  const path = resolvePath(command.folder, first);
  if (WRAPPER.test(path)) {
    if (isShell)
      await traceCommand(
        { ...command, words: [`./${first.replace(/^\.\//, '')}`, ...args] },
        context,
      );
    return isShell;
  }
  const text = await context.files.read(path);
  if (!text || !(isShell || path.endsWith('.sh') || SHELL_SHEBANG.test(text))) return false;
  await traceScript({ text, path, line: 1 }, command, context, [absolutePath(path), ...args]);
  return true;
}

/** Traces `dotenv -e .env.test -- command`, with the file's variables. */
export async function followDotenv(
  command: TracedCommand,
  context: TraceContext,
): Promise<boolean> {
  const words = command.words
    .slice(1)
    .filter(
      (word, at, all) =>
        word !== 'run' || at > all.indexOf('run') || all.slice(0, at).includes('--'),
    );
  const args = parseArguments(words, /^(-[efvc]|--(file|env-file))$/, { stopsAtOperand: true });
  const paths = args
    .values('-e', '-f', '--file', '--env-file')
    .map((path) => resolvePath(command.folder, path));
  const read = await Promise.all(paths.map((path) => readTracedDotenv(context, path)));
  const variables = withVariables(
    withVariables(new Map(), read.flat()),
    command.variables.values(),
  );
  await traceCommand({ ...command, words: args.operands, variables }, context);
  return true;
}
