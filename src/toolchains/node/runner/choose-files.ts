// Turns a request's selection into the files that a test command is given.

import { isWithin } from '../../../core/paths/relative-paths.js';
import type { TestRequest } from '../../../core/ports/tests.js';
import { selectFiles } from '../../results/test-run.js';
import type { FileChoice } from '../frameworks/framework.js';
import { FRAMEWORKS } from '../frameworks/table.js';
import { hasTestName, isScript, likelyTests } from '../package-files.js';
import type { PreparedStep, TestScriptRun } from './start-framework.js';
import { createSourceFinder, findTargets, reachesOtherPackages } from './test-targets.js';

export interface ChosenFiles extends Omit<FileChoice, 'unloaded'> {
  /** The files that the command has run before, to which the caller adds. */
  readonly seen: Set<string>;
  sourceOf(path: string): string;
}

/** Linux allows about 2 MB of arguments, and Jest's patterns are longer than the paths. */
const MAX_NAMES_LENGTH = 400_000;

/** Selects whole files, so that a test runs with its neighbours as it does in the full suite. */
export async function chooseFiles(
  { copy, suite, request, tracked, seen: seenByCommand }: TestScriptRun,
  step: PreparedStep,
  { choosesFiles, takesNewFiles }: { choosesFiles: boolean; takesNewFiles: boolean },
): Promise<ChosenFiles> {
  const { takesFiles, runsAnyFile } = FRAMEWORKS[step.framework];
  const files = await copy.list();
  const written = new Set(request.overlay?.map(({ path }) => path));
  const sources = files.filter((path) => tracked.has(path) || written.has(path));
  const sourceOf = createSourceFinder(suite.folder, sources);
  const targets = findTargets(suite, step, step.script, files);

  const built = new Set(targets.filter((path) => sourceOf(path) !== path).map(sourceOf));
  const isNew = (path: string) =>
    !tracked.has(path) && !built.has(path) && isWithin(suite.folder, path) && hasTestName(path);
  const mayAdd = takesNewFiles && runsAnyFile && request.select;
  const added = mayAdd ? selectFiles(sources.filter(isNew), request.select) : [];
  const command = [step.shell, ...step.words].join(' ');
  const seen = seenByCommand.get(command) ?? new Set<string>();
  seenByCommand.set(command, seen);
  const all = [...new Set([...targets, ...added])];
  const choice = { all, added, seen, sourceOf };

  if (choosesFiles) {
    // Only a file that is known to be in the suite may be named.
    const asked = request.select && selectFiles(sources.filter(isScript), request.select);
    const isKnown = asked?.every((path) => seen.has(path) || added.includes(path));
    return { ...choice, named: isKnown ? asked : undefined };
  }
  const named = requestedFiles(request, all, sourceOf);
  if (takesFiles) return { ...choice, named };
  const isChosen = request.select !== undefined || named.length < all.length;
  if (!isChosen && !reachesOtherPackages(suite, files)) return choice;
  // Most members of a workspace that is tested from its root have no tests.
  if (!isChosen && likelyTests(suite.folder, files).length === 0) return { ...choice, named: [] };
  return named.join().length > MAX_NAMES_LENGTH ? choice : { ...choice, named };
}

function requestedFiles(
  { select, skip }: TestRequest,
  files: readonly string[],
  sourceOf: (path: string) => string,
): string[] {
  // Thousands of ids name far fewer files.
  const places = select && [...new Set(select.map((id) => id.split('::', 1)[0] ?? id))];
  const selected = new Set(selectFiles([...files, ...files.map(sourceOf)], places));
  const skipped = new Set(skip);
  return files.filter((path) => {
    const names = [path, sourceOf(path)];
    return names.some((name) => selected.has(name)) && !names.some((name) => skipped.has(name));
  });
}
