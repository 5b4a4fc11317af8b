import { existsSync } from 'node:fs';
import { machine } from 'node:os';
import { delimiter, join } from 'node:path';
import { CodeCraftError, explain } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { InstallRequest } from '../install-request.js';
import { installCondaPackages } from './conda.js';
import { SYSTEM_PACKAGES, type SystemPackageRow } from './system-package-table.js';

/** The part of `Workspace` that is needed here. */
interface PackageHost {
  readonly request: InstallRequest;
  readonly environment: { readonly path?: readonly string[]; readonly variables?: Environment };
  extend(more: { readonly variables: Environment }): this;
}

/** Libraries have a folder of their own, so that a program's do not replace the system's. */
type SystemFolder = 'programs' | 'libraries';

const MULTIARCH = `${machine()}-linux-gnu`;
const FILE_FOLDERS = ['/usr', '/usr/local'].flatMap((prefix) =>
  ['include', `include/${MULTIARCH}`, 'lib', 'lib64', `lib/${MULTIARCH}`].map((name) =>
    join(prefix, name),
  ),
);
/** How shells, make, Python, node-gyp, Cargo and Go say that a program is missing. */
const NO_PROGRAM = [
  /(?<![\w./+-])([\w+-]+)['"`’]?:? (?:command |executable (?:file )?|is |was )?(?:not found|No such file|ENOENT|must be installed|failed: No such file)/gi,
  /(?:No such file or directory:|not found:|Cannot start|Cannot run program|(?:not|n't|[Ff]ailed to) find(?: tool)?|make sure) (?:the )?['"`]?([\w+-]+)(?![\w/+-]|\.\w)/g,
];
const NO_LIBRARY = /not found|no such file|cannot (load|open)|(not|failed to) find|no library/i;

const added = new WeakMap<Sandbox, Record<SystemFolder, readonly string[]>>();

/** These folders go last on every command's PATH. They are empty until a package is added. */
export function systemProgramFolders(sandbox: Sandbox): string[] {
  return [join(prefixOf(sandbox, 'programs'), 'bin'), join(prefixOf(sandbox, 'libraries'), 'bin')];
}

/** Adds the named Debian packages or programs that the sandbox lacks. Unknown names are ignored. */
export function addSystemPackages<Host extends PackageHost>(host: Host, names: readonly string[]) {
  return addRows(host, rowsNamed(names));
}

/** Adds what the recipe lists and what its commands name. What only builds need waits for them. */
export function addRecipePackages<Host extends PackageHost>(host: Host): Promise<Host> {
  const { recipe, project } = host.request;
  const { setupCommand = '', testCommand = '' } = project.settings;
  const commands = [setupCommand, testCommand, ...recipe.setupCommands.map(({ shell }) => shell)];
  const programs = commands.flatMap((text) => text.match(/(?<=^|[;&|(\n])\s*[\w+-]+/g) ?? []);
  const listed = (lines: typeof recipe.systemPackages) => rowsNamed(lines.map(({ name }) => name));
  const configured = recipe.systemPackages.filter(({ source }) => source.startsWith('`'));
  return addRows(host, [
    ...rowsNamed(programs.map((word) => word.trim())),
    ...listed(configured),
    // We cannot mend the build of a user's own command, so it gets all that is listed.
    ...listed(recipe.systemPackages).filter(({ isForBuilds }) => setupCommand || !isForBuilds),
  ]);
}

/** Adds the programs that a failed command could not find. True if it is worth running again. */
export async function addMissingPrograms(host: PackageHost, output: string): Promise<boolean> {
  const missing = rowsInError(output).filter((row) => row.programs && !isPresent(host, row));
  await addRows(host, missing);
  return missing.some((row) => isPresent(host, row));
}

/** The names, for `system-packages`, of what an error says is missing. */
export function findMissingPackages(output: string): string[] {
  return rowsInError(output).map(({ name }) => name);
}

/** The conda-forge packages that were added to a sandbox, for `addSamePackages`. */
export function listAddedPackages(sandbox: Sandbox): string[] {
  return Object.values(added.get(sandbox) ?? {}).flat();
}

/** Adds what another sandbox had, because what was built there may need it. */
export function addSamePackages<Host extends PackageHost>(host: Host, specs: readonly string[]) {
  const rows = SYSTEM_PACKAGES.filter(({ conda }) => conda.every((spec) => specs.includes(spec)));
  return addRows(host, rows);
}

function rowsInError(output: string): SystemPackageRow[] {
  const programs = NO_PROGRAM.flatMap((pattern) => [...output.matchAll(pattern)]);
  const names = new Set(programs.map(([, name]) => name));
  const lines = output.split('\n').filter((line) => NO_LIBRARY.test(line));
  return SYSTEM_PACKAGES.filter(
    (row) => row.programs?.some((name) => names.has(name)) ?? row.error?.test(lines.join('\n')),
  );
}

function rowsNamed(names: readonly string[]): SystemPackageRow[] {
  return SYSTEM_PACKAGES.filter(({ debian, programs }) =>
    names.some((name) => debian.test(name) || programs?.includes(name)),
  );
}

function isPresent({ request, environment }: PackageHost, row: SystemPackageRow): boolean {
  const { programs = [], file, isForBuilds } = row;
  const { path = [] } = environment;
  const isIn = (folders: readonly string[], name: string) =>
    folders.some((folder) => existsSync(join(folder, name)));
  if (!file) return programs.every((name) => isIn(path, name));
  // The compiler of conda-forge does not read the system's headers.
  const systemPath = path.filter((folder) => !folder.startsWith(request.sandbox.toolsDir));
  return isIn(FILE_FOLDERS, file) && (!isForBuilds || isIn(systemPath, 'gcc'));
}

async function addRows<Host extends PackageHost>(host: Host, rows: readonly SystemPackageRow[]) {
  const missing = rows.filter((row) => !isPresent(host, row));
  const libraries = missing.filter(({ file }) => file);
  const programs = missing.filter(({ file }) => !file);
  await addTo(host, 'programs', programs);
  return (await addTo(host, 'libraries', libraries)) ? withLibraryFolders(host) : host;
}

/** Lets commands find the libraries that were added to the sandbox, or that are added later. */
export function withLibraryFolders<Host extends PackageHost>(host: Host): Host {
  const prefix = prefixOf(host.request.sandbox, 'libraries');
  const folders = {
    CPATH: 'include',
    LIBRARY_PATH: 'lib',
    LD_LIBRARY_PATH: 'lib',
    PKG_CONFIG_PATH: 'lib/pkgconfig',
  };
  const variables = Object.entries(folders).map(([name, folder]) => {
    const earlier = host.environment.variables?.[name]?.split(delimiter) ?? [];
    return [name, [...new Set([...earlier, join(prefix, folder)])].join(delimiter)];
  });
  return host.extend({ variables: Object.fromEntries(variables) });
}

/** A package that cannot be had is only logged, since the project may well do without it. */
async function addTo(host: PackageHost, folder: SystemFolder, rows: readonly SystemPackageRow[]) {
  if (rows.length === 0) return false;
  const { sandbox, log } = host.request;
  const earlier = added.get(sandbox) ?? { programs: [], libraries: [] };
  const specs = [...new Set([...earlier[folder], ...rows.flatMap(({ conda }) => conda)])];
  try {
    await installCondaPackages(host, specs, { prefix: prefixOf(sandbox, folder) });
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    log.warn(explain(error));
    return false;
  }
  added.set(sandbox, { ...earlier, [folder]: specs });
  return true;
}

function prefixOf(sandbox: Sandbox, folder: SystemFolder): string {
  return join(sandbox.toolsDir, `system-${folder}`);
}
