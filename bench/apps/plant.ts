import { checkOutPin } from '../support/clone.js';
import { commitOnSameDate, type Files, readCommitted } from '../support/repository.js';
import { type AppCase, caseNameOf } from './cases.js';

/** The new text of each file that the case edits. Throws if an edit does not fit. */
export async function applyEdits(planted: AppCase, clone: string): Promise<Files> {
  const files = new Map<string, string>();
  for (const { path, before, after } of planted.edits) {
    const text = files.get(path) ?? (await readCommitted(clone, planted.commit, path));
    const problem = findProblem(text, before);
    if (problem) throw new Error(`${caseNameOf(planted)}: ${path} ${problem}.`);
    // With a string in place of the function, `$&` and the like would be expanded.
    files.set(
      path,
      (text ?? '').replace(before, () => after),
    );
  }
  return Object.fromEntries(files);
}

function findProblem(text: string | undefined, before: string): string | undefined {
  if (before === '') return text ? 'exists, but `before` is empty' : undefined;
  if (text === undefined) return 'does not exist';
  if (!text.includes(before)) return 'does not contain `before`';
  const isRepeated = text.indexOf(before) !== text.lastIndexOf(before);
  return isRepeated ? 'contains `before` more than once' : undefined;
}

/** Leaves the pinned commit on `main`, and checks out one more commit that makes the case's edits. */
export async function plant(planted: AppCase, clone: string, checkout: string): Promise<void> {
  await checkOutPin(clone, planted, checkout);
  await commitOnSameDate(checkout, await applyEdits(planted, clone), planted.title);
}
