import { expect, it } from 'vitest';
import { placesOf, scanFiles } from '../../support/scanners.js';

const UNDEFINED = 'print(total)\n';
const MATCH = 'match 1:\n    case 1: ...\n';

/** Each project lies in a folder of its own, so that one scan tries them all. */
async function scanProjects(projects: Record<string, Record<string, string>>) {
  const files = Object.entries(projects).flatMap(([name, project]) =>
    Object.entries(project).map(([path, text]) => [`${name}/${path}`, text]),
  );
  const places = placesOf(await scanFiles(Object.fromEntries(files)));
  return places.filter((place) => !place.endsWith('toml/invalid-syntax'));
}

it('obeys the rules that a project ignores', async () => {
  const configs = {
    code: 'lint.ignore = ["F821"]',
    prefix: 'lint.extend-ignore = ["F8", "NOT-A-RULE"]',
    name: 'lint.ignore = ["undefined-name"]',
    old: 'ignore = ["F"]',
    builtin: 'builtins = ["total"]',
    wonBack: 'lint.ignore = ["F"]\nlint.select = ["F821"]',
    other: 'lint.ignore = ["F4", "FA"]',
  };
  const projects = Object.entries(configs).map(([name, config]) => [
    name,
    { 'ruff.toml': config, 'a.py': UNDEFINED },
  ]);
  expect(await scanProjects(Object.fromEntries(projects))).toEqual([
    'other/a.py:1 ruff/F821',
    'wonBack/a.py:1 ruff/F821',
  ]);
});

it('does not let ignoring `S` turn off the `SIM` rules', async () => {
  const files = {
    'ruff.toml': 'lint.ignore = ["S"]',
    'a.py': 'if (a := eval(input())): ...\nif a == 1 or "b": ...\n',
  };
  expect(placesOf(await scanFiles(files))).toEqual(['a.py:2 ruff/SIM222']);
});

it('obeys per-file ignores and excludes, with the globs of Ruff', async () => {
  const config = `
    [tool.ruff]
    exclude = ["build", "./old/"]
    extend-exclude = ["*_pb2.py"]
    lint.exclude = ["gen/*"]
    lint.per-file-ignores = { "scripts/*.py" = ["F821"], "conf.py" = ["ALL"] }
    lint.extend-per-file-ignores = { "!{src,scripts,old,gen}/**" = ["F"] }`;
  const quiet = ['src/build/a.py', 'old/a.py', 'src/a_pb2.py', 'gen/b/a.py', 'scripts/b/a.py'];
  const paths = [...quiet, 'src/conf.py', 'top.py', 'src/old/a.py', 'src/.hidden/a.py'];
  const project = Object.fromEntries(paths.map((path) => [path, UNDEFINED]));
  expect(
    await scanProjects({ p: { ...project, 'pyproject.toml': config, 'old/ruff.toml': '' } }),
  ).toEqual(['p/src/.hidden/a.py:1 ruff/F821', 'p/src/old/a.py:1 ruff/F821']);
});

it('uses the nearest settings, and those that they extend', async () => {
  const files = {
    'ruff.toml': 'lint.ignore = ["F821"]',
    'pyproject.toml': '[tool.ruff]',
    'plain/pyproject.toml': '[project]\nname = "plain"',
    'plain/a.py': UNDEFINED,
    'own/.ruff.toml': '',
    'own/deep/a.py': UNDEFINED,
    'child/pyproject.toml': '[tool.ruff]\nextend = "../ruff.toml"',
    'child/a.py': UNDEFINED,
  };
  expect(placesOf(await scanFiles(files))).toEqual(['own/deep/a.py:1 ruff/F821']);
});

it('cannot be switched off, broken or redirected by settings', async () => {
  const configs = [
    'lint.select = ["E501"]',
    'fix = true\nfix-only = true\noutput-format = "github"\ninclude = []',
    'required-version = "==0.0.1"\nno-such-key = 1',
    'extend = "../../outside.toml"',
    'extend = "/no/such/ruff.toml"',
    'extend = "ruff.toml"',
    'target-version = "py27"\nbuiltins = 3\nlint.ignore = "F821"\nexclude = ["", "[", "{a"]',
    'target-version = "py399"\nlint = 1',
    'not [ toml',
  ];
  const projects = configs.map((config, at) => [at, { 'ruff.toml': config, 'a.py': UNDEFINED }]);
  expect(await scanProjects(Object.fromEntries(projects))).toEqual(
    configs.map((_, at) => `${at}/a.py:1 ruff/F821`),
  );
});

it('reports newer syntax only against a version that the project declares', async () => {
  const requires = '[project]\nrequires-python = ">=3.9,<4"';
  const places = await scanProjects({
    silent: { 'a.py': `${MATCH}type Id = int\nprint(ExceptionGroup, t"")\n` },
    declared: { 'pyproject.toml': requires, 'a.py': MATCH },
    targeted: {
      'pyproject.toml': requires,
      'ruff.toml': 'target-version = "py310"',
      'a.py': MATCH,
    },
    perFile: {
      'ruff.toml': 'target-version = "py39"\nper-file-target-version = { "a.py" = "py310" }',
      'a.py': MATCH,
    },
  });
  expect(places).toEqual(['declared/a.py:1 ruff/invalid-syntax']);
});
