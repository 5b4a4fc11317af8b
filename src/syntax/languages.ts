import { posix } from 'node:path';

export interface Language {
  /** Also names the grammar: `tree-sitter-NAME.wasm`. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** The grammar's node types for functions and for classes. */
  readonly functions: readonly string[];
  readonly classes: readonly string[];
}

export const SCRIPT_NODES = {
  functions: [
    'function_declaration',
    'generator_function_declaration',
    'method_definition',
    'function_expression',
    'arrow_function',
  ],
  classes: ['class_declaration', 'abstract_class_declaration'],
};

export const LANGUAGES: readonly Language[] = [
  {
    name: 'python',
    extensions: ['.py', '.pyi'],
    functions: ['function_definition'],
    classes: ['class_definition'],
  },
  { name: 'javascript', extensions: ['.js', '.jsx', '.mjs', '.cjs'], ...SCRIPT_NODES },
  { name: 'typescript', extensions: ['.ts', '.mts', '.cts'], ...SCRIPT_NODES },
  { name: 'tsx', extensions: ['.tsx'], ...SCRIPT_NODES },
  {
    name: 'go',
    extensions: ['.go'],
    functions: ['function_declaration', 'method_declaration'],
    classes: ['type_spec'],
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
  },
];

export function languageOf(path: string): Language | undefined {
  const extension = posix.extname(path).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}
