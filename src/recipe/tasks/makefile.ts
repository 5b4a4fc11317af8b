import type { RecipeVariable } from '../../core/records/recipe.js';
import {
  absolutePath,
  resolvePath,
  type ScriptText,
  type TraceContext,
  UNKNOWN,
  type VariableScope,
} from '../shell/trace.js';

interface MakeRule {
  readonly prerequisites: string[];
  readonly recipe: ScriptText[];
  /** Those that are set for this target alone. */
  readonly variables: RecipeVariable[];
}

/** Of a conditional: a branch is being read, none has been yet, or one was. */
type BranchState = 'taken' | 'waiting' | 'done';

const DIRECTIVE = /^(ifn?(eq|def)|else|endif|define|endef)\b/;
const ASSIGNMENT = /^(export\s+|override\s+)?([\w.-]+)\s*(:{0,2}|[?+!])=\s*(.*)$/s;
const RULE = /^([^:=]+)::?(?!=)(.*)$/s;
const CONDITION = /^(else\s+)?if(n?)(eq|def)\s*(.*)$/s;
/** An innermost reference, or a variable with a name of one character. */
const REFERENCE = /\$(?:\(([^$()]*)\)|\{([^${}]*)\}|([@<^*?]))/g;
/** Hides the `$` of a shell variable from later rounds of expansion. */
const DOLLAR = '\uE002';
const MAX_ROUNDS = 12;
const MAX_TEXT_LENGTH = 8192;

/** The rules and variables of a Makefile. Pattern rules and most functions are not evaluated. */
export class Makefile {
  readonly rules = new Map<string, MakeRule>();
  private readonly variables = new Map<string, RecipeVariable>();
  private readonly exported = new Set<string>();
  private readonly included = new Set<string>();
  private exportsAll = false;

  constructor(
    private readonly context: TraceContext,
    private readonly folder: string,
    private readonly environment: VariableScope,
    private readonly given: readonly RecipeVariable[],
  ) {}

  async include(path: string): Promise<void> {
    if (this.included.has(path)) return;
    this.included.add(path);
    let current: MakeRule[] = [];
    for (const line of this.activeLines(path, await this.context.files.read(path))) {
      if (line.text.startsWith('\t') && current.length > 0) {
        for (const rule of current) rule.recipe.push(line);
        continue;
      }
      const text = line.text.replace(/(^|[^\\])#.*/s, '$1').trim();
      if (text) current = await this.readStatement({ ...line, text });
    }
  }

  defaultTarget(): string {
    return (
      this.expand('$(.DEFAULT_GOAL)') ||
      ([...this.rules.keys()].find((name) => !/^\.|%/.test(name)) ?? '')
    );
  }

  /** The variables that a recipe's commands get. */
  exports(forTarget: readonly RecipeVariable[]): RecipeVariable[] {
    const isExported = (name: string) =>
      this.exportsAll || this.exported.has(name) || this.environment.has(name);
    return [...this.variables.values(), ...forTarget]
      .filter(({ name }) => isExported(name))
      .map((it) => ({ ...it, value: this.expand(it.value) }));
  }

  expand(written: string, locals: ReadonlyMap<string, string> = new Map()): string {
    let text = written;
    for (let round = 0; round < MAX_ROUNDS && text.includes('$'); round += 1) {
      let length = 0;
      text = text.replaceAll('$$', DOLLAR).replace(REFERENCE, (_, round, curly, single) => {
        const value = this.evaluate(round ?? curly ?? single, locals);
        length += value.length;
        return length > MAX_TEXT_LENGTH ? UNKNOWN : value;
      });
    }
    return text.replaceAll(DOLLAR, '$');
  }

  private evaluate(reference: string, locals: ReadonlyMap<string, string>): string {
    const [, name, rest = ''] = /^([\w-]+)\s(.*)$/s.exec(reference) ?? [];
    if (name) return this.callFunction(name, rest);
    if (reference.includes(':')) return UNKNOWN;
    const here = absolutePath(this.folder);
    const builtIn = { MAKE: 'make', CURDIR: here, PWD: here, HOME: UNKNOWN, CI: 'true' };
    return (
      this.given.find((it) => it.name === reference)?.value ??
      locals.get(reference) ??
      (this.variables.get(reference) ?? this.environment.get(reference))?.value ??
      new Map(Object.entries(builtIn)).get(reference) ??
      ''
    );
  }

  private callFunction(name: string, text: string): string {
    const args = text.split(',').map((it) => it.trim());
    switch (name) {
      case 'shell':
        return `\`${text}\``;
      case 'strip':
        return text.trim();
      case 'or':
        return args.find(Boolean) ?? '';
      case 'if':
        return args[args[0] ? 1 : 2] ?? '';
      case 'wildcard':
        return this.context.files.has(resolvePath(this.folder, text)) ? text : '';
      default:
        return UNKNOWN;
    }
  }

  /** Joins continued lines, and leaves out `define` blocks and the branches that are not taken. */
  private *activeLines(path: string, text: string): Generator<ScriptText> {
    const branches: BranchState[] = [];
    let number = 1;
    for (const written of text.split(/(?<!\\)\n/)) {
      const line = { text: written.replace(/\\\n[ \t]*/g, ' '), path, line: number };
      number += written.split('\n').length;
      const isDirective = !written.startsWith('\t') && DIRECTIVE.test(line.text.trim());
      if (isDirective) this.followDirective(line.text.trim(), branches);
      else if (branches.every((it) => it === 'taken')) yield line;
    }
  }

  private followDirective(directive: string, branches: BranchState[]): void {
    const previous = /^(else|end)/.test(directive) ? branches.pop() : 'waiting';
    if (directive.startsWith('end')) return;
    if (previous === 'waiting') branches.push(this.holds(directive) ? 'taken' : 'waiting');
    else branches.push('done');
  }

  private holds(directive: string): boolean {
    const [, , not, kind, operand = ''] = CONDITION.exec(directive) ?? [];
    if (!kind) return directive.startsWith('else');
    const sides = this.expand(operand)
      .replace(/^\(|\)$|["']/g, '')
      .split(',');
    const isTrue =
      kind === 'def' ? this.expand(`$(${operand})`) !== '' : sides[0]?.trim() === sides[1]?.trim();
    return isTrue !== (not === 'n');
  }

  /** Returns the rules to which the next recipe lines belong. */
  private async readStatement(line: ScriptText): Promise<MakeRule[]> {
    const { text } = line;
    const source = `${line.path}:${line.line}`;
    const [first = '', ...words] = text.split(/\s+/);
    const assigned = this.readAssignment(text, source);
    if (assigned) {
      this.variables.set(assigned.name, assigned);
    } else if (/^[-s]?include$/.test(first)) {
      for (const word of words) await this.include(resolvePath(this.folder, this.expand(word)));
    } else if (first === 'export' || first === '.EXPORT_ALL_VARIABLES:') {
      this.exportsAll ||= words.length === 0;
      for (const name of words) this.exported.add(name);
    } else {
      return this.readRule(line, source);
    }
    return [];
  }

  private readAssignment(text: string, source: string): RecipeVariable | undefined {
    const [, modifier, name, operator, written = ''] = ASSIGNMENT.exec(text) ?? [];
    if (!name) return undefined;
    if (modifier?.startsWith('export')) this.exported.add(name);
    const old = this.variables.get(name) ?? this.environment.get(name);
    if (operator === '?' && old) return old;
    if (operator === '!') return { name, value: UNKNOWN, source };
    const value = operator?.startsWith(':')
      ? this.expand(written).replaceAll('$', DOLLAR)
      : written;
    return { name, value: operator === '+' && old ? `${old.value} ${value}` : value, source };
  }

  private readRule(line: ScriptText, source: string): MakeRule[] {
    const [, targets = '', rest = ''] = RULE.exec(line.text) ?? [];
    const [prerequisites = '', ...inline] = rest.split(';');
    const variable = this.readAssignment(rest.trim(), source);
    const wordsOf = (text: string) =>
      this.expand(text)
        .split(/[\s|]+/)
        .filter(Boolean);
    return wordsOf(targets).map((target) => {
      const rule = this.rules.get(target) ?? { prerequisites: [], recipe: [], variables: [] };
      this.rules.set(target, rule);
      if (variable) rule.variables.push(variable);
      else rule.prerequisites.push(...wordsOf(prerequisites));
      if (!variable && inline.length > 0) rule.recipe.push({ ...line, text: inline.join(';') });
      return rule;
    });
  }
}
