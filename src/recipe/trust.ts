// A pull request may change how its project is set up, but not which of the tests are run.
import { isTestFile } from '../core/paths/file-roles.js';
import type { Recipe, RecipeCommand, RecipeVariable } from '../core/records/recipe.js';
import type { RecipeFiles } from './files.js';
import { resolvePath } from './shell/trace.js';
import { readPackageScripts, scriptCallOf } from './tasks/package-scripts.js';

/** One commit's recipe and files. */
export interface DetectedSide {
  readonly recipe: Recipe;
  readonly files: RecipeFiles;
}

/** Test runners read these themselves. `PYTHONOPTIMIZE` turns assertions off. */
const RUNNER_VARIABLE =
  /^(PYTEST|JEST|VITEST|MOCHA|TAP|TAPE|AVA|GINKGO|GOTESTSUM|NEXTEST|RUST_TEST|ORG_GRADLE)_|^((GO|RUST|RUSTDOC)FLAGS|GOENV|BUN_OPTIONS|PYTHONOPTIMIZE)$|^(MAVEN|GRADLE|_?JAVA|JDK_JAVA)_(OPTS|ARGS|CONFIG|OPTIONS)$/;
const NODE_SELECTION = /--test|--require|--import|(^| )-r/;
/** Tests may skip themselves by one of these, or for want of a server's address. */
const MAY_SELECT =
  /SKIP|IGNORE|EXCLUDE|DISABLE|ENABLE|ONLY|FILTER|PATTERN|SHARD|SLOW|QUICK|FAST|INTEGRATION|OFFLINE|RUN|TEST/i;
const ADDRESS = /(URL|URI|DSN|HOST|PORT)$/i;
/** Options that tell how tests run, and leave none out. */
const NEUTRAL_OPTION = /^--(ds|dc|settings|configuration|asyncio-mode|import-mode)$/;
const MAX_SEARCHES = 10;

/** The head's recipe, with the base's test commands and the base's variables that select tests. */
export async function withTrustedSelection(
  head: DetectedSide,
  base: DetectedSide,
): Promise<Recipe> {
  const { services } = head.recipe;
  // Tests often skip themselves when their server is missing.
  const dropped = base.recipe.services.filter(
    ({ kind }) => !services.some((it) => it.kind === kind),
  );
  return {
    ...head.recipe,
    services: [...services, ...dropped],
    variables: await trustedVariables(head.recipe.variables, base),
    testCommands: await trustedCommands(head, base),
  };
}

/** Whether a test runner would read this variable, and could then leave tests out. */
export function isRunnerSetting(name: string, value: string): boolean {
  return RUNNER_VARIABLE.test(name) || (name === 'NODE_OPTIONS' && NODE_SELECTION.test(value));
}

async function trustedVariables(
  own: readonly RecipeVariable[],
  base: DetectedSide,
): Promise<RecipeVariable[]> {
  const [before, after] = [base.recipe.variables, own].map(
    (all) => new Map(all.map((it) => [it.name, it])),
  );
  const trusted: RecipeVariable[] = [];
  let searches = 0;
  // Withholding any other variable could fail tests that the change made depend on it.
  async function selectsTests(name: string, value: string): Promise<boolean> {
    if (isRunnerSetting(name, value)) return true;
    if (ADDRESS.test(name) ? value !== '' : !MAY_SELECT.test(name)) return false;
    searches += 1;
    return (
      searches > MAX_SEARCHES ||
      (await base.files.search(name)).some((path) => isTestFile(path) || /\.config\./.test(path))
    );
  }
  for (const name of new Set([...own, ...base.recipe.variables].map((it) => it.name))) {
    const [old, changed] = [before?.get(name), after?.get(name)];
    const keepsOld =
      old?.value !== changed?.value && (await selectsTests(name, changed?.value ?? ''));
    const variable = keepsOld ? old : changed;
    if (variable) trusted.push(variable);
  }
  return trusted;
}

/** Without a command the toolchain's default applies, which runs every test. */
async function trustedCommands(head: DetectedSide, base: DetectedSide): Promise<RecipeCommand[]> {
  const commands = base.recipe.testCommands.map(async (command) => {
    const old = selectingWords(command);
    const gone = await Promise.all(
      old.map((word) => isGone(word, command, base.files, head.files)),
    );
    // The change may replace what it moved or renamed, and nothing else.
    const mayReplace = (word: string, at: number) =>
      word === old[at] || (gone[at] && optionOf(word) === optionOf(old[at]));
    const same = head.recipe.testCommands.find((it) => {
      const words = selectingWords(it);
      return it.folder === command.folder && words.length === old.length && words.every(mayReplace);
    });
    return same ?? (gone.includes(true) || !head.files.hasFolder(command.folder) ? [] : command);
  });
  return (await Promise.all(commands)).flat();
}

function selectingWords({ words }: RecipeCommand): string[] {
  const isValue = (at: number) => NEUTRAL_OPTION.test(words[at - 1] ?? '');
  return words.filter((word, at) => !NEUTRAL_OPTION.test(optionOf(word)) && !isValue(at));
}

function optionOf(word = ''): string {
  return /^-[^=]*/.exec(word)?.[0] ?? '';
}

/** Whether the word names a path, a module or a package script that the change removed. */
async function isGone(
  word: string,
  { words, folder }: RecipeCommand,
  base: RecipeFiles,
  head: RecipeFiles,
): Promise<boolean> {
  if (word === scriptCallOf(words)?.name) {
    const [before, after] = await Promise.all(
      [base, head].map((files) => readPackageScripts(files, folder)),
    );
    return Boolean(before?.get(word) && !after?.get(word));
  }
  const name = word.replace(/^--?[\w-]+=|::.*|\/?\.\.\.$/g, '');
  const module = name.replaceAll('.', '/');
  const paths = [name, module, `${module}.py`].map((path) => resolvePath(folder, path));
  return paths.some((path) => base.exists(path) && !head.exists(path));
}
