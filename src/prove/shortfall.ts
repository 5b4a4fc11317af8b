import { posix } from 'node:path';
import { readSource, type Snapshot } from '../core/change.js';
import { isDiskFull, MAKE_ROOM } from '../core/errors.js';
import { isPython } from '../core/file-roles.js';
import { splitLines } from '../core/lines.js';
import type { StackFrame, TestFailure, TestResult } from '../core/tests.js';
import type { Lab } from './lab.js';

const NO_NETWORK =
  /Network is unreachable|No route to host|name resolution|Name or service not known|gaierror|\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|UnknownHostException|no such host/i;
const NO_SERVICE = /Connection refused|ECONNREFUSED/i;
const NO_PLUGIN = /^fixture '.*' not found|async def functions are not natively supported/;
const MISSING_MODULE = /No module named '(\w+)/;
const MISSING_PACKAGE =
  /(?:Cannot find (?:module|package)|Failed to resolve import) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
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
  const isPytest = runner.description.startsWith('pytest');
  const raised = splitLines(failure.output).filter((line) => !isPytest || line.startsWith('E '));
  const errors = [failure.message, ...raised].join('\n');
  if (isDiskFull(errors)) return MAKE_ROOM;
  if (NO_NETWORK.test(errors)) return 'Tests have no network unless `test-network` is set.';
  if (!passesOnBase && NO_SERVICE.test(errors)) return 'CodeCraft starts no services for tests.';

  const install = 'If the project needs another package, set `setup-command`.';
  if (!passesOnBase && NO_PLUGIN.test(failure.message)) return install;
  const missing = MISSING_MODULE.exec(failure.message)?.[1];
  if (missing) return (await lacksModule(lab, missing, passesOnBase)) ? install : undefined;
  if (await lacksDeclaredPackage(lab, failure)) return install;

  if (!passesOnBase && cannotBeSetUp(lab, failure)) {
    return 'No test got past its fixtures. If the project needs more set-up, set `setup-command`.';
  }
  if (!isPytest || !(await needsNewerPython(change.head, failure))) return undefined;
  if (NAMES_A_PYTHON.test(await readManifests(lab))) return undefined;
  return `This is ${runner.description}. If the project needs a newer Python, set \`requires-python\`.`;
}

/** A suite of nothing but setup errors, raised away from the changed code, has judged none of it. */
function cannotBeSetUp({ suite, code }: Lab, { kind, frames }: TestFailure): boolean {
  const isSetupError = ({ outcome, failure }: TestResult) =>
    outcome === 'skipped' || failure?.kind === 'setup';
  const isChanged = ({ path }: StackFrame) => code.some((file) => file.path === path);
  return kind === 'setup' && suite.results.every(isSetupError) && !frames.some(isChanged);
}

async function lacksModule(lab: Lab, name: string, passesOnBase: boolean): Promise<boolean> {
  const paths = [...(await lab.change.head.paths()), ...lab.change.touchedPaths];
  if (paths.some((path) => holdsModule(path, name))) return false;
  // To import a package that the project never asks for is the change's own fault.
  return !passesOnBase || mentionsPackage(await readManifests(lab), name);
}

function holdsModule(path: string, name: string): boolean {
  return isPython(path) && path.slice(0, -'.py'.length).split('/').includes(name);
}

/** A package's name is usually its module's, give or take `py` or `python-`. */
function mentionsPackage(manifests: string, module: string): boolean {
  return new RegExp(`\\b(py)?${module.replaceAll('_', '[-_.]')}\\b`, 'i').test(manifests);
}

/** A JavaScript package that the project asks for, and that was not installed or built here. */
async function lacksDeclaredPackage(lab: Lab, { message }: TestFailure): Promise<boolean> {
  const name = MISSING_PACKAGE.exec(message)?.[1];
  if (name === undefined) return false;
  const manifest = await readSource(lab.change.head, posix.join(lab.folder, 'package.json'));
  return manifest?.text.includes(`"${name}"`) ?? false;
}

async function readManifests({ change: { head }, folder }: Lab): Promise<string> {
  const start = folder && `${folder}/`;
  const paths = (await head.paths()).filter(
    (path) => path.startsWith(start) && MANIFEST.test(path.slice(start.length)),
  );
  const files = await Promise.all(paths.map((path) => readSource(head, path)));
  return files.map((file) => file?.text).join('\n');
}

async function needsNewerPython(head: Snapshot, { message, frames }: TestFailure) {
  const frame = frames.at(-1);
  if (!frame || !message.startsWith('SyntaxError')) return NEWER_NAME.test(message);
  const lines = splitLines((await readSource(head, frame.path))?.text ?? '');
  return NEWER_SYNTAX.test(lines[frame.line - 1] ?? '');
}
