import { groupBy } from '../../core/group-by.js';
import type { ChangedFile, Hunk } from '../../core/records/change.js';
import type { ComparedFunction } from '../../core/records/comparison.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { containsLine } from '../../core/text/lines.js';
import { languageOf } from '../../syntax/languages.js';
import { bodyBelowHeader, type Definition, definitionAt } from '../../syntax/outline.js';
import { outlineWithUnnamed } from '../../syntax/unnamed-functions.js';
import { type ChangedLine, codeLinesOf, listChangedLines } from '../reach/changed-code.js';
import type { TestedProject } from '../tested-project.js';

/** The changed lines outside the tests. Here a function with no name has a body too. */
export async function listAffectedLines(project: TestedProject): Promise<ChangedLine[]> {
  const { change, code, searchedBefore = [] } = project;
  const all = await listChangedLines(change);
  const perFile = code
    .filter(({ path, kind }) => languageOf(path) && !kind)
    .map(async (file) => {
      const own = all.filter((it) => it.file.path === file.path);
      const missed = await Promise.all(file.hunks.map((hunk) => lineAfterRemoval(file, hunk, own)));
      const found = await outlineWithUnnamed(file.head);
      return [...own, ...missed.flat()].map((changed) => {
        const definition = definitionAt(found, changed.line);
        if (changed.body || definition?.kind !== 'function') return changed;
        // The first line of a handler also says which middleware comes before it.
        const isRegistration = definition.name.includes('(') && changed.line === definition.line;
        const body = isRegistration ? undefined : bodyBelowHeader(definition);
        const line = Math.max(changed.line, body?.line ?? 0);
        return { ...changed, line, body, names: lastNameOf(definition) };
      });
    });
  const isSearched = ({ file, line }: ChangedLine) =>
    searchedBefore.some((it) => it.path === file.path && containsLine(it, line));
  return (await Promise.all(perFile)).flat().filter((it) => !isSearched(it));
}

/** A handler that is called after its route has no name by which code could use it. */
export function lastNameOf({ name }: Definition): string[] {
  return name.includes('(') ? [] : name.split('.').slice(-1);
}

/** A statement that stood between two blank lines has no neighbour that counts as changed. */
async function lineAfterRemoval(file: ChangedFile, hunk: Hunk, known: readonly ChangedLine[]) {
  const { base, head } = file;
  const beside = { line: hunk.head.line - 1, endLine: hunk.head.endLine + 1 };
  if (!base || known.some(({ line }) => containsLine(beside, line))) return [];
  const { definitions } = await outlineWithUnnamed(base);
  const removesCode = sliceLines(codeLinesOf(base), hunk.base).some(Boolean);
  const removesDefinition = definitions.some(
    (it) => containsLine(hunk.base, it.line) && !it.name.includes('('),
  );
  const line = codeLinesOf(head).findIndex((text, at) => text && at + 1 >= hunk.head.line) + 1;
  const changed: ChangedLine = { file, line, names: [] };
  return removesCode && !removesDefinition && line > 0 ? [changed] : [];
}

/** The changed functions that both sides have, before any search. */
export async function listChangedFunctions(project: TestedProject): Promise<ComparedFunction[]> {
  const lines = (await listAffectedLines(project)).filter(({ body }) => body);
  const perFile = [...groupBy(lines, ({ file }) => file)].map(
    async ([{ path, base, head }, own]) => {
      const [found, old] = [
        await outlineWithUnnamed(head),
        base && (await outlineWithUnnamed(base)),
      ];
      const names = new Set(own.flatMap(({ line }) => definitionAt(found, line)?.name ?? []));
      const shared = [...names].filter((name) => old?.definitions.some((it) => it.name === name));
      return shared.map((name) => ({
        path,
        function: name,
        isEdited: true,
        inputs: 0,
        isCompared: false,
      }));
    },
  );
  return (await Promise.all(perFile)).flat();
}
