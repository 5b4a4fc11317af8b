import type { Recipe, Service } from '../../core/records/recipe.js';
import { serversInParts, serversInUrls } from './from-variables.js';

/**
 * Leaves out the detected services that the user runs elsewhere, as the passed variables show.
 * Detected migrations and seeds go too, since nobody asked us to write to that server.
 */
export function withoutOutsideServices(
  recipe: Recipe,
  passed: readonly (readonly [string, string])[],
): Recipe {
  const variables = [
    ...passed.map(([name, value]) => ({ name, value, source: '`test-env`' })),
    ...recipe.variables.filter(({ source }) => source === '`test-env`'),
  ];
  const hosts = variables.filter(({ name }) => /HOST|SERVER/.test(name));
  const isOutside = ({ kind, source }: Service) => {
    const sqlKind = kind === 'postgres' || kind === 'mysql' ? kind : undefined;
    const named = [...serversInUrls(variables), ...serversInParts(hosts, sqlKind)];
    return source !== '`services`' && named.some((it) => it.kind === kind);
  };
  const namesServer = serversInUrls(variables).length > 0 || hosts.length > 0;
  return {
    ...recipe,
    services: recipe.services.filter((service) => !isOutside(service)),
    setupCommands: recipe.setupCommands.filter(({ kind }) => kind !== 'database' || !namesServer),
  };
}
