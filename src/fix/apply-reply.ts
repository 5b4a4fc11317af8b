import { z } from 'zod';
import type { FilePatch, Patch } from '../core/records/patch.js';
import { REDACTED } from '../core/secrets/redact.js';
import { applyEdits, type Edit } from '../core/text/edit.js';
import { newSource, type SourceFile } from '../core/text/source.js';
import { isProtected } from '../gate/static/protected-files.js';
import { editSchema } from '../review/claims/locate-claim.js';
import type { CodeAccess } from '../review/tools/code-access.js';

export const fileEditSchema = z.object({ path: z.string(), ...editSchema.shape });
export const newFileSchema = z.object({ path: z.string(), content: z.string() });

export interface PatchReply {
  /** An edit with no path is for the task's first file. */
  readonly edits: readonly (Edit & { readonly path?: string | null })[];
  /** Whole new files. */
  readonly files?: readonly z.output<typeof newFileSchema>[];
}

export interface EditableFiles {
  readonly existing: readonly SourceFile[];
  /**
   * Set when the model writes new code: all the paths that it may write. Each reply then builds on
   * the one before it. Without it, each reply starts again from `existing`.
   */
  readonly plannedPaths?: readonly string[];
  /** Set if the model may also edit any other source that it can read. */
  readonly otherFiles?: CodeAccess;
}

/** Returns the draft with the reply applied, in the order of the task's paths, or the problem. */
export async function applyReply(
  reply: PatchReply,
  task: EditableFiles,
  draft: Patch,
): Promise<Patch | string> {
  const { plannedPaths } = task;
  const { files = [] } = reply;
  const { edits, existing } = await resolvePaths(reply, task);
  const paths = plannedPaths ?? existing.map(({ path }) => path);
  const problem = validateReply({ edits, files }, paths, task);
  if (problem) return problem;

  const patch: FilePatch[] = [];
  for (const path of paths) {
    const before = existing.find((file) => file.path === path);
    const earlier = draft.find(({ after }) => after.path === path)?.after ?? before;
    const content = files
      .findLast((file) => file.path === path)
      ?.content.replace(/(?<=[^\n])$/, '\n');
    const current = content === undefined ? earlier : newSource(path, content);
    const after = editFile(path, current, edits, task);
    if (typeof after === 'string') return after;
    if (after && after.text !== before?.text) patch.push({ before, after });
  }
  return plannedPaths || patch.length > 0 ? patch : 'The edits change nothing.';
}

/** Gives each edit its path, without the `a/` that models add, and opens the files that they name. */
async function resolvePaths(
  { edits: given }: PatchReply,
  { existing, plannedPaths, otherFiles }: EditableFiles,
) {
  const known = plannedPaths ?? existing.map(({ path }) => path);
  const exact = new Set([...known, ...((await otherFiles?.paths()) ?? [])]);
  const edits = given.map(({ path, ...edit }) => {
    const named = path ?? known[0] ?? '';
    return {
      ...edit,
      path: plannedPaths || exact.has(named) ? named : named.replace(/^[.ab]?\//, ''),
    };
  });
  const others = [...new Set(edits.map(({ path }) => path))].filter(
    (path) => !known.includes(path) && !isProtected(path),
  );
  const opened = await Promise.all(others.map((path) => otherFiles?.open(path)));
  return { edits, existing: [...existing, ...opened.flatMap((file) => file?.head ?? [])] };
}

function validateReply(
  { edits, files }: Required<PatchReply>,
  paths: readonly string[],
  { existing, plannedPaths, otherFiles }: EditableFiles,
): string | undefined {
  const stray = [...files, ...edits].find(({ path }) => !paths.includes(path ?? ''));
  if (stray && plannedPaths) return `${stray.path} is not in the plan.`;
  if (stray && otherFiles)
    return `It edits ${stray.path}. Edit only existing source files, and no test or setting.`;
  if (stray) return `It edits ${stray.path}. Edit only ${paths.join(', ')}.`;
  if (files.some(({ content }) => content.includes(REDACTED))) {
    return 'It writes a redacted secret into the code.';
  }
  const replaced = existing.find(({ path }) => files.some((file) => file.path === path));
  return replaced && `${replaced.path} exists, so change it by edits.`;
}

function editFile(
  path: string,
  file: SourceFile | undefined,
  edits: PatchReply['edits'],
  { plannedPaths }: EditableFiles,
): SourceFile | string | undefined {
  const own = edits.filter((edit) => edit.path === path);
  if (!file) return own.length > 0 ? `${path} does not exist yet, so give it whole.` : undefined;
  const edited = applyEdits(file, own);
  if (edited.kind !== 'failed') return edited.file;
  return plannedPaths ? `${path}: ${edited.problem}` : edited.problem;
}
