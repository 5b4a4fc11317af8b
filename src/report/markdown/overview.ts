import type { EditedFile } from '../../core/records/overview.js';
import type { Report } from '../../core/records/report.js';
import { count, listSome } from '../../core/text/format.js';
import {
  type Area,
  describeFileEdit,
  describeSize,
  functionsToShow,
  listAreas,
  listContents,
  listInterfaces,
  marksOf,
  type PlacedFunction,
  withNote,
} from '../wording/overview.js';
import { flowDiagram } from './flow-diagram.js';
import type { MarkdownLimits } from './limits.js';
import { fileLink } from './links.js';
import { type Block, code, collapsible, list, safeText, section, table } from './syntax.js';

/** What fits on one screen beside the findings. */
const SHOWN = { areas: 6, names: 3, namesInAll: 8 };
const MAX_NAME_LENGTH = 60;
/** The folded list of files may be this many times as long as other lists. */
const FILE_ROWS_FACTOR = 10;

const quote = (name: string): string => code(name, MAX_NAME_LENGTH);

/** What the change does, by area, in the order in which to read it. */
export function overviewSection(report: Report, limits: MarkdownLimits): Block[] {
  const { files = [], description } = report.overview ?? {};
  const areas = listAreas(files);
  const isMinor = ({ role }: Area) => /^(test|settings|docs|generated)$/.test(role);
  const main = areas.every(isMinor) ? areas : areas.filter((area) => !isMinor(area));
  // Migrations and dependencies are few, and matter more than one more folder of code.
  const folders = main.filter(({ role }) => role === 'code');
  const linesOf = (area: Area) =>
    area.files.reduce((sum, it) => sum + it.addedLines + it.removedLines, 0);
  const surplus = folders
    .sort((a, b) => linesOf(b) - linesOf(a))
    .slice(SHOWN.areas - (main.length - folders.length));
  const shown = main.filter((area) => !surplus.includes(area));
  const others = areas.filter((area) => !shown.includes(area));

  const names = Math.max(SHOWN.names, Math.floor(SHOWN.namesInAll / shown.length));

  const lines = listInterfaces(report, quote, safeText).map(
    ({ label, items }) => `**${label}:** ${listSome(items, SHOWN.names + 1)}`,
  );
  if (others.length > 0) lines.push(`**Then:** ${describeOthers(others)}`);
  return section(
    'What changes',
    [
      description && `${safeText(description.text, 1000)} <sub>Written by a model.</sub>`,
      table(
        ['Read in order', 'Size', 'Changes'],
        shown.map((area) => rowOf(report, area, names)),
      ),
      lines.length > 1 ? list(lines, Infinity) : lines[0],
      flowDiagram(description?.flow ?? []),
    ].concat(limits.collapsed > 0 && everyFile(report, limits)),
  );
}

function rowOf(report: Report, area: Area, names: number): string[] {
  const functions = functionsToShow(area.files, names).map((it) => functionItem(report, it));
  const items = [...functions, ...listContents(area, quote)];
  const name = area.role === 'code' ? quote(area.name) : area.name;
  return [name, describeSize(area.files).replaceAll(' ', '&nbsp;'), listSome(items, names)];
}

function functionItem(report: Report, edited: PlacedFunction): string {
  const { name, path, line } = edited;
  const marks = marksOf(report, edited).replace('unchecked', '**unchecked**');
  return withNote(line ? fileLink(report, quote(name), path, line) : quote(name), marks);
}

function describeOthers(areas: readonly Area[]): string {
  const folders = areas.filter(({ role }) => role === 'code');
  const more = `${count(folders.length, 'more area')} of code`;
  const parts = [
    ...(folders.length > 0 ? [{ name: more, files: folders.flatMap(({ files }) => files) }] : []),
    ...areas.filter(({ role }) => role !== 'code'),
  ];
  return parts
    .map(({ name, files }) => `${name.toLowerCase()} (${describeSize(files)})`)
    .join(', ');
}

/** Left out if the rows above have said it all. */
function everyFile(report: Report, limits: MarkdownLimits): Block {
  const { files = [] } = report.overview ?? {};
  const interfaces = listInterfaces(report, quote, safeText).filter(
    ({ items }) => items.length > SHOWN.names + 1,
  );
  const isSaid =
    files.length < 2 && files.every(({ functions }) => functions.length <= SHOWN.namesInAll);
  if (isSaid && interfaces.length === 0) return undefined;
  const maxRows = FILE_ROWS_FACTOR * limits.collapsed;
  const items = files.map((file) => fileItem(report, file, limits));
  return collapsible(`${count(files.length, 'changed file')}, in reading order`, [
    list(items, maxRows),
    ...interfaces.flatMap(({ label, items }) => [`**${label}**`, list(items, maxRows)]),
  ]);
}

/** Names here have no links, which would take a large change past a comment's size. */
function fileItem(report: Report, file: EditedFile, { rows }: MarkdownLimits): string {
  const facts = [describeFileEdit(file, code), describeSize([file])].filter(Boolean).join(', ');
  const names = file.functions.map((it) => withNote(quote(it.name), marksOf(report, it)));
  const dependencies = file.dependencies.length > 0 ? listAreas([file]) : [];
  const contents = [...names, ...dependencies.flatMap((area) => listContents(area, quote))];
  return [withNote(code(file.path), facts), listSome(contents, rows)].filter(Boolean).join(': ');
}
