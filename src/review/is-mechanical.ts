import type { Change, ChangedFile } from '../core/records/change.js';
import type { SourceFile } from '../core/text/source.js';
import { readCodeTokens } from '../syntax/code-tokens.js';
import { findMentions } from '../syntax/mentions.js';
import { isInFunctionBody, outline } from '../syntax/outline.js';
import { isProse } from './reviewers.js';

const MAX_RENAMES = 20;

/** Whether the change edits only prose, comments, layout and the names of local variables. */
export async function isMechanical({ files, touchedPaths }: Change): Promise<boolean> {
  const code = files.filter(
    ({ path }) => !isProse(path) || /requirements|constraints|CMakeLists/.test(path),
  );
  const edited = new Set(files.map(({ path }) => path));
  // A deleted, moved or unreviewed file may matter to the code that is left.
  if (touchedPaths.some((path) => !edited.has(path) && !isProse(path))) return false;

  const renames = new Map<string, string>();
  for (const file of code) if (!(await addRenames(file, renames))) return false;
  if (renames.size > MAX_RENAMES || new Set(renames.values()).size < renames.size) return false;
  // `min` that becomes `max` is no rename, and other code may use any name that is not local.
  for (const [before, after] of renames) {
    const isRenamed =
      (await isLocalIn(
        code.flatMap(({ base }) => base ?? []),
        before,
      )) &&
      (await isLocalIn(
        code.map(({ head }) => head),
        after,
      ));
    if (!isRenamed) return false;
  }
  return true;
}

/** Returns false if the file differs in more than names, or if a name is only partly replaced. */
async function addRenames(
  { base, head, kind }: ChangedFile,
  renames: Map<string, string>,
): Promise<boolean> {
  if (!base || kind) return false;
  const [before, after] = [await readCodeTokens(base), await readCodeTokens(head)];
  if (!before || before.length !== after?.length) return false;
  const [oldNames, newNames] = [before, after].map(
    (all) => new Set(all.filter(({ isName }) => isName).map(({ text }) => text)),
  );
  return before.every((was, at) => {
    const now = after[at];
    if (was.text === now?.text) return true;
    if (!was.isName || !now?.isName || newNames?.has(was.text) || oldNames?.has(now.text))
      return false;
    if (!renames.has(was.text)) renames.set(was.text, now.text);
    return renames.get(was.text) === now.text;
  });
}

async function isLocalIn(files: readonly SourceFile[], name: string): Promise<boolean> {
  const places = [];
  for (const file of files) {
    const fileOutline = await outline(file);
    for (const { line, role } of await findMentions(file, name)) {
      places.push({ role, isLocal: role !== 'parameter' && isInFunctionBody(fileOutline, line) });
    }
  }
  return places.every(({ isLocal }) => isLocal) && places.some(({ role }) => role === 'assignment');
}
