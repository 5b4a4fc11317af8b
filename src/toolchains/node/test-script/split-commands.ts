// Splits a package script into commands and words. Expanding them is left to a real shell.

export interface ShellWord {
  /** As it was written. */
  readonly raw: string;
  /** Without its quotes. */
  readonly value: string;
}

/** The text up to the next `&&`, `;`, `&` or line break. */
export interface ShellCommand {
  readonly text: string;
  /** Those of its first program, without redirections. */
  readonly words: readonly ShellWord[];
  /** The programs that follow a `|` or a `||`. */
  readonly others: readonly (readonly ShellWord[])[];
  readonly separator: string;
}

interface Token {
  readonly raw: string;
  readonly at: number;
  readonly isOperator: boolean;
}

const OPERATOR = /^(&&|\|\||\d?[<>]&[\d-]|&>>?|\d?>>?|[<;&|\n])/;
const SEPARATOR = /^(&&|[;&\n]|)$/;
const BLANK = /^([^\S\n]+|#[^\n]*)/;
const PIPE = /^\|\|?$/;
const REDIRECTION = /^(&>>?|\d?>>?|<)$/;
const CLOSERS: Record<string, string> = { "'": "'", '"': '"', '`': '`', '(': ')', '{': '}' };
const QUOTED = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs;
const KEYWORD = /^(if|for|while|until|case)$/;

export function splitCommands(script: string): ShellCommand[] {
  const text = script.replace(/\r\n/g, '\n').replace(/\\\n/g, '');
  const commands: ShellCommand[] = [];
  let pending: Token[] = [];
  for (const token of [...tokensOf(text), { raw: '', at: text.length, isOperator: true }]) {
    if (token.isOperator && SEPARATOR.test(token.raw)) {
      commands.push(...commandOf(text, pending, token.raw));
      pending = [];
    } else {
      pending.push(token);
    }
  }

  // A condition or a loop spans several commands, so such a script stays in one piece.
  if (!commands.some(({ words }) => KEYWORD.test(words[0]?.raw ?? ''))) return commands;
  const others = commands.flatMap((each) => [each.words, ...each.others]);
  return [{ text: text.trim(), words: [wordOf('if')], others, separator: '' }];
}

function commandOf(script: string, tokens: readonly Token[], separator: string): ShellCommand[] {
  const programs: ShellWord[][] = [[]];
  for (const [index, { raw, isOperator }] of tokens.entries()) {
    const isFileName = REDIRECTION.test(tokens[index - 1]?.raw ?? '');
    if (PIPE.test(raw)) programs.push([]);
    else if (!isOperator && !isFileName) programs.at(-1)?.push({ raw, value: unquote(raw) });
  }
  const [[words = [], ...others], last] = [programs, tokens.at(-1)];
  if (!last || words.length === 0) return [];
  return [
    { text: script.slice(tokens[0]?.at, last.at + last.raw.length), words, others, separator },
  ];
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const blank = BLANK.exec(text.slice(at))?.[0];
    const operator = OPERATOR.exec(text.slice(at, at + 4))?.[0];
    const raw = blank ?? operator ?? text.slice(at, endOfWord(text, at));
    if (!blank) tokens.push({ raw, at, isOperator: operator !== undefined });
    at += raw.length;
  }
  return tokens;
}

function endOfWord(text: string, start: number): number {
  const closers: string[] = [];
  for (let at = start; at < text.length; at += 1) {
    const [char, closer] = [text.charAt(at), closers.at(-1)];
    const opener = openerAt(text.slice(at, at + 2), closer);
    if (char === closer) closers.pop();
    else if (char === '\\' && closer !== "'") at += 1;
    else if (!closer && /[\s;&|<>]/.test(char)) return at;
    else if (opener) {
      closers.push(CLOSERS[opener.slice(-1)] ?? '');
      at += opener.length - 1;
    }
  }
  return text.length;
}

/** The quote or bracket that opens here, inside those that `closer` would end. */
function openerAt(text: string, closer: string | undefined): string | undefined {
  if (closer === "'") return undefined;
  return (closer === '"' ? /^(`|\$[({])/ : /^['"`({]/).exec(text)?.[0];
}

function unquote(raw: string): string {
  return raw.replace(
    QUOTED,
    (_, single?: string, double?: string, escaped?: string) =>
      single ?? escaped ?? (double ?? '').replace(/\\([$`"\\])/g, '$1'),
  );
}

/** Whether the shell would pass the word on as its `value`: it has no variable and no glob. */
export function isLiteral({ raw }: ShellWord): boolean {
  const unquoted = raw.replace(QUOTED, (_, __, double = '') => double.replace(/[^$`]/g, ''));
  return !/[$`*?[~]/.test(unquoted);
}

export function quote(value: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}

export function wordOf(value: string): ShellWord {
  return { raw: quote(value), value };
}

export function textOf(words: readonly ShellWord[]): string {
  return words.map(({ raw }) => raw).join(' ');
}
