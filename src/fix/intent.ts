import type { Change, ChangedFile } from '../core/records/change.js';
import type { SourceFile } from '../core/text/source.js';
import { codeLines, statements } from '../gate/code.js';
import { differences } from '../gate/diff.js';
import { type Refusal, unverified } from '../gate/stack.js';
import type { FileEdit } from '../gate/target.js';
import type { OpenTarget } from './admission.js';

const CONSTANT = String.raw`(?:None|True|False|null|undefined|nil|true|false|-?[\d.]+|"[^"]*"|\[\]|\{\}|\(\))`;
const DOES_NO_WORK = new RegExp(
  String.raw`^\s*(?:pass|continue|return|(?:return|[\w.]+=)?${CONSTANT},?|(?:el)?if${CONSTANT}:|if\(?${CONSTANT}\)?\{|\})$`,
);

/** Patches that tests cannot judge, because all that they do is take the author's work away. */
export function leaveToAuthor(
  edit: FileEdit,
  { file, proof }: Pick<OpenTarget, 'file' | 'proof'>,
  { base }: Pick<Change, 'base'>,
): Refusal | undefined {
  if (base && onlyUndoesChange(edit, file)) {
    return unverified(
      'No test breaks with it, but it only undoes part of the change, which is for its author to decide.',
    );
  }
  // Any rule stops matching once the code is gone.
  if (!proof && onlyRemovesWork(edit)) {
    return unverified(
      'No test breaks with it, but it only removes code, and no test shows that this is right.',
    );
  }
  return undefined;
}

function onlyUndoesChange({ before, after }: FileEdit, { base, head }: ChangedFile): boolean {
  return [codeLines, statements].some((read) => {
    const codeOf = (file?: SourceFile): string[] => (file ? read(file).filter(Boolean) : []);
    const author = differences(codeOf(base), codeOf(head));
    const fix = differences(codeOf(before), codeOf(after));
    // Brackets alone can be a fix, and one of the readings does not see them.
    if (fix.added.length + fix.removed.length === 0) return false;
    return (
      fix.added.every((line) => author.removed.includes(line)) &&
      fix.removed.every((line) => author.added.includes(line))
    );
  });
}

function onlyRemovesWork({ before, after }: FileEdit): boolean {
  const { added, removed } = differences(codeLines(before), codeLines(after));
  const doesWork = (line: string): boolean => line !== '' && !DOES_NO_WORK.test(line);
  if (added.some(doesWork)) return false;
  return removed.some(added.some(Boolean) ? doesWork : Boolean);
}
