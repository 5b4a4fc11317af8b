import { posix } from 'node:path';
import type { SourceFile } from '../core/text/source.js';
import { type Language, languageOf } from './languages.js';

/** One script of a component or a page, as offsets into the file's text. */
export interface ScriptBlock {
  readonly start: number;
  readonly end: number;
  /** The extension that it would have as a file of its own, such as `.ts`. */
  readonly extension: string;
}

/** The part of a file that tree-sitter parses. Offsets and lines are the same as in the file. */
export interface ParsableCode {
  readonly text: string;
  readonly language: Language;
}

const COMPONENT = /\.(?:vue|svelte|astro)$/i;
const NODE_SHEBANG = /^#![^\n]{0,100}\bnode(?:js)?[ \t]*(?:\r?\n|$)/;
const PAGE = /\.html?$/i;

/** Comments, attributes, expressions and documentation, in which a `<script>` is only quoted. */
const QUOTING = [
  /<!--[\s\S]*?(?:-->|$)|\{\/\*[\s\S]*?(?:\*\/|$)/,
  /\w="[^"\n]*"|\{\{[^{}\n]*\}\}|\{(?:@html\s*)?`[^`]*`/,
  /<docs(?: lang="\w+")?>[\s\S]*?(?:<\/docs>|$)/,
];
const SCRIPT =
  /(?<!["'`])(?<tag><script(?=[\s>])(?:"[^"]*"|'[^']*'|[^"'<>])*(?<!\/)>)(?<body>[\s\S]*?)(?:<\/script\s*>|$)/;
const SCRIPT_OR_QUOTING = new RegExp(
  [...QUOTING, SCRIPT].map(({ source }) => source).join('|'),
  'gi',
);
const ATTRIBUTE = /([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;
const FRONT_MATTER = /^(?<fence>\s*---)(?<body>[\s\S]*?\n)---/;
/** A `<script>` with any other `type` holds data or a template. */
const SCRIPT_TYPE = /^(?:module|(?:text|application)\/(?:(?:java|ecma|type)script|babel|jsx))?$/;
const LONG_NAMES: Readonly<Record<string, string>> = { javascript: 'js', typescript: 'ts' };

/** Decides by the extension or, for a file without one, by a shebang that names Node. */
export function languageOfFile({ path, text }: SourceFile): Language | undefined {
  const isNodeScript = posix.extname(path) === '' && NODE_SHEBANG.test(text);
  return languageOf(isNodeScript ? 'script.js' : path);
}

export function isHtmlPage(path: string): boolean {
  return PAGE.test(path);
}

export function hasScripts(path: string): boolean {
  return COMPONENT.test(path) || isHtmlPage(path);
}

/** The scripts of a Vue, Svelte or Astro component, or of an HTML page. */
export function scriptBlocksOf({ path, text }: SourceFile): ScriptBlock[] {
  if (!hasScripts(path)) return [];
  const isAstro = posix.extname(path).toLowerCase() === '.astro';
  const frontMatter = isAstro ? frontMatterOf(text) : [];
  const markupStart = frontMatter[0]?.end ?? 0;

  const elements = [...text.slice(markupStart).matchAll(SCRIPT_OR_QUOTING)].flatMap((match) => {
    const { tag, body = '' } = match.groups ?? {};
    const extension = tag && extensionOf(tag, isAstro ? 'ts' : 'js');
    if (!tag || !extension || body.trim() === '') return [];
    const start = markupStart + match.index + tag.length;
    return [{ start, end: start + body.length, extension }];
  });
  return [...frontMatter, ...elements];
}

/** A source file's whole text, or a component's scripts with the markup blanked out. */
export function parsableCodeOf(file: SourceFile): ParsableCode | undefined {
  const own = languageOfFile(file);
  if (own) return { text: file.text, language: own };

  const blocks = scriptBlocksOf(file).filter(({ extension }) => languageOf(`script${extension}`));
  const extensions = blocks.map(({ extension }) => extension);
  const widest = ['.tsx', '.ts'].find((each) => extensions.includes(each)) ?? extensions[0];
  const language = widest && languageOf(`script${widest}`);
  if (!language) return undefined;

  let text = '';
  for (const { start, end } of blocks) {
    // The semicolon keeps one script's last statement from running on into the next script.
    const markup = blankOut(file.text.slice(text.length, start));
    text += (text ? markup.replace(' ', ';') : markup) + file.text.slice(start, end);
  }
  return { text, language };
}

/** Replaces everything but line endings with spaces. */
export function blankOut(text: string): string {
  return text.replaceAll(/[^\r\n]/g, ' ');
}

function frontMatterOf(text: string): ScriptBlock[] {
  const { fence, body = '' } = FRONT_MATTER.exec(text)?.groups ?? {};
  if (!fence) return [];
  return [{ start: fence.length, end: fence.length + body.length, extension: '.ts' }];
}

function extensionOf(tag: string, byDefault: string): string | undefined {
  const attributes = new Map(
    [...tag.toLowerCase().matchAll(ATTRIBUTE)].map(([, name, double, single, bare]) => [
      name,
      (double ?? single ?? bare ?? '').trim(),
    ]),
  );
  const type = attributes.get('type') ?? '';
  if (!SCRIPT_TYPE.test(type)) return undefined;
  const name = attributes.get('lang') || (type.endsWith('typescript') ? 'ts' : byDefault);
  return `.${LONG_NAMES[name] ?? name}`;
}
