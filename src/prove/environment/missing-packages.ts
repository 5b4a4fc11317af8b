import { posix } from 'node:path';
import { isPython } from '../../core/paths/file-roles.js';
import { readSource } from '../../core/records/change.js';
import { inlineCode } from '../../core/text/format.js';
import { type FailureContext, readMatching } from './failure-context.js';

const INSTALL_ADVICE = 'If the project needs another package, install it with `prepare-command`.';
const NO_PLUGIN = /^fixture '.*' not found|async def functions are not natively supported/;
const MISSING_MODULE = /No module named '(\w+)/;
const MISSING_SUBMODULE = /No module named '\w+\.|Cannot find module '(@[\w.-]+\/)?\w[\w.-]*\//;
/** How a library reports an optional dependency that it could not import. */
const MISSING_EXTRA =
  /\b(pip|uv|poetry) (install|add)\b|(ImportError|ModuleNotFoundError): .*\b(not installed|optional dependency|is required|requires)\b/;
const MISSING_PACKAGE =
  /(?:Cannot find (?:module|package)|Failed to resolve import) ['"]((?:@[\w.-]+\/)?\w[\w.-]*)/;
const MANIFEST =
  /^(pyproject\.toml|Pipfile|setup\.(py|cfg)|\.python-version)$|(^|\/)requirements([^/]*|\/[^/]+)\.txt$/;

/** Detects a package or plugin that the project's own install may have, and ours left out. */
export async function explainMissingPackage(context: FailureContext): Promise<string | undefined> {
  const { failure, errors, passesOnBase } = context;
  const { missingPackage } = failure;
  if (missingPackage)
    return `It needs ${inlineCode(missingPackage)}, which could not be installed.`;
  if (!passesOnBase && NO_PLUGIN.test(failure.message)) return INSTALL_ADVICE;
  // An old test's assertion may print such an error as its subject, so only its message counts.
  const errorText = failure.kind === 'assertion' && passesOnBase ? failure.message : errors;
  // A missing submodule means that the package itself is installed.
  if (passesOnBase && MISSING_SUBMODULE.test(failure.message)) return undefined;
  const module = MISSING_MODULE.exec(errorText)?.[1];
  if (module) return (await lacksModule(context, module)) ? INSTALL_ADVICE : undefined;
  if (!passesOnBase && MISSING_EXTRA.test(errors)) return INSTALL_ADVICE;
  return (await lacksDeclaredPackage(context)) ? INSTALL_ADVICE : undefined;
}

async function lacksModule(context: FailureContext, name: string): Promise<boolean> {
  const paths = [...(await context.head.paths()), ...context.project.change.touchedPaths];
  const modules = paths.filter(isPython).map((path) => path.slice(0, -'.py'.length));
  if (modules.some((module) => module.split('/').includes(name))) return false;
  // A package is usually named after its module, perhaps with a `py` or `python-` prefix.
  const packageName = new RegExp(`\\b(py)?${name.replaceAll('_', '[-_.]')}\\b`, 'i');
  // Importing a package that the project never declares is the change's own fault.
  return !context.passesOnBase || packageName.test(await readPythonManifests(context));
}

/** Whether the error names a JavaScript package that is declared, but not installed or built. */
async function lacksDeclaredPackage({ project, head, failure }: FailureContext): Promise<boolean> {
  const name = MISSING_PACKAGE.exec(failure.message)?.[1];
  if (name === undefined) return false;
  const manifest = await readSource(head, posix.join(project.folder, 'package.json'));
  return manifest?.text.includes(`"${name}"`) ?? false;
}

export function readPythonManifests({ project, head }: FailureContext): Promise<string> {
  const start = project.folder && `${project.folder}/`;
  return readMatching(
    head,
    (path) => path.startsWith(start) && MANIFEST.test(path.slice(start.length)),
  );
}
