import { posix } from 'node:path';
import semver from 'semver';
import type { Snapshot } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import type { Recipe } from '../../core/records/recipe.js';
import type { InstallRequest } from '../../workspace/install-request.js';
import { defaultCommand, ownTestCommands, pickOptions, versionLine } from '../own-commands.js';
import { readMembers } from './manifests.js';

const FIRST_VERSION_OF_EDITION = new Map([
  ['2021', '1.56'],
  ['2024', '1.85'],
]);

/** A command for another compiler, platform or manifest, or for one target, is not the suite's. */
const TEST_COMMAND =
  /^cargo (\+stable )?(test|nextest run|llvm-cov)\b(?!.* (--target|--manifest-path|--bin|--test|--no-run|-Z)(?![\w-]))/;
const FEATURES = {
  withValue: /^(--features|-F)$/,
  switches: /^--(all-features|no-default-features)$/,
};

export async function readCargoRecipe(head: Snapshot, project: Project): Promise<Partial<Recipe>> {
  const { folder } = project;
  const limits = (await readMembers(head, folder)).flatMap((member) =>
    [member.package, member.workspace?.package]
      .flatMap((it) => [it?.['rust-version'], FIRST_VERSION_OF_EDITION.get(it?.edition ?? '')])
      .flatMap((text) => semver.coerce(text) ?? [])
      .map((version) => ({ version, source: posix.join(member.folder, 'Cargo.toml') })),
  );
  const [newest] = limits.toSorted((a, b) => b.version.compare(a.version));
  const source = posix.join(folder, 'Cargo.toml');
  return {
    versions: newest ? versionLine('rust', `>=${newest.version}`, newest.source, 'required') : [],
    installCommands: [defaultCommand(folder, source, 'cargo fetch')],
    testCommands: [defaultCommand(folder, source, 'cargo test --workspace')],
  };
}

/** What the project's own command for its whole workspace says about the suite. */
export function ownCargoOptions(request: Pick<InstallRequest, 'recipe' | 'project'>) {
  const commands = ownTestCommands(request, TEST_COMMAND).filter(
    (words) => !words.some((word) => /^(-p|--package)\b/.test(word)),
  );
  // Many projects also check that they work without their features, which runs the fewest tests.
  const words = commands.find((it) => !it.includes('--no-default-features')) ?? commands[0] ?? [];
  const valuesOf = (withValue: RegExp) =>
    pickOptions(words, { withValue }).map((option) => option.replace(/^.*?=/, ''));
  return {
    features: pickOptions(words, FEATURES).map((option) => option.replace(/^-F=/, '--features=')),
    excluded: valuesOf(/^--exclude$/),
    // Tests that share a database or a file fail at random in parallel.
    threads: valuesOf(/^--test-threads$/).find((value) => /^[1-9]\d*$/.test(value)),
  };
}
