import { VARIABLE_NAME } from '../config/test-env.js';
import type { RecipeVariable } from '../core/records/recipe.js';
import { isKnown } from './shell/trace.js';

/** These decide which programs run and where they connect, or are ours. No recipe sets them. */
const PROTECTED =
  /^(PATH|HOME|TMPDIR|SHELL|BASH\w*|SHELLOPTS|IFS|PS4|(LD|DYLD|CODECRAFT)_\w+|GIT_(?!AUTHOR|COMMITTER)\w+|GCONV_PATH|GLIBC_TUNABLES|\w*_PROXY|PYTHON(HOME|STARTUP|INSPECT|EXECUTABLE)|VIRTUAL_ENV)$/i;
/** These configure the runner, installers and reporting tools, and mean nothing to a test. */
const NOT_FOR_TESTS =
  /^(CI|USER|PWD|(GITHUB|GH|RUNNER|ACTIONS|INPUT|PIP|UV|POETRY|PDM|PIPENV|CONDA|NPM_CONFIG|YARN|PNPM|COREPACK|COVERAGE|COVERALLS|CODECOV|SONAR|DOCKER|COMPOSE|RUSTUP|XDG|SSL_CERT)_\w+|[TN]OX\w+|\w*COLORS?|CLICOLOR\w*|TERM|GO(PATH|ROOT|BIN|PROXY|CACHE|MODCACHE|TOOLCHAIN|OS|ARCH|SUMDB)|CC|CXX|(JAVA|CARGO|GRADLE_USER|M2|MAVEN|HF)_HOME|CARGO_(TARGET|BUILD|REGISTR)\w+|RUSTC\w*|NODE_EXTRA_CA_CERTS|\w+_CA_BUNDLE|DISPLAY)$/i;
const MAX_VARIABLES = 200;
const MAX_TOTAL_LENGTH = 65_536;

/** Stands for a key that a script makes up or a workflow keeps secret. Every run gets the same. */
export const MADE_UP_KEY = '0123456789abcdef'.repeat(4);

/** Whether the application only signs with this key. A made-up API key would break tests. */
export function isSigningKey(name: string): boolean {
  return /^((DJANGO|FLASK|APP|JWT|SESSION|COOKIE|(NEXT|BETTER_)?AUTH|ACCESS_TOKEN|REFRESH_TOKEN)_\w*)?SECRET(_KEY)?$/.test(
    name,
  );
}

/** The detected variables that tests may get. */
export function usableVariables(variables: Iterable<RecipeVariable>): RecipeVariable[] {
  const filled = [...variables].map((it) =>
    !isKnown(it.value) && isSigningKey(it.name) ? { ...it, value: MADE_UP_KEY } : it,
  );
  // No program starts if its environment is too large.
  let length = 0;
  const usable = filled.filter(({ name, value }) => {
    if (!VARIABLE_NAME.test(name) || PROTECTED.test(name) || NOT_FOR_TESTS.test(name)) return false;
    // Our compiler may be newer than theirs, and have new warnings.
    if (name.startsWith('RUST') && /(-D|--deny)[ =]?warnings/.test(value) && !/--cfg/.test(value))
      return false;
    length += name.length + value.length;
    return isKnown(value) && length <= MAX_TOTAL_LENGTH;
  });
  return usable.slice(0, MAX_VARIABLES);
}
