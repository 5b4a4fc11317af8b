import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

/** Safe as a folder's name, and as an argument to pip. */
const name = z.string().regex(/^\w[\w.+-]*$/);

const bugSchema = z.object({
  id: name,
  package: name,
  /** The last release with the bug, and the first without. */
  old: name,
  new: name,
  file: z.string().min(1),
  /** With the classes around it, such as `Cart.total`. */
  function: z.string().min(1),
  failing_tests: z.array(z.string().includes('::')).min(1),
  test_deps: z.array(z.string().min(1)),
  /** What the suite needs to be green. */
  pytest_args: z.array(z.string()),
  symptom: z.string().min(1),
  /** The bug as a user would report it. */
  report: z.string().min(1),
});

/** A bug that a release of a PyPI package fixed in one function. */
export type Bug = z.output<typeof bugSchema>;

export const MANIFEST = fileURLToPath(new URL('real-bugs.jsonl', import.meta.url));

export async function readManifest(path: string): Promise<Bug[]> {
  const bugs: Bug[] = [];
  for (const [index, line] of (await readFile(path, 'utf8')).split('\n').entries()) {
    if (!line.trim()) continue;
    const where = `${path}:${index + 1}`;
    const row = bugSchema.safeParse(parseJson(line));
    if (!row.success) throw new Error(`${where} is not a bug.\n${z.prettifyError(row.error)}`);
    if (bugs.some(({ id }) => id === row.data.id)) throw new Error(`${where} repeats an id.`);
    bugs.push(row.data);
  }
  return bugs;
}

/** The bugs with any of these ids or packages. With no names, all of them. */
export function selectBugs(bugs: readonly Bug[], names: readonly string[]): readonly Bug[] {
  const unknown = names.find((name) => !bugs.some((bug) => isNamed(bug, name)));
  if (unknown !== undefined) throw new Error(`The manifest has no id or package ${unknown}.`);
  return names.length > 0 ? bugs.filter((bug) => names.some((name) => isNamed(bug, name))) : bugs;
}

function isNamed(bug: Bug, name: string): boolean {
  return bug.id === name || bug.package === name;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}
