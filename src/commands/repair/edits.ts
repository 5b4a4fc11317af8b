import { z } from 'zod';
import { applyEdits } from '../../core/text/edit.js';
import type { Target } from '../../gate/target.js';
import { editSchema } from '../../review/claims.js';
import type { Part } from './critic.js';

const MOST_EDITS = 8;

export const patchSchema = z.object({
  summary: z.string().describe('What the patch changes, and why, in a sentence or two.'),
  edits: z.array(z.object({ path: z.string(), ...editSchema.shape })).max(MOST_EDITS),
});

export type ProposedPatch = z.output<typeof patchSchema>;

/** A model's edits as a new version of each file, in the targets' order. */
export function partsOf(
  { edits }: ProposedPatch,
  targets: readonly Target[],
): { parts: Part[] } | { problem: string } {
  const paths = targets.map(({ file }) => file.path);
  const placed = edits.map((edit) => ({
    ...edit,
    path: paths.includes(edit.path) ? edit.path : edit.path.replace(/^[.ab]?\//, ''),
  }));
  const stray = placed.find(({ path }) => !paths.includes(path));
  if (stray) return { problem: `It edits ${stray.path}. Edit only ${paths.join(', ')}.` };

  const parts: Part[] = [];
  for (const target of targets) {
    const before = target.file.head;
    const own = placed.filter(({ path }) => path === before.path);
    const edited = applyEdits(before, own);
    if (edited.kind === 'failed') return { problem: edited.problem };
    if (edited.file.text !== before.text)
      parts.push({ target, edit: { before, after: edited.file } });
  }
  return parts.length > 0 ? { parts } : { problem: 'The edits change nothing.' };
}
