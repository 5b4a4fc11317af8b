import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createRedactor, hideSecretsIn } from '../../../src/core/secrets/redact.js';
import { openBranch } from '../../../src/git/open/branch.js';
import { openCodeAccess } from '../../../src/review/tools/code-access.js';
import { createReadingTools } from '../../../src/review/tools/reading-tools.js';
import { TEST_ENV } from '../../support/change.js';
import { temporaryDirectory } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';
import { githubToken, noise } from '../../support/secrets.js';

const PASSWORD = noise(24);
const TYPES = `class File:
    def convert(self, value):
        return open(value)


class Path:
    # Resolves links.
    def convert(self, value):
        return str(value)
`;
const BASE = {
  'app/types.py': TYPES,
  'app/settings.py': `api_password = "${PASSWORD}"\n`,
  'app/uses.py': `def parse(kind):\n${'    kind.convert(1)\n'.repeat(45)}`,
  'app/long.py': `def long():\n${'    print(1)\n'.repeat(400)}`,
  'tests/test_types.py': 'def test_path():\n    assert Path().convert(1)\n',
  'vendor/lib.py': 'def convert():\n    return "marked vendored"\n',
  'private/notes.py': 'convert = "marked ignored"\n',
  'app/stubs.py': '# @generated\nconvert = "marked generated"\n',
  '.gitattributes': 'ext/** linguist-vendored\n',
  'ext/lib.py': 'convert = "marked by attribute"\n',
  'app/(auth)/page.js': 'const page = 1;\n',
  '.env': 'convert=marked-dotenv\n',
};

async function openTools() {
  const outside = await temporaryDirectory({ 'outside.py': 'convert = "marked outside"\n' });
  const repository = await createRepository(BASE, {});
  await symlink(join(outside, 'outside.py'), join(repository.path, 'link.py'));
  await repository.commit(
    { 'app/types.py': TYPES.replace('str(value)', 'repr(value)') },
    `Quote paths\n\nUse ${githubToken()}`,
  );
  const opened = await openBranch({ directory: repository.path, base: 'main', env: TEST_ENV });
  onTestFinished(opened.dispose);
  const redactor = createRedactor();
  hideSecretsIn({ path: 'app/settings.py', text: BASE['app/settings.py'] }, redactor);
  const access = openCodeAccess(opened.change, ['private/'], redactor);
  const tools = createReadingTools(access);
  const call = (name: string, input: object) => tools.find((tool) => tool.name === name).run(input);
  return { call, access, outside };
}

describe('read', () => {
  it('gives either side, a folder, and the place where a cut file goes on', async () => {
    const { call } = await openTools();

    expect(await call('read', { path: './app/types.py', line: 9 })).toContain(
      '9 +|         return repr',
    );
    expect(await call('read', { path: 'app/types.py', side: 'base' })).not.toContain('repr');
    expect(await call('read', { path: '.' })).toMatch(/app\/.*tests\//s);
    expect(await call('read', { path: 'app/long.py' })).toMatch(
      /401 lines.*cut: `read` from line 301/,
    );
    expect(await call('read', { path: 'app/long.py', line: 900 })).toBe('It has 401 lines.');
  });

  it('says what is wrong with its input', async () => {
    const { call } = await openTools();
    expect(await call('read', { file: 'a.py' })).toMatch(/cannot be used.*path/);
  });
});

describe('search', () => {
  it('pages its hits with their total, and takes a regex and a path', async () => {
    const { call } = await openTools();

    expect(await call('search', { query: 'CONVERT(' })).toMatch(
      /^48 lines, of which these are 1 to 40.*page 2/,
    );
    expect(await call('search', { query: 'convert(', page: 2 })).toMatch(/41 to 48.*test_types/s);
    expect(await call('search', { query: '^class \\w+:', isRegex: true, path: 'app' })).toMatch(
      /^2 lines\./,
    );
    expect(await call('search', { query: 'str(', side: 'base' })).toContain('app/types.py:9');
    for (const path of ['./', 'app/(auth)', '*.js']) {
      expect(await call('search', { query: 'const page', path })).toMatch(/^1 line\./);
    }
    expect(await call('search', { query: '(', isRegex: true })).toContain('no RE2 regex');
  });

  it('answers a right guess at a secret as it does a wrong one', async () => {
    const { call } = await openTools();
    const guess = (start: string) =>
      call('search', { query: `= "${start}|REDACTED`, isRegex: true });

    expect(await guess(PASSWORD.slice(0, 2))).toBe(await guess('--'));
  });
});

describe('outline', () => {
  it('honours the class, and lists every caller and test', async () => {
    const { call } = await openTools();

    const [definition, others] = (await call('outline', { name: 'Path.convert()' })).split(
      'Also named',
    );

    expect(definition).toMatch(/Resolves links.*repr\(value\)/s);
    expect(definition).not.toContain('open(value)');
    expect(others).toMatch(/in File\.convert.*45 places.*page 2.*Tests: 1 place.*in test_path/s);
    expect(await call('outline', { name: 'Path.convert', page: 2 })).toContain(
      'app/uses.py:46 in parse',
    );
    expect(await call('outline', { name: 'Url.convert' })).toMatch(
      /no definition of Url\.convert.*2 definitions/s,
    );
  });

  it('marks a definition that it cuts', async () => {
    const { call } = await openTools();
    expect(await call('outline', { name: 'long' })).toContain('`read` from line 121');
  });
});

it('gives the blame and the log of some lines, with no secret', async () => {
  const { call } = await openTools();

  const history = await call('history', { path: 'app/types.py', line: 6, endLine: 9 });

  expect(history).toMatch(
    /last changed 6-8\n\w+ last changed 9.*Quote paths.*\[REDACTED\].*Start/s,
  );
  expect(await call('history', { path: 'app/long.py', line: 300, endLine: 1 })).toContain(
    'no such lines',
  );
});

it('shows no hidden file and nothing outside the tree, through any tool', async () => {
  const { call, outside } = await openTools();
  const paths = [
    'vendor/lib.py',
    'private/notes.py',
    'app/stubs.py',
    '.env',
    'ext/lib.py',
    'link.py',
    '.git/config',
    join(outside, 'outside.py'),
    `../${outside.split('/').at(-1)}/outside.py`,
  ];

  for (const path of paths) {
    for (const side of ['head', 'base']) {
      expect(await call('read', { path, side })).toContain('no such file');
      expect(await call('history', { path, line: 1, side })).toContain('no such file');
      expect(await call('search', { query: 'marked', path, side })).toMatch(
        /^0 lines|no such file/,
      );
    }
  }
  expect(await call('outline', { name: 'convert' })).not.toContain('marked');
});

it("removes hidden files' lines and secrets from a program's output", async () => {
  const { access } = await openTools();

  const output = await access.filterOutput(
    `ok\n./private/notes.py:1:convert = "marked ignored"\n     1\tconvert=marked-dotenv\n${PASSWORD}\nreturn open(value)`,
  );

  expect(output).not.toMatch(new RegExp(`marked|${PASSWORD}`));
  expect(output).toMatch(/^ok\n.*return open\(value\)$/s);
});
