import { posix } from 'node:path';
import { readSource } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import { foldersUpFrom } from '../../workspace/relative-paths.js';
import { type FailureContext, readMatching, WORKFLOW } from './failure-context.js';
import { readPythonManifests } from './missing-packages.js';

interface Runtime {
  /** The name in a runner's description, such as `Node` in `Vitest on Node 20.20.2`. */
  readonly name: string;
  /** Files that can name a version, each with the pattern that captures it. */
  readonly files: readonly (readonly [name: string, version: RegExp])[];
  readonly inWorkflow: RegExp;
  /** The errors that code written for a newer version gives. */
  readonly symptom: RegExp;
  /** Recently added APIs. Code may catch their absence and return a wrong value instead. */
  readonly newFeature: RegExp;
}

const FIRST_LINE = /^\s*([^\s#]+)/m;

const RUNTIMES: readonly Runtime[] = [
  {
    name: 'Node',
    files: [
      ['.nvmrc', FIRST_LINE],
      ['.node-version', FIRST_LINE],
      ['.tool-versions', /^node(?:js)? +(\S+)/m],
      ['mise.toml', /^node *= *["']([^"']+)/m],
      ['package.json', /"(?:volta|engines)"\s*:\s*\{[^}]*"node"\s*:\s*"([^"]+)/],
      ['package.json', /"runtime"\s*:\s*\{[^}]*"version"\s*:\s*"([^"]+)/],
    ],
    inWorkflow: /\bnode(?:-version)?s?:[ \t]*(\[.*\]|["']?\d.*)/g,
    symptom:
      /\b(Object|Array|Map|Set|Promise|Math|String|RegExp|Error|URL|JSON|Intl|fs|util|crypto|process|path|assert|mock)\.[\w.]+ is not a|\b[A-Z]\w+ is not defined|SyntaxError|ERR_(UNKNOWN_(BUILTIN_MODULE|FILE_EXTENSION)|REQUIRE_ESM)|No such built-in module|bad option|'node:\w+' does not provide an export/,
    newFeature:
      /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|RegExp\.escape|Error\.isError|Iterator\.from|URL\.parse|URLPattern|WebSocket|navigator|node:sqlite|globSync)\b|\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(/,
  },
  {
    name: 'Python',
    files: [
      ['.python-version', FIRST_LINE],
      ['.tool-versions', /^python +(\S+)/m],
      ['mise.toml', /^python *= *["']([^"']+)/m],
      ['runtime.txt', /^python-(\S+)/m],
    ],
    inWorkflow: /\bpython(?:-version)?s?:[ \t]*(\[.*\]|["']?\d.*)/g,
    symptom:
      /SyntaxError|cannot import name .*\/python3\.\d+\/(?!site-)|(module '(copy|itertools|functools|typing|os|math|uuid|asyncio|datetime|enum|warnings|sys)'|'\w*Path' object) has no attribute/,
    newFeature: /\b(batched|override|TypeIs|ReadOnly|uuid7|copy\.replace|annotationlib)\b/,
  },
];

/** The release aliases of `.nvmrc`. An alias that moves, like `lts/*`, is at least this version. */
const NODE_RELEASES: Readonly<Record<string, string>> = {
  'lts/iron': '20',
  'lts/jod': '22',
  'lts/krypton': '24',
  'lts/*': '24',
  node: '24',
};

const NAMES_A_PYTHON = /requires-python|python_requires|^python\s*=|^3\.\d+/m;
const NEWER_NAME = /cannot import name '\w+' from '(typing|itertools|enum|datetime|warnings)'/;
const NEWER_SYNTAX = /^\s*(match .+:|type \w+.*=|except\*|(async )?(def|class) \w+\[)/;

/** Detects that the tests ran on an older Node or Python than the project asks for. */
export async function explainOlderRuntime(context: FailureContext): Promise<string | undefined> {
  const { project, errors, passesOnBase } = context;
  const [, name, ours] = / on (\w+) (\d\S*)/.exec(project.runner.description) ?? [];
  const runtime = RUNTIMES.find((each) => each.name === name);
  if (!runtime || !ours) return undefined;

  const wanted = await findWantedVersion(context, runtime);
  if (!wanted || !isOlder(ours, wanted.version)) {
    return name === 'Python' ? explainUndeclaredPython(context) : undefined;
  }
  const mayNeedIt =
    !passesOnBase || runtime.symptom.test(errors) || runtime.newFeature.test(context.newCode);
  return mayNeedIt
    ? `The tests ran on ${name} ${ours}, and ${wanted.source} asks for ${wanted.version}. Put that version on PATH.`
    : undefined;
}

async function findWantedVersion({ project, head }: FailureContext, runtime: Runtime) {
  for (const [name, pattern] of runtime.files) {
    for (const path of foldersUpFrom(project.folder).map((each) => posix.join(each, name))) {
      const text = pattern.exec((await readSource(head, path))?.text ?? '')?.[1];
      const version = text && oldestIn(NODE_RELEASES[text.toLowerCase()] ?? text);
      if (version) return { version, source: `\`${path}\`` };
    }
  }
  const workflows = await readMatching(head, (path) => WORKFLOW.test(path));
  const listed = [...workflows.matchAll(runtime.inWorkflow)].map(([, versions]) => versions);
  const version = oldestIn(listed.join(' ').replaceAll(/#.*/g, ''));
  return version ? { version, source: "the project's workflow" } : undefined;
}

/** The oldest version in a list, or in a range like `^20.19 || >=22`. Upper bounds are ignored. */
function oldestIn(text: string): string | undefined {
  const versions = text.replaceAll(/<=?\s*[\d.]+/g, '').match(/\d+(\.\d+)*/g) ?? [];
  return versions.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))[0];
}

/** Compares only major and minor versions, because a patch release adds no features. */
function isOlder(ours: string, wanted: string): boolean {
  const cut = (version: string): string => version.split('.').slice(0, 2).join('.');
  return cut(ours).localeCompare(cut(wanted), 'en', { numeric: true }) < 0;
}

/** Detects a project that names no Python version, and uses a feature that ours lacks. */
async function explainUndeclaredPython(context: FailureContext): Promise<string | undefined> {
  const { project, head, failure } = context;
  const frame = failure.message.startsWith('SyntaxError') ? failure.frames.at(-1) : undefined;
  const lines = splitLines((frame && (await readSource(head, frame.path))?.text) ?? '');
  const isNewer = frame
    ? NEWER_SYNTAX.test(lines[frame.line - 1] ?? '')
    : NEWER_NAME.test(failure.message);
  if (!isNewer || NAMES_A_PYTHON.test(await readPythonManifests(context))) return undefined;
  return `This is ${project.runner.description}. If the project needs a newer Python, set \`requires-python\`.`;
}
