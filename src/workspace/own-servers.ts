// A migration or a test may wipe a database, so the user's own is reached only if they ask for it.
import { createServer } from 'node:net';
import type { RecipeVariable } from '../core/records/recipe.js';
import { recipeSettingsFor } from '../recipe/read-recipe.js';
import { DEFAULT_PORTS } from '../recipe/services/containers.js';
import { serversInUrls } from '../recipe/services/from-variables.js';
import type { InstallTarget } from './install-request.js';

const PORT_NAME = /(DB|DATABASE|SQL|POSTGRES|PG|REDIS|MONGO)\w*PORT$/;
/** Leaves out a variable such as `STRIPE_KEY`, which says nothing of where the database is. */
const SERVER_NAME = /DB|DATABASE|SQL|POSTGRES|PG|REDIS|MONGO|HOST|PORT|UR[IL]|DSN|CONN|SETTINGS/i;
const LOCAL_ADDRESSES = ['127.0.0.1', '::1', '0.0.0.0', '::'];

/** The project's `test-network` and `test-env`, which override the top-level ones. */
export function accessSettingsOf(options: InstallTarget) {
  const { testNetwork = options.testNetwork, testEnv = options.testEnv ?? [] } =
    options.project.settings;
  return { testNetwork, testEnv };
}

/** Whether the settings are those with which users lead the tests to a server that they run. */
export function allowsOwnServers(options: InstallTarget): boolean {
  const { testNetwork, testEnv } = accessSettingsOf(options);
  const passesServer = testEnv.some((name) => {
    const value = options.env[name];
    return value !== undefined && (SERVER_NAME.test(name) || value.includes('://'));
  });
  return testNetwork || passesServer || recipeSettingsFor(options).services?.length === 0;
}

/** The databases' default ports, and those in the variables. */
export function databasePortsOf(variables: readonly RecipeVariable[]): number[] {
  const named = [
    ...serversInUrls(variables).flatMap(({ port }) => port ?? []),
    ...variables.filter(({ name }) => PORT_NAME.test(name)).map(({ value }) => Number(value)),
  ];
  const valid = named.filter((port) => Number.isInteger(port) && port > 0 && port < 65_536);
  return [...valid, ...Object.values(DEFAULT_PORTS)];
}

/** Tries each address, because on macOS a server on one of them leaves the others free. */
export async function isAnyPortTaken(ports: readonly number[]): Promise<boolean> {
  for (const port of ports) {
    for (const host of LOCAL_ADDRESSES) if (await isTaken(host, port)) return true;
  }
  return false;
}

function isTaken(host: string, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((client) => client.destroy());
    server.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code === 'EADDRINUSE'));
    server.listen({ host, port }, () => server.close(() => resolve(false)));
  });
}
