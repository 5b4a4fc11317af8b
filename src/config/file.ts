import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { truncate } from '../core/text/words.js';
import { checkSettings, type Locate } from './check.js';
import { decodeTyped, unreadable } from './encoding.js';
import type { ConfigOverrides } from './schema.js';

const QUOTE_IT = 'Put quotes around a value that starts with `*`, `!` or `{`, or holds `: `.';
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'Keep one of the two.',
  BAD_DQ_ESCAPE: 'Use single quotes around a value that holds a backslash.',
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line it up with the lines around it, and close any open bracket.',
  MULTILINE_IMPLICIT_KEY: 'Write it as `key: value`, with an ordinary space after the colon.',
  MISSING_CHAR: 'Close any open quote or bracket, and put a space after each `:` and `-`.',
};

type PlaceOf = (offset: number | undefined) => string;

/** Returns only what the file sets, and where. `name` is how messages refer to the file. */
export function parseConfigFile(
  bytes: Uint8Array,
  name: string,
): { settings: ConfigOverrides; locate: Locate } {
  const lineCounter = new LineCounter();
  // Naming the schema keeps `off` a string, even under a `%YAML 1.1` directive.
  const options = { lineCounter, schema: 'core', stringKeys: true, prettyErrors: false };
  const text = decodeTyped(bytes, name);
  if (text.startsWith('```')) {
    throw unreadable(`${name}, line 1`, 'it starts with a Markdown fence', 'Remove both fences.');
  }
  const document = parseDocument(text, options);
  const placeOf: PlaceOf = (offset = 0) => `${name}, line ${lineCounter.linePos(offset).line}`;

  checkSyntax(document, placeOf);
  const values = expand(document, name) ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    const place = placeOf(document.contents?.range[0]);
    throw unreadable(place, 'expected settings', 'Write one to a line, such as `fail-on: high`.');
  }
  const locate: Locate = (...path) => placeOf(offsetOf(document.contents, path));
  return { settings: checkSettings({ ...values }, locate), locate };
}

function checkSyntax(document: Document, placeOf: PlaceOf): void {
  // An unquoted `!keep.py` is only a warning to the parser, which reads it as an empty string.
  const [problem] = [...document.errors, ...document.warnings];
  if (problem?.code === 'MULTIPLE_DOCS') {
    throw unreadable(placeOf(problem.pos[0]), 'a second document starts', 'Remove the `---`.');
  }
  if (problem) {
    const remedy = REMEDIES[problem.code] ?? QUOTE_IT;
    throw unreadable(placeOf(problem.pos[0]), truncate(problem.message, 120), remedy);
  }
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw unreadable(placeOf(alias.range?.[0]), 'YAML reads `*` as an alias', QUOTE_IT);
    },
  });
}

function expand(document: Document, name: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw unreadable(name, 'its aliases expand too far', 'Write the values out.');
  }
}

/** The offset of the node at this key path or, if that is missing, of its nearest ancestor. */
function offsetOf(node: unknown, [step, ...rest]: readonly PropertyKey[]): number | undefined {
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
  const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
  const start = pair?.key ?? item;
  if (!isNode(start)) return undefined;
  return offsetOf(pair?.value ?? item, rest) ?? start.range?.[0];
}
