import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { folderOf, resolveIn } from '../../core/paths/relative-paths.js';
import { testIdOf } from '../results/test-run.js';
import type { CargoRun } from './run-cargo.js';
import { type CargoTarget, DOC_TESTS } from './targets.js';

export interface RustTestLocation {
  readonly id: string;
  readonly path: string;
}

export const DOC_GROUP = 'doctests';

const DOC_TEST = /^(?<file>.+?) - (?<item>.*?) ?\(line (?<line>\d+)\)$/;

/** Finds the files of a target's tests, by the names that its harness prints. */
export async function locateTests(
  run: CargoRun,
  target: CargoTarget,
  names: readonly string[],
): Promise<Map<string, RustTestLocation>> {
  if (target.option === DOC_TESTS) return locateDocTests(run, target, names);
  const locations = new Map<string, RustTestLocation>();
  for (const name of names) locations.set(name, await locateInModules(run, target.root, name));
  return locations;
}

/** Follows a name such as `cart::tests::adds` through the modules, for as long as they are files. */
async function locateInModules(run: CargoRun, root: string, name: string) {
  const parts = name.split('::');
  let [path, folder, start] = [root, folderOf(root), 0];
  for (const [at, part] of parts.slice(0, -1).entries()) {
    const module = part.replace(/^r#/, '');
    if (!/^\w+$/.test(module)) break;
    const text = await run.read(path);
    const file = moduleFile(run, { path, folder, text }, module);
    folder = posix.join(folder, module);
    if (!file) continue;
    [path, start] = [file.path, at + 1];
    if (file.ownsFolder) folder = folderOf(path);
  }
  return { id: testIdOf(path, parts.slice(start)), path };
}

/** A macro may declare the module, so a file in the usual place counts without a `mod` line. */
function moduleFile(
  { files }: CargoRun,
  parent: { readonly path: string; readonly folder: string; readonly text: string },
  module: string,
) {
  const declaration = String.raw`\bmod (?:r#)?${module}\s*`;
  const attribute = String.raw`#\[path\s*=\s*"([^"]+)"\]\s*(?:#\[[^\]]*\]\s*)*(?:pub\S* )?`;
  const named = new RegExp(`${attribute}${declaration};`).exec(parent.text)?.[1];
  const moved = named && resolveIn(folderOf(parent.path), named);
  if (moved && files.has(moved)) return { path: moved, ownsFolder: true };
  if (new RegExp(String.raw`${declaration}\{`).test(parent.text)) return undefined;
  const stem = posix.join(parent.folder, module);
  const path = [`${stem}.rs`, `${stem}/mod.rs`].find((it) => files.has(it));
  return path ? { path, ownsFolder: false } : undefined;
}

/** A doc test is named for its line, which any edit above it changes. So they are counted instead. */
function locateDocTests(run: CargoRun, target: CargoTarget, names: readonly string[]) {
  const tests = names.map((name) => {
    const { file = '', item = name, line = '' } = DOC_TEST.exec(name)?.groups ?? {};
    // The path is relative to the workspace since Rust 1.72, and before that to the package.
    const path = [run.folder, target.folder]
      .map((folder) => resolveIn(folder, file) ?? '')
      .find((it) => run.files.has(it) && it.startsWith(target.folder));
    return { name, path: path ?? target.root, item: item || 'crate', line: Number(line) };
  });
  const items = groupBy(
    tests.toSorted((a, b) => a.line - b.line),
    (it) => `${it.path} ${it.item}`,
  );
  return new Map(
    [...items.values()].flatMap((examples) =>
      examples.map(({ name, path, item }, at) => {
        const id = testIdOf(path, [DOC_GROUP, `${item.replaceAll('::', '.')}[${at + 1}]`]);
        return [name, { id, path }] as const;
      }),
    ),
  );
}
