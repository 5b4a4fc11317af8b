import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import { loopsAround } from '../dataflow/loops.js';
import type { MatchDetails, SyntaxRule } from '../rule.js';
import { decoratorsOf, receiverOf } from './nodes.js';
import { calleePathOf, isList, membersOf } from './resolve-values.js';

const EMPTY = /^(?:\[\]|\{\}|(?:list|dict|set|deque)\(\)|(?:collections\.)?defaultdict\(\w+\))$/;
const SHARED_ON_PURPOSE = /^[A-Z\d_]+$|cache|regist|instances|memo|shared|warned/;

/** Detects `[[0] * 3] * 3`, where the outer list holds the same inner list three times. */
function repeatsOneObject(node: Node): boolean {
  if (fieldText(node, 'operator') !== '*') return false;
  const list = node.namedChildren.find(({ type }) => type === 'list');
  const item = list?.namedChildCount === 1 ? list.firstNamedChild : null;
  const isMutable =
    /^(?:list|dictionary|set)(?:_comprehension)?$/.test(item?.type ?? '') ||
    /^\[.*\] *\*|^(?:list|dict|set)\(\)$/s.test(item?.text ?? '');
  // A list that is passed straight to a function is usually only read.
  return isMutable && /^(?:assignment|return_statement)$/.test(node.parent?.type ?? '');
}

function isSharedByInstances(node: Node): MatchDetails | false {
  if (!EMPTY.test(fieldText(node, 'right'))) return false;
  const name = fieldText(node, 'left');
  const owner = closest(node, 'function_definition', 'class_definition');
  if (owner?.type !== 'class_definition' || !/^\w+$/.test(name)) return false;
  if (SHARED_ON_PURPOSE.test(name) || fieldText(node, 'type').includes('ClassVar')) return false;
  // Data classes and models copy or reject a mutable default.
  const isModel = /Model|Settings|Schema|Struct|type\b/.test(fieldText(owner, 'superclasses'));
  const hasFields = fieldText(node, 'type') && owner.childForFieldName('superclasses');
  if (isModel || hasFields || decoratorsOf(owner).length > 0) return false;
  const changes = new RegExp(
    `\\bself\\.${name}(?:\\[[^\\]\\n]*\\])?(?:\\.(?:append|extend|add|insert|update|setdefault)\\(|(?<=\\]) = | \\+= )`,
  );
  const isShared = membersOf(owner, name).length === 1 && changes.test(owner.text);
  // The subject identifies the attribute, so that annotating an old one does not make it new.
  return isShared && { subject: `${fieldText(owner, 'name')}.${name}` };
}

function usesNoneResult(node: Node): boolean {
  const { parent } = node;
  const isUsed = /^(?:assignment|return_statement|for_statement|subscript)$/.test(
    parent?.type ?? '',
  );
  if (!isUsed) return false;
  const callee = calleeOf(node);
  if (callee.endsWith('shuffle')) return calleePathOf(node) === 'random.shuffle';
  const receiver = receiverOf(node);
  if (!receiver) return false;
  // Data frames and cursors have a `sort` that returns a result, but it takes other arguments.
  const isListSort =
    callee.endsWith('.sort') &&
    argumentsOf(node).every(({ text }) => /^(?:key|reverse)=/.test(text));
  const isEarlyReturn = parent?.type === 'return_statement' && !/\.(?:sort|reverse)$/.test(callee);
  return isListSort || (!isEarlyReturn && isList(receiver));
}

function mutatesIteratedCollection(node: Node): boolean {
  const deleted = node.firstNamedChild?.childForFieldName('value');
  const target = node.type === 'call' ? receiverOf(node) : deleted;
  if (!target) return false;
  if (node.type === 'call' && !/\.(?:remove|pop|discard|insert)$/.test(calleeOf(node)))
    return false;
  const { text } = target;
  const views = [
    text,
    `enumerate(${text})`,
    `${text}.items()`,
    `${text}.keys()`,
    `${text}.values()`,
    `range(len(${text}))`,
  ];
  const loop = loopsAround(node).find((each) => views.includes(fieldText(each.node, 'right')));
  const statement = closest(node, 'expression_statement', 'delete_statement');
  return !!loop && !!statement && !isFollowedByExit(statement, loop.node);
}

function isFollowedByExit(statement: Node, loop: Node): boolean {
  for (let block = statement.parent; block && block.id !== loop.id; block = block.parent) {
    if (/^(?:break|return|raise)_statement$/.test(block.lastNamedChild?.type ?? '')) return true;
  }
  return false;
}

export const MUTATION_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'repeated-reference',
    title: 'One object is repeated, not copied',
    harm: 'A change to one element shows up in all of them. Use a comprehension.',
    skipInTests: true,
    nodeTypes: ['binary_operator'],
    check: repeatsOneObject,
    flags: ['groups = [[]] * count', 'grid = [[0] * width] * height', 'rows = 3 * [{}]'],
    allows: ['grid = [[0] * width for _ in range(height)]', 'row = [None] * width'],
  },
  {
    ...LIKELY_BUG,
    id: 'shared-class-attribute',
    title: 'Every instance changes the same object',
    harm: 'It belongs to the class, so what one instance adds shows up in all. Create it in `__init__`.',
    skipInTests: true,
    nodeTypes: ['assignment'],
    check: isSharedByInstances,
    flags: [
      'class Cart:\n    items = []\n    def add(self, item):\n        self.items.append(item)',
      'class Cart:\n    counts: dict = {}\n    def add(self, item):\n        self.counts[item] = 1',
    ],
    allows: [
      'class Cart:\n    items = []\n    def __init__(self):\n        self.items = []\n        self.items.append(1)',
      'class Cart(BaseModel):\n    items: list = []\n    def add(self, item):\n        self.items.append(item)',
      'class Cart:\n    _cache = {}\n    def add(self, item):\n        self._cache[item] = 1',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'result-is-none',
    title: 'Method changes the list in place and returns `None`',
    harm: 'The value used here is `None`, not the list. Call it on a line of its own, or use `sorted` or `+`.',
    skipInTests: true,
    callee: /(?:^|\.)(?:sort|reverse|append|extend|insert|shuffle)$/,
    check: usesNoneResult,
    flags: [
      'rows = rows.sort(key=len)',
      'rows = []\nrows = rows.append(1)',
      'deck = random.shuffle(deck)',
    ],
    allows: ['rows.sort()', 'rows = cursor.sort("name")', 'frame = frame.append(row)'],
  },
  {
    ...LIKELY_BUG,
    id: 'changed-while-looping',
    title: 'A collection changes size while it is looped over',
    harm: 'A list then skips or repeats items, and a dictionary or a set raises. Loop over a copy.',
    nodeTypes: ['call', 'delete_statement'],
    check: mutatesIteratedCollection,
    flags: [
      'for job in self.jobs:\n    if job.done:\n        self.jobs.remove(job)',
      'for key, value in cache.items():\n    if not value:\n        del cache[key]',
    ],
    allows: [
      'for job in list(jobs):\n    jobs.remove(job)',
      'for job in jobs:\n    if job.done:\n        jobs.remove(job)\n        break',
    ],
  },
];
