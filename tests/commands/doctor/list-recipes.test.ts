import { expect, it } from 'vitest';
import { runDoctor } from '../../../src/commands/doctor/doctor.js';
import { CI, PYTHON, workflowRunning } from '../../recipe/recipe-of.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { createRepository } from '../../support/repository.js';
import { textOf } from '../output-text.js';

it("prints each project's recipe with its sources, and without secrets", async () => {
  const key = ['ghp_', 'Zx81Qp4Tv7Rk2Wn9', 'Lm3Hd5Yc0Bf6Js8Ua1Ve'].join('');
  const { path } = await createRepository({
    ...PYTHON,
    '.codecraft.yml': 'versions: { python: 3.10 }\ntest-env: { MODE: "a\\e[2J" }\n',
    [CI]: workflowRunning(
      `docker run -e POSTGRES_DB=shop postgres:16\nexport DEPLOY_KEY=${key}\nmkdir logs\npytest`,
    ),
  });

  const answer = await runDoctor({ repoPath: path, offline: true, sandbox: false }, CLEAN_ENV);

  expect(textOf(answer).replace(/ +/g, ' ')).toContain(`Recipe for . (python)
 version \`versions\` python 3.10 (required)
 service ${CI}:7 postgres 16; databases: shop
 variable \`test-env\` MODE=a\\u001b[2J
 variable ${CI}:8 DEPLOY_KEY=[REDACTED]
`);
  expect(answer.data.recipes).toMatchObject([
    { project: '.', setupCommands: [{ shell: 'mkdir logs', source: `${CI}:9` }] },
  ]);
  expect(JSON.stringify(answer.data)).not.toContain(key);
});

it("lists the project's own checks, except those that are skipped", async () => {
  const { path } = await createRepository({
    ...PYTHON,
    '.codecraft.yml': 'skip-checks: [pyright]\n',
    [CI]: workflowRunning('mypy --strict .\npyright .\npytest'),
  });

  const answer = await runDoctor({ repoPath: path, offline: true, sandbox: false }, CLEAN_ENV);

  expect(answer.data.recipes[0]?.checkCommands).toHaveLength(1);
  expect(textOf(answer).replace(/ +/g, ' ')).toContain(` check ${CI}:7 mypy --strict .`);
});
