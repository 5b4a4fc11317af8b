import { join } from 'node:path';
import pLimit from 'p-limit';
import { digestOf } from '../../core/digest.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { InstallRequest } from '../install-request.js';
import { describeSpecs, runConda } from './run-conda.js';

/** Packages of conda-forge, in a folder that commands can read but not change. */
export interface CondaEnvironment {
  /** Its programs are in `bin`. */
  readonly prefix: string;
  /** By package name, including the packages that others brought. */
  readonly versions: ReadonlyMap<string, string>;
}

interface CondaOptions {
  /** A folder of the sandbox's tools, whose packages are replaced. By default, a new one. */
  readonly prefix?: string;
  /** False for a package such as Maven, which would bring a second JDK. */
  readonly withDependencies?: boolean;
}

/** A workspace, of which only the request is needed. */
interface Requester {
  readonly request: InstallRequest;
}

const environments = new WeakMap<Sandbox, Map<string, Promise<CondaEnvironment>>>();
const oneAtATime = pLimit(1);

/**
 * `specs` are such as `postgresql=16`. Their names must come from our own tables, never from the
 * repository. Throws `tool-unavailable` if they cannot be had.
 *
 * A package works only at the path where it was installed, so each sandbox gets its own folder.
 * The downloads are cached, and their files are linked into it.
 */
export function installCondaPackages(
  { request }: Requester,
  specs: readonly string[],
  options: CondaOptions = {},
): Promise<CondaEnvironment> {
  const { sandbox, log } = request;
  const known = environments.get(sandbox) ?? new Map<string, Promise<CondaEnvironment>>();
  environments.set(sandbox, known);
  const key = digestOf(JSON.stringify([specs.toSorted(), options]), 12);
  const { prefix = join(sandbox.toolsDir, `conda-${key}`), withDependencies } = options;

  async function install(): Promise<CondaEnvironment> {
    log.info(`Setting up ${describeSpecs(specs)}`);
    const lines = await runConda(request, specs, prefix, withDependencies);
    const pairs = lines.map((line) => line.split(' '));
    return { prefix, versions: new Map(pairs.map(([name = '', version = '']) => [name, version])) };
  }
  const environment = known.get(key) ?? oneAtATime(install);
  known.set(key, environment);
  return environment;
}

/** The versions of a package that exist for this platform, in no order. */
export function listCondaVersions({ request }: Requester, name: string): Promise<string[]> {
  return runConda(request, [name], null);
}
