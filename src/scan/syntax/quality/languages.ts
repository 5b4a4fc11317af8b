import {
  type ControlFlow,
  GO_FLOW,
  JAVA_FLOW,
  PYTHON_FLOW,
  SCRIPT_FLOW,
} from '../../../syntax/control-flow.js';
import {
  GO_FILES,
  JAVA_FILES,
  JS_FILES,
  PYTHON_FILES,
  type RuleLanguage,
} from '../rule-languages.js';

/** What to measure in one language, and how to write the rules' examples in it. */
export interface MeasuredLanguage {
  readonly files: RuleLanguage;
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

export const MEASURED_LANGUAGES: readonly MeasuredLanguage[] = [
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
    files: JS_FILES,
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
