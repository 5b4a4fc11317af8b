import type { RecipeFiles } from '../files.js';
import {
  CHARACTERS_PER_COMMAND,
  emptyTrace,
  type TraceContext,
  type TracedCommand,
} from '../shell/trace.js';
import { followCompose } from './compose.js';
import { followJust } from './just.js';
import { followMake } from './make.js';
import { followNox } from './nox.js';
import { followPackageScript } from './package-scripts.js';
import { followPythonTask } from './python-tasks.js';
import { followDotenv, followShellScript } from './scripts.js';
import { followMigrate } from './sql-migrations.js';
import { followTox } from './tox.js';

/** By a command's first words, how to read what it runs. The first row that matches is used. */
const TASK_RUNNERS: readonly (readonly [RegExp, TraceContext['follow']])[] = [
  [/^g?make /, followMake],
  [/^just /, followJust],
  [/^tox /, followTox],
  [/^nox /, followNox],
  [/^(poe|pdm|hatch|task) /, followPythonTask],
  [/^(npm|pnpm|yarn|bun) /, followPackageScript],
  [/^(docker|podman)[ -]compose /, followCompose],
  [/^migrate /, followMigrate],
  [/^(dotenv|dotenvx|env-cmd) /, followDotenv],
  [/^((ba|z|da)?sh|\S*\/\S+) /, followShellScript],
];

/** A context with an empty trace. */
export function startTrace(files: RecipeFiles, budget: TraceContext['budget']): TraceContext {
  // Parsing is paid for from the budget too, since one large file can be asked for many times.
  async function read(path: string | undefined): Promise<string> {
    const text = budget.commands < 0 ? '' : await files.read(path);
    budget.commands -= text.length / CHARACTERS_PER_COMMAND;
    return text;
  }
  return { files: { ...files, read }, budget, trace: emptyTrace(), follow, depth: 0 };
}

async function follow(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const start = `${command.words.slice(0, 2).join(' ')} `;
  return TASK_RUNNERS.find(([pattern]) => pattern.test(start))?.[1](command, context) ?? false;
}
