import { posix } from 'node:path';
import { type FailureContext, readMatching } from './failure-context.js';

const LFS_POINTER = 'https://git-lfs.github.com/spec/v1';
const NO_HISTORY =
  /fatal: (bad revision|ambiguous argument|No names found|Not a valid object name)|No such remote|'git',.* exit status 128/;

/** The copy has no remotes or other branches, and only the checkout's submodules and LFS files. */
export async function explainMissingFiles(context: FailureContext): Promise<string | undefined> {
  const { project, head, failure, errors, passesOnBase } = context;
  const { touchedPaths } = project.change;
  if (!passesOnBase && NO_HISTORY.test(`${errors}\n${failure.output}`)) {
    return "It may need more of git's history, another branch or a remote, which the copy in the sandbox lacks.";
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
    return `It may need the submodule \`${submodule.path}\`, which is not checked out at this commit. Check it out: in a workflow, with \`submodules: recursive\`.`;
  }
  for (const path of pointers.filter(isUsed)) {
    const state = await head.read(path);
    if (state && (await head.resolveLfs(state)) === state) {
      return `It may need \`${path}\`, of which the checkout has only the Git LFS pointer. Fetch it: in a workflow, with \`lfs: true\`.`;
    }
  }
  return undefined;
}
