import {
  type ControlFlow,
  GO_FLOW,
  JAVA_FLOW,
  PYTHON_FLOW,
  SCRIPT_FLOW,
} from '../../../syntax/control-flow.js';
import { type FileKind, GO_FILES, JAVA_FILES, PYTHON_FILES, SCRIPT_FILES } from '../file-kinds.js';

/** What to measure in one language, and how to write the rules' examples in it. */
export interface Dialect {
  readonly files: FileKind;
  readonly flow: ControlFlow;
  readonly inFunction: (body: string) => string;
  readonly inIf: (body: string) => string;
  readonly classes?: {
    readonly types: readonly string[];
    readonly withFields: (count: number) => string;
  };
}

function indented(body: string): string {
  return body.replace(/^(?=.)/gm, '    ');
}

function inBracedIf(body: string): string {
  return `if (ready) {\n${body}}\n`;
}

export const DIALECTS: readonly Dialect[] = [
  {
    files: PYTHON_FILES,
    flow: PYTHON_FLOW,
    inFunction: (body) => `def run():\n${indented(body)}`,
    inIf: (body) => `if ready:\n${indented(body)}`,
    classes: {
      types: ['class_definition'],
      withFields: (count) => `class Shop:\n${'    size = 1\n'.repeat(count)}`,
    },
  },
  {
    files: SCRIPT_FILES,
    flow: SCRIPT_FLOW,
    inFunction: (body) => `const run = () => {\n${body}}`,
    inIf: inBracedIf,
    classes: {
      types: ['class_declaration', 'abstract_class_declaration', 'class'],
      withFields: (count) => `class Shop {\n${'size = 1;\n'.repeat(count)}}`,
    },
  },
  {
    files: GO_FILES,
    flow: GO_FLOW,
    inFunction: (body) => `package shop\nfunc run() {\n${body}}`,
    inIf: inBracedIf,
  },
  {
    files: JAVA_FILES,
    flow: JAVA_FLOW,
    inFunction: (body) => `class Shop {\nvoid run() {\n${body.replaceAll('()', '();')}}\n}`,
    inIf: inBracedIf,
    classes: {
      types: ['class_declaration', 'record_declaration'],
      withFields: (count) => `class Shop {\n${'int size;\n'.repeat(count)}}`,
    },
  },
];
