import { posix } from 'node:path';
import { readSource, type Snapshot } from '../../../core/records/change.js';

const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini'];
const LINTERS =
  'bandit|black|codespell|flake8|isort|pycodestyle|pydocstyle|pylint|ruff|towncrier|typos|yapf';
const LINTER_SECTION = new RegExp(
  String.raw`^\[\[?(?:tool[.:])?(?:${LINTERS})[\].:][\s\S]*?(?=^[ \t]*\[|(?![\s\S]))`,
  'gm',
);

/** Whether a manifest differs only in the settings of linters and formatters, which no installer reads. */
export async function differsOnlyForLinters(
  path: string,
  base: Snapshot,
  head: Snapshot,
): Promise<boolean> {
  if (!SHARED_FILES.includes(posix.basename(path))) return false;
  const [before, after] = await Promise.all([readSource(base, path), readSource(head, path)]);
  // A symbolic link's text is only the name of its target.
  if (!before || !after || before.mode !== after.mode) return false;
  return withoutLinters(before.text) === withoutLinters(after.text);
}

function withoutLinters(text: string): string {
  return text.replaceAll(LINTER_SECTION, '').trimEnd();
}
