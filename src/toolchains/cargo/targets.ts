import { posix } from 'node:path';
import { z } from 'zod';
import { folderOf, isWithin } from '../../core/paths/relative-paths.js';
import { parseJsonLine } from '../../core/text/json.js';
import { splitLines } from '../../core/text/lines.js';

/** Something that `cargo test` builds or runs on its own. */
export interface CargoTarget {
  /** The option that selects it, with every target of that name in the workspace. */
  readonly option: string;
  /** As in the name of its executable. */
  readonly crateName: string;
  /** The folder of its package, and its first source file. */
  readonly folder: string;
  readonly root: string;
  /** False for an example, which is only compiled. */
  readonly hasTests: boolean;
}

export const DOC_TESTS = '--doc';

const metadataSchema = z.object({
  packages: z.array(
    z.object({
      name: z.string(),
      manifest_path: z.string(),
      targets: z.array(
        z.object({
          kind: z.array(z.string()),
          name: z.string(),
          src_path: z.string(),
          test: z.boolean().default(true),
          doctest: z.boolean().default(false),
        }),
      ),
    }),
  ),
});

/** Reads `cargo metadata`. `options` are those of `cargo test`, which may exclude packages. */
export function parseTargets(
  output: string,
  root: string,
  options: readonly string[],
): CargoTarget[] {
  const packages = splitLines(output)
    .flatMap((line) => parseJsonLine(line, metadataSchema))
    .flatMap((metadata) => metadata.packages)
    .filter(({ name }) => !options.includes(`--exclude=${name}`));
  return packages.flatMap(({ manifest_path, targets }) =>
    targets.flatMap(({ kind: [kind = ''], name, src_path, test, doctest }) => {
      if (kind === 'custom-build' || (!test && /^(bench|test)$/.test(kind))) return [];
      const target = {
        option: /^(bin|test|example|bench)$/.test(kind) ? `--${kind}=${name}` : '--lib',
        crateName: name.replaceAll('-', '_'),
        folder: folderOf(posix.relative(root, manifest_path)),
        root: posix.relative(root, src_path),
        hasTests: test,
      };
      return doctest ? [target, { ...target, option: DOC_TESTS, hasTests: true }] : [target];
    }),
  );
}

/** The targets that may hold this file. Only the compiler knows which modules a target has. */
export function targetsOf(path: string, targets: readonly CargoTarget[]): CargoTarget[] {
  const rooted = targets.filter(({ root }) => root === path);
  if (rooted.length > 0) return rooted;
  const inPackage = nearest(path, targets, ({ folder }) => folder);
  const inFolder = nearest(path, inPackage, ({ root }) => folderOf(root));
  return inFolder.length > 0 ? inFolder : inPackage;
}

function nearest(
  path: string,
  targets: readonly CargoTarget[],
  folderFor: (target: CargoTarget) => string,
): CargoTarget[] {
  const above = targets.filter((target) => isWithin(folderFor(target), path));
  const depth = Math.max(...above.map((target) => folderFor(target).length));
  return above.filter((target) => folderFor(target).length === depth);
}
