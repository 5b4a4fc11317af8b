import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkGitHubToken } from '../../../src/commands/doctor/check-github-token.js';
import { checkModels } from '../../../src/commands/doctor/check-models.js';
import { runDoctor } from '../../../src/commands/doctor/doctor.js';
import type { Environment } from '../../../src/core/ports/environment.js';
import { createRunContext } from '../../../src/pipeline/setup/run-context.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { temporaryDirectory } from '../../support/directory.js';
import { startGitHub } from '../../support/github/server.js';
import { freeGemini } from '../../support/model-server/free-gemini.js';
import { geminiWire } from '../../support/model-server/gemini-wire.js';
import { httpError, startModelServer } from '../../support/model-server.js';
import { canConfine } from '../../support/sandbox.js';
import { textOf } from '../output-text.js';

const ANSWERS = { doctor: { findings: [] } };

/** A `.env` with a key in it is read instead of the one in the folder that the tests run in. */
function dotenvOf(variables: Record<string, string>) {
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
  return { '.env': lines.join('') };
}

it('passes on a working machine, and names the source of a key but never the key', async () => {
  const server = await startModelServer(ANSWERS);
  const repoPath = await temporaryDirectory(dotenvOf(server.env()));

  const answer = await runDoctor({ repoPath, sandbox: await canConfine() }, CLEAN_ENV);

  expect(answer.data.ok).toBe(true);
  expect(textOf(answer)).toMatch(/^ok +ruff +\d+\.\d+/m);
  expect(answer.data.checks.at(-1)).toMatchObject({
    status: 'ok',
    message: expect.stringMatching(/^openai\/scripted, using OPENAI_API_KEY from .*\.env\./),
  });
  expect(server.requests).toHaveLength(1);
  expect(JSON.stringify(answer.data)).not.toContain(server.key);
});

it('sends and downloads nothing when offline, and goes on after bad settings', async () => {
  const server = await startModelServer(ANSWERS);
  const github = { GITHUB_TOKEN: 'made-up-token' };
  const files = { ...dotenvOf({ ...server.env(), ...github }), '.codecraft.yml': 'fail_on: low\n' };
  const [repoPath, cacheDir] = [await temporaryDirectory(files), await temporaryDirectory()];
  const env = { ...CLEAN_ENV, CODECRAFT_TOOLS: undefined, GITHUB_SERVER_URL: server.url };

  const { data } = await runDoctor({ repoPath, cacheDir, offline: true }, env);

  expect(data.ok).toBe(false);
  expect(Object.fromEntries(data.checks.map((it) => [it.name, it]))).toMatchObject({
    settings: { status: 'problem', remedy: expect.stringContaining('fail-on') },
    sandbox: { status: (await canConfine()) ? 'ok' : 'problem' },
    ruff: { status: 'note' },
    github: { status: 'note' },
    model: { status: 'note' },
  });
  expect(server.requests).toEqual([]);
  expect(await readdir(cacheDir, { recursive: true })).toEqual(['tools']);
});

it('gives a remedy for each missing program and an unwritable cache', async () => {
  const repoPath = await temporaryDirectory({ file: '' });
  const flags = { repoPath, cacheDir: join(repoPath, 'file', 'cache'), offline: true };

  const { checks } = (await runDoctor(flags, { PATH: repoPath })).data;

  const problems = checks.filter(({ status, remedy }) => status === 'problem' && remedy);
  expect(problems.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['git', 'python', 'cache']),
  );
});

describe('models', () => {
  function checksOf(env: Environment, spec?: string, requireKey = false) {
    return checkModels({ spec, requireKey }, createRunContext({ env }));
  }

  it('treats a missing key as a note, unless a flag names a model', async () => {
    expect(await checksOf({})).toMatchObject([{ status: 'note' }]);
    expect(await checksOf({}, 'groq')).toMatchObject([{ status: 'note' }]);
    expect(await checksOf({}, 'groq', true)).toMatchObject([{ status: 'problem' }]);
  });

  it("sends the reviewers' schema, and notes when the model accepts it only in the prompt", async () => {
    const bare = httpError(400, 'Request contains an invalid argument.');
    const server = await startModelServer({ doctor: [bare, bare, ANSWERS.doctor] });

    const checks = await checksOf(server.env('gemini'));

    expect(server.requests[1]?.schema).toMatchObject({
      properties: {
        calls: { type: 'array' },
        findings: { items: { required: expect.arrayContaining(['quote', 'fix', 'category']) } },
      },
    });
    expect(checks).toMatchObject([
      { status: 'note', message: expect.stringMatching(/tool calls.*schema/) },
    ]);
  });

  it('finds no problem in a spent free quota while Flash-Lite answers', async () => {
    const tier = freeGemini(() => ANSWERS.doctor, { spentToday: true });
    const server = await startModelServer({ doctor: tier.answer });
    expect(await checksOf(server.env('gemini'))).toMatchObject([
      { status: 'note', message: expect.stringContaining('flash-lite was used because') },
    ]);
  });

  it('shows a retired model although its fallback answers', async () => {
    const server = await startModelServer(ANSWERS);

    const checks = await checksOf(server.env('gemini'), `gemini/${geminiWire.retired[0]},gemini`);

    expect(checks).toMatchObject([
      { name: 'model', status: 'problem', remedy: expect.stringContaining('Set `model`') },
      { name: 'fallback', status: 'ok' },
    ]);
  });

  it('counts a refused key as a problem only if a run would use it', async () => {
    const server = await startModelServer(ANSWERS);
    const keys = { GEMINI_API_KEY: 'made-up-first', OPENAI_API_KEY: 'made-up-second' };

    const checks = await checksOf({ ...server.env('gemini'), ...server.env(), ...keys });

    expect(checks).toMatchObject([
      { status: 'problem', message: expect.stringContaining('refused the key in GEMINI_API_KEY') },
      { status: 'note', message: expect.stringContaining('refused the key in OPENAI_API_KEY') },
    ]);
  });
});

it("accepts a person's token and a job's, and not one that GitHub refuses", async () => {
  const github = await startGitHub({ base: { a: '' }, head: { b: '' } });
  function examine(GITHUB_TOKEN: string) {
    const env = { GITHUB_TOKEN, GITHUB_SERVER_URL: github.url };
    return checkGitHubToken({}, createRunContext({ env }));
  }

  expect((await examine(github.personalToken)).message).toContain('It belongs to');
  expect(await examine(github.token)).toMatchObject({ status: 'ok' });
  await expect(examine('made-up-token')).rejects.toMatchObject({ code: 'github-bad-token' });
});
