import { existsSync } from 'node:fs';
import { copyFile, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ToolName } from '../../core/records/recipe.js';
import type { Variables, Workspace } from '../workspace.js';
import { installCondaPackages } from './conda.js';

interface CondaToolchain {
  readonly package: string;
  /** The versions that most projects work with, for a project that asks for none in particular. */
  readonly usualRange?: string;
  readonly withDependencies?: false;
  /** Stands in for the package's activation script, which we do not run. */
  activate?(prefix: string, workspace: Workspace): Promise<Variables>;
}

/** Where Debian and Fedora keep the system's certificate authorities in Java's format. */
const SYSTEM_TRUST_STORES = ['/etc/ssl/certs/java/cacerts', '/etc/pki/java/cacerts'];

export const CONDA_TOOLCHAINS: Readonly<Record<ToolName, CondaToolchain>> = {
  python: { package: 'python', usualRange: '3.12 || 3.13' },
  node: { package: 'nodejs', usualRange: '20 || 22 || 24' },
  bun: { package: 'bun' },
  go: { package: 'go-nocgo', activate: activateGo },
  java: { package: 'openjdk', usualRange: '8 || 11 || 17 || 21', activate: activateJdk },
  maven: { package: 'maven', usualRange: '3', withDependencies: false },
  gradle: { package: 'gradle', usualRange: '8', withDependencies: false },
  rust: { package: 'rust' },
};

/** Puts this version of a toolchain first on the workspace's PATH. */
export async function addCondaToolchain(
  workspace: Workspace,
  tool: ToolName,
  version: string,
): Promise<Workspace> {
  const { package: name, withDependencies, activate } = CONDA_TOOLCHAINS[tool];
  const specs = [`${name}==${version}`];
  const { prefix } = await installCondaPackages(workspace, specs, { withDependencies });
  return workspace.extend({
    path: [join(prefix, 'bin')],
    variables: await activate?.(prefix, workspace),
  });
}

/** The package is built without a C compiler. Go's own builds use one if there is one. */
async function activateGo(prefix: string, { environment }: Workspace): Promise<Variables> {
  const hasCompiler = environment.path?.some((folder) => existsSync(join(folder, 'gcc')));
  return {
    GOROOT: join(prefix, 'go'),
    CC: 'gcc',
    CXX: 'g++',
    CGO_ENABLED: hasCompiler ? '1' : '0',
  };
}

/** Also makes the JDK trust what the system trusts, such as the authority of a company's proxy. */
async function activateJdk(prefix: string): Promise<Variables> {
  const home = dirname(dirname(await realpath(join(prefix, 'bin', 'javac'))));
  const own = ['lib', 'jre/lib'].map((lib) => join(home, lib, 'security/cacerts')).find(existsSync);
  const system = SYSTEM_TRUST_STORES.find(existsSync);
  if (own && system) {
    // The file is a hard link into the download cache, which must stay as it is.
    await rm(own);
    await copyFile(system, own);
  }
  return { JAVA_HOME: home };
}
