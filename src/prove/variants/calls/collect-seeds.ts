import { groupBy } from '../../../core/group-by.js';
import { interleave } from '../../../core/interleave.js';
import { isTestFile } from '../../../core/paths/file-roles.js';
import { readChangedFile, readSource } from '../../../core/records/change.js';
import type { ChangedFunction } from '../../../core/records/comparison.js';
import { observationsOf } from '../../../core/records/observations.js';
import type { CallReader, CallSeed } from '../../../core/records/variants.js';
import type { SourceFile } from '../../../core/text/source.js';
import { findDependentFiles } from '../../reach/dependent-files.js';
import type { TestedProject } from '../../tested-project.js';
import type { AffectedCode } from '../affected-code.js';
import { distanceOfText } from './choose-files.js';

const MAX_SEEDS = 1200;
const MAX_OTHER_FILES = 12;

/** The calls in these test files, those that name the changed code first. */
export async function readTestCalls(
  project: TestedProject,
  reader: CallReader,
  files: readonly SourceFile[],
  { distances }: AffectedCode,
): Promise<CallSeed[]> {
  const needs = await Promise.all(files.map(reader.needsValues));
  const select = files.filter((_, at) => needs[at]).map(({ path }) => path);
  const observe = { records: true, stopAfterMs: 0 };
  const run = select.length > 0 ? await project.run({ select, observe }) : {};
  const values = groupBy(observationsOf(run, 'values'), ({ path }) => path);

  const perFile = files.map(async (file) => {
    const seeds = await reader.readCalls(file, values.get(file.path) ?? []);
    // One table may have hundreds of rows, which must not crowd out the other tests.
    return interleave([...groupBy(seeds, ({ statements }) => statements.at(-1)?.line).values()]);
  });
  const distanceOf = ({ statements }: CallSeed) =>
    Math.min(...statements.map(({ text }) => distanceOfText(text, distances)));
  const byDistance = groupBy(interleave(await Promise.all(perFile)), distanceOf);
  return [...byDistance]
    .sort(([a], [b]) => a - b)
    .flatMap(([, seeds]) => seeds)
    .slice(0, MAX_SEEDS);
}

/** Calls that follow the base's signatures, since those are what callers were promised. */
export async function inventCalls(
  { change, folder }: TestedProject,
  reader: CallReader,
  functions: readonly ChangedFunction[],
  example: SourceFile,
): Promise<CallSeed[]> {
  const { graph } = await findDependentFiles(change);
  const readmes = [...new Set(['README.md', `${folder}/README.md`])].map((it) =>
    readSource(change.head, it),
  );
  const documents = (await Promise.all(readmes)).flatMap((it) => it ?? []);
  const seeds: CallSeed[] = [];
  for (const [path, inFile] of groupBy(functions, (it) => it.path)) {
    const { base } = await readChangedFile(change, path);
    if (!base) continue;
    const names = inFile.map((it) => it.function);
    const isImported = (file: SourceFile) => graph.importersOf([file.path]).get(path) === 1;
    const importers = graph.importersOf([path]);
    const related = [...graph.files.values()]
      .filter((file) => file.path !== path && !isTestFile(file.path))
      .filter(
        (file) => importers.get(file.path) === 1 || (mayDeclareFor(file, base) && isImported(file)),
      );
    const others = [...documents, ...related.slice(0, MAX_OTHER_FILES)];
    seeds.push(
      ...(await reader.inventCalls({ source: { ...base, path }, names, others, example })),
    );
  }
  return seeds;
}

/** A quick check, since following imports for every file would be slow. */
function mayDeclareFor({ path }: SourceFile, { text }: SourceFile): boolean {
  const stem = /([^/]+?)(\/index)?(\.d)?\.\w+$/.exec(path)?.[1];
  return text.includes(`/${stem}`);
}
