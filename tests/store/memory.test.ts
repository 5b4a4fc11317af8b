import { describe, expect, it } from 'vitest';
import { createRedactor } from '../../src/core/secrets/redact.js';
import { editSharedFile } from '../../src/git/remote/shared-file.js';
import { MEMORY_REF, memoryId, openMemory } from '../../src/store/memory.js';
import { startGitHub } from '../support/github/server.js';
import { githubToken } from '../support/secrets.js';

const env = { PATH: process.env.PATH };

function rule(text: string) {
  return {
    id: memoryId('rule', text),
    kind: 'rule',
    text,
    by: 'maintainer',
    pull: 7,
    on: '2026-01-31',
  } as const;
}

async function openRepository() {
  const github = await startGitHub({ base: { 'a.txt': 'a\n' }, head: {} });
  const remote = { url: github.repositoryUrl, token: github.token };
  const store = (text: string) =>
    editSharedFile({ remote, env, ref: MEMORY_REF, name: 'memory.json' }, 'Store', () => text);
  return { github, store, memory: openMemory(remote, env, createRedactor()) };
}

describe('the memory', () => {
  it('redacts the text that it stores', async () => {
    const { memory } = await openRepository();
    const entry = rule(`Never use ${githubToken()}.`);

    await memory.add([entry]);

    expect(await memory.read()).toEqual([{ ...entry, text: 'Never use [REDACTED].' }]);
  });

  it('loses no entry when runs write at once', async () => {
    const { memory } = await openRepository();
    const rules = ['a', 'b', 'c', 'd', 'e'].map(rule);

    await Promise.all(rules.map((entry) => memory.add([entry])));
    await Promise.all([memory.forget([rule('a').id]), memory.add([rule('f'), rule('b')])]);

    expect((await memory.read()).map((entry) => 'text' in entry && entry.text).sort()).toEqual([
      ...'bcdef',
    ]);
  });

  it('stores an entry only once when the reply to its push is lost', async () => {
    const { github, memory } = await openRepository();
    github.injectFault({ match: /^POST .*git-receive-pack/, respond: 'drop', when: 'after' });

    await memory.add([rule('a')]);

    expect(await memory.read()).toEqual([rule('a')]);
  });

  it('keeps the fields that it does not know', async () => {
    const { memory, store } = await openRepository();
    const newer = { ...rule('a'), paths: ['src/**'] };
    await store(JSON.stringify({ version: 1, entries: [newer] }));

    await memory.add([rule('b')]);

    expect(await memory.read()).toEqual([newer, rule('b')]);
  });

  it('never writes over a version that it cannot read', async () => {
    const { github, memory, store } = await openRepository();
    await store('{"version":2}');

    await expect(memory.add([rule('a')])).rejects.toMatchObject({ code: 'memory-unreadable' });
    expect(await github.git('show', `${MEMORY_REF}:memory.json`)).toBe('{"version":2}');
  });
});
