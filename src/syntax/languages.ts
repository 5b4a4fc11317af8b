import { posix } from 'node:path';

export interface Language {
  /** Also names the grammar: `tree-sitter-NAME.wasm`. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** The grammar's node types for functions and for classes. */
  readonly functions: readonly string[];
  readonly classes: readonly string[];
  /** A statement that throws. An `if` keeps a compiler from rejecting what follows as unreachable. */
  throwStatement(message: string): string;
  /** Matches the first line of its compiler's error, with a `message` group. */
  readonly compilerError?: RegExp;
  /** Matches a stack frame that is not written as `file:line`, with those two groups. */
  readonly stackFrame?: RegExp;
  /** Matches a stack frame of its runtime or of a test framework. */
  readonly frameworkFrame?: RegExp;
  /** Set if a slash in a test's name separates a subtest from its parent. */
  readonly hasSlashSubtests?: boolean;
  /** Set if it is parsed only for its definitions and statements, and no scanner checks it. */
  readonly hasNoRules?: boolean;
}

export const SCRIPT_FUNCTIONS = [
  'function_declaration',
  'generator_function_declaration',
  'method_definition',
  'function_expression',
  'arrow_function',
];

const SCRIPT = {
  functions: SCRIPT_FUNCTIONS,
  classes: ['class_declaration', 'abstract_class_declaration'],
  throwStatement: (message: string) => `if (String(1)) throw new Error(${message});`,
  frameworkFrame:
    /^\s*at (.*[\s(])?(node:|\S*node_modules\/(\.pnpm\/[^/]+\/node_modules\/)?(@?vitest|@?jest))/,
};

export const LANGUAGES: readonly Language[] = [
  {
    name: 'python',
    extensions: ['.py', '.pyi'],
    functions: ['function_definition'],
    classes: ['class_definition'],
    throwStatement: (message) => `raise RuntimeError(${message})`,
    stackFrame: /^\s*File "(?<file>.+)", line (?<line>\d+)|^(?<short>\S+\.py):(?<at>\d+): /,
  },
  { name: 'javascript', extensions: ['.js', '.jsx', '.mjs', '.cjs'], ...SCRIPT },
  { name: 'typescript', extensions: ['.ts', '.mts', '.cts'], ...SCRIPT },
  { name: 'tsx', extensions: ['.tsx'], ...SCRIPT },
  {
    name: 'go',
    extensions: ['.go'],
    functions: ['function_declaration', 'method_declaration'],
    classes: ['type_spec'],
    throwStatement: (message) => `if true { panic(${message}) };`,
    compilerError: /^(?:vet: )?(?<message>\S+\.go:\d+:\d+: .+)/,
    hasSlashSubtests: true,
  },
  {
    name: 'java',
    extensions: ['.java'],
    functions: ['method_declaration', 'constructor_declaration'],
    classes: [
      'class_declaration',
      'interface_declaration',
      'enum_declaration',
      'record_declaration',
    ],
    throwStatement: (message) => `if (true) throw new java.lang.Error(${message});`,
    // Maven's form, and those of javac and kotlinc under Gradle.
    compilerError:
      /^(?:\[ERROR\] |e: (?:file:\/\/)?|(?=\S+\.java:\d+: error: ))(?<message>\S+\.\w+:\s?[[(]?\d+.*)/,
    stackFrame:
      /^\s*at (?:\S*\/)?(?<package>(?:\w+\.)*)[\w$]+\.[\w$<>]+\((?<file>\w+\.\w+):(?<line>\d+)\)/,
    frameworkFrame: /^\s*at (.*[\s(])?(java\.base\/|org\.(junit|testng|apache\.maven|gradle)\.)/,
  },
  {
    name: 'rust',
    extensions: ['.rs'],
    functions: ['function_item'],
    classes: ['impl_item', 'trait_item', 'struct_item', 'enum_item', 'mod_item'],
    throwStatement: (message) => `if true { panic!(concat!(${message.replaceAll(' + ', ', ')})) };`,
    compilerError: /^(?<message>error\[E\d+\]: .+)/,
    hasNoRules: true,
  },
];

export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}
