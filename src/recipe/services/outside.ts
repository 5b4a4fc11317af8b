import type {
  Recipe,
  RecipeLine,
  RecipeVariable,
  Service,
  ServiceKind,
} from '../../core/records/recipe.js';
import { type NamedServer, serversInParts, serversInUrls } from './from-variables.js';

/**
 * The recipe for tests that may use the network. `passed` are the variables from our environment.
 * A server that the user names wins over a detected one. No detected variable leads the tests to
 * another machine, and no detected migration or seed writes to one.
 */
export function forOpenNetwork(recipe: Recipe, passed: readonly RecipeVariable[]): Recipe {
  const isConfigured = ({ source }: RecipeLine) => source.startsWith('`');
  const given = [...passed, ...recipe.variables.filter(isConfigured)];
  const isGiven = ({ kind }: Service) => serversIn(given, kind).some((it) => it.kind === kind);
  const leadsOutside = (it: RecipeVariable) =>
    serversIn([it], 'postgres').some(({ isOutside }) => isOutside);

  const services = recipe.services.filter((it) => isConfigured(it) || !isGiven(it));
  const hasOutsideServer =
    serversIn([...given, ...recipe.variables.filter(leadsOutside)], 'postgres').length > 0;
  return {
    ...recipe,
    services,
    variables: recipe.variables.filter((it) => isConfigured(it) || !leadsOutside(it)),
    setupCommands: recipe.setupCommands.filter(
      ({ kind }) => kind !== 'database' || !hasOutsideServer,
    ),
  };
}

/** `DB_HOST` is taken to be of this kind, if that is a SQL server. */
function serversIn(variables: readonly RecipeVariable[], kind: ServiceKind): NamedServer[] {
  const hosts = variables.filter(({ name }) => /(HOST(NAME)?|SERVER)$/.test(name));
  const sqlKind = kind === 'postgres' || kind === 'mysql' ? kind : undefined;
  return [...serversInUrls(variables), ...serversInParts(hosts, sqlKind)];
}
