import { isLockFile, isMigration, isTestFile } from '../core/paths/file-roles.js';
import { type Change, type ChangedFile, touchesChange } from '../core/records/change.js';
import {
  type EditedDependency,
  type EditedFile,
  type EditedRoute,
  FILE_ROLES,
  type FileRole,
} from '../core/records/overview.js';
import { type LineRange, splitLines } from '../core/text/lines.js';
import type { SourceFile } from '../core/text/source.js';
import { importRuleOf } from '../toolchains/imports/import-rules.js';
import { LANGUAGE_TOOLCHAINS } from '../toolchains/table.js';
import { type CheckOf, listEditedFunctions } from './edited-functions.js';
import { orderForReading } from './reading-order.js';

/** Nobody reads a longer list of functions, and both sides of each file must be parsed for it. */
const MAX_PARSED_FILES = 300;
const DOCUMENT =
  /\.(md|mdx|rst|adoc)$|(^|\/)docs?\/|(^|\/)(AUTHORS|CHANGELOG|CHANGES|LICEN[CS]E|NOTICE|README)[^/]*$/;
const PAGE_OR_QUERY = /\.(html?|jinja2?|j2|ejs|hbs|pug|s?css|less|sql|graphql|proto|prisma)$/;
const TOOL_SETTINGS = /(^|\/)(\.[^/]+|[\w-]+\.config\.[cm]?[jt]s|setup\.py|noxfile\.py)$|^\./;

/** Describes each text file that the change touches, in the order in which to read them. */
export async function listEdits(change: Change, checkOf: CheckOf): Promise<EditedFile[]> {
  const deleted = new Set((change.deleted ?? []).map(asEmptied));
  const files = [...change.files, ...deleted].map((file) => {
    const dependencies = listEditedDependencies(file);
    return { file, dependencies, role: roleOf(file, dependencies) };
  });
  const code = new Map(files.filter(({ role }) => role === 'code').map((it) => [it.file.head, it]));
  const ordered = [...orderForReading([...code.keys()])].flatMap(([area, sources]) =>
    sources.flatMap((source) => code.get(source) ?? []).map((it) => ({ ...it, area })),
  );

  const edits: EditedFile[] = [];
  for (const { file, ...facts } of [...ordered, ...files.filter(({ role }) => role !== 'code')]) {
    const { path, base, hunks } = file;
    const isParsed = facts.role === 'code' && edits.length < MAX_PARSED_FILES;
    const oldKind = deleted.has(file) ? 'removed' : 'changed';
    edits.push({
      path,
      kind: base ? oldKind : 'added',
      ...(base && base.path !== path && { renamedFrom: base.path }),
      ...facts,
      addedLines: countLines(hunks.map((hunk) => hunk.head)),
      removedLines: countLines(hunks.map((hunk) => hunk.base)),
      functions: isParsed ? await listEditedFunctions(file, checkOf) : [],
      routes: isParsed ? await listEditedRoutes(file) : [],
    });
  }
  return edits.sort((a, b) => FILE_ROLES.indexOf(a.role) - FILE_ROLES.indexOf(b.role));
}

function asEmptied(base: SourceFile): ChangedFile {
  const all = { line: 1, endLine: splitLines(base.text).length };
  const hunks = [{ base: all, head: { line: 1, endLine: 0 } }];
  return { path: base.path, base, head: { ...base, text: '' }, hunks };
}

function countLines(ranges: readonly LineRange[]): number {
  return ranges.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
}

function roleOf({ path, kind }: ChangedFile, dependencies: readonly EditedDependency[]): FileRole {
  if (isMigration(path)) return 'migration';
  if (isTestFile(path)) return 'test';
  if (dependencies.length > 0 || isLockFile(path)) return 'dependencies';
  if (kind && kind !== 'oversized') return 'generated';
  if (DOCUMENT.test(path)) return 'docs';
  const isCode = importRuleOf(path) !== undefined || PAGE_OR_QUERY.test(path);
  return isCode && !TOOL_SETTINGS.test(path) ? 'code' : 'settings';
}

function listEditedDependencies({ base, head, kind }: ChangedFile): EditedDependency[] {
  const read = (file: SourceFile | undefined) =>
    new Map(file && LANGUAGE_TOOLCHAINS.flatMap((it) => it.listDependencies(file)));
  if (kind || isTestFile(head.path)) return [];
  const [before, after] = [read(base), read(head)];
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((name) => ({ name, before: before.get(name), after: after.get(name) }))
    .filter((it) => it.before !== it.after);
}

async function listEditedRoutes(file: ChangedFile): Promise<EditedRoute[]> {
  const { listRoutes } = LANGUAGE_TOOLCHAINS.find((it) => it.isSource(file.path)) ?? {};
  if (!listRoutes) return [];
  const [now, before] = [await listRoutes(file.head), file.base ? await listRoutes(file.base) : []];
  const [newNames, oldNames] = [now, before].map((all) => new Set(all.map(({ name }) => name)));
  const edited = now.flatMap(({ name, lines }): EditedRoute[] => {
    if (!oldNames?.has(name)) return [{ name, kind: 'added' }];
    return lines && touchesChange(file, lines) ? [{ name, kind: 'changed' }] : [];
  });
  const removed = before.filter(({ name }) => !newNames?.has(name));
  return [...edited, ...removed.map(({ name }) => ({ name, kind: 'removed' as const }))];
}
