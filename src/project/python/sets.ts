import { posix } from 'node:path';
import { splitLines } from '../../core/lines.js';
import {
  isRequirementsFile,
  listOf,
  type Manifests,
  parseIni,
  readToml,
  stringsOf,
  type Table,
  tableAt,
} from './manifests.js';
import { poetryRequirements } from './poetry.js';

/** `feature`: an extra for the project's users, which its tests may import too. */
export type Purpose = 'runtime' | 'test' | 'dev' | 'feature' | 'other';

/** Dependencies that a project lists under one name. */
export interface DependencySet {
  /** Such as `the test extra`. */
  readonly label: string;
  readonly purpose: Purpose;
  /** What `uv pip install` needs to install it whole. Extras are named apart. */
  readonly arguments: readonly string[];
  readonly extras?: readonly string[];
  /** Its members, as far as they can be read without running anything. */
  readonly requirements: readonly string[];
}

const RUNTIME_WORDS = [
  'base',
  'common',
  'main',
  'default',
  'core',
  'runtime',
  'prod',
  'production',
];
const TEST_WORDS = ['test', 'tests', 'testing', 'pytest', 'unit', 'unittest', 'unittests'];
const DEV_WORDS = ['dev', 'develop', 'development', 'devel', 'ci', 'local'];
const FILLER_WORDS = ['', 'requirements', 'reqs', 'deps', 'dependencies', 'd'];
const TOOLING = /^(docs?|documentation|lint\w*|typ(e|es|ing)|mypy|release|build|bench\w*|style)$/;

export function dependencySets(manifests: Manifests, pyproject: Table): DependencySet[] {
  return [
    ...extras(manifests, pyproject),
    ...groups(pyproject),
    ...requirementsFiles(manifests),
    ...environments(manifests, pyproject),
  ].filter((set) => set.arguments.length > 0 || set.extras?.length);
}

function purposeOf(name: string, unknown: Purpose = 'other'): Purpose {
  const words = name.toLowerCase().split(/[^a-z0-9]+/);
  const telling = words.filter((word) => !FILLER_WORDS.includes(word));
  const allAmong = (...known: string[]) => telling.every((word) => known.includes(word));
  if (allAmong(...RUNTIME_WORDS)) return unknown === 'feature' ? unknown : 'runtime';
  if (allAmong(...RUNTIME_WORDS, ...TEST_WORDS)) return 'test';
  if (telling.some((word) => TOOLING.test(word))) return 'other';
  // Such as `test-integration`: of use, but not the first choice.
  const forDevelopers = telling.some((word) => [...DEV_WORDS, ...TEST_WORDS].includes(word));
  return forDevelopers ? 'dev' : unknown;
}

function listed(label: string, purpose: Purpose, requirements: string[]): DependencySet {
  return { label, purpose, arguments: requirements, requirements };
}

function extras({ texts }: Manifests, pyproject: Table): DependencySet[] {
  const config = parseIni(texts.get('setup.cfg') ?? '').get('options.extras_require') ?? [];
  const declared = {
    ...extrasInScript(texts.get('setup.py') ?? ''),
    ...Object.fromEntries([...config].map(([name, lines]) => [name, requirementLines(lines)])),
    ...tableAt(pyproject, 'tool', 'setuptools', 'dynamic', 'optional-dependencies'),
    ...tableAt(pyproject, 'tool', 'flit', 'metadata', 'requires-extra'),
    ...tableAt(pyproject, 'tool', 'poetry', 'extras'),
    ...tableAt(pyproject, 'project', 'optional-dependencies'),
  };
  return Object.entries(declared).map(([name, members]) => ({
    label: `the ${name} extra`,
    purpose: purposeOf(name, 'feature'),
    arguments: [],
    extras: [name],
    requirements: stringsOf(members),
  }));
}

/** A guess, since setup.py is a program. An extra that does not exist only earns a warning. */
function extrasInScript(script: string): Table {
  if (!script.includes('extras_require')) return {};
  const names = [...script.matchAll(/(?:["']([\w-]+)["']\]?\s*[:=]|[(,]\s*(\w+)=)/g)]
    .map(([, quoted, keyword]) => quoted ?? keyword ?? '')
    .filter((name) => [...TEST_WORDS, ...DEV_WORDS].includes(name));
  return Object.fromEntries(names.map((name) => [name, listInScript(script, name)]));
}

function listInScript(script: string, name: string): string[] {
  const start = new RegExp(`\\b${name}["']?\\]?\\s*[:=]\\s*\\[`, 'i').exec(script);
  if (!start) return [];
  const rest = script.slice(start.index + start[0].length);
  const tokens = [...rest.matchAll(/#.*|"([^"\n]*)"|'([^'\n]*)'|\]/g)];
  const end = tokens.findIndex(([token]) => token === ']');
  return tokens.slice(0, Math.max(0, end)).flatMap(([, a, b]) => a ?? b ?? []);
}

function groups(pyproject: Table): DependencySet[] {
  const tool = tableAt(pyproject, 'tool');
  const standard = tableAt(pyproject, 'dependency-groups');
  const poetry = Object.entries(tableAt(tool, 'poetry', 'group')).map(([name, group]) => ({
    name,
    members: poetryRequirements(tableAt(group, 'dependencies')),
  }));
  const pdm = Object.entries(tableAt(tool, 'pdm', 'dev-dependencies')).map(([name, members]) => ({
    name,
    members: stringsOf(members).filter((member) => !member.startsWith('-')),
  }));
  const legacy = [
    ...poetryRequirements(tableAt(tool, 'poetry', 'dev-dependencies')),
    ...stringsOf(tableAt(tool, 'uv')['dev-dependencies']),
    ...stringsOf(tableAt(tool, 'rye')['dev-dependencies']),
  ];
  return [
    ...Object.keys(standard).map((name) => ({
      ...listed(`the ${name} group`, purposeOf(name), groupMembers(standard, name)),
      arguments: [`--group=${name}`],
    })),
    ...[...poetry, ...pdm].map(({ name, members }) => {
      return listed(`the ${name} group`, purposeOf(name), members);
    }),
    listed('the dev-dependencies', 'dev', legacy),
  ];
}

function groupMembers(all: Table, name: string): string[] {
  const names = new Set([name]);
  // A set's iterator also visits what is added meanwhile, each name once.
  for (const group of names) {
    const included = listOf(all[group]).map((member) => tableAt(member)['include-group']);
    for (const other of stringsOf(included)) names.add(other);
  }
  return [...names].flatMap((group) => stringsOf(all[group]));
}

function requirementsFiles({ texts }: Manifests): DependencySet[] {
  return [...texts]
    .filter(([path]) => isRequirementsFile(path))
    .filter(([path]) => !(path.endsWith('.in') && texts.has(path.replace(/in$/, 'txt'))))
    .map(([path, text]) => ({
      label: path,
      purpose: purposeOf(path.slice(0, -posix.extname(path).length)),
      arguments: [`--requirements=${path}`],
      requirements: requirementLines(text),
    }));
}

function requirementLines(text: string): string[] {
  return splitLines(text.replace(/\\\r?\n/g, ' '))
    .map((line) => line.replace(/(^|\s)(#|--hash).*/, '').trim())
    .filter((line) => /^\w/.test(line));
}

/** What tox, Hatch and old setuptools would install to run the tests. */
function environments(manifests: Manifests, pyproject: Table): DependencySet[] {
  const { texts } = manifests;
  const config = parseIni(texts.get('setup.cfg') ?? '').get('options');
  const testsRequire = [
    ...listInScript(texts.get('setup.py') ?? '', 'tests_require'),
    ...requirementLines(config?.get('tests_require') ?? ''),
  ];
  const hatch = {
    ...tableAt(pyproject, 'tool', 'hatch', 'envs'),
    ...tableAt(readToml(manifests, 'hatch.toml'), 'envs'),
  };
  return [
    listed('tests_require', 'test', testsRequire),
    toxEnvironment(manifests, pyproject),
    ...Object.entries(hatch).map(([name, value]) => {
      const { dependencies, features, 'extra-dependencies': more } = tableAt(value);
      const purpose = name === 'default' ? 'dev' : purposeOf(name.replace('hatch-', ''));
      const members = [...stringsOf(dependencies), ...stringsOf(more)];
      const set = listed(`Hatch's ${name} environment`, purpose, members);
      return { ...set, extras: stringsOf(features) };
    }),
  ];
}

function toxEnvironment(manifests: Manifests, pyproject: Table): DependencySet {
  const { texts } = manifests;
  const tox = { ...tableAt(pyproject, 'tool', 'tox'), ...readToml(manifests, 'tox.toml') };
  const ini = parseIni(texts.get('tox.ini') ?? String(tox.legacy_tox_ini ?? '')).get('testenv');

  /** Without the lines that hold a substitution, or are only for some environments. */
  function setting(name: string): string[] {
    const lines = [
      ...splitLines(ini?.get(name) ?? ''),
      ...stringsOf(tableAt(tox, 'env_run_base')[name]),
    ];
    return lines
      .map((line) => line.replace(/\{(toxinidir|tox_root)\}\/?/, '').replace(/\s#.*/, ''))
      .filter((line) => !/[{}]|^[\w!,. -]+:(\s|\w|-|$)/.test(line));
  }

  const deps = setting('deps');
  const requirements = requirementLines(deps.join('\n'));
  const files = deps.flatMap((line) => /^-r\s*(\S+)/.exec(line)?.[1] ?? []);
  return {
    label: "tox's test environment",
    purpose: 'test',
    arguments: [
      ...requirements,
      ...files.map((path) => `--requirements=${path}`),
      ...setting('dependency_groups').map((name) => `--group=${name}`),
    ],
    extras: setting('extras').flatMap((line) => line.split(/[\s,]+/).filter(Boolean)),
    requirements,
  };
}
