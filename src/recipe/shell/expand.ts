import { posix } from 'node:path';
import type {
  Assignment,
  CommandArgument,
  ParameterExpansionPart,
  ParsedScript,
  WordPart,
} from 'unbash';
import { MADE_UP_KEY } from '../safe-variables.js';
import { absolutePath, ROOT, resolvePath, UNKNOWN } from './trace.js';

/** What expanding a word needs of its shell. */
export interface ShellState {
  readonly folder: string;
  /** `$0`, `$1` and so on. */
  readonly args: readonly string[];
  readonly variables: { readonly values: ReadonlyMap<string, string> };
}

const MAX_WORD_LENGTH = 8192;
/** Separates the words that one written word expands to, and the items of an array. */
const BREAK = '\0';
export const GITHUB_ENV = '/github/env';
const RUNNER_VALUES = new Map([
  ['CI', 'true'],
  ['GITHUB_ACTIONS', 'true'],
  ['GITHUB_ENV', GITHUB_ENV],
  ['GITHUB_WORKSPACE', ROOT],
  ['RUNNER_OS', 'Linux'],
  ['RUNNER_TEMP', '/tmp'],
  ['OSTYPE', 'linux-gnu'],
]);
/** Any other variable that no script set is empty. */
const SET_BY_MACHINE =
  /^(HOME|PATH|USER|TMPDIR|RANDOM|VIRTUAL_ENV|GOPATH|\w+_HOME|(GITHUB|RUNNER)_\w+|\W)$/;
const RANDOM_TEXT =
  /openssl rand|\/dev\/u?random|uuidgen|token_(hex|urlsafe)|randomBytes|random_secret_key/;

export function expandWords(word: CommandArgument, shell: ShellState): string[] {
  if (word.type === 'Assignment') return [`${word.name}=${assignedValue(word, shell)}`];
  const text = word.parts ? expandParts(word.parts, shell, false) : word.value;
  if (!text.includes(BREAK)) return [text];
  return text.split(BREAK).filter(Boolean);
}

function assignedValue({ name, value, append, index }: Assignment, shell: ShellState): string {
  const old = append ? (lookUp(name, shell) ?? '') : '';
  const text =
    value.type === 'Word'
      ? old + expandText(value, shell)
      : [old, ...value.elements.flatMap((it) => expandWords(it, shell))]
          .filter(Boolean)
          .join(BREAK);
  return index || text.length > MAX_WORD_LENGTH ? UNKNOWN : text;
}

/** Expands without splitting, as in an assignment or between double quotes. */
export function expandText(
  word: { value: string; parts?: readonly WordPart[] },
  shell: ShellState,
): string {
  return word.parts
    ? expandParts(word.parts, shell, true).split(BREAK).filter(Boolean).join(' ')
    : word.value;
}

function expandParts(parts: readonly WordPart[], shell: ShellState, isQuoted: boolean): string {
  const split = (value: string) => (isQuoted ? value : value.replace(/^$|\s+/g, BREAK));
  const texts = parts.map((part) => {
    switch (part.type) {
      case 'DoubleQuoted':
      case 'LocaleString':
        return expandParts(part.parts, shell, true);
      case 'SimpleExpansion':
        return split(lookUp(part.text.slice(1), shell) ?? '');
      case 'ParameterExpansion':
        return split(expandParameter(part, shell));
      case 'CommandExpansion':
        return RANDOM_TEXT.test(part.text) ? MADE_UP_KEY : split(outputOf(part.script, shell));
      case 'ArithmeticExpansion':
      case 'ProcessSubstitution':
        return UNKNOWN;
      default:
        return 'value' in part ? part.value : part.text;
    }
  });
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  return length > MAX_WORD_LENGTH ? UNKNOWN : texts.join('');
}

function lookUp(
  name: string,
  { args, variables: { values }, folder }: ShellState,
): string | undefined {
  if (name === '@' || name === '*') return args.slice(1).join(BREAK) || BREAK;
  if (name === '#') return String(args.length - 1);
  if (name === 'BASH_SOURCE') return args[0];
  if (name === 'PWD') return absolutePath(folder);
  if (/^\d+$/.test(name)) return args[Number(name)];
  return (
    values.get(name) ?? RUNNER_VALUES.get(name) ?? (SET_BY_MACHINE.test(name) ? UNKNOWN : undefined)
  );
}

function itemsAt(index: string, array: string | undefined): string | undefined {
  if (index === '@' || index === '*') return array || BREAK;
  return /^\d+$/.test(index) && array !== UNKNOWN ? array?.split(BREAK)[Number(index)] : UNKNOWN;
}

function expandParameter(
  { parameter, index, prefix, operation }: ParameterExpansionPart,
  shell: ShellState,
) {
  const whole = lookUp(parameter, shell);
  const value = index ? itemsAt(expandText(index, shell), whole) : whole;
  if (prefix) return UNKNOWN;
  if (!operation) return value ?? '';
  if (operation.type !== 'Default') return UNKNOWN;
  const { operator, operand } = operation;
  const isSet =
    value !== undefined && value !== BREAK && !(operator.startsWith(':') && value === '');
  if (operator.endsWith('+')) return isSet ? expandText(operand, shell) : '';
  if (operator.endsWith('?')) return isSet ? value : UNKNOWN;
  return isSet && value !== UNKNOWN ? value : expandText(operand, shell);
}

/** The output of `$(...)`, for the few commands with which scripts find their own folder. */
function outputOf(script: ParsedScript | undefined, shell: ShellState): string {
  const commands = (script?.commands ?? []).flatMap(({ command }) =>
    command.type === 'AndOr' ? command.commands : [command],
  );
  let { folder } = shell;
  let output = UNKNOWN;
  for (const command of commands) {
    if (command.type !== 'Command') return UNKNOWN;
    const args = command.args.flatMap((word) => expandWords(word, shell));
    const operand = args.at(-1) ?? '';
    const outputs: Record<string, string> = {
      cd: '',
      pwd: absolutePath(folder),
      echo: args.join(' '),
      dirname: posix.dirname(operand),
      realpath: absolutePath(resolvePath(folder, operand)),
      readlink: absolutePath(resolvePath(folder, operand)),
      git: operand === '--show-toplevel' ? ROOT : UNKNOWN,
      uname: 'Linux',
      which: operand,
    };
    const program = command.name?.value ?? '';
    if (program === 'cd') folder = resolvePath(folder, operand);
    output = new Map(Object.entries(outputs)).get(program) ?? UNKNOWN;
  }
  return output;
}
