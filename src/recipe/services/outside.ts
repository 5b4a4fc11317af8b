import type {
  Recipe,
  RecipeLine,
  RecipeVariable,
  Service,
  ServiceKind,
} from '../../core/records/recipe.js';
import { type NamedServer, serversInParts, serversInUrls } from './from-variables.js';

/**
 * A server that the user runs wins over a detected one. `passed` are the variables from our
 * environment. If tests may use the network, no detected variable leads them to a server on another
 * machine.
 */
export function withoutOutsideServers(
  recipe: Recipe,
  passed: readonly RecipeVariable[],
  hasNetwork: boolean,
): Recipe {
  const isConfigured = ({ source }: RecipeLine) => source.startsWith('`');
  const reachable = hasNetwork ? recipe.variables : [];
  const usersServers = (kind: ServiceKind) => [
    ...serversIn(passed, kind),
    ...serversIn(reachable.filter(isConfigured), kind).filter(({ host }) => host),
  ];
  const isReplaced = (it: Service) =>
    !isConfigured(it) && usersServers(it.kind).some(({ kind }) => kind === it.kind);
  const unsafe = reachable.filter(
    (it) => !isConfigured(it) && serversIn([it], 'postgres').some(({ isOutside }) => isOutside),
  );
  return {
    ...recipe,
    services: recipe.services.filter((it) => !isReplaced(it)),
    variables: recipe.variables.filter((it) => !unsafe.includes(it)),
  };
}

/** `DB_HOST` is taken to be of this kind, if that is a SQL server. */
function serversIn(variables: readonly RecipeVariable[], kind: ServiceKind): NamedServer[] {
  const hosts = variables.filter(({ name }) => /(HOST(NAME)?|SERVER)$/.test(name));
  const sqlKind = kind === 'postgres' || kind === 'mysql' ? kind : undefined;
  return [...serversInUrls(variables), ...serversInParts(hosts, sqlKind)];
}
