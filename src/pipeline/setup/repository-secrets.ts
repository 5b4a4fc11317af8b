import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CodeCraftError, explain } from '../../core/errors.js';
import { classifyByPath } from '../../core/paths/file-kinds.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { Change, Snapshot } from '../../core/records/change.js';
import { textOfIssue } from '../../core/records/issue.js';
import { looksRandom } from '../../core/secrets/filters/randomness.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';
import { decodeSource, type SourceFile } from '../../core/text/source.js';
import type { OpenChange } from '../../git/scratch-folder.js';
import { MIB } from '../../git/snapshot/read-sources.js';
import { languageOf } from '../../syntax/languages.js';
import type { OpenSubject } from './open-subject.js';
import type { RunContext } from './run-context.js';

const MAX_SCANNED_BYTES = 512 * MIB;
const IDENTIFIER = /^[A-Za-z][\w-]{3,39}$/;
const STRING_OR_COMMENT =
  /"(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'|`[^`\n]{0,999}`|(?:#|\/\/).*/g;

/** Call this before any prompt or log line. It covers the base too: models see removed lines. */
export function hideChangedSecrets({ change, subject }: OpenSubject, redactor: Redactor): void {
  const { files, intent = '' } = change;
  const issue = subject.issue ? textOfIssue(subject.issue) : '';
  const sides = files.flatMap(({ head, base }) => (base ? [head, base] : [head]));
  for (const file of sides) hideSecretsIn(file, redactor);
  for (const text of [intent, issue]) hideSecretsIn({ text, path: '' }, redactor);
}

/**
 * Redacts the secrets in every file of the head and base, since running code can print any. A file
 * that this search misses, as in a huge repository, is searched when the returned change reads it.
 */
export async function hideRepositorySecrets(
  { change, workTree }: OpenChange,
  { redactor, log, signal }: RunContext,
): Promise<Change> {
  const { head, base, touchedPaths } = change;
  const searchedInHead = new Set<string>();
  const values = new Set<string>();
  try {
    const paths = (await head.paths()).toSorted((a, b) => scanPriority(a) - scanPriority(b));
    const submodules = (await head.submodules()).map(({ path }) => path);
    const headFiles = head.streamTexts([...paths, ...submodules], MAX_SCANNED_BYTES);
    const sources = [
      headFiles,
      base?.streamTexts(touchedPaths, MAX_SCANNED_BYTES) ?? [],
      workTree === undefined ? [] : await readDotenvFiles(workTree),
    ];
    for (const source of sources) {
      for await (const file of source) {
        signal?.throwIfAborted();
        for (const value of hideSecretsIn(file, redactor)) values.add(value);
        if (source === headFiles) searchedInHead.add(file.path);
      }
    }
    const words = [...values].filter((value) => IDENTIFIER.test(value) && !looksRandom(value));
    for (const name of await findWordsUsedAsNames(words, head)) redactor.addName(name);
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    // A partial clone lacks some files, but no code can run from it to print them.
    log.warn(`Not every file was searched for secrets to hide. ${explain(error)}`);
  }
  return withSearchOnRead(change, searchedInHead, redactor);
}

function withSearchOnRead(change: Change, searchedInHead: Set<string>, redactor: Redactor): Change {
  const [base, baseTip] = [change.base, change.baseTip].map(
    (snapshot) => snapshot && searchOnRead(snapshot, new Set(), redactor),
  );
  return { ...change, base, baseTip, head: searchOnRead(change.head, searchedInHead, redactor) };
}

function searchOnRead(snapshot: Snapshot, searched: Set<string>, redactor: Redactor): Snapshot {
  function search(file: SourceFile | undefined): void {
    if (!file || searched.has(file.path)) return;
    hideSecretsIn(file, redactor);
    searched.add(file.path);
  }

  return {
    ...snapshot,
    async read(path) {
      const state = await snapshot.read(path);
      if (state && !searched.has(path)) search(decodeSource(path, state));
      return state;
    },
    async readTexts(paths) {
      const texts = await snapshot.readTexts(paths);
      texts.files.forEach(search);
      return texts;
    },
  };
}

/** Source and `.env` files are searched first, in case the size limit is reached. */
function scanPriority(path: string): number {
  const isDotenv = /(?:^|\/)\.env[^/]*$/.test(path);
  return !isDotenv && (classifyByPath(path) || isTestFile(path)) ? 1 : 0;
}

/** An untracked `.env` is not copied to the sandbox, but a snapshot or a log may repeat it. */
async function readDotenvFiles(root: string): Promise<{ path: string; text: string }[]> {
  const entries = await readdir(root, { withFileTypes: true });
  const dotenvs = entries.filter((entry) => entry.isFile() && /^\.env(?:\.|$)/.test(entry.name));
  return Promise.all(
    dotenvs.map(async ({ name }) => ({
      path: name,
      text: await readFile(join(root, name), 'utf8').catch(() => ''),
    })),
  );
}

/** A local database's password is often the project's name, which must not be redacted in code. */
async function findWordsUsedAsNames(words: readonly string[], head: Snapshot): Promise<string[]> {
  if (words.length === 0) return [];
  const paths = await head.paths();
  const unseen = new Set(words);
  function markSeen(text: string, word: RegExp): void {
    for (const [name] of text.matchAll(word)) unseen.delete(name);
  }

  markSeen(paths.join('/'), /[\w-]+/g);
  for await (const { text } of head.streamTexts(paths.filter(languageOf), MAX_SCANNED_BYTES)) {
    if (unseen.size === 0) break;
    const mayHoldOne = unseen.size > 20 || [...unseen].some((word) => text.includes(word));
    if (mayHoldOne) markSeen(text.replace(STRING_OR_COMMENT, ''), /\w+/g);
  }
  return words.filter((word) => !unseen.has(word));
}
