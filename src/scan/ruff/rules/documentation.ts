import { closest } from '../../../syntax/nodes.js';
import { isPublicInPython, isScript } from '../../syntax/documentation/public-api.js';
import type { RuffContext, RuffRule } from '../rule.js';

function isPublicFunction({ node, file }: RuffContext): boolean {
  const definition = closest(node, 'function_definition');
  return !!definition && !isScript(file) && isPublicInPython(definition);
}

/** Reports a function with no annotations at all, and not one that is partly annotated. */
function isPublicAndUntyped(context: RuffContext): boolean {
  const parameters = closest(context.node, 'function_definition')?.childForFieldName('parameters');
  const hasTypes = parameters?.namedChildren.some(({ type }) => type.startsWith('typed_'));
  return !hasTypes && isPublicFunction(context);
}

const MISSING_DOCUMENTATION = {
  severity: 'info',
  category: 'documentation',
  skipInTests: true,
  appliesToFunction: true,
} as const;

export const DOCUMENTATION_RULES: readonly RuffRule[] = [
  {
    ...MISSING_DOCUMENTATION,
    codes: ['D102', 'D103'],
    title: 'Public function has no docstring',
    harm: 'Callers have to read its code to learn what it does.',
    check: isPublicFunction,
    flags: ['def pay(bill): ...', 'class Bill:\n    def pay(self): ...'],
    allows: [
      'def pay(bill):\n    """Pay it."""\n    def step(): ...',
      'def _pay(bill): ...',
      'class Bill:\n    def __len__(self): ...\n    @property\n    def total(self): ...',
      'class Job(threading.Thread):\n    def run(self): ...',
      'def pay(): ...\nif __name__ == "__main__":\n    pay()',
    ],
  },
  {
    ...MISSING_DOCUMENTATION,
    codes: ['ANN201', 'ANN205', 'ANN206'],
    title: 'Public function has no type annotations',
    harm: 'A type checker cannot check its callers.',
    check: isPublicAndUntyped,
    flags: [
      'def pay(bill, card): ...',
      'class Bill:\n    @staticmethod\n    def parse(text): ...',
      'class Bill:\n    @classmethod\n    def parse(cls, text): ...',
    ],
    allows: ['def pay(bill: int) -> None: ...', 'def pay(bill: int): ...', 'def _pay(bill): ...'],
  },
];
