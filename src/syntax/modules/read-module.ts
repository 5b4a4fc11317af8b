import { memoizeWeakly } from '../../core/memoize.js';
import type { SourceFile } from '../../core/text/source.js';
import { parsableCodeOf } from '../embedded-scripts.js';
import { languageOf } from '../languages.js';
import { readTree } from '../parser.js';
import type { ModuleFacts, ParsedModule, Use } from './module-facts.js';
import { parsePythonModule } from './python/module.js';
import { parseScriptModule } from './script/module.js';
import { withoutNewerSyntax } from './script/newer-syntax.js';

const PARSERS = {
  python: parsePythonModule,
  javascript: parseScriptModule,
  typescript: parseScriptModule,
  tsx: parseScriptModule,
};

const factsByFile = new WeakMap<SourceFile, Promise<ModuleFacts | undefined>>();

/** Undefined for a file that does not parse, and for one that only its own compiler understands. */
export function readModuleFacts(file: SourceFile): Promise<ModuleFacts | undefined> {
  if (!languageOf(file.path)) return Promise.resolve(undefined);
  const facts = factsByFile.get(file) ?? parse(file, (module) => module.facts);
  factsByFile.set(file, facts);
  return facts;
}

/** Also reads the scripts of a component. */
export const readModuleUses = memoizeWeakly(
  async (file: SourceFile): Promise<{ facts: ModuleFacts; uses: Use[] } | undefined> => {
    const module = await parse(file, ({ facts, uses }) => ({ facts, uses: uses() }));
    if (!factsByFile.has(file)) factsByFile.set(file, Promise.resolve(module?.facts));
    return module;
  },
);

async function parse<Result>(file: SourceFile, read: (module: ParsedModule) => Result) {
  const code = parsableCodeOf(file);
  const parser = Object.entries(PARSERS).find(([name]) => name === code?.language.name)?.[1];
  if (!code || !parser) return undefined;
  const attempt = (text: string) =>
    readTree(text, code.language, (root) => (root.hasError ? undefined : read(parser(root))));
  try {
    const result = await attempt(code.text);
    const isTyped = ['typescript', 'tsx'].includes(code.language.name);
    return result ?? (isTyped ? await attempt(withoutNewerSyntax(code.text)) : undefined);
  } catch (error) {
    // The stack overflows on code that is nested thousands of levels deep.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
