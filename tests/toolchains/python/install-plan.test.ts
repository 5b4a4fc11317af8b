import fc from 'fast-check';
import semver from 'semver';
import { describe, expect, it } from 'vitest';
import { parseInstallCommands } from '../../../src/toolchains/python/manifests/install-commands.js';
import { planInstall } from '../../../src/toolchains/python/manifests/install-plan.js';
import {
  folderMarkedBy,
  isPythonManifest,
} from '../../../src/toolchains/python/manifests/manifest-names.js';
import { parseManifests } from '../../../src/toolchains/python/manifests/manifests.js';
import {
  poetryRequirements,
  specifiersOf,
} from '../../../src/toolchains/python/manifests/poetry-requirements.js';
import { readPythonRange, toRange } from '../../../src/toolchains/python/manifests/python-range.js';
import { commandOf } from './recipes.js';

function planFor(files: Record<string, string>, ...commands: string[]) {
  const requested = parseInstallCommands(
    commands.map((text) => commandOf(text)),
    '',
  );
  const manifests = parseManifests(new Map(Object.entries(files)), requested);
  const plan = planInstall(manifests);
  return {
    ...plan,
    pythonRange: readPythonRange(manifests)?.range ?? '*',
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
      pythonRange: '>=3.9 <4',
      runtime: ['six>=1.16,<2'],
      arguments: ['pytest==7.4.0', 'mock>=4.0,<4.1'],
      constraints: ['six==1.16.0'],
      indexOptions: ['--default-index=https://packages.example.com/simple'],
    });
  });

  it("ranks Poetry's other sources first only where the lock needs them", () => {
    const pyproject = `[tool.poetry]
dependencies.a = { version = "*", source = "One" }
source = [
  { name = "one", url = "https://one.example", priority = "explicit" },
  { name = "two", url = "https://two.example", priority = "supplemental" },
]`;
    const lock = `package = [
  { name = "a", source.reference = "one" },
  { name = "b", source.reference = "two" },
]`;
    expect(planFor({ 'pyproject.toml': pyproject })).toMatchObject({
      indexOptions: [],
      supplementalIndexOptions: ['--index=https://two.example'],
      indexSources: [{ name: 'a', url: 'https://one.example' }],
    });
    expect(planFor({ 'pyproject.toml': pyproject, 'poetry.lock': lock }).indexOptions).toEqual([
      '--index=https://two.example',
    ]);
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

  it('takes no package with a uv source from an index, even if it is installed alone', () => {
    const pyproject = `${PROJECT}
[dependency-groups]
test = ["Push[x]>=1; os_name == 'posix'", "member", "near", "six"]
[tool.uv.sources]
push = { git = "https://example.com/push.git", tag = "v1" }
member = { workspace = true }
near = [{ path = "../near" }]`;
    const { testSets } = planInstall(parseManifests(new Map([['pyproject.toml', pyproject]])));
    expect(testSets.flatMap((set) => set.requirements)).toEqual([
      "Push[x] @ git+https://example.com/push.git@v1 ; os_name == 'posix'",
      'near @ ../near',
      'six',
    ]);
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
      pythonRange: '>=3.9',
      extras: ['tests', 'testing', 'cli'],
      arguments: ['a[b]', 'c', 'f>=1', '--requirements=h.txt', 'i'],
    });
  });
});

it.each([
  ['backend/requirements/base.txt', 'backend'],
  ['requirements/requirements-dev.txt', ''],
  ['requirements/setup.py', 'requirements'],
  ['backend/requirements.txt', 'backend'],
])('takes %s for a manifest of the folder %j', (path, folder) => {
  expect([isPythonManifest(path, 'marks-project'), folderMarkedBy(path)]).toEqual([true, folder]);
});

describe('applications', () => {
  const APPLICATION = '[project]\nname = "a"\ndependencies = ["flask"]\n';

  it.each([
    ['a uv lock', { 'pyproject.toml': APPLICATION, 'uv.lock': '' }, 'no'],
    ['uv settings', { 'pyproject.toml': `${APPLICATION}[tool.uv]\nmanaged = true` }, 'no'],
    ['`package = true`', { 'pyproject.toml': `${APPLICATION}[tool.uv]\npackage = true` }, 'yes'],
    ['no sign of uv', { 'pyproject.toml': APPLICATION }, 'maybe'],
  ])('decides whether one with %s and no build system is a package', (_, files, isPackage) => {
    expect(planFor(files).isPackage).toBe(isPackage);
  });

  it("keeps a subfolder's requirements for a suite that cannot load without them", () => {
    expect(planFor({ 'core/requirements.txt': 'flask' })).toMatchObject({
      runtime: [],
      testSets: [],
      fallbackSets: ['core/requirements.txt'],
    });
  });

  it('leaves out what only a deployment needs', () => {
    const files = { 'requirements/base.txt': 'flask', 'requirements/production.txt': 'uwsgi' };
    expect(planFor(files)).toMatchObject({
      runtime: ['--requirements=requirements/base.txt'],
      fallbackSets: ['requirements/production.txt'],
    });
    expect(planFor({ 'requirements/prod.txt': 'flask' }).runtime).toHaveLength(1);
  });

  it('reads a Pipfile, with its lock or else the export of its lock', () => {
    const Pipfile = `
source = [{ name = "ours", url = "https://packages.example.com/simple" }]
[packages]
django = "~=5.0"
six = "*"
axes = { extras = ["ip"], version = ">=7", sys_platform = "== 'linux'" }
push = { git = "https://example.com/push.git", ref = "v1" }
e1839a8 = { path = ".", editable = true }
[dev-packages]
tblib = "3.0"`;
    const lock = {
      _meta: { hash: {} },
      default: { six: { version: '==1.16.0' }, push: { git: 'x' } },
      develop: { six: { version: '==1.0' }, tblib: { version: '==3.0' } },
    };
    const files = { Pipfile, 'requirements.txt': '-i https://a.example\naxes[ip]==7.1\nsix' };
    expect(planFor({ ...files, 'Pipfile.lock': JSON.stringify(lock) })).toMatchObject({
      runtime: [
        'django~=5.0',
        'six',
        "axes[ip]>=7 ; (sys_platform == 'linux')",
        'push @ git+https://example.com/push.git@v1',
        '.',
      ],
      arguments: ['tblib==3.0'],
      constraints: ['six==1.16.0', 'tblib==3.0'],
      indexOptions: ['--default-index=https://packages.example.com/simple'],
    });
    expect(planFor({ ...files, 'Pipfile.lock': '{' }).constraints).toEqual(['axes==7.1']);
  });

  it.each([
    ['pdm.lock', 'package', 'extras = ["x"]', 'git = "u"'],
    ['pylock.toml', 'packages', 'index = "u"', 'vcs = { type = "git" }'],
  ])('takes the versions in %s', (name, key, sameVersion, otherSource) => {
    const entry = (text: string) => `[[${key}]]\nversion = "1"\n${text}\n`;
    const entries = ['name = "a"', `name = "a"\n${sameVersion}`, `name = "b"\n${otherSource}`];
    expect(planFor({ [name]: entries.map(entry).join('') }).constraints).toEqual(['a==1']);
  });

  it('names the bare URLs of a requirements file, and of the files that it includes', () => {
    const files = {
      'requirements.txt': '-r deps/more.txt\r\n-c deps/pins.txt\r\nsix  # why\r\n',
      'deps/more.txt': '-e git+https://example.com/a.git@v1#egg=a\n-r ../requirements.txt\n-e .',
    };
    expect(planFor(files).runtime).toEqual([
      '--constraints=deps/pins.txt',
      'six',
      'a @ git+https://example.com/a.git@v1#egg=a',
      '--editable=.',
    ]);
  });
});

describe("the project's install commands", () => {
  const files = {
    'pyproject.toml': `${PROJECT}optional-dependencies = { yaml = ["pyyaml"], Big_Data = ["numpy"] }
[dependency-groups]
test = ["pytest"]
dev = ["ruff"]
optional = ["markdown"]`,
    'ci/extra.pip': 'six',
  };

  it.each([
    ["pip install -U -e '.[yaml, big-data]'", ['the yaml extra', 'the Big_Data extra']],
    [
      'python -m pip install -r ci/extra.pip --group optional',
      ['the optional group', 'ci/extra.pip'],
    ],
    ['uv sync --locked --no-dev --all-extras', ['the yaml extra', 'the Big_Data extra']],
    ['uv pip sync ci/extra.pip', ['ci/extra.pip']],
    ['uv sync --extra=yaml', ['the yaml extra', 'the dev group']],
    [
      'poetry install --with optional -E yaml',
      ['the yaml extra', 'the dev group', 'the optional group'],
    ],
    ['pip install -i https://a.example --upgrade pip tox ./x $A -r ../outside.txt', []],
    ['uv pip install -p python3 --index-strategy unsafe-best-match --prerelease allow .', []],
    ['poetry install --without docs', ['the dev group']],
    ['uv sync --package api --no-group docs', ['the dev group']],
    ['npm install six', []],
  ])('adds what `%s` names', (command, labels) => {
    expect(planFor(files, command).testSets).toEqual(['the test group', ...labels]);
  });

  it("leaves out a package's requirements.txt if a command names what the tests need", () => {
    const withFile = { ...files, 'requirements.txt': 'mkdocs' };
    expect(planFor(withFile).testSets).toContain('requirements.txt');
    expect(planFor(withFile, 'pip install .[yaml]').fallbackSets).toContain('requirements.txt');
  });

  it('adds the packages that a command names, after the sets that they may override', () => {
    const plan = planFor(files, "uv pip install --system 'Django>=5.2,<6' coveralls six");
    expect(plan.arguments).toEqual(['--group=test', 'Django>=5.2,<6', 'six']);
  });
});

describe('the Python version', () => {
  it.each([
    ['>= 3.10, <4', ['3.10.0', '3.14.1'], ['3.9.18']],
    ['>3.9,<=3.11', ['3.9.1', '3.11.7'], ['3.9.0', '3.12.0']],
    ['~=3.9', ['3.13.0'], ['3.8.1']],
    ['~=3.9.2', ['3.9.18'], ['3.9.1', '3.10.0']],
    ['==3.12.*', ['3.12.4'], ['3.13.0']],
    ['>=2.7,!=3.0.*,!=3.10.*,!=3.9.7', ['3.9.6', '3.9.8', '3.11.0'], ['3.10.4', '3.9.7']],
  ])('understands %s', (specifier, allowed, refused) => {
    const versions = [...allowed, ...refused];
    expect(versions.filter((it) => semver.satisfies(it, toRange(specifier)))).toEqual(allowed);
  });

  it('gives a valid range and a plan, whatever the files contain', () => {
    const words = [
      '>=',
      '==',
      '!=',
      '~=',
      '3',
      '.',
      '09',
      '*',
      ',',
      './python',
      ' ',
      '\n',
      '[',
      '-r ',
    ];
    const text = fc.array(fc.constantFrom(...words), { maxLength: 20 }).map((it) => it.join(''));
    const property = fc.property(text, text, (range, other) => {
      const setupCfg = `[options]\npython_requires = ${range}`;
      const others = ['tox.ini', 'requirements.txt', 'Pipfile.lock', 'pdm.lock'].map((it) => [
        it,
        other,
      ]);
      const files = { 'setup.cfg': setupCfg, ...Object.fromEntries(others) };
      expect(semver.validRange(planFor(files, `pip install ${other}`).pythonRange)).not.toBeNull();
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
