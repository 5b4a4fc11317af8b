import type { Node } from 'web-tree-sitter';
import { SCRIPT_FLOW } from '../../../syntax/control-flow.js';
import { GO_FILES, JAVA_FILES, PYTHON_FILES, SCRIPT_FILES } from '../file-kinds.js';
import type { RuleSet, SyntaxRule } from '../rule.js';
import { atDefinition } from '../rule.js';
import {
  isPublicInGo,
  isPublicInJava,
  isPublicInScript,
  isScript,
  statementOfScript,
} from './audience.js';
import { commentAbove } from './comments.js';
import { misnamedInJava, misnamedInPython, misnamedInScript } from './misnamed.js';

const UNDOCUMENTED = {
  id: 'undocumented-function',
  severity: 'info',
  category: 'documentation',
  title: 'Public function has no doc comment',
  harm: 'Its callers must read its code to learn what it does.',
} as const;

const MISNAMED = {
  id: 'misnamed-parameter',
  severity: 'low',
  category: 'documentation',
  title: 'Documentation misnames a parameter',
  harm: 'A caller who follows it is misled.',
} as const;

function lacksComment(
  isPublic: (definition: Node) => boolean,
  statementOf = (definition: Node) => definition,
): SyntaxRule['when'] {
  return (site) =>
    !isScript(site.file) &&
    isPublic(site.node) &&
    !commentAbove(statementOf(site.node)) &&
    atDefinition(site);
}

/** Python's missing docstrings and types are among Ruff's rules. */
export const DOCUMENTATION: readonly RuleSet[] = [
  {
    ...PYTHON_FILES,
    rules: [
      {
        ...MISNAMED,
        on: ['function_definition'],
        when: misnamedInPython,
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
    ],
  },
  {
    ...SCRIPT_FILES,
    rules: [
      {
        ...UNDOCUMENTED,
        on: SCRIPT_FLOW.functions,
        when: lacksComment(isPublicInScript, statementOfScript),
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
        on: SCRIPT_FLOW.functions,
        when: misnamedInScript,
        flags: [
          '/** @param {number} amount */\nexport function pay(total) {}',
          '/**\n * @param [amount=1] In cents.\n */\nconst pay = total => total;',
        ],
        allows: [
          '/**\n * @param {{a: 1}} bill\n * @param bill.a\n */\nfunction pay(bill?: Bill) {}',
          '/** @param bill */\nfunction pay({ total }) {}',
        ],
      },
    ],
  },
  {
    ...GO_FILES,
    rules: [
      {
        ...UNDOCUMENTED,
        on: ['function_declaration', 'method_declaration'],
        when: lacksComment(isPublicInGo),
        flags: ['package shop\nfunc Pay() {}', 'package shop\nfunc (b *Bill) Pay() {}'],
        allows: [
          'package shop\n// Pay pays.\nfunc Pay() {}',
          'package shop\nfunc pay() {}\nfunc (b bill) Pay() {}\nfunc (b Bill) String() string {}',
          'package main\nfunc Pay() {}',
        ],
      },
    ],
  },
  {
    ...JAVA_FILES,
    rules: [
      {
        ...UNDOCUMENTED,
        on: ['method_declaration'],
        when: lacksComment(isPublicInJava),
        flags: [
          'public class Bill { public void pay() {} }',
          'public interface Bill { int pay(); }',
        ],
        allows: [
          'public class Bill {\n/** Pays. */\n@Logged\npublic void pay() {}\npublic void pay(int a) {} }',
          'public class Bill { @Override public void run() {} void pay() {} }',
          'public class Bill { public int getTotal() { return total; } }',
        ],
      },
      {
        ...MISNAMED,
        on: ['method_declaration', 'constructor_declaration'],
        when: misnamedInJava,
        flags: ['class Bill {\n/** @param amount cents */\nvoid pay(int total) {} }'],
        allows: [
          'class Bill {\n/**\n * @param <T> kind\n * @param all cents\n */\n<T> void pay(T... all) {} }',
        ],
      },
    ],
  },
];
