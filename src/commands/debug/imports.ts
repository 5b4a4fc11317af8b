import { STANDARD_MODULES } from '../../core/python-modules.js';
import { splitLines } from '../../core/text/lines.js';
import { readNodes } from '../../gate/bindings.js';
import { identifiersIn, isUsedAsCode } from './names.js';
import type { Fault, Mend } from './rule.js';

/** Names that people take from one module only. */
const MEMBERS: Readonly<Record<string, string>> = {
  abc: 'ABC abstractmethod',
  collections: 'Counter OrderedDict defaultdict deque namedtuple',
  contextlib: 'contextmanager',
  copy: 'deepcopy',
  dataclasses: 'asdict dataclass',
  datetime: 'date datetime timedelta timezone',
  decimal: 'Decimal',
  enum: 'Enum IntEnum',
  fractions: 'Fraction',
  functools: 'cached_property lru_cache partial reduce wraps',
  glob: 'glob',
  io: 'BytesIO StringIO',
  itertools: 'combinations islice permutations',
  math: 'ceil floor sqrt',
  pathlib: 'Path',
  pprint: 'pprint',
  random: 'randint random',
  time: 'sleep time',
  typing: 'Any Callable Dict Iterable List NamedTuple Optional Set Tuple TypeVar Union',
};

/** After `datetime.`, these are the class's and not the module's. */
const OF_THE_CLASS = /^\.(now|utcnow|today|strptime|combine|from\w+)\b/;
/** Importing these packages does not import their modules. */
const NESTED =
  /^(urllib|http|concurrent|email|html(?=\.parser)|xml\.etree|logging(?=\.(handlers|config)))\.[a-zE]\w*/;

export async function addMissingImport({ crash, file, line }: Fault): Promise<Mend | undefined> {
  const name = /^name '(\w+)' is not defined/.exec(crash.message)?.[1];
  const own = (await identifiersIn(file)).filter((each) => each.name === name);
  const use = own.find((each) => each.line === line && each.role === 'use');
  if (!use || own.some(({ role }) => role === 'binding')) return undefined;

  const lines = splitLines(file.text);
  const statement = importFor(use.name, lines[line - 1]?.slice(use.column) ?? '');
  if (!statement || !isUsedAsCode(use, use.name, lines)) return undefined;
  const { at, isBesideImport } = await placeForImport(file, lines);
  const added = isBesideImport || !lines[at]?.trim() ? [statement] : [statement, ''];
  return { lines: lines.toSpliced(at, 0, ...added), description: `Added \`${statement}\`.` };
}

/** `usage` is the line from the name on. */
function importFor(name: string, usage: string): string | undefined {
  const rest = usage.slice(name.length);
  const isClass = name === 'datetime' && OF_THE_CLASS.test(rest);
  if (STANDARD_MODULES.has(name) && rest.startsWith('.') && !isClass) {
    return `import ${NESTED.exec(usage)?.[0] ?? name}`;
  }
  const module = Object.keys(MEMBERS).find((each) => MEMBERS[each]?.split(' ').includes(name));
  return module && `from ${module} import ${name}`;
}

/** After the opening imports, or else after the docstring, the `#!` line and the encoding. */
async function placeForImport(file: Fault['file'], lines: readonly string[]) {
  const [opening = []] = await readNodes(file, ['module'], ({ namedChildren }) => {
    const statements = namedChildren.filter(({ type }) => type !== 'comment');
    const end = statements.findIndex(
      ({ type, firstChild }, at) =>
        !type.includes('import') && (at > 0 || firstChild?.type !== 'string'),
    );
    return statements
      .slice(0, Math.max(0, end))
      .map(({ type, endPosition }) => ({ type, endPosition }));
  });
  const last = opening.at(-1);
  if (last) return { at: last.endPosition.row + 1, isBesideImport: last.type.includes('import') };
  const at = lines.slice(0, 2).findLastIndex((text) => /^#(!|.*coding[:=])/.test(text)) + 1;
  return { at, isBesideImport: false };
}
