import { isTestFile } from '../../core/paths/file-roles.js';
import {
  addedRanges,
  type Change,
  type ChangedFile,
  readChangedFile,
} from '../../core/records/change.js';
import type { Difference, RaisedError } from '../../core/records/comparison.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import { type Definition, definitionAt, outline } from '../../syntax/outline.js';
import { without } from '../test-outcomes.js';
import {
  editedFunctionNames,
  generalSentences,
  newSentences,
  shortName,
} from './change-sentences.js';
import {
  announcesError,
  documentsError,
  errorClassesIn,
  promisesNoError,
} from './error-sentences.js';
import { type ErrorNotes, readErrorNotes } from './read-error-notes.js';

const EXPECTS_ERROR = /\b(?:raises|assertRaises\w*|toThrow\w*|throws|rejects)\(/;
/** How far below `pytest.raises` the call may be. */
const EXPECTATION_LINES = 4;
/** These errors count as declared only if the author names the class. */
const ACCIDENTAL_ERRORS = ['NameError', 'RecursionError'];
const TYPE_ERRORS = ['TypeError', 'AttributeError'];

/** A function that the error passed through, on both sides. */
interface TracebackFunction {
  readonly name: string;
  readonly base: ErrorNotes;
  readonly head: ErrorNotes;
}

/** Whether the author says that the head raises this error: it is then a behaviour change, not a bug. */
export async function isDeclaredError(change: Change, difference: Difference): Promise<boolean> {
  const { error, before } = difference;
  if (!error) return false;
  const functions = await tracebackFunctions(change, difference, error);
  const docstrings = functions.flatMap(({ head }) => head.docstrings);
  if (docstrings.some((sentence) => promisesNoError(sentence, before))) return false;
  // An old docstring counts only if it names the exact class, as the rest describes the base.
  if (docstrings.some((it) => documentsError(it, error.classes[0] ?? ''))) return true;

  const lostHandler = functions.some(
    ({ base, head }) => countMatching(head.handlers, error) < countMatching(base.handlers, error),
  );
  // If the change adds a `raise`, its words about errors describe that one, and not this error.
  const addsRaise = functions.some(({ base, head }) => head.raises > base.raises);
  if (addsRaise && !lostHandler) return false;

  const fits = (sentence: string) =>
    announcesError(sentence, error.classes) &&
    (errorClassesIn(sentence).length > 0 || isPlausible(difference, error, lostHandler));
  if (functions.some(({ base, head }) => newSentences(base, head).some(fits))) return true;

  const whole = change.whole ?? change;
  const names = functions.map(({ name }) => name);
  if (whole.files.some((file) => expectsInTest(file, names, error))) return true;
  const others = without(await editedFunctionNames(whole), names);
  return (await generalSentences(whole, difference.path))
    .filter(fits)
    .some(
      (it) =>
        mentions(it, names) || (!mentions(it, others) && (lostHandler || others.length === 0)),
    );
}

/** Whether a sentence that names no error class can be about this error. */
function isPlausible(
  { call }: Difference,
  { classes }: RaisedError,
  lostHandler: boolean,
): boolean {
  if (lostHandler) return true;
  if (classes.some((name) => ACCIDENTAL_ERRORS.includes(name))) return false;
  return !classes.some((name) => TYPE_ERRORS.includes(name)) || /\bNone\b/.test(call);
}

function countMatching(handlers: ErrorNotes['handlers'], { classes }: RaisedError): number {
  const catches = (names: readonly string[]) =>
    names.length === 0 || names.some((name) => classes.includes(name));
  return handlers.filter(catches).length;
}

function mentions(text: string, names: readonly string[]): boolean {
  const words = new Set(text.match(/\w+/g));
  return names.some((name) => words.has(name));
}

async function tracebackFunctions(change: Change, difference: Difference, { frames }: RaisedError) {
  const found = new Map<Definition, TracebackFunction>();
  for (const { path, line } of [difference, ...frames]) {
    const { base, head } = await readChangedFile(change, path);
    const definition = definitionAt(await outline(head), line);
    if (!definition || found.has(definition)) continue;
    const old =
      base && (await outline(base)).definitions.find(({ name }) => name === definition.name);
    found.set(definition, {
      name: shortName(definition),
      head: await readErrorNotes(head, definition),
      // A renamed function is compared with the notes of the whole old file.
      base: await readErrorNotes(base, old),
    });
  }
  return [...found.values()];
}

function expectsInTest(file: ChangedFile, names: readonly string[], error: RaisedError): boolean {
  if (!isTestFile(file.path)) return false;
  const lines = splitLines(file.head.text);
  return addedRanges(file)
    .flatMap(lineNumbers)
    .some((line) => {
      const text = lines[line - 1] ?? '';
      if (!EXPECTS_ERROR.test(text) || !mentions(text, error.classes)) return false;
      return mentions(lines.slice(line - 1, line + EXPECTATION_LINES).join('\n'), names);
    });
}
