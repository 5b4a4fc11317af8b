import { existsSync } from 'node:fs';
import { z } from 'zod';
import { CodeCraftError, usageError } from '../../core/errors.js';
import type { Checkpoint } from '../../core/records/checkpoint.js';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import type { CheckpointStore } from './repository.js';

// Each checkpoint is one commit under a ref of its own. Its message is the manifest, in JSON.

const VERSION = 1;
const REFS = 'refs/checkpoints';
/** An id is skipped when another run has taken it, or a killed run has left its ref locked. */
const MAX_ID_ATTEMPTS = 50;

const path = z.string().refine((text) => text.split('/').every(isSafeName));

const manifestSchema = z.object({
  version: z.literal(VERSION),
  time: z.string(),
  label: z.string(),
  folders: z.array(z.union([z.literal(''), path])).default([]),
  files: z.array(
    z.union([
      z.object({ path, kind: z.literal('absent') }),
      z.object({
        path,
        kind: z.enum(['file', 'link']),
        mode: z.int(),
        blob: z.string().regex(/^[\da-f]{40}$/),
      }),
    ]),
  ),
});

export function isSafeName(name: string): boolean {
  return !/^(\.{0,2}|\.git|\.codecraft-checkpoints)$/i.test(name);
}

/** Reads all checkpoints, oldest first. */
export async function readHistory({ folder, git }: CheckpointStore): Promise<Checkpoint[]> {
  if (!existsSync(folder)) return [];
  const format = '--format=%(refname:lstrip=2) %(contents:subject)';
  const listing = await git.text(['for-each-ref', '--sort=version:refname', format, REFS]);
  return splitLines(listing).map((line) => {
    const id = Number.parseInt(line, 10);
    const manifest = manifestSchema.safeParse(parseJson(line.slice(line.indexOf(' ')))).data;
    if (manifest) {
      const { time, label, files, folders } = manifest;
      return { id, time, label, files, folders };
    }
    throw usageError({
      code: 'checkpoint-unreadable',
      message: `Checkpoint ${id} in ${folder} is damaged, or a later release of CodeCraft wrote it.`,
      remedy: 'Upgrade CodeCraft, or move that folder away to start a new history.',
    });
  });
}

/** Writes the ref last, so that a checkpoint never exists without its objects. */
export async function recordCheckpoint(
  { folder, git }: CheckpointStore,
  { id: first, ...content }: Checkpoint,
  tree: string,
): Promise<Checkpoint> {
  const manifest = JSON.stringify({ version: VERSION, ...content });
  const commit = await git.text(['commit-tree', '--no-gpg-sign', tree], manifest);
  for (let id = first; id < first + MAX_ID_ATTEMPTS; id += 1) {
    const claim = await git.tryRun(['update-ref', `${REFS}/${id}`, commit, '']);
    if (claim.ok) return { id, ...content };
  }
  throw new CodeCraftError({
    code: 'checkpoint-failed',
    message: `No checkpoint could be recorded in ${folder}.`,
    remedy: 'Check that you may write there.',
  });
}

/** The checkpoint with this id, or the latest if no id is given. */
export function chooseCheckpoint(history: readonly Checkpoint[], id?: number): Checkpoint {
  const chosen = id === undefined ? history.at(-1) : history.find((each) => each.id === id);
  if (chosen) return chosen;
  const isEmpty = history.length === 0;
  throw usageError({
    code: 'checkpoint-not-found',
    message: isEmpty ? 'This folder has no checkpoints.' : `There is no checkpoint ${id}.`,
    remedy: isEmpty
      ? '`codecraft checkpoint` and `--write` make them.'
      : '`codecraft history` lists them.',
  });
}
