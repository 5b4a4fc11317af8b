import { posix } from 'node:path';
import type { ParseError as JsonError } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { parseAllDocuments } from 'yaml';
import { parseJson } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { ParseError } from './parse-error.js';

/** JSON files whose tools allow comments and trailing commas. */
const RELAXED_JSON =
  /\.jsonc$|(?:^|\/)(?:\.(?:vscode|devcontainer|zed|config)\/.*|\.[^/]*|(?:[tj]sconfig|appsettings|launchSettings|api-extractor|language-configuration)[^/]*|[^/]*[.-](?:tsconfig|color-theme)|biome|cspell|deno|devcontainer|dprint|nx|project|pyrightconfig|renovate|rush|settings|tslint|turbo|typedoc|wrangler)\.json$|(?:^|\/)(?:tsconfigs?|typescript-config)\/(?!package\.json)/i;
const STRICT_JSON = /(?:^|\/)(?:package|composer)\.json$/;
const JSON_STRING = /"(?:\\.|[^"\\\n])*"?/g;

/** The specification forbids these, but libyaml, PyYAML and Go's parser accept them. */
const TOLERATED_YAML =
  /^(?:Comments must be separated|Flow (?:map|sequence) in block collection must be sufficiently|Missing closing ["']quote)/;

export const DATA_FORMATS: Readonly<Record<string, string>> = {
  '.json': 'json',
  '.jsonc': 'json',
  '.toml': 'toml',
  '.yaml': 'yaml',
  '.yml': 'yaml',
};

export async function findDataError(file: SourceFile): Promise<ParseError | undefined> {
  const format = DATA_FORMATS[posix.extname(file.path).toLowerCase()];
  if (format === 'json') return findJsonError(file);
  if (format === 'toml') return findTomlError(file.text);
  return format === 'yaml' ? findYamlError(file.text) : undefined;
}

async function findJsonError({ path, text }: SourceFile): Promise<ParseError | undefined> {
  if (isJson(text)) return undefined;
  const { parse, printParseErrorCode } = await import('jsonc-parser');
  function firstError(isRelaxed: boolean): ParseError | undefined {
    const errors: JsonError[] = [];
    const options = { allowTrailingComma: isRelaxed, allowEmptyContent: isRelaxed };
    parse(text, errors, { ...options, disallowComments: !isRelaxed });
    const [first] = errors;
    if (!first) return undefined;
    const name = printParseErrorCode(first.error);
    const message = name.replaceAll(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    return { offset: first.offset, message };
  }

  if (STRICT_JSON.test(path)) return firstError(false);
  if (RELAXED_JSON.test(path)) return firstError(true);
  // Comments, or a value on each line, show that the file is meant for a more lenient reader.
  const hasComments = /\/[/*]/.test(text.replaceAll(JSON_STRING, ''));
  const broken = hasComments ? firstError(true) : undefined;
  const error = broken ?? firstError(false);
  const isJsonLines = splitLines(text).every((line) => line.trim() === '' || isJson(line));
  return error && { ...error, isDoubtful: isJsonLines || (hasComments && !broken) };
}

function isJson(text: string): boolean {
  return parseJson(text) !== undefined;
}

function findTomlError(text: string): ParseError | undefined {
  try {
    parseToml(text, { integersAsBigInt: 'asNeeded' });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const offset = text.split('\n', error.line - 1).reduce((sum, row) => sum + row.length + 1, 0);
    return { offset, message: error.message.split('\n', 1)[0] ?? '' };
  }
}

function findYamlError(text: string): ParseError | undefined {
  const options = { logLevel: 'silent', uniqueKeys: false, prettyErrors: false } as const;
  const [error] = parseAllDocuments(text, options).flatMap(({ errors }) => errors);
  if (!error) return undefined;
  const [offset] = error.pos;
  const { message } = error;
  return { offset, message, isDoubtful: isToleratedYaml(text, offset, message) };
}

/** If the quote or bracket is closed later on, the only fault is too little indentation. */
function isToleratedYaml(text: string, offset: number, message: string): boolean {
  if (!TOLERATED_YAML.test(message)) return false;
  if (message.startsWith('Comments')) return true;
  const count = (mark: string): number => text.split(mark).length;
  const quote = /["']/.exec(message)?.[0];
  if (quote)
    return new RegExp(`^[^${quote}]*${quote}\\s*$`, 'm').exec(text.slice(offset))?.index === 0;
  return count('[') === count(']') && count('{') === count('}');
}
