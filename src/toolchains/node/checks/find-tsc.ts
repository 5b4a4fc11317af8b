import { posix } from 'node:path';
import {
  folderOf,
  foldersUpFrom,
  isWithin,
  relativePath,
  resolveIn,
} from '../../../core/paths/relative-paths.js';
import type { Snapshot } from '../../../core/records/change.js';
import type { Project } from '../../../core/records/project.js';
import type { RecipeFiles } from '../../../recipe/files.js';
import { findCommands } from '../../../recipe/find-commands.js';
import { uniqueBy } from '../../../recipe/recipe-lines.js';
import { parseArguments } from '../../../recipe/shell/arguments.js';
import type { CheckCommand, CheckSetup, CheckSubject } from '../../checks/definition.js';
import { isAuxiliaryFolder } from '../../discovery/candidate.js';
import { readManifest, requirementsOf } from '../manifest.js';

const COMPILES =
  /^(vue-tsc|tsc|tsgo) (?!(.* )?(-[wvh]|--(watch|init|version|help|clean|showConfig|noCheck|listFilesOnly|generateTrace)) )/;
/** These check files that the plain compiler cannot read, so it would report their imports. */
const OTHER_CHECKERS = ['svelte-check', 'astro', '@glint/core'];
/** Such a job compiles much more than a check needs. */
const SIDE_JOB = /perf|bench|release|publish/i;
const MAX_COMMANDS = 3;
const MAX_SETTINGS = 20;

export async function findTsc(subject: CheckSubject): Promise<CheckSetup | undefined> {
  const { snapshot, project, files } = subject;
  const packages = await readPackages(snapshot, project);
  const own = await findOwnCommands(subject);
  // Without the package or a command, a tsconfig.json is only for editors or a bundler.
  const isPlain = packages.typescript && !OTHER_CHECKERS.some((name) => packages[name]);
  const program = packages['vue-tsc'] ? 'vue-tsc' : 'tsc';
  const commands = own.length > 0 || !isPlain ? own : await defaultCommands(subject, program);
  if (commands.length === 0) return undefined;

  const settings = await withLinkedSettings(files, commands.flatMap(settingsOf));
  // A command whose settings are gone has been switched off, and the base's then apply.
  const namesFiles = commands.some(({ words }) => words.some((word) => /\.[cm]?tsx?$/.test(word)));
  if (settings.length === 0 && !namesFiles) return undefined;
  return { commands, settings, requirements: packages.typescript ? [packages.typescript] : [] };
}

export async function readPackages(snapshot: Snapshot, { folder, workspace }: Project) {
  return {
    ...requirementsOf(await readManifest(snapshot, workspace ?? folder)),
    ...requirementsOf(await readManifest(snapshot, folder)),
  };
}

async function findOwnCommands(subject: CheckSubject): Promise<CheckCommand[]> {
  const { project, touchedPaths } = subject;
  const found = (await findCommands(subject, COMPILES))
    .filter(({ source }) => !(source.startsWith('.github/') && SIDE_JOB.test(source)))
    .map(({ words, folder, source }) => ({ words, folder, source, isOwn: true }))
    .filter(
      ({ folder }) =>
        isWithin(folder, project.folder) || touchedPaths.some((path) => isWithin(folder, path)),
    );
  // A build often compiles the same files again, once for each module format.
  const checks = found.filter(({ words }) => words.includes('--noEmit') || isBuildMode(words));
  const chosen = checks.length > 0 ? checks : found;
  return uniqueBy(chosen, (it) => settingsOf(it).join()).slice(0, MAX_COMMANDS);
}

/** Checks the project's own settings, and those that lie nearest to a changed file. */
async function defaultCommands(
  { files, project, touchedPaths }: CheckSubject,
  program: string,
): Promise<CheckCommand[]> {
  const { folder } = project;
  // Many members of a workspace, such as its docs, have settings that nobody checks with.
  if (!touchedPaths.some((path) => isWithin(folder, path))) return [];
  const isSeparate = (path: string) =>
    isAuxiliaryFolder(folderOf(relativePath(folder, path))) ||
    foldersUpFrom(folderOf(path)).some(
      (above) => !isWithin(above, folder) && files.find(above, ['package.json']),
    );
  const nearest = [folder, ...touchedPaths.filter((it) => isWithin(folder, it)).map(folderOf)]
    .flatMap((start) => files.findNearest(start, ['tsconfig.json']) ?? [])
    .filter((path) => isWithin(folder, path) && !isSeparate(path));

  const commands: CheckCommand[] = [];
  const covered = new Set<string>();
  for (const source of new Set(nearest)) {
    if (covered.has(source) || commands.length === MAX_COMMANDS) continue;
    for (const path of await withLinkedSettings(files, [source])) covered.add(path);
    const { references } = await readLinks(files, source);
    const mode = references.length > 0 ? ['--build'] : ['--noEmit', '--project'];
    const words = [program, ...mode, relativePath(folder, source)];
    commands.push({ words, folder, source, isOwn: false });
  }
  return commands;
}

export function isBuildMode(words: readonly string[]): boolean {
  return /^(-b|--build)$/.test(words[1] ?? '');
}

function settingsOf({ words, folder }: CheckCommand): string[] {
  const args = parseArguments(words.slice(1), /^(-p|--project)$/);
  const named = isBuildMode(words)
    ? args.operands.filter((word) => !/^(true|false)$/.test(word))
    : args.values('-p', '--project');
  return (named.length > 0 ? named : ['.']).flatMap((it) => settingsPath(folder, it) ?? []);
}

function settingsPath(folder: string, given: string): string | undefined {
  return resolveIn(folder, given.endsWith('.json') ? given : posix.join(given, 'tsconfig.json'));
}

/** Adds the files that these extend or refer to, and leaves out those that do not exist. */
async function withLinkedSettings(files: RecipeFiles, paths: readonly string[]) {
  const all = new Set(paths.filter(files.has));
  // The loop also visits the files that it adds, each once.
  for (const path of all) {
    if (all.size > MAX_SETTINGS) break;
    const { references, bases } = await readLinks(files, path);
    for (const linked of [...references, ...bases].filter(files.has)) all.add(linked);
  }
  return [...all];
}

async function readLinks(files: RecipeFiles, path: string) {
  const { parse } = await import('jsonc-parser');
  const { references, extends: bases } = Object(parse(await files.read(path)));
  const textsIn = (values: unknown[]) => values.filter((it) => typeof it === 'string');
  return {
    references: textsIn([references].flat().map((it) => it?.path)).flatMap(
      (it) => settingsPath(folderOf(path), it) ?? [],
    ),
    bases: textsIn([bases].flat()).flatMap(
      (it) => resolveIn(folderOf(path), it.replace(/(\.json)?$/, '.json')) ?? [],
    ),
  };
}
