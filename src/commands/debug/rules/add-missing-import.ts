import { STANDARD_MODULES } from '../../../core/python-modules.js';
import { splitLines } from '../../../core/text/lines.js';
import { identifiersIn, isUsedAsCode, readNodes } from '../../../syntax/bindings.js';
import type { PythonCrashSite, RuleFix } from './fix-rule.js';

/** By module, the names that are almost always imported from it. */
const WELL_KNOWN_MEMBERS: Readonly<Record<string, string>> = {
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

/** After `datetime.`, these names belong to the class and not to the module. */
const DATETIME_CLASS_METHOD = /^\.(now|utcnow|today|strptime|combine|from\w+)\b/;
/** Submodules that must be imported by name, since importing their package does not load them. */
const SUBMODULE =
  /^(urllib|http|concurrent|email|html(?=\.parser)|xml\.etree|logging(?=\.(handlers|config)))\.[a-zE]\w*/;

export async function addMissingImport({
  crash,
  file,
  line,
}: PythonCrashSite): Promise<RuleFix | undefined> {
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

/** `usage` is the rest of the line, starting at the name. */
function importFor(name: string, usage: string): string | undefined {
  const rest = usage.slice(name.length);
  const isClass = name === 'datetime' && DATETIME_CLASS_METHOD.test(rest);
  if (STANDARD_MODULES.has(name) && rest.startsWith('.') && !isClass) {
    return `import ${SUBMODULE.exec(usage)?.[0] ?? name}`;
  }
  const module = Object.keys(WELL_KNOWN_MEMBERS).find((each) =>
    WELL_KNOWN_MEMBERS[each]?.split(' ').includes(name),
  );
  return module && `from ${module} import ${name}`;
}

/** An import goes after the first imports, or else the docstring, `#!` and encoding lines. */
async function placeForImport(file: PythonCrashSite['file'], lines: readonly string[]) {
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
