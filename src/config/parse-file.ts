import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isPair,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { truncate } from '../core/text/format.js';
import { decodeSettingsFile, fileError } from './decode-user-file.js';
import type { ConfigOverrides } from './schema.js';
import { type LocateSetting, validateSettings } from './validate.js';

const QUOTE_REMEDY = 'Put quotes around a value that starts with `*`, `!` or `{`, or holds `: `.';
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'Keep one of the two.',
  BAD_DQ_ESCAPE: 'Use single quotes around a value that holds a backslash.',
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line it up with the lines around it, and close any open bracket.',
  MULTILINE_IMPLICIT_KEY: 'Write it as `key: value`, with an ordinary space after the colon.',
  MISSING_CHAR: 'Close any open quote or bracket, and put a space after each `:` and `-`.',
};

const TEXT_VALUE_PATH = /^(projects )?((versions|test-env) |services (user|password|databases))/;

/** Names the file and the line that hold an offset. */
type LineAt = (offset: number | undefined) => string;

/** Returns only what the file sets, and where. `name` is how messages refer to the file. */
export function parseConfigFile(
  bytes: Uint8Array,
  name: string,
): { settings: ConfigOverrides; locate: LocateSetting } {
  const lineCounter = new LineCounter();
  // Naming the schema keeps `off` a string, even under a `%YAML 1.1` directive.
  const options = { lineCounter, schema: 'core', stringKeys: true, prettyErrors: false };
  const text = decodeSettingsFile(bytes, name);
  if (text.startsWith('```')) {
    throw fileError(`${name}, line 1`, 'it starts with a Markdown fence', 'Remove both fences.');
  }
  const document = parseDocument(text, options);
  const lineAt: LineAt = (offset = 0) => `${name}, line ${lineCounter.linePos(offset).line}`;

  checkSyntax(document, lineAt);
  keepWrittenText(document);
  const values = expandAliases(document, name) ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    const place = lineAt(document.contents?.range[0]);
    throw fileError(place, 'expected settings', 'Write one to a line, such as `fail-on: high`.');
  }
  const locate: LocateSetting = (...path) => lineAt(findOffset(document.contents, path));
  return { settings: validateSettings({ ...values }, locate), locate };
}

function checkSyntax(document: Document, lineAt: LineAt): void {
  // An unquoted `!keep.py` is only a warning to the parser, which reads it as an empty string.
  const [problem] = [...document.errors, ...document.warnings];
  if (problem?.code === 'MULTIPLE_DOCS') {
    throw fileError(lineAt(problem.pos[0]), 'a second document starts', 'Remove the `---`.');
  }
  if (problem) {
    const remedy = REMEDIES[problem.code] ?? QUOTE_REMEDY;
    throw fileError(lineAt(problem.pos[0]), truncate(problem.message, 120), remedy);
  }
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw fileError(lineAt(alias.range?.[0]), 'YAML reads `*` as an alias', QUOTE_REMEDY);
    },
  });
}

/** YAML reads the version `3.10` as 3.1, and a variable's `True` or `007` as `true` or 7. */
function keepWrittenText(document: Document): void {
  visit(document, {
    Scalar(_, scalar, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      if (scalar.value !== null && TEXT_VALUE_PATH.test(keys.join(' ')))
        scalar.value = scalar.source;
    },
  });
}

function expandAliases(document: Document, name: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw fileError(name, 'its aliases expand too far', 'Write the values out.');
  }
}

/** The offset of the node at this key path or, if that is missing, of its nearest ancestor. */
function findOffset(node: unknown, [step, ...rest]: readonly PropertyKey[]): number | undefined {
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
  const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
  const start = pair?.key ?? item;
  if (!isNode(start)) return undefined;
  return findOffset(pair?.value ?? item, rest) ?? start.range?.[0];
}
