import { parse } from 'yaml';
import { z } from 'zod';
import type { Snapshot } from '../../core/records/change.js';
import { parseJson } from '../../core/text/json.js';
import { readSnapshotText } from '../../workspace/read-text.js';

// Values of the wrong type are ignored here, because the package manager will report them.
const text = z.string().optional().catch(undefined);
const table = z.record(z.string(), z.string().catch('')).catch({});
const globs = z.array(z.string());

const names = globs.optional().catch(undefined);

const engine = z.object({ name: z.string(), version: text, onFail: text });
const engines = z.union([z.array(engine), engine.transform((one) => [one])]).catch([]);

/** pnpm reads these from `pnpm-workspace.yaml`, and from the `pnpm` field of `package.json`. */
const pnpmSchema = z
  .object({
    packages: names,
    onlyBuiltDependencies: names,
    neverBuiltDependencies: names,
    allowBuilds: z.record(z.string(), z.unknown()).optional().catch(undefined),
    dangerouslyAllowAllBuilds: z.boolean().optional().catch(undefined),
  })
  .catch({});

const manifestSchema = z.object({
  name: text,
  type: text,
  packageManager: text,
  engines: table,
  devEngines: z.object({ runtime: engines, packageManager: engines }).optional().catch(undefined),
  volta: table,
  pnpm: pnpmSchema,
  trustedDependencies: names,
  main: text,
  module: text,
  types: text,
  exports: z.unknown().optional(),
  imports: z.unknown().optional(),
  private: z.unknown().optional(),
  files: names,
  publishConfig: z.unknown().optional(),
  repository: z.unknown().optional(),
  version: text,
  bin: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .catch(undefined),
  scripts: table,
  config: table,
  dependencies: table,
  devDependencies: table,
  peerDependencies: table,
  optionalDependencies: table,
  workspaces: z
    .union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)])
    .catch([]),
});

export type PackageJson = z.output<typeof manifestSchema>;

export async function readManifest(head: Snapshot, folder: string): Promise<PackageJson> {
  return parseManifest(await readSnapshotText(head, folder, 'package.json'));
}

/** A manifest that is missing or is not JSON reads as an empty one. */
export function parseManifest(json: string): PackageJson {
  return manifestSchema.safeParse(parseJson(json.trim())).data ?? manifestSchema.parse({});
}

/** The dependencies of every kind, each with the version or path that it asks for. */
export function requirementsOf(manifest: PackageJson): Record<string, string> {
  return {
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
    ...manifest.dependencies,
    ...manifest.devDependencies,
  };
}

export async function readPnpmWorkspace(head: Snapshot, folder: string) {
  const yaml = await readSnapshotText(head, folder, 'pnpm-workspace.yaml');
  try {
    return pnpmSchema.parse(parse(yaml, { logLevel: 'error' }));
  } catch {
    return {};
  }
}

/** An unsupported runner, or a script of the project's own, whose tests can be anywhere. */
const OTHER_RUNNER =
  /\b(karma|jasmine|uvu|qunit|(deno|playwright) test|(node|tsx|ts-node|sh|bash) \S*(test|spec|check)\S*)(\s|$)/;

export function runsOtherTests({ scripts }: PackageJson): boolean {
  return OTHER_RUNNER.test(scripts.test ?? '');
}
