import { posix } from 'node:path';
import { memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { SourceFile } from '../../core/text/source.js';
import { hasScripts, isHtmlPage, languageOfFile, scriptBlocksOf } from '../embedded-scripts.js';
import { languageOf } from '../languages.js';
import { DATA_FORMATS, findDataError } from './data-files.js';
import { findGoError } from './go.js';
import { findJavaError } from './java.js';
import { findScriptError } from './javascript.js';
import type { ParseError } from './parse-error.js';

/** Paths of fixtures, which are often broken on purpose, and of snippets and project templates. */
const NON_CODE_PATH =
  /\{\{|(?:^|\/)(?:_*(?:test[-_]?)?fixtures?_*|test[-_]?data|__snapshots__|snippets|archetype-resources)\/|[.-](?:template|tmpl|tpl)\.(?:json|ya?ml|toml)$/i;
const TEST_INPUT =
  /(?:^|\/)(?:data|samples|cases|resources|inputs?|baselines)\/|invalid|broken|malformed|corrupt|(?<![a-z])bad(?![a-z])|syntax[-_]?err/i;
const RUN_AS_TEST = /\.(?:test|spec)\.\w+$|_test\.go$|Tests?\.java$/;
/** Jekyll's front matter, and Qt's translations, which are XML in a `.ts` file. */
const OTHER_FORMAT = /^(?:---\r?\n|\s*<(?:\?xml|!DOCTYPE))/;
/** A directive of QML, ExtendScript or a preprocessor. */
const DIRECTIVE = /^\s*(?:\.(?:pragma|import) |#(?:include|target|if))/;
const NEVER_BUILT = /^\/\/go:build ignore/m;

/** Tags of Jinja, Go templates, Handlebars, EJS, PHP and their like. Not JSX's `style={{ a }}`. */
const TEMPLATE_TAG =
  /<%.*%>|\{%.*%\}|\{#.*#\}|<\?(?:php|=)|(?<![\w$\]]|\w=)\{\{[-~#/>!{]?\s*[\w.$"(](?:(?!: )[^{};])*\}\}|@\w+@/;
/** An HTML page is often a server-side template, whose tags may be anywhere in a script. */
const SERVER_TAG =
  /\{[{%#$]|<[%?#]|\[[[(][$#@]|<\w+:\w|(?<![\w"'/])@[\w(]|[=(,:]\s*[$#]\{|^[ \t]*#\w+ ?\(/m;
const QUOTED = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'|`[^`\n]*`/g;

const MAX_LINE_LENGTH = 1000;

/** Finds the first syntax error in any supported language but Python, which Ruff parses. */
export const findParseError = memoizeWeakly(async (file: SourceFile) => {
  const error = await runParser(file);
  if (!error) return undefined;
  const isDoubtful = error.isDoubtful || isSample(file.path) || isTemplate(file, error);
  return { ...error, isDoubtful };
});

async function runParser(file: SourceFile): Promise<ParseError | undefined> {
  const { path, text } = file;
  if (hasScripts(path)) return findEmbeddedError(file);
  const language = languageOfFile(file);
  if (!language) return findDataError(file);
  if (language.name === 'python' || language.hasNoRules) return undefined;
  if (language.name === 'go') return findGoError(text, language);
  if (language.name === 'java') return findJavaError(text, language);
  const isDeclaration = /\.d\.(?:\w+\.)?[cm]?ts$/.test(path);
  const extension = isDeclaration ? '.d.ts' : posix.extname(path).toLowerCase();
  return findScriptError({ text, extension });
}

async function findEmbeddedError(file: SourceFile): Promise<ParseError | undefined> {
  for (const { start, end, extension } of scriptBlocksOf(file)) {
    if (!languageOf(`script${extension}`)) continue;
    const text = file.text.slice(start, end).trimEnd();
    const error = await findScriptError({ text, extension, isEmbedded: true });
    if (!error) continue;
    const isDoubtful = error.isDoubtful || (isHtmlPage(file.path) && SERVER_TAG.test(text));
    return { ...error, offset: start + error.offset, isDoubtful };
  }
  return undefined;
}

/** Whether the path marks a fixture, a test's input or a project template. */
export function isSample(path: string): boolean {
  if (NON_CODE_PATH.test(path)) return true;
  return isTestFile(path) && TEST_INPUT.test(path) && !RUN_AS_TEST.test(path);
}

function isTemplate({ path, text }: SourceFile, { offset }: ParseError): boolean {
  // In a data file, a template tag that parses as a value can cause an error many lines later.
  if (posix.extname(path).toLowerCase() in DATA_FORMATS) {
    return text.split('\n').some(hasTemplateTag);
  }
  if (languageOf(path) && (OTHER_FORMAT.test(text) || NEVER_BUILT.test(text))) return true;
  const start = text.lastIndexOf('\n', Math.max(0, offset - 1)) + 1;
  const [line = ''] = text.slice(start, offset + MAX_LINE_LENGTH / 2).split('\n', 1);
  return DIRECTIVE.test(line) || hasTemplateTag(line.slice(-MAX_LINE_LENGTH));
}

export function hasTemplateTag(line: string): boolean {
  return TEMPLATE_TAG.test(line.slice(0, MAX_LINE_LENGTH).replaceAll(QUOTED, '""'));
}
