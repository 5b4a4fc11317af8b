import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import { scopeOf, usesOf } from '../../syntax/python/nodes.js';
import type { RuffContext, RuffRule } from '../rule.js';

const MUTATOR = /^(?:append|extend|insert|add|update|setdefault|pop\w*|remove|discard|clear|sort)$/;
const CHANGES_EACH_TIME = /\b(?:now|utcnow|today|time|monotonic|uuid[14]|rand\w+|token_\w+)\(/;
/** Functions and keyword arguments that store a callback to run it later. */
const RUNS_LATER =
  /(?:append|(?:add|register)(?:_\w+)?|insert|setdefault|setattr|connect|bind|submit|partial|call_\w+|Thread|Timer|task|callback|command|target|\bon(?:_\w+)?|subscribe)$/;

/** A default that is only read is graded `low`: it is harmless until the function is edited. */
function gradeMutableDefault({ node }: RuffContext): Severity {
  const name = fieldText(closest(node, 'default_parameter', 'typed_default_parameter'), 'name');
  return usesOf(name, scopeOf(node)).some(isMutatedOrStored) ? 'medium' : 'low';
}

function isMutatedOrStored(use: Node): boolean {
  const { parent } = use;
  switch (parent?.type) {
    case 'attribute':
      return MUTATOR.test(fieldText(parent, 'attribute'));
    case 'subscript':
      return isAssignedTo(parent) || parent.parent?.type === 'delete_statement';
    case 'augmented_assignment':
      return isAssignedTo(use);
    case 'assignment':
      return parent.childForFieldName('left')?.type === 'attribute';
    default:
      return parent?.type === 'return_statement';
  }
}

function isAssignedTo(node: Node): boolean {
  const { parent } = node;
  return (
    /assignment$/.test(parent?.type ?? '') && parent?.childForFieldName('left')?.id === node.id
  );
}

/** Only stored closures are reported. Most are called before the next iteration, which is safe. */
function isInStoredClosure({ node }: RuffContext): boolean {
  const closure = closest(node, 'lambda', 'function_definition');
  if (!closure) return false;
  const uses =
    closure.type === 'lambda' ? [closure] : usesOf(fieldText(closure, 'name'), scopeOf(closure));
  return uses.some(isStoredForLater);
}

function isStoredForLater(closure: Node): boolean {
  const { parent } = closure;
  switch (parent?.type) {
    case 'parenthesized_expression':
      return isStoredForLater(parent);
    case 'argument_list':
      return RUNS_LATER.test(fieldText(parent.parent, 'function'));
    case 'keyword_argument':
      return RUNS_LATER.test(fieldText(parent, 'name'));
    case 'assignment':
      return parent.childForFieldName('left')?.type !== 'identifier';
    default:
      return /^(?:pair|list|tuple|yield|\w+_comprehension)$/.test(parent?.type ?? '');
  }
}

/** One value that is shared where the author expects separate ones. */
export const SHARED_STATE_RULES: readonly RuffRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['B006'],
    title: 'Mutable default argument',
    harm: 'Every call shares one object, so what one call puts in it shows up in the next.',
    check: gradeMutableDefault,
    flags: [
      'def add(item, cart=[]):\n    cart.append(item)',
      'def count(word, seen={}):\n    seen[word] = 1',
      'class Cart:\n    def __init__(self, items: list = []):\n        self.items = items',
    ],
    downgrades: ['def total(prices=[]):\n    return sum(prices)'],
    allows: ['def add(item, cart=None):\n    return [*(cart or []), item]'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B039', 'RUF008', 'RUF024'],
    title: 'One mutable value is shared',
    harm: 'A change made through one reference is visible through all the others.',
    flags: [
      'contextvars.ContextVar("cart", default=[])',
      '@dataclasses.dataclass\nclass Cart:\n    items: list = []',
      'dict.fromkeys(names, [])',
    ],
    allows: ['carts = {name: [] for name in names}'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B008', 'RUF009'],
    title: 'Default is computed only once',
    harm: 'It keeps the value that it had when the module was loaded.',
    check: ({ node }) => CHANGES_EACH_TIME.test(node.text),
    flags: [
      'def stamp(at=datetime.datetime.now()): ...',
      '@dataclasses.dataclass\nclass Order:\n    id: uuid.UUID = uuid.uuid4()',
    ],
    allows: ['def stamp(at=None): ...', 'def read(db=Depends(open_db)): ...'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B023'],
    title: 'Closure captures a loop variable',
    harm: "By the time it runs, the variable holds the loop's last value.",
    check: isInStoredClosure,
    flags: [
      'for n in range(3):\n    jobs.append(lambda: n)',
      'jobs = [lambda: n for n in range(3)]',
      'for n in range(3):\n    bus.add_listener(lambda: n)',
      'jobs = {n: (lambda: n) for n in range(3)}',
      'for n in range(3):\n    def job(): return n\n    jobs[n] = job',
    ],
    allows: [
      'for n in range(3):\n    jobs.append(lambda n=n: n)',
      'for n in range(3):\n    rows.sort(key=lambda row: row[n])',
      'for n in range(3):\n    def show(): print(n)\n    show()',
    ],
  },
];
