import type { Node } from 'web-tree-sitter';

const GOOGLE_HEADING = /^(?:Args|Arguments|Parameters|Params):$/;
const GOOGLE_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?:\(.*?\))? *:(?!\/)/;
const NUMPY_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?::(?!\/)|$)/;
const SPHINX_ENTRY = /^[ \t]*[:@](?:param|parameter|arg|argument) (?:[^:\n]* )?[\\*]*(\w+) *:/gm;
const NOT_A_PARAMETER =
  /^(?:None|Notes?|Returns?|Raises|Yields|Examples?|Warning|Default|TODO|self|cls|str|string|int|bool|bytes|list|dict)$/;

export function commentAbove(statement: Node): string | undefined {
  let below = statement;
  // In TypeScript's tree, a method's decorators are its siblings, between it and the comment.
  while (below.previousNamedSibling?.type === 'decorator') below = below.previousNamedSibling;
  const comment = below.previousNamedSibling;
  if (!comment?.type.endsWith('comment')) return undefined;
  return below.startPosition.row - comment.endPosition.row <= 1 ? comment.text : undefined;
}

export function docstringOf(definition: Node): string | undefined {
  const first = definition.childForFieldName('body')?.firstNamedChild;
  const value = first?.type === 'expression_statement' ? first.firstChild : undefined;
  return value?.type === 'string' ? value.text.replace(/^\w*["']+|["']{1,3}$/g, '') : undefined;
}

/** The names after `@param` in JSDoc or Javadoc. `options.size` gives `options`. */
export function taggedParameters(comment: string): string[] {
  const tags = comment.split(/(?<=^[\s/*]{0,80})@(?:param|arg|argument)\s+/m).slice(1);
  return tags.flatMap(
    (tag) => /^[\s*]*\[?(?:\.\.\.)?([\p{L}\d_$]+)/u.exec(afterType(tag))?.[1] ?? [],
  );
}

/** Skips a leading `{type}`, which may contain nested braces. */
function afterType(tag: string): string {
  if (!tag.startsWith('{')) return tag;
  let depth = 0;
  for (const { 0: brace, index } of tag.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return tag.slice(index + 1);
  }
  return '';
}

/** The parameters that a docstring describes, in the Google, NumPy or Sphinx style. */
export function docstringParameters(docstring: string): string[] {
  const lines = docstring.split(/\r?\n/).filter((line) => line.trim() !== '');
  const inSections = lines.flatMap((line, at) => {
    if (GOOGLE_HEADING.test(line.trim())) return googleEntries(line, lines.slice(at + 1));
    const isNumpy = line.trim() === 'Parameters' && isUnderline(lines[at + 1]);
    return isNumpy ? numpyEntries(lines.slice(at + 2)) : [];
  });
  const inFields = [...docstring.matchAll(SPHINX_ENTRY)].flatMap(([, name]) => name ?? []);
  return [...inSections, ...inFields].filter((name) => !NOT_A_PARAMETER.test(name));
}

function googleEntries(heading: string, lines: readonly string[]): string[] {
  const end = lines.findIndex((line) => indentOf(line) <= indentOf(heading));
  return entriesOf(end === -1 ? lines : lines.slice(0, end), GOOGLE_ENTRY);
}

function numpyEntries(lines: readonly string[]): string[] {
  const end = lines.findIndex((_, at) => isUnderline(lines[at + 1]));
  return entriesOf(end === -1 ? lines : lines.slice(0, end), NUMPY_ENTRY);
}

/** Lines that are indented further continue the entry above them. */
function entriesOf(section: readonly string[], entry: RegExp): string[] {
  const indent = indentOf(section[0] ?? '');
  const end = section.findIndex((line) => indentOf(line) < indent);
  return (end === -1 ? section : section.slice(0, end))
    .filter((line) => indentOf(line) === indent)
    .flatMap((line) => entry.exec(line.trim())?.[1]?.split(/, */) ?? []);
}

function indentOf(line: string): number {
  return line.search(/\S/);
}

function isUnderline(line = ''): boolean {
  return /^(?:-{3,}|={3,})$/.test(line.trim());
}
