import { posix } from 'node:path';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { FileCoverage } from '../../core/ports/tests.js';
import type { ChangedFile } from '../../core/records/change.js';
import type { RecordedRoute } from '../../core/records/observations.js';
import { sliceLines } from '../../core/text/line-diff.js';
import { containsLine, splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { definitionAt, outline } from '../../syntax/outline.js';
import { outlineWithUnnamed } from '../../syntax/unnamed-functions.js';
import { type ChangedLine, namesAt, wordsIn } from '../reach/changed-code.js';
import { findDependentFiles } from '../reach/dependent-files.js';
import { findUsers } from '../reach/find-users.js';
import type { TestedProject } from '../tested-project.js';
import { lastNameOf, listAffectedLines } from './affected-lines.js';

/** How many uses may lie between changed code and a route's handler. */
const MAX_USES = 3;
/** A template may be included by another, which the code then names. */
const MAX_INCLUDES = 2;

const TEMPLATE = /(^|\/)(templates|jinja2?|views)\//;

/** What the change edits, and the code that uses it. */
export interface AffectedCode {
  /** Outside the tests. */
  readonly lines: readonly ChangedLine[];
  /** Changed code and data, such as templates, without tests and documents. */
  readonly files: readonly ChangedFile[];
  /** The lines that the change adds or removes. */
  readonly changedText: string;
  /** The words of the changed lines that may be part of a route table. */
  readonly declaredWords: ReadonlySet<string>;
  /** It edits something whose use no coverage shows, such as a field, a setting or a template. */
  readonly isPartlyUnmeasured: boolean;
  /** Both versions of each changed function. */
  readonly functionText: string;
  /** For each name of a function, class or variable: how many uses it is from the change. */
  readonly distances: ReadonlyMap<string, number>;
}

export type Coverage = ReadonlyMap<string, FileCoverage>;

export async function readAffectedCode(project: TestedProject): Promise<AffectedCode> {
  const { change } = project;
  const lines = await listAffectedLines(project);
  const templates = changedTemplatesOf(project);
  const files = [...new Set([...lines.map(({ file }) => file), ...templates])];
  const dependents = await findDependentFiles(change);

  const names = await withIncluders(project, templates);
  const namesTemplate = (text: string) => names.some((name) => text.includes(name));
  const readers = await findUsers(dependents, namesTemplate, namesWithClass);
  const own = await Promise.all(lines.map(({ file, line }) => namesWithClass(file.head, line)));
  const distances = new Map([...own.flat(), ...readers].map((it) => [it, 0]));
  for (let uses = 1; uses <= MAX_USES; uses += 1) {
    const isLatest = (word: string) => distances.get(word) === uses - 1;
    const users = await findUsers(
      dependents,
      (text) => wordsIn(text).some(isLatest),
      namesWithClass,
    );
    for (const name of users) distances.set(name, distances.get(name) ?? uses);
  }

  const changedText = files.flatMap(linesOfHunks).join('\n');
  const functionTexts = await Promise.all(files.map(readChangedFunctions));
  return {
    lines,
    files,
    changedText,
    declaredWords: new Set(lines.filter(isDeclaration).flatMap((it) => wordsIn(textOf(it)))),
    isPartlyUnmeasured: templates.length > 0 || lines.some(({ body }) => !body),
    functionText: functionTexts.flat().join('\n'),
    distances,
  };
}

export function changedTemplatesOf({ change, runner, owns }: TestedProject): ChangedFile[] {
  return change.files.filter(
    ({ path }) => owns(path) && !runner.canCheck(path) && !isTestFile(path) && TEMPLATE.test(path),
  );
}

/** A function that builds the application may hold the route table. */
function isDeclaration(changed: ChangedLine): boolean {
  return !changed.body || /route|url|resource|["']\//i.test(textOf(changed));
}

function textOf({ file, line }: ChangedLine): string {
  return splitLines(file.head.text)[line - 1] ?? '';
}

/** A framework uses a class as a whole, such as a serializer with its fields and its hooks. */
async function namesWithClass(file: SourceFile, line: number): Promise<string[]> {
  const outer = (await outline(file)).definitions.find((it) => containsLine(it, line));
  const inner = definitionAt(await outlineWithUnnamed(file), line);
  // The name of a field or of an inner class, such as `Meta`, is also that of many others.
  if (outer?.kind === 'class' && inner?.kind === 'class') return [outer.name];
  const own = outer || !inner ? await namesAt(file, line) : lastNameOf(inner);
  return [...own, ...(outer?.kind === 'class' ? [outer.name] : [])];
}

/** The file names of these templates, and of those that include or extend them. */
async function withIncluders({ change }: TestedProject, templates: readonly ChangedFile[]) {
  const names = new Set(templates.map(({ path }) => posix.basename(path)));
  const extensions = new Set([...names].map(posix.extname));
  for (let depth = 0; depth < MAX_INCLUDES; depth += 1) {
    const found = await Promise.all([...names].map((name) => change.head.search(name)));
    for (const path of found.flat()) {
      if (extensions.has(posix.extname(path))) names.add(posix.basename(path));
    }
  }
  return [...names];
}

function linesOfHunks({ base, head, hunks }: ChangedFile): string[] {
  const [before, after] = [splitLines(base?.text ?? ''), splitLines(head.text)];
  return hunks.flatMap((hunk) => [
    ...sliceLines(after, hunk.head),
    ...sliceLines(before, hunk.base),
  ]);
}

async function readChangedFunctions(file: ChangedFile): Promise<string[]> {
  const texts = (['head', 'base'] as const).map(async (side) => {
    const source = file[side];
    if (!source) return [];
    const found = await outlineWithUnnamed(source);
    const definitions = new Set(
      file.hunks.flatMap((it) => definitionAt(found, it[side].line) ?? []),
    );
    return [...definitions].flatMap((it) => sliceLines(splitLines(source.text), it));
  });
  return (await Promise.all(texts)).flat();
}

/** The changed lines that ran under one label of the coverage. */
export function changedLinesRun({ lines }: AffectedCode, coverage: Coverage, label: string) {
  const run = new Map([...coverage].map(([path, { byTest }]) => [path, new Set(byTest?.[label])]));
  return lines.filter(({ file, line }) => run.get(file.path)?.has(line));
}

/** The lines of changed functions that ran under one label, as `path:line`. */
export function functionLinesRun({ lines }: AffectedCode, coverage: Coverage, label: string) {
  return [...coverage].flatMap(([path, { byTest }]) => {
    const own = lines.flatMap(({ file, body }) => (file.path === path && body) || []);
    const bodies = own.filter((body, at) => body.line !== own[at - 1]?.line);
    const run = byTest?.[label]?.filter((line) => bodies.some((it) => containsLine(it, line)));
    return run?.map((line) => `${path}:${line}`) ?? [];
  });
}

export interface RouteHandler {
  readonly text: string;
  /** Its changed lines. */
  readonly lines: readonly ChangedLine[];
  /** As in `distances`. Undefined if nothing links it to the change. */
  readonly distance?: number;
}

export async function readHandler(
  { path, head }: ChangedFile,
  affected: AffectedCode,
  { handler: { name, lines: inline }, path: route }: RecordedRoute,
): Promise<RouteHandler> {
  const { definitions } = await outline(head);
  const definition = inline ?? definitions.find((it) => it.name.split('.').at(-1) === name);
  const text = definition ? sliceLines(splitLines(head.text), definition).join('\n') : '';
  const lines = affected.lines.filter(
    ({ file, line }) => file.path === path && definition && containsLine(definition, line),
  );
  // A changed line of a route table names its handler.
  if (lines.length > 0 || affected.declaredWords.has(name)) return { text, lines, distance: 0 };
  const distances = wordsIn(text).flatMap((word) => affected.distances.get(word) ?? []);
  // Middleware is added beside a route, or where its router is put under the start of its path.
  const isBeside = affected.lines.some(({ file, body }) => file.path === path && !body);
  const start = route.split('/').find((it) => !/^(|api|v\d+)$/.test(it));
  if (inline && (isBeside || affected.changedText.includes(`/${start}`))) distances.push(0);
  return {
    text,
    lines,
    distance: distances.length > 0 ? Math.min(...new Set(distances)) + 1 : undefined,
  };
}
