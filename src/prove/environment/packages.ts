import { posix } from 'node:path';
import { isPython } from '../../core/paths/file-roles.js';
import { readSource } from '../../core/records/change.js';
import type { Lab } from '../lab.js';
import { type FailureContext, readMatching } from './check.js';

const INSTALL = 'If the project needs another package, set `setup-command`.';
const NO_PLUGIN = /^fixture '.*' not found|async def functions are not natively supported/;
const MISSING_MODULE = /No module named '(\w+)/;
const MISSING_PART = /No module named '\w+\.|Cannot find module '(@[\w.-]+\/)?\w[\w.-]*\//;
/** How a library reports an optional dependency that it could not import. */
const MISSING_EXTRA =
  /\b(pip|uv|poetry) (install|add)\b|(ImportError|ModuleNotFoundError): .*\b(not installed|optional dependency|is required|requires)\b/;
const MISSING_PACKAGE =
  /(?:Cannot find (?:module|package)|Failed to resolve import) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
const MANIFEST =
  /^(pyproject\.toml|setup\.(py|cfg)|\.python-version)$|(^|\/)requirements([^/]*|\/[^/]+)\.txt$/;

/** Detects a package or plugin that the project's own install may have, and ours left out. */
export async function missingPackage(context: FailureContext): Promise<string | undefined> {
  const { lab, failure, errors, passesOnBase } = context;
  if (!passesOnBase && NO_PLUGIN.test(failure.message)) return INSTALL;
  // An old test's assertion may print such an error as its subject, so only its message counts.
  const said = failure.kind === 'assertion' && passesOnBase ? failure.message : errors;
  // A missing submodule means that the package itself is installed.
  if (passesOnBase && MISSING_PART.test(failure.message)) return undefined;
  const module = MISSING_MODULE.exec(said)?.[1];
  if (module) return (await lacksModule(lab, module, passesOnBase)) ? INSTALL : undefined;
  if (!passesOnBase && MISSING_EXTRA.test(errors)) return INSTALL;
  return (await lacksDeclaredPackage(lab, failure.message)) ? INSTALL : undefined;
}

async function lacksModule(lab: Lab, name: string, passesOnBase: boolean): Promise<boolean> {
  const paths = [...(await lab.change.head.paths()), ...lab.change.touchedPaths];
  const modules = paths.filter(isPython).map((path) => path.slice(0, -'.py'.length));
  if (modules.some((module) => module.split('/').includes(name))) return false;
  // A package is usually named after its module, perhaps with a `py` or `python-` prefix.
  const packageName = new RegExp(`\\b(py)?${name.replaceAll('_', '[-_.]')}\\b`, 'i');
  // Importing a package that the project never declares is the change's own fault.
  return !passesOnBase || packageName.test(await readPythonManifests(lab));
}

/** Whether the error names a JavaScript package that is declared, but not installed or built. */
async function lacksDeclaredPackage(lab: Lab, message: string): Promise<boolean> {
  const name = MISSING_PACKAGE.exec(message)?.[1];
  if (name === undefined) return false;
  const manifest = await readSource(lab.change.head, posix.join(lab.folder, 'package.json'));
  return manifest?.text.includes(`"${name}"`) ?? false;
}

export function readPythonManifests({ change: { head }, folder }: Lab): Promise<string> {
  const start = folder && `${folder}/`;
  return readMatching(
    head,
    (path) => path.startsWith(start) && MANIFEST.test(path.slice(start.length)),
  );
}
