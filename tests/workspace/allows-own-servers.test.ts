import { expect, it } from 'vitest';
import { allowsOwnServers } from '../../src/workspace/own-servers.js';

it.each([
  [{ DB_PASSWORD: 'x' }, true],
  [{ STORE: 'postgres://localhost/shop' }, true],
  [{ DATABASE_URL: undefined }, false],
  [{ STRIPE_KEY: 'x' }, false],
])("takes %j in `test-env` for the user's own server: %s", (env, expected) => {
  const project = { kind: 'python', folder: '', settings: {} };
  const options = { project, projects: [], env, testEnv: Object.keys(env), testNetwork: false };

  expect(allowsOwnServers(options)).toBe(expected);
});
