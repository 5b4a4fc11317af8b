import { join } from 'node:path';
import { addSystemPackages } from '../../workspace/tools/system-packages.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { redescribeGo } from './open-tool.js';
import { ownGoOptions } from './recipe.js';

const PRINT_CGO = '{{if and .CgoFiles (not .Standard)}}uses cgo{{end}}';

export async function downloadModules(opened: OpenedTool): Promise<OpenedTool> {
  const { workspace } = opened;
  const { head, project } = workspace.request;
  const vendored = join(project.workspace ?? project.folder, 'vendor', 'modules.txt');
  if ((await head.paths()).includes(vendored)) return opened;
  const argv = ['go', 'mod', 'download'] as const;
  await workspace.installOrThrow('Downloading the modules', project.folder, argv);
  return opened;
}

/** Fills the build cache, so that the suite's first run shows how long the later ones will take. */
export async function prepareGo(opened: OpenedTool): Promise<OpenedTool> {
  const workspace = await withCgo(opened.workspace);
  const { access, project } = workspace.request;
  if (!project.settings.testCommand) {
    const argv = ['go', 'test', ...ownGoOptions(workspace.request), '-exec=true', './...'] as const;
    await workspace.runInstallStep(access.withoutSecrets ?? access, {
      argv,
      folder: project.folder,
    });
  }
  return { workspace, description: await redescribeGo(opened) };
}

/** Without a C compiler, Go silently leaves out every file that uses C, and builds what is left. */
async function withCgo(workspace: Workspace): Promise<Workspace> {
  const { request } = workspace;
  const { folder } = request.project;
  if (request.access.variables.CGO_ENABLED === '0') return workspace;
  const hasCompiler = await workspace.launch(
    { network: 'loopback', variables: {} },
    { argv: ['sh', '-c', 'command -v gcc'], folder },
    workspace.remainingMs(),
  );
  if (hasCompiler.exitCode === 0) return workspace;

  const enabled = workspace.extend({ variables: { CGO_ENABLED: '1' } });
  const tags = ownGoOptions(request).filter((option) => /^--?tags=/.test(option));
  const list = ['-e', '-deps', '-test', ...tags, '-f', PRINT_CGO, './...'];
  const { output } = await enabled.install(folder, ['go', 'list', ...list]);
  if (!/^uses cgo$/m.test(output)) return workspace;
  const listed = request.recipe.systemPackages.map(({ name }) => name);
  return addSystemPackages(enabled, ['gcc', ...listed]);
}
