import { z } from 'zod';
import { joinSections } from '../../agent/prompt-text.js';
import { defineTool } from '../../agent/tools.js';
import { memoizeWeakly } from '../../core/memoize.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { ModelTool } from '../../core/ports/model.js';
import { count } from '../../core/text/format.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import { languageOf } from '../../syntax/languages.js';
import { findMentions, type NameMention } from '../../syntax/mentions.js';
import { type Definition, definitionAt, outline } from '../../syntax/outline.js';
import { withLeadingComment } from '../prompt/code-listing.js';
import type { CodeAccess } from './code-access.js';
import { codeOfRow, formatPage } from './pages.js';
import { listRange } from './read-tool.js';
import { positionInput } from './tool-input.js';

const MAX_FILES = 300;
const MAX_LISTED_DEFINITIONS = 3;
const MAX_DEFINITION_LINES = 120;
/** A constant's end is not known, so these lines follow its first. */
const CONSTANT_LINES = 5;
const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;

/** One mention of the name, and the definition that it lies in. */
interface Place extends Pick<NameMention, 'line' | 'role'> {
  readonly file: SourceFile;
  readonly owner?: Definition;
}

const linesOf = memoizeWeakly(({ text }: SourceFile) => splitLines(text));

export function createOutlineTool(access: CodeAccess): ModelTool {
  return defineTool({
    name: 'outline',
    description:
      'The source of a function, class or constant of the head, its callers and its tests.',
    input: z.object({
      name: z.string().max(200).describe('Such as `total` or `Cart.total`.'),
      page: positionInput,
    }),
    run: ({ name, page }) => describeName(access, name, page),
  });
}

async function describeName(access: CodeAccess, qualified: string, page = 1): Promise<string> {
  const parts =
    qualified
      .replace(/\(.*/s, '')
      .match(IDENTIFIER)
      ?.filter((part) => part !== 'prototype') ?? [];
  const [qualifier, name] = [parts.at(-2), parts.at(-1)];
  if (!name) return 'Give a name, such as `total` or `Cart.total`.';

  const paths = (await access.change.head.search(name)).filter(languageOf);
  const { files } = await access.readAll(paths);
  // Calls are matched by name and not by type, so those in a file with the qualifier come first.
  const isRelated = ({ path, text }: SourceFile): number =>
    Number(`${path} ${text}`.includes(qualifier ?? ''));
  const searched = files.sort((a, b) => isRelated(b) - isRelated(a)).slice(0, MAX_FILES);
  const places = (await Promise.all(searched.map((file) => findPlaces(file, name)))).flat();

  const all = places.filter(({ role }) => role === 'definition');
  const own = all.filter((place) => !qualifier || isQualifiedBy(place, qualifier));
  const listed = page === 1 ? own.slice(0, MAX_LISTED_DEFINITIONS) : [];
  const others = all.filter((place) => !own.slice(0, MAX_LISTED_DEFINITIONS).includes(place));
  const uses = places.filter(({ role }) => role !== 'definition');
  const pageOf = (some: readonly Place[], noun: string): string =>
    formatPage(some.map(rowOf), noun, page);
  return joinSections(
    own.length === 0
      ? `There is no definition of ${parts.slice(-2).join('.')} by that name. \`search\` also finds names in strings.`
      : '',
    ...(await Promise.all(listed.map((place) => listDefinition(access, place)))),
    others.length > 0 ? `Also named ${name}: ${pageOf(others, 'definition')}` : '',
    `Callers and other uses of any ${name}: ${pageOf(
      uses.filter(({ file }) => !isTestFile(file.path)),
      'place',
    )}`,
    `Tests: ${pageOf(
      uses.filter(({ file }) => isTestFile(file.path)),
      'place',
    )}`,
    files.length > MAX_FILES
      ? `${count(files.length - MAX_FILES, 'more file')} have the name. Use \`search\` for those.`
      : '',
  );
}

async function findPlaces(file: SourceFile, name: string): Promise<Place[]> {
  const fileOutline = await outline(file);
  const defined = fileOutline.definitions
    .filter((definition) => definition.name.split('.').at(-1) === name)
    .map((owner): Place => ({ file, owner, line: owner.line, role: 'definition' }));
  const mentions = (await findMentions(file, name)).flatMap(
    ({ line, role, isTopLevel }): Place[] => {
      // As in `const total = () => …`, whose name is a mention too.
      const isDefined = defined.some((place) => place.line === line);
      if (isDefined || ['import', 'parameter', 'definition'].includes(role)) return [];
      if (role === 'assignment' && isTopLevel) return [{ file, line, role: 'definition' }];
      return [{ file, line, role, owner: definitionAt(fileOutline, line) }];
    },
  );
  return [...defined, ...new Map(mentions.map((place) => [place.line, place])).values()];
}

/** The qualifier is the class or object around the definition, or its module. */
function isQualifiedBy({ file, line, owner }: Place, qualifier: string): boolean {
  const outer = owner?.name.split('.').slice(0, -1) ?? [];
  if (outer.length > 0) return outer.includes(qualifier);
  // As in `res.send = function () {}`.
  const header = linesOf(file)[line - 1] ?? '';
  return [...file.path.split(/[/.]/), ...(header.match(/[\w$]+(?=\.)/g) ?? [])].includes(qualifier);
}

async function listDefinition(access: CodeAccess, { file, line, owner }: Place): Promise<string> {
  const opened = await access.open(file.path);
  const range = withLeadingComment(
    owner ?? { line, endLine: line + CONSTANT_LINES },
    linesOf(file),
  );
  return opened ? listRange(opened, range, MAX_DEFINITION_LINES) : '';
}

function rowOf({ file, line, owner }: Place): string {
  return `${file.path}:${line}${owner ? ` in ${owner.name}` : ''}: ${codeOfRow(linesOf(file)[line - 1])}`;
}
