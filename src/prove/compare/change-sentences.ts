// What the author of a change says about it in words.
import { isPython, isTestFile } from '../../core/paths/file-roles.js';
import {
  type Change,
  type ChangedFile,
  rangesWithContext,
  readChangedFile,
  readSource,
} from '../../core/records/change.js';
import { overlaps } from '../../core/text/lines.js';
import { type Definition, outline } from '../../syntax/outline.js';
import { without } from '../test-outcomes.js';
import { splitSentences } from './error-sentences.js';
import { type ErrorNotes, readErrorNotes } from './read-error-notes.js';

const DOCUMENT =
  /\.(?:md|rst|txt|adoc)$|(?:^|\/)(?:change(?:s|log)|history|news)[^.]*$|(?:^|\/)(?:changelog\.d|newsfragments)\//i;
const MAX_DOCUMENTS = 20;

/** What the change says outside its functions: the description, documents, and the module's notes. */
export async function generalSentences(change: Change, path: string): Promise<string[]> {
  const sentences = [change.intent ?? '', ...(change.titles ?? [])].flatMap(splitSentences);
  const documents = change.touchedPaths.filter((it) => DOCUMENT.test(it));
  for (const each of documents.slice(0, MAX_DOCUMENTS)) {
    const [base, head] = await Promise.all(
      [change.base, change.head].map((side) => side && readSource(side, each)),
    );
    sentences.push(...without(splitSentences(head?.text ?? ''), splitSentences(base?.text ?? '')));
  }

  const file = await readChangedFile(change, path);
  const { base, head } = file;
  const added = newSentences(await readErrorNotes(base), await readErrorNotes(head));
  if (added.length === 0) return sentences;
  const edited = await editedFunctions(file);
  const notes = await Promise.all(edited.map((it) => readErrorNotes(head, it)));
  const inFunctions = notes.flatMap(({ docstrings, comments }) => [...docstrings, ...comments]);
  return [...sentences, ...without(added, inFunctions)];
}

export function newSentences(base: ErrorNotes, head: ErrorNotes): string[] {
  return without([...head.docstrings, ...head.comments], [...base.docstrings, ...base.comments]);
}

/** The name as callers write it: a constructor has the name of its class. */
export function shortName({ name }: Definition): string {
  return name.replace(/\.__\w+__$/, '').replace(/.*\./, '');
}

/** Uses one line of context, to include a function that only lost lines. */
async function editedFunctions(file: ChangedFile): Promise<Definition[]> {
  const ranges = rangesWithContext(file, 1);
  const { definitions } = await outline(file.head);
  return definitions.filter(
    (it) => it.kind === 'function' && ranges.some((range) => overlaps(range, it)),
  );
}

export async function editedFunctionNames({ files }: Change): Promise<string[]> {
  const names: string[] = [];
  for (const file of files.filter(({ path }) => isPython(path) && !isTestFile(path))) {
    names.push(...(await editedFunctions(file)).map(shortName));
  }
  return names;
}
