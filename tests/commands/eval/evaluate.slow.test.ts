import { appendFile, readFile, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { codecraft, sandboxFlags } from '../../support/cli.js';
import { temporaryDirectory } from '../../support/directory.js';
import { ISSUE, REPAIRING_MODEL, RIGHT_PATCH, STATS } from '../../support/issues.js';
import { httpError, type Script, startModelServer } from '../../support/model-server.js';
import { createRepository } from '../../support/repository.js';

async function openTasks(ids: readonly string[], script: Script) {
  const repository = await createRepository(STATS);
  const base_commit = await repository.git('rev-parse', 'HEAD');
  await repository.commit({ 'stats.py': '# THE ANSWER\n' });
  const problem_statement = `${ISSUE.title}\n${ISSUE.body}`;
  const task = { repo: 'acme/stats', base_commit, problem_statement, patch: 'THE ANSWER' };
  const lines = ids.map((instance_id) => JSON.stringify({ instance_id, ...task }));
  const cwd = await temporaryDirectory({ 'tasks.jsonl': lines.join('\n') });
  await symlink(repository.path, join(cwd, 'acme__stats'));
  await repository.git('checkout', '--quiet', base_commit);

  const model = await startModelServer(script);
  const common = ['eval', 'tasks.jsonl', '--repos=.', '--no-cache', ...(await sandboxFlags())];
  const path = join(cwd, 'predictions.jsonl');
  return {
    model,
    repository,
    path,
    run: (...flags: string[]) => codecraft([...common, ...flags], { cwd, env: model.env() }),
    read: async () =>
      (await readFile(path, 'utf8'))
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

it("predicts a patch that applies to the task's commit, and hides the reference answer from the model", async () => {
  const tasks = await openTasks(['a'], REPAIRING_MODEL);

  const { exitCode, all } = await tasks.run();

  expect(exitCode, all).toBe(0);
  const [prediction] = await tasks.read();
  expect(prediction).toMatchObject({
    instance_id: 'a',
    model_name_or_path: 'codecraft/openai/scripted',
    codecraft: { outcome: 'verified' },
  });
  await writeFile(`${tasks.path}.diff`, prediction.model_patch);
  await tasks.repository.git('apply', `${tasks.path}.diff`);
  expect(await tasks.repository.git('status', '--short')).toBe(' M stats.py');
  expect(JSON.stringify(tasks.model.requests)).not.toContain('THE ANSWER');
  expect(await tasks.run('--baseline')).toMatchObject({ exitCode: 2 });
});

it('shards, retries an outage, and resumes after a truncated line', async () => {
  // A rejected request is sent once more, without its tools.
  const down = httpError(400, 'Down.');
  const baseline = [RIGHT_PATCH, down, down, RIGHT_PATCH];
  const tasks = await openTasks(['a', 'b', 'c'], { baseline });
  const ids = async () => (await tasks.read()).map(({ instance_id }) => instance_id);

  const first = await tasks.run('--baseline', '--shard=1/2');
  expect(first).toMatchObject({ exitCode: 3, stdout: expect.stringMatching(/retry these.*c: /s) });
  expect(await ids()).toEqual(['a']);

  await appendFile(tasks.path, '{"instance_id":"c","model_na');
  const second = await tasks.run('--baseline', '--format=json');
  expect(JSON.parse(second.stdout)).toMatchObject({ tasks: 3, resumed: 1, withPatch: 2 });
  expect(await ids()).toEqual(['a', 'b', 'c']);
  expect(tasks.model.requests).toHaveLength(5);
});

it('counts a spent budget as a miss, and refuses to run with no model', async () => {
  const tasks = await openTasks(['a'], REPAIRING_MODEL);

  const keyless = await codecraft(['eval', 'tasks.jsonl'], { cwd: dirname(tasks.path) });
  const spent = await tasks.run('--max-tokens=1');

  expect([keyless.exitCode, keyless.stderr]).toEqual([2, expect.stringContaining('no model')]);
  expect(spent.exitCode, spent.all).toBe(0);
  expect(await tasks.read()).toMatchObject([{ model_patch: '', codecraft: { outcome: 'failed' } }]);
});

it.each([
  ['{"instance_id": "a"}\n{', 'line 1: repo'],
  [
    '[{"instance_id":"a","repo":"a/b","base_commit":"--help","problem_statement":"x"}]',
    'commit id',
  ],
  ['', 'has no task'],
])('refuses the tasks %j', async (text, words) => {
  const cwd = await temporaryDirectory({ 'tasks.json': text });

  const { exitCode, stderr } = await codecraft(['eval', 'tasks.json'], { cwd });

  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
});
