import type { ChangedFile, FileKind } from './change.js';
import { isLockFile } from './file-roles.js';
import type { SourceFile } from './source.js';

/** What `.gitattributes` says of a file. False overrules our own guess. */
export interface Attributes {
  readonly generated?: boolean;
  readonly vendored?: boolean;
}

const VENDORED_FOLDER =
  /(^|\/)(_?vendor|_?vendored|third[_-]?party|node_modules|bower_components|site-packages)\//;
const GENERATED_FOLDER = /(^|\/)(dist|__generated__)\//;
const GENERATED_NAME =
  /([.-]min\.(m?js|css)|_pb2(_grpc)?\.pyi?|\.pb(\.gw)?\.(go|cc|h)|_pb\.(js|ts|d\.ts)|[._]generated\.\w+)$/;
const DATA_NAME =
  /\.(csv|tsv|jsonl|ndjson|svg|map|snap|ipynb|po|pem|key|log|sarif)$|(^|\/)\.env[^/]*$/i;

const HEADER = { characters: 2000, lines: 10 };
const COMMENT = /^\s*(#|\/\/|\/?\*|<!--|--|;|"""|''')/;
const GENERATED_MARK =
  /@generated\b|^\W*(this (file|code) (is|was|has been) )?(auto-?|automatically )generated\b/im;

const MINIFIABLE = /\.([cm]?js|css|html?|json)$/i;
const MINIFIED_LINE_LENGTH = 1000;

const NAMES = {
  lock: 'A lock file',
  generated: 'Generated',
  vendored: 'Vendored',
  data: 'Data',
} satisfies Record<FileKind, string>;

/** A file that was written by hand stays so, whatever mark or name the change gives it. */
export function kindOf(
  { head, base }: Pick<ChangedFile, 'head' | 'base'>,
  attributes: Attributes = {},
): FileKind | undefined {
  return base && !kindOfVersion(base, attributes) ? undefined : kindOfVersion(head, attributes);
}

export function kindByName(path: string, attributes: Attributes = {}): FileKind | undefined {
  if (isLockFile(path)) return 'lock';
  if (attributes.vendored ?? VENDORED_FOLDER.test(path)) return 'vendored';
  if (attributes.generated ?? (GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path))) {
    return 'generated';
  }
  return DATA_NAME.test(path) ? 'data' : undefined;
}

export function isNotebook(path: string): boolean {
  return /\.ipynb$/i.test(path);
}

/** Why the file was not reviewed in full. */
export function describeKind(path: string, kind: FileKind): string {
  return `${isNotebook(path) ? 'A notebook' : NAMES[kind]}: scanned only for secrets.`;
}

function kindOfVersion(file: SourceFile, attributes: Attributes): FileKind | undefined {
  const named = kindByName(file.path, attributes);
  if (named || attributes.generated === false) return named;
  return hasGeneratedMark(file.text) || isMinified(file) ? 'generated' : undefined;
}

function hasGeneratedMark(text: string): boolean {
  const lines = text.slice(0, HEADER.characters).split('\n', HEADER.lines);
  const comments = lines.filter((line) => COMMENT.test(line)).join('\n');
  // Either phrase alone is common in files that people write.
  const forbidsEdits =
    /\bgenerated\b/i.test(comments) && /\bdo not (edit|modify)\b/i.test(comments);
  return forbidsEdits || GENERATED_MARK.test(comments);
}

function isMinified({ path, text }: SourceFile): boolean {
  if (!MINIFIABLE.test(path)) return false;
  const longLines = text.split('\n').filter((line) => line.length > MINIFIED_LINE_LENGTH);
  return longLines.reduce((sum, line) => sum + line.length, 0) > text.length * 0.9;
}
