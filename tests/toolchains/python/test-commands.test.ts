import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseManifests } from '../../../src/toolchains/python/manifests/manifests.js';
import { listCommandCandidates } from '../../../src/toolchains/python/test-commands/choose-commands.js';
import { commandWords } from '../../../src/toolchains/python/test-commands/test-command.js';
import { commandOf } from './recipes.js';

const MANAGE = 'from django.core.management import execute_from_command_line';
const FILES = {
  'manage.py': MANAGE,
  'runtests.py': `${MANAGE}\nexecute_from_command_line(["test"])`,
  'tests.py': 'import unittest\nunittest.main()',
  'scripts/test.py': 'import pytest\npytest.main()',
  'scripts/deploy.py': '',
  'tests/conftest.py': 'parser.addoption("--runslow")\nparser.addoption("--db")',
  'tests/unit/test_a.py': '',
  'tests/web/test_b.py': '',
};

/** `a: b` runs `b` in `a`. */
function findCandidates(texts: Record<string, string>, commands: string[] = [], folder = '') {
  const files = {
    folder,
    paths: Object.keys(texts),
    conftests: texts['tests/conftest.py'] ?? '',
    read: async (path: string) => texts[path] ?? '',
  };
  const manifests = Object.entries(texts).filter(([path]) => /\.(txt|toml)$/.test(path));
  const testCommands = commands.map((text) => {
    const [shell = '', where] = text.split(': ').reverse();
    return commandOf(shell, where);
  });
  const recipe = { testCommands, variables: [] };
  return listCommandCandidates(files, parseManifests(new Map(manifests)), recipe);
}

/** Each candidate as a command, after its folder if that is not the root. */
async function candidatesOf(...args: Parameters<typeof findCandidates>) {
  return (await findCandidates(...args)).map(({ command }) =>
    [command.folder, commandWords(command).slice(1).join(' ')].filter(Boolean).join(': '),
  );
}

describe("a project's own commands", () => {
  it.each([
    [
      'pytest -xvs --cov app --junitxml=a.xml --splits 4 -m "not slow" --ds=a.b -nauto tests/unit',
      '-m pytest -m not slow --ds a.b -n auto tests/unit',
    ],
    ['py.test --runslow tests --db postgres --lf $ARGS', '-m pytest --runslow tests --db postgres'],
    ['python3.12 -W error -X dev -mpytest -c ci.ini -p no:a', '-m pytest -c ci.ini -p no:a'],
    ['python scripts/test.py --fast', '-m pytest'],
    ['pytest tests/unit tests/w* -k=a', '-m pytest -k a'],
    [
      'python -Wa manage.py test -v 2 --parallel --exclude-tag slow --settings=a.b shop --failfast',
      'manage.py test --parallel --exclude-tag slow --settings a.b shop',
    ],
    ['python -m manage test --shuffle shop', '-m manage test shop'],
    ['django-admin test --parallel 4 --pythonpath=.', '-m django test --parallel 4 --pythonpath .'],
    ['./runtests.py --database mysql', './runtests.py --database mysql'],
    [
      'python -m unittest discover -v -s tests -p "*_spec.py"',
      '-m unittest discover -s tests -p *_spec.py',
    ],
    ['python tests.py -f', 'tests.py'],
    [
      'python -m unittest tests/*/test_*.py',
      '-m unittest tests/unit/test_a.py tests/web/test_b.py',
    ],
    ['tests: pytest unit', 'tests: -m pytest unit'],
  ])('honours `%s`', async (command, expected) => {
    expect((await candidatesOf(FILES, [command]))[0]).toBe(expected);
  });

  it.each([
    'pytest --collect-only',
    'python manage.py migrate',
    'python scripts/deploy.py',
    'python missing_test.py',
    'npm test',
  ])('ignores `%s`', async (command) => {
    expect(await candidatesOf(FILES, [command])).toEqual(await candidatesOf(FILES));
  });

  it.each([
    [
      ['pytest tests/unit -k a', 'pytest tests/web -k a --ignore=x'],
      '-m pytest tests/unit -k a tests/web',
    ],
    [['pytest -m slow tests/web', 'pytest -m "not slow"'], '-m pytest'],
    [
      ['tests/unit: pytest', 'tests: pytest -c a.ini web'],
      '-m pytest tests/unit -c tests/a.ini tests/web',
    ],
    [['manage.py test a --tag x', 'manage.py test b'], 'manage.py test a b'],
  ])('runs every test of %j at once', async (commands, expected) => {
    expect((await candidatesOf(FILES, commands))[0]).toBe(expected);
  });

  it.each([
    [['pytest', 'pytest tests/web'], false],
    [['pytest -m "not slow"', 'pytest -n 2'], false],
    [['pytest tests/unit -k a', 'pytest tests/web -k a'], false],
    [['pytest -m "not slow"', 'pytest tests/web'], true],
    [['pytest --ds=a tests/unit', 'pytest --ds=b tests/web'], true],
    [['manage.py test a --tag x', 'manage.py test b'], true],
  ])('knows whether one run of %j is approximate', async (commands, isApproximate) => {
    expect((await findCandidates(FILES, commands))[0]?.command).toMatchObject({ isApproximate });
  });

  it.each([
    [['runtests.py --database mysql', 'runtests.py --database sqlite'], false],
    [['manage.py test', 'manage.py test shop.browser_checks'], false],
    [['manage.py test --keepdb a', 'manage.py test --keepdb b'], true],
    [['pytest tests/unit', 'nosetests tests/web'], false],
  ])('knows whether one run stands for all of %j', async (commands, isExhaustive) => {
    expect((await findCandidates(FILES, commands))[0]).toMatchObject({ isExhaustive });
  });

  it('leaves several unittest folders to pytest, which finds them all', async () => {
    const commands = ['a', 'b'].map((folder) => `python -m unittest discover -s ${folder}`);
    expect(await candidatesOf({ 'a/test_a.py': '' }, commands)).toEqual(['-m pytest']);
  });

  it("takes only a project's own part of a monorepo's commands", async () => {
    const files = { 'libs/a/tests/test_a.py': '', 'libs/a/manage.txt': '' };
    const commands = ['pytest libs/b -m b', 'libs/b: pytest -k b', 'pytest libs/a/tests libs/b'];
    expect((await candidatesOf(files, commands, 'libs/a'))[0]).toBe('libs/a: -m pytest tests');
  });

  it('always has a candidate, whatever the commands are', async () => {
    const words = [
      'pytest',
      'python',
      '-m',
      'manage.py',
      'test',
      '--',
      '-',
      '=',
      '..',
      '/',
      '-c',
      '::',
    ];
    const command = fc.array(fc.constantFrom(...words)).map((it) => it.join(' '));
    const property = fc.asyncProperty(fc.array(command, { maxLength: 3 }), async (commands) => {
      expect(await candidatesOf(FILES, commands)).toContain('-m pytest');
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('a project that names no command', () => {
  const SITE = { 'manage.py': MANAGE, 'shop/tests.py': '' };
  const SETTINGS = 'INSTALLED_APPS = []';

  it.each([
    ['a Django site', SITE, ['manage.py test', '-m pytest']],
    [
      'a site in a folder, with settings for tests',
      {
        'src/manage.py': MANAGE,
        'src/shop/tests.py': '',
        'src/site/settings/test.py': 'from .base import *',
      },
      ['src: manage.py test --settings site.settings.test', 'src: manage.py test', '-m pytest'],
    ],
    [
      'a site that tests its settings',
      { ...SITE, 'shop/test_settings.py': 'from a import *\ndef test_a(): pass' },
      ['manage.py test', '-m pytest'],
    ],
    [
      'a site with pytest-django',
      { ...SITE, 'requirements.txt': 'pytest-django' },
      ['-m pytest', 'manage.py test'],
    ],
    [
      'a Django library with an example site',
      { 'tests/settings.py': SETTINGS, 'example/manage.py': MANAGE, 'example/tests.py': '' },
      ['-m django test --settings tests.settings', '-m pytest'],
    ],
    ['a script', { 'runtests.py': FILES['runtests.py'] }, ['runtests.py', '-m pytest']],
    [
      '`load_tests`',
      { 'tests/test_a.py': 'def load_tests(): pass' },
      ['-m unittest discover -s tests', '-m pytest'],
    ],
    ['anything else', { 'tests.py': FILES['tests.py'] }, ['-m pytest']],
  ])('guesses the command of %s', async (_, files, expected) => {
    expect(await candidatesOf(files)).toEqual(expected);
  });
});
