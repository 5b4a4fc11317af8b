import { isTestFile } from '../paths/file-roles.js';

/** Facts about the file that help decide whether a value in it is a secret. */
export interface FileContext {
  readonly path: string;
  /** Whether the offset is in a test, example or docs, where fake credentials are normal. */
  isSample(offset: number): boolean;
  /** The file holds translated UI text, under keys such as `login.password`. */
  readonly isTranslation: boolean;
  /** True in settings files and shell scripts. Elsewhere, an unquoted value is an expression. */
  readonly hasBareValues: boolean;
}

const SAMPLE_FOLDER =
  /(?:^|\/)(?:docs?|docs_src|examples?|samples?|fixtures?|testdata|__mocks__)\//i;
const SAMPLE_NAME = /\.(?:md|mdx|rst|adoc)$|[._-](?:example|sample|template)(?:\.\w+)?$/i;
const BARE_VALUES =
  /\.(?:ya?ml|ini|cfg|conf|cnf|properties|(?:ba|z|k)?sh|bat|cmd|txt|md|env|service|mk|dockerfile)$|(?:^|\/)(?:\.env[\w.-]*|\.\w+rc|\.s3cfg|\.\w*profile|(?:Docker|Container)file[\w.-]*|Makefile|Procfile|credentials)$/i;

const LANGUAGE =
  '(?:a[fr]|b[gn]|c[asy]|d[ae]|e[lnstu]|f[air]|g[al]|h[eiruy]|i[dst]|ja|k[ako]|l[tv]|m[ks]|n[blno]|p[lt]|r[ou]|s[klqrvw]|t[ahr]|u[kr]|vi|zh)(?:[_-][A-Za-z]{2,4})?';
const TRANSLATION = [
  /(?:^|\/)(?:_?locales?|i18n|l10n|intl|langs?|languages|translations?|[\w-]+\.lproj)\//i,
  /\.(?:pot?|xlf|xliff|arb|resx|strings|ftl)$/i,
  /(?:messages?|labels|strings|translations?|bundle)(?:[._-][\w-]+)?\.(?:properties|json|ya?ml|xml)$/i,
  // The `it` in `db_it.properties` means integration tests, not Italian.
  new RegExp(
    `(?:^|[/.]|(?<!db|database|application|config)_)${LANGUAGE}\\.(?:properties|json5?|ya?ml|xml|toml|ini|[jt]s|php)$`,
  ),
];

const TRIPLE_QUOTED = /("""|''')[\s\S]*?(?:\1|$)/g;
const DOC_COMMENT = /(?<![^\s])\/\*\*\s[\s\S]*?(?:\*\/|$)/g;

export function fileContextOf(text: string, path: string): FileContext {
  const isSampleFile = isTestFile(path) || SAMPLE_FOLDER.test(path) || SAMPLE_NAME.test(path);
  let documented: Uint8Array | undefined;
  return {
    path,
    hasBareValues: BARE_VALUES.test(path) || /^#!.*\b(?:ba|z|da|k)?sh\b/.test(text.slice(0, 80)),
    isTranslation: TRANSLATION.some((pattern) => pattern.test(path)),
    isSample(offset) {
      if (isSampleFile) return true;
      documented ??= markDocComments(text, path);
      return documented[offset] === 1;
    },
  };
}

/** Marks the characters of docstrings and of documentation comments. */
function markDocComments(text: string, path: string): Uint8Array {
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
