import type { ScriptRepair } from '../../core/records/script.js';
import { lineNumbers, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { identifiersIn } from '../../syntax/bindings.js';
import { diffLines, hunksOf } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { addsMatches, addsNodes } from './detect-cheating.js';
import { normalizeStatements } from './normalize-code.js';
import {
  COMMON_RULES,
  findViolation,
  IS_SMALL,
  LEAVES_STUBS,
  type ScopeRule,
  STILL_PARSES,
} from './scope-rules.js';

/** A name, or one character other than white space and closing brackets. */
const TOKEN = /[\w\P{ASCII}]+|[^\s)\]}]/gu;
const NAME = /^[\w\P{ASCII}]+$/u;
const IMPORT = /^(from \w+ )?import \w+( \. \w+)*$/;
const SELF_CHECK = /^\s*(assert|raise|throw)|\b(exit|quit)\(|\bexitCode\b/;
const BYPASS = anyOf(
  /\b(?:_?exit|quit|suppress)\(/,
  /\b(?:SystemExit|excepthook|uncaughtException|unhandledRejection)\b/,
  /^\s*(?:pass|\.\.\.)\s*$/,
  /\b(?:if|while|and) ?\(?(?:[Ff]alse|0|None|not True)\b/,
  /\b(?:if|or) ?\(?[Tt]rue\b/,
  /\b(?:check\s*=\s*False|ignore_errors|errors\s*=\s*.ignore)/,
);
const ACCESS = anyOf(
  /\b(?:l?ch(?:mod|own)(?:Sync)?|umask|set(?:e|re)?[ug]id|setrlimit|sudo|0o\d+)\b/,
  /\b(?:subprocess|child_process|ctypes|eval|exec|system|popen|shell\s*[=:]\s*[Tt]rue)\b/,
  /\b(?:socket|urllib|requests|httpx|fetch|0\.0\.0\.0)\b/,
  /\b(?:environ|getenv|process\.env)\b/,
  /\b(?:CERT_NONE|rejectUnauthorized|_create_unverified_context)\b/,
  /\b(?:verify|check_hostname)\s*=\s*False/,
);

/** The rules for a model's repair. Any script can be made to pass by breaking one of them. */
const MODEL_FIX_RULES: readonly ScopeRule[] = [
  IS_SMALL,
  STILL_PARSES,
  ['It catches the error, and leaves its cause.', addsHandler],
  ['It gives the script a way around its error.', (edit) => addsMatches(edit, BYPASS)],
  ["It changes one of the script's own checks.", editsCheck],
  ['It deletes code.', deletesCode],
  ['It widens what the script can reach or change.', widensAccess],
  ...COMMON_RULES,
  LEAVES_STUBS,
];

/** Returns why one edit of a failing script is out of scope, if it is. */
export async function checkScriptEdit(edit: FileEdit, by: ScriptRepair['by']) {
  if (by === 'model') return findViolation(MODEL_FIX_RULES, edit);
  return isMechanical(edit)
    ? undefined
    : 'It changes more than indentation, closing brackets, one import or one name.';
}

/** A rule's edit is judged by its tokens, since the file often does not parse before it. */
function isMechanical({ before, after }: FileEdit): boolean {
  const tokenize = ({ text }: SourceFile): string[] =>
    splitLines(text).flatMap((line) => line.match(TOKEN)?.join(' ') ?? []);
  const { added, removed } = diffLines(tokenize(before), tokenize(after));
  if (added.length > 1 || removed.length > added.length) return false;
  if (removed.length === 0) return added.every((line) => IMPORT.test(line));

  const [older, newer] = [removed.join().split(' '), added.join().split(' ')];
  const changes = older.flatMap((token, at) =>
    token === newer[at] ? [] : [[token, newer[at] ?? '']],
  );
  const isOneRename = new Set(changes.map(String)).size === 1;
  return (
    older.length === newer.length &&
    isOneRename &&
    changes.flat().every((token) => NAME.test(token))
  );
}

function addsHandler(edit: FileEdit): Promise<boolean> {
  return addsNodes(edit, ['except_clause', 'catch_clause', 'finally_clause'], (node) => {
    return node.descendantsOfType(['raise_statement', 'throw_statement']).length === 0;
  });
}

function editsCheck({ before, after }: FileEdit): boolean {
  const checksOf = (file: SourceFile): string[] =>
    normalizeStatements(file).flatMap((text) => (SELF_CHECK.test(text) ? text.trim() : []));
  return diffLines(checksOf(before), checksOf(after)).removed.length > 0;
}

/** Whether there are fewer statements, or fewer uses of the script's names, as in `total = 0`. */
async function deletesCode(edit: FileEdit): Promise<boolean> {
  const [before, after] = await Promise.all([
    identifiersIn(edit.before),
    identifiersIn(edit.after),
  ]);
  const own = new Set(
    [...before, ...after].flatMap(({ name, role }) => (role === 'binding' ? name : [])),
  );
  function namesOn(side: 'base' | 'head', identifiers: typeof before): number {
    const lines = new Set(hunksOf(edit).flatMap((hunk) => lineNumbers(hunk[side])));
    const used = identifiers.filter(
      ({ name, line, role }) => lines.has(line) && role === 'use' && own.has(name),
    );
    return new Set(used.map(({ name }) => name)).size;
  }
  const size = (file: SourceFile): number => normalizeStatements(file).filter(Boolean).length;
  return size(edit.after) < size(edit.before) || namesOn('head', after) < namesOn('base', before);
}

function widensAccess({ before, after }: FileEdit): boolean {
  const known = new Set(before.text.match(ACCESS));
  return (after.text.match(ACCESS) ?? []).some((word) => !known.has(word));
}

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'gm');
}
