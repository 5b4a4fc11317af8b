import {
  type ChangedFile,
  type FileAttributes,
  type FileKind,
  LARGE_FILE_MIB,
} from '../records/change.js';
import { splitLines } from '../text/lines.js';
import { isNotebook } from '../text/notebook.js';
import type { SourceFile } from '../text/source.js';
import { isLockFile } from './file-roles.js';

const VENDORED_FOLDER =
  /(^|\/)(_?vendor|_?vendored|third[_-]?party|node_modules|bower_components|site-packages)\//;
const GENERATED_FOLDER = /(^|\/)(dist|_*generated_*)\//;
const GENERATED_NAME =
  /([.-]min\.(m?js|css)|_pb2(_grpc)?\.pyi?|\.pb(\.gw)?\.(go|cc|h)|_pb\.(js|ts|d\.ts)|[._]generated\.\w+)$/;
const DATA_NAME =
  /\.(csv|tsv|jsonl|ndjson|svg|map|snap|ipynb|po|pem|key|log|sarif)$|(^|\/)\.env[^/]*$/i;

const HEADER_LIMITS = { characters: 3000, lines: 30 };
/** The comments and docstrings before the first line of code, or after a bare opening line. */
const PREAMBLE =
  /^(?:\s|(?:#|\/\/|--|;|<\?|package |['"]use ).*|\/\*[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)|("""|''')[\s\S]*?(?:\1|$))*/;
const GENERATED_MARK =
  /@generated\b|^\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )generated\b/im;

const MINIFIABLE = /\.([cm]?js|css|html?|json)$/i;
const MINIFIED_LINE_LENGTH = 1000;

/** Files with these extensions and more lines than this are data, not written by hand. */
const BULK_DATA = { name: /\.(json|txt|xml|ya?ml|sql|dat|geojson)$/i, lines: 5000 };

const KIND_LABELS = {
  lock: 'A lock file',
  generated: 'Generated',
  vendored: 'Vendored',
  data: 'Data',
  oversized: `Source code over ${LARGE_FILE_MIB} MiB`,
} satisfies Record<FileKind, string>;

/** A file that was hand-written on the base stays so, whatever marker or name the change adds. */
export function classifyFile(
  { head, base }: Pick<ChangedFile, 'head' | 'base'>,
  attributes: FileAttributes = {},
): FileKind | undefined {
  return base && !classifyVersion(base, attributes) ? undefined : classifyVersion(head, attributes);
}

export function classifyByPath(
  path: string,
  attributes: FileAttributes = {},
): FileKind | undefined {
  if (isLockFile(path)) return 'lock';
  if (attributes.vendored ?? VENDORED_FOLDER.test(path)) return 'vendored';
  if (attributes.generated ?? (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path))) {
    return 'generated';
  }
  return DATA_NAME.test(path) ? 'data' : undefined;
}

/** Explains why a file of this kind was not reviewed in full. */
export function describeFileKind(path: string, kind: FileKind): string {
  return kind === 'data' && isNotebook(path)
    ? 'A notebook: scanned only for secrets and for bugs in Python cells.'
    : `${KIND_LABELS[kind]}: scanned only for secrets.`;
}

function classifyVersion(file: SourceFile, attributes: FileAttributes): FileKind | undefined {
  const named = classifyByPath(file.path, attributes);
  if (named || attributes.generated === false) return named;
  if (hasGeneratedMark(file.text) || isMinified(file)) return 'generated';
  return BULK_DATA.name.test(file.path) && splitLines(file.text).length > BULK_DATA.lines
    ? 'data'
    : undefined;
}

function hasGeneratedMark(text: string): boolean {
  const start = text.slice(0, HEADER_LIMITS.characters).split('\n', HEADER_LIMITS.lines).join('\n');
  const comments = PREAMBLE.exec(start)?.[0] ?? '';
  // Both phrases are required, because either alone is common in hand-written files.
  const forbidsEdits =
    /\bgenerated\b/i.test(comments) && /\bdo not (edit|modify)\b/i.test(comments);
  return forbidsEdits || GENERATED_MARK.test(comments);
}

function isMinified({ path, text }: SourceFile): boolean {
  if (!MINIFIABLE.test(path)) return false;
  const longLines = text.split('\n').filter((line) => line.length > MINIFIED_LINE_LENGTH);
  return longLines.reduce((sum, line) => sum + line.length, 0) > text.length * 0.9;
}
