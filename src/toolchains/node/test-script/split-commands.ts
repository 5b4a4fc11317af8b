// Splits a package script into commands and words. Expanding them is left to a real shell.
import { quote } from 'shell-quote';
import { type CommandArgument, forEachChild, parse, type SyntaxNode } from 'unbash';

export interface ShellWord {
  /** The word as it was written. */
  readonly raw: string;
  /** The word without its quotes. */
  readonly value: string;
}

/** The text up to the next `&&`, `;`, `&` or line break. */
export interface ShellCommand {
  readonly text: string;
  /** The words of its first program, without redirections. */
  readonly words: readonly ShellWord[];
  /** The programs that follow a `|` or a `||`. */
  readonly others: readonly (readonly ShellWord[])[];
  readonly separator: string;
}

const NEXT_OPERATOR = /^[^\S\n]*(?:#.*)?(&&|[;&|\n]?)/;
const SEQUENCE = /^(Script|Statement|AndOr|Pipeline)$/;
const CONTROL_FLOW = /^(If|For|ArithmeticFor|Select|While|Case)$/;
const QUOTED = /'[^']*'|"((?:\\.|[^"\\])*)"|\\./gs;

export function splitCommands(script: string): ShellCommand[] {
  const text = script.replace(/\r\n/g, '\n').replace(/\\\n/g, '');
  const root = parse(text);
  const parts = findNodes(root, ({ type }) => !SEQUENCE.test(type));
  // A script with a condition, a loop or a syntax error stays in one piece.
  if (root.errors?.length || parts.some((part) => CONTROL_FLOW.test(unwrap(part).type))) {
    const programs = findNodes(root, ({ type }) => type === 'Command');
    const others = programs.map((program) => wordsOf(program, text));
    return [{ text: text.trim(), words: [wordOf('if')], others, separator: '' }];
  }

  const commands: ShellCommand[] = [];
  let start: number | undefined;
  let programs: ShellWord[][] = [[]];
  for (const part of parts) {
    start ??= part.pos;
    programs.at(-1)?.push(...wordsOf(unwrap(part), text));
    if (part.type === 'Time' || part.type === 'Negation') continue;
    const separator = NEXT_OPERATOR.exec(text.slice(part.end))?.[1] ?? '';
    if (separator === '|') {
      programs.push([]);
      continue;
    }
    const [words = [], ...others] = programs;
    if (words.length > 0) {
      commands.push({ text: text.slice(start, part.end), words, others, separator });
    }
    start = undefined;
    programs = [[]];
  }
  return commands;
}

/** The outermost nodes that match, in order. */
function findNodes(node: SyntaxNode, matches: (node: SyntaxNode) => boolean): SyntaxNode[] {
  if (matches(node)) return [node];
  const found: SyntaxNode[] = [];
  forEachChild(node, (child) => found.push(...findNodes(child, matches)));
  return found;
}

function unwrap(node: SyntaxNode): SyntaxNode {
  return node.type === 'Redirected' ? node.command : node;
}

/** Anything but a simple command, such as `( ... )`, counts as one word. */
function wordsOf(node: SyntaxNode, script: string): ShellWord[] {
  const raw = script.slice(node.pos, node.end);
  if (node.type === 'Time') return raw.split(/\s+/).map(wordOf);
  if (node.type !== 'Command') return [{ raw, value: raw }];
  const variables = node.prefix.filter((part) => part.type === 'Assignment');
  return [...variables, ...(node.name ? [node.name] : []), ...node.args].map(toShellWord);
}

function toShellWord(word: CommandArgument): ShellWord {
  if (word.type === 'Word') return { raw: word.text, value: word.value };
  const value = word.value.type === 'Word' ? `${word.name}=${word.value.value}` : word.text;
  return { raw: word.text, value };
}

/** Whether the shell would pass the word on as its `value`: it has no variable and no glob. */
export function isLiteral({ raw }: ShellWord): boolean {
  const unquoted = raw.replace(QUOTED, (_, double = '') => double.replace(/[^$`]/g, ''));
  return !/[$`*?[~]/.test(unquoted);
}

export function wordOf(value: string): ShellWord {
  return { raw: quote([value]), value };
}

export function textOf(words: readonly ShellWord[]): string {
  return words.map(({ raw }) => raw).join(' ');
}
