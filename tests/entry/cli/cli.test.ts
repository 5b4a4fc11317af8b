import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it, vi } from 'vitest';
import manifest from '../../../package.json';
import { NOTHING } from '../../support/analysis.js';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';
import { startGitHub } from '../../support/github/server.js';
import { hang, startModelServer } from '../../support/model-server.js';
import { createRepository } from '../../support/repository.js';
import { SHOP, WITH_IS_PAID } from '../../support/shop.js';

const UNDEFINED_NAME = { 'app.py': 'def _greet():\n    return nmae\n' };

it("prints the package's version", async () => {
  expect(await codecraft(['--version'])).toMatchObject({ exitCode: 0, stdout: manifest.version });
});

it('runs init, doctor, rules and agents', async () => {
  const { path: cwd } = await createRepository(SHOP);

  const [init, doctor, rules, agents] = await Promise.all([
    codecraft(['init', '--provider=groq'], { cwd }),
    codecraft(['doctor', '--offline', '--format=json', ...(await sandboxFlags())], { cwd }),
    codecraft(['rules', 'no-such-thing'], { cwd }),
    codecraft(['agents'], { cwd }),
  ]);

  expect(init).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('GROQ_API_KEY') });
  expect(JSON.parse(doctor.stdout)).toMatchObject({ ok: true });
  expect(rules).toMatchObject({ exitCode: 2, stdout: '' });
  expect(agents.stdout).toMatch(/^security +reviewer +Looks for/m);
});

it('exits with 3 when doctor finds a problem', async () => {
  const cwd = await temporaryDirectory({ '.codecraft.yml': 'fail_on: low\n' });

  const result = await codecraft(['doctor', '--offline'], { cwd });

  expect(result).toMatchObject({ exitCode: 3, stdout: expect.stringContaining('fail-on') });
});

describe('review', () => {
  it('reads code from stdin, under the name that it is given', async () => {
    const options = { cwd: await temporaryDirectory(), input: UNDEFINED_NAME['app.py'] };

    const named = await codecraft(['review', '-', '--stdin-name=src/app.py'], options);
    const nameless = await codecraft(['review', '-'], options);

    expect(named).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('src/app.py:2') });
    expect(nameless).toMatchObject({ exitCode: 2, all: expect.stringContaining('--stdin-name') });
  });

  it('reads whole files outside any repository, plainly when piped and in colour on request', async () => {
    const cwd = await temporaryDirectory(UNDEFINED_NAME);

    const piped = await codecraft(['review', 'app.py'], { cwd });
    const coloured = await codecraft(['review', 'app.py'], { cwd, env: { FORCE_COLOR: '1' } });

    expect(piped.exitCode).toBe(1);
    expect(piped.stdout).toContain('app.py:2');
    expect(piped.all).toBe(stripVTControlCharacters(piped.all));
    expect(coloured.stdout).not.toBe(stripVTControlCharacters(coloured.stdout));
    expect(await readdir(cwd)).toEqual(['app.py']);
  });

  it('keeps stdout for the report, and logs JSON lines on request', async () => {
    const { path: cwd } = await createRepository(SHOP, UNDEFINED_NAME);

    const result = await codecraft(
      ['review', '--format=json', '--fail-on=critical', '--log-format=json'],
      { cwd },
    );

    expect(result.exitCode).toBe(0);
    expect(JSON.parse(result.stdout)).toMatchObject({
      version: 1,
      status: 'findings',
      score: 85,
      findings: [
        { path: 'app.py', line: 2, endLine: 2, severity: 'high', evidence: { kind: 'scanned' } },
      ],
    });
    expect(result.stderr.split('\n').map((line) => JSON.parse(line).stage)).toContain('scan');
  });

  it('skips a change with nothing to review, and writes the report where it is told', async () => {
    const { path: cwd } = await createRepository(SHOP, { 'logo.png': new Uint8Array([0, 1, 2]) });
    const output = join(await temporaryDirectory(), 'reports/out.json');

    const result = await codecraft(['analyze', '--format=json', '-o', output], { cwd });

    expect(result).toMatchObject({ exitCode: 0, stdout: '' });
    expect(JSON.parse(await readFile(output, 'utf8'))).toMatchObject({
      status: 'skipped',
      score: null,
      skipped: [{ path: 'logo.png' }],
    });
  });

  it('runs the other checks, and exits with 3, when Ruff cannot be set up', async () => {
    const cwd = await temporaryDirectory({ ...UNDEFINED_NAME, cache: 'a file, not a folder' });

    const result = await codecraft(['review', 'app.py', '--cache-dir=cache'], { cwd });

    expect(result.exitCode).toBe(3);
    expect(result.stdout).toContain('Could not set up ruff');
  });
});

it.each([
  [['reviw'], /Did you mean review/],
  [['review', '--severity=hihg'], /--severity.*high/],
  [['review', '--agents=logic,secruity'], /--agents.*security/],
  [['review', '--base=nowhere'], /"nowhere" is no branch/],
  [['review', 'missing.py'], /no file or folder "missing.py"/],
  [['review', 'shop.py', '--base=main'], /Give only one/],
  [['review', '--model=groq'], /needs GROQ_API_KEY/],
  [['review', '--config=missing.yml'], /missing.yml cannot be read/],
  [['review', '--publish'], /needs a pull request/],
  [['review', '--owner=acme'], /go together/],
  [['review', '--owner=acme', '--repo=shop', '--pr-number=7'], /GITHUB_TOKEN is not set/],
])('refuses %j with its cause, and no stack trace', async (args, cause) => {
  const { path: cwd } = await createRepository(SHOP, UNDEFINED_NAME);

  const result = await codecraft(args, { cwd });

  expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

it('changes the work tree only with --write, and never the repository', async () => {
  const repository = await createRepository(SHOP);
  const cwd = repository.path;
  await writeFiles(cwd, WITH_IS_PAID);
  const state = () =>
    Promise.all([repository.git('count-objects'), repository.git('status', '--short')]);
  const before = await state();
  const args = ['fix', '--fail-on=medium', ...(await sandboxFlags())];

  expect((await codecraft(args, { cwd })).exitCode).toBe(1);
  expect(await readFile(join(cwd, 'shop.py'), 'utf8')).toBe(WITH_IS_PAID['shop.py']);

  expect((await codecraft([...args, '--write'], { cwd })).exitCode).toBe(0);
  expect(await readFile(join(cwd, 'shop.py'), 'utf8')).toContain('status == "paid"');
  expect(await state()).toEqual(before);
});

describe('a model', () => {
  it.each(['gemini', 'groq', 'openai'] as const)(
    'is reached from the bundle: %s',
    async (provider) => {
      const cwd = await temporaryDirectory({ 'app.js': 'export {};\n' });
      const model = await startModelServer({ '*': NOTHING });

      const result = await codecraft(['review', '.', '--format=json'], {
        cwd,
        env: model.env(provider),
      });

      expect(JSON.parse(result.stdout)).toMatchObject({ status: 'clean', usage: { calls: 5 } });
      expect(result.stderr).toMatch(new RegExp(`${provider}.*_API_KEY from the environment`));
    },
  );

  it('is chosen by a .env only while git does not track it', async () => {
    const repository = await createRepository(SHOP, UNDEFINED_NAME);
    const model = await startModelServer({ '*': NOTHING });
    const lines = Object.entries(model.env()).map(
      ([name, value]) => `export ${name}="${value}"\r\n`,
    );
    await writeFiles(repository.path, { '.env': `\uFEFF${lines.join('')}` });
    const review = () => codecraft(['review', '--agents=logic'], { cwd: repository.path });

    expect((await review()).stderr).toContain('OPENAI_API_KEY from .env');
    expect(model.requests).toHaveLength(1);

    await repository.commit({});
    expect((await review()).stderr).toContain('git tracks it');
    expect(model.requests).toHaveLength(1);
  });

  it('that hangs can be interrupted, and nothing is left behind', async () => {
    const { path: cwd } = await createRepository(SHOP, WITH_IS_PAID);
    const model = await startModelServer({ '*': hang() });
    const TMPDIR = await temporaryDirectory();

    const running = codecraft(['analyze', ...(await sandboxFlags())], {
      cwd,
      env: { ...model.env(), TMPDIR },
    });
    await vi.waitUntil(() => model.requests.length > 0, { timeout: 60_000 });
    running.kill('SIGTERM');

    expect(await running).toMatchObject({ exitCode: 143, stdout: '' });
    await expect.poll(() => readdir(TMPDIR), { timeout: 30_000 }).toEqual([]);
  });
});

describe('a pull request', () => {
  it('is cloned, and is posted to only with --publish', async () => {
    const github = await startGitHub({ base: SHOP, head: UNDEFINED_NAME });
    const options = {
      cwd: await temporaryDirectory(),
      env: { GITHUB_TOKEN: github.personalToken },
    };

    expect((await codecraft(['review', github.pullRequestUrl], options)).exitCode).toBe(1);
    expect(github.inlineComments()).toEqual([]);

    const address = [
      '--owner',
      github.owner,
      '--repo',
      github.repo,
      '--pr-number',
      `${github.number}`,
    ];
    const env = { ...options.env, GITHUB_SERVER_URL: github.url };
    await codecraft(['review', ...address, '--publish'], { ...options, env });
    expect(github.inlineComments()).toMatchObject([{ path: 'app.py', line: 2 }]);
  });

  it('has its token checked before anything else', async () => {
    const github = await startGitHub({ base: SHOP, head: UNDEFINED_NAME });

    const result = await codecraft(['analyze', github.pullRequestUrl], {
      env: { GITHUB_TOKEN: 'expired-token' },
    });

    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/token/i) });
    expect(github.requests).toHaveLength(1);
  });
});
