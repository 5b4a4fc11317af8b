import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planInstall } from '../../../src/toolchains/python/manifests/install-plan.js';
import { parseManifests } from '../../../src/toolchains/python/manifests/manifests.js';
import {
  poetryRequirements,
  specifiersOf,
} from '../../../src/toolchains/python/manifests/poetry-requirements.js';

function planFor(files: Record<string, string>) {
  const plan = planInstall(parseManifests(new Map(Object.entries(files))));
  return {
    ...plan,
    testSets: plan.testSets.map(({ label }) => label),
    fallbackSets: plan.fallbackSets.map(({ label }) => label),
    arguments: plan.testSets.flatMap((set) => set.arguments),
    extras: plan.testSets.flatMap((set) => set.extras ?? []),
  };
}

const PROJECT = '[build-system]\nrequires = []\n[project]\nname = "a"\n';

describe('planInstall', () => {
  it('installs nothing if the manifests only configure tools', () => {
    const files = { 'pyproject.toml': '[tool.ruff]\n', 'setup.cfg': '[flake8]\n', 'setup.py': '' };
    expect(planFor(files)).toMatchObject({ isPackage: 'no', runtime: [], testSets: [] });
  });

  it('installs the sets named for tests, and keeps the others as fallbacks', () => {
    const pyproject = `${PROJECT}
[project.optional-dependencies]
yaml = ["pyyaml"]
Testing = ["pytest"]
[dependency-groups]
dev = [{ include-group = "tests" }]
tests = ["six"]
docs = ["sphinx"]
test-gpu = ["torch"]`;
    expect(planFor({ 'pyproject.toml': pyproject })).toMatchObject({
      isPackage: 'yes',
      extras: ['Testing'],
      arguments: ['--group=tests'],
      fallbackSets: ['the dev group', 'the test-gpu group', 'the yaml extra', 'the docs group'],
    });
  });

  it('installs an application from its requirements files, with their index', () => {
    expect(
      planFor({
        'requirements/base.txt': '--index-url https://packages.example.com/simple\nflask\n',
        'requirements/base.in': 'flask\n',
        'requirements/docs.txt': 'sphinx\n',
        'tests/requirements.txt': 'six\n',
        'dev-requirements.txt': 'black\n',
      }),
    ).toMatchObject({
      runtime: ['--requirements=requirements/base.txt'],
      testSets: ['tests/requirements.txt'],
      fallbackSets: ['dev-requirements.txt', 'requirements/docs.txt'],
      indexOptions: ['--default-index=https://packages.example.com/simple'],
    });
  });

  it("reads Poetry's groups, old dev-dependencies, sources and lock", () => {
    const pyproject = `
[tool.poetry]
package-mode = false
dependencies = { python = "^3.9", six = "^1.16", lxml = { version = "*", optional = true } }
dev-dependencies = { mock = "~4.0" }
group.lint.dependencies = { ruff = "*" }
group.dev.dependencies = { pytest = "7.4.0" }
source = [{ name = "ours", url = "https://packages.example.com/simple" }]`;
    const lock = '[[package]]\nname = "six"\nversion = "1.16.0"\n';
    expect(planFor({ 'pyproject.toml': pyproject, 'poetry.lock': lock })).toMatchObject({
      isPackage: 'no',
      pythonVersions: ['>=3.8,>=3.9,<4'],
      runtime: ['six>=1.16,<2'],
      arguments: ['pytest==7.4.0', 'mock>=4.0,<4.1'],
      constraints: ['six==1.16.0'],
      indexOptions: ['--default-index=https://packages.example.com/simple'],
    });
  });

  it("takes uv.lock's versions for packages from an index", () => {
    const lock = `package = [
  { name = "a", version = "1", source = { editable = "." } },
  { name = "b", version = "2", source = { registry = "r" } },
  { name = "c", version = "3", source = { registry = "r" }, resolution-markers = ["m", "n"] },
  { name = "c", version = "4", source = { registry = "r" }, resolution-markers = ["o"] },
]`;
    const { constraints } = planFor({ 'pyproject.toml': PROJECT, 'uv.lock': lock });
    expect(constraints).toEqual(['b==2', 'c==3 ; (m) or (n)', 'c==4 ; (o)']);
  });

  it('reads setup.py, setup.cfg, tox and Hatch', () => {
    expect(
      planFor({
        'setup.py': `from setuptools import setup
setup(python_requires=">=3.9.*", tests_require=["a[b]", 'c'], extras_require={"tests": ["d"]})`,
        'setup.cfg': '[options.extras_require]\ntesting =\n    e\n',
        'tox.ini': '[testenv]\ndeps =\n  f>=1\n  py38: g\n  -r{toxinidir}/h.txt\n  {[x]deps}\n',
        'hatch.toml': '[envs.hatch-test]\nextra-dependencies = ["i"]\nfeatures = ["cli"]\n',
      }),
    ).toMatchObject({
      isPackage: 'yes',
      pythonVersions: ['>=3.8,>=3.9'],
      extras: ['tests', 'testing', 'cli'],
      arguments: ['a[b]', 'c', 'f>=1', '--requirements=h.txt', 'i'],
    });
  });
});

describe('the Python version', () => {
  it('tries .python-version first, within requires-python', () => {
    const pyproject = `${PROJECT}requires-python = ">= 3.10, <4"`;
    const { pythonVersions } = planFor({
      'pyproject.toml': pyproject,
      '.python-version': '# x\n3.12.4\n',
    });
    expect(pythonVersions).toEqual(['>=3.8,>=3.10,<4,==3.12.*', '>=3.8,>=3.10,<4']);
  });

  it('gives only version specifiers, whatever the files contain', () => {
    const pieces = fc.constantFrom('>=', '==', '3', '.', '9', '*', ',', './python', ' ', '\n', '[');
    const text = fc.array(pieces).map((parts) => parts.join(''));
    const property = fc.property(text, text, (range, pin) => {
      const setupCfg = `[options]\npython_requires = ${range}`;
      const { pythonVersions } = planFor({
        'setup.cfg': setupCfg,
        '.python-version': pin,
        'tox.ini': pin,
      });
      for (const request of pythonVersions) expect(request).toMatch(/^>=3\.8(,[<>=!~]+[\d.*]+)*$/);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("Poetry's constraints", () => {
  it.each([
    ['^0.2.3', ['>=0.2.3,<0.3']],
    ['^0.0', ['>=0.0,<0.1']],
    ['~1', ['>=1,<2']],
    ['>= 1.2 < 2', ['>=1.2,<2']],
    ['1.*', ['==1.*']],
    ['~2.7 || ^3.4', ['>=2.7,<2.8', '>=3.4,<4']],
  ])('turns %s into standard ones', (constraint, specifiers) => {
    expect(specifiersOf(constraint)).toEqual(specifiers);
  });

  it('keeps extras, markers and locations', () => {
    expect(
      poetryRequirements({
        a: [{ version: '1', python: '<3.9', extras: ['x'] }],
        b: { git: 'https://example.com/b.git', tag: 'v1' },
        c: { path: 'libs/c' },
      }),
    ).toEqual([
      'a[x]==1 ; (python_version < "3.9")',
      'b @ git+https://example.com/b.git@v1',
      'c @ ./libs/c',
    ]);
  });
});
