import type { ParseError as BabelError, ParserOptions, ParserPlugin } from '@babel/parser';
import type { ParseError } from './parse-error.js';

/** Proposals that compilers and bundlers accept without being asked. */
const PROPOSALS: ParserPlugin[] = [
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
  'deprecatedImportAssert',
  'exportDefaultFrom',
  'sourcePhaseImports',
];

/** Babel reports these, but TypeScript accepts them or only its type checker objects. */
const TOLERATED = new Set([
  'DeclareClassFieldHasInitializer',
  'DecoratorAbstractMethod',
  'OverrideNotInSubClass',
  'UnsupportedParameterDecorator',
]);
/** Only these regular expression errors count, because others depend on the version of Node. */
const BROKEN_REGEX = /Unterminated group|Unmatched '\)'|Range out of order|Nothing to repeat/;
const COMMENT_OR_STRING = /\\.|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|(["'])(?:\\.|[^\\\n])*?(?:\1|\n)/g;
const FLOW_PRAGMA = /@(?:no)?flow\b/;

interface Script {
  readonly text: string;
  /** Such as `.ts` or `.d.ts`. */
  readonly extension: string;
  /** A component's script may export names that its other script or its compiler declares. */
  readonly isEmbedded?: boolean;
}

/**
 * Babel decides, since tree-sitter's grammars both lag the language and accept what it forbids.
 * A script is broken only if no dialect that its extension allows accepts it.
 */
export async function findScriptError(script: Script): Promise<ParseError | undefined> {
  const { parse } = await import('@babel/parser');
  const { text, extension } = script;

  function firstError(options: ParserOptions): ParseError | undefined {
    try {
      const { errors, program } = parse(text, options);
      const error = errors?.find(
        (each) => !TOLERATED.has(each.reasonCode) && !isExpected(each, text),
      );
      return error ? toParseError(error, text) : findBrokenRegex(program);
    } catch (error) {
      if (error instanceof SyntaxError) return toParseError(error as BabelError, text);
      // Such as a stack overflow on a very deep expression.
      return { offset: 0, message: 'The parser gave up', isDoubtful: true };
    }
  }

  function furthestError(plugins: ParserPlugin[]): ParseError | undefined {
    let furthest: ParseError | undefined;
    for (const options of dialectsOf(script, plugins)) {
      const error = firstError(options);
      if (!error) return undefined;
      if (!furthest || error.offset > furthest.offset) furthest = error;
    }
    return furthest;
  }

  if (/tsx?$/.test(extension)) {
    const typescript: ParserPlugin = ['typescript', { dts: extension.startsWith('.d.') }];
    return furthestError(extension === '.tsx' ? [typescript, 'jsx'] : [typescript]);
  }
  const error = furthestError(['jsx']);
  if (!error || !/^\.jsx?$/.test(extension) || script.isEmbedded) return error;

  const asFlow = furthestError(['jsx', ['flow', { all: true }]]);
  // Flow's syntax has outgrown Babel's, and Babel strips types from files with no pragma too.
  if (FLOW_PRAGMA.test(text)) return asFlow && { ...asFlow, isDoubtful: hasPairedBrackets(text) };
  if (!asFlow) return { ...error, isDoubtful: true };
  return asFlow.offset > error.offset ? asFlow : error;
}

/** Tests of types break TypeScript's rules on purpose, and say so on the line above. */
function isExpected({ loc }: BabelError, text: string): boolean {
  const above = text.split('\n', loc.line - 1).at(-1) ?? '';
  return /@ts-(?:expect-error|ignore)\b/.test(above);
}

/** An unbalanced bracket is an error in every dialect. */
function hasPairedBrackets(text: string): boolean {
  const code = text.replaceAll(COMMENT_OR_STRING, '');
  const count = (bracket: string): number => code.split(bracket).length;
  return count('(') === count(')') && count('[') === count(']') && count('{') === count('}');
}

function dialectsOf({ extension, isEmbedded }: Script, plugins: ParserPlugin[]): ParserOptions[] {
  const sourceTypes = (['module', 'commonjs'] as const).filter(
    (type) => extension !== (type === 'module' ? '.cjs' : '.mjs'),
  );
  return sourceTypes.flatMap((sourceType) =>
    (['decorators', 'decorators-legacy'] as const).map((decorators) => ({
      sourceType,
      plugins: [...plugins, decorators, ...PROPOSALS],
      errorRecovery: true,
      attachComment: false,
      allowUndeclaredExports: isEmbedded || /tsx?$/.test(extension),
      // Astro's front matter may return a redirect.
      ...(isEmbedded && sourceType === 'module' && { allowReturnOutsideFunction: true }),
    })),
  );
}

function toParseError({ pos, message, reasonCode }: BabelError, text: string): ParseError {
  if (pos >= text.trimEnd().length) return { offset: pos, message: 'Unexpected end of the code' };
  // This syntax would be valid under a proposal that the project's own Babel may enable.
  const isProposal = /^Missing(?:OneOf)?Plugins?$/.test(reasonCode);
  return {
    offset: pos,
    message: isProposal ? 'Non-standard syntax' : message.replace(/\.? \(\d+:\d+\)$/, ''),
    isDoubtful: isProposal,
  };
}

/** Babel does not look inside a regular expression, but an engine does when it loads the file. */
function findBrokenRegex(program: object): ParseError | undefined {
  const pending: object[] = [program];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('pattern' in node && 'flags' in node && 'start' in node) {
      const problem = findRegexProblem(String(node.pattern), String(node.flags));
      if (problem) return { offset: Number(node.start), message: `${problem} in a pattern` };
    }
    for (const [key, child] of Object.entries(node)) {
      if (child && typeof child === 'object' && key !== 'loc') pending.push(child);
    }
  }
  return undefined;
}

function findRegexProblem(pattern: string, flags: string): string | undefined {
  try {
    new RegExp(pattern, flags);
    return undefined;
  } catch (error) {
    return BROKEN_REGEX.exec(String(error).split(': ').at(-1) ?? '')?.[0];
  }
}
