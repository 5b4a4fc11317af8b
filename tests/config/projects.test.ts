import { expect, it } from 'vitest';
import { parseConfigFile } from '../../src/config/parse-file.js';
import { declaredProjects } from '../../src/config/projects.js';
import { resolveConfig } from '../../src/config/resolve.js';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { hideTestSecrets } from '../../src/pipeline/setup/test-env-secrets.js';
import { usageErrorText } from './usage-error.js';

function configOf(text: string) {
  return resolveConfig(parseConfigFile(Buffer.from(text), '.codecraft.yml').settings, {});
}

it('applies the top-level commands only to the root project, unless its entry overrides them', () => {
  const config = configOf(`setup-command: make
test-command: make check
projects:
  - { path: ./web/, test-network: true }
  - { path: ., test-command: make junit }
`);
  expect(declaredProjects(config)).toEqual([
    { path: 'web', testNetwork: true },
    { path: '', setupCommand: 'make', testCommand: 'make junit' },
  ]);
  expect(declaredProjects(configOf('setup-command: make'))).toEqual([
    { path: '', setupCommand: 'make' },
  ]);
  expect(declaredProjects(configOf('test-env: [A]'))).toEqual([]);
});

it.each([
  ['test-env: [GITHUB_TOKEN]', /line 1: `test-env` cannot pass `GITHUB_TOKEN`/],
  ['test-env: [openai_api_key]', /cannot pass/],
  ['test-env: [INPUT_GITHUB-TOKEN]', /cannot pass/],
  ['projects:\n  - path: a\n    test-env: [ACTIONS_RUNTIME_TOKEN]', /line 3: .*cannot pass/],
  ['test-env: [DB=hunter2]', /^(?!.*hunter2).*not the name of a variable/],
  ['projects:\n  - path: ../a', /line 2: `..\/a` is not a folder/],
  ['projects:\n  - path: packages/*', /Name one folder/],
  ['projects:\n  - path: a\n  - path: ./a/', /line 3: two projects have the path `a`/],
  ['projects:\n  - path: a\n    test-comand: b', /Did you mean `test-command`/],
])('refuses %j', (text, message) => {
  expect(usageErrorText(() => configOf(text))).toMatch(message);
});

it('redacts the secrets in test-env values, but not host names', () => {
  const [password, key] = [
    ['k9', 'Lm2', 'xQ7v'].join(''),
    ['Zx81', 'Qp4T', 'v7Rk', '2Wn9'].join(''),
  ];
  const env = {
    DATABASE_URL: `postgres://app:${password}@db:5432/shop`,
    LICENCE: key,
    HOST: 'redis',
  };
  const redactor = createRedactor();

  hideTestSecrets(
    configOf('test-env: [DATABASE_URL, HOST, UNSET]\nprojects: [{ path: a, test-env: [LICENCE] }]'),
    env,
    redactor,
  );

  expect(redactor.redact(Object.values(env).join(' '))).toBe(
    'postgres://app:[REDACTED]@db:5432/shop [REDACTED] redis',
  );
});
