import type { Hunk } from '../../core/records/change.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { contains, type LineRange, lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { type TopLevelBinding, topLevelBindings } from '../../syntax/bindings.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import type { AdmittedTarget } from '../admit-target.js';
import { hunksOf } from '../diff.js';
import { createLineMapper, type FileEdit, type FixTarget } from '../fix-target.js';

const NEARBY_LINES = 15;

export type ScopedTarget = FixTarget & Pick<AdmittedTarget, 'proof' | 'errors' | 'authorLines'>;

/**
 * The hunks that are near neither the finding nor the author's lines. Imports, and constants that
 * the nearby code uses, are left out.
 */
export async function findDistantHunks(edit: FileEdit, target: ScopedTarget): Promise<Hunk[]> {
  const nearby = await nearbyLines(edit.before, target);
  const far = hunksOf(edit).filter(({ base }) => !nearby.some((range) => contains(range, base)));
  if (far.length === 0) return [];

  const nearbyCode = nearby
    .map(createLineMapper(edit))
    .flatMap((range) => sliceLines(splitLines(edit.after.text), range));
  const names = new Set(nearbyCode.join('\n').match(/\w+/g));
  // An import alone runs code, so a file with no nearby lines gets no exception for it.
  const isNeededNearby = ({ name }: TopLevelBinding): boolean =>
    name === undefined ? nearby.length > 0 : names.has(name);

  async function otherCodeIn(file: SourceFile): Promise<(range: LineRange) => boolean> {
    const allowed = new Set(
      (await topLevelBindings(file)).filter(isNeededNearby).flatMap(lineNumbers),
    );
    const lines = splitLines(file.text);
    return (range) =>
      lineNumbers(range).some((line) => lines[line - 1]?.trim() && !allowed.has(line));
  }
  const [removesCode, addsCode] = [await otherCodeIn(edit.before), await otherCodeIn(edit.after)];
  return far.filter(({ base, head }) => removesCode(base) || addsCode(head));
}

async function nearbyLines(version: SourceFile, target: ScopedTarget): Promise<LineRange[]> {
  const { finding, file, relatedLines = [], authorLines = [] } = target;
  const fileOutline = await outline(version);
  const own = finding.path === file.path ? [finding] : [];
  const places = [...own, ...relatedLines, ...authorLines].map(
    createLineMapper({ before: file.head, after: version }),
  );
  return places.map(({ line, endLine }) => {
    const around = definitionAt(fileOutline, line);
    return {
      line: Math.max(1, Math.min(line - NEARBY_LINES, around?.line ?? Infinity)),
      endLine: Math.max(endLine + NEARBY_LINES, around?.endLine ?? 0),
    };
  });
}
