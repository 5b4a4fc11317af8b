import { splitLines } from '../core/lines.js';
import type { Suppression } from '../core/report.js';
import type { SourceFile } from '../core/source.js';

export function findSuppressions({ path, text }: SourceFile): Suppression[] {
  return splitLines(text).flatMap((line, index) => {
    const comment = /#\s*noqa.*/i.exec(line)?.[0];
    return comment ? [{ path, line: index + 1, comment }] : [];
  });
}
