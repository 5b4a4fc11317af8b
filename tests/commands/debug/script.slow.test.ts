import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { debug, exitCode, render, run, type ScriptOptions } from '../../../src/index.js';
import { reportSchema } from '../../../src/report/schema/report.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { type Script, startModelServer } from '../../support/model-server.js';
import { canConfine } from '../../support/sandbox.js';

const sandbox = await canConfine();

async function on(command: typeof run, files: Files, options: ScriptOptions = {}, script?: Script) {
  const repoPath = await temporaryDirectory(files);
  const model = script && (await startModelServer(script));
  const [name = ''] = Object.keys(files);
  const report = await command(name, {
    repoPath,
    sandbox,
    env: { ...CLEAN_ENV, ...model?.env() },
    ...options,
  });
  expect(reportSchema.safeParse(JSON.parse(await render(report, 'json'))).error).toBeUndefined();
  return { report, model, read: () => readFile(join(repoPath, name), 'utf8') };
}

describe('run', () => {
  it('gives a script its arguments and neighbours, and no secret, hidden file or lasting write', async () => {
    const cwd = await temporaryDirectory({
      'a.py':
        'import os, sys\nopen("out", "w")\nprint(sys.argv[1:], open("in.txt").read(), os.getenv("MY_TOKEN"), os.path.exists(".netrc"))\n',
      'in.txt': 'data',
      '.netrc': 'private',
    });

    const args = ['run', 'a.py', ...(await sandboxFlags()), '--', '-x', 'y z'];
    const { exitCode: code, stdout } = await codecraft(args, { cwd, env: { MY_TOKEN: 'abc' } });

    expect([code, stdout]).toEqual([0, expect.stringContaining("['-x', 'y z'] data None False")]);
    expect(await readdir(cwd)).not.toContain('out');
  });

  it.each([
    ['time', 'print("Started.")\nwhile True: pass\n', { seconds: 0.5 }],
    ['output', 'while True: print("Started.")\n', { outputKiB: 4 }],
  ])('says that the %s limit ended it', async (kind, text, limits) => {
    const { report } = await on(run, { 'a.py': text }, { limits });

    expect(report.script?.run.failure?.kind).toBe(kind);
    expect(await render(report)).toMatch(new RegExp(`Started.*The ${kind} limit`, 's'));
    expect(exitCode(report)).toBe(1);
  });

  it
    .skipIf(!sandbox)
    .each(['a = b"x" * 2**30\n', 'import time\na = b"x" * 100 * 2**20\ntime.sleep(20)\n'])(
    'says that the memory limit ended %j',
    async (text) => {
      const { report } = await on(run, { 'a.py': text }, { limits: { memoryMiB: 64 } });

      expect(report.script?.run).toMatchObject({
        ending: 'out-of-memory',
        failure: { kind: 'memory' },
      });
    },
  );

  it('reports the file and line of an error in a JavaScript file', async () => {
    const { report } = await on(run, { 'a.mjs': 'const a = 1;\nconsole.log(b);\n' });

    expect(report.script?.run.failure).toMatchObject({ kind: 'name', path: 'a.mjs', line: 2 });
  });

  it.each([
    [['run', 'missing.py'], 'no file'],
    [['run', 'a.txt'], 'not a Python or JavaScript file'],
    [['run', 'a.py', '--memory=1'], 'out of range'],
  ])('refuses %j', async (args, words) => {
    const { exitCode: code, stderr } = await codecraft(args, {
      cwd: await temporaryDirectory({ 'a.py': '' }),
    });

    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
});

describe('debug', () => {
  const MEAN = 'def mean(prices):\n    return sum(prices) / len(prices)\n\n\nprint(mean([]))\n';
  const repair = (search: string, replace: string) => ({
    summary: 'Give 0.',
    edits: [{ search, replace }],
  });

  it('makes three repairs by rule, asks no model, and writes them after a checkpoint', async () => {
    const files = { 'a.py': 'total = 4\nprint(math.sqrt(totl)\n' };

    const { report, read, model } = await on(debug, files, { write: true }, {});

    expect(report.script).toMatchObject({
      outcome: 'repaired',
      run: { failure: { kind: 'syntax' } },
    });
    expect(await read()).toBe('import math\n\ntotal = 4\nprint(math.sqrt(total))\n');
    expect([model?.requests, exitCode(report)]).toEqual([[], 0]);
    expect(await render(report)).toContain('codecraft restore 1 --repo-path');
  });

  it('writes nothing if a fourth repair would be needed', async () => {
    const text = 'os.sep\nsys.path\nre.I\nmath.pi\n';

    const { report, read } = await on(debug, { 'a.py': text }, { write: true });

    expect(report.script?.repairs).toHaveLength(3);
    expect([await read(), report.fixes[0]?.status, exitCode(report)]).toEqual([
      text,
      'suggested',
      1,
    ]);
  });

  it("sends back a model's repair that hides the error, and verifies the next", async () => {
    const hiding = repair(
      'print(mean([]))',
      'try:\n    print(mean([]))\nexcept ZeroDivisionError:\n    print(0)',
    );
    const script = { debugger: [hiding, repair('len(prices)', 'len(prices) if prices else 0')] };

    const { report, model, read } = await on(debug, { 'a.py': MEAN }, {}, script);

    expect(model?.requests.at(-1)?.prompt).toContain('It catches the error');
    expect(report.script).toMatchObject({ outcome: 'repaired', repairs: [{ by: 'model' }] });
    expect(await read()).toBe(MEAN);
  });

  it('does not verify a statement that the script never runs', async () => {
    const guard =
      '    if prices is None:\n        return None\n    return sum(prices) / max(len(prices), 1)';
    const script = { debugger: repair('    return sum(prices) / len(prices)', guard) };

    const { report } = await on(debug, { 'a.py': MEAN }, {}, script);

    expect(report.script).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('line 3'),
    });
  });
});
