// Makes calls of exported functions from their types, their callers and the documents' examples.
import { posix } from 'node:path';
import { folderOf, relativePath } from '../../../core/paths/relative-paths.js';
import { codeIn } from '../../../core/records/request-values.js';
import type { CallSeed, InventedCallsRequest } from '../../../core/records/variants.js';
import { newSource, type SourceFile } from '../../../core/text/source.js';
import { argumentsOf } from '../../../syntax/nodes.js';
import { isScript } from '../package-files.js';
import { isConstant, literal, readData } from './literals.js';
import { readCalls } from './read-calls.js';
import { methodOf, readScript } from './script-tree.js';
import { readSignature, type Signature } from './signatures.js';
import { importLine, type TestStyle } from './test-styles.js';

const MAX_CALLS = 30;
const CODE_BLOCK = /^(```|~~~)\w*.*\n([\s\S]*?)^\1/gm;

export async function inventCalls(
  request: InventedCallsRequest,
  style: TestStyle,
): Promise<CallSeed[]> {
  const { source, names, example } = request;
  const imports = new Set(style.testImport ? [style.testImport] : []);
  const calls: string[] = [];
  for (const name of names) {
    const [owner = ''] = name.split('.');
    const binding = bindingOf(source, owner);
    const own = binding ? await writeCalls(request, name) : [];
    if (binding && own.length > 0)
      imports.add(importLine(example, binding, specifierOf(source, example)));
    calls.push(...own);
  }
  const testFunction = style.testImport ? 'test' : 'it';
  const tests = calls.map((call) => `${testFunction}('', async () => { expect(${call}); });`);
  // No such file is ever written. Its path says where its variants go, and in what language.
  const path = posix.join(
    folderOf(example.path),
    `${posix.parse(source.path).name}.${posix.basename(example.path)}`,
  );
  const seeds = await readCalls(newSource(path, [...imports, ...tests].join('\n')), []);
  return seeds.map((seed) => ({ ...seed, origin: 'invented' }));
}

/** What an import has to bind to get the name. Undefined if it is not exported. */
function bindingOf({ text }: SourceFile, name: string): string | undefined {
  if (!/^[a-z][\w]*$/i.test(name)) return undefined;
  const has = (pattern: string) =>
    new RegExp(pattern.replaceAll('NAME', `\\b${name}\\b`), 'm').test(text);
  if (has('^(export default|module\\.exports =) (async )?(function |class )?NAME')) return name;
  const isNamed = has(
    '^export (async )?(function\\*?|class|const|let) NAME|^(module\\.)?exports\\.NAME =',
  );
  return isNamed || has('^(export|module\\.exports =) \\{[^}]*NAME\\s*[,}]')
    ? `{ ${name} }`
    : undefined;
}

/** Follows the example's imports, since the settings decide whether a path has an extension. */
function specifierOf(source: SourceFile, example: SourceFile): string {
  const path = relativePath(folderOf(example.path), source.path).replace(/^(?!\.\.\/)/, './');
  const extension = /(?:from |require\()['"]\.[^'"]*?\.([cm]?[jt]s)x?['"]/.exec(example.text)?.[1];
  if (!extension) return path.replace(/\.tsx?$/, '');
  return extension.endsWith('js') ? path.replace(/\.([cm]?)tsx?$/, '.$1js') : path;
}

async function writeCalls(request: InventedCallsRequest, name: string): Promise<string[]> {
  const { source, others } = request;
  const scripts = others.filter(({ path }) => isScript(path) || path.endsWith('.d.ts'));
  const signature = await readSignature(source, name, scripts);
  if (!signature) return [];
  const [owner = '', method] = name.split('.');
  const called = method === undefined || method === 'constructor' ? owner : method;
  const lists = [...(await findExamples([source, ...others], called)), ...argumentLists(signature)];
  let callee = name;
  if (method === 'constructor') callee = `new ${owner}`;
  else if (method && !signature.isStatic) {
    const builder = await readSignature(source, `${owner}.constructor`, scripts);
    const [given] = builder
      ? [...(await findExamples(others, owner)), ...argumentLists(builder)]
      : [''];
    if (given === undefined) return [];
    callee = `new ${owner}(${given}).${method}`;
  }
  const wait = signature.isAsync ? 'await ' : '';
  return [...new Set(lists)].slice(0, MAX_CALLS).map((list) => `${wait}${callee}(${list})`);
}

/** The required arguments alone, and then with each other example of each parameter. */
function argumentLists({ parameters }: Signature): string[] {
  const unknown = parameters.findIndex(({ examples }) => examples.length === 0);
  const known = unknown === -1 ? parameters : parameters.slice(0, unknown);
  const required = parameters.findLastIndex(({ isOptional }) => !isOptional) + 1;
  if (known.length < required) return [];
  const plainest = known.map(({ examples: [first = null] }) => first);
  const others = known.flatMap(({ examples }, at) =>
    examples.map((value) => plainest.with(at, value).slice(0, Math.max(required, at + 1))),
  );
  return [plainest.slice(0, required), ...others].map((list) => list.map(literal).join(', '));
}

/** The arguments of the calls that pass only literals, in code and in the code blocks of documents. */
async function findExamples(files: readonly SourceFile[], name: string): Promise<string[]> {
  const perFile = files
    .filter(({ text }) => text.includes(`${name}(`))
    .map(({ path, text }) => {
      const blocks = [...text.matchAll(CODE_BLOCK)].map(([, , code]) => code);
      const script = isScript(path)
        ? { path, text }
        : { path: 'examples.ts', text: blocks.join(';\n') };
      return readScript(script, (root) =>
        root
          .descendantsOfType(['call_expression', 'new_expression'])
          .filter((call) => methodOf(call) === name && !call.hasError)
          .map((call) => argumentsOf(call).map(readData))
          .filter((list) =>
            codeIn(list).every((code) => isConstant(code) && !code.startsWith('...')),
          )
          .map((list) => list.map(literal).join(', ')),
      );
    });
  return (await Promise.all(perFile)).flat();
}
