import { z } from 'zod';
import { digestOf } from '../core/digest.js';
import { CodeCraftError, usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import { entriesOfKind, type Memory, type MemoryEntry } from '../core/records/memory.js';
import type { Remote } from '../core/records/pull-request.js';
import { type Redactor, redactFields } from '../core/secrets/redact.js';
import { editSharedFile, readSharedFile } from '../git/remote/shared-file.js';

export const MEMORY_VERSION = 1;
/** Not a branch, so rules that require signed commits do not apply to it. */
export const MEMORY_REF = 'refs/codecraft/memory';

/** At the limit, the oldest dismissals and fixes are dropped. A rule never is. */
const MAX_ENTRIES = { rule: 200, dismissal: 5000, fix: 500 } as const;

const text = z.string();
const provenance = { id: text, by: text, pull: z.int(), on: text };
export const findingNoteSchema = z.object({ findingId: text, path: text, rule: text, title: text });
const note = { ...provenance, ...findingNoteSchema.shape };

export const dismissalSchema = z.object({
  kind: z.literal('dismissal'),
  ...note,
  reason: text.optional(),
});

// The schemas are loose, so that an older release keeps the fields that a newer one added.
const fileSchema = z.object({
  version: z.literal(MEMORY_VERSION),
  entries: z.array(
    z.discriminatedUnion('kind', [
      z.looseObject({ kind: z.literal('rule'), ...provenance, text }),
      dismissalSchema.loose(),
      z.looseObject({ kind: z.literal('fix'), ...note, diff: text }),
    ]),
  ),
});

/** Every method throws only `CodeCraftError`. Concurrent writes never lose an entry. */
export interface MemoryStore {
  read(): Promise<Memory>;
  /** Redacts the entries' text. An entry whose id is already stored is left unchanged. */
  add(entries: Memory): Promise<void>;
  forget(ids: readonly string[]): Promise<void>;
}

/** The id is deterministic, so that a job which is run again adds no duplicate. */
export function memoryId(kind: MemoryEntry['kind'], ...subject: readonly unknown[]): string {
  return digestOf(JSON.stringify([kind, ...subject]), 10);
}

export function openMemory(remote: Remote, env: Environment, redactor: Redactor): MemoryStore {
  const file = { remote, env, ref: MEMORY_REF, name: 'memory.json' };

  function change(message: string, edit: (memory: Memory) => Memory | undefined): Promise<void> {
    return editSharedFile(file, message, (stored) => {
      const entries = edit(parseMemory(stored));
      return entries && `${JSON.stringify({ version: MEMORY_VERSION, entries }, null, 2)}\n`;
    });
  }

  return {
    read: async () => parseMemory(await readSharedFile(file)),
    add: (entries) =>
      change('Remember', (memory) => {
        const added = entries.filter(({ id }) => !memory.some((known) => known.id === id));
        const redacted = redactFields(added, ['text', 'reason', 'title', 'diff'], redactor.redact);
        return added.length > 0 ? applyLimits([...memory, ...redacted]) : undefined;
      }),
    forget: (ids) =>
      change('Forget', (memory) => {
        const kept = memory.filter(({ id }) => !ids.includes(id));
        return kept.length < memory.length ? kept : undefined;
      }),
  };
}

function applyLimits(memory: Memory): Memory {
  if (entriesOfKind(memory, 'rule').length > MAX_ENTRIES.rule) {
    throw usageError({
      code: 'memory-full',
      message: `The memory already holds the maximum of ${MAX_ENTRIES.rule} rules.`,
      remedy: 'Make room with `codecraft memory forget`.',
    });
  }
  const oldest = new Set<MemoryEntry>(
    (['dismissal', 'fix'] as const).flatMap((kind) =>
      entriesOfKind(memory, kind).slice(0, -MAX_ENTRIES[kind]),
    ),
  );
  return memory.filter((entry) => !oldest.has(entry));
}

/** Throws if the memory cannot be read, so that it is never overwritten. */
function parseMemory(stored: string | undefined): Memory {
  if (stored === undefined) return [];
  try {
    return fileSchema.parse(JSON.parse(stored)).entries;
  } catch (cause) {
    throw new CodeCraftError({
      code: 'memory-unreadable',
      message: `The memory in ${MEMORY_REF} is damaged, or a later release wrote it.`,
      remedy: `Upgrade CodeCraft, or delete it with \`git push origin :${MEMORY_REF}\`.`,
      cause,
    });
  }
}
