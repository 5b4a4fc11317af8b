import type { Severity } from '../../../core/records/finding.js';
import { closest } from '../../../syntax/nodes.js';
import { LIKELY_BUG } from '../../rule-description.js';
import { scopeOf } from '../../syntax/python/nodes.js';
import type { RuffContext, RuffRule } from '../rule.js';

/** A repeated import is minor, and a parameter that shadows an import is a pytest fixture. */
function gradeRedefinition({ node }: RuffContext): Severity | undefined {
  if (closest(node, 'parameters')) return undefined;
  return /^(?:function|class)_definition$/.test(node.parent?.type ?? '') ? 'medium' : 'low';
}

/** Long text is split across lines on purpose, but adjacent short words were meant as a list. */
function joinsShortWords({ node }: RuffContext): boolean {
  return node.namedChildren.every(({ text }) => /^["']\w(?:[\w.-]{0,22}\w)?["']$/.test(text));
}

export const LOGIC_RULES: readonly RuffRule[] = [
  {
    ...LIKELY_BUG,
    codes: ['F632'],
    title: '`is` compares with a literal',
    harm: '`is` tests identity, so an equal value that was built at run time does not match.',
    flags: ['def is_paid(status):\n    return status is "paid"'],
    allows: ['def is_paid(status):\n    return status == "paid" and status is not None'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F631', 'PLW0129', 'PGH005'],
    title: 'Assertion that checks nothing',
    harm: 'Its outcome does not depend on the code that it seems to check.',
    flags: ['assert (total > 0, "empty")', 'assert "total > 0"', 'assert send.called_once_with(1)'],
    allows: ['assert total > 0, "empty"', 'send.assert_called_once_with(1)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F634', 'SIM222', 'SIM223', 'PLW0177', 'RUF034'],
    title: 'Condition has no effect',
    harm: 'The result does not depend on the values that it tests.',
    skipInTests: true,
    // `or True` and `and False` are usually deliberate switches.
    check: ({ node }) =>
      /\b(?:True|False)\b|^[01] (?:and|or)\b/.test(node.text) ? 'low' : 'medium',
    flags: [
      'if (ready, valid): print()',
      'if role == "admin" or "owner": print()',
      'if role and "": print()',
      'missing = price == float("nan")',
      'fee = 5 if member else 5',
    ],
    downgrades: ['if ready or True: print()'],
    allows: ['if role in ("admin", "owner"): print()', 'name = given or "guest"'],
  },
  {
    ...LIKELY_BUG,
    codes: ['PLR0124'],
    title: 'Value compared with itself',
    harm: 'One side was probably meant to be another name.',
    skipInTests: true,
    // `x != x` is the portable test for NaN.
    check: ({ node }) => !node.parent?.text.includes('!=') && !/nan/i.test(scopeOf(node).text),
    flags: ['same = left == left'],
    allows: ['same = left == right', 'missing = price != price'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B002', 'B015', 'B032', 'PLW0133'],
    title: 'Statement that has no effect',
    harm: 'An assignment, an `assert` or a `raise` is probably missing.',
    // A bare comparison in a `try` may be there to see whether it raises.
    check: ({ node }) => node.type !== 'comparison_operator' || !closest(node, 'try_statement'),
    flags: [
      '++count',
      'def reset(cart):\n    cart.total == 0\n    return cart',
      'prices["tea"]: 3',
      'if not items:\n    ValueError("empty")',
    ],
    allows: ['count += 1', 'try:\n    left < right\nexcept TypeError:\n    raise'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F811'],
    title: 'Unused definition is redefined',
    harm: 'The earlier definition is lost. If it is a test, it no longer runs.',
    check: gradeRedefinition,
    flags: ['def total(): ...\ndef total(): ...'],
    downgrades: ['import csv\nimport csv'],
    allows: ['from fixtures import cart\ndef check(cart): ...'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F601', 'F602', 'B035'],
    title: 'Dictionary repeats a key',
    harm: 'Only the last value is kept.',
    flags: ['{"tea": 1, "tea": 2}', '{name: 1, name: 2}', '{"name": item for item in items}'],
    allows: ['prices = {"tea": 1, "coffee": 2}'],
  },
  {
    ...LIKELY_BUG,
    codes: ['F504', 'F522', 'F523'],
    title: 'Format string leaves out a value',
    harm: 'The value never appears in the text, so a placeholder is probably missing.',
    hasWrongFix: true,
    flags: ['"%(a)s" % {"a": 1, "b": 2}', '"{a}".format(a=1, b=2)', '"Total: %s".format(1)'],
    allows: ['text = "{a} {b}".format(a=1, b=2)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['PLE1205', 'PLE1206'],
    title: 'Log message does not match its arguments',
    harm: 'Logging prints an error of its own, and the message is lost.',
    // Loguru and similar loggers use braces as placeholders.
    check: ({ node }) => !/\{[\w:.!]*\}/.test(closest(node, 'call')?.text ?? ''),
    flags: ['logging.info("Paid", total)', 'logging.info("%s of %s", 1)'],
    allows: ['logging.info("Paid %s", total)', 'logger = make()\nlogger.info("Paid {}", total)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B012'],
    title: '`return`, `break` or `continue` in `finally`',
    harm: 'It discards any exception, and any value that was being returned.',
    flags: ['def load():\n    try: return read()\n    finally: return None'],
    allows: ['def load():\n    try: return read()\n    finally: close()'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B025', 'B029', 'PLW0711'],
    title: '`except` clause does not catch what it lists',
    harm: 'The exception goes to another handler, or to none.',
    flags: [
      'try: read()\nexcept OSError: retry()\nexcept OSError: stop()',
      'try: read()\nexcept (): stop()',
      'try: read()\nexcept OSError or ValueError: stop()',
    ],
    allows: ['try: read()\nexcept (OSError, ValueError): stop()'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B005'],
    title: '`strip` is given a word instead of a set of characters',
    harm: 'It removes any of those characters, not that prefix or suffix.',
    check: ({ node }) => /strip\(\s*["'][^"'\\]*[a-z]{2}[^()]*\)$/i.test(node.text),
    flags: ['name = path.rstrip(".txt")'],
    allows: ['name = path.removesuffix(".txt")', 'name = path.strip("--")'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B034'],
    title: 'Regular expression flag passed as a count',
    harm: 'That argument is the maximum number of replacements or splits, so the flag has no effect.',
    check: ({ node }) => {
      const values = node.childForFieldName('arguments')?.namedChildren ?? [];
      const count = values[/^(?:re\.)?split/.test(node.text) ? 2 : 3];
      return /^re\.[A-Z]/.test(count?.text ?? '');
    },
    flags: ['re.sub("a", "b", text, re.IGNORECASE)'],
    allows: ['re.sub("a", "b", text, flags=re.IGNORECASE)', 're.sub("a", "b", text, 1)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['ISC004'],
    title: 'Comma missing between strings',
    harm: 'Python joins the two strings into one item.',
    check: joinsShortWords,
    flags: ['roles = [\n    "admin",\n    "owner"\n    "guest",\n]'],
    allows: ['lines = [\n    "One.",\n    "A long text that "\n    "goes on.",\n]'],
  },
  {
    ...LIKELY_BUG,
    codes: ['B003', 'B031', 'PLW2101', 'RUF026', 'RUF032', 'RUF064'],
    title: 'Misused library call',
    harm: 'No error is raised, but the result is wrong.',
    skipInTests: true,
    // Halves and quarters are exact as floats.
    check: ({ node }) => !/^-?\d*\.(?:0*|50*|[27]5)$/.test(node.text),
    flags: [
      'os.environ = {}',
      'for _, group in itertools.groupby(rows):\n    print(list(group))\n    print(list(group))',
      'with threading.Lock(): ...',
      'collections.defaultdict(default_factory=list)',
      'decimal.Decimal(0.1)',
      'os.chmod("run.sh", 755)',
    ],
    allows: ['decimal.Decimal("0.1")', 'decimal.Decimal(0.0)', 'os.chmod("run.sh", 0o755)'],
  },
  {
    ...LIKELY_BUG,
    codes: ['RUF006', 'ASYNC105'],
    title: 'Asynchronous call is not awaited',
    harm: 'It may never finish, and its exceptions are lost.',
    skipInTests: true,
    flags: [
      'async def start():\n    asyncio.create_task(work())',
      'async def wait():\n    trio.sleep(1)',
    ],
    allows: ['async def start():\n    await asyncio.create_task(work())'],
  },
  {
    ...LIKELY_BUG,
    codes: ['T100'],
    title: 'Debugger left in the code',
    harm: 'The program stops here and waits for a terminal.',
    check: ({ node }) => node.type === 'call',
    flags: ['breakpoint()'],
    allows: ['import pdb'],
  },
];
