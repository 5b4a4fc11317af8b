import { posix } from 'node:path';
import { type FailureContext, readMatching } from './failure-context.js';

const LFS_POINTER = 'https://git-lfs.github.com/spec/v1';
const NO_HISTORY =
  /fatal: (bad revision|ambiguous argument|No names found|Not a valid object name)|No such remote|'git',.* exit status 128/;

/** The sandbox's copy lacks git's history, LFS content, and submodules that are not checked out. */
export async function explainMissingFiles(context: FailureContext): Promise<string | undefined> {
  const { project, head, failure, errors, passesOnBase } = context;
  const { touchedPaths } = project.change;
  if (!passesOnBase && NO_HISTORY.test(`${errors}\n${failure.output}`)) {
    return "It may need git's history or remotes, which the copy in the sandbox lacks.";
  }

  const submodules = (await head.submodules()).filter(({ isAvailable }) => !isAvailable);
  const pointers = (await head.read('.gitattributes')) ? await head.search(LFS_POINTER) : [];
  if (submodules.length === 0 && pointers.length === 0) return undefined;

  // Code often builds a path from parts, so only the file's name is searched for.
  const paths = failure.frames.map(({ path }) => path);
  const source = await readMatching(head, (path) => paths.includes(path));
  const isUsed = (path: string): boolean => {
    const name = posix.basename(path);
    const isUntried = !passesOnBase || touchedPaths.includes(path);
    return errors.includes(name) || (isUntried && source.includes(name));
  };
  const submodule = submodules.find(({ path }) => isUsed(path));
  if (submodule) {
    return `It may need the submodule \`${submodule.path}\`, which is not checked out at this commit. Check it out: in a workflow, with \`submodules: true\`.`;
  }
  const pointer = pointers.find(isUsed);
  return pointer && `It may need \`${pointer}\`, of which the copy has only the Git LFS pointer.`;
}
