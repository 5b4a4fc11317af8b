import type { RuleSet } from './rule.js';

/** The files that a set of rules reads, for sets whose examples are whole files. */
export type FileKind = Omit<RuleSet, 'rules'>;

function fileKind(prefix: string, languages: readonly string[], name: string): FileKind {
  return { prefix, languages, exampleFile: (example) => ({ name, text: `${example}\n` }) };
}

export const PYTHON_FILES = fileKind('python', ['python'], 'example.py');
export const SCRIPT_FILES = fileKind('js', ['javascript', 'typescript', 'tsx'], 'example.ts');
export const GO_FILES = fileKind('go', ['go'], 'example.go');
export const JAVA_FILES = fileKind('java', ['java'], 'Example.java');
