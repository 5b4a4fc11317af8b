import { readSource, type Snapshot } from '../core/change.js';
import { isPython } from '../core/file-roles.js';
import { splitLines } from '../core/lines.js';
import type { StackFrame, TestFailure, TestResult } from '../core/tests.js';
import type { Lab } from './lab.js';

const NO_NETWORK =
  /Network is unreachable|No route to host|name resolution|Name or service not known|gaierror/;
const NO_SERVICE = /Connection refused/;
const NO_PLUGIN = /^fixture '.*' not found|async def functions are not natively supported/;
const MISSING_MODULE = /No module named '(\w+)/;
const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|\.python-version)$|(^|\/)requirements([^/]*|\/[^/]+)\.txt$/;
const NAMES_A_PYTHON = /requires-python|python_requires|^python\s*=|^3\.\d+/m;
const NEWER_NAME = /cannot import name '\w+' from '(typing|itertools|enum|datetime|warnings)'/;
const NEWER_SYNTAX = /^\s*(match .+:|type \w+.*=|except\*|(async )?(def|class) \w+\[)/;

/**
 * What to do about it, if a test failed for something that our machine lacks and the author's may
 * have. A test that passes on the base shows that the plugins and services that it needs are here.
 */
export async function shortfallOf(
  lab: Lab,
  failure: TestFailure,
  passesOnBase: boolean,
): Promise<string | undefined> {
  const { change, runner } = lab;
  // Libraries wrap the socket's error in their own. Pytest marks each error's lines with an `E`.
  const raised = splitLines(failure.output).filter((line) => line.startsWith('E '));
  const errors = [failure.message, ...raised].join('\n');
  if (NO_NETWORK.test(errors)) return 'Tests have no network unless `test-network` is set.';
  if (!passesOnBase && NO_SERVICE.test(errors)) return 'CodeCraft starts no services for tests.';

  const install = 'If the project needs another package, set `setup-command`.';
  if (!passesOnBase && NO_PLUGIN.test(failure.message)) return install;
  const missing = MISSING_MODULE.exec(failure.message)?.[1];
  if (missing !== undefined) {
    const paths = [...(await change.head.paths()), ...change.touchedPaths];
    if (paths.some((path) => holdsModule(path, missing))) return undefined;
    // To import a package that the project never asks for is the change's own fault.
    return !passesOnBase || mentionsPackage(await readManifests(change.head), missing)
      ? install
      : undefined;
  }

  if (!passesOnBase && cannotBeSetUp(lab, failure)) {
    return 'No test got past its fixtures. If the project needs more set-up, set `setup-command`.';
  }
  if (!(await needsNewerPython(change.head, failure))) return undefined;
  if (NAMES_A_PYTHON.test(await readManifests(change.head))) return undefined;
  return `This is ${runner.description}. If the project needs a newer Python, set \`requires-python\`.`;
}

/** A suite of nothing but setup errors, raised away from the changed code, has judged none of it. */
function cannotBeSetUp({ suite, code }: Lab, { kind, frames }: TestFailure): boolean {
  const isSetupError = ({ outcome, failure }: TestResult) =>
    outcome === 'skipped' || failure?.kind === 'setup';
  const isChanged = ({ path }: StackFrame) => code.some((file) => file.path === path);
  return kind === 'setup' && suite.results.every(isSetupError) && !frames.some(isChanged);
}

function holdsModule(path: string, name: string): boolean {
  return isPython(path) && path.slice(0, -'.py'.length).split('/').includes(name);
}

/** A package's name is usually its module's, give or take `py` or `python-`. */
function mentionsPackage(manifests: string, module: string): boolean {
  return new RegExp(`\\b(py)?${module.replaceAll('_', '[-_.]')}\\b`, 'i').test(manifests);
}

async function readManifests(head: Snapshot): Promise<string> {
  const paths = (await head.paths()).filter((path) => MANIFEST.test(path));
  const files = await Promise.all(paths.map((path) => readSource(head, path)));
  return files.map((file) => file?.text).join('\n');
}

async function needsNewerPython(head: Snapshot, { message, frames }: TestFailure) {
  const frame = frames.at(-1);
  if (!frame || !message.startsWith('SyntaxError')) return NEWER_NAME.test(message);
  const lines = splitLines((await readSource(head, frame.path))?.text ?? '');
  return NEWER_SYNTAX.test(lines[frame.line - 1] ?? '');
}
