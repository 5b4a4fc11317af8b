import type { Change, ChangedFile } from '../../core/records/change.js';
import type { SourceFile } from '../../core/text/source.js';
import type { AdmittedTarget } from '../admit-target.js';
import { diffLines } from '../diff.js';
import type { FileEdit } from '../fix-target.js';
import { type Refusal, unverified } from '../refusal.js';
import { normalizeLines, normalizeStatements } from './normalize-code.js';

const CONSTANT = String.raw`(?:None|True|False|null|undefined|nil|true|false|-?[\d.]+|"[^"]*"|\[\]|\{\}|\(\))`;
const DOES_NO_WORK = new RegExp(
  String.raw`^\s*(?:pass|continue|return|(?:return|[\w.]+=)?${CONSTANT},?|(?:el)?if${CONSTANT}:|if\(?${CONSTANT}\)?\{|\})$`,
);

/** Tests cannot judge a patch that only reverts or removes the author's work, so it is refused. */
export function checkAuthorIntent(
  edit: FileEdit,
  { file, proof }: Pick<AdmittedTarget, 'file' | 'proof'>,
  { base }: Pick<Change, 'base'>,
): Refusal | undefined {
  if (base && onlyRevertsChange(edit, file)) {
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

function onlyRevertsChange({ before, after }: FileEdit, { base, head }: ChangedFile): boolean {
  return [normalizeLines, normalizeStatements].some((read) => {
    const codeOf = (file?: SourceFile): string[] => (file ? read(file).filter(Boolean) : []);
    const author = diffLines(codeOf(base), codeOf(head));
    const fix = diffLines(codeOf(before), codeOf(after));
    // Parentheses alone can be a fix, and `normalizeStatements` does not see them.
    if (fix.added.length + fix.removed.length === 0) return false;
    return (
      fix.added.every((line) => author.removed.includes(line)) &&
      fix.removed.every((line) => author.added.includes(line))
    );
  });
}

function onlyRemovesWork({ before, after }: FileEdit): boolean {
  const { added, removed } = diffLines(normalizeLines(before), normalizeLines(after));
  const doesWork = (line: string): boolean => line !== '' && !DOES_NO_WORK.test(line);
  if (added.some(doesWork)) return false;
  return removed.some(added.some(Boolean) ? doesWork : Boolean);
}
