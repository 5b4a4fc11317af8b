import { join } from 'node:path';
import type { Workspace } from '../workspace.js';
import { installCondaPackages } from './conda.js';

const CONDA_PACKAGES: Readonly<Record<string, string>> = { make: 'make', curl: 'curl' };

/** Adds the named Debian packages or programs that the sandbox lacks. Unknown names are ignored. */
export async function addSystemPackages(
  workspace: Workspace,
  names: readonly string[],
): Promise<Workspace> {
  const specs = names.flatMap((name) => CONDA_PACKAGES[name] ?? []);
  if (specs.length === 0) return workspace;
  const { prefix } = await installCondaPackages(workspace, specs);
  return workspace.extend({ path: [join(prefix, 'bin')] });
}
