import type { TestFailure, TestRun } from '../../../core/ports/tests.js';
import type { MissingPackage } from './install-state.js';
import { NATIVE_PACKAGES } from './native-packages.js';

const MISSING_MODULE = /No module named '(\w+)'/g;
/** A shorter module's name could be part of a package's name by chance. */
const MIN_PART_LENGTH = 3;

export function missingModulesIn(text: string): string[] {
  return [...text.matchAll(MISSING_MODULE)].map(([, name = '']) => name);
}

/** A package's name, or its URL, usually contains its module's name, as PyYAML contains yaml. */
export function mayProvide(packageName: string, module: string): boolean {
  if (NATIVE_PACKAGES.get(packageName)?.module === module) return true;
  const [name, part] = [compactName(packageName), compactName(module)];
  return part.length < MIN_PART_LENGTH ? [part, `py${part}`].includes(name) : name.includes(part);
}

/** A package's or a module's name, without the case and punctuation in which the two often differ. */
export function compactName(name: string): string {
  return name.toLowerCase().replace(/[-_.]/g, '');
}

/** Marks the failures that come from a package that could not be installed. */
export function withMissingPackages(run: TestRun, missing: readonly MissingPackage[]): TestRun {
  if (missing.length === 0) return run;

  function marked<Failed extends { readonly failure?: TestFailure }>(failed: Failed): Failed {
    const { failure } = failed;
    const modules = missingModulesIn(`${failure?.message}\n${failure?.output}`);
    const found = missing.find(({ name }) => modules.some((module) => mayProvide(name, module)));
    return failure && found
      ? { ...failed, failure: { ...failure, missingPackage: found.name } }
      : failed;
  }
  return marked({ ...run, results: run.results.map(marked) });
}
