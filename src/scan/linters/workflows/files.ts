import type { SourceFile } from '../../../core/text/source.js';
import type { Extract } from '../linter.js';

/** GitHub runs only those at the root, but a project template or a subtree holds them deeper. */
const WORKFLOW = /(?:^|\/)\.github\/workflows\/[^/]+\.ya?ml$/;
const ACTION = /(?:^|\/)action\.ya?ml$/;

export function extractWorkflow({ path, text }: SourceFile): Extract[] {
  // A workflow that is commented out has been turned off on purpose.
  const isWorkflow = WORKFLOW.test(path) && !ACTION.test(path) && /^\s*[^#\s]/m.test(text);
  return isWorkflow ? [{ name: '.github/workflows/workflow.yml', text }] : [];
}

/** Only a composite action has steps to check. */
export function extractWorkflowOrAction(file: SourceFile): Extract[] {
  const isComposite = ACTION.test(file.path) && /\busing:\s*["']?composite/.test(file.text);
  return isComposite ? [{ name: 'action.yml', text: file.text }] : extractWorkflow(file);
}

/** An example is a whole workflow, or the steps of one. */
export function exampleWorkflow(example: string) {
  const job = 'on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n';
  const text = example.startsWith('- ') ? job + example.replace(/^/gm, '      ') : example;
  return { name: '.github/workflows/example.yml', text: `${text}\n` };
}
