import type { Node } from 'web-tree-sitter';
import { SCRIPT_FLOW } from '../../../syntax/control-flow.js';
import { atDefinition, type SyntaxRule } from '../rule.js';
import { commentAbove } from './doc-comments.js';
import { checkDocstring, checkJavadoc, checkJsDoc } from './misnamed-parameters.js';
import {
  isPublicInGo,
  isPublicInJava,
  isPublicInJs,
  isScript,
  jsStatementOf,
} from './public-api.js';

const UNDOCUMENTED = {
  id: 'undocumented-function',
  severity: 'info',
  category: 'documentation',
  title: 'Public function has no doc comment',
  harm: 'Callers have to read its code to learn what it does.',
} as const;

const MISNAMED = {
  id: 'misnamed-parameter',
  severity: 'low',
  category: 'documentation',
  title: 'Documentation misnames a parameter',
  harm: 'A caller who follows the documentation will be misled.',
} as const;

function lacksComment(
  isPublic: (definition: Node) => boolean,
  statementOf = (definition: Node) => definition,
): SyntaxRule['check'] {
  return (node, context) =>
    !isScript(context.file) &&
    isPublic(node) &&
    !commentAbove(statementOf(node)) &&
    atDefinition(node, context);
}

/** Missing docstrings and annotations in Python are reported by Ruff instead. */
export const PYTHON_DOCUMENTATION_RULES: readonly SyntaxRule[] = [
  {
    ...MISNAMED,
    nodeTypes: ['function_definition'],
    check: checkDocstring,
    flags: [
      'def pay(total):\n    """Pay.\n\n    Args:\n        amount (int): In cents.\n    """',
      'def pay(total):\n    """Pay.\n\n    Parameters\n    ----------\n    amount : int\n    """',
      'def pay(total):\n    """Pay.\n\n    :param int amount: In cents.\n    """',
      'class Bill:\n    """:param amount: In cents."""\n    def __init__(self, total): ...',
    ],
    allows: [
      'def pay(total: int = 0):\n    """Pay.\n\n    Args:\n        total: In\n            unit: cents.\n\n    Returns:\n        bool: Paid.\n    """',
      'def pay(a, b):\n    """Pay.\n\n    Parameters\n    ----------\n    a, b : int\n\n    Returns\n    -------\n    paid : bool\n    """',
      'def pay(**options):\n    """:param amount: In cents."""',
    ],
  },
];

export const JS_DOCUMENTATION_RULES: readonly SyntaxRule[] = [
  {
    ...UNDOCUMENTED,
    nodeTypes: SCRIPT_FLOW.functions,
    check: lacksComment(isPublicInJs, jsStatementOf),
    flags: [
      'export function pay() {}',
      'export const pay = () => items.map((item) => item);',
      'exports.pay = function () {};',
      'export class Bill { pay() {} }',
    ],
    allows: [
      '/** Pays. */\nexport const pay = () => {};',
      'function pay() {}',
      '/** Pays. */\nexport function pay(a: 1): void;\nexport function pay(a: number) {}',
      'export class Bill { constructor() {} private pay() {} get total() { return 1; } }',
      'export class Bill {\n/** Pays. */\n@logged\npay() {} }',
      'export class Bill extends Component { render() {} }',
    ],
  },
  {
    ...MISNAMED,
    nodeTypes: SCRIPT_FLOW.functions,
    check: checkJsDoc,
    flags: [
      '/** @param {number} amount */\nexport function pay(total) {}',
      '/**\n * @param [amount=1] In cents.\n */\nconst pay = total => total;',
    ],
    allows: [
      '/**\n * @param {{a: 1}} bill\n * @param bill.a\n */\nfunction pay(bill?: Bill) {}',
      '/** @param bill */\nfunction pay({ total }) {}',
    ],
  },
];

export const GO_DOCUMENTATION_RULES: readonly SyntaxRule[] = [
  {
    ...UNDOCUMENTED,
    nodeTypes: ['function_declaration', 'method_declaration'],
    check: lacksComment(isPublicInGo),
    flags: ['package shop\nfunc Pay() {}', 'package shop\nfunc (b *Bill) Pay() {}'],
    allows: [
      'package shop\n// Pay pays.\nfunc Pay() {}',
      'package shop\nfunc pay() {}\nfunc (b bill) Pay() {}\nfunc (b Bill) String() string {}',
      'package main\nfunc Pay() {}',
    ],
  },
];

export const JAVA_DOCUMENTATION_RULES: readonly SyntaxRule[] = [
  {
    ...UNDOCUMENTED,
    nodeTypes: ['method_declaration'],
    check: lacksComment(isPublicInJava),
    flags: ['public class Bill { public void pay() {} }', 'public interface Bill { int pay(); }'],
    allows: [
      'public class Bill {\n/** Pays. */\n@Logged\npublic void pay() {}\npublic void pay(int a) {} }',
      'public class Bill { @Override public void run() {} void pay() {} }',
      'public class Bill { public int getTotal() { return total; } }',
    ],
  },
  {
    ...MISNAMED,
    nodeTypes: ['method_declaration', 'constructor_declaration'],
    check: checkJavadoc,
    flags: ['class Bill {\n/** @param amount cents */\nvoid pay(int total) {} }'],
    allows: [
      'class Bill {\n/**\n * @param <T> kind\n * @param all cents\n */\n<T> void pay(T... all) {} }',
    ],
  },
];
