import { join } from 'node:path';
import { foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { Recipe } from '../../core/records/recipe.js';
import { installError } from '../../workspace/install-error.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { resolveTestAccess } from '../../workspace/test-access.js';
import { addSystemPackages } from '../../workspace/tools/system-packages.js';
import type { Variables, Workspace } from '../../workspace/workspace.js';
import { isExtensionModule, isRustSource, readMembers } from './manifests.js';
import type { OpenedCargo } from './open-tool.js';
import { ownCargoOptions } from './recipe.js';

const NEEDS_NIGHTLY = /\bE0554\b/;
const BUILD_SCRIPT_FAILED = /failed to run custom build command|linking with .* failed/;
/** Crates that need what GitHub's runners have already, so that no workflow lists it. */
const PACKAGES_BY_CRATE = new Map([
  ['openssl-sys', 'libssl-dev'],
  ['pq-sys', 'libpq-dev'],
  ['mysqlclient-sys', 'default-libmysqlclient-dev'],
  ['libsqlite3-sys', 'libsqlite3-dev'],
  ['pkg-config', 'pkg-config'],
  ['cmake', 'cmake'],
]);

export async function fetchCrates(opened: OpenedCargo): Promise<OpenedCargo> {
  const { workspace } = opened;
  const { folder } = workspace.request.project;
  await workspace.installOrThrow('Downloading the crates', folder, ['cargo', 'fetch']);
  return opened;
}

/**
 * Compiles the head's tests into the home folder, which is part of the snapshot. Cargo compares
 * modification times, so every run must start from this build: a file that the reset puts back is
 * older than whatever was built from the last overlay.
 */
export async function buildTests(opened: OpenedCargo): Promise<OpenedCargo> {
  const { request, layout } = opened.workspace;
  if (request.project.settings.testCommand) return opened;
  const { features, excluded, threads } = ownCargoOptions(request);
  const workspace = opened.workspace.extend({
    variables: {
      CARGO_TARGET_DIR: join(layout.runFolder, 'home', 'target'),
      CARGO_NET_OFFLINE: 'true',
      // Line numbers are all that a stack trace needs, and the reset has less to copy.
      CARGO_PROFILE_DEV_DEBUG: '1',
      CARGO_PROFILE_TEST_DEBUG: '1',
      // Only panics get a trace, since tests compare the text of errors.
      RUST_BACKTRACE: '1',
      RUST_LIB_BACKTRACE: '0',
      // The results are read from the usual output.
      RUST_TEST_NOCAPTURE: '0',
      CARGO_TERM_QUIET: 'false',
      CARGO_TERM_VERBOSE: 'false',
      ...(threads && { RUST_TEST_THREADS: threads }),
      ...withoutDeniedWarnings(request.recipe),
    },
  });
  const { names, uncollected } = await findExtensionModules(request);
  const crates = ['--workspace', ...[...excluded, ...names].map((name) => `--exclude=${name}`)];
  const options = [...crates, ...features];

  const { workspace: complete, result } = await buildWithPackages(workspace, options);
  const prepared = { ...opened, workspace: complete, options, uncollected };
  const isUnbuildable = [NEEDS_NIGHTLY, BUILD_SCRIPT_FAILED].some((it) => it.test(result.output));
  if (result.exitCode === 0 || features.length === 0 || !isUnbuildable) return prepared;

  if ((await build(complete, crates)).exitCode !== 0) return prepared;
  const why = NEEDS_NIGHTLY.test(result.output) ? 'need a nightly Rust' : 'do not build here';
  const gap = `The tests ran without \`${features.join(' ')}\`, because those features ${why}.`;
  return { ...prepared, options: crates, gaps: [gap] };
}

/** Adds system packages only once a build has failed, since most crates can do without them. */
async function buildWithPackages(workspace: Workspace, options: readonly string[]) {
  const { project, recipe } = workspace.request;
  const result = await build(workspace, options);
  if (!BUILD_SCRIPT_FAILED.test(result.output)) return { workspace, result };
  const tree = ['cargo', 'tree', '--prefix=none', ...options] as const;
  const { output } = await workspace.install(project.folder, tree);
  const crates = new Set(output.match(/^\S+(?= v\d)/gm));
  const names = [
    ...recipe.systemPackages.map(({ name }) => name),
    ...[...crates].flatMap((crate) => PACKAGES_BY_CRATE.get(crate) ?? []),
  ];
  if (names.length === 0) return { workspace, result };
  const complete = await addSystemPackages(workspace, names);
  return { workspace: complete, result: await build(complete, options) };
}

/** Each release of Rust has new warnings, and we may not have the one that the project's CI had. */
function withoutDeniedWarnings({ variables }: Recipe): Variables {
  const flags = variables.filter(({ name }) => /^RUST(DOC)?FLAGS$/.test(name));
  return Object.fromEntries(
    flags.map(({ name, value }) => [name, value.replace(/(-D|--deny)[ =]?warnings/g, '')]),
  );
}

/** Their tests cannot link without their host, and are reported as not run. */
async function findExtensionModules({ head, project }: InstallRequest) {
  const members = await readMembers(head, project.folder);
  const memberOf = (path: string) =>
    foldersUpFrom(path).flatMap((up) => members.filter(({ folder }) => folder === up))[0];
  const extensions = members.filter(isExtensionModule);
  const sources = extensions.length > 0 ? (await head.paths()).filter(isRustSource) : [];
  return {
    names: extensions.flatMap((member) => member.package?.name ?? []),
    uncollected: sources.filter((path) => extensions.some((it) => it === memberOf(path))),
  };
}

/** Code that does not compile is for the test run to report. Build scripts may use the network. */
async function build(workspace: Workspace, options: readonly string[]): Promise<CommandResult> {
  const { project, recipe } = workspace.request;
  // With other variables than the tests', Cargo might build everything again for them.
  const result = await workspace.runInstallStep(resolveTestAccess(true, recipe.variables), {
    argv: ['cargo', 'test', '--no-run', ...options],
    folder: project.folder,
  });
  if (result.ending === 'exited') return result;
  throw installError('Compiling the tests', result, workspace.layout);
}
