import { expect, it } from 'vitest';
import { NOTHING } from '../../../support/analysis.js';
import { startCacheService } from '../../../support/cache-service.js';
import { type Files, temporaryDirectory } from '../../../support/directory.js';
import { startGitHub } from '../../../support/github/server.js';
import { fromBundle, modelInputs, runJob } from '../../../support/job.js';
import { startModelServer } from '../../../support/model-server.js';
import { canConfine } from '../../../support/sandbox.js';

const sandbox = await canConfine();
const PROJECT = {
  'package.json': JSON.stringify({
    type: 'module',
    scripts: { test: 'node --test' },
    dependencies: { picocolors: '1.1.1' },
  }),
  'two.js': 'export const two = () => 2;\n',
  'two.test.js': `import assert from 'node:assert';
import test from 'node:test';
import 'picocolors';
import { two } from './two.js';
test('two', () => assert.equal(two(), 2));
test('no token', () => assert.equal(process.env.ACTIONS_RUNTIME_TOKEN, undefined));
`,
};

async function openPullRequest(head: Files) {
  const [github, service] = [await startGitHub({ base: PROJECT, head }), await startCacheService()];
  /** Each job has a new machine, and so an empty cache folder. */
  async function run(inputs: Record<string, string> = {}, modelEnv = {}) {
    const env = {
      ...modelEnv,
      ...service.env,
      // The client takes most other names for an Enterprise Server, which has an older API.
      GITHUB_SERVER_URL: github.url.replace('127.0.0.1', 'github.localhost'),
      CODECRAFT_CACHE_DIR: '',
      CODECRAFT_CACHE_GB: '',
      CODECRAFT_TOOLS: '',
      XDG_CACHE_HOME: await temporaryDirectory(),
    };
    const quick = { fix: 'off', 'mutation-seconds': '0', depth: 'quick' };
    return runJob(fromBundle, github, { env, inputs: { ...quick, ...inputs }, hasCheckout: false });
  }
  const savedParts = () => service.entries.map(({ key }) => key.split('-')[2]).sort();
  return { github, service, run, savedParts };
}

it.skipIf(!sandbox)('saves after a failing verdict, and the next job restores', async () => {
  const pr = await openPullRequest({ 'two.js': 'export const two = () => 3;\n' });
  const model = await startModelServer({ '*': NOTHING });

  const first = await pr.run({}, model.env('gemini'));
  expect(first.exitCode).toBe(1);
  expect(JSON.parse(await first.readOutputFile('report-json')).tests.passed).toBe(1);
  expect(pr.savedParts()).toEqual(['dependencies', 'replies', 'tools']);
  expect(first.output).toMatch(/Finished publishing.*Saved the dependencies/s);
  expect(first.output).not.toMatch(new RegExp(`${pr.service.token}|sig=signed`));

  await pr.github.commitToHead({ 'two.js': 'export const two = () => 1 + 1;\n' });
  const second = await pr.run({}, model.env('gemini'));
  expect(second.exitCode).toBe(0);
  expect(second.output).toContain('Restored the dependencies');
  expect(second.output).toContain('Restored the replies');
  expect(second.output).not.toMatch(/Saved the (dependencies|tools)|Setting up/);
});

it('makes no request for a change to docs, or with `cache: false`', async () => {
  const pr = await openPullRequest({ 'README.md': 'Hello.\n' });
  const model = await startModelServer({ '*': NOTHING });

  const jobs = [await pr.run(), await pr.run({ ...modelInputs(model), cache: 'false' })];

  expect(jobs.map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(pr.service.calls).toEqual([]);
});
