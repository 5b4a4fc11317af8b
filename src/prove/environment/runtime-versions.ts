import semver from 'semver';
import { readSource } from '../../core/records/change.js';
import type { ToolName, ToolVersion } from '../../core/records/recipe.js';
import { splitLines } from '../../core/text/lines.js';
import type { FailureContext } from './failure-context.js';
import { readPythonManifests } from './missing-packages.js';

interface Runtime {
  /** The name in a runner's description, such as `Node` in `Vitest on Node 20.20.2`. */
  readonly name: string;
  readonly tool: ToolName;
  /** The errors that code written for a newer version gives. */
  readonly symptom: RegExp;
  /** Recently added APIs. Code may catch their absence and return a wrong value instead. */
  readonly newFeature: RegExp;
}

const RUNTIMES: readonly Runtime[] = [
  {
    name: 'Node',
    tool: 'node',
    symptom:
      /\b(Object|Array|Map|Set|Promise|Math|String|RegExp|Error|URL|JSON|Intl|fs|util|crypto|process|path|assert|mock)\.[\w.]+ is not a|\b[A-Z]\w+ is not defined|SyntaxError|ERR_(UNKNOWN_(BUILTIN_MODULE|FILE_EXTENSION)|REQUIRE_ESM)|No such built-in module|bad option|'node:\w+' does not provide an export/,
    newFeature:
      /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|RegExp\.escape|Error\.isError|Iterator\.from|URL\.parse|URLPattern|WebSocket|navigator|node:sqlite|globSync)\b|\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(/,
  },
  {
    name: 'Python',
    tool: 'python',
    symptom:
      /SyntaxError|cannot import name .*\/python3\.\d+\/(?!site-)|(module '(copy|itertools|functools|typing|os|math|uuid|asyncio|datetime|enum|warnings|sys)'|'\w*Path' object) has no attribute/,
    newFeature: /\b(batched|override|TypeIs|ReadOnly|uuid7|copy\.replace|annotationlib)\b/,
  },
];

const NAMES_A_PYTHON = /requires-python|python_requires|^python\s*=|^3\.\d+/m;
const NEWER_NAME = /cannot import name '\w+' from '(typing|itertools|enum|datetime|warnings)'/;
const NEWER_SYNTAX = /^\s*(match .+:|type \w+.*=|except\*|(async )?(def|class) \w+\[)/;

/** Detects that the tests ran on an older Node or Python than the project asks for. */
export async function explainOlderRuntime(context: FailureContext): Promise<string | undefined> {
  const { project, errors, passesOnBase } = context;
  const [, name, ours] = / on (\w+) (\d\S*)/.exec(project.runner.description) ?? [];
  const runtime = RUNTIMES.find((each) => each.name === name);
  if (!runtime || !ours) return undefined;

  const wanted = findNewerVersion(project.recipe?.versions ?? [], runtime.tool, ours);
  if (!wanted) return name === 'Python' ? explainUndeclaredPython(context) : undefined;
  const mayNeedIt =
    !passesOnBase || runtime.symptom.test(errors) || runtime.newFeature.test(context.newCode);
  return mayNeedIt
    ? `The tests ran on ${name} ${ours}, and ${wanted.source} asks for ${wanted.range}, which could not be had. Put that version on PATH.`
    : undefined;
}

/** A required version that is newer than ours, or a preferred one if all of those are. */
function findNewerVersion(versions: readonly ToolVersion[], tool: ToolName, ours: string) {
  // A patch release adds no features.
  const { major, minor } = semver.coerce(ours) ?? { major: 0, minor: 0 };
  const isNewer = ({ range }: ToolVersion) =>
    semver.validRange(range) && semver.ltr(`${major}.${minor}.9999`, range);
  const lines = versions.filter((line) => line.tool === tool);
  const preferred = lines.filter(({ isRequired }) => !isRequired);
  const required = lines.find((line) => line.isRequired && isNewer(line));
  return required ?? (preferred.every(isNewer) ? preferred[0] : undefined);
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
