import { groupBy } from '../../core/group-by.js';
import type { ApiChange } from '../../core/records/api-change.js';
import type {
  EditedDependency,
  EditedFile,
  EditedFunction,
  EditKind,
  FileRole,
  FunctionCheck,
} from '../../core/records/overview.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';

/** Marks up a name or a text that comes from the change. */
type Quote = (name: string) => string;

const ROLE_NAMES = {
  migration: 'Migrations',
  code: 'Code',
  test: 'Tests',
  dependencies: 'Dependencies',
  settings: 'Settings',
  docs: 'Docs',
  generated: 'Generated files and data',
} satisfies Record<FileRole, string>;

/** What a reviewer must look at most comes first. */
const CHECK_NAMES = {
  unchecked: 'unchecked',
  'partly-tested': 'partly tested',
  unmeasured: '',
  tested: 'tested',
  compared: 'compared',
} satisfies Record<FunctionCheck, string>;

const KIND_WORDS = { added: 'new', changed: '', removed: 'removed' } satisfies Record<
  EditKind,
  string
>;

export interface Area {
  /** A folder, which is untrusted, or else the name of a role. */
  readonly name: string;
  readonly role: FileRole;
  readonly files: readonly EditedFile[];
}

export type PlacedFunction = EditedFunction & { readonly path: string };

/** In the order in which to read them. */
export function listAreas(files: readonly EditedFile[]): Area[] {
  const groups = groupBy(files, ({ role, area }) => `${role} ${area}`);
  return [...groups.values()].map((members) => {
    const [{ role, area, path }] = members;
    const folder = members.length === 1 ? path : `${area || '.'}/`;
    return { name: role === 'code' ? folder : ROLE_NAMES[role], role, files: members };
  });
}

/** Such as `3 files, +40 −5`. */
export function describeSize(files: readonly EditedFile[]): string {
  const sum = (side: 'addedLines' | 'removedLines') =>
    files.reduce((total, file) => total + file[side], 0).toLocaleString('en-US');
  const lines = `+${sum('addedLines')} −${sum('removedLines')}`;
  return files.length > 1 ? `${count(files.length, 'file')}, ${lines}` : lines;
}

/** If they do not all fit, the least checked ones come first. */
export function functionsToShow(files: readonly EditedFile[], limit: number): PlacedFunction[] {
  const all = files.flatMap(({ path, functions }) => functions.map((it) => ({ ...it, path })));
  const checks = Object.keys(CHECK_NAMES);
  const rankOf = ({ check }: EditedFunction) => (check ? checks.indexOf(check) : checks.length);
  return all.length > limit ? newFirst(all).sort((a, b) => rankOf(a) - rankOf(b)) : all;
}

function newFirst<Item extends { readonly kind: EditKind }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => Number(b.kind === 'added') - Number(a.kind === 'added'));
}

/** Such as `new, unchecked`. Where no test ran, every function would have the same mark. */
export function marksOf({ tests }: Report, { kind, check }: EditedFunction): string {
  return [KIND_WORDS[kind], tests.ran && check && CHECK_NAMES[check]].filter(Boolean).join(', ');
}

/** The changes that others depend on, each kind with its label. */
export function listInterfaces(
  { overview, apiChanges = [] }: Report,
  quote: Quote,
  quoteText: Quote,
) {
  const { files = [] } = overview ?? {};
  const routes = newFirst(files.flatMap((file) => file.routes));
  const breakingFirst = apiChanges.toSorted((a, b) => Number(b.isBreaking) - Number(a.isBreaking));
  const kinds = [
    ['Routes', routes.map(({ name, kind }) => withNote(quote(name), KIND_WORDS[kind]))],
    ['Public API', breakingFirst.map((change) => describeApiChange(change, quote, quoteText))],
  ] as const;
  return kinds.filter(([, items]) => items.length > 0).map(([label, items]) => ({ label, items }));
}

function describeApiChange(change: ApiChange, quote: Quote, quoteText: Quote): string {
  const { name, kind, detail, isBreaking } = change;
  const what = detail ? quoteText(detail) : KIND_WORDS[kind] || 'changed';
  return withNote(quote(name), isBreaking ? `breaking: ${what}` : what);
}

/** What an area holds besides functions: its dependencies, or else its files. */
export function listContents({ files, role }: Area, quote: Quote): string[] {
  const dependencies = files.flatMap((file) => file.dependencies);
  if (dependencies.length > 0) {
    return [...new Set(dependencies.map((each) => describeDependency(each, quote)))];
  }
  return newFirst(files)
    .filter(({ functions }) => functions.length === 0)
    .flatMap((file) => {
      const note = describeFileEdit(file, quote);
      const isAreaName = role === 'code' && files.length === 1;
      if (isAreaName) return note || 'Outside functions';
      return withNote(quote(file.path.replace(/.*\//, '')), note);
    });
}

export function describeFileEdit({ kind, renamedFrom }: EditedFile, quote: Quote): string {
  return renamedFrom ? `was ${quote(renamedFrom)}` : KIND_WORDS[kind];
}

function describeDependency({ name, before, after }: EditedDependency, quote: Quote): string {
  if (after === undefined) return withNote(quote(name), KIND_WORDS.removed);
  if (before === undefined) return withNote(quote(`${name} ${after}`.trim()), KIND_WORDS.added);
  return quote(`${name} ${before || 'any'} → ${after || 'any'}`);
}

export function withNote(text: string, note: string): string {
  return note ? `${text} (${note})` : text;
}
