import { readdir } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { projectName } from '../../../src/commands/build/scaffold.js';
import { chooseStarter } from '../../../src/commands/build/starters.js';
import { codecraft } from '../../support/cli.js';
import { temporaryDirectory } from '../../support/directory.js';

it.each([
  ['a REST API for my books', 'JSON web service'],
  ['a CLI that calls an API', 'command-line tool'],
  ['summarise this CSV', 'data script'],
  ['a library for primes', 'maths library'],
  ['Hello, world', 'hello'],
])('matches %j to the %s starter', (prompt, name) => {
  expect(chooseStarter(prompt).name).toBe(name);
});

it.each(['a 3D racing game', 'a web service in Go', 'a Node CLI', 'a client for rapid therapists'])(
  'refuses %j with the remedy, and writes nothing',
  async (prompt) => {
    const cwd = await temporaryDirectory();

    const { exitCode, stderr } = await codecraft(['build', prompt, '-o', 'app'], { cwd });

    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/GEMINI_API_KEY.*maths library/s),
    ]);
    expect(await readdir(cwd)).toEqual([]);
  },
);

it('plans without writing', async () => {
  const cwd = await temporaryDirectory();

  const { stdout } = await codecraft(['plan', 'a', 'hello', 'program', '--format=json'], { cwd });

  expect(JSON.parse(stdout).build).toMatchObject({
    outcome: 'planned',
    plan: { starter: 'hello' },
  });
  expect(await readdir(cwd)).toEqual([]);
});

it.each([
  ['My Tool 2', 'my-tool-2'],
  ['json', 'json-app'],
  ['class', 'class-app'],
  ['2024', 'app'],
  ['日本', 'app'],
])('names the package in %j %s', (folder, name) => {
  expect(projectName(folder)).toBe(name);
});
