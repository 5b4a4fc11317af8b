// A set-up command runs on the head's files. These say when its output would be stale for others.
import { isTestFile } from '../core/paths/file-roles.js';
import type { SetupCommand } from '../core/records/recipe.js';
import { resolvePath } from './shell/trace.js';

const DATABASE_INPUT = /migrat|alembic|seed|fixture|schema|initial.data|\.(sql|prisma)$/i;
/** These commands fill the database from the models, and not from migrations. */
const READS_MODELS = /push|sync|(init|create|setup).(db|database|tables)|db.(setup|init|create)/;
const MODEL_FILE = /model|entit|(^|\/)(db|database)[/.]/i;
/** What each generator reads. Any other may read every file that is not a test. */
const GENERATOR_INPUTS: readonly (readonly [command: RegExp, input: RegExp])[] = [
  [/compile(messages|jsi18n|_catalog)|pybabel|msgfmt|lingui/, /\.po$/],
  [/collectstatic|sassc|compilescss/, /(^|\/)(static|assets)\/|settings|\.(s?css|sass|js)$/],
  [/prisma/, /\.prisma$/],
  [/protoc/, /\.proto$/],
  [/svelte-kit|nux[it] prepare/, /\.config\.\w+$/],
];
/** A `prepare-command` with one of these words may build something from the sources. */
const MAY_BUILD =
  /build|compile|generat|codegen|collectstatic|\b(gen|make|just|tsc|protoc|webpack|rollup)\b|\.sh\b/;

/** Whether the command must be repeated in a run that replaces this file. */
export function mustRepeatFor({ kind, shell }: SetupCommand, path: string): boolean {
  if (kind !== 'generate' && !(kind === 'configured' && MAY_BUILD.test(shell))) return false;
  const known = kind === 'generate' && GENERATOR_INPUTS.find(([command]) => command.test(shell));
  return known ? known[1].test(path) : !isTestFile(path);
}

/** Whether the command reads this file and cannot be repeated, so only a new install will do. */
export function needsNewInstallFor(
  { kind, words, shell, folder }: SetupCommand,
  path: string,
): boolean {
  if (kind === 'generate') return false;
  const named = [...words, ...shell.split(/[\s"';&|<>]+/)];
  if (named.some((word) => resolvePath(folder, word) === path)) return true;
  if (kind === 'files') return false;
  return (
    DATABASE_INPUT.test(path) ||
    (READS_MODELS.test(shell) && MODEL_FILE.test(path) && !isTestFile(path))
  );
}
