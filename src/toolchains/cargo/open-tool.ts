import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { z } from 'zod';
import type { Environment } from '../../core/ports/environment.js';
import { findProgram, type ToolchainProgram } from '../../workspace/find-program.js';
import { readMachineFile, withoutCredentials } from '../../workspace/network-settings.js';
import { addSystemPackages } from '../../workspace/tools/system-packages.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { OpenedTool } from '../build-tool.js';
import { parseLeniently } from './manifests.js';

export interface OpenedCargo extends OpenedTool {
  /** The options of `cargo test` that choose the crates and their features. */
  readonly options: readonly string[];
  readonly gaps?: readonly string[];
}

const CARGO: ToolchainProgram = {
  title: 'Rust',
  name: 'cargo',
  tool: 'rust',
  versionArgument: '--version',
  version: /^cargo (\d\S*)/m,
  markerPath: 'lib/rustlib',
  readablePaths: ['bin', 'lib', 'libexec'],
};

const WRITE_CONFIG = 'mkdir -p "$CARGO_HOME" && printf %s "$0" >"$CARGO_HOME/config.toml"';

const optional = z.string().optional();
const address = z.string().transform(withoutCredentials).optional();
/** The only settings that are copied into the sandbox. Tokens are not. */
const mirrorsSchema = z
  .object({
    source: z.record(z.string(), z.object({ 'replace-with': optional, registry: address })),
    registries: z.record(z.string(), z.object({ index: address })),
  })
  .partial()
  .catch({});

export async function openCargo(bare: Workspace): Promise<OpenedCargo> {
  const { env, project } = bare.request;
  const linked = await addSystemPackages(bare, ['cc']);
  const { setupCommand = '', testCommand } = project.settings;
  if (testCommand && /\brustup\b/.test(setupCommand)) {
    // The command installs a Rust of its own, and expects it in the usual folders.
    return { workspace: linked, description: 'cargo test', options: [] };
  }

  const found = await findProgram(linked, CARGO);
  const cargoHome = join(bare.caches, 'cargo');
  const certificates = bare.environment.networkVariables?.SSL_CERT_FILE;
  const workspace = found.workspace.extend({
    variables: { CARGO_HOME: cargoHome, CARGO_TERM_COLOR: 'never' },
    networkVariables: certificates ? { CARGO_HTTP_CAINFO: certificates } : {},
    path: [join(cargoHome, 'bin')],
  });
  const argv = ['sh', '-c', WRITE_CONFIG, await readMirrorSettings(env)] as const;
  await workspace.installOrThrow("Writing Cargo's settings", '', argv);
  return { workspace, description: `cargo test on Rust ${found.version}`, options: [] };
}

/** The machine's registry mirrors as a `config.toml`, without credentials. */
export async function readMirrorSettings(env: Environment): Promise<string> {
  const home = env.CARGO_HOME || join(env.HOME ?? '/', '.cargo');
  const text = await readMachineFile(join(home, 'config.toml'));
  const mirrors = mirrorsSchema.parse(parseLeniently(text));
  // Crates that are vendored on this machine cannot be read in the sandbox.
  const isUsable = Object.values(mirrors.source ?? {}).every((it) => Object.keys(it).length > 0);
  return stringify(isUsable ? mirrors : { registries: mirrors.registries ?? {} });
}
