// A pull request may change how its project is set up, but not which of the tests are run.
import type { Recipe, RecipeCommand, RecipeVariable } from '../core/records/recipe.js';
import type { RecipeFiles } from './files.js';
import { resolvePath } from './shell/trace.js';
import { readPackageScripts, scriptCallOf } from './tasks/package-scripts.js';

/** One commit's recipe and files. */
export interface DetectedSide {
  readonly recipe: Recipe;
  readonly files: RecipeFiles;
}

const SELECTS_TESTS =
  /(OPTS|OPTIONS|FLAGS|ARGS|ARGV)$|SKIP|IGNORE|EXCLUDE|DISABLE|ONLY|FILTER|GREP|PATTERN|SHARD|TAGS|MARK|SLOW|QUICK|INTEGRATION|OFFLINE|(^|_)(RUN|PYTEST|JEST|VITEST|MOCHA|TAP|TESTS?)(_|$)/i;
/** Such as `TEST_DATABASE_URL`, without which tests may skip themselves. Its value is free. */
const DESCRIBES_CONNECTION =
  /(URL|URI|DSN|HOST|PORT|USER(NAME)?|PASSWORD|KEY|SECRET|DB|DATABASE|NAME)$/i;

/** The head's recipe, with the base's test commands and the base's variables that select tests. */
export async function withTrustedSelection(
  head: DetectedSide,
  base: DetectedSide,
): Promise<Recipe> {
  const trusted = base.recipe.testCommands;
  const stale = await Promise.all(
    trusted.map((command) => namesWhatIsGone(command, base.files, head.files)),
  );
  const kept = trusted.filter((_, at) => !stale[at]);
  const selects = ({ name }: RecipeVariable) => SELECTS_TESTS.test(name);
  const own = head.recipe.variables.filter(
    (it) => !selects(it) || (DESCRIBES_CONNECTION.test(it.name) && it.value !== ''),
  );
  const inherited = base.recipe.variables.filter(
    (it) => selects(it) && !own.some(({ name }) => name === it.name),
  );
  const isInherited = (it: RecipeVariable) => inherited.find(({ name }) => name === it.name) ?? [];
  const ordered = head.recipe.variables.flatMap((it) => (own.includes(it) ? it : isInherited(it)));
  return {
    ...head.recipe,
    // Tests often skip themselves when their server is missing.
    services: [
      ...head.recipe.services,
      ...base.recipe.services.filter(
        ({ kind }) => !head.recipe.services.some((it) => it.kind === kind),
      ),
    ],
    variables: [...new Set([...ordered, ...inherited])],
    // Without the base's commands the toolchain's default applies, which runs every test.
    testCommands: stale.includes(true) ? [...kept, ...head.recipe.testCommands] : kept,
  };
}

/** Whether the change moved or removed a path, a module or a script that the command names. */
async function namesWhatIsGone(
  { words, folder }: RecipeCommand,
  base: RecipeFiles,
  head: RecipeFiles,
): Promise<boolean> {
  const names = words.flatMap((word) => word.replace(/^--?[\w-]+=|::.*|\/?\.\.\.$/g, ''));
  const paths = [
    '.',
    ...names,
    ...names.map((name) => `${name.replaceAll('.', '/')}.py`),
    ...names.map((name) => name.replaceAll('.', '/')),
  ].map((it) => resolvePath(folder, it));
  const exists = (files: RecipeFiles, path: string) => files.has(path) || files.hasFolder(path);
  if (paths.some((path) => exists(base, path) && !exists(head, path))) return true;
  const script = scriptCallOf(words)?.name;
  if (!script) return false;
  const [before, after] = await Promise.all(
    [base, head].map((files) => readPackageScripts(files, folder)),
  );
  return Boolean(before?.get(script) && !after?.get(script));
}
