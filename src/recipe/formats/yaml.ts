import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { memoize, memoizeWeakly } from '../../core/memoize.js';
import type { RecipeFiles } from '../files.js';
import type { ScriptText } from '../shell/trace.js';

export type YamlData = string | readonly YamlData[] | { readonly [key: string]: YamlData };

const MAX_DATA_DEPTH = 6;
const MAX_ITEMS = 300;
const MAX_MERGE_DEPTH = 3;
const MAX_MERGED_MAPPINGS = 4;

/** A place in a YAML file. Every scalar is text, and a value of the wrong type reads as empty. */
export class YamlValue {
  private constructor(
    private readonly node: unknown,
    private readonly file: { path: string; aliases: Map<unknown, unknown>; lines: LineCounter },
  ) {}

  /** A file that is not valid YAML is empty. */
  static parse(path: string, text: string): YamlValue {
    const lines = new LineCounter();
    // The failsafe schema keeps the version `3.10` from becoming 3.1.
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
    const document = parseDocument(text, { ...options, lineCounter: lines });
    const root = document.errors.length > 0 ? undefined : document.contents;
    // The library would search the whole document for each alias.
    const [anchors, aliases] = [new Map<string, unknown>(), new Map<unknown, unknown>()];
    visit(root ?? null, {
      Node(_, node) {
        if (isAlias(node)) aliases.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
    return new YamlValue(root, { path, aliases, lines });
  }

  get exists(): boolean {
    return this.node !== undefined;
  }

  get text(): string {
    return isScalar(this.node) ? String(this.node.value ?? '') : '';
  }

  get source(): string {
    return `${this.file.path}:${this.line}`;
  }

  /** The text as a script. That of a block starts on the line after its `|`. */
  get script(): ScriptText {
    const isBlock = isScalar(this.node) && this.node.type?.startsWith('BLOCK');
    return { text: this.text, path: this.file.path, line: this.line + (isBlock ? 1 : 0) };
  }

  get(...keys: string[]): YamlValue {
    return keys.reduce<YamlValue>(
      (value, key) => new Map(value.entries()).get(key) ?? this.child(undefined),
      this,
    );
  }

  /** A mapping's entries, after those that `<<` merges into it. */
  entries(depth = 0): [string, YamlValue][] {
    if (!isMap(this.node) || depth > MAX_MERGE_DEPTH) return [];
    const own = this.node.items
      .slice(0, MAX_ITEMS)
      .map(({ key, value }): [string, YamlValue] => [this.child(key).text, this.child(value)]);
    const merged = (new Map(own).get('<<')?.items() ?? []).slice(0, MAX_MERGED_MAPPINGS);
    const inherited = merged.toReversed().flatMap((it) => it.entries(depth + 1));
    return [...new Map([...inherited, ...own.filter(([key]) => key !== '<<')])];
  }

  /** A list's items. Any other value is a list of one. */
  items(): YamlValue[] {
    if (isSeq(this.node))
      return this.node.items.slice(0, MAX_ITEMS).map((item) => this.child(item));
    return isMap(this.node) || this.text ? [this] : [];
  }

  /** Plain data. `budget` limits the values, since aliases can multiply them without end. */
  data(budget = { values: 2000 }, depth = 0): YamlData {
    budget.values -= 1;
    if (budget.values < 0 || depth > MAX_DATA_DEPTH) return '';
    if (isSeq(this.node)) return this.items().map((item) => item.data(budget, depth + 1));
    if (!isMap(this.node)) return this.text;
    return Object.fromEntries(
      this.entries().map(([key, value]) => [key, value.data(budget, depth + 1)]),
    );
  }

  private get line(): number {
    const { node } = this;
    const start = isScalar(node) || isMap(node) || isSeq(node) ? node.range?.[0] : 0;
    return this.file.lines.linePos(start ?? 0).line;
  }

  private child(node: unknown): YamlValue {
    return new YamlValue(isAlias(node) ? this.file.aliases.get(node) : node, this.file);
  }
}

const yamlReader = memoizeWeakly((files: RecipeFiles) =>
  memoize(async (path: string) => YamlValue.parse(path, await files.read(path))),
);

export function readYaml(files: RecipeFiles, path: string): Promise<YamlValue> {
  return yamlReader(files)(path);
}
