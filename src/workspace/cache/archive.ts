import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { installError } from '../install-error.js';
import type { Workspace } from '../workspace.js';

/** Packs those of the folders that exist, and returns the path of the archive in the sandbox. */
export async function packFolders(workspace: Workspace, folders: readonly string[]) {
  const archive = `${workspace.layout.runFolder}.archive`;
  await runArchiver(workspace, 'pack', { archive, folders });
  return archive;
}

/** Where an archive can be put for the sandbox to read, and how to unpack it and undo that. */
export function prepareUnpacking(workspace: Workspace) {
  const { layout, caches } = workspace;
  const name = randomUUID();
  const archive = join(layout.tools, `${name}.archive`);
  const journal = join(workspace.request.sandbox.workDir, `${name}.json`);
  return {
    archive,
    unpack: () => runArchiver(workspace, 'unpack', { archive, journal, shared: caches }),
    undo: () => runArchiver(workspace, 'undo', { journal }),
  };
}

/** The parts of paths that differ between sandboxes, the longest first. */
export function pathPrefixes({ layout, request }: Workspace): string[] {
  return [layout.tools, layout.runFolder, dirname(request.sandbox.workDir)];
}

async function runArchiver(workspace: Workspace, action: string, details: object): Promise<void> {
  const { layout, request } = workspace;
  const script = await layout.copyAsset(import.meta.url, 'codecraft_archive.py');
  const input = join(layout.tools, 'archive.json');
  await writeFile(input, JSON.stringify({ ...details, prefixes: pathPrefixes(workspace) }));
  // The workspace's own PATH is not used, since installed packages can put programs on it.
  const result = await request.sandbox.run({
    argv: ['python3', '-I', '-S', script, action, input],
    cwd: layout.tools,
    network: 'loopback',
    timeoutMs: workspace.remainingMs(),
  });
  if (result.exitCode !== 0) throw installError(`The step \`${action}\``, result, layout, '');
}
