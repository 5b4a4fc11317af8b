import type { RecipeVariable } from '../core/records/recipe.js';
import { isKnown } from './shell/trace.js';

/** These decide which programs run and where they connect, or are ours. No recipe sets them. */
const PROTECTED =
  /^(PATH|HOME|TMPDIR|SHELL|BASH\w*|SHELLOPTS|IFS|PS4|(LD|DYLD|CODECRAFT|GIT)_\w+|GCONV_PATH|GLIBC_TUNABLES|\w*_PROXY|PYTHON(HOME|STARTUP|INSPECT|EXECUTABLE)|VIRTUAL_ENV)$/i;
/** These configure the runner, installers and reporting tools, and mean nothing to a test. */
const NOT_FOR_TESTS =
  /^(CI|USER|PWD|(GITHUB|GH|RUNNER|ACTIONS|INPUT|PIP|UV|POETRY|PDM|PIPENV|CONDA|NPM_CONFIG|YARN|PNPM|COREPACK|TOX|NOX|COVERAGE|COVERALLS|CODECOV|SONAR|DOCKER|COMPOSE|RUSTUP|XDG|SSL_CERT)_\w+|TOXENV|NOXSESSION|\w*COLORS?|CLICOLOR\w*|TERM|GO(PATH|ROOT|BIN|PROXY|CACHE|MODCACHE|TOOLCHAIN|OS|ARCH|SUMDB)|CC|CXX|\w+_HOME|CARGO_(TARGET|BUILD|REGISTR)\w+|RUSTC\w*|NODE_EXTRA_CA_CERTS|\w+_CA_BUNDLE|DISPLAY)$/i;
const MAX_VARIABLES = 200;

export function isProtectedVariable(name: string): boolean {
  return PROTECTED.test(name);
}

/** The detected variables that tests may get. */
export function usableVariables(variables: Iterable<RecipeVariable>): RecipeVariable[] {
  const isUsable = ({ name, value }: RecipeVariable) =>
    /^[A-Za-z_]\w*$/.test(name) &&
    !PROTECTED.test(name) &&
    !NOT_FOR_TESTS.test(name) &&
    isKnown(value) &&
    !value.includes('\0');
  return [...variables].filter(isUsable).slice(0, MAX_VARIABLES);
}
