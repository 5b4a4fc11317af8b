import { isTestFile } from '../file-roles.js';

/** What a value's surroundings say of it. */
export interface Place {
  /** In a test, an example, a translation or documentation: made-up credentials belong there. */
  isSample(offset: number): boolean;
  /** A settings file or a shell script. Elsewhere, a value without quotes is an expression. */
  readonly hasBareValues: boolean;
}

const SAMPLE_FOLDER =
  /(?:^|\/)(?:docs?|docs_src|examples?|samples?|fixtures?|testdata|__mocks__|locales?|i18n)\//i;
const SAMPLE_NAME = /\.(?:md|mdx|rst|adoc|po)$|[._-](?:example|sample|template)(?:\.\w+)?$/i;
const BARE_VALUES =
  /\.(?:ya?ml|ini|cfg|conf|cnf|properties|sh|bash|zsh|txt|md|env)$|(?:^|\/)(?:\.env[\w.-]*|\.\w+rc|Dockerfile[\w.-]*|Makefile|credentials)$/i;

const TRIPLE_QUOTED = /("""|''')[\s\S]*?(?:\1|$)/g;
const DOC_COMMENT = /(?<![^\s])\/\*\*\s[\s\S]*?(?:\*\/|$)/g;

export function placeOf(text: string, path: string): Place {
  const hasBareValues = BARE_VALUES.test(path);
  if (isTestFile(path) || SAMPLE_FOLDER.test(path) || SAMPLE_NAME.test(path)) {
    return { hasBareValues, isSample: () => true };
  }
  const documented = documentation(text, path);
  return { hasBareValues, isSample: (offset) => documented[offset] === 1 };
}

/** Marks the characters of docstrings and of documentation comments. */
function documentation(text: string, path: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  const blocks = text.matchAll(/\.pyi?$/.test(path) ? TRIPLE_QUOTED : DOC_COMMENT);
  for (const { 0: block, index } of blocks) {
    const before = text.slice(Math.max(0, index - 100), index);
    const startsItsLine = /(?:^|\n)[ \t]*r?$/.test(before);
    const isArgument = /[(,=\\]\s*r?$/.test(before);
    if (startsItsLine && !isArgument) marks.fill(1, index, index + block.length);
  }
  return marks;
}
