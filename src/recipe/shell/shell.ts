import type { Case, Command, CommandNode, For, If, SyntaxNode } from 'unbash';
import { readTracedDotenv } from '../formats/dotenv.js';
import {
  allOf,
  anyOf,
  evaluateTest,
  evaluateTestExpression,
  matchesPattern,
  negate,
  type Outcome,
} from './conditions.js';
import { expandText, expandWords, type ShellState } from './expand.js';
import { withoutLaunchers } from './launchers.js';
import { pipedInput, readRedirections } from './redirections.js';
import { parseScript, sourceIn } from './script-text.js';
import {
  absolutePath,
  CHARACTERS_PER_COMMAND,
  parseAssignment,
  resolvePath,
  type ScriptText,
  type TraceContext,
  type TracedCommand,
  UNKNOWN,
} from './trace.js';
import { ShellVariables } from './variables.js';

export type ShellStart = Pick<TracedCommand, 'folder' | 'variables' | 'caller'>;

const MAX_DEPTH = 10;
const MAX_LOOP_ROUNDS = 32;
const DOTENV_PATH = /(^|\/)\.env|\.env$/;
/** Such as `export $(grep -v '^#' .env.test | xargs)`. */
const EXPORTS_DOTENV = /^export "?\$\([^|)]{0,80}[ <]([\w./-]*\.env[\w.-]*)/;

/** Adds the commands that a script would run to the trace. `args` starts with `$0`. */
export async function traceScript(
  script: ScriptText,
  start: ShellStart,
  context: TraceContext,
  args: readonly string[] = ['bash'],
): Promise<void> {
  await new Shell(start, context, args).run(script);
}

/** Adds a command to the trace or, if it starts a script or a task, the commands of that. */
export async function traceCommand(written: TracedCommand, context: TraceContext): Promise<void> {
  context.budget.commands -= 1;
  if (context.budget.commands < 0 || context.depth > MAX_DEPTH) return;
  const command = await withoutLaunchers(written, context);
  if (command.words.length === 0) return;
  const wasFollowed = await context.follow(command, { ...context, depth: context.depth + 1 });
  if (!wasFollowed) context.trace.commands.push(command);
}

/** Walks a script as Bash would. Where a condition cannot be decided, it is taken to hold. */
class Shell implements ShellState {
  folder: string;
  variables: ShellVariables;
  private readonly functions = new Map<string, { body: SyntaxNode; script: ScriptText }>();
  private script: ScriptText = { text: '', path: '', line: 1 };
  private nesting = 0;

  constructor(
    private readonly start: ShellStart,
    private readonly context: TraceContext,
    public args: readonly string[],
  ) {
    this.folder = start.folder;
    this.variables = new ShellVariables(start.variables);
  }

  run(script: ScriptText): Promise<Outcome> {
    this.context.budget.commands -= script.text.length / CHARACTERS_PER_COMMAND;
    return this.enter(parseScript(script), script, this.args);
  }

  /** Walks a function or a sourced file, which shares this shell's variables. */
  private async enter(body: SyntaxNode, script: ScriptText, args: readonly string[]) {
    if (this.nesting > MAX_DEPTH) return undefined;
    const outer = { script: this.script, args: this.args, nesting: this.nesting };
    Object.assign(this, { script, args, nesting: this.nesting + 1 });
    await this.walk(body);
    Object.assign(this, outer);
    return undefined;
  }

  private async walk(node: SyntaxNode): Promise<Outcome> {
    this.context.budget.commands -= 1;
    if (this.context.budget.commands < 0) return undefined;
    switch (node.type) {
      case 'Script':
      case 'CompoundList': {
        let outcome: Outcome;
        for (const { command } of node.commands) outcome = await this.walk(command);
        return outcome;
      }
      case 'AndOr':
        return this.walkAndOr(node.commands, node.operators);
      case 'Pipeline': {
        const outcome = await this.walkPipeline(node.commands);
        return node.prefixes.some(({ type }) => type === 'Negation') ? negate(outcome) : outcome;
      }
      case 'Command': {
        const dotenv = EXPORTS_DOTENV.exec(this.script.text.slice(node.pos, node.end))?.[1];
        return dotenv ? this.source(dotenv) : this.execute(this.expand(node));
      }
      case 'TestCommand':
        return evaluateTestExpression(node.expression, this, this.context.files);
      case 'If':
        return this.walkIf(node);
      case 'Case':
        return this.walkCase(node);
      case 'For':
        return this.walkFor(node);
      case 'Function':
        this.functions.set(node.name.value, { body: node.body, script: this.script });
        return true;
      case 'Subshell': {
        const { folder, variables } = this;
        this.variables = variables.copy();
        const outcome = await this.walk(node.body);
        Object.assign(this, { folder, variables });
        return outcome;
      }
      case 'BraceGroup':
        return this.walk(node.body);
      case 'Redirected':
        return this.walkRedirected(node);
      default:
        // A `while` loop nearly always waits for a server.
        return undefined;
    }
  }

  private async walkAndOr([first, ...rest]: readonly SyntaxNode[], operators: readonly string[]) {
    let outcome = first && (await this.walk(first));
    for (const [index, node] of rest.entries()) {
      const isAnd = operators[index] === '&&';
      // What follows `||` handles a failure, so it is read only if that is certain.
      if (isAnd ? outcome === false : outcome !== false) continue;
      outcome = (isAnd ? allOf : anyOf)([outcome, await this.walk(node)]);
    }
    return outcome;
  }

  private async walkPipeline(stages: readonly CommandNode[]): Promise<Outcome> {
    const [first, second] = stages;
    if (first?.type !== 'Command' || second?.type !== 'Command') return first && this.walk(first);
    const producer = this.expand(first);
    const input = pipedInput(producer);
    await this.execute(input ? { ...this.expand(second), input } : producer);
    return undefined;
  }

  private async walkIf(node: If): Promise<Outcome> {
    for (const { clause, then } of [node, ...node.elif]) {
      if ((await this.walk(clause)) !== false) return this.walk(then);
    }
    return node.else && this.walk(node.else);
  }

  private async walkFor({ name, wordlist, body }: For): Promise<undefined> {
    const values = wordlist?.flatMap((word) => expandWords(word, this)) ?? this.args.slice(1);
    // The rounds that are cut may be parts of the suite, so an unknown one stands for them.
    const cut = values.length > MAX_LOOP_ROUNDS ? [UNKNOWN] : [];
    for (const value of [...values.slice(0, MAX_LOOP_ROUNDS), ...cut]) {
      this.variables.values.set(name.value, value);
      await this.walk(body);
    }
  }

  private async walkCase({ word, items }: Case): Promise<Outcome> {
    const text = expandText(word, this);
    const item = items.find(({ pattern }) =>
      pattern.some((it) => matchesPattern(text, expandText(it, this))),
    );
    return item && this.walk(item.body);
  }

  /** In `{ echo a; echo b; } >> file`, each command appends to the file. */
  private async walkRedirected(
    node: Extract<SyntaxNode, { type: 'Redirected' }>,
  ): Promise<Outcome> {
    const { commands } = this.context.trace;
    const count = commands.length;
    const { output } = readRedirections(node.redirects, this);
    const outcome = await this.walk(node.command);
    const inner = commands.splice(count);
    commands.push(
      ...inner.map((it, index) =>
        output ? { output: { ...output, appends: output.appends || index > 0 }, ...it } : it,
      ),
    );
    return outcome;
  }

  private expand(node: Command): TracedCommand {
    const written = [
      ...node.prefix.filter((it) => it.type === 'Assignment'),
      ...(node.name ? [node.name] : []),
      ...node.args,
    ];
    const literals = written
      .filter((it) => it.type === 'Word')
      .filter(({ text }) => !/[$`]/.test(text));
    return {
      words: written.flatMap((word) => expandWords(word, this)),
      spellings: new Map(literals.map((word) => [word.value, word.text])),
      ...readRedirections(node.redirects, this),
      folder: this.folder,
      source: sourceIn(this.script, node.pos),
      variables: this.variables.exported,
      caller: this.start.caller,
    };
  }

  private async execute(command: TracedCommand): Promise<Outcome> {
    const { words, source } = command;
    const [program = '', ...args] = words;
    const assigned = words.flatMap((word) => parseAssignment(word, source));
    if (assigned.length === words.length || /^(local|declare|readonly)$/.test(program)) {
      for (const variable of assigned) this.variables.assign(variable);
      return true;
    }
    const defined = this.functions.get(program);
    if (defined) return this.enter(defined.body, defined.script, [this.args[0] ?? '', ...args]);

    switch (program) {
      case 'export':
        for (const word of args) this.variables.export(word, source);
        return true;
      case 'unset':
        for (const word of args) this.variables.unset(word);
        return true;
      case 'cd':
      case 'pushd':
        return this.changeFolder(args.at(-1) ?? '~');
      case 'popd':
        return this.changeFolder('-');
      case 'shift':
        this.args = this.args.toSpliced(1, 1);
        return true;
      case 'source':
      case '.':
        return this.source(args[0] ?? '');
      case '[':
        return evaluateTest(args.slice(0, -1), this.folder, this.context.files);
      case 'test':
        return evaluateTest(args, this.folder, this.context.files);
      default:
        await traceCommand(command, this.context);
        return undefined;
    }
  }

  private changeFolder(path: string): Outcome {
    const target = path === '-' ? (this.variables.values.get('OLDPWD') ?? '.') : path;
    this.variables.values.set('OLDPWD', absolutePath(this.folder));
    this.folder = resolvePath(this.folder, target);
    return true;
  }

  private async source(written: string): Promise<Outcome> {
    const path = resolvePath(this.folder, written);
    if (!DOTENV_PATH.test(path))
      return this.run({ text: await this.context.files.read(path), path, line: 1 });
    // A script that sources a `.env` file means to export it, usually with `set -a`.
    for (const it of await readTracedDotenv(this.context, path)) this.variables.assign(it, true);
    return true;
  }
}
