import type { Environment } from '../core/ports/environment.js';
import type { Logger } from '../core/ports/log.js';
import { REPOSITORY_PATH, type RecipeVariable } from '../core/records/recipe.js';
import { MADE_UP_KEY } from '../recipe/safe-variables.js';

/** The network and the variables that the configuration gives a project's tests. */
export interface TestAccess {
  readonly network: 'loopback' | 'open';
  readonly variables: Readonly<Record<string, string>>;
  /** The machine's database ports are open, except for those of the recipe's services. */
  readonly reachesOwnServers?: boolean;
  /**
   * Set if the variables hold secrets that must not reach the network. It is for the commands that
   * run before the install has ended, since they could leave a secret for a later download to send.
   */
  readonly withoutSecrets?: TestAccess;
}

interface PassingPolicy {
  readonly testEnv: readonly string[];
  readonly env: Environment;
  readonly log: Logger;
}

/** Tests read these to skip themselves or allow more time, and must behave as in their own CI. */
const CI_VARIABLES = { CI: 'true', CONTINUOUS_INTEGRATION: 'true', GITHUB_ACTIONS: 'true' };

const OWN_SECRET_NAME =
  /^((GITHUB|GH)(_ENTERPRISE)?_TOKEN|(GEMINI|GROQ|OPENAI|ANTHROPIC)_API_KEY|(INPUT|ACTIONS)_.*(TOKEN|KEY))$/i;
/** A shorter key is a placeholder for a local model, and could occur in any value by chance. */
const MIN_SECRET_LENGTH = 12;

/** Withholds our token and the models' keys, both by name and wherever their values appear. */
export function readPassedVariables({ testEnv, env, log }: PassingPolicy): RecipeVariable[] {
  const secrets = Object.entries(env).flatMap(([name, value = '']) =>
    OWN_SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH ? [value] : [],
  );
  const variables: RecipeVariable[] = [];
  for (const name of testEnv) {
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    if (value === undefined) {
      log.warn(`\`test-env\` names ${name}, which is not set.`);
    } else if (OWN_SECRET_NAME.test(name) || secrets.some((secret) => value.includes(secret))) {
      log.warn(`The tests do not get ${name}, which holds CodeCraft's token or a model's key.`);
    } else {
      variables.push({ name, value, source: '`test-env`' });
    }
  }
  return variables;
}

/** Of two variables with one name, the later wins. */
export function resolveTestAccess(
  isOpen: boolean,
  variables: readonly RecipeVariable[],
): TestAccess {
  const values = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  return { network: isOpen ? 'open' : 'loopback', variables: { ...CI_VARIABLES, ...values } };
}

/** Has a made-up value for each secret, so that code which only reads it on import can load. */
export function withMadeUpSecrets(access: TestAccess): TestAccess {
  const { withoutSecrets = access } = access;
  const madeUp = Object.entries(access.variables).map(([name, value]) => [name, madeUpLike(value)]);
  const variables = { ...Object.fromEntries(madeUp), ...withoutSecrets.variables };
  return { ...withoutSecrets, variables };
}

/** A value of the same form, since code may parse it. */
function madeUpLike(value: string): string {
  if (/^\d+$/.test(value)) return '1';
  if (/^(true|false|yes|no|on|off)$/i.test(value)) return 'false';
  const scheme = /^[a-z][\w+]*:\/\//.exec(value)?.[0];
  return scheme ? `${scheme}localhost/0` : MADE_UP_KEY;
}

export function withRepositoryPath(
  variables: TestAccess['variables'],
  root: string,
): TestAccess['variables'] {
  const entries = Object.entries(variables).map(([name, value]) => [
    name,
    value.replaceAll(REPOSITORY_PATH, () => root),
  ]);
  return Object.fromEntries(entries);
}
