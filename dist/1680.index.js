export const id = 1680;
export const ids = [1680];
export const modules = {

/***/ 45188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RUFF_RULES)
});

;// CONCATENATED MODULE: ./build/scan/ruff/rules/code-smells.js
/** Files that import names in order to re-export them. */
const REEXPORTING_FILE = /(?:^|\/)(?:__init__|conftest|_?compat)\.py$|\.pyi$/;
const CODE_SMELL = { severity: 'low', category: 'quality' };
/** Not bugs, but often a sign of one. Their fixes are suggested and never pushed. */
const CODE_SMELL_RULES = [
    {
        ...CODE_SMELL,
        codes: ['F401'],
        title: 'Unused import',
        harm: 'Nothing in this file needs it.',
        check: ({ file, message }) => !REEXPORTING_FILE.test(file.path) && !message.includes('find_spec'),
        flags: ['import csv'],
        allows: ['import csv\nprint(csv)', 'try:\n    import csv\nexcept ImportError:\n    raise'],
    },
    {
        ...CODE_SMELL,
        codes: ['F841'],
        title: 'Unused variable',
        harm: 'Either it is no longer needed, or the code below uses the wrong name.',
        skipInTests: true,
        flags: ['def total(prices):\n    tax = 2\n    return sum(prices)'],
        allows: ['def total(prices):\n    tax = 2\n    return sum(prices) + tax'],
    },
    {
        ...CODE_SMELL,
        codes: ['E722', 'S110'],
        title: '`except` clause is too broad',
        harm: 'It hides unexpected errors along with the expected one.',
        skipInTests: true,
        // A handler that cleans up and raises again hides nothing.
        check: ({ node, message }) => {
            const isBare = /^except\s*:/.test(node.text);
            const isReportedTwice = isBare && !message.includes('bare');
            return !isReportedTwice && !/\braise\b/.test(node.text);
        },
        flags: ['try: read()\nexcept: stop()', 'try: read()\nexcept Exception: pass'],
        allows: ['try: read()\nexcept OSError: pass', 'try: read()\nexcept:\n    undo()\n    raise'],
    },
    {
        ...CODE_SMELL,
        codes: ['W605'],
        title: 'Invalid escape sequence',
        harm: 'Python warns about it, and a future version will reject it.',
        flags: ['digits = "\\d+"'],
        allows: ['digits = r"\\d+"'],
    },
];

// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/rule-description.js
var rule_description = __webpack_require__(88227);
;// CONCATENATED MODULE: ./build/scan/ruff/rules/crashes.js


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
function gradeUndefinedName({ node, file, message }) {
    const opening = `${file.path}\n${file.text.slice(0, 100)}`;
    if (INJECTED_NAMES.some((host) => host.name.test(node.text) && host.file.test(opening))) {
        return undefined;
    }
    const dependsOnVersion = message.includes('requires-python') || PYTHON_2_NAME.test(node.text);
    if (dependsOnVersion && VERSION_CHECK.test(file.text))
        return undefined;
    if (DEFINES_GLOBALS.test(file.text))
        return 'low';
    // An annotation may never be evaluated, and gettext can install `_` as a builtin.
    const mayNotRaise = (0,nodes/* closest */.kp)(node, 'type') || node.text === '_' || message.includes('requires-python');
    return mayNotRaise ? 'medium' : 'high';
}
/** Code that raises an exception whenever it is reached. */
const CRASH_RULES = [
    {
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* CERTAIN_BUG */.ms,
        codes: ['F823'],
        title: 'Variable read before it is assigned',
        harm: 'The assignment makes the name local, so reading it first raises UnboundLocalError.',
        flags: ['count = 0\ndef bump():\n    count += 1'],
        allows: ['count = 0\ndef bump():\n    global count\n    count += 1'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* CERTAIN_BUG */.ms,
        codes: ['F521', 'F524', 'F525', 'PLE1300'],
        title: 'Format string does not match its arguments',
        harm: '`format` raises an exception instead of building the string.',
        check: ({ message }) => (message.startsWith('Unsupported') ? 'medium' : 'high'),
        flags: ['"{".format(1)', '"{} of {}".format(1)', '"{} of {1}".format(1, 2)'],
        downgrades: ['"{:y}".format(1)'],
        allows: ['text = "{} of {}".format(1, 2)'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        codes: ['B016', 'B030'],
        title: 'Raised or caught value is not an exception',
        harm: 'Python raises TypeError instead of the intended error.',
        flags: ['raise "not found"', 'try: print()\nexcept "not found": raise'],
        allows: ['raise LookupError("not found")'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* CERTAIN_BUG */.ms,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F822', 'PLE0604'],
        title: '`__all__` lists something that cannot be exported',
        harm: 'A star import of this module raises an exception.',
        // A module's `__getattr__` can supply any name.
        check: ({ file }) => !/^def __getattr__|globals\(\)/m.test(file.text),
        flags: ['__all__ = ["total"]', '__all__ = [len]'],
        allows: ['__all__ = ["total"]\ntotal = 1', '__all__ = ["total"]\ndef __getattr__(name): ...'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F901'],
        title: '`NotImplemented` is raised',
        harm: 'It is not an exception, so callers get a TypeError.',
        flags: ['def total():\n    raise NotImplemented'],
        allows: ['def total():\n    raise NotImplementedError'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/documentation/public-api.js
var public_api = __webpack_require__(60175);
;// CONCATENATED MODULE: ./build/scan/ruff/rules/documentation.js


function isPublicFunction({ node, file }) {
    const definition = (0,nodes/* closest */.kp)(node, 'function_definition');
    return !!definition && !(0,public_api/* isScript */.Kh)(file) && (0,public_api/* isPublicInPython */.Ze)(definition);
}
/** Reports a function with no annotations at all, and not one that is partly annotated. */
function isPublicAndUntyped(context) {
    const parameters = (0,nodes/* closest */.kp)(context.node, 'function_definition')?.childForFieldName('parameters');
    const hasTypes = parameters?.namedChildren.some(({ type }) => type.startsWith('typed_'));
    return !hasTypes && isPublicFunction(context);
}
const MISSING_DOCUMENTATION = {
    severity: 'info',
    category: 'documentation',
    skipInTests: true,
    appliesToFunction: true,
};
const DOCUMENTATION_RULES = [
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

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/value-origin.js + 1 modules
var value_origin = __webpack_require__(42111);
// EXTERNAL MODULE: ./build/scan/syntax/python/nodes.js
var python_nodes = __webpack_require__(644);
;// CONCATENATED MODULE: ./build/scan/ruff/rules/injections.js




const INJECTION_SEVERITY = { program: 'medium', caller: 'high', user: 'high' };
/** Lower severities, for calls that are often given the program's own data. */
const LENIENT_SEVERITY = { program: 'low', caller: 'medium', user: 'high' };
const SQL = /^[\s("'fFrRbB\\]*(?:select|insert|update|delete|replace|with|SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s/;
const PLAIN_NAMES = ['identifier', 'attribute'];
/** A value whose node could not be found is assumed to come from the program. */
function pythonOriginOf(node) {
    return node ? (0,value_origin/* originOf */.yv)(node) : 'program';
}
function gradeByArgument(severities) {
    return ({ node }) => severities[pythonOriginOf((0,python_nodes/* firstArgument */.Sx)(node))];
}
/** Ruff treats any string with "select" and "from" as a query, so this drops the non-queries. */
function gradeQuery({ node }) {
    const callee = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node.parent, 'call'), 'function');
    if (!SQL.test(node.text) && !/execute|query|sql/i.test(callee))
        return undefined;
    if ((0,nodes/* closest */.kp)(node, 'raise_statement') || /^(?:print$|_?log)/.test(callee))
        return undefined;
    return gradeSql(node);
}
/** Table and column names cannot be parameters, so interpolating them is graded lower. */
function gradeSql(query) {
    return (interpolatesValue(query) ? INJECTION_SEVERITY : LENIENT_SEVERITY)[pythonOriginOf(query)];
}
/** A placeholder after a comparison, a quote or an opening `IN (` is a value, not a name. */
function interpolatesValue(query) {
    const field = (0,nodes/* fieldText */.gF)(query, 'operator') === '%' ? /%[s(]/ : /\{|["']\s*\+/;
    const lead = /(?:[=<>]|\blike|\b(?:in|values) ?\() ?\\?['"]?%{0,2}|\w\W{1,2}'/;
    return new RegExp(`(?:${lead.source})(?:${field.source})`, 'i').test(query.text);
}
/** A namespace suggests a code generator, unless it empties the builtins: that sandbox leaks. */
function gradeEvaluation({ node }) {
    const origin = pythonOriginOf((0,python_nodes/* firstArgument */.Sx)(node));
    const namespace = (0,nodes/* closest */.kp)(node, 'call')?.childForFieldName('arguments')?.namedChildren[1];
    const isDeliberate = namespace && !namespace.text.includes('__builtins__');
    return isDeliberate && origin === 'caller' ? 'medium' : INJECTION_SEVERITY[origin];
}
/** Marking an existing string as safe is routine. Building HTML in the same call is the risk. */
function gradeMarkup({ node }) {
    const markup = node.type === 'call' ? (0,python_nodes/* firstArgument */.Sx)(node) : undefined;
    if (!markup)
        return undefined;
    const origin = pythonOriginOf(markup);
    if (origin === 'user')
        return 'high';
    if (origin !== 'caller')
        return undefined;
    const isBuiltHere = !PLAIN_NAMES.includes(markup.type) && markup.text.includes('<');
    return isBuiltHere ? 'medium' : 'low';
}
/** A custom YAML loader is not reported, since it usually extends the safe one. */
function gradeYaml(context) {
    const loader = /\w+Loader\b(?!\s*=)/.exec((0,nodes/* closest */.kp)(context.node, 'call')?.text ?? '')?.[0];
    if (loader && !/^C?(?:Unsafe|Full)?Loader$/.test(loader))
        return undefined;
    return gradeByArgument(LENIENT_SEVERITY)(context) === 'high' ? 'high' : 'medium';
}
/** Data that is run as code. The severity depends on who controls the data. */
const INJECTION_RULES = [
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S608'],
        title: 'SQL built from a variable',
        harm: 'Whoever controls the value can rewrite the query. Pass it as a parameter.',
        check: gradeQuery,
        flags: [
            'def find(db, name):\n    db.execute(f"SELECT * FROM users WHERE name = \'{name}\'")',
            'def find(db, id):\n    key = id.strip()\n    return "delete from users where id = " + key',
            'def find(db, id):\n    db.execute("SELECT * FROM users WHERE id = %s" % id)',
            'def find(db):\n    db.execute("SELECT * FROM %s" % request.args["table"])',
        ],
        downgrades: [
            'def find(self):\n    return f"SELECT * FROM users WHERE id = {self.id}"',
            'def count(db, table):\n    db.execute(f"SELECT count(*) FROM {table}")',
        ],
        allows: [
            'def find(db, name):\n    db.execute("SELECT * FROM users WHERE name = ?", (name,))',
            'def find(db, id):\n    db.execute(f"SELECT * FROM {USERS} WHERE id = {int(id)}")',
            'def find(db, ids):\n    marks = ",".join("?" for _ in ids)\n    db.execute(f"SELECT * FROM users WHERE id IN ({marks})", ids)',
            'def by(db, column):\n    if column not in COLUMNS: raise KeyError\n    db.execute(f"SELECT * FROM users ORDER BY {column}")',
            'def by(db, key):\n    db.execute(f"SELECT * FROM users ORDER BY {COLUMNS.get(key)}")',
            'def by(db, key):\n    column = key if key in COLUMNS else "id"\n    db.execute(f"SELECT * FROM users ORDER BY {column}")',
            'def ask(menu):\n    return f"Select a dish from {menu}"',
        ],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S611'],
        title: 'Raw SQL built from a variable',
        harm: 'Whoever controls the value can rewrite the query. Pass it in `params`.',
        check: ({ node }) => gradeSql((0,python_nodes/* firstArgument */.Sx)(node) ?? node),
        flags: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL(f"n = {n}", [])'],
        allows: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL("n = %s", [n])'],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S602', 'S605'],
        title: 'Shell command built from a variable',
        harm: 'Whoever controls the value can run any command. Pass a list of arguments, with no shell.',
        check: gradeByArgument(INJECTION_SEVERITY),
        flags: [
            'def pack(name):\n    subprocess.run(f"tar cf out.tar {name}", shell=True)',
            'os.system("ping " + sys.argv[1])',
        ],
        downgrades: ['def start(self):\n    os.system(self.command)'],
        allows: [
            'def pack(name):\n    subprocess.run(["tar", "cf", "out.tar", name])',
            'def pack(name):\n    os.system(f"tar cf out.tar {shlex.quote(name)}")',
            'command = "make clean"\nsubprocess.run(command, shell=True)',
        ],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S102', 'S307'],
        title: 'Text is run as code',
        harm: 'Whoever controls the text can run anything in this process.',
        check: gradeEvaluation,
        flags: ['def compute(formula):\n    return eval(formula)', 'exec(input())'],
        downgrades: [
            'def load(self):\n    exec(self.source)',
            'def define(source):\n    exec(source, {})',
        ],
        allows: ['def parse(text):\n    return ast.literal_eval(text)', 'eval("1 + 1")'],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S301', 'S302'],
        title: 'Unsafe deserialization',
        harm: 'Loading this format can run code, so the data must come from a source that you trust.',
        check: (context) => !/\.dumps\(/.test(context.node.text) && gradeByArgument(LENIENT_SEVERITY)(context),
        flags: ['pickle.loads(request.data)', 'marshal.loads(base64.b64decode(request.args["state"]))'],
        downgrades: ['def load(blob):\n    return pickle.loads(blob)'],
        allows: ['json.loads(request.data)', 'def copy(x):\n    return pickle.loads(pickle.dumps(x))'],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S506'],
        title: 'Unsafe YAML loader',
        harm: 'A document can make this loader build any Python object. Use `yaml.safe_load`.',
        check: gradeYaml,
        flags: ['yaml.load(request.data, Loader=yaml.Loader)'],
        downgrades: ['def read(text):\n    return yaml.load(text)'],
        allows: ['yaml.safe_load(request.data)', 'yaml.load(request.data, Loader=OrderedLoader)'],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S308', 'S704'],
        title: 'Unescaped value in HTML',
        harm: "Whoever controls the value can run scripts in a reader's browser. Escape it first.",
        check: gradeMarkup,
        flags: [
            'from django.utils.safestring import mark_safe\nmark_safe(request.GET["name"])',
            'markupsafe.Markup("<b>%s</b>" % request.args["name"])',
        ],
        downgrades: ['def bold(name):\n    return markupsafe.Markup(f"<b>{name}</b>")'],
        allows: ['def bold(name):\n    return markupsafe.Markup(f"<b>{html.escape(name)}</b>")'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/logic-errors.js



/** A repeated import is minor, and a parameter that shadows an import is a pytest fixture. */
function gradeRedefinition({ node }) {
    if ((0,nodes/* closest */.kp)(node, 'parameters'))
        return undefined;
    return /^(?:function|class)_definition$/.test(node.parent?.type ?? '') ? 'medium' : 'low';
}
/** Long text is split across lines on purpose, but adjacent short words were meant as a list. */
function joinsShortWords({ node }) {
    return node.namedChildren.every(({ text }) => /^["']\w(?:[\w.-]{0,22}\w)?["']$/.test(text));
}
const LOGIC_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F632'],
        title: '`is` compares with a literal',
        harm: '`is` tests identity, so an equal value that was built at run time does not match.',
        flags: ['def is_paid(status):\n    return status is "paid"'],
        allows: ['def is_paid(status):\n    return status == "paid" and status is not None'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F631', 'PLW0129', 'PGH005'],
        title: 'Assertion that checks nothing',
        harm: 'Its outcome does not depend on the code that it seems to check.',
        flags: ['assert (total > 0, "empty")', 'assert "total > 0"', 'assert send.called_once_with(1)'],
        allows: ['assert total > 0, "empty"', 'send.assert_called_once_with(1)'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F634', 'SIM222', 'SIM223', 'PLW0177', 'RUF034'],
        title: 'Condition has no effect',
        harm: 'The result does not depend on the values that it tests.',
        skipInTests: true,
        // `or True` and `and False` are usually deliberate switches.
        check: ({ node }) => /\b(?:True|False)\b|^[01] (?:and|or)\b/.test(node.text) ? 'low' : 'medium',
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
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['PLR0124'],
        title: 'Value compared with itself',
        harm: 'One side was probably meant to be another name.',
        skipInTests: true,
        // `x != x` is the portable test for NaN.
        check: ({ node }) => !node.parent?.text.includes('!=') && !/nan/i.test((0,python_nodes/* scopeOf */.Od)(node).text),
        flags: ['same = left == left'],
        allows: ['same = left == right', 'missing = price != price'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['B002', 'B015', 'B032', 'PLW0133'],
        title: 'Statement that has no effect',
        harm: 'An assignment, an `assert` or a `raise` is probably missing.',
        // A bare comparison in a `try` may be there to see whether it raises.
        check: ({ node }) => node.type !== 'comparison_operator' || !(0,nodes/* closest */.kp)(node, 'try_statement'),
        flags: [
            '++count',
            'def reset(cart):\n    cart.total == 0\n    return cart',
            'prices["tea"]: 3',
            'if not items:\n    ValueError("empty")',
        ],
        allows: ['count += 1', 'try:\n    left < right\nexcept TypeError:\n    raise'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F811'],
        title: 'Unused definition is redefined',
        harm: 'The earlier definition is lost. If it is a test, it no longer runs.',
        check: gradeRedefinition,
        flags: ['def total(): ...\ndef total(): ...'],
        downgrades: ['import csv\nimport csv'],
        allows: ['from fixtures import cart\ndef check(cart): ...'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F601', 'F602', 'B035'],
        title: 'Dictionary repeats a key',
        harm: 'Only the last value is kept.',
        flags: ['{"tea": 1, "tea": 2}', '{name: 1, name: 2}', '{"name": item for item in items}'],
        allows: ['prices = {"tea": 1, "coffee": 2}'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['F504', 'F522', 'F523'],
        title: 'Format string leaves out a value',
        harm: 'The value never appears in the text, so a placeholder is probably missing.',
        hasWrongFix: true,
        flags: ['"%(a)s" % {"a": 1, "b": 2}', '"{a}".format(a=1, b=2)', '"Total: %s".format(1)'],
        allows: ['text = "{a} {b}".format(a=1, b=2)'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['PLE1205', 'PLE1206'],
        title: 'Log message does not match its arguments',
        harm: 'Logging prints an error of its own, and the message is lost.',
        // Loguru and similar loggers use braces as placeholders.
        check: ({ node }) => !/\{[\w:.!]*\}/.test((0,nodes/* closest */.kp)(node, 'call')?.text ?? ''),
        flags: ['logging.info("Paid", total)', 'logging.info("%s of %s", 1)'],
        allows: ['logging.info("Paid %s", total)', 'logger = make()\nlogger.info("Paid {}", total)'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['B012'],
        title: '`return`, `break` or `continue` in `finally`',
        harm: 'It discards any exception, and any value that was being returned.',
        flags: ['def load():\n    try: return read()\n    finally: return None'],
        allows: ['def load():\n    try: return read()\n    finally: close()'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['B005'],
        title: '`strip` is given a word instead of a set of characters',
        harm: 'It removes any of those characters, not that prefix or suffix.',
        check: ({ node }) => /strip\(\s*["'][^"'\\]*[a-z]{2}[^()]*\)$/i.test(node.text),
        flags: ['name = path.rstrip(".txt")'],
        allows: ['name = path.removesuffix(".txt")', 'name = path.strip("--")'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['ISC004'],
        title: 'Comma missing between strings',
        harm: 'Python joins the two strings into one item.',
        check: joinsShortWords,
        flags: ['roles = [\n    "admin",\n    "owner"\n    "guest",\n]'],
        allows: ['lines = [\n    "One.",\n    "A long text that "\n    "goes on.",\n]'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
        codes: ['T100'],
        title: 'Debugger left in the code',
        harm: 'The program stops here and waits for a terminal.',
        check: ({ node }) => node.type === 'call',
        flags: ['breakpoint()'],
        allows: ['import pdb'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/performance.js



/** A file that is explicitly closed, returned or stored is not a leak. */
function gradeOpenFile({ node }) {
    const holder = node.parent?.parent;
    if (holder?.type === 'attribute')
        return 'low';
    if (holder?.type !== 'assignment' || holder.firstNamedChild?.type !== 'identifier')
        return false;
    const uses = (0,python_nodes/* usesOf */.MZ)((0,nodes/* fieldText */.gF)(holder, 'left'), (0,python_nodes/* scopeOf */.Od)(node));
    return uses.every(({ parent }) => {
        if (parent?.type === 'attribute')
            return (0,nodes/* fieldText */.gF)(parent, 'attribute') !== 'close';
        if (parent?.type === 'argument_list') {
            return /\b(?:load|dump|reader|writer)$/.test((0,nodes/* fieldText */.gF)(parent.parent, 'function'));
        }
        return parent?.id === holder.id || /^for_/.test(parent?.type ?? '');
    });
}
const PERFORMANCE_RULES = [
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        codes: ['ASYNC210', 'ASYNC212', 'ASYNC221', 'ASYNC222', 'ASYNC230', 'ASYNC250', 'ASYNC251'],
        title: 'Blocking call in an async function',
        harm: 'Every other task on the event loop waits until it returns.',
        flags: [
            'async def fetch(url):\n    return requests.get(url)',
            'async def fetch(url):\n    client = httpx.Client()\n    return client.get(url)',
            'async def build():\n    subprocess.run(["make"])',
            'async def reap():\n    os.wait()',
            'async def read(path):\n    with open(path) as file:\n        return file.read()',
            'async def ask():\n    return input()',
            'async def wait():\n    time.sleep(1)',
        ],
        allows: ['async def wait():\n    await asyncio.sleep(1)', 'def wait():\n    time.sleep(1)'],
    },
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        codes: ['ASYNC240'],
        title: 'File is read or written in an async function',
        harm: 'Every other task on the event loop waits until it returns.',
        // Only reads and writes are reported: checks such as `exists` are too quick to matter.
        check: ({ node }) => /\.(?:read|write)_(?:text|bytes)$/.test(node.text),
        flags: ['async def read(name):\n    return pathlib.Path(name).read_text()'],
        allows: ['async def has(name):\n    return pathlib.Path(name).exists()'],
    },
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        codes: ['SIM115'],
        title: 'File is never closed',
        harm: 'It stays open, and its writes may not be saved, until it is garbage-collected. Use `with`.',
        check: gradeOpenFile,
        flags: ['def save(text):\n    file = open("log", "w")\n    file.write(text)'],
        downgrades: ['text = open("log").read()'],
        allows: [
            'with open("log") as file:\n    file.read()',
            'def save(text):\n    file = open("log", "w")\n    file.write(text)\n    file.close()',
            'def start(self):\n    self.log = open("log", "w")',
        ],
    },
    {
        ...rule_description/* MINOR_SLOWDOWN */.E,
        codes: ['S113'],
        title: 'Request without a timeout',
        harm: 'If the server never answers, this call hangs for ever.',
        flags: ['requests.get(url)'],
        allows: ['requests.get(url, timeout=10)'],
    },
    {
        ...rule_description/* MINOR_SLOWDOWN */.E,
        codes: ['RUF017'],
        title: 'Lists joined with `sum`',
        harm: 'Each step copies all that came before, so the time grows quadratically.',
        flags: ['rows = sum(pages, [])'],
        allows: ['rows = list(itertools.chain.from_iterable(pages))'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/security.js



const CREDENTIAL_WORD = /passw|pwd|secret|token(?!s|i[sz])|salt|nonce|signature|credential|api_?key|session_?(?:id|key)|(?:reset|verification|auth)_?code|(?<![a-z])(?:otp|pin|sign)(?![a-z])/i;
/** Whether the statement, or the name of its function, mentions a credential. */
function mentionsCredential({ node }) {
    const scope = (0,python_nodes/* scopeOf */.Od)(node);
    const statement = (0,python_nodes/* statementOf */.T8)(node);
    // A hash is often created empty, and given its input by `update` on the next line.
    const update = /^\w+\.update\(.*/.exec(statement.nextNamedSibling?.text ?? '')?.[0] ?? '';
    return CREDENTIAL_WORD.test(`${(0,nodes/* fieldText */.gF)(scope, 'name')} ${statement.text} ${update}`);
}
const SECURITY_RULES = [
    {
        ...rule_description/* SEVERE_RISK */.L3,
        codes: ['S501'],
        title: 'TLS certificate is not checked',
        harm: 'Anyone on the network path can read and change this traffic.',
        flags: ['requests.get(url, verify=False)'],
        allows: ['requests.get(url, verify="company-ca.pem")'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S323', 'S502', 'S507'],
        title: 'Connection can be intercepted',
        harm: 'It accepts any certificate or host key, or uses an insecure protocol version.',
        flags: [
            'ssl._create_unverified_context()',
            'ssl.wrap_socket(sock, ssl_version=ssl.PROTOCOL_SSLv3)',
            'from paramiko import client\nssh = client.SSHClient()\nssh.set_missing_host_key_policy(client.AutoAddPolicy)',
        ],
        allows: ['ssl.create_default_context()'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S303', 'S324'],
        title: 'Weak hash',
        harm: 'It is not safe for passwords and signatures. For a checksum, pass `usedforsecurity=False`.',
        check: (context) => (mentionsCredential(context) ? 'medium' : 'low'),
        flags: [
            'def store(password):\n    return hashlib.md5(password.encode()).hexdigest()',
            'digest = hashlib.sha1()\ndigest.update(password)',
            'from Crypto.Hash import MD5\nsignature = MD5.new(body)',
        ],
        downgrades: ['etag = hashlib.sha1(body).hexdigest()'],
        allows: ['hashlib.sha256(body)', 'hashlib.md5(body, usedforsecurity=False)'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S311'],
        title: 'Guessable secret',
        harm: 'The `random` module is predictable. Use `secrets`.',
        check: mentionsCredential,
        flags: ['def reset_token():\n    return random.randbytes(16)', 'otp = random.randint(0, 9999)'],
        allows: ['delay = random.random()', 'token = secrets.token_hex()'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S304', 'S305', 'S505'],
        title: 'Weak encryption',
        harm: 'This cipher, mode or key size does not keep the data secret.',
        flags: [
            'from Crypto.Cipher import DES\nDES.new(key)',
            'from cryptography.hazmat.primitives.ciphers import modes\nmodes.ECB()',
            'from Crypto.PublicKey import RSA\nRSA.generate(1024)',
        ],
        allows: ['from Crypto.PublicKey import RSA\nRSA.generate(3072)'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S201'],
        title: "Flask's debugger is on",
        harm: 'Anyone who can reach the server can run code through it.',
        flags: ['from flask import Flask\napp = Flask(__name__)\napp.run(debug=True)'],
        allows: ['from flask import Flask\napp = Flask(__name__)\napp.run()'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S701'],
        title: 'Templates are not escaped',
        harm: "A value that holds HTML can run scripts in a reader's browser.",
        // Jinja also renders code, settings and prompts, where escaping would be wrong.
        check: ({ file }) => /html|<\/\w+>/i.test(file.text),
        flags: ['jinja2.Environment().get_template("page.html")'],
        allows: [
            'jinja2.Environment(autoescape=True).get_template("page.html")',
            'jinja2.Environment().get_template("nginx.conf")',
        ],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S202'],
        title: 'Archive is extracted without a filter',
        harm: 'Before Python 3.14 an archive entry can be written outside the target folder. Pass `filter="data"`.',
        // Ruff flags any `extractall` in a file that imports tarfile, and zipfile's is safe.
        check: ({ node }) => /tarfile/.test((0,python_nodes/* scopeOf */.Od)(node).text) && !/zip|filter=/i.test((0,python_nodes/* statementOf */.T8)(node).text),
        flags: ['def unpack(path):\n    tarfile.open(path).extractall("out")'],
        allows: [
            'def unpack(path):\n    tarfile.open(path).extractall("out", filter="data")',
            'def unpack(path):\n    zipfile.ZipFile(path).extractall("out")',
        ],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['S103', 'S306'],
        title: 'File can be overwritten by other users',
        harm: 'Another account on the machine can replace its contents.',
        // Ruff also flags a mode that merely lets the group run the file.
        check: ({ node }) => !/^0o\d*[0145]$/.test(node.text),
        flags: ['os.chmod("keys", 0o777)', 'tempfile.mktemp()'],
        allows: ['os.chmod("run.sh", 0o755)', 'tempfile.mkstemp()'],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        codes: ['PLE2502'],
        title: 'Invisible characters reorder this line',
        harm: 'What a reviewer sees may not be what Python runs.',
        // Right-to-left text needs the direction marks. Only overrides and isolates disguise code.
        check: ({ node }) => /[\u202a-\u202e\u2066-\u2069]/.test(node.text),
        flags: ['role = "user\u202e"'],
        allows: ['date_format = "d\u200f/m"'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/shared-state.js



const MUTATOR = /^(?:append|extend|insert|add|update|setdefault|pop\w*|remove|discard|clear|sort)$/;
const CHANGES_EACH_TIME = /\b(?:now|utcnow|today|time|monotonic|uuid[14]|rand\w+|token_\w+)\(/;
/** Functions and keyword arguments that store a callback to run it later. */
const RUNS_LATER = /(?:append|(?:add|register)(?:_\w+)?|insert|setdefault|setattr|connect|bind|submit|partial|call_\w+|Thread|Timer|task|callback|command|target|\bon(?:_\w+)?|subscribe)$/;
/** A default that is only read is graded `low`: it is harmless until the function is edited. */
function gradeMutableDefault({ node }) {
    const name = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node, 'default_parameter', 'typed_default_parameter'), 'name');
    return (0,python_nodes/* usesOf */.MZ)(name, (0,python_nodes/* scopeOf */.Od)(node)).some(isMutatedOrStored) ? 'medium' : 'low';
}
function isMutatedOrStored(use) {
    const { parent } = use;
    switch (parent?.type) {
        case 'attribute':
            return MUTATOR.test((0,nodes/* fieldText */.gF)(parent, 'attribute'));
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
function isAssignedTo(node) {
    const { parent } = node;
    return (/assignment$/.test(parent?.type ?? '') && parent?.childForFieldName('left')?.id === node.id);
}
/** Only stored closures are reported. Most are called before the next iteration, which is safe. */
function isInStoredClosure({ node }) {
    const closure = (0,nodes/* closest */.kp)(node, 'lambda', 'function_definition');
    if (!closure)
        return false;
    const uses = closure.type === 'lambda' ? [closure] : (0,python_nodes/* usesOf */.MZ)((0,nodes/* fieldText */.gF)(closure, 'name'), (0,python_nodes/* scopeOf */.Od)(closure));
    return uses.some(isStoredForLater);
}
function isStoredForLater(closure) {
    const { parent } = closure;
    switch (parent?.type) {
        case 'parenthesized_expression':
            return isStoredForLater(parent);
        case 'argument_list':
            return RUNS_LATER.test((0,nodes/* fieldText */.gF)(parent.parent, 'function'));
        case 'keyword_argument':
            return RUNS_LATER.test((0,nodes/* fieldText */.gF)(parent, 'name'));
        case 'assignment':
            return parent.childForFieldName('left')?.type !== 'identifier';
        default:
            return /^(?:pair|list|tuple|yield|\w+_comprehension)$/.test(parent?.type ?? '');
    }
}
/** One value that is shared where the author expects separate ones. */
const SHARED_STATE_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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

;// CONCATENATED MODULE: ./build/scan/ruff/rules/all-rules.js








/**
 * The Ruff rules that we run. Style rules are left out, and so is any rule that mostly flags
 * correct code. `high` fails the check, so it is used only for near-certain problems.
 */
const RUFF_RULES = [
    ...CRASH_RULES,
    ...LOGIC_RULES,
    ...SHARED_STATE_RULES,
    ...INJECTION_RULES,
    ...SECURITY_RULES,
    ...PERFORMANCE_RULES,
    ...CODE_SMELL_RULES,
    ...DOCUMENTATION_RULES,
];


/***/ }),

/***/ 88227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ MINOR_SLOWDOWN),
/* harmony export */   L3: () => (/* binding */ SEVERE_RISK),
/* harmony export */   RR: () => (/* binding */ SECURITY_RISK),
/* harmony export */   eL: () => (/* binding */ MAJOR_SLOWDOWN),
/* harmony export */   kx: () => (/* binding */ LIKELY_BUG),
/* harmony export */   ms: () => (/* binding */ CERTAIN_BUG)
/* harmony export */ });
// The usual pairs of severity and category. A rule spreads one into its description.
const CERTAIN_BUG = { severity: 'high', category: 'logic' };
const LIKELY_BUG = { severity: 'medium', category: 'logic' };
const SEVERE_RISK = { severity: 'high', category: 'security' };
const SECURITY_RISK = { severity: 'medium', category: 'security' };
const MAJOR_SLOWDOWN = { severity: 'medium', category: 'performance' };
const MINOR_SLOWDOWN = { severity: 'low', category: 'performance' };


/***/ }),

/***/ 34315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ HTML_INJECTION),
/* harmony export */   Dz: () => (/* binding */ WEAK_CIPHER),
/* harmony export */   Fp: () => (/* binding */ INVERTED_NULL_CHECK),
/* harmony export */   H3: () => (/* binding */ SELF_COMPARISON),
/* harmony export */   HQ: () => (/* binding */ OLD_TLS_VERSION),
/* harmony export */   Qm: () => (/* binding */ WEAK_HASH),
/* harmony export */   Sh: () => (/* binding */ TLS_CHECK_DISABLED),
/* harmony export */   VU: () => (/* binding */ REGEXP_IN_LOOP),
/* harmony export */   XW: () => (/* binding */ CONSTANT_CONDITION),
/* harmony export */   Zw: () => (/* binding */ UNSAFE_DESERIALIZATION),
/* harmony export */   _G: () => (/* binding */ COMMAND_INJECTION),
/* harmony export */   aN: () => (/* binding */ NAN_COMPARISON),
/* harmony export */   f: () => (/* binding */ REQUEST_IN_LOOP),
/* harmony export */   jD: () => (/* binding */ WEAK_RANDOM),
/* harmony export */   kW: () => (/* binding */ CODE_INJECTION),
/* harmony export */   pg: () => (/* binding */ SELF_ASSIGNMENT),
/* harmony export */   rk: () => (/* binding */ QUADRATIC_SCAN),
/* harmony export */   xC: () => (/* binding */ STRING_BUILDING),
/* harmony export */   y9: () => (/* binding */ QUERY_IN_LOOP),
/* harmony export */   zt: () => (/* binding */ SQL_INJECTION)
/* harmony export */ });
/* harmony import */ var _rule_description_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88227);

// Descriptions of rules that several languages have. A rule spreads one, and may override `harm`.
const SQL_INJECTION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'sql-injection',
    title: 'SQL built from a value',
    harm: 'Whoever controls the value can rewrite the query. Pass it as a parameter, and pick names of tables and columns from a fixed list.',
};
const COMMAND_INJECTION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'command-injection',
    title: 'Shell command built from a value',
    harm: 'Whoever controls the value can run any command. Start the program without a shell, and pass its arguments as a list.',
};
const CODE_INJECTION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'code-injection',
    title: 'A value is run as code',
    harm: 'Whoever controls the value can run any code. Parse it as data, or look the action up in a table.',
};
const HTML_INJECTION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'html-injection',
    title: 'Unescaped value in HTML',
    harm: "Whoever controls the value can run a script in the reader's browser. Escape it, or write it as text.",
};
const UNSAFE_DESERIALIZATION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'unsafe-deserialization',
    title: 'Unsafe deserialization',
    harm: 'This format can run code while it is read. Use one that holds only data, such as JSON.',
};
const WEAK_HASH = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SECURITY_RISK */ .RR,
    id: 'weak-hash',
    title: 'Weak hash protects a secret',
    harm: 'MD5 and SHA-1 can be forged, and any fast hash lets passwords be guessed. Use scrypt, bcrypt or Argon2 for passwords, and SHA-256 for the rest.',
};
const WEAK_CIPHER = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SECURITY_RISK */ .RR,
    id: 'weak-cipher',
    title: 'Weak encryption',
    harm: 'What it encrypts can be read without the key. Use AES-GCM with a fresh random nonce, or RSA of at least 2,048 bits.',
};
const WEAK_RANDOM = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SECURITY_RISK */ .RR,
    id: 'weak-random',
    title: 'Secret from a predictable generator',
    harm: "Its next values can be predicted from earlier ones. Use the platform's cryptographic generator.",
};
const TLS_CHECK_DISABLED = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERE_RISK */ .L3,
    id: 'tls-check-disabled',
    title: 'Certificate check turned off',
    harm: 'Anyone on the network can pose as the server. Keep the check on and, for a private certificate authority, trust its certificate.',
};
const QUERY_IN_LOOP = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .MAJOR_SLOWDOWN */ .eL,
    id: 'query-in-loop',
    title: 'Database query in a loop',
    harm: 'Each item costs a round trip to the database. Read or write them all in one query.',
};
const REQUEST_IN_LOOP = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .MAJOR_SLOWDOWN */ .eL,
    id: 'request-in-loop',
    title: 'Sequential requests in a loop',
    harm: 'Each item waits for the request before it. Use a batch request, or send several concurrently.',
};
const QUADRATIC_SCAN = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .MINOR_SLOWDOWN */ .E,
    id: 'quadratic-scan',
    title: 'Linear search in a loop',
    harm: 'The time grows with the product of the two sizes. Build a set or a map before the loop.',
};
const STRING_BUILDING = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .MINOR_SLOWDOWN */ .E,
    id: 'string-building',
    title: 'String concatenation in a loop',
    harm: 'The time grows quadratically with the length. Collect the parts, and join them once.',
};
const OLD_TLS_VERSION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .SECURITY_RISK */ .RR,
    id: 'old-tls-version',
    title: 'An insecure version of TLS is allowed',
    harm: 'Its ciphers and hashes have known attacks. Require TLS 1.2 or later.',
};
const REGEXP_IN_LOOP = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .MINOR_SLOWDOWN */ .E,
    id: 'regexp-in-loop',
    title: 'Regular expression is compiled in a loop',
    harm: 'Compiling costs far more than matching. Compile it once, before the loop.',
};
const SELF_COMPARISON = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .LIKELY_BUG */ .kx,
    id: 'self-comparison',
    skipInTests: true,
    title: 'A value is compared with itself',
    harm: 'Both sides are the same, so the result never changes. One was probably meant to be another value.',
};
const SELF_ASSIGNMENT = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .LIKELY_BUG */ .kx,
    id: 'self-assignment',
    title: 'A variable is assigned to itself',
    harm: 'This changes nothing. One side was meant to be another variable or a field.',
};
const NAN_COMPARISON = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .CERTAIN_BUG */ .ms,
    id: 'nan-comparison',
    skipInTests: true,
    title: 'Comparison with NaN',
    harm: 'NaN equals nothing, not even NaN, so the result never changes. Use the built-in test for NaN.',
};
const CONSTANT_CONDITION = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .LIKELY_BUG */ .kx,
    id: 'constant-condition',
    title: 'Condition is always true or always false',
    harm: 'No value can change its result. Check the operators.',
};
const INVERTED_NULL_CHECK = {
    ..._rule_description_js__WEBPACK_IMPORTED_MODULE_0__/* .LIKELY_BUG */ .kx,
    id: 'inverted-null-check',
    title: 'Null check is inverted',
    harm: 'The right side uses the value only when it is null, so it crashes. Check the operators.',
};


/***/ }),

/***/ 47297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ forTypes),
/* harmony export */   TJ: () => (/* binding */ CONSTANT),
/* harmony export */   lB: () => (/* binding */ oneOfFields),
/* harmony export */   uq: () => (/* binding */ memberReader)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

const CONSTANT = { kind: 'constant' };
function oneOfFields(node, ...fields) {
    return { kind: 'either', parts: fields.map((field) => node.childForFieldName(field)) };
}
/** Reads an attribute access or, without `nameField`, an index. */
function memberReader(objectField, nameField) {
    return (node) => ({
        kind: 'member',
        object: node.childForFieldName(objectField),
        name: nameField && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, nameField),
    });
}
function forTypes(types, read) {
    return Object.fromEntries(types.map((type) => [type, read]));
}


/***/ }),

/***/ 63106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ sqlSeverityOf),
/* harmony export */   Uv: () => (/* binding */ isSqlValue),
/* harmony export */   mY: () => (/* binding */ looksLikeSql),
/* harmony export */   te: () => (/* binding */ looksLikeHtml),
/* harmony export */   wP: () => (/* binding */ findQueryParts),
/* harmony export */   xJ: () => (/* binding */ severityOf)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46811);
/* harmony import */ var _string_template_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7437);
/* harmony import */ var _value_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42111);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40686);




const SEVERITY_BY_ORIGIN = {
    user: 'high',
    caller: 'medium',
    program: 'low',
    constant: undefined,
};
const SQL = /\b(?:select\s.*\bfrom|insert\s+(?:\w+\s+)*into|replace\s+into|update\s.*\bset|delete\s+from|(?:drop|alter|create|truncate)\s+(?:table|database|schema|index|user|view)|order\s+by|where\s.*(?:[=<>]|\b(?:like|in)\b))/is;
const BEFORE_SQL_VALUE = /(?:[=<>]|\blike|\bin\s*\(|\bvalues\s*\([^)]*)\s*['"]?%?$|(?<!\w)['"]%?$/i;
const BEFORE_SQL_PARAMETER = /[$:@]p?$/;
const HTML = new RegExp(`</?[a-z][a-z\\d-]*(?:[\\s/>]|${_string_template_js__WEBPACK_IMPORTED_MODULE_0__/* .HOLE */ .v})`, 'i');
/** The severity of a value from this origin reaching an interpreter, such as a shell. */
function severityOf(origin) {
    return SEVERITY_BY_ORIGIN[origin];
}
function looksLikeSql({ literalText }) {
    return SQL.test(literalText);
}
function looksLikeHtml({ literalText }) {
    return HTML.test(literalText);
}
/** Whether the hole is where a query parameter could be, rather than a name or a whole clause. */
function isSqlValue({ before }) {
    return BEFORE_SQL_VALUE.test(before);
}
/** A table name from the program is allowed, but a value always belongs in a parameter. */
function sqlSeverityOf(text) {
    if (!text.isBuilt)
        return text.origin === 'user' ? 'high' : undefined;
    const holes = text.holes.filter(({ origin, before }) => origin !== 'constant' && !BEFORE_SQL_PARAMETER.test(before));
    if (holes.some(({ origin }) => origin === 'user'))
        return 'high';
    const isLikely = holes.some((hole) => hole.origin === 'caller' || isSqlValue(hole));
    return isLikely ? 'medium' : undefined;
}
/** The lines that insert values into a query which a call receives in a variable. */
function findQueryParts(call) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsOf */ .aX)(call).find((value) => value.type === 'identifier' && (0,_string_template_js__WEBPACK_IMPORTED_MODULE_0__/* .templateOf */ .k)(value).isBuilt);
    const bindings = (name && (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variableOf */ .Qn)(name)?.bindings) ?? [];
    return bindings.flatMap(({ value }) => value && (0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(value) !== 'constant' ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOfNode */ .jz)(value) : []);
}


/***/ }),

/***/ 42097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nt: () => (/* binding */ asLoop),
  E3: () => (/* binding */ dialectOf),
  ez: () => (/* binding */ expressionOf)
});

// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/scan/syntax/go/dialect.js
var dialect = __webpack_require__(20807);
// EXTERNAL MODULE: ./build/scan/syntax/java/dialect.js
var java_dialect = __webpack_require__(53701);
// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/syntax/dataflow/dialect.js
var dataflow_dialect = __webpack_require__(47297);
// EXTERNAL MODULE: ./build/scan/syntax/tree-cache.js
var tree_cache = __webpack_require__(55919);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/declared-types.js


const SAFE_PART = /^(?:(?:number|bigint|boolean|Date)(?:\[\])?|null|undefined|\d+|'[^']*'|"[^"]*"|)$/;
const safeAliases = (0,tree_cache/* perTree */.e)((root) => {
    const aliases = root
        .descendantsOfType(['type_alias_declaration', 'enum_declaration'])
        .filter((alias) => alias.type === 'enum_declaration' || isSafe((0,nodes/* fieldText */.gF)(alias, 'value')));
    return new Set(aliases.map((alias) => (0,nodes/* fieldText */.gF)(alias, 'name')));
});
/** For each field name, whether every type in the file declares it as unable to hold text. */
const safeFields = (0,tree_cache/* perTree */.e)((root) => {
    const fields = new Map();
    for (const node of root.descendantsOfType(['property_signature', 'public_field_definition'])) {
        const name = (0,nodes/* fieldText */.gF)(node, 'name');
        fields.set(name, fields.get(name) !== false && typeOf(node) === 'number');
    }
    return fields;
});
/** A declaration's type as written, or `number` for any that cannot hold arbitrary text. */
function typeOf(declaration) {
    const type = (0,nodes/* fieldText */.gF)(declaration, 'type').replace(/^:\s*(?:readonly )?/, '');
    if (!type)
        return undefined;
    return isSafe(type) || safeAliases(declaration).has(type) ? 'number' : type;
}
function isSafeField(name, where) {
    return safeFields(where).get(name) === true;
}
function isSafe(type) {
    if (/^keyof typeof \w+$|^\(?typeof \w+\)?\[number\]$/.test(type))
        return true;
    return type.split('|').every((part) => SAFE_PART.test(part.trim()));
}

// EXTERNAL MODULE: ./build/scan/syntax/javascript/analysis/loops.js
var loops = __webpack_require__(72384);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/analysis/nodes.js
var analysis_nodes = __webpack_require__(31354);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/bindings.js





const IMPORTS = /^(?:require|\(?await import)\(/;
const BINDINGS = {
    ...(0,dataflow_dialect/* forTypes */.FE)(analysis_nodes/* FUNCTIONS */.AW, bindFunction),
    class_declaration: bindOwnName,
    variable_declarator: bindDeclaration,
    catch_clause: (node) => bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'parameter'), { kind: 'declared', value: node }),
    for_in_statement: (node) => bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'left'), {
        kind: (0,nodes/* fieldText */.gF)(node, 'kind') ? 'item' : 'assigned',
        value: (0,analysis_nodes/* field */.ZZ)(node, 'right'),
        scope: (0,nodes/* fieldText */.gF)(node, 'kind') === 'var' ? functionScopeOf(node) : node,
    }),
    assignment_expression: (node) => bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'left'), { kind: 'assigned', value: (0,analysis_nodes/* field */.ZZ)(node, 'right') }),
    augmented_assignment_expression: (node) => bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'left'), {
        kind: (0,nodes/* fieldText */.gF)(node, 'operator') === '+=' ? 'appended' : 'assigned',
        value: (0,analysis_nodes/* field */.ZZ)(node, 'right'),
    }),
    update_expression: (node) => bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'argument'), { kind: 'assigned', value: node }),
    call_expression: bindPush,
};
/** Top-level `require` and `import()` results are left unbound, like globals. */
function bindDeclaration(node) {
    const value = (0,analysis_nodes/* field */.ZZ)(node, 'value');
    if (value && IMPORTS.test(value.text) && !(0,analysis_nodes/* functionAround */.OC)(node))
        return [];
    const scope = node.parent?.type === 'variable_declaration' ? functionScopeOf(node) : undefined;
    return bindPattern((0,analysis_nodes/* field */.ZZ)(node, 'name'), { kind: 'declared', value, type: typeOf(node), scope });
}
function bindPush(call) {
    if (!/^(?:push|unshift)$/.test((0,analysis_nodes/* methodOf */.NY)(call)))
        return [];
    return (0,analysis_nodes/* valuesOf */.sm)(call).flatMap((value) => bindPattern((0,analysis_nodes/* receiverOf */.Vg)(call), { kind: 'appended', value }));
}
function bindFunction(definition) {
    const loop = (0,loops/* callbackLoop */.Y)(definition);
    const parameters = (0,analysis_nodes/* parametersOf */.mC)(definition).flatMap((parameter) => {
        const source = { kind: 'parameter', type: typeOf(parameter), scope: definition };
        if (loop && parameter.id === loop.item?.id) {
            return bindPattern(parameter, { ...source, kind: 'item', value: loop.collection });
        }
        const isIndex = loop && /^(?:[ijn]|idx|index)$/.test((0,analysis_nodes/* nameOf */.Vb)(parameter));
        const decorator = /^@\w+/.exec(parameter.text)?.[0];
        const type = source.type === 'number' || isIndex ? 'number' : (decorator ?? source.type);
        return bindPattern(parameter, { ...source, type });
    });
    return definition.type.endsWith('declaration')
        ? [...bindOwnName(definition), ...parameters]
        : parameters;
}
function bindOwnName(definition) {
    const scope = (0,nodes/* closest */.kp)(definition.parent, 'statement_block', 'program');
    return bindPattern((0,analysis_nodes/* field */.ZZ)(definition, 'name'), { kind: 'declared', value: definition, scope });
}
function functionScopeOf(node) {
    return (0,nodes/* closest */.kp)(node, ...analysis_nodes/* FUNCTIONS */.AW, 'program');
}
function bindPattern(pattern, source) {
    switch (pattern?.type) {
        case 'identifier':
        case 'shorthand_property_identifier_pattern':
            return [{ ...source, name: pattern }];
        case 'object_pattern':
            return (0,analysis_nodes/* partsOf */.CI)(pattern).flatMap((part) => {
                const key = (0,analysis_nodes/* keyOf */.TN)(part);
                const type = isSafeField(key, part) ? 'number' : source.type;
                return bindPattern(part, { ...source, type, field: source.field ?? key });
            });
        case 'array_pattern':
            return (0,analysis_nodes/* partsOf */.CI)(pattern).flatMap((part) => bindPattern(part, { field: '', ...source }));
        case 'pair_pattern':
            return bindPattern((0,analysis_nodes/* field */.ZZ)(pattern, 'value'), source);
        case 'required_parameter':
        case 'optional_parameter':
            return bindPattern((0,analysis_nodes/* field */.ZZ)(pattern, 'pattern'), source);
        case 'assignment_pattern':
        case 'object_assignment_pattern':
        case 'rest_pattern':
            return bindPattern((0,analysis_nodes/* partsOf */.CI)(pattern)[0], source);
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/expressions.js




const CONSTANTS = ['number', 'true', 'false', 'null', 'undefined', 'regex'];
const ARITHMETIC = ['unary_expression', 'update_expression'];
const PASS_THROUGH = [...analysis_nodes/* WRAPPERS */.V4, 'template_substitution', 'spread_element', 'jsx_expression'];
const MODULE_PATH = /^__(?:dirname|filename)$/;
/** A `replace` pattern that keeps only some characters, or rewrites quotes or angle brackets. */
const CLEANING_PATTERN = /^\/(?:\[\^|\\[WD]|\(?\[[^\]]*[<'"]|[<>'"]\/).*g|^["'`][<>'"]["'`]$/;
/** Framework functions whose value is whatever their callback returns. */
const DERIVED_STATE = /^(?:computed|useMemo|createMemo|\$derived\.by)$/;
const ALLOW_LIST_FILTER = /(?<!![\w.]+)\.(?:includes|has|hasOwn|test)\(|\w in \w|\bNumber\b/;
const EXPRESSIONS = {
    ...(0,dataflow_dialect/* forTypes */.FE)([...CONSTANTS, ...ARITHMETIC], () => dataflow_dialect/* CONSTANT */.TJ),
    ...(0,dataflow_dialect/* forTypes */.FE)(PASS_THROUGH, readWrapper),
    string: ({ text }) => ({ kind: 'text', text: text.slice(1, -1) }),
    string_fragment: ({ text }) => ({ kind: 'text', text }),
    escape_sequence: ({ text }) => ({ kind: 'text', text: /['"]/.test(text) ? text.slice(1) : ' ' }),
    template_string: (node) => ({ kind: 'joined', parts: (0,analysis_nodes/* partsOf */.CI)(node) }),
    identifier: ({ text }) => (MODULE_PATH.test(text) ? dataflow_dialect/* CONSTANT */.TJ : { kind: 'name' }),
    shorthand_property_identifier: () => ({ kind: 'name' }),
    member_expression: readMember,
    subscript_expression: (0,dataflow_dialect/* memberReader */.uq)('object'),
    array: (node) => ({ kind: 'collection', parts: (0,analysis_nodes/* partsOf */.CI)(node) }),
    object: (node) => ({ kind: 'collection', parts: (0,analysis_nodes/* partsOf */.CI)(node) }),
    pair: (node) => (0,dataflow_dialect/* oneOfFields */.lB)(node, 'value'),
    ternary_expression: (node) => (0,dataflow_dialect/* oneOfFields */.lB)(node, 'consequence', 'alternative'),
    // This is not `either`, which would make the awaited value an alias of its promise.
    await_expression: (node) => ({ kind: 'member', object: (0,analysis_nodes/* partsOf */.CI)(node)[0] ?? null }),
    binary_expression: readBinary,
    call_expression: readCall,
    new_expression: readCall,
};
function readWrapper(node) {
    return { kind: 'either', parts: (0,analysis_nodes/* partsOf */.CI)(node).slice(0, 1) };
}
function readMember(node) {
    const name = (0,nodes/* fieldText */.gF)(node, 'property');
    if (isSafeField(name, node))
        return dataflow_dialect/* CONSTANT */.TJ;
    return { kind: 'member', object: node.childForFieldName('object'), name };
}
function readBinary(node) {
    const operator = (0,nodes/* fieldText */.gF)(node, 'operator');
    const parts = [node.childForFieldName('left'), node.childForFieldName('right')];
    if (operator === '+')
        return { kind: 'joined', parts };
    if (operator === '&&')
        return { kind: 'either', parts: [null, ...parts.slice(1)] };
    return operator === '||' || operator === '??' ? { kind: 'either', parts } : dataflow_dialect/* CONSTANT */.TJ;
}
function readCall(node) {
    const callee = ((0,analysis_nodes/* functionCalledBy */.vL)(node)?.text ?? '').replaceAll(/\s+|\?(?=\.)/g, '');
    const template = (0,analysis_nodes/* field */.ZZ)(node, 'arguments');
    if (template?.type === 'template_string') {
        // Tags such as `sql` and `html` exist to escape their values.
        return /^(?:String\.raw|dedent|stripIndents?|oneLine)$/.test(callee)
            ? { kind: 'joined', parts: [template] }
            : dataflow_dialect/* CONSTANT */.TJ;
    }
    const receiver = (0,analysis_nodes/* receiverOf */.Vg)(node);
    const values = (0,analysis_nodes/* valuesOf */.sm)(node);
    const [getter] = values;
    if (DERIVED_STATE.test(callee) && getter && (0,analysis_nodes/* isFunction */.Tn)(getter)) {
        return { kind: 'either', parts: [null, ...(0,analysis_nodes/* returnsOf */.Bg)(getter)] };
    }
    return ((receiver && readBuiltInCall((0,analysis_nodes/* methodOf */.NY)(node), receiver, values)) ?? {
        kind: 'call',
        callee: node.type === 'new_expression' ? `new ${callee}` : callee,
        receiver,
        values,
    });
}
/** Reads the array and string methods whose result keeps only part of their input. */
function readBuiltInCall(method, receiver, values) {
    const [first, second] = values;
    if (!first)
        return undefined;
    switch (method) {
        case 'map':
        case 'flatMap':
            if ((0,analysis_nodes/* isFunction */.Tn)(first))
                return { kind: 'either', parts: [null, ...(0,analysis_nodes/* returnsOf */.Bg)(first)] };
            return /^(?:Number|parseInt)$|escape|encode|quote/i.test(first.text) ? dataflow_dialect/* CONSTANT */.TJ : undefined;
        case 'from':
            if (!second || !(0,analysis_nodes/* isFunction */.Tn)(second))
                return undefined;
            return { kind: 'either', parts: [null, ...(0,analysis_nodes/* returnsOf */.Bg)(second)] };
        case 'join':
            return receiver.text === 'path' ? undefined : { kind: 'joined', parts: [receiver] };
        case 'fill':
            return { kind: 'either', parts: [null, first] };
        case 'filter':
            return ALLOW_LIST_FILTER.test(first.text) ? dataflow_dialect/* CONSTANT */.TJ : undefined;
        case 'find':
        case 'repeat':
            return { kind: 'member', object: receiver };
        case 'replace':
        case 'replaceAll':
            return readReplace(receiver, first, second);
        default:
            return undefined;
    }
}
function readReplace(text, pattern, replacement) {
    if (CLEANING_PATTERN.test(pattern.text))
        return dataflow_dialect/* CONSTANT */.TJ;
    return { kind: 'joined', parts: [text, replacement ?? null] };
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/dialect.js




const USER_INPUT = [
    /(?:req|request|ctx|ctx\.request)\??\.(?:query|body|params|headers|cookies|payload|files?)/,
    /req\.(?:url|originalUrl|path|get|header|param)|(?:req|request)\.(?:json|formData)/,
    /c\.req\.(?:query|param|json|header)|router\.query|useSearchParams|useParams/,
    /event\.(?:queryStringParameters|pathParameters|body)/,
    /(?:window\.|document\.)?location\.(?:hash|search|href)|document\.(?:URL|referrer)/,
    /(?:[\w$.]+\.)?searchParams\.get(?:All)?/,
    /(?:(?:this\.)?\$?route|useRoute\(\)|[\w$.()]*currentRoute(?:\.value)?)\??\.(?:query|params|hash|fullPath)/,
    /useRoute(?:Query|Params|Hash)|useUrlSearchParams|useRequestURL|(?:\$page|Astro)\.(?:params|url)/,
    /page\.url\.(?:searchParams|search|hash)|Astro\.request\.(?:url|json|text|formData)/,
];
const JS_DIALECT = {
    scopes: [
        ...analysis_nodes/* FUNCTIONS */.AW,
        'program',
        'statement_block',
        'for_statement',
        'for_in_statement',
        'catch_clause',
        'switch_body',
    ],
    functions: analysis_nodes/* FUNCTIONS */.AW,
    expressions: EXPRESSIONS,
    bindings: BINDINGS,
    loops: loops/* LOOPS */.q,
    userInput: new RegExp(`^(?:${USER_INPUT.map(({ source }) => source).join('|')})$`),
    callerInput: /^(?:process\.argv|this\.props|\w+\.(?:json|text)|(?:local|session)Storage\.getItem|prompt)$|(?:\)|[iI]nput|target)\.value$/,
    userTypes: /^@(?:Query|Param|Body|Headers)$/,
    safeTypes: /^number$/,
    sanitisers: /^(?:Number|BigInt|Boolean|(?:Number\.)?parse(?:Int|Float)|Math\.\w+|(?:new )?Date(?:\.now)?|encodeURI(?:Component)?|xss|filterXSS|(?:pg|mysql2?|SqlString)\.?[fF]ormat|(?:he|entities)\.encode|(?:html|shell)(?:Encode|Entities)|encodeHTML|uuid\w*|nanoid|t|\$t|i18n\w*\.t)$|(?:^|\.)(?:toFixed|toISOString|toLocale\w*String|getTime|getFullYear|push|indexOf|randomUUID|randomBytes|digest|tmpdir|renderToStat\w+|renderToString)$/,
    formatters: /^(?:(?:util\.)?format|v?sprintf|path\.(?:join|resolve))$|\.concat$/,
    passThroughs: /^(?:String|Object\.(?:freeze|keys|values|entries)|decodeURI(?:Component)?|new (?:Set|Map))$|\.(?:join|trim\w*|toString|to(?:Lower|Upper)Case|slice|substring|filter)$/,
};

// EXTERNAL MODULE: ./build/scan/syntax/python/nodes.js
var python_nodes = __webpack_require__(644);
;// CONCATENATED MODULE: ./build/scan/syntax/python/dialect.js



const COMPREHENSIONS = [
    'list_comprehension',
    'set_comprehension',
    'dictionary_comprehension',
    'generator_expression',
];
const SCOPES = ['module', 'function_definition', 'lambda', 'class_definition', ...COMPREHENSIONS];
const dialect_CONSTANTS = ['integer', 'float', 'true', 'false', 'none', 'comparison_operator'];
const dialect_PASS_THROUGH = ['parenthesized_expression', 'await', 'boolean_operator', 'list_splat'];
const UNPACKS = /^(?:pattern_list|tuple_pattern|list_pattern|tuple|as_pattern_target)$/;
/** Appended to the type of a parameter that a web framework fills in from the request. */
const FROM_ROUTE = '@route';
function partsOf(node) {
    return node.namedChildren.filter(({ type }) => !/^(?:comment|string_start|string_end)$/.test(type));
}
function allParts(kind) {
    return (node) => ({ kind, parts: partsOf(node) });
}
function readOperator(node) {
    const left = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    const operator = (0,nodes/* fieldText */.gF)(node, 'operator');
    if (operator !== '%' || !right) {
        return operator === '*' && left?.type === 'string'
            ? { kind: 'either', parts: [left] }
            : { kind: 'joined', parts: [left, right] };
    }
    const values = right.type === 'tuple' ? partsOf(right) : [right];
    return { kind: 'call', callee: 'str.format', receiver: left, values };
}
function dialect_readCall(node) {
    const list = node.childForFieldName('arguments');
    const values = list?.type === 'generator_expression' ? [list] : (0,nodes/* argumentsOf */.aX)(node);
    return { kind: 'call', callee: (0,nodes/* calleeOf */.ow)(node), receiver: (0,python_nodes/* receiverOf */.Vg)(node), values };
}
/** Class attributes are not bound, since methods reach them through `self` and not by name. */
function bind(target, binding) {
    if (target?.type === 'identifier') {
        const scope = binding.scope ?? (0,nodes/* closest */.kp)(target, ...SCOPES);
        return scope?.type === 'class_definition' ? [] : [{ ...binding, name: target, scope }];
    }
    if (!target || !UNPACKS.test(target.type))
        return [];
    const unpacked = target.type === 'as_pattern_target' ? binding : { ...binding, field: '' };
    return target.namedChildren.flatMap((part) => bind(part, unpacked));
}
function bindSides(kind) {
    return (node) => bind(node.childForFieldName('left'), {
        kind,
        value: node.childForFieldName('right'),
        type: (0,nodes/* fieldText */.gF)(node, 'type') || undefined,
    });
}
/** `name = name.strip()` continues a variable, while any other assignment declares a new one. */
function readsOwnTarget(assignment) {
    const name = (0,nodes/* fieldText */.gF)(assignment, 'left');
    if (!/^\w+$/.test(name))
        return false;
    const code = (0,nodes/* fieldText */.gF)(assignment, 'right').replaceAll(/(?<![f\w])(?:"[^"\n]*"|'[^'\n]*')/g, '');
    return code.includes(name) && new RegExp(`(?<![\\w.])${name}\\b(?!=)`).test(code);
}
function bindParameters(list) {
    const route = (0,python_nodes/* routeOf */.Lu)(list.parent);
    return list.namedChildren.flatMap((parameter) => {
        const [name] = parameter.descendantsOfType('identifier');
        if (!name)
            return [];
        const isNumber = route?.includes(`<int:${name.text}>`);
        const isSent = route && !/Depends|^self$/.test(parameter.text);
        const type = `${isNumber ? 'int' : (0,nodes/* fieldText */.gF)(parameter, 'type')}${isSent ? FROM_ROUTE : ''}`;
        return [{ name, kind: 'parameter', type, scope: list.parent ?? undefined }];
    });
}
function bindDefinition(node) {
    const scope = (0,nodes/* closest */.kp)(node.parent, ...SCOPES);
    return bind(node.childForFieldName('name'), { kind: 'declared', value: node, scope });
}
function bindAppend(call) {
    const method = (0,nodes/* fieldText */.gF)(call.childForFieldName('function'), 'attribute');
    if (!/^(?:append|extend)$/.test(method))
        return [];
    return bind((0,python_nodes/* receiverOf */.Vg)(call), { kind: 'appended', value: (0,nodes/* argumentsOf */.aX)(call)[0] });
}
function readLoop(node) {
    const body = node.childForFieldName('body');
    const item = node.childForFieldName('left');
    return { node, body, item, collection: itemsOf(node.childForFieldName('right')) };
}
/** A comprehension repeats everything in it, conditions included, except its first collection. */
function readComprehension(node) {
    const clause = node.namedChildren.find(({ type }) => type === 'for_in_clause');
    const item = clause?.childForFieldName('left');
    return { node, body: node, item, collection: itemsOf(clause?.childForFieldName('right')) };
}
/** A `range` counts as a collection only if it steps by one through a collection's length. */
function itemsOf(collection) {
    if (collection?.type !== 'call')
        return collection ?? undefined;
    const callee = (0,nodes/* calleeOf */.ow)(collection);
    const values = (0,nodes/* argumentsOf */.aX)(collection);
    if (/^(?:enumerate|sorted|reversed|list|tqdm)$/.test(callee))
        return itemsOf(values[0]);
    if (/^(?:itertools\.)?count$/.test(callee))
        return undefined;
    if (callee !== 'range')
        return collection;
    return values.length < 3 && collection.text.includes('len(') ? collection : undefined;
}
const PYTHON_DIALECT = {
    scopes: SCOPES,
    functions: ['function_definition', 'lambda'],
    expressions: {
        ...(0,dataflow_dialect/* forTypes */.FE)(dialect_CONSTANTS, () => dataflow_dialect/* CONSTANT */.TJ),
        ...(0,dataflow_dialect/* forTypes */.FE)(['list', 'tuple', 'set', 'dictionary'], allParts('collection')),
        ...(0,dataflow_dialect/* forTypes */.FE)(dialect_PASS_THROUGH, allParts('either')),
        ...(0,dataflow_dialect/* forTypes */.FE)(['string', 'concatenated_string'], allParts('joined')),
        ...(0,dataflow_dialect/* forTypes */.FE)(COMPREHENSIONS, (node) => ({ kind: 'joined', parts: [node.childForFieldName('body')] })),
        identifier: () => ({ kind: 'name' }),
        string_content: ({ text }) => ({ kind: 'text', text }),
        interpolation: (node) => (0,dataflow_dialect/* oneOfFields */.lB)(node, 'expression'),
        keyword_argument: (node) => (0,dataflow_dialect/* oneOfFields */.lB)(node, 'value'),
        pair: (node) => (0,dataflow_dialect/* oneOfFields */.lB)(node, 'value'),
        attribute: (0,dataflow_dialect/* memberReader */.uq)('object', 'attribute'),
        subscript: (0,dataflow_dialect/* memberReader */.uq)('value'),
        binary_operator: readOperator,
        conditional_expression: (node) => ({ kind: 'either', parts: (0,python_nodes/* uncheckedBranchesOf */.en)(node) }),
        call: dialect_readCall,
    },
    bindings: {
        assignment: (node) => bindSides(readsOwnTarget(node) ? 'assigned' : 'declared')(node),
        augmented_assignment: bindSides('appended'),
        for_statement: bindSides('item'),
        for_in_clause: bindSides('item'),
        as_pattern: (node) => bind(node.childForFieldName('alias'), { kind: 'declared', value: node.firstNamedChild }),
        named_expression: (node) => bind(node.childForFieldName('name'), { kind: 'declared', value: node.lastNamedChild }),
        parameters: bindParameters,
        lambda_parameters: bindParameters,
        function_definition: bindDefinition,
        class_definition: bindDefinition,
        call: bindAppend,
    },
    loops: {
        for_statement: readLoop,
        while_statement: readLoop,
        ...(0,dataflow_dialect/* forTypes */.FE)(COMPREHENSIONS, readComprehension),
    },
    userInput: /^(?:(?:flask\.|self\.)?req(?:uest)?\.(?:args|form|values|json|get_json|get_data|data|body|files|cookies|headers|GET|POST|FILES|COOKIES|META|query|query_params|path_params|match_info|params|path|stream)|self\.get_(?:query_|body_)?argument|sys\.argv|sys\.stdin|input)$/,
    userTypes: new RegExp(`${FROM_ROUTE}$`),
    safeTypes: /^(?:Optional\[)?(?:\w+\.)?(?:int|float|bool|UUID|Decimal|date|datetime|Literal)\b/,
    sanitisers: /^(?:int|float|len|bool|round|range|shlex\.join|url_for|reverse|bleach\.clean|nh3\.clean|render_template|render_to_string|format_html\w*)$|\b(?:Identifier|Literal|UUID|render|strftime|isoformat)$/,
    formatters: /\.(?:format|format_map|join|replace|substitute)$/,
    passThroughs: /^(?:str|dedent)$|\.(?:strip|lower|upper|title|encode|decode|dedent)$/,
};

;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/select-dialect.js





/** A grammar is recognised by its node types, because not every grammar has a name. */
const dialectOfGrammar = (0,memoize/* memoizeWeakly */.q)(({ types }) => [PYTHON_DIALECT, dialect/* GO_DIALECT */.SH, java_dialect/* JAVA_DIALECT */.ym].find(({ scopes }) => scopes.every((type) => types.includes(type))));
/** The dialect of the node's file. JavaScript, TypeScript and TSX share one. */
function dialectOf(node) {
    return dialectOfGrammar(node.tree.language) ?? JS_DIALECT;
}
function expressionOf(node) {
    return dialectOf(node).expressions[node.type]?.(node) ?? { kind: 'unknown' };
}
/** Undefined unless the node is a loop statement, or a callback that is called for each item. */
function asLoop(node) {
    return dialectOf(node).loops[node.type]?.(node);
}


/***/ }),

/***/ 7437:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ templateOf),
/* harmony export */   v: () => (/* binding */ HOLE)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46811);
/* harmony import */ var _select_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42097);
/* harmony import */ var _value_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42111);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40686);




/** Marks each inserted value in a template's `literalText`. */
const HOLE = '\u{FFFC}';
const FORMAT_VERB = /%(?:\d\$)?[-+# \d.]*[a-zA-Z]|\{\d*\}/g;
const HARMLESS_VERB = /[dfxXobtq]$/;
const MAX_STEPS = 300;
const MAX_PREFIX_LENGTH = 200;
/** Splits a string into text and holes, following variables, concatenation and formatting. */
function templateOf(node) {
    const state = { seen: new Set(), hasJoined: false };
    const holes = [];
    let literalText = '';
    for (const piece of piecesOf(node, state)) {
        if (typeof piece !== 'string') {
            const before = literalText.slice(-MAX_PREFIX_LENGTH);
            holes.push({ node: piece, origin: (0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(piece), before });
        }
        literalText += typeof piece === 'string' ? piece : HOLE;
    }
    return {
        literalText,
        isBuilt: state.hasJoined && holes.length > 0 && literalText.length > holes.length,
        holes,
        origin: (0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOrigin */ .ej)(holes.map(({ origin }) => origin)),
    };
}
function piecesOf(node, state) {
    if (!node || state.seen.has(node.id))
        return [];
    if (state.seen.size >= MAX_STEPS)
        return [node];
    state.seen.add(node.id);
    const expression = (0,_select_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionOf */ .ez)(node);
    switch (expression.kind) {
        case 'text':
            return [expression.text];
        case 'name':
            return piecesOrHole(node, piecesOfVariable(node, state));
        case 'call':
            return piecesOrHole(node, piecesOfCall(expression, (0,_select_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .dialectOf */ .E3)(node), state));
        case 'joined':
        case 'either':
        case 'collection':
            state.hasJoined ||= expression.kind === 'joined';
            return expression.parts.flatMap((part) => piecesOf(part, state));
        default:
            return [node];
    }
}
/** A name or call without literal text becomes a hole itself, so that validation of it counts. */
function piecesOrHole(node, pieces) {
    return pieces.some((piece) => typeof piece === 'string' && /\w|</.test(piece)) ? pieces : [node];
}
function piecesOfVariable(name, state) {
    const variable = (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variableOf */ .Qn)(name);
    const bindings = (variable?.bindings ?? []).filter(({ value }) => !(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(value, name) && !isAssignedLater(value, name, variable?.scope));
    const isOwn = bindings.every(({ kind, field }) => kind !== 'parameter' && kind !== 'item' && field === undefined);
    if (!isOwn)
        return [];
    const pieces = bindings.flatMap(({ value }) => piecesOf(value, state));
    state.hasJoined ||= bindings.some(({ kind }) => kind === 'appended');
    // If the variable is validated, as in `sort = allowed.has(x) ? x : 'id'`, all its parts are safe.
    if ((0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(name) !== 'constant')
        return pieces;
    return pieces.filter((piece) => typeof piece === 'string');
}
/** A value that a local variable is assigned further down does not reach this use. */
function isAssignedLater(value, use, scope) {
    if (!value || !scope?.parent || scope.type.includes('class'))
        return false;
    return value.startIndex > use.startIndex;
}
function piecesOfCall(call, dialect, state) {
    const { callee, receiver, values } = call;
    if ((0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isSanitiser */ .Tq)(callee, dialect))
        return [];
    const parts = (0,_value_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamespace */ .GW)(receiver) ? values : [receiver, ...values];
    if (dialect.passThroughs.test(callee) && !dialect.formatters.test(callee)) {
        return piecesOf(parts[0], state);
    }
    if (!dialect.formatters.test(callee))
        return [];
    state.hasJoined = true;
    const [first = [], ...rest] = parts.map((part) => piecesOf(part, state));
    return /format|printf/i.test(callee) ? applyFormat(first, rest) : [...first, ...rest.flat()];
}
/** Puts each value at its format verb. A value that is printed as a number or quoted is dropped. */
function applyFormat(format, values) {
    const remaining = [...values];
    const filled = format.flatMap((piece) => {
        if (typeof piece !== 'string')
            return [piece];
        const verbs = piece.match(FORMAT_VERB) ?? [];
        return piece.split(FORMAT_VERB).flatMap((words, index) => {
            const verb = verbs[index];
            if (!verb)
                return [words];
            const value = remaining.shift() ?? [verb];
            return HARMLESS_VERB.test(verb) ? [words, verb] : [words, ...value];
        });
    });
    return [...filled, ...remaining.flat()];
}


/***/ }),

/***/ 42111:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GW: () => (/* binding */ isNamespace),
  Tq: () => (/* binding */ isSanitiser),
  yv: () => (/* binding */ originOf),
  ej: () => (/* binding */ worstOrigin)
});

// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/syntax/dataflow/select-dialect.js + 5 modules
var select_dialect = __webpack_require__(42097);
;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/input-validation.js


/** Replaces the value's name in the code that the patterns below are tested on. */
const VALUE_MARK = '§';
/** A regex or validator call counts as validation, whether or not the condition is negated. */
const VALIDATIONS = [
    /(?:\.(?:test|exec)|matche[rs]|MatchString)\((?:[^()§]*,\s*)?§\s*[,)]/,
    /(?:valid|allowed|safe|integer|numeric|isNaN|isFinite|isNumber|isUUID|isIP|isAlpha)\w*\([^()]*§/i,
    /§\.(?:match(?:es)?|isdigit|isalnum|isalpha|isidentifier)\(|match\(.*§\)|typeof § [!=]==? ['"]number/,
    // A chain of `!==` rejects all other values, unlike one `=== 'a'`, which may be a special case.
    /§ !==? ['"][^'"]+['"] && § !=/,
];
/** A lookup validates only where it succeeded: after a cache miss, the value can be anything. */
const ALLOW_LIST_LOOKUP = /(?:\.(?:includes|has|hasOwn|call|indexOf|equals)|hasOwnProperty|contains|containsKey)\((?:[^()§]*,\s*)?§\s*[,)]|§ (?:not )?in [\w([{]|\w\[§\]/i;
const NEGATION = /!(?!=)|\bnot\b|[^!=]===? ?(?:-1|nil|null|undefined|false|"")|< ?0/;
const EQUALS_LITERAL = /§ ===? ['"][^'"]+['"]/;
const ASSERTION = /^(?:await )?[\w.]*(?:assert|validate|ensure|require(?=\w)|check|verify)\w*\([^()]*§/i;
const EXITS = /\b(?:return|throw|raise|abort|continue|break|panic|exit|Fatalf?)\b/;
const ASSIGNS_DEFAULT = /§ = ['"A-Z]/;
const MAX_STATEMENTS = 40;
/** Whether the function checks the value against an allow-list or a pattern before this use. */
function isValidated(use) {
    const escaped = use.text.replaceAll(/\W/g, '\\$&');
    const mention = new RegExp(`(?<![\\w.$])${escaped}(?![\\w$])`, 'g');
    const mark = (text) => text.replaceAll(mention, VALUE_MARK);
    for (let node = use; node; node = node.parent) {
        const condition = mark(conditionOf(node));
        const isTaken = condition !== '' && !(0,nodes/* contains */.gR)(node.childForFieldName('alternative'), use);
        if (validatesValue(condition, isTaken) || (isTaken && EQUALS_LITERAL.test(condition)))
            return true;
        const isStatement = /statement|declaration/.test(node.type);
        if (isStatement && statementsBefore(node).some((it) => isGuardStatement(it, mark)))
            return true;
        if ((0,select_dialect/* dialectOf */.E3)(use).functions.includes(node.type) && !/arrow|lambda|literal/.test(node.type))
            break;
    }
    return false;
}
function isGuardStatement(statement, mark) {
    if (statement.type === 'expression_statement')
        return ASSERTION.test(mark(statement.text));
    if (statement.type.includes('switch')) {
        const subject = (0,nodes/* fieldText */.gF)(statement, 'value') || (0,nodes/* fieldText */.gF)(statement, 'condition');
        return /^\(?§\)?$/.test(mark(subject)) && EXITS.test(statement.text.split('default')[1] ?? '');
    }
    if (statement.type !== 'if_statement')
        return false;
    const rejects = (code) => EXITS.test(code) || ASSIGNS_DEFAULT.test(mark(code));
    const wasTaken = !rejects((0,nodes/* fieldText */.gF)(statement, 'consequence'));
    return validatesValue(mark(conditionOf(statement)), wasTaken) && rejects(statement.text);
}
function conditionOf(node) {
    if (!/^(?:if_statement|ternary_expression)$/.test(node.type))
        return '';
    return `${(0,nodes/* fieldText */.gF)(node, 'initializer')} ${(0,nodes/* fieldText */.gF)(node, 'condition')}`;
}
function validatesValue(condition, isTrue) {
    if (!condition.includes(VALUE_MARK))
        return false;
    if (VALIDATIONS.some((test) => test.test(condition)))
        return true;
    return ALLOW_LIST_LOOKUP.test(condition) && isTrue !== NEGATION.test(condition);
}
function statementsBefore(node) {
    const statements = [];
    let previous = node.previousNamedSibling;
    while (previous && statements.length < MAX_STATEMENTS) {
        statements.push(previous);
        previous = previous.previousNamedSibling;
    }
    return statements;
}

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/variables.js
var variables = __webpack_require__(40686);
;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/value-origin.js




/** Who controls a value, safest first: nobody, the program, the function's caller, or a user. */
const ORIGINS = ['constant', 'program', 'caller', 'user'];
const SANITISER_NAME = /(?:(?<!un)(?:quote|escape)|saniti[sz]e|purify|placeholders?|(?:^|\.)esc$)\w*$/i;
const MAP_LOOKUP = /\.(?:get|getOrDefault)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$/;
const SAFE_NAME = /^(?:safe|escaped|saniti[sz]ed|quoted)|(?:^p|P)laceholders?$|^length$/;
/** For a name that the file never binds, the name itself is the only sign that it is input. */
const INPUT_NAME = /^(?:user|untrusted|raw)_?(?:input|data|code|content|value)$/i;
/** Python passes these as parameters, but no caller controls them. */
const OWN_OBJECT = /^(?:self|cls)$/;
const MAX_STEPS = 300;
/** Who controls a value. It follows names within one file: a guide to severity, not a proof. */
function originOf(node) {
    return trace(node, new Set());
}
function worstOrigin(origins) {
    return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}
function trace(node, seen) {
    if (!node || seen.has(node.id))
        return 'constant';
    if (seen.size >= MAX_STEPS)
        return 'program';
    seen.add(node.id);
    const expression = (0,select_dialect/* expressionOf */.ez)(node);
    switch (expression.kind) {
        case 'text':
        case 'constant':
            return 'constant';
        case 'name':
            return traceNamed(node, node.text, () => traceVariable(node, seen));
        case 'member':
            return traceNamed(node, expression.name ?? '', () => isInputOfAlias(expression.object, expression.name)
                ? 'user'
                : trace(expression.object, seen));
        case 'call':
            return traceCall(expression, (0,select_dialect/* dialectOf */.E3)(node), seen);
        case 'unknown':
            return 'program';
        default:
            return traceAll(expression.parts, seen);
    }
}
/** Detects user input through an alias, such as `current.query` after `current = useRoute()`. */
function isInputOfAlias(object, field) {
    if (!object || !field || (0,select_dialect/* expressionOf */.ez)(object).kind !== 'name')
        return false;
    return (0,select_dialect/* dialectOf */.E3)(object).userInput.test(`${(0,variables/* resolveAlias */.Zg)(object).text}.${field}`);
}
function traceAll(nodes, seen) {
    return worstOrigin(nodes.map((node) => trace(node, seen)));
}
function traceNamed(node, name, follow) {
    if (SAFE_NAME.test(name))
        return 'constant';
    const origin = inputOrigin(node.text, (0,select_dialect/* dialectOf */.E3)(node)) ?? follow();
    if (origin === 'constant' || (origin === 'program' && CONSTANT_NAME.test(name)))
        return 'constant';
    return isValidated(node) ? 'constant' : origin;
}
function traceCall(call, dialect, seen) {
    const { callee, receiver, values } = call;
    if (isSanitiser(callee, dialect))
        return 'constant';
    const input = inputOrigin(callee, dialect);
    if (input)
        return input;
    // A key only selects among the map's own values, so the key's origin does not matter.
    if (MAP_LOOKUP.test(callee) && receiver)
        return trace(receiver, seen);
    if (!dialect.formatters.test(callee) && !dialect.passThroughs.test(callee)) {
        const own = trace(receiver, seen);
        const given = traceAll(values, seen);
        const isHidden = dialect.methodsHideInput && given === 'user' && !isNamespace(receiver);
        return worstOrigin([own, isHidden ? 'caller' : given, 'program']);
    }
    return traceAll(isNamespace(receiver) ? values : [receiver, ...values], seen);
}
function inputOrigin(code, dialect) {
    if (dialect.userInput.test(code))
        return 'user';
    return dialect.callerInput?.test(code) ? 'caller' : undefined;
}
function isSanitiser(callee, dialect) {
    return SANITISER_NAME.test(callee) || dialect.sanitisers.test(callee);
}
/** Whether the receiver is a module or class, not a variable, like `fmt` in `fmt.Sprintf`. */
function isNamespace(receiver) {
    if (!receiver)
        return true;
    return (0,select_dialect/* expressionOf */.ez)(receiver).kind === 'name' && !(0,variables/* variableOf */.Qn)(receiver);
}
function traceVariable(name, seen) {
    const bindings = (0,variables/* variableOf */.Qn)(name)?.bindings;
    if (!bindings && INPUT_NAME.test(name.text))
        return 'caller';
    if (!bindings || OWN_OBJECT.test(name.text))
        return 'program';
    if (bindings.some(({ type }) => type && (0,select_dialect/* dialectOf */.E3)(name).safeTypes.test(type)))
        return 'constant';
    if (bindings.some((binding) => sanitisesInPlace(binding, name)))
        return 'constant';
    return worstOrigin(bindings.map((binding) => traceBinding(binding, seen)));
}
function traceBinding({ name, kind, value, field, type }, seen) {
    const dialect = (0,select_dialect/* dialectOf */.E3)(name);
    if (type && dialect.userTypes?.test(type))
        return 'user';
    if (field && value && dialect.userInput.test(`${value.text}.${field}`))
        return 'user';
    return kind === 'parameter' ? 'caller' : trace(value, seen);
}
/** Detects `name = escape(name)` before the use. */
function sanitisesInPlace({ kind, value }, use) {
    if (kind !== 'assigned' || !value || (0,nodes/* contains */.gR)(value, use))
        return false;
    const call = (0,select_dialect/* expressionOf */.ez)(value);
    if (call.kind !== 'call' || value.startIndex > use.startIndex)
        return false;
    const takesName = [call.receiver, ...call.values].some((part) => part?.text === use.text);
    return takesName && isSanitiser(call.callee, (0,select_dialect/* dialectOf */.E3)(use));
}


/***/ }),

/***/ 40686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HC: () => (/* binding */ isDeclaration),
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   Zg: () => (/* binding */ resolveAlias)
/* harmony export */ });
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88187);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73046);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46811);
/* harmony import */ var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55919);
/* harmony import */ var _select_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42097);





const MAX_ALIASES = 8;
/** For each file, a look-up of its variables by name. */
const variablesIn = (0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((root) => {
    const readers = (0,_select_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .dialectOf */ .E3)(root).bindings;
    const bindings = root
        .descendantsOfType(Object.keys(readers))
        .flatMap((node) => readers[node.type]?.(node) ?? []);
    const byName = (0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(bindings, ({ name }) => name.text);
    return (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((name) => groupByScope(byName.get(name) ?? []));
});
/** Resolves a name to the variable that is visible at `from`, if the file binds one. */
function variableOf(name, from = name) {
    return nearestVariable(from, variablesIn(name)(name.text));
}
/** Follows parentheses, casts and variables that are assigned only once, to the value itself. */
function resolveAlias(node) {
    let current = node;
    for (let step = 0; step < MAX_ALIASES; step += 1) {
        const next = aliasedBy(current);
        if (!next)
            break;
        current = next;
    }
    return current;
}
function aliasedBy(node) {
    const expression = (0,_select_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionOf */ .ez)(node);
    if (expression.kind === 'either' && expression.parts.length === 1)
        return expression.parts[0];
    if (expression.kind !== 'name')
        return undefined;
    const [only, ...others] = (variableOf(node)?.bindings ?? []).filter(({ kind, value }) => value || kind !== 'declared');
    if (!only || others.length > 0 || only.field !== undefined)
        return undefined;
    return only.kind === 'declared' || only.kind === 'assigned' ? only.value : undefined;
}
function groupByScope(bindings) {
    const sameName = new Map();
    function add(binding, scope = binding.name.tree.rootNode) {
        const variable = sameName.get(scope.id) ?? { scope, bindings: [] };
        variable.bindings.push(binding);
        sameName.set(scope.id, variable);
    }
    for (const binding of bindings.filter(isDeclaration)) {
        add(binding, binding.scope ?? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .closest */ .kp)(binding.name, ...(0,_select_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .dialectOf */ .E3)(binding.name).scopes));
    }
    for (const binding of bindings.filter((binding) => !isDeclaration(binding))) {
        add(binding, nearestVariable(binding.name, sameName)?.scope);
    }
    return sameName;
}
function isDeclaration({ kind }) {
    return kind !== 'assigned' && kind !== 'appended';
}
function nearestVariable(name, sameName) {
    if (sameName.size === 0)
        return undefined;
    for (let scope = name; scope; scope = scope.parent) {
        const variable = sameName.get(scope.id);
        if (variable)
            return variable;
    }
    return undefined;
}


/***/ }),

/***/ 60175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   Ze: () => (/* binding */ isPublicInPython),
/* harmony export */   d6: () => (/* binding */ isPublicInGo),
/* harmony export */   g6: () => (/* binding */ jsStatementOf),
/* harmony export */   rY: () => (/* binding */ isPublicInJava),
/* harmony export */   uS: () => (/* binding */ isPublicInJs)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);
/* harmony import */ var _syntax_definition_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50020);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _python_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(644);




const SCRIPT_PATH = /(?:^|\/)(?:scripts?|bin|examples?|docs?|bench(?:marks?)?|migrations|alembic)\/|(?:^|\/)(?:setup|noxfile|manage|__main__)\.py$|\.(?:config|stories|d)\.\w+$|\.pyi$/;
const ENTRY_POINT = /^#!\/|^if __name__ == ["']__main__|^package main\b/m;
/** Base classes that have no ordinary methods to override. */
const PLAIN_BASE = /^(?:\w+\.)?(?:object|ABC|Protocol|Generic|NamedTuple|\w*Enum|metaclass)\b/;
const NEEDS_NO_DOCS = /^@(?:[\w.]+\.)?(?:override|overload|\w*property|[gs]etter|deleter|register)\b/;
/** Methods that the standard library's interfaces already document. */
const GO_INTERFACE_METHOD = /^(?:String|Error|Unwrap|ServeHTTP|Len|Less|Swap|Read|Write|Close|(?:Unm|M)arshal\w*)$/;
/** Whether the file is a script. Nothing imports a script, so nothing in it is public. */
const isScript = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .q)((file) => SCRIPT_PATH.test(file.path) || ENTRY_POINT.test(file.text));
/** A subclass's method does not count: it may be an override, which its base documents. */
function isPublicInPython(definition) {
    if (/^_|^main$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(definition, 'name')))
        return false;
    if ((0,_python_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .decoratorsOf */ .eV)(definition).some((text) => NEEDS_NO_DOCS.test(text)))
        return false;
    const owner = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(definition.parent, 'function_definition', 'class_definition');
    if (!owner)
        return true;
    const bases = owner.childForFieldName('superclasses')?.namedChildren ?? [];
    return (owner.type === 'class_definition' &&
        bases.every(({ text }) => PLAIN_BASE.test(text)) &&
        isPublicInPython(owner));
}
function isPublicInJs(definition) {
    const name = (0,_syntax_definition_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameNodeOf */ .rm)(definition)?.text ?? '';
    if (/^[_#[]|^constructor$/.test(name))
        return false;
    const statement = jsStatementOf(definition);
    // An overloaded function's comments are on the signatures above it.
    const previous = statement.previousNamedSibling;
    const signature = previous?.childForFieldName('declaration') ?? previous;
    if (signature?.type.endsWith('_signature') && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(signature, 'name') === name)
        return false;
    if (definition.type !== 'method_definition') {
        return statement.type === 'export_statement' || /^(?:module\.)?exports\b/.test(statement.text);
    }
    const owner = definition.parent?.parent;
    return (owner?.parent?.type === 'export_statement' &&
        definition.parent?.type === 'class_body' &&
        !owner.namedChildren.some(({ type }) => type === 'class_heritage') &&
        !/^(?:public |static )*(?:private|protected|override|get|set)\s/.test(definition.text));
}
/** The statement that a function's doc comment would be placed above. */
function jsStatementOf(definition) {
    const wrappers = /^(?:variable_declarator|(?:lexical|variable)_declaration|assignment_expression|(?:expression|export)_statement|(?:public_)?field_definition|pair)$/;
    let statement = definition;
    while (statement.parent && wrappers.test(statement.parent.type))
        statement = statement.parent;
    return statement;
}
function isPublicInGo(definition) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(definition, 'name');
    const receiver = definition
        .childForFieldName('receiver')
        ?.descendantsOfType('type_identifier')[0];
    if (receiver && GO_INTERFACE_METHOD.test(name))
        return false;
    return [name, receiver?.text ?? name].every((part) => /^\p{Lu}/u.test(part));
}
function isPublicInJava(definition) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(definition, 'name');
    const owner = definition.parent?.parent;
    const modifiers = modifiersOf(definition);
    if (name === 'main' || /@(?:Override|Test|Bean)\b/.test(modifiers))
        return false;
    const isAccessor = /^(?:get|set|is)\p{Lu}/u.test(name) &&
        /^\{\s*(?:return [\w.]+|[\w.]+ = \w+);\s*\}$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(definition, 'body'));
    const isOverload = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(definition.previousNamedSibling, 'name') === name;
    const isVisible = owner?.type === 'interface_declaration'
        ? !/\bprivate\b/.test(modifiers)
        : /\bpublic\b/.test(modifiers);
    return isVisible && /\bpublic\b/.test(modifiersOf(owner)) && !isAccessor && !isOverload;
}
function modifiersOf(definition) {
    const first = definition?.firstChild;
    return first?.type === 'modifiers' ? first.text : '';
}


/***/ }),

/***/ 20807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   SH: () => (/* binding */ GO_DIALECT),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   mk: () => (/* binding */ NUMERIC)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47297);


const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];
const NUMERIC = /^(?:\[\]|\*)?(?:u?int\d*|float\d+|bool|time\.\w+|uuid\.UUID)$/;
const CONSTANT_TYPES = ['int_literal', 'float_literal', 'rune_literal', 'true', 'false', 'nil'];
const PRINTS_TO = /^fmt\.Fprint/;
const FILLS_POINTER = /\.(?:Decode|Unmarshal|(?:Should|Must)?Bind\w*|BodyParser|Scan)$/;
/** The values on one side of an assignment, or the variables of a range clause. */
function valuesIn(node, side) {
    const values = node?.childForFieldName(side)?.namedChildren ?? [];
    return values.filter(({ type }) => type !== 'comment');
}
/** The receiver of a call: `a.b` in `a.b.c()`. */
function receiverOf(call) {
    return call.childForFieldName('function')?.childForFieldName('operand') ?? undefined;
}
/** `%q` quotes for Go, which does not protect SQL, HTML or a shell, so it is read as `%s`. */
function readString(literal) {
    const written = literal.text.slice(1, -1).replaceAll(/\\[nt]/g, ' ');
    return { kind: 'text', text: written.replaceAll('\\"', '"').replaceAll('%q', '"%s"') };
}
function readWrapper(node) {
    return { kind: 'either', parts: [node.childForFieldName('operand') ?? node.lastNamedChild] };
}
function readCall(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(node);
    if (callee === 'make')
        return { kind: 'collection', parts: [] };
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(node).slice(PRINTS_TO.test(callee) ? 1 : 0);
    return { kind: 'call', callee, receiver: receiverOf(node), values };
}
function readBinary(node) {
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'operator') !== '+')
        return _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ;
    return { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) };
}
function bindPairs(names, values, rest) {
    return names
        .map((name, index) => ({ ...rest, name, value: values[index] ?? values[0] }))
        .filter(({ name }) => name.type === 'identifier');
}
function bindSpec(node) {
    const type = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'type');
    const names = node.childrenForFieldName('name');
    return bindPairs(names, valuesIn(node, 'value'), { kind: 'declared', type });
}
function bindParameters(node) {
    const owner = node.parent?.parent;
    if (!owner || !FUNCTIONS.includes(owner.type))
        return [];
    const names = node.childrenForFieldName('name');
    const type = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'type');
    // A receiver's fields belong to the program, so it is bound to an unknown value.
    const isPassed = owner.childForFieldName('parameters')?.id === node.parent?.id;
    return bindPairs(names, isPassed ? [] : [node], {
        kind: isPassed ? 'parameter' : 'declared',
        type,
    });
}
function bindAssignment(node) {
    const [names, values] = [valuesIn(node, 'left'), valuesIn(node, 'right')];
    const [name] = names;
    if (name?.type === 'identifier' && values[0]?.text.startsWith(`append(${name.text},`)) {
        return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(values[0])
            .slice(1)
            .map((value) => ({ name, kind: 'appended', value }));
    }
    if (name?.type === 'index_expression') {
        return bindPairs(name.childrenForFieldName('operand'), values, { kind: 'appended' });
    }
    return bindPairs(names, values, {
        kind: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'operator') === '=' ? 'assigned' : 'appended',
    });
}
/** Binds the variables that a call writes to: a string builder, or a pointer argument. */
function bindCallOutput(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(node);
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(node);
    if (callee.endsWith('.WriteString') && callee !== 'io.WriteString') {
        return bindPairs([receiverOf(node) ?? node], values, { kind: 'appended' });
    }
    const pointed = values
        .filter((value) => value.type === 'unary_expression' && value.text.startsWith('&'))
        .flatMap((pointer) => pointer.childrenForFieldName('operand'));
    if (PRINTS_TO.test(callee))
        return bindPairs(pointed, [node], { kind: 'appended' });
    return FILLS_POINTER.test(callee) ? bindPairs(pointed, [node], { kind: 'assigned' }) : [];
}
function readLoop(node) {
    const body = node.childForFieldName('body');
    const header = node.firstNamedChild;
    if (header?.type === 'range_clause') {
        const item = valuesIn(header, 'left').at(-1);
        return { node, body, item, collection: header.childForFieldName('right') };
    }
    if (header?.type === 'call_expression' && /\.(?:Next|Scan)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(header))) {
        return { node, body, collection: header };
    }
    const calls = header?.type === 'for_clause' ? header.descendantsOfType('call_expression') : [];
    const [collection] = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(calls.find((size) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(size) === 'len'));
    // A loop that steps by more than one takes batches, so it has no per-item collection.
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(header, 'update').includes('+=') ? { node, body } : { node, body, collection };
}
const GO_DIALECT = {
    scopes: [
        ...FUNCTIONS,
        'source_file',
        'block',
        'for_statement',
        'if_statement',
        'expression_switch_statement',
        'expression_case',
        'type_case',
        'communication_case',
        'default_case',
    ],
    functions: FUNCTIONS,
    expressions: {
        interpreted_string_literal: readString,
        raw_string_literal: readString,
        ...(0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .forTypes */ .FE)(CONSTANT_TYPES, () => _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ),
        identifier: () => ({ kind: 'name' }),
        selector_expression: (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .memberReader */ .uq)('operand', 'field'),
        index_expression: (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .memberReader */ .uq)('operand'),
        parenthesized_expression: readWrapper,
        unary_expression: readWrapper,
        slice_expression: readWrapper,
        type_conversion_expression: readWrapper,
        type_assertion_expression: readWrapper,
        variadic_argument: readWrapper,
        literal_element: readWrapper,
        keyed_element: readWrapper,
        composite_literal: (node) => ({ kind: 'collection', parts: valuesIn(node, 'body') }),
        binary_expression: readBinary,
        call_expression: readCall,
    },
    bindings: {
        var_spec: bindSpec,
        const_spec: bindSpec,
        parameter_declaration: bindParameters,
        variadic_parameter_declaration: bindParameters,
        short_var_declaration: (node) => bindPairs(valuesIn(node, 'left'), valuesIn(node, 'right'), { kind: 'declared' }),
        range_clause: (node) => bindPairs(valuesIn(node, 'left'), node.childrenForFieldName('right'), {
            kind: node.children.some(({ type }) => type === ':=') ? 'item' : 'assigned',
        }),
        assignment_statement: bindAssignment,
        call_expression: bindCallOutput,
    },
    loops: { for_statement: readLoop },
    userInput: /^(?:mux\.Vars|chi\.URLParam|(?:r|req|request)\.(?:URL|Form|PostForm))$|\.(?:(?:Post)?FormValue|PathValue|QueryParam)$/,
    callerInput: /^os\.Args$/,
    userTypes: /^\*?(?:http\.Request|(?:gin|echo)\.Context|fiber\.Ctx)$/,
    safeTypes: new RegExp(`${NUMERIC.source}|^context\\.Context$`),
    sanitisers: /^(?:len|u?int\d*|(?:strconv|time|uuid)\..+|pq\.Quote\w+|\w+\.Marshal\w*|http\.StatusText)$|\.(?:Context|Format|EncodeToString|Sanitize\w*|\w*Escape\w*)$/,
    formatters: /^(?:append|fmt\.[SF]print\w*|strings\.(?:Join|Repeat|Replace\w*)|(?:file)?path\.Join)$/,
    methodsHideInput: true,
    passThroughs: /^(?:string|strings\.(?:To\w+|Trim\w*))$|\.(?:String|Bytes|Rebind|DecodeString)$/,
};


/***/ }),

/***/ 53701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   J8: () => (/* binding */ METHODS),
/* harmony export */   Mw: () => (/* binding */ streamLoopOf),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   vH: () => (/* binding */ NON_STRING_TYPE),
/* harmony export */   ym: () => (/* binding */ JAVA_DIALECT)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47297);


const METHODS = ['method_declaration', 'constructor_declaration'];
const NON_STRING_TYPE = /(?:^|\s|<)(?:int|long|short|double|float|boolean|Integer|Long|Short|Double|Float|Boolean|Big(?:Decimal|Integer)|UUID|Instant|Local(?:Date|Time|DateTime))(?:>|\[\])?$/;
const COLLECTION_FACTORY = /^(?:(?:List|Set|Map|Stream|EnumSet|Immutable\w+)\.of|Arrays\.asList|\w+\.values)$/;
const PER_ITEM_METHOD = /^(?:forEach|forEachOrdered|map\w*|flatMap|filter|peek|\w+Match|removeIf|toMap)$/;
const STREAM_SOURCE = /^(?:stream|forEach|removeIf)$/;
function receiverOf(call) {
    return call.childForFieldName('object') ?? undefined;
}
/** The start of a chain of calls: `a`, in `a.b().c()`. */
function rootOf(node) {
    const receiver = node.type === 'method_invocation' ? receiverOf(node) : undefined;
    return receiver ? rootOf(receiver) : node;
}
/** The loop that a lambda or a method reference is the body of, in `forEach` or a stream. */
function streamLoopOf(callback) {
    const node = callback.parent?.parent;
    if (!node || !PER_ITEM_METHOD.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'name')))
        return undefined;
    const isCollector = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'name') === 'toMap';
    let collection;
    for (let link = isCollector ? node.parent?.parent : node; link; link = receiverOf(link)) {
        const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(link, 'name');
        // Calls after these methods work on a single result, or run in parallel.
        if (/^(?:find(?:First|Any)|parallel\w*|min|max)$/.test(name))
            return undefined;
        if (!STREAM_SOURCE.test(name))
            continue;
        collection = (name === 'stream' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(link)[0]) || receiverOf(link);
    }
    return collection && { node, body: callback, collection };
}
function readString(literal) {
    const written = literal.text.replaceAll(/^"(?:"")?|"(?:"")?$/g, '');
    return { kind: 'text', text: written.replaceAll(/\\[nt]/g, ' ').replaceAll('\\"', '"') };
}
function readCall(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(node);
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(node);
    if (COLLECTION_FACTORY.test(callee) && values.length > 0)
        return { kind: 'collection', parts: values };
    if (/^new \w*(?:List|Set)\b/.test(callee)) {
        return { kind: values.length > 0 ? 'either' : 'collection', parts: values };
    }
    if (callee.endsWith('.toArray'))
        return (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfFields */ .lB)(node, 'object');
    if (callee === 'Collections.nCopies')
        return { kind: 'either', parts: values.slice(1) };
    // A stream that is mapped to a literal keeps none of its original values.
    if (/\.map(?:ToObj)?\(\w+->"[^"]*"\)\.collect$/.test(callee))
        return _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ;
    return { kind: 'call', callee, receiver: receiverOf(node), values };
}
function bindDeclaration(node) {
    const name = node.childForFieldName('name');
    const owner = node.type === 'variable_declarator' ? node.parent : node;
    if (!name || !owner)
        return [];
    if (owner.type === 'spread_parameter')
        return [{ name, kind: 'parameter' }];
    // A field may be assigned elsewhere, so without an initializer its value is unknown.
    const value = node.childForFieldName('value') ?? (owner.type === 'field_declaration' ? node : null);
    return [{ name, kind: 'declared', value, type: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(owner, 'type') }];
}
function bindName(node, rest) {
    return node.childrenForFieldName('name').map((name) => ({ name, ...rest }));
}
function bindLambdaParameters(node) {
    const list = node.childForFieldName('parameters');
    const names = [list, ...(list?.namedChildren ?? [])].filter((name) => name?.type === 'identifier');
    const value = streamLoopOf(node)?.collection ?? node;
    return names.flatMap((name) => (name ? { name, kind: 'item', value } : []));
}
function bindAssignment(node) {
    const [name, value] = [node.childForFieldName('left'), node.childForFieldName('right')];
    if (name?.type !== 'identifier')
        return [];
    return [{ name, kind: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'operator') === '=' ? 'assigned' : 'appended', value }];
}
function bindAppend(node) {
    if (!/^(?:append|add)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'name')))
        return [];
    // The outermost call of a chain binds all of its parts, so that they keep their order.
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node.parent, 'name') === 'append')
        return [];
    const values = [];
    let name = node;
    for (; name && /^(?:append|add)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(name, 'name')); name = receiverOf(name)) {
        values.unshift(...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(name));
    }
    const builder = name?.type === 'identifier' ? name : undefined;
    return builder ? values.map((value) => ({ name: builder, kind: 'appended', value })) : [];
}
function countedLoop(node) {
    const body = node.childForFieldName('body');
    const condition = node.childForFieldName('condition');
    const bound = condition
        ?.descendantsOfType(['method_invocation', 'field_access'])
        .find(({ text }) => /\.(?:size\(\)|length(?:\(\))?|next\(\)|hasNext\(\))$/.test(text));
    // A loop that steps by more than one takes batches, so it has no per-item collection.
    if (!bound || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'update').includes('+='))
        return { node, body };
    return { node, body, collection: receiverOf(bound) };
}
const JAVA_DIALECT = {
    scopes: [
        ...METHODS,
        'program',
        'class_body',
        'interface_body',
        'enum_body',
        'record_declaration',
        'lambda_expression',
        'block',
        'switch_block',
        'for_statement',
        'enhanced_for_statement',
        'try_with_resources_statement',
        'catch_clause',
    ],
    functions: [...METHODS, 'lambda_expression'],
    expressions: {
        string_literal: readString,
        character_literal: (node) => ({ kind: 'text', text: node.text.slice(-2, -1) }),
        ...(0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .forTypes */ .FE)(['decimal_integer_literal', 'decimal_floating_point_literal'], () => _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ),
        ...(0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .forTypes */ .FE)(['class_literal', 'null_literal', 'true', 'false'], () => _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ),
        identifier: () => ({ kind: 'name' }),
        field_access: (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .memberReader */ .uq)('object', 'field'),
        array_access: (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .memberReader */ .uq)('array'),
        parenthesized_expression: (node) => ({ kind: 'either', parts: [node.firstNamedChild] }),
        cast_expression: (node) => (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfFields */ .lB)(node, 'value'),
        array_creation_expression: (node) => node.childForFieldName('value') ? (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfFields */ .lB)(node, 'value') : undefined,
        array_initializer: (node) => ({ kind: 'collection', parts: node.namedChildren }),
        ternary_expression: (node) => (0,_dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOfFields */ .lB)(node, 'consequence', 'alternative'),
        switch_expression: (node) => ({
            kind: 'either',
            parts: node
                .descendantsOfType(['expression_statement', 'yield_statement'])
                .map((arm) => arm.firstNamedChild),
        }),
        binary_expression: (node) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'operator') === '+'
            ? { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) }
            : _dataflow_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .CONSTANT */ .TJ,
        method_invocation: readCall,
        object_creation_expression: readCall,
    },
    bindings: {
        variable_declarator: bindDeclaration,
        resource: bindDeclaration,
        formal_parameter: (node) => bindName(node, { kind: 'parameter', type: node.text.replace(/\s*\w+$/, '') }),
        catch_formal_parameter: (node) => bindName(node, { kind: 'declared', value: node }),
        instanceof_expression: (node) => bindName(node, { kind: 'declared', value: node.childForFieldName('left') }),
        enhanced_for_statement: (node) => bindName(node, {
            kind: 'item',
            value: node.childForFieldName('value'),
            type: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'type'),
        }),
        lambda_expression: bindLambdaParameters,
        assignment_expression: bindAssignment,
        method_invocation: bindAppend,
    },
    loops: {
        enhanced_for_statement: (node) => ({
            node,
            body: node.childForFieldName('body'),
            item: node.childForFieldName('name'),
            collection: node.childForFieldName('value'),
        }),
        for_statement: countedLoop,
        while_statement: countedLoop,
        do_statement: countedLoop,
        lambda_expression: streamLoopOf,
    },
    userInput: /\.(?:getParameter(?:Values|Map)?|getQueryString|queryParams?|pathParam|formParam)$|\b(?:req|request)\.get(?:Headers?|Cookies|PathInfo|RequestUR[IL]|InputStream|Reader|Part)$/,
    userTypes: /@(?:Request(?:Param|Body|Header|Part)|PathVariable|CookieValue|ModelAttribute|(?:Query|Path|Form|Header)Param)\b|\bMultipartFile$/,
    safeTypes: NON_STRING_TYPE,
    sanitisers: /^(?:Integer|Long|Double|Boolean|UUID|Local\w+|Instant|Math|Encode|URLEncoder|Jsoup|ESAPI)\.|\.(?:size|length|ordinal|getSimpleName|get(?:Int|Long|ContextPath|ColumnName)|(?:escape|encodeFor|enquote)\w+)$|^(?!String\.)[A-Z]\w+\.valueOf$/,
    formatters: /(?:^|\.)(?:format|formatted|concat|append|join|replace|repeat)$|^new String(?:Builder|Buffer|Joiner)$/,
    methodsHideInput: true,
    passThroughs: /\.(?:toString|trim|strip\w*|to(?:Lower|Upper)Case|substring|decode)$|^String\.valueOf$/,
};


/***/ }),

/***/ 72384:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ callbackLoop),
/* harmony export */   q: () => (/* binding */ LOOPS)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31354);


const ITERATION_METHOD = /^(?:forEach|each|map|flatMap|filter|find|findIndex|findLast|some|every|reduce|reduceRight)$/;
const STEPS_BY_ONE = /\+\+|--|[-+]= ?1$/;
const LOOPS = {
    for_in_statement: (node) => ({
        node,
        body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? null,
        collection: underlyingCollection((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'right')),
        item: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'left'),
    }),
    for_statement: countedLoop,
    while_statement: countedLoop,
    do_statement: (node) => ({ node, body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? null }),
    arrow_function: callbackLoop,
    function_expression: callbackLoop,
};
/** Reads the callback of `items.map(callback)` or `_.map(items, callback)` as a loop. */
function callbackLoop(callback) {
    const call = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .callReceiving */ .$X)(callback);
    const method = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodOf */ .NY)(call);
    const receiver = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(call);
    if (!call || !receiver || !ITERATION_METHOD.test(method))
        return undefined;
    const [first] = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(call);
    const isLibrary = /^(?:_|\$|lodash|jQuery)$/.test(receiver.text);
    if (!isLibrary && first?.id !== callback.id)
        return undefined;
    return {
        node: call,
        body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(callback, 'body') ?? null,
        collection: underlyingCollection(isLibrary ? first : receiver),
        item: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(callback)[method.startsWith('reduce') ? 1 : 0],
    };
}
/** A `for` or `while` loop has a collection if it steps by one through that collection's length. */
function countedLoop(node) {
    const body = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? null;
    const isWhile = node.type === 'while_statement';
    if (!isWhile && !STEPS_BY_ONE.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'increment')))
        return { node, body };
    if (isWhile && /\.(?:splice|slice)\(/.test(body?.text ?? ''))
        return { node, body };
    const length = [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'condition'), (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'initializer')]
        .flatMap((part) => part?.descendantsOfType('member_expression') ?? [])
        .find((member) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(member, 'property') === 'length');
    const isFilling = isWhile && /\.length\s*</.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'condition'));
    return { node, body, collection: isFilling ? undefined : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(length, 'object') };
}
/** `Object.keys(a)` and `a.entries()` have as many items as `a`. */
function underlyingCollection(collection) {
    if (!/^(?:keys|values|entries)$/.test((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodOf */ .NY)(collection)))
        return collection;
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(collection)[0] ?? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(collection);
}


/***/ }),

/***/ 31354:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ callReceiving),
/* harmony export */   $r: () => (/* binding */ propertyOf),
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   Bg: () => (/* binding */ returnsOf),
/* harmony export */   Bi: () => (/* binding */ withWrappers),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   Mm: () => (/* binding */ sidesOf),
/* harmony export */   NY: () => (/* binding */ methodOf),
/* harmony export */   OC: () => (/* binding */ functionAround),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   V4: () => (/* binding */ WRAPPERS),
/* harmony export */   V6: () => (/* binding */ ownDescendants),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   YC: () => (/* binding */ isPredicate),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   d1: () => (/* binding */ calleePattern),
/* harmony export */   dt: () => (/* binding */ isField),
/* harmony export */   gN: () => (/* binding */ operatorOf),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   te: () => (/* binding */ methodCallOn),
/* harmony export */   vL: () => (/* binding */ functionCalledBy),
/* harmony export */   xP: () => (/* binding */ isAsync)
/* harmony export */ });
/* harmony import */ var _syntax_control_flow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71120);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);


const FUNCTIONS = _syntax_control_flow_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_FLOW */ .vY.functions;
/** Node types that do not change their operand's value. */
const WRAPPERS = [
    'parenthesized_expression',
    'non_null_expression',
    'as_expression',
    'satisfies_expression',
];
function partsOf(node) {
    return (node?.namedChildren ?? []).filter(({ type }) => type !== 'comment');
}
function unwrap(node) {
    return node && WRAPPERS.includes(node.type) ? unwrap(partsOf(node)[0]) : (node ?? undefined);
}
/** The node with any parentheses and casts around it. */
function withWrappers(node) {
    const { parent } = node;
    return parent && WRAPPERS.includes(parent.type) ? withWrappers(parent) : node;
}
function field(node, name) {
    return unwrap(node?.childForFieldName(name));
}
function isField(node, name) {
    return node.parent?.childForFieldName(name)?.id === node.id;
}
/** Builds a rule's `callee` pattern for functions, methods and constructors with these names. */
function calleePattern(names) {
    return new RegExp(`(?:^(?:new |await)?|\\.)(?:${names.source})(?:<.*>)?$`, names.flags);
}
function functionCalledBy(call) {
    const callee = field(call, 'function') ?? field(call, 'constructor');
    // The grammar reads `await f<T>()` as `(await f)<T>()`.
    return callee?.type === 'await_expression' ? partsOf(callee)[0] : callee;
}
/** The last name of the callee: the `query` of `db.query()` and of `query()`. */
function methodOf(call) {
    const callee = functionCalledBy(call);
    return callee?.type === 'identifier' ? callee.text : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(callee, 'property');
}
function receiverOf(call) {
    return field(functionCalledBy(call), 'object');
}
/** The start of a chain: `a` in `a.b[c].d()`. */
function rootOf(node) {
    const inner = field(node, 'object') ?? functionCalledBy(node);
    return inner ? rootOf(inner) : node;
}
/** A call's arguments. A tagged template has none, since its tag decides how values are used. */
function valuesOf(call) {
    return field(call, 'arguments')?.type === 'arguments' ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(call) : [];
}
/** The call that the node is passed to. */
function callReceiving(node) {
    const list = withWrappers(node).parent;
    return list?.type === 'arguments' ? (list.parent ?? undefined) : undefined;
}
/** The method call whose receiver is the node: for `a`, the whole of `a.b()`. */
function methodCallOn(node) {
    const member = withWrappers(node).parent;
    if (member?.type !== 'member_expression' || !isField(member, 'function'))
        return undefined;
    return member.parent ?? undefined;
}
function stringOf(node) {
    const isPlain = node?.type === 'template_string' && !node.text.includes('${');
    return node && (isPlain || node.type === 'string') ? node.text.slice(1, -1) : undefined;
}
/** The name that a pair, a method, an attribute or an assignment sets. */
function keyOf(node) {
    const target = field(node, 'key') ?? field(node, 'left') ?? field(node, 'name') ?? node;
    const key = field(target, 'property') ?? field(target, 'index') ?? target;
    return stringOf(key) ?? key.text;
}
/** The value that an object literal gives to one of these keys. */
function propertyOf(object, ...keys) {
    if (object?.type !== 'object')
        return undefined;
    const property = partsOf(object).find((part) => keys.includes(keyOf(part)));
    return field(property, 'value') ?? property;
}
function isFunction(node) {
    return FUNCTIONS.includes(node?.type ?? '');
}
function functionAround(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(node.parent, ...FUNCTIONS);
}
function isAsync(node) {
    return isFunction(node) && (node?.children ?? []).some(({ type }) => type === 'async');
}
function parametersOf(definition) {
    const only = field(definition, 'parameter');
    return only ? [only] : partsOf(field(definition, 'parameters'));
}
/** A parameter's name, without its type or default. */
function nameOf(parameter) {
    return (field(parameter, 'pattern') ?? field(parameter, 'left') ?? parameter)?.text ?? '';
}
/** The descendants of one type that belong to the function itself, not to a nested function. */
function ownDescendants(definition, type) {
    return definition
        .descendantsOfType(type)
        .filter((node) => functionAround(node)?.id === definition.id);
}
function returnsOf(definition) {
    const body = field(definition, 'body');
    if (body?.type !== 'statement_block')
        return body ? [body] : [];
    return ownDescendants(definition, 'return_statement').flatMap(partsOf);
}
/** Whether the node is used only for its truthiness. */
function isCondition(node) {
    const outer = withWrappers(node);
    const { parent } = outer;
    if (!parent)
        return false;
    const operator = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(parent, 'operator');
    if (operator === '&&' || operator === '||')
        return isCondition(parent);
    return operator === '!' || isField(outer, 'condition');
}
function operatorOf(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldText */ .gF)(node, 'operator');
}
function sidesOf(node) {
    return [field(node, 'left'), field(node, 'right')].filter((side) => side !== undefined);
}
/** Whether the node is the whole body of a callback to `find`, `filter` or a similar method. */
function isPredicate(node) {
    const body = withWrappers(node);
    if (!body.parent || !isField(body, 'body'))
        return false;
    return /^(?:find|findIndex|filter|some|every)$/.test(methodOf(callReceiving(body.parent)));
}


/***/ }),

/***/ 644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ keywordArgument),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Oy: () => (/* binding */ isExpectedToRaise),
/* harmony export */   Sx: () => (/* binding */ firstArgument),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   eV: () => (/* binding */ decoratorsOf),
/* harmony export */   en: () => (/* binding */ uncheckedBranchesOf),
/* harmony export */   hh: () => (/* binding */ callWithCallee),
/* harmony export */   o3: () => (/* binding */ isInCoroutine),
/* harmony export */   xP: () => (/* binding */ isAsync)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

/** The function that contains the node, or else the module. */
function scopeOf(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node.parent, 'function_definition') ?? node.tree.rootNode;
}
/** The simple statement that contains the node. */
function statementOf(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'expression_statement', 'return_statement', 'raise_statement') ?? node;
}
function callWithCallee(node) {
    return node.parent?.childForFieldName('function')?.id === node.id ? node.parent : undefined;
}
/** The value of the first argument of the call that contains the node. */
function firstArgument(node) {
    const [first] = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'call'));
    return first?.type === 'keyword_argument' ? (first.lastNamedChild ?? first) : first;
}
function usesOf(name, scope) {
    return scope.descendantsOfType('identifier').filter((identifier) => identifier.text === name);
}
/** Whether the node is inside `with pytest.raises(...)` or similar, where an error is intended. */
function isExpectedToRaise(node) {
    const block = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'with_statement');
    if (!block)
        return false;
    const opening = block.namedChildren.find((child) => child.type === 'with_clause')?.text ?? '';
    if (/raises|warns/i.test(opening))
        return true;
    return block.parent !== null && isExpectedToRaise(block.parent);
}
function decoratorsOf(definition) {
    if (definition?.parent?.type !== 'decorated_definition')
        return [];
    return definition.parent.namedChildren.slice(0, -1).map(({ text }) => text);
}
/** The decorator that registers a function as a web route. */
function routeOf(definition) {
    const route = /^@[\w.]+\.(?:route\(|(?:get|post|put|patch|delete)\(\s*["'](?:\/|["']))/;
    return decoratorsOf(definition).find((decorator) => route.test(decorator));
}
function keywordArgument(call, name) {
    const argument = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(call).find((each) => each.type === 'keyword_argument' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(each, 'name') === name);
    return argument?.childForFieldName('value') ?? undefined;
}
/** The receiver of a call: `a.b` in `a.b.c()`. */
function receiverOf(call) {
    return call.childForFieldName('function')?.childForFieldName('object') ?? undefined;
}
function isAsync(definition) {
    return definition?.firstChild?.type === 'async';
}
/** Whether the node runs as part of a coroutine, and not in a lambda or a function inside one. */
function isInCoroutine(node) {
    return isAsync((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'function_definition', 'lambda'));
}
/** Whether the node is used only as a boolean, by an `if`, a `while`, an `assert` or a `not`. */
function isCondition(node) {
    const { parent } = node;
    if (!parent)
        return false;
    if (/^(?:boolean_operator|parenthesized_expression)$/.test(parent.type))
        return isCondition(parent);
    if (parent.type === 'conditional_expression')
        return parent.namedChild(1)?.id === node.id;
    const tests = /^(?:(?:if|while|assert)_statement|(?:el)?if_clause|not_operator)$/;
    return tests.test(parent.type) && parent.firstNamedChild?.id === node.id;
}
/** A conditional's branches, without a validated one: `x if x in ALLOWED else y` gives `y`. */
function uncheckedBranchesOf(conditional) {
    const { firstNamedChild: value, lastNamedChild: otherwise } = conditional;
    const isAllowed = conditional.namedChild(1)?.text.startsWith(`${value?.text} in `);
    return isAllowed ? [otherwise] : [value, otherwise];
}


/***/ }),

/***/ 48561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ RULE_SETS),
  C: () => (/* binding */ syntaxRulesFor)
});

// EXTERNAL MODULE: ./build/syntax/control-flow.js
var control_flow = __webpack_require__(71120);
// EXTERNAL MODULE: ./build/syntax/definition-names.js
var definition_names = __webpack_require__(50020);
;// CONCATENATED MODULE: ./build/scan/syntax/rule.js

/** Points a match at a definition's name, and identifies it by the definition's qualified name. */
function atDefinition(node, { language }) {
    return {
        at: (0,definition_names/* nameNodeOf */.rm)(node) ?? node.firstChild ?? node,
        subject: (0,definition_names/* qualifiedNameOf */.Jj)(node, language),
    };
}

;// CONCATENATED MODULE: ./build/scan/syntax/documentation/doc-comments.js
const GOOGLE_HEADING = /^(?:Args|Arguments|Parameters|Params):$/;
const GOOGLE_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?:\(.*?\))? *:(?!\/)/;
const NUMPY_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?::(?!\/)|$)/;
const SPHINX_ENTRY = /^[ \t]*[:@](?:param|parameter|arg|argument) (?:[^:\n]* )?[\\*]*(\w+) *:/gm;
const NOT_A_PARAMETER = /^(?:None|Notes?|Returns?|Raises|Yields|Examples?|Warning|Default|TODO|self|cls|str|string|int|bool|bytes|list|dict)$/;
function commentAbove(statement) {
    let below = statement;
    // In TypeScript's tree, a method's decorators are its siblings, between it and the comment.
    while (below.previousNamedSibling?.type === 'decorator')
        below = below.previousNamedSibling;
    const comment = below.previousNamedSibling;
    if (!comment?.type.endsWith('comment'))
        return undefined;
    return below.startPosition.row - comment.endPosition.row <= 1 ? comment.text : undefined;
}
function docstringOf(definition) {
    const first = definition.childForFieldName('body')?.firstNamedChild;
    const value = first?.type === 'expression_statement' ? first.firstChild : undefined;
    return value?.type === 'string' ? value.text.replace(/^\w*["']+|["']{1,3}$/g, '') : undefined;
}
/** The names after `@param` in JSDoc or Javadoc. `options.size` gives `options`. */
function taggedParameters(comment) {
    const tags = comment.split(/(?<=^[\s/*]{0,80})@(?:param|arg|argument)\s+/m).slice(1);
    return tags.flatMap((tag) => /^[\s*]*\[?(?:\.\.\.)?([\p{L}\d_$]+)/u.exec(afterType(tag))?.[1] ?? []);
}
/** Skips a leading `{type}`, which may contain nested braces. */
function afterType(tag) {
    if (!tag.startsWith('{'))
        return tag;
    let depth = 0;
    for (const { 0: brace, index } of tag.matchAll(/[{}]/g)) {
        depth += brace === '{' ? 1 : -1;
        if (depth === 0)
            return tag.slice(index + 1);
    }
    return '';
}
/** The parameters that a docstring describes, in the Google, NumPy or Sphinx style. */
function docstringParameters(docstring) {
    const lines = docstring.split(/\r?\n/).filter((line) => line.trim() !== '');
    const inSections = lines.flatMap((line, at) => {
        if (GOOGLE_HEADING.test(line.trim()))
            return googleEntries(line, lines.slice(at + 1));
        const isNumpy = line.trim() === 'Parameters' && isUnderline(lines[at + 1]);
        return isNumpy ? numpyEntries(lines.slice(at + 2)) : [];
    });
    const inFields = [...docstring.matchAll(SPHINX_ENTRY)].flatMap(([, name]) => name ?? []);
    return [...inSections, ...inFields].filter((name) => !NOT_A_PARAMETER.test(name));
}
function googleEntries(heading, lines) {
    const end = lines.findIndex((line) => indentOf(line) <= indentOf(heading));
    return entriesOf(end === -1 ? lines : lines.slice(0, end), GOOGLE_ENTRY);
}
function numpyEntries(lines) {
    const end = lines.findIndex((_, at) => isUnderline(lines[at + 1]));
    return entriesOf(end === -1 ? lines : lines.slice(0, end), NUMPY_ENTRY);
}
/** Lines that are indented further continue the entry above them. */
function entriesOf(section, entry) {
    const indent = indentOf(section[0] ?? '');
    const end = section.findIndex((line) => indentOf(line) < indent);
    return (end === -1 ? section : section.slice(0, end))
        .filter((line) => indentOf(line) === indent)
        .flatMap((line) => entry.exec(line.trim())?.[1]?.split(/, */) ?? []);
}
function indentOf(line) {
    return line.search(/\S/);
}
function isUnderline(line = '') {
    return /^(?:-{3,}|={3,})$/.test(line.trim());
}

// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/syntax/python/nodes.js
var python_nodes = __webpack_require__(644);
// EXTERNAL MODULE: ./build/scan/syntax/documentation/public-api.js
var public_api = __webpack_require__(60175);
;// CONCATENATED MODULE: ./build/scan/syntax/documentation/misnamed-parameters.js






function checkDocstring(node, context) {
    const owner = (0,nodes/* fieldText */.gF)(node, 'name') === '__init__' && (0,nodes/* closest */.kp)(node, 'class_definition');
    const documented = docstringParameters(docstringOf(node) ?? (owner ? docstringOf(owner) : '') ?? '');
    // Neither an overload nor a fixture has the signature that callers see.
    const hidesSignature = (0,python_nodes/* decoratorsOf */.eV)(node).some((text) => /overload|fixture/.test(text));
    if (documented.length === 0 || hidesSignature)
        return undefined;
    const parameters = parametersOf(node).map(({ text }) => text);
    // Arguments passed through `*args` and `**kwargs` are documented under their own names.
    if (parameters.some((text) => /^\*+\w/.test(text)))
        return undefined;
    return reportUnknownNames(atDefinition(node, context), documented, parameters.map(firstWord));
}
function checkJsDoc(node, context) {
    const comment = commentAbove((0,public_api/* jsStatementOf */.g6)(node)) ?? '';
    if (!comment.startsWith('/**') || /@(?:callback|typedef|overload|event)\b/.test(comment)) {
        return undefined;
    }
    const documented = taggedParameters(comment);
    if (documented.length === 0)
        return undefined;
    const names = parametersOf(node).map((parameter) => {
        const pattern = parameter.childForFieldName('pattern') ?? parameter;
        return /^[\p{L}\d_$]+/u.exec(pattern.text)?.[0];
    });
    // With destructuring, a rest parameter or `arguments`, the author may choose any names.
    if (names.includes(undefined) || /\barguments\b/.test(node.text))
        return undefined;
    return reportUnknownNames(atDefinition(node, context), documented, names);
}
function checkJavadoc(node, context) {
    const documented = taggedParameters(commentAbove(node) ?? '');
    const names = parametersOf(node).map((parameter) => (0,nodes/* fieldText */.gF)(parameter, 'name') || (0,nodes/* fieldText */.gF)(parameter.lastNamedChild, 'name'));
    return reportUnknownNames(atDefinition(node, context), documented, names);
}
function parametersOf(definition) {
    const only = definition.childForFieldName('parameter');
    const all = only ? [only] : (definition.childForFieldName('parameters')?.namedChildren ?? []);
    return all.filter(({ type }) => !type.endsWith('comment'));
}
function firstWord(text) {
    return /^[^\s:=]+/.exec(text)?.[0];
}
function reportUnknownNames(location, documented, names) {
    // An underscore marks a parameter as unused, and does not rename it.
    const unknown = documented.filter((name) => !names.includes(name) && !names.includes(`_${name}`));
    if (unknown.length === 0)
        return undefined;
    const listed = (0,format/* listSome */.XT)([...new Set(unknown)].map((name) => `\`${name}\``));
    return {
        ...location,
        message: `The documentation describes ${listed}, which the function does not take.`,
        measure: unknown.length,
    };
}

;// CONCATENATED MODULE: ./build/scan/syntax/documentation/rules.js





const UNDOCUMENTED = {
    id: 'undocumented-function',
    severity: 'info',
    category: 'documentation',
    title: 'Public function has no doc comment',
    harm: 'Callers have to read its code to learn what it does.',
};
const MISNAMED = {
    id: 'misnamed-parameter',
    severity: 'low',
    category: 'documentation',
    title: 'Documentation misnames a parameter',
    harm: 'A caller who follows the documentation will be misled.',
};
function lacksComment(isPublic, statementOf = (definition) => definition) {
    return (node, context) => !(0,public_api/* isScript */.Kh)(context.file) &&
        isPublic(node) &&
        !commentAbove(statementOf(node)) &&
        atDefinition(node, context);
}
/** Missing docstrings and annotations in Python are reported by Ruff instead. */
const PYTHON_DOCUMENTATION_RULES = [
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
const JS_DOCUMENTATION_RULES = [
    {
        ...UNDOCUMENTED,
        nodeTypes: control_flow/* SCRIPT_FLOW */.vY.functions,
        check: lacksComment(public_api/* isPublicInJs */.uS, public_api/* jsStatementOf */.g6),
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
        nodeTypes: control_flow/* SCRIPT_FLOW */.vY.functions,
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
const GO_DOCUMENTATION_RULES = [
    {
        ...UNDOCUMENTED,
        nodeTypes: ['function_declaration', 'method_declaration'],
        check: lacksComment(public_api/* isPublicInGo */.d6),
        flags: ['package shop\nfunc Pay() {}', 'package shop\nfunc (b *Bill) Pay() {}'],
        allows: [
            'package shop\n// Pay pays.\nfunc Pay() {}',
            'package shop\nfunc pay() {}\nfunc (b bill) Pay() {}\nfunc (b Bill) String() string {}',
            'package main\nfunc Pay() {}',
        ],
    },
];
const JAVA_DOCUMENTATION_RULES = [
    {
        ...UNDOCUMENTED,
        nodeTypes: ['method_declaration'],
        check: lacksComment(public_api/* isPublicInJava */.rY),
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

;// CONCATENATED MODULE: ./build/syntax/complexity.js
/** Cyclomatic complexity: one, and one more for each branch, loop, handler and short circuit. */
function complexityOf(definition, flow) {
    const branches = ownNodes(definition, [...flow.branchingBlocks, ...flow.branches], flow);
    return 1 + branches.filter((node) => !isDefaultCase(node)).length;
}
/** The maximum depth of nested blocks. */
function nestingDepthOf(definition, flow) {
    const openUntil = [];
    let deepest = 0;
    for (const block of ownNodes(definition, [...flow.branchingBlocks, ...flow.blocks], flow)) {
        while ((openUntil.at(-1) ?? Infinity) <= block.startIndex)
            openUntil.pop();
        if (!isElseIf(block))
            openUntil.push(block.endIndex);
        deepest = Math.max(deepest, openUntil.length);
    }
    return deepest;
}
/** Lines of code, without blank lines, comments, or the inside of strings and inner functions. */
function countCodeLines(definition, flow) {
    const inner = flow.functions.includes(definition.type) ? flow.functions : [];
    const { text, startIndex } = definition;
    let code = '';
    let from = 0;
    for (const node of definition.descendantsOfType([...flow.prose, ...inner])) {
        if (node.id === definition.id || node.startIndex - startIndex < from)
            continue;
        code += text.slice(from, node.startIndex - startIndex);
        if (!node.type.endsWith('comment'))
            code += '…';
        from = node.endIndex - startIndex;
    }
    return `${code}${text.slice(from)}`.split('\n').filter((line) => line.trim() !== '').length;
}
/** The definition's nodes of these types, in order, without those of nested functions. */
function ownNodes(definition, types, { functions }) {
    const own = [];
    let skipUntil = 0;
    for (const node of definition.descendantsOfType([...types, ...functions])) {
        if (node.id === definition.id || node.startIndex < skipUntil)
            continue;
        if (functions.includes(node.type))
            skipUntil = node.endIndex;
        else
            own.push(node);
    }
    return own;
}
function isDefaultCase(node) {
    return node.type === 'case_clause' && node.firstNamedChild?.text === '_';
}
function isElseIf(block) {
    return block.type === 'if_statement' && block.previousSibling?.type === 'else';
}

;// CONCATENATED MODULE: ./build/scan/syntax/quality-rules.js



const MAX_COMPLEXITY = 10;
const MAX_NESTING = 4;
const MAX_FUNCTION_LINES = 60;
const MAX_CLASS_LINES = 300;
const HARD_TO_READ = { severity: 'low', category: 'quality' };
function overLimit(flow, metric) {
    return (node, context) => {
        const measure = metric.measureOf(node, flow);
        if (measure <= metric.limit)
            return undefined;
        const name = (0,definition_names/* nameOf */.Vb)(node);
        return {
            ...atDefinition(node, context),
            message: `${name ? `\`${name}\`` : 'It'} ${metric.describe(measure)}; the limit is ${metric.limit}.`,
            measure,
            tolerance: metric.tolerance,
        };
    };
}
/** A long definition may grow by a tenth of the limit, since fixing a bug often adds lines. */
function lengthMetric(limit) {
    return {
        measureOf: countCodeLines,
        limit,
        tolerance: limit / 10,
        describe: (lines) => `has ${lines} lines of code`,
    };
}
function functionSizeRules(language) {
    const { flow, inFunction, inIf = (body) => `if (ready) {\n${body}}\n` } = language;
    const branches = (count) => inIf('step()\n').repeat(count);
    const nested = (levels) => (levels > 0 ? inIf(nested(levels - 1)) : 'step()\n');
    return [
        {
            ...HARD_TO_READ,
            id: 'complex-function',
            title: 'Function is too complex',
            harm: 'Each path through it needs its own test. Move part of it into another function.',
            nodeTypes: flow.functions,
            check: overLimit(flow, {
                measureOf: complexityOf,
                limit: MAX_COMPLEXITY,
                describe: (paths) => `has a cyclomatic complexity of ${paths}`,
            }),
            flags: [inFunction(branches(MAX_COMPLEXITY))],
            allows: [inFunction(branches(MAX_COMPLEXITY - 1))],
        },
        {
            ...HARD_TO_READ,
            id: 'deep-nesting',
            title: 'Blocks are nested deeply',
            harm: 'A reader must keep every condition in mind. Return early, or extract the inner part.',
            nodeTypes: flow.functions,
            check: overLimit(flow, {
                measureOf: nestingDepthOf,
                limit: MAX_NESTING,
                describe: (levels) => `nests blocks ${levels} deep`,
            }),
            flags: [inFunction(nested(MAX_NESTING + 1))],
            allows: [inFunction(nested(MAX_NESTING).repeat(2))],
        },
        {
            ...HARD_TO_READ,
            id: 'long-function',
            title: 'Function is very long',
            harm: 'Split it into smaller, named functions.',
            nodeTypes: flow.functions,
            check: overLimit(flow, lengthMetric(MAX_FUNCTION_LINES)),
            flags: [inFunction('step()\n'.repeat(MAX_FUNCTION_LINES))],
            allows: [inFunction('step()\n\n\n'.repeat(MAX_FUNCTION_LINES / 2))],
        },
    ];
}
/** `exampleOf` writes a class with this many fields. */
function longClassRule(flow, nodeTypes, exampleOf) {
    return {
        ...HARD_TO_READ,
        id: 'long-class',
        title: 'Class is very long',
        harm: 'It probably has more than one job.',
        nodeTypes,
        check: overLimit(flow, lengthMetric(MAX_CLASS_LINES)),
        flags: [exampleOf(MAX_CLASS_LINES)],
        allows: [exampleOf(MAX_CLASS_LINES / 2)],
    };
}

// EXTERNAL MODULE: ./build/scan/rule-description.js
var rule_description = __webpack_require__(88227);
// EXTERNAL MODULE: ./build/scan/syntax/common-rules.js
var common_rules = __webpack_require__(34315);
;// CONCATENATED MODULE: ./build/scan/syntax/comparison-checks.js

const COMPARISON_OPERATOR = /^(?:[=!<>]=|[<>])$/;
const MIRRORED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
/** Any call other than a getter may return a different value the second time. */
const MAY_HAVE_SIDE_EFFECT = /\+\+|--|<-|(?<!\b(?:len|size|length|[gG]et[A-Z]\w{0,60})|^|[^\w\]>)])\(/;
function operationOf(node) {
    if (node?.type === 'parenthesized_expression')
        return operationOf(node.firstNamedChild);
    if (node?.type !== 'binary_expression')
        return undefined;
    const left = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    return left && right ? { operator: (0,nodes/* fieldText */.gF)(node, 'operator'), left, right } : undefined;
}
/** The two sides of `==` or `!=`. Empty for any other node. */
function equalityOperands(node) {
    const { operator = '', left, right } = operationOf(node) ?? {};
    return left && right && /^[=!]=$/.test(operator) ? [left, right] : [];
}
function areSameValue(one, other) {
    if (!one || one.type !== other?.type || one.type.endsWith('literal'))
        return false;
    return one.text === other.text && !MAY_HAVE_SIDE_EFFECT.test(one.text);
}
/** `x != x` is also a test for NaN, so it is allowed where `x` may be a float. */
function comparesItself(node, mayBeFloat) {
    const comparison = operationOf(node);
    if (!comparison || !areSameValue(comparison.left, comparison.right))
        return false;
    if (equalityOperands(node).length > 0)
        return !mayBeFloat(comparison.left);
    return COMPARISON_OPERATOR.test(comparison.operator) || /^(?:&&|\|\|)$/.test(comparison.operator);
}
/** Detects `x != A || x != B`, `x == A && x == B` and `x < 0 && x > 9`, anywhere in a chain. */
function isContradictory(node, isConstant) {
    const { operator, left, right } = operationOf(node) ?? {};
    if (!left || (operator !== '||' && operator !== '&&'))
        return false;
    const chain = operationOf(left);
    const one = withConstantOnRight(chain?.operator === operator ? chain.right : left, isConstant);
    const other = withConstantOnRight(right, isConstant);
    if (!one || !other || !areSameValue(one.left, other.left))
        return false;
    if (one.right.text === other.right.text)
        return false;
    if (one.operator === other.operator)
        return one.operator === (operator === '||' ? '!=' : '==');
    const [below, above] = one.operator.startsWith('<') ? [one, other] : [other, one];
    if (!below.operator.startsWith('<') || !above.operator.startsWith('>'))
        return false;
    const gap = Number(above.right.text) - Number(below.right.text);
    return operator === '&&' ? gap > 0 : gap < 0;
}
/** Detects `size < 0` and `size >= 0`, where the size can never be negative. */
function comparesSizeWithZero(node, isSize) {
    const test = withConstantOnRight(node, ({ text }) => text === '0');
    return !!test && (test.operator === '<' || test.operator === '>=') && isSize(test.left);
}
/** Returns `x` and the right side of `x == null && ...` or `x != null || ...`. */
function codeRunWhenNull(node) {
    const { operator, left, right } = operationOf(node) ?? {};
    if (!right || (operator !== '||' && operator !== '&&'))
        return undefined;
    const check = withConstantOnRight(left, ({ text }) => text === 'nil' || text === 'null');
    if (check?.operator !== (operator === '&&' ? '==' : '!='))
        return undefined;
    const name = check.left.text;
    return right.text.includes(`${name} = `) ? undefined : { name, code: right };
}
function withConstantOnRight(node, isConstant) {
    const comparison = operationOf(node);
    if (!comparison || !COMPARISON_OPERATOR.test(comparison.operator))
        return undefined;
    const { operator, left, right } = comparison;
    if (isConstant(right))
        return comparison;
    if (!isConstant(left))
        return undefined;
    return { operator: MIRRORED[operator] ?? operator, left: right, right: left };
}

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/variables.js
var variables = __webpack_require__(40686);
// EXTERNAL MODULE: ./build/scan/syntax/tree-cache.js
var tree_cache = __webpack_require__(55919);
// EXTERNAL MODULE: ./build/scan/syntax/go/dialect.js
var dialect = __webpack_require__(20807);
;// CONCATENATED MODULE: ./build/scan/syntax/go/declarations.js




const RESULT_TYPES = [
    [/^time\.(?:Now|Date|Parse|ParseInLocation|Unix\w*)$|\.(?:UTC|AddDate|ModTime)$/, 'time.Time'],
    [/^(?:string|fmt\.Sprint\w*|strings\.(?:Join|To\w+|Trim\w*|Replace\w*))$/, 'string'],
];
const RETURNS_TIME = /\.(?:Add|In|Local|Truncate|Round)$/;
const MAX_STEPS = 8;
const findTypes = (0,tree_cache/* definitionFinder */.M)('type_spec');
const findFunctions = (0,tree_cache/* definitionFinder */.M)('function_declaration', 'method_declaration');
function declarationOf(use, from = use) {
    if (use?.type !== 'identifier' || !from)
        return undefined;
    const { scope, bindings = [] } = (0,variables/* variableOf */.Qn)(use, from) ?? {};
    const [binding] = bindings;
    const holder = binding && (0,variables/* isDeclaration */.HC)(binding) ? binding.name.parent : undefined;
    const node = holder?.type === 'expression_list' ? holder.parent : holder;
    if (!binding || !node)
        return undefined;
    // A local name is in scope only after its declaration, as in `job := job`.
    if (scope?.parent && use.startIndex < node.endIndex && use.id !== binding.name.id) {
        return declarationOf(use, scope.parent);
    }
    const isLaterResult = (0,dialect/* valuesIn */.aC)(node, 'right').length === 1 && binding.name.previousNamedSibling;
    return {
        node,
        value: isLaterResult || (0,nodes/* contains */.gR)(binding.value, node) ? undefined : binding.value,
    };
}
/** The definition of a type that this file declares, such as `struct {...}`. */
function underlyingTypeOf(type, use) {
    return findTypes(type, use)[0]?.childForFieldName('type')?.text;
}
/** The function of this file, or the method of one of its types, that a call names. */
function functionOf(call) {
    const candidates = findFunctions((0,nodes/* calleeOf */.ow)(call).replace(/.*\./s, ''), call);
    if (candidates.length === 0)
        return undefined;
    const receiver = (0,dialect/* receiverOf */.Vg)(call);
    const owner = receiver ? typeOf(receiver).replace('*', '') || undefined : '';
    return candidates.find((candidate) => (0,nodes/* fieldText */.gF)((0,dialect/* valuesIn */.aC)(candidate, 'receiver')[0], 'type').replace('*', '') === owner);
}
function functionText(node) {
    return ((0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW) ?? node).text;
}
/** The type of an expression, or '' if this file does not show it. */
function typeOf(node, steps = MAX_STEPS) {
    if (!node || steps === 0)
        return '';
    const typeOfPart = (field) => typeOf(node.childForFieldName(field), steps - 1);
    switch (node.type) {
        case 'identifier':
            return typeOfVariable(node, steps - 1);
        case 'selector_expression':
            return typeOfField(typeOfPart('operand').replace(/^\*/, ''), node);
        case 'index_expression':
            return elementOf(typeOfPart('operand'));
        case 'unary_expression':
            return (0,nodes/* fieldText */.gF)(node, 'operator') === '&' ? `*${typeOfPart('operand')}` : '';
        case 'binary_expression':
            return (0,nodes/* fieldText */.gF)(node, 'operator') === '+' ? typeOfPart('right') : '';
        case 'call_expression':
            return typeOfResult(node, steps - 1);
        default:
            return node.type.endsWith('string_literal') ? 'string' : (0,nodes/* fieldText */.gF)(node, 'type');
    }
}
/** The name under which the file imports one of these packages. */
function importName(use, path) {
    const spec = use.tree.rootNode.namedChildren
        .filter(({ type }) => type === 'import_declaration')
        .flatMap((imports) => imports.descendantsOfType('import_spec'))
        .find((candidate) => path.test((0,nodes/* fieldText */.gF)(candidate, 'path').slice(1, -1)));
    if (!spec)
        return undefined;
    return (0,nodes/* fieldText */.gF)(spec, 'name') || /(\w+)(?:\/v\d+)?"$/.exec(spec.text)?.[1];
}
function typeOfField(owner, selector) {
    const name = (0,nodes/* fieldText */.gF)(selector, 'field');
    const field = findTypes(owner, selector)[0]
        ?.descendantsOfType('field_declaration')
        .find((candidate) => candidate.childrenForFieldName('name').some(({ text }) => text === name));
    return (0,nodes/* fieldText */.gF)(field, 'type');
}
function typeOfVariable(variable, steps) {
    const { node, value } = declarationOf(variable) ?? {};
    if (node?.type === 'variadic_parameter_declaration')
        return `[]${(0,nodes/* fieldText */.gF)(node, 'type')}`;
    if (node?.type !== 'range_clause')
        return (0,nodes/* fieldText */.gF)(node, 'type') || typeOf(value, steps);
    const isElement = (0,dialect/* valuesIn */.aC)(node, 'left')[1]?.text === variable.text;
    return isElement ? elementOf(typeOf(node.childForFieldName('right'), steps)) : '';
}
function typeOfResult(call, steps) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (dialect/* NUMERIC */.mk.test(callee) && !callee.includes('.'))
        return callee;
    if (callee === 'make')
        return (0,nodes/* argumentsOf */.aX)(call)[0]?.text ?? '';
    const isTime = RETURNS_TIME.test(callee) && typeOf((0,dialect/* receiverOf */.Vg)(call), steps) === 'time.Time';
    return isTime ? 'time.Time' : (RESULT_TYPES.find(([name]) => name.test(callee))?.[1] ?? '');
}
function elementOf(collection) {
    return /^(?:map)?\[[^\]]*\](.+)/s.exec(collection)?.[1] ?? '';
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/comparisons.js






const NEW_ERROR = /^(?:errors\.New|fmt\.Errorf)\(/;
const COMPARING_CALL = /\.(?:\w*Equal|EqualFold|\w*Compare|Cmp|Before|After)$/;
/** In generic code, `x != x` can test for NaN although no float type is named. */
function mayBeFloat(value) {
    if (/^(?:float|complex|[A-Z]\d?$)/.test(typeOf(value)))
        return true;
    return /NaN|\bnan\b|\bfloat/.test(functionText(value)) && !typeOf(value);
}
function isSelfComparison(node) {
    if (node.type === 'binary_expression')
        return comparesItself(node, mayBeFloat);
    if (!COMPARING_CALL.test((0,nodes/* calleeOf */.ow)(node)))
        return false;
    const [first, second = (0,dialect/* receiverOf */.Vg)(node)] = (0,nodes/* argumentsOf */.aX)(node);
    return areSameValue(first, second);
}
function isConstant(value) {
    if (value.type.endsWith('literal'))
        return value.type !== 'composite_literal';
    if (value.type === 'selector_expression') {
        const owner = value.childForFieldName('operand');
        return owner?.type === 'identifier' && !declarationOf(owner);
    }
    const declaration = declarationOf(value);
    if (!declaration)
        return value.type === 'identifier';
    return declaration.node.type === 'const_spec' || NEW_ERROR.test(declaration.value?.text ?? '');
}
/** `len(x) >= 0` is always a mistake, but `n >= 0` on an unsigned `n` matters only in a loop. */
function isSize(value) {
    if (value.type === 'call_expression')
        return /^(?:len|cap)$/.test((0,nodes/* calleeOf */.ow)(value));
    return value.parent?.parent?.type === 'for_clause' && typeOf(value).startsWith('uint');
}
function readsFieldOfNil(node) {
    const { name, code } = codeRunWhenNull(node) ?? {};
    // Only field reads count, because a method may accept a nil receiver.
    return (code?.descendantsOfType('selector_expression') ?? []).some((field) => (0,nodes/* fieldText */.gF)(field, 'operand') === name && field.parent?.type !== 'call_expression');
}
function comparesTimes(node) {
    const sides = equalityOperands(node);
    if (sides.some(({ text }) => /\{\}\)?$/.test(text)))
        return false;
    return sides.some((side) => typeOf(side) === 'time.Time');
}
function comparesNewError(node) {
    if (node.type === 'binary_expression') {
        return equalityOperands(node).some(({ text }) => NEW_ERROR.test(text));
    }
    return (0,nodes/* calleeOf */.ow)(node) === 'errors.Is' && NEW_ERROR.test((0,nodes/* argumentsOf */.aX)(node)[1]?.text ?? '');
}
const COMPARISON_RULES = [
    {
        ...common_rules/* SELF_COMPARISON */.H3,
        nodeTypes: ['binary_expression', 'call_expression'],
        check: isSelfComparison,
        flags: ['ok := a.ID == a.ID', 'ok := s[i].Age < s[i].Age', 'bytes.Equal(a, a)', 't.Before(t)'],
        allows: ['ok := a.ID == b.ID', 'ok := next() == next()', 'var f float64\nnan := f != f'],
    },
    {
        ...common_rules/* SELF_ASSIGNMENT */.pg,
        nodeTypes: ['assignment_statement'],
        check: (node) => {
            const [target] = (0,dialect/* valuesIn */.aC)(node, 'left');
            const isSame = areSameValue(node.childForFieldName('left'), node.childForFieldName('right'));
            return isSame && (0,nodes/* fieldText */.gF)(node, 'operator') === '=' && target?.type !== 'index_expression';
        },
        skipInTests: true,
        flags: ['u.Name = u.Name'],
        allows: ['u.Name = name', 'v := v', 'n += n'],
    },
    {
        ...common_rules/* NAN_COMPARISON */.aN,
        nodeTypes: ['binary_expression'],
        check: (node) => equalityOperands(node).some(({ text }) => text === 'math.NaN()'),
        flags: ['ok := x == math.NaN()'],
        allows: ['ok := math.IsNaN(x)'],
    },
    {
        ...common_rules/* CONSTANT_CONDITION */.XW,
        nodeTypes: ['binary_expression'],
        check: (node) => isContradictory(node, isConstant) || comparesSizeWithZero(node, isSize),
        flags: [
            'ok := role != "admin" || role != "owner"',
            'ok := err != nil || r.Method != http.MethodGet || r.Method != http.MethodHead',
            'ok := r.ContentLength == 1 && r.ContentLength == 2',
            'ok := n < 0 && n > 100',
            'ok := len(items) < 0',
            'for i := uint(9); i >= 0; i-- {}',
        ],
        allows: [
            'ok := role != "admin" && role != "owner"',
            'a, b, c := f()\nok := a != b || a != c',
            'ok := n < 0 || n > 100',
            'ok := n > 0 && n < 100',
            'ok := len(items) <= 0',
        ],
    },
    {
        ...common_rules/* INVERTED_NULL_CHECK */.Fp,
        nodeTypes: ['binary_expression'],
        check: readsFieldOfNil,
        flags: ['ok := u == nil && u.Active', 'ok := u != nil || u.Age > 1'],
        allows: ['ok := u == nil || u.Active', 'ok := u == nil && u.Optional()'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'time-equality',
        title: 'Times are compared with `==`',
        harm: 'That also compares the location and the monotonic clock, so the same instant can differ. Use `Equal`.',
        nodeTypes: ['binary_expression'],
        check: comparesTimes,
        skipInTests: true,
        flags: [
            'func same(a, b time.Time) bool { return a == b }',
            'type Job struct { At time.Time }\nfunc moved(a, b *Job) bool { return a.At != b.At }',
            'now := time.Now()\nok := due == now.Truncate(time.Hour)',
        ],
        allows: [
            'func same(a, b time.Time) bool { return a.Equal(b) || a.Unix() == b.Unix() }',
            'func unset(a *time.Time, b time.Time) bool { return a == nil || b == (time.Time{}) }',
        ],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'new-error-comparison',
        title: 'Comparison with a newly created error',
        harm: 'Each new error is distinct from all others, so this never matches. Compare with a shared error variable.',
        nodeTypes: ['binary_expression', 'call_expression'],
        check: comparesNewError,
        skipInTests: true,
        flags: ['ok := err == errors.New("gone")', 'errors.Is(err, fmt.Errorf("gone"))'],
        allows: ['ok := err == ErrGone', 'errors.Is(fmt.Errorf("a: %w", err), ErrGone)'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/select-dialect.js + 5 modules
var select_dialect = __webpack_require__(42097);
;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/crypto-purpose.js


const MIN_RSA_BITS = 2048;
const NAMING_FIELDS = ['name', 'left', 'key', 'property'];
/** Splits code into lower-case words: `resetToken` and `RESET_TOKEN` both give `reset token`. */
function wordsOf(code) {
    return code
        .replaceAll(/([a-z\d])([A-Z])/g, '$1 $2')
        .replaceAll(/[^a-zA-Z\d]+/g, ' ')
        .toLowerCase();
}
/** The words in the names that a value is assigned to, up to and including its function's. */
function purposeOf(node) {
    const names = [];
    for (let current = node.parent; current; current = current.parent) {
        if (/declarat|definition|assignment|pair|keyed|spec|function/.test(current.type)) {
            names.push(...NAMING_FIELDS.map((field) => (0,nodes/* fieldText */.gF)(current, field)));
        }
        if ((0,select_dialect/* dialectOf */.E3)(node).functions.includes(current.type) && (0,nodes/* fieldText */.gF)(current, 'name'))
            break;
    }
    return wordsOf(names.join(' '));
}
function mentionsPassword(words) {
    return /\b(?:pass(?:word|wd|phrase|code)?s?|pwd?|pin)\b/.test(words);
}
/** Whether the words name something that must not be guessed or forged. */
function mentionsSecret(words) {
    return (mentionsPassword(words) ||
        /\b(?:secrets?|tokens?|credentials?|t?otp|nonce|salt|csrf|xsrf|iv|sid|session ?(?:id|key)|(?:new|create|generate|make) session|(?:api|access|private|signing|encryption|license|auth) ?key|(?:reset|verification|verify|confirmation|auth|invite|recovery|backup|security|activation|login|one time|2fa|mfa) codes?)\b/.test(words));
}
/** Whether the words name a use, such as a cache key, for which any hash is good enough. */
function mentionsChecksum(words) {
    return /\b(?:cache|etag|checksum|fingerprint|gravatar|avatar|dedup\w*|shard|bucket|colou?r|pwned|hibp|websocket)\b/.test(words);
}
/**
 * Grades a hash by what it is for. MD5 or SHA-1 (`isBroken`) is reported where it protects
 * something, and as `low` where its use is unclear. Any other hash is reported only for passwords.
 */
function gradeHash(call, inputCode, isBroken) {
    const input = wordsOf(inputCode);
    const words = `${purposeOf(call)} ${input}`;
    if (mentionsChecksum(words))
        return false;
    if (!isBroken)
        return mentionsPassword(input);
    const guards = /\b(?:sign(?:ature|ed|ing|s)?|auth\w*|verif\w+|integrity|tamper\w*|h?mac)\b/;
    return mentionsSecret(words) || guards.test(words) || 'low';
}
/** Whether a random value becomes a secret. `filledBuffer` is the code that names its buffer. */
function isRandomSecret(call, filledBuffer) {
    const words = `${purposeOf(call)} ${wordsOf(filledBuffer)}`;
    return mentionsSecret(words) && !/\b(?:jitter|backoff|delay|sleep|wait)\b/.test(words);
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/crypto.js






const SETTINGS = ['keyed_element', 'assignment_statement'];
/** The value that `Name: value` or `x.Name = value` sets. */
function valueOfSetting(node, name) {
    const target = node.firstNamedChild?.text;
    const value = node.lastNamedChild?.firstNamedChild;
    if (!value || (target !== name && !target?.endsWith(`.${name}`)))
        return undefined;
    return (0,variables/* resolveAlias */.Zg)(value).text;
}
function gradeHashCall(node) {
    const enclosingCode = functionText(node);
    const writes = (0,nodes/* calleeOf */.ow)(node).endsWith('.New')
        ? enclosingCode.match(/(?:\.Write|Fprint)\w*\(.*/g)
        : [node.text];
    const isBroken = /^(?:md[45]|sha1)\./.test((0,nodes/* calleeOf */.ow)(node));
    // A fast hash may only be there to even out lengths before a comparison or a slow hash.
    if (!isBroken && /ConstantTimeCompare|[bs]crypt|argon2|pbkdf2|hmac/.test(enclosingCode))
        return false;
    return gradeHash(node, writes?.join(' ') ?? '', isBroken);
}
function isWeakCipher(node) {
    if (!(0,nodes/* calleeOf */.ow)(node).startsWith('rsa.'))
        return true;
    const bits = (0,nodes/* argumentsOf */.aX)(node).at(-1);
    return !!bits && Number((0,variables/* resolveAlias */.Zg)(bits).text) < MIN_RSA_BITS;
}
function isPredictableSecret(node) {
    const filledBuffer = (0,nodes/* calleeOf */.ow)(node).endsWith('.Read') ? node.text : '';
    if (!isRandomSecret(node, filledBuffer))
        return false;
    const name = importName(node, /^(?:math|golang\.org\/x\/exp)\/rand(?:\/v2)?$/);
    const source = (0,dialect/* receiverOf */.Vg)(node);
    if (!name || !source)
        return false;
    const made = (0,variables/* resolveAlias */.Zg)(source).text;
    return made === name || made.startsWith(`${name}.New(`) || typeOf(source) === `*${name}.Rand`;
}
function gradeTlsSetting(node) {
    const isOff = node.type === 'call_expression'
        ? (0,nodes/* calleeOf */.ow)(node) === 'ssh.InsecureIgnoreHostKey'
        : valueOfSetting(node, 'InsecureSkipVerify') === 'true';
    // Custom verification requires the standard check to be off, so that is allowed.
    if (!isOff || /VerifyPeerCertificate|VerifyConnection/.test(functionText(node)))
        return false;
    const branch = (0,nodes/* closest */.kp)(node, 'if_statement', 'expression_case');
    const condition = (0,nodes/* fieldText */.gF)(branch, 'condition') || (0,nodes/* fieldText */.gF)(branch, 'value');
    return /insecure|skip|verify|self.?signed|ignore/i.test(condition) ? 'low' : true;
}
const CRYPTO_RULES = [
    {
        ...common_rules/* WEAK_HASH */.Qm,
        callee: /^(?:md[45]|sha(?:1|256|512))\.(?:New|Sum\d*)$/,
        check: gradeHashCall,
        flags: [
            'sum := md5.Sum([]byte(password))',
            'h := sha1.New()\nh.Write([]byte(apiKey))',
            'sum := sha256.Sum256([]byte(salt + password))',
        ],
        allows: [
            'etag := md5.Sum(body)',
            'sum := sha256.Sum256([]byte(token))',
            'hmac.New(sha1.New, secret)',
        ],
    },
    {
        ...common_rules/* WEAK_CIPHER */.Dz,
        callee: /^(?:(?:des|rc4|blowfish)\.New\w*Cipher|rsa\.GenerateKey)$/,
        check: isWeakCipher,
        flags: [
            'des.NewTripleDESCipher(key)',
            'rc4.NewCipher(key)',
            'const bits = 1024\nrsa.GenerateKey(rand.Reader, bits)',
        ],
        allows: ['aes.NewCipher(key)', 'rsa.GenerateKey(rand.Reader, 3072)'],
    },
    {
        ...common_rules/* WEAK_RANDOM */.jD,
        harm: 'Its next values can be predicted from earlier ones. Use `crypto/rand`.',
        callee: /\.(?:(?:Int|Uint)\d*[nN]?|N|Read|Float\d+|Perm)$/,
        check: isPredictableSecret,
        flags: [
            'import "math/rand"\nfunc newToken() { b[i] = letters[rand.Intn(26)] }',
            'import mrand "math/rand"\nvar source = mrand.New(seed)\nfunc seal() { source.Read(nonce) }',
        ],
        allows: [
            'import "crypto/rand"\nfunc newToken() { rand.Read(b) }',
            'import "math/rand"\nfunc refreshToken() { jitter := rand.Intn(100) }',
        ],
    },
    {
        ...common_rules/* TLS_CHECK_DISABLED */.Sh,
        nodeTypes: [...SETTINGS, 'call_expression'],
        check: gradeTlsSetting,
        flags: [
            'c := &tls.Config{InsecureSkipVerify: true}',
            't.TLSClientConfig.InsecureSkipVerify = true',
            'c := ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}',
        ],
        downgrades: ['if options.Insecure { c.InsecureSkipVerify = true }'],
        allows: [
            'c := &tls.Config{InsecureSkipVerify: false}',
            'c := &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}',
        ],
    },
    {
        ...common_rules/* OLD_TLS_VERSION */.HQ,
        nodeTypes: SETTINGS,
        check: (node) => /^tls\.Version(?:SSL30|TLS1[01])$/.test(valueOfSetting(node, 'MinVersion') ?? ''),
        flags: ['c := &tls.Config{MinVersion: tls.VersionTLS10}'],
        allows: ['c := &tls.Config{MinVersion: tls.VersionTLS12}'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/value-origin.js + 1 modules
var value_origin = __webpack_require__(42111);
;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/harmless-values.js



/** Removes the holes that language-specific knowledge shows to be harmless. */
function withoutHoles(text, isHarmless) {
    const holes = text.holes.filter(({ node, origin }) => origin === 'constant' || !isHarmless(node));
    return { ...text, holes, origin: (0,value_origin/* worstOrigin */.ej)(holes.map(({ origin }) => origin)) };
}
/** Whether the name is a parameter of a private function that is only called with constants. */
function isAlwaysPassedConstant(name, isPrivate) {
    const { scope, bindings = [] } = (0,variables/* variableOf */.Qn)(name) ?? {};
    if (!scope || bindings.length !== 1 || !isPrivate(scope))
        return false;
    const position = (scope.childForFieldName('parameters')?.namedChildren ?? [])
        .flatMap((parameter) => parameter.childrenForFieldName('name'))
        .findIndex(({ text }) => text === name.text);
    if (position < 0)
        return false;
    const calls = callsOf(scope);
    return (calls.length > 0 && calls.every((call) => (0,value_origin/* originOf */.yv)((0,nodes/* argumentsOf */.aX)(call)[position]) === 'constant'));
}
function callsOf(definition) {
    const name = (0,nodes/* fieldText */.gF)(definition, 'name');
    return definition.tree.rootNode
        .descendantsOfType(['call_expression', 'method_invocation'])
        .filter((call) => {
        const callee = (0,nodes/* fieldText */.gF)(call, 'name') || (0,nodes/* fieldText */.gF)(call, 'function');
        return callee === name || callee.endsWith(`.${name}`);
    });
}

// EXTERNAL MODULE: ./build/scan/syntax/dataflow/injection-checks.js
var injection_checks = __webpack_require__(63106);
// EXTERNAL MODULE: ./build/scan/syntax/dataflow/string-template.js
var string_template = __webpack_require__(7437);
;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/shell-commands.js





const SHELL = /(?:^|[/\\])(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)(?:\.exe)?$|shell/i;
const SCRIPT_FLAG = /^(?:-[a-z]{0,2}c|\/c|-command)$/i;
/** In an argument list, only the program's name and a shell's `-c` script can run a command. */
function commandSeverityOf(values) {
    const words = values.flatMap(itemsOf);
    const literals = words.map((word) => (0,string_template/* templateOf */.k)(word).literalText);
    const flag = literals.findIndex((literal) => SCRIPT_FLAG.test(literal));
    const hasShell = words.some((word, index) => index < flag && (SHELL.test(literals[index] ?? '') || SHELL.test(word.text)));
    if (hasShell)
        return (0,injection_checks/* severityOf */.xJ)((0,string_template/* templateOf */.k)(words[flag + 1]).origin);
    return (0,value_origin/* originOf */.yv)(words[0]) === 'user' ? 'high' : undefined;
}
/** The items of a list, both literal and appended. Any other value is returned as one item. */
function itemsOf(value) {
    const resolved = (0,variables/* resolveAlias */.Zg)(value);
    const bindings = (0,variables/* variableOf */.Qn)(resolved)?.bindings ?? [];
    const start = (0,select_dialect/* expressionOf */.ez)(bindings[0]?.value ?? resolved);
    if (start.kind !== 'collection')
        return [value];
    const added = bindings.filter(({ kind }) => kind === 'appended').map((item) => item.value);
    return [...start.parts, ...added].filter((item) => !!item);
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/injections.js










const RUNS_SQL = /\.(?:(?:Must|Named)?(?:Query(?:Row)?|Exec|Prepare)x?(?:Context)?|Raw|NewRaw|Queue)$/;
const SCANS_SQL = /\.(?:Get|Select)(?:Context)?$/;
const TAKES_CLAUSE = /\.(?:Where|Or|Not|Having|Joins|Order|OrderBy|OrderExpr|Group|GroupBy)$/;
const DATABASE = /(?:db|database|tx|conn|pool|orm)\b/i;
const CONTEXT = /^(?:\w*[cC]tx|context\.\w+\(\)|.*Context\(\))$/;
const NON_HTML_TYPE = /"(?:text\/(?:plain|csv|event-stream)|application\/(?!xhtml))/;
function argumentsAfterContext(call) {
    return (0,nodes/* argumentsOf */.aX)(call).filter(({ text }, index) => index > 0 || !CONTEXT.test(text));
}
/** The value's template, without the holes that are known to be numbers or constants. */
function unsafeTemplateOf(node) {
    return withoutHoles((0,string_template/* templateOf */.k)(node), (hole) => dialect/* NUMERIC */.mk.test(typeOf(hole)) || isAlwaysPassedConstant(hole, isUnexported));
}
function isUnexported(definition) {
    return /^[a-z]/.test((0,nodes/* fieldText */.gF)(definition, 'name'));
}
/** A template helper such as `safeHTML` is `low`: the template's author decides what it gets. */
function gradeTrustedType(conversion) {
    const { origin } = unsafeTemplateOf((0,nodes/* argumentsOf */.aX)(conversion)[0]);
    const isForTemplates = origin === 'caller' && (0,nodes/* closest */.kp)(conversion, ...dialect/* FUNCTIONS */.AW)?.type === 'func_literal';
    return isForTemplates ? 'low' : (0,injection_checks/* severityOf */.xJ)(origin);
}
function gradeQuery(node) {
    const callee = (0,nodes/* calleeOf */.ow)(node);
    const isClause = TAKES_CLAUSE.test(callee);
    const text = unsafeTemplateOf(argumentsAfterContext(node)[SCANS_SQL.test(callee) ? 1 : 0]);
    if (!text.isBuilt) {
        const isSql = isClause ? /\.(?:Order|Group)\w*$/.test(callee) : !SCANS_SQL.test(callee);
        return isSql && DATABASE.test(callee) && (0,injection_checks/* sqlSeverityOf */.Hl)(text);
    }
    const isSql = (0,injection_checks/* looksLikeSql */.mY)(text) || isClause || (RUNS_SQL.test(callee) && DATABASE.test(callee));
    // A leading hole is a query that was passed in, which is checked where it was built.
    const holes = text.holes.filter(({ before, origin }) => before !== '' || origin === 'user' || isClause);
    return isSql && (0,injection_checks/* sqlSeverityOf */.Hl)({ ...text, holes });
}
function isResponse(writer) {
    return (typeOf(writer) === 'http.ResponseWriter' ||
        /^\w+\.(?:Writer|Response\(\))$/.test(writer?.text ?? ''));
}
function bodyWrittenBy(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    const values = (0,nodes/* argumentsOf */.aX)(call);
    if (callee.startsWith('fmt.Fprint'))
        return isResponse(values[0]) ? call : undefined;
    if (callee === 'io.WriteString')
        return isResponse(values[0]) ? values[1] : undefined;
    if (/\.Write(?:String)?$/.test(callee))
        return isResponse((0,dialect/* receiverOf */.Vg)(call)) ? values[0] : undefined;
    // Gin's `HTML` takes a template's name and its data, while Echo's takes the page itself.
    const isPage = callee.endsWith('.HTML')
        ? values.length === 2
        : /\.(?:Data|SendString)$/.test(callee);
    return isPage && /\.(?:Context|Ctx)$/.test(typeOf((0,dialect/* receiverOf */.Vg)(call))) ? values.at(-1) : undefined;
}
function gradeHtml(node) {
    const callee = (0,nodes/* calleeOf */.ow)(node);
    if (/emplate\.(?:HTML|HTMLAttr|JS)$/.test(callee))
        return gradeTrustedType(node);
    if (/\.Execute(?:Template)?$/.test(callee))
        return rendersUnescaped(node) && 'medium';
    const body = bodyWrittenBy(node);
    if (!body)
        return false;
    const text = unsafeTemplateOf(body);
    const enclosingCode = functionText(node);
    const isDeclared = enclosingCode.includes('text/html') || callee.endsWith('.HTML');
    if (!isDeclared && NON_HTML_TYPE.test(enclosingCode))
        return false;
    if ((0,injection_checks/* looksLikeHtml */.te)(text))
        return (0,injection_checks/* severityOf */.xJ)(text.origin);
    if (text.origin !== 'user')
        return false;
    if (isDeclared)
        return text.isBuilt || startsWithInput(text) ? 'high' : false;
    return startsWithInput(text) && 'medium';
}
/** Without a declared content type, the server guesses one from the start of the body. */
function startsWithInput({ literalText, holes: [first] }) {
    if (!first || !literalText.startsWith(string_template/* HOLE */.v))
        return false;
    return /\.(?:\w*Value|Get|Query|Param|Path)$/.test((0,nodes/* calleeOf */.ow)((0,variables/* resolveAlias */.Zg)(first.node)));
}
function rendersUnescaped(call) {
    const [writer, ...rest] = (0,nodes/* argumentsOf */.aX)(call);
    if (!isResponse(writer) || rest.at(-1)?.text === 'nil')
        return false;
    if (!importName(call, /^text\/template$/) || importName(call, /^html\/template$/))
        return false;
    const { text } = call.tree.rootNode;
    if (NON_HTML_TYPE.test(functionText(call)) || /\| *html\b|EscapeString/.test(text))
        return false;
    return /<\/[a-z]|\.html"|text\/html/.test(text);
}
function gradeTemplate(node) {
    const owner = (0,variables/* resolveAlias */.Zg)((0,dialect/* receiverOf */.Vg)(node) ?? node).text;
    if (!/emplate\.(?:New|Must)\(/.test(owner) && !/\.Template$/.test(typeOf((0,dialect/* receiverOf */.Vg)(node))))
        return false;
    const { origin, isBuilt } = unsafeTemplateOf((0,nodes/* argumentsOf */.aX)(node)[0]);
    // A whole template passed in as a parameter is how programs load their own, so it is allowed.
    return (origin === 'user' || (isBuilt && origin === 'caller')) && (0,injection_checks/* severityOf */.xJ)(origin);
}
function decodesInput(node) {
    const [source] = (0,nodes/* argumentsOf */.aX)(node);
    if (/\bhmac\./.test((0,nodes/* closest */.kp)(node, 'function_declaration', 'method_declaration')?.text ?? ''))
        return false;
    return (0,value_origin/* originOf */.yv)(source) === 'user' || typeOf(source) === 'net.Conn';
}
const INJECTION_RULES = [
    {
        ...common_rules/* SQL_INJECTION */.zt,
        callee: new RegExp([RUNS_SQL, SCANS_SQL, TAKES_CLAUSE].map(({ source }) => source).join('|')),
        check: gradeQuery,
        flags: [
            `db.Query("SELECT * FROM users WHERE name = '" + r.FormValue("name") + "'")`,
            'q := fmt.Sprintf("DELETE FROM t WHERE id = %s", r.PathValue("id"))\npool.Exec(ctx, q)',
            'var q strings.Builder\nq.WriteString("SELECT a FROM t")\nfmt.Fprintf(&q, " ORDER BY %s", r.FormValue("by"))\ndb.SelectContext(ctx, &all, q.String())',
            'var in Form\njson.NewDecoder(r.Body).Decode(&in)\ndb.Where("name = " + in.Name).Find(&all)',
            'db.Order(r.URL.Query().Get("sort")).Find(&all)',
        ],
        downgrades: [
            `func find(name string) { var where []string; where = append(where, "name = '"+name+"'"); db.Query("SELECT a FROM t WHERE " + strings.Join(where, " AND ")) }`,
        ],
        allows: [
            'db.Query("SELECT * FROM users WHERE name LIKE $1", "%" + r.FormValue("name") + "%")',
            'func find(id int) { db.Query(fmt.Sprintf("SELECT a FROM %s WHERE id = %v", table, id)) }',
            'by, ok := columns[r.FormValue("by")]\ndb.Query("SELECT a FROM t ORDER BY " + by)',
            'func find(ids []string) { marks := make([]string, len(ids)); for i := range ids { marks[i] = fmt.Sprintf("$%d", i+1) }; db.Query("SELECT a FROM t WHERE id IN (" + strings.Join(marks, ",") + ")") }',
            'func find(ids []string) { db.Query("SELECT a FROM t WHERE id IN (?" + strings.Repeat(",?", len(ids)-1) + ")") }',
            'func count(table string) { db.Query("SELECT 1 FROM " + table) }\nfunc Users() { count("users") }',
            'func (s *Store) all() { s.db.Query("SELECT a FROM " + s.table) }',
        ],
    },
    {
        ...common_rules/* COMMAND_INJECTION */._G,
        callee: /^exec\.Command(?:Context)?$/,
        check: (node) => {
            const words = (0,nodes/* argumentsOf */.aX)(node).slice((0,nodes/* calleeOf */.ow)(node).endsWith('Context') ? 1 : 0);
            return commandSeverityOf(words);
        },
        flags: [
            'exec.Command("sh", "-c", "ping " + r.FormValue("host"))',
            'args := []string{"-c", r.FormValue("run")}\nexec.CommandContext(ctx, "/bin/bash", args...)',
            'exec.Command(r.FormValue("tool"))',
        ],
        downgrades: [
            'func pack(dir string) { line := fmt.Sprintf("tar c %s", dir); exec.Command("bash", "-c", line) }',
        ],
        allows: [
            'exec.Command("ping", "-c", "1", r.FormValue("host"))',
            'exec.Command("sh", "-c", `ping "$1"`, "sh", r.FormValue("host"))',
        ],
    },
    {
        ...common_rules/* HTML_INJECTION */.C7,
        callee: /^fmt\.Fprint|\.(?:HTML|HTMLAttr|JS|Write|WriteString|Data|SendString|Execute|ExecuteTemplate)$/,
        check: gradeHtml,
        flags: [
            'page.Bio = template.HTML(r.FormValue("bio"))',
            'fmt.Fprintf(w, "<h1>Hello %s</h1>", r.URL.Query().Get("name"))',
            'fmt.Fprintf(w, "<p>Nothing for %q</p>", r.FormValue("q"))',
            'w.Write([]byte("<p>" + r.FormValue("q") + "</p>"))',
            'func hi(c *gin.Context) { c.Data(200, "text/html", []byte("Hello " + c.Query("name"))) }',
        ],
        downgrades: [
            'import "text/template"\nvar page = template.Must(template.New("").Parse("<p>{{.}}</p>"))\nfunc show(w http.ResponseWriter) { page.Execute(w, name) }',
            'w.Write([]byte(r.FormValue("q")))',
        ],
        allows: [
            'page.Bio = template.HTML("<p>" + template.HTMLEscapeString(r.FormValue("bio")) + "</p>")',
            'fmt.Fprintf(w, "<h1>Hello %s</h1>", html.EscapeString(r.FormValue("name")))',
            'w.Header().Set("Content-Type", "text/plain")\nfmt.Fprint(w, r.FormValue("q"))',
            'import "html/template"\nvar page = template.Must(template.New("").Parse("<p>{{.}}</p>"))\nfunc show(w http.ResponseWriter) { page.Execute(w, name) }',
        ],
    },
    {
        ...common_rules/* CODE_INJECTION */.kW,
        harm: 'Whoever controls the template can call any method of its data, and write any markup. Keep the template fixed, and pass the value as data.',
        callee: /\.Parse$/,
        check: gradeTemplate,
        flags: ['template.New("mail").Parse("Hello " + r.FormValue("name"))'],
        allows: ['template.New("mail").Parse("Hello {{.}}")', 'url.Parse(r.FormValue("next"))'],
    },
    {
        ...common_rules/* UNSAFE_DESERIALIZATION */.Zw,
        severity: 'medium',
        harm: 'Gob is not hardened against hostile input, which can exhaust memory or choose any registered type. Use JSON with a size limit.',
        callee: /^gob\.NewDecoder$/,
        check: decodesInput,
        flags: ['gob.NewDecoder(r.Body).Decode(&session)'],
        allows: [
            'json.NewDecoder(r.Body).Decode(&session)',
            'f, _ := os.Open("cache")\ngob.NewDecoder(f)',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/go/logic-errors.js




const PURE_FUNCTION = /^(?:append|strings\.(?:To\w+|Trim\w*|Replace\w*|Title)|fmt\.(?:Sprint\w*|Errorf)|errors\.New|slices\.(?:Delete\w*|Insert|Compact\w*))$/;
const LOCK = /^sync\.(?:WaitGroup|Mutex|RWMutex)$/;
function isDiscarded(call) {
    const { parent } = call;
    if (parent?.type === 'expression_statement')
        return true;
    // Appending to a reslice is a deliberate way to overwrite its array.
    const isAppend = (0,nodes/* calleeOf */.ow)(call) === 'append' && (0,nodes/* argumentsOf */.aX)(call)[0]?.type !== 'slice_expression';
    return isAppend && (0,nodes/* fieldText */.gF)(parent?.parent, 'left') === '_';
}
function discardsResult(node) {
    if (!isDiscarded(node))
        return false;
    if (PURE_FUNCTION.test((0,nodes/* calleeOf */.ow)(node)))
        return true;
    return (/\.(?:Add|AddDate|UTC|In|Truncate|Round)$/.test((0,nodes/* calleeOf */.ow)(node)) &&
        typeOf((0,dialect/* receiverOf */.Vg)(node)) === 'time.Time');
}
/** A goroutine that was itself added to the group may safely add the goroutines that it starts. */
function addsInsideGoroutine(node) {
    const group = (0,dialect/* receiverOf */.Vg)(node);
    const closure = (0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW);
    const start = closure?.parent?.parent;
    if (!group || !closure || start?.type !== 'go_statement')
        return false;
    if ((0,nodes/* contains */.gR)(closure.childForFieldName('body'), declarationOf(group)?.node ?? start))
        return false;
    const outer = (0,nodes/* closest */.kp)(start, ...dialect/* FUNCTIONS */.AW);
    if (outer && (0,nodes/* textBefore */.$H)(start, outer).includes(`${group.text}.Add(`))
        return false;
    return closure
        .descendantsOfType('call_expression')
        .filter((call) => (0,nodes/* calleeOf */.ow)(call) === `${group.text}.Done`)
        .some((done) => (0,nodes/* closest */.kp)(done, 'go_statement')?.id === start.id);
}
function defersInLoop(node) {
    const loop = (0,nodes/* closest */.kp)(node, 'for_statement', ...dialect/* FUNCTIONS */.AW);
    if (loop?.type !== 'for_statement')
        return false;
    const rest = node.parent?.lastNamedChild?.type;
    if (rest === 'return_statement' || rest === 'break_statement')
        return false;
    if (!/\.(?:Close|R?Unlock|Rollback|Release|Stop|Done)\(|cancel\(/.test(node.text))
        return false;
    // A resource that is collected for use after the loop must stay open or locked until then.
    const resource = /(\w+)[\w.]*\.(?:Close|R?Unlock)\(/.exec(node.text)?.[1];
    const isCollected = new RegExp(`append\\(.*[ &]${resource}\\)|\\] = ${resource}\\s`);
    const isCheap = /\.Stop\(|cancel\(/.test(node.text);
    return isCheap || isCollected.test(loop.text) ? 'low' : true;
}
function writesToNilMap(node) {
    const target = (0,dialect/* valuesIn */.aC)(node, 'left')[0] ?? node.firstNamedChild;
    const map = target?.type === 'index_expression' ? target.childForFieldName('operand') : undefined;
    const variable = map?.type === 'selector_expression' ? map.childForFieldName('operand') : map;
    const declaration = declarationOf(variable);
    if (!map || !variable || !declaration)
        return false;
    const scope = (0,nodes/* closest */.kp)(declaration.node, ...dialect/* FUNCTIONS */.AW);
    const type = typeOf(map);
    if (!scope || !(underlyingTypeOf(type, map) ?? type).startsWith('map['))
        return false;
    if (!startsEmpty(declaration.node, declaration.value, (0,nodes/* fieldText */.gF)(map, 'field')))
        return false;
    const name = variable.text;
    const initialises = map === variable ? `(?:, \\w+)* :?=` : `(?:\\.${(0,nodes/* fieldText */.gF)(map, 'field')} =|[,)]| =|\\.\\w+\\()`;
    return !new RegExp(`&${name}\\b|\\b${name}${initialises}`).test((0,nodes/* textAfter */.eC)(declaration.node, scope));
}
function startsEmpty(declaration, value, field) {
    if (value)
        return (field !== '' && /^&?\w+\{(?:\}|\s*\w+:)/.test(value.text) && !value.text.includes(`${field}:`));
    if (declaration.type === 'var_spec')
        return !declaration.childForFieldName('value');
    const list = declaration.parent;
    return !!list && list.parent?.childForFieldName('result')?.id === list.id;
}
function copiesLock(node) {
    const type = (0,nodes/* fieldText */.gF)(node, 'type');
    if (LOCK.test(type))
        return true;
    const method = node.parent?.parent;
    if (!(0,nodes/* contains */.gR)(method?.childForFieldName('receiver'), node))
        return false;
    const locks = method?.text.includes('Lock()') ?? false;
    return locks && /\ssync\.(?:RW)?Mutex\b/.test(underlyingTypeOf(type, node) ?? '');
}
/** `make([]T, n)` already holds n zero values, so `append` adds its items after them. */
function appendsAfterZeros(node) {
    const [slice] = (0,nodes/* argumentsOf */.aX)(node);
    const { value, node: declaration } = declarationOf(slice) ?? {};
    const scope = (0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW);
    if (!slice || !value || !declaration || !scope || !(0,nodes/* contains */.gR)(scope, declaration))
        return false;
    if (!/^make\(\[\][^,]+, len\([\w.]+\)\)$/.test(value.text))
        return false;
    const next = new RegExp(`\\b${slice.text}\\b.*`).exec((0,nodes/* textAfter */.eC)(declaration, scope))?.[0];
    return next?.startsWith(`${slice.text} = ${node.text.split('\n')[0]}`) ?? false;
}
const LOGIC_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'discarded-result',
        title: 'Result of a call is discarded',
        harm: 'The call returns a new value and does nothing else. Assign or return it.',
        check: discardsResult,
        skipInTests: true,
        flags: [
            '_ = append(all, one)',
            'strings.TrimSpace(name)',
            'due := time.Now()\ndue.Add(time.Hour)',
        ],
        allows: ['all = append(all, one)', 'name = strings.TrimSpace(name)', 'wg.Add(1)'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'waitgroup-add-in-goroutine',
        title: 'A goroutine adds itself to its WaitGroup',
        harm: '`Wait` can return before the goroutine has started. Call `Add` before the `go` statement.',
        callee: /\.Add$/,
        check: addsInsideGoroutine,
        flags: ['go func() { wg.Add(1); defer wg.Done(); work() }()'],
        allows: [
            'wg.Add(1)\ngo func() { defer wg.Done(); count.Add(1) }()',
            'go func() { wg.Add(1); go func() { defer wg.Done() }(); wg.Wait() }()',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'defer-in-loop',
        title: '`defer` in a loop',
        harm: 'It runs when the function returns, so every iteration holds its file, lock or connection until then. Move the body into a function.',
        nodeTypes: ['defer_statement'],
        check: defersInLoop,
        skipInTests: true,
        flags: ['for _, p := range paths { f, _ := os.Open(p); defer f.Close(); read(f) }'],
        downgrades: [
            'for _, p := range paths { f, _ := os.Open(p); defer f.Close(); all = append(all, f) }',
        ],
        allows: [
            'for _, p := range paths { func() { f, _ := os.Open(p); defer f.Close() }() }',
            'for _, p := range paths { if f := open(p); f != nil { defer f.Close(); return } }',
        ],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'nil-map-write',
        title: 'Write to a nil map',
        harm: 'Writing to a nil map panics. Create it with `make` first.',
        nodeTypes: ['assignment_statement', 'inc_statement'],
        check: writesToNilMap,
        skipInTests: true,
        flags: [
            'var counts map[string]int\ncounts[word]++',
            'func index() (ids map[string]int) { ids["a"] = 1; return }',
            'type Cart struct { items map[string]int }\nfunc fill() { c := &Cart{}; c.items["a"] = 1 }',
        ],
        allows: [
            'var counts map[string]int\nif counts == nil { counts = map[string]int{} }\ncounts[word]++',
            'var counts map[string]int\njson.Unmarshal(data, &counts)\ncounts[word]++',
            'func add(ids map[string]int) { ids["a"] = 1 }',
            'type Cart struct { items map[string]int }\nfunc fill() { c := &Cart{}; c.init(); c.items["a"] = 1 }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'copied-lock',
        title: 'A lock or WaitGroup is passed by value',
        harm: 'The function works on a copy, which synchronises nothing. Use a pointer.',
        nodeTypes: ['parameter_declaration'],
        check: copiesLock,
        flags: [
            'func work(wg sync.WaitGroup) { wg.Done() }',
            'type Sum struct { mu sync.Mutex }\nfunc (s Sum) Add() { s.mu.Lock() }',
        ],
        allows: [
            'func work(wg *sync.WaitGroup) { wg.Done() }',
            'type Sum struct { mu *sync.Mutex }\nfunc (s Sum) Add() { s.mu.Lock() }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'append-after-length',
        title: 'Appending to a slice that was made at full length',
        harm: 'The items are added after its initial zero values. Create it with length 0 and that capacity.',
        callee: /^append$/,
        check: appendsAfterZeros,
        flags: ['ids := make([]int, len(all))\nfor _, a := range all { ids = append(ids, a.ID) }'],
        allows: [
            'ids := make([]int, 0, len(all))\nids = append(ids, 1)',
            'ids := make([]int, len(all))\ncopy(ids, all)\nids = append(ids, 1)',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/go/loop-variables.js




const RUNS_LATER = /^append$|\.(?:Go|AfterFunc|Cleanup|Submit|HandleFunc|AddFunc)$/;
const AWAITS = /\.Wait\(\)|^\s*<-/m;
function declaringLoopOf(variable) {
    const header = declarationOf(variable)?.node;
    if (header?.type !== 'range_clause' && header?.parent?.type !== 'for_clause')
        return undefined;
    return (0,nodes/* closest */.kp)(header, 'for_statement');
}
/** Whether a closure or a pointer is kept beyond the statement that creates it. */
function outlivesStatement(value) {
    const { parent } = value;
    const holder = parent?.parent;
    if (!parent || !holder)
        return false;
    if (parent.type === 'call_expression')
        return /^(?:go|defer)_statement$/.test(holder.type);
    if (parent.type === 'argument_list') {
        const callee = (0,nodes/* calleeOf */.ow)(holder);
        return (RUNS_LATER.test(callee) || (callee.endsWith('.Run') && /\.Parallel\(\)/.test(value.text)));
    }
    if (holder.type === 'keyed_element' && holder.parent?.parent)
        return outlivesStatement(holder.parent.parent);
    return holder.type === 'assignment_statement' && (0,nodes/* fieldText */.gF)(holder, 'left').endsWith(']');
}
function findCapture(node) {
    if (node.type === 'unary_expression' && !/^&\w+(?:\.\w+)*$/.test(node.text))
        return undefined;
    if (!outlivesStatement(node))
        return undefined;
    const variable = node.descendantsOfType('identifier').find((name) => {
        const loop = declaringLoopOf(name);
        if (!loop || (0,nodes/* contains */.gR)(node, loop) || AWAITS.test((0,nodes/* textAfter */.eC)(node, loop)))
            return false;
        if (/^\s*(?:break|return)\b/.test((0,nodes/* textAfter */.eC)(node, loop).replace(/^[()]*/, '')))
            return false;
        return node.type === 'func_literal' || node.text === `&${name.text}` || isStruct(name);
    });
    return variable && { message: `All iterations of the loop share one \`${variable.text}\`.` };
}
/** A named type from another file is assumed to be a struct, since its fields are used. */
function isStruct(variable) {
    const type = typeOf(variable);
    return underlyingTypeOf(type, variable)?.startsWith('struct') ?? /^[\w.]+$/.test(type);
}
/** A change to the copy is not lost if the copy is passed on or stored afterwards. */
function writesToCopy(node) {
    const target = (0,dialect/* valuesIn */.aC)(node, 'left')[0] ?? node.firstNamedChild;
    const copy = target?.type === 'selector_expression' ? target.childForFieldName('operand') : target;
    if (!copy || !target || declarationOf(copy)?.node.type !== 'range_clause')
        return false;
    if (copy.text === '_')
        return false;
    const loop = declaringLoopOf(copy);
    const isValue = target === copy || isStruct(copy);
    if (!loop || !isValue || (0,nodes/* closest */.kp)(node, 'for_statement')?.id !== loop.id)
        return false;
    return !loop
        .descendantsOfType('identifier', node.endPosition)
        .filter(({ text, startIndex }) => text === copy.text && startIndex >= node.endIndex)
        .some((use) => target === copy || mayRead(use, target.text));
}
function mayRead({ parent }, field) {
    if (parent?.type !== 'selector_expression')
        return true;
    return parent.text === field || parent.parent?.type === 'call_expression';
}
const LOOP_VARIABLE_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'loop-closure',
        title: 'Loop variable is captured and used later',
        harm: 'Before Go 1.22, a closure or pointer sees the value of a later iteration. Copy it inside the loop, or pass it as an argument.',
        nodeTypes: ['func_literal', 'unary_expression'],
        check: findCapture,
        flags: [
            'for _, job := range jobs { go func() { run(job) }() }',
            'for i := 0; i < 3; i++ { defer func() { log.Print(i) }() }',
            'for _, job := range jobs { group.Go(func() error { return run(job) }) }',
            'for _, job := range jobs { go func() { job := job; run(job) }() }',
            'for _, job := range jobs { all = append(all, &job) }',
            'for _, job := range jobs { byID[job.ID] = &job }',
        ],
        allows: [
            'for _, job := range jobs { go func(job Job) { run(job) }(job) }',
            'for _, job := range jobs { job := job; go func() { run(job) }() }',
            'for _, job := range jobs { func() { run(job) }() }',
            'for i := range jobs { all = append(all, &jobs[i]) }',
            'go func() { for _, job := range jobs { run(job) } }()',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'write-to-range-copy',
        title: 'A change to a range variable is lost',
        harm: 'The variable is a copy of the element, and nothing reads it afterwards. Assign through the index.',
        nodeTypes: ['assignment_statement', 'inc_statement', 'dec_statement'],
        check: writesToCopy,
        flags: [
            'type Job struct { Done bool }\nfunc end(jobs []Job) { for _, j := range jobs { j.Done = true } }',
            'for _, price := range prices { price *= 2 }',
        ],
        allows: [
            'type Job struct { Done bool }\nfunc end(jobs []*Job) { for _, j := range jobs { j.Done = true } }',
            'type Job struct { Done bool }\nfunc end(jobs []Job) { for i, j := range jobs { j.Done = true; jobs[i] = j } }',
            'for _, price := range prices { price *= 2; sum += price }',
            'for _, job := range jobs { _ = run(job) }',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/dataflow/loops.js



const BATCH_OR_RETRY = /batch|chunk|partition|shard|(?<![a-z])pages?\b|Pages?\b|paginat|retr(?:y|ies)|attempt|backoff|delays|migration|statements|mirrors|fallbacks/i;
/** A single page or batch, or a call that fetches one. A loop over it is a loop over items. */
const ONE_PAGE = /(?:page|batch|chunk)(?:_?(?:obj|items|rows|results|records|data|ids))?(?:\.\w+\(?|$)$|(?:\.page|get_?page|paginate_queryset|\.paginate)\($|pagination\.items$|paginated\w*(?:\.\w+)?$/i;
const CONSTANT_NAME = /(?:^|\.)[A-Z][A-Z\d_]+$/;
const LOOP_EXIT = /^(?:return|throw|break)_statement$/;
const MAX_LITERAL_ITEMS = 12;
const MAX_NAMES = 200;
/** Every loop that repeats the node, innermost first, within the node's own function. */
function loopsAround(node) {
    const loops = [];
    let runsOnce = false;
    for (let current = node.parent; current; current = current.parent) {
        const loop = (0,select_dialect/* asLoop */.Nt)(current);
        const isFunction = (0,select_dialect/* dialectOf */.E3)(node).functions.includes(current.type);
        if (isFunction && !loop)
            break;
        // A `return` in a callback ends only one iteration, so that loop still repeats the node.
        if (loop && (0,nodes/* contains */.gR)(loop.body, node) && (isFunction || !runsOnce))
            loops.push(loop);
        runsOnce = !loop && (runsOnce || endsLoop(current));
    }
    return loops;
}
/** Whether the node exits the loop, or is a block that does, so its code runs at most once. */
function endsLoop(node) {
    if (LOOP_EXIT.test(node.type))
        return true;
    const isBlock = /block$|^statement_list$/.test(node.type);
    return isBlock && LOOP_EXIT.test(node.lastNamedChild?.type ?? '');
}
/**
 * The innermost loop that runs the node once per data item. Loops that retry, poll, paginate, take
 * batches or iterate over a short literal list do not count.
 */
function itemLoopAround(node) {
    return loopsAround(node).find(isPerItem);
}
function isPerItem({ collection, item }) {
    if (!collection)
        return false;
    const source = collection.text.replace(/\(.*/s, '(');
    const isBatches = BATCH_OR_RETRY.test(source) && !ONE_PAGE.test(source);
    return !isBatches && !BATCH_OR_RETRY.test(item?.text ?? '') && !isSmall(collection);
}
/** Whether the collection is a constant, or a short list literal that is never added to. */
function isSmall(collection) {
    if (CONSTANT_NAME.test(collection.text))
        return true;
    const expression = (0,select_dialect/* expressionOf */.ez)((0,variables/* resolveAlias */.Zg)(collection));
    if (expression.kind === 'constant' || expression.kind === 'text')
        return true;
    if (expression.kind !== 'collection')
        return false;
    const { parts } = expression;
    if (parts.some((part) => part?.type.includes('spread')))
        return false;
    return parts.length > 0 && parts.length <= MAX_LITERAL_ITEMS;
}
/** Whether the node uses a variable that the loop declares, and so differs between iterations. */
function variesIn(loop, node) {
    return node
        .descendantsOfType(['identifier', 'shorthand_property_identifier'])
        .slice(0, MAX_NAMES)
        .some((name) => (0,variables/* variableOf */.Qn)(name)?.bindings.some((binding) => (0,nodes/* contains */.gR)(loop.node, binding.name) && !(0,nodes/* contains */.gR)(node, binding.name)));
}
function hasLoopInvariantArgument(call) {
    const [loop] = loopsAround(call);
    const [first] = (0,nodes/* argumentsOf */.aX)(call);
    return !!loop && !!first && !variesIn(loop, first);
}
/** Whether this is a loop's first append to a variable that is declared outside the loop. */
function accumulatesInLoop(append, declaration) {
    const [loop] = loopsAround(append);
    if (!loop || (0,nodes/* contains */.gR)(loop.node, declaration))
        return false;
    if ((0,nodes/* textBefore */.$H)(append, loop.node).includes(append.text.replace(/=.*/s, '=')))
        return false;
    return !loop.collection || !isSmall(loop.collection);
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/performance.js







const performance_DATABASE = String.raw `(?:^|\.)(?:\w*(?:db|DB|Db|[dD]atabase|[sS]tmt|Tx)|tx|conn|[pP]ool|orm)(?:\(\))?\.(?:.*\.)?`;
const DATABASE_READ = new RegExp(String.raw `\.QueryRowx?(?:Context)?$|\.Queryx?Context$|${performance_DATABASE}(?:Queryx?|(?:Get|Select)Context|First|Take|Last|Find|Count|Pluck)$|[cC]oll\w*(?:\(.*\))?\.Find(?:One)?$`);
const DATABASE_SCAN = new RegExp(`${performance_DATABASE}(?:Get|Select|Raw)$`);
const DATABASE_WRITE = new RegExp(`${performance_DATABASE}(?:(?:Must|Named)?Exec(?:Context)?|Create|Save|Updates?)$`);
const REPOSITORY_LOOKUP = /(?:[rR]epo(?:sitory)?|[dD]ao|DAO|[qQ]ueries)\.(?:Get|Find|Load|Fetch|List|Count|By)\w*$|[sS]tore\.(?:Get|Find|Load)\w*By\w+$/;
const HTTP_REQUEST = /^http\.(?:Get|Head|Post|PostForm)$|(?:[cC]lient|\bhttp|HTTP|\bhc)\.(?:Do|Get|Head|Post|PostForm)$/;
/** A loop over a channel does not count: it handles work as it arrives, so it cannot batch. */
function itemLoopOf(node) {
    return loopsAround(node).find((loop) => isPerItem(loop) &&
        !/^(?:<-)?chan\b/.test(typeOf(loop.collection)) &&
        !/(?:\.C|\bch|Ch|[cC]han(?:nel)?)$/.test(loop.collection?.text ?? ''));
}
/** The callee, with its receiver replaced by `db` if the receiver's type is a database handle. */
function normalizedCallee(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (!/^[\w.]+\.(?:Query|Exec|Get|Select)\w*$/.test(callee))
        return callee;
    const isDatabase = /\.(?:DB|Pool)$|pgx\.Conn$/.test(typeOf((0,dialect/* receiverOf */.Vg)(call)));
    return isDatabase ? callee.replace(/.*\./, 'db.') : callee;
}
function isDatabaseRead(call) {
    const callee = normalizedCallee(call);
    if (DATABASE_SCAN.test(callee))
        return callee.endsWith('Raw') || (0,nodes/* argumentsOf */.aX)(call)[0]?.text[0] === '&';
    return DATABASE_READ.test(callee) && !/\.Raw\(/.test(callee);
}
function isHttpRequest(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (!HTTP_REQUEST.test(callee))
        return false;
    const type = typeOf((0,dialect/* receiverOf */.Vg)(call));
    if (type.endsWith('http.Client') || /^http\.|\.Do$/.test(callee))
        return true;
    return type === '' && /url|http/i.test(call.text);
}
/** The loop in which the call does I/O for each item, directly or through a local function. */
function loopThatRepeats(call, isIo) {
    const callee = isIo(call) ? call : functionOf(call);
    const loop = callee && itemLoopOf(call);
    if (!loop || call.parent?.type === 'go_statement')
        return undefined;
    if (callee === call)
        return loop;
    const isLookUp = /^(?:get|find|load|fetch|lookup|count|list|query)/i.test((0,nodes/* fieldText */.gF)(callee, 'name'));
    if (!isLookUp || /cache/i.test(callee.text))
        return undefined;
    return callee.descendantsOfType('call_expression').some(isIo) ? loop : undefined;
}
function performance_gradeQuery(node) {
    const callee = normalizedCallee(node);
    const isRead = (call) => isDatabaseRead(call) || REPOSITORY_LOOKUP.test((0,nodes/* calleeOf */.ow)(call));
    if (!DATABASE_WRITE.test(callee))
        return !!loopThatRepeats(node, isRead);
    const loop = itemLoopOf(node);
    // `database/sql` has no batches: a prepared statement is the usual way to write many rows.
    if (!loop || /stmt\./i.test(callee) || !variesIn(loop, node))
        return false;
    const leadingArguments = (0,nodes/* argumentsOf */.aX)(node).slice(0, 2);
    if (callee.includes('Exec') && leadingArguments.some(isLoopStatement))
        return false;
    return /tx\./i.test(callee) ? 'low' : true;
}
function isLoopStatement(value) {
    return (/sql|query|stmt|^[qs]$/i.test(value.text) && declarationOf(value)?.node.type === 'range_clause');
}
function requestsEachItem(node) {
    const loop = loopThatRepeats(node, isHttpRequest);
    // A loop that sleeps or is rate-limited is slow on purpose.
    return !!loop && !/time\.Sleep|[lL]imiter\.Wait/.test(loop.node.text);
}
function isLargeListFromOutsideLoop(list, loop) {
    if (!list || isSmall(list))
        return false;
    return !list.descendantsOfType('identifier').some((name) => {
        const declaration = declarationOf(name)?.node;
        return declaration && (0,nodes/* contains */.gR)(loop.node, declaration);
    });
}
function searchesList(node) {
    if (node.type === 'for_statement')
        return isNestedLoopJoin(node);
    if (!/^(?:slices|lo)\.(?:Contains|Index)\w*$|^contains\w*$/.test((0,nodes/* calleeOf */.ow)(node)))
        return false;
    const loop = itemLoopOf(node);
    return !!loop && isLargeListFromOutsideLoop((0,nodes/* argumentsOf */.aX)(node)[0], loop) && variesIn(loop, node);
}
/** Detects an inner loop that only searches for the item which equals the outer loop's. */
function isNestedLoopJoin(node) {
    const [check, ...rest] = node.childForFieldName('body')?.firstNamedChild?.namedChildren ?? [];
    const [one, other] = equalityOperands(check?.childForFieldName('condition'));
    const inner = (0,select_dialect/* asLoop */.Nt)(node);
    const outer = one && rest.length === 0 ? itemLoopOf(node) : undefined;
    if (!one || !other || !inner || !outer || !isLargeListFromOutsideLoop(inner.collection, outer))
        return false;
    return [one, other].every((side) => variesIn(outer, side));
}
function growsString(node) {
    const [target] = (0,dialect/* valuesIn */.aC)(node, 'left');
    const added = (0,nodes/* fieldText */.gF)(node, 'right');
    const extended = /^(?:fmt\.Sprintf\("%s.*", )?(\w+)(?: \+|,)/.exec(added)?.[1];
    if (!target || ((0,nodes/* fieldText */.gF)(node, 'operator') !== '+=' && extended !== target.text))
        return false;
    const declaration = declarationOf(target)?.node;
    if (!declaration || typeOf(target) !== 'string')
        return false;
    return accumulatesInLoop(node, declaration);
}
const PERFORMANCE_RULES = [
    {
        ...common_rules/* QUERY_IN_LOOP */.y9,
        check: performance_gradeQuery,
        flags: [
            'for _, id := range ids { db.QueryRow("SELECT a FROM t WHERE id = $1", id).Scan(&a) }',
            'for rows.Next() { s.db.Where("owner = ?", id).Find(&pets) }',
            'for i := 0; i < len(ids); i++ { s.userRepo.FindByID(ctx, ids[i]) }',
            'for _, id := range ids { db.Exec("DELETE FROM t WHERE id = ?", id) }',
            'func load(id int) { db.Get(&a, query, id) }\nfunc all(ids []int) { for _, id := range ids { load(id) } }',
        ],
        downgrades: ['for _, id := range ids { tx.Exec("DELETE FROM t WHERE id = ?", id) }'],
        allows: [
            'for attempt := 0; attempt < 3; attempt++ { db.QueryRow(query, id) }',
            'for _, batch := range batches { db.Query(query, batch) }',
            'for _, row := range all { stmt.Exec(row.ID) }',
            'func work(jobs <-chan int) { for id := range jobs { db.QueryRow(query, id) } }',
        ],
    },
    {
        ...common_rules/* REQUEST_IN_LOOP */.f,
        check: requestsEachItem,
        flags: [
            'for _, id := range ids { http.Get(base + id) }',
            'for _, id := range ids { s.client.Do(build(id)) }',
        ],
        allows: [
            'for _, id := range ids { go func() { http.Get(base + id) }() }',
            'for next != "" { http.Get(next) }',
        ],
    },
    {
        ...common_rules/* QUADRATIC_SCAN */.rk,
        nodeTypes: ['call_expression', 'for_statement'],
        check: searchesList,
        flags: [
            'for _, id := range ids { if !slices.Contains(seen, id) { seen = append(seen, id) } }',
            'for _, o := range orders { for _, u := range users { if u.ID == o.UserID { link(o, u) } } }',
        ],
        allows: [
            'for _, u := range users { if slices.Contains(u.Roles, role) { n++ } }',
            'for _, o := range orders { for _, l := range o.Lines { if l.ID == o.Main { n++ } } }',
        ],
    },
    {
        ...common_rules/* STRING_BUILDING */.xC,
        harm: 'The time grows quadratically with the length. Use a `strings.Builder`.',
        nodeTypes: ['assignment_statement'],
        check: growsString,
        flags: [
            'out := ""\nfor _, l := range lines { out += l }',
            'var out string\nfor _, l := range lines { out = out + l }',
        ],
        allows: [
            'n := 0\nfor _, l := range lines { n += len(l) }',
            'for _, l := range lines { out := "a"; out += l }',
        ],
    },
    {
        ...common_rules/* REGEXP_IN_LOOP */.VU,
        callee: /^regexp\.(?:(?:Must)?Compile|Match(?:String)?)$/,
        check: hasLoopInvariantArgument,
        flags: ['for _, l := range lines { regexp.MustCompile("a+").MatchString(l) }'],
        allows: ['for _, p := range patterns { regexp.MustCompile(p) }'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/go/rules.js









const GO_RULE_SET = {
    prefix: 'go',
    languages: ['go'],
    callType: 'call_expression',
    rules: [
        ...INJECTION_RULES,
        ...CRYPTO_RULES,
        ...COMPARISON_RULES,
        ...LOOP_VARIABLE_RULES,
        ...LOGIC_RULES,
        ...PERFORMANCE_RULES,
        ...functionSizeRules({
            flow: control_flow/* GO_FLOW */.UT,
            inFunction: (body) => `package shop\nfunc run() {\n${body}}`,
        }),
        ...GO_DOCUMENTATION_RULES,
    ],
    exampleFile,
};
/** Wraps an example that has only statements in an HTTP handler. */
function exampleFile(example) {
    if (example.startsWith('package '))
        return { name: 'example.go', text: `${example}\n` };
    const code = /^(?:func|type|import) /.test(example)
        ? example
        : `func handle(w http.ResponseWriter, r *http.Request) {\n${example}\n}`;
    return { name: 'example.go', text: `package example\n\n${code}\n` };
}

// EXTERNAL MODULE: ./build/scan/syntax/java/dialect.js
var java_dialect = __webpack_require__(53701);
;// CONCATENATED MODULE: ./build/scan/syntax/java/declarations.js




const RETURNS_STRING = /^(?:toString|substring|trim|strip|toLowerCase|toUpperCase|formatted|getParameter|getHeader|getString|getenv|readLine|nextLine)$/;
const RETURNS_OWN_TYPE = /^(?:replace\w*|concat|add|subtract|multiply|divide|setScale|(?:plus|minus)\w*)$/;
const declarations_MAX_STEPS = 8;
const findMethods = (0,tree_cache/* definitionFinder */.M)('method_declaration');
const declarations_findTypes = (0,tree_cache/* definitionFinder */.M)('class_declaration', 'record_declaration', 'enum_declaration');
/** Finds the declaration of a plain name or of `this.name`. */
function declarations_declarationOf(use) {
    if (use?.type === 'identifier')
        return declarationSeenFrom(use, use);
    if (use?.type !== 'field_access' || (0,nodes/* fieldText */.gF)(use, 'object') !== 'this')
        return undefined;
    return declarationSeenFrom(use.childForFieldName('field'), (0,nodes/* closest */.kp)(use, 'class_body', 'enum_body'));
}
/** The method that a call names, if its class is in this file and has only one of that name. */
function methodOf(call, steps = declarations_MAX_STEPS) {
    const candidates = findMethods((0,nodes/* fieldText */.gF)(call, 'name'), call);
    if (candidates.length === 0)
        return undefined;
    const isOwn = /^(?:this)?$/.test((0,nodes/* fieldText */.gF)(call, 'object'));
    const owner = isOwn ? undefined : classOf((0,java_dialect/* receiverOf */.Vg)(call), steps);
    const [only, other] = candidates.filter((method) => isOwn ? (0,nodes/* contains */.gR)(method.parent, call) : method.parent?.parent?.id === owner?.id);
    return other ? undefined : only;
}
/** The declaration of a value's type, if it is in this file. */
function classOf(value, steps = declarations_MAX_STEPS) {
    return value && declarations_findTypes(declarations_typeOf(value, steps), value)[0];
}
/** Returns the receiver's type, followed by the code that created it. */
function describeReceiver(call) {
    const receiver = (0,java_dialect/* receiverOf */.Vg)(call);
    return receiver ? `${declarations_typeOf(receiver)} ${(0,variables/* resolveAlias */.Zg)(receiver).text}`.trim() : '';
}
function methodText(node) {
    return ((0,nodes/* closest */.kp)(node, ...java_dialect/* METHODS */.J8) ?? node).text;
}
/** An expression's type without package or type arguments, or '' if this file does not show it. */
function declarations_typeOf(node, steps = declarations_MAX_STEPS) {
    return fullTypeOf(node, steps)
        .replace(/<.*>/s, '')
        .replace(/^(?:[a-z]\w*\.)+/, '');
}
function declarationSeenFrom(name, from) {
    const { scope, bindings = [] } = (name && (0,variables/* variableOf */.Qn)(name, from)) ?? {};
    const [binding] = bindings;
    const holder = binding && (0,variables/* isDeclaration */.HC)(binding) ? binding.name.parent : undefined;
    const node = holder?.type === 'variable_declarator' ? holder.parent : holder;
    if (!name || !binding || !node)
        return undefined;
    // Above a local variable's declaration, its name still refers to the field.
    if (node.type === 'local_variable_declaration' && name.startIndex < node.startIndex) {
        return declarationSeenFrom(name, scope?.parent ?? undefined);
    }
    const type = (0,nodes/* fieldText */.gF)(node, node.type === 'instanceof_expression' ? 'right' : 'type');
    const value = binding.kind === 'declared' ? holder?.childForFieldName('value') : undefined;
    return { node, type: type + (0,nodes/* fieldText */.gF)(holder, 'dimensions'), value };
}
function fullTypeOf(node, steps) {
    if (!node || steps === 0)
        return '';
    switch (node.type) {
        case 'string_literal':
            return 'String';
        case 'identifier':
        case 'field_access': {
            const { type = '', value } = declarations_declarationOf(node) ?? { type: fieldType(node, steps - 1) };
            return type === 'var' ? fullTypeOf(value, steps - 1) : type;
        }
        case 'parenthesized_expression':
            return fullTypeOf(node.firstNamedChild, steps - 1);
        case 'array_access':
            return /(.*)\[\]$/s.exec(fullTypeOf(node.childForFieldName('array'), steps - 1))?.[1] ?? '';
        case 'array_creation_expression':
            return `${(0,nodes/* fieldText */.gF)(node, 'type')}[]`;
        case 'method_invocation':
            return resultType(node, steps - 1);
        default:
            return (0,nodes/* fieldText */.gF)(node, 'type');
    }
}
/** The type of `other.name` or a record's `other.name()`, if this file has the class of `other`. */
function fieldType(access, steps) {
    const body = classOf((0,java_dialect/* receiverOf */.Vg)(access), steps)?.childForFieldName('body');
    const name = access.childForFieldName('field') ?? access.childForFieldName('name');
    const declaration = body ? declarationSeenFrom(name, body) : undefined;
    return declaration && (0,nodes/* contains */.gR)(body?.parent, declaration.node) ? declaration.type : '';
}
function resultType(call, steps) {
    const name = (0,nodes/* fieldText */.gF)(call, 'name');
    if (RETURNS_STRING.test(name) && (0,nodes/* fieldText */.gF)(call, 'object') !== 'Character')
        return 'String';
    if (/^(?:getBytes|digest|toByteArray|doFinal)$/.test(name))
        return 'byte[]';
    const owner = (0,nodes/* fieldText */.gF)(call, 'object');
    if (/^[A-Z][a-z]\w*$/.test(owner) && /^(?:of|valueOf|now|parse)$/.test(name))
        return owner;
    if (name === 'get') {
        const collection = fullTypeOf((0,java_dialect/* receiverOf */.Vg)(call), steps);
        return /^\w*(?:List<|Map<\w+,)\s*(.+)>$/s.exec(collection)?.[1] ?? '';
    }
    const receiver = RETURNS_OWN_TYPE.test(name) ? fullTypeOf((0,java_dialect/* receiverOf */.Vg)(call), steps) : '';
    if (/^(?:String|Big\w+|Local\w+)$/.test(receiver))
        return receiver;
    return (0,nodes/* fieldText */.gF)(methodOf(call, steps), 'type') || fieldType(call, steps);
}

;// CONCATENATED MODULE: ./build/scan/syntax/java/comparisons.js







const BOXED = /^(?:Integer|Long|Short|Double|Float|Character|BigDecimal|BigInteger|UUID|Local(?:Date|Time|DateTime)|Instant)$/;
const STRING_GETTER = /^get(?:Email|Username|Password|Title|Description|(?:User|First|Last)?Name)$/;
const COMPARING_METHOD = /^(?:equals\w*|compare\w*|isBefore|isAfter|isEqual)$/;
const NEVER_NEGATIVE = /^(?:String|StringBuilder|Collection|\w*(?:List|Set|Map|Queue|Deque))$/;
function comparisons_isConstant(value) {
    return value.type.endsWith('literal') || CONSTANT_NAME.test(value.text);
}
function comparisons_isSize(value) {
    if (value.type === 'field_access') {
        return (0,nodes/* fieldText */.gF)(value, 'field') === 'length' && declarations_typeOf((0,java_dialect/* receiverOf */.Vg)(value)).endsWith('[]');
    }
    if (!/^(?:size|length)$/.test((0,nodes/* fieldText */.gF)(value, 'name')))
        return false;
    return NEVER_NEGATIVE.test(declarations_typeOf((0,java_dialect/* receiverOf */.Vg)(value)));
}
/** Detects `!s.equals("a") || !s.equals("b")` and `s.equals("a") && s.equals("b")`. */
function equalsTwoConstants(node) {
    const sign = { '||': '!', '&&': '' }[(0,nodes/* fieldText */.gF)(node, 'operator')];
    if (sign === undefined)
        return false;
    const [one, other] = ['left', 'right'].map((side) => {
        const term = node.childForFieldName(side);
        const call = sign && term?.text.startsWith(sign) ? term.firstNamedChild : term;
        if (!call || (sign && call === term) || !/^equals/.test((0,nodes/* fieldText */.gF)(call, 'name')))
            return [];
        const sides = [(0,java_dialect/* receiverOf */.Vg)(call) ?? call, ...(0,nodes/* argumentsOf */.aX)(call)];
        return sides.length === 2
            ? [sides.find((value) => !comparisons_isConstant(value)), sides.find(comparisons_isConstant)]
            : [];
    });
    return (areSameValue(one?.[0], other?.[0]) &&
        !!one?.[1] &&
        !!other?.[1] &&
        one[1].text !== other[1].text);
}
function comparisons_isSelfComparison(node) {
    if (node.type === 'binary_expression') {
        return comparesItself(node, (value) => /^(?:double|float)$/.test(declarations_typeOf(value)));
    }
    if (!COMPARING_METHOD.test((0,nodes/* fieldText */.gF)(node, 'name')))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)(node);
    return values.length <= 2 && areSameValue(values[0], values[1] ?? (0,java_dialect/* receiverOf */.Vg)(node));
}
function assignsItself(node) {
    const [left, right] = [node.childForFieldName('left'), node.childForFieldName('right')];
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '=')
        return false;
    if (areSameValue(left, right))
        return true;
    // In `this.name = name` with no such parameter, both sides are the field.
    const field = left?.text === `this.${right?.text}` ? declarations_declarationOf(left) : undefined;
    return field !== undefined && field.node.id === declarations_declarationOf(right)?.node.id;
}
/** The type of a getter from another file is guessed from its name. */
function likelyTypeOf(value) {
    return declarations_typeOf(value) || (STRING_GETTER.test((0,nodes/* fieldText */.gF)(value, 'name')) ? 'String' : '');
}
function comparesIdentity(node) {
    const sides = equalityOperands(node);
    if (sides.some(({ type, text }) => type === 'null_literal' || text === 'this'))
        return false;
    const types = sides.map(likelyTypeOf);
    if (types.some((type) => /^[a-z]/.test(type)))
        return false;
    if (sides.some(({ type }) => /integer|character/.test(type)))
        return false;
    const areNumbers = types.length > 0 && types.every((type) => BOXED.test(type));
    if (!areNumbers && !types.includes('String'))
        return false;
    if (sides.some(({ type }) => type === 'string_literal'))
        return !isInterned(node);
    if (isIdentityFastPath(node) || isInterned(node))
        return false;
    // A constant may be a sentinel, which is meant to be compared by identity.
    const isSentinel = sides.some(({ text }) => CONSTANT_NAME.test(text));
    return isSentinel && sides.some((side) => declarations_typeOf(side) === 'Object') ? 'low' : true;
}
function isInterned(node) {
    return /\bintern(?:ed|\()/.test(methodText(node));
}
/** Detects `a == b || a.equals(b)`, where `==` is only a cheap first test. */
function isIdentityFastPath(node) {
    const method = methodText(node);
    const branch = (0,nodes/* fieldText */.gF)(node.parent?.parent, 'consequence');
    if (/^[^(]* (?:equals|compare)\w*\(/.test(method) && /^\W*return (?:true|0);/.test(branch))
        return true;
    return equalityOperands(node).some(({ text }) => ['equals', 'compareTo', 'regionMatches'].some((name) => method.includes(`${text}.${name}`)));
}
function callsEqualsOnArray(node) {
    const values = (0,nodes/* argumentsOf */.aX)(node);
    const isStatic = (0,nodes/* fieldText */.gF)(node, 'object') === 'Objects';
    if (!isStatic && values.length !== 1)
        return false;
    return declarations_typeOf(isStatic ? values[0] : (0,java_dialect/* receiverOf */.Vg)(node)).endsWith('[]');
}
function dereferencesNull(node) {
    const { name, code } = codeRunWhenNull(node) ?? {};
    const uses = code?.descendantsOfType(['method_invocation', 'field_access']) ?? [];
    return uses.some((use) => (0,nodes/* fieldText */.gF)(use, 'object') === name);
}
const comparisons_COMPARISON_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'identity-comparison',
        title: 'Strings or boxed values are compared by identity',
        harm: '`==` asks whether they are the same object, which equal values often are not. Use `equals`.',
        nodeTypes: ['binary_expression'],
        check: comparesIdentity,
        flags: [
            'return role == "admin";',
            'return a.getEmail() == b.getEmail();',
            'boolean same(String a, User b) { return a != b.getName(); }',
            'Long id; boolean is(Long other) { return this.id == other; }',
            'Map<String, Integer> counts; boolean tie() { return counts.get(a) == counts.get(b); }',
        ],
        allows: [
            'boolean unset(String a) { return a == null || "admin".equals(a); }',
            'boolean same(String a, String b) { return a == b || a.equals(b); }',
            'boolean same(Integer a, int b) { return a == b || a == 0; }',
            "boolean root(String a) { return a.charAt(0) == '/' || kind == Kind.ROOT; }",
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'array-equals',
        title: '`equals` on an array',
        harm: 'An array equals only itself, whatever it holds. Use `Arrays.equals`.',
        callee: /\.equals$/,
        check: callsEqualsOnArray,
        flags: [
            'boolean same(byte[] a, byte[] b) { return a.equals(b); }',
            'return sha.digest(a).equals(b);',
        ],
        allows: [
            'boolean same(String[] a, String[] b) { return Arrays.equals(a, b) || a[0].equals(b[0]); }',
        ],
    },
    {
        ...common_rules/* SELF_COMPARISON */.H3,
        nodeTypes: ['binary_expression', 'method_invocation'],
        check: comparisons_isSelfComparison,
        flags: [
            'return a.getId() == a.getId();',
            'return name.equals(name);',
            'return Long.compare(a.at, a.at);',
        ],
        allows: [
            'return it.next() == it.next();',
            'return name.equals(other.name);',
            'boolean nan(double d) { return d != d; }',
        ],
    },
    {
        ...common_rules/* SELF_ASSIGNMENT */.pg,
        nodeTypes: ['assignment_expression'],
        check: assignsItself,
        flags: [
            'void setName(String name) { name = name; }',
            'int age; void setAge(int years) { this.age = age; }',
        ],
        allows: [
            'int age; void setAge(int age) { this.age = age; }',
            'enum Size { S(1); int n; Size(int n) { this.n = n; } }',
        ],
    },
    {
        ...common_rules/* NAN_COMPARISON */.aN,
        nodeTypes: ['binary_expression'],
        check: (node) => equalityOperands(node).some(({ text }) => /^(?:Double|Float)\.NaN$/.test(text)),
        flags: ['return x == Double.NaN;'],
        allows: ['return Double.isNaN(x);'],
    },
    {
        ...common_rules/* CONSTANT_CONDITION */.XW,
        nodeTypes: ['binary_expression'],
        check: (node) => isContradictory(node, comparisons_isConstant) ||
            comparesSizeWithZero(node, comparisons_isSize) ||
            equalsTwoConstants(node),
        flags: [
            'return state != State.OPEN || state != State.DONE;',
            'return !role.equals("admin") || !"owner".equals(role);',
            'boolean none(List<String> all) { return all.size() < 0; }',
        ],
        allows: [
            'return state != State.OPEN && state != State.DONE;',
            'return role.equals("admin") || role.equals("owner");',
            'return a != b || a != c || body.length() < 0;',
        ],
    },
    {
        ...common_rules/* INVERTED_NULL_CHECK */.Fp,
        nodeTypes: ['binary_expression'],
        check: dereferencesNull,
        flags: ['return name != null || name.isEmpty();'],
        allows: [
            'return name == null || name.isEmpty();',
            'return a == null && (a = load()) != null && a.ok;',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/crypto.js





/** A block cipher that is named without a mode runs in ECB. RSA's "ECB" is not really that mode. */
const WEAK_TRANSFORMATION = /^"(?:(?:DES|DESede|TripleDES|RC2|RC4|ARCFOUR|Blowfish)\b|AES(?:_\d+)?(?:"|\/ECB))/i;
const PREDICTABLE = /\b(?:Random|ThreadLocalRandom|SplittableRandom|RandomStringUtils|RandomUtils|Math)\b/;
const TRUSTS_ALL = /^(?:NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)\b|\.ALLOW_ALL_HOSTNAME_VERIFIER$/;
function firstArgument(call) {
    const [value] = (0,nodes/* argumentsOf */.aX)(call);
    return value ? (0,variables/* resolveAlias */.Zg)(value).text : '';
}
function crypto_gradeHashCall(node) {
    const enclosingCode = methodText(node);
    const isInstance = (0,nodes/* fieldText */.gF)(node, 'name') === 'getInstance';
    const algorithm = isInstance ? firstArgument(node) : (0,nodes/* fieldText */.gF)(node, 'name');
    const feeds = enclosingCode.match(/\.(?:update|digest|hash[A-Z]\w+)\(.*/g)?.join(' ');
    const isBroken = /^"?(?:md[245]|sha-?1(?!\d)|sha"|shaHex)/i.test(algorithm);
    const isFast = /^"?sha/i.test(algorithm) && !/[bs]crypt|argon2|pbkdf2|iteration/i.test(enclosingCode);
    if (!isBroken && !isFast)
        return false;
    return gradeHash(node, `${node.text} ${feeds}`, isBroken);
}
function crypto_isWeakCipher(node) {
    if ((0,nodes/* fieldText */.gF)(node, 'name') === 'getInstance')
        return WEAK_TRANSFORMATION.test(firstArgument(node));
    return (Number(firstArgument(node)) < MIN_RSA_BITS && /"(?:RSA|DSA|DH)"/.test(describeReceiver(node)));
}
function crypto_isPredictableSecret(node, { file }) {
    const source = describeReceiver(node);
    if (!PREDICTABLE.test(source) || /secure/i.test(source))
        return false;
    // A variable of type `Random` may be assigned a `SecureRandom` elsewhere.
    const isOnlyDeclared = /^Random [\w.]+$/.test(source);
    if (isOnlyDeclared && !file.text.includes('new Random('))
        return false;
    const filledBuffer = (0,nodes/* fieldText */.gF)(node, 'name') === 'nextBytes' ? node.text : '';
    return isRandomSecret(node, filledBuffer);
}
function statementsOf(body) {
    if (body?.type !== 'block')
        return body?.text ?? ';';
    return body.namedChildren
        .filter(({ type }) => !type.endsWith('comment'))
        .map(({ text }) => text)
        .join('');
}
function trustsAll(node) {
    if (node.type === 'field_access')
        return TRUSTS_ALL.test(node.text);
    if (node.type === 'object_creation_expression')
        return TRUSTS_ALL.test((0,nodes/* fieldText */.gF)(node, 'type'));
    const name = (0,nodes/* fieldText */.gF)(node, 'name');
    if (name === 'checkServerTrusted')
        return /^(?:return;)?$/.test(statementsOf(node.childForFieldName('body')));
    if (!/^(?:true|return true;)$/.test(statementsOf(node.childForFieldName('body'))))
        return false;
    if (node.type === 'method_declaration') {
        return /^(?:verify|isTrusted)$/.test(name) && /SSLSession|X509Certificate/.test(node.text);
    }
    const holder = node.parent?.parent;
    const role = holder?.type === 'method_invocation'
        ? (0,nodes/* fieldText */.gF)(holder, 'name')
        : (0,nodes/* fieldText */.gF)(holder, 'type') || (0,nodes/* fieldText */.gF)(node.parent, 'type');
    return /HostnameVerifier|TrustStrategy|loadTrustMaterial/i.test(role);
}
function crypto_gradeTlsSetting(node) {
    if (!trustsAll(node))
        return false;
    const condition = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node, 'if_statement'), 'condition');
    return /insecure|skip|verif|self.?signed|trustAll/i.test(condition) ? 'low' : true;
}
const crypto_CRYPTO_RULES = [
    {
        ...common_rules/* WEAK_HASH */.Qm,
        callee: /\b(?:MessageDigest\.getInstance|(?:DigestUtils|Hashing)\.(?:md|sha)\w*)$/,
        check: crypto_gradeHashCall,
        flags: [
            'byte[] hashPassword(byte[] plain) { return MessageDigest.getInstance("MD5").digest(plain); }',
            'return DigestUtils.sha1Hex(apiKey);',
            'var sha = MessageDigest.getInstance("SHA-256"); sha.update(password.getBytes());',
        ],
        allows: [
            'String etag = DigestUtils.md5Hex(body);',
            'return MessageDigest.getInstance("SHA-256").digest(token);',
        ],
    },
    {
        ...common_rules/* WEAK_CIPHER */.Dz,
        callee: /\bCipher\.getInstance$|\.initialize$/,
        check: crypto_isWeakCipher,
        flags: [
            'Cipher.getInstance("DES/CBC/PKCS5Padding");',
            'static final String MODE = "AES"; Cipher make() { return Cipher.getInstance(MODE); }',
            'var keys = KeyPairGenerator.getInstance("RSA"); keys.initialize(1024);',
        ],
        allows: [
            'Cipher.getInstance("AES/GCM/NoPadding");',
            'Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");',
            'var keys = KeyPairGenerator.getInstance("EC"); keys.initialize(256);',
        ],
    },
    {
        ...common_rules/* WEAK_RANDOM */.jD,
        harm: 'Its next values can be predicted from earlier ones. Use `SecureRandom`.',
        callee: /\.(?:next(?:Int|Long|Bytes|Double)|ints|random\w*)$/,
        check: crypto_isPredictableSecret,
        flags: [
            'Random dice = new Random(); String newToken() { return Long.toHexString(dice.nextLong()); }',
            'int otp = (int) (Math.random() * 1000000);',
        ],
        allows: [
            'Random dice = new SecureRandom(); long newToken() { return dice.nextLong(); }',
            'int jitter = new Random().nextInt(100);',
        ],
    },
    {
        ...common_rules/* TLS_CHECK_DISABLED */.Sh,
        nodeTypes: [
            'method_declaration',
            'lambda_expression',
            'field_access',
            'object_creation_expression',
        ],
        check: crypto_gradeTlsSetting,
        flags: [
            'public void checkServerTrusted(X509Certificate[] chain, String kind) { /* all */ }',
            'public boolean verify(String host, SSLSession session) { return true; }',
            'connection.setHostnameVerifier((host, session) -> true);',
            'client.setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE);',
        ],
        allows: [
            'public void checkServerTrusted(X509Certificate[] chain, String kind) { usual.checkServerTrusted(chain, kind); }',
            'connection.setHostnameVerifier((host, session) -> usual.verify(host, session));',
            'all.removeIf(item -> true);',
        ],
    },
    {
        ...common_rules/* OLD_TLS_VERSION */.HQ,
        callee: /\bSSLContext\.getInstance$|\.setEnabledProtocols$/,
        check: (node) => /"(?:SSLv[23]|TLSv1(?:\.1)?)"/.test(firstArgument(node)),
        flags: ['SSLContext.getInstance("TLSv1");'],
        allows: ['SSLContext.getInstance("TLSv1.3");'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/deserialization.js





/** Methods that only take part in a deserialization which other code started. */
const SERIALIZATION_HOOK = /^read(?:Object|External)/;
function gradeObjectStream(call) {
    const stream = describeReceiver(call);
    if (!/\bnew (?:[\w.]+\.)?(?:ObjectInputStream|XMLDecoder)\(/.test(stream))
        return false;
    const method = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(call, 'method_declaration'), 'name');
    if (stream.includes('resolveClass') || SERIALIZATION_HOOK.test(method))
        return false;
    // A method that also writes the stream is making a copy.
    if (/ObjectInputFilter|\.writeObject\(/.test(methodText(call)))
        return false;
    return gradeSource((0,java_dialect/* receiverOf */.Vg)(call));
}
function gradeSource(source) {
    return (0,value_origin/* originOf */.yv)(source) === 'user' ? 'high' : 'medium';
}
function gradeRead(node, { file }) {
    const [source] = (0,nodes/* argumentsOf */.aX)(node);
    switch ((0,nodes/* fieldText */.gF)(node, 'name')) {
        case 'readObject':
        case 'readUnshared':
            return gradeObjectStream(node);
        case 'deserialize':
            return (0,nodes/* fieldText */.gF)(node, 'object') === 'SerializationUtils' && gradeSource(source);
        case 'enableDefaultTyping':
            return 'medium';
        case 'activateDefaultTyping':
            return (/LaissezFaire|getPolymorphicTypeValidator|Type\(Object\.class/.test(methodText(node)) &&
                'medium');
        case 'addPermission':
            return /AnyTypePermission/.test(source?.text ?? '') && 'medium';
        case 'fromXML':
            return !/\.(?:allowType|addPermission)/.test(file.text) && isExternal(source) && 'medium';
        default:
            // From version 2 on, SnakeYAML rejects class tags by default, so this is never `high`.
            return (/\bYaml\b/.test(describeReceiver(node)) &&
                !file.text.includes('SafeConstructor') &&
                isExternal(source) &&
                'medium');
    }
}
function isExternal(source) {
    const origin = (0,value_origin/* originOf */.yv)(source);
    return origin === 'user' || origin === 'caller';
}
const DESERIALIZATION_RULE = {
    ...common_rules/* UNSAFE_DESERIALIZATION */.Zw,
    harm: 'The data decides which classes are instantiated, so it can run code. Allow only the classes that you expect, or read plain JSON.',
    callee: /\.(?:read(?:Object|Unshared)|deserialize|(?:enable|activate)DefaultTyping|addPermission|fromXML|load(?:All|As)?)$/,
    check: gradeRead,
    flags: [
        'try (var in = new ObjectInputStream(request.getInputStream())) { return in.readObject(); }',
        'return new XMLDecoder(request.getInputStream()).readObject();',
    ],
    downgrades: [
        'Object read(String text) { return new Yaml().load(text); }',
        'Object read(String xml) { return new XStream().fromXML(xml); }',
        'mapper.activateDefaultTyping(LaissezFaireSubTypeValidator.instance);',
    ],
    allows: [
        'var in = new ObjectInputStream(request.getInputStream()); in.setObjectInputFilter(ONLY_CARTS); in.readObject();',
        'void readObject(ObjectInputStream in) { name = (String) in.readObject(); }',
        'Object read(String text) { return new Yaml(new SafeConstructor(options)).load(text); }',
        'Object read(String xml) { xstream.allowTypes(CARTS); return xstream.fromXML(xml); }',
    ],
};

;// CONCATENATED MODULE: ./build/scan/syntax/java/injections.js









const ALWAYS_SQL = /\.(?:execute(?:Query|(?:Large)?Update)|prepare(?:Statement|Call)|create(?:Native|SQL|Selection|Mutation)?Query|queryFor\w+|rawQuery|execSQL)$/;
const MAYBE_SQL = /\.(?:execute|query|update|batchUpdate|addBatch|sql|fetch|createUpdate)$/;
const EVALUATOR = /ScriptEngine|getEngineBy|Groovy(?:Shell|ClassLoader)|ExpressionParser|ELProcessor|JexlEngine|^(?:Eval|MVEL|Ognl)$/;
const injections_NON_HTML_TYPE = /"(?:text\/(?:plain|csv)|application\/(?!xhtml))|APPLICATION_JSON|TEXT_PLAIN/;
/** The value's template, without the holes that are known to be numbers, enums or constants. */
function injections_unsafeTemplateOf(node) {
    return withoutHoles((0,string_template/* templateOf */.k)(node), (hole) => java_dialect/* NON_STRING_TYPE */.vH.test(declarations_typeOf(hole)) ||
        classOf((0,java_dialect/* rootOf */.I5)(hole))?.type === 'enum_declaration' ||
        isAlwaysPassedConstant(hole, ({ text }) => text.startsWith('private ')));
}
function injections_gradeQuery(node) {
    const [query] = (0,nodes/* argumentsOf */.aX)(node);
    const text = injections_unsafeTemplateOf(query);
    const isSink = ALWAYS_SQL.test((0,nodes/* calleeOf */.ow)(node)) || /Statement|Jdbc/.test(declarations_typeOf((0,java_dialect/* receiverOf */.Vg)(node)));
    if (!text.isBuilt)
        return isSink && declarations_typeOf(query) === 'String' && (0,injection_checks/* sqlSeverityOf */.Hl)(text);
    // A leading hole is a query that was passed in, which is checked where it was built.
    const holes = text.holes.filter(({ before, origin }) => before !== '' || origin === 'user');
    return (isSink || (0,injection_checks/* looksLikeSql */.mY)(text)) && (0,injection_checks/* sqlSeverityOf */.Hl)({ ...text, holes });
}
function gradeCommand(node) {
    const values = (0,nodes/* argumentsOf */.aX)(node);
    if (!(0,nodes/* calleeOf */.ow)(node).endsWith('.exec'))
        return commandSeverityOf(values);
    const [command] = values;
    if (!command || !describeReceiver(node).includes('Runtime'))
        return false;
    if (declarations_typeOf(command).endsWith('[]') || (0,nodes/* fieldText */.gF)(command, 'name') === 'toArray')
        return commandSeverityOf([command]);
    // `exec` splits a single string at its spaces, so a value can add arguments without a shell.
    return (0,injection_checks/* severityOf */.xJ)(injections_unsafeTemplateOf(command).origin);
}
function gradeEvaluation(node) {
    if (!EVALUATOR.test(describeReceiver(node)))
        return false;
    if (methodText(node).includes('SimpleEvaluationContext'))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)(node);
    return (0,injection_checks/* severityOf */.xJ)(injections_unsafeTemplateOf((0,nodes/* fieldText */.gF)(node, 'object') === 'Eval' ? values.at(-1) : values[0]).origin);
}
function injections_gradeHtml(node) {
    if (node.type === 'return_statement')
        return gradeReturnedPage(node);
    if (!/^(?:print\w*|write|append|format)$/.test((0,nodes/* fieldText */.gF)(node, 'name')))
        return false;
    const writer = describeReceiver(node);
    if (!/\.getWriter\(\)|\bres\w*\.getOutputStream\(\)|JspWriter/.test(writer))
        return false;
    const enclosingCode = methodText(node);
    const isDeclared = /text\/html|TEXT_HTML/.test(enclosingCode);
    if (!isDeclared && injections_NON_HTML_TYPE.test(enclosingCode))
        return false;
    const isFormat = /^(?:printf|format)$/.test((0,nodes/* fieldText */.gF)(node, 'name'));
    const texts = (0,nodes/* argumentsOf */.aX)(node)
        .slice(0, isFormat ? undefined : 1)
        .map(injections_unsafeTemplateOf);
    const origin = (0,value_origin/* worstOrigin */.ej)(texts.map((text) => text.origin));
    // We cannot see the values that fill a `MessageFormat` template.
    if (origin === 'program' && node.text.includes('MessageFormat.'))
        return false;
    if (texts.some(injection_checks/* looksLikeHtml */.te))
        return (0,injection_checks/* severityOf */.xJ)(origin);
    return origin === 'user' && (isDeclared ? 'high' : 'medium');
}
/** A web controller method's return value is the body of the response. */
function gradeReturnedPage(statement) {
    const annotations = (0,nodes/* closest */.kp)(statement, 'method_declaration')?.firstNamedChild?.text ?? '';
    if (!/@\w*Mapping|@GET|@POST/.test(annotations) || injections_NON_HTML_TYPE.test(annotations))
        return false;
    const value = statement.firstNamedChild;
    const isWrapped = value?.text.startsWith('ResponseEntity.');
    const text = injections_unsafeTemplateOf(isWrapped ? (0,nodes/* argumentsOf */.aX)(value)[0] : value);
    return (0,injection_checks/* looksLikeHtml */.te)(text) && (0,injection_checks/* severityOf */.xJ)(text.origin);
}
const injections_INJECTION_RULES = [
    {
        ...common_rules/* SQL_INJECTION */.zt,
        callee: new RegExp(`${ALWAYS_SQL.source}|${MAYBE_SQL.source}`),
        check: injections_gradeQuery,
        flags: [
            `st.executeQuery("SELECT * FROM users WHERE name = '" + request.getParameter("name") + "'");`,
            `void find(@RequestParam String name) { em.createQuery(String.format("FROM User u WHERE u.name = '%s'", name)); }`,
            'var sql = new StringBuilder("SELECT a FROM t"); sql.append(" ORDER BY ").append(request.getParameter("by")); jdbc.query(sql.toString(), mapper);',
        ],
        downgrades: [
            `void drop(String name) { String sql = "DELETE FROM t WHERE name = '%s'".formatted(name); jdbc.update(sql); }`,
        ],
        allows: [
            'jdbc.query("SELECT a FROM t WHERE name LIKE ?", mapper, "%" + request.getParameter("name"));',
            'void find(@PathVariable long id) { st.executeQuery("SELECT a FROM " + TABLE + " WHERE id = " + id); }',
            'void find(String by) { if (!COLUMNS.contains(by)) throw new Refused(); st.executeQuery("SELECT a FROM t ORDER BY " + by); }',
            'void find(List<String> ids) { String marks = String.join(",", Collections.nCopies(ids.size(), "?")); c.prepareStatement("SELECT a FROM t WHERE id IN (" + marks + ")"); }',
            'void find(List<String> ids) { String marks = ids.stream().map(id -> "?").collect(joining(",")); c.prepareStatement("SELECT a FROM t WHERE id IN (" + marks + ")"); }',
            'enum Sort { NAME } void find(Sort by) { st.executeQuery("SELECT a FROM t ORDER BY " + by.name()); }',
        ],
    },
    {
        ...common_rules/* COMMAND_INJECTION */._G,
        nodeTypes: ['method_invocation', 'object_creation_expression'],
        callee: /^new ProcessBuilder$|\.(?:exec|command)$/,
        check: gradeCommand,
        flags: [
            'Runtime.getRuntime().exec("ping " + request.getParameter("host"));',
            'String[] line = {"/bin/sh", "-c", "ping " + request.getParameter("host")}; Runtime.getRuntime().exec(line);',
            'new ProcessBuilder(List.of("cmd.exe", "/c", request.getParameter("run")));',
        ],
        downgrades: [
            'void pack(String dir) { new ProcessBuilder("bash", "-c", "tar c " + dir).start(); }',
        ],
        allows: [
            'new ProcessBuilder("ping", "-c", "1", request.getParameter("host"));',
            'Runtime.getRuntime().exec(new String[] {"ping", request.getParameter("host")});',
        ],
    },
    {
        ...common_rules/* CODE_INJECTION */.kW,
        callee: /\.(?:eval|evaluate|me|parse(?:Expression|Raw|Class)?|createExpression|createScript)$/,
        check: gradeEvaluation,
        flags: [
            'ScriptEngine js = make(); js.eval(request.getParameter("sum"));',
            'new SpelExpressionParser().parseExpression(request.getParameter("rule")).getValue();',
        ],
        downgrades: ['Object run(String script) { return new GroovyShell().evaluate(script); }'],
        allows: ['ScriptEngine js = make(); js.put("a", request.getParameter("a")); js.eval("a + 1");'],
    },
    {
        ...common_rules/* HTML_INJECTION */.C7,
        nodeTypes: ['method_invocation', 'return_statement'],
        check: injections_gradeHtml,
        flags: [
            'PrintWriter out = response.getWriter(); out.println("<h1>" + request.getParameter("name") + "</h1>");',
            '@GetMapping("/") String hi(@RequestParam String name) { return "<p>" + name + "</p>"; }',
        ],
        downgrades: ['response.getWriter().write("Hello " + request.getParameter("name"));'],
        allows: [
            'response.getWriter().write("<h1>" + Encode.forHtml(request.getParameter("name")) + "</h1>");',
            'response.setContentType("text/plain"); response.getWriter().write(request.getParameter("name"));',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/logic-errors.js





/** For each immutable type, the methods that return a changed copy. */
const COPYING_METHODS = [
    [/^String$/, /^(?:trim|strip\w*|to(?:Lower|Upper)Case|replace\w*|concat|substring|formatted)$/],
    [/^Big(?:Decimal|Integer)$/, /^(?:add|subtract|multiply|divide|negate|abs|pow|round|setScale)$/],
    [
        /^(?:(?:Local|Zoned|Offset)(?:Date|Time|DateTime)|Instant|Duration|Period)$/,
        /^(?:plus|minus|with|truncatedTo)/,
    ],
    [/^Path$/, /^(?:resolve|normalize|toAbsolutePath)$/],
];
const MUTABLE = /^(?:\w*(?:List|Map|Set|Deque|Queue|Builder|Buffer)|Atomic\w+|Date)$|\[\]$/;
const NOT_THREAD_SAFE = /^(?:SimpleDateFormat|DateFormat|Calendar|GregorianCalendar)$/;
function logic_errors_discardsResult(node) {
    const statement = node.parent;
    if (statement?.type !== 'expression_statement')
        return false;
    // A switch arm yields its value, and the last call in a `try` may be there only to throw.
    if (statement.parent?.type === 'switch_rule')
        return false;
    if (statement.parent?.parent?.type === 'try_statement' && !statement.nextNamedSibling)
        return false;
    const [type, name] = [declarations_typeOf((0,java_dialect/* receiverOf */.Vg)(node)), (0,nodes/* fieldText */.gF)(node, 'name')];
    if (/^(?:map|filter|sorted|distinct|peek)$/.test(name))
        return /^[\w.()]+\.stream\(\)/.test((0,nodes/* calleeOf */.ow)(node));
    return COPYING_METHODS.some(([types, names]) => types.test(type) && names.test(name));
}
function takesInexactDouble(node) {
    const [value, context] = (0,nodes/* argumentsOf */.aX)(node);
    if (!value || context)
        return false;
    if (value.type !== 'decimal_floating_point_literal') {
        return (/^(?:double|float)$/i.test(declarations_typeOf(value)) &&
            !/\.setScale\(/.test(node.parent?.parent?.text ?? ''));
    }
    // Halves, quarters and similar fractions are exact in binary.
    return !Number.isInteger(Number.parseFloat(value.text.replaceAll('_', '')) * 1024);
}
function sharesFormat(node) {
    const modifiers = node.firstNamedChild?.type === 'modifiers' ? node.firstNamedChild.text : '';
    if (!/\bstatic\b/.test(modifiers) || !NOT_THREAD_SAFE.test(declarations_typeOf(node)))
        return false;
    const name = (0,nodes/* fieldText */.gF)(node.childForFieldName('declarator'), 'name');
    return (node.parent?.descendantsOfType('method_invocation') ?? [])
        .filter((call) => (0,nodes/* fieldText */.gF)(call, 'object') === name && (0,nodes/* fieldText */.gF)(call, 'name') !== 'clone')
        .some((use) => !isSynchronized(use));
}
function isSynchronized(use) {
    const guard = (0,nodes/* closest */.kp)(use, 'synchronized_statement', 'static_initializer', 'method_declaration');
    return guard?.type !== 'method_declaration' || /\bsynchronized\b|\.lock\(\)/.test(guard.text);
}
function repeatsMutable(node) {
    const item = (0,nodes/* argumentsOf */.aX)(node).at(-1);
    const made = declarations_declarationOf(item)?.value ?? item;
    return /_creation_expression$/.test(made?.type ?? '') && MUTABLE.test(declarations_typeOf(made));
}
/** The change is safe if the loop exits right after it, or if the collection is concurrent. */
function changesWhileIterating(node) {
    const [loop] = loopsAround(node);
    if (!loop?.body || /^(?:for|while|do)_statement$/.test(loop.node.type))
        return false;
    const iterated = loop.collection?.text.replace(/\.(?:keySet|entrySet|values)\(\)$/, '');
    if (iterated !== (0,nodes/* fieldText */.gF)(node, 'object'))
        return false;
    const declared = declarations_declarationOf((0,java_dialect/* receiverOf */.Vg)(node))?.node.text;
    if (!declared || /Concurrent|CopyOnWrite|Queue/.test(declared))
        return false;
    // A stream that is first collected or sorted iterates over a copy.
    if (/\.(?:toList|collect|sorted)\(/.test((0,nodes/* fieldText */.gF)(loop.node, 'object')))
        return false;
    const block = (0,nodes/* closest */.kp)(node, 'block');
    const rest = (0,nodes/* textAfter */.eC)(node, block && (0,nodes/* contains */.gR)(loop.body, block) ? block : loop.body);
    return !/\b(?:break|return|throw)\b/.test(rest);
}
const logic_errors_LOGIC_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'discarded-result',
        title: 'Result of a call is discarded',
        harm: 'The object is immutable: the call returns a new one and does nothing else. Assign or return it.',
        check: logic_errors_discardsResult,
        skipInTests: true,
        flags: [
            'void clean(String name) { name.trim().toLowerCase(); }',
            'var sum = new BigDecimal("0"); sum.add(price);',
            'names.stream().sorted();',
            'LocalDate due = start; due.plusDays(30);',
        ],
        allows: [
            'void clean(String name) { name = name.trim(); }',
            'void fill(List<String> all, StringBuilder text) { all.add(a); text.replace(0, 1, a); }',
            'String show(String a) { return switch (n) { case 1 -> a.trim(); default -> a; }; }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'inexact-decimal',
        title: 'A `BigDecimal` is made from a double',
        harm: 'It inherits the rounding error of the double: 0.1 becomes 0.1000000000000000055…. Pass a string, or use `BigDecimal.valueOf`.',
        nodeTypes: ['object_creation_expression'],
        callee: /^new (?:java\.math\.)?BigDecimal$/,
        check: takesInexactDouble,
        skipInTests: true,
        flags: [
            'return new BigDecimal(0.1);',
            'BigDecimal of(double price) { return new BigDecimal(price); }',
        ],
        allows: [
            'return new BigDecimal("0.1");',
            'return new BigDecimal(100).add(new BigDecimal(0.5));',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'thread-not-started',
        title: '`run` is called on a thread',
        harm: 'That runs the task on the calling thread instead of starting a new one. Call `start`.',
        callee: /\.run$/,
        check: (node) => declarations_typeOf((0,java_dialect/* receiverOf */.Vg)(node)) === 'Thread' && (0,nodes/* argumentsOf */.aX)(node).length === 0,
        flags: ['new Thread(task).run();', 'Thread worker = make(); worker.run();'],
        allows: ['new Thread(task).start();', 'Runnable task = make(); task.run();'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'shared-date-format',
        title: 'A date format or calendar is shared between threads',
        harm: 'It keeps state while it works, so concurrent calls get wrong dates. Use `java.time`, or one instance for each call.',
        nodeTypes: ['field_declaration'],
        check: sharesFormat,
        skipInTests: true,
        flags: [
            'static final DateFormat DAY = new SimpleDateFormat("d"); String show() { return DAY.format(at); }',
        ],
        allows: [
            'static final DateTimeFormatter DAY = make(); String show() { return DAY.format(at); }',
            'static final DateFormat DAY = make(); String show() { synchronized (DAY) { return DAY.format(at); } }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'shared-fill',
        title: 'Every element is the same mutable object',
        harm: 'A change to one element is visible in all of them. Make a new object for each, as `Arrays.setAll` does.',
        callee: /(?:^|\.)nCopies$|\b(?:Arrays|Collections)\.fill$/,
        check: repeatsMutable,
        flags: [
            'Arrays.fill(grid, new int[3]);',
            'return Collections.nCopies(3, new ArrayList<String>());',
        ],
        allows: ['Arrays.fill(row, 0);', 'return Collections.nCopies(3, new BigDecimal("0"));'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'changed-while-looping',
        title: 'A collection is changed by the loop that reads it',
        harm: 'The next iteration throws `ConcurrentModificationException`. Use `removeIf`, an iterator or a copy.',
        callee: /\.(?:remove|add|clear)$/,
        check: changesWhileIterating,
        flags: [
            'void prune(List<Job> all) { all.forEach(job -> all.remove(job)); }',
            'void prune(List<Job> all) { for (Job job : all) { if (job.done) { all.remove(job); } } }',
        ],
        allows: [
            'void prune(List<Job> all) { for (Job job : all) { if (job.done) { all.remove(job); break; } } }',
            'void prune(List<Job> all) { for (Job job : List.copyOf(all)) all.remove(job); }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'exception-not-thrown',
        title: 'Exception is created but not thrown',
        harm: 'The code carries on as if nothing were wrong. Add `throw`.',
        nodeTypes: ['object_creation_expression'],
        check: (node) => node.parent?.type === 'expression_statement' &&
            node.parent.parent?.type !== 'switch_rule' &&
            (0,nodes/* calleeOf */.ow)(node).endsWith('Exception'),
        skipInTests: true,
        flags: ['if (n < 0) new IllegalArgumentException("negative");'],
        allows: ['if (n < 0) throw new IllegalArgumentException("negative");'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/repeated-work.js







const LIST = /^(?:List|ArrayList|LinkedList|Vector)$/;
function repeated_work_isLargeListFromOutsideLoop(list, loop) {
    const declaration = declarations_declarationOf(list)?.node;
    if (!list || !loop || !declaration)
        return false;
    return !(0,nodes/* contains */.gR)(loop.node, declaration) && !isSmall(list);
}
function repeated_work_searchesList(node) {
    if (node.type === 'method_reference') {
        const loop = node.text.endsWith('::contains') ? (0,java_dialect/* streamLoopOf */.Mw)(node) : undefined;
        const list = node.firstNamedChild;
        if (!loop || !isPerItem(loop))
            return false;
        return LIST.test(declarations_typeOf(list)) && repeated_work_isLargeListFromOutsideLoop(list, loop);
    }
    if (node.type !== 'method_invocation')
        return repeated_work_isNestedLoopJoin(node);
    const list = /^(?:contains|indexOf)$/.test((0,nodes/* fieldText */.gF)(node, 'name'))
        ? (0,java_dialect/* receiverOf */.Vg)(node)
        : undefined;
    return LIST.test(declarations_typeOf(list)) && repeated_work_isLargeListFromOutsideLoop(list, itemLoopAround(node));
}
/** Detects an inner loop or stream that only searches for the item equal to the outer loop's. */
function repeated_work_isNestedLoopJoin(node) {
    const body = node.childForFieldName('body');
    const only = body?.namedChildCount === 1 ? body.firstNamedChild : undefined;
    const test = node.type === 'lambda_expression'
        ? body
        : only?.childForFieldName('condition')?.firstNamedChild;
    if (!test)
        return false;
    const sides = (0,nodes/* fieldText */.gF)(test, 'name') === 'equals'
        ? [(0,java_dialect/* receiverOf */.Vg)(test) ?? test, ...(0,nodes/* argumentsOf */.aX)(test)].slice(-2)
        : equalityOperands(test);
    const inner = sides.length > 0 ? (0,select_dialect/* asLoop */.Nt)(node) : undefined;
    const outer = inner && itemLoopAround(node);
    if (!outer || !repeated_work_isLargeListFromOutsideLoop(inner.collection, outer))
        return false;
    return sides.every((side) => variesIn(outer, side));
}
function repeated_work_growsString(node) {
    const target = node.childForFieldName('left');
    const extended = /^([\w.]+)(?: \+|\.concat\()/.exec((0,nodes/* fieldText */.gF)(node, 'right'))?.[1];
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '+=' && extended !== target?.text)
        return false;
    const declaration = declarations_declarationOf(target)?.node;
    if (!declaration || declarations_typeOf(target) !== 'String')
        return false;
    return accumulatesInLoop(node, declaration);
}
const REPEATED_WORK_RULES = [
    {
        ...common_rules/* QUADRATIC_SCAN */.rk,
        nodeTypes: [
            'method_invocation',
            'method_reference',
            'enhanced_for_statement',
            'lambda_expression',
        ],
        check: repeated_work_searchesList,
        flags: [
            'List<Long> seen = new ArrayList<>(); for (Long id : ids) { if (!seen.contains(id)) seen.add(id); }',
            'Object both(List<Long> a, List<Long> b) { return a.stream().filter(b::contains).toList(); }',
            'void link(List<User> users) { for (Order o : orders) { for (User u : users) { if (u.id().equals(o.owner())) join(o, u); } } }',
        ],
        allows: [
            'Set<Long> seen = new HashSet<>(); for (Long id : ids) { if (!seen.contains(id)) seen.add(id); }',
            'List<String> kinds = List.of("a", "b"); for (Job job : jobs) { if (kinds.contains(job.kind)) n++; }',
        ],
    },
    {
        ...common_rules/* STRING_BUILDING */.xC,
        harm: 'The time grows quadratically with the length. Use a `StringBuilder`.',
        nodeTypes: ['assignment_expression'],
        check: repeated_work_growsString,
        flags: [
            'String out = ""; for (String line : lines) out += line;',
            'var out = ""; while (more()) out = out + next();',
        ],
        allows: [
            'int n = 0; for (String line : lines) n += line.length();',
            'for (String line : lines) { String out = "a"; out += line; }',
        ],
    },
    {
        ...common_rules/* REGEXP_IN_LOOP */.VU,
        callee: /^Pattern\.(?:compile|matches)$/,
        check: hasLoopInvariantArgument,
        flags: ['for (String line : lines) Pattern.compile("a+").matcher(line);'],
        allows: ['for (String source : sources) all.add(Pattern.compile(source));'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/slow-io.js






// These patterns are tested on the result of `describeCall`.
const slow_io_DATABASE_READ = /\.(?:executeQuery|getResultList|getSingleResult|uniqueResult)$|(?:jdbc|mongoTemplate)\w*\.(?:query|find)\w*$|EntityManager \w+\.find$|(?:Repository|Repo|Dao|DAO)\b.*\.(?:find|get(?!Reference)|exists|count|load|fetch)\w*$|Mapper \w+\.select\w*$/i;
const slow_io_DATABASE_WRITE = /\.executeUpdate$|jdbc\w*\.update$|(?:Repository|Repo|Dao)\b.*\.(?:save|saveAndFlush|insert|update|delete|deleteById)$/i;
const slow_io_HTTP_REQUEST = /(?:Rest(?:Template|Operations)|HttpClient)\b.*\.(?:(?:get|post|patch)For\w+|exchange|send|execute|put|delete)$|OkHttpClient .*\.execute$|RestClient .*\.retrieve$|WebClient .*\.block$|\.openConnection$|^URL .*\.openStream$/i;
const BLOCKING_CALL = /\.(?:block|blockFirst|blockLast|blockOptional)$|\bThread\.sleep$|TimeUnit\.\w+\.sleep$|\bFiles\.(?:read|write)\w*$|Future \w+\.(?:get|join)$|jdbc\w*\.\w+$|\.executeQuery$/i;
/** Describes a call or method reference as `Type receiver.method`, by the start of its chain. */
function describeCall(call) {
    const isReference = call.type === 'method_reference';
    const root = isReference ? call.firstNamedChild : (0,java_dialect/* rootOf */.I5)(call);
    if (!root || root.id === call.id)
        return '';
    const name = isReference ? call.lastNamedChild?.text : (0,nodes/* fieldText */.gF)(call, 'name');
    // Later calls in a chain work on a repository's result, so they are not queries.
    const isChained = !isReference && call.childForFieldName('object')?.id !== root.id;
    const owner = `${declarations_typeOf(root)} ${root.text.replace('this.', '')}`;
    return isChained && !/client/i.test(owner) ? `.${name}` : `${owner}.${name}`;
}
function loopOf(call) {
    if (call.type !== 'method_reference')
        return itemLoopAround(call);
    const loop = (0,java_dialect/* streamLoopOf */.Mw)(call);
    return loop && isPerItem(loop) ? loop : undefined;
}
/** Whether the call matches the pattern, or calls a lookup method of this file that does. */
function performsIo(call, pattern) {
    if (pattern.test(describeCall(call)))
        return true;
    if (!/^(?:get|find|load|fetch|lookup|count|query)/.test((0,nodes/* fieldText */.gF)(call, 'name')))
        return false;
    const method = methodOf(call);
    if (!method || /cache/i.test(method.text))
        return false;
    return method
        .descendantsOfType('method_invocation')
        .some((inner) => pattern.test(describeCall(inner)));
}
function slow_io_gradeQuery(node) {
    const loop = loopOf(node);
    if (!loop)
        return false;
    // A plain getter runs no query, even on an object that is named like a repository.
    const isGetter = /^get(?!ResultList|SingleResult|All)/.test((0,nodes/* fieldText */.gF)(node, 'name')) &&
        (0,nodes/* argumentsOf */.aX)(node).length === 0;
    if (!isGetter && performsIo(node, slow_io_DATABASE_READ))
        return true;
    if (!slow_io_DATABASE_WRITE.test(describeCall(node)))
        return false;
    // Different SQL statements cannot be merged into one, so running a list of them is allowed.
    return (!/^\w*(?:sql|statement|ddl)$/i.test((0,nodes/* argumentsOf */.aX)(node)[0]?.text ?? '') ||
        (0,nodes/* argumentsOf */.aX)(node).length > 1);
}
function slow_io_requestsEachItem(node) {
    const loop = loopOf(node);
    // A loop that sleeps or is rate-limited is slow on purpose.
    return !!loop && performsIo(node, slow_io_HTTP_REQUEST) && !/\.sleep\(|[lL]imiter\./.test(loop.node.text);
}
function blocksReactiveCode(node, { file }) {
    if (!/\b(?:Mono|Flux|Uni|Multi)</.test(file.text))
        return false;
    const method = (0,nodes/* closest */.kp)(node, 'method_declaration');
    if (!method || !/^(?:Mono|Flux|Uni|Multi)</.test((0,nodes/* fieldText */.gF)(method, 'type')))
        return false;
    const isOffloaded = /\.(?:subscribeOn|publishOn|runSubscriptionOn)\(|Async\(/.test(method.text);
    if (isOffloaded && (0,nodes/* closest */.kp)(node, 'lambda_expression'))
        return false;
    const call = describeCall(node);
    if (BLOCKING_CALL.test(call))
        return true;
    if (slow_io_DATABASE_READ.test(call))
        return returnsPlainValue(node);
    // Reactor's non-blocking client also has a `send`, which takes no body handler.
    const waits = call.endsWith('.send')
        ? (0,nodes/* argumentsOf */.aX)(node).length === 2
        : /Rest(?:Template|Client)/i.test(call);
    return waits && slow_io_HTTP_REQUEST.test(call);
}
/** A reactive repository has the same methods, so only the result's use shows that one blocks. */
function returnsPlainValue({ parent }) {
    if (/^(?:orElse\w*|isPresent|stream)$/.test((0,nodes/* fieldText */.gF)(parent, 'name')))
        return true;
    const wrapper = parent?.type === 'argument_list' ? parent.parent : undefined;
    return !!wrapper && /^(?:Mono|Flux)\.(?:just|justOrEmpty|fromIterable)$/.test((0,nodes/* calleeOf */.ow)(wrapper));
}
const IO_RULES = [
    {
        ...common_rules/* QUERY_IN_LOOP */.y9,
        nodeTypes: ['method_invocation', 'method_reference'],
        check: slow_io_gradeQuery,
        flags: [
            'for (Order order : orders) { names.add(userRepository.findById(order.owner()).get().getName()); }',
            'UserRepository users; Object load(List<Long> ids) { return ids.stream().map(users::findById).toList(); }',
            'ids.forEach(id -> jdbcTemplate.update("DELETE FROM t WHERE id = ?", id));',
            'while (rows.next()) { find.setLong(1, rows.getLong(1)); find.executeQuery(); }',
        ],
        allows: [
            'for (User user : userRepository.findAllById(ids)) { names.add(user.getName()); }',
            'for (long id : ids) { insert.setLong(1, id); insert.addBatch(); }',
            'for (List<Long> batch : batches) { userRepository.findAllById(batch); }',
            'return owner.map(id -> userRepository.findById(id));',
        ],
    },
    {
        ...common_rules/* REQUEST_IN_LOOP */.f,
        check: slow_io_requestsEachItem,
        flags: [
            'for (String id : ids) { restTemplate.getForObject(base + id, User.class); }',
            'HttpClient http; void load(List<URI> all) { for (URI uri : all) http.send(get(uri), text()); }',
        ],
        allows: [
            'for (int tries = 0; tries < 3; tries++) { restTemplate.getForObject(url, User.class); }',
            'for (URI uri : all) { pending.add(httpClient.sendAsync(get(uri), text())); }',
        ],
    },
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        id: 'blocking-call',
        title: 'Blocking call in reactive code',
        harm: 'It blocks an event loop that many requests share. Compose it with `flatMap`, or move it to a scheduler for blocking work.',
        check: blocksReactiveCode,
        flags: [
            'Mono<User> find() { return Mono.just(load().block()); }',
            'Flux<User> all() { return Flux.fromIterable(userRepository.findAll()); }',
            'Flux<Long> slow() { return all.map(n -> { Thread.sleep(9); return n; }); }',
        ],
        allows: [
            'Flux<User> all() { return userRepository.findAll(); }',
            'User find() { Mono<User> user = load(); return user.block(); }',
            'Mono<String> read() { return Mono.fromCallable(() -> Files.readString(path)).subscribeOn(Schedulers.boundedElastic()); }',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/rules.js










const JAVA_RULE_SET = {
    prefix: 'java',
    languages: ['java'],
    callType: 'method_invocation',
    rules: [
        ...injections_INJECTION_RULES,
        DESERIALIZATION_RULE,
        ...crypto_CRYPTO_RULES,
        ...comparisons_COMPARISON_RULES,
        ...logic_errors_LOGIC_RULES,
        ...IO_RULES,
        ...REPEATED_WORK_RULES,
        ...functionSizeRules({
            flow: control_flow/* JAVA_FLOW */.SR,
            inFunction: (body) => `class Shop {\nvoid run() {\n${body.replaceAll('()', '();')}}\n}`,
        }),
        longClassRule(control_flow/* JAVA_FLOW */.SR, ['class_declaration', 'record_declaration'], (fields) => `class Shop {\n${'int size;\n'.repeat(fields)}}`),
        ...JAVA_DOCUMENTATION_RULES,
    ],
    exampleFile: rules_exampleFile,
};
/** Wraps an example in a class and, if it declares no method, in a method too. */
function rules_exampleFile(example) {
    const isWholeFile = /^(?:public )?(?:class|interface) /.test(example);
    if (isWholeFile)
        return { name: 'Example.java', text: `${example}\n` };
    const members = /[\w>\]] \w+\([^()]*\) \{/.test(example)
        ? example
        : `Object handle() {\n${example}\n}`;
    return { name: 'Example.java', text: `class Example {\n${members}\n}\n` };
}

// EXTERNAL MODULE: ./build/core/memoize.js
var memoize = __webpack_require__(73046);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/analysis/nodes.js
var analysis_nodes = __webpack_require__(31354);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/imports.js





const IMPORTING_NODES = ['import_clause', 'import_require_clause', 'variable_declarator'];
const MAX_CHAIN_DEPTH = 8;
const GLOBAL_OBJECT = /^(?:window|globalThis|global|self)\./;
const importsOf = (0,tree_cache/* perTree */.e)(readImports);
/**
 * The full name of the called function, however it was imported or renamed: `fs.promises.rm`. A
 * call within the name is written `()`, and a promisified function ends in `.promisified`.
 */
const apiOf = (0,memoize/* memoizeWeakly */.q)((call) => pathOf((0,analysis_nodes/* functionCalledBy */.vL)(call), importsOf(call)));
/** Whether the callee is defined in this file, rather than a global or an import. */
function callsLocalFunction(call) {
    const callee = (0,analysis_nodes/* functionCalledBy */.vL)(call);
    if (callee?.type !== 'identifier' || importsOf(call).has(callee.text))
        return false;
    return (0,variables/* variableOf */.Qn)(callee) !== undefined;
}
function pathOf(wrappedNode, imports, depth = 0) {
    if (depth > MAX_CHAIN_DEPTH)
        return '';
    const node = (0,analysis_nodes/* unwrap */.oA)(wrappedNode);
    switch (node?.type) {
        case 'identifier':
            return imports.get(node.text) ?? node.text;
        case 'this':
            return 'this';
        case 'member_expression':
            return memberPath(pathOf((0,analysis_nodes/* field */.ZZ)(node, 'object'), imports, depth + 1), (0,nodes/* fieldText */.gF)(node, 'property'));
        case 'await_expression':
        case 'sequence_expression':
            return pathOf((0,analysis_nodes/* partsOf */.CI)(node).at(-1), imports);
        case 'call_expression':
        case 'new_expression':
            return resultPath(node, imports, depth);
        default:
            return '';
    }
}
function memberPath(object, name) {
    return name === 'default' ? object : `${object}.${name}`.replace(GLOBAL_OBJECT, '');
}
function resultPath(call, imports, depth) {
    const callee = pathOf((0,analysis_nodes/* functionCalledBy */.vL)(call), imports, depth);
    const [first] = (0,analysis_nodes/* valuesOf */.sm)(call);
    if (callee === 'require' || (0,analysis_nodes/* functionCalledBy */.vL)(call)?.type === 'import')
        return moduleOf(first);
    if (/(?:^|\.)promisify$/.test(callee))
        return `${pathOf(first, imports)}.promisified`;
    return /^__(?:importDefault|importStar|toESM)$/.test(callee)
        ? pathOf(first, imports)
        : `${callee}()`;
}
function moduleOf(source) {
    return ((0,analysis_nodes/* stringOf */.Je)(source) ?? '').replace(/^node:/, '').replace(/\/promises$/, '.promises');
}
function readImports(root) {
    const imports = new Map();
    for (const node of root.descendantsOfType(IMPORTING_NODES)) {
        const names = node.type === 'variable_declarator' ? readRequire(node, imports) : readImportClause(node);
        for (const [name, path] of names)
            imports.set(name, path);
    }
    return imports;
}
function readImportClause(clause) {
    const module = moduleOf((0,analysis_nodes/* field */.ZZ)(clause, 'source') ?? (0,analysis_nodes/* field */.ZZ)(clause.parent, 'source'));
    return clause.descendantsOfType('identifier').flatMap((name) => {
        const specifier = (0,nodes/* closest */.kp)(name, 'import_specifier');
        if (!specifier)
            return [[name.text, module]];
        const local = (0,nodes/* fieldText */.gF)(specifier, 'alias') || name.text;
        return [[local, memberPath(module, (0,nodes/* fieldText */.gF)(specifier, 'name'))]];
    });
}
function readRequire(declarator, imports) {
    const value = (0,analysis_nodes/* field */.ZZ)(declarator, 'value');
    const target = (0,analysis_nodes/* field */.ZZ)(declarator, 'name');
    if (!value || !target || !isFromModule(value, imports))
        return [];
    const path = pathOf(value, imports);
    if (target.type === 'identifier')
        return [[target.text, path]];
    return (0,analysis_nodes/* partsOf */.CI)(target).map((part) => [
        (0,nodes/* fieldText */.gF)(part, 'value') || (0,analysis_nodes/* keyOf */.TN)(part),
        memberPath(path, (0,analysis_nodes/* keyOf */.TN)(part)),
    ]);
}
function isFromModule(value, imports) {
    if (/promisify$|^__(?:import|toESM)/.test((0,analysis_nodes/* methodOf */.NY)(value)))
        return true;
    const { text } = value;
    if (/^(?:require|await import)\([^()]*\)[\w.]*$/.test(text))
        return true;
    return imports.has(/^(\w+)(?:[\w.]*$|\.create\()/.exec(text)?.[1] ?? '');
}

// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/resolve-values.js







const NON_ESCAPING_CALL = /marked|markdown|makeHtml|decode|JSON\.(?:parse|stringify)|(?:^|\.)(?:get|getItem|prompt|header|param|String|join|trim|slice|split|substr\w*|to\w+Case|toString|replace\w*|val)$/;
const namesIn = (0,tree_cache/* perTree */.e)((root) => (0,group_by/* groupBy */.$)(root.descendantsOfType(['identifier', 'shorthand_property_identifier']), ({ text }) => text));
/** Follows variables that are assigned only once, to the value itself. */
function resolveValue(node) {
    return node ? (0,variables/* resolveAlias */.Zg)(node) : undefined;
}
/** A variable's initializer, even if the variable is reassigned later. */
function initialValueOf(node) {
    if (node.type !== 'identifier')
        return node;
    const binding = (0,variables/* variableOf */.Qn)(node)?.bindings[0];
    const isWhole = binding?.kind === 'declared' && binding.field === undefined;
    return (isWhole && binding.value) || undefined;
}
function declaredTypeOf(node) {
    return (node.type === 'identifier' && (0,variables/* variableOf */.Qn)(node)?.bindings[0]?.type) || '';
}
function resolveString(node) {
    return (0,analysis_nodes/* stringOf */.Je)(resolveValue(node)) ?? '';
}
/** The uses of a variable after its declaration. */
function usesOf(name) {
    const scope = (0,variables/* variableOf */.Qn)(name)?.scope;
    if (!scope)
        return [];
    const [start, end] = [name.startIndex, scope.endIndex];
    return (namesIn(name).get(name.text) ?? []).filter((use) => use.startIndex > start && use.startIndex < end && (0,variables/* variableOf */.Qn)(use)?.scope.id === scope.id);
}
/** Like `templateOf`, but also looks inside a function of this file that builds the string. */
function resolveTemplate(node) {
    const call = resolveValue(node);
    const builder = call?.type === 'call_expression' ? resolveValue((0,analysis_nodes/* functionCalledBy */.vL)(call)) : undefined;
    if (!builder || !(0,analysis_nodes/* isFunction */.Tn)(builder))
        return (0,string_template/* templateOf */.k)(node);
    const text = (0,string_template/* templateOf */.k)((0,analysis_nodes/* returnsOf */.Bg)(builder).at(-1));
    const isFixed = (0,analysis_nodes/* valuesOf */.sm)(call).every((value) => (0,value_origin/* originOf */.yv)(value) === 'constant');
    if (isFixed && text.origin !== 'user')
        return { ...text, holes: [], origin: 'constant' };
    return text.literalText.length > text.holes.length || text.origin === 'constant'
        ? text
        : (0,string_template/* templateOf */.k)(node);
}
/** Whether the value comes from an unknown function, which may have escaped it. */
function isFromUnknownCall(node) {
    const call = resolveValue(node);
    return call?.type === 'call_expression' && !NON_ESCAPING_CALL.test(apiOf(call));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/code-execution.js







const USES_SHELL = /^(?:(?:child_process|childProcess|cp|shelljs|shell)\.)?exec(?:Sync|Async)?(?:\.promisified)?$/;
const STARTS_PROGRAM = /^(?:(?:child_process|cp)\.)?(?:spawn|execFile)(?:Sync)?(?:\.promisified)?$|^(?:execa(?:\.\w+)?|cross-spawn(?:\.sync)?)$/;
const code_execution_SHELL = /(?:^|\/)(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?$/;
const code_execution_EVALUATOR = /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|safe-eval|vm2\.\w+\(\)\.run)$/;
const UNSAFE_DESERIALIZER = /^(?:(?:node-serialize|serialize)\.unserialize|serialize-to-js\.deserialize|funcster\.deepDeserialize|cryo\.parse)$/;
function code_execution_gradeCommand(command) {
    const { origin, isBuilt } = resolveTemplate(command);
    return isBuilt || origin !== 'program' ? (0,injection_checks/* severityOf */.xJ)(origin) : undefined;
}
function gradeProgram([program, ...rest]) {
    const values = rest.map(resolveValue);
    const list = values.find((value) => value?.type === 'array');
    const shell = (0,analysis_nodes/* propertyOf */.$r)(values.findLast((value) => value?.type === 'object'), 'shell');
    if (shell && (shell.type === 'true' || (0,analysis_nodes/* stringOf */.Je)(shell))) {
        if (values.length < 2)
            return code_execution_gradeCommand(program);
        if (!list && (0,value_origin/* originOf */.yv)(rest[0]) !== 'user')
            return code_execution_gradeCommand(program);
        return (0,injection_checks/* severityOf */.xJ)((0,value_origin/* worstOrigin */.ej)([resolveTemplate(program).origin, (0,value_origin/* originOf */.yv)(rest[0])]));
    }
    if (!code_execution_SHELL.test(resolveString(program)))
        return undefined;
    const words = (0,analysis_nodes/* partsOf */.CI)(list);
    const flag = words.findIndex((word) => /^(?:-l?c|\/c|-command)$/i.test((0,analysis_nodes/* stringOf */.Je)(word) ?? ''));
    return flag < 0 ? undefined : code_execution_gradeCommand(words[flag + 1]);
}
function codeRunBy(call) {
    const api = apiOf(call);
    if (api === 'Function' || api === 'AsyncFunction')
        return (0,analysis_nodes/* valuesOf */.sm)(call).at(-1);
    if (code_execution_EVALUATOR.test(api))
        return (0,analysis_nodes/* valuesOf */.sm)(call)[0];
    if (api !== 'setTimeout' && api !== 'setInterval')
        return undefined;
    const [action] = (0,analysis_nodes/* valuesOf */.sm)(call);
    return (0,string_template/* templateOf */.k)(action).isBuilt ? action : undefined;
}
const EXECUTION_RULES = [
    {
        ...common_rules/* COMMAND_INJECTION */._G,
        check: (node) => {
            const api = apiOf(node);
            if (USES_SHELL.test(api))
                return !callsLocalFunction(node) && code_execution_gradeCommand((0,analysis_nodes/* valuesOf */.sm)(node)[0]);
            return STARTS_PROGRAM.test(api) && gradeProgram((0,analysis_nodes/* valuesOf */.sm)(node));
        },
        flags: [
            "import { exec as run } from 'node:child_process'; run(`ping ${req.query.host}`)",
            "require('child_process').execSync('ls ' + req.body.dir)",
            "const cp = require('child_process'); const sh = util.promisify(cp.exec); sh(req.body.command)",
            "spawn('tar', ['xf', req.body.file], { shell: true })",
            "execFile('sh', ['-c', `cat ${req.query.file}`])",
            "exec(`cat ${path.join('uploads', req.query.file)}`)",
        ],
        downgrades: [
            'function f(branch) { execSync(`git log ${branch}`); }',
            'function f(command) { execSync(command); }',
        ],
        allows: [
            "execFile('ping', [req.query.host])",
            "execFile('sh', ['-c', 'cat \"$1\"', 'sh', req.query.file])",
            "spawn('ls', [req.query.dir], { shell: false })",
            'PATTERN.exec(`${req.query.a} b`)',
            "execSync(`node ${path.join(__dirname, 'build.js')}`)",
            'function f(file) { exec(`cat ${quote([file])}`); }',
            'function f(host) { if (!/^[\\w.]+$/.test(host)) return; exec(`ping ${host}`); }',
        ],
    },
    {
        ...common_rules/* CODE_INJECTION */.kW,
        nodeTypes: ['call_expression', 'new_expression'],
        check: (node) => {
            const code = codeRunBy(node);
            if (!code || callsLocalFunction(node))
                return false;
            const severity = (0,injection_checks/* severityOf */.xJ)((0,string_template/* templateOf */.k)(code).origin);
            // Code that is run with a `filename` option is a module being loaded, which is less risky.
            const isLoader = (0,analysis_nodes/* valuesOf */.sm)(node).some((value) => (0,analysis_nodes/* propertyOf */.$r)(resolveValue(value), 'filename'));
            return severity === 'medium' && isLoader ? 'low' : severity;
        },
        flags: [
            'eval(req.body.formula)',
            "new Function('row', `return ${req.query.filter}`)",
            "import { runInNewContext } from 'vm'; runInNewContext(req.body.code, {})",
            "setTimeout('show(' + location.hash + ')', 10)",
        ],
        downgrades: ["function parse(text) { return window.eval('(' + text + ')'); }"],
        allows: [
            "new Function('return this')()",
            'function later(callback) { setTimeout(callback, 10); }',
            'redis.eval(script, 1, req.params.key)',
        ],
    },
    {
        ...common_rules/* UNSAFE_DESERIALIZATION */.Zw,
        check: (node) => {
            const api = apiOf(node);
            const isYaml = /^(?:js-)?yaml\.load(?:All)?$/.test(api);
            if (!UNSAFE_DESERIALIZER.test(api) && !isYaml && api !== 'v8.deserialize')
                return false;
            const [data, options] = (0,analysis_nodes/* valuesOf */.sm)(node);
            const origin = (0,value_origin/* originOf */.yv)(data);
            if (api === 'v8.deserialize')
                return origin === 'user' && 'medium';
            const schema = resolveValue((0,analysis_nodes/* propertyOf */.$r)(resolveValue(options), 'schema'));
            if (isYaml && !/FULL_SCHEMA|unsafe|js-types/i.test(schema?.text ?? ''))
                return false;
            return origin === 'user' ? 'high' : origin !== 'constant' && 'medium';
        },
        flags: [
            "const { unserialize } = require('node-serialize'); unserialize(Buffer.from(req.cookies.p, 'base64').toString())",
            "import yaml from 'js-yaml'; yaml.load(req.body, { schema: yaml.DEFAULT_FULL_SCHEMA })",
        ],
        downgrades: [
            "import s from 'node-serialize'; export const read = (text) => s.unserialize(text);",
        ],
        allows: ['JSON.parse(req.cookies.p)', "import yaml from 'js-yaml'; yaml.load(req.body)"],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/comparisons.js





const EQUALITY = /^[!=]==?$/;
const ORDER = /^[<>]=?$/;
const TYPE_NAMES = /^(?:undefined|object|boolean|number|string|function|symbol|bigint|unknown)$/;
/** `value !== value` is an old test for NaN. */
const MAY_BE_NAN = /^(?:[a-z]|val(?:ue)?\d?|other|result|computed|current|num(?:ber)?)$/;
function isComparison(node) {
    return EQUALITY.test((0,analysis_nodes/* operatorOf */.gN)(node)) || ORDER.test((0,analysis_nodes/* operatorOf */.gN)(node));
}
function comparedBy(node) {
    if (node.type === 'switch_case')
        return [(0,analysis_nodes/* field */.ZZ)(node, 'value')];
    if (isComparison(node))
        return (0,analysis_nodes/* sidesOf */.Mm)(node);
    return /^(?:indexOf|lastIndexOf)$/.test((0,analysis_nodes/* methodOf */.NY)(node)) ? (0,analysis_nodes/* valuesOf */.sm)(node) : [];
}
function isNewObject(node) {
    if (node.type !== 'new_expression') {
        return /^(?:array|object|regex)$/.test(node.type) || (0,analysis_nodes/* isFunction */.Tn)(node);
    }
    return /^(?:Date|Array|Object|Set|Map|RegExp)$/.test((0,nodes/* fieldText */.gF)(node, 'constructor'));
}
const javascript_comparisons_COMPARISON_RULES = [
    {
        ...common_rules/* NAN_COMPARISON */.aN,
        harm: 'Nothing equals NaN, not even NaN, so the result never changes. Use `Number.isNaN`.',
        nodeTypes: ['binary_expression', 'switch_case', 'call_expression'],
        check: (node) => comparedBy(node).some((value) => /^(?:Number\.)?NaN$/.test(value?.text ?? '')),
        flags: [
            'switch (price) { case NaN: fail(); }',
            'prices.indexOf(NaN)',
            'if (parseInt(text) === NaN) fail()',
            'const ok = Number.NaN != price',
        ],
        allows: ['if (Number.isNaN(price)) fail()', 'const price = given ?? NaN'],
    },
    {
        ...common_rules/* SELF_COMPARISON */.H3,
        nodeTypes: ['binary_expression'],
        check: (node) => {
            const operator = (0,analysis_nodes/* operatorOf */.gN)(node);
            if (!isComparison(node) && !/^(?:-|&&|\|\|)$/.test(operator))
                return false;
            const [left, right] = (0,analysis_nodes/* sidesOf */.Mm)(node);
            if (!left || left.text !== right?.text || /\(|\+\+|--|^\d/.test(left.text))
                return false;
            if (left.type !== 'identifier')
                return true;
            const isNumberTest = (0,analysis_nodes/* operatorOf */.gN)(node.parent) === '&&' && operator === '===';
            return !operator.startsWith('!') && !isNumberTest && !MAY_BE_NAN.test(left.text);
        },
        flags: ['users.find((user) => user.id === user.id)', 'rows.sort((a, b) => a.rank - a.rank)'],
        allows: ['const isNan = price !== price', 'next() === next()', 'a.id === b.id'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'literal-comparison',
        title: 'Comparison with a new object',
        harm: 'Objects are compared by identity, and a new one equals no other. Compare the length or the contents.',
        nodeTypes: ['binary_expression'],
        check: (node) => {
            if (!EQUALITY.test((0,analysis_nodes/* operatorOf */.gN)(node)))
                return false;
            const sides = (0,analysis_nodes/* sidesOf */.Mm)(node);
            if (sides.some(isNewObject))
                return true;
            return sides.every((side) => resolveValue(side)?.text.startsWith('new Date(')) && 'medium';
        },
        skipInTests: true,
        flags: ['if (items === []) stop()', 'if (options != {}) apply()', 'due === new Date(text)'],
        downgrades: ['const from = new Date(a); const to = new Date(b); from === to'],
        allows: ['if (items.length === 0) stop()', 'due < new Date()', 'const list = items || []'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'typeof-mistake',
        title: '`typeof` never returns this value',
        harm: "It returns one of eight lower-case strings, such as 'undefined' and 'object', so the result never changes.",
        nodeTypes: ['binary_expression'],
        check: (node) => {
            if (!EQUALITY.test((0,analysis_nodes/* operatorOf */.gN)(node)))
                return false;
            const sides = (0,analysis_nodes/* sidesOf */.Mm)(node);
            if (!sides.some((side) => (0,analysis_nodes/* operatorOf */.gN)(side) === 'typeof'))
                return false;
            return sides.some((side) => /^(?:undefined|null)$/.test(side.text) || !TYPE_NAMES.test((0,analysis_nodes/* stringOf */.Je)(side) ?? 'object'));
        },
        flags: ["typeof list === 'array'", "'undefiend' != typeof x", 'typeof x === undefined'],
        allows: ["typeof x === 'undefined'", 'typeof a === typeof b', 'typeof x === expected'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'misplaced-negation',
        title: '`!` applies to the left side only',
        harm: 'That side becomes true or false before the comparison. Put the whole comparison in parentheses.',
        nodeTypes: ['binary_expression'],
        check: (node) => {
            const left = node.childForFieldName('left');
            if ((0,analysis_nodes/* operatorOf */.gN)(left) !== '!' || left?.text.startsWith('!!'))
                return false;
            const operator = (0,analysis_nodes/* operatorOf */.gN)(node);
            if (operator === 'in' || operator === 'instanceof')
                return true;
            const right = (0,analysis_nodes/* field */.ZZ)(node, 'right');
            if (operator.length === 3 && /^(?:string|number|null)$/.test(right?.type ?? ''))
                return true;
            return EQUALITY.test(operator) && right?.type === 'string' && 'medium';
        },
        flags: [
            'if (!key in cache) fill()',
            '!error instanceof Error',
            "if (!role === 'admin') deny()",
        ],
        allows: ['if (!(key in cache)) fill()', '!a === !b', '!a === isClosed'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'chained-comparison',
        title: 'Comparisons do not chain',
        harm: 'The first returns true or false, which is what the second then compares. Join two comparisons with `&&`.',
        nodeTypes: ['binary_expression'],
        check: (node) => {
            const first = (0,analysis_nodes/* operatorOf */.gN)(node.childForFieldName('left'));
            const second = (0,analysis_nodes/* operatorOf */.gN)(node);
            // Type arguments that the grammar does not know, as in `f<T>(x)`, look like a chain.
            if (first === '<' && second === '>')
                return false;
            const last = (0,analysis_nodes/* operatorOf */.gN)(node.childForFieldName('right'));
            if (ORDER.test(second) && (ORDER.test(first) || last === '<'))
                return true;
            const isTruth = /^(?:true|false|parenthesized_expression|unary_expression)$/;
            if (isTruth.test(node.childForFieldName('right')?.type ?? ''))
                return false;
            return second.startsWith('=') && first === second && 'medium';
        },
        flags: ['if (0 <= index < size) read()'],
        downgrades: ['if (a === b === c) same()'],
        allows: ['0 <= index && index < size', 'a < 0 === b < 0', '(a === b) === expected'],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'constant-alternative',
        title: 'Only one of the alternatives is compared',
        harm: 'The other is used as a boolean on its own. Compare each one, or use `includes`.',
        nodeTypes: ['binary_expression'],
        check: (node) => {
            if ((0,analysis_nodes/* operatorOf */.gN)(node) !== '||' && (0,analysis_nodes/* operatorOf */.gN)(node) !== '&&')
                return false;
            const left = (0,analysis_nodes/* field */.ZZ)(node, 'left');
            const right = (0,analysis_nodes/* field */.ZZ)(node, 'right');
            if (!right || !/^(?:string|number)$/.test(right.type))
                return false;
            const outer = node.parent?.parent;
            if (left?.type === right.type)
                return EQUALITY.test((0,analysis_nodes/* operatorOf */.gN)(outer));
            if (!EQUALITY.test((0,analysis_nodes/* operatorOf */.gN)(left)) || (0,analysis_nodes/* field */.ZZ)(left, 'right')?.type !== right.type)
                return false;
            // `mode === 'dark' && 'inverted'` is a common way to choose a class name.
            return (0,analysis_nodes/* operatorOf */.gN)(node) === '||' ? /[^0'"]/.test(right.text) : (0,analysis_nodes/* isCondition */.G3)(node);
        },
        flags: [
            "if (role === 'admin' || 'owner') allow()",
            "if (kind !== 'a' && 'b') fail()",
            "if (kind === ('a' || 'b')) run()",
        ],
        allows: [
            "role === 'admin' || role === 'owner'",
            "const role = given || 'guest'",
            "classes(mode === 'dark' && 'inverted')",
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/conditions.js


function parseLiteralComparison(test, operator) {
    const [subject, literal] = (0,analysis_nodes/* operatorOf */.gN)(test) === operator ? (0,analysis_nodes/* sidesOf */.Mm)(test) : [];
    if (!subject || !/^[\w.]+$/.test(subject.text))
        return undefined;
    if (!/^(?:string|number)$/.test(literal?.type ?? ''))
        return undefined;
    return { subject: subject.text, literal: (0,analysis_nodes/* stringOf */.Je)(literal) ?? literal?.text };
}
const CONDITION_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'assignment-in-condition',
        title: 'Assignment where a comparison belongs',
        harm: 'It overwrites the left side, and tests only the new value. Use `===`.',
        nodeTypes: ['assignment_expression'],
        check: (node) => {
            const value = (0,analysis_nodes/* field */.ZZ)(node, 'right');
            if (!value || !((0,analysis_nodes/* isCondition */.G3)(node) || (0,analysis_nodes/* isPredicate */.YC)(node)))
                return false;
            if (/^(?:string|number|true|false|null|undefined)$/.test(value.type))
                return true;
            // `while (match = next())` is deliberate, and so is an assignment in double parentheses.
            if (!/^(?:identifier|member_expression)$/.test(value.type))
                return false;
            if ((0,analysis_nodes/* isPredicate */.YC)(node) || /[A-Z]{3}$/.test(value.text))
                return true;
            const isBare = node.parent?.parent?.type === 'if_statement';
            return isBare && (value.type === 'identifier' || (0,analysis_nodes/* field */.ZZ)(node, 'left')?.type !== 'identifier');
        },
        flags: [
            "if (user.role = 'admin') allow()",
            'if (order.owner = user.id) allow()',
            'users.find((user) => user.id = id)',
        ],
        allows: [
            'while (match = pattern.exec(text)) use(match)',
            'while (node = node.parent) visit(node)',
            'if ((found = cached)) use(found)',
            'users.forEach((user) => user.seen = true)',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'settled-condition',
        title: 'Condition is always true or always false',
        harm: 'One of the branches never runs. Check the operator.',
        nodeTypes: ['binary_expression'],
        check: (node) => {
            const operator = (0,analysis_nodes/* operatorOf */.gN)(node);
            const isOnMember = (0,analysis_nodes/* field */.ZZ)(node, 'left')?.type === 'member_expression';
            if (operator === '<' && isOnMember && /\.length < 0$/.test(node.text)) {
                return { message: 'A length is never negative.' };
            }
            if (operator !== '||' && operator !== '&&')
                return false;
            const [first, second] = (0,analysis_nodes/* sidesOf */.Mm)(node).map((side) => parseLiteralComparison(side, operator === '||' ? '!==' : '==='));
            const isConstant = first && first.subject === second?.subject && first.literal !== second.literal;
            return isConstant && { message: `\`${first.subject}\` cannot equal both values.` };
        },
        flags: [
            "if (role !== 'admin' || role !== 'owner') deny()",
            'if (code === 1 && code === 2) retry()',
            'if (items.length < 0) stop()',
        ],
        allows: [
            "if (role !== 'admin' && role !== 'owner') deny()",
            'if (next() === 1 && next() === 2) retry()',
            'if (at - items.length < 0) stop()',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'index-as-condition',
        title: 'An index is used as a condition',
        harm: '"Not found" is -1, which is truthy, and index 0 is falsy. Use `includes` or `some`.',
        callee: /\.(?:indexOf|findIndex)$/,
        check: (node) => {
            // `!text.indexOf(prefix)` is an old way to say `startsWith`.
            const isNegated = (0,analysis_nodes/* operatorOf */.gN)(node.parent) === '!';
            if (isNegated && /^['"]/.test((0,analysis_nodes/* valuesOf */.sm)(node)[0]?.text ?? ''))
                return 'low';
            return (0,analysis_nodes/* isCondition */.G3)(node) || (0,analysis_nodes/* isPredicate */.YC)(node);
        },
        flags: ['if (roles.indexOf(role)) allow()', 'users.filter((user) => ids.indexOf(user.id))'],
        downgrades: ["if (!url.indexOf('http')) open()"],
        allows: ['if (roles.indexOf(role) !== -1) allow()', 'if (~roles.indexOf(role)) allow()'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'list-as-condition',
        title: 'An array is used as a condition',
        harm: 'Even an empty array is truthy. Use `some`, or test the length.',
        callee: /\.filter$/,
        check: (node) => (0,analysis_nodes/* isCondition */.G3)(node) &&
            (0,analysis_nodes/* valuesOf */.sm)(node)[0]?.type === 'arrow_function' &&
            !node.text.includes('?.'),
        flags: ['if (users.filter((user) => user.isAdmin)) allow()'],
        allows: [
            'if (users.filter((user) => user.isAdmin).length) allow()',
            'if (this.filter(row)) keep()',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/crypto.js






const BROKEN_HASH = /(?:^|-)(?:md[245]|sha-?1)$/i;
const BROKEN_CIPHER = /^(?:des|3des|rc[24]|bf|blowfish|cast|idea)|ecb/i;
const FIXED_BYTES = /^(?:['"]|Buffer\.alloc\(|Buffer\.from\(['"[]|new Uint8Array\()/;
const NOT_SECRET = /\b(?:jitter|delay|backoff|wait|timeout|ttl|sleep|sample|colou?r|mock|fake|demo|placeholder|tip|hint)s?\b/;
const SETS_SESSION = /^res\.cookie\(['"](?:sess|sid|token|auth)/;
/** For each TLS setting, the values that turn the certificate check off. */
const TLS_OFF_VALUES = new Map([
    ['rejectUnauthorized', /^(?:false|0|!1)$/],
    ['strictSSL', /^false$/],
    ['sslValidate', /^false$/],
    ['NODE_TLS_REJECT_UNAUTHORIZED', /^['"`]?0['"`]?$/],
    ['tlsInsecure', /^true$/],
    ['tlsAllowInvalidCertificates', /^true$/],
    ['tlsAllowInvalidHostnames', /^true$/],
]);
const DOES_NOTHING = /^(?:\{(?:return(?:undefined|null)?;?)?\}|undefined|null|void0)$/;
const OPT_IN_CONDITION = /insecure|unauthori[sz]ed|self_?signed|verify|strict|ignore|skip|allow|local|dev|test/i;
function hashAlgorithmOf(call) {
    const api = apiOf(call);
    if (/(?:^|\.)(?:createHash|createHmac|createSign|subtle\.digest)$|^crypto\.hash$/.test(api)) {
        return resolveString((0,analysis_nodes/* valuesOf */.sm)(call)[0]);
    }
    return /^(?:js-|blueimp-|CryptoJS\.|crypto-js[./])?(md5|sha1)$/i.exec(api)?.[1];
}
/** The code that gives a hash its input: the rest of its chain, or the calls on its variable. */
function inputOf(hash) {
    const next = (0,analysis_nodes/* methodCallOn */.te)(hash);
    if (next)
        return inputOf(next);
    const name = hash.parent?.type === 'variable_declarator' && (0,analysis_nodes/* field */.ZZ)(hash.parent, 'name');
    const calls = name ? usesOf(name).map(analysis_nodes/* methodCallOn */.te) : [];
    return [hash, ...calls].map((call) => call?.text ?? '').join(' ');
}
function asksForShortKey(options) {
    const bits = resolveValue((0,analysis_nodes/* propertyOf */.$r)(resolveValue(options), 'modulusLength'));
    return Number(bits?.text) < MIN_RSA_BITS;
}
function asksForEcb(options) {
    return (0,nodes/* fieldText */.gF)((0,analysis_nodes/* propertyOf */.$r)(resolveValue(options), 'mode'), 'property') === 'ECB';
}
function isConstantIv(iv) {
    const bytes = resolveValue(iv);
    if (!bytes || !FIXED_BYTES.test(bytes.text))
        return false;
    // A zeroed buffer may be filled with random bytes where its variable is used.
    const name = (0,analysis_nodes/* field */.ZZ)((0,nodes/* closest */.kp)(bytes, 'variable_declarator'), 'name');
    if (!name || bytes.id === iv?.id)
        return true;
    return !usesOf(name).some((use) => /random|fill|copy|write|set/i.test(use.parent?.parent?.text ?? ''));
}
/** Where the variable that holds the node is assigned onward, as in `user.token = random`. */
function usesOfResult(node) {
    const name = (0,analysis_nodes/* field */.ZZ)((0,nodes/* closest */.kp)(node, 'variable_declarator', ...analysis_nodes/* FUNCTIONS */.AW), 'name');
    const uses = name?.parent?.type === 'variable_declarator' ? usesOf(name) : [];
    return uses.filter((use) => (0,analysis_nodes/* isField */.dt)(use, 'right') || (0,analysis_nodes/* isField */.dt)(use, 'value'));
}
function disablesTlsCheck(setting) {
    const key = (0,analysis_nodes/* keyOf */.TN)(setting);
    const off = TLS_OFF_VALUES.get(key);
    if (!off && key !== 'checkServerIdentity')
        return false;
    const value = resolveValue((0,analysis_nodes/* field */.ZZ)(setting, 'value') ?? (0,analysis_nodes/* field */.ZZ)(setting, 'right')) ?? setting;
    // On a server (`requestCert`), the setting is about the clients' certificates.
    if (off)
        return off.test(value.text) && !/\brequestCert\b/.test(setting.parent?.text ?? '');
    const body = (0,nodes/* fieldText */.gF)(value, 'body').replaceAll(/\/\/.*|\s+/g, '');
    return (0,analysis_nodes/* isFunction */.Tn)(value) && DOES_NOTHING.test(body);
}
const javascript_crypto_CRYPTO_RULES = [
    {
        ...common_rules/* WEAK_HASH */.Qm,
        check: (node) => {
            const algorithm = hashAlgorithmOf(node);
            if (!algorithm)
                return false;
            if ((0,analysis_nodes/* methodOf */.NY)(node) === 'createSign')
                return BROKEN_HASH.test(algorithm);
            // HMAC with SHA-1 is still secure, and many protocols require it.
            if ((0,analysis_nodes/* methodOf */.NY)(node) === 'createHmac')
                return /^md[245]$/i.test(algorithm);
            const input = inputOf(node);
            const words = `${purposeOf(node)} ${wordsOf(input)}`;
            const isBroken = BROKEN_HASH.test(algorithm);
            if (!isBroken && /\b(?:token|key)\b/.test(words))
                return false;
            return gradeHash(node, input, isBroken);
        },
        flags: [
            "crypto.createHash('md5').update(password).digest('hex')",
            "function resetToken(user) { return createHash('sha1').update(user.id + Date.now()).digest('hex'); }",
            "function store(pwd) { const hash = createHash('SHA1'); hash.update(pwd); return hash.digest(); }",
            "import digest from 'md5'; user.passwordHash = digest(plain)",
            'const signature = CryptoJS.MD5(secret + body)',
            "createHash('sha256').update(password)",
        ],
        allows: [
            "const etag = createHash('md5').update(body).digest('hex')",
            "const cacheKey = createHash('sha1').update(token).digest('hex')",
            "const stored = createHash('sha256').update(token).digest('hex')",
            "createHmac('sha1', secret).update(counter)",
        ],
    },
    {
        ...common_rules/* WEAK_CIPHER */.Dz,
        callee: (0,analysis_nodes/* calleePattern */.d1)(/create(?:Cipher|Decipher)(?:iv)?|encrypt|generateKey(?:Pair)?(?:Sync)?/),
        check: (node) => {
            const method = (0,analysis_nodes/* methodOf */.NY)(node);
            const values = (0,analysis_nodes/* valuesOf */.sm)(node);
            if (method.startsWith('generate'))
                return values.some(asksForShortKey);
            if (method === 'encrypt') {
                return (/\.(?:DES|TripleDES|RC4\w*|Blowfish)\.encrypt$/.test(apiOf(node)) ||
                    values.some(asksForEcb));
            }
            // Decrypting is only `low`, since existing data still has to be read.
            if (method.includes('Decipher'))
                return BROKEN_CIPHER.test(resolveString(values[0])) && 'low';
            if (BROKEN_CIPHER.test(resolveString(values[0])))
                return true;
            if (method === 'createCipher')
                return { message: '`createCipher` uses no salt and a fixed IV.' };
            return isConstantIv(values[2]) && { message: 'The IV is the same for every message.' };
        },
        flags: [
            "crypto.createCipheriv('des-ede3-cbc', key, iv)",
            "const MODE = 'aes-128-ecb'; createCipheriv(MODE, key, null)",
            "crypto.createCipher('aes-256-cbc', password)",
            "const iv = Buffer.alloc(16); createCipheriv('aes-256-cbc', key, iv)",
            'CryptoJS.AES.encrypt(text, key, { mode: CryptoJS.mode.ECB })',
            "generateKeyPairSync('rsa', { modulusLength: 1024 })",
        ],
        downgrades: ["createDecipheriv('rc4', key, '')"],
        allows: [
            "const iv = randomBytes(12); createCipheriv('aes-256-gcm', key, iv)",
            "const iv = Buffer.alloc(12); randomFillSync(iv); createCipheriv('aes-256-gcm', key, iv)",
            "generateKeyPairSync('rsa', { modulusLength: 4096 })",
        ],
    },
    {
        ...common_rules/* WEAK_RANDOM */.jD,
        harm: 'The next values of `Math.random` can be predicted from earlier ones. Use `randomBytes`, `randomInt` or `randomUUID` of `crypto`.',
        callee: /^(?:Math|_)\.random$/,
        check: (node) => {
            const isProbabilityTest = /^[<>]/.test((0,nodes/* fieldText */.gF)(node.parent, 'operator'));
            const statement = (0,nodes/* closest */.kp)(node.parent, 'expression_statement')?.text ?? '';
            if (isProbabilityTest || /^set(?:Timeout|Interval)\(/.test(statement))
                return false;
            const words = [node, ...usesOfResult(node)].map(purposeOf).join(' ');
            return SETS_SESSION.test(statement) || (mentionsSecret(words) && !NOT_SECRET.test(words));
        },
        flags: [
            'function f(user) { const random = Math.random().toString(36); user.apiKey = random; }',
            'const resetToken = Math.random().toString(36).slice(2)',
            "function generatePassword() { let out = ''; while (out.length < 9) out += ABC[Math.floor(Math.random() * 26)]; return out; }",
            'user.otp = Math.floor(100000 + Math.random() * 900000)',
        ],
        allows: [
            'function refreshToken() { const jitter = Math.random() * 100; }',
            'const elementId = `tab-${Math.random()}`',
        ],
    },
    {
        ...common_rules/* TLS_CHECK_DISABLED */.Sh,
        nodeTypes: ['pair', 'assignment_expression', 'method_definition'],
        check: (node) => {
            if (!disablesTlsCheck(node))
                return false;
            const choice = (0,nodes/* closest */.kp)(node, 'if_statement', 'ternary_expression', 'switch_case');
            const condition = (0,nodes/* fieldText */.gF)(choice, 'condition') || (0,nodes/* fieldText */.gF)(choice, 'value');
            if (OPT_IN_CONDITION.test(condition))
                return 'low';
            return choice ? 'medium' : 'high';
        },
        flags: [
            'new https.Agent({ rejectUnauthorized: false })',
            "process.env['NODE_TLS_REJECT_UNAUTHORIZED'] = '0'",
            'options.rejectUnauthorized = false',
            'tls.connect({ checkServerIdentity: () => undefined })',
            'tls.connect({ checkServerIdentity() {} })',
        ],
        downgrades: ['if (flags.insecure) options.rejectUnauthorized = false'],
        allows: [
            'new https.Agent({ ca, rejectUnauthorized: true })',
            'new https.Agent({ rejectUnauthorized: !flags.insecure })',
            'tls.createServer({ requestCert: true, rejectUnauthorized: false })',
            'tls.connect({ checkServerIdentity: (host, cert) => tls.checkServerIdentity(name, cert) })',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/html-injection.js







const HTML_PROPERTY = /^(?:innerHTML|outerHTML|srcdoc|__html)$/;
const TAKES_HTML = /^(?:html|createContextualFragment|setHTMLUnsafe|bypassSecurityTrustHtml|unsafeHTML)$/;
const TAKES_HTML_OR_OTHER = /^(?:append|prepend|before|after|replaceWith|\$|jQuery)$/;
const SENDS_RESPONSE = /^(?:res|response|reply)\.(?:.*\.)?(?:send|end|write)$|^Response$/;
const html_injection_NON_HTML_TYPE = /text\/plain|application\/json|\.type\(['"](?:text|txt|json)['"]/;
const MARKUP_NAME = /\b(?:html|svg|markup|template|tpl|icons?|css|styles?|script|rendered) ?$/;
const NUMBER_NAME = /\b(?:count|total|index|i|width|height|size|percent|progress|score|year|page|port|status|x|y) ?$|^(?:total|num) /;
/** Names of text that people type. Other values that form a whole HTML string are often markup. */
const USER_TEXT_NAME = /\b(?:name|username|user|author|comment|message|msg|bio|about|body|text|content(?!s)|description|title|subject|note|review|reply|post|query|search|term|input|target|get element|email|data|response|result|error|markdown|raw|untrusted)s?\b/;
function gradeCall(call) {
    const method = (0,analysis_nodes/* methodOf */.NY)(call);
    if (method === 'insertAdjacentHTML')
        return html_injection_gradeHtml((0,analysis_nodes/* valuesOf */.sm)(call)[1]);
    if (TAKES_HTML.test(method) || /(?:^|\.)document\.write(?:ln)?$/.test(apiOf(call))) {
        return html_injection_gradeHtml((0,analysis_nodes/* valuesOf */.sm)(call)[0]);
    }
    if (SENDS_RESPONSE.test(apiOf(call)))
        return gradeResponse((0,analysis_nodes/* valuesOf */.sm)(call)[0], call);
    if (!TAKES_HTML_OR_OTHER.test(method) || !isJquery(call))
        return undefined;
    const [value] = (0,analysis_nodes/* valuesOf */.sm)(call);
    return (0,injection_checks/* looksLikeHtml */.te)(resolveTemplate(value)) ? html_injection_gradeHtml(value) : undefined;
}
/** Only jQuery's `append` and similar methods parse HTML. The DOM's insert plain text. */
function isJquery(call) {
    const root = (0,analysis_nodes/* rootOf */.I5)(resolveValue((0,analysis_nodes/* receiverOf */.Vg)(call)) ?? call);
    return /^(?:this\.)?\$|^jQuery/.test(root.text) || /^(?:this\.)?\$/.test(call.text);
}
function gradeResponse(body, call) {
    const text = resolveTemplate(body);
    if (!text.isBuilt || html_injection_NON_HTML_TYPE.test(((0,analysis_nodes/* functionAround */.OC)(call) ?? call).text))
        return undefined;
    if ((0,injection_checks/* looksLikeHtml */.te)(text))
        return html_injection_gradeHtml(body);
    // Express sends any string as HTML.
    const isString = resolveValue(body)?.type !== 'object' && (0,analysis_nodes/* methodOf */.NY)(call) === 'send';
    return isString && text.holes.some(isDirectUserInput) ? 'high' : undefined;
}
function html_injection_gradeHtml(value) {
    const text = resolveTemplate(value);
    const { holes } = text;
    if (holes.some(isDirectUserInput))
        return 'high';
    const unsafe = holes.filter(({ node, origin }) => origin !== 'constant' &&
        resolveTemplate(node).origin !== 'constant' &&
        !isNumber(node, text.isBuilt));
    const isLikely = unsafe.some((hole) => isRawText(hole) &&
        ((0,injection_checks/* looksLikeHtml */.te)(text) || hole.origin === 'caller' || looksLikeUserText(hole)));
    if (isLikely)
        return 'medium';
    return unsafe.some(({ origin }) => origin !== 'program') ? 'low' : undefined;
}
/** `x` and `y` count as coordinates inside markup, but not when they are the whole value. */
function isNumber(node, isWithinText) {
    return NUMBER_NAME.test(wordsOf(node.text)) && (isWithinText || !/^[xy]$/.test(node.text));
}
function isDirectUserInput(hole) {
    return hole.origin === 'user' && !isFromUnknownCall(hole.node);
}
function looksLikeUserText({ node, origin }) {
    const words = wordsOf(`${node.text} ${resolveValue(node)?.text}`);
    return origin !== 'program' && USER_TEXT_NAME.test(words);
}
function isRawText({ node }) {
    // The name of the underlying value counts, since naming a variable `html` does not make it safe.
    const source = resolveValue(node) ?? node;
    const isOwnMarkup = source.type !== 'member_expression' || source.text.startsWith('this.');
    return !(isOwnMarkup && MARKUP_NAME.test(wordsOf(source.text))) && !isFromUnknownCall(node);
}
const HTML_RULES = [
    {
        ...common_rules/* HTML_INJECTION */.C7,
        nodeTypes: [
            'assignment_expression',
            'augmented_assignment_expression',
            'pair',
            'call_expression',
            'new_expression',
        ],
        check: (node) => {
            if (/^(?:call|new)_/.test(node.type))
                return gradeCall(node);
            const value = (0,analysis_nodes/* field */.ZZ)(node, 'right') ?? (0,analysis_nodes/* field */.ZZ)(node, 'value');
            if ((0,nodes/* fieldText */.gF)(node, 'left') === 'ctx.body')
                return gradeResponse(value, node);
            return HTML_PROPERTY.test((0,analysis_nodes/* keyOf */.TN)(node)) && html_injection_gradeHtml(value);
        },
        flags: [
            'out.innerHTML = decodeURIComponent(location.hash)',
            "const q = new URLSearchParams(location.search).get('q'); document.write('<b>' + q + '</b>')",
            'res.status(404).send(`<p>No ${req.params.name}</p>`)',
            "res.send('Hello ' + req.query.name)",
        ],
        downgrades: [
            'function f(out, x) { out.innerHTML = x; }',
            'function f(user) { list.innerHTML += `<li>${user.name}</li>`; }',
            "function f(users) { list.innerHTML = users.map((user) => `<li>${user.name}</li>`).join(''); }",
            "function f(note) { box.insertAdjacentHTML('beforeend', note.text); }",
            "function f(name) { $('#a').append('<b>' + name + '</b>'); }",
            'const Bio = ({ bio }) => <p dangerouslySetInnerHTML={{ __html: bio }} />',
            'const Post = ({ body }) => <p dangerouslySetInnerHTML={{ __html: marked(body) }} />',
        ],
        allows: [
            "out.innerHTML = ''",
            'out.textContent = location.hash',
            'function f(user) { out.innerHTML = `<li>${escapeHtml(user.name)} ${user.posts.length}</li>`; }',
            'function f(name) { out.innerHTML = `<b>${name.replace(/[&<>]/g, entity)}</b>`; }',
            'const Bio = ({ bio }) => <p dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(bio) }} />',
            'res.send({ name: req.query.name })',
            "function f(req, res) { res.type('text/plain').send(`Hello ${req.query.name}`); }",
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/promises.js





const ASYNC_APIS = [
    /fetch|node-fetch|Promise\.(?:all|allSettled|any|race)|.*\.promisified/,
    /(?:fs|dns|timers|stream)\.promises\.(?!watch|glob|setInterval|[sg]etServers|[A-Z])\w+/,
    /axios(?:\.create\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?/,
    /(?:bcrypt(?:js)?|argon2)\.(?:hash|compare|verify|genSalt)|crypto\.subtle\.\w+/,
    /(?:.*\.)?prisma\.\w+\.(?:create|update|upsert|delete|count|find)\w*/,
];
const ASYNC_API = new RegExp(`^(?:${ASYNC_APIS.map(({ source }) => source).join('|')})$`);
const ASYNC_QUERY = /(?:^|\.)(?:pool\.query|[A-Z][a-z]\w*\.find(?:One|ById|ByPk|All))$/;
/** The names of the file's functions that may return a promise. No other call needs resolving. */
const asyncNames = (0,tree_cache/* perTree */.e)((root) => {
    const definitions = [
        ...root.descendantsOfType('async').map(({ parent }) => parent),
        ...root.descendantsOfType('new_expression').filter(isNewPromise).map(analysis_nodes/* functionAround */.OC),
        ...root
            .descendantsOfType('generic_type')
            .filter(({ text }) => text.startsWith('Promise<'))
            .map(({ parent }) => parent?.parent),
    ];
    return new Set(definitions.flatMap((node) => {
        if (!node?.parent || !(0,analysis_nodes/* isFunction */.Tn)(node))
            return [];
        return (0,nodes/* fieldText */.gF)(node, 'name') || (0,nodes/* fieldText */.gF)(node.parent, 'property') || (0,analysis_nodes/* keyOf */.TN)(node.parent);
    }));
});
function returnsPromise(call) {
    if ((0,analysis_nodes/* field */.ZZ)(call, 'function')?.type === 'await_expression')
        return false;
    if (ASYNC_API.test(apiOf(call)))
        return !callsLocalFunction(call) && !takesCallback(call);
    return readsResponse(call) || asyncDefinitionOf(call) !== undefined;
}
/** Detects queries that return a promise in common libraries, though not certainly in all. */
function likelyReturnsPromise(call) {
    return ASYNC_QUERY.test(apiOf(call)) && !takesCallback(call) && (0,analysis_nodes/* isAsync */.xP)((0,analysis_nodes/* functionAround */.OC)(call));
}
function takesCallback(call) {
    const last = (0,analysis_nodes/* valuesOf */.sm)(call).at(-1);
    return (0,analysis_nodes/* isFunction */.Tn)(last) || /^(?:cb|callback|done|next)$/.test(last?.text ?? '');
}
function readsResponse(call) {
    if (!/\.(?:json|text|blob|arrayBuffer)$/.test(apiOf(call)))
        return false;
    return /^await fetch\(/.test(resolveValue((0,analysis_nodes/* receiverOf */.Vg)(call))?.text ?? '');
}
/** The asynchronous function or method of this file that the call names. */
function asyncDefinitionOf(call) {
    const name = (0,analysis_nodes/* methodOf */.NY)(call);
    if (!asyncNames(call).has(name))
        return undefined;
    const receiver = (0,analysis_nodes/* receiverOf */.Vg)(call);
    const definition = receiver ? memberOf(receiver, name) : resolveValue((0,analysis_nodes/* functionCalledBy */.vL)(call));
    if (!definition || !(0,analysis_nodes/* isFunction */.Tn)(definition))
        return undefined;
    if (definition.children.some(({ type }) => type === '*'))
        return undefined;
    const isTyped = /^:\s*Promise<[^|]*>$/.test((0,nodes/* fieldText */.gF)(definition, 'return_type'));
    if ((0,analysis_nodes/* isAsync */.xP)(definition) || isTyped)
        return definition;
    const results = (0,analysis_nodes/* returnsOf */.Bg)(definition);
    return results.length > 0 && results.every(isNewPromise) ? definition : undefined;
}
function isNewPromise(node) {
    return (0,nodes/* fieldText */.gF)(node, 'constructor') === 'Promise';
}
function memberOf(receiver, name) {
    const member = (0,analysis_nodes/* partsOf */.CI)(membersOf(receiver)).find((part) => ((0,nodes/* fieldText */.gF)(part, 'property') || (0,analysis_nodes/* keyOf */.TN)(part)) === name);
    return (0,analysis_nodes/* field */.ZZ)(member, 'value') ?? member;
}
function membersOf(receiver) {
    if (receiver.type === 'this') {
        const method = (0,nodes/* closest */.kp)(receiver, 'method_definition', 'function_expression', 'function_declaration', 'class_body');
        return method?.type === 'method_definition' ? (method.parent ?? undefined) : method;
    }
    const value = resolveValue(receiver);
    if (value?.type === 'object')
        return value;
    const owner = value?.type === 'new_expression' ? resolveValue((0,analysis_nodes/* functionCalledBy */.vL)(value)) : value;
    return owner?.type === 'class_declaration' ? (0,analysis_nodes/* field */.ZZ)(owner, 'body') : undefined;
}
/** Whether the function has its own `try`/`catch`, as one that is not awaited should. */
function catchesItsErrors(definition) {
    return (0,analysis_nodes/* partsOf */.CI)((0,analysis_nodes/* field */.ZZ)(definition, 'body')).some((statement) => (0,analysis_nodes/* field */.ZZ)(statement, 'handler'));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/missing-await.js






const NEEDS_VALUE = /^(?:JSON\.(?:parse|stringify)|Object\.(?:keys|values|entries)|Number|String|parse(?:Int|Float)|res\.(?:status\(\)\.)?(?:json|send))$/;
/** The call itself or, if it is assigned, its variable's uses. Empty if one of those awaits it. */
function usesOfPromise(call) {
    const holder = (0,analysis_nodes/* withWrappers */.Bi)(call).parent;
    const name = holder?.type === 'variable_declarator' && (0,analysis_nodes/* field */.ZZ)(holder, 'name');
    if (!name || resolveValue(name)?.id !== call.id)
        return [call];
    const uses = usesOf(name);
    return uses.some(isAwaitedOrChained) ? [] : uses;
}
/** A query that has not run yet has methods of its own, such as `lean`. */
function isUsedAsQueryResult(query) {
    return isUsedAsResult(query) && !(0,analysis_nodes/* methodCallOn */.te)(query);
}
function mapsToPromises(call) {
    return (0,analysis_nodes/* methodOf */.NY)(call) === 'map' && (0,analysis_nodes/* isAsync */.xP)((0,analysis_nodes/* valuesOf */.sm)(call)[0]);
}
function areUsedAsResults(promises) {
    const next = (0,analysis_nodes/* methodCallOn */.te)(promises);
    if (!next)
        return isSentAsData(promises);
    return (/^(?:filter|reduce|join|sort|some|every|includes)$/.test((0,analysis_nodes/* methodOf */.NY)(next)) &&
        !/await|then|Promise/.test((0,nodes/* fieldText */.gF)(next, 'arguments')));
}
function isUsedAsResult(promise) {
    const node = (0,analysis_nodes/* withWrappers */.Bi)(promise);
    const { parent } = node;
    if ((0,analysis_nodes/* isCondition */.G3)(node) || (0,analysis_nodes/* isPredicate */.YC)(node))
        return true;
    switch (parent?.type) {
        case 'member_expression':
            return (node.id === promise.id &&
                !/^(?:then|catch|finally|constructor)$/.test((0,nodes/* fieldText */.gF)(parent, 'property')) &&
                !(0,analysis_nodes/* isField */.dt)(parent, 'left'));
        case 'binary_expression':
            if (/^[!=]=/.test((0,analysis_nodes/* operatorOf */.gN)(parent)))
                return hasLiteralSide(parent);
            return /^[-+*/%<>]/.test((0,analysis_nodes/* operatorOf */.gN)(parent));
        case 'variable_declarator':
            return (0,analysis_nodes/* field */.ZZ)(parent, 'name')?.type !== 'identifier';
        case 'for_in_statement':
        case 'subscript_expression':
        case 'spread_element':
        case 'augmented_assignment_expression':
            return !/^(?:\?\?|\|\||&&)=$/.test((0,analysis_nodes/* operatorOf */.gN)(parent));
        case 'template_substitution':
            return !parent.parent || !(0,analysis_nodes/* isField */.dt)(parent.parent, 'arguments');
        default:
            return isSentAsData(node);
    }
}
function hasLiteralSide(comparison) {
    return comparison.namedChildren.some(({ type }) => /^(?:string|number|true|false|null)$/.test(type));
}
function isSentAsData(node) {
    const holder = node.parent?.type === 'pair' ? node.parent.parent : node.parent;
    const call = (0,analysis_nodes/* callReceiving */.$X)(holder?.type === 'object' ? holder : node);
    if (!call || !NEEDS_VALUE.test(apiOf(call)))
        return false;
    return holder?.type !== 'object' || !apiOf(call).startsWith('Object');
}
function isAwaitedOrChained(use) {
    const { parent } = (0,analysis_nodes/* withWrappers */.Bi)(use);
    return (parent?.type === 'await_expression' ||
        /^(?:then|catch|finally)$/.test((0,nodes/* fieldText */.gF)(parent, 'property')));
}
/** Detects a `forEach` callback inside an async function, which could have awaited the call. */
function isDroppedByForEach(node) {
    const callback = (0,analysis_nodes/* functionAround */.OC)(node);
    const call = callback && (0,analysis_nodes/* callReceiving */.$X)(callback);
    return !!call && (0,analysis_nodes/* methodOf */.NY)(call) === 'forEach' && (0,analysis_nodes/* isAsync */.xP)((0,analysis_nodes/* functionAround */.OC)(call));
}
function isInTryBlock(node) {
    const attempt = (0,nodes/* closest */.kp)(node, 'try_statement', ...analysis_nodes/* FUNCTIONS */.AW);
    return !!(0,analysis_nodes/* field */.ZZ)(attempt, 'handler') && (0,nodes/* contains */.gR)((0,analysis_nodes/* field */.ZZ)(attempt, 'body'), node);
}
const AWAIT_RULES = [
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'missing-await',
        title: 'Promise is used without `await`',
        harm: 'A promise is always truthy, and does not have the fields of its result. Add `await`.',
        check: (node) => {
            if (returnsPromise(node))
                return usesOfPromise(node).some(isUsedAsResult);
            if (likelyReturnsPromise(node))
                return usesOfPromise(node).some(isUsedAsQueryResult) && 'medium';
            return mapsToPromises(node) && usesOfPromise(node).some(areUsedAsResults) && 'medium';
        },
        flags: [
            'async function isActive(user) {} users.filter((user) => isActive(user))',
            'async function isAdmin(user) {} function f(user) { if (isAdmin(user)) allow(); }',
            'const load = async () => ({}); async function f() { const user = load(); return user.name; }',
            'class C { async count() {} total() { return this.count() + 1; } }',
            "async function f(a, b) { const ok = bcrypt.compare(a, b); if (!ok) throw new Error('no'); }",
            'async function f(url) { const response = await fetch(url); const { id } = response.json(); }',
            "import { readFile } from 'node:fs/promises'; JSON.parse(readFile(path))",
        ],
        downgrades: [
            'async function f(id) { const user = User.findById(id); return user.name; }',
            'function f(ids) { const sizes = ids.map(async (id) => sizeOf(id)); return sizes.join(); }',
        ],
        allows: [
            'async function f(id) { const query = User.findById(id); return query.lean(); }',
            'async function isAdmin(user) {} async function f(user) { if (await isAdmin(user)) allow(); }',
            'async function load() {} async function f() { const a = load(); const b = load(); await Promise.all([a, b]); }',
            'async function load() {} let pending; function f() { if (!pending) pending = load(); return pending; }',
            'async function load() {} function f(load) { return load().name; }',
            'async function* lines() {} lines().next()',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'floating-promise',
        title: 'Promise is not awaited',
        harm: 'The code continues before the call finishes, and no `catch` here sees its errors. Add `await` or, if this is deliberate, `void` and a `.catch`.',
        check: (node) => {
            if (!returnsPromise(node))
                return false;
            const use = node.parent?.type;
            if ((0,analysis_nodes/* isField */.dt)(node, 'body') && isDroppedByForEach(node))
                return true;
            if (use !== 'expression_statement' && use !== 'return_statement')
                return false;
            if (catchesItsErrors(asyncDefinitionOf(node)))
                return false;
            const caller = (0,analysis_nodes/* functionAround */.OC)(node);
            if (use === 'return_statement')
                return (0,analysis_nodes/* isAsync */.xP)(caller) && isInTryBlock(node);
            if ((0,analysis_nodes/* isAsync */.xP)(caller) || isInTryBlock(node) || isDroppedByForEach(node))
                return true;
            // Callbacks, constructors and top-level code have no caller to return a promise to.
            const name = (0,nodes/* fieldText */.gF)(caller, 'name');
            return name !== '' && name !== 'constructor' && 'low';
        },
        flags: [
            'async function save() {} async function f(rows) { rows.forEach((row) => save(row)); }',
            'const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms)); async function f() { sleep(5); }',
            'async function save() {} async function f() { save(); return true; }',
            "const fs = require('fs').promises; async function f() { fs.writeFile(path, text); }",
            'async function save() {} async function f() { try { return save(); } catch { undo(); } }',
        ],
        downgrades: ['async function save() {} function f() { save(); }'],
        allows: [
            'async function save() {} async function f() { void save(); save().catch(log); return save(); }',
            'async function main() {} main()',
            'useEffect(() => { async function load() {} load(); })',
            'async function note() { try { await send(); } catch {} } async function f() { note(); }',
        ],
    },
    {
        ...rule_description/* CERTAIN_BUG */.ms,
        id: 'async-callback',
        title: 'Async callback is not awaited',
        harm: 'Use `for...of` with `await`, or `await Promise.all(items.map(...))`.',
        callee: /\.(?:forEach|map|filter|some|every|find|findIndex|findLast|sort)$/,
        check: (node) => {
            const callback = resolveValue((0,analysis_nodes/* valuesOf */.sm)(node)[0]);
            if (!callback || !(0,analysis_nodes/* isAsync */.xP)(callback))
                return false;
            const method = (0,analysis_nodes/* methodOf */.NY)(node);
            const use = node.parent?.type;
            if (method === 'map') {
                const isDropped = use === 'expression_statement' || use === 'await_expression';
                return isDropped && { severity: 'medium', message: '`map` returns an array of promises.' };
            }
            // Streams and cursors have methods with these names that do await their callback.
            if (/stream|cursor|readable/i.test((0,analysis_nodes/* receiverOf */.Vg)(node)?.text ?? ''))
                return false;
            if (method !== 'forEach') {
                return { message: `\`${method}\` receives a promise, which is always truthy.` };
            }
            const isLast = !node.parent?.nextNamedSibling && use !== 'await_expression';
            if (isLast && catchesItsErrors(callback))
                return false;
            const waits = (0,analysis_nodes/* ownDescendants */.V6)(callback, 'await_expression').length > 0;
            return (waits && {
                severity: 'medium',
                message: '`forEach` returns before any callback has finished.',
            });
        },
        flags: [
            'users.filter(async (user) => await isActive(user))',
            'async function isActive(user) {} users.some(isActive)',
        ],
        downgrades: [
            'users.forEach(async (user) => { await save(user); }); done()',
            'async function f() { await users.map(async (user) => save(user)); }',
        ],
        allows: [
            'async function f() { await Promise.all(users.map(async (user) => save(user))); }',
            'users.forEach((user) => pending.push(save(user)))',
        ],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/javascript/analysis/loops.js
var loops = __webpack_require__(72384);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/quadratic-loops.js









const LIST_NAME = /(?:[^su]s|[lL]ist|[aA]rr(?:ay)?|^self|^seen|^all|ed|ing|^[ab]|^other|^second|^right)\d?$/;
const EQUALITY_TEST = /[^!=]===?[^=]|\.equals\(/;
/** Detects an inner loop that only searches for the item which equals the outer loop's. */
function quadratic_loops_isNestedLoopJoin(test) {
    const condition = (0,analysis_nodes/* field */.ZZ)(test, 'condition');
    if (!condition || !/^===?$/.test((0,analysis_nodes/* operatorOf */.gN)(condition)) || test.parent?.namedChildCount !== 1)
        return false;
    const [inner, outer] = loopsAround(test).filter(isPerItem);
    if (!inner?.collection || !outer || !outlivesIteration(outer, inner.collection))
        return false;
    const sides = (0,analysis_nodes/* sidesOf */.Mm)(condition);
    return (sides.every((side) => variesIn(outer, side)) && sides.some((side) => !variesIn(inner, side)));
}
function quadratic_loops_searchesList(call, list, needle) {
    if (!/^(?:includes|indexOf)$/.test((0,analysis_nodes/* methodOf */.NY)(call))) {
        return (0,analysis_nodes/* isFunction */.Tn)(needle) && EQUALITY_TEST.test(needle.text);
    }
    // A static member of a class is assumed to be a short constant list.
    if (/^[A-Z]\w*\./.test(list.text) && list.type === 'member_expression')
        return false;
    const type = declaredTypeOf(list);
    if (type)
        return /\[\]$|Array<|^number$/.test(type);
    const isMadeAsList = /^\[|\.(?:map|filter|keys|values|split)\(/.test(initialValueOf(list)?.text ?? '');
    return isMadeAsList || LIST_NAME.test(list.text);
}
/** Whether the list is the same object in every iteration of the loop. */
function outlivesIteration(loop, list) {
    const root = (0,analysis_nodes/* rootOf */.I5)(list);
    if (list.type === 'subscript_expression')
        return false;
    const scope = root.type === 'identifier' ? (0,variables/* variableOf */.Qn)(root)?.scope : undefined;
    if (!scope || !(0,nodes/* contains */.gR)(loop.node, scope))
        return true;
    return (0,analysis_nodes/* isFunction */.Tn)(scope) && (0,analysis_nodes/* nameOf */.Vb)((0,analysis_nodes/* parametersOf */.mC)(scope)[2]) === list.text;
}
function copiesToAppend(assignment) {
    const accumulator = (0,analysis_nodes/* field */.ZZ)(assignment, 'left');
    const value = (0,analysis_nodes/* field */.ZZ)(assignment, 'right');
    if (!accumulator || !value || !copiesVariable(value, (0,nodes/* fieldText */.gF)(assignment, 'left')))
        return false;
    const isBytes = value.text.startsWith('Buffer');
    const loop = isBytes ? loopsAround(assignment)[0] : itemLoopAround(assignment);
    return !!loop && outlivesIteration(loop, accumulator);
}
function copiesVariable(value, name) {
    if (value.type === 'array' || value.type === 'object') {
        return (0,analysis_nodes/* partsOf */.CI)(value).some(({ text }) => text === `...${name}`);
    }
    if (value.type !== 'call_expression')
        return false;
    const [first, second] = (0,analysis_nodes/* valuesOf */.sm)(value);
    if (apiOf(value) === 'Object.assign')
        return first?.text === '{}' && second?.text === name;
    if (apiOf(value) === 'Buffer.concat')
        return (0,analysis_nodes/* partsOf */.CI)(first)[0]?.text === name;
    return (0,analysis_nodes/* methodOf */.NY)(value) === 'concat' && (0,analysis_nodes/* receiverOf */.Vg)(value)?.text === name;
}
const QUADRATIC_RULES = [
    {
        ...common_rules/* QUADRATIC_SCAN */.rk,
        nodeTypes: ['call_expression', 'if_statement'],
        check: (node) => {
            if (node.type === 'if_statement')
                return quadratic_loops_isNestedLoopJoin(node);
            if (!/^(?:includes|indexOf|find|findIndex|some|filter)$/.test((0,analysis_nodes/* methodOf */.NY)(node)))
                return false;
            const list = (0,analysis_nodes/* receiverOf */.Vg)(node);
            const [needle] = (0,analysis_nodes/* valuesOf */.sm)(node);
            if (!list || !needle || !quadratic_loops_searchesList(node, list, needle))
                return false;
            const loop = itemLoopAround(node);
            return !!loop && !isSmall(list) && outlivesIteration(loop, list) && variesIn(loop, needle);
        },
        flags: [
            'function f(orders, users) { for (const o of orders) { for (const u of users) { if (u.id === o.userId) link(o, u); } } }',
            'function f(users, bannedIds) { return users.filter((user) => bannedIds.includes(user.id)); }',
            'function f(orders, users) { for (const o of orders) o.user = users.find((u) => u.id === o.userId); }',
            'function f(items) { const out = []; for (const it of items) if (!out.includes(it)) out.push(it); }',
            'function f(items) { return items.filter((it, i, all) => all.indexOf(it) === i); }',
        ],
        allows: [
            'function f(users, banned) { return users.filter((user) => banned.has(user.id)); }',
            'function f(users) { return users.filter((user) => user.roles.includes(role)); }',
            'function f(words, text) { return words.filter((word) => text.includes(word)); }',
            "function f(files) { const kinds = ['a', 'b']; return files.filter((it) => kinds.includes(it.kind)); }",
        ],
    },
    {
        ...rule_description/* MINOR_SLOWDOWN */.E,
        id: 'quadratic-copy',
        title: 'Accumulator is copied in a loop',
        harm: 'The time grows quadratically with the size. Add to it in place, or collect the parts and join them once.',
        nodeTypes: ['assignment_expression', 'arrow_function', 'function_expression'],
        check: (node) => {
            if (node.type === 'assignment_expression')
                return copiesToAppend(node);
            const loop = (0,loops/* callbackLoop */.Y)(node);
            if (!loop?.collection || !(0,analysis_nodes/* methodOf */.NY)(loop.node).startsWith('reduce'))
                return false;
            const accumulator = (0,analysis_nodes/* nameOf */.Vb)((0,analysis_nodes/* parametersOf */.mC)(node)[0]);
            return ((0,analysis_nodes/* returnsOf */.Bg)(node).some((result) => copiesVariable(result, accumulator)) &&
                !isSmall(loop.collection));
        },
        flags: [
            'users.reduce((all, user) => ({ ...all, [user.id]: user }), {})',
            'let all = []; for (const row of rows) all = all.concat(row.tags)',
            'let body = Buffer.alloc(0); for (const part of parts) body = Buffer.concat([body, part])',
        ],
        allows: [
            'users.reduce((all, user) => { all[user.id] = user; return all; }, {})',
            'for (const row of rows) row.tags = [...row.tags, tag]',
            "let text = ''; for (const line of lines) text += line",
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/shared-state.js






const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];
const CALLS_LATER = /^(?:set(?:Timeout|Interval|Immediate)|nextTick|queueMicrotask|requestAnimationFrame|add\w*Listener|on|once|click|then|catch|finally|push|unshift|set|add|subscribe|register\w*|schedule\w*|defer)$/;
const MUTATING_METHOD = /^(?:push|unshift|splice|pop|shift|add|set|delete)$/;
const MEANT_TO_BE_SHARED = /cache|memo|registry|store|pool|seen|state|shared|global/i;
function runsLater(closure, loop) {
    if ((0,nodes/* contains */.gR)(loop, (0,nodes/* closest */.kp)(closure, 'await_expression', 'return_statement') ?? loop.tree.rootNode)) {
        return false;
    }
    const call = (0,analysis_nodes/* callReceiving */.$X)(closure);
    if (call) {
        return (CALLS_LATER.test((0,analysis_nodes/* methodOf */.NY)(call)) || /^err(?:or)?$/.test((0,analysis_nodes/* nameOf */.Vb)((0,analysis_nodes/* parametersOf */.mC)(closure)[0])));
    }
    const holder = (0,analysis_nodes/* withWrappers */.Bi)(closure).parent;
    if (holder?.type === 'pair')
        return !!holder.parent && runsLater(holder.parent, loop);
    if (holder?.type === 'jsx_expression')
        return true;
    const name = holder?.type === 'variable_declarator' &&
        closure.type !== 'identifier' &&
        (0,analysis_nodes/* field */.ZZ)(holder, 'name');
    if (name)
        return usesOf(name).some((use) => runsLater(use, loop));
    return holder?.type === 'assignment_expression' && (0,analysis_nodes/* field */.ZZ)(holder, 'left')?.type !== 'identifier';
}
/** Whether the loop assigns to a variable that outlives each iteration. */
function isSharedByIterations(name, loop, closure) {
    const variable = (0,variables/* variableOf */.Qn)(name);
    if (!variable || (0,nodes/* contains */.gR)(loop, variable.scope))
        return false;
    const body = (0,analysis_nodes/* field */.ZZ)(loop, 'body');
    const isCounter = (0,nodes/* fieldText */.gF)(loop, 'condition').split(/\W+/).includes(name.text);
    if (variable.bindings.some((binding) => (0,nodes/* contains */.gR)(closure, binding.name)))
        return false;
    return variable.bindings.some((binding) => binding.kind !== 'appended' &&
        (0,nodes/* contains */.gR)(loop, binding.name) &&
        ((0,variables/* isDeclaration */.HC)(binding) || isCounter || !(0,nodes/* contains */.gR)(body, binding.name)));
}
function isNamedAsDefault({ text }) {
    return /default|initial|empty|template|^base/i.test(text);
}
/** Whether a name inside a function refers to an object that the module creates only once. */
function isSharedObject(name) {
    if (MEANT_TO_BE_SHARED.test(name.text) && !isNamedAsDefault(name))
        return false;
    if (!(0,analysis_nodes/* functionAround */.OC)(name) || (0,variables/* variableOf */.Qn)(name)?.scope.type !== 'program')
        return false;
    return /^(?:[[{]|new (?:Map|Set)\b)/.test(initialValueOf(name)?.text ?? '');
}
/** A setter discards the merged object. Code that uses the result has mistaken it for a copy. */
function mergesIntoDefaults(call) {
    if (!/^(?:Object\.assign|(?:_|lodash|\$)\.(?:merge|extend|assign))$/.test(apiOf(call)))
        return false;
    const [target] = (0,analysis_nodes/* valuesOf */.sm)(call);
    if (target?.type !== 'identifier' || !isNamedAsDefault(target) || !isSharedObject(target))
        return false;
    if (call.parent?.type !== 'expression_statement')
        return true;
    return call.parent.nextNamedSibling?.text.startsWith(`return ${target.text}`) ?? false;
}
function isMutated(use) {
    const isReassigned = (0,variables/* variableOf */.Qn)(use)?.bindings.some(({ kind }) => kind === 'assigned');
    if (isReassigned)
        return false;
    const call = (0,analysis_nodes/* callReceiving */.$X)(use);
    if (call)
        return apiOf(call) === 'Object.assign' && (0,analysis_nodes/* valuesOf */.sm)(call)[0]?.id === use.id;
    let target = use;
    while (target.parent && (0,analysis_nodes/* isField */.dt)(target, 'object')) {
        if (MUTATING_METHOD.test((0,analysis_nodes/* methodOf */.NY)((0,analysis_nodes/* methodCallOn */.te)(target))))
            return true;
        target = target.parent;
    }
    return (target.id !== use.id &&
        /assignment|update/.test(target.parent?.type ?? '') &&
        !(0,analysis_nodes/* isField */.dt)(target, 'right'));
}
/** Detects `this.tags = tags`, where the class later mutates `this.tags`. */
function isStoredAndMutated(use) {
    const target = (0,analysis_nodes/* isField */.dt)(use, 'right') ? (0,nodes/* fieldText */.gF)(use.parent, 'left') : '';
    if (!target.startsWith('this.'))
        return false;
    const members = (0,nodes/* closest */.kp)(use, 'class_body')?.descendantsOfType('member_expression') ?? [];
    return members.some((member) => member.text === target && isMutated(member));
}
const SHARED_STATE_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'loop-closure',
        title: 'Every callback sees the last value',
        harm: 'Declare the variable with `let` or `const` in the loop, so that each iteration has its own.',
        nodeTypes: ['arrow_function', 'function_expression'],
        check: (node) => {
            const loop = (0,nodes/* closest */.kp)(node.parent, ...LOOPS, ...analysis_nodes/* FUNCTIONS */.AW);
            if (!loop || !LOOPS.includes(loop.type) || !runsLater(node, loop))
                return false;
            const name = node
                .descendantsOfType('identifier')
                .find((it) => isSharedByIterations(it, loop, node));
            return name && { message: `All iterations of the loop share one \`${name.text}\`.` };
        },
        flags: [
            'for (var i = 0; i < 3; i++) setTimeout(() => show(i), 10)',
            'for (var key in table) { handlers[key] = function () { return table[key]; }; }',
            "for (let i = 0; i < n; i++) { var tab = tabs[i]; tab.on('click', () => open(tab)); }",
            'let i; for (i = 0; i < 3; i++) tasks.push(() => i)',
        ],
        allows: [
            'for (let i = 0; i < 3; i++) setTimeout(() => show(i), 10)',
            'for (var i = 0; i < 3; i++) (function (i) { setTimeout(() => show(i)); })(i)',
            'for (var i = 0; i < 3; i++) rows.forEach((row) => show(row[i]))',
            'let left = 0; for (const job of jobs) { left++; job.then(() => left--); }',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'shared-fill',
        title: 'Every element is the same object',
        harm: 'A change to one element is visible in all of them. Use `Array.from({ length }, () => ...)`.',
        callee: /\.fill$/,
        check: (node) => {
            const [value] = (0,analysis_nodes/* valuesOf */.sm)(node);
            const isObject = /^(?:[[{]|(?:new )?Array\(|new (?:Map|Set)\b)/.test(value?.text ?? '');
            const isArray = /^(?:new )?Array\b/.test(initialValueOf((0,analysis_nodes/* receiverOf */.Vg)(node) ?? node)?.text ?? '');
            return isObject && isArray && (0,analysis_nodes/* methodOf */.NY)((0,analysis_nodes/* methodCallOn */.te)(node)) !== 'map';
        },
        skipInTests: true,
        flags: ['Array(size).fill([])', 'new Array(rows).fill(new Array(columns).fill(0))'],
        allows: ['Array(size).fill(0)', 'Array(size).fill([]).map(() => [])', 'form.fill({ name })'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'shared-default',
        title: 'A shared default is changed',
        harm: 'Later calls see the changes that this one makes. Change a copy.',
        nodeTypes: [
            'assignment_pattern',
            'object_assignment_pattern',
            'required_parameter',
            'variable_declarator',
            'call_expression',
        ],
        check: (node) => {
            if (node.type === 'call_expression')
                return mergesIntoDefaults(node);
            const value = (0,analysis_nodes/* field */.ZZ)(node, 'right') ?? (0,analysis_nodes/* field */.ZZ)(node, 'value');
            const fallback = /^(?:\|\||\?\?)$/.test((0,nodes/* fieldText */.gF)(value, 'operator'))
                ? (0,analysis_nodes/* field */.ZZ)(value, 'right')
                : value;
            if (fallback?.type !== 'identifier')
                return false;
            if (node.type === 'variable_declarator' && !isNamedAsDefault(fallback))
                return false;
            const name = (0,analysis_nodes/* field */.ZZ)(node, 'left') ?? (0,analysis_nodes/* field */.ZZ)(node, 'pattern') ?? (0,analysis_nodes/* field */.ZZ)(node, 'name');
            if (name?.type !== 'identifier' && node.type !== 'object_assignment_pattern')
                return false;
            const change = name &&
                isSharedObject(fallback) &&
                usesOf(name).find((use) => isMutated(use) || isStoredAndMutated(use));
            return (change && { at: change, message: `\`${change.text}\` can be \`${fallback.text}\` itself.` });
        },
        flags: [
            'const NONE = []; class Post { constructor(tags = NONE) { this.tags = tags; } tag(it) { this.tags.push(it); } }',
            'const NONE = []; function tag(name, tags = NONE) { tags.push(name); return tags; }',
            'const DEFAULTS = { a: 1 }; function settle(given) { return Object.assign(DEFAULTS, given); }',
            'const defaults = { a: 1 }; function settle(a) { const config = defaults; config.a = a; return config; }',
        ],
        allows: [
            'function tag(name, tags = []) { tags.push(name); return tags; }',
            'const NONE = []; function tag(name, tags = NONE) { return [...tags, name]; }',
            'const DEFAULTS = { a: 1 }; function settle(given) { return Object.assign({}, DEFAULTS, given); }',
            'const defaults = { a: 1 }; function setDefaults(given) { Object.assign(defaults, given); }',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/analysis/database-calls.js






const database_calls_DATABASE = /\b(?:db|database|pool|conn|connection|knex|sequelize|prisma|pg|mysql2?|sqlite3?|sql|trx|tx|data source|query runner|entity manager|supabase|firestore|redis|dynamo\w*)\b/;
const REPOSITORY = /\b(?:repo|repository|dao|collection|models?)\b/;
const MODEL = /^(?:\w+\.)?(?!Object|Array|Promise|Buffer|Reflect|Date)[A-Z][a-z]\w*\.\w+$/;
const QUERY_METHOD = /^(?:find(?:One\w*|By(?:Id|Pk)\w*|Unique\w*|First\w*|Many|OrCreate|AndCountAll)|(?:insert|update|delete|replace)One|countDocuments|createQueryBuilder|\$(?:query|execute)Raw\w*)$/;
const REPOSITORY_METHOD = /^(?:find\w*|get\w*|count|exists|create|save|insert|update|upsert|delete|destroy|remove|aggregate|query)$/;
const MODEL_METHOD = /^(?:find|findAll|findBy|count|countBy|distinct|exists|update|upsert|destroy|aggregate|query|where)$/;
const NOT_A_QUERY = /^(?:connect|close|end|release|destroy|on|once|escape\w*|prepare|then|catch)$/;
function isDatabase(node) {
    return database_calls_DATABASE.test(wordsOf(node?.text.replace(/\(.*/s, '') ?? ''));
}
/** The SQL that a call is given, either directly or in an options object. */
function sqlArgumentOf(call) {
    const [first] = (0,analysis_nodes/* valuesOf */.sm)(call);
    return (0,analysis_nodes/* propertyOf */.$r)(resolveValue(first), 'text', 'sql', 'query') ?? first;
}
/** Whether the call, or an earlier one in its chain, queries a database. */
function isQuery(call) {
    if (call?.type !== 'call_expression' || apiOf(call).includes('.schema.'))
        return false;
    return startsQuery(call) || isQuery((0,analysis_nodes/* receiverOf */.Vg)(call));
}
function startsQuery(call) {
    const method = (0,analysis_nodes/* methodOf */.NY)(call);
    const receiver = (0,analysis_nodes/* receiverOf */.Vg)(call);
    if (NOT_A_QUERY.test(method) || (0,analysis_nodes/* isFunction */.Tn)((0,analysis_nodes/* valuesOf */.sm)(call)[0]))
        return false;
    if (QUERY_METHOD.test(method) || isDatabase(receiver))
        return true;
    if (/^(?:knex|db|trx|sql)$/.test(method))
        return true;
    const path = (0,analysis_nodes/* field */.ZZ)(call, 'function')?.text ?? '';
    if (REPOSITORY.test(wordsOf(apiOf(call))) && REPOSITORY_METHOD.test(method))
        return true;
    if (MODEL.test(path) && (MODEL_METHOD.test(method) || isModelCreation(call)))
        return true;
    return (/query|exec|^(?:run|all|get)$/i.test(method) && (0,injection_checks/* looksLikeSql */.mY)((0,string_template/* templateOf */.k)(sqlArgumentOf(call))));
}
function isModelCreation(call) {
    return (0,analysis_nodes/* methodOf */.NY)(call) === 'create' && (0,analysis_nodes/* valuesOf */.sm)(call)[0]?.type === 'object';
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/slow-io.js









const REQUEST = /^(?:fetch|node-fetch|cross-fetch|undici\.\w+|(?:axios(?:\.create\(\))?|got|ky|superagent)(?:\.\w+)?|(?:.*\.)?(?:\w*(?:api|Api|API|http|Http)\w*|client)\.(?:get|post|put|patch|delete|request|fetch)\w*|(?:.*\.)?octokit\..*|fetchJson)$/;
const MAX_WRAPPER_STATEMENTS = 3;
const PAUSES = /\b(?:sleep|delay|wait|pause|throttle|setTimeout)\w*\(/;
const STOPS_EARLY = /\b(?:break|return)\b/;
/** Slow synchronous calls. Quick ones, such as `existsSync` and `statSync`, are left out. */
const slow_io_BLOCKING_CALL = /(?:^|\.)(?:(?:read|write|append|copy|output)(?:File|Json|JSON)|readdir|cp|copy|exec|execFile|spawn|pbkdf2|scrypt|generateKeyPair|hash|compare|g(?:un)?zip|(?:de|in)flate|brotli\w+|glob)Sync$|^Atomics\.wait$/;
const STARTUP_FUNCTION = /^(?:main|init\w*|setup\w*|bootstrap|start\w*)$/;
const SCRIPT_PATH = /(?:^|\/)(?:(?:scripts?|bin|cli|tools|bench\w*|examples|migrations|seed(?:er)?s)\/|(?:cli|bin|gulpfile|(?:post)?install|seed)\.)|\.config\.\w+$/;
/** When the loop's items are themselves SQL statements, they have to run one at a time. */
function runsItemAsStatement(call, { item }) {
    return (/^(?:query|exec|execute|raw|run)$/.test((0,analysis_nodes/* methodOf */.NY)(call)) &&
        !!item &&
        (0,analysis_nodes/* valuesOf */.sm)(call)[0]?.text === item.text);
}
/** Whether the call does the I/O itself, or calls a short function of this file that does. */
function slow_io_performsIo(call, isIo) {
    if (isIo(call))
        return true;
    const definition = asyncDefinitionOf(call);
    if (!definition || (0,analysis_nodes/* partsOf */.CI)((0,analysis_nodes/* field */.ZZ)(definition, 'body')).length > MAX_WRAPPER_STATEMENTS)
        return false;
    return (0,analysis_nodes/* ownDescendants */.V6)(definition, 'call_expression').some(isIo);
}
function isRequest(call) {
    if (call?.type !== 'call_expression')
        return false;
    return REQUEST.test(apiOf(call)) || isRequest((0,analysis_nodes/* receiverOf */.Vg)(call));
}
function isAwaited(call) {
    return [(0,analysis_nodes/* withWrappers */.Bi)(call).parent, (0,analysis_nodes/* field */.ZZ)(call, 'function')].some((node) => node?.type === 'await_expression');
}
/** The per-item loop in which a complete call chain is awaited, or is given a callback. */
function serialLoopAround(call) {
    const takesCallback = /^(?:query|execute|run|get|all|find\w+|then)$/.test((0,analysis_nodes/* methodOf */.NY)(call));
    const usesCallback = takesCallback && (0,analysis_nodes/* isFunction */.Tn)((0,analysis_nodes/* valuesOf */.sm)(call).at(-1));
    const isSyncRead = /\.prepare\(\)\.(?:get|all)$/.test(apiOf(call));
    if (!(usesCallback || isSyncRead || isAwaited(call)) || ((0,analysis_nodes/* methodCallOn */.te)(call) && !isSyncRead))
        return undefined;
    const loop = loopsAround(call).find(isPerItem);
    if (!loop || PAUSES.test(loop.body?.text ?? ''))
        return undefined;
    if (isSyncRead)
        return loop;
    // Calls that `map` or `push` collects are started together, to be awaited as one.
    const isCollected = usesCallback && (0,analysis_nodes/* methodOf */.NY)((0,nodes/* closest */.kp)(call, 'arguments')?.parent) === 'push';
    return isCollected || /[mM]ap$/.test((0,analysis_nodes/* methodOf */.NY)(loop.node)) ? undefined : loop;
}
function isBusyWait(loop) {
    const body = (0,analysis_nodes/* field */.ZZ)(loop, 'body');
    const watchesClock = /(?:Date|performance)\.now\(|new Date\b/.test((0,nodes/* fieldText */.gF)(loop, 'condition'));
    return watchesClock && body?.type !== 'expression_statement' && (0,analysis_nodes/* partsOf */.CI)(body).length === 0;
}
/** The function that runs the node, looking through callbacks of `map` and similar methods. */
function callerOf(node) {
    const caller = (0,analysis_nodes/* functionAround */.OC)(node);
    return caller && !(0,analysis_nodes/* isAsync */.xP)(caller) && (0,loops/* callbackLoop */.Y)(caller) ? callerOf(caller) : caller;
}
function handlesRequest(caller) {
    const names = (0,analysis_nodes/* parametersOf */.mC)(caller).map(analysis_nodes/* nameOf */.Vb).join(' ');
    return /\b_?req(?:uest)? (?:res|response|reply)\b/.test(names);
}
function runsOnce(caller) {
    const isCalledAtOnce = caller?.parent?.type === 'parenthesized_expression';
    return (STARTUP_FUNCTION.test((0,nodes/* fieldText */.gF)(caller, 'name')) || (isCalledAtOnce && !(0,analysis_nodes/* functionAround */.OC)(caller)));
}
/** A script runs once and serves no requests, so slow calls in it are not reported. */
function isScript({ path, text }) {
    return text.startsWith('#!') || SCRIPT_PATH.test(path);
}
const slow_io_IO_RULES = [
    {
        ...common_rules/* QUERY_IN_LOOP */.y9,
        check: (node, { file }) => {
            const loop = serialLoopAround(node);
            if (!loop || isScript(file) || runsItemAsStatement(node, loop))
                return false;
            return slow_io_performsIo(node, isQuery) && variesIn(loop, node);
        },
        flags: [
            'async function load(id) { return User.findById(id); } async function f(ids) { for (const id of ids) await load(id); }',
            "function f(ids) { return ids.map((id) => db.prepare('SELECT a FROM t WHERE id = ?').get(id)); }",
            "async function f(users) { for (const user of users) await db.query('SELECT a FROM t WHERE id = ?', [user.id]); }",
            'async function f(ids) { for (let i = 0; i < ids.length; i++) out.push(await User.findById(ids[i]).lean()); }',
            "async function f(ids) { for (const id of ids) await knex('t').where({ id }).first(); }",
            "function f(ids) { ids.forEach((id) => { db.get('SELECT a FROM t WHERE id = ?', id, (error, row) => use(row)); }); }",
        ],
        allows: [
            "async function f() { for (const row of await db.query('SELECT a FROM t')) use(row); }",
            'async function f(ids) { for (let i = 0; i < ids.length; i += 500) await db.query(SQL, ids.slice(i, i + 500)); }',
            'async function f(ids) { for (const batch of split(ids)) await User.find({ _id: batch }); }',
            "async function f() { for (const table of ['a', 'b']) await knex(table).del(); }",
            'async function f(ids) { await Promise.all(ids.map(async (id) => await User.findById(id))); }',
            'function f(ids) { for (const id of ids) jobs.push(async () => await User.findById(id)); }',
        ],
    },
    {
        ...common_rules/* REQUEST_IN_LOOP */.f,
        check: (node, { file }) => {
            const loop = isAwaited(node) && serialLoopAround(node);
            if (!loop || isScript(file) || loop.node.type === 'call_expression')
                return false;
            if (STOPS_EARLY.test(loop.body?.text ?? ''))
                return false;
            return slow_io_performsIo(node, isRequest) && variesIn(loop, node);
        },
        flags: [
            'async function f(ids) { for (const id of ids) out.push(await fetch(`/users/${id}`)); }',
            "import http from 'axios'; async function f(urls) { for (const url of urls) await http.get(url); }",
        ],
        allows: [
            'async function f(urls) { await Promise.all(urls.map((url) => fetch(url))); }',
            'async function f(url) { while (url) url = (await fetch(url)).next; }',
            'async function f(url) { for (let attempt = 0; attempt < 3; attempt++) await fetch(url); }',
            'async function f(urls) { for (const url of urls) { await fetch(url); await sleep(100); } }',
            'async function f(hosts) { for (const host of hosts) { const r = await fetch(host); if (r.ok) return r; } }',
        ],
    },
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        id: 'blocking-call',
        title: 'The event loop is blocked',
        harm: 'No other request is handled until this returns. Await the asynchronous version.',
        nodeTypes: ['call_expression', 'while_statement'],
        check: (node, { file }) => {
            if (node.type === 'while_statement' ? !isBusyWait(node) : !slow_io_BLOCKING_CALL.test(apiOf(node)))
                return false;
            const caller = callerOf(node);
            if (handlesRequest(caller))
                return true;
            return (0,analysis_nodes/* isAsync */.xP)(caller) && !runsOnce(caller) && !isScript(file);
        },
        flags: [
            "async function load(path) { return fs.readFileSync(path, 'utf8'); }",
            "import { execSync as run } from 'child_process'; const build = async () => run('make')",
            "app.post('/login', (req, res) => res.json(bcrypt.compareSync(req.body.a, hash)))",
            'async function pause(end) { while (Date.now() < end) {} }',
        ],
        allows: [
            "const config = fs.readFileSync('config.json')",
            'function loadSync(path) { return fs.readFileSync(path); }',
            'async function load(path) { return fs.existsSync(path) && fs.promises.readFile(path); }',
            "async function main() { fs.writeFileSync('out', text); }",
            'async function pause(end) { while (Date.now() < end) await sleep(5); }',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/sorting.js





const NUMBERS_NAME = /(?:^|\.)(?:nums|numbers|scores|prices|amounts|ages|durations|latencies|timings|counts|totals|sizes)$/;
const MAX_COPIES = 4;
function holdsNumbers(list, copies) {
    if (!list || copies > MAX_COPIES)
        return false;
    if (list.type === 'array') {
        const first = list.firstNamedChild;
        if (first?.type !== 'spread_element')
            return first?.type === 'number';
        return holdsNumbers(first.firstNamedChild ?? undefined, copies + 1);
    }
    if (list.type === 'call_expression')
        return returnsNumbers(list, copies);
    const type = declaredTypeOf(list);
    if (type)
        return /^(?:number|(?:Readonly)?Array<number>)$/.test(type);
    if (NUMBERS_NAME.test(list.text))
        return true;
    return list.type === 'identifier' && holdsNumbers(initialValueOf(list), copies + 1);
}
function returnsNumbers(call, copies) {
    const method = (0,analysis_nodes/* methodOf */.NY)(call);
    if (/^(?:slice|filter|concat)$/.test(method))
        return holdsNumbers((0,analysis_nodes/* receiverOf */.Vg)(call), copies + 1);
    const [mapper] = (0,analysis_nodes/* valuesOf */.sm)(call);
    const result = (0,nodes/* fieldText */.gF)(mapper, 'body') || (mapper?.text ?? '');
    const isNumber = /^(?:Number|parseInt|parseFloat)(?:$|\()|\.(?:length|price|score|amount|age|count|total|duration\w*|getTime\(\))$/;
    return method === 'map' && isNumber.test(result);
}
const SORTING_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'numbers-sorted-as-text',
        title: 'Numbers are sorted as text',
        harm: 'Without a comparator, 10 comes before 9. Pass `(a, b) => a - b`.',
        callee: (0,analysis_nodes/* calleePattern */.d1)(/sort|toSorted/),
        check: (node) => (0,analysis_nodes/* valuesOf */.sm)(node).length === 0 && holdsNumbers((0,analysis_nodes/* receiverOf */.Vg)(node), 0),
        skipInTests: true,
        flags: [
            'const sizes = [10, 9, 100]; sizes.sort()',
            'function median(values: number[]) { return [...values].sort()[1]; }',
            "text.split(',').map(Number).sort()",
            'items.map((item) => item.price).sort()',
        ],
        allows: ['scores.sort((a, b) => a - b)', 'names.sort()', 'Object.keys(scores).sort()'],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'boolean-comparator',
        title: 'Comparator returns a boolean',
        harm: 'It never returns a negative number, so the array is not sorted. Return a negative, zero or positive number.',
        callee: (0,analysis_nodes/* calleePattern */.d1)(/sort|toSorted/),
        check: (node) => {
            const comparator = resolveValue((0,analysis_nodes/* valuesOf */.sm)(node)[0]);
            const results = comparator && (0,analysis_nodes/* isFunction */.Tn)(comparator) ? (0,analysis_nodes/* returnsOf */.Bg)(comparator) : [];
            return results.length > 0 && results.every((result) => isComparison((0,analysis_nodes/* unwrap */.oA)(result)));
        },
        flags: ['rows.sort((a, b) => a.rank > b.rank)'],
        allows: ['rows.sort((a, b) => (a.rank > b.rank ? 1 : -1))'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/sql-injection.js









const TAKES_STATEMENT = /(?:query|exec|run|sql)\w*|(?:raw|db|do|pg|send|select)(?:Query|Sql|SQL)|all\w*|get|getAsync|each|prepare|batch|any|one|many|none|\w+OrNone|result/;
const TAKES_FRAGMENT = /raw|(?:or|and)?(?:[wW]here|[hH]aving|orderBy|groupBy|join|from|select)Raw|\$\w+RawUnsafe|unsafe|literal|(?:and|or)?(?:[wW]here|[hH]aving)|(?:add)?[oO]rderBy/;
const FRAGMENT_METHOD = new RegExp(`^(?:${TAKES_FRAGMENT.source})$`);
const TAKES_NO_PARAMETERS = /^\s*(?:alter|create|drop|pragma|comment|grant)\b/i;
const SQL_NAME = /\b(?:sql|clauses?|fragment|statement|subquery|expr|expression|string) ?$/;
const WHOLE_INPUT = /^(?:req|request|ctx\.request)\.(?:body|query)(?:\.(?:filter|query|where))?$/;
/** In a clause's position, a function's result or a name like `sql` is assumed to be safe SQL. */
function isRawValue(hole) {
    if ((0,injection_checks/* isSqlValue */.Uv)(hole))
        return true;
    return (!isFromUnknownCall(hole.node) &&
        (hole.origin === 'user' || !SQL_NAME.test(wordsOf(hole.node.text))));
}
function runsWholeValue(call) {
    const isObject = resolveValue(sqlArgumentOf(call))?.type === 'object';
    const runsText = /^(?:query|exec|execute|raw|unsafe|literal|\w+Raw|\$\w+Unsafe)$/;
    return !isObject && runsText.test((0,analysis_nodes/* methodOf */.NY)(call)) && isDatabase((0,analysis_nodes/* receiverOf */.Vg)(call));
}
/** `where` and `raw` are common names, so the text or the receiver must also suggest SQL. */
function isSqlBuilder(call, literalText) {
    if (/^(?:array|object)$/.test(resolveValue((0,analysis_nodes/* valuesOf */.sm)(call)[0])?.type ?? ''))
        return false;
    if (/rderBy$/.test((0,analysis_nodes/* methodOf */.NY)(call)))
        return call.text.includes('QueryBuilder');
    if (/Raw/.test((0,analysis_nodes/* methodOf */.NY)(call)) || isDatabase((0,analysis_nodes/* receiverOf */.Vg)(call)))
        return true;
    return /[=<>]|\b(?:like|in)\b/i.test(literalText) && !/^(?:raw|literal)$/.test((0,analysis_nodes/* methodOf */.NY)(call));
}
function gradeWhere(node) {
    return (0,analysis_nodes/* keyOf */.TN)(node) === '$where' && (0,injection_checks/* severityOf */.xJ)((0,string_template/* templateOf */.k)((0,analysis_nodes/* field */.ZZ)(node, 'value')).origin);
}
function acceptsQueryOperators(node) {
    if (!/^(?:find|findOne\w*|(?:delete|update)(?:One|Many))$/.test((0,analysis_nodes/* methodOf */.NY)(node)))
        return false;
    if (/service/i.test((0,analysis_nodes/* receiverOf */.Vg)(node)?.text ?? ''))
        return false;
    const filter = resolveValue((0,analysis_nodes/* valuesOf */.sm)(node)[0]);
    if (WHOLE_INPUT.test(filter?.text ?? ''))
        return true;
    const password = (0,analysis_nodes/* propertyOf */.$r)(filter, 'password');
    return resolveValue(password)?.type !== 'call_expression' && (0,value_origin/* originOf */.yv)(password) === 'user';
}
const SQL_RULES = [
    {
        ...common_rules/* SQL_INJECTION */.zt,
        callee: (0,analysis_nodes/* calleePattern */.d1)(new RegExp(`${TAKES_STATEMENT.source}|${TAKES_FRAGMENT.source}`)),
        check: (node) => {
            const statement = sqlArgumentOf(node);
            const method = (0,analysis_nodes/* methodOf */.NY)(node);
            const text = resolveTemplate(statement);
            if (!text.isBuilt)
                return runsWholeValue(node) && text.origin === 'user' && 'high';
            const isFragment = FRAGMENT_METHOD.test(method) && isSqlBuilder(node, text.literalText);
            if (!isFragment && !(0,injection_checks/* looksLikeSql */.mY)(text))
                return false;
            const severity = (0,injection_checks/* sqlSeverityOf */.Hl)({ ...text, holes: text.holes.filter(isRawValue) });
            return severity === 'medium' && TAKES_NO_PARAMETERS.test(text.literalText) ? 'low' : severity;
        },
        flags: [
            'db.query(`SELECT * FROM users WHERE id = ${req.params.id}`)',
            "function f(req) { const { name } = req.body; let q = 'SELECT * FROM t'; q += ' WHERE a = ' + name; pool.execute(q); }",
            "pool.query<Row>({ text: 'DELETE FROM t WHERE id = ' + req.query.id })",
            'knex("t").whereRaw(`name = ${req.query.name}`)',
            'prisma.$queryRawUnsafe(req.body.sql)',
            "db.all(util.format('SELECT a FROM t WHERE b = %s', req.query.b))",
            'class C { find(@Query("q") q: string) { return this.repo.createQueryBuilder().where(`a = ${q}`); } }',
        ],
        downgrades: [
            'function f(id) { if (cache.has(id)) return cache.get(id); db.query(`SELECT a FROM t WHERE id = ${id}`); }',
            "function f(ids) { return db.query(`SELECT a FROM t WHERE id IN (${ids.join(',')})`); }",
            "function f(name) { const where = []; where.push(`name = '${name}'`); db.query('SELECT a FROM t WHERE ' + where.join(' AND ')); }",
            'const build = (id) => `SELECT a FROM t WHERE id = ${id}`; function f(id) { db.query(build(id)); }',
        ],
        allows: [
            "db.query('SELECT * FROM users WHERE id = $1', [req.params.id])",
            'prisma.$queryRaw`SELECT * FROM users WHERE id = ${req.params.id}`',
            'db.query(sql`SELECT * FROM users WHERE id = ${req.params.id}`)',
            "function f(ids) { const marks = ids.map(() => '?').join(','); db.query(`SELECT a FROM t WHERE id IN (${marks})`, ids); }",
            "function f(ids) { db.query(`SELECT a FROM t WHERE id IN (${ids.map((_, k) => '$' + (k + 1))})`, ids); }",
            'db.query(`SELECT a FROM ${TABLE} WHERE b = ${db.escape(req.query.b)} LIMIT ${Number(req.query.n)}`)',
            "type Way = 'ASC' | 'DESC'; function f(n: number, way: Way) { db.query(`SELECT a FROM t ORDER BY a ${way} LIMIT ${n}`); }",
            'function f(sort) { if (!COLUMNS.includes(sort)) throw new Error(); db.query(`SELECT a FROM t ORDER BY ${sort}`); }',
            "function f(req) { const sort = COLUMNS[req.query.sort] ?? 'id'; db.query(`SELECT a FROM t ORDER BY ${sort}`); }",
            'function run(sql, values) { return pool.query(sql, values); }',
            'function f(zone) { knex.raw(`EXTRACT(DAY FROM ??${zoneClause(zone)})`, [column]); }',
            'cache.get(`user:${req.params.id}`)',
        ],
    },
    {
        ...rule_description/* SEVERE_RISK */.L3,
        id: 'nosql-injection',
        title: 'A value can rewrite a MongoDB query',
        harm: 'An object such as `{ "$ne": null }`, or code in `$where`, matches what it should not. Name each field, and convert its value to a string.',
        nodeTypes: ['pair', 'call_expression'],
        check: (node) => node.type === 'pair' ? gradeWhere(node) : acceptsQueryOperators(node) && 'medium',
        flags: ["User.find({ $where: `this.name === '${req.query.name}'` })"],
        downgrades: [
            'User.findOne(req.body)',
            'users.findOne({ name: req.body.name, password: req.body.password })',
        ],
        allows: [
            "User.find({ $where: 'this.spent > this.limit' })",
            'User.findOne({ name: String(req.body.name), password: String(req.body.password) })',
            'User.findOne({ _id: req.params.id })',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/rules.js














const JS_RULE_SET = {
    prefix: 'js',
    languages: ['javascript', 'typescript', 'tsx'],
    callType: 'call_expression',
    rules: [
        ...SQL_RULES,
        ...EXECUTION_RULES,
        ...HTML_RULES,
        ...javascript_crypto_CRYPTO_RULES,
        ...javascript_comparisons_COMPARISON_RULES,
        ...CONDITION_RULES,
        ...SORTING_RULES,
        ...SHARED_STATE_RULES,
        ...AWAIT_RULES,
        ...slow_io_IO_RULES,
        ...QUADRATIC_RULES,
        ...functionSizeRules({
            flow: control_flow/* SCRIPT_FLOW */.vY,
            inFunction: (body) => `const run = () => {\n${body}}`,
        }),
        longClassRule(control_flow/* SCRIPT_FLOW */.vY, ['class_declaration', 'abstract_class_declaration', 'class'], (fields) => `class Shop {\n${'size = 1;\n'.repeat(fields)}}`),
        ...JS_DOCUMENTATION_RULES,
    ],
    exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};

;// CONCATENATED MODULE: ./build/scan/syntax/python/comparisons.js




const ENUM_MEMBER = /^[A-Z]\w*\.[A-Z][A-Z\d_]+$/;
const STRING_PREDICATE = /^is(?:digit|alpha|alnum|numeric|decimal|space|upper|lower|identifier)$/;
function comparisonOf(node) {
    if (node?.type !== 'comparison_operator')
        return undefined;
    const [left, right, more] = node.namedChildren;
    return left && right && !more
        ? { left, operator: (0,nodes/* fieldText */.gF)(node, 'operators'), right }
        : undefined;
}
function python_comparisons_isConstant({ type, text }) {
    return ((/^(?:f?["'][^{]+|[1-9]\d*)$/s.test(text) && /^(?:string|integer)$/.test(type)) ||
        ENUM_MEMBER.test(text));
}
function isConstantCondition(node) {
    const operator = (0,nodes/* fieldText */.gF)(node, 'operator');
    const before = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    const left = (0,nodes/* fieldText */.gF)(before, 'operator') === operator ? before?.lastNamedChild : before;
    if (!left || !right)
        return false;
    const one = comparisonOf(left);
    const other = comparisonOf(right);
    if (one && other)
        return areContradictory(one, other, operator);
    // This is the mistake `"a" and "b" in text`.
    if (other)
        return operator === 'and' && left.type === 'string' && /in$/.test(other.operator);
    // Ruff already reports a literal after `or` in a condition.
    const isLeftToRuff = operator === 'or' && right.type !== 'attribute' && (0,python_nodes/* isCondition */.G3)(node);
    const isOldTernary = operator === 'and' && (0,nodes/* fieldText */.gF)(node.parent, 'operator') === 'or';
    if (!one || isLeftToRuff || isOldTernary || !python_comparisons_isConstant(right))
        return false;
    if (one.operator !== (operator === 'or' ? '==' : '!='))
        return false;
    return one.right.type === right.type && python_comparisons_isConstant(one.right);
}
function areContradictory(one, other, operator) {
    if (one.left.text !== other.left.text || one.left.text.includes('('))
        return false;
    const isOfTwoConstants = python_comparisons_isConstant(one.right) && python_comparisons_isConstant(other.right) && one.right.text !== other.right.text;
    const wrong = operator === 'or' ? '!=' : '==';
    return isOfTwoConstants && one.operator === wrong && other.operator === wrong;
}
function checkComparison(node) {
    const comparison = comparisonOf(node);
    if (!comparison)
        return false;
    const { left, operator, right } = comparison;
    const isEquality = /^[=!]=$/.test(operator);
    if (/^type\([^()]*\)$/.test(left.text) && isEquality && right.type === 'string') {
        return { message: '`type` returns a class, which never equals its name.' };
    }
    if (/^len\([^()]*\)$/.test(left.text) && right.text === '0' && /^(?:<|>=)$/.test(operator)) {
        return { message: 'A length is never negative.' };
    }
    if (/\.(?:lower|upper|strip)$/.test(left.text) && isEquality && right.type === 'string') {
        return { message: 'The method is not called, so this compares the method itself.' };
    }
    const isComputed = left.type === 'binary_operator' || left.text.startsWith('sum(');
    // Halves, quarters and similar fractions are exact as floats.
    const isInexact = right.type === 'float' && (Number(right.text) * 1024) % 1 > 0;
    if (isComputed && isInexact && isEquality) {
        return { message: 'Arithmetic on floats rounds, so use `math.isclose`.' };
    }
    const isOneString = /^\(["'][\w-]{3,}["']\)$/.test(right.text);
    if (!isOneString || !/in$/.test(operator))
        return false;
    return { message: 'Without a comma this is not a tuple, so any part of the string matches.' };
}
/** Covers attributes and subscripts, which Ruff misses. `!=` is allowed as the test for NaN. */
function comparisons_comparesItself(node) {
    const { left, operator, right } = comparisonOf(node) ?? {};
    if (!left || operator === '!=' || !/^(?:attribute|subscript)$/.test(left.type))
        return false;
    return left.text === right?.text && !left.text.includes('(');
}
function checkMethodAsCondition(node) {
    const name = (0,nodes/* fieldText */.gF)(node, 'attribute');
    if (STRING_PREDICATE.test(name) && (0,python_nodes/* isCondition */.G3)(node)) {
        return { message: `\`${name}\` is not called, and a method is always true.` };
    }
    const call = name === 'find' ? node.parent : null;
    // An XML element's `find` takes a tag or a path and returns `None`, so those are allowed.
    const isOfText = /^\(["'][^\w./{*"'][^"']*["']\)$/.test((0,nodes/* fieldText */.gF)(call, 'arguments'));
    return (!!call &&
        isOfText &&
        (0,python_nodes/* isCondition */.G3)(call) && { message: '`find` returns -1, which is true, when the text is missing.' });
}
const python_comparisons_COMPARISON_RULES = [
    {
        ...common_rules/* CONSTANT_CONDITION */.XW,
        harm: 'One operand does not test what it appears to. To test for one of several values, write `x in (a, b)`.',
        nodeTypes: ['boolean_operator'],
        check: isConstantCondition,
        flags: [
            'is_staff = role == "admin" or "owner"',
            'if role != "admin" and "owner": deny()',
            'if state == State.PAID or State.SENT: ship()',
            'if role != "admin" or role != "owner": deny()',
            'if "name" and "email" in form: save()',
        ],
        allows: [
            'is_staff = role == "admin" or role == "owner"',
            'label = role != "admin" and "user" or "staff"',
            'if role != "admin" or kind != "owner": deny()',
        ],
    },
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'misleading-comparison',
        title: 'Misleading condition',
        harm: 'No error is raised, but the wrong branch is taken.',
        skipInTests: true,
        nodeTypes: ['comparison_operator', 'attribute'],
        check: (node) => node.type === 'attribute' ? checkMethodAsCondition(node) : checkComparison(node),
        flags: [
            'type(name) == "str"',
            'len(items) >= 0',
            'price + tax == 0.3',
            'answer.lower == "yes"',
            'role not in ("admin")',
            'if code.isdigit: save()',
            'if email.find("@"): save()',
        ],
        allows: [
            'type(name).__name__ == "str"',
            'role in ("admin",)',
            'price + tax == 0.5',
            'if code.isdigit() and email.find("@") > 0: save()',
            'if page.find("title"): save()',
        ],
    },
    {
        ...common_rules/* SELF_COMPARISON */.H3,
        nodeTypes: ['comparison_operator'],
        check: comparisons_comparesItself,
        flags: ['self.total == self.total'],
        allows: ['self.total == other.total', 'row[0] != row[0]'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/resolve-values.js




const resolve_values_MAX_STEPS = 12;
const LIST_TYPE = /^(?:typing\.)?(?:[lL]ist|Sequence)\b/;
const MAKES_LIST = /^(?:list|sorted)$|\.(?:split|splitlines|readlines|fetchall|tolist)$/;
const resolve_values_importsOf = (0,tree_cache/* perTree */.e)(resolve_values_readImports);
const membersByClassId = (0,tree_cache/* perTree */.e)(() => new Map());
/**
 * The path to a value, with imports, variables and attributes of `self` expanded: `cursor.execute`
 * may give `sqlite3.connect().cursor().execute`.
 */
function accessPathOf(node, steps = resolve_values_MAX_STEPS) {
    if (!node || steps === 0)
        return '';
    const follow = (field) => accessPathOf(node.childForFieldName(field), steps - 1);
    switch (node.type) {
        case 'identifier':
            return pathOfVariable(node, steps - 1) ?? importedAs(node.text, node);
        case 'attribute':
            return pathOfMember(node, steps - 1) ?? `${follow('object')}.${(0,nodes/* fieldText */.gF)(node, 'attribute')}`;
        case 'call':
            return `${follow('function')}()`;
        case 'subscript':
            return `${follow('value')}[]`;
        case 'await':
        case 'parenthesized_expression':
            return accessPathOf(node.lastNamedChild, steps - 1);
        default:
            return '';
    }
}
function calleePathOf(call) {
    return accessPathOf(call.childForFieldName('function'));
}
function importsModule(node, module) {
    return [...resolve_values_importsOf(node).values()].some((path) => path.split('.')[0] === module);
}
/** A class's definitions of a name, and its methods' assignments to that attribute of `self`. */
function resolve_values_membersOf(owner, name) {
    const classes = membersByClassId(owner);
    const own = classes.get(owner.id) ?? readMembers(owner);
    classes.set(owner.id, own);
    return own.get(name) ?? [];
}
/** The function of this file that a call runs, if there is exactly one candidate. */
function definitionCalledBy(call) {
    const callee = call.childForFieldName('function');
    if (!callee)
        return undefined;
    const owner = resolve_values_classOf(callee.childForFieldName('object'));
    const found = owner ? resolve_values_membersOf(owner, (0,nodes/* fieldText */.gF)(callee, 'attribute')) : [(0,variables/* resolveAlias */.Zg)(callee)];
    return found.length === 1 && found[0]?.type === 'function_definition' ? found[0] : undefined;
}
function resolve_values_classOf(receiver) {
    if (!receiver)
        return undefined;
    if (/^(?:self|cls)$/.test(receiver.text))
        return (0,nodes/* closest */.kp)(receiver, 'class_definition');
    const value = (0,variables/* resolveAlias */.Zg)(receiver);
    const factory = (0,variables/* resolveAlias */.Zg)(value.childForFieldName('function') ?? value);
    return factory.type === 'class_definition' ? factory : undefined;
}
function pathOfVariable(name, steps) {
    const bindings = (0,variables/* variableOf */.Qn)(name)?.bindings ?? [];
    const type = bindings.map((binding) => /^\w[\w.]*/.exec(binding.type ?? '')?.[0]).find(Boolean);
    if (type)
        return `${importedAs(type, name)}()`;
    const given = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
    return commonPath(given.map(({ value }) => value), steps);
}
function pathOfMember(attribute, steps) {
    const path = commonPath(valuesAssignedToSelf(attribute), steps);
    // A path without a call is only a parameter's name, which says no more than the attribute's.
    return path?.includes('(') ? path : undefined;
}
/** Follows only the first value: following all would multiply the work for chained assignments. */
function commonPath(values, steps) {
    const [first, ...others] = values.filter((value) => value && value.type !== 'none');
    const factory = (value) => value?.text.split('(', 1)[0];
    if (others.some((other) => factory(other) !== factory(first)))
        return undefined;
    return accessPathOf(first, steps) || undefined;
}
function importedAs(dotted, use) {
    return dotted.replace(/^[^.]+/, (name) => resolve_values_importsOf(use).get(name) ?? name);
}
function resolve_values_readImports(root) {
    const paths = new Map();
    for (const node of root.descendantsOfType(['import_statement', 'import_from_statement'])) {
        const module = (0,nodes/* fieldText */.gF)(node, 'module_name');
        for (const item of node.childrenForFieldName('name')) {
            const name = (0,nodes/* fieldText */.gF)(item, 'name') || item.text;
            paths.set((0,nodes/* fieldText */.gF)(item, 'alias') || name, module ? `${module}.${name}` : name);
        }
    }
    return paths;
}
function readMembers(owner) {
    const targetOf = (node) => (0,nodes/* fieldText */.gF)(node, 'name') || (0,nodes/* fieldText */.gF)(node, 'left');
    const isOwn = (node) => targetOf(node).startsWith('self.') ||
        (0,nodes/* closest */.kp)(node.parent, 'function_definition', 'class_definition')?.id === owner.id;
    const members = owner.descendantsOfType(['assignment', 'function_definition']).filter(isOwn);
    return (0,group_by/* groupBy */.$)(members, (node) => targetOf(node).replace(/^self\./, ''));
}
/** For `self.name`, the values that its class assigns to it. Empty for any other attribute. */
function valuesAssignedToSelf(attribute) {
    const owner = (0,nodes/* fieldText */.gF)(attribute, 'object') === 'self' && (0,nodes/* closest */.kp)(attribute, 'class_definition');
    const assignments = owner ? resolve_values_membersOf(owner, (0,nodes/* fieldText */.gF)(attribute, 'attribute')) : [];
    return assignments.map((assignment) => assignment.childForFieldName('right'));
}
/** Whether this file shows the value to be a list: by how it is written, assigned or annotated. */
function isList(node) {
    if (node.type === 'attribute')
        return areLists(valuesAssignedToSelf(node));
    if (node.type !== 'identifier')
        return areLists([node]);
    const bindings = (0,variables/* variableOf */.Qn)(node)?.bindings ?? [];
    const declared = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
    if (declared.length > 0)
        return areLists(declared.map(({ value }) => value));
    return (bindings.some(({ type }) => LIST_TYPE.test(type ?? '')) &&
        !bindings.some(({ value }) => /^(?:frozen)?set\(/.test(value?.text ?? '')));
}
function areLists(values) {
    return (values.length > 0 &&
        values.every((value) => value?.type.startsWith('list') || MAKES_LIST.test((0,nodes/* fieldText */.gF)(value, 'function'))));
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/coroutines.js





const HTTP_VERBS = '(?:get|post|put|patch|delete|head|request)';
const MUST_BE_AWAITED = [
    /^asyncio\.(?:sleep|wait|wait_for|gather|to_thread|open_connection|create_subprocess_\w+)$/,
    /^asyncio\.(?:\w*Queue|Lock|Semaphore|Event)\(\)\.(?:put|get|join|acquire|wait)$/,
    /^asyncio\.create_subprocess_\w+\(\)\.(?:wait|communicate)$/,
    new RegExp(`^(?:httpx\\.AsyncClient|aiohttp\\.ClientSession)\\(\\)\\.(?:${HTTP_VERBS}|a?close)$`),
    new RegExp(`^aiohttp\\.ClientSession\\(\\)\\.${HTTP_VERBS}\\(\\)\\.(?:json|text|read)$`),
    /^aiofiles\.open\(\)\.(?:read|write)\w*$/,
    /\bAsyncSession\(\)\.(?:execute|commit|flush|rollback|refresh|delete|scalars?|get)$/,
    /^(?:asyncpg|aiosqlite)\.[\w.()]+\.(?:execute\w*|fetch\w*|commit)$/,
];
/** Blocking calls that Ruff's own rules do not cover. */
const BLOCKING_CALLS = [
    new RegExp(`^requests\\.[sS]ession\\(\\)\\.${HTTP_VERBS}$`),
    /^(?:sqlite3|psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc)\.(?!Async)[\w.()]+\.execute\w*$/,
    /^(?:psycopg2?|pymysql|MySQLdb|mysql\.connector|pyodbc)\.connect$/,
    /^sqlalchemy\.(?:orm\.Session|create_engine)\(\)\.(?:connect\(\)\.)?(?:query|execute|commit)$/,
    /^pymongo\.MongoClient\(\)[\w.[\]]*\.(?:\w+_(?:one|many)|count_documents|aggregate)$/,
    /^redis\.(?:Redis|StrictRedis|from_url|Redis\.from_url)\(\)\.(?!pipeline|pubsub|lock)\w+$/,
    /^boto3\.client\(\)\.(?!generate_|get_paginator)\w+$/,
    /^[A-Z]\w*\.objects\.(?:get|create|count|first|get_or_create)$|\.[A-Z]\w*\.objects\.(?:get|create)$/,
    /^subprocess\.Popen\(\)\.(?:wait|communicate)$|^os\.popen$/,
    /(?:\.submit|^asyncio\.run_coroutine_threadsafe|^concurrent\.futures\.Future)\(\)\.result$/,
    /^(?:threading|multiprocessing)\.(?:Thread|Process|Event)\(\)\.(?:join|wait)$|^queue\.Queue\(\)\.(?:get|join)$/,
    /^socket\.(?:create_connection|gethostbyname)$|^smtplib\.SMTP(?:_SSL)?$/,
    /^shutil\.(?:copy\w*|move|rmtree|\w+_archive)$|^urllib\.request\.urlretrieve$/,
    /^bcrypt\.(?:hashpw|checkpw)$|^asyncio\.run$|^asyncio\.\w+\(\)\.run_until_complete$/,
];
/** A quick test that lets the rules skip the many files that have no coroutines. */
const isAsyncFile = (0,memoize/* memoizeWeakly */.q)(({ text }) => /\basync(?:\b|io|pg)/.test(text));
function returnsCoroutine(call) {
    const definition = definitionCalledBy(call);
    if (!definition)
        return matchesAny(MUST_BE_AWAITED, calleePathOf(call));
    // Any other decorator may run or schedule the coroutine itself.
    const isPlain = (0,python_nodes/* decoratorsOf */.eV)(definition).every((text) => /^@(?:static|class)method$/.test(text));
    return (0,python_nodes/* isAsync */.xP)(definition) && isPlain && definition.descendantsOfType('yield').length === 0;
}
function matchesAny(patterns, path) {
    return patterns.some((pattern) => pattern.test(path));
}
/** Whether the value is dropped, or treated as if it were the result. */
function isNotAwaited(value) {
    const { parent } = value;
    switch (parent?.type) {
        case 'expression_statement':
        case 'subscript':
        case 'binary_operator':
        case 'interpolation':
        case 'for_statement':
        case 'comparison_operator':
            return true;
        case 'attribute':
            return (!/^(?:close|send|throw|cancel|cr_\w+|__\w+|add_done_callback)$/.test((0,nodes/* fieldText */.gF)(parent, 'attribute')) && !isUnderAwait(parent));
        case 'return_statement':
            return (0,python_nodes/* isInCoroutine */.o3)(value);
        default:
            return (0,python_nodes/* isCondition */.G3)(value);
    }
}
/** `await fetch().json()` is wrong too, but some clients make such chains work. */
function isUnderAwait(node) {
    return (0,nodes/* closest */.kp)(node, 'await', 'block')?.type === 'await';
}
function isNeverAwaited(node, { file }) {
    if (!isAsyncFile(file))
        return false;
    const variable = node.parent?.type === 'assignment' ? node.parent.firstNamedChild : undefined;
    if (!variable)
        return isNotAwaited(node) && returnsCoroutine(node);
    if (variable.type !== 'identifier' || !returnsCoroutine(node))
        return false;
    return (0,python_nodes/* usesOf */.MZ)(variable.text, (0,python_nodes/* scopeOf */.Od)(node)).every((use) => use.startIndex < node.endIndex || isNotAwaited(use) || isPrinted(use));
}
function isPrinted(use) {
    return /^(?:print|len|str|json\.dumps)$/.test((0,nodes/* fieldText */.gF)(use.parent?.parent, 'function'));
}
function blocksEventLoop(node, { file }) {
    if (!isAsyncFile(file) || node.parent?.type === 'await' || !(0,python_nodes/* isInCoroutine */.o3)(node))
        return false;
    return matchesAny(BLOCKING_CALLS, calleePathOf(node));
}
const COROUTINE_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
        id: 'missing-await',
        title: 'Coroutine is never awaited',
        harm: 'Without `await` the call returns a coroutine instead of its result, and nothing waits for it to finish.',
        check: isNeverAwaited,
        flags: [
            'async def save(): ...\nasync def run():\n    save()',
            'class Shop:\n    async def is_open(self): ...\n    async def sell(self):\n        if self.is_open(): ...',
            'async def load(): ...\nasync def run():\n    user = load()\n    return user["name"]',
            'from asyncio import sleep\nasync def run():\n    sleep(1)',
            'async def run():\n    async with httpx.AsyncClient() as client:\n        reply = client.get(url)\n        return reply.json()',
        ],
        allows: [
            'async def save(): ...\nasync def run():\n    job = save()\n    await asyncio.gather(job, save())',
            'async def save(): ...\ndef start():\n    return save()',
            'async def rows():\n    yield 1\nasync def run():\n    async for row in rows(): ...',
            'async def run(session: aiohttp.ClientSession):\n    async with session.get(url) as reply: ...',
        ],
    },
    {
        ...rule_description/* MAJOR_SLOWDOWN */.eL,
        id: 'blocking-call',
        title: 'Blocking call in an async function',
        harm: 'Every other task on the event loop waits until it returns. Use an async client, or `asyncio.to_thread`.',
        check: blocksEventLoop,
        flags: [
            'async def find():\n    cursor = sqlite3.connect("db").cursor()\n    cursor.execute(sql)',
            'class Api:\n    def __init__(self):\n        self.http = requests.Session()\n    async def get(self):\n        return self.http.get(url)',
            'async def run(pool):\n    future = pool.submit(work)\n    return future.result()',
        ],
        allows: [
            'async def find(db: sqlite3.Connection):\n    await asyncio.to_thread(lambda: db.execute(sql))',
            'async def run():\n    task = asyncio.create_task(work())\n    await task\n    return task.result()',
            'import redis.asyncio as redis\nasync def run():\n    return await redis.Redis().get("a")',
        ],
    },
];

// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
;// CONCATENATED MODULE: ./build/scan/syntax/python/injections.js










/** The SQL that Ruff's S608 already finds within one expression. */
const REPORTED_BY_RUFF = /\b(?:select\s.*\sfrom\s|delete\s+from\s|(?:insert|replace)\s.*\svalues\s|update\s.*\sset\s)/is;
const PART_OF_TEXT = /^(?:interpolation|(?:concatenated_)?string|binary_operator|tuple|pair|dictionary|keyword_argument|parenthesized_expression)$/;
const OTHER_STATEMENT = /^\s*(?:select|call|exec|grant|copy)\s/i;
const TAKES_A_FRAGMENT = /^(?:sqlalchemy\.(?:\w+\.)*|db\.)(?:text|literal_column)$|\.extra$/;
const NOT_HTML = /(?:content_type|mimetype|media_type)\s*=(?!\s*["']text\/html)/;
const reportedNodeIds = (0,tree_cache/* perTree */.e)(() => new Set());
/** The whole expression that inserts a value into a string. */
function formattingExpressionOf({ node }) {
    let builder = node;
    for (let parent = node.parent; parent; parent = parent.parent) {
        const call = parent.type === 'argument_list' ? parent.parent : parent;
        const isFormatting = call?.type === 'call' && /\.(?:format|replace)$/.test((0,nodes/* calleeOf */.ow)(call));
        if (!isFormatting && !PART_OF_TEXT.test(parent.type))
            break;
        builder = parent;
    }
    return builder;
}
function isReportedByRuff({ text }) {
    return REPORTED_BY_RUFF.test(text.replaceAll(/["']\s+[fr]?["']/g, ''));
}
function python_injections_gradeQuery(node) {
    const query = (0,python_nodes/* keywordArgument */.B1)(node, 'where') ?? (0,nodes/* argumentsOf */.aX)(node)[0];
    const text = (0,string_template/* templateOf */.k)(query);
    const isSql = (0,injection_checks/* looksLikeSql */.mY)(text) ||
        ((0,nodes/* calleeOf */.ow)(node).includes('execute') && OTHER_STATEMENT.test(text.literalText)) ||
        TAKES_A_FRAGMENT.test(calleePathOf(node));
    if (!isSql)
        return undefined;
    const whole = query && (0,variables/* resolveAlias */.Zg)(query);
    if (whole?.type === 'binary_operator' && isReportedByRuff(whole))
        return undefined;
    const matches = text.holes.flatMap((hole) => {
        const severity = (0,injection_checks/* sqlSeverityOf */.Hl)({ ...text, holes: [hole] });
        const at = formattingExpressionOf(hole);
        return severity && !isReportedByRuff(at) ? { severity, at } : [];
    });
    const worst = matches.find(({ severity }) => severity === 'high') ?? matches[0];
    return worst && isFirstReport(worst.at) ? worst : undefined;
}
/** One query may be run in several places, but is reported only once. */
function isFirstReport(builder) {
    const ids = reportedNodeIds(builder);
    if (ids.has(builder.id))
        return false;
    ids.add(builder.id);
    return true;
}
/** Finds the script of an explicit shell call. Ruff covers `shell=True` and the `os` functions. */
function shellScriptOf(call) {
    const values = (0,nodes/* argumentsOf */.aX)(call);
    if (/(?:subprocess_shell|exec_command)$/.test((0,nodes/* calleeOf */.ow)(call)))
        return values[0];
    const list = values[0] && (0,variables/* resolveAlias */.Zg)(values[0]);
    const words = list?.type === 'list' || list?.type === 'tuple' ? list.namedChildren : values;
    const flag = words.findIndex(({ text }) => /^["'](?:-l?c|\/c|-Command)["']$/i.test(text));
    const isShell = /\b(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?["']$/;
    return flag > 0 && isShell.test(words[flag - 1]?.text ?? '') ? words[flag + 1] : undefined;
}
/** A whole command passed in as a parameter is `low`, since running it is the function's job. */
function injections_gradeCommand(node) {
    const { origin, isBuilt } = (0,string_template/* templateOf */.k)(shellScriptOf(node));
    return origin === 'caller' && !isBuilt ? 'low' : (0,injection_checks/* severityOf */.xJ)(origin);
}
function injections_gradeTemplate(node) {
    const path = calleePathOf(node);
    const source = (0,nodes/* argumentsOf */.aX)(node)[0];
    if (/import_module$|^__import__$/.test(path)) {
        return (0,value_origin/* originOf */.yv)(source) === 'user' ? 'medium' : undefined;
    }
    if (!/render_template_string$|^(?:jinja2|mako|django|tornado)\.(?!sandbox)/.test(path))
        return undefined;
    const { origin, isBuilt } = (0,string_template/* templateOf */.k)(source);
    if (origin === 'user')
        return 'high';
    return origin === 'caller' && (isBuilt || path.includes('render_')) ? 'medium' : undefined;
}
function injections_gradeResponse(call) {
    if (NOT_HTML.test(call.text))
        return undefined;
    const body = (0,python_nodes/* keywordArgument */.B1)(call, 'content') ?? (0,python_nodes/* keywordArgument */.B1)(call, 'text') ?? (0,nodes/* argumentsOf */.aX)(call)[0];
    const text = (0,string_template/* templateOf */.k)(body);
    // These response classes send HTML by default.
    const isAlwaysHtml = /(?:HttpResponse\w*|HTMLResponse|make_response)$/.test((0,nodes/* calleeOf */.ow)(call));
    if (!text.isBuilt)
        return undefined;
    if (!(0,injection_checks/* looksLikeHtml */.te)(text))
        return isAlwaysHtml && text.origin === 'user' ? 'high' : undefined;
    const severity = (0,injection_checks/* severityOf */.xJ)(text.origin);
    return severity && (0,finding/* isAtLeast */.du)(severity, 'medium') ? severity : undefined;
}
function gradeReturn(statement) {
    const value = statement.firstNamedChild;
    const isView = (0,python_nodes/* routeOf */.Lu)((0,nodes/* closest */.kp)(statement, 'function_definition'));
    if (!value || (!isView && !/<\/\w+>/.test((0,variables/* resolveAlias */.Zg)(value).text)))
        return undefined;
    if (value.type === 'call' && !/\.(?:format|join)$/.test((0,nodes/* calleeOf */.ow)(value)))
        return undefined;
    const body = value.type === 'expression_list' ? value.firstNamedChild : value;
    if (!body || /^(?:dictionary|list)/.test((0,variables/* resolveAlias */.Zg)(body).type))
        return undefined;
    const text = (0,string_template/* templateOf */.k)(body);
    // Flask sends any string as HTML.
    const isHtml = (0,injection_checks/* looksLikeHtml */.te)(text) || importsModule(statement, 'flask');
    if (!text.isBuilt || !isHtml)
        return undefined;
    if (text.origin === 'user')
        return 'high';
    return text.holes.some(isBareParameter) ? 'low' : undefined;
}
function isBareParameter({ node, origin }) {
    const bindings = (0,variables/* variableOf */.Qn)(node)?.bindings;
    return origin === 'caller' && !!bindings?.every(({ kind }) => kind === 'parameter');
}
const python_injections_INJECTION_RULES = [
    {
        ...common_rules/* SQL_INJECTION */.zt,
        callee: /(?:^|\.)(?:execute\w*|exec_driver_sql|raw|extra|text|literal_column|read_sql\w*|fetch\w*|query|sql)$/,
        check: python_injections_gradeQuery,
        flags: [
            'sql = "SELECT * FROM users WHERE 1 = 1"\nsql += f" AND name = \'{request.args[\'name\']}\'"\ndb.execute(sql)\ndb.execute(sql)',
            'FIND = "SELECT * FROM users WHERE id = {}"\ndb.execute(FIND.format(request.GET.get("id")))',
            '@app.get("/drop/{table}")\ndef drop(table: str):\n    db.execute("DROP TABLE " + table)',
            'from sqlalchemy import text\nusers.filter(text("name = \'%s\'" % input()))',
            'User.objects.extra(where=[f"name = \'{input()}\'"])',
        ],
        downgrades: [
            'def add(db, name):\n    db.execute(f"INSERT INTO users VALUES(\'{name}\')")',
            'def by(db, order):\n    parts = ["SELECT * FROM users"]\n    parts.append("ORDER BY " + order)\n    db.execute(" ".join(parts))',
        ],
        allows: [
            'def find(db, name):\n    sql = "SELECT * FROM users"\n    sql += " WHERE name = %s"\n    db.execute(sql, [name])',
            'def top(db, most: int):\n    sql = "SELECT * FROM users"\n    sql += f" LIMIT {most}"\n    db.execute(sql)',
            'def drop(db, table):\n    if table not in TABLES:\n        raise KeyError\n    db.execute(f"DROP TABLE {table}")',
            'def left_to_ruff(db, id):\n    db.execute(f"SELECT * FROM users WHERE id = {id}")',
        ],
    },
    {
        ...common_rules/* COMMAND_INJECTION */._G,
        callee: /(?:^|\.)(?:\w*subprocess_(?:shell|exec)|exec_command|run|call|check_\w+|Popen)$/,
        check: injections_gradeCommand,
        flags: [
            'asyncio.create_subprocess_shell(f"ping {request.args[\'host\']}")',
            'subprocess.run(["/bin/sh", "-c", "ping " + sys.argv[1]])',
        ],
        downgrades: ['def restart(ssh, unit):\n    ssh.exec_command("systemctl restart %s" % unit)'],
        allows: [
            'def ping(host):\n    asyncio.create_subprocess_exec("ping", "-c", host)',
            'def ping(host):\n    asyncio.create_subprocess_shell(f"ping {shlex.quote(host)}")',
            'def ping(host):\n    subprocess.run(["sh", "-c", "ping $1", "sh", host])',
        ],
    },
    {
        ...common_rules/* CODE_INJECTION */.kW,
        harm: 'Whoever chooses a template or a module can run any code. Keep it fixed, and pass the value as data.',
        callee: /(?:^|\.)(?:render_template_string|Template|from_string|import_module|__import__)$/,
        check: injections_gradeTemplate,
        flags: [
            'render_template_string(f"Hello {request.args[\'name\']}")',
            'from jinja2 import Template\nTemplate(request.form["body"]).render()',
        ],
        downgrades: ['def greet(name):\n    return jinja2.Template("Hello " + name).render()'],
        allows: [
            'render_template_string("Hello {{ name }}", name=request.args["name"])',
            'from string import Template\nTemplate(request.form["body"])',
        ],
    },
    {
        ...common_rules/* HTML_INJECTION */.C7,
        nodeTypes: ['call', 'return_statement'],
        check: (node) => {
            if (node.type !== 'call')
                return gradeReturn(node);
            return (/(?:Response\w*|make_response|(?:^self|wfile)\.write)$/.test((0,nodes/* calleeOf */.ow)(node)) &&
                injections_gradeResponse(node));
        },
        flags: [
            '@app.route("/<name>")\ndef greet(name):\n    return f"<h1>Hello {name}</h1>", 200',
            'def greet(request):\n    name = request.GET.get("name")\n    return HttpResponse("Hello " + name)',
            'def greet():\n    page = "<p>{}</p>".format(request.args["q"])\n    return make_response(page)',
        ],
        downgrades: ['def bold(name):\n    return f"<b>{name}</b>"'],
        allows: [
            '@app.route("/<name>")\ndef greet(name):\n    return f"<h1>Hello {escape(name)}</h1>"',
            '@app.route("/<int:id>")\ndef show(id):\n    return f"<h1>Order {id}</h1>"',
            '@app.get("/{name}")\ndef greet(name):\n    return f"Hello {name}"',
            'HttpResponse("Hello " + request.GET["name"], content_type="text/plain")',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/mutation.js





const EMPTY = /^(?:\[\]|\{\}|(?:list|dict|set|deque)\(\)|(?:collections\.)?defaultdict\(\w+\))$/;
const SHARED_ON_PURPOSE = /^[A-Z\d_]+$|cache|regist|instances|memo|shared|warned/;
/** Detects `[[0] * 3] * 3`, where the outer list holds the same inner list three times. */
function repeatsOneObject(node) {
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '*')
        return false;
    const list = node.namedChildren.find(({ type }) => type === 'list');
    const item = list?.namedChildCount === 1 ? list.firstNamedChild : null;
    const isMutable = /^(?:list|dictionary|set)(?:_comprehension)?$/.test(item?.type ?? '') ||
        /^\[.*\] *\*|^(?:list|dict|set)\(\)$/s.test(item?.text ?? '');
    // A list that is passed straight to a function is usually only read.
    return isMutable && /^(?:assignment|return_statement)$/.test(node.parent?.type ?? '');
}
function isSharedByInstances(node) {
    if (!EMPTY.test((0,nodes/* fieldText */.gF)(node, 'right')))
        return false;
    const name = (0,nodes/* fieldText */.gF)(node, 'left');
    const owner = (0,nodes/* closest */.kp)(node, 'function_definition', 'class_definition');
    if (owner?.type !== 'class_definition' || !/^\w+$/.test(name))
        return false;
    if (SHARED_ON_PURPOSE.test(name) || (0,nodes/* fieldText */.gF)(node, 'type').includes('ClassVar'))
        return false;
    // Data classes and models copy or reject a mutable default.
    const isModel = /Model|Settings|Schema|Struct|type\b/.test((0,nodes/* fieldText */.gF)(owner, 'superclasses'));
    const hasFields = (0,nodes/* fieldText */.gF)(node, 'type') && owner.childForFieldName('superclasses');
    if (isModel || hasFields || (0,python_nodes/* decoratorsOf */.eV)(owner).length > 0)
        return false;
    const changes = new RegExp(`\\bself\\.${name}(?:\\[[^\\]\\n]*\\])?(?:\\.(?:append|extend|add|insert|update|setdefault)\\(|(?<=\\]) = | \\+= )`);
    const isShared = resolve_values_membersOf(owner, name).length === 1 && changes.test(owner.text);
    // The subject identifies the attribute, so that annotating an old one does not make it new.
    return isShared && { subject: `${(0,nodes/* fieldText */.gF)(owner, 'name')}.${name}` };
}
function usesNoneResult(node) {
    const { parent } = node;
    const isUsed = /^(?:assignment|return_statement|for_statement|subscript)$/.test(parent?.type ?? '');
    if (!isUsed)
        return false;
    const callee = (0,nodes/* calleeOf */.ow)(node);
    if (callee.endsWith('shuffle'))
        return calleePathOf(node) === 'random.shuffle';
    const receiver = (0,python_nodes/* receiverOf */.Vg)(node);
    if (!receiver)
        return false;
    // Data frames and cursors have a `sort` that returns a result, but it takes other arguments.
    const isListSort = callee.endsWith('.sort') &&
        (0,nodes/* argumentsOf */.aX)(node).every(({ text }) => /^(?:key|reverse)=/.test(text));
    const isEarlyReturn = parent?.type === 'return_statement' && !/\.(?:sort|reverse)$/.test(callee);
    return isListSort || (!isEarlyReturn && isList(receiver));
}
function mutatesIteratedCollection(node) {
    const deleted = node.firstNamedChild?.childForFieldName('value');
    const target = node.type === 'call' ? (0,python_nodes/* receiverOf */.Vg)(node) : deleted;
    if (!target)
        return false;
    if (node.type === 'call' && !/\.(?:remove|pop|discard|insert)$/.test((0,nodes/* calleeOf */.ow)(node)))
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
    const loop = loopsAround(node).find((each) => views.includes((0,nodes/* fieldText */.gF)(each.node, 'right')));
    const statement = (0,nodes/* closest */.kp)(node, 'expression_statement', 'delete_statement');
    return !!loop && !!statement && !isFollowedByExit(statement, loop.node);
}
function isFollowedByExit(statement, loop) {
    for (let block = statement.parent; block && block.id !== loop.id; block = block.parent) {
        if (/^(?:break|return|raise)_statement$/.test(block.lastNamedChild?.type ?? ''))
            return true;
    }
    return false;
}
const MUTATION_RULES = [
    {
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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
        ...rule_description/* LIKELY_BUG */.kx,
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

;// CONCATENATED MODULE: ./build/scan/syntax/python/quadratic-loops.js







/** Whether the value exists across iterations. One that each iteration creates does not grow. */
function quadratic_loops_outlivesIteration(value, loop) {
    if (value.type !== 'identifier')
        return !variesIn(loop, value);
    const bindings = (0,variables/* variableOf */.Qn)(value)?.bindings ?? [];
    return !bindings.some(({ kind, name }) => (kind === 'declared' || kind === 'item') && (0,nodes/* contains */.gR)(loop.node, name));
}
function python_quadratic_loops_searchesList(search, list) {
    const loop = list && itemLoopAround(search);
    if (!loop || (0,nodes/* contains */.gR)(loop.collection, search) || isSmall(list))
        return false;
    const isOwnItems = search.type === 'call' && list.text === loop.collection?.text;
    // Removing from the list being iterated is a bug, which `changed-while-looping` reports.
    if (isOwnItems && (0,nodes/* calleeOf */.ow)(search).endsWith('.remove'))
        return false;
    return (isOwnItems || isList(list)) && quadratic_loops_outlivesIteration(list, loop);
}
/** Detects two nested loops that search for the pairs with equal keys. */
function python_quadratic_loops_isNestedLoopJoin(comparison) {
    const sides = comparison.namedChildren;
    if (!sides.every(({ type }) => type === 'attribute' || type === 'subscript'))
        return false;
    const [inner, outer] = loopsAround(comparison);
    if (!inner?.collection || !outer || !quadratic_loops_outlivesIteration(inner.collection, outer))
        return false;
    return [inner, outer].every((loop) => {
        const clause = loop.node.namedChildren.find(({ type }) => type === 'for_in_clause');
        const item = (0,nodes/* fieldText */.gF)(clause ?? loop.node, 'left');
        return isPerItem(loop) && sides.some((side) => side.firstChild?.text === item);
    });
}
function scansInLoop(node) {
    if (node.type === 'call') {
        return /\.(?:index|count|remove)$/.test((0,nodes/* calleeOf */.ow)(node)) && python_quadratic_loops_searchesList(node, (0,python_nodes/* receiverOf */.Vg)(node));
    }
    const operator = (0,nodes/* fieldText */.gF)(node, 'operators');
    if (operator === '==')
        return python_quadratic_loops_isNestedLoopJoin(node);
    return operator.endsWith('in') && python_quadratic_loops_searchesList(node, node.lastNamedChild ?? undefined);
}
function shiftsList(call) {
    const list = (0,python_nodes/* receiverOf */.Vg)(call);
    if (!/\.(?:pop|insert)$/.test((0,nodes/* calleeOf */.ow)(call)) || (0,nodes/* argumentsOf */.aX)(call)[0]?.text !== '0')
        return false;
    const [loop] = loopsAround(call);
    return !!list && !!loop && list.text !== 'sys.path' && quadratic_loops_outlivesIteration(list, loop);
}
/** The variable of `x = x + more` or `x += more`, if it grows over a whole loop. */
function accumulatorOf(assignment) {
    const name = assignment.firstNamedChild;
    if (name?.type !== 'identifier')
        return undefined;
    const value = (0,nodes/* fieldText */.gF)(assignment, 'right');
    const grows = (0,nodes/* fieldText */.gF)(assignment, 'operator') === '+=' ||
        [`${name.text} + `, `[*${name.text},`, `pd.concat([${name.text},`].some((start) => value.startsWith(start));
    const loop = grows ? itemLoopAround(assignment) : undefined;
    return loop && quadratic_loops_outlivesIteration(name, loop) ? name : undefined;
}
function copiesList(node) {
    if (node.type === 'call')
        return shiftsList(node);
    const name = accumulatorOf(node);
    return !!name && (isList(name) || /^\S+ \+ \[|^\[\*|^pd\./.test((0,nodes/* fieldText */.gF)(node, 'right')));
}
function buildsString(node) {
    const name = accumulatorOf(node);
    const [first, ...later] = (name && (0,variables/* variableOf */.Qn)(name)?.bindings) ?? [];
    if (first?.kind !== 'declared' || first.value?.type !== 'string')
        return false;
    const loop = loopsAround(node).at(-1);
    // Only the loop's first append is reported, however many it has.
    return later.find((binding) => (0,nodes/* contains */.gR)(loop?.node, binding.name))?.name.id === name?.id;
}
const quadratic_loops_QUADRATIC_RULES = [
    {
        ...common_rules/* QUADRATIC_SCAN */.rk,
        nodeTypes: ['comparison_operator', 'call'],
        check: scansInLoop,
        flags: [
            'seen = []\nfor row in rows:\n    if row not in seen:\n        seen.append(row)',
            'def common(ours, theirs: list[str]):\n    return [name for name in ours if name in theirs]',
            'twice = [word for word in words if words.count(word) > 1]',
            'for user in users:\n    for order in orders:\n        if order.user_id == user.id: ...',
        ],
        allows: [
            'seen = set()\nfor row in rows:\n    if row not in seen:\n        seen.add(row)',
            'for row in rows:\n    if row in ["a", "b"]: ...',
            'for line in lines:\n    words = line.split()\n    if "a" in words: ...',
        ],
    },
    {
        ...rule_description/* MINOR_SLOWDOWN */.E,
        id: 'list-copying',
        title: 'A list is copied or shifted for each item',
        harm: 'The time grows quadratically with the length. Use `append`, or a `deque` to work at the front.',
        nodeTypes: ['assignment', 'call'],
        check: copiesList,
        flags: ['for row in rows:\n    kept = kept + [row]', 'while queue:\n    job = queue.pop(0)'],
        allows: ['for row in rows:\n    kept += [row]', 'while queue:\n    job = queue.pop()'],
    },
    {
        ...common_rules/* STRING_BUILDING */.xC,
        nodeTypes: ['assignment', 'augmented_assignment'],
        check: buildsString,
        flags: [
            'text = ""\nfor row in rows:\n    text += row',
            'text = ""\nfor row in rows:\n    text = text + row',
        ],
        allows: [
            'total = 0\nfor row in rows:\n    total += row',
            'for row in rows:\n    text = ""\n    text += row',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/security.js








const UNSAFE_LOADER = /^(?:yaml\.(?:unsafe|full)_load(?:_all)?|(?:joblib|cloudpickle|_pickle|cPickle)\.loads?)$/;
const TLS_OFF_SETTING = /(?:^|\.)(?:(?:verify|verify_ssl|ssl_verify|verify_certs|validate_certs?|check_hostname)=False|(?:verify_mode|(?:ssl_)?cert_reqs)=\W?[\w.]*CERT_NONE\W?|tlsAllowInvalidCertificates=True|_create_default_https_context=[\w.]*_create_unverified_context)$/;
const security_OPT_IN_CONDITION = /verif|secure|ssl|tls|cert|check|valid|trust|fingerprint|hostname/i;
const security_REPORTED_BY_RUFF = /^(?:requests|httpx)\.\w+$/;
const HTTP_CALL = /\.(?:get|post|put|patch|delete|head|request|send|client|resource)$|(?:Client|Session)$/;
const ALLOWS_OLD_TLS = /^[\w.]*(?:SSLContext\(|\.minimum_version = )[\w.=]*(?:SSLv[23]|TLSv1(?:_1)?)\b/;
const MIN_PBKDF2_ROUNDS = 10_000;
function loadsCode(call) {
    const path = calleePathOf(call);
    if (path === 'torch.load')
        return (0,python_nodes/* keywordArgument */.B1)(call, 'weights_only')?.text !== 'True';
    if (path === 'numpy.load')
        return (0,python_nodes/* keywordArgument */.B1)(call, 'allow_pickle')?.text === 'True';
    if (path === 'yaml.load_all')
        return /\bC?(?:Unsafe)?Loader\s*\)$/.test(call.text);
    return UNSAFE_LOADER.test(path);
}
function gradeLoading(node) {
    if (!loadsCode(node))
        return undefined;
    const origin = (0,value_origin/* originOf */.yv)((0,nodes/* argumentsOf */.aX)(node)[0]);
    if (origin === 'user')
        return 'high';
    return origin === 'caller' || node.text.includes('unsafe') ? 'medium' : 'low';
}
function security_gradeTlsSetting(node) {
    const value = node.lastNamedChild?.text ?? '';
    if (!/^(?:False|True)$|CERT_NONE|unverified/.test(value))
        return false;
    const setting = `${node.firstNamedChild?.text}=${value}`;
    const isOff = node.type === 'assignment' ? assignsTlsOff(setting) : passesTlsOff(setting, node);
    if (!isOff || isOptedInto(node))
        return false;
    // `check_hostname` is only `medium`, because some code checks the name itself afterwards.
    return setting.includes('check_hostname') ? 'medium' : true;
}
/** A plain variable or an attribute of `self` is only a default, which callers may override. */
function assignsTlsOff(setting) {
    return TLS_OFF_SETTING.test(setting) && !/^(?:self\.)?\w+=/.test(setting);
}
function passesTlsOff(setting, argument) {
    const call = (0,nodes/* closest */.kp)(argument, 'call');
    if (!call || (setting !== 'ssl=False' && !TLS_OFF_SETTING.test(setting)))
        return false;
    const path = calleePathOf(call);
    // `ssl=False` skips the check only in aiohttp. For a database driver, it means no TLS at all.
    if (setting === 'ssl=False') {
        return importsModule(call, 'aiohttp') && (HTTP_CALL.test(path) || path.startsWith('aiohttp.'));
    }
    return setting !== 'verify=False' || (HTTP_CALL.test(path) && !security_REPORTED_BY_RUFF.test(path));
}
/** Whether the setting is under an `if` that tests for an option such as `insecure`. */
function isOptedInto(node) {
    const branch = (0,nodes/* closest */.kp)(node.parent, 'if_statement', 'elif_clause');
    if (!branch)
        return false;
    return security_OPT_IN_CONDITION.test((0,nodes/* fieldText */.gF)(branch, 'condition')) || isOptedInto(branch);
}
function security_isWeakCipher(node) {
    const path = calleePathOf(node);
    const values = (0,nodes/* argumentsOf */.aX)(node);
    if (/^cryptography\..*\.modes\.(?:CBC|CTR|GCM|CFB|OFB)$/.test(path))
        return security_isConstantIv(values[0]);
    if (/(?:^|\.)(?:(?:ARC4|DES3)\.new|algorithms\.TripleDES)$/.test(path))
        return true;
    if (!/(?:^|\.)AES\.new$/.test(path))
        return false;
    const iv = (0,python_nodes/* keywordArgument */.B1)(node, 'iv') ?? (0,python_nodes/* keywordArgument */.B1)(node, 'nonce') ?? values[2];
    return node.text.includes('MODE_ECB') || security_isConstantIv(iv);
}
function security_isConstantIv(value) {
    return !!value && /^(?:b["']|bytes\(\d+\)$)/.test((0,variables/* resolveAlias */.Zg)(value).text);
}
function isWeakHash(node) {
    const path = calleePathOf(node);
    if (path === 'hmac.new')
        return /\bmd5\b/.test((0,nodes/* argumentsOf */.aX)(node).at(-1)?.text ?? '');
    if (path !== 'hashlib.pbkdf2_hmac')
        return path.startsWith('hashlib.sha') && hashesPassword(node);
    const rounds = (0,python_nodes/* keywordArgument */.B1)(node, 'iterations') ?? (0,nodes/* argumentsOf */.aX)(node)[3];
    return !!rounds && Number((0,variables/* resolveAlias */.Zg)(rounds).text.replaceAll('_', '')) < MIN_PBKDF2_ROUNDS;
}
function hashesPassword(node) {
    const hashed = wordsOf((0,nodes/* fieldText */.gF)(node, 'arguments'));
    if (!/\b(?:password|passwd)\b(?! (?:hash|reset|token))/.test(hashed))
        return false;
    return !mentionsChecksum(purposeOf(node));
}
const SECURITY_RULES = [
    {
        ...common_rules/* UNSAFE_DESERIALIZATION */.Zw,
        callee: /(?:^|\.)(?:unsafe_|full_)?load(?:s|_all)?$/,
        check: gradeLoading,
        flags: ['yaml.unsafe_load(request.data)', 'joblib.load(request.files["model"])'],
        downgrades: [
            'def read(path):\n    return torch.load(path)',
            'import numpy as np\ndef read(path):\n    return np.load(path, allow_pickle=True)',
        ],
        allows: ['torch.load(input(), weights_only=True)', 'numpy.load(input())', 'json.load(input())'],
    },
    {
        ...common_rules/* TLS_CHECK_DISABLED */.Sh,
        nodeTypes: ['assignment', 'keyword_argument'],
        check: security_gradeTlsSetting,
        flags: [
            'self.session.verify = False',
            'session.get(url, verify=False)',
            'context.verify_mode = ssl.CERT_NONE',
            'urllib3.PoolManager(cert_reqs="CERT_NONE")',
            'import aiohttp\naiohttp.TCPConnector(ssl=False)',
            'ssl._create_default_https_context = ssl._create_unverified_context',
        ],
        downgrades: ['context.check_hostname = False'],
        allows: [
            'session.verify = "company-ca.pem"',
            'if options.insecure:\n    session.verify = False',
            'redis.Redis(ssl=False)',
            'archive.unpack(verify=False)',
        ],
    },
    {
        ...common_rules/* WEAK_CIPHER */.Dz,
        callee: /(?:^|\.)(?:new|TripleDES|CBC|CTR|GCM|CFB|OFB)$/,
        check: security_isWeakCipher,
        flags: [
            'AES.new(key, AES.MODE_ECB)',
            'ARC4.new(key)',
            'IV = b"0" * 16\nAES.new(key, AES.MODE_CBC, iv=IV)',
        ],
        allows: ['AES.new(key, AES.MODE_GCM)', 'AES.new(key, AES.MODE_CBC, os.urandom(16))'],
    },
    {
        ...common_rules/* WEAK_HASH */.Qm,
        callee: /(?:^|\.)(?:sha(?:224|256|384|512|3_\d+)|new|pbkdf2_hmac)$/,
        check: isWeakHash,
        flags: [
            'hashlib.sha256((salt + password).encode())',
            'hmac.new(key, body, hashlib.md5)',
            'hashlib.pbkdf2_hmac("sha256", password, salt, 1_000)',
        ],
        allows: [
            'hashlib.sha256(body)',
            'hashlib.pbkdf2_hmac("sha256", password, salt, 600_000)',
            'hashlib.scrypt(password, salt=salt)',
        ],
    },
    {
        ...common_rules/* OLD_TLS_VERSION */.HQ,
        harm: 'Versions before 1.2 have known attacks. Use `ssl.create_default_context`.',
        nodeTypes: ['call', 'assignment'],
        check: (node) => ALLOWS_OLD_TLS.test(node.text) && !isOptedInto(node),
        flags: [
            'ssl.SSLContext(ssl.PROTOCOL_TLSv1)',
            'context.minimum_version = ssl.TLSVersion.TLSv1_1',
        ],
        allows: [
            'ssl.SSLContext(ssl.PROTOCOL_TLSv1_2)',
            'context.minimum_version = ssl.TLSVersion.TLSv1_3',
        ],
    },
    {
        ...rule_description/* SECURITY_RISK */.RR,
        id: 'signature-check-disabled',
        title: "A token's signature is not checked",
        harm: 'Anyone can forge its claims, so they must not be trusted.',
        callee: /(?:^|\.)jwt\.decode$/,
        check: (node) => /\bverify(?:_signature)?["']?\s*[:=]\s*False/.test(node.text),
        flags: ['jwt.decode(token, options={"verify_signature": False})'],
        allows: ['jwt.decode(token, key, algorithms=["HS256"], options={"verify_aud": False})'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/orm-queries.js





const MAX_CHAIN_STEPS = 40;
/** The methods that run a query in Django (with their async forms), SQLAlchemy or Peewee. */
const READ_NAMES = 'a?(?:first|last|count|exists|aggregate|earliest|latest)';
const RUN_NAMES = `${READ_NAMES}|a?(?:get|create|get_or_create|update_or_create|update|delete|in_bulk|contains)|one|one_or_none|scalar|(?:get|first|one)_or_404|get_or_none`;
const BUILDER_NAMES = 'all|filter|exclude|order_by|annotate|alias|values|values_list|distinct|reverse|only|defer|using|union|select_related|prefetch_related|select_for_update|a?iterator|raw|filter_by|where|join|outerjoin|options|limit|offset|group_by|with_entities';
const READ_METHOD = new RegExp(`^(?:${READ_NAMES})$`);
const RUN_METHOD = new RegExp(`^(?:${RUN_NAMES})$`);
const BUILDER_CHAIN = new RegExp(`^(?:\\.(?:${BUILDER_NAMES})\\(\\)|\\[\\])*$`);
const UP_TO_LAST_RESULT = new RegExp(`^.*\\.(?:${RUN_NAMES})\\(\\)`);
const MANAGER = /\.(?:\w*objects|_default_manager|_base_manager)\b|(?:^|\.)(?:(?:get|filter)_queryset\(\)|queryset\b|QuerySet\(\))|^qs\b/g;
const SESSION_QUERY = /(?:^|\.)[A-Z]\w*\.(?:query\b|select\(\))|(?:^|[._])(?:[sS]ess(?:ion)?\w*|db|s)(?:\(\))*\.query\(\)/g;
const ORM_ONLY_METHOD = /\.(?:order_by|values_list|select_related|prefetch_related|filter_by)\(\)/;
const RELATION_CHAIN = /^(?!self\.\w+(?:\.\w+\(\))*$).+?\.(\w+)((?:\.\w+\(\))*)$/;
const NOT_A_MANAGER = /path|file|dir|folder|storage|^(?:os|settings|args|kwargs|values)$/i;
const DATA_FRAMES = ['pandas', 'polars', 'pyspark', 'numpy', 'dask', 'ibis', 'boto3', 'playwright'];
const CONSUMES_ROWS = /^(?:list|tuple|set|frozenset|dict|len|bool|sum|any|all|min|max|sorted|enumerate|zip|sync_to_async\(list\)|\w*Serializer)$|\.(?:join|extend)$/;
const DJANGO_USAGE = /\b(?:from|import) (?:django|rest_framework)\b|\b[A-Z]\w*\.objects\.|from \.models import/;
const usesDjango = (0,tree_cache/* perTree */.e)(({ text }) => DJANGO_USAGE.test(text));
/** The kind of query that the expression holds, if it is a query that has not run yet. */
function lazyQueryKind(node) {
    // A query's result is a row or a plain value, so only the part of the chain after it counts.
    const path = accessPathOf(node, MAX_CHAIN_STEPS).replace(UP_TO_LAST_RESULT, 'row');
    const after = (start) => {
        const last = [...path.matchAll(start)].at(-1);
        return last && path.slice(last.index + last[0].length);
    };
    const inSession = after(SESSION_QUERY);
    if (inSession !== undefined) {
        return BUILDER_CHAIN.test(inSession) && !inSession.includes('.all()') ? 'session' : undefined;
    }
    if (DATA_FRAMES.some((name) => path.startsWith(`${name}.`)))
        return undefined;
    // Any method is accepted after a manager, since projects define their own.
    const onManager = after(MANAGER);
    if (onManager !== undefined && isModelManager(node, path, onManager))
        return 'django';
    if (!BUILDER_CHAIN.test(/(?:\.\w+\(\)|\[\])*$/.exec(path)?.[0] ?? ''))
        return undefined;
    if (ORM_ONLY_METHOD.test(path) || hasKeywordFilter(node))
        return 'django';
    return relationOf(node) ? 'related' : undefined;
}
/** Excludes `self.objects` and `scene.objects`, which are usually plain collections. */
function isModelManager(node, path, methods) {
    if (!/^(?:\.\w+\(\)|\[\])*$/.test(methods))
        return false;
    const owner = /(\w+)(?:\(\))?\.\w*objects\b/.exec(path)?.[1];
    const isModel = owner === undefined || /^[A-Z]|[mM]odel|^(?:cls|sender|through|type|__class__)$/.test(owner);
    return isModel || (methods.includes('.filter()') && usesDjango(node));
}
/** Detects `filter(paid=True)`. The filters of data frames and iterators take no such arguments. */
function hasKeywordFilter(node) {
    if (usesDataFrames(node) && !usesDjango(node))
        return false;
    let call = (0,variables/* resolveAlias */.Zg)(node);
    while (call?.type === 'call') {
        const method = call.childForFieldName('function');
        const isFilter = /^(?:filter|exclude)$/.test((0,nodes/* fieldText */.gF)(method, 'attribute'));
        const isLookup = ({ type, text }) => /keyword_argument|dictionary_splat/.test(type) || /^~?Q\(/.test(text);
        if (isFilter && (0,nodes/* argumentsOf */.aX)(call).some(isLookup))
            return true;
        call = method?.childForFieldName('object');
    }
    return false;
}
/** Returns `books` for `author.books` or `author.books.all()`, if it may be a related manager. */
function relationOf(node) {
    const path = accessPathOf(node, MAX_CHAIN_STEPS);
    const [, name, methods = ''] = RELATION_CHAIN.exec(path) ?? [];
    if (!name || !BUILDER_CHAIN.test(methods))
        return undefined;
    if (/^\.(?:values|join|reverse)\(/.test(methods))
        return undefined;
    if (name.endsWith('_set'))
        return name;
    if (NOT_A_MANAGER.test(name) || (usesDataFrames(node) && !usesDjango(node)))
        return undefined;
    return /[^s]s$|^(?:children|people)$/.test(name) || usesDjango(node) ? name : undefined;
}
/** Whether the `a.b` of `a.b()` is a method that runs the query `a`. */
function runsQuery(method) {
    const name = (0,nodes/* fieldText */.gF)(method, 'attribute');
    const query = method.childForFieldName('object');
    if (!query || (name !== 'all' && !RUN_METHOD.test(name)))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)((0,python_nodes/* callWithCallee */.hh)(method));
    // `count` with an argument belongs to a list or a string, not to a query.
    if (name === 'count' && values.length > 0)
        return false;
    const kind = lazyQueryKind(query);
    if (kind === 'session')
        return name !== 'exists' || !/\.query\b/.test(accessPathOf(query, MAX_CHAIN_STEPS));
    if (!kind || name === 'all')
        return false;
    return kind === 'django' || query.type === 'call' || isManagerMethod(method, values);
}
/** Directly on a possible related manager, only calls that no list, set or dictionary has count. */
function isManagerMethod(method, values) {
    const name = (0,nodes/* fieldText */.gF)(method, 'attribute');
    if (name === 'exists' && !usesDjango(method))
        return (0,nodes/* fieldText */.gF)(method, 'object').endsWith('_set');
    if (READ_METHOD.test(name))
        return values.length === 0 || !/^(?:first|last|exists)$/.test(name);
    const hasOnlyKeywords = values.length > 0 && values.every(({ type }) => type === 'keyword_argument');
    return /^a?(?:get|create|\w+_or_create)$/.test(name) && hasOnlyKeywords && usesDjango(method);
}
/** Whether the rows of the query that this call builds are read, directly or by a variable. */
function isEvaluated(call) {
    const builder = (0,nodes/* fieldText */.gF)(call.childForFieldName('function'), 'attribute');
    if (!BUILDER_CHAIN.test(`.${builder}()`) && !/^(?:query|select)$/.test(builder)) {
        if (RUN_METHOD.test(builder) || !/\.objects\.\w+$/.test((0,nodes/* calleeOf */.ow)(call)))
            return false;
    }
    const readers = [call, ...laterUses(call)].filter(isRead);
    const kind = readers.length > 0 && lazyQueryKind(call);
    // A NumPy array's `all()` is also used as a condition, so conditions alone prove nothing.
    return kind === 'related' ? usesDjango(call) || !readers.every(python_nodes/* isCondition */.G3) : Boolean(kind);
}
/** The uses of the variable that a value is assigned to, until that variable is reassigned. */
function laterUses(value) {
    if (value.parent?.type !== 'assignment')
        return [];
    const scope = (0,nodes/* closest */.kp)(value, 'for_statement') ?? (0,python_nodes/* scopeOf */.Od)(value);
    const uses = (0,python_nodes/* usesOf */.MZ)((0,nodes/* fieldText */.gF)(value.parent, 'left'), scope).filter((use) => use.startIndex > value.endIndex);
    const next = uses.findIndex(({ id, parent }) => parent?.type === 'assignment' && parent.firstChild?.id === id);
    return next === -1 ? uses : uses.slice(0, next);
}
function isRead(query) {
    const { parent } = query;
    switch (parent?.type) {
        case 'for_statement':
        case 'for_in_clause':
            return parent.childForFieldName('right')?.id === query.id;
        case 'subscript':
            if (parent.childForFieldName('value')?.id !== query.id)
                return false;
            return parent.childForFieldName('subscript')?.type !== 'slice' || isRead(parent);
        case 'argument_list':
            return !!parent.parent && CONSUMES_ROWS.test((0,nodes/* calleeOf */.ow)(parent.parent));
        case 'comparison_operator':
            return query.previousSibling?.text.endsWith('in') ?? false;
        case 'parenthesized_expression':
            return isRead(parent);
        case 'list_splat':
        case 'await':
            return true;
        default:
            return (0,python_nodes/* isCondition */.G3)(query);
    }
}
function usesDataFrames(node) {
    return DATA_FRAMES.some((name) => importsModule(node, name));
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/django-prefetching.js




const PREFETCH_CALL = /(?:^|\.)(?:a?prefetch_related(?:_objects)?|select_related)$/;
/** Methods that prefetched rows can answer. Any other method makes a new query. */
const READS_PREFETCHED = /^(?:\.(?:all|a?count|a?exists|a?first)\(\)|\[\])*$/;
/** Whole rows from Django's default manager. A custom method may already join related rows. */
const PLAIN_ROWS = /[A-Z]\w*\.objects(?:\.(?:all|filter|exclude|order_by|distinct|iterator|select_related|prefetch_related)\(\))+(?:\[\])?$/;
/** Attribute names that suggest a related row, since no date, decimal or dictionary has them. */
const ROW_FIELD = /^(?:\w+_)?(?:name|title|email|username|slug|price|address|phone|code|city|country)$/;
/** Fields that hold files and enumerations, which also have a `name` but are not related rows. */
const NOT_A_RELATION = /file|image|photo|avatar|logo|icon|picture|thumb|upload|attachment|document|pdf|video|audio|cover|banner|status|state|kind|type|country|currency|phone|zone|^_/i;
/** Whether a query such as `author.books.all()` is answered from prefetched rows. */
function isPrefetched(query, loop) {
    const method = query.type === 'attribute' ? query : query.childForFieldName('function');
    const manager = method?.childForFieldName('object');
    const relation = manager && relationOf(manager);
    if (!relation)
        return false;
    const methods = `${accessPathOf(method)}()`.split(`.${relation}`).at(-1) ?? '';
    return READS_PREFETCHED.test(methods) && isRelationPrefetched(relation, loop);
}
/** Detects the first `order.customer.name` in a loop over orders that did not join customers. */
function readsUnjoinedRow(field, loop) {
    const relation = relationReadBy(field, loop);
    if (!relation || !PLAIN_ROWS.test(accessPathOf(loop.collection)))
        return false;
    const first = loop.node
        .descendantsOfType('attribute')
        .find((each) => (0,nodes/* fieldText */.gF)(each, 'object') === (0,nodes/* fieldText */.gF)(field, 'object') && relationReadBy(each, loop));
    return first?.id === field.id && !isRelationPrefetched(relation, loop);
}
function isRowField(attribute) {
    return ROW_FIELD.test((0,nodes/* fieldText */.gF)(attribute, 'attribute')) && !(0,python_nodes/* callWithCallee */.hh)(attribute);
}
function relationReadBy(field, { item }) {
    const row = field.childForFieldName('object');
    const relation = (0,nodes/* fieldText */.gF)(row, 'attribute');
    const isOfItem = row?.type === 'attribute' && (0,nodes/* fieldText */.gF)(row, 'object') === item?.text;
    return isOfItem && isRowField(field) && !NOT_A_RELATION.test(relation) ? relation : undefined;
}
/** Searches the whole file, unless the loop's rows were queried in the same function. */
function isRelationPrefetched(relation, { node, collection }) {
    const scope = (0,python_nodes/* scopeOf */.Od)(node);
    const isQueriedHere = accessPathOf(collection).includes('.objects.') && scope.text.includes('.objects.');
    const named = new RegExp(`(?:["']|__)${relation}(?:["']|__)`);
    return (isQueriedHere ? scope : node.tree.rootNode)
        .descendantsOfType('call')
        .filter((call) => PREFETCH_CALL.test((0,nodes/* calleeOf */.ow)(call)))
        .some((call) => {
        const lookups = (0,nodes/* argumentsOf */.aX)(call).slice((0,nodes/* calleeOf */.ow)(call).endsWith('_objects') ? 1 : 0);
        // `select_related()` with no arguments joins everything, and a variable may name anything.
        return (lookups.length === 0 || lookups.some(({ text }) => named.test(text) || !/["']/.test(text)));
    });
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/slow-io.js








/** Calls that run a query, whatever their arguments. */
const DIRECT_QUERY = [
    /(?:^|\.)a?get_(?:object|list)_or_404$|^[A-Z]\w*\.(?:get_by_id|get_or_none|get_or_create)$/,
    /(?:^|[._])(?:session|db)\.(?:scalars?|exec|refresh|(?:get|first|one)_or_404|get_one)$/,
    /\.(?:(?:find|insert|update|delete|replace)_one|count_documents)$/,
];
const MIGRATION = /(?:^|\/)(?:migrations|alembic)\//;
const slow_io_RUNS_SQL = /\.(?:execute|scalars?|fetch(?:row|val|_one|_all)?|read_sql\w*)$/;
const ROW_STATEMENT = /^\s*(?:select|insert|update|delete|with)\s/i;
const HTTP_CLIENT = /^(?:requests|httpx|aiohttp|urllib3)\.(?:\w+\(\)\.)?(?:get|post|put|patch|delete|head|request)$|^urllib\.request\.urlopen$/;
const NAMED_LIKE_A_CLIENT = /(?:session|client|http)\.(?:get|post|put|patch|delete)$/i;
/** The per-item loop that repeats the call with a value from each item. */
function slow_io_itemLoopOf(call) {
    let chain = call;
    while (chain.parent && /^(?:attribute|call)$/.test(chain.parent.type))
        chain = chain.parent;
    return loopsAround(call).find((loop) => (isPerItem(loop) || isOverRows(loop)) &&
        !(0,nodes/* contains */.gR)(loop.collection, call) &&
        variesIn(loop, chain));
}
/** A loop over a queryset is per item, even if its model is named `Page` or `Batch`. */
function isOverRows({ collection }) {
    return (!!collection && accessPathOf(collection).includes('.objects.') && !!lazyQueryKind(collection));
}
function isDirectQuery(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    const [first] = (0,nodes/* argumentsOf */.aX)(call);
    if (DIRECT_QUERY.some((pattern) => pattern.test(callee)))
        return true;
    if (/(?:session|db)\.get$/.test(callee))
        return /^(?:\w+\.)?[A-Z][a-z]\w*$/.test(first?.text ?? '');
    if (callee.endsWith('.find'))
        return first?.type === 'dictionary';
    if (/^\w+\.a?(?:save|delete|refresh_from_db)$/.test(callee))
        return isOnRowOfQuery(call);
    if (!slow_io_RUNS_SQL.test(callee))
        return false;
    if (/(?:^|\.)(?:select|insert|update|delete)\(\)/.test(accessPathOf(first)))
        return true;
    const statement = (0,nodes/* fieldText */.gF)(first, 'function') === 'text' ? (0,nodes/* argumentsOf */.aX)(first)[0] : first;
    const { literalText } = (0,string_template/* templateOf */.k)(statement);
    // Statements on a different table each time cannot be merged into one.
    if (/\b(?:from|into|update)\s+\W?\u{FFFC}/iu.test(literalText))
        return false;
    const isSqlConstant = !/\w/.test(literalText) && /^[\w.]*(?:SQL|QUERY)\w*$/.test(first?.text ?? '');
    return ROW_STATEMENT.test(literalText) || isSqlConstant;
}
/** Detects `order.save()` in a loop over orders from a Django query. */
function isOnRowOfQuery(call) {
    const [loop] = loopsAround(call);
    const isItem = (0,nodes/* calleeOf */.ow)(call).startsWith(`${loop?.item?.text}.`);
    return isItem && accessPathOf(loop?.collection).includes('.objects.');
}
function slow_io_isQuery(node) {
    if (node.type === 'attribute')
        return isPassedToSyncToAsync(node) && runsQuery(node);
    const method = node.childForFieldName('function');
    if (isDirectQuery(node))
        return true;
    return method?.type === 'attribute' && (runsQuery(method) || isEvaluated(node));
}
/** Detects `sync_to_async(orders.first)()`. */
function isPassedToSyncToAsync(method) {
    const call = method.parent?.type === 'argument_list' && method.parent.parent;
    return !!call && (0,nodes/* calleeOf */.ow)(call).endsWith('sync_to_async');
}
/** A chain of calls is reported once, at its first query. */
function followsQuery(call) {
    let inner = (0,python_nodes/* receiverOf */.Vg)(call);
    while (inner?.type === 'attribute')
        inner = inner.childForFieldName('object');
    return inner?.type === 'call' && (slow_io_isQuery(inner) || followsQuery(inner));
}
/** Queries on a different model each time cannot be merged into one. */
function isForEachModel(query, { item }) {
    const model = /^(\w+)\.(?:objects|_default_manager|_base_manager)\./.exec(accessPathOf(query))?.[1];
    return !!model && !!item && item.text.split(/\W+/).includes(model);
}
function isQueryForEachItem(node, { file }) {
    const isField = node.type === 'attribute' && isRowField(node);
    if (node.type === 'attribute' && !isField && !isPassedToSyncToAsync(node))
        return false;
    const loop = MIGRATION.test(file.path) ? undefined : slow_io_itemLoopOf(node);
    if (!loop)
        return false;
    if (isForEachModel(node, loop))
        return false;
    if (isField)
        return readsUnjoinedRow(node, loop);
    if (!slow_io_isQuery(node) || followsQuery(node) || isPrefetched(node, loop))
        return false;
    return node.type === 'attribute' || isEvaluated(node) || !isRunConcurrently(node, loop);
}
/** Coroutines that are only collected here are awaited together elsewhere. */
function isRunConcurrently(call, loop) {
    const isCollected = call.parent?.id === loop.node.id || call.parent?.type === 'argument_list';
    return isCollected && (0,python_nodes/* isInCoroutine */.o3)(call);
}
function slow_io_isRequest(call) {
    if (HTTP_CLIENT.test(calleePathOf(call)))
        return true;
    const [first] = (0,nodes/* argumentsOf */.aX)(call);
    if (!first || !NAMED_LIKE_A_CLIENT.test((0,nodes/* calleeOf */.ow)(call)))
        return false;
    return /url/i.test(first.text) || (0,string_template/* templateOf */.k)(first).literalText.includes('/');
}
function isRequestForEachItem(node) {
    const loop = slow_io_itemLoopOf(node);
    if (!loop || isRunConcurrently(node, loop) || !slow_io_isRequest(node))
        return false;
    // A loop that sleeps is slow on purpose, and one that exits early is trying alternatives.
    return !/\bsleep\(|^\s*(?:break|return)\b/m.test(loop.body?.text ?? '');
}
const python_slow_io_IO_RULES = [
    {
        ...common_rules/* QUERY_IN_LOOP */.y9,
        nodeTypes: ['call', 'attribute'],
        check: isQueryForEachItem,
        flags: [
            'for id in ids:\n    cursor.execute("SELECT * FROM users WHERE id = ?", (id,))',
            'users = [User.objects.get(pk=order.user_id) for order in orders]',
            'for order in orders:\n    session.query(User).filter_by(id=order.user_id).first()',
            'for id in ids:\n    session.execute(select(User).where(User.id == id))',
            'for user in User.objects.all():\n    print(user.order_set.count())',
            'for order in Order.objects.all():\n    print(order.items.count())',
            'users = {id: db.users.find_one({"_id": id}) for id in ids}',
        ],
        allows: [
            'names = [row[0] for row in db.execute("SELECT name FROM users")]',
            'for batch in batches:\n    User.objects.filter(pk__in=batch)',
            'for at in range(0, len(ids), 500):\n    User.objects.filter(pk__in=ids[at : at + 500])',
            'for statement in script:\n    cursor.execute(statement)',
            'for user in User.objects.prefetch_related("order_set"):\n    user.order_set.all()',
        ],
    },
    {
        ...common_rules/* REQUEST_IN_LOOP */.f,
        callee: /(?:^|\.)(?:get|post|put|patch|delete|head|request|urlopen)$/,
        check: isRequestForEachItem,
        flags: [
            'for id in ids:\n    url = f"{API}/users/{id}"\n    requests.get(url)',
            'async def load(client, ids):\n    return [await client.get(f"/users/{id}") for id in ids]',
        ],
        allows: [
            'for attempt in range(3):\n    requests.get(url, timeout=attempt)',
            'while url:\n    url = requests.get(url).json()["next"]',
            'async def load(client, urls):\n    await asyncio.gather(*[client.get(url) for url in urls])',
            'for key in keys:\n    session.get(key)',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/rules.js










/** Only the problems, and the ways to write them, that Ruff has no stable rule for. */
const PYTHON_RULE_SET = {
    prefix: 'python',
    languages: ['python'],
    callType: 'call',
    rules: [
        ...python_injections_INJECTION_RULES,
        ...SECURITY_RULES,
        ...python_comparisons_COMPARISON_RULES,
        ...MUTATION_RULES,
        ...COROUTINE_RULES,
        ...python_slow_io_IO_RULES,
        ...quadratic_loops_QUADRATIC_RULES,
        ...functionSizeRules({
            flow: control_flow/* PYTHON_FLOW */.aO,
            inFunction: (body) => `def run():\n${indented(body)}`,
            inIf: (body) => `if ready:\n${indented(body)}`,
        }),
        longClassRule(control_flow/* PYTHON_FLOW */.aO, ['class_definition'], (fields) => `class Shop:\n${'    size = 1\n'.repeat(fields)}`),
        ...PYTHON_DOCUMENTATION_RULES,
    ],
    exampleFile: (example) => ({ name: 'example.py', text: `${example}\n` }),
};
function indented(body) {
    return body.replace(/^(?=.)/gm, '    ');
}

;// CONCATENATED MODULE: ./build/scan/syntax/rule-sets.js




const RULE_SETS = [
    PYTHON_RULE_SET,
    JS_RULE_SET,
    GO_RULE_SET,
    JAVA_RULE_SET,
];
/** The syntax rules for one language, each with its full name, such as `js/sql-injection`. */
function syntaxRulesFor(language) {
    return RULE_SETS.filter(({ languages }) => languages.includes(language)).flatMap(({ prefix, callType, rules }) => rules.map((rule) => ({ nodeTypes: [callType], ...rule, name: `${prefix}/${rule.id}` })));
}


/***/ }),

/***/ 55919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ definitionFinder),
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _core_group_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88187);
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46811);



/** Computes a result once for each parsed file, and looks it up by any node of that file. */
function perTree(compute) {
    const resultOf = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .q)((tree) => compute(tree.rootNode));
    return (node) => resultOf(node.tree);
}
/** Returns a function that finds a file's definitions of these node types by name. */
function definitionFinder(...types) {
    const definitionsOf = perTree((root) => (0,_core_group_by_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(root.descendantsOfType(types), (definition) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .fieldText */ .gF)(definition, 'name')));
    return (name, use) => definitionsOf(use).get(name) ?? [];
}


/***/ }),

/***/ 71120:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SR: () => (/* binding */ JAVA_FLOW),
/* harmony export */   UT: () => (/* binding */ GO_FLOW),
/* harmony export */   aO: () => (/* binding */ PYTHON_FLOW),
/* harmony export */   vY: () => (/* binding */ SCRIPT_FLOW)
/* harmony export */ });
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63937);

const PYTHON_FLOW = {
    functions: ['function_definition'],
    branchingBlocks: ['if_statement', 'for_statement', 'while_statement'],
    blocks: ['try_statement', 'with_statement', 'match_statement'],
    branches: [
        'elif_clause',
        'except_clause',
        'case_clause',
        'conditional_expression',
        'boolean_operator',
        'for_in_clause',
        'if_clause',
    ],
    prose: ['comment', 'string'],
};
const SCRIPT_FLOW = {
    functions: [..._languages_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_FUNCTIONS */ .Gs, 'generator_function'],
    branchingBlocks: [
        'if_statement',
        'for_statement',
        'for_in_statement',
        'while_statement',
        'do_statement',
    ],
    blocks: ['try_statement', 'switch_statement'],
    branches: ['switch_case', 'catch_clause', 'ternary_expression', '&&', '||', '??'],
    prose: ['comment', 'template_string'],
};
const GO_FLOW = {
    functions: ['function_declaration', 'method_declaration', 'func_literal'],
    branchingBlocks: ['if_statement', 'for_statement'],
    blocks: ['expression_switch_statement', 'type_switch_statement', 'select_statement'],
    branches: ['expression_case', 'type_case', 'communication_case', '&&', '||'],
    prose: ['comment', 'raw_string_literal'],
};
const JAVA_FLOW = {
    functions: ['method_declaration', 'constructor_declaration', 'lambda_expression'],
    branchingBlocks: [
        'if_statement',
        'for_statement',
        'enhanced_for_statement',
        'while_statement',
        'do_statement',
    ],
    blocks: ['try_statement', 'try_with_resources_statement', 'switch_expression'],
    branches: ['case', 'catch_clause', 'ternary_expression', '&&', '||'],
    prose: ['line_comment', 'block_comment', 'string_literal'],
};


/***/ })

};
