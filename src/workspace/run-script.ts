import type { CommandResult } from '../core/ports/sandbox.js';
import type { RunScript } from '../core/ports/tests.js';
import { withoutRoot } from './command-output.js';
import { resolveTestAccess } from './test-access.js';
import type { InstalledWorkspace, WorkingCopy } from './working-copy.js';

interface ScriptPreparation {
  /** Further folders to search for programs. */
  readonly path?: readonly string[];
  /** Rebuilds what the overlay has made stale. */
  build?(copy: WorkingCopy): Promise<unknown>;
}

/** The same install, for commands that get no secret, network or server that the tests may have. */
export function withoutTestAccess(installed: InstalledWorkspace): InstalledWorkspace {
  const { request } = installed;
  const access = {
    ...resolveTestAccess(false, request.recipe.variables),
    reachesOwnServers: false,
  };
  return { ...installed, request: { ...request, access } };
}

/** A model writes these scripts, so they get none of the tests' access. */
export function openScriptRunner(
  installed: InstalledWorkspace,
  { path, build }: ScriptPreparation = {},
): RunScript {
  const { request } = installed;
  const confined = withoutTestAccess(installed);

  return ({ script, ...run }) =>
    confined.withCopy<CommandResult>(
      run,
      async (copy) => {
        await build?.(copy);
        const result = await copy.run({
          argv: ['bash', '-c', script],
          folder: request.project.folder,
          path,
        });
        return { ...result, output: withoutRoot(result.output, copy.root) };
      },
      (failedReset) => failedReset,
    );
}
