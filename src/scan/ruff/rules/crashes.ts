import type { Severity } from '../../../core/records/finding.js';
import { closest } from '../../../syntax/nodes.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { RuffContext, RuffRule } from '../rule.js';

/** Names that a host such as IPython or Sphinx predefines, and a pattern for the files it runs. */
const INJECTED_NAMES = [
  { name: /^(?:get_ipython|__IPYTHON__|reveal_type)$/, file: /^/ },
  { name: /^(?:spark|sc|dbutils|display|displayHTML)$/, file: /^# Databricks notebook source/m },
  { name: /^(?:c|get_config)$/, file: /_config\.py\n/ },
  { name: /^tags$/, file: /\bconf\.py\n/ },
];
const PYTHON_2_NAME = /^(?:unicode|basestring|long|xrange|unichr|raw_input)$/;
const DEFINES_GLOBALS = /globals\(\)(?:\.update|\[[^\]\n]{1,100}\] = )|\bglobal_enum\b/;
const VERSION_CHECK = /version_info|\bPY_?\d/i;

function gradeUndefinedName({ node, file, message }: RuffContext): Severity | undefined {
  const opening = `${file.path}\n${file.text.slice(0, 100)}`;
  if (INJECTED_NAMES.some((host) => host.name.test(node.text) && host.file.test(opening))) {
    return undefined;
  }
  const dependsOnVersion = message.includes('requires-python') || PYTHON_2_NAME.test(node.text);
  if (dependsOnVersion && VERSION_CHECK.test(file.text)) return undefined;
  if (DEFINES_GLOBALS.test(file.text)) return 'low';
  // An annotation may never be evaluated, and gettext can install `_` as a builtin.
  const mayNotRaise =
    closest(node, 'type') || node.text === '_' || message.includes('requires-python');
  return mayNotRaise ? 'medium' : 'high';
}

/** Code that raises an exception whenever it is reached. */
export const CRASH_RULES: readonly RuffRule[] = [
  {
    ...CERTAIN_BUG,
    codes: ['F821'],
    title: 'Undefined name',
    harm: 'Python raises NameError when it evaluates the name.',
    check: gradeUndefinedName,
    flags: ['def total(items):\n    return sum(itmes)', 'text = unicode(1)'],
    downgrades: ['def total(cart: "Cart"): ...', 'globals().update(codes)'],
    allows: [
      'def total(items):\n    return sum(items)',
      'shell = get_ipython()',
      'text = str if sys.version_info[0] > 2 else unicode',
    ],
  },
  {
    ...CERTAIN_BUG,
    codes: ['F823'],
    title: 'Variable read before it is assigned',
    harm: 'The assignment makes the name local, so reading it first raises UnboundLocalError.',
    flags: ['count = 0\ndef bump():\n    count += 1'],
    allows: ['count = 0\ndef bump():\n    global count\n    count += 1'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['F404', 'F406', 'F407', 'F622', 'F701', 'F702', 'F704', 'F706', 'F707'],
    title: 'Statement is not allowed here',
    harm: 'Python raises SyntaxError when it loads the file.',
    flags: [
      'size = 1\nfrom __future__ import annotations',
      'def load():\n    from json import *',
      'from __future__ import tomorrow',
      '*head, *tail = [1, 2]',
      'break',
      'continue',
      'yield 1',
      'return 1',
      'try: print()\nexcept: raise\nexcept OSError: raise',
    ],
    allows: ['def first(items):\n    for item in items:\n        yield item\n        break'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['PLE0115', 'PLE0117', 'PLE0118', 'PLE1132', 'PLE1142', 'PLE1700'],
    title: 'Invalid Python code',
    harm: 'It raises SyntaxError or TypeError, whatever the input.',
    flags: [
      'def outer(n):\n    def inner():\n        global n\n        nonlocal n',
      'def bump():\n    nonlocal count',
      'count = 0\ndef bump():\n    print(count)\n    global count',
      'dict(size=1, **{"size": 2})',
      'def wait():\n    await asyncio.sleep(1)',
      'async def each(items):\n    yield from items',
    ],
    allows: ['async def wait():\n    await asyncio.sleep(1)'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['F501', 'F502', 'F505', 'F506', 'F507', 'F509'],
    title: 'Format string does not match its values',
    harm: 'The `%` raises an exception instead of building the string.',
    flags: [
      '"%(name" % {"name": 1}',
      '"%(name)s" % (1, 2)',
      '"%s %s" % {"name": 1}',
      '"%(name)s %(age)s" % {"name": 1}',
      '"%s %(name)s" % {"name": 1}',
      '"%s of %s" % (1,)',
      '"%y" % 1',
    ],
    allows: ['text = "%s of %s" % (1, 2)'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['F521', 'F524', 'F525', 'PLE1300'],
    title: 'Format string does not match its arguments',
    harm: '`format` raises an exception instead of building the string.',
    check: ({ message }) => (message.startsWith('Unsupported') ? 'medium' : 'high'),
    flags: ['"{".format(1)', '"{} of {}".format(1)', '"{} of {1}".format(1, 2)'],
    downgrades: ['"{:y}".format(1)'],
    allows: ['text = "{} of {}".format(1, 2)'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['B016', 'B030'],
    title: 'Raised or caught value is not an exception',
    harm: 'Python raises TypeError instead of the intended error.',
    flags: ['raise "not found"', 'try: print()\nexcept "not found": raise'],
    allows: ['raise LookupError("not found")'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['PLE0100', 'PLE0101', 'PLE0241', 'PLW0245'],
    title: 'Invalid class definition',
    harm: 'Defining the class, or calling this method, raises an exception.',
    flags: [
      'class Cart:\n    def __init__(self):\n        yield 1',
      'class Cart:\n    def __init__(self):\n        return 1',
      'class Cart(dict, dict): ...',
      'class Cart(dict):\n    def clear(self):\n        super.clear()',
    ],
    allows: ['class Cart(dict):\n    def __init__(self):\n        super().__init__()'],
  },
  {
    ...CERTAIN_BUG,
    codes: ['F633', 'PLE0643', 'PLE1507', 'PLW1501', 'RUF016'],
    title: 'Operation that always raises',
    harm: 'Python rejects this value whenever the line runs.',
    flags: [
      'print >> sys.stderr, "failed"',
      'last = [1, 2][2]',
      'os.getenv(1)',
      'with open("log", "rw"): ...',
      'first = [1, 2]["0"]',
    ],
    allows: ['last = [1, 2][1]', 'with open("log", "r+"): ...'],
  },
  {
    ...LIKELY_BUG,
    codes: ['PLE0302', 'PLE0303', 'PLE0304', 'PLE0307'],
    title: 'Special method breaks its protocol',
    harm: 'Python raises TypeError when it calls the method.',
    skipInTests: true,
    flags: [
      'class Cart:\n    def __exit__(self): ...',
      'class Cart:\n    def __len__(self):\n        return "2"',
      'class Cart:\n    def __bool__(self):\n        return 1',
      'class Cart:\n    def __str__(self):\n        return 1',
    ],
    allows: ['class Cart:\n    def __len__(self):\n        return 2'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F822', 'PLE0604'],
    title: '`__all__` lists something that cannot be exported',
    harm: 'A star import of this module raises an exception.',
    // A module's `__getattr__` can supply any name.
    check: ({ file }) => !/^def __getattr__|globals\(\)/m.test(file.text),
    flags: ['__all__ = ["total"]', '__all__ = [len]'],
    allows: ['__all__ = ["total"]\ntotal = 1', '__all__ = ["total"]\ndef __getattr__(name): ...'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F901'],
    title: '`NotImplemented` is raised',
    harm: 'It is not an exception, so callers get a TypeError.',
    flags: ['def total():\n    raise NotImplemented'],
    allows: ['def total():\n    raise NotImplementedError'],
  },
];
