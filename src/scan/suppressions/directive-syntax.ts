import type { LineRange } from '../../core/text/lines.js';
import * as match from './match-rule-names.js';
import { TYPE_CHECKERS } from './pylint-aliases.js';
import { type SourceComment, WHOLE_FILE } from './read-comments.js';

/** Returns the lines that a directive applies to. */
type Scope = (comment: SourceComment) => LineRange;

/** The syntax of one tool's suppression comments. */
export interface DirectiveSyntax {
  /** The group `form` selects the scope, and the optional group `names` lists the rules. */
  readonly pattern: RegExp;
  /** The scope of each form. The empty key is for a pattern without a `form` group. */
  readonly scopes: Readonly<Record<string, Scope>>;
  /** Matches the forms that turn rules back on. */
  readonly enables?: RegExp;
  /** Limits the directive to these files, for a tool that can also silence secrets. */
  readonly files?: RegExp;
  /** The prefixes of the rule ids that the tool can silence. By default, all. */
  readonly prefixes?: readonly string[];
  /** The prefix of the rules to which the tool applies its comments itself, so that we do not. */
  readonly ownPrefix?: string;
  /** Extracts the rule names from the group `names`. By default, every word is a name. */
  readonly name?: RegExp;
  readonly matches: match.NameMatcher;
  /** Whether a comment that names no rule silences this one. By default, all but secrets. */
  readonly coversWhenUnnamed?: (rule: match.RuleIdentity) => boolean;
  /** The comment may be on any line of a long call, even outside the finding's lines. */
  readonly coversLongCalls?: boolean;
}

const lineAt = (line: number): LineRange => ({ line, endLine: line });
const ownLine: Scope = ({ line, endLine }) => ({ line, endLine });
const nextLine: Scope = ({ endLine }) => lineAt(endLine + 1);
const nextCodeLine: Scope = (it) =>
  it.isAlone && it.statement ? lineAt(it.statement.line) : nextLine(it);
const ownOrNextLine: Scope = (it) => ({
  line: it.line,
  endLine: it.endLine + Number(it.isAlone),
});
const statement: Scope = (it) => it.statement ?? ownLine(it);
const ownLineOrNextStatement: Scope = (it) => (it.isAlone ? statement(it) : ownLine(it));
const block: Scope = (it) => it.block ?? ownLine(it);
const restOfFile: Scope = ({ line }) => ({ line, endLine: Infinity });
const wholeFile: Scope = () => WHOLE_FILE;

const ESLINT_STYLE_SCOPES = {
  disable: restOfFile,
  enable: restOfFile,
  'disable-line': ownLine,
  'disable-next-line': nextLine,
};

const always = (): boolean => true;
const never = (): boolean => false;
const isSecurity = ({ category }: match.RuleIdentity): boolean => category === 'security';

const PYTHON = ['python', 'ruff'];
const JAVASCRIPT = ['js', 'oxlint'];
const BUILT_IN = [...PYTHON, ...JAVASCRIPT, 'go', 'java', 'secret'];

export const CODECRAFT: DirectiveSyntax = {
  pattern: /\bcodecraft: ?ignore(?![\w-])(?: ?\[(?<names>[^\]]{0,500}))?/i,
  scopes: { '': ownOrNextLine },
  matches: match.codecraft,
  coversWhenUnnamed: always,
};

const RUFF: DirectiveSyntax = {
  pattern:
    /#\s*(?<form>(?:(?:ruff|flake8)\s*:\s*)?noqa|ruff\s*:\s*(?:disable|enable|ignore|file-ignore))\b(?:\s*[:[](?<names>[\w\s,-]*))?/i,
  scopes: {
    noqa: ownLine,
    'ruff:noqa': (it) => (it.isAlone ? WHOLE_FILE : ownLine(it)),
    'flake8:noqa': (it) => (it.isAlone ? WHOLE_FILE : ownLine(it)),
    'ruff:ignore': ownLineOrNextStatement,
    'ruff:file-ignore': wholeFile,
    'ruff:disable': block,
    'ruff:enable': block,
  },
  enables: /enable/,
  prefixes: [...PYTHON, 'secret'],
  ownPrefix: 'ruff',
  matches: match.ruff,
};

/** A comment that silences only one linter, which applies it itself. We only list it. */
function linterDirective(id: string, pattern: RegExp, matches = match.codecraft): DirectiveSyntax {
  return { pattern, scopes: { '': ownLine }, prefixes: [id], ownPrefix: id, matches };
}

export const DIRECTIVES: readonly DirectiveSyntax[] = [
  CODECRAFT,
  RUFF,
  linterDirective(
    'shellcheck',
    /#\s*shellcheck\s.*?\bdisable=["']?(?<names>[\w,-]+)/,
    match.shellcheck,
  ),
  linterDirective('hadolint', /#\s*hadolint\s+(?:global\s+)?ignore\s*=(?<names>[\w\s,]+)/),
  linterDirective('zizmor', /#\s*zizmor:\s*ignore\[(?<names>[^\]]+)/),
  {
    // Bandit's `nosec`. Words after it that are not rule names are the author's reason.
    pattern: /^(?!\/[/*]).*?#\s*nosec\b(?<names>[^#]*)/i,
    scopes: { '': ownLine },
    name: /\b[BSG]\d{3}\b|(?<=^:?\s*|,\s*)(?:[a-z\d]+_\w+|eval|pickle|marshal|md5|hashlib|random|ciphers)(?=\s*(?:,|$))/gi,
    matches: match.banditOrGosec,
    coversWhenUnnamed: isSecurity,
    coversLongCalls: true,
  },
  {
    pattern: /^\/[/*](?:[\s\S]*?#nosec|\s*gosec:disable)\b(?<names>(?:(?!--).)*)/,
    scopes: { '': statement },
    name: /\b[BG]\d{3}\b/g,
    matches: match.banditOrGosec,
    coversWhenUnnamed: isSecurity,
  },
  {
    pattern: /(?:^|\s)\/\/\s*nolint(?![\w-])(?:\s*:\s*(?<names>[\w-]+(?:\s*,\s*[\w-]+)*))?/,
    scopes: { '': ownLineOrNextStatement },
    files: /\.go$/,
    prefixes: ['go', 'secret'],
    matches: match.golangci,
    coversWhenUnnamed: always,
  },
  {
    pattern: /^\/\/\s*lint:(?<form>ignore|file-ignore)\s+(?<names>\S+)/,
    scopes: {
      ignore: (it) => (it.isAlone ? nextCodeLine(it) : ownLine(it)),
      'file-ignore': wholeFile,
    },
    prefixes: ['go'],
    matches: match.golangci,
  },
  {
    pattern: /^\/\/\s*revive:(?<form>disable(?:-line|-next-line)?|enable):(?<names>\S+)/,
    scopes: ESLINT_STYLE_SCOPES,
    enables: /enable/,
    prefixes: ['go'],
    matches: match.golangci,
  },
  {
    // ESLint accepts `eslint-disable` for a range only in a block comment.
    pattern:
      /^(?!\/\/\s*eslint-(?:dis|en)able(?!-))\/[/*]\s*(?:es|ox)lint-(?<form>disable(?:-line|-next-line)?|enable)(?![\w-])(?<names>[\s\S]*?)(?:\s--|\*\/|$)/,
    scopes: ESLINT_STYLE_SCOPES,
    enables: /enable/,
    prefixes: [...JAVASCRIPT, 'secret'],
    matches: match.eslint,
  },
  {
    pattern: /^\/\*\s*eslint\s(?<names>[\s\S]*)/,
    scopes: { '': wholeFile },
    prefixes: [...JAVASCRIPT, 'secret'],
    name: /(?<![\w@/-])[\w@/-]+(?=["']?\s*:\s*\[?\s*["']?(?:off|0)\b)/g,
    matches: match.eslint,
    coversWhenUnnamed: never,
  },
  {
    pattern: /^\/\/\s*deno-lint-(?<form>ignore(?:-file)?)(?![\w-])(?<names>.*?)(?:\s--|$)/,
    scopes: { ignore: nextLine, 'ignore-file': wholeFile },
    prefixes: JAVASCRIPT,
    matches: match.eslint,
  },
  {
    pattern: /^\/[/*][\s*]*biome-(?<form>ignore(?:-all|-start|-end)?)\s(?<names>[^:]*)/,
    scopes: {
      ignore: nextCodeLine,
      'ignore-all': wholeFile,
      'ignore-start': restOfFile,
      'ignore-end': restOfFile,
    },
    enables: /end/,
    prefixes: [...JAVASCRIPT, 'secret'],
    matches: match.biome,
    coversWhenUnnamed: never,
  },
  {
    pattern:
      /#.*?\bpylint\s*:\s*(?<form>disable(?:-next)?|enable)\s*=\s*(?<names>[\w-]+(?:\s*,\s*[\w-]+)*)/,
    scopes: { disable: block, enable: block, 'disable-next': nextLine },
    enables: /enable/,
    prefixes: PYTHON,
    matches: match.pylint,
  },
  {
    pattern: /#\s*pylint\s*:\s*skip-file\b/,
    scopes: { '': wholeFile },
    prefixes: PYTHON,
    matches: never,
    coversWhenUnnamed: (rule) => match.pylint('all', rule),
  },
  {
    pattern: /#\s*(?:type|pyright|ty):\s*ignore\[(?<names>[^\]]*)/,
    scopes: { '': ownLine },
    prefixes: PYTHON,
    matches: match.listedIn(TYPE_CHECKERS),
    coversWhenUnnamed: never,
  },
  {
    pattern:
      /(?:^\W+|\s)nosem(?:grep)?(?![\w-])(?:\s*[:=]\s*(?<names>[\w./-]+(?:\s*,\s*[\w./-]+)*))?/i,
    scopes: { '': ownOrNextLine },
    prefixes: BUILT_IN,
    matches: match.semgrepOrCodeql,
    coversWhenUnnamed: always,
  },
  {
    pattern: /\b(?:codeql|lgtm) ?\[(?<names>[^\]]+)/i,
    scopes: { '': ownOrNextLine },
    prefixes: BUILT_IN,
    matches: match.semgrepOrCodeql,
  },
  {
    pattern: /\bNOSONAR\b(?:\((?<names>[^)]*))?/,
    scopes: { '': ownLine },
    prefixes: BUILT_IN,
    matches: match.sonarOrJava,
    coversWhenUnnamed: always,
  },
  { pattern: /\bNOPMD\b/, scopes: { '': ownLine }, prefixes: ['java'], matches: never },
  {
    pattern: /^\/\/\s*noinspection\s(?<names>\w+(?:\s*,\s*\w+)*)/,
    scopes: { '': statement },
    prefixes: ['java'],
    matches: match.sonarOrJava,
  },
  {
    pattern: /^@(?:[\w.]+\.)?Suppress(?:FB)?Warnings\b(?<names>[\s\S]*)/,
    scopes: { '': statement },
    prefixes: ['java', 'secret'],
    name: /(?<!justification\s*=\s*"|\+\s*")(?<=")[\w.:-]+(?=")/g,
    matches: match.sonarOrJava,
    coversWhenUnnamed: never,
  },
  {
    pattern: /^@(?:[\w.]+\.)?SuppressFBWarnings\s*(?:$|\(\s*(?:justification\s*=\s*"[^"]*"\s*)?\))/,
    scopes: { '': statement },
    prefixes: ['java'],
    matches: never,
  },
  {
    pattern:
      /\bpragma: ?(?:allow|white)list[ -](?<form>nextline)?[ -]?secret|\b(?:gitleaks:allow|trufflehog:ignore|ggignore|secretlint-disable-line)\b/i,
    scopes: { '': ownLine, nextline: nextLine },
    prefixes: ['secret'],
    matches: never,
    coversWhenUnnamed: always,
  },
];

/** Every directive contains one of these words, so a file without any need not be parsed. */
export const DIRECTIVE_WORD =
  /codecraft:|shellcheck\s|hadolint\s|noqa|ruff\s*:|no(?:sec|sem|sonar|pmd|lint|inspection)|gosec:|lint[:-]|eslint\s|revive:|biome-ignore|pylint|ignore\[|(?:codeql|lgtm) ?\[|Suppress\w*Warnings|pragma:|gitleaks:|trufflehog:|ggignore/i;
