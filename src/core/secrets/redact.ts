import { digestOf } from '../digest.js';
import { memoizeWeakly } from '../memoize.js';
import { decodedForms } from './decoded-forms.js';
import { findKeyBlocks } from './detectors/private-keys.js';
import { matchTokenFormats } from './detectors/tokens.js';
import { findPossibleSecrets, type TextFile } from './find-secrets.js';
import { createKnownValues } from './redaction/known-values.js';
import { lineBefore, type TextSpan } from './secret.js';

export const REDACTED = '[REDACTED]';

/**
 * Hides secrets. It is applied wherever text leaves the process, so a stage calls it only before it
 * cuts, splits or escapes a text, after which a secret might no longer be recognised.
 */
export interface Redactor {
  /**
   * Hides this value from now on: whole or any long part, plain, encoded, or shortened with `...`.
   * A short or ordinary word is hidden only where it is used as a credential, since code uses it
   * too. That includes after `lead`, the text that preceded it where it was found.
   */
  add(secret: string, lead?: string): void;
  /** Records that the code uses this identifier. An equal secret is treated as an ordinary word. */
  addName(name: string): void;
  /** Keeps every line break, so that line numbers stay valid. */
  redact(text: string): string;
}

/** Redaction repeats, because hiding one secret can expose the boundary of an adjacent token. */
const MAX_PASSES = 10;
const LEAD_LENGTH = 12;

/** Providers' tokens and private keys are hidden even when nobody added them. */
export function createRedactor(): Redactor {
  const known = createKnownValues();

  function hideIn(text: string): string {
    const keyLines = findKeyBlocks(text).flatMap((block) => block.lines);
    return hide(text, [...known.locate(text), ...matchTokenFormats(text), ...keyLines]);
  }

  return {
    add: known.add,
    addName: known.addName,
    redact(text) {
      let current = text;
      for (let pass = 0; pass < MAX_PASSES; pass += 1) {
        // The marker is never searched, so no value can match inside it.
        const next = current.split(REDACTED).map(hideIn).join(REDACTED);
        if (next === current) break;
        current = next;
      }
      return current;
    },
  };
}

/**
 * Adds a file's secrets to the redactor, and returns them. Call it before showing any part of the
 * file, because only the whole file tells a password from a word.
 */
export function hideSecretsIn(file: TextFile, redactor: Redactor): readonly string[] {
  // Several stages read the same file from git again, and a digest is much quicker than a search.
  const key = `${digestOf(file.text)} ${file.path}`;
  const values = searchedBy(redactor).get(key) ?? addSecrets(file, redactor);
  searchedBy(redactor).set(key, values);
  return values;
}

const searchedBy = memoizeWeakly((_: Redactor) => new Map<string, readonly string[]>());

function addSecrets(file: TextFile, redactor: Redactor): string[] {
  const { text } = file;
  return findPossibleSecrets(file).flatMap(({ value, start, severity }) => {
    // The strings are cloned, because a slice would keep the whole text in memory.
    const [own = '', lead] = structuredClone([value, lineBefore(text, start, LEAD_LENGTH)]);
    // A test's sample is not decoded: it holds a dummy password, which a new test may need.
    const values = severity === 'low' ? [own] : [...decodedForms(own)];
    for (const each of values) redactor.add(each, lead);
    return values;
  });
}

/** A copy of plain data with every string in it redacted. */
export function redactAll<Data>(data: Data, redactor: Redactor): Data {
  // Results are cached, because most strings in a report, such as paths and rules, repeat.
  const redacted = new Map<string, string>();
  return JSON.parse(JSON.stringify(data), (_key, value: unknown) => {
    if (typeof value !== 'string') return value;
    const result = redacted.get(value) ?? redactor.redact(value);
    redacted.set(value, result);
    return result;
  });
}

/** A copy of plain data with only these fields redacted, at any depth, so that ids stay exact. */
export function redactFields<Data>(
  data: Data,
  fields: readonly string[],
  redact: Redactor['redact'],
): Data {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) =>
    typeof value === 'string' && fields.includes(key) ? redact(value) : value,
  );
}

function hide(text: string, spans: readonly TextSpan[]): string {
  let result = '';
  let position = 0;
  for (const { start, end } of joinSpans(spans)) {
    result += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, REDACTED);
    position = end;
  }
  return result + text.slice(position);
}

function joinSpans(spans: readonly TextSpan[]): TextSpan[] {
  const joined: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}
