export const id = 1681;
export const ids = [1681];
export const modules = {

/***/ 22635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ chosenSettings),
/* harmony export */   p: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64745);


/** A flag or input wins over the file, and the file over the default. Lists are replaced whole. */
function resolveConfig(file, overrides) {
    return _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q.parse(chosenSettings(file, overrides));
}
/** Only what the user set. */
function chosenSettings(file, overrides) {
    return {
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(file, () => 'The settings file'),
        ...(0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(overrides, () => 'The options'),
    };
}


/***/ }),

/***/ 28912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   Xb: () => (/* binding */ workTreeAt),
/* harmony export */   vV: () => (/* binding */ readLocalSettings)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22635);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75395);
/* harmony import */ var _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32616);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70143);







/** The settings as they are on disk, for commands that have no change and so no base commit. */
async function readLocalSettings({ repoPath, config }, env) {
    const file = config ?? (await findSettingsFile(repoPath, env));
    const settings = file === undefined ? {} : await readConfigFile(file);
    return { config: (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveConfig */ .p)(settings, {}), file };
}
async function readConfigFile(path) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch((cause) => {
        const message = `The settings file ${path} cannot be read.`;
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .usageError */ .Wp)({ code: 'config-not-found', message, remedy: 'Check its path.', cause });
    });
    return (0,_workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePolicy */ .ON)(bytes, path);
}
async function workTreeAt(folder, env) {
    return (0,_git_work_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .findWorkTree */ .vE)(await (0,_subject_js__WEBPACK_IMPORTED_MODULE_6__/* .findDirectory */ .t)(folder), env);
}
async function findSettingsFile(repoPath, env) {
    const { root } = await workTreeAt(repoPath ?? '.', env);
    for (const name of _workflows_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .CONFIG_FILES */ .n0) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name);
        if (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(() => undefined))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', path);
    }
    return undefined;
}


/***/ }),

/***/ 51909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ REVIEWERS),
/* harmony export */   _: () => (/* binding */ isCode)
/* harmony export */ });
/* harmony import */ var _core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3514);

const PROSE = /\.(md|mdx|rst|txt|adoc)$/i;
const SETTINGS = /\.(json|ya?ml|toml|ini|cfg|xml|properties)$|(^|\/)\.[^/]+$/i;
function isCode(path) {
    return !PROSE.test(path) && !SETTINGS.test(path);
}
function isProductCode(path) {
    return isCode(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path);
}
/** A reviewer for each category. */
const REVIEWERS = {
    logic: {
        summary: 'null, boundary and type errors, wrong conditions, code that belies its own description',
        worst: 'critical',
        reads: (path) => !PROSE.test(path),
        brief: `You review logic. Look for:
- a null, None or missing value that reaches code which cannot take it;
- boundaries: off by one, empty input, zero, negative numbers, the first and last element;
- type errors, wrong units, lost precision, and comparisons that do not mean what they seem to;
- wrong conditions, swallowed errors, races, and state that is shared by mistake;
- code that does not do what its name, its docstring or the author's description says.`,
    },
    security: {
        summary: 'the OWASP Top 10, where an outsider controls the input',
        worst: 'critical',
        reads: (path) => !PROSE.test(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        brief: `You review security. Follow data that an outsider controls, through the OWASP Top 10:
- broken access control, path traversal and server-side request forgery;
- injection into SQL, shells, templates, HTML or code;
- cryptographic failures, and failures of authentication and sessions;
- insecure design, and misconfiguration such as debug modes or open CORS;
- vulnerable or unverified dependencies, unsafe deserialization and other failures of integrity;
- secrets in logs, missing audit logs, and errors that fail open.
Name who controls the input and what they gain. With no such path there is no finding.`,
    },
    quality: {
        summary: 'design smells, breaches of SOLID and complexity that invite a concrete mistake',
        worst: 'medium',
        reads: isProductCode,
        brief: `You review design. Look for what will make the next change go wrong:
- smells: duplicated logic, dead code, long parameter lists, hidden global state;
- breaches of SOLID: a unit with several jobs, a subclass that breaks its parent's contract,
  a type switch that every new case must edit, a bloated interface, policy tied to a detail;
- complexity: more than ten branches in a function, or deep nesting.
Name the concrete mistake that the design invites. Taste, naming and formatting are no findings.`,
    },
    performance: {
        summary: 'N+1 queries, quadratic work, leaks, missing caching, blocking calls in async code',
        worst: 'high',
        reads: isProductCode,
        brief: `You review performance. Look for:
- N+1 queries, and any request or file access inside a loop;
- quadratic or worse work on input that can grow;
- leaks: files, connections, tasks and listeners never released, and caches with no bound;
- missing caching, where the same costly result is computed again and again;
- blocking calls in async code.
Name the size of input at which it hurts. Small constant gains are no findings.`,
    },
    documentation: {
        summary: 'docstrings, comments and examples that the change makes untrue',
        worst: 'medium',
        reads: (path) => !SETTINGS.test(path) && !(0,_core_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isTestFile */ .hl)(path),
        brief: `You review documentation. Look for:
- a docstring, comment or example that the change has made untrue;
- parameters, results or exceptions that are documented wrongly;
- a new public function whose use cannot be guessed, and that has no documentation.
Name what a reader would get wrong. Wording and grammar are no findings.`,
    },
};


/***/ }),

/***/ 97255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ RUFF_RULES)
});

// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
;// CONCATENATED MODULE: ./build/scan/ruff/rules/crashes.js

/** Names that a host puts into the files that it runs, and how to tell such a file. */
const INJECTED_NAMES = [
    { name: /^(?:get_ipython|__IPYTHON__|reveal_type)$/, file: /^/ },
    { name: /^(?:spark|sc|dbutils|display|displayHTML)$/, file: /^# Databricks notebook source/m },
    { name: /^(?:c|get_config)$/, file: /_config\.py\n/ },
    { name: /^tags$/, file: /\bconf\.py\n/ },
];
const PYTHON_2_NAME = /^(?:unicode|basestring|long|xrange|unichr|raw_input)$/;
const MAKES_GLOBALS = /globals\(\)(?:\.update|\[[^\]\n]{1,100}\] = )|\bglobal_enum\b/;
const VERSION_CHECK = /version_info|\bPY_?\d/i;
function gradeUndefinedName({ node, file, message }) {
    const opening = `${file.path}\n${file.text.slice(0, 100)}`;
    if (INJECTED_NAMES.some((host) => host.name.test(node.text) && host.file.test(opening))) {
        return undefined;
    }
    const dependsOnVersion = message.includes('requires-python') || PYTHON_2_NAME.test(node.text);
    if (dependsOnVersion && VERSION_CHECK.test(file.text))
        return undefined;
    if (MAKES_GLOBALS.test(file.text))
        return 'low';
    // An annotation may never be evaluated, and gettext can install `_` as a builtin.
    const mayNotRaise = (0,nodes/* closest */.kp)(node, 'type') || node.text === '_' || message.includes('requires-python');
    return mayNotRaise ? 'medium' : 'high';
}
const CRASH = { severity: 'high', category: 'logic' };
/** Code that raises whenever it is reached. */
const CRASHES = [
    {
        ...CRASH,
        codes: ['F821'],
        title: 'Undefined name',
        harm: 'Python raises NameError when it evaluates the name.',
        grade: gradeUndefinedName,
        flags: ['def total(items):\n    return sum(itmes)', 'text = unicode(1)'],
        lowers: ['def total(cart: "Cart"): ...', 'globals().update(codes)'],
        allows: [
            'def total(items):\n    return sum(items)',
            'shell = get_ipython()',
            'text = str if sys.version_info[0] > 2 else unicode',
        ],
    },
    {
        ...CRASH,
        codes: ['F823'],
        title: 'Variable read before it is assigned',
        harm: 'The assignment makes the name local, so reading it first raises UnboundLocalError.',
        flags: ['count = 0\ndef bump():\n    count += 1'],
        allows: ['count = 0\ndef bump():\n    global count\n    count += 1'],
    },
    {
        ...CRASH,
        codes: ['F404', 'F406', 'F407', 'F622', 'F701', 'F702', 'F704', 'F706', 'F707'],
        title: 'Statement in a place where Python forbids it',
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
        ...CRASH,
        codes: ['PLE0115', 'PLE0117', 'PLE0118', 'PLE1132', 'PLE1142', 'PLE1700'],
        title: 'Code that Python refuses to run',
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
        ...CRASH,
        codes: ['F501', 'F502', 'F505', 'F506', 'F507', 'F509'],
        title: 'Format string does not fit its values',
        harm: 'The `%` raises an exception in place of building the text.',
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
        ...CRASH,
        codes: ['F521', 'F524', 'F525', 'PLE1300'],
        title: 'Format string does not fit its arguments',
        harm: '`format` raises an exception in place of building the text.',
        grade: ({ message }) => (message.startsWith('Unsupported') ? 'medium' : 'high'),
        flags: ['"{".format(1)', '"{} of {}".format(1)', '"{} of {1}".format(1, 2)'],
        lowers: ['"{:y}".format(1)'],
        allows: ['text = "{} of {}".format(1, 2)'],
    },
    {
        ...CRASH,
        codes: ['B016', 'B030'],
        title: 'Not an exception',
        harm: 'Python raises TypeError in place of the intended error.',
        flags: ['raise "not found"', 'try: print()\nexcept "not found": raise'],
        allows: ['raise LookupError("not found")'],
    },
    {
        ...CRASH,
        codes: ['PLE0100', 'PLE0101', 'PLE0241', 'PLW0245'],
        title: 'Class that cannot be used',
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
        ...CRASH,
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
        ...CRASH,
        severity: 'medium',
        codes: ['PLE0302', 'PLE0303', 'PLE0304', 'PLE0307'],
        title: 'Special method breaks its protocol',
        harm: 'Python raises TypeError when it calls the method.',
        quietInTests: true,
        flags: [
            'class Cart:\n    def __exit__(self): ...',
            'class Cart:\n    def __len__(self):\n        return "2"',
            'class Cart:\n    def __bool__(self):\n        return 1',
            'class Cart:\n    def __str__(self):\n        return 1',
        ],
        allows: ['class Cart:\n    def __len__(self):\n        return 2'],
    },
    {
        ...CRASH,
        severity: 'medium',
        codes: ['F822', 'PLE0604'],
        title: '`__all__` lists something that cannot be exported',
        harm: 'A star import of this module raises an exception.',
        // A module's `__getattr__` can supply any name.
        grade: ({ file }) => (/^def __getattr__|globals\(\)/m.test(file.text) ? undefined : 'medium'),
        flags: ['__all__ = ["total"]', '__all__ = [len]'],
        allows: ['__all__ = ["total"]\ntotal = 1', '__all__ = ["total"]\ndef __getattr__(name): ...'],
    },
    {
        ...CRASH,
        severity: 'medium',
        codes: ['F901'],
        title: '`NotImplemented` is raised',
        harm: 'It is not an exception, so callers get a TypeError.',
        flags: ['def total():\n    raise NotImplemented'],
        allows: ['def total():\n    raise NotImplementedError'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/documentation/audience.js
var audience = __webpack_require__(35205);
;// CONCATENATED MODULE: ./build/scan/ruff/rules/documentation.js


function gradePublic({ node, file }) {
    const definition = (0,nodes/* closest */.kp)(node, 'function_definition');
    return definition && !(0,audience/* isScript */.Kh)(file) && (0,audience/* isPublicInPython */.Ze)(definition) ? 'info' : undefined;
}
/** One note for a function with no types at all, and none for one that has begun. */
function gradeUntyped(site) {
    const parameters = (0,nodes/* closest */.kp)(site.node, 'function_definition')?.childForFieldName('parameters');
    const hasTypes = parameters?.namedChildren.some(({ type }) => type.startsWith('typed_'));
    return hasTypes ? undefined : gradePublic(site);
}
const UNEXPLAINED = {
    severity: 'info',
    category: 'documentation',
    quietInTests: true,
    isOfFunction: true,
};
const DOCUMENTATION = [
    {
        ...UNEXPLAINED,
        codes: ['D102', 'D103'],
        title: 'Public function has no docstring',
        harm: 'Its callers must read its code to learn what it does.',
        grade: gradePublic,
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
        ...UNEXPLAINED,
        codes: ['ANN201', 'ANN205', 'ANN206'],
        title: 'Public function has no type annotations',
        harm: 'A type checker cannot check its callers.',
        grade: gradeUntyped,
        flags: [
            'def pay(bill, card): ...',
            'class Bill:\n    @staticmethod\n    def parse(text): ...',
            'class Bill:\n    @classmethod\n    def parse(cls, text): ...',
        ],
        allows: ['def pay(bill: int) -> None: ...', 'def pay(bill: int): ...', 'def _pay(bill): ...'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/python/nodes.js
var python_nodes = __webpack_require__(644);
// EXTERNAL MODULE: ./build/scan/syntax/flow/origin.js + 1 modules
var origin = __webpack_require__(13513);
// EXTERNAL MODULE: ./build/scan/syntax/python/flow.js
var flow = __webpack_require__(66865);
;// CONCATENATED MODULE: ./build/scan/syntax/python/origin.js


/** Who can choose a Python value. One that could not be found is put down to the program. */
function originOf(node) {
    return node ? (0,origin/* originOf */.yv)(node, flow/* PYTHON_DIALECT */.G) : 'program';
}

;// CONCATENATED MODULE: ./build/scan/ruff/rules/injections.js



const INJECTION = { program: 'medium', caller: 'high', user: 'high' };
/** For calls that are often given the program's own data. */
const DEPENDS_ON_TRUST = { program: 'low', caller: 'medium', user: 'high' };
const SQL = /^[\s("'fFrRbB\\]*(?:select|insert|update|delete|replace|with|SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s/;
const PLAIN_NAMES = ['identifier', 'attribute'];
function byArgument(scale) {
    return ({ node }) => scale[originOf((0,python_nodes/* firstArgument */.Sx)(node))];
}
/** Ruff takes any text with "select" and "from" in it for a query. */
function gradeQuery({ node }) {
    const callee = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node.parent, 'call'), 'function');
    if (!SQL.test(node.text) && !/execute|query|sql/i.test(callee))
        return undefined;
    if ((0,nodes/* closest */.kp)(node, 'raise_statement') || /^(?:print$|_?log)/.test(callee))
        return undefined;
    return gradeSql(node);
}
/** A table or a column cannot be a parameter, so sound code formats those in too. */
function gradeSql(query) {
    return (formatsInAValue(query) ? INJECTION : DEPENDS_ON_TRUST)[originOf(query)];
}
/** A field after a comparison, a quote or the opening of a list holds a value. */
function formatsInAValue(query) {
    const field = (0,nodes/* fieldText */.gF)(query, 'operator') === '%' ? /%[s(]/ : /\{|["']\s*\+/;
    const lead = /(?:[=<>]|\blike|\b(?:in|values) ?\() ?\\?['"]?%{0,2}|\w\W{1,2}'/;
    return new RegExp(`(?:${lead.source})(?:${field.source})`, 'i').test(query.text);
}
/** Code generators pass a namespace. Emptying its builtins is a sandbox, and one that leaks. */
function gradeEvaluation({ node }) {
    const origin = originOf((0,python_nodes/* firstArgument */.Sx)(node));
    const namespace = (0,nodes/* closest */.kp)(node, 'call')?.childForFieldName('arguments')?.namedChildren[1];
    const isDeliberate = namespace && !namespace.text.includes('__builtins__');
    return isDeliberate && origin === 'caller' ? 'medium' : INJECTION[origin];
}
/** Marking a finished string as safe is routine. Building the string on the spot is the risk. */
function gradeMarkup({ node }) {
    const markup = node.type === 'call' ? (0,python_nodes/* firstArgument */.Sx)(node) : undefined;
    if (!markup)
        return undefined;
    const origin = originOf(markup);
    if (origin === 'user')
        return 'high';
    if (origin !== 'caller')
        return undefined;
    const isBuiltHere = !PLAIN_NAMES.includes(markup.type) && markup.text.includes('<');
    return isBuiltHere ? 'medium' : 'low';
}
/** A loader of the project's own is usually built on the safe one. */
function gradeYaml(site) {
    const loader = /\w+Loader\b(?!\s*=)/.exec((0,nodes/* closest */.kp)(site.node, 'call')?.text ?? '')?.[0];
    if (loader && !/^C?(?:Unsafe|Full)?Loader$/.test(loader))
        return undefined;
    return byArgument(DEPENDS_ON_TRUST)(site) === 'high' ? 'high' : 'medium';
}
const INJECTED = { severity: 'high', category: 'security' };
/** Data that is run as code. How bad it is depends on who can choose the data. */
const INJECTIONS = [
    {
        ...INJECTED,
        codes: ['S608'],
        title: 'SQL built from a variable',
        harm: 'Whoever controls the value can rewrite the query. Pass it as a parameter.',
        grade: gradeQuery,
        flags: [
            'def find(db, name):\n    db.execute(f"SELECT * FROM users WHERE name = \'{name}\'")',
            'def find(db, id):\n    key = id.strip()\n    return "delete from users where id = " + key',
            'def find(db, id):\n    db.execute("SELECT * FROM users WHERE id = %s" % id)',
            'def find(db):\n    db.execute("SELECT * FROM %s" % request.args["table"])',
        ],
        lowers: [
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
        ...INJECTED,
        codes: ['S611'],
        title: 'Raw SQL built from a variable',
        harm: 'Whoever controls the value can rewrite the query. Pass it in `params`.',
        grade: ({ node }) => gradeSql((0,python_nodes/* firstArgument */.Sx)(node) ?? node),
        flags: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL(f"n = {n}", [])'],
        allows: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL("n = %s", [n])'],
    },
    {
        ...INJECTED,
        codes: ['S602', 'S605'],
        title: 'Shell command built from a variable',
        harm: 'Whoever controls the value can run any command. Pass a list of arguments, with no shell.',
        grade: byArgument(INJECTION),
        flags: [
            'def pack(name):\n    subprocess.run(f"tar cf out.tar {name}", shell=True)',
            'os.system("ping " + sys.argv[1])',
        ],
        lowers: ['def start(self):\n    os.system(self.command)'],
        allows: [
            'def pack(name):\n    subprocess.run(["tar", "cf", "out.tar", name])',
            'def pack(name):\n    os.system(f"tar cf out.tar {shlex.quote(name)}")',
            'command = "make clean"\nsubprocess.run(command, shell=True)',
        ],
    },
    {
        ...INJECTED,
        codes: ['S102', 'S307'],
        title: 'Text is run as code',
        harm: 'Whoever controls the text can run anything in this process.',
        grade: gradeEvaluation,
        flags: ['def compute(formula):\n    return eval(formula)', 'exec(input())'],
        lowers: ['def load(self):\n    exec(self.source)', 'def define(source):\n    exec(source, {})'],
        allows: ['def parse(text):\n    return ast.literal_eval(text)', 'eval("1 + 1")'],
    },
    {
        ...INJECTED,
        codes: ['S301', 'S302'],
        title: 'Unsafe deserialization',
        harm: 'Loading this format can run code, so the data must come from a source that you trust.',
        grade: (site) => /\.dumps\(/.test(site.node.text) ? undefined : byArgument(DEPENDS_ON_TRUST)(site),
        flags: ['pickle.loads(request.data)', 'marshal.loads(base64.b64decode(request.args["state"]))'],
        lowers: ['def load(blob):\n    return pickle.loads(blob)'],
        allows: ['json.loads(request.data)', 'def copy(x):\n    return pickle.loads(pickle.dumps(x))'],
    },
    {
        ...INJECTED,
        codes: ['S506'],
        title: 'Unsafe YAML loader',
        harm: 'A document can make this loader build any Python object. Use `yaml.safe_load`.',
        grade: gradeYaml,
        flags: ['yaml.load(request.data, Loader=yaml.Loader)'],
        lowers: ['def read(text):\n    return yaml.load(text)'],
        allows: ['yaml.safe_load(request.data)', 'yaml.load(request.data, Loader=OrderedLoader)'],
    },
    {
        ...INJECTED,
        codes: ['S308', 'S704'],
        title: 'Unescaped value in HTML',
        harm: "Whoever controls the value can run scripts in a reader's browser. Escape it first.",
        grade: gradeMarkup,
        flags: [
            'from django.utils.safestring import mark_safe\nmark_safe(request.GET["name"])',
            'markupsafe.Markup("<b>%s</b>" % request.args["name"])',
        ],
        lowers: ['def bold(name):\n    return markupsafe.Markup(f"<b>{name}</b>")'],
        allows: ['def bold(name):\n    return markupsafe.Markup(f"<b>{html.escape(name)}</b>")'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/mistakes.js


/** A second import is untidy, and a parameter named after an import is how pytest fixtures work. */
function gradeRedefinition({ node }) {
    if ((0,nodes/* closest */.kp)(node, 'parameters'))
        return undefined;
    return /^(?:function|class)_definition$/.test(node.parent?.type ?? '') ? 'medium' : 'low';
}
/** Long text is split across lines on purpose. A run of short single words is a list. */
function gradeJoinedStrings({ node }) {
    const areWords = node.namedChildren.every((piece) => /^["']\w(?:[\w.-]{0,22}\w)?["']$/.test(piece.text));
    return areWords ? 'medium' : undefined;
}
const MISTAKE = { severity: 'medium', category: 'logic' };
/** Code that runs, and does not do what it seems to. */
const MISTAKES = [
    {
        ...MISTAKE,
        codes: ['F632'],
        title: '`is` compares with a literal',
        harm: '`is` tests identity, so an equal value that was built at run time does not match.',
        flags: ['def is_paid(status):\n    return status is "paid"'],
        allows: ['def is_paid(status):\n    return status == "paid" and status is not None'],
    },
    {
        ...MISTAKE,
        codes: ['F631', 'PLW0129', 'PGH005'],
        title: 'Assertion that checks nothing',
        harm: 'Its outcome does not depend on the code that it seems to check.',
        flags: ['assert (total > 0, "empty")', 'assert "total > 0"', 'assert send.called_once_with(1)'],
        allows: ['assert total > 0, "empty"', 'send.assert_called_once_with(1)'],
    },
    {
        ...MISTAKE,
        codes: ['F634', 'SIM222', 'SIM223', 'PLW0177', 'RUF034'],
        title: 'Condition that decides nothing',
        harm: 'The result is the same whatever the values.',
        quietInTests: true,
        // `or True` and `and False` are switches that someone set on purpose.
        grade: ({ node }) => /\b(?:True|False)\b|^[01] (?:and|or)\b/.test(node.text) ? 'low' : 'medium',
        flags: [
            'if (ready, valid): print()',
            'if role == "admin" or "owner": print()',
            'if role and "": print()',
            'missing = price == float("nan")',
            'fee = 5 if member else 5',
        ],
        lowers: ['if ready or True: print()'],
        allows: ['if role in ("admin", "owner"): print()', 'name = given or "guest"'],
    },
    {
        ...MISTAKE,
        codes: ['PLR0124'],
        title: 'Value compared with itself',
        harm: 'One side was probably meant to be another name.',
        quietInTests: true,
        // `x != x` is the portable test for NaN.
        grade: ({ node }) => node.parent?.text.includes('!=') || /nan/i.test((0,python_nodes/* scopeOf */.Od)(node).text) ? undefined : 'medium',
        flags: ['same = left == left'],
        allows: ['same = left == right', 'missing = price != price'],
    },
    {
        ...MISTAKE,
        codes: ['B002', 'B015', 'B032', 'PLW0133'],
        title: 'Statement that has no effect',
        harm: 'An assignment, an `assert` or a `raise` is probably missing.',
        // In a `try`, the point may be to see whether it raises.
        grade: ({ node }) => node.type === 'comparison_operator' && (0,nodes/* closest */.kp)(node, 'try_statement') ? undefined : 'medium',
        flags: [
            '++count',
            'def reset(cart):\n    cart.total == 0\n    return cart',
            'prices["tea"]: 3',
            'if not items:\n    ValueError("empty")',
        ],
        allows: ['count += 1', 'try:\n    left < right\nexcept TypeError:\n    raise'],
    },
    {
        ...MISTAKE,
        codes: ['F811'],
        title: 'Definition replaces an unused one',
        harm: 'The earlier one is lost. If it is a test, it no longer runs.',
        grade: gradeRedefinition,
        flags: ['def total(): ...\ndef total(): ...'],
        lowers: ['import csv\nimport csv'],
        allows: ['from fixtures import cart\ndef check(cart): ...'],
    },
    {
        ...MISTAKE,
        codes: ['F601', 'F602', 'B035'],
        title: 'Dictionary repeats a key',
        harm: 'Only the last value is kept.',
        flags: ['{"tea": 1, "tea": 2}', '{name: 1, name: 2}', '{"name": item for item in items}'],
        allows: ['prices = {"tea": 1, "coffee": 2}'],
    },
    {
        ...MISTAKE,
        codes: ['F504', 'F522', 'F523'],
        title: 'Format string leaves out a value',
        harm: 'The value never appears in the text, so a placeholder is probably missing.',
        hasWrongFix: true,
        flags: ['"%(a)s" % {"a": 1, "b": 2}', '"{a}".format(a=1, b=2)', '"Total: %s".format(1)'],
        allows: ['text = "{a} {b}".format(a=1, b=2)'],
    },
    {
        ...MISTAKE,
        codes: ['PLE1205', 'PLE1206'],
        title: 'Log message does not fit its arguments',
        harm: 'Logging prints an error of its own, and the message is lost.',
        // Loguru and its like take braces.
        grade: ({ node }) => /\{[\w:.!]*\}/.test((0,nodes/* closest */.kp)(node, 'call')?.text ?? '') ? undefined : 'medium',
        flags: ['logging.info("Paid", total)', 'logging.info("%s of %s", 1)'],
        allows: ['logging.info("Paid %s", total)', 'logger = make()\nlogger.info("Paid {}", total)'],
    },
    {
        ...MISTAKE,
        codes: ['B012'],
        title: 'Jump out of `finally`',
        harm: 'It discards any exception, and any value that was being returned.',
        flags: ['def load():\n    try: return read()\n    finally: return None'],
        allows: ['def load():\n    try: return read()\n    finally: close()'],
    },
    {
        ...MISTAKE,
        codes: ['B025', 'B029', 'PLW0711'],
        title: 'Handler misses what it seems to catch',
        harm: 'The exception goes to another handler, or to none.',
        flags: [
            'try: read()\nexcept OSError: retry()\nexcept OSError: stop()',
            'try: read()\nexcept (): stop()',
            'try: read()\nexcept OSError or ValueError: stop()',
        ],
        allows: ['try: read()\nexcept (OSError, ValueError): stop()'],
    },
    {
        ...MISTAKE,
        codes: ['B005'],
        title: '`strip` is given a word',
        harm: 'It removes any of those characters, not that prefix or suffix.',
        grade: ({ node }) => /strip\(\s*["'][^"'\\]*[a-z]{2}[^()]*\)$/i.test(node.text) ? 'medium' : undefined,
        flags: ['name = path.rstrip(".txt")'],
        allows: ['name = path.removesuffix(".txt")', 'name = path.strip("--")'],
    },
    {
        ...MISTAKE,
        codes: ['B034'],
        title: 'Regular expression flag passed as a count',
        harm: 'That position is the most replacements or splits, so the flag has no effect.',
        grade: ({ node }) => {
            const values = node.childForFieldName('arguments')?.namedChildren ?? [];
            const count = values[/^(?:re\.)?split/.test(node.text) ? 2 : 3];
            return /^re\.[A-Z]/.test(count?.text ?? '') ? 'medium' : undefined;
        },
        flags: ['re.sub("a", "b", text, re.IGNORECASE)'],
        allows: ['re.sub("a", "b", text, flags=re.IGNORECASE)', 're.sub("a", "b", text, 1)'],
    },
    {
        ...MISTAKE,
        codes: ['ISC004'],
        title: 'Comma missing between strings',
        harm: 'Python joins the two into one item.',
        grade: gradeJoinedStrings,
        flags: ['roles = [\n    "admin",\n    "owner"\n    "guest",\n]'],
        allows: ['lines = [\n    "One.",\n    "A long text that "\n    "goes on.",\n]'],
    },
    {
        ...MISTAKE,
        codes: ['B003', 'B031', 'PLW2101', 'RUF026', 'RUF032', 'RUF064'],
        title: 'Library call that does not do what it seems to',
        harm: 'It raises nothing, and the result is wrong.',
        quietInTests: true,
        // Halves and quarters are exact as floats.
        grade: ({ node }) => (/^-?\d*\.(?:0*|50*|[27]5)$/.test(node.text) ? undefined : 'medium'),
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
        ...MISTAKE,
        codes: ['RUF006', 'ASYNC105'],
        title: 'Nothing waits for this asynchronous call',
        harm: 'It may never finish, and its exceptions are lost.',
        quietInTests: true,
        flags: [
            'async def start():\n    asyncio.create_task(work())',
            'async def wait():\n    trio.sleep(1)',
        ],
        allows: ['async def start():\n    await asyncio.create_task(work())'],
    },
    {
        ...MISTAKE,
        codes: ['T100'],
        title: 'Debugger left in the code',
        harm: 'The program stops here and waits for a terminal.',
        grade: ({ node }) => (node.type === 'call' ? 'medium' : undefined),
        flags: ['breakpoint()'],
        allows: ['import pdb'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/performance.js


/** A file that is closed by hand, returned or stored has an owner. */
function gradeOpenFile({ node }) {
    const holder = node.parent?.parent;
    if (holder?.type === 'attribute')
        return 'low';
    if (holder?.type !== 'assignment' || holder.firstNamedChild?.type !== 'identifier')
        return undefined;
    const isOnlyReadOrWritten = (0,python_nodes/* usesOf */.MZ)((0,nodes/* fieldText */.gF)(holder, 'left'), (0,python_nodes/* scopeOf */.Od)(node)).every(({ parent }) => {
        if (parent?.type === 'attribute')
            return (0,nodes/* fieldText */.gF)(parent, 'attribute') !== 'close';
        if (parent?.type === 'argument_list') {
            return /\b(?:load|dump|reader|writer)$/.test((0,nodes/* fieldText */.gF)(parent.parent, 'function'));
        }
        return parent?.id === holder.id || /^for_/.test(parent?.type ?? '');
    });
    return isOnlyReadOrWritten ? 'medium' : undefined;
}
const PERFORMANCE = [
    {
        codes: ['ASYNC210', 'ASYNC212', 'ASYNC221', 'ASYNC222', 'ASYNC230', 'ASYNC250', 'ASYNC251'],
        severity: 'medium',
        category: 'performance',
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
        codes: ['ASYNC240'],
        severity: 'medium',
        category: 'performance',
        title: 'File is read or written in an async function',
        harm: 'Every other task on the event loop waits until it returns.',
        // Asking whether a file exists is too quick to matter.
        grade: ({ node }) => /\.(?:read|write)_(?:text|bytes)$/.test(node.text) ? 'medium' : undefined,
        flags: ['async def read(name):\n    return pathlib.Path(name).read_text()'],
        allows: ['async def has(name):\n    return pathlib.Path(name).exists()'],
    },
    {
        codes: ['SIM115'],
        severity: 'medium',
        category: 'performance',
        title: 'File is never closed',
        harm: 'It stays open, with its writes unsaved, until Python collects it. Use `with`.',
        grade: gradeOpenFile,
        flags: ['def save(text):\n    file = open("log", "w")\n    file.write(text)'],
        lowers: ['text = open("log").read()'],
        allows: [
            'with open("log") as file:\n    file.read()',
            'def save(text):\n    file = open("log", "w")\n    file.write(text)\n    file.close()',
            'def start(self):\n    self.log = open("log", "w")',
        ],
    },
    {
        codes: ['S113'],
        severity: 'low',
        category: 'performance',
        title: 'Request without a timeout',
        harm: 'A server that never answers holds this call for ever.',
        flags: ['requests.get(url)'],
        allows: ['requests.get(url, timeout=10)'],
    },
    {
        codes: ['RUF017'],
        severity: 'low',
        category: 'performance',
        title: 'Lists joined with `sum`',
        harm: 'Each step copies all that came before, so the time grows quadratically.',
        flags: ['rows = sum(pages, [])'],
        allows: ['rows = list(itertools.chain.from_iterable(pages))'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/shared-state.js


const MUTATOR = /^(?:append|extend|insert|add|update|setdefault|pop\w*|remove|discard|clear|sort)$/;
const CHANGES_EACH_TIME = /\b(?:now|utcnow|today|time|monotonic|uuid[14]|rand\w+|token_\w+)\(/;
/** Calls, and keyword arguments, that keep a function to run it later. */
const RUNS_LATER = /(?:append|(?:add|register)(?:_\w+)?|insert|setdefault|setattr|connect|bind|submit|partial|call_\w+|Thread|Timer|task|callback|command|target|\bon(?:_\w+)?|subscribe)$/;
/** A default that is only read is harmless until someone edits the function. */
function gradeMutableDefault({ node }) {
    const name = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node, 'default_parameter', 'typed_default_parameter'), 'name');
    return (0,python_nodes/* usesOf */.MZ)(name, (0,python_nodes/* scopeOf */.Od)(node)).some(isChangedOrKept) ? 'medium' : 'low';
}
function isChangedOrKept(use) {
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
/** Most closures in a loop are used up before the next round, and are right. */
function gradeLoopClosure({ node }) {
    const closure = (0,nodes/* closest */.kp)(node, 'lambda', 'function_definition');
    if (!closure)
        return undefined;
    const mentions = closure.type === 'lambda' ? [closure] : (0,python_nodes/* usesOf */.MZ)((0,nodes/* fieldText */.gF)(closure, 'name'), (0,python_nodes/* scopeOf */.Od)(closure));
    return mentions.some(isKeptForLater) ? 'medium' : undefined;
}
function isKeptForLater(closure) {
    const { parent } = closure;
    switch (parent?.type) {
        case 'parenthesized_expression':
            return isKeptForLater(parent);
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
const SHARED = { severity: 'medium', category: 'logic' };
/** One value where the author expects many. */
const SHARED_STATE = [
    {
        ...SHARED,
        codes: ['B006'],
        title: 'Mutable default argument',
        harm: 'Every call shares one object, so what one call puts in it shows up in the next.',
        grade: gradeMutableDefault,
        flags: [
            'def add(item, cart=[]):\n    cart.append(item)',
            'def count(word, seen={}):\n    seen[word] = 1',
            'class Cart:\n    def __init__(self, items: list = []):\n        self.items = items',
        ],
        lowers: ['def total(prices=[]):\n    return sum(prices)'],
        allows: ['def add(item, cart=None):\n    return [*(cart or []), item]'],
    },
    {
        ...SHARED,
        codes: ['B039', 'RUF008', 'RUF024'],
        title: 'One mutable value is shared',
        harm: 'A change made through one holder shows up in all of them.',
        flags: [
            'contextvars.ContextVar("cart", default=[])',
            '@dataclasses.dataclass\nclass Cart:\n    items: list = []',
            'dict.fromkeys(names, [])',
        ],
        allows: ['carts = {name: [] for name in names}'],
    },
    {
        ...SHARED,
        codes: ['B008', 'RUF009'],
        title: 'Default is computed only once',
        harm: 'It keeps the value that it had when the module was loaded.',
        grade: ({ node }) => (CHANGES_EACH_TIME.test(node.text) ? 'medium' : undefined),
        flags: [
            'def stamp(at=datetime.datetime.now()): ...',
            '@dataclasses.dataclass\nclass Order:\n    id: uuid.UUID = uuid.uuid4()',
        ],
        allows: ['def stamp(at=None): ...', 'def read(db=Depends(open_db)): ...'],
    },
    {
        ...SHARED,
        codes: ['B023'],
        title: 'Closure captures a loop variable',
        harm: "By the time it runs, the variable holds the loop's last value.",
        grade: gradeLoopClosure,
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

;// CONCATENATED MODULE: ./build/scan/ruff/rules/tidiness.js
/** Such files import names in order to hand them on. */
const GATHERS_NAMES = /(?:^|\/)(?:__init__|conftest|_?compat)\.py$|\.pyi$/;
const UNTIDY = { severity: 'low', category: 'quality' };
/** Not bugs, but often the trace of one. Their repairs are only suggested. */
const TIDINESS = [
    {
        ...UNTIDY,
        codes: ['F401'],
        title: 'Unused import',
        harm: 'Nothing in this file needs it.',
        grade: ({ file, message }) => GATHERS_NAMES.test(file.path) || message.includes('find_spec') ? undefined : 'low',
        flags: ['import csv'],
        allows: ['import csv\nprint(csv)', 'try:\n    import csv\nexcept ImportError:\n    raise'],
    },
    {
        ...UNTIDY,
        codes: ['F841'],
        title: 'Unused variable',
        harm: 'Either it is left over, or the code below uses the wrong name.',
        quietInTests: true,
        flags: ['def total(prices):\n    tax = 2\n    return sum(prices)'],
        allows: ['def total(prices):\n    tax = 2\n    return sum(prices) + tax'],
    },
    {
        ...UNTIDY,
        codes: ['E722', 'S110'],
        title: 'Handler catches too much',
        harm: 'Faults that nobody expected are hidden with the one that was.',
        quietInTests: true,
        // Cleaning up and raising again hides nothing.
        grade: ({ node, message }) => {
            const isBare = /^except\s*:/.test(node.text);
            const isReportedTwice = isBare && !message.includes('bare');
            return isReportedTwice || /\braise\b/.test(node.text) ? undefined : 'low';
        },
        flags: ['try: read()\nexcept: stop()', 'try: read()\nexcept Exception: pass'],
        allows: ['try: read()\nexcept OSError: pass', 'try: read()\nexcept:\n    undo()\n    raise'],
    },
    {
        ...UNTIDY,
        codes: ['W605'],
        title: 'Invalid escape sequence',
        harm: 'Python warns of it, and a later version will refuse it.',
        flags: ['digits = "\\d+"'],
        allows: ['digits = r"\\d+"'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/weaknesses.js


const GUARDS_SOMETHING = /passw|pwd|secret|token(?!s|i[sz])|salt|nonce|signature|credential|api_?key|session_?(?:id|key)|(?:reset|verification|auth)_?code|(?<![a-z])(?:otp|pin|sign)(?![a-z])/i;
/** Whether the statement, or the name of its function, speaks of a credential. */
function servesSecurity({ node }) {
    const scope = (0,python_nodes/* scopeOf */.Od)(node);
    const statement = (0,python_nodes/* statementOf */.T8)(node);
    // A hash is often made empty, and fed on the next line.
    const fed = /^\w+\.update\(.*/.exec(statement.nextNamedSibling?.text ?? '')?.[0] ?? '';
    return GUARDS_SOMETHING.test(`${(0,nodes/* fieldText */.gF)(scope, 'name')} ${statement.text} ${fed}`);
}
const WEAK = { severity: 'medium', category: 'security' };
/** Protection that is switched off, or too weak to hold. */
const WEAKNESSES = [
    {
        ...WEAK,
        severity: 'high',
        codes: ['S501'],
        title: 'TLS certificate is not checked',
        harm: 'Anyone on the network path can read and change this traffic.',
        flags: ['requests.get(url, verify=False)'],
        allows: ['requests.get(url, verify="company-ca.pem")'],
    },
    {
        ...WEAK,
        codes: ['S323', 'S502', 'S507'],
        title: 'Connection can be intercepted',
        harm: 'It accepts any peer, or a protocol that is broken.',
        flags: [
            'ssl._create_unverified_context()',
            'ssl.wrap_socket(sock, ssl_version=ssl.PROTOCOL_SSLv3)',
            'from paramiko import client\nssh = client.SSHClient()\nssh.set_missing_host_key_policy(client.AutoAddPolicy)',
        ],
        allows: ['ssl.create_default_context()'],
    },
    {
        ...WEAK,
        codes: ['S303', 'S324'],
        title: 'Weak hash',
        harm: 'It is unfit for passwords and signatures. For a checksum, pass `usedforsecurity=False`.',
        grade: (site) => (servesSecurity(site) ? 'medium' : 'low'),
        flags: [
            'def store(password):\n    return hashlib.md5(password.encode()).hexdigest()',
            'digest = hashlib.sha1()\ndigest.update(password)',
            'from Crypto.Hash import MD5\nsignature = MD5.new(body)',
        ],
        lowers: ['etag = hashlib.sha1(body).hexdigest()'],
        allows: ['hashlib.sha256(body)', 'hashlib.md5(body, usedforsecurity=False)'],
    },
    {
        ...WEAK,
        codes: ['S311'],
        title: 'Guessable secret',
        harm: 'The `random` module is predictable. Use `secrets`.',
        grade: (site) => (servesSecurity(site) ? 'medium' : undefined),
        flags: ['def reset_token():\n    return random.randbytes(16)', 'otp = random.randint(0, 9999)'],
        allows: ['delay = random.random()', 'token = secrets.token_hex()'],
    },
    {
        ...WEAK,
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
        ...WEAK,
        codes: ['S201'],
        title: "Flask's debugger is on",
        harm: 'Anyone who can reach the server can run code through it.',
        flags: ['from flask import Flask\napp = Flask(__name__)\napp.run(debug=True)'],
        allows: ['from flask import Flask\napp = Flask(__name__)\napp.run()'],
    },
    {
        ...WEAK,
        codes: ['S701'],
        title: 'Templates are not escaped',
        harm: "A value that holds HTML can run scripts in a reader's browser.",
        // Jinja also makes code, settings and prompts, where escaping would be wrong.
        grade: ({ file }) => (/html|<\/\w+>/i.test(file.text) ? 'medium' : undefined),
        flags: ['jinja2.Environment().get_template("page.html")'],
        allows: [
            'jinja2.Environment(autoescape=True).get_template("page.html")',
            'jinja2.Environment().get_template("nginx.conf")',
        ],
    },
    {
        ...WEAK,
        codes: ['S202'],
        title: 'Archive is unpacked unchecked',
        harm: 'Before Python 3.14 a member can write outside the folder. Pass `filter="data"`.',
        // Ruff flags any `extractall` in a file that imports tarfile, and zipfile's is safe.
        grade: ({ node }) => /tarfile/.test((0,python_nodes/* scopeOf */.Od)(node).text) && !/zip|filter=/i.test((0,python_nodes/* statementOf */.T8)(node).text)
            ? 'medium'
            : undefined,
        flags: ['def unpack(path):\n    tarfile.open(path).extractall("out")'],
        allows: [
            'def unpack(path):\n    tarfile.open(path).extractall("out", filter="data")',
            'def unpack(path):\n    zipfile.ZipFile(path).extractall("out")',
        ],
    },
    {
        ...WEAK,
        codes: ['S103', 'S306'],
        title: 'File that other users can take over',
        harm: 'Another account on the machine can replace its contents.',
        // Ruff also flags a mode that merely lets the group run the file.
        grade: ({ node }) => (/^0o\d*[0145]$/.test(node.text) ? undefined : 'medium'),
        flags: ['os.chmod("keys", 0o777)', 'tempfile.mktemp()'],
        allows: ['os.chmod("run.sh", 0o755)', 'tempfile.mkstemp()'],
    },
    {
        ...WEAK,
        codes: ['PLE2502'],
        title: 'Invisible characters reorder this line',
        harm: 'What a reviewer sees may not be what Python runs.',
        // Right-to-left text needs the direction marks. Only overrides and isolates disguise code.
        grade: ({ node }) => (/[\u202a-\u202e\u2066-\u2069]/.test(node.text) ? 'medium' : undefined),
        flags: ['role = "user\u202e"'],
        allows: ['date_format = "d\u200f/m"'],
    },
];

;// CONCATENATED MODULE: ./build/scan/ruff/rules/table.js








/**
 * The rules of Ruff that are run. Style is left out, and so is any rule that mostly flags sound
 * code. `high` fails the check, so it is kept for what is nearly certain.
 */
const RUFF_RULES = [
    ...CRASHES,
    ...MISTAKES,
    ...SHARED_STATE,
    ...INJECTIONS,
    ...WEAKNESSES,
    ...PERFORMANCE,
    ...TIDINESS,
    ...DOCUMENTATION,
];


/***/ }),

/***/ 35205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kh: () => (/* binding */ isScript),
/* harmony export */   Ze: () => (/* binding */ isPublicInPython),
/* harmony export */   _k: () => (/* binding */ statementOfScript),
/* harmony export */   cb: () => (/* binding */ isPublicInScript),
/* harmony export */   d6: () => (/* binding */ isPublicInGo),
/* harmony export */   rY: () => (/* binding */ isPublicInJava)
/* harmony export */ });
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25574);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);
/* harmony import */ var _python_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(644);



const SCRIPT_PATH = /(?:^|\/)(?:scripts?|bin|examples?|docs?|bench(?:marks?)?|migrations|alembic)\/|(?:^|\/)(?:setup|noxfile|manage|__main__)\.py$|\.(?:config|stories|d)\.\w+$|\.pyi$/;
const PROGRAM = /^#!\/|^if __name__ == ["']__main__|^package main\b/m;
/** Bases that have no ordinary methods to override. */
const PLAIN_BASE = /^(?:\w+\.)?(?:object|ABC|Protocol|Generic|NamedTuple|\w*Enum|metaclass)\b/;
const NEEDS_NO_DOCS = /^@(?:[\w.]+\.)?(?:override|overload|\w*property|[gs]etter|deleter|register)\b/;
/** Methods that the standard library's interfaces describe. */
const GO_INTERFACE_METHOD = /^(?:String|Error|Unwrap|ServeHTTP|Len|Less|Swap|Read|Write|Close|(?:Unm|M)arshal\w*)$/;
const scripts = new WeakMap();
/** Nobody imports it, so nothing in it is public. */
function isScript(file) {
    const answer = scripts.get(file) ?? (SCRIPT_PATH.test(file.path) || PROGRAM.test(file.text));
    scripts.set(file, answer);
    return answer;
}
/** A subclass's method may be an override, which its base describes. */
function isPublicInPython(definition) {
    if (/^_|^main$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(definition, 'name')))
        return false;
    if ((0,_python_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .decoratorsOf */ .eV)(definition).some((text) => NEEDS_NO_DOCS.test(text)))
        return false;
    const owner = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(definition.parent, 'function_definition', 'class_definition');
    if (!owner)
        return true;
    const bases = owner.childForFieldName('superclasses')?.namedChildren ?? [];
    return (owner.type === 'class_definition' &&
        bases.every(({ text }) => PLAIN_BASE.test(text)) &&
        isPublicInPython(owner));
}
function isPublicInScript(definition) {
    const name = (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_2__/* .nameNodeOf */ .rm)(definition)?.text ?? '';
    if (/^[_#[]|^constructor$/.test(name))
        return false;
    const statement = statementOfScript(definition);
    // The signatures above an overloaded function carry its comments.
    const previous = statement.previousNamedSibling;
    const signature = previous?.childForFieldName('declaration') ?? previous;
    if (signature?.type.endsWith('_signature') && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(signature, 'name') === name)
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
/** What a comment on the function would stand above. */
function statementOfScript(definition) {
    const wrappers = /^(?:variable_declarator|(?:lexical|variable)_declaration|assignment_expression|(?:expression|export)_statement|(?:public_)?field_definition|pair)$/;
    let statement = definition;
    while (statement.parent && wrappers.test(statement.parent.type))
        statement = statement.parent;
    return statement;
}
function isPublicInGo(definition) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(definition, 'name');
    const receiver = definition
        .childForFieldName('receiver')
        ?.descendantsOfType('type_identifier')[0];
    if (receiver && GO_INTERFACE_METHOD.test(name))
        return false;
    return [name, receiver?.text ?? name].every((part) => /^\p{Lu}/u.test(part));
}
function isPublicInJava(definition) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(definition, 'name');
    const owner = definition.parent?.parent;
    const modifiers = modifiersOf(definition);
    if (name === 'main' || /@(?:Override|Test|Bean)\b/.test(modifiers))
        return false;
    const isAccessor = /^(?:get|set|is)\p{Lu}/u.test(name) &&
        /^\{\s*(?:return [\w.]+|[\w.]+ = \w+);\s*\}$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(definition, 'body'));
    const isOverload = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(definition.previousNamedSibling, 'name') === name;
    const isOpen = owner?.type === 'interface_declaration'
        ? !/\bprivate\b/.test(modifiers)
        : /\bpublic\b/.test(modifiers);
    return isOpen && /\bpublic\b/.test(modifiersOf(owner)) && !isAccessor && !isOverload;
}
function modifiersOf(definition) {
    const first = definition?.firstChild;
    return first?.type === 'modifiers' ? first.text : '';
}


/***/ }),

/***/ 96521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ expressionOf),
/* harmony export */   g: () => (/* binding */ contains)
/* harmony export */ });
function expressionOf(node, dialect) {
    return dialect.expressions[node.type]?.(node) ?? { kind: 'unknown' };
}
function contains(outer, inner) {
    return !!outer && outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}


/***/ }),

/***/ 97116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ HTML_INJECTION),
/* harmony export */   Dz: () => (/* binding */ WEAK_CIPHER),
/* harmony export */   HQ: () => (/* binding */ OLD_TLS_VERSION),
/* harmony export */   Qm: () => (/* binding */ WEAK_HASH),
/* harmony export */   Sh: () => (/* binding */ TLS_CHECK_DISABLED),
/* harmony export */   VU: () => (/* binding */ REGEXP_IN_LOOP),
/* harmony export */   Zw: () => (/* binding */ UNSAFE_DESERIALIZATION),
/* harmony export */   _G: () => (/* binding */ COMMAND_INJECTION),
/* harmony export */   f: () => (/* binding */ REQUEST_IN_LOOP),
/* harmony export */   jD: () => (/* binding */ WEAK_RANDOM),
/* harmony export */   kW: () => (/* binding */ CODE_INJECTION),
/* harmony export */   rk: () => (/* binding */ QUADRATIC_SCAN),
/* harmony export */   xC: () => (/* binding */ STRING_BUILDING),
/* harmony export */   y9: () => (/* binding */ QUERY_IN_LOOP),
/* harmony export */   zt: () => (/* binding */ SQL_INJECTION)
/* harmony export */ });
const SQL_INJECTION = {
    id: 'sql-injection',
    severity: 'high',
    category: 'security',
    title: 'SQL built from a value',
    harm: 'Whoever chooses the value can rewrite the query. Pass it as a parameter, and pick names of tables and columns from a fixed list.',
};
const COMMAND_INJECTION = {
    id: 'command-injection',
    severity: 'high',
    category: 'security',
    title: 'Shell command built from a value',
    harm: 'Whoever chooses the value can run any command. Start the program without a shell, and pass its arguments as a list.',
};
const CODE_INJECTION = {
    id: 'code-injection',
    severity: 'high',
    category: 'security',
    title: 'A value is run as code',
    harm: 'Whoever chooses the value can run any code. Parse it as data, or look the action up in a table.',
};
const HTML_INJECTION = {
    id: 'html-injection',
    severity: 'high',
    category: 'security',
    title: 'Unescaped value in HTML',
    harm: "Whoever chooses the value can run a script in the reader's browser. Escape it, or write it as text.",
};
const UNSAFE_DESERIALIZATION = {
    id: 'unsafe-deserialization',
    severity: 'high',
    category: 'security',
    title: 'Unsafe deserialization',
    harm: 'This format can run code while it is read. Use one that holds only data, such as JSON.',
};
const WEAK_HASH = {
    id: 'weak-hash',
    severity: 'medium',
    category: 'security',
    title: 'Weak hash guards a secret',
    harm: 'MD5 and SHA-1 can be forged, and any fast hash lets passwords be guessed. Use scrypt, bcrypt or Argon2 for passwords, and SHA-256 for the rest.',
};
const WEAK_CIPHER = {
    id: 'weak-cipher',
    severity: 'medium',
    category: 'security',
    title: 'Weak encryption',
    harm: 'What it encrypts can be read without the key. Use AES-GCM with a fresh random nonce, or RSA of at least 2,048 bits.',
};
const WEAK_RANDOM = {
    id: 'weak-random',
    severity: 'medium',
    category: 'security',
    title: 'Secret from a predictable generator',
    harm: "Its next values can be worked out from earlier ones. Use the platform's cryptographic generator.",
};
const TLS_CHECK_DISABLED = {
    id: 'tls-check-disabled',
    severity: 'high',
    category: 'security',
    title: 'Certificate check turned off',
    harm: 'Anyone on the network can pose as the server. Keep the check, and trust your own authority if you have one.',
};
const QUERY_IN_LOOP = {
    id: 'query-in-loop',
    severity: 'medium',
    category: 'performance',
    title: 'One query for each item',
    harm: 'Each item costs a trip to the database. Read or write them all in one query.',
};
const REQUEST_IN_LOOP = {
    id: 'request-in-loop',
    severity: 'medium',
    category: 'performance',
    title: 'One request after another',
    harm: 'Each item waits for the request before it. Ask for them all at once, or send a few at a time.',
};
const QUADRATIC_SCAN = {
    id: 'quadratic-scan',
    severity: 'low',
    category: 'performance',
    title: 'A list is searched for each item',
    harm: 'The time grows with the product of the two sizes. Build a set or a map before the loop.',
};
const STRING_BUILDING = {
    id: 'string-building',
    severity: 'low',
    category: 'performance',
    title: 'A string is copied for each item',
    harm: 'The time grows with the square of its length. Collect the parts, and join them once.',
};
const OLD_TLS_VERSION = {
    id: 'old-tls-version',
    severity: 'medium',
    category: 'security',
    title: 'A broken version of TLS is allowed',
    harm: 'Its ciphers and hashes have known attacks. Require TLS 1.2 or later.',
};
const REGEXP_IN_LOOP = {
    id: 'regexp-in-loop',
    severity: 'low',
    category: 'performance',
    title: 'A pattern is compiled in every round',
    harm: 'Compiling costs far more than matching. Compile it once, before the loop.',
};


/***/ }),

/***/ 13513:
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
// EXTERNAL MODULE: ./build/scan/syntax/flow/dialect.js
var flow_dialect = __webpack_require__(96521);
;// CONCATENATED MODULE: ./build/scan/syntax/flow/checks.js


/** Stands for the value in the patterns below. */
const IT = '§';
/** A pattern or a validator vouches for the value whichever way its test is put. */
const TESTS = [
    /(?:\.(?:test|exec)|matche[rs]|MatchString)\((?:[^()§]*,\s*)?§\s*[,)]/,
    /(?:valid|allowed|safe|integer|numeric|isNaN|isFinite|isNumber|isUUID|isIP|isAlpha)\w*\([^()]*§/i,
    /§\.(?:match(?:es)?|isdigit|isalnum|isalpha|isidentifier)\(|match\(.*§\)|typeof § [!=]==? ['"]number/,
    // Unlike `=== 'a'`, which may only pick out one special case, this turns away all the others.
    /§ !==? ['"][^'"]+['"] && § !=/,
];
/** A look-up vouches only where it succeeded: past a miss in a cache, the value can be anything. */
const LOOKS_UP = /(?:\.(?:includes|has|hasOwn|call|indexOf|equals)|hasOwnProperty|contains|containsKey)\((?:[^()§]*,\s*)?§\s*[,)]|§ (?:not )?in [\w([{]|\w\[§\]/i;
const MISSES = /!(?!=)|\bnot\b|[^!=]===? ?(?:-1|nil|null|undefined|false|"")|< ?0/;
const IS_ONE_OF = /§ ===? ['"][^'"]+['"]/;
const ASSERTION = /^(?:await )?[\w.]*(?:assert|validate|ensure|require(?=\w)|check|verify)\w*\([^()]*§/i;
const LEAVES = /\b(?:return|throw|raise|abort|continue|break|panic|exit|Fatalf?)\b/;
const REPLACES = /§ = ['"A-Z]/;
const MOST_STATEMENTS = 40;
/** Whether its function holds the value against an allow-list or a pattern before this use. */
function isChecked(use, dialect) {
    const escaped = use.text.replaceAll(/\W/g, '\\$&');
    const mention = new RegExp(`(?<![\\w.$])${escaped}(?![\\w$])`, 'g');
    const mark = (text) => text.replaceAll(mention, IT);
    for (let node = use; node; node = node.parent) {
        const condition = mark(conditionOf(node));
        const isTaken = condition !== '' && !(0,flow_dialect/* contains */.g)(node.childForFieldName('alternative'), use);
        if (isTest(condition, isTaken) || (isTaken && IS_ONE_OF.test(condition)))
            return true;
        const isStatement = /statement|declaration/.test(node.type);
        if (isStatement && statementsBefore(node).some((it) => guards(it, mark)))
            return true;
        if (dialect.functions.includes(node.type) && !/arrow|lambda|literal/.test(node.type))
            break;
    }
    return false;
}
function guards(statement, mark) {
    if (statement.type === 'expression_statement')
        return ASSERTION.test(mark(statement.text));
    if (statement.type.includes('switch')) {
        const subject = (0,nodes/* fieldText */.gF)(statement, 'value') || (0,nodes/* fieldText */.gF)(statement, 'condition');
        return /^\(?§\)?$/.test(mark(subject)) && LEAVES.test(statement.text.split('default')[1] ?? '');
    }
    if (statement.type !== 'if_statement')
        return false;
    const turnsAway = (code) => LEAVES.test(code) || REPLACES.test(mark(code));
    const wasTaken = !turnsAway((0,nodes/* fieldText */.gF)(statement, 'consequence'));
    return isTest(mark(conditionOf(statement)), wasTaken) && turnsAway(statement.text);
}
function conditionOf(node) {
    if (!/^(?:if_statement|ternary_expression)$/.test(node.type))
        return '';
    return `${(0,nodes/* fieldText */.gF)(node, 'initializer')} ${(0,nodes/* fieldText */.gF)(node, 'condition')}`;
}
function isTest(condition, holds) {
    if (!condition.includes(IT))
        return false;
    if (TESTS.some((test) => test.test(condition)))
        return true;
    return LOOKS_UP.test(condition) && holds !== MISSES.test(condition);
}
function statementsBefore(node) {
    const statements = [];
    let previous = node.previousNamedSibling;
    while (previous && statements.length < MOST_STATEMENTS) {
        statements.push(previous);
        previous = previous.previousNamedSibling;
    }
    return statements;
}

// EXTERNAL MODULE: ./build/scan/syntax/flow/variables.js
var variables = __webpack_require__(20566);
;// CONCATENATED MODULE: ./build/scan/syntax/flow/origin.js



/** From the safest up: nobody, the program itself, the function's caller, or plainly a user. */
const ORIGINS = ['constant', 'program', 'caller', 'user'];
const MAKES_SAFE = /(?:(?<!un)(?:quote|escape)|saniti[sz]e|purify|placeholders?|(?:^|\.)esc$)\w*$/i;
const origin_LOOKS_UP = /\.(?:get|getOrDefault)$/;
const CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$/;
const SAFE_NAME = /^(?:safe|escaped|saniti[sz]ed|quoted)|(?:^p|P)laceholders?$|^length$/;
/** Python passes these as parameters, but no caller chooses them. */
/** Of a name that the file never binds, the name is all that we know. */
const CALLS_ITSELF_INPUT = /^(?:user|untrusted|raw)_?(?:input|data|code|content|value)$/i;
const OWN_OBJECT = /^(?:self|cls)$/;
const MOST_STEPS = 300;
/** Who can choose a value. It follows names within one file: a guide to severity, not a proof. */
function originOf(node, dialect) {
    return trace(node, { dialect, seen: new Set() });
}
function worstOrigin(origins) {
    return ORIGINS.findLast((origin) => origins.includes(origin)) ?? 'constant';
}
function trace(node, search) {
    const { dialect, seen } = search;
    if (!node || seen.has(node.id))
        return 'constant';
    if (seen.size >= MOST_STEPS)
        return 'program';
    seen.add(node.id);
    const expression = (0,flow_dialect/* expressionOf */.e)(node, dialect);
    switch (expression.kind) {
        case 'text':
        case 'constant':
            return 'constant';
        case 'name':
            return traceNamed(node, node.text, search, () => traceVariable(node, search));
        case 'member':
            return traceNamed(node, expression.name ?? '', search, () => isInputOfAlias(expression.object, expression.name, dialect)
                ? 'user'
                : trace(expression.object, search));
        case 'call':
            return traceCall(expression, search);
        case 'unknown':
            return 'program';
        default:
            return traceAll(expression.parts, search);
    }
}
/** `current.query`, after `current = useRoute()`. */
function isInputOfAlias(object, field, dialect) {
    if (!object || !field || (0,flow_dialect/* expressionOf */.e)(object, dialect).kind !== 'name')
        return false;
    return dialect.userInput.test(`${(0,variables/* resolve */.hd)(object, dialect).text}.${field}`);
}
function traceAll(nodes, search) {
    return worstOrigin(nodes.map((node) => trace(node, search)));
}
function traceNamed(node, name, { dialect }, follow) {
    if (SAFE_NAME.test(name))
        return 'constant';
    const origin = inputOrigin(node.text, dialect) ?? follow();
    if (origin === 'constant' || (origin === 'program' && CONSTANT_NAME.test(name)))
        return 'constant';
    return isChecked(node, dialect) ? 'constant' : origin;
}
function traceCall(call, search) {
    const { callee, receiver, values } = call;
    const { dialect } = search;
    if (isSanitiser(callee, dialect))
        return 'constant';
    const input = inputOrigin(callee, dialect);
    if (input)
        return input;
    // A key only picks among a table's own values.
    if (origin_LOOKS_UP.test(callee) && receiver)
        return trace(receiver, search);
    if (!dialect.formatters.test(callee) && !dialect.keepers.test(callee)) {
        const own = trace(receiver, search);
        const given = traceAll(values, search);
        const isHidden = dialect.methodsHideInput && given === 'user' && !isNamespace(receiver, dialect);
        return worstOrigin([own, isHidden ? 'caller' : given, 'program']);
    }
    return traceAll(isNamespace(receiver, dialect) ? values : [receiver, ...values], search);
}
function inputOrigin(code, dialect) {
    if (dialect.userInput.test(code))
        return 'user';
    return dialect.callerInput?.test(code) ? 'caller' : undefined;
}
function isSanitiser(callee, dialect) {
    return MAKES_SAFE.test(callee) || dialect.sanitisers.test(callee);
}
/** The `fmt` of `fmt.Sprintf`: a name that no variable has. */
function isNamespace(receiver, dialect) {
    if (!receiver)
        return true;
    return (0,flow_dialect/* expressionOf */.e)(receiver, dialect).kind === 'name' && !(0,variables/* variableOf */.Qn)(receiver, dialect);
}
function traceVariable(name, search) {
    const { dialect } = search;
    const bindings = (0,variables/* variableOf */.Qn)(name, dialect)?.bindings;
    if (!bindings && CALLS_ITSELF_INPUT.test(name.text))
        return 'caller';
    if (!bindings || OWN_OBJECT.test(name.text))
        return 'program';
    if (bindings.some(({ type }) => type && dialect.safeTypes.test(type)))
        return 'constant';
    if (bindings.some((binding) => cleans(binding, name, dialect)))
        return 'constant';
    return worstOrigin(bindings.map((binding) => traceBinding(binding, search)));
}
function traceBinding({ kind, value, field, type }, search) {
    const { dialect } = search;
    if (type && dialect.userTypes?.test(type))
        return 'user';
    if (field && value && dialect.userInput.test(`${value.text}.${field}`))
        return 'user';
    return kind === 'parameter' ? 'caller' : trace(value, search);
}
/** `name = escape(name)`, before the use. */
function cleans({ kind, value }, use, dialect) {
    if (kind !== 'assigned' || !value || (0,flow_dialect/* contains */.g)(value, use))
        return false;
    const call = (0,flow_dialect/* expressionOf */.e)(value, dialect);
    if (call.kind !== 'call' || value.startIndex > use.startIndex)
        return false;
    const takesName = [call.receiver, ...call.values].some((part) => part?.text === use.text);
    return takesName && isSanitiser(call.callee, dialect);
}


/***/ }),

/***/ 18920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf),
/* harmony export */   v: () => (/* binding */ HOLE)
/* harmony export */ });
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96521);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13513);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20566);



/** Stands for each value in a `Text`'s wording. */
const HOLE = '\u{FFFC}';
const FORMAT_VERB = /%(?:\d\$)?[-+# \d.]*[a-zA-Z]|\{\d*\}/g;
const HARMLESS_VERB = /[dfxXobtq]$/;
const MOST_STEPS = 300;
const MOST_BEFORE = 200;
/** Takes a value apart, through variables, concatenation, templates and formatting calls. */
function textOf(node, dialect) {
    const search = { dialect, seen: new Set(), hasJoined: false };
    const holes = [];
    let wording = '';
    for (const piece of piecesOf(node, search)) {
        if (typeof piece !== 'string') {
            holes.push({
                node: piece,
                origin: (0,_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(piece, dialect),
                before: wording.slice(-MOST_BEFORE),
            });
        }
        wording += typeof piece === 'string' ? piece : HOLE;
    }
    return {
        wording,
        isBuilt: search.hasJoined && holes.length > 0 && wording.length > holes.length,
        holes,
        origin: (0,_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .worstOrigin */ .ej)(holes.map(({ origin }) => origin)),
    };
}
function piecesOf(node, search) {
    if (!node || search.seen.has(node.id))
        return [];
    if (search.seen.size >= MOST_STEPS)
        return [node];
    search.seen.add(node.id);
    const expression = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionOf */ .e)(node, search.dialect);
    switch (expression.kind) {
        case 'text':
            return [expression.text];
        case 'name':
            return unlessBare(node, piecesOfVariable(node, search));
        case 'call':
            return unlessBare(node, piecesOfCall(expression, search));
        case 'joined':
        case 'either':
        case 'collection':
            search.hasJoined ||= expression.kind === 'joined';
            return expression.parts.flatMap((part) => piecesOf(part, search));
        default:
            return [node];
    }
}
/** A name or a call that holds no written text is itself the hole, so checks on it count. */
function unlessBare(node, pieces) {
    return pieces.some((piece) => typeof piece === 'string' && /\w|</.test(piece)) ? pieces : [node];
}
function piecesOfVariable(name, search) {
    const variable = (0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .variableOf */ .Qn)(name, search.dialect);
    const bindings = (variable?.bindings ?? []).filter(({ value }) => !(0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .g)(value, name) && !isLater(value, name, variable?.scope));
    const isOwn = bindings.every(({ kind, field }) => kind !== 'parameter' && kind !== 'item' && field === undefined);
    if (!isOwn)
        return [];
    const pieces = bindings.flatMap(({ value }) => piecesOf(value, search));
    search.hasJoined ||= bindings.some(({ kind }) => kind === 'appended');
    // `sort = allowed.has(x) ? x : 'id'`, or a check on the name, clears all of its parts.
    if ((0,_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(name, search.dialect) !== 'constant')
        return pieces;
    return pieces.filter((piece) => typeof piece === 'string');
}
/** What a local variable gets further down does not reach this use. */
function isLater(value, use, scope) {
    if (!value || !scope?.parent || scope.type.includes('class'))
        return false;
    return value.startIndex > use.startIndex;
}
function piecesOfCall({ callee, receiver, values }, search) {
    const { dialect } = search;
    if ((0,_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isSanitiser */ .Tq)(callee, dialect))
        return [];
    const parts = (0,_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .isNamespace */ .GW)(receiver, dialect) ? values : [receiver, ...values];
    if (dialect.keepers.test(callee) && !dialect.formatters.test(callee)) {
        return piecesOf(parts[0], search);
    }
    if (!dialect.formatters.test(callee))
        return [];
    search.hasJoined = true;
    const [first = [], ...rest] = parts.map((part) => piecesOf(part, search));
    return /format|printf/i.test(callee) ? fillIn(first, rest) : [...first, ...rest.flat()];
}
/** Puts each value at its verb. One that is printed as a number, or quoted, is dropped. */
function fillIn(format, values) {
    const waiting = [...values];
    const filled = format.flatMap((piece) => {
        if (typeof piece !== 'string')
            return [piece];
        const verbs = piece.match(FORMAT_VERB) ?? [];
        return piece.split(FORMAT_VERB).flatMap((words, index) => {
            const verb = verbs[index];
            if (!verb)
                return [words];
            const value = waiting.shift() ?? [verb];
            return HARMLESS_VERB.test(verb) ? [words, verb] : [words, ...value];
        });
    });
    return [...filled, ...waiting.flat()];
}


/***/ }),

/***/ 20566:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qn: () => (/* binding */ variableOf),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   iv: () => (/* binding */ declares)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96521);


const MOST_ALIASES = 8;
const indexes = new WeakMap();
/** The variable that a name means where it stands, or seen `from` further out, if the file binds it. */
function variableOf(name, dialect, from = name) {
    const index = indexes.get(name.tree) ?? readIndex(name.tree, dialect);
    const { text } = name;
    const namesakes = index.variables.get(text) ?? sortByScope(index.bindings.get(text), dialect);
    index.variables.set(text, namesakes);
    return nearest(from, namesakes);
}
/** What a node stands for: through brackets, casts and names that get one value only. */
function resolve(node, dialect) {
    let current = node;
    for (let step = 0; step < MOST_ALIASES; step += 1) {
        const next = aliasedBy(current, dialect);
        if (!next)
            break;
        current = next;
    }
    return current;
}
function aliasedBy(node, dialect) {
    const expression = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionOf */ .e)(node, dialect);
    if (expression.kind === 'either' && expression.parts.length === 1)
        return expression.parts[0];
    if (expression.kind !== 'name')
        return undefined;
    const [only, ...others] = (variableOf(node, dialect)?.bindings ?? []).filter(({ kind, value }) => value || kind !== 'declared');
    if (!only || others.length > 0 || only.field !== undefined)
        return undefined;
    return only.kind === 'declared' || only.kind === 'assigned' ? only.value : undefined;
}
function readIndex(tree, dialect) {
    const bindings = new Map();
    for (const node of tree.rootNode.descendantsOfType(Object.keys(dialect.bindings))) {
        for (const binding of dialect.bindings[node.type]?.(node) ?? []) {
            const namesakes = bindings.get(binding.name.text) ?? [];
            namesakes.push(binding);
            bindings.set(binding.name.text, namesakes);
        }
    }
    const index = { bindings, variables: new Map() };
    indexes.set(tree, index);
    return index;
}
function sortByScope(bindings, dialect) {
    const namesakes = new Map();
    function add(binding, scope = binding.name.tree.rootNode) {
        const variable = namesakes.get(scope.id) ?? { scope, bindings: [] };
        variable.bindings.push(binding);
        namesakes.set(scope.id, variable);
    }
    for (const binding of bindings?.filter(declares) ?? []) {
        add(binding, binding.scope ?? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .closest */ .kp)(binding.name, ...dialect.scopes));
    }
    for (const binding of bindings?.filter((binding) => !declares(binding)) ?? []) {
        add(binding, nearest(binding.name, namesakes)?.scope);
    }
    return namesakes;
}
function declares({ kind }) {
    return kind !== 'assigned' && kind !== 'appended';
}
function nearest(name, namesakes) {
    if (namesakes.size === 0)
        return undefined;
    for (let scope = name; scope; scope = scope.parent) {
        const variable = namesakes.get(scope.id);
        if (variable)
            return variable;
    }
    return undefined;
}


/***/ }),

/***/ 20807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   Jh: () => (/* binding */ sideOf),
/* harmony export */   SH: () => (/* binding */ GO_DIALECT),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   mk: () => (/* binding */ NUMERIC)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];
const NUMERIC = /^(?:\[\]|\*)?(?:u?int\d*|float\d+|bool|time\.\w+|uuid\.UUID)$/;
const PRINTS_TO = /^fmt\.Fprint/;
const FILLS_POINTER = /\.(?:Decode|Unmarshal|(?:Should|Must)?Bind\w*|BodyParser|Scan)$/;
/** The values on one side of an assignment, or the variables of a range clause. */
function sideOf(node, side) {
    const values = node?.childForFieldName(side)?.namedChildren ?? [];
    return values.filter(({ type }) => type !== 'comment');
}
/** `a.b`, in `a.b.c()`. */
function receiverOf(call) {
    return call.childForFieldName('function')?.childForFieldName('operand') ?? undefined;
}
/** `%q` quotes for Go, which protects neither SQL, HTML nor a shell, so it is read as `%s`. */
function text(literal) {
    const written = literal.text.slice(1, -1).replaceAll(/\\[nt]/g, ' ');
    return { kind: 'text', text: written.replaceAll('\\"', '"').replaceAll('%q', '"%s"') };
}
function constant() {
    return { kind: 'constant' };
}
function wrapper(node) {
    return { kind: 'either', parts: [node.childForFieldName('operand') ?? node.lastNamedChild] };
}
function call(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(node);
    if (callee === 'make')
        return { kind: 'collection', parts: [] };
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node).slice(PRINTS_TO.test(callee) ? 1 : 0);
    return { kind: 'call', callee, receiver: receiverOf(node), values };
}
function binary(node) {
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator') !== '+')
        return constant();
    return { kind: 'joined', parts: ['left', 'right'].map((side) => node.childForFieldName(side)) };
}
function paired(names, values, rest) {
    return names
        .map((name, index) => ({ ...rest, name, value: values[index] ?? values[0] }))
        .filter(({ name }) => name.type === 'identifier');
}
function specified(node) {
    const type = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type');
    const names = node.childrenForFieldName('name');
    return paired(names, sideOf(node, 'value'), { kind: 'declared', type });
}
function parameters(node) {
    const owner = node.parent?.parent;
    if (!owner || !FUNCTIONS.includes(owner.type))
        return [];
    const names = node.childrenForFieldName('name');
    const type = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type');
    // A receiver's fields are the program's own, so it stands for an unknown value.
    const isPassed = owner.childForFieldName('parameters')?.id === node.parent?.id;
    return paired(names, isPassed ? [] : [node], { kind: isPassed ? 'parameter' : 'declared', type });
}
function assigned(node) {
    const [names, values] = [sideOf(node, 'left'), sideOf(node, 'right')];
    const [name] = names;
    if (name?.type === 'identifier' && values[0]?.text.startsWith(`append(${name.text},`)) {
        return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(values[0])
            .slice(1)
            .map((value) => ({ name, kind: 'appended', value }));
    }
    if (name?.type === 'index_expression') {
        return paired(name.childrenForFieldName('operand'), values, { kind: 'appended' });
    }
    return paired(names, values, {
        kind: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator') === '=' ? 'assigned' : 'appended',
    });
}
/** Calls that write to a builder, or fill in what they are given a pointer to. */
function written(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(node);
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node);
    if (callee.endsWith('.WriteString') && callee !== 'io.WriteString') {
        return paired([receiverOf(node) ?? node], values, { kind: 'appended' });
    }
    const pointed = values
        .filter((value) => value.type === 'unary_expression' && value.text.startsWith('&'))
        .flatMap((pointer) => pointer.childrenForFieldName('operand'));
    if (PRINTS_TO.test(callee))
        return paired(pointed, [node], { kind: 'appended' });
    return FILLS_POINTER.test(callee) ? paired(pointed, [node], { kind: 'assigned' }) : [];
}
function loop(node) {
    const body = node.childForFieldName('body');
    const header = node.firstNamedChild;
    if (header?.type === 'range_clause') {
        const item = sideOf(header, 'left').at(-1);
        return { node, body, item, collection: header.childForFieldName('right') };
    }
    if (header?.type === 'call_expression' && /\.(?:Next|Scan)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(header))) {
        return { node, body, collection: header };
    }
    const calls = header?.type === 'for_clause' ? header.descendantsOfType('call_expression') : [];
    const [collection] = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(calls.find((size) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(size) === 'len'));
    // A longer stride takes a batch at a time.
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(header, 'update').includes('+=') ? { node, body } : { node, body, collection };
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
        interpreted_string_literal: text,
        raw_string_literal: text,
        int_literal: constant,
        float_literal: constant,
        rune_literal: constant,
        true: constant,
        false: constant,
        nil: constant,
        identifier: () => ({ kind: 'name' }),
        selector_expression: (node) => ({
            kind: 'member',
            object: node.childForFieldName('operand'),
            name: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'field'),
        }),
        index_expression: (node) => ({ kind: 'member', object: node.childForFieldName('operand') }),
        parenthesized_expression: wrapper,
        unary_expression: wrapper,
        slice_expression: wrapper,
        type_conversion_expression: wrapper,
        type_assertion_expression: wrapper,
        variadic_argument: wrapper,
        literal_element: wrapper,
        keyed_element: wrapper,
        composite_literal: (node) => ({ kind: 'collection', parts: sideOf(node, 'body') }),
        binary_expression: binary,
        call_expression: call,
    },
    bindings: {
        var_spec: specified,
        const_spec: specified,
        parameter_declaration: parameters,
        variadic_parameter_declaration: parameters,
        short_var_declaration: (node) => paired(sideOf(node, 'left'), sideOf(node, 'right'), { kind: 'declared' }),
        range_clause: (node) => paired(sideOf(node, 'left'), node.childrenForFieldName('right'), {
            kind: node.children.some(({ type }) => type === ':=') ? 'item' : 'assigned',
        }),
        assignment_statement: assigned,
        call_expression: written,
    },
    loops: { for_statement: loop },
    userInput: /^(?:mux\.Vars|chi\.URLParam|(?:r|req|request)\.(?:URL|Form|PostForm))$|\.(?:(?:Post)?FormValue|PathValue|QueryParam)$/,
    callerInput: /^os\.Args$/,
    userTypes: /^\*?(?:http\.Request|(?:gin|echo)\.Context|fiber\.Ctx)$/,
    safeTypes: new RegExp(`${NUMERIC.source}|^context\\.Context$`),
    sanitisers: /^(?:len|u?int\d*|(?:strconv|time|uuid)\..+|pq\.Quote\w+|\w+\.Marshal\w*|http\.StatusText)$|\.(?:Context|Format|EncodeToString|Sanitize\w*|\w*Escape\w*)$/,
    formatters: /^(?:append|fmt\.[SF]print\w*|strings\.(?:Join|Repeat|Replace\w*)|(?:file)?path\.Join)$/,
    methodsHideInput: true,
    keepers: /^(?:string|strings\.(?:To\w+|Trim\w*))$|\.(?:String|Bytes|Rebind|DecodeString)$/,
};


/***/ }),

/***/ 53701:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   J8: () => (/* binding */ METHODS),
/* harmony export */   QL: () => (/* binding */ NOT_TEXT),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   mA: () => (/* binding */ streamOf),
/* harmony export */   ym: () => (/* binding */ JAVA_DIALECT)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

const METHODS = ['method_declaration', 'constructor_declaration'];
const NOT_TEXT = /(?:^|\s|<)(?:int|long|short|double|float|boolean|Integer|Long|Short|Double|Float|Boolean|Big(?:Decimal|Integer)|UUID|Instant|Local(?:Date|Time|DateTime))(?:>|\[\])?$/;
const LISTS = /^(?:(?:List|Set|Map|Stream|EnumSet|Immutable\w+)\.of|Arrays\.asList|\w+\.values)$/;
const TAKES_EACH = /^(?:forEach|forEachOrdered|map\w*|flatMap|filter|peek|\w+Match|removeIf|toMap)$/;
const STREAMS = /^(?:stream|forEach|removeIf)$/;
function receiverOf(call) {
    return call.childForFieldName('object') ?? undefined;
}
/** The start of a chain of calls: `a`, in `a.b().c()`. */
function rootOf(node) {
    const receiver = node.type === 'method_invocation' ? receiverOf(node) : undefined;
    return receiver ? rootOf(receiver) : node;
}
/** The loop that a lambda or a method reference is the body of, in `forEach` or a stream. */
function streamOf(callback) {
    const node = callback.parent?.parent;
    if (!node || !TAKES_EACH.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name')))
        return undefined;
    const isCollector = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name') === 'toMap';
    let collection;
    for (let link = isCollector ? node.parent?.parent : node; link; link = receiverOf(link)) {
        const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(link, 'name');
        // What follows these works on one result, or on many threads.
        if (/^(?:find(?:First|Any)|parallel\w*|min|max)$/.test(name))
            return undefined;
        if (!STREAMS.test(name))
            continue;
        collection = (name === 'stream' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(link)[0]) || receiverOf(link);
    }
    return collection && { node, body: callback, collection };
}
function constant() {
    return { kind: 'constant' };
}
function partsOf(node, ...fields) {
    return fields.map((field) => node.childForFieldName(field));
}
function text(literal) {
    const written = literal.text.replaceAll(/^"(?:"")?|"(?:"")?$/g, '');
    return { kind: 'text', text: written.replaceAll(/\\[nt]/g, ' ').replaceAll('\\"', '"') };
}
function call(node) {
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(node);
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node);
    if (LISTS.test(callee) && values.length > 0)
        return { kind: 'collection', parts: values };
    if (/^new \w*(?:List|Set)\b/.test(callee)) {
        return { kind: values.length > 0 ? 'either' : 'collection', parts: values };
    }
    if (callee.endsWith('.toArray'))
        return { kind: 'either', parts: partsOf(node, 'object') };
    if (callee === 'Collections.nCopies')
        return { kind: 'either', parts: values.slice(1) };
    // A stream that is mapped to a literal holds nothing of what it began with.
    if (/\.map(?:ToObj)?\(\w+->"[^"]*"\)\.collect$/.test(callee))
        return constant();
    return { kind: 'call', callee, receiver: receiverOf(node), values };
}
function declared(node) {
    const name = node.childForFieldName('name');
    const owner = node.type === 'variable_declarator' ? node.parent : node;
    if (!name || !owner)
        return [];
    if (owner.type === 'spread_parameter')
        return [{ name, kind: 'parameter' }];
    // A field is set elsewhere, so without a value here it stands for an unknown one.
    const value = node.childForFieldName('value') ?? (owner.type === 'field_declaration' ? node : null);
    return [{ name, kind: 'declared', value, type: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(owner, 'type') }];
}
function named(node, rest) {
    return node.childrenForFieldName('name').map((name) => ({ name, ...rest }));
}
function lambdaParameters(node) {
    const list = node.childForFieldName('parameters');
    const names = [list, ...(list?.namedChildren ?? [])].filter((name) => name?.type === 'identifier');
    const value = streamOf(node)?.collection ?? node;
    return names.flatMap((name) => (name ? { name, kind: 'item', value } : []));
}
function assigned(node) {
    const [name, value] = partsOf(node, 'left', 'right');
    if (name?.type !== 'identifier')
        return [];
    return [{ name, kind: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator') === '=' ? 'assigned' : 'appended', value }];
}
function appended(node) {
    if (!/^(?:append|add)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'name')))
        return [];
    // The outermost call of a chain speaks for all of it, so that the parts keep their order.
    if ((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node.parent, 'name') === 'append')
        return [];
    const values = [];
    let name = node;
    for (; name && /^(?:append|add)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(name, 'name')); name = receiverOf(name)) {
        values.unshift(...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(name));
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
    // A longer stride takes a batch at a time.
    if (!bound || (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'update').includes('+='))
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
        string_literal: text,
        character_literal: (node) => ({ kind: 'text', text: node.text.slice(-2, -1) }),
        decimal_integer_literal: constant,
        decimal_floating_point_literal: constant,
        class_literal: constant,
        null_literal: constant,
        true: constant,
        false: constant,
        identifier: () => ({ kind: 'name' }),
        field_access: (node) => ({
            kind: 'member',
            object: node.childForFieldName('object'),
            name: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'field'),
        }),
        array_access: (node) => ({ kind: 'member', object: node.childForFieldName('array') }),
        parenthesized_expression: (node) => ({ kind: 'either', parts: [node.firstNamedChild] }),
        cast_expression: (node) => ({ kind: 'either', parts: partsOf(node, 'value') }),
        array_creation_expression: (node) => node.childForFieldName('value')
            ? { kind: 'either', parts: partsOf(node, 'value') }
            : undefined,
        array_initializer: (node) => ({ kind: 'collection', parts: node.namedChildren }),
        ternary_expression: (node) => ({
            kind: 'either',
            parts: partsOf(node, 'consequence', 'alternative'),
        }),
        switch_expression: (node) => ({
            kind: 'either',
            parts: node
                .descendantsOfType(['expression_statement', 'yield_statement'])
                .map((arm) => arm.firstNamedChild),
        }),
        binary_expression: (node) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator') === '+'
            ? { kind: 'joined', parts: partsOf(node, 'left', 'right') }
            : constant(),
        method_invocation: call,
        object_creation_expression: call,
    },
    bindings: {
        variable_declarator: declared,
        resource: declared,
        formal_parameter: (node) => named(node, { kind: 'parameter', type: node.text.replace(/\s*\w+$/, '') }),
        catch_formal_parameter: (node) => named(node, { kind: 'declared', value: node }),
        instanceof_expression: (node) => named(node, { kind: 'declared', value: node.childForFieldName('left') }),
        enhanced_for_statement: (node) => named(node, {
            kind: 'item',
            value: node.childForFieldName('value'),
            type: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type'),
        }),
        lambda_expression: lambdaParameters,
        assignment_expression: assigned,
        method_invocation: appended,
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
        lambda_expression: streamOf,
    },
    userInput: /\.(?:getParameter(?:Values|Map)?|getQueryString|queryParams?|pathParam|formParam)$|\b(?:req|request)\.get(?:Headers?|Cookies|PathInfo|RequestUR[IL]|InputStream|Reader|Part)$/,
    userTypes: /@(?:Request(?:Param|Body|Header|Part)|PathVariable|CookieValue|ModelAttribute|(?:Query|Path|Form|Header)Param)\b|\bMultipartFile$/,
    safeTypes: NOT_TEXT,
    sanitisers: /^(?:Integer|Long|Double|Boolean|UUID|Local\w+|Instant|Math|Encode|URLEncoder|Jsoup|ESAPI)\.|\.(?:size|length|ordinal|getSimpleName|get(?:Int|Long|ContextPath|ColumnName)|(?:escape|encodeFor|enquote)\w+)$|^(?!String\.)[A-Z]\w+\.valueOf$/,
    formatters: /(?:^|\.)(?:format|formatted|concat|append|join|replace|repeat)$|^new String(?:Builder|Buffer|Joiner)$/,
    methodsHideInput: true,
    keepers: /\.(?:toString|trim|strip\w*|to(?:Lower|Upper)Case|substring|decode)$|^String\.valueOf$/,
};


/***/ }),

/***/ 58218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JS: () => (/* binding */ JS)
});

// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/loops.js
var loops = __webpack_require__(83879);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/nodes.js
var javascript_nodes = __webpack_require__(52549);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/per-tree.js
var per_tree = __webpack_require__(95996);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/types.js


const SAFE_PART = /^(?:(?:number|bigint|boolean|Date)(?:\[\])?|null|undefined|\d+|'[^']*'|"[^"]*"|)$/;
const safeAliases = (0,per_tree/* perTree */.e)((root) => {
    const aliases = root
        .descendantsOfType(['type_alias_declaration', 'enum_declaration'])
        .filter((alias) => alias.type === 'enum_declaration' || isSafe((0,nodes/* fieldText */.gF)(alias, 'value')));
    return new Set(aliases.map((alias) => (0,nodes/* fieldText */.gF)(alias, 'name')));
});
/** The fields that every type in the file declares as safe. */
const safeFields = (0,per_tree/* perTree */.e)((root) => {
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

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/bindings.js




const IMPORTS = /^(?:require|\(?await import)\(/;
const BINDINGS = {
    ...Object.fromEntries(javascript_nodes/* FUNCTIONS */.AW.map((type) => [type, functionBindings])),
    class_declaration: ownName,
    variable_declarator: declared,
    catch_clause: (node) => unpack((0,javascript_nodes/* field */.ZZ)(node, 'parameter'), { kind: 'declared', value: node }),
    for_in_statement: (node) => unpack((0,javascript_nodes/* field */.ZZ)(node, 'left'), {
        kind: (0,nodes/* fieldText */.gF)(node, 'kind') ? 'item' : 'assigned',
        value: (0,javascript_nodes/* field */.ZZ)(node, 'right'),
        scope: (0,nodes/* fieldText */.gF)(node, 'kind') === 'var' ? functionScopeOf(node) : node,
    }),
    assignment_expression: (node) => unpack((0,javascript_nodes/* field */.ZZ)(node, 'left'), { kind: 'assigned', value: (0,javascript_nodes/* field */.ZZ)(node, 'right') }),
    augmented_assignment_expression: (node) => unpack((0,javascript_nodes/* field */.ZZ)(node, 'left'), {
        kind: (0,nodes/* fieldText */.gF)(node, 'operator') === '+=' ? 'appended' : 'assigned',
        value: (0,javascript_nodes/* field */.ZZ)(node, 'right'),
    }),
    update_expression: (node) => unpack((0,javascript_nodes/* field */.ZZ)(node, 'argument'), { kind: 'assigned', value: node }),
    call_expression: pushed,
};
/** What the file imports is left unbound, like a global. */
function declared(node) {
    const value = (0,javascript_nodes/* field */.ZZ)(node, 'value');
    if (value && IMPORTS.test(value.text) && !(0,javascript_nodes/* functionAround */.OC)(node))
        return [];
    const scope = node.parent?.type === 'variable_declaration' ? functionScopeOf(node) : undefined;
    return unpack((0,javascript_nodes/* field */.ZZ)(node, 'name'), { kind: 'declared', value, type: typeOf(node), scope });
}
function pushed(call) {
    if (!/^(?:push|unshift)$/.test((0,javascript_nodes/* methodOf */.NY)(call)))
        return [];
    return (0,javascript_nodes/* valuesOf */.sm)(call).flatMap((value) => unpack((0,javascript_nodes/* receiverOf */.Vg)(call), { kind: 'appended', value }));
}
function functionBindings(definition) {
    const loop = (0,loops/* callbackLoop */.Y)(definition);
    const parameters = (0,javascript_nodes/* parametersOf */.mC)(definition).flatMap((parameter) => {
        const source = { kind: 'parameter', type: typeOf(parameter), scope: definition };
        if (loop && parameter.id === loop.item?.id) {
            return unpack(parameter, { ...source, kind: 'item', value: loop.collection });
        }
        const isIndex = loop && /^(?:[ijn]|idx|index)$/.test((0,javascript_nodes/* nameOf */.Vb)(parameter));
        const decorator = /^@\w+/.exec(parameter.text)?.[0];
        const type = source.type === 'number' || isIndex ? 'number' : (decorator ?? source.type);
        return unpack(parameter, { ...source, type });
    });
    return definition.type.endsWith('declaration')
        ? [...ownName(definition), ...parameters]
        : parameters;
}
function ownName(definition) {
    const scope = (0,nodes/* closest */.kp)(definition.parent, 'statement_block', 'program');
    return unpack((0,javascript_nodes/* field */.ZZ)(definition, 'name'), { kind: 'declared', value: definition, scope });
}
function functionScopeOf(node) {
    return (0,nodes/* closest */.kp)(node, ...javascript_nodes/* FUNCTIONS */.AW, 'program');
}
/** One binding for each name in a pattern. */
function unpack(pattern, source) {
    switch (pattern?.type) {
        case 'identifier':
        case 'shorthand_property_identifier_pattern':
            return [{ ...source, name: pattern }];
        case 'object_pattern':
            return (0,javascript_nodes/* partsOf */.CI)(pattern).flatMap((part) => {
                const key = (0,javascript_nodes/* keyOf */.TN)(part);
                const type = isSafeField(key, part) ? 'number' : source.type;
                return unpack(part, { ...source, type, field: source.field ?? key });
            });
        case 'array_pattern':
            return (0,javascript_nodes/* partsOf */.CI)(pattern).flatMap((part) => unpack(part, { field: '', ...source }));
        case 'pair_pattern':
            return unpack((0,javascript_nodes/* field */.ZZ)(pattern, 'value'), source);
        case 'required_parameter':
        case 'optional_parameter':
            return unpack((0,javascript_nodes/* field */.ZZ)(pattern, 'pattern'), source);
        case 'assignment_pattern':
        case 'object_assignment_pattern':
        case 'rest_pattern':
            return unpack((0,javascript_nodes/* partsOf */.CI)(pattern)[0], source);
        default:
            return [];
    }
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/expressions.js



const CONSTANT = { kind: 'constant' };
const CONSTANTS = ['number', 'true', 'false', 'null', 'undefined', 'regex'];
const ARITHMETIC = ['unary_expression', 'update_expression'];
const PASS_THROUGH = [...javascript_nodes/* WRAPPERS */.V4, 'template_substitution', 'spread_element', 'jsx_expression'];
const OWN_PLACE = /^__(?:dirname|filename)$/;
/** A pattern that removes all but some characters, or rewrites quotes or angle brackets. */
const CLEANING_PATTERN = /^\/(?:\[\^|\\[WD]|\(?\[[^\]]*[<'"]|[<>'"]\/).*g|^["'`][<>'"]["'`]$/;
/** A component's state that is whatever a function returns. */
const DERIVES = /^(?:computed|useMemo|createMemo|\$derived\.by)$/;
const KEEPS_ALLOWED = /(?<!![\w.]+)\.(?:includes|has|hasOwn|test)\(|\w in \w|\bNumber\b/;
const EXPRESSIONS = {
    ...Object.fromEntries([...CONSTANTS, ...ARITHMETIC].map((type) => [type, () => CONSTANT])),
    ...Object.fromEntries(PASS_THROUGH.map((type) => [type, inner])),
    string: ({ text }) => ({ kind: 'text', text: text.slice(1, -1) }),
    string_fragment: ({ text }) => ({ kind: 'text', text }),
    escape_sequence: ({ text }) => ({ kind: 'text', text: /['"]/.test(text) ? text.slice(1) : ' ' }),
    template_string: (node) => ({ kind: 'joined', parts: (0,javascript_nodes/* partsOf */.CI)(node) }),
    identifier: ({ text }) => (OWN_PLACE.test(text) ? CONSTANT : { kind: 'name' }),
    shorthand_property_identifier: () => ({ kind: 'name' }),
    member_expression: member,
    subscript_expression: (node) => ({ kind: 'member', object: node.childForFieldName('object') }),
    array: (node) => ({ kind: 'collection', parts: (0,javascript_nodes/* partsOf */.CI)(node) }),
    object: (node) => ({ kind: 'collection', parts: (0,javascript_nodes/* partsOf */.CI)(node) }),
    pair: (node) => either(node, 'value'),
    ternary_expression: (node) => either(node, 'consequence', 'alternative'),
    // Not `either`: what is awaited is not the same thing as its promise.
    await_expression: (node) => ({ kind: 'member', object: (0,javascript_nodes/* partsOf */.CI)(node)[0] ?? null }),
    binary_expression: binary,
    call_expression: call,
    new_expression: call,
};
function inner(node) {
    return { kind: 'either', parts: (0,javascript_nodes/* partsOf */.CI)(node).slice(0, 1) };
}
function either(node, ...fields) {
    return { kind: 'either', parts: fields.map((name) => node.childForFieldName(name)) };
}
function member(node) {
    const name = (0,nodes/* fieldText */.gF)(node, 'property');
    if (isSafeField(name, node))
        return CONSTANT;
    return { kind: 'member', object: node.childForFieldName('object'), name };
}
function binary(node) {
    const operator = (0,nodes/* fieldText */.gF)(node, 'operator');
    const parts = [node.childForFieldName('left'), node.childForFieldName('right')];
    if (operator === '+')
        return { kind: 'joined', parts };
    if (operator === '&&')
        return { kind: 'either', parts: [null, ...parts.slice(1)] };
    return operator === '||' || operator === '??' ? { kind: 'either', parts } : CONSTANT;
}
function call(node) {
    const callee = ((0,javascript_nodes/* functionCalledBy */.vL)(node)?.text ?? '').replaceAll(/\s+|\?(?=\.)/g, '');
    const template = (0,javascript_nodes/* field */.ZZ)(node, 'arguments');
    if (template?.type === 'template_string') {
        // Tags such as `sql` and `html` exist to escape their values.
        return /^(?:String\.raw|dedent|stripIndents?|oneLine)$/.test(callee)
            ? { kind: 'joined', parts: [template] }
            : CONSTANT;
    }
    const receiver = (0,javascript_nodes/* receiverOf */.Vg)(node);
    const values = (0,javascript_nodes/* valuesOf */.sm)(node);
    const [getter] = values;
    if (DERIVES.test(callee) && getter && (0,javascript_nodes/* isFunction */.Tn)(getter)) {
        return { kind: 'either', parts: [null, ...(0,javascript_nodes/* resultsOf */.qS)(getter)] };
    }
    return ((receiver && builtInCall((0,javascript_nodes/* methodOf */.NY)(node), receiver, values)) ?? {
        kind: 'call',
        callee: node.type === 'new_expression' ? `new ${callee}` : callee,
        receiver,
        values,
    });
}
/** Methods of arrays and strings whose result holds only some of what goes in. */
function builtInCall(method, receiver, values) {
    const [first, second] = values;
    if (!first)
        return undefined;
    switch (method) {
        case 'map':
        case 'flatMap':
            if ((0,javascript_nodes/* isFunction */.Tn)(first))
                return { kind: 'either', parts: [null, ...(0,javascript_nodes/* resultsOf */.qS)(first)] };
            return /^(?:Number|parseInt)$|escape|encode|quote/i.test(first.text) ? CONSTANT : undefined;
        case 'from':
            if (!second || !(0,javascript_nodes/* isFunction */.Tn)(second))
                return undefined;
            return { kind: 'either', parts: [null, ...(0,javascript_nodes/* resultsOf */.qS)(second)] };
        case 'join':
            return receiver.text === 'path' ? undefined : { kind: 'joined', parts: [receiver] };
        case 'fill':
            return { kind: 'either', parts: [null, first] };
        case 'filter':
            return KEEPS_ALLOWED.test(first.text) ? CONSTANT : undefined;
        case 'find':
        case 'repeat':
            return { kind: 'member', object: receiver };
        case 'replace':
        case 'replaceAll':
            return replaced(receiver, first, second);
        default:
            return undefined;
    }
}
function replaced(text, pattern, replacement) {
    if (CLEANING_PATTERN.test(pattern.text))
        return CONSTANT;
    return { kind: 'joined', parts: [text, replacement ?? null] };
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/dialect.js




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
const JS = {
    scopes: [
        ...javascript_nodes/* FUNCTIONS */.AW,
        'program',
        'statement_block',
        'for_statement',
        'for_in_statement',
        'catch_clause',
        'switch_body',
    ],
    functions: javascript_nodes/* FUNCTIONS */.AW,
    expressions: EXPRESSIONS,
    bindings: BINDINGS,
    loops: loops/* LOOPS */.q,
    userInput: new RegExp(`^(?:${USER_INPUT.map(({ source }) => source).join('|')})$`),
    callerInput: /^(?:process\.argv|this\.props|\w+\.(?:json|text)|(?:local|session)Storage\.getItem|prompt)$|(?:\)|[iI]nput|target)\.value$/,
    userTypes: /^@(?:Query|Param|Body|Headers)$/,
    safeTypes: /^number$/,
    sanitisers: /^(?:Number|BigInt|Boolean|(?:Number\.)?parse(?:Int|Float)|Math\.\w+|(?:new )?Date(?:\.now)?|encodeURI(?:Component)?|xss|filterXSS|(?:pg|mysql2?|SqlString)\.?[fF]ormat|(?:he|entities)\.encode|(?:html|shell)(?:Encode|Entities)|encodeHTML|uuid\w*|nanoid|t|\$t|i18n\w*\.t)$|(?:^|\.)(?:toFixed|toISOString|toLocale\w*String|getTime|getFullYear|push|indexOf|randomUUID|randomBytes|digest|tmpdir|renderToStat\w+|renderToString)$/,
    formatters: /^(?:(?:util\.)?format|v?sprintf|path\.(?:join|resolve))$|\.concat$/,
    keepers: /^(?:String|Object\.(?:freeze|keys|values|entries)|decodeURI(?:Component)?|new (?:Set|Map))$|\.(?:join|trim\w*|toString|to(?:Lower|Upper)Case|slice|substring|filter)$/,
};


/***/ }),

/***/ 83879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ callbackLoop),
/* harmony export */   q: () => (/* binding */ LOOPS)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46811);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52549);


const ITERATES = /^(?:forEach|each|map|flatMap|filter|find|findIndex|findLast|some|every|reduce|reduceRight)$/;
const STEPS_BY_ONE = /\+\+|--|[-+]= ?1$/;
const LOOPS = {
    for_in_statement: (node) => ({
        node,
        body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? null,
        collection: listed((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'right')),
        item: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'left'),
    }),
    for_statement: countedLoop,
    while_statement: countedLoop,
    do_statement: (node) => ({ node, body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body') ?? null }),
    arrow_function: callbackLoop,
    function_expression: callbackLoop,
};
/** The loop that `items.map(callback)` or `_.map(items, callback)` makes of its callback. */
function callbackLoop(callback) {
    const call = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .callTaking */ .LB)(callback);
    const method = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodOf */ .NY)(call);
    const receiver = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(call);
    if (!call || !receiver || !ITERATES.test(method))
        return undefined;
    const [first] = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(call);
    const isLibrary = /^(?:_|\$|lodash|jQuery)$/.test(receiver.text);
    if (!isLibrary && first?.id !== callback.id)
        return undefined;
    return {
        node: call,
        body: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(callback, 'body') ?? null,
        collection: listed(isLibrary ? first : receiver),
        item: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .parametersOf */ .mC)(callback)[method.startsWith('reduce') ? 1 : 0],
    };
}
/** It has a collection if it steps by one through something's length. */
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
function listed(collection) {
    if (!/^(?:keys|values|entries)$/.test((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .methodOf */ .NY)(collection)))
        return collection;
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(collection)[0] ?? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .receiverOf */ .Vg)(collection);
}


/***/ }),

/***/ 52549:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ propertyOf),
/* harmony export */   AW: () => (/* binding */ FUNCTIONS),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Ci: () => (/* binding */ callOn),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   Gk: () => (/* binding */ ownNodes),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   LB: () => (/* binding */ callTaking),
/* harmony export */   NY: () => (/* binding */ methodOf),
/* harmony export */   OC: () => (/* binding */ functionAround),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tn: () => (/* binding */ isFunction),
/* harmony export */   V4: () => (/* binding */ WRAPPERS),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   X_: () => (/* binding */ calling),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   dt: () => (/* binding */ isField),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   oA: () => (/* binding */ unwrap),
/* harmony export */   qS: () => (/* binding */ resultsOf),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vL: () => (/* binding */ functionCalledBy),
/* harmony export */   xP: () => (/* binding */ isAsync)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

const FUNCTIONS = [
    'function_declaration',
    'generator_function_declaration',
    'method_definition',
    'function_expression',
    'generator_function',
    'arrow_function',
];
/** These leave their operand's value as it is. */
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
/** The node with any brackets and casts around it. */
function wrapped(node) {
    const { parent } = node;
    return parent && WRAPPERS.includes(parent.type) ? wrapped(parent) : node;
}
function field(node, name) {
    return unwrap(node?.childForFieldName(name));
}
function isField(node, name) {
    return node.parent?.childForFieldName(name)?.id === node.id;
}
/** For a rule's `callee`: functions, methods and constructors with such a name. */
function calling(names) {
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
    return callee?.type === 'identifier' ? callee.text : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(callee, 'property');
}
function receiverOf(call) {
    return field(functionCalledBy(call), 'object');
}
/** The `a` of `a.b[c].d()`. */
function rootOf(node) {
    const inner = field(node, 'object') ?? functionCalledBy(node);
    return inner ? rootOf(inner) : node;
}
/** A tagged template has none: its tag decides what becomes of the values. */
function valuesOf(call) {
    return field(call, 'arguments')?.type === 'arguments' ? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(call) : [];
}
/** The call that the node is passed to. */
function callTaking(node) {
    const list = wrapped(node).parent;
    return list?.type === 'arguments' ? (list.parent ?? undefined) : undefined;
}
/** The call of a method on the node: for `a`, the whole of `a.b()`. */
function callOn(node) {
    const member = wrapped(node).parent;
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
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node.parent, ...FUNCTIONS);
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
/** The nodes of one type that belong to the function itself, not to one within it. */
function ownNodes(definition, type) {
    return definition
        .descendantsOfType(type)
        .filter((node) => functionAround(node)?.id === definition.id);
}
function resultsOf(definition) {
    const body = field(definition, 'body');
    if (body?.type !== 'statement_block')
        return body ? [body] : [];
    return ownNodes(definition, 'return_statement').flatMap(partsOf);
}
/** Whether only the node's truth is used. */
function isCondition(node) {
    const outer = wrapped(node);
    const { parent } = outer;
    if (!parent)
        return false;
    const operator = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(parent, 'operator');
    if (operator === '&&' || operator === '||')
        return isCondition(parent);
    return operator === '!' || isField(outer, 'condition');
}


/***/ }),

/***/ 95996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/** Reads a file once, when first asked about any of its nodes. */
function perTree(read) {
    const results = new WeakMap();
    return ({ tree }) => {
        const result = results.get(tree) ?? read(tree.rootNode);
        results.set(tree, result);
        return result;
    };
}


/***/ }),

/***/ 66865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ PYTHON_DIALECT)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(644);


const COMPREHENSIONS = [
    'list_comprehension',
    'set_comprehension',
    'dictionary_comprehension',
    'generator_expression',
];
const SCOPES = ['module', 'function_definition', 'lambda', 'class_definition', ...COMPREHENSIONS];
const CONSTANTS = ['integer', 'float', 'true', 'false', 'none', 'comparison_operator'];
const UNPACKS = /^(?:pattern_list|tuple_pattern|list_pattern|tuple|as_pattern_target)$/;
/** Added to the type of a parameter that a web framework fills in. */
const FROM_ROUTE = '@route';
function each(types, reader) {
    return Object.fromEntries(types.map((type) => [type, reader]));
}
function partsOf(node) {
    return node.namedChildren.filter(({ type }) => !/^(?:comment|string_start|string_end)$/.test(type));
}
function field(name) {
    return (node) => ({ kind: 'either', parts: [node.childForFieldName(name)] });
}
function readOperator(node) {
    const left = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    const operator = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'operator');
    if (operator !== '%' || !right) {
        return operator === '*' && left?.type === 'string'
            ? { kind: 'either', parts: [left] }
            : { kind: 'joined', parts: [left, right] };
    }
    const values = right.type === 'tuple' ? partsOf(right) : [right];
    return { kind: 'call', callee: 'str.format', receiver: left, values };
}
function readCall(node) {
    const list = node.childForFieldName('arguments');
    return {
        kind: 'call',
        callee: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(node),
        receiver: node.childForFieldName('function')?.childForFieldName('object'),
        values: list?.type === 'generator_expression' ? [list] : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(node),
    };
}
/** A class's own names are reached through `self`, and are no variables of its methods. */
function bind(target, binding) {
    if (target?.type === 'identifier') {
        const scope = binding.scope ?? (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(target, ...SCOPES);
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
        type: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'type') || undefined,
    });
}
/** `name = name.strip()` goes on with a variable, where any other assignment starts one. */
function buildsOnItself(assignment) {
    const name = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(assignment, 'left');
    if (!/^\w+$/.test(name))
        return false;
    const code = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(assignment, 'right').replaceAll(/(?<![f\w])(?:"[^"\n]*"|'[^'\n]*')/g, '');
    return code.includes(name) && new RegExp(`(?<![\\w.])${name}\\b(?!=)`).test(code);
}
function bindParameters(list) {
    const route = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .routeOf */ .Lu)(list.parent);
    return list.namedChildren.flatMap((parameter) => {
        const [name] = parameter.descendantsOfType('identifier');
        if (!name)
            return [];
        const isNumber = route?.includes(`<int:${name.text}>`);
        const isSent = route && !/Depends|^self$/.test(parameter.text);
        const type = `${isNumber ? 'int' : (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(parameter, 'type')}${isSent ? FROM_ROUTE : ''}`;
        return [{ name, kind: 'parameter', type, scope: list.parent ?? undefined }];
    });
}
function bindDefinition(node) {
    const scope = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node.parent, ...SCOPES);
    return bind(node.childForFieldName('name'), { kind: 'declared', value: node, scope });
}
function bindAddition(call) {
    const method = call.childForFieldName('function');
    if (!/^(?:append|extend)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(method, 'attribute')))
        return [];
    const value = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(call)[0];
    return bind(method?.childForFieldName('object') ?? null, { kind: 'appended', value });
}
function readLoop(node) {
    const body = node.childForFieldName('body');
    const item = node.childForFieldName('left');
    return { node, body, item, collection: itemsOf(node.childForFieldName('right')) };
}
/** Its conditions are repeated too. Only its first collection is not. */
function readComprehension(node) {
    const clause = node.namedChildren.find(({ type }) => type === 'for_in_clause');
    const item = clause?.childForFieldName('left');
    return { node, body: node, item, collection: itemsOf(clause?.childForFieldName('right')) };
}
/** A `range` has items only if it counts those of a collection, one at a time. */
function itemsOf(collection) {
    if (collection?.type !== 'call')
        return collection ?? undefined;
    const callee = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .calleeOf */ .ow)(collection);
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(collection);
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
        ...each(CONSTANTS, () => ({ kind: 'constant' })),
        ...each(['list', 'tuple', 'set', 'dictionary'], (node) => ({ kind: 'collection', parts: partsOf(node) })),
        ...each(['parenthesized_expression', 'await', 'boolean_operator', 'list_splat'], (node) => ({ kind: 'either', parts: partsOf(node) })),
        ...each(['string', 'concatenated_string'], (node) => ({ kind: 'joined', parts: partsOf(node) })),
        ...each(COMPREHENSIONS, (node) => ({ kind: 'joined', parts: [node.childForFieldName('body')] })),
        identifier: () => ({ kind: 'name' }),
        string_content: ({ text }) => ({ kind: 'text', text }),
        interpolation: field('expression'),
        keyword_argument: field('value'),
        pair: field('value'),
        attribute: (node) => ({
            kind: 'member',
            object: node.childForFieldName('object'),
            name: (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(node, 'attribute'),
        }),
        subscript: (node) => ({ kind: 'member', object: node.childForFieldName('value') }),
        binary_operator: readOperator,
        conditional_expression: (node) => ({ kind: 'either', parts: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .choicesOf */ .cU)(node) }),
        call: readCall,
    },
    bindings: {
        assignment: (node) => bindSides(buildsOnItself(node) ? 'assigned' : 'declared')(node),
        augmented_assignment: bindSides('appended'),
        for_statement: bindSides('item'),
        for_in_clause: bindSides('item'),
        as_pattern: (node) => bind(node.childForFieldName('alias'), { kind: 'declared', value: node.firstNamedChild }),
        named_expression: (node) => bind(node.childForFieldName('name'), { kind: 'declared', value: node.lastNamedChild }),
        parameters: bindParameters,
        lambda_parameters: bindParameters,
        function_definition: bindDefinition,
        class_definition: bindDefinition,
        call: bindAddition,
    },
    loops: {
        for_statement: readLoop,
        while_statement: readLoop,
        ...each(COMPREHENSIONS, readComprehension),
    },
    userInput: /^(?:(?:flask\.|self\.)?req(?:uest)?\.(?:args|form|values|json|get_json|get_data|data|body|files|cookies|headers|GET|POST|FILES|COOKIES|META|query|query_params|path_params|match_info|params|path|stream)|self\.get_(?:query_|body_)?argument|sys\.argv|sys\.stdin|input)$/,
    userTypes: new RegExp(`${FROM_ROUTE}$`),
    safeTypes: /^(?:Optional\[)?(?:\w+\.)?(?:int|float|bool|UUID|Decimal|date|datetime|Literal)\b/,
    sanitisers: /^(?:int|float|len|bool|round|range|shlex\.join|url_for|reverse|bleach\.clean|nh3\.clean|render_template|render_to_string|format_html\w*)$|\b(?:Identifier|Literal|UUID|render|strftime|isoformat)$/,
    formatters: /\.(?:format|format_map|join|replace|substitute)$/,
    keepers: /^(?:str|dedent)$|\.(?:strip|lower|upper|title|encode|decode|dedent)$/,
};


/***/ }),

/***/ 644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   G3: () => (/* binding */ isCondition),
/* harmony export */   Lu: () => (/* binding */ routeOf),
/* harmony export */   MZ: () => (/* binding */ usesOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Oy: () => (/* binding */ isExpectedToRaise),
/* harmony export */   Sx: () => (/* binding */ firstArgument),
/* harmony export */   T8: () => (/* binding */ statementOf),
/* harmony export */   Vg: () => (/* binding */ receiverOf),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   cU: () => (/* binding */ choicesOf),
/* harmony export */   eV: () => (/* binding */ decoratorsOf),
/* harmony export */   o3: () => (/* binding */ isInCoroutine),
/* harmony export */   xP: () => (/* binding */ isAsync)
/* harmony export */ });
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46811);

/** The function that holds the node, or else the module. */
function scopeOf(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node.parent, 'function_definition') ?? node.tree.rootNode;
}
/** The simple statement that holds the node. */
function statementOf(node) {
    return (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'expression_statement', 'return_statement', 'raise_statement') ?? node;
}
/** The call of which the node is the callee. */
function callOf(node) {
    return node.parent?.childForFieldName('function')?.id === node.id ? node.parent : undefined;
}
/** The value of the first argument of the call that holds the node. */
function firstArgument(node) {
    const values = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(node, 'call')?.childForFieldName('arguments')?.namedChildren ?? [];
    const first = values.find((value) => value.type !== 'comment');
    return first?.type === 'keyword_argument' ? (first.lastNamedChild ?? first) : first;
}
/** Every mention of a name in a scope. */
function usesOf(name, scope) {
    return scope.descendantsOfType('identifier').filter((identifier) => identifier.text === name);
}
/** Inside `with pytest.raises(...)` or its like, where a fault is the point. */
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
/** The decorator that makes a function answer web requests. */
function routeOf(definition) {
    const route = /^@[\w.]+\.(?:route\(|(?:get|post|put|patch|delete)\(\s*["'](?:\/|["']))/;
    return decoratorsOf(definition).find((decorator) => route.test(decorator));
}
function keywordOf(call, name) {
    const argument = (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .argumentsOf */ .aX)(call).find((each) => each.type === 'keyword_argument' && (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldText */ .gF)(each, 'name') === name);
    return argument?.childForFieldName('value') ?? undefined;
}
/** The `a.b` of `a.b.c()`. */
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
/** Whether only the node's truth is used, by an `if`, a `while`, an `assert` or a `not`. */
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
/** The unchecked values of a conditional expression. Of `x if x in ALLOWED else y`, that is `y`. */
function choicesOf(conditional) {
    const { firstNamedChild: value, lastNamedChild: otherwise } = conditional;
    const isAllowed = conditional.namedChild(1)?.text.startsWith(`${value?.text} in `);
    return isAllowed ? [otherwise] : [value, otherwise];
}


/***/ }),

/***/ 59098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ RULE_SETS)
});

;// CONCATENATED MODULE: ./build/syntax/control-flow.js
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
    functions: [
        'function_declaration',
        'generator_function_declaration',
        'generator_function',
        'method_definition',
        'function_expression',
        'arrow_function',
    ],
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

// EXTERNAL MODULE: ./build/syntax/names.js
var syntax_names = __webpack_require__(25574);
;// CONCATENATED MODULE: ./build/scan/syntax/file-kinds.js
function fileKind(prefix, languages, name) {
    return { prefix, languages, exampleFile: (example) => ({ name, text: `${example}\n` }) };
}
const PYTHON_FILES = fileKind('python', ['python'], 'example.py');
const SCRIPT_FILES = fileKind('js', ['javascript', 'typescript', 'tsx'], 'example.ts');
const GO_FILES = fileKind('go', ['go'], 'example.go');
const JAVA_FILES = fileKind('java', ['java'], 'Example.java');

// EXTERNAL MODULE: ./build/scan/syntax/documentation/audience.js
var audience = __webpack_require__(35205);
;// CONCATENATED MODULE: ./build/scan/syntax/documentation/comments.js
const GOOGLE_HEADING = /^(?:Args|Arguments|Parameters|Params):$/;
const GOOGLE_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?:\(.*?\))? *:(?!\/)/;
const NUMPY_ENTRY = /^\*{0,2}(\w+(?:, *\w+)*) *(?::(?!\/)|$)/;
const SPHINX_ENTRY = /^[ \t]*[:@](?:param|parameter|arg|argument) (?:[^:\n]* )?[\\*]*(\w+) *:/gm;
const NOT_A_PARAMETER = /^(?:None|Notes?|Returns?|Raises|Yields|Examples?|Warning|Default|TODO|self|cls|str|string|int|bool|bytes|list|dict)$/;
/** The comment that ends on the line above a statement. */
function commentAbove(statement) {
    let below = statement;
    // TypeScript puts a method's decorators beside it.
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
/** The names after `@param` in JSDoc or Javadoc. Of `options.size`, that is `options`. */
function taggedParameters(comment) {
    const tags = comment.split(/(?<=^[\s/*]{0,80})@(?:param|arg|argument)\s+/m).slice(1);
    return tags.flatMap((tag) => /^[\s*]*\[?(?:\.\.\.)?([\p{L}\d_$]+)/u.exec(afterType(tag))?.[1] ?? []);
}
/** A type may hold braces of its own. */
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
/** Deeper lines go on with the entry above them. */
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

// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/syntax/nodes.js
var nodes = __webpack_require__(46811);
// EXTERNAL MODULE: ./build/scan/syntax/python/nodes.js
var python_nodes = __webpack_require__(644);
;// CONCATENATED MODULE: ./build/scan/syntax/documentation/misnamed.js






function misnamedInPython(site) {
    const { node } = site;
    const owner = (0,nodes/* fieldText */.gF)(node, 'name') === '__init__' && (0,nodes/* closest */.kp)(node, 'class_definition');
    const documented = docstringParameters(docstringOf(node) ?? (owner ? docstringOf(owner) : '') ?? '');
    // Neither an overload nor a fixture has the signature that callers see.
    const isStandIn = (0,python_nodes/* decoratorsOf */.eV)(node).some((text) => /overload|fixture/.test(text));
    if (documented.length === 0 || isStandIn)
        return undefined;
    const parameters = parametersOf(node).map(({ text }) => text);
    // What `*args` and `**kwargs` take is described under its own names.
    if (parameters.some((text) => /^\*+\w/.test(text)))
        return undefined;
    return misnamed(site, documented, parameters.map(firstWord));
}
function misnamedInScript(site) {
    const { node } = site;
    const comment = commentAbove((0,audience/* statementOfScript */._k)(node)) ?? '';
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
    // A pattern, a rest parameter and `arguments` leave the writer to choose names.
    if (names.includes(undefined) || /\barguments\b/.test(node.text))
        return undefined;
    return misnamed(site, documented, names);
}
function misnamedInJava(site) {
    const documented = taggedParameters(commentAbove(site.node) ?? '');
    const names = parametersOf(site.node).map((parameter) => (0,nodes/* fieldText */.gF)(parameter, 'name') || (0,nodes/* fieldText */.gF)(parameter.lastNamedChild, 'name'));
    return misnamed(site, documented, names);
}
function parametersOf(definition) {
    const only = definition.childForFieldName('parameter');
    const all = only ? [only] : (definition.childForFieldName('parameters')?.namedChildren ?? []);
    return all.filter(({ type }) => !type.endsWith('comment'));
}
function firstWord(text) {
    return /^[^\s:=]+/.exec(text)?.[0];
}
function misnamed({ node, language }, documented, names) {
    // An underscore marks a parameter as unused, and does not rename it.
    const unknown = documented.filter((name) => !names.includes(name) && !names.includes(`_${name}`));
    if (unknown.length === 0)
        return undefined;
    const listed = (0,words/* listSome */.XT)([...new Set(unknown)].map((name) => `\`${name}\``));
    return {
        at: (0,syntax_names/* nameNodeOf */.rm)(node) ?? node.firstChild ?? node,
        message: `The documentation describes ${listed}, which the function does not take.`,
        subject: (0,syntax_names/* qualifiedNameOf */.Jj)(node, language),
        measure: unknown.length,
    };
}

;// CONCATENATED MODULE: ./build/scan/syntax/documentation/rules.js






const UNDOCUMENTED = {
    id: 'undocumented-function',
    severity: 'info',
    category: 'documentation',
    title: 'Public function has no doc comment',
    harm: 'Its callers must read its code to learn what it does.',
};
const MISNAMED = {
    id: 'misnamed-parameter',
    severity: 'low',
    category: 'documentation',
    title: 'Documentation misnames a parameter',
    harm: 'A caller who follows it is misled.',
};
function lacksComment(isPublic, statementOf = (definition) => definition) {
    return ({ node, file, language }) => {
        if ((0,audience/* isScript */.Kh)(file) || !isPublic(node) || commentAbove(statementOf(node)))
            return undefined;
        const at = (0,syntax_names/* nameNodeOf */.rm)(node) ?? node.firstChild ?? node;
        return { at, subject: (0,syntax_names/* qualifiedNameOf */.Jj)(node, language) };
    };
}
/** Python's missing docstrings and types are among Ruff's rules. */
const DOCUMENTATION = [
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
                when: lacksComment(audience/* isPublicInScript */.cb, audience/* statementOfScript */._k),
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
                when: lacksComment(audience/* isPublicInGo */.d6),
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
                when: lacksComment(audience/* isPublicInJava */.rY),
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

;// CONCATENATED MODULE: ./build/scan/syntax/conditions.js

const SELF_COMPARISON = {
    id: 'self-comparison',
    severity: 'medium',
    category: 'logic',
    title: 'A value is compared with itself',
    harm: 'Both sides are the same, so the outcome is fixed. One of them was meant to be another value.',
};
const SELF_ASSIGNMENT = {
    id: 'self-assignment',
    severity: 'medium',
    category: 'logic',
    title: 'A variable is assigned to itself',
    harm: 'This changes nothing. One side was meant to be another variable or a field.',
};
const NAN_COMPARISON = {
    id: 'nan-comparison',
    severity: 'high',
    category: 'logic',
    title: 'Comparison with NaN',
    harm: 'NaN equals nothing, not even NaN, so the outcome is fixed. Use the function that tests for it.',
};
const CONSTANT_CONDITION = {
    id: 'constant-condition',
    severity: 'medium',
    category: 'logic',
    title: 'A condition that has only one outcome',
    harm: 'No value can change its result. Check the operators.',
};
const INVERTED_NULL_CHECK = {
    id: 'inverted-null-check',
    severity: 'medium',
    category: 'logic',
    title: 'A value is used just when it is missing',
    harm: 'The right side runs only when the check found nothing there, and so it crashes. Check the operators.',
};
const COMPARES = /^(?:[=!<>]=|[<>])$/;
const MIRRORED = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
/** Any call but a getter's may answer differently the second time. */
const MAY_VARY = /\+\+|--|<-|(?<!\b(?:len|size|length|[gG]et[A-Z]\w{0,60})|^|[^\w\]>)])\(/;
function comparisonOf(node) {
    if (node?.type === 'parenthesized_expression')
        return comparisonOf(node.firstNamedChild);
    if (node?.type !== 'binary_expression')
        return undefined;
    const left = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    return left && right ? { operator: (0,nodes/* fieldText */.gF)(node, 'operator'), left, right } : undefined;
}
/** The two sides of `==` or `!=`, and nothing for another node. */
function equated(node) {
    const { operator = '', left, right } = comparisonOf(node) ?? {};
    return left && right && /^[=!]=$/.test(operator) ? [left, right] : [];
}
function areSame(one, other) {
    if (!one || one.type !== other?.type || one.type.endsWith('literal'))
        return false;
    return one.text === other.text && !MAY_VARY.test(one.text);
}
/** `x != x` is also how one tests for NaN, so it passes where `x` may be a float. */
function comparesItself(node, mayBeFloat) {
    const comparison = comparisonOf(node);
    if (!comparison || !areSame(comparison.left, comparison.right))
        return false;
    if (equated(node).length > 0)
        return !mayBeFloat(comparison.left);
    return COMPARES.test(comparison.operator) || /^(?:&&|\|\|)$/.test(comparison.operator);
}
/** `x != A || x != B`, `x == A && x == B` and `x < 0 && x > 9`, anywhere in a chain. */
function contradicts(node, isConstant) {
    const { operator, left, right } = comparisonOf(node) ?? {};
    if (!left || (operator !== '||' && operator !== '&&'))
        return false;
    const chain = comparisonOf(left);
    const one = againstConstant(chain?.operator === operator ? chain.right : left, isConstant);
    const other = againstConstant(right, isConstant);
    if (!one || !other || !areSame(one.left, other.left))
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
/** `size < 0` or `size >= 0`, of what is never negative. */
function testsSign(node, isSize) {
    const test = againstConstant(node, ({ text }) => text === '0');
    return !!test && (test.operator === '<' || test.operator === '>=') && isSize(test.left);
}
/** For `x == null && ...` and `x != null || ...`: the `x`, and the code that runs without it. */
function runsWhenMissing(node) {
    const { operator, left, right } = comparisonOf(node) ?? {};
    if (!right || (operator !== '||' && operator !== '&&'))
        return undefined;
    const check = againstConstant(left, ({ text }) => text === 'nil' || text === 'null');
    if (check?.operator !== (operator === '&&' ? '==' : '!='))
        return undefined;
    const name = check.left.text;
    return right.text.includes(`${name} = `) ? undefined : { name, code: right };
}
/** The comparison, turned so that its constant is on the right. */
function againstConstant(node, isConstant) {
    const comparison = comparisonOf(node);
    if (!comparison || !COMPARES.test(comparison.operator))
        return undefined;
    const { operator, left, right } = comparison;
    if (isConstant(right))
        return comparison;
    if (!isConstant(left))
        return undefined;
    return { operator: MIRRORED[operator] ?? operator, left: right, right: left };
}

// EXTERNAL MODULE: ./build/scan/syntax/go/dialect.js
var dialect = __webpack_require__(20807);
// EXTERNAL MODULE: ./build/scan/syntax/flow/dialect.js
var flow_dialect = __webpack_require__(96521);
// EXTERNAL MODULE: ./build/scan/syntax/flow/variables.js
var variables = __webpack_require__(20566);
// EXTERNAL MODULE: ./build/core/groups.js
var groups = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/scan/syntax/surroundings.js


/** The code of `outer` that follows `inner`. */
function textAfter(inner, outer) {
    return outer.text.slice(inner.endIndex - outer.startIndex);
}
/** The code of `outer` that precedes `inner`. */
function textBefore(inner, outer) {
    return outer.text.slice(0, inner.startIndex - outer.startIndex);
}
/** Finds a file's definitions of these node types by name, and walks each file only once. */
function definitionFinder(...types) {
    const indexes = new WeakMap();
    function indexOf(tree) {
        const index = (0,groups/* groupBy */.$)(tree.rootNode.descendantsOfType(types), (definition) => (0,nodes/* fieldText */.gF)(definition, 'name'));
        indexes.set(tree, index);
        return index;
    }
    return (name, { tree }) => (indexes.get(tree) ?? indexOf(tree)).get(name) ?? [];
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/names.js





const RESULT_TYPES = [
    [/^time\.(?:Now|Date|Parse|ParseInLocation|Unix\w*)$|\.(?:UTC|AddDate|ModTime)$/, 'time.Time'],
    [/^(?:string|fmt\.Sprint\w*|strings\.(?:Join|To\w+|Trim\w*|Replace\w*))$/, 'string'],
];
const KEEPS_TIME = /\.(?:Add|In|Local|Truncate|Round)$/;
const MOST_STEPS = 8;
const findTypes = definitionFinder('type_spec');
const findFunctions = definitionFinder('function_declaration', 'method_declaration');
function declarationOf(use, from = use) {
    if (use?.type !== 'identifier' || !from)
        return undefined;
    const { scope, bindings = [] } = (0,variables/* variableOf */.Qn)(use, dialect/* GO_DIALECT */.SH, from) ?? {};
    const [binding] = bindings;
    const holder = binding && (0,variables/* declares */.iv)(binding) ? binding.name.parent : undefined;
    const node = holder?.type === 'expression_list' ? holder.parent : holder;
    if (!binding || !node)
        return undefined;
    // A local name comes into sight only after its declaration, as in `job := job`.
    if (scope?.parent && use.startIndex < node.endIndex && use.id !== binding.name.id) {
        return declarationOf(use, scope.parent);
    }
    const isLaterResult = (0,dialect/* sideOf */.Jh)(node, 'right').length === 1 && binding.name.previousNamedSibling;
    return {
        node,
        value: isLaterResult || (0,flow_dialect/* contains */.g)(binding.value, node) ? undefined : binding.value,
    };
}
/** What a type of this file stands for, such as `struct {...}`. */
function definitionOf(type, use) {
    return findTypes(type, use)[0]?.childForFieldName('type')?.text;
}
/** The function of this file, or the method of one of its types, that a call names. */
function functionOf(call) {
    const candidates = findFunctions((0,nodes/* calleeOf */.ow)(call).replace(/.*\./s, ''), call);
    if (candidates.length === 0)
        return undefined;
    const receiver = (0,dialect/* receiverOf */.Vg)(call);
    const owner = receiver ? typeOf(receiver).replace('*', '') || undefined : '';
    return candidates.find((candidate) => (0,nodes/* fieldText */.gF)((0,dialect/* sideOf */.Jh)(candidate, 'receiver')[0], 'type').replace('*', '') === owner);
}
/** The code of the innermost function around the node. */
function functionText(node) {
    return ((0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW) ?? node).text;
}
/** The type of an expression, as far as this file tells it. Otherwise it is empty. */
function typeOf(node, steps = MOST_STEPS) {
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
    const isElement = (0,dialect/* sideOf */.Jh)(node, 'left')[1]?.text === variable.text;
    return isElement ? elementOf(typeOf(node.childForFieldName('right'), steps)) : '';
}
function typeOfResult(call, steps) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (dialect/* NUMERIC */.mk.test(callee) && !callee.includes('.'))
        return callee;
    if (callee === 'make')
        return (0,nodes/* argumentsOf */.aX)(call)[0]?.text ?? '';
    const isTime = KEEPS_TIME.test(callee) && typeOf((0,dialect/* receiverOf */.Vg)(call), steps) === 'time.Time';
    return isTime ? 'time.Time' : (RESULT_TYPES.find(([name]) => name.test(callee))?.[1] ?? '');
}
function elementOf(collection) {
    return /^(?:map)?\[[^\]]*\](.+)/s.exec(collection)?.[1] ?? '';
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/comparisons.js




const NEW_ERROR = /^(?:errors\.New|fmt\.Errorf)\(/;
const COMPARING_CALL = /\.(?:\w*Equal|EqualFold|\w*Compare|Cmp|Before|After)$/;
/** Generic code is where `x != x` stands for a test of NaN without a float in sight. */
function mayBeFloat(value) {
    if (/^(?:float|complex|[A-Z]\d?$)/.test(typeOf(value)))
        return true;
    return /NaN|\bnan\b|\bfloat/.test(functionText(value)) && !typeOf(value);
}
function isSelfComparison({ node }) {
    if (node.type === 'binary_expression')
        return comparesItself(node, mayBeFloat);
    if (!COMPARING_CALL.test((0,nodes/* calleeOf */.ow)(node)))
        return false;
    const [first, second = (0,dialect/* receiverOf */.Vg)(node)] = (0,nodes/* argumentsOf */.aX)(node);
    return areSame(first, second);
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
/** `len(x) >= 0` is a slip of its own, but `n >= 0` of an unsigned `n` matters only in a loop. */
function isSize(value) {
    if (value.type === 'call_expression')
        return /^(?:len|cap)$/.test((0,nodes/* calleeOf */.ow)(value));
    return value.parent?.parent?.type === 'for_clause' && typeOf(value).startsWith('uint');
}
function readsFieldOfNil({ node }) {
    const { name, code } = runsWhenMissing(node) ?? {};
    // A method may well accept a nil receiver.
    return (code?.descendantsOfType('selector_expression') ?? []).some((field) => (0,nodes/* fieldText */.gF)(field, 'operand') === name && field.parent?.type !== 'call_expression');
}
function equatesTimes({ node }) {
    const sides = equated(node);
    if (sides.some(({ text }) => /\{\}\)?$/.test(text)))
        return false;
    return sides.some((side) => typeOf(side) === 'time.Time');
}
function comparesNewError({ node }) {
    if (node.type === 'binary_expression') {
        return equated(node).some(({ text }) => NEW_ERROR.test(text));
    }
    return (0,nodes/* calleeOf */.ow)(node) === 'errors.Is' && NEW_ERROR.test((0,nodes/* argumentsOf */.aX)(node)[1]?.text ?? '');
}
const COMPARISONS = [
    {
        ...SELF_COMPARISON,
        on: ['binary_expression', 'call_expression'],
        when: isSelfComparison,
        quietInTests: true,
        flags: ['ok := a.ID == a.ID', 'ok := s[i].Age < s[i].Age', 'bytes.Equal(a, a)', 't.Before(t)'],
        allows: ['ok := a.ID == b.ID', 'ok := next() == next()', 'var f float64\nnan := f != f'],
    },
    {
        ...SELF_ASSIGNMENT,
        on: ['assignment_statement'],
        when: ({ node }) => {
            const [target] = (0,dialect/* sideOf */.Jh)(node, 'left');
            const isSame = areSame(node.childForFieldName('left'), node.childForFieldName('right'));
            return isSame && (0,nodes/* fieldText */.gF)(node, 'operator') === '=' && target?.type !== 'index_expression';
        },
        quietInTests: true,
        flags: ['u.Name = u.Name'],
        allows: ['u.Name = name', 'v := v', 'n += n'],
    },
    {
        ...NAN_COMPARISON,
        on: ['binary_expression'],
        when: ({ node }) => equated(node).some(({ text }) => text === 'math.NaN()'),
        quietInTests: true,
        flags: ['ok := x == math.NaN()'],
        allows: ['ok := math.IsNaN(x)'],
    },
    {
        ...CONSTANT_CONDITION,
        on: ['binary_expression'],
        when: ({ node }) => contradicts(node, isConstant) || testsSign(node, isSize),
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
        ...INVERTED_NULL_CHECK,
        on: ['binary_expression'],
        when: readsFieldOfNil,
        flags: ['ok := u == nil && u.Active', 'ok := u != nil || u.Age > 1'],
        allows: ['ok := u == nil || u.Active', 'ok := u == nil && u.Optional()'],
    },
    {
        id: 'time-equality',
        severity: 'medium',
        category: 'logic',
        title: 'Times are compared with `==`',
        harm: 'That also compares the location and the monotonic clock, so the same instant can differ. Use `Equal`.',
        on: ['binary_expression'],
        when: equatesTimes,
        quietInTests: true,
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
        id: 'new-error-comparison',
        severity: 'high',
        category: 'logic',
        title: 'Comparison with a newly made error',
        harm: 'Each new error is distinct from all others, so this never matches. Compare with a shared error variable.',
        on: ['binary_expression', 'call_expression'],
        when: comparesNewError,
        quietInTests: true,
        flags: ['ok := err == errors.New("gone")', 'errors.Is(err, fmt.Errorf("gone"))'],
        allows: ['ok := err == ErrGone', 'errors.Is(fmt.Errorf("a: %w", err), ErrGone)'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/flow/origin.js + 1 modules
var flow_origin = __webpack_require__(13513);
;// CONCATENATED MODULE: ./build/scan/syntax/flow/callers.js



/** The text without the holes that a language's own knowledge shows to be harmless. */
function withoutHoles(text, isHarmless) {
    const holes = text.holes.filter(({ node, origin }) => origin === 'constant' || !isHarmless(node));
    return { ...text, holes, origin: (0,flow_origin/* worstOrigin */.ej)(holes.map(({ origin }) => origin)) };
}
/** Whether the name is a parameter of a private function, which the file calls only with constants. */
function isGivenConstants(name, dialect, isPrivate) {
    const { scope, bindings = [] } = (0,variables/* variableOf */.Qn)(name, dialect) ?? {};
    if (!scope || bindings.length !== 1 || !isPrivate(scope))
        return false;
    const position = (scope.childForFieldName('parameters')?.namedChildren ?? [])
        .flatMap((parameter) => parameter.childrenForFieldName('name'))
        .findIndex(({ text }) => text === name.text);
    if (position < 0)
        return false;
    const calls = callsOf(scope);
    return (calls.length > 0 &&
        calls.every((call) => (0,flow_origin/* originOf */.yv)((0,nodes/* argumentsOf */.aX)(call)[position], dialect) === 'constant'));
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

// EXTERNAL MODULE: ./build/scan/syntax/flow/text.js
var flow_text = __webpack_require__(18920);
;// CONCATENATED MODULE: ./build/scan/syntax/flow/injection.js

const SEVERITY_BY_ORIGIN = {
    user: 'high',
    caller: 'medium',
    program: 'low',
    constant: undefined,
};
const SQL = /\b(?:select\s.*\bfrom|insert\s+(?:\w+\s+)*into|replace\s+into|update\s.*\bset|delete\s+from|(?:drop|alter|create|truncate)\s+(?:table|database|schema|index|user|view)|order\s+by|where\s.*(?:[=<>]|\b(?:like|in)\b))/is;
const BEFORE_SQL_VALUE = /(?:[=<>]|\blike|\bin\s*\(|\bvalues\s*\([^)]*)\s*['"]?%?$|(?<!\w)['"]%?$/i;
const BEFORE_SQL_PARAMETER = /[$:@]p?$/;
const HTML = new RegExp(`</?[a-z][a-z\\d-]*(?:[\\s/>]|${flow_text/* HOLE */.v})`, 'i');
/** How bad it is that such a value reaches an interpreter. */
function severityOf(origin) {
    return SEVERITY_BY_ORIGIN[origin];
}
function looksLikeSql({ wording }) {
    return SQL.test(wording);
}
function looksLikeHtml({ wording }) {
    return HTML.test(wording);
}
/** Whether the hole stands where a parameter could, as against a name or a whole clause. */
function isSqlValue({ before }) {
    return BEFORE_SQL_VALUE.test(before);
}
/** The program may well choose a table's name, but a value always belongs in a parameter. */
function sqlSeverityOf(text) {
    if (!text.isBuilt)
        return text.origin === 'user' ? 'high' : undefined;
    const holes = text.holes.filter(({ origin, before }) => origin !== 'constant' && !BEFORE_SQL_PARAMETER.test(before));
    if (holes.some(({ origin }) => origin === 'user'))
        return 'high';
    const isLikely = holes.some((hole) => hole.origin === 'caller' || isSqlValue(hole));
    return isLikely ? 'medium' : undefined;
}

// EXTERNAL MODULE: ./build/scan/syntax/flow/kinds.js
var kinds = __webpack_require__(97116);
;// CONCATENATED MODULE: ./build/scan/syntax/flow/shell.js





const SHELL = /(?:^|[/\\])(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)(?:\.exe)?$|shell/i;
const TAKES_SCRIPT = /^(?:-[a-z]{0,2}c|\/c|-command)$/i;
/** Of a program and its arguments, only the program and a shell's script can start something. */
function commandSeverityOf(values, dialect) {
    const words = values.flatMap((value) => itemsOf(value, dialect));
    const wordings = words.map((word) => (0,flow_text/* textOf */.b)(word, dialect).wording);
    const flag = wordings.findIndex((wording) => TAKES_SCRIPT.test(wording));
    const hasShell = words.some((word, index) => index < flag && (SHELL.test(wordings[index] ?? '') || SHELL.test(word.text)));
    if (hasShell)
        return severityOf((0,flow_text/* textOf */.b)(words[flag + 1], dialect).origin);
    return (0,flow_origin/* originOf */.yv)(words[0], dialect) === 'user' ? 'high' : undefined;
}
/** What a list holds, whether it is written out or added to. Any other value stands for itself. */
function itemsOf(value, dialect) {
    const resolved = (0,variables/* resolve */.hd)(value, dialect);
    const bindings = (0,variables/* variableOf */.Qn)(resolved, dialect)?.bindings ?? [];
    const start = (0,flow_dialect/* expressionOf */.e)(bindings[0]?.value ?? resolved, dialect);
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
const OTHER_CONTENT = /"(?:text\/(?:plain|csv|event-stream)|application\/(?!xhtml))/;
function valuesOf(call) {
    return (0,nodes/* argumentsOf */.aX)(call).filter(({ text }, index) => index > 0 || !CONTEXT.test(text));
}
/** A field that is known to hold a number carries no text. */
function textIn(node) {
    return withoutHoles((0,flow_text/* textOf */.b)(node, dialect/* GO_DIALECT */.SH), (hole) => dialect/* NUMERIC */.mk.test(typeOf(hole)) || isGivenConstants(hole, dialect/* GO_DIALECT */.SH, isUnexported));
}
function isUnexported(definition) {
    return /^[a-z]/.test((0,nodes/* fieldText */.gF)(definition, 'name'));
}
/** A function that a template calls, such as `safeHTML`, leaves the choice to the template's author. */
function gradeTrusted(conversion) {
    const { origin } = textIn((0,nodes/* argumentsOf */.aX)(conversion)[0]);
    const isForTemplates = origin === 'caller' && (0,nodes/* closest */.kp)(conversion, ...dialect/* FUNCTIONS */.AW)?.type === 'func_literal';
    return isForTemplates ? 'low' : severityOf(origin);
}
function gradeQuery({ node }) {
    const callee = (0,nodes/* calleeOf */.ow)(node);
    const isClause = TAKES_CLAUSE.test(callee);
    const text = textIn(valuesOf(node)[SCANS_SQL.test(callee) ? 1 : 0]);
    if (!text.isBuilt) {
        const isSql = isClause ? /\.(?:Order|Group)\w*$/.test(callee) : !SCANS_SQL.test(callee);
        return isSql && DATABASE.test(callee) && sqlSeverityOf(text);
    }
    const isSql = looksLikeSql(text) || isClause || (RUNS_SQL.test(callee) && DATABASE.test(callee));
    // A statement that is handed in and only finished here is judged where it is begun.
    const holes = text.holes.filter(({ before, origin }) => before !== '' || origin === 'user' || isClause);
    return isSql && sqlSeverityOf({ ...text, holes });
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
    // Gin's `HTML` takes a template's name and its data, and Echo's the page itself.
    const isPage = callee.endsWith('.HTML')
        ? values.length === 2
        : /\.(?:Data|SendString)$/.test(callee);
    return isPage && /\.(?:Context|Ctx)$/.test(typeOf((0,dialect/* receiverOf */.Vg)(call))) ? values.at(-1) : undefined;
}
function gradeHtml({ node }) {
    const callee = (0,nodes/* calleeOf */.ow)(node);
    if (/emplate\.(?:HTML|HTMLAttr|JS)$/.test(callee))
        return gradeTrusted(node);
    if (/\.Execute(?:Template)?$/.test(callee))
        return rendersUnescaped(node) && 'medium';
    const body = bodyWrittenBy(node);
    if (!body)
        return false;
    const text = textIn(body);
    const around = functionText(node);
    const isDeclared = around.includes('text/html') || callee.endsWith('.HTML');
    if (!isDeclared && OTHER_CONTENT.test(around))
        return false;
    if (looksLikeHtml(text))
        return severityOf(text.origin);
    if (text.origin !== 'user')
        return false;
    if (isDeclared)
        return text.isBuilt || isEcho(text) ? 'high' : false;
    return isEcho(text) && 'medium';
}
/** Without a declared type, the server guesses one from how the body begins. */
function isEcho({ wording, holes: [first] }) {
    if (!first || !wording.startsWith(flow_text/* HOLE */.v))
        return false;
    return /\.(?:\w*Value|Get|Query|Param|Path)$/.test((0,nodes/* calleeOf */.ow)((0,variables/* resolve */.hd)(first.node, dialect/* GO_DIALECT */.SH)));
}
function rendersUnescaped(call) {
    const [writer, ...rest] = (0,nodes/* argumentsOf */.aX)(call);
    if (!isResponse(writer) || rest.at(-1)?.text === 'nil')
        return false;
    if (!importName(call, /^text\/template$/) || importName(call, /^html\/template$/))
        return false;
    const { text } = call.tree.rootNode;
    if (OTHER_CONTENT.test(functionText(call)) || /\| *html\b|EscapeString/.test(text))
        return false;
    return /<\/[a-z]|\.html"|text\/html/.test(text);
}
function gradeTemplate({ node }) {
    const owner = (0,variables/* resolve */.hd)((0,dialect/* receiverOf */.Vg)(node) ?? node, dialect/* GO_DIALECT */.SH).text;
    if (!/emplate\.(?:New|Must)\(/.test(owner) && !/\.Template$/.test(typeOf((0,dialect/* receiverOf */.Vg)(node))))
        return false;
    const { origin, isBuilt } = textIn((0,nodes/* argumentsOf */.aX)(node)[0]);
    // Handing a template's source to a function is how any program loads its own.
    return (origin === 'user' || (isBuilt && origin === 'caller')) && severityOf(origin);
}
function decodesInput({ node }) {
    const [source] = (0,nodes/* argumentsOf */.aX)(node);
    if (/\bhmac\./.test((0,nodes/* closest */.kp)(node, 'function_declaration', 'method_declaration')?.text ?? ''))
        return false;
    return (0,flow_origin/* originOf */.yv)(source, dialect/* GO_DIALECT */.SH) === 'user' || typeOf(source) === 'net.Conn';
}
const INJECTIONS = [
    {
        ...kinds/* SQL_INJECTION */.zt,
        on: ['call_expression'],
        callee: new RegExp([RUNS_SQL, SCANS_SQL, TAKES_CLAUSE].map(({ source }) => source).join('|')),
        when: gradeQuery,
        flags: [
            `db.Query("SELECT * FROM users WHERE name = '" + r.FormValue("name") + "'")`,
            'q := fmt.Sprintf("DELETE FROM t WHERE id = %s", r.PathValue("id"))\npool.Exec(ctx, q)',
            'var q strings.Builder\nq.WriteString("SELECT a FROM t")\nfmt.Fprintf(&q, " ORDER BY %s", r.FormValue("by"))\ndb.SelectContext(ctx, &all, q.String())',
            'var in Form\njson.NewDecoder(r.Body).Decode(&in)\ndb.Where("name = " + in.Name).Find(&all)',
            'db.Order(r.URL.Query().Get("sort")).Find(&all)',
        ],
        lowers: [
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
        ...kinds/* COMMAND_INJECTION */._G,
        on: ['call_expression'],
        callee: /^exec\.Command(?:Context)?$/,
        when: ({ node }) => commandSeverityOf((0,nodes/* argumentsOf */.aX)(node).slice((0,nodes/* calleeOf */.ow)(node).endsWith('Context') ? 1 : 0), dialect/* GO_DIALECT */.SH),
        flags: [
            'exec.Command("sh", "-c", "ping " + r.FormValue("host"))',
            'args := []string{"-c", r.FormValue("run")}\nexec.CommandContext(ctx, "/bin/bash", args...)',
            'exec.Command(r.FormValue("tool"))',
        ],
        lowers: [
            'func pack(dir string) { line := fmt.Sprintf("tar c %s", dir); exec.Command("bash", "-c", line) }',
        ],
        allows: [
            'exec.Command("ping", "-c", "1", r.FormValue("host"))',
            'exec.Command("sh", "-c", `ping "$1"`, "sh", r.FormValue("host"))',
        ],
    },
    {
        ...kinds/* HTML_INJECTION */.C7,
        on: ['call_expression'],
        callee: /^fmt\.Fprint|\.(?:HTML|HTMLAttr|JS|Write|WriteString|Data|SendString|Execute|ExecuteTemplate)$/,
        when: gradeHtml,
        flags: [
            'page.Bio = template.HTML(r.FormValue("bio"))',
            'fmt.Fprintf(w, "<h1>Hello %s</h1>", r.URL.Query().Get("name"))',
            'fmt.Fprintf(w, "<p>Nothing for %q</p>", r.FormValue("q"))',
            'w.Write([]byte("<p>" + r.FormValue("q") + "</p>"))',
            'func hi(c *gin.Context) { c.Data(200, "text/html", []byte("Hello " + c.Query("name"))) }',
        ],
        lowers: [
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
        ...kinds/* CODE_INJECTION */.kW,
        harm: 'Whoever chooses the template can call any method of its data, and write any markup. Keep the template fixed, and pass the value as data.',
        on: ['call_expression'],
        callee: /\.Parse$/,
        when: gradeTemplate,
        flags: ['template.New("mail").Parse("Hello " + r.FormValue("name"))'],
        allows: ['template.New("mail").Parse("Hello {{.}}")', 'url.Parse(r.FormValue("next"))'],
    },
    {
        ...kinds/* UNSAFE_DESERIALIZATION */.Zw,
        severity: 'medium',
        harm: 'Gob is not hardened against hostile input, which can exhaust memory or choose any registered type. Use JSON with a size limit.',
        on: ['call_expression'],
        callee: /^gob\.NewDecoder$/,
        when: decodesInput,
        flags: ['gob.NewDecoder(r.Body).Decode(&session)'],
        allows: [
            'json.NewDecoder(r.Body).Decode(&session)',
            'f, _ := os.Open("cache")\ngob.NewDecoder(f)',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/go/loop-variables.js





const RUNS_LATER = /^append$|\.(?:Go|AfterFunc|Cleanup|Submit|HandleFunc|AddFunc)$/;
const AWAITS = /\.Wait\(\)|^\s*<-/m;
/** The loop whose header declares the variable. */
function loopOf(variable) {
    const header = declarationOf(variable)?.node;
    if (header?.type !== 'range_clause' && header?.parent?.type !== 'for_clause')
        return undefined;
    return (0,nodes/* closest */.kp)(header, 'for_statement');
}
/** Whether a closure or a pointer is kept beyond the statement that makes it. */
function isKept(value) {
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
        return isKept(holder.parent.parent);
    return holder.type === 'assignment_statement' && (0,nodes/* fieldText */.gF)(holder, 'left').endsWith(']');
}
function findCapture({ node }) {
    if (node.type === 'unary_expression' && !/^&\w+(?:\.\w+)*$/.test(node.text))
        return undefined;
    if (!isKept(node))
        return undefined;
    const variable = node.descendantsOfType('identifier').find((name) => {
        const loop = loopOf(name);
        if (!loop || (0,flow_dialect/* contains */.g)(node, loop) || AWAITS.test(textAfter(node, loop)))
            return false;
        if (/^\s*(?:break|return)\b/.test(textAfter(node, loop).replace(/^[()]*/, '')))
            return false;
        return node.type === 'func_literal' || node.text === `&${name.text}` || isStruct(name);
    });
    return variable && { message: `All rounds of the loop share one \`${variable.text}\`.` };
}
/** A named type from another file, whose fields are used, is all but surely a struct. */
function isStruct(variable) {
    const type = typeOf(variable);
    return definitionOf(type, variable)?.startsWith('struct') ?? /^[\w.]+$/.test(type);
}
/** A copy that is passed on or stored afterwards was changed for a reason. */
function writesToCopy({ node }) {
    const target = (0,dialect/* sideOf */.Jh)(node, 'left')[0] ?? node.firstNamedChild;
    const copy = target?.type === 'selector_expression' ? target.childForFieldName('operand') : target;
    if (!copy || !target || declarationOf(copy)?.node.type !== 'range_clause')
        return false;
    if (copy.text === '_')
        return false;
    const loop = loopOf(copy);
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
const LOOP_VARIABLES = [
    {
        id: 'loop-closure',
        severity: 'medium',
        category: 'logic',
        title: 'A loop variable is used after its round',
        harm: 'Before Go 1.22, what keeps it sees a later value. Copy it inside the loop, or pass it as an argument.',
        on: ['func_literal', 'unary_expression'],
        when: findCapture,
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
        id: 'write-to-range-copy',
        severity: 'medium',
        category: 'logic',
        title: 'A change to a range variable is lost',
        harm: 'The variable is a copy of the element, and nothing reads it afterwards. Assign through the index.',
        on: ['assignment_statement', 'inc_statement', 'dec_statement'],
        when: writesToCopy,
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

;// CONCATENATED MODULE: ./build/scan/syntax/go/mistakes.js





const PURE = /^(?:append|strings\.(?:To\w+|Trim\w*|Replace\w*|Title)|fmt\.(?:Sprint\w*|Errorf)|errors\.New|slices\.(?:Delete\w*|Insert|Compact\w*))$/;
const LOCK = /^sync\.(?:WaitGroup|Mutex|RWMutex)$/;
function isDiscarded(call) {
    const { parent } = call;
    if (parent?.type === 'expression_statement')
        return true;
    // Appending to a reslice is a way to overwrite its array.
    const isAppend = (0,nodes/* calleeOf */.ow)(call) === 'append' && (0,nodes/* argumentsOf */.aX)(call)[0]?.type !== 'slice_expression';
    return isAppend && (0,nodes/* fieldText */.gF)(parent?.parent, 'left') === '_';
}
function discardsResult({ node }) {
    if (!isDiscarded(node))
        return false;
    if (PURE.test((0,nodes/* calleeOf */.ow)(node)))
        return true;
    return (/\.(?:Add|AddDate|UTC|In|Truncate|Round)$/.test((0,nodes/* calleeOf */.ow)(node)) &&
        typeOf((0,dialect/* receiverOf */.Vg)(node)) === 'time.Time');
}
/** A goroutine that is itself counted may count those that it starts. */
function addsTooLate({ node }) {
    const group = (0,dialect/* receiverOf */.Vg)(node);
    const closure = (0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW);
    const start = closure?.parent?.parent;
    if (!group || !closure || start?.type !== 'go_statement')
        return false;
    if ((0,flow_dialect/* contains */.g)(closure.childForFieldName('body'), declarationOf(group)?.node ?? start))
        return false;
    const outer = (0,nodes/* closest */.kp)(start, ...dialect/* FUNCTIONS */.AW);
    if (outer && textBefore(start, outer).includes(`${group.text}.Add(`))
        return false;
    return closure
        .descendantsOfType('call_expression')
        .filter((call) => (0,nodes/* calleeOf */.ow)(call) === `${group.text}.Done`)
        .some((done) => (0,nodes/* closest */.kp)(done, 'go_statement')?.id === start.id);
}
function defersInLoop({ node }) {
    const loop = (0,nodes/* closest */.kp)(node, 'for_statement', ...dialect/* FUNCTIONS */.AW);
    if (loop?.type !== 'for_statement')
        return false;
    const rest = node.parent?.lastNamedChild?.type;
    if (rest === 'return_statement' || rest === 'break_statement')
        return false;
    if (!/\.(?:Close|R?Unlock|Rollback|Release|Stop|Done)\(|cancel\(/.test(node.text))
        return false;
    // What is gathered for use after the loop has to stay open, or locked, until then.
    const resource = /(\w+)[\w.]*\.(?:Close|R?Unlock)\(/.exec(node.text)?.[1];
    const isGathered = new RegExp(`append\\(.*[ &]${resource}\\)|\\] = ${resource}\\s`);
    const isCheap = /\.Stop\(|cancel\(/.test(node.text);
    return isCheap || isGathered.test(loop.text) ? 'low' : true;
}
function writesToNilMap({ node }) {
    const target = (0,dialect/* sideOf */.Jh)(node, 'left')[0] ?? node.firstNamedChild;
    const map = target?.type === 'index_expression' ? target.childForFieldName('operand') : undefined;
    const variable = map?.type === 'selector_expression' ? map.childForFieldName('operand') : map;
    const declaration = declarationOf(variable);
    if (!map || !variable || !declaration)
        return false;
    const scope = (0,nodes/* closest */.kp)(declaration.node, ...dialect/* FUNCTIONS */.AW);
    const type = typeOf(map);
    if (!scope || !(definitionOf(type, map) ?? type).startsWith('map['))
        return false;
    if (!startsEmpty(declaration.node, declaration.value, (0,nodes/* fieldText */.gF)(map, 'field')))
        return false;
    const name = variable.text;
    const made = map === variable ? `(?:, \\w+)* :?=` : `(?:\\.${(0,nodes/* fieldText */.gF)(map, 'field')} =|[,)]| =|\\.\\w+\\()`;
    return !new RegExp(`&${name}\\b|\\b${name}${made}`).test(textAfter(declaration.node, scope));
}
function startsEmpty(declaration, value, field) {
    if (value)
        return (field !== '' && /^&?\w+\{(?:\}|\s*\w+:)/.test(value.text) && !value.text.includes(`${field}:`));
    if (declaration.type === 'var_spec')
        return !declaration.childForFieldName('value');
    const list = declaration.parent;
    return !!list && list.parent?.childForFieldName('result')?.id === list.id;
}
function copiesLock({ node }) {
    const type = (0,nodes/* fieldText */.gF)(node, 'type');
    if (LOCK.test(type))
        return true;
    const method = node.parent?.parent;
    if (!(0,flow_dialect/* contains */.g)(method?.childForFieldName('receiver'), node))
        return false;
    const locks = method?.text.includes('Lock()') ?? false;
    return locks && /\ssync\.(?:RW)?Mutex\b/.test(definitionOf(type, node) ?? '');
}
/** `make([]T, n)` already holds n zero values, and `append` goes after them. */
function appendsAfterZeros({ node }) {
    const [slice] = (0,nodes/* argumentsOf */.aX)(node);
    const { value, node: declaration } = declarationOf(slice) ?? {};
    const scope = (0,nodes/* closest */.kp)(node, ...dialect/* FUNCTIONS */.AW);
    if (!slice || !value || !declaration || !scope || !(0,flow_dialect/* contains */.g)(scope, declaration))
        return false;
    if (!/^make\(\[\][^,]+, len\([\w.]+\)\)$/.test(value.text))
        return false;
    const next = new RegExp(`\\b${slice.text}\\b.*`).exec(textAfter(declaration, scope))?.[0];
    return next?.startsWith(`${slice.text} = ${node.text.split('\n')[0]}`) ?? false;
}
const MISTAKES = [
    {
        id: 'discarded-result',
        severity: 'medium',
        category: 'logic',
        title: 'The result of a call is thrown away',
        harm: 'The call returns a new value and does nothing else. Assign or return it.',
        on: ['call_expression'],
        when: discardsResult,
        quietInTests: true,
        flags: [
            '_ = append(all, one)',
            'strings.TrimSpace(name)',
            'due := time.Now()\ndue.Add(time.Hour)',
        ],
        allows: ['all = append(all, one)', 'name = strings.TrimSpace(name)', 'wg.Add(1)'],
    },
    {
        id: 'waitgroup-add-in-goroutine',
        severity: 'medium',
        category: 'logic',
        title: 'A goroutine adds itself to its WaitGroup',
        harm: '`Wait` can return before the goroutine has started. Call `Add` before the `go` statement.',
        on: ['call_expression'],
        callee: /\.Add$/,
        when: addsTooLate,
        flags: ['go func() { wg.Add(1); defer wg.Done(); work() }()'],
        allows: [
            'wg.Add(1)\ngo func() { defer wg.Done(); count.Add(1) }()',
            'go func() { wg.Add(1); go func() { defer wg.Done() }(); wg.Wait() }()',
        ],
    },
    {
        id: 'defer-in-loop',
        severity: 'medium',
        category: 'logic',
        title: '`defer` in a loop',
        harm: 'It runs when the function returns, so every round keeps its file, lock or connection until then. Move the body into a function.',
        on: ['defer_statement'],
        when: defersInLoop,
        quietInTests: true,
        flags: ['for _, p := range paths { f, _ := os.Open(p); defer f.Close(); read(f) }'],
        lowers: [
            'for _, p := range paths { f, _ := os.Open(p); defer f.Close(); all = append(all, f) }',
        ],
        allows: [
            'for _, p := range paths { func() { f, _ := os.Open(p); defer f.Close() }() }',
            'for _, p := range paths { if f := open(p); f != nil { defer f.Close(); return } }',
        ],
    },
    {
        id: 'nil-map-write',
        severity: 'high',
        category: 'logic',
        title: 'A write to a map that was never made',
        harm: 'Writing to a nil map panics. Create it with `make` first.',
        on: ['assignment_statement', 'inc_statement'],
        when: writesToNilMap,
        quietInTests: true,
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
        id: 'copied-lock',
        severity: 'medium',
        category: 'logic',
        title: 'A lock or WaitGroup is passed by value',
        harm: 'The function works on a copy, which synchronises nothing. Use a pointer.',
        on: ['parameter_declaration'],
        when: copiesLock,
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
        id: 'append-after-length',
        severity: 'medium',
        category: 'logic',
        title: 'Appending to a slice that was made at full length',
        harm: 'The items land after that many zero values. Make it with length 0 and that capacity.',
        on: ['call_expression'],
        callee: /^append$/,
        when: appendsAfterZeros,
        flags: ['ids := make([]int, len(all))\nfor _, a := range all { ids = append(ids, a.ID) }'],
        allows: [
            'ids := make([]int, 0, len(all))\nids = append(ids, 1)',
            'ids := make([]int, len(all))\ncopy(ids, all)\nids = append(ids, 1)',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/flow/loops.js


const NOT_ITEMS = /batch|chunk|partition|shard|(?<![a-z])pages?\b|Pages?\b|paginat|retr(?:y|ies)|attempt|backoff|delays|migration|statements|mirrors|fallbacks/i;
/** One page or batch, or a call that fetches one. What it holds are items. */
const ONE_PAGE = /(?:page|batch|chunk)(?:_?(?:obj|items|rows|results|records|data|ids))?(?:\.\w+\(?|$)$|(?:\.page|get_?page|paginate_queryset|\.paginate)\($|pagination\.items$|paginated\w*(?:\.\w+)?$/i;
const CONSTANT_NAME = /(?:^|\.)[A-Z][A-Z\d_]+$/;
const LEAVES_LOOP = /^(?:return|throw|break)_statement$/;
const MOST_WRITTEN_ITEMS = 12;
const loops_MOST_STEPS = 200;
/** Every loop that repeats the node, from the innermost out, within its own function. */
function loopsAround(node, dialect) {
    const loops = [];
    let isLastRound = false;
    for (let current = node.parent; current; current = current.parent) {
        const loop = dialect.loops[current.type]?.(current);
        const isFunction = dialect.functions.includes(current.type);
        if (isFunction && !loop)
            break;
        // A callback's `return` only ends one round.
        if (loop && (0,flow_dialect/* contains */.g)(loop.body, node) && (isFunction || !isLastRound))
            loops.push(loop);
        isLastRound = !loop && (isLastRound || endsLoop(current));
    }
    return loops;
}
/** A `return`, or a branch that ends in one: what it holds runs once at most. */
function endsLoop(node) {
    if (LEAVES_LOOP.test(node.type))
        return true;
    const isBlock = /block$|^statement_list$/.test(node.type);
    return isBlock && LEAVES_LOOP.test(node.lastNamedChild?.type ?? '');
}
/**
 * The innermost loop that runs the node once for each item of some data. Not one that retries,
 * polls, turns pages, takes batches or goes through a few items that are written out.
 */
function itemLoopAround(node, dialect) {
    return loopsAround(node, dialect).find((loop) => isPerItem(loop, dialect));
}
function isPerItem({ collection, item }, dialect) {
    if (!collection)
        return false;
    const source = collection.text.replace(/\(.*/s, '(');
    const isBatches = NOT_ITEMS.test(source) && !ONE_PAGE.test(source);
    return !isBatches && !NOT_ITEMS.test(item?.text ?? '') && !isFew(collection, dialect);
}
/** A constant, or a short list that is written out and never added to. */
function isFew(collection, dialect) {
    if (CONSTANT_NAME.test(collection.text))
        return true;
    const expression = (0,flow_dialect/* expressionOf */.e)((0,variables/* resolve */.hd)(collection, dialect), dialect);
    if (expression.kind === 'constant' || expression.kind === 'text')
        return true;
    if (expression.kind !== 'collection')
        return false;
    const { parts } = expression;
    if (parts.some((part) => part?.type.includes('spread')))
        return false;
    return parts.length > 0 && parts.length <= MOST_WRITTEN_ITEMS;
}
/** Whether the node uses a variable that the loop declares, and so differs from round to round. */
function variesIn(loop, node, dialect) {
    return node
        .descendantsOfType(['identifier', 'shorthand_property_identifier'])
        .slice(0, loops_MOST_STEPS)
        .some((name) => (0,variables/* variableOf */.Qn)(name, dialect)?.bindings.some((binding) => (0,flow_dialect/* contains */.g)(loop.node, binding.name) && !(0,flow_dialect/* contains */.g)(node, binding.name)));
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/performance.js








const performance_DATABASE = String.raw `(?:^|\.)(?:\w*(?:db|DB|Db|[dD]atabase|[sS]tmt|Tx)|tx|conn|[pP]ool|orm)(?:\(\))?\.(?:.*\.)?`;
const READS = new RegExp(String.raw `\.QueryRowx?(?:Context)?$|\.Queryx?Context$|${performance_DATABASE}(?:Queryx?|(?:Get|Select)Context|First|Take|Last|Find|Count|Pluck)$|[cC]oll\w*(?:\(.*\))?\.Find(?:One)?$`);
const READS_INTO = new RegExp(`${performance_DATABASE}(?:Get|Select|Raw)$`);
const WRITES = new RegExp(`${performance_DATABASE}(?:(?:Must|Named)?Exec(?:Context)?|Create|Save|Updates?)$`);
const LOOKS_UP = /(?:[rR]epo(?:sitory)?|[dD]ao|DAO|[qQ]ueries)\.(?:Get|Find|Load|Fetch|List|Count|By)\w*$|[sS]tore\.(?:Get|Find|Load)\w*By\w+$/;
const REQUESTS = /^http\.(?:Get|Head|Post|PostForm)$|(?:[cC]lient|\bhttp|HTTP|\bhc)\.(?:Do|Get|Head|Post|PostForm)$/;
/** A loop over a channel serves work as it comes: there is nothing to gather first. */
function itemLoopOf(node) {
    return loopsAround(node, dialect/* GO_DIALECT */.SH).find((loop) => isPerItem(loop, dialect/* GO_DIALECT */.SH) &&
        !/^(?:<-)?chan\b/.test(typeOf(loop.collection)) &&
        !/(?:\.C|\bch|Ch|[cC]han(?:nel)?)$/.test(loop.collection?.text ?? ''));
}
/** The callee, with `db` for a receiver whose type says that it is one. */
function describe(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (!/^[\w.]+\.(?:Query|Exec|Get|Select)\w*$/.test(callee))
        return callee;
    const isDatabase = /\.(?:DB|Pool)$|pgx\.Conn$/.test(typeOf((0,dialect/* receiverOf */.Vg)(call)));
    return isDatabase ? callee.replace(/.*\./, 'db.') : callee;
}
function reads(call) {
    const callee = describe(call);
    if (READS_INTO.test(callee))
        return callee.endsWith('Raw') || (0,nodes/* argumentsOf */.aX)(call)[0]?.text[0] === '&';
    return READS.test(callee) && !/\.Raw\(/.test(callee);
}
function requests(call) {
    const callee = (0,nodes/* calleeOf */.ow)(call);
    if (!REQUESTS.test(callee))
        return false;
    const type = typeOf((0,dialect/* receiverOf */.Vg)(call));
    if (type.endsWith('http.Client') || /^http\.|\.Do$/.test(callee))
        return true;
    return type === '' && /url|http/i.test(call.text);
}
/** The loop in which the call does this for each item, itself or through a function of the file. */
function repeats(call, does) {
    const callee = does(call) ? call : functionOf(call);
    const loop = callee && itemLoopOf(call);
    if (!loop || call.parent?.type === 'go_statement')
        return undefined;
    if (callee === call)
        return loop;
    const isLookUp = /^(?:get|find|load|fetch|lookup|count|list|query)/i.test((0,nodes/* fieldText */.gF)(callee, 'name'));
    if (!isLookUp || /cache/i.test(callee.text))
        return undefined;
    return callee.descendantsOfType('call_expression').some(does) ? loop : undefined;
}
function performance_gradeQuery({ node }) {
    const callee = describe(node);
    if (!WRITES.test(callee))
        return !!repeats(node, (call) => reads(call) || LOOKS_UP.test((0,nodes/* calleeOf */.ow)(call)));
    const loop = itemLoopOf(node);
    // `database/sql` has no batches: a prepared statement is the usual way to write many rows.
    if (!loop || /stmt\./i.test(callee) || !variesIn(loop, node, dialect/* GO_DIALECT */.SH))
        return false;
    if ((0,nodes/* argumentsOf */.aX)(node)
        .slice(0, 2)
        .some((sql) => callee.includes('Exec') && isItem(sql)))
        return false;
    return /tx\./i.test(callee) ? 'low' : true;
}
function isItem(value) {
    return (/sql|query|stmt|^[qs]$/i.test(value.text) && declarationOf(value)?.node.type === 'range_clause');
}
function requestsEachItem({ node }) {
    const loop = repeats(node, requests);
    // A loop that paces itself is slow on purpose.
    return !!loop && !/time\.Sleep|[lL]imiter\.Wait/.test(loop.node.text);
}
function isLargeAndOutside(list, loop) {
    if (!list || isFew(list, dialect/* GO_DIALECT */.SH))
        return false;
    return !list.descendantsOfType('identifier').some((name) => {
        const declaration = declarationOf(name)?.node;
        return declaration && (0,flow_dialect/* contains */.g)(loop.node, declaration);
    });
}
function searchesList({ node }) {
    if (node.type === 'for_statement')
        return joinsByScanning(node);
    if (!/^(?:slices|lo)\.(?:Contains|Index)\w*$|^contains\w*$/.test((0,nodes/* calleeOf */.ow)(node)))
        return false;
    const loop = itemLoopOf(node);
    return (!!loop && isLargeAndOutside((0,nodes/* argumentsOf */.aX)(node)[0], loop) && variesIn(loop, node, dialect/* GO_DIALECT */.SH));
}
/** An inner loop whose only job is to find the item that equals the outer one. */
function joinsByScanning(node) {
    const [check, ...rest] = node.childForFieldName('body')?.firstNamedChild?.namedChildren ?? [];
    const [one, other] = equated(check?.childForFieldName('condition'));
    const inner = dialect/* GO_DIALECT */.SH.loops.for_statement?.(node);
    const outer = one && rest.length === 0 ? itemLoopOf(node) : undefined;
    if (!one || !other || !inner || !outer || !isLargeAndOutside(inner.collection, outer))
        return false;
    return [one, other].every((side) => variesIn(outer, side, dialect/* GO_DIALECT */.SH));
}
function growsString({ node }) {
    const [target] = (0,dialect/* sideOf */.Jh)(node, 'left');
    const added = (0,nodes/* fieldText */.gF)(node, 'right');
    const regrown = /^(?:fmt\.Sprintf\("%s.*", )?(\w+)(?: \+|,)/.exec(added)?.[1];
    if (!target || ((0,nodes/* fieldText */.gF)(node, 'operator') !== '+=' && regrown !== target.text))
        return false;
    const declaration = declarationOf(target)?.node;
    if (!declaration || typeOf(target) !== 'string')
        return false;
    const [loop] = loopsAround(node, dialect/* GO_DIALECT */.SH);
    if (!loop || (0,flow_dialect/* contains */.g)(loop.node, declaration))
        return false;
    const isRepeat = textBefore(node, loop.node).includes(node.text.replace(/=.*/s, '='));
    if (isRepeat)
        return false;
    return !loop.collection || !isFew(loop.collection, dialect/* GO_DIALECT */.SH);
}
function recompiles({ node }) {
    const [loop] = loopsAround(node, dialect/* GO_DIALECT */.SH);
    const [pattern] = (0,nodes/* argumentsOf */.aX)(node);
    return !!loop && !!pattern && !variesIn(loop, pattern, dialect/* GO_DIALECT */.SH);
}
const PERFORMANCE = [
    {
        ...kinds/* QUERY_IN_LOOP */.y9,
        on: ['call_expression'],
        when: performance_gradeQuery,
        flags: [
            'for _, id := range ids { db.QueryRow("SELECT a FROM t WHERE id = $1", id).Scan(&a) }',
            'for rows.Next() { s.db.Where("owner = ?", id).Find(&pets) }',
            'for i := 0; i < len(ids); i++ { s.userRepo.FindByID(ctx, ids[i]) }',
            'for _, id := range ids { db.Exec("DELETE FROM t WHERE id = ?", id) }',
            'func load(id int) { db.Get(&a, query, id) }\nfunc all(ids []int) { for _, id := range ids { load(id) } }',
        ],
        lowers: ['for _, id := range ids { tx.Exec("DELETE FROM t WHERE id = ?", id) }'],
        allows: [
            'for attempt := 0; attempt < 3; attempt++ { db.QueryRow(query, id) }',
            'for _, batch := range batches { db.Query(query, batch) }',
            'for _, row := range all { stmt.Exec(row.ID) }',
            'func work(jobs <-chan int) { for id := range jobs { db.QueryRow(query, id) } }',
        ],
    },
    {
        ...kinds/* REQUEST_IN_LOOP */.f,
        on: ['call_expression'],
        when: requestsEachItem,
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
        ...kinds/* QUADRATIC_SCAN */.rk,
        on: ['call_expression', 'for_statement'],
        when: searchesList,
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
        ...kinds/* STRING_BUILDING */.xC,
        harm: 'The time grows with the square of its length. Use a `strings.Builder`.',
        on: ['assignment_statement'],
        when: growsString,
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
        ...kinds/* REGEXP_IN_LOOP */.VU,
        on: ['call_expression'],
        callee: /^regexp\.(?:(?:Must)?Compile|Match(?:String)?)$/,
        when: recompiles,
        flags: ['for _, l := range lines { regexp.MustCompile("a+").MatchString(l) }'],
        allows: ['for _, p := range patterns { regexp.MustCompile(p) }'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/flow/secrecy.js

const NAMING_FIELDS = ['name', 'left', 'key', 'property'];
/** `resetToken` and `RESET_TOKEN` both give `reset token`. */
function wordsOf(code) {
    return code
        .replaceAll(/([a-z\d])([A-Z])/g, '$1 $2')
        .replaceAll(/[^a-zA-Z\d]+/g, ' ')
        .toLowerCase();
}
/** What a value is for, in words: the names that it is given, out to that of its function. */
function purposeOf(node, dialect) {
    const names = [];
    for (let current = node.parent; current; current = current.parent) {
        if (/declarat|definition|assignment|pair|keyed|spec|function/.test(current.type)) {
            names.push(...NAMING_FIELDS.map((field) => (0,nodes/* fieldText */.gF)(current, field)));
        }
        if (dialect.functions.includes(current.type) && (0,nodes/* fieldText */.gF)(current, 'name'))
            break;
    }
    return wordsOf(names.join(' '));
}
function namesPassword(words) {
    return /\b(?:pass(?:word|wd|phrase|code)?s?|pwd?|pin)\b/.test(words);
}
/** Whether the words name something that must not be guessed or forged. */
function namesSecret(words) {
    return (namesPassword(words) ||
        /\b(?:secrets?|tokens?|credentials?|t?otp|nonce|salt|csrf|xsrf|iv|sid|session ?(?:id|key)|(?:new|create|generate|make) session|(?:api|access|private|signing|encryption|license|auth) ?key|(?:reset|verification|verify|confirmation|auth|invite|recovery|backup|security|activation|login|one time|2fa|mfa) codes?)\b/.test(words));
}
/** Whether the words name a use for which any hash will do. */
function namesChecksum(words) {
    return /\b(?:cache|etag|checksum|fingerprint|gravatar|avatar|dedup\w*|shard|bucket|colou?r|pwned|hibp|websocket)\b/.test(words);
}
/** MD5 or SHA-1 is a fault where it guards something, and worth a remark where its use is unclear. */
function gradeBrokenHash(words) {
    const guards = /\b(?:sign(?:ature|ed|ing|s)?|auth\w*|verif\w+|integrity|tamper\w*|h?mac)\b/;
    return namesSecret(words) || guards.test(words) || 'low';
}

;// CONCATENATED MODULE: ./build/scan/syntax/go/weaknesses.js






const SETTINGS = ['keyed_element', 'assignment_statement'];
const LEAST_RSA_BITS = 2048;
/** What `Name: value` or `x.Name = value` sets. */
function valueOfSetting(node, name) {
    const target = node.firstNamedChild?.text;
    const value = node.lastNamedChild?.firstNamedChild;
    if (!value || (target !== name && !target?.endsWith(`.${name}`)))
        return undefined;
    return (0,variables/* resolve */.hd)(value, dialect/* GO_DIALECT */.SH).text;
}
function hashesSecret({ node }) {
    const around = functionText(node);
    const fed = (0,nodes/* calleeOf */.ow)(node).endsWith('.New')
        ? around.match(/(?:\.Write|Fprint)\w*\(.*/g)
        : [node.text];
    const input = wordsOf(fed?.join(' ') ?? '');
    const words = `${purposeOf(node, dialect/* GO_DIALECT */.SH)} ${input}`;
    if (namesChecksum(words))
        return false;
    if (/^(?:md[45]|sha1)\./.test((0,nodes/* calleeOf */.ow)(node)))
        return gradeBrokenHash(words);
    // A fast hash may also just even out lengths before a comparison or a slow hash.
    return namesPassword(input) && !/ConstantTimeCompare|[bs]crypt|argon2|pbkdf2|hmac/.test(around);
}
function isWeakCipher({ node }) {
    if (!(0,nodes/* calleeOf */.ow)(node).startsWith('rsa.'))
        return true;
    const bits = (0,nodes/* argumentsOf */.aX)(node).at(-1);
    return !!bits && Number((0,variables/* resolve */.hd)(bits, dialect/* GO_DIALECT */.SH).text) < LEAST_RSA_BITS;
}
function guessesSecret({ node }) {
    const target = (0,nodes/* calleeOf */.ow)(node).endsWith('.Read') ? wordsOf(node.text) : '';
    const words = `${purposeOf(node, dialect/* GO_DIALECT */.SH)} ${target}`;
    if (!namesSecret(words) || /\b(?:jitter|backoff|delay|sleep|wait)\b/.test(words))
        return false;
    const name = importName(node, /^(?:math|golang\.org\/x\/exp)\/rand(?:\/v2)?$/);
    const source = (0,dialect/* receiverOf */.Vg)(node);
    if (!name || !source)
        return false;
    const made = (0,variables/* resolve */.hd)(source, dialect/* GO_DIALECT */.SH).text;
    return made === name || made.startsWith(`${name}.New(`) || typeOf(source) === `*${name}.Rand`;
}
function gradeTrust({ node }) {
    const isOff = node.type === 'call_expression'
        ? (0,nodes/* calleeOf */.ow)(node) === 'ssh.InsecureIgnoreHostKey'
        : valueOfSetting(node, 'InsecureSkipVerify') === 'true';
    // The standard check has to be off for a custom one to take its place.
    if (!isOff || /VerifyPeerCertificate|VerifyConnection/.test(functionText(node)))
        return false;
    const branch = (0,nodes/* closest */.kp)(node, 'if_statement', 'expression_case');
    const condition = (0,nodes/* fieldText */.gF)(branch, 'condition') || (0,nodes/* fieldText */.gF)(branch, 'value');
    return /insecure|skip|verify|self.?signed|ignore/i.test(condition) ? 'low' : true;
}
const WEAKNESSES = [
    {
        ...kinds/* WEAK_HASH */.Qm,
        on: ['call_expression'],
        callee: /^(?:md[45]|sha(?:1|256|512))\.(?:New|Sum\d*)$/,
        when: hashesSecret,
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
        ...kinds/* WEAK_CIPHER */.Dz,
        on: ['call_expression'],
        callee: /^(?:(?:des|rc4|blowfish)\.New\w*Cipher|rsa\.GenerateKey)$/,
        when: isWeakCipher,
        flags: [
            'des.NewTripleDESCipher(key)',
            'rc4.NewCipher(key)',
            'const bits = 1024\nrsa.GenerateKey(rand.Reader, bits)',
        ],
        allows: ['aes.NewCipher(key)', 'rsa.GenerateKey(rand.Reader, 3072)'],
    },
    {
        ...kinds/* WEAK_RANDOM */.jD,
        harm: 'Its next values can be worked out from earlier ones. Use `crypto/rand`.',
        on: ['call_expression'],
        callee: /\.(?:(?:Int|Uint)\d*[nN]?|N|Read|Float\d+|Perm)$/,
        when: guessesSecret,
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
        ...kinds/* TLS_CHECK_DISABLED */.Sh,
        on: [...SETTINGS, 'call_expression'],
        when: gradeTrust,
        flags: [
            'c := &tls.Config{InsecureSkipVerify: true}',
            't.TLSClientConfig.InsecureSkipVerify = true',
            'c := ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}',
        ],
        lowers: ['if options.Insecure { c.InsecureSkipVerify = true }'],
        allows: [
            'c := &tls.Config{InsecureSkipVerify: false}',
            'c := &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}',
        ],
    },
    {
        ...kinds/* OLD_TLS_VERSION */.HQ,
        on: SETTINGS,
        when: ({ node }) => /^tls\.Version(?:SSL30|TLS1[01])$/.test(valueOfSetting(node, 'MinVersion') ?? ''),
        flags: ['c := &tls.Config{MinVersion: tls.VersionTLS10}'],
        allows: ['c := &tls.Config{MinVersion: tls.VersionTLS12}'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/go/rules.js






const GO = {
    prefix: 'go',
    languages: ['go'],
    rules: [
        ...INJECTIONS,
        ...WEAKNESSES,
        ...COMPARISONS,
        ...LOOP_VARIABLES,
        ...MISTAKES,
        ...PERFORMANCE,
    ],
    exampleFile,
};
/** Bare statements become the body of an HTTP handler. */
function exampleFile(example) {
    const code = /^(?:func|type|import) /.test(example)
        ? example
        : `func handle(w http.ResponseWriter, r *http.Request) {\n${example}\n}`;
    return { name: 'example.go', text: `package example\n\n${code}\n` };
}

// EXTERNAL MODULE: ./build/scan/syntax/java/dialect.js
var java_dialect = __webpack_require__(53701);
;// CONCATENATED MODULE: ./build/scan/syntax/java/names.js





const GIVES_STRING = /^(?:toString|substring|trim|strip|toLowerCase|toUpperCase|formatted|getParameter|getHeader|getString|getenv|readLine|nextLine)$/;
const KEEPS_TYPE = /^(?:replace\w*|concat|add|subtract|multiply|divide|setScale|(?:plus|minus)\w*)$/;
const names_MOST_STEPS = 8;
const findMethods = definitionFinder('method_declaration');
const names_findTypes = definitionFinder('class_declaration', 'record_declaration', 'enum_declaration');
/** Of a plain name, or of `this.name`. */
function names_declarationOf(use) {
    if (use?.type === 'identifier')
        return declarationSeenFrom(use, use);
    if (use?.type !== 'field_access' || (0,nodes/* fieldText */.gF)(use, 'object') !== 'this')
        return undefined;
    return declarationSeenFrom(use.childForFieldName('field'), (0,nodes/* closest */.kp)(use, 'class_body', 'enum_body'));
}
/** The method that a call names, if its class is in this file and has only one of that name. */
function methodOf(call, steps = names_MOST_STEPS) {
    const candidates = findMethods((0,nodes/* fieldText */.gF)(call, 'name'), call);
    if (candidates.length === 0)
        return undefined;
    const isOwn = /^(?:this)?$/.test((0,nodes/* fieldText */.gF)(call, 'object'));
    const owner = isOwn ? undefined : classOf((0,java_dialect/* receiverOf */.Vg)(call), steps);
    const [only, other] = candidates.filter((method) => isOwn ? (0,flow_dialect/* contains */.g)(method.parent, call) : method.parent?.parent?.id === owner?.id);
    return other ? undefined : only;
}
/** The declaration of a value's type, if it is in this file. */
function classOf(value, steps = names_MOST_STEPS) {
    return value && names_findTypes(names_typeOf(value, steps), value)[0];
}
/** The receiver's type, and the code that made it. */
function describeReceiver(call) {
    const receiver = (0,java_dialect/* receiverOf */.Vg)(call);
    return receiver ? `${names_typeOf(receiver)} ${(0,variables/* resolve */.hd)(receiver, java_dialect/* JAVA_DIALECT */.ym).text}`.trim() : '';
}
/** The code of the innermost method around the node. */
function methodText(node) {
    return ((0,nodes/* closest */.kp)(node, ...java_dialect/* METHODS */.J8) ?? node).text;
}
/** The type of an expression, without package or type arguments. Empty if this file does not tell. */
function names_typeOf(node, steps = names_MOST_STEPS) {
    return writtenType(node, steps)
        .replace(/<.*>/s, '')
        .replace(/^(?:[a-z]\w*\.)+/, '');
}
function declarationSeenFrom(name, from) {
    const { scope, bindings = [] } = (name && (0,variables/* variableOf */.Qn)(name, java_dialect/* JAVA_DIALECT */.ym, from)) ?? {};
    const [binding] = bindings;
    const holder = binding && (0,variables/* declares */.iv)(binding) ? binding.name.parent : undefined;
    const node = holder?.type === 'variable_declarator' ? holder.parent : holder;
    if (!name || !binding || !node)
        return undefined;
    // Further up, the name of a local variable still means the field.
    if (node.type === 'local_variable_declaration' && name.startIndex < node.startIndex) {
        return declarationSeenFrom(name, scope?.parent ?? undefined);
    }
    const type = (0,nodes/* fieldText */.gF)(node, node.type === 'instanceof_expression' ? 'right' : 'type');
    const value = binding.kind === 'declared' ? holder?.childForFieldName('value') : undefined;
    return { node, type: type + (0,nodes/* fieldText */.gF)(holder, 'dimensions'), value };
}
function writtenType(node, steps) {
    if (!node || steps === 0)
        return '';
    switch (node.type) {
        case 'string_literal':
            return 'String';
        case 'identifier':
        case 'field_access': {
            const { type = '', value } = names_declarationOf(node) ?? { type: fieldType(node, steps - 1) };
            return type === 'var' ? writtenType(value, steps - 1) : type;
        }
        case 'parenthesized_expression':
            return writtenType(node.firstNamedChild, steps - 1);
        case 'array_access':
            return /(.*)\[\]$/s.exec(writtenType(node.childForFieldName('array'), steps - 1))?.[1] ?? '';
        case 'array_creation_expression':
            return `${(0,nodes/* fieldText */.gF)(node, 'type')}[]`;
        case 'method_invocation':
            return resultType(node, steps - 1);
        default:
            return (0,nodes/* fieldText */.gF)(node, 'type');
    }
}
/** Of `other.name` or a record's `other.name()`, where the class of `other` is in this file. */
function fieldType(access, steps) {
    const body = classOf((0,java_dialect/* receiverOf */.Vg)(access), steps)?.childForFieldName('body');
    const name = access.childForFieldName('field') ?? access.childForFieldName('name');
    const declaration = body ? declarationSeenFrom(name, body) : undefined;
    return declaration && (0,flow_dialect/* contains */.g)(body?.parent, declaration.node) ? declaration.type : '';
}
function resultType(call, steps) {
    const name = (0,nodes/* fieldText */.gF)(call, 'name');
    if (GIVES_STRING.test(name) && (0,nodes/* fieldText */.gF)(call, 'object') !== 'Character')
        return 'String';
    if (/^(?:getBytes|digest|toByteArray|doFinal)$/.test(name))
        return 'byte[]';
    const owner = (0,nodes/* fieldText */.gF)(call, 'object');
    if (/^[A-Z][a-z]\w*$/.test(owner) && /^(?:of|valueOf|now|parse)$/.test(name))
        return owner;
    if (name === 'get') {
        const collection = writtenType((0,java_dialect/* receiverOf */.Vg)(call), steps);
        return /^\w*(?:List<|Map<\w+,)\s*(.+)>$/s.exec(collection)?.[1] ?? '';
    }
    const receiver = KEEPS_TYPE.test(name) ? writtenType((0,java_dialect/* receiverOf */.Vg)(call), steps) : '';
    if (/^(?:String|Big\w+|Local\w+)$/.test(receiver))
        return receiver;
    return (0,nodes/* fieldText */.gF)(methodOf(call, steps), 'type') || fieldType(call, steps);
}

;// CONCATENATED MODULE: ./build/scan/syntax/java/comparisons.js




const BOXED = /^(?:Integer|Long|Short|Double|Float|Character|BigDecimal|BigInteger|UUID|Local(?:Date|Time|DateTime)|Instant)$/;
const GETS_TEXT = /^get(?:Email|Username|Password|Title|Description|(?:User|First|Last)?Name)$/;
const comparisons_CONSTANT_NAME = /(?:^|\.)[A-Z][A-Z\d_]+$/;
const COMPARING_METHOD = /^(?:equals\w*|compare\w*|isBefore|isAfter|isEqual)$/;
const NEVER_NEGATIVE = /^(?:String|StringBuilder|Collection|\w*(?:List|Set|Map|Queue|Deque))$/;
function comparisons_isConstant(value) {
    return value.type.endsWith('literal') || comparisons_CONSTANT_NAME.test(value.text);
}
function comparisons_isSize(value) {
    if (value.type === 'field_access') {
        return (0,nodes/* fieldText */.gF)(value, 'field') === 'length' && names_typeOf((0,java_dialect/* receiverOf */.Vg)(value)).endsWith('[]');
    }
    if (!/^(?:size|length)$/.test((0,nodes/* fieldText */.gF)(value, 'name')))
        return false;
    return NEVER_NEGATIVE.test(names_typeOf((0,java_dialect/* receiverOf */.Vg)(value)));
}
/** `!s.equals("a") || !s.equals("b")`, and `s.equals("a") && s.equals("b")`. */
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
    return (areSame(one?.[0], other?.[0]) && !!one?.[1] && !!other?.[1] && one[1].text !== other[1].text);
}
function comparisons_isSelfComparison({ node }) {
    if (node.type === 'binary_expression') {
        return comparesItself(node, (value) => /^(?:double|float)$/.test(names_typeOf(value)));
    }
    if (!COMPARING_METHOD.test((0,nodes/* fieldText */.gF)(node, 'name')))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)(node);
    return values.length <= 2 && areSame(values[0], values[1] ?? (0,java_dialect/* receiverOf */.Vg)(node));
}
function assignsItself({ node }) {
    const [left, right] = [node.childForFieldName('left'), node.childForFieldName('right')];
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '=')
        return false;
    if (areSame(left, right))
        return true;
    // `this.name = name`, where the parameter is missing or spelt otherwise.
    const field = left?.text === `this.${right?.text}` ? names_declarationOf(left) : undefined;
    return field !== undefined && field.node.id === names_declarationOf(right)?.node.id;
}
/** A getter in another file is known only by its name. */
function likelyTypeOf(value) {
    return names_typeOf(value) || (GETS_TEXT.test((0,nodes/* fieldText */.gF)(value, 'name')) ? 'String' : '');
}
function comparesIdentity({ node }) {
    const sides = equated(node);
    if (sides.some(({ type, text }) => type === 'null_literal' || text === 'this'))
        return false;
    const types = sides.map(likelyTypeOf);
    if (types.some((type) => /^[a-z]/.test(type)) ||
        sides.some(({ type }) => /integer|character/.test(type)))
        return false;
    const areNumbers = types.length > 0 && types.every((type) => BOXED.test(type));
    if (!areNumbers && !types.includes('String'))
        return false;
    if (sides.some(({ type }) => type === 'string_literal'))
        return !isInterned(node);
    if (isShortcut(node) || isInterned(node))
        return false;
    // A constant may be a marker, whose identity is the point.
    const isMarker = sides.some(({ text }) => comparisons_CONSTANT_NAME.test(text));
    return isMarker && sides.some((side) => names_typeOf(side) === 'Object') ? 'low' : true;
}
function isInterned(node) {
    return /\bintern(?:ed|\()/.test(methodText(node));
}
/** `a == b || a.equals(b)` tries the cheap test first. */
function isShortcut(node) {
    const method = methodText(node);
    const branch = (0,nodes/* fieldText */.gF)(node.parent?.parent, 'consequence');
    if (/^[^(]* (?:equals|compare)\w*\(/.test(method) && /^\W*return (?:true|0);/.test(branch))
        return true;
    return equated(node).some(({ text }) => ['equals', 'compareTo', 'regionMatches'].some((name) => method.includes(`${text}.${name}`)));
}
function equatesArrays({ node }) {
    const values = (0,nodes/* argumentsOf */.aX)(node);
    const isStatic = (0,nodes/* fieldText */.gF)(node, 'object') === 'Objects';
    if (!isStatic && values.length !== 1)
        return false;
    return names_typeOf(isStatic ? values[0] : (0,java_dialect/* receiverOf */.Vg)(node)).endsWith('[]');
}
function usesNull({ node }) {
    const { name, code } = runsWhenMissing(node) ?? {};
    const uses = code?.descendantsOfType(['method_invocation', 'field_access']) ?? [];
    return uses.some((use) => (0,nodes/* fieldText */.gF)(use, 'object') === name);
}
const comparisons_COMPARISONS = [
    {
        id: 'identity-comparison',
        severity: 'medium',
        category: 'logic',
        title: 'Strings or boxed values are compared by identity',
        harm: '`==` asks whether they are the same object, which equal values often are not. Use `equals`.',
        on: ['binary_expression'],
        when: comparesIdentity,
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
        id: 'array-equals',
        severity: 'medium',
        category: 'logic',
        title: '`equals` on an array',
        harm: 'An array equals only itself, whatever it holds. Use `Arrays.equals`.',
        on: ['method_invocation'],
        callee: /\.equals$/,
        when: equatesArrays,
        flags: [
            'boolean same(byte[] a, byte[] b) { return a.equals(b); }',
            'return sha.digest(a).equals(b);',
        ],
        allows: [
            'boolean same(String[] a, String[] b) { return Arrays.equals(a, b) || a[0].equals(b[0]); }',
        ],
    },
    {
        ...SELF_COMPARISON,
        on: ['binary_expression', 'method_invocation'],
        when: comparisons_isSelfComparison,
        quietInTests: true,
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
        ...SELF_ASSIGNMENT,
        on: ['assignment_expression'],
        when: assignsItself,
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
        ...NAN_COMPARISON,
        on: ['binary_expression'],
        when: ({ node }) => equated(node).some(({ text }) => /^(?:Double|Float)\.NaN$/.test(text)),
        quietInTests: true,
        flags: ['return x == Double.NaN;'],
        allows: ['return Double.isNaN(x);'],
    },
    {
        ...CONSTANT_CONDITION,
        on: ['binary_expression'],
        when: ({ node }) => contradicts(node, comparisons_isConstant) || testsSign(node, comparisons_isSize) || equalsTwoConstants(node),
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
        ...INVERTED_NULL_CHECK,
        on: ['binary_expression'],
        when: usesNull,
        flags: ['return name != null || name.isEmpty();'],
        allows: [
            'return name == null || name.isEmpty();',
            'return a == null && (a = load()) != null && a.ok;',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/deserialization.js





/** The hooks through which a class takes part in a read that something else began. */
const HOOK = /^read(?:Object|External)/;
function gradeObjectStream(call) {
    const stream = describeReceiver(call);
    if (!/\bnew (?:[\w.]+\.)?(?:ObjectInputStream|XMLDecoder)\(/.test(stream))
        return false;
    if (stream.includes('resolveClass') ||
        HOOK.test((0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(call, 'method_declaration'), 'name')))
        return false;
    // A method that also writes the stream is making a copy.
    if (/ObjectInputFilter|\.writeObject\(/.test(methodText(call)))
        return false;
    return gradeSource((0,java_dialect/* receiverOf */.Vg)(call));
}
function gradeSource(source) {
    return (0,flow_origin/* originOf */.yv)(source, java_dialect/* JAVA_DIALECT */.ym) === 'user' ? 'high' : 'medium';
}
function gradeRead({ node, file }) {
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
            return !/\.(?:allowType|addPermission)/.test(file.text) && isForeign(source) && 'medium';
        default:
            // From version 2 on, SnakeYAML refuses such tags unless it is told otherwise.
            return (/\bYaml\b/.test(describeReceiver(node)) &&
                !file.text.includes('SafeConstructor') &&
                isForeign(source) &&
                'medium');
    }
}
function isForeign(source) {
    const origin = (0,flow_origin/* originOf */.yv)(source, java_dialect/* JAVA_DIALECT */.ym);
    return origin === 'user' || origin === 'caller';
}
const DESERIALIZATION = {
    ...kinds/* UNSAFE_DESERIALIZATION */.Zw,
    harm: 'The data chooses which classes are made, and so can run code. Allow only the classes that you expect, or read plain JSON.',
    on: ['method_invocation'],
    callee: /\.(?:read(?:Object|Unshared)|deserialize|(?:enable|activate)DefaultTyping|addPermission|fromXML|load(?:All|As)?)$/,
    when: gradeRead,
    flags: [
        'try (var in = new ObjectInputStream(request.getInputStream())) { return in.readObject(); }',
        'return new XMLDecoder(request.getInputStream()).readObject();',
    ],
    lowers: [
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









const ONLY_SQL = /\.(?:execute(?:Query|(?:Large)?Update)|prepare(?:Statement|Call)|create(?:Native|SQL|Selection|Mutation)?Query|queryFor\w+|rawQuery|execSQL)$/;
const MAYBE_SQL = /\.(?:execute|query|update|batchUpdate|addBatch|sql|fetch|createUpdate)$/;
const EVALUATOR = /ScriptEngine|getEngineBy|Groovy(?:Shell|ClassLoader)|ExpressionParser|ELProcessor|JexlEngine|^(?:Eval|MVEL|Ognl)$/;
const injections_OTHER_CONTENT = /"(?:text\/(?:plain|csv)|application\/(?!xhtml))|APPLICATION_JSON|TEXT_PLAIN/;
/** A number or an enum carries no text, wherever it comes from. */
function injections_textIn(node) {
    return withoutHoles((0,flow_text/* textOf */.b)(node, java_dialect/* JAVA_DIALECT */.ym), (hole) => java_dialect/* NOT_TEXT */.QL.test(names_typeOf(hole)) ||
        classOf((0,java_dialect/* rootOf */.I5)(hole))?.type === 'enum_declaration' ||
        isGivenConstants(hole, java_dialect/* JAVA_DIALECT */.ym, ({ text }) => text.startsWith('private ')));
}
function injections_gradeQuery({ node }) {
    const [query] = (0,nodes/* argumentsOf */.aX)(node);
    const text = injections_textIn(query);
    const isSink = ONLY_SQL.test((0,nodes/* calleeOf */.ow)(node)) || /Statement|Jdbc/.test(names_typeOf((0,java_dialect/* receiverOf */.Vg)(node)));
    if (!text.isBuilt)
        return isSink && names_typeOf(query) === 'String' && sqlSeverityOf(text);
    // A statement that is handed in and only finished here is judged where it is begun.
    const holes = text.holes.filter(({ before, origin }) => before !== '' || origin === 'user');
    return (isSink || looksLikeSql(text)) && sqlSeverityOf({ ...text, holes });
}
function gradeCommand({ node }) {
    const values = (0,nodes/* argumentsOf */.aX)(node);
    if (!(0,nodes/* calleeOf */.ow)(node).endsWith('.exec'))
        return commandSeverityOf(values, java_dialect/* JAVA_DIALECT */.ym);
    const [command] = values;
    if (!command || !describeReceiver(node).includes('Runtime'))
        return false;
    if (names_typeOf(command).endsWith('[]') || (0,nodes/* fieldText */.gF)(command, 'name') === 'toArray')
        return commandSeverityOf([command], java_dialect/* JAVA_DIALECT */.ym);
    // One string is split at its spaces, so a value can add arguments even without a shell.
    return severityOf(injections_textIn(command).origin);
}
function gradeEvaluation({ node }) {
    if (!EVALUATOR.test(describeReceiver(node)))
        return false;
    if (methodText(node).includes('SimpleEvaluationContext'))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)(node);
    return severityOf(injections_textIn((0,nodes/* fieldText */.gF)(node, 'object') === 'Eval' ? values.at(-1) : values[0]).origin);
}
function injections_gradeHtml({ node }) {
    if (node.type === 'return_statement')
        return gradeReturnedPage(node);
    const writer = describeReceiver(node);
    if (!/\.getWriter\(\)|\bres\w*\.getOutputStream\(\)|JspWriter/.test(writer))
        return false;
    const around = methodText(node);
    const isDeclared = /text\/html|TEXT_HTML/.test(around);
    if (!isDeclared && injections_OTHER_CONTENT.test(around))
        return false;
    const isFormat = /^(?:printf|format)$/.test((0,nodes/* fieldText */.gF)(node, 'name'));
    const texts = (0,nodes/* argumentsOf */.aX)(node)
        .slice(0, isFormat ? undefined : 1)
        .map(injections_textIn);
    const origin = (0,flow_origin/* worstOrigin */.ej)(texts.map((text) => text.origin));
    // What a template's slots are filled with is out of sight.
    if (origin === 'program' && node.text.includes('MessageFormat.'))
        return false;
    if (texts.some(looksLikeHtml))
        return severityOf(origin);
    return origin === 'user' && (isDeclared ? 'high' : 'medium');
}
/** What a web controller's method returns is the body of the response. */
function gradeReturnedPage(statement) {
    const annotations = (0,nodes/* closest */.kp)(statement, 'method_declaration')?.firstNamedChild?.text ?? '';
    if (!/@\w*Mapping|@GET|@POST/.test(annotations) || injections_OTHER_CONTENT.test(annotations))
        return false;
    const value = statement.firstNamedChild;
    const isWrapped = value?.text.startsWith('ResponseEntity.');
    const text = injections_textIn(isWrapped ? (0,nodes/* argumentsOf */.aX)(value)[0] : value);
    return looksLikeHtml(text) && severityOf(text.origin);
}
const injections_INJECTIONS = [
    {
        ...kinds/* SQL_INJECTION */.zt,
        on: ['method_invocation'],
        callee: new RegExp(`${ONLY_SQL.source}|${MAYBE_SQL.source}`),
        when: injections_gradeQuery,
        flags: [
            `st.executeQuery("SELECT * FROM users WHERE name = '" + request.getParameter("name") + "'");`,
            `void find(@RequestParam String name) { em.createQuery(String.format("FROM User u WHERE u.name = '%s'", name)); }`,
            'var sql = new StringBuilder("SELECT a FROM t"); sql.append(" ORDER BY ").append(request.getParameter("by")); jdbc.query(sql.toString(), mapper);',
        ],
        lowers: [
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
        ...kinds/* COMMAND_INJECTION */._G,
        on: ['method_invocation', 'object_creation_expression'],
        callee: /^new ProcessBuilder$|\.(?:exec|command)$/,
        when: gradeCommand,
        flags: [
            'Runtime.getRuntime().exec("ping " + request.getParameter("host"));',
            'String[] line = {"/bin/sh", "-c", "ping " + request.getParameter("host")}; Runtime.getRuntime().exec(line);',
            'new ProcessBuilder(List.of("cmd.exe", "/c", request.getParameter("run")));',
        ],
        lowers: ['void pack(String dir) { new ProcessBuilder("bash", "-c", "tar c " + dir).start(); }'],
        allows: [
            'new ProcessBuilder("ping", "-c", "1", request.getParameter("host"));',
            'Runtime.getRuntime().exec(new String[] {"ping", request.getParameter("host")});',
        ],
    },
    {
        ...kinds/* CODE_INJECTION */.kW,
        on: ['method_invocation'],
        callee: /\.(?:eval|evaluate|me|parse(?:Expression|Raw|Class)?|createExpression|createScript)$/,
        when: gradeEvaluation,
        flags: [
            'ScriptEngine js = make(); js.eval(request.getParameter("sum"));',
            'new SpelExpressionParser().parseExpression(request.getParameter("rule")).getValue();',
        ],
        lowers: ['Object run(String script) { return new GroovyShell().evaluate(script); }'],
        allows: ['ScriptEngine js = make(); js.put("a", request.getParameter("a")); js.eval("a + 1");'],
    },
    {
        ...kinds/* HTML_INJECTION */.C7,
        on: ['method_invocation', 'return_statement'],
        when: (site) => (site.node.type === 'return_statement' ||
            /^(?:print\w*|write|append|format)$/.test((0,nodes/* fieldText */.gF)(site.node, 'name'))) &&
            injections_gradeHtml(site),
        flags: [
            'PrintWriter out = response.getWriter(); out.println("<h1>" + request.getParameter("name") + "</h1>");',
            '@GetMapping("/") String hi(@RequestParam String name) { return "<p>" + name + "</p>"; }',
        ],
        lowers: ['response.getWriter().write("Hello " + request.getParameter("name"));'],
        allows: [
            'response.getWriter().write("<h1>" + Encode.forHtml(request.getParameter("name")) + "</h1>");',
            'response.setContentType("text/plain"); response.getWriter().write(request.getParameter("name"));',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/mistakes.js






/** By type, the methods that return a changed copy. */
const COPYING = [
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
function mistakes_discardsResult({ node }) {
    const statement = node.parent;
    if (statement?.type !== 'expression_statement')
        return false;
    // An arm of a switch gives its value, and the last call of a `try` may be there to throw.
    if (statement.parent?.type === 'switch_rule')
        return false;
    if (statement.parent?.parent?.type === 'try_statement' && !statement.nextNamedSibling)
        return false;
    const [type, name] = [names_typeOf((0,java_dialect/* receiverOf */.Vg)(node)), (0,nodes/* fieldText */.gF)(node, 'name')];
    if (/^(?:map|filter|sorted|distinct|peek)$/.test(name))
        return /^[\w.()]+\.stream\(\)/.test((0,nodes/* calleeOf */.ow)(node));
    return COPYING.some(([types, names]) => types.test(type) && names.test(name));
}
function takesInexactDouble({ node }) {
    const [value, context] = (0,nodes/* argumentsOf */.aX)(node);
    if (!value || context)
        return false;
    if (value.type !== 'decimal_floating_point_literal') {
        return (/^(?:double|float)$/i.test(names_typeOf(value)) &&
            !/\.setScale\(/.test(node.parent?.parent?.text ?? ''));
    }
    // Halves, quarters and the like are exact in binary.
    return !Number.isInteger(Number.parseFloat(value.text.replaceAll('_', '')) * 1024);
}
function sharesFormat({ node }) {
    const modifiers = node.firstNamedChild?.type === 'modifiers' ? node.firstNamedChild.text : '';
    if (!/\bstatic\b/.test(modifiers) || !NOT_THREAD_SAFE.test(names_typeOf(node)))
        return false;
    const name = (0,nodes/* fieldText */.gF)(node.childForFieldName('declarator'), 'name');
    return (node.parent?.descendantsOfType('method_invocation') ?? [])
        .filter((call) => (0,nodes/* fieldText */.gF)(call, 'object') === name && (0,nodes/* fieldText */.gF)(call, 'name') !== 'clone')
        .some((use) => !isGuarded(use));
}
function isGuarded(use) {
    const guard = (0,nodes/* closest */.kp)(use, 'synchronized_statement', 'static_initializer', 'method_declaration');
    return guard?.type !== 'method_declaration' || /\bsynchronized\b|\.lock\(\)/.test(guard.text);
}
function repeatsMutable({ node }) {
    const item = (0,nodes/* argumentsOf */.aX)(node).at(-1);
    const made = names_declarationOf(item)?.value ?? item;
    return /_creation_expression$/.test(made?.type ?? '') && MUTABLE.test(names_typeOf(made));
}
/** Leaving the loop at once is safe, and so is a collection that is made for it. */
function changesWhileIterating({ node }) {
    const [loop] = loopsAround(node, java_dialect/* JAVA_DIALECT */.ym);
    if (!loop?.body || /^(?:for|while|do)_statement$/.test(loop.node.type))
        return false;
    const iterated = loop.collection?.text.replace(/\.(?:keySet|entrySet|values)\(\)$/, '');
    if (iterated !== (0,nodes/* fieldText */.gF)(node, 'object'))
        return false;
    const declared = names_declarationOf((0,java_dialect/* receiverOf */.Vg)(node))?.node.text;
    if (!declared || /Concurrent|CopyOnWrite|Queue/.test(declared))
        return false;
    // A stream that is first collected or sorted runs over a copy.
    if (/\.(?:toList|collect|sorted)\(/.test((0,nodes/* fieldText */.gF)(loop.node, 'object')))
        return false;
    const block = (0,nodes/* closest */.kp)(node, 'block');
    const rest = textAfter(node, block && (0,flow_dialect/* contains */.g)(loop.body, block) ? block : loop.body);
    return !/\b(?:break|return|throw)\b/.test(rest);
}
const mistakes_MISTAKES = [
    {
        id: 'discarded-result',
        severity: 'medium',
        category: 'logic',
        title: 'The result of a call is thrown away',
        harm: 'The object is immutable: the call returns a new one and does nothing else. Assign or return it.',
        on: ['method_invocation'],
        when: mistakes_discardsResult,
        quietInTests: true,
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
        id: 'inexact-decimal',
        severity: 'medium',
        category: 'logic',
        title: 'A `BigDecimal` is made from a double',
        harm: 'It takes on the binary error: 0.1 becomes 0.1000000000000000055…. Pass a string, or use `BigDecimal.valueOf`.',
        on: ['object_creation_expression'],
        callee: /^new (?:java\.math\.)?BigDecimal$/,
        when: takesInexactDouble,
        quietInTests: true,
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
        id: 'thread-not-started',
        severity: 'medium',
        category: 'logic',
        title: '`run` is called on a thread',
        harm: 'That does the work on the calling thread, and starts none. Call `start`.',
        on: ['method_invocation'],
        callee: /\.run$/,
        when: ({ node }) => names_typeOf((0,java_dialect/* receiverOf */.Vg)(node)) === 'Thread' && (0,nodes/* argumentsOf */.aX)(node).length === 0,
        flags: ['new Thread(task).run();', 'Thread worker = make(); worker.run();'],
        allows: ['new Thread(task).start();', 'Runnable task = make(); task.run();'],
    },
    {
        id: 'shared-date-format',
        severity: 'medium',
        category: 'logic',
        title: 'A date format or calendar is shared between threads',
        harm: 'It keeps state while it works, so concurrent calls get wrong dates. Use `java.time`, or one instance for each call.',
        on: ['field_declaration'],
        when: sharesFormat,
        quietInTests: true,
        flags: [
            'static final DateFormat DAY = new SimpleDateFormat("d"); String show() { return DAY.format(at); }',
        ],
        allows: [
            'static final DateTimeFormatter DAY = make(); String show() { return DAY.format(at); }',
            'static final DateFormat DAY = make(); String show() { synchronized (DAY) { return DAY.format(at); } }',
        ],
    },
    {
        id: 'shared-fill',
        severity: 'medium',
        category: 'logic',
        title: 'Every slot holds the same mutable object',
        harm: 'A change through one slot shows in all of them. Make a new object for each, as `Arrays.setAll` does.',
        on: ['method_invocation'],
        callee: /(?:^|\.)nCopies$|\b(?:Arrays|Collections)\.fill$/,
        when: repeatsMutable,
        flags: [
            'Arrays.fill(grid, new int[3]);',
            'return Collections.nCopies(3, new ArrayList<String>());',
        ],
        allows: ['Arrays.fill(row, 0);', 'return Collections.nCopies(3, new BigDecimal("0"));'],
    },
    {
        id: 'changed-while-looping',
        severity: 'medium',
        category: 'logic',
        title: 'A collection is changed by the loop that reads it',
        harm: 'The next round throws `ConcurrentModificationException`. Use `removeIf`, an iterator or a copy.',
        on: ['method_invocation'],
        callee: /\.(?:remove|add|clear)$/,
        when: changesWhileIterating,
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
        id: 'exception-not-thrown',
        severity: 'medium',
        category: 'logic',
        title: 'An exception is made but not thrown',
        harm: 'The code carries on as if nothing were wrong. Add `throw`.',
        on: ['object_creation_expression'],
        when: ({ node }) => node.parent?.type === 'expression_statement' &&
            node.parent.parent?.type !== 'switch_rule' &&
            (0,nodes/* calleeOf */.ow)(node).endsWith('Exception'),
        quietInTests: true,
        flags: ['if (n < 0) new IllegalArgumentException("negative");'],
        allows: ['if (n < 0) throw new IllegalArgumentException("negative");'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/repeated-work.js








const LIST = /^(?:List|ArrayList|LinkedList|Vector)$/;
function repeated_work_isLargeAndOutside(list, loop) {
    const declaration = names_declarationOf(list)?.node;
    if (!list || !loop || !declaration)
        return false;
    return !(0,flow_dialect/* contains */.g)(loop.node, declaration) && !isFew(list, java_dialect/* JAVA_DIALECT */.ym);
}
function repeated_work_searchesList({ node }) {
    if (node.type === 'method_reference') {
        const loop = node.text.endsWith('::contains') ? (0,java_dialect/* streamOf */.mA)(node) : undefined;
        const list = node.firstNamedChild;
        return (!!loop &&
            isPerItem(loop, java_dialect/* JAVA_DIALECT */.ym) &&
            LIST.test(names_typeOf(list)) &&
            repeated_work_isLargeAndOutside(list, loop));
    }
    if (node.type !== 'method_invocation')
        return repeated_work_joinsByScanning(node);
    const list = /^(?:contains|indexOf)$/.test((0,nodes/* fieldText */.gF)(node, 'name'))
        ? (0,java_dialect/* receiverOf */.Vg)(node)
        : undefined;
    return LIST.test(names_typeOf(list)) && repeated_work_isLargeAndOutside(list, itemLoopAround(node, java_dialect/* JAVA_DIALECT */.ym));
}
/** An inner loop or stream whose only job is to find the item that equals the outer one. */
function repeated_work_joinsByScanning(node) {
    const body = node.childForFieldName('body');
    const only = body?.namedChildCount === 1 ? body.firstNamedChild : undefined;
    const test = node.type === 'lambda_expression'
        ? body
        : only?.childForFieldName('condition')?.firstNamedChild;
    if (!test)
        return false;
    const sides = (0,nodes/* fieldText */.gF)(test, 'name') === 'equals'
        ? [(0,java_dialect/* receiverOf */.Vg)(test) ?? test, ...(0,nodes/* argumentsOf */.aX)(test)].slice(-2)
        : equated(test);
    const inner = sides.length > 0 ? java_dialect/* JAVA_DIALECT */.ym.loops[node.type]?.(node) : undefined;
    const outer = inner && itemLoopAround(node, java_dialect/* JAVA_DIALECT */.ym);
    if (!outer || !repeated_work_isLargeAndOutside(inner.collection, outer))
        return false;
    return sides.every((side) => variesIn(outer, side, java_dialect/* JAVA_DIALECT */.ym));
}
function repeated_work_growsString({ node }) {
    const target = node.childForFieldName('left');
    const regrown = /^([\w.]+)(?: \+|\.concat\()/.exec((0,nodes/* fieldText */.gF)(node, 'right'))?.[1];
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '+=' && regrown !== target?.text)
        return false;
    const declaration = names_declarationOf(target)?.node;
    if (!declaration || names_typeOf(target) !== 'String')
        return false;
    const [loop] = loopsAround(node, java_dialect/* JAVA_DIALECT */.ym);
    if (!loop || (0,flow_dialect/* contains */.g)(loop.node, declaration))
        return false;
    const isRepeat = textBefore(node, loop.node).includes(node.text.replace(/=.*/s, '='));
    if (isRepeat)
        return false;
    return !loop.collection || !isFew(loop.collection, java_dialect/* JAVA_DIALECT */.ym);
}
function repeated_work_recompiles({ node }) {
    const [loop] = loopsAround(node, java_dialect/* JAVA_DIALECT */.ym);
    const [pattern] = (0,nodes/* argumentsOf */.aX)(node);
    return !!loop && !!pattern && !variesIn(loop, pattern, java_dialect/* JAVA_DIALECT */.ym);
}
const REPEATED_WORK = [
    {
        ...kinds/* QUADRATIC_SCAN */.rk,
        on: ['method_invocation', 'method_reference', 'enhanced_for_statement', 'lambda_expression'],
        when: repeated_work_searchesList,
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
        ...kinds/* STRING_BUILDING */.xC,
        harm: 'The time grows with the square of its length. Use a `StringBuilder`.',
        on: ['assignment_expression'],
        when: repeated_work_growsString,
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
        ...kinds/* REGEXP_IN_LOOP */.VU,
        on: ['method_invocation'],
        callee: /^Pattern\.(?:compile|matches)$/,
        when: repeated_work_recompiles,
        flags: ['for (String line : lines) Pattern.compile("a+").matcher(line);'],
        allows: ['for (String source : sources) all.add(Pattern.compile(source));'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/round-trips.js





// These match what `describe` gives.
const round_trips_READS = /\.(?:executeQuery|getResultList|getSingleResult|uniqueResult)$|(?:jdbc|mongoTemplate)\w*\.(?:query|find)\w*$|EntityManager \w+\.find$|(?:Repository|Repo|Dao|DAO)\b.*\.(?:find|get(?!Reference)|exists|count|load|fetch)\w*$|Mapper \w+\.select\w*$/i;
const round_trips_WRITES = /\.executeUpdate$|jdbc\w*\.update$|(?:Repository|Repo|Dao)\b.*\.(?:save|saveAndFlush|insert|update|delete|deleteById)$/i;
const round_trips_REQUESTS = /(?:Rest(?:Template|Operations)|HttpClient)\b.*\.(?:(?:get|post|patch)For\w+|exchange|send|execute|put|delete)$|OkHttpClient .*\.execute$|RestClient .*\.retrieve$|WebClient .*\.block$|\.openConnection$|^URL .*\.openStream$/i;
const BLOCKS = /\.(?:block|blockFirst|blockLast|blockOptional)$|\bThread\.sleep$|TimeUnit\.\w+\.sleep$|\bFiles\.(?:read|write)\w*$|Future \w+\.(?:get|join)$|jdbc\w*\.\w+$|\.executeQuery$/i;
/** A call or a method reference as `Type receiver.method`, by the start of its chain. */
function round_trips_describe(call) {
    const isReference = call.type === 'method_reference';
    const root = isReference ? call.firstNamedChild : (0,java_dialect/* rootOf */.I5)(call);
    if (!root || root.id === call.id)
        return '';
    const name = isReference ? call.lastNamedChild?.text : (0,nodes/* fieldText */.gF)(call, 'name');
    // Further down a chain, a repository's result is at hand and its methods are not queries.
    const isChained = !isReference && call.childForFieldName('object')?.id !== root.id;
    const owner = `${names_typeOf(root)} ${root.text.replace('this.', '')}`;
    return isChained && !/client/i.test(owner) ? `.${name}` : `${owner}.${name}`;
}
function round_trips_loopOf(call) {
    if (call.type !== 'method_reference')
        return itemLoopAround(call, java_dialect/* JAVA_DIALECT */.ym);
    const loop = (0,java_dialect/* streamOf */.mA)(call);
    return loop && isPerItem(loop, java_dialect/* JAVA_DIALECT */.ym) ? loop : undefined;
}
/** Whether the call does this itself, or is a look-up of this file that does. */
function does(call, pattern) {
    if (pattern.test(round_trips_describe(call)))
        return true;
    if (!/^(?:get|find|load|fetch|lookup|count|query)/.test((0,nodes/* fieldText */.gF)(call, 'name')))
        return false;
    const method = methodOf(call);
    if (!method || /cache/i.test(method.text))
        return false;
    return method
        .descendantsOfType('method_invocation')
        .some((inner) => pattern.test(round_trips_describe(inner)));
}
function round_trips_gradeQuery({ node }) {
    const loop = round_trips_loopOf(node);
    if (!loop)
        return false;
    // A plain getter runs no query, even of something that is called a repository.
    const isGetter = /^get(?!ResultList|SingleResult|All)/.test((0,nodes/* fieldText */.gF)(node, 'name')) &&
        (0,nodes/* argumentsOf */.aX)(node).length === 0;
    if (!isGetter && does(node, round_trips_READS))
        return true;
    if (!round_trips_WRITES.test(round_trips_describe(node)))
        return false;
    // Statements that differ from one another cannot be merged.
    return (!/^\w*(?:sql|statement|ddl)$/i.test((0,nodes/* argumentsOf */.aX)(node)[0]?.text ?? '') ||
        (0,nodes/* argumentsOf */.aX)(node).length > 1);
}
function round_trips_requestsEachItem({ node }) {
    const loop = round_trips_loopOf(node);
    // A loop that paces itself is slow on purpose.
    return !!loop && does(node, round_trips_REQUESTS) && !/\.sleep\(|[lL]imiter\./.test(loop.node.text);
}
function blocksReactiveCode({ node, file }) {
    if (!/\b(?:Mono|Flux|Uni|Multi)</.test(file.text))
        return false;
    const method = (0,nodes/* closest */.kp)(node, 'method_declaration');
    if (!method || !/^(?:Mono|Flux|Uni|Multi)</.test((0,nodes/* fieldText */.gF)(method, 'type')))
        return false;
    const isMoved = /\.(?:subscribeOn|publishOn|runSubscriptionOn)\(|Async\(/.test(method.text);
    if (isMoved && (0,nodes/* closest */.kp)(node, 'lambda_expression'))
        return false;
    const call = round_trips_describe(node);
    if (BLOCKS.test(call))
        return true;
    if (round_trips_READS.test(call))
        return givesPlainValue(node);
    // Reactor's own client has a `send` too, which takes no handler for the body.
    const waits = call.endsWith('.send')
        ? (0,nodes/* argumentsOf */.aX)(node).length === 2
        : /Rest(?:Template|Client)/i.test(call);
    return waits && round_trips_REQUESTS.test(call);
}
/** A reactive repository has the same methods, so only the use of the result tells them apart. */
function givesPlainValue({ parent }) {
    if (/^(?:orElse\w*|isPresent|stream)$/.test((0,nodes/* fieldText */.gF)(parent, 'name')))
        return true;
    const wrapper = parent?.type === 'argument_list' ? parent.parent : undefined;
    return !!wrapper && /^(?:Mono|Flux)\.(?:just|justOrEmpty|fromIterable)$/.test((0,nodes/* calleeOf */.ow)(wrapper));
}
const ROUND_TRIPS = [
    {
        ...kinds/* QUERY_IN_LOOP */.y9,
        on: ['method_invocation', 'method_reference'],
        when: round_trips_gradeQuery,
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
        ...kinds/* REQUEST_IN_LOOP */.f,
        on: ['method_invocation'],
        when: round_trips_requestsEachItem,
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
        id: 'blocking-call',
        severity: 'medium',
        category: 'performance',
        title: 'Blocking call in reactive code',
        harm: 'It holds up an event loop that many requests share. Compose it with `flatMap`, or move it to a scheduler for blocking work.',
        on: ['method_invocation'],
        when: blocksReactiveCode,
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

;// CONCATENATED MODULE: ./build/scan/syntax/java/weaknesses.js






/** A block cipher that is named without a mode runs in ECB. RSA's "ECB" is only a name. */
const WEAK_TRANSFORMATION = /^"(?:(?:DES|DESede|TripleDES|RC2|RC4|ARCFOUR|Blowfish)\b|AES(?:_\d+)?(?:"|\/ECB))/i;
const PREDICTABLE = /\b(?:Random|ThreadLocalRandom|SplittableRandom|RandomStringUtils|RandomUtils|Math)\b/;
const TRUSTS_ALL = /^(?:NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)\b|\.ALLOW_ALL_HOSTNAME_VERIFIER$/;
const weaknesses_LEAST_RSA_BITS = 2048;
function firstValue(call) {
    const [value] = (0,nodes/* argumentsOf */.aX)(call);
    return value ? (0,variables/* resolve */.hd)(value, java_dialect/* JAVA_DIALECT */.ym).text : '';
}
function weaknesses_hashesSecret({ node }) {
    const around = methodText(node);
    const isInstance = (0,nodes/* fieldText */.gF)(node, 'name') === 'getInstance';
    const algorithm = isInstance ? firstValue(node) : (0,nodes/* fieldText */.gF)(node, 'name');
    const input = wordsOf(`${node.text} ${around.match(/\.(?:update|digest|hash[A-Z]\w+)\(.*/g)?.join(' ')}`);
    const words = `${purposeOf(node, java_dialect/* JAVA_DIALECT */.ym)} ${input}`;
    if (namesChecksum(words))
        return false;
    if (/^"?(?:md[245]|sha-?1(?!\d)|sha"|shaHex)/i.test(algorithm)) {
        return gradeBrokenHash(words);
    }
    return (/^"?sha/i.test(algorithm) &&
        namesPassword(input) &&
        !/[bs]crypt|argon2|pbkdf2|iteration/i.test(around));
}
function weaknesses_isWeakCipher({ node }) {
    if ((0,nodes/* fieldText */.gF)(node, 'name') === 'getInstance')
        return WEAK_TRANSFORMATION.test(firstValue(node));
    return (Number(firstValue(node)) < weaknesses_LEAST_RSA_BITS && /"(?:RSA|DSA|DH)"/.test(describeReceiver(node)));
}
function weaknesses_guessesSecret({ node, file }) {
    const source = describeReceiver(node);
    if (!PREDICTABLE.test(source) || /secure/i.test(source))
        return false;
    // A variable of type `Random` may well be given a `SecureRandom` elsewhere.
    const isOnlyDeclared = /^Random [\w.]+$/.test(source);
    if (isOnlyDeclared && !file.text.includes('new Random('))
        return false;
    const target = (0,nodes/* fieldText */.gF)(node, 'name') === 'nextBytes' ? wordsOf(node.text) : '';
    const words = `${purposeOf(node, java_dialect/* JAVA_DIALECT */.ym)} ${target}`;
    return namesSecret(words) && !/\b(?:jitter|backoff|delay|sleep|wait)\b/.test(words);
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
function weaknesses_gradeTrust({ node }) {
    if (!trustsAll(node))
        return false;
    const condition = (0,nodes/* fieldText */.gF)((0,nodes/* closest */.kp)(node, 'if_statement'), 'condition');
    return /insecure|skip|verif|self.?signed|trustAll/i.test(condition) ? 'low' : true;
}
const weaknesses_WEAKNESSES = [
    {
        ...kinds/* WEAK_HASH */.Qm,
        on: ['method_invocation'],
        callee: /\b(?:MessageDigest\.getInstance|(?:DigestUtils|Hashing)\.(?:md|sha)\w*)$/,
        when: weaknesses_hashesSecret,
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
        ...kinds/* WEAK_CIPHER */.Dz,
        on: ['method_invocation'],
        callee: /\bCipher\.getInstance$|\.initialize$/,
        when: weaknesses_isWeakCipher,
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
        ...kinds/* WEAK_RANDOM */.jD,
        harm: 'Its next values can be worked out from earlier ones. Use `SecureRandom`.',
        on: ['method_invocation'],
        callee: /\.(?:next(?:Int|Long|Bytes|Double)|ints|random\w*)$/,
        when: weaknesses_guessesSecret,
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
        ...kinds/* TLS_CHECK_DISABLED */.Sh,
        on: ['method_declaration', 'lambda_expression', 'field_access', 'object_creation_expression'],
        when: weaknesses_gradeTrust,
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
        ...kinds/* OLD_TLS_VERSION */.HQ,
        on: ['method_invocation'],
        callee: /\bSSLContext\.getInstance$|\.setEnabledProtocols$/,
        when: ({ node }) => /"(?:SSLv[23]|TLSv1(?:\.1)?)"/.test(firstValue(node)),
        flags: ['SSLContext.getInstance("TLSv1");'],
        allows: ['SSLContext.getInstance("TLSv1.3");'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/java/rules.js







const JAVA = {
    prefix: 'java',
    languages: ['java'],
    rules: [
        ...injections_INJECTIONS,
        DESERIALIZATION,
        ...weaknesses_WEAKNESSES,
        ...comparisons_COMPARISONS,
        ...mistakes_MISTAKES,
        ...ROUND_TRIPS,
        ...REPEATED_WORK,
    ],
    exampleFile: rules_exampleFile,
};
/** An example that declares no method becomes the body of one. */
function rules_exampleFile(example) {
    const members = /[\w>\]] \w+\([^()]*\) \{/.test(example)
        ? example
        : `Object handle() {\n${example}\n}`;
    return { name: 'Example.java', text: `class Example {\n${members}\n}\n` };
}

// EXTERNAL MODULE: ./build/scan/syntax/javascript/nodes.js
var javascript_nodes = __webpack_require__(52549);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/dialect.js + 3 modules
var javascript_dialect = __webpack_require__(58218);
// EXTERNAL MODULE: ./build/scan/syntax/javascript/per-tree.js
var per_tree = __webpack_require__(95996);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/imports.js





const IMPORTING_NODES = ['import_clause', 'import_require_clause', 'variable_declarator'];
const MOST_LINKS = 8;
const GLOBAL_OBJECT = /^(?:window|globalThis|global|self)\./;
const importsOf = (0,per_tree/* perTree */.e)(readImports);
const apisByCall = new WeakMap();
/**
 * What a call names, however it was imported or renamed: `child_process.exec`, `fs.promises.rm`.
 * A call within the name is written `()`, and a promisified function ends in `.promisified`.
 */
function apiOf(call) {
    const api = apisByCall.get(call) ?? pathOf((0,javascript_nodes/* functionCalledBy */.vL)(call), importsOf(call));
    apisByCall.set(call, api);
    return api;
}
/** Whether a call's function is a name that this file defines, rather than a global or an import. */
function callsOwnName(call) {
    const callee = (0,javascript_nodes/* functionCalledBy */.vL)(call);
    if (callee?.type !== 'identifier' || importsOf(call).has(callee.text))
        return false;
    return (0,variables/* variableOf */.Qn)(callee, javascript_dialect.JS) !== undefined;
}
function pathOf(wrappedNode, imports, depth = 0) {
    if (depth > MOST_LINKS)
        return '';
    const node = (0,javascript_nodes/* unwrap */.oA)(wrappedNode);
    switch (node?.type) {
        case 'identifier':
            return imports.get(node.text) ?? node.text;
        case 'this':
            return 'this';
        case 'member_expression':
            return memberPath(pathOf((0,javascript_nodes/* field */.ZZ)(node, 'object'), imports, depth + 1), (0,nodes/* fieldText */.gF)(node, 'property'));
        case 'await_expression':
        case 'sequence_expression':
            return pathOf((0,javascript_nodes/* partsOf */.CI)(node).at(-1), imports);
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
    const callee = pathOf((0,javascript_nodes/* functionCalledBy */.vL)(call), imports, depth);
    const [first] = (0,javascript_nodes/* valuesOf */.sm)(call);
    if (callee === 'require' || (0,javascript_nodes/* functionCalledBy */.vL)(call)?.type === 'import')
        return moduleOf(first);
    if (/(?:^|\.)promisify$/.test(callee))
        return `${pathOf(first, imports)}.promisified`;
    return /^__(?:importDefault|importStar|toESM)$/.test(callee)
        ? pathOf(first, imports)
        : `${callee}()`;
}
function moduleOf(source) {
    return ((0,javascript_nodes/* stringOf */.Je)(source) ?? '').replace(/^node:/, '').replace(/\/promises$/, '.promises');
}
function readImports(root) {
    const imports = new Map();
    for (const node of root.descendantsOfType(IMPORTING_NODES)) {
        const names = node.type === 'variable_declarator' ? required(node, imports) : imported(node);
        for (const [name, path] of names)
            imports.set(name, path);
    }
    return imports;
}
function imported(clause) {
    const module = moduleOf((0,javascript_nodes/* field */.ZZ)(clause, 'source') ?? (0,javascript_nodes/* field */.ZZ)(clause.parent, 'source'));
    return clause.descendantsOfType('identifier').flatMap((name) => {
        const specifier = (0,nodes/* closest */.kp)(name, 'import_specifier');
        if (!specifier)
            return [[name.text, module]];
        const local = (0,nodes/* fieldText */.gF)(specifier, 'alias') || name.text;
        return [[local, memberPath(module, (0,nodes/* fieldText */.gF)(specifier, 'name'))]];
    });
}
function required(declarator, imports) {
    const value = (0,javascript_nodes/* field */.ZZ)(declarator, 'value');
    const target = (0,javascript_nodes/* field */.ZZ)(declarator, 'name');
    if (!value || !target || !isFromModule(value, imports))
        return [];
    const path = pathOf(value, imports);
    if (target.type === 'identifier')
        return [[target.text, path]];
    return (0,javascript_nodes/* partsOf */.CI)(target).map((part) => [
        (0,nodes/* fieldText */.gF)(part, 'value') || (0,javascript_nodes/* keyOf */.TN)(part),
        memberPath(path, (0,javascript_nodes/* keyOf */.TN)(part)),
    ]);
}
function isFromModule(value, imports) {
    if (/promisify$|^__(?:import|toESM)/.test((0,javascript_nodes/* methodOf */.NY)(value)))
        return true;
    const { text } = value;
    if (/^(?:require|await import)\([^()]*\)[\w.]*$/.test(text))
        return true;
    return imports.has(/^(\w+)(?:[\w.]*$|\.create\()/.exec(text)?.[1] ?? '');
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/values.js







const PASSES_ON = /marked|markdown|makeHtml|decode|JSON\.(?:parse|stringify)|(?:^|\.)(?:get|getItem|prompt|header|param|String|join|trim|slice|split|substr\w*|to\w+Case|toString|replace\w*|val)$/;
const namesIn = (0,per_tree/* perTree */.e)((root) => {
    const names = new Map();
    for (const name of root.descendantsOfType(['identifier', 'shorthand_property_identifier'])) {
        const namesakes = names.get(name.text) ?? [];
        namesakes.push(name);
        names.set(name.text, namesakes);
    }
    return names;
});
/** What the node stands for, through names that get one value only. */
function valueBehind(node) {
    return node ? (0,variables/* resolve */.hd)(node, javascript_dialect.JS) : undefined;
}
/** What a name was declared with, whatever became of it later. */
function firstValueOf(node) {
    if (node.type !== 'identifier')
        return node;
    const binding = (0,variables/* variableOf */.Qn)(node, javascript_dialect.JS)?.bindings[0];
    const isWhole = binding?.kind === 'declared' && binding.field === undefined;
    return (isWhole && binding.value) || undefined;
}
function declaredTypeOf(node) {
    return (node.type === 'identifier' && (0,variables/* variableOf */.Qn)(node, javascript_dialect.JS)?.bindings[0]?.type) || '';
}
function stringBehind(node) {
    return (0,javascript_nodes/* stringOf */.Je)(valueBehind(node)) ?? '';
}
/** The later mentions of a declared name. */
function usesOf(name) {
    const scope = (0,variables/* variableOf */.Qn)(name, javascript_dialect.JS)?.scope;
    if (!scope)
        return [];
    const [start, end] = [name.startIndex, scope.endIndex];
    return (namesIn(name).get(name.text) ?? []).filter((use) => use.startIndex > start && use.startIndex < end && (0,variables/* variableOf */.Qn)(use, javascript_dialect.JS)?.scope.id === scope.id);
}
/** Like `textOf`, but it also looks into a function of this file that makes the text. */
function textBehind(node) {
    const call = valueBehind(node);
    const maker = call?.type === 'call_expression' ? valueBehind((0,javascript_nodes/* functionCalledBy */.vL)(call)) : undefined;
    if (!maker || !(0,javascript_nodes/* isFunction */.Tn)(maker))
        return (0,flow_text/* textOf */.b)(node, javascript_dialect.JS);
    const text = (0,flow_text/* textOf */.b)((0,javascript_nodes/* resultsOf */.qS)(maker).at(-1), javascript_dialect.JS);
    const isFixed = (0,javascript_nodes/* valuesOf */.sm)(call).every((value) => (0,flow_origin/* originOf */.yv)(value, javascript_dialect.JS) === 'constant');
    if (isFixed && text.origin !== 'user')
        return { ...text, holes: [], origin: 'constant' };
    return text.wording.length > text.holes.length || text.origin === 'constant'
        ? text
        : (0,flow_text/* textOf */.b)(node, javascript_dialect.JS);
}
/** A function that we know nothing of may well escape what it returns. */
function isMadeByFunction(node) {
    const call = valueBehind(node);
    return call?.type === 'call_expression' && !PASSES_ON.test(apiOf(call));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/comparisons.js



const EQUALITY = /^[!=]==?$/;
const ORDER = /^[<>]=?$/;
const TYPE_NAMES = /^(?:undefined|object|boolean|number|string|function|symbol|bigint|unknown)$/;
/** `value !== value` is an old test for NaN. */
const MAY_BE_NAN = /^(?:[a-z]|val(?:ue)?\d?|other|result|computed|current|num(?:ber)?)$/;
const COMPARISON = { category: 'logic', on: ['binary_expression'] };
function operatorOf(node) {
    return (0,nodes/* fieldText */.gF)(node, 'operator');
}
function isComparison(node) {
    return EQUALITY.test(operatorOf(node)) || ORDER.test(operatorOf(node));
}
function sidesOf(node) {
    return [(0,javascript_nodes/* field */.ZZ)(node, 'left'), (0,javascript_nodes/* field */.ZZ)(node, 'right')].filter((side) => side !== undefined);
}
const nanComparison = {
    ...COMPARISON,
    id: 'nan-comparison',
    severity: 'high',
    title: 'Comparison with NaN',
    harm: 'Nothing equals NaN, not even NaN, so the answer never changes. Use `Number.isNaN`.',
    on: ['binary_expression', 'switch_case', 'call_expression'],
    when: ({ node }) => comparedBy(node).some((value) => /^(?:Number\.)?NaN$/.test(value?.text ?? '')),
    quietInTests: true,
    flags: [
        'switch (price) { case NaN: fail(); }',
        'prices.indexOf(NaN)',
        'if (parseInt(text) === NaN) fail()',
        'const ok = Number.NaN != price',
    ],
    allows: ['if (Number.isNaN(price)) fail()', 'const price = given ?? NaN'],
};
function comparedBy(node) {
    if (node.type === 'switch_case')
        return [(0,javascript_nodes/* field */.ZZ)(node, 'value')];
    if (isComparison(node))
        return sidesOf(node);
    return /^(?:indexOf|lastIndexOf)$/.test((0,javascript_nodes/* methodOf */.NY)(node)) ? (0,javascript_nodes/* valuesOf */.sm)(node) : [];
}
const selfComparison = {
    ...COMPARISON,
    id: 'self-comparison',
    severity: 'medium',
    title: 'Both sides are the same',
    harm: 'The answer does not depend on the values. One side was probably meant to be something else.',
    when: ({ node }) => {
        const operator = operatorOf(node);
        if (!isComparison(node) && !/^(?:-|&&|\|\|)$/.test(operator))
            return false;
        const [left, right] = sidesOf(node);
        if (!left || left.text !== right?.text || /\(|\+\+|--|^\d/.test(left.text))
            return false;
        if (left.type !== 'identifier')
            return true;
        const isNumberTest = operatorOf(node.parent) === '&&' && operator === '===';
        return !operator.startsWith('!') && !isNumberTest && !MAY_BE_NAN.test(left.text);
    },
    quietInTests: true,
    flags: ['users.find((user) => user.id === user.id)', 'rows.sort((a, b) => a.rank - a.rank)'],
    allows: ['const isNan = price !== price', 'next() === next()', 'a.id === b.id'],
};
const literalComparison = {
    ...COMPARISON,
    id: 'literal-comparison',
    severity: 'high',
    title: 'Comparison with a new object',
    harm: 'Objects are compared by identity, and a new one equals no other. Compare the length or the contents.',
    when: ({ node }) => {
        if (!EQUALITY.test(operatorOf(node)))
            return false;
        const sides = sidesOf(node);
        if (sides.some(isNewObject))
            return true;
        return sides.every((side) => valueBehind(side)?.text.startsWith('new Date(')) && 'medium';
    },
    quietInTests: true,
    flags: ['if (items === []) stop()', 'if (options != {}) apply()', 'due === new Date(text)'],
    lowers: ['const from = new Date(a); const to = new Date(b); from === to'],
    allows: ['if (items.length === 0) stop()', 'due < new Date()', 'const list = items || []'],
};
function isNewObject(node) {
    if (node.type !== 'new_expression') {
        return /^(?:array|object|regex)$/.test(node.type) || (0,javascript_nodes/* isFunction */.Tn)(node);
    }
    return /^(?:Date|Array|Object|Set|Map|RegExp)$/.test((0,nodes/* fieldText */.gF)(node, 'constructor'));
}
const typeofMistake = {
    ...COMPARISON,
    id: 'typeof-mistake',
    severity: 'high',
    title: '`typeof` never gives this',
    harm: "It gives one of eight lower-case strings, such as 'undefined' and 'object', so the answer never changes.",
    when: ({ node }) => {
        if (!EQUALITY.test(operatorOf(node)))
            return false;
        const sides = sidesOf(node);
        if (!sides.some((side) => operatorOf(side) === 'typeof'))
            return false;
        return sides.some((side) => /^(?:undefined|null)$/.test(side.text) || !TYPE_NAMES.test((0,javascript_nodes/* stringOf */.Je)(side) ?? 'object'));
    },
    flags: ["typeof list === 'array'", "'undefiend' != typeof x", 'typeof x === undefined'],
    allows: ["typeof x === 'undefined'", 'typeof a === typeof b', 'typeof x === expected'],
};
const misplacedNegation = {
    ...COMPARISON,
    id: 'misplaced-negation',
    severity: 'high',
    title: '`!` applies to the left side only',
    harm: 'That side becomes true or false before the test is made. Put the whole test in brackets.',
    when: ({ node }) => {
        const left = node.childForFieldName('left');
        if (operatorOf(left) !== '!' || left?.text.startsWith('!!'))
            return false;
        const operator = operatorOf(node);
        if (operator === 'in' || operator === 'instanceof')
            return true;
        const right = (0,javascript_nodes/* field */.ZZ)(node, 'right');
        if (operator.length === 3 && /^(?:string|number|null)$/.test(right?.type ?? ''))
            return true;
        return EQUALITY.test(operator) && right?.type === 'string' && 'medium';
    },
    flags: ['if (!key in cache) fill()', '!error instanceof Error', "if (!role === 'admin') deny()"],
    allows: ['if (!(key in cache)) fill()', '!a === !b', '!a === isClosed'],
};
const chainedComparison = {
    ...COMPARISON,
    id: 'chained-comparison',
    severity: 'high',
    title: 'Comparisons do not chain',
    harm: 'The first gives true or false, and that is what the second compares. Join two comparisons with `&&`.',
    when: ({ node }) => {
        const first = operatorOf(node.childForFieldName('left'));
        const second = operatorOf(node);
        // Type arguments that the grammar does not know, as in `f<T>(x)`, look like a chain.
        if (first === '<' && second === '>')
            return false;
        const last = operatorOf(node.childForFieldName('right'));
        if (ORDER.test(second) && (ORDER.test(first) || last === '<'))
            return true;
        const isTruth = /^(?:true|false|parenthesized_expression|unary_expression)$/;
        if (isTruth.test(node.childForFieldName('right')?.type ?? ''))
            return false;
        return second.startsWith('=') && first === second && 'medium';
    },
    flags: ['if (0 <= index < size) read()'],
    lowers: ['if (a === b === c) same()'],
    allows: ['0 <= index && index < size', 'a < 0 === b < 0', '(a === b) === expected'],
};
const constantAlternative = {
    ...COMPARISON,
    id: 'constant-alternative',
    severity: 'high',
    title: 'Only one of the alternatives is compared',
    harm: 'The other stands alone as a truth value. Compare each one, or use `includes`.',
    when: ({ node }) => {
        if (operatorOf(node) !== '||' && operatorOf(node) !== '&&')
            return false;
        const left = (0,javascript_nodes/* field */.ZZ)(node, 'left');
        const right = (0,javascript_nodes/* field */.ZZ)(node, 'right');
        if (!right || !/^(?:string|number)$/.test(right.type))
            return false;
        const outer = node.parent?.parent;
        if (left?.type === right.type)
            return EQUALITY.test(operatorOf(outer));
        if (!EQUALITY.test(operatorOf(left)) || (0,javascript_nodes/* field */.ZZ)(left, 'right')?.type !== right.type)
            return false;
        // `mode === 'dark' && 'inverted'` is a common way to choose a class name.
        return operatorOf(node) === '||' ? /[^0'"]/.test(right.text) : (0,javascript_nodes/* isCondition */.G3)(node);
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
};

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/conditions.js


const assignmentInCondition = {
    id: 'assignment-in-condition',
    severity: 'medium',
    category: 'logic',
    title: 'Assignment where a comparison belongs',
    harm: 'It overwrites the left side, and tests only the new value. Use `===`.',
    on: ['assignment_expression'],
    when: ({ node }) => {
        const value = (0,javascript_nodes/* field */.ZZ)(node, 'right');
        if (!value || !((0,javascript_nodes/* isCondition */.G3)(node) || isPredicate(node)))
            return false;
        if (/^(?:string|number|true|false|null|undefined)$/.test(value.type))
            return true;
        // `while (match = next())` is meant, and so is anything in double brackets.
        if (!/^(?:identifier|member_expression)$/.test(value.type))
            return false;
        if (isPredicate(node) || /[A-Z]{3}$/.test(value.text))
            return true;
        const isBare = node.parent?.parent?.type === 'if_statement';
        return isBare && (value.type === 'identifier' || (0,javascript_nodes/* field */.ZZ)(node, 'left')?.type !== 'identifier');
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
};
/** Whether the node is the whole body of a callback that picks items. */
function isPredicate(node) {
    const body = (0,javascript_nodes/* wrapped */.ky)(node);
    if (!body.parent || !(0,javascript_nodes/* isField */.dt)(body, 'body'))
        return false;
    return /^(?:find|findIndex|filter|some|every)$/.test((0,javascript_nodes/* methodOf */.NY)((0,javascript_nodes/* callTaking */.LB)(body.parent)));
}
const settledCondition = {
    id: 'settled-condition',
    severity: 'medium',
    category: 'logic',
    title: 'The answer is always the same',
    harm: 'One of the branches never runs. Check the operator.',
    on: ['binary_expression'],
    when: ({ node }) => {
        const operator = operatorOf(node);
        if (operator === '<' &&
            /\.length < 0$/.test(node.text) &&
            (0,javascript_nodes/* field */.ZZ)(node, 'left')?.type === 'member_expression') {
            return { message: 'A length is never negative.' };
        }
        if (operator !== '||' && operator !== '&&')
            return false;
        const [first, second] = sidesOf(node).map((side) => literalTest(side, operator === '||' ? '!==' : '==='));
        const isSettled = first && first.subject === second?.subject && first.literal !== second.literal;
        return isSettled && { message: `\`${first.subject}\` cannot equal both values.` };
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
};
function literalTest(test, operator) {
    const [subject, literal] = operatorOf(test) === operator ? sidesOf(test) : [];
    if (!subject ||
        !/^[\w.]+$/.test(subject.text) ||
        !/^(?:string|number)$/.test(literal?.type ?? ''))
        return undefined;
    return { subject: subject.text, literal: (0,javascript_nodes/* stringOf */.Je)(literal) ?? literal?.text };
}
const indexAsCondition = {
    id: 'index-as-condition',
    severity: 'medium',
    category: 'logic',
    title: 'A position is used as a truth value',
    harm: '"Not found" is -1, which counts as true, and the first position as false. Use `includes` or `some`.',
    on: ['call_expression'],
    callee: /\.(?:indexOf|findIndex)$/,
    when: ({ node }) => {
        // `!text.indexOf(prefix)` is an old way to say `startsWith`.
        const isNegated = operatorOf(node.parent) === '!';
        if (isNegated && /^['"]/.test((0,javascript_nodes/* valuesOf */.sm)(node)[0]?.text ?? ''))
            return 'low';
        return (0,javascript_nodes/* isCondition */.G3)(node) || isPredicate(node);
    },
    flags: ['if (roles.indexOf(role)) allow()', 'users.filter((user) => ids.indexOf(user.id))'],
    lowers: ["if (!url.indexOf('http')) open()"],
    allows: ['if (roles.indexOf(role) !== -1) allow()', 'if (~roles.indexOf(role)) allow()'],
};
const listAsCondition = {
    id: 'list-as-condition',
    severity: 'medium',
    category: 'logic',
    title: 'A list is used as a truth value',
    harm: 'Even an empty list counts as true. Use `some`, or test the length.',
    on: ['call_expression'],
    callee: /\.filter$/,
    when: ({ node }) => (0,javascript_nodes/* isCondition */.G3)(node) && (0,javascript_nodes/* valuesOf */.sm)(node)[0]?.type === 'arrow_function' && !node.text.includes('?.'),
    flags: ['if (users.filter((user) => user.isAdmin)) allow()'],
    allows: [
        'if (users.filter((user) => user.isAdmin).length) allow()',
        'if (this.filter(row)) keep()',
    ],
};

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/promises.js





const ASYNC_APIS = [
    /fetch|node-fetch|Promise\.(?:all|allSettled|any|race)|.*\.promisified/,
    /(?:fs|dns|timers|stream)\.promises\.(?!watch|glob|setInterval|[sg]etServers|[A-Z])\w+/,
    /axios(?:\.create\(\))?(?:\.(?:get|post|put|patch|delete|head|request))?/,
    /(?:bcrypt(?:js)?|argon2)\.(?:hash|compare|verify|genSalt)|crypto\.subtle\.\w+/,
    /(?:.*\.)?prisma\.\w+\.(?:create|update|upsert|delete|count|find)\w*/,
];
const ASYNC_API = new RegExp(`^(?:${ASYNC_APIS.map(({ source }) => source).join('|')})$`);
const ASYNC_QUERY = /(?:^|\.)(?:pool\.query|[A-Z][a-z]\w*\.find(?:One|ById|ByPk|All))$/;
/** Only calls of these names are worth following. */
const asyncNames = (0,per_tree/* perTree */.e)((root) => {
    const definitions = [
        ...root.descendantsOfType('async').map(({ parent }) => parent),
        ...root.descendantsOfType('new_expression').filter(isNewPromise).map(javascript_nodes/* functionAround */.OC),
        ...root
            .descendantsOfType('generic_type')
            .filter(({ text }) => text.startsWith('Promise<'))
            .map(({ parent }) => parent?.parent),
    ];
    return new Set(definitions.flatMap((node) => {
        if (!node?.parent || !(0,javascript_nodes/* isFunction */.Tn)(node))
            return [];
        return (0,nodes/* fieldText */.gF)(node, 'name') || (0,nodes/* fieldText */.gF)(node.parent, 'property') || (0,javascript_nodes/* keyOf */.TN)(node.parent);
    }));
});
/** Whether the call certainly gives a promise. */
function givesPromise(call) {
    if ((0,javascript_nodes/* field */.ZZ)(call, 'function')?.type === 'await_expression')
        return false;
    if (ASYNC_API.test(apiOf(call)))
        return !callsOwnName(call) && !takesCallback(call);
    return readsResponse(call) || asyncDefinitionOf(call) !== undefined;
}
/** Queries that give a promise in the common libraries, though a namesake may not. */
function likelyGivesPromise(call) {
    return ASYNC_QUERY.test(apiOf(call)) && !takesCallback(call) && (0,javascript_nodes/* isAsync */.xP)((0,javascript_nodes/* functionAround */.OC)(call));
}
function takesCallback(call) {
    const last = (0,javascript_nodes/* valuesOf */.sm)(call).at(-1);
    return (0,javascript_nodes/* isFunction */.Tn)(last) || /^(?:cb|callback|done|next)$/.test(last?.text ?? '');
}
function readsResponse(call) {
    if (!/\.(?:json|text|blob|arrayBuffer)$/.test(apiOf(call)))
        return false;
    return /^await fetch\(/.test(valueBehind((0,javascript_nodes/* receiverOf */.Vg)(call))?.text ?? '');
}
/** The asynchronous function or method of this file that the call names. */
function asyncDefinitionOf(call) {
    const name = (0,javascript_nodes/* methodOf */.NY)(call);
    if (!asyncNames(call).has(name))
        return undefined;
    const receiver = (0,javascript_nodes/* receiverOf */.Vg)(call);
    const definition = receiver ? memberOf(receiver, name) : valueBehind((0,javascript_nodes/* functionCalledBy */.vL)(call));
    if (!definition || !(0,javascript_nodes/* isFunction */.Tn)(definition))
        return undefined;
    if (definition.children.some(({ type }) => type === '*'))
        return undefined;
    const isTyped = /^:\s*Promise<[^|]*>$/.test((0,nodes/* fieldText */.gF)(definition, 'return_type'));
    if ((0,javascript_nodes/* isAsync */.xP)(definition) || isTyped)
        return definition;
    const results = (0,javascript_nodes/* resultsOf */.qS)(definition);
    return results.length > 0 && results.every(isNewPromise) ? definition : undefined;
}
function isNewPromise(node) {
    return (0,nodes/* fieldText */.gF)(node, 'constructor') === 'Promise';
}
function memberOf(receiver, name) {
    const member = (0,javascript_nodes/* partsOf */.CI)(membersOf(receiver)).find((part) => ((0,nodes/* fieldText */.gF)(part, 'property') || (0,javascript_nodes/* keyOf */.TN)(part)) === name);
    return (0,javascript_nodes/* field */.ZZ)(member, 'value') ?? member;
}
function membersOf(receiver) {
    if (receiver.type === 'this') {
        const method = (0,nodes/* closest */.kp)(receiver, 'method_definition', 'function_expression', 'function_declaration', 'class_body');
        return method?.type === 'method_definition' ? (method.parent ?? undefined) : method;
    }
    const value = valueBehind(receiver);
    if (value?.type === 'object')
        return value;
    const owner = value?.type === 'new_expression' ? valueBehind((0,javascript_nodes/* functionCalledBy */.vL)(value)) : value;
    return owner?.type === 'class_declaration' ? (0,javascript_nodes/* field */.ZZ)(owner, 'body') : undefined;
}
/** Whether it deals with its own failures, as one that nobody waits for should. */
function catchesItsErrors(definition) {
    return (0,javascript_nodes/* partsOf */.CI)((0,javascript_nodes/* field */.ZZ)(definition, 'body')).some((statement) => (0,javascript_nodes/* field */.ZZ)(statement, 'handler'));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/awaiting.js







const NEEDS_VALUE = /^(?:JSON\.(?:parse|stringify)|Object\.(?:keys|values|entries)|Number|String|parse(?:Int|Float)|res\.(?:status\(\)\.)?(?:json|send))$/;
const missingAwait = {
    id: 'missing-await',
    severity: 'high',
    category: 'logic',
    title: 'A promise is used as its result',
    harm: 'A promise always counts as true, and has none of the fields of its result. Add `await`.',
    on: ['call_expression'],
    when: ({ node }) => {
        if (givesPromise(node))
            return usesOfPromise(node).some(needsResult);
        if (likelyGivesPromise(node))
            return usesOfPromise(node).some(needsRow) && 'medium';
        return mapsToPromises(node) && usesOfPromise(node).some(needsItems) && 'medium';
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
    lowers: [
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
};
/** The call itself, or else the variable that holds it, unless that is ever waited for. */
function usesOfPromise(call) {
    const holder = (0,javascript_nodes/* wrapped */.ky)(call).parent;
    const name = holder?.type === 'variable_declarator' && (0,javascript_nodes/* field */.ZZ)(holder, 'name');
    if (!name || valueBehind(name)?.id !== call.id)
        return [call];
    const uses = usesOf(name);
    return uses.some(isSettled) ? [] : uses;
}
/** A query that has not run yet has methods of its own, such as `lean`. */
function needsRow(query) {
    return needsResult(query) && !(0,javascript_nodes/* callOn */.Ci)(query);
}
function mapsToPromises(call) {
    return (0,javascript_nodes/* methodOf */.NY)(call) === 'map' && (0,javascript_nodes/* isAsync */.xP)((0,javascript_nodes/* valuesOf */.sm)(call)[0]);
}
function needsItems(promises) {
    const next = (0,javascript_nodes/* callOn */.Ci)(promises);
    if (!next)
        return isSentAsData(promises);
    return (/^(?:filter|reduce|join|sort|some|every|includes)$/.test((0,javascript_nodes/* methodOf */.NY)(next)) &&
        !/await|then|Promise/.test((0,nodes/* fieldText */.gF)(next, 'arguments')));
}
function needsResult(promise) {
    const node = (0,javascript_nodes/* wrapped */.ky)(promise);
    const { parent } = node;
    if ((0,javascript_nodes/* isCondition */.G3)(node) || isPredicate(node))
        return true;
    switch (parent?.type) {
        case 'member_expression':
            return (node.id === promise.id &&
                !/^(?:then|catch|finally|constructor)$/.test((0,nodes/* fieldText */.gF)(parent, 'property')) &&
                !(0,javascript_nodes/* isField */.dt)(parent, 'left'));
        case 'binary_expression':
            if (/^[!=]=/.test(operatorOf(parent)))
                return hasLiteralSide(parent);
            return /^[-+*/%<>]/.test(operatorOf(parent));
        case 'variable_declarator':
            return (0,javascript_nodes/* field */.ZZ)(parent, 'name')?.type !== 'identifier';
        case 'for_in_statement':
        case 'subscript_expression':
        case 'spread_element':
        case 'augmented_assignment_expression':
            return !/^(?:\?\?|\|\||&&)=$/.test(operatorOf(parent));
        case 'template_substitution':
            return !parent.parent || !(0,javascript_nodes/* isField */.dt)(parent.parent, 'arguments');
        default:
            return isSentAsData(node);
    }
}
function hasLiteralSide(comparison) {
    return comparison.namedChildren.some(({ type }) => /^(?:string|number|true|false|null)$/.test(type));
}
function isSentAsData(node) {
    const holder = node.parent?.type === 'pair' ? node.parent.parent : node.parent;
    const call = (0,javascript_nodes/* callTaking */.LB)(holder?.type === 'object' ? holder : node);
    if (!call || !NEEDS_VALUE.test(apiOf(call)))
        return false;
    return holder?.type !== 'object' || !apiOf(call).startsWith('Object');
}
function isSettled(use) {
    const { parent } = (0,javascript_nodes/* wrapped */.ky)(use);
    return (parent?.type === 'await_expression' ||
        /^(?:then|catch|finally)$/.test((0,nodes/* fieldText */.gF)(parent, 'property')));
}

// EXTERNAL MODULE: ./build/scan/syntax/javascript/loops.js
var loops = __webpack_require__(83879);
;// CONCATENATED MODULE: ./build/scan/syntax/javascript/scripts.js
const SCRIPT_PATH = /(?:^|\/)(?:(?:scripts?|bin|cli|tools|bench\w*|examples|migrations|seed(?:er)?s)\/|(?:cli|bin|gulpfile|(?:post)?install|seed)\.)|\.config\.\w+$/;
/** A script runs once and serves nobody, so the time that it wastes does no harm. */
function isScript({ path, text }) {
    return text.startsWith('#!') || SCRIPT_PATH.test(path);
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/blocking.js





/** Not `existsSync`, `statSync` and their like, which return at once. */
const blocking_BLOCKS = /(?:^|\.)(?:(?:read|write|append|copy|output)(?:File|Json|JSON)|readdir|cp|copy|exec|execFile|spawn|pbkdf2|scrypt|generateKeyPair|hash|compare|g(?:un)?zip|(?:de|in)flate|brotli\w+|glob)Sync$|^Atomics\.wait$/;
const RUNS_ONCE = /^(?:main|init\w*|setup\w*|bootstrap|start\w*)$/;
const blockingCall = {
    id: 'blocking-call',
    severity: 'medium',
    category: 'performance',
    title: 'The event loop is blocked',
    harm: 'Nothing else is served until this returns. Await the asynchronous form.',
    on: ['call_expression', 'while_statement'],
    when: (site) => {
        const { node } = site;
        if (node.type === 'while_statement' ? !spins(node) : !blocking_BLOCKS.test(apiOf(node)))
            return false;
        const caller = callerOf(node);
        if (handlesRequest(caller))
            return true;
        return (0,javascript_nodes/* isAsync */.xP)(caller) && !runsOnce(caller) && !isScript(site.file);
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
};
function spins(loop) {
    const body = (0,javascript_nodes/* field */.ZZ)(loop, 'body');
    const watchesClock = /(?:Date|performance)\.now\(|new Date\b/.test((0,nodes/* fieldText */.gF)(loop, 'condition'));
    return watchesClock && body?.type !== 'expression_statement' && (0,javascript_nodes/* partsOf */.CI)(body).length === 0;
}
/** The function that runs the node, looking through the callbacks of `map` and its like. */
function callerOf(node) {
    const caller = (0,javascript_nodes/* functionAround */.OC)(node);
    return caller && !(0,javascript_nodes/* isAsync */.xP)(caller) && (0,loops/* callbackLoop */.Y)(caller) ? callerOf(caller) : caller;
}
function handlesRequest(caller) {
    const names = (0,javascript_nodes/* parametersOf */.mC)(caller).map(javascript_nodes/* nameOf */.Vb).join(' ');
    return /\b_?req(?:uest)? (?:res|response|reply)\b/.test(names);
}
function runsOnce(caller) {
    const isCalledAtOnce = caller?.parent?.type === 'parenthesized_expression';
    return RUNS_ONCE.test((0,nodes/* fieldText */.gF)(caller, 'name')) || (isCalledAtOnce && !(0,javascript_nodes/* functionAround */.OC)(caller));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/crypto.js







const BROKEN_HASH = /(?:^|-)(?:md[245]|sha-?1)$/i;
const BROKEN_CIPHER = /^(?:des|3des|rc[24]|bf|blowfish|cast|idea)|ecb/i;
const FIXED_BYTES = /^(?:['"]|Buffer\.alloc\(|Buffer\.from\(['"[]|new Uint8Array\()/;
const NOT_SECRET = /\b(?:jitter|delay|backoff|wait|timeout|ttl|sleep|sample|colou?r|mock|fake|demo|placeholder|tip|hint)s?\b/;
const SETS_SESSION = /^res\.cookie\(['"](?:sess|sid|token|auth)/;
const crypto_LEAST_RSA_BITS = 2048;
const weakHash = {
    ...kinds/* WEAK_HASH */.Qm,
    on: ['call_expression'],
    when: ({ node }) => {
        const algorithm = hashOf(node);
        if (!algorithm)
            return false;
        if ((0,javascript_nodes/* methodOf */.NY)(node) === 'createSign')
            return BROKEN_HASH.test(algorithm);
        // HMAC keeps SHA-1 sound, and many protocols ask for it.
        if ((0,javascript_nodes/* methodOf */.NY)(node) === 'createHmac')
            return /^md[245]$/i.test(algorithm);
        const input = wordsOf(inputOf(node));
        const words = `${purposeOf(node, javascript_dialect.JS)} ${input}`;
        if (namesChecksum(words))
            return false;
        if (!BROKEN_HASH.test(algorithm)) {
            return namesPassword(input) && !/\b(?:token|key)\b/.test(words);
        }
        return gradeBrokenHash(words);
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
};
function hashOf(call) {
    const api = apiOf(call);
    if (/(?:^|\.)(?:createHash|createHmac|createSign|subtle\.digest)$|^crypto\.hash$/.test(api)) {
        return stringBehind((0,javascript_nodes/* valuesOf */.sm)(call)[0]);
    }
    return /^(?:js-|blueimp-|CryptoJS\.|crypto-js[./])?(md5|sha1)$/i.exec(api)?.[1];
}
/** The code that feeds a hash: the rest of its chain, or what is done with its variable. */
function inputOf(hash) {
    const next = (0,javascript_nodes/* callOn */.Ci)(hash);
    if (next)
        return inputOf(next);
    const name = hash.parent?.type === 'variable_declarator' && (0,javascript_nodes/* field */.ZZ)(hash.parent, 'name');
    const calls = name ? usesOf(name).map(javascript_nodes/* callOn */.Ci) : [];
    return [hash, ...calls].map((call) => call?.text ?? '').join(' ');
}
const weakCipher = {
    ...kinds/* WEAK_CIPHER */.Dz,
    on: ['call_expression'],
    callee: (0,javascript_nodes/* calling */.X_)(/create(?:Cipher|Decipher)(?:iv)?|encrypt|generateKey(?:Pair)?(?:Sync)?/),
    when: ({ node }) => {
        const method = (0,javascript_nodes/* methodOf */.NY)(node);
        const values = (0,javascript_nodes/* valuesOf */.sm)(node);
        if (method.startsWith('generate'))
            return values.some(asksForShortKey);
        if (method === 'encrypt') {
            return (/\.(?:DES|TripleDES|RC4\w*|Blowfish)\.encrypt$/.test(apiOf(node)) || values.some(asksForEcb));
        }
        // Old data has to be read somehow.
        if (method.includes('Decipher'))
            return BROKEN_CIPHER.test(stringBehind(values[0])) && 'low';
        if (BROKEN_CIPHER.test(stringBehind(values[0])))
            return true;
        if (method === 'createCipher')
            return { message: '`createCipher` uses no salt and a fixed IV.' };
        return isFixed(values[2]) && { message: 'The IV is the same for every message.' };
    },
    flags: [
        "crypto.createCipheriv('des-ede3-cbc', key, iv)",
        "const MODE = 'aes-128-ecb'; createCipheriv(MODE, key, null)",
        "crypto.createCipher('aes-256-cbc', password)",
        "const iv = Buffer.alloc(16); createCipheriv('aes-256-cbc', key, iv)",
        'CryptoJS.AES.encrypt(text, key, { mode: CryptoJS.mode.ECB })',
        "generateKeyPairSync('rsa', { modulusLength: 1024 })",
    ],
    lowers: ["createDecipheriv('rc4', key, '')"],
    allows: [
        "const iv = randomBytes(12); createCipheriv('aes-256-gcm', key, iv)",
        "const iv = Buffer.alloc(12); randomFillSync(iv); createCipheriv('aes-256-gcm', key, iv)",
        "generateKeyPairSync('rsa', { modulusLength: 4096 })",
    ],
};
function asksForShortKey(options) {
    const bits = valueBehind((0,javascript_nodes/* propertyOf */.$r)(valueBehind(options), 'modulusLength'));
    return Number(bits?.text) < crypto_LEAST_RSA_BITS;
}
function asksForEcb(options) {
    return (0,nodes/* fieldText */.gF)((0,javascript_nodes/* propertyOf */.$r)(valueBehind(options), 'mode'), 'property') === 'ECB';
}
function isFixed(iv) {
    const bytes = valueBehind(iv);
    if (!bytes || !FIXED_BYTES.test(bytes.text))
        return false;
    // An empty buffer that is mentioned elsewhere may be filled there.
    const name = (0,javascript_nodes/* field */.ZZ)((0,nodes/* closest */.kp)(bytes, 'variable_declarator'), 'name');
    if (!name || bytes.id === iv?.id)
        return true;
    return !usesOf(name).some((use) => /random|fill|copy|write|set/i.test(use.parent?.parent?.text ?? ''));
}
const weakRandom = {
    ...kinds/* WEAK_RANDOM */.jD,
    harm: 'The next values of `Math.random` can be worked out from earlier ones. Use `randomBytes`, `randomInt` or `randomUUID` of `crypto`.',
    on: ['call_expression'],
    callee: /^(?:Math|_)\.random$/,
    when: ({ node }) => {
        const isChance = /^[<>]/.test((0,nodes/* fieldText */.gF)(node.parent, 'operator'));
        const taker = (0,nodes/* closest */.kp)(node.parent, 'expression_statement')?.text ?? '';
        if (isChance || /^set(?:Timeout|Interval)\(/.test(taker))
            return false;
        const words = [node, ...usesOfResult(node)].map((use) => purposeOf(use, javascript_dialect.JS)).join(' ');
        return SETS_SESSION.test(taker) || (namesSecret(words) && !NOT_SECRET.test(words));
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
};
/** Where the variable that holds the node is handed on whole, as in `user.token = random`. */
function usesOfResult(node) {
    const name = (0,javascript_nodes/* field */.ZZ)((0,nodes/* closest */.kp)(node, 'variable_declarator', ...javascript_dialect.JS.functions), 'name');
    const uses = name?.parent?.type === 'variable_declarator' ? usesOf(name) : [];
    return uses.filter((use) => (0,javascript_nodes/* isField */.dt)(use, 'right') || (0,javascript_nodes/* isField */.dt)(use, 'value'));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/execution.js








const USES_SHELL = /^(?:(?:child_process|childProcess|cp|shelljs|shell)\.)?exec(?:Sync|Async)?(?:\.promisified)?$/;
const STARTS_PROGRAM = /^(?:(?:child_process|cp)\.)?(?:spawn|execFile)(?:Sync)?(?:\.promisified)?$|^(?:execa(?:\.\w+)?|cross-spawn(?:\.sync)?)$/;
const execution_SHELL = /(?:^|\/)(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?$/;
const RUNS_FIRST = /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|safe-eval|vm2\.\w+\(\)\.run)$/;
const REVIVES_CODE = /^(?:(?:node-serialize|serialize)\.unserialize|serialize-to-js\.deserialize|funcster\.deepDeserialize|cryo\.parse)$/;
const commandInjection = {
    ...kinds/* COMMAND_INJECTION */._G,
    on: ['call_expression'],
    when: ({ node }) => {
        const api = apiOf(node);
        if (USES_SHELL.test(api))
            return !callsOwnName(node) && execution_gradeCommand((0,javascript_nodes/* valuesOf */.sm)(node)[0]);
        return STARTS_PROGRAM.test(api) && gradeProgram((0,javascript_nodes/* valuesOf */.sm)(node));
    },
    flags: [
        "import { exec as run } from 'node:child_process'; run(`ping ${req.query.host}`)",
        "require('child_process').execSync('ls ' + req.body.dir)",
        "const cp = require('child_process'); const sh = util.promisify(cp.exec); sh(req.body.command)",
        "spawn('tar', ['xf', req.body.file], { shell: true })",
        "execFile('sh', ['-c', `cat ${req.query.file}`])",
        "exec(`cat ${path.join('uploads', req.query.file)}`)",
    ],
    lowers: [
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
};
function execution_gradeCommand(command) {
    const { origin, isBuilt } = textBehind(command);
    return isBuilt || origin !== 'program' ? severityOf(origin) : undefined;
}
function gradeProgram([program, ...rest]) {
    const values = rest.map(valueBehind);
    const list = values.find((value) => value?.type === 'array');
    const shell = (0,javascript_nodes/* propertyOf */.$r)(values.findLast((value) => value?.type === 'object'), 'shell');
    if (shell && (shell.type === 'true' || (0,javascript_nodes/* stringOf */.Je)(shell))) {
        if (values.length < 2)
            return execution_gradeCommand(program);
        if (!list && (0,flow_origin/* originOf */.yv)(rest[0], javascript_dialect.JS) !== 'user')
            return execution_gradeCommand(program);
        return severityOf((0,flow_origin/* worstOrigin */.ej)([textBehind(program).origin, (0,flow_origin/* originOf */.yv)(rest[0], javascript_dialect.JS)]));
    }
    if (!execution_SHELL.test(stringBehind(program)))
        return undefined;
    const words = (0,javascript_nodes/* partsOf */.CI)(list);
    const flag = words.findIndex((word) => /^(?:-l?c|\/c|-command)$/i.test((0,javascript_nodes/* stringOf */.Je)(word) ?? ''));
    return flag < 0 ? undefined : execution_gradeCommand(words[flag + 1]);
}
const codeInjection = {
    ...kinds/* CODE_INJECTION */.kW,
    on: ['call_expression', 'new_expression'],
    when: ({ node }) => {
        const code = codeRunBy(node);
        if (!code || callsOwnName(node))
            return false;
        const severity = severityOf((0,flow_text/* textOf */.b)(code, javascript_dialect.JS).origin);
        // Code that comes with a file's name is a module, and this its loader.
        const isLoader = (0,javascript_nodes/* valuesOf */.sm)(node).some((value) => (0,javascript_nodes/* propertyOf */.$r)(valueBehind(value), 'filename'));
        return severity === 'medium' && isLoader ? 'low' : severity;
    },
    flags: [
        'eval(req.body.formula)',
        "new Function('row', `return ${req.query.filter}`)",
        "import { runInNewContext } from 'vm'; runInNewContext(req.body.code, {})",
        "setTimeout('show(' + location.hash + ')', 10)",
    ],
    lowers: ["function parse(text) { return window.eval('(' + text + ')'); }"],
    allows: [
        "new Function('return this')()",
        'function later(callback) { setTimeout(callback, 10); }',
        'redis.eval(script, 1, req.params.key)',
    ],
};
function codeRunBy(call) {
    const api = apiOf(call);
    if (api === 'Function' || api === 'AsyncFunction')
        return (0,javascript_nodes/* valuesOf */.sm)(call).at(-1);
    if (RUNS_FIRST.test(api))
        return (0,javascript_nodes/* valuesOf */.sm)(call)[0];
    if (api !== 'setTimeout' && api !== 'setInterval')
        return undefined;
    const [action] = (0,javascript_nodes/* valuesOf */.sm)(call);
    return (0,flow_text/* textOf */.b)(action, javascript_dialect.JS).isBuilt ? action : undefined;
}
const unsafeDeserialization = {
    ...kinds/* UNSAFE_DESERIALIZATION */.Zw,
    on: ['call_expression'],
    when: ({ node }) => {
        const api = apiOf(node);
        const isYaml = /^(?:js-)?yaml\.load(?:All)?$/.test(api);
        if (!REVIVES_CODE.test(api) && !isYaml && api !== 'v8.deserialize')
            return false;
        const [data, options] = (0,javascript_nodes/* valuesOf */.sm)(node);
        const origin = (0,flow_origin/* originOf */.yv)(data, javascript_dialect.JS);
        if (api === 'v8.deserialize')
            return origin === 'user' && 'medium';
        const schema = valueBehind((0,javascript_nodes/* propertyOf */.$r)(valueBehind(options), 'schema'));
        if (isYaml && !/FULL_SCHEMA|unsafe|js-types/i.test(schema?.text ?? ''))
            return false;
        return origin === 'user' ? 'high' : origin !== 'constant' && 'medium';
    },
    flags: [
        "const { unserialize } = require('node-serialize'); unserialize(Buffer.from(req.cookies.p, 'base64').toString())",
        "import yaml from 'js-yaml'; yaml.load(req.body, { schema: yaml.DEFAULT_FULL_SCHEMA })",
    ],
    lowers: ["import s from 'node-serialize'; export const read = (text) => s.unserialize(text);"],
    allows: ['JSON.parse(req.cookies.p)', "import yaml from 'js-yaml'; yaml.load(req.body)"],
};

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/floating.js






const floatingPromise = {
    id: 'floating-promise',
    severity: 'medium',
    category: 'logic',
    title: 'Nothing waits for this call',
    harm: 'The code goes on before it has finished, and no `catch` here sees it fail. Add `await`, or `void` and a `.catch` if that is meant.',
    on: ['call_expression'],
    when: ({ node }) => {
        if (!givesPromise(node))
            return false;
        const use = node.parent?.type;
        if ((0,javascript_nodes/* isField */.dt)(node, 'body') && isDroppedByForEach(node))
            return true;
        if (use !== 'expression_statement' && use !== 'return_statement')
            return false;
        if (catchesItsErrors(asyncDefinitionOf(node)))
            return false;
        const caller = (0,javascript_nodes/* functionAround */.OC)(node);
        if (use === 'return_statement')
            return (0,javascript_nodes/* isAsync */.xP)(caller) && isTried(node);
        if ((0,javascript_nodes/* isAsync */.xP)(caller) || isTried(node) || isDroppedByForEach(node))
            return true;
        // Callbacks, constructors and a script's last line have nobody to hand a promise to.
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
    lowers: ['async function save() {} function f() { save(); }'],
    allows: [
        'async function save() {} async function f() { void save(); save().catch(log); return save(); }',
        'async function main() {} main()',
        'useEffect(() => { async function load() {} load(); })',
        'async function note() { try { await send(); } catch {} } async function f() { note(); }',
    ],
};
/** In an async function, where the writer could have waited. */
function isDroppedByForEach(node) {
    const callback = (0,javascript_nodes/* functionAround */.OC)(node);
    const call = callback && (0,javascript_nodes/* callTaking */.LB)(callback);
    return !!call && (0,javascript_nodes/* methodOf */.NY)(call) === 'forEach' && (0,javascript_nodes/* isAsync */.xP)((0,javascript_nodes/* functionAround */.OC)(call));
}
function isTried(node) {
    const attempt = (0,nodes/* closest */.kp)(node, 'try_statement', ...javascript_dialect.JS.functions);
    return !!(0,javascript_nodes/* field */.ZZ)(attempt, 'handler') && (0,flow_dialect/* contains */.g)((0,javascript_nodes/* field */.ZZ)(attempt, 'body'), node);
}
const asyncCallback = {
    id: 'async-callback',
    severity: 'high',
    category: 'logic',
    title: 'An async callback is not waited for',
    harm: 'Use `for...of` with `await`, or `await Promise.all(items.map(...))`.',
    on: ['call_expression'],
    callee: /\.(?:forEach|map|filter|some|every|find|findIndex|findLast|sort)$/,
    when: ({ node }) => {
        const callback = valueBehind((0,javascript_nodes/* valuesOf */.sm)(node)[0]);
        if (!callback || !(0,javascript_nodes/* isAsync */.xP)(callback))
            return false;
        const method = (0,javascript_nodes/* methodOf */.NY)(node);
        const use = node.parent?.type;
        if (method === 'map') {
            const isDropped = use === 'expression_statement' || use === 'await_expression';
            return isDropped && { severity: 'medium', message: '`map` gives a list of promises.' };
        }
        // Streams and cursors have methods of these names that do wait.
        if (/stream|cursor|readable/i.test((0,javascript_nodes/* receiverOf */.Vg)(node)?.text ?? ''))
            return false;
        if (method !== 'forEach') {
            return { message: `\`${method}\` gets a promise, which always counts as true.` };
        }
        const isLast = !node.parent?.nextNamedSibling && use !== 'await_expression';
        if (isLast && catchesItsErrors(callback))
            return false;
        const waits = (0,javascript_nodes/* ownNodes */.Gk)(callback, 'await_expression').length > 0;
        return waits && { severity: 'medium', message: '`forEach` returns before any has finished.' };
    },
    flags: [
        'users.filter(async (user) => await isActive(user))',
        'async function isActive(user) {} users.some(isActive)',
    ],
    lowers: [
        'users.forEach(async (user) => { await save(user); }); done()',
        'async function f() { await users.map(async (user) => save(user)); }',
    ],
    allows: [
        'async function f() { await Promise.all(users.map(async (user) => save(user))); }',
        'users.forEach((user) => pending.push(save(user)))',
    ],
};

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/html.js







const HTML_PROPERTY = /^(?:innerHTML|outerHTML|srcdoc|__html)$/;
const TAKES_HTML = /^(?:html|createContextualFragment|setHTMLUnsafe|bypassSecurityTrustHtml|unsafeHTML)$/;
const TAKES_HTML_OR_OTHER = /^(?:append|prepend|before|after|replaceWith|\$|jQuery)$/;
const RESPONDS = /^(?:res|response|reply)\.(?:.*\.)?(?:send|end|write)$|^Response$/;
const OTHER_TYPE = /text\/plain|application\/json|\.type\(['"](?:text|txt|json)['"]/;
const IS_MARKUP = /\b(?:html|svg|markup|template|tpl|icons?|css|styles?|script|rendered) ?$/;
const IS_NUMBER = /\b(?:count|total|index|i|width|height|size|percent|progress|score|year|page|port|status|x|y) ?$|^(?:total|num) /;
/** A value that is all of the HTML is often meant to be markup. These are what people type. */
const IS_TYPED = /\b(?:name|username|user|author|comment|message|msg|bio|about|body|text|content(?!s)|description|title|subject|note|review|reply|post|query|search|term|input|target|get element|email|data|response|result|error|markdown|raw|untrusted)s?\b/;
const htmlInjection = {
    ...kinds/* HTML_INJECTION */.C7,
    on: [
        'assignment_expression',
        'augmented_assignment_expression',
        'pair',
        'call_expression',
        'new_expression',
    ],
    when: ({ node }) => {
        if (/^(?:call|new)_/.test(node.type))
            return gradeCall(node);
        const value = (0,javascript_nodes/* field */.ZZ)(node, 'right') ?? (0,javascript_nodes/* field */.ZZ)(node, 'value');
        if ((0,nodes/* fieldText */.gF)(node, 'left') === 'ctx.body')
            return gradeResponse(value, node);
        return HTML_PROPERTY.test((0,javascript_nodes/* keyOf */.TN)(node)) && html_gradeHtml(value);
    },
    flags: [
        'out.innerHTML = decodeURIComponent(location.hash)',
        "const q = new URLSearchParams(location.search).get('q'); document.write('<b>' + q + '</b>')",
        'res.status(404).send(`<p>No ${req.params.name}</p>`)',
        "res.send('Hello ' + req.query.name)",
    ],
    lowers: [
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
};
function gradeCall(call) {
    const method = (0,javascript_nodes/* methodOf */.NY)(call);
    if (method === 'insertAdjacentHTML')
        return html_gradeHtml((0,javascript_nodes/* valuesOf */.sm)(call)[1]);
    if (TAKES_HTML.test(method) || /(?:^|\.)document\.write(?:ln)?$/.test(apiOf(call))) {
        return html_gradeHtml((0,javascript_nodes/* valuesOf */.sm)(call)[0]);
    }
    if (RESPONDS.test(apiOf(call)))
        return gradeResponse((0,javascript_nodes/* valuesOf */.sm)(call)[0], call);
    if (!TAKES_HTML_OR_OTHER.test(method) || !isJquery(call))
        return undefined;
    const [value] = (0,javascript_nodes/* valuesOf */.sm)(call);
    return looksLikeHtml(textBehind(value)) ? html_gradeHtml(value) : undefined;
}
/** The DOM's own `append` takes text. */
function isJquery(call) {
    const root = (0,javascript_nodes/* rootOf */.I5)(valueBehind((0,javascript_nodes/* receiverOf */.Vg)(call)) ?? call);
    return /^(?:this\.)?\$|^jQuery/.test(root.text) || /^(?:this\.)?\$/.test(call.text);
}
function gradeResponse(body, call) {
    const text = textBehind(body);
    if (!text.isBuilt || OTHER_TYPE.test(((0,javascript_nodes/* functionAround */.OC)(call) ?? call).text))
        return undefined;
    if (looksLikeHtml(text))
        return html_gradeHtml(body);
    // Express sends any string as HTML.
    const isString = valueBehind(body)?.type !== 'object' && (0,javascript_nodes/* methodOf */.NY)(call) === 'send';
    return isString && text.holes.some(isPlainlyUsers) ? 'high' : undefined;
}
function html_gradeHtml(value) {
    const text = textBehind(value);
    const { holes } = text;
    if (holes.some(isPlainlyUsers))
        return 'high';
    const open = holes.filter(({ node, origin }) => origin !== 'constant' &&
        textBehind(node).origin !== 'constant' &&
        !isNumber(node, text.isBuilt));
    const isLikely = open.some((hole) => isRawText(hole) && (looksLikeHtml(text) || hole.origin === 'caller' || isTypedText(hole)));
    if (isLikely)
        return 'medium';
    return open.some(({ origin }) => origin !== 'program') ? 'low' : undefined;
}
/** Within markup `x` and `y` are coordinates. As all of it, they are just names. */
function isNumber(node, isWithinText) {
    return IS_NUMBER.test(wordsOf(node.text)) && (isWithinText || !/^[xy]$/.test(node.text));
}
function isPlainlyUsers(hole) {
    return hole.origin === 'user' && !isMadeByFunction(hole.node);
}
function isTypedText({ node, origin }) {
    const words = wordsOf(`${node.text} ${valueBehind(node)?.text}`);
    return origin !== 'program' && IS_TYPED.test(words);
}
function isRawText({ node }) {
    // Calling a variable `html` does not make what was put in it safe.
    const source = valueBehind(node) ?? node;
    const isOwnMarkup = source.type !== 'member_expression' || source.text.startsWith('this.');
    return !(isOwnMarkup && IS_MARKUP.test(wordsOf(source.text))) && !isMadeByFunction(node);
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/quadratic.js











const LIST_NAME = /(?:[^su]s|[lL]ist|[aA]rr(?:ay)?|^self|^seen|^all|ed|ing|^[ab]|^other|^second|^right)\d?$/;
const quadratic_LOOKS_UP = /[^!=]===?[^=]|\.equals\(/;
const quadraticScan = {
    ...kinds/* QUADRATIC_SCAN */.rk,
    on: ['call_expression', 'if_statement'],
    when: ({ node }) => {
        if (node.type === 'if_statement')
            return joinsTwoLists(node);
        if (!/^(?:includes|indexOf|find|findIndex|some|filter)$/.test((0,javascript_nodes/* methodOf */.NY)(node)))
            return false;
        const list = (0,javascript_nodes/* receiverOf */.Vg)(node);
        const [sought] = (0,javascript_nodes/* valuesOf */.sm)(node);
        if (!list || !sought || !quadratic_searchesList(node, list, sought))
            return false;
        const loop = itemLoopAround(node, javascript_dialect.JS);
        return !!loop && !isFew(list, javascript_dialect.JS) && outlives(loop, list) && variesIn(loop, sought, javascript_dialect.JS);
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
};
/** An inner loop that does nothing but look for the item which equals the outer loop's. */
function joinsTwoLists(test) {
    const condition = (0,javascript_nodes/* field */.ZZ)(test, 'condition');
    if (!condition || !/^===?$/.test(operatorOf(condition)) || test.parent?.namedChildCount !== 1)
        return false;
    const [inner, outer] = loopsAround(test, javascript_dialect.JS).filter((loop) => isPerItem(loop, javascript_dialect.JS));
    if (!inner?.collection || !outer || !outlives(outer, inner.collection))
        return false;
    const sides = sidesOf(condition);
    return (sides.every((side) => variesIn(outer, side, javascript_dialect.JS)) &&
        sides.some((side) => !variesIn(inner, side, javascript_dialect.JS)));
}
function quadratic_searchesList(call, list, sought) {
    if (!/^(?:includes|indexOf)$/.test((0,javascript_nodes/* methodOf */.NY)(call))) {
        return (0,javascript_nodes/* isFunction */.Tn)(sought) && quadratic_LOOKS_UP.test(sought.text);
    }
    // A class's own list is a constant.
    if (/^[A-Z]\w*\./.test(list.text) && list.type === 'member_expression')
        return false;
    const type = declaredTypeOf(list);
    if (type)
        return /\[\]$|Array<|^number$/.test(type);
    const isMadeAsList = /^\[|\.(?:map|filter|keys|values|split)\(/.test(firstValueOf(list)?.text ?? '');
    return isMadeAsList || LIST_NAME.test(list.text);
}
/** Whether the list is the same one in every round. */
function outlives(loop, list) {
    const root = (0,javascript_nodes/* rootOf */.I5)(list);
    if (list.type === 'subscript_expression')
        return false;
    const scope = root.type === 'identifier' ? (0,variables/* variableOf */.Qn)(root, javascript_dialect.JS)?.scope : undefined;
    if (!scope || !(0,flow_dialect/* contains */.g)(loop.node, scope))
        return true;
    return (0,javascript_nodes/* isFunction */.Tn)(scope) && (0,javascript_nodes/* nameOf */.Vb)((0,javascript_nodes/* parametersOf */.mC)(scope)[2]) === list.text;
}
const quadraticCopy = {
    id: 'quadratic-copy',
    severity: 'low',
    category: 'performance',
    title: 'The result is copied for each item',
    harm: 'The time grows with the square of its size. Add to it in place, or collect the parts and join them once.',
    on: ['assignment_expression', 'arrow_function', 'function_expression'],
    when: ({ node }) => {
        if (node.type === 'assignment_expression')
            return regrows(node);
        const loop = (0,loops/* callbackLoop */.Y)(node);
        if (!loop?.collection || !(0,javascript_nodes/* methodOf */.NY)(loop.node).startsWith('reduce'))
            return false;
        const total = (0,javascript_nodes/* nameOf */.Vb)((0,javascript_nodes/* parametersOf */.mC)(node)[0]);
        return (0,javascript_nodes/* resultsOf */.qS)(node).some((result) => copies(result, total)) && !isFew(loop.collection, javascript_dialect.JS);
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
};
function regrows(assignment) {
    const total = (0,javascript_nodes/* field */.ZZ)(assignment, 'left');
    const value = (0,javascript_nodes/* field */.ZZ)(assignment, 'right');
    if (!total || !value || !copies(value, (0,nodes/* fieldText */.gF)(assignment, 'left')))
        return false;
    const isBytes = value.text.startsWith('Buffer');
    const loop = isBytes ? loopsAround(assignment, javascript_dialect.JS)[0] : itemLoopAround(assignment, javascript_dialect.JS);
    return !!loop && outlives(loop, total);
}
function copies(value, name) {
    if (value.type === 'array' || value.type === 'object') {
        return (0,javascript_nodes/* partsOf */.CI)(value).some(({ text }) => text === `...${name}`);
    }
    if (value.type !== 'call_expression')
        return false;
    const [first, second] = (0,javascript_nodes/* valuesOf */.sm)(value);
    if (apiOf(value) === 'Object.assign')
        return first?.text === '{}' && second?.text === name;
    if (apiOf(value) === 'Buffer.concat')
        return (0,javascript_nodes/* partsOf */.CI)(first)[0]?.text === name;
    return (0,javascript_nodes/* methodOf */.NY)(value) === 'concat' && (0,javascript_nodes/* receiverOf */.Vg)(value)?.text === name;
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/sharing.js







const LOOPS = ['for_statement', 'for_in_statement', 'while_statement'];
const CALLS_LATER = /^(?:set(?:Timeout|Interval|Immediate)|nextTick|queueMicrotask|requestAnimationFrame|add\w*Listener|on|once|click|then|catch|finally|push|unshift|set|add|subscribe|register\w*|schedule\w*|defer)$/;
const CHANGES = /^(?:push|unshift|splice|pop|shift|add|set|delete)$/;
const MEANT_TO_BE_SHARED = /cache|memo|registry|store|pool|seen|state|shared|global/i;
const loopClosure = {
    id: 'loop-closure',
    severity: 'medium',
    category: 'logic',
    title: 'Every callback sees the last value',
    harm: 'Declare it with `let` or `const` in the loop, so that each round has its own.',
    on: ['arrow_function', 'function_expression'],
    when: ({ node }) => {
        const loop = (0,nodes/* closest */.kp)(node.parent, ...LOOPS, ...javascript_dialect.JS.functions);
        if (!loop || !LOOPS.includes(loop.type) || !runsLater(node, loop))
            return false;
        const name = node.descendantsOfType('identifier').find((it) => isShared(it, loop, node));
        return name && { message: `All rounds of the loop share one \`${name.text}\`.` };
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
};
function runsLater(closure, loop) {
    if ((0,flow_dialect/* contains */.g)(loop, (0,nodes/* closest */.kp)(closure, 'await_expression', 'return_statement') ?? loop.tree.rootNode)) {
        return false;
    }
    const call = (0,javascript_nodes/* callTaking */.LB)(closure);
    if (call) {
        return (CALLS_LATER.test((0,javascript_nodes/* methodOf */.NY)(call)) || /^err(?:or)?$/.test((0,javascript_nodes/* nameOf */.Vb)((0,javascript_nodes/* parametersOf */.mC)(closure)[0])));
    }
    const holder = (0,javascript_nodes/* wrapped */.ky)(closure).parent;
    if (holder?.type === 'pair')
        return !!holder.parent && runsLater(holder.parent, loop);
    if (holder?.type === 'jsx_expression')
        return true;
    const name = holder?.type === 'variable_declarator' &&
        closure.type !== 'identifier' &&
        (0,javascript_nodes/* field */.ZZ)(holder, 'name');
    if (name)
        return usesOf(name).some((use) => runsLater(use, loop));
    return holder?.type === 'assignment_expression' && (0,javascript_nodes/* field */.ZZ)(holder, 'left')?.type !== 'identifier';
}
/** Whether the loop gives a new value to a variable that outlives each round. */
function isShared(name, loop, closure) {
    const variable = (0,variables/* variableOf */.Qn)(name, javascript_dialect.JS);
    if (!variable || (0,flow_dialect/* contains */.g)(loop, variable.scope))
        return false;
    const body = (0,javascript_nodes/* field */.ZZ)(loop, 'body');
    const isCounter = (0,nodes/* fieldText */.gF)(loop, 'condition').split(/\W+/).includes(name.text);
    if (variable.bindings.some((binding) => (0,flow_dialect/* contains */.g)(closure, binding.name)))
        return false;
    return variable.bindings.some((binding) => binding.kind !== 'appended' &&
        (0,flow_dialect/* contains */.g)(loop, binding.name) &&
        ((0,variables/* declares */.iv)(binding) || isCounter || !(0,flow_dialect/* contains */.g)(body, binding.name)));
}
const sharedFill = {
    id: 'shared-fill',
    severity: 'medium',
    category: 'logic',
    title: 'Every slot holds the same object',
    harm: 'A change to one shows in all. Use `Array.from({ length }, () => ...)`.',
    on: ['call_expression'],
    callee: /\.fill$/,
    when: ({ node }) => {
        const [value] = (0,javascript_nodes/* valuesOf */.sm)(node);
        const isObject = /^(?:[[{]|(?:new )?Array\(|new (?:Map|Set)\b)/.test(value?.text ?? '');
        const isArray = /^(?:new )?Array\b/.test(firstValueOf((0,javascript_nodes/* receiverOf */.Vg)(node) ?? node)?.text ?? '');
        return isObject && isArray && (0,javascript_nodes/* methodOf */.NY)((0,javascript_nodes/* callOn */.Ci)(node)) !== 'map';
    },
    quietInTests: true,
    flags: ['Array(size).fill([])', 'new Array(rows).fill(new Array(columns).fill(0))'],
    allows: ['Array(size).fill(0)', 'Array(size).fill([]).map(() => [])', 'form.fill({ name })'],
};
const sharedDefault = {
    id: 'shared-default',
    severity: 'medium',
    category: 'logic',
    title: 'A shared default is changed',
    harm: 'Every later call starts from what this one left behind. Change a copy.',
    on: [
        'assignment_pattern',
        'object_assignment_pattern',
        'required_parameter',
        'variable_declarator',
        'call_expression',
    ],
    when: ({ node }) => {
        if (node.type === 'call_expression')
            return mergesIntoDefaults(node);
        const value = (0,javascript_nodes/* field */.ZZ)(node, 'right') ?? (0,javascript_nodes/* field */.ZZ)(node, 'value');
        const fallback = /^(?:\|\||\?\?)$/.test((0,nodes/* fieldText */.gF)(value, 'operator'))
            ? (0,javascript_nodes/* field */.ZZ)(value, 'right')
            : value;
        if (fallback?.type !== 'identifier')
            return false;
        if (node.type === 'variable_declarator' && !namesDefault(fallback))
            return false;
        const name = (0,javascript_nodes/* field */.ZZ)(node, 'left') ?? (0,javascript_nodes/* field */.ZZ)(node, 'pattern') ?? (0,javascript_nodes/* field */.ZZ)(node, 'name');
        if (name?.type !== 'identifier' && node.type !== 'object_assignment_pattern')
            return false;
        const change = name &&
            isSharedObject(fallback) &&
            usesOf(name).find((use) => isChanged(use) || isKeptAndChanged(use));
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
};
function namesDefault({ text }) {
    return /default|initial|empty|template|^base/i.test(text);
}
/** An object that the file makes once, mentioned within a function. */
function isSharedObject(name) {
    if (MEANT_TO_BE_SHARED.test(name.text) && !namesDefault(name))
        return false;
    if (!(0,javascript_nodes/* functionAround */.OC)(name) || (0,variables/* variableOf */.Qn)(name, javascript_dialect.JS)?.scope.type !== 'program')
        return false;
    return /^(?:[[{]|new (?:Map|Set)\b)/.test(firstValueOf(name)?.text ?? '');
}
/** A setter drops the result; one that uses it took it for a copy. */
function mergesIntoDefaults(call) {
    if (!/^(?:Object\.assign|(?:_|lodash|\$)\.(?:merge|extend|assign))$/.test(apiOf(call)))
        return false;
    const [target] = (0,javascript_nodes/* valuesOf */.sm)(call);
    if (target?.type !== 'identifier' || !namesDefault(target) || !isSharedObject(target))
        return false;
    if (call.parent?.type !== 'expression_statement')
        return true;
    return call.parent.nextNamedSibling?.text.startsWith(`return ${target.text}`) ?? false;
}
function isChanged(use) {
    const isReassigned = (0,variables/* variableOf */.Qn)(use, javascript_dialect.JS)?.bindings.some(({ kind }) => kind === 'assigned');
    if (isReassigned)
        return false;
    const call = (0,javascript_nodes/* callTaking */.LB)(use);
    if (call)
        return apiOf(call) === 'Object.assign' && (0,javascript_nodes/* valuesOf */.sm)(call)[0]?.id === use.id;
    let target = use;
    while (target.parent && (0,javascript_nodes/* isField */.dt)(target, 'object')) {
        if (CHANGES.test((0,javascript_nodes/* methodOf */.NY)((0,javascript_nodes/* callOn */.Ci)(target))))
            return true;
        target = target.parent;
    }
    return (target.id !== use.id &&
        /assignment|update/.test(target.parent?.type ?? '') &&
        !(0,javascript_nodes/* isField */.dt)(target, 'right'));
}
/** `this.tags = tags`, where the class later adds to `this.tags`. */
function isKeptAndChanged(use) {
    const target = (0,javascript_nodes/* isField */.dt)(use, 'right') ? (0,nodes/* fieldText */.gF)(use.parent, 'left') : '';
    if (!target.startsWith('this.'))
        return false;
    const members = (0,nodes/* closest */.kp)(use, 'class_body')?.descendantsOfType('member_expression') ?? [];
    return members.some((member) => member.text === target && isChanged(member));
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/sorting.js




const NUMBERS_NAME = /(?:^|\.)(?:nums|numbers|scores|prices|amounts|ages|durations|latencies|timings|counts|totals|sizes)$/;
const MOST_COPIES = 4;
const numbersSortedAsText = {
    id: 'numbers-sorted-as-text',
    severity: 'medium',
    category: 'logic',
    title: 'Numbers are sorted as text',
    harm: 'Without a comparator, 10 comes before 9. Pass `(a, b) => a - b`.',
    on: ['call_expression'],
    callee: (0,javascript_nodes/* calling */.X_)(/sort|toSorted/),
    when: ({ node }) => (0,javascript_nodes/* valuesOf */.sm)(node).length === 0 && holdsNumbers((0,javascript_nodes/* receiverOf */.Vg)(node), 0),
    quietInTests: true,
    flags: [
        'const sizes = [10, 9, 100]; sizes.sort()',
        'function median(values: number[]) { return [...values].sort()[1]; }',
        "text.split(',').map(Number).sort()",
        'items.map((item) => item.price).sort()',
    ],
    allows: ['scores.sort((a, b) => a - b)', 'names.sort()', 'Object.keys(scores).sort()'],
};
function holdsNumbers(list, copies) {
    if (!list || copies > MOST_COPIES)
        return false;
    if (list.type === 'array') {
        const first = list.firstNamedChild;
        if (first?.type !== 'spread_element')
            return first?.type === 'number';
        return holdsNumbers(first.firstNamedChild ?? undefined, copies + 1);
    }
    if (list.type === 'call_expression')
        return givesNumbers(list, copies);
    const type = declaredTypeOf(list);
    if (type)
        return /^(?:number|(?:Readonly)?Array<number>)$/.test(type);
    if (NUMBERS_NAME.test(list.text))
        return true;
    return list.type === 'identifier' && holdsNumbers(firstValueOf(list), copies + 1);
}
function givesNumbers(call, copies) {
    const method = (0,javascript_nodes/* methodOf */.NY)(call);
    if (/^(?:slice|filter|concat)$/.test(method))
        return holdsNumbers((0,javascript_nodes/* receiverOf */.Vg)(call), copies + 1);
    const [mapper] = (0,javascript_nodes/* valuesOf */.sm)(call);
    const result = (0,nodes/* fieldText */.gF)(mapper, 'body') || (mapper?.text ?? '');
    const isNumber = /^(?:Number|parseInt|parseFloat)(?:$|\()|\.(?:length|price|score|amount|age|count|total|duration\w*|getTime\(\))$/;
    return method === 'map' && isNumber.test(result);
}
const booleanComparator = {
    id: 'boolean-comparator',
    severity: 'medium',
    category: 'logic',
    title: 'A comparator gives true or false',
    harm: 'It never says "before", so the list is not sorted. Return a negative number, zero or a positive one.',
    on: ['call_expression'],
    callee: (0,javascript_nodes/* calling */.X_)(/sort|toSorted/),
    when: ({ node }) => {
        const comparator = valueBehind((0,javascript_nodes/* valuesOf */.sm)(node)[0]);
        const results = comparator && (0,javascript_nodes/* isFunction */.Tn)(comparator) ? (0,javascript_nodes/* resultsOf */.qS)(comparator) : [];
        return results.length > 0 && results.every((result) => isComparison((0,javascript_nodes/* unwrap */.oA)(result)));
    },
    flags: ['rows.sort((a, b) => a.rank > b.rank)'],
    allows: ['rows.sort((a, b) => (a.rank > b.rank ? 1 : -1))'],
};

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/databases.js







const databases_DATABASE = /\b(?:db|database|pool|conn|connection|knex|sequelize|prisma|pg|mysql2?|sqlite3?|sql|trx|tx|data source|query runner|entity manager|supabase|firestore|redis|dynamo\w*)\b/;
const STORE = /\b(?:repo|repository|dao|collection|models?)\b/;
const MODEL = /^(?:\w+\.)?(?!Object|Array|Promise|Buffer|Reflect|Date)[A-Z][a-z]\w*\.\w+$/;
const ONLY_QUERIES = /^(?:find(?:One\w*|By(?:Id|Pk)\w*|Unique\w*|First\w*|Many|OrCreate|AndCountAll)|(?:insert|update|delete|replace)One|countDocuments|createQueryBuilder|\$(?:query|execute)Raw\w*)$/;
const STORE_METHOD = /^(?:find\w*|get\w*|count|exists|create|save|insert|update|upsert|delete|destroy|remove|aggregate|query)$/;
const MODEL_METHOD = /^(?:find|findAll|findBy|count|countBy|distinct|exists|update|upsert|destroy|aggregate|query|where)$/;
const NOT_A_QUERY = /^(?:connect|close|end|release|destroy|on|once|escape\w*|prepare|then|catch)$/;
function isDatabase(node) {
    return databases_DATABASE.test(wordsOf(node?.text.replace(/\(.*/s, '') ?? ''));
}
/** The statement that a call is given, by itself or among options. */
function statementOf(call) {
    const [first] = (0,javascript_nodes/* valuesOf */.sm)(call);
    return (0,javascript_nodes/* propertyOf */.$r)(valueBehind(first), 'text', 'sql', 'query') ?? first;
}
/** Whether the call, or one earlier in its chain, speaks to a database. */
function isQuery(call) {
    if (call?.type !== 'call_expression' || apiOf(call).includes('.schema.'))
        return false;
    return startsQuery(call) || isQuery((0,javascript_nodes/* receiverOf */.Vg)(call));
}
function startsQuery(call) {
    const method = (0,javascript_nodes/* methodOf */.NY)(call);
    const receiver = (0,javascript_nodes/* receiverOf */.Vg)(call);
    if (NOT_A_QUERY.test(method) || (0,javascript_nodes/* isFunction */.Tn)((0,javascript_nodes/* valuesOf */.sm)(call)[0]))
        return false;
    if (ONLY_QUERIES.test(method) || isDatabase(receiver))
        return true;
    if (/^(?:knex|db|trx|sql)$/.test(method))
        return true;
    const path = (0,javascript_nodes/* field */.ZZ)(call, 'function')?.text ?? '';
    if (STORE.test(wordsOf(apiOf(call))) && STORE_METHOD.test(method))
        return true;
    if (MODEL.test(path) && (MODEL_METHOD.test(method) || isModelCreation(call)))
        return true;
    return (/query|exec|^(?:run|all|get)$/i.test(method) && looksLikeSql((0,flow_text/* textOf */.b)(statementOf(call), javascript_dialect.JS)));
}
function isModelCreation(call) {
    return (0,javascript_nodes/* methodOf */.NY)(call) === 'create' && (0,javascript_nodes/* valuesOf */.sm)(call)[0]?.type === 'object';
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/sql.js









const TAKES_STATEMENT = /(?:query|exec|run|sql)\w*|(?:raw|db|do|pg|send|select)(?:Query|Sql|SQL)|all\w*|get|getAsync|each|prepare|batch|any|one|many|none|\w+OrNone|result/;
const TAKES_FRAGMENT = /raw|(?:or|and)?(?:[wW]here|[hH]aving|orderBy|groupBy|join|from|select)Raw|\$\w+RawUnsafe|unsafe|literal|(?:and|or)?(?:[wW]here|[hH]aving)|(?:add)?[oO]rderBy/;
const IS_FRAGMENT = new RegExp(`^(?:${TAKES_FRAGMENT.source})$`);
const TAKES_NO_PARAMETERS = /^\s*(?:alter|create|drop|pragma|comment|grant)\b/i;
const IS_SQL = /\b(?:sql|clauses?|fragment|statement|subquery|expr|expression|string) ?$/;
const WHOLE_INPUT = /^(?:req|request|ctx\.request)\.(?:body|query)(?:\.(?:filter|query|where))?$/;
const sqlInjection = {
    ...kinds/* SQL_INJECTION */.zt,
    on: ['call_expression'],
    callee: (0,javascript_nodes/* calling */.X_)(new RegExp(`${TAKES_STATEMENT.source}|${TAKES_FRAGMENT.source}`)),
    when: ({ node }) => {
        const statement = statementOf(node);
        const method = (0,javascript_nodes/* methodOf */.NY)(node);
        const text = textBehind(statement);
        if (!text.isBuilt)
            return runsWholeValue(node) && text.origin === 'user' && 'high';
        const isFragment = IS_FRAGMENT.test(method) && isSqlBuilder(node, text.wording);
        if (!isFragment && !looksLikeSql(text))
            return false;
        const severity = sqlSeverityOf({ ...text, holes: text.holes.filter(isRawValue) });
        return severity === 'medium' && TAKES_NO_PARAMETERS.test(text.wording) ? 'low' : severity;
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
    lowers: [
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
};
/** Where a clause belongs, what a function gives or a name calls SQL was made to go there. */
function isRawValue(hole) {
    if (isSqlValue(hole))
        return true;
    return (!isMadeByFunction(hole.node) &&
        (hole.origin === 'user' || !IS_SQL.test(wordsOf(hole.node.text))));
}
function runsWholeValue(call) {
    const isObject = valueBehind(statementOf(call))?.type === 'object';
    const runsText = /^(?:query|exec|execute|raw|unsafe|literal|\w+Raw|\$\w+Unsafe)$/;
    return !isObject && runsText.test((0,javascript_nodes/* methodOf */.NY)(call)) && isDatabase((0,javascript_nodes/* receiverOf */.Vg)(call));
}
/** `where` and `raw` are common names, so the text or the receiver must point to SQL too. */
function isSqlBuilder(call, wording) {
    if (/^(?:array|object)$/.test(valueBehind((0,javascript_nodes/* valuesOf */.sm)(call)[0])?.type ?? ''))
        return false;
    if (/rderBy$/.test((0,javascript_nodes/* methodOf */.NY)(call)))
        return call.text.includes('QueryBuilder');
    if (/Raw/.test((0,javascript_nodes/* methodOf */.NY)(call)) || isDatabase((0,javascript_nodes/* receiverOf */.Vg)(call)))
        return true;
    return /[=<>]|\b(?:like|in)\b/i.test(wording) && !/^(?:raw|literal)$/.test((0,javascript_nodes/* methodOf */.NY)(call));
}
const nosqlInjection = {
    id: 'nosql-injection',
    severity: 'high',
    category: 'security',
    title: 'A value can rewrite a MongoDB query',
    harm: 'An object such as `{ "$ne": null }`, or code in `$where`, matches what it should not. Name each field, and convert its value to a string.',
    on: ['pair', 'call_expression'],
    when: (site) => (site.node.type === 'pair' ? gradeWhere(site) : takesOperators(site) && 'medium'),
    flags: ["User.find({ $where: `this.name === '${req.query.name}'` })"],
    lowers: [
        'User.findOne(req.body)',
        'users.findOne({ name: req.body.name, password: req.body.password })',
    ],
    allows: [
        "User.find({ $where: 'this.spent > this.limit' })",
        'User.findOne({ name: String(req.body.name), password: String(req.body.password) })',
        'User.findOne({ _id: req.params.id })',
    ],
};
function gradeWhere({ node }) {
    return (0,javascript_nodes/* keyOf */.TN)(node) === '$where' && severityOf((0,flow_text/* textOf */.b)((0,javascript_nodes/* field */.ZZ)(node, 'value'), javascript_dialect.JS).origin);
}
function takesOperators({ node }) {
    if (!/^(?:find|findOne\w*|(?:delete|update)(?:One|Many))$/.test((0,javascript_nodes/* methodOf */.NY)(node)))
        return false;
    if (/service/i.test((0,javascript_nodes/* receiverOf */.Vg)(node)?.text ?? ''))
        return false;
    const filter = valueBehind((0,javascript_nodes/* valuesOf */.sm)(node)[0]);
    if (WHOLE_INPUT.test(filter?.text ?? ''))
        return true;
    const password = (0,javascript_nodes/* propertyOf */.$r)(filter, 'password');
    return valueBehind(password)?.type !== 'call_expression' && (0,flow_origin/* originOf */.yv)(password, javascript_dialect.JS) === 'user';
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/tls.js




/** For each setting, the values that turn the check off. */
const SWITCHES = new Map([
    ['rejectUnauthorized', /^(?:false|0|!1)$/],
    ['strictSSL', /^false$/],
    ['sslValidate', /^false$/],
    ['NODE_TLS_REJECT_UNAUTHORIZED', /^['"`]?0['"`]?$/],
    ['tlsInsecure', /^true$/],
    ['tlsAllowInvalidCertificates', /^true$/],
    ['tlsAllowInvalidHostnames', /^true$/],
]);
const DOES_NOTHING = /^(?:\{(?:return(?:undefined|null)?;?)?\}|undefined|null|void0)$/;
const ASKED_FOR = /insecure|unauthori[sz]ed|self_?signed|verify|strict|ignore|skip|allow|local|dev|test/i;
const tlsCheckDisabled = {
    ...kinds/* TLS_CHECK_DISABLED */.Sh,
    on: ['pair', 'assignment_expression', 'method_definition'],
    when: ({ node }) => {
        if (!turnsOff(node))
            return false;
        const choice = (0,nodes/* closest */.kp)(node, 'if_statement', 'ternary_expression', 'switch_case');
        const condition = (0,nodes/* fieldText */.gF)(choice, 'condition') || (0,nodes/* fieldText */.gF)(choice, 'value');
        if (ASKED_FOR.test(condition))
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
    lowers: ['if (flags.insecure) options.rejectUnauthorized = false'],
    allows: [
        'new https.Agent({ ca, rejectUnauthorized: true })',
        'new https.Agent({ rejectUnauthorized: !flags.insecure })',
        'tls.createServer({ requestCert: true, rejectUnauthorized: false })',
        'tls.connect({ checkServerIdentity: (host, cert) => tls.checkServerIdentity(name, cert) })',
    ],
};
function turnsOff(setting) {
    const key = (0,javascript_nodes/* keyOf */.TN)(setting);
    const off = SWITCHES.get(key);
    if (!off && key !== 'checkServerIdentity')
        return false;
    const value = valueBehind((0,javascript_nodes/* field */.ZZ)(setting, 'value') ?? (0,javascript_nodes/* field */.ZZ)(setting, 'right')) ?? setting;
    // On a server, the setting is about its clients' certificates.
    if (off)
        return off.test(value.text) && !/\brequestCert\b/.test(setting.parent?.text ?? '');
    const body = (0,nodes/* fieldText */.gF)(value, 'body').replaceAll(/\/\/.*|\s+/g, '');
    return (0,javascript_nodes/* isFunction */.Tn)(value) && DOES_NOTHING.test(body);
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/trips.js









const REQUEST = /^(?:fetch|node-fetch|cross-fetch|undici\.\w+|(?:axios(?:\.create\(\))?|got|ky|superagent)(?:\.\w+)?|(?:.*\.)?(?:\w*(?:api|Api|API|http|Http)\w*|client)\.(?:get|post|put|patch|delete|request|fetch)\w*|(?:.*\.)?octokit\..*|fetchJson)$/;
const MOST_WRAPPER_STATEMENTS = 3;
const PAUSES = /\b(?:sleep|delay|wait|pause|throttle|setTimeout)\w*\(/;
const STOPS_EARLY = /\b(?:break|return)\b/;
const queryInLoop = {
    ...kinds/* QUERY_IN_LOOP */.y9,
    on: ['call_expression'],
    when: ({ node, file }) => {
        const loop = serialLoopAround(node);
        if (!loop || isScript(file) || runsItem(node, loop))
            return false;
        return reaches(node, isQuery) && variesIn(loop, node, javascript_dialect.JS);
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
};
const requestInLoop = {
    ...kinds/* REQUEST_IN_LOOP */.f,
    on: ['call_expression'],
    when: ({ node, file }) => {
        const loop = isAwaited(node) && serialLoopAround(node);
        if (!loop || isScript(file) || loop.node.type === 'call_expression')
            return false;
        if (STOPS_EARLY.test(loop.body?.text ?? ''))
            return false;
        return reaches(node, isRequest) && variesIn(loop, node, javascript_dialect.JS);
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
};
/** Statements that are themselves the items have to run in order. */
function runsItem(call, { item }) {
    return (/^(?:query|exec|execute|raw|run)$/.test((0,javascript_nodes/* methodOf */.NY)(call)) &&
        !!item &&
        (0,javascript_nodes/* valuesOf */.sm)(call)[0]?.text === item.text);
}
/** The call is a trip itself, or names a short function of this file that does little else. */
function reaches(call, isTrip) {
    if (isTrip(call))
        return true;
    const definition = asyncDefinitionOf(call);
    if (!definition || (0,javascript_nodes/* partsOf */.CI)((0,javascript_nodes/* field */.ZZ)(definition, 'body')).length > MOST_WRAPPER_STATEMENTS)
        return false;
    return (0,javascript_nodes/* ownNodes */.Gk)(definition, 'call_expression').some(isTrip);
}
function isRequest(call) {
    if (call?.type !== 'call_expression')
        return false;
    return REQUEST.test(apiOf(call)) || isRequest((0,javascript_nodes/* receiverOf */.Vg)(call));
}
function isAwaited(call) {
    return [(0,javascript_nodes/* wrapped */.ky)(call).parent, (0,javascript_nodes/* field */.ZZ)(call, 'function')].some((node) => node?.type === 'await_expression');
}
/** The per-item loop in which the whole of a chain of calls is waited for, or given a callback. */
function serialLoopAround(call) {
    const takesCallback = /^(?:query|execute|run|get|all|find\w+|then)$/.test((0,javascript_nodes/* methodOf */.NY)(call));
    const isCalledBack = takesCallback && (0,javascript_nodes/* isFunction */.Tn)((0,javascript_nodes/* valuesOf */.sm)(call).at(-1));
    const readsAtOnce = /\.prepare\(\)\.(?:get|all)$/.test(apiOf(call));
    if (!(isCalledBack || readsAtOnce || isAwaited(call)) || ((0,javascript_nodes/* callOn */.Ci)(call) && !readsAtOnce))
        return undefined;
    const loop = loopsAround(call, javascript_dialect.JS).find((candidate) => isPerItem(candidate, javascript_dialect.JS));
    if (!loop || PAUSES.test(loop.body?.text ?? ''))
        return undefined;
    if (readsAtOnce)
        return loop;
    // What `map` and `push` collect is started together, to be awaited as one.
    const isCollected = isCalledBack && (0,javascript_nodes/* methodOf */.NY)((0,nodes/* closest */.kp)(call, 'arguments')?.parent) === 'push';
    return isCollected || /[mM]ap$/.test((0,javascript_nodes/* methodOf */.NY)(loop.node)) ? undefined : loop;
}

;// CONCATENATED MODULE: ./build/scan/syntax/javascript/rules.js














const JAVASCRIPT = {
    prefix: 'js',
    languages: ['javascript', 'typescript', 'tsx'],
    rules: [
        sqlInjection,
        nosqlInjection,
        commandInjection,
        codeInjection,
        htmlInjection,
        unsafeDeserialization,
        weakHash,
        weakCipher,
        weakRandom,
        tlsCheckDisabled,
        nanComparison,
        selfComparison,
        literalComparison,
        typeofMistake,
        misplacedNegation,
        chainedComparison,
        constantAlternative,
        assignmentInCondition,
        indexAsCondition,
        listAsCondition,
        settledCondition,
        numbersSortedAsText,
        booleanComparator,
        loopClosure,
        sharedFill,
        sharedDefault,
        missingAwait,
        floatingPromise,
        asyncCallback,
        queryInLoop,
        requestInLoop,
        blockingCall,
        quadraticScan,
        quadraticCopy,
    ],
    exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};

;// CONCATENATED MODULE: ./build/scan/syntax/python/comparisons.js



const ENUM_MEMBER = /^[A-Z]\w*\.[A-Z][A-Z\d_]+$/;
const TESTING_METHOD = /^is(?:digit|alpha|alnum|numeric|decimal|space|upper|lower|identifier)$/;
function comparisons_comparisonOf(node) {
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
function isAlwaysTheSame({ node }) {
    const operator = (0,nodes/* fieldText */.gF)(node, 'operator');
    const before = node.childForFieldName('left');
    const right = node.childForFieldName('right');
    const left = (0,nodes/* fieldText */.gF)(before, 'operator') === operator ? before?.lastNamedChild : before;
    if (!left || !right)
        return false;
    const one = comparisons_comparisonOf(left);
    const other = comparisons_comparisonOf(right);
    if (one && other)
        return contradict(one, other, operator);
    // `"a" and "b" in text`
    if (other)
        return operator === 'and' && left.type === 'string' && /in$/.test(other.operator);
    // Ruff reports a literal after `or` in a condition.
    const isLeftToRuff = operator === 'or' && right.type !== 'attribute' && (0,python_nodes/* isCondition */.G3)(node);
    const isOldTernary = operator === 'and' && (0,nodes/* fieldText */.gF)(node.parent, 'operator') === 'or';
    if (!one || isLeftToRuff || isOldTernary || !python_comparisons_isConstant(right))
        return false;
    if (one.operator !== (operator === 'or' ? '==' : '!='))
        return false;
    return one.right.type === right.type && python_comparisons_isConstant(one.right);
}
function contradict(one, other, operator) {
    if (one.left.text !== other.left.text || one.left.text.includes('('))
        return false;
    const isOfTwoConstants = python_comparisons_isConstant(one.right) && python_comparisons_isConstant(other.right) && one.right.text !== other.right.text;
    const wrong = operator === 'or' ? '!=' : '==';
    return isOfTwoConstants && one.operator === wrong && other.operator === wrong;
}
function misleads({ node }) {
    const comparison = comparisons_comparisonOf(node);
    if (!comparison)
        return false;
    const { left, operator, right } = comparison;
    if (/^type\([^()]*\)$/.test(left.text) && /^[=!]=$/.test(operator) && right.type === 'string') {
        return { message: '`type` gives a class, which never equals its name.' };
    }
    if (/^len\([^()]*\)$/.test(left.text) && right.text === '0' && /^(?:<|>=)$/.test(operator)) {
        return { message: 'A length is never negative.' };
    }
    if (/\.(?:lower|upper|strip)$/.test(left.text) &&
        /^[=!]=$/.test(operator) &&
        right.type === 'string') {
        return { message: 'The method is not called, so it is the method that is compared.' };
    }
    const isComputed = left.type === 'binary_operator' || left.text.startsWith('sum(');
    // Halves, quarters and their like are exact.
    const isInexact = right.type === 'float' && (Number(right.text) * 1024) % 1 > 0;
    if (isComputed && isInexact && /^[=!]=$/.test(operator)) {
        return { message: 'Arithmetic on floats rounds, so use `math.isclose`.' };
    }
    const isOneString = /^\(["'][\w-]{3,}["']\)$/.test(right.text);
    return (isOneString &&
        /in$/.test(operator) && {
        message: 'Without a comma this is no tuple, so any part of the string matches.',
    });
}
/** Ruff sees only plain names. `!=` is the portable test for NaN. */
function comparisons_comparesItself({ node }) {
    const { left, operator, right } = comparisons_comparisonOf(node) ?? {};
    if (!left || operator === '!=' || !/^(?:attribute|subscript)$/.test(left.type))
        return false;
    return left.text === right?.text && !left.text.includes('(');
}
function testsTheWrongThing({ node }) {
    const name = (0,nodes/* fieldText */.gF)(node, 'attribute');
    if (TESTING_METHOD.test(name) && (0,python_nodes/* isCondition */.G3)(node)) {
        return { message: `\`${name}\` is not called, and a method is always true.` };
    }
    const call = name === 'find' ? node.parent : null;
    // An element's `find` takes a tag or a path, and gives `None`.
    const isOfText = /^\(["'][^\w./{*"'][^"']*["']\)$/.test((0,nodes/* fieldText */.gF)(call, 'arguments'));
    return (!!call &&
        isOfText &&
        (0,python_nodes/* isCondition */.G3)(call) && { message: '`find` gives -1, which is true, when the text is missing.' });
}
const python_comparisons_COMPARISONS = [
    {
        ...CONSTANT_CONDITION,
        harm: 'One side does not test what it seems to. To test for one of several values, write `x in (a, b)`.',
        on: ['boolean_operator'],
        when: isAlwaysTheSame,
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
        id: 'misleading-comparison',
        severity: 'medium',
        category: 'logic',
        title: 'A test that does not check what it seems to',
        harm: 'It raises nothing, and the wrong branch is taken.',
        quietInTests: true,
        on: ['comparison_operator', 'attribute'],
        when: (site) => (site.node.type === 'attribute' ? testsTheWrongThing(site) : misleads(site)),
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
        ...SELF_COMPARISON,
        quietInTests: true,
        on: ['comparison_operator'],
        when: comparisons_comparesItself,
        flags: ['self.total == self.total'],
        allows: ['self.total == other.total', 'row[0] != row[0]'],
    },
];

// EXTERNAL MODULE: ./build/scan/syntax/python/flow.js
var flow = __webpack_require__(66865);
;// CONCATENATED MODULE: ./build/scan/syntax/python/paths.js



const paths_MOST_STEPS = 12;
const imports = new WeakMap();
const members = new WeakMap();
/**
 * How a value was reached, with imports, variables and `self`'s attributes spelled out:
 * `cursor.execute` may give `sqlite3.connect().cursor().execute`.
 */
function paths_pathOf(node, steps = paths_MOST_STEPS) {
    if (!node || steps === 0)
        return '';
    const follow = (field) => paths_pathOf(node.childForFieldName(field), steps - 1);
    switch (node.type) {
        case 'identifier':
            return pathOfVariable(node, steps - 1) ?? importedAs(node.text, node.tree);
        case 'attribute':
            return pathOfMember(node, steps - 1) ?? `${follow('object')}.${(0,nodes/* fieldText */.gF)(node, 'attribute')}`;
        case 'call':
            return `${follow('function')}()`;
        case 'subscript':
            return `${follow('value')}[]`;
        case 'await':
        case 'parenthesized_expression':
            return paths_pathOf(node.lastNamedChild, steps - 1);
        default:
            return '';
    }
}
function calleePathOf(call) {
    return paths_pathOf(call.childForFieldName('function'));
}
function importsModule(node, module) {
    return [...paths_importsOf(node.tree).values()].some((path) => path.split('.')[0] === module);
}
/** What a class defines under a name, and what its methods assign to `self` under it. */
function paths_membersOf(owner, name) {
    const classes = members.get(owner.tree) ?? new Map();
    const own = classes.get(owner.id) ?? readMembers(owner);
    members.set(owner.tree, classes.set(owner.id, own));
    return own.get(name) ?? [];
}
/** The function of this file that a call runs, if it can be only one. */
function definitionCalledBy(call) {
    const callee = call.childForFieldName('function');
    if (!callee)
        return undefined;
    const owner = paths_classOf(callee.childForFieldName('object'));
    const found = owner
        ? paths_membersOf(owner, (0,nodes/* fieldText */.gF)(callee, 'attribute'))
        : [(0,variables/* resolve */.hd)(callee, flow/* PYTHON_DIALECT */.G)];
    return found.length === 1 && found[0]?.type === 'function_definition' ? found[0] : undefined;
}
function paths_classOf(receiver) {
    if (!receiver)
        return undefined;
    if (/^(?:self|cls)$/.test(receiver.text))
        return (0,nodes/* closest */.kp)(receiver, 'class_definition');
    const value = (0,variables/* resolve */.hd)(receiver, flow/* PYTHON_DIALECT */.G);
    const maker = (0,variables/* resolve */.hd)(value.childForFieldName('function') ?? value, flow/* PYTHON_DIALECT */.G);
    return maker.type === 'class_definition' ? maker : undefined;
}
function pathOfVariable(name, steps) {
    const bindings = (0,variables/* variableOf */.Qn)(name, flow/* PYTHON_DIALECT */.G)?.bindings ?? [];
    const type = bindings.map((binding) => /^\w[\w.]*/.exec(binding.type ?? '')?.[0]).find(Boolean);
    if (type)
        return `${importedAs(type, name.tree)}()`;
    const given = bindings.filter(({ kind, field }) => kind === 'declared' && field === undefined);
    return agreedPath(given.map(({ value }) => value), steps);
}
function pathOfMember(attribute, steps) {
    const owner = (0,nodes/* fieldText */.gF)(attribute, 'object') === 'self' && (0,nodes/* closest */.kp)(attribute, 'class_definition');
    const assignments = owner ? paths_membersOf(owner, (0,nodes/* fieldText */.gF)(attribute, 'attribute')) : [];
    const path = agreedPath(assignments.map((each) => each.childForFieldName('right')), steps);
    // A bare parameter says no more than the attribute's own name does.
    return path?.includes('(') ? path : undefined;
}
/** Only one value is followed, or names that are assigned to each other would multiply the work. */
function agreedPath(values, steps) {
    const [first, ...others] = values.filter((value) => value && value.type !== 'none');
    const maker = (value) => value?.text.split('(', 1)[0];
    if (others.some((other) => maker(other) !== maker(first)))
        return undefined;
    return paths_pathOf(first, steps) || undefined;
}
function importedAs(dotted, tree) {
    return dotted.replace(/^[^.]+/, (name) => paths_importsOf(tree).get(name) ?? name);
}
function paths_importsOf(tree) {
    const known = imports.get(tree);
    if (known)
        return known;
    const paths = new Map();
    for (const node of tree.rootNode.descendantsOfType([
        'import_statement',
        'import_from_statement',
    ])) {
        const module = (0,nodes/* fieldText */.gF)(node, 'module_name');
        for (const item of node.childrenForFieldName('name')) {
            const name = (0,nodes/* fieldText */.gF)(item, 'name') || item.text;
            paths.set((0,nodes/* fieldText */.gF)(item, 'alias') || name, module ? `${module}.${name}` : name);
        }
    }
    imports.set(tree, paths);
    return paths;
}
function readMembers(owner) {
    const found = new Map();
    for (const node of owner.descendantsOfType(['assignment', 'function_definition'])) {
        const target = (0,nodes/* fieldText */.gF)(node, 'name') || (0,nodes/* fieldText */.gF)(node, 'left');
        const isOwn = target.startsWith('self.') ||
            (0,nodes/* closest */.kp)(node.parent, 'function_definition', 'class_definition')?.id === owner.id;
        const name = target.replace(/^self\./, '');
        if (isOwn)
            found.set(name, [...(found.get(name) ?? []), node]);
    }
    return found;
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/coroutines.js



const VERBS = '(?:get|post|put|patch|delete|head|request)';
const MUST_BE_AWAITED = [
    /^asyncio\.(?:sleep|wait|wait_for|gather|to_thread|open_connection|create_subprocess_\w+)$/,
    /^asyncio\.(?:\w*Queue|Lock|Semaphore|Event)\(\)\.(?:put|get|join|acquire|wait)$/,
    /^asyncio\.create_subprocess_\w+\(\)\.(?:wait|communicate)$/,
    new RegExp(`^(?:httpx\\.AsyncClient|aiohttp\\.ClientSession)\\(\\)\\.(?:${VERBS}|a?close)$`),
    new RegExp(`^aiohttp\\.ClientSession\\(\\)\\.${VERBS}\\(\\)\\.(?:json|text|read)$`),
    /^aiofiles\.open\(\)\.(?:read|write)\w*$/,
    /\bAsyncSession\(\)\.(?:execute|commit|flush|rollback|refresh|delete|scalars?|get)$/,
    /^(?:asyncpg|aiosqlite)\.[\w.()]+\.(?:execute\w*|fetch\w*|commit)$/,
];
/** Those that Ruff does not know. */
const coroutines_BLOCKS = [
    new RegExp(`^requests\\.[sS]ession\\(\\)\\.${VERBS}$`),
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
const hasCoroutines = new WeakMap();
/** Most files have none, and their calls need no look. */
function isAsyncFile({ file }) {
    const answer = hasCoroutines.get(file) ?? /\basync(?:\b|io|pg)/.test(file.text);
    hasCoroutines.set(file, answer);
    return answer;
}
function givesCoroutine(call) {
    const definition = definitionCalledBy(call);
    if (!definition)
        return matchesAny(MUST_BE_AWAITED, calleePathOf(call));
    // Any other decorator may run it, or schedule it.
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
function isLost(site) {
    const { node } = site;
    if (!isAsyncFile(site))
        return false;
    const variable = node.parent?.type === 'assignment' ? node.parent.firstNamedChild : undefined;
    if (!variable)
        return isNotAwaited(node) && givesCoroutine(node);
    if (variable.type !== 'identifier' || !givesCoroutine(node))
        return false;
    return (0,python_nodes/* usesOf */.MZ)(variable.text, (0,python_nodes/* scopeOf */.Od)(node)).every((use) => use.startIndex < node.endIndex || isNotAwaited(use) || isPrinted(use));
}
function isPrinted(use) {
    return /^(?:print|len|str|json\.dumps)$/.test((0,nodes/* fieldText */.gF)(use.parent?.parent, 'function'));
}
function blocksLoop(site) {
    const { node } = site;
    if (!isAsyncFile(site) || node.parent?.type === 'await' || !(0,python_nodes/* isInCoroutine */.o3)(node))
        return false;
    return matchesAny(coroutines_BLOCKS, calleePathOf(node));
}
const COROUTINES = [
    {
        id: 'missing-await',
        severity: 'medium',
        category: 'logic',
        title: 'Coroutine is never awaited',
        harm: 'Without `await` the call gives a coroutine, not its result, and nothing waits for its work.',
        on: ['call'],
        when: isLost,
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
        id: 'blocking-call',
        severity: 'medium',
        category: 'performance',
        title: 'Blocking call in an async function',
        harm: 'Every other task on the event loop waits until it returns. Use an async client, or `asyncio.to_thread`.',
        on: ['call'],
        when: blocksLoop,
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

// EXTERNAL MODULE: ./build/core/finding.js
var finding = __webpack_require__(4823);
;// CONCATENATED MODULE: ./build/scan/syntax/python/injections.js










/** What S608 looks for, within one expression. */
const SEEN_BY_RUFF = /\b(?:select\s.*\sfrom\s|delete\s+from\s|(?:insert|replace)\s.*\svalues\s|update\s.*\sset\s)/is;
const PART_OF_TEXT = /^(?:interpolation|(?:concatenated_)?string|binary_operator|tuple|pair|dictionary|keyword_argument|parenthesized_expression)$/;
const OTHER_STATEMENT = /^\s*(?:select|call|exec|grant|copy)\s/i;
const TAKES_A_FRAGMENT = /^(?:sqlalchemy\.(?:\w+\.)*|db\.)(?:text|literal_column)$|\.extra$/;
const NOT_HTML = /(?:content_type|mimetype|media_type)\s*=(?!\s*["']text\/html)/;
const reported = new WeakMap();
/** The whole expression that puts a value into text. */
function builderOf({ node }) {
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
function isSeenByRuff({ text }) {
    return SEEN_BY_RUFF.test(text.replaceAll(/["']\s+[fr]?["']/g, ''));
}
function python_injections_gradeQuery({ node }) {
    const query = (0,python_nodes/* keywordOf */.XL)(node, 'where') ?? (0,nodes/* argumentsOf */.aX)(node)[0];
    const text = (0,flow_text/* textOf */.b)(query, flow/* PYTHON_DIALECT */.G);
    const isSql = looksLikeSql(text) ||
        ((0,nodes/* calleeOf */.ow)(node).includes('execute') && OTHER_STATEMENT.test(text.wording)) ||
        TAKES_A_FRAGMENT.test(calleePathOf(node));
    if (!isSql)
        return undefined;
    const whole = query && (0,variables/* resolve */.hd)(query, flow/* PYTHON_DIALECT */.G);
    if (whole?.type === 'binary_operator' && isSeenByRuff(whole))
        return undefined;
    const verdicts = text.holes.flatMap((hole) => {
        const severity = sqlSeverityOf({ ...text, holes: [hole] });
        const at = builderOf(hole);
        return severity && !isSeenByRuff(at) ? { severity, at } : [];
    });
    const worst = verdicts.find(({ severity }) => severity === 'high') ?? verdicts[0];
    return worst && isFirstReport(worst.at) ? worst : undefined;
}
/** One query may be run in several places. */
function isFirstReport(builder) {
    const ids = reported.get(builder.tree) ?? new Set();
    if (ids.has(builder.id))
        return false;
    reported.set(builder.tree, ids.add(builder.id));
    return true;
}
/** Ruff sees `shell=True` and the functions of `os`. It does not see a shell that is named. */
function shellScriptOf(call) {
    const values = (0,nodes/* argumentsOf */.aX)(call);
    if (/(?:subprocess_shell|exec_command)$/.test((0,nodes/* calleeOf */.ow)(call)))
        return values[0];
    const list = values[0] && (0,variables/* resolve */.hd)(values[0], flow/* PYTHON_DIALECT */.G);
    const words = list?.type === 'list' || list?.type === 'tuple' ? list.namedChildren : values;
    const flag = words.findIndex(({ text }) => /^["'](?:-l?c|\/c|-Command)["']$/i.test(text));
    const isShell = /\b(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?["']$/;
    return flag > 0 && isShell.test(words[flag - 1]?.text ?? '') ? words[flag + 1] : undefined;
}
/** A function that is handed a whole command is there to run it. */
function injections_gradeCommand({ node }) {
    const { origin, isBuilt } = (0,flow_text/* textOf */.b)(shellScriptOf(node), flow/* PYTHON_DIALECT */.G);
    return origin === 'caller' && !isBuilt ? 'low' : severityOf(origin);
}
function injections_gradeTemplate({ node }) {
    const path = calleePathOf(node);
    const source = (0,nodes/* argumentsOf */.aX)(node)[0];
    if (/import_module$|^__import__$/.test(path)) {
        return (0,flow_origin/* originOf */.yv)(source, flow/* PYTHON_DIALECT */.G) === 'user' ? 'medium' : undefined;
    }
    if (!/render_template_string$|^(?:jinja2|mako|django|tornado)\.(?!sandbox)/.test(path))
        return undefined;
    const { origin, isBuilt } = (0,flow_text/* textOf */.b)(source, flow/* PYTHON_DIALECT */.G);
    if (origin === 'user')
        return 'high';
    return origin === 'caller' && (isBuilt || path.includes('render_')) ? 'medium' : undefined;
}
function injections_gradeResponse(call) {
    if (NOT_HTML.test(call.text))
        return undefined;
    const body = (0,python_nodes/* keywordOf */.XL)(call, 'content') ?? (0,python_nodes/* keywordOf */.XL)(call, 'text') ?? (0,nodes/* argumentsOf */.aX)(call)[0];
    const text = (0,flow_text/* textOf */.b)(body, flow/* PYTHON_DIALECT */.G);
    // These send HTML unless they are told otherwise.
    const isAlwaysHtml = /(?:HttpResponse\w*|HTMLResponse|make_response)$/.test((0,nodes/* calleeOf */.ow)(call));
    if (!text.isBuilt)
        return undefined;
    if (!looksLikeHtml(text))
        return isAlwaysHtml && text.origin === 'user' ? 'high' : undefined;
    const severity = severityOf(text.origin);
    return severity && (0,finding/* isAtLeast */.du)(severity, 'medium') ? severity : undefined;
}
function gradeReturn(statement) {
    const value = statement.firstNamedChild;
    const isView = (0,python_nodes/* routeOf */.Lu)((0,nodes/* closest */.kp)(statement, 'function_definition'));
    if (!value || (!isView && !/<\/\w+>/.test((0,variables/* resolve */.hd)(value, flow/* PYTHON_DIALECT */.G).text)))
        return undefined;
    if (value.type === 'call' && !/\.(?:format|join)$/.test((0,nodes/* calleeOf */.ow)(value)))
        return undefined;
    const body = value.type === 'expression_list' ? value.firstNamedChild : value;
    if (!body || /^(?:dictionary|list)/.test((0,variables/* resolve */.hd)(body, flow/* PYTHON_DIALECT */.G).type))
        return undefined;
    const text = (0,flow_text/* textOf */.b)(body, flow/* PYTHON_DIALECT */.G);
    // Flask sends any string as HTML.
    const isHtml = looksLikeHtml(text) || importsModule(statement, 'flask');
    if (!text.isBuilt || !isHtml)
        return undefined;
    if (text.origin === 'user')
        return 'high';
    return text.holes.some(isBareParameter) ? 'low' : undefined;
}
function isBareParameter({ node, origin }) {
    const bindings = (0,variables/* variableOf */.Qn)(node, flow/* PYTHON_DIALECT */.G)?.bindings;
    return origin === 'caller' && !!bindings?.every(({ kind }) => kind === 'parameter');
}
const python_injections_INJECTIONS = [
    {
        ...kinds/* SQL_INJECTION */.zt,
        on: ['call'],
        callee: /(?:^|\.)(?:execute\w*|exec_driver_sql|raw|extra|text|literal_column|read_sql\w*|fetch\w*|query|sql)$/,
        when: python_injections_gradeQuery,
        flags: [
            'sql = "SELECT * FROM users WHERE 1 = 1"\nsql += f" AND name = \'{request.args[\'name\']}\'"\ndb.execute(sql)\ndb.execute(sql)',
            'FIND = "SELECT * FROM users WHERE id = {}"\ndb.execute(FIND.format(request.GET.get("id")))',
            '@app.get("/drop/{table}")\ndef drop(table: str):\n    db.execute("DROP TABLE " + table)',
            'from sqlalchemy import text\nusers.filter(text("name = \'%s\'" % input()))',
            'User.objects.extra(where=[f"name = \'{input()}\'"])',
        ],
        lowers: [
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
        ...kinds/* COMMAND_INJECTION */._G,
        on: ['call'],
        callee: /(?:^|\.)(?:\w*subprocess_(?:shell|exec)|exec_command|run|call|check_\w+|Popen)$/,
        when: injections_gradeCommand,
        flags: [
            'asyncio.create_subprocess_shell(f"ping {request.args[\'host\']}")',
            'subprocess.run(["/bin/sh", "-c", "ping " + sys.argv[1]])',
        ],
        lowers: ['def restart(ssh, unit):\n    ssh.exec_command("systemctl restart %s" % unit)'],
        allows: [
            'def ping(host):\n    asyncio.create_subprocess_exec("ping", "-c", host)',
            'def ping(host):\n    asyncio.create_subprocess_shell(f"ping {shlex.quote(host)}")',
            'def ping(host):\n    subprocess.run(["sh", "-c", "ping $1", "sh", host])',
        ],
    },
    {
        ...kinds/* CODE_INJECTION */.kW,
        harm: 'Whoever chooses a template or a module can run any code. Keep it fixed, and pass the value as data.',
        on: ['call'],
        callee: /(?:^|\.)(?:render_template_string|Template|from_string|import_module|__import__)$/,
        when: injections_gradeTemplate,
        flags: [
            'render_template_string(f"Hello {request.args[\'name\']}")',
            'from jinja2 import Template\nTemplate(request.form["body"]).render()',
        ],
        lowers: ['def greet(name):\n    return jinja2.Template("Hello " + name).render()'],
        allows: [
            'render_template_string("Hello {{ name }}", name=request.args["name"])',
            'from string import Template\nTemplate(request.form["body"])',
        ],
    },
    {
        ...kinds/* HTML_INJECTION */.C7,
        on: ['call', 'return_statement'],
        when: ({ node }) => {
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
        lowers: ['def bold(name):\n    return f"<b>{name}</b>"'],
        allows: [
            '@app.route("/<name>")\ndef greet(name):\n    return f"<h1>Hello {escape(name)}</h1>"',
            '@app.route("/<int:id>")\ndef show(id):\n    return f"<h1>Order {id}</h1>"',
            '@app.get("/{name}")\ndef greet(name):\n    return f"Hello {name}"',
            'HttpResponse("Hello " + request.GET["name"], content_type="text/plain")',
        ],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/collections.js




const LIST_TYPE = /^(?:typing\.)?(?:[lL]ist|Sequence)\b/;
const MAKES_LIST = /^(?:list|sorted)$|\.(?:split|splitlines|readlines|fetchall|tolist)$/;
/** Whether this file shows the value to be a list: by how it is written, assigned or annotated. */
function isList(node) {
    if (node.type === 'attribute') {
        const owner = (0,nodes/* fieldText */.gF)(node, 'object') === 'self' && (0,nodes/* closest */.kp)(node, 'class_definition');
        const assignments = owner ? paths_membersOf(owner, (0,nodes/* fieldText */.gF)(node, 'attribute')) : [];
        return areLists(assignments.map((assignment) => assignment.childForFieldName('right')));
    }
    if (node.type !== 'identifier')
        return areLists([node]);
    const bindings = (0,variables/* variableOf */.Qn)(node, flow/* PYTHON_DIALECT */.G)?.bindings ?? [];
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

;// CONCATENATED MODULE: ./build/scan/syntax/python/mutation.js






const EMPTY = /^(?:\[\]|\{\}|(?:list|dict|set|deque)\(\)|(?:collections\.)?defaultdict\(\w+\))$/;
const SHARED_ON_PURPOSE = /^[A-Z\d_]+$|cache|regist|instances|memo|shared|warned/;
/** `[[0] * 3] * 3`: the outer list holds one inner list three times. */
function repeatsOneObject({ node }) {
    if ((0,nodes/* fieldText */.gF)(node, 'operator') !== '*')
        return false;
    const list = node.namedChildren.find(({ type }) => type === 'list');
    const item = list?.namedChildCount === 1 ? list.firstNamedChild : null;
    const isMutable = /^(?:list|dictionary|set)(?:_comprehension)?$/.test(item?.type ?? '') ||
        /^\[.*\] *\*|^(?:list|dict|set)\(\)$/s.test(item?.text ?? '');
    // Handed straight to a function, it is most often only read.
    return isMutable && /^(?:assignment|return_statement)$/.test(node.parent?.type ?? '');
}
function isSharedByInstances({ node }) {
    if (!EMPTY.test((0,nodes/* fieldText */.gF)(node, 'right')))
        return false;
    const name = (0,nodes/* fieldText */.gF)(node, 'left');
    const owner = (0,nodes/* closest */.kp)(node, 'function_definition', 'class_definition');
    if (owner?.type !== 'class_definition' || !/^\w+$/.test(name))
        return false;
    if (SHARED_ON_PURPOSE.test(name) || (0,nodes/* fieldText */.gF)(node, 'type').includes('ClassVar'))
        return false;
    // Data classes and models copy or refuse such a default.
    const isModel = /Model|Settings|Schema|Struct|type\b/.test((0,nodes/* fieldText */.gF)(owner, 'superclasses'));
    const hasFields = (0,nodes/* fieldText */.gF)(node, 'type') && owner.childForFieldName('superclasses');
    if (isModel || hasFields || (0,python_nodes/* decoratorsOf */.eV)(owner).length > 0)
        return false;
    const changes = new RegExp(`\\bself\\.${name}(?:\\[[^\\]\\n]*\\])?(?:\\.(?:append|extend|add|insert|update|setdefault)\\(|(?<=\\]) = | \\+= )`);
    const isShared = paths_membersOf(owner, name).length === 1 && changes.test(owner.text);
    // A new annotation does not make an old attribute the change's fault.
    return isShared && { subject: `${(0,nodes/* fieldText */.gF)(owner, 'name')}.${name}` };
}
function usesNone({ node }) {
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
    // Data frames and cursors have methods of these names that give a result. A list's `sort` takes only these keywords.
    const isListSort = callee.endsWith('.sort') &&
        (0,nodes/* argumentsOf */.aX)(node).every(({ text }) => /^(?:key|reverse)=/.test(text));
    const isOnlyAnExit = parent?.type === 'return_statement' && !/\.(?:sort|reverse)$/.test(callee);
    return isListSort || (!isOnlyAnExit && isList(receiver));
}
function changesWhatItLoopsOver({ node }) {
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
    const loop = loopsAround(node, flow/* PYTHON_DIALECT */.G).find((each) => views.includes((0,nodes/* fieldText */.gF)(each.node, 'right')));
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
const MISTAKE = { severity: 'medium', category: 'logic' };
const MUTATION = [
    {
        ...MISTAKE,
        id: 'repeated-reference',
        title: 'One object is repeated, not copied',
        harm: 'A change to one element shows up in all of them. Use a comprehension.',
        quietInTests: true,
        on: ['binary_operator'],
        when: repeatsOneObject,
        flags: ['groups = [[]] * count', 'grid = [[0] * width] * height', 'rows = 3 * [{}]'],
        allows: ['grid = [[0] * width for _ in range(height)]', 'row = [None] * width'],
    },
    {
        ...MISTAKE,
        id: 'shared-class-attribute',
        title: 'Every instance changes the same object',
        harm: 'It belongs to the class, so what one instance adds shows up in all. Create it in `__init__`.',
        quietInTests: true,
        on: ['assignment'],
        when: isSharedByInstances,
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
        ...MISTAKE,
        id: 'result-is-none',
        title: 'This method changes the list and gives `None`',
        harm: 'What is used here is `None`, not the list. Call it on a line of its own, or use `sorted` or `+`.',
        quietInTests: true,
        on: ['call'],
        callee: /(?:^|\.)(?:sort|reverse|append|extend|insert|shuffle)$/,
        when: usesNone,
        flags: [
            'rows = rows.sort(key=len)',
            'rows = []\nrows = rows.append(1)',
            'deck = random.shuffle(deck)',
        ],
        allows: ['rows.sort()', 'rows = cursor.sort("name")', 'frame = frame.append(row)'],
    },
    {
        ...MISTAKE,
        id: 'changed-while-looping',
        title: 'A collection changes size while it is looped over',
        harm: 'A list then skips or repeats items, and a dictionary or a set raises. Loop over a copy.',
        on: ['call', 'delete_statement'],
        when: changesWhatItLoopsOver,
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

;// CONCATENATED MODULE: ./build/scan/syntax/python/quadratic.js








/** What is made anew in each round does not grow with the loop. */
function quadratic_outlives(value, loop) {
    if (value.type !== 'identifier')
        return !variesIn(loop, value, flow/* PYTHON_DIALECT */.G);
    const bindings = (0,variables/* variableOf */.Qn)(value, flow/* PYTHON_DIALECT */.G)?.bindings ?? [];
    return !bindings.some(({ kind, name }) => (kind === 'declared' || kind === 'item') && (0,flow_dialect/* contains */.g)(loop.node, name));
}
function python_quadratic_searchesList(search, list) {
    const loop = list && itemLoopAround(search, flow/* PYTHON_DIALECT */.G);
    if (!loop || (0,flow_dialect/* contains */.g)(loop.collection, search) || isFew(list, flow/* PYTHON_DIALECT */.G))
        return false;
    const isOwnItems = search.type === 'call' && list.text === loop.collection?.text;
    // That is a bug, and another rule's.
    if (isOwnItems && (0,nodes/* calleeOf */.ow)(search).endsWith('.remove'))
        return false;
    return (isOwnItems || isList(list)) && quadratic_outlives(list, loop);
}
/** Two loops that look for the pairs with equal keys. */
function joinsByLooping(comparison) {
    const sides = comparison.namedChildren;
    if (!sides.every(({ type }) => type === 'attribute' || type === 'subscript'))
        return false;
    const [inner, outer] = loopsAround(comparison, flow/* PYTHON_DIALECT */.G);
    if (!inner?.collection || !outer || !quadratic_outlives(inner.collection, outer))
        return false;
    return [inner, outer].every((loop) => {
        const clause = loop.node.namedChildren.find(({ type }) => type === 'for_in_clause');
        const item = (0,nodes/* fieldText */.gF)(clause ?? loop.node, 'left');
        return isPerItem(loop, flow/* PYTHON_DIALECT */.G) && sides.some((side) => side.firstChild?.text === item);
    });
}
function scansInLoop({ node }) {
    if (node.type === 'call') {
        return /\.(?:index|count|remove)$/.test((0,nodes/* calleeOf */.ow)(node)) && python_quadratic_searchesList(node, (0,python_nodes/* receiverOf */.Vg)(node));
    }
    const operator = (0,nodes/* fieldText */.gF)(node, 'operators');
    if (operator === '==')
        return joinsByLooping(node);
    return operator.endsWith('in') && python_quadratic_searchesList(node, node.lastNamedChild ?? undefined);
}
function shiftsList(call) {
    const list = (0,python_nodes/* receiverOf */.Vg)(call);
    if (!/\.(?:pop|insert)$/.test((0,nodes/* calleeOf */.ow)(call)) || (0,nodes/* argumentsOf */.aX)(call)[0]?.text !== '0')
        return false;
    const [loop] = loopsAround(call, flow/* PYTHON_DIALECT */.G);
    return !!list && !!loop && list.text !== 'sys.path' && quadratic_outlives(list, loop);
}
/** The variable of `x = x + more` or `x += more`, if it grows over a whole loop. */
function grownBy(assignment) {
    const name = assignment.firstNamedChild;
    if (name?.type !== 'identifier')
        return undefined;
    const value = (0,nodes/* fieldText */.gF)(assignment, 'right');
    const grows = (0,nodes/* fieldText */.gF)(assignment, 'operator') === '+=' ||
        [`${name.text} + `, `[*${name.text},`, `pd.concat([${name.text},`].some((start) => value.startsWith(start));
    const loop = grows ? itemLoopAround(assignment, flow/* PYTHON_DIALECT */.G) : undefined;
    return loop && quadratic_outlives(name, loop) ? name : undefined;
}
function copiesList({ node }) {
    if (node.type === 'call')
        return shiftsList(node);
    const name = grownBy(node);
    return !!name && (isList(name) || /^\S+ \+ \[|^\[\*|^pd\./.test((0,nodes/* fieldText */.gF)(node, 'right')));
}
function buildsString({ node }) {
    const name = grownBy(node);
    const [first, ...later] = (name && (0,variables/* variableOf */.Qn)(name, flow/* PYTHON_DIALECT */.G)?.bindings) ?? [];
    if (first?.kind !== 'declared' || first.value?.type !== 'string')
        return false;
    const loop = loopsAround(node, flow/* PYTHON_DIALECT */.G).at(-1);
    // Once for a loop, however many parts it adds.
    return later.find((binding) => (0,flow_dialect/* contains */.g)(loop?.node, binding.name))?.name.id === name?.id;
}
const QUADRATIC = [
    {
        ...kinds/* QUADRATIC_SCAN */.rk,
        on: ['comparison_operator', 'call'],
        when: scansInLoop,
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
        id: 'list-copying',
        severity: 'low',
        category: 'performance',
        title: 'A list is copied or shifted for each item',
        harm: 'The time grows with the square of its length. Use `append`, or a `deque` to work at the front.',
        on: ['assignment', 'call'],
        when: copiesList,
        flags: ['for row in rows:\n    kept = kept + [row]', 'while queue:\n    job = queue.pop(0)'],
        allows: ['for row in rows:\n    kept += [row]', 'while queue:\n    job = queue.pop()'],
    },
    {
        ...kinds/* STRING_BUILDING */.xC,
        on: ['assignment', 'augmented_assignment'],
        when: buildsString,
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

;// CONCATENATED MODULE: ./build/scan/syntax/python/querysets.js





const MAX_CHAIN_STEPS = 40;
/** The methods that run a query of Django's, with its async twins, or of SQLAlchemy's or Peewee's. */
const querysets_READS = 'a?(?:first|last|count|exists|aggregate|earliest|latest)';
const RUNS = `${querysets_READS}|a?(?:get|create|get_or_create|update_or_create|update|delete|in_bulk|contains)|one|one_or_none|scalar|(?:get|first|one)_or_404|get_or_none`;
const BUILDS = 'all|filter|exclude|order_by|annotate|alias|values|values_list|distinct|reverse|only|defer|using|union|select_related|prefetch_related|select_for_update|a?iterator|raw|filter_by|where|join|outerjoin|options|limit|offset|group_by|with_entities';
const READ_METHOD = new RegExp(`^(?:${querysets_READS})$`);
const RUN_METHOD = new RegExp(`^(?:${RUNS})$`);
const ONLY_BUILDS = new RegExp(`^(?:\\.(?:${BUILDS})\\(\\)|\\[\\])*$`);
const UP_TO_LAST_RESULT = new RegExp(`^.*\\.(?:${RUNS})\\(\\)`);
const MANAGER = /\.(?:\w*objects|_default_manager|_base_manager)\b|(?:^|\.)(?:(?:get|filter)_queryset\(\)|queryset\b|QuerySet\(\))|^qs\b/g;
const SESSION_QUERY = /(?:^|\.)[A-Z]\w*\.(?:query\b|select\(\))|(?:^|[._])(?:[sS]ess(?:ion)?\w*|db|s)(?:\(\))*\.query\(\)/g;
const ONLY_IN_ORMS = /\.(?:order_by|values_list|select_related|prefetch_related|filter_by)\(\)/;
const NO_MANAGER = /path|file|dir|folder|storage|^(?:os|settings|args|kwargs|values)$/i;
const DATA_FRAMES = ['pandas', 'polars', 'pyspark', 'numpy', 'dask', 'ibis', 'boto3', 'playwright'];
const READS_ALL = /^(?:list|tuple|set|frozenset|dict|len|bool|sum|any|all|min|max|sorted|enumerate|zip|sync_to_async\(list\)|\w*Serializer)$|\.(?:join|extend)$/;
const SIGN_OF_DJANGO = /\b(?:from|import) (?:django|rest_framework)\b|\b[A-Z]\w*\.objects\.|from \.models import/;
const djangoFiles = new WeakMap();
/** What kind of query the expression stands for, if it is one that has not run yet. */
function lazyQueryKind(node) {
    // What a query gave is a row or a plain value, so only what follows it counts.
    const path = paths_pathOf(node, MAX_CHAIN_STEPS).replace(UP_TO_LAST_RESULT, 'row');
    const after = (start) => {
        const last = [...path.matchAll(start)].at(-1);
        return last && path.slice(last.index + last[0].length);
    };
    const inSession = after(SESSION_QUERY);
    if (inSession !== undefined) {
        return ONLY_BUILDS.test(inSession) && !inSession.includes('.all()') ? 'session' : undefined;
    }
    if (DATA_FRAMES.some((name) => path.startsWith(`${name}.`)))
        return undefined;
    // A project's own manager may have any methods.
    const onManager = after(MANAGER);
    if (onManager !== undefined && isModelManager(node, path, onManager))
        return 'django';
    if (!ONLY_BUILDS.test(/(?:\.\w+\(\)|\[\])*$/.exec(path)?.[0] ?? ''))
        return undefined;
    if (ONLY_IN_ORMS.test(path) || hasKeywordFilter(node))
        return 'django';
    return relationOf(node) ? 'related' : undefined;
}
/** `self.objects` and `scene.objects` are usually plain collections. */
function isModelManager(node, path, methods) {
    if (!/^(?:\.\w+\(\)|\[\])*$/.test(methods))
        return false;
    const owner = /(\w+)(?:\(\))?\.\w*objects\b/.exec(path)?.[1];
    const isModel = owner === undefined || /^[A-Z]|[mM]odel|^(?:cls|sender|through|type|__class__)$/.test(owner);
    return isModel || (methods.includes('.filter()') && usesDjango(node));
}
/** `filter(paid=True)`: the filters of data frames and iterators take no such arguments. */
function hasKeywordFilter(node) {
    if (usesDataFrames(node) && !usesDjango(node))
        return false;
    for (let call = (0,variables/* resolve */.hd)(node, flow/* PYTHON_DIALECT */.G); call?.type === 'call';) {
        const method = call.childForFieldName('function');
        const isFilter = /^(?:filter|exclude)$/.test((0,nodes/* fieldText */.gF)(method, 'attribute'));
        const isLookup = ({ type, text }) => /keyword_argument|dictionary_splat/.test(type) || /^~?Q\(/.test(text);
        if (isFilter && (0,nodes/* argumentsOf */.aX)(call).some(isLookup))
            return true;
        call = method?.childForFieldName('object');
    }
    return false;
}
/** The `books` of `author.books` or `author.books.all()`, if that may be a related manager. */
function relationOf(node) {
    const [, name, methods] = /^(?!self\.\w+(?:\.\w+\(\))*$).+?\.(\w+)((?:\.\w+\(\))*)$/.exec(paths_pathOf(node, MAX_CHAIN_STEPS)) ?? [];
    if (!name ||
        !ONLY_BUILDS.test(methods ?? '') ||
        /^\.(?:values|join|reverse)\(/.test(methods ?? ''))
        return undefined;
    if (name.endsWith('_set'))
        return name;
    if (NO_MANAGER.test(name) || (usesDataFrames(node) && !usesDjango(node)))
        return undefined;
    return /[^s]s$|^(?:children|people)$/.test(name) || usesDjango(node) ? name : undefined;
}
/** Whether the `a.b` of `a.b()` is a method that runs the query `a`. */
function runsQuery(method) {
    const name = (0,nodes/* fieldText */.gF)(method, 'attribute');
    const query = method.childForFieldName('object');
    if (!query || (name !== 'all' && !RUN_METHOD.test(name)))
        return false;
    const values = (0,nodes/* argumentsOf */.aX)((0,python_nodes/* callOf */.C8)(method));
    // Lists and strings count something, and dictionaries get by a key.
    if (name === 'count' && values.length > 0)
        return false;
    const kind = lazyQueryKind(query);
    if (kind === 'session')
        return name !== 'exists' || !/\.query\b/.test(paths_pathOf(query, MAX_CHAIN_STEPS));
    if (!kind || name === 'all')
        return false;
    return kind === 'django' || query.type === 'call' || isManagersMethod(method, values);
}
/** Straight on what may be a related manager, only calls that no list, set or dictionary has. */
function isManagersMethod(method, values) {
    const name = (0,nodes/* fieldText */.gF)(method, 'attribute');
    if (name === 'exists' && !usesDjango(method))
        return (0,nodes/* fieldText */.gF)(method, 'object').endsWith('_set');
    if (READ_METHOD.test(name))
        return values.length === 0 || !/^(?:first|last|exists)$/.test(name);
    const hasOnlyKeywords = values.length > 0 && values.every(({ type }) => type === 'keyword_argument');
    return /^a?(?:get|create|\w+_or_create)$/.test(name) && hasOnlyKeywords && usesDjango(method);
}
/** Whether the code reads the rows of the query that this call builds, at once or through a name. */
function isEvaluated(call) {
    const builder = (0,nodes/* fieldText */.gF)(call.childForFieldName('function'), 'attribute');
    if (!ONLY_BUILDS.test(`.${builder}()`) && !/^(?:query|select)$/.test(builder)) {
        if (RUN_METHOD.test(builder) || !/\.objects\.\w+$/.test((0,nodes/* calleeOf */.ow)(call)))
            return false;
    }
    const readers = [call, ...laterUses(call)].filter(isRead);
    const kind = readers.length > 0 && lazyQueryKind(call);
    // An array's `all()` is a condition too, but is never looped over.
    return kind === 'related' ? usesDjango(call) || !readers.every(python_nodes/* isCondition */.G3) : Boolean(kind);
}
/** The mentions of the name that a value is assigned to, until it is given another. */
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
            return !!parent.parent && READS_ALL.test((0,nodes/* calleeOf */.ow)(parent.parent));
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
function usesDjango(node) {
    const uses = djangoFiles.get(node.tree) ?? SIGN_OF_DJANGO.test(node.tree.rootNode.text);
    djangoFiles.set(node.tree, uses);
    return uses;
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/related-rows.js




const LOADS_AHEAD = /(?:^|\.)(?:a?prefetch_related(?:_objects)?|select_related)$/;
/** Any other method makes a new query, which the prefetched rows cannot answer. */
const READS_PREFETCHED = /^(?:\.(?:all|a?count|a?exists|a?first)\(\)|\[\])*$/;
/** Whole rows from Django's own manager. A project's own method may well join what it needs. */
const PLAIN_ROWS = /[A-Z]\w*\.objects(?:\.(?:all|filter|exclude|order_by|distinct|iterator|select_related|prefetch_related)\(\))+(?:\[\])?$/;
/** Fields of another row. A date, a decimal or a dictionary has none of these. */
const ROW_FIELD = /^(?:\w+_)?(?:name|title|email|username|slug|price|address|phone|code|city|country)$/;
/** Files and enumerations have a `name` too. */
const NO_RELATION = /file|image|photo|avatar|logo|icon|picture|thumb|upload|attachment|document|pdf|video|audio|cover|banner|status|state|kind|type|country|currency|phone|zone|^_/i;
/** Whether `author.books.all()` or its like is answered from rows that were loaded ahead. */
function isPrefetched(query, loop) {
    const method = query.type === 'attribute' ? query : query.childForFieldName('function');
    const manager = method?.childForFieldName('object');
    const relation = manager && relationOf(manager);
    if (!relation)
        return false;
    const methods = `${paths_pathOf(method)}()`.split(`.${relation}`).at(-1) ?? '';
    return READS_PREFETCHED.test(methods) && isLoadedAhead(relation, loop);
}
/** The first `order.customer.name` in a loop over orders whose customers were not joined. */
function readsUnjoinedRow(field, loop) {
    const relation = relationReadBy(field, loop);
    if (!relation || !PLAIN_ROWS.test(paths_pathOf(loop.collection)))
        return false;
    const first = loop.node
        .descendantsOfType('attribute')
        .find((each) => (0,nodes/* fieldText */.gF)(each, 'object') === (0,nodes/* fieldText */.gF)(field, 'object') && relationReadBy(each, loop));
    return first?.id === field.id && !isLoadedAhead(relation, loop);
}
function isRowField(attribute) {
    return ROW_FIELD.test((0,nodes/* fieldText */.gF)(attribute, 'attribute')) && !(0,python_nodes/* callOf */.C8)(attribute);
}
function relationReadBy(field, { item }) {
    const row = field.childForFieldName('object');
    const relation = (0,nodes/* fieldText */.gF)(row, 'attribute');
    const isOfItem = row?.type === 'attribute' && (0,nodes/* fieldText */.gF)(row, 'object') === item?.text;
    return isOfItem && isRowField(field) && !NO_RELATION.test(relation) ? relation : undefined;
}
/** Rows that the function did not query itself may have been prepared anywhere in the file. */
function isLoadedAhead(relation, { node, collection }) {
    const scope = (0,python_nodes/* scopeOf */.Od)(node);
    const isQueriedHere = paths_pathOf(collection).includes('.objects.') && scope.text.includes('.objects.');
    const named = new RegExp(`(?:["']|__)${relation}(?:["']|__)`);
    return (isQueriedHere ? scope : node.tree.rootNode)
        .descendantsOfType('call')
        .filter((call) => LOADS_AHEAD.test((0,nodes/* calleeOf */.ow)(call)))
        .some((call) => {
        const lookups = (0,nodes/* argumentsOf */.aX)(call).slice((0,nodes/* calleeOf */.ow)(call).endsWith('_objects') ? 1 : 0);
        // With no arguments it joins everything, and a variable may name anything.
        return (lookups.length === 0 || lookups.some(({ text }) => named.test(text) || !/["']/.test(text)));
    });
}

;// CONCATENATED MODULE: ./build/scan/syntax/python/round-trips.js










/** Calls that are a query whatever their arguments. */
const DIRECT_QUERY = [
    /(?:^|\.)a?get_(?:object|list)_or_404$|^[A-Z]\w*\.(?:get_by_id|get_or_none|get_or_create)$/,
    /(?:^|[._])(?:session|db)\.(?:scalars?|exec|refresh|(?:get|first|one)_or_404|get_one)$/,
    /\.(?:(?:find|insert|update|delete|replace)_one|count_documents)$/,
];
const MIGRATION = /(?:^|\/)(?:migrations|alembic)\//;
const round_trips_RUNS_SQL = /\.(?:execute|scalars?|fetch(?:row|val|_one|_all)?|read_sql\w*)$/;
const ROW_STATEMENT = /^\s*(?:select|insert|update|delete|with)\s/i;
const HTTP_CLIENT = /^(?:requests|httpx|aiohttp|urllib3)\.(?:\w+\(\)\.)?(?:get|post|put|patch|delete|head|request)$|^urllib\.request\.urlopen$/;
const NAMED_LIKE_A_CLIENT = /(?:session|client|http)\.(?:get|post|put|patch|delete)$/i;
/** The loop for each of whose items the call is made, with something of that item. */
function round_trips_itemLoopOf(call) {
    let chain = call;
    while (chain.parent && /^(?:attribute|call)$/.test(chain.parent.type))
        chain = chain.parent;
    return loopsAround(call, flow/* PYTHON_DIALECT */.G).find((loop) => (isPerItem(loop, flow/* PYTHON_DIALECT */.G) || isOverRows(loop)) &&
        !(0,flow_dialect/* contains */.g)(loop.collection, call) &&
        variesIn(loop, chain, flow/* PYTHON_DIALECT */.G));
}
/** A queryset gives rows, even if its model is named `Page` or `Batch`. */
function isOverRows({ collection }) {
    return !!collection && paths_pathOf(collection).includes('.objects.') && !!lazyQueryKind(collection);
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
    if (!round_trips_RUNS_SQL.test(callee))
        return false;
    if (/(?:^|\.)(?:select|insert|update|delete)\(\)/.test(paths_pathOf(first)))
        return true;
    const statement = (0,nodes/* fieldText */.gF)(first, 'function') === 'text' ? (0,nodes/* argumentsOf */.aX)(first)[0] : first;
    const { wording } = (0,flow_text/* textOf */.b)(statement, flow/* PYTHON_DIALECT */.G);
    // A statement for each table cannot be made into one.
    if (/\b(?:from|into|update)\s+\W?\u{FFFC}/iu.test(wording))
        return false;
    const isUnseen = !/\w/.test(wording) && /^[\w.]*(?:SQL|QUERY)\w*$/.test(first?.text ?? '');
    return ROW_STATEMENT.test(wording) || isUnseen;
}
/** `order.save()`, where Django gave the orders. */
function isOnRowOfQuery(call) {
    const [loop] = loopsAround(call, flow/* PYTHON_DIALECT */.G);
    const isItem = (0,nodes/* calleeOf */.ow)(call).startsWith(`${loop?.item?.text}.`);
    return isItem && paths_pathOf(loop?.collection).includes('.objects.');
}
function round_trips_isQuery(node) {
    if (node.type === 'attribute')
        return isGivenToThread(node) && runsQuery(node);
    const method = node.childForFieldName('function');
    if (isDirectQuery(node))
        return true;
    return method?.type === 'attribute' && (runsQuery(method) || isEvaluated(node));
}
/** `sync_to_async(orders.first)()` */
function isGivenToThread(method) {
    const call = method.parent?.type === 'argument_list' && method.parent.parent;
    return !!call && (0,nodes/* calleeOf */.ow)(call).endsWith('sync_to_async');
}
/** One chain of calls is one finding, at its first query. */
function followsQuery(call) {
    let inner = (0,python_nodes/* receiverOf */.Vg)(call);
    while (inner?.type === 'attribute')
        inner = inner.childForFieldName('object');
    return inner?.type === 'call' && (round_trips_isQuery(inner) || followsQuery(inner));
}
/** A query for each table cannot be made into one. */
function isForEachModel(query, { item }) {
    const model = /^(\w+)\.(?:objects|_default_manager|_base_manager)\./.exec(paths_pathOf(query))?.[1];
    return !!model && !!item && item.text.split(/\W+/).includes(model);
}
function isQueryForEachItem({ node, file }) {
    const isField = node.type === 'attribute' && isRowField(node);
    if (node.type === 'attribute' && !isField && !isGivenToThread(node))
        return false;
    const loop = MIGRATION.test(file.path) ? undefined : round_trips_itemLoopOf(node);
    if (!loop)
        return false;
    if (isForEachModel(node, loop))
        return false;
    if (isField)
        return readsUnjoinedRow(node, loop);
    if (!round_trips_isQuery(node) || followsQuery(node) || isPrefetched(node, loop))
        return false;
    return node.type === 'attribute' || isEvaluated(node) || !isStartedTogether(node, loop);
}
/** Coroutines that are only made here are awaited together elsewhere. */
function isStartedTogether(call, loop) {
    const isCollected = call.parent?.id === loop.node.id || call.parent?.type === 'argument_list';
    return isCollected && (0,python_nodes/* isInCoroutine */.o3)(call);
}
function round_trips_isRequest(call) {
    if (HTTP_CLIENT.test(calleePathOf(call)))
        return true;
    const [first] = (0,nodes/* argumentsOf */.aX)(call);
    if (!first || !NAMED_LIKE_A_CLIENT.test((0,nodes/* calleeOf */.ow)(call)))
        return false;
    return /url/i.test(first.text) || (0,flow_text/* textOf */.b)(first, flow/* PYTHON_DIALECT */.G).wording.includes('/');
}
function isRequestForEachItem({ node }) {
    const loop = round_trips_itemLoopOf(node);
    if (!loop || isStartedTogether(node, loop) || !round_trips_isRequest(node))
        return false;
    // A loop that pauses is slow on purpose, and one that leaves tries each until one answers.
    return !/\bsleep\(|^\s*(?:break|return)\b/m.test(loop.body?.text ?? '');
}
const round_trips_ROUND_TRIPS = [
    {
        ...kinds/* QUERY_IN_LOOP */.y9,
        on: ['call', 'attribute'],
        when: isQueryForEachItem,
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
        ...kinds/* REQUEST_IN_LOOP */.f,
        on: ['call'],
        callee: /(?:^|\.)(?:get|post|put|patch|delete|head|request|urlopen)$/,
        when: isRequestForEachItem,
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

;// CONCATENATED MODULE: ./build/scan/syntax/python/weaknesses.js








const RUNS_WHAT_IT_LOADS = /^(?:yaml\.(?:unsafe|full)_load(?:_all)?|(?:joblib|cloudpickle|_pickle|cPickle)\.loads?)$/;
const SWITCHES_OFF = /(?:^|\.)(?:(?:verify|verify_ssl|ssl_verify|verify_certs|validate_certs?|check_hostname)=False|(?:verify_mode|(?:ssl_)?cert_reqs)=\W?[\w.]*CERT_NONE\W?|tlsAllowInvalidCertificates=True|_create_default_https_context=[\w.]*_create_unverified_context)$/;
const weaknesses_ASKED_FOR = /verif|secure|ssl|tls|cert|check|valid|trust|fingerprint|hostname/i;
const weaknesses_SEEN_BY_RUFF = /^(?:requests|httpx)\.\w+$/;
const SENDS = /\.(?:get|post|put|patch|delete|head|request|send|client|resource)$|(?:Client|Session)$/;
const ALLOWS_OLD_TLS = /^[\w.]*(?:SSLContext\(|\.minimum_version = )[\w.=]*(?:SSLv[23]|TLSv1(?:_1)?)\b/;
const FEWEST_ROUNDS = 10_000;
function loadsCode(call) {
    const path = calleePathOf(call);
    if (path === 'torch.load')
        return (0,python_nodes/* keywordOf */.XL)(call, 'weights_only')?.text !== 'True';
    if (path === 'numpy.load')
        return (0,python_nodes/* keywordOf */.XL)(call, 'allow_pickle')?.text === 'True';
    if (path === 'yaml.load_all')
        return /\bC?(?:Unsafe)?Loader\s*\)$/.test(call.text);
    return RUNS_WHAT_IT_LOADS.test(path);
}
function gradeLoading({ node }) {
    if (!loadsCode(node))
        return undefined;
    const origin = (0,flow_origin/* originOf */.yv)((0,nodes/* argumentsOf */.aX)(node)[0], flow/* PYTHON_DIALECT */.G);
    if (origin === 'user')
        return 'high';
    return origin === 'caller' || node.text.includes('unsafe') ? 'medium' : 'low';
}
function turnsOffTls({ node }) {
    const value = node.lastNamedChild?.text ?? '';
    if (!/^(?:False|True)$|CERT_NONE|unverified/.test(value))
        return false;
    const setting = `${node.firstNamedChild?.text}=${value}`;
    const isOff = node.type === 'assignment' ? setsOff(setting) : passesOff(setting, node);
    if (!isOff || isOptedInto(node))
        return false;
    // Some check the name by hand afterwards.
    return setting.includes('check_hostname') ? 'medium' : true;
}
/** A variable or the object's own attribute is only a default, which its users may change. */
function setsOff(setting) {
    return SWITCHES_OFF.test(setting) && !/^(?:self\.)?\w+=/.test(setting);
}
function passesOff(setting, argument) {
    const call = (0,nodes/* closest */.kp)(argument, 'call');
    if (!call || (setting !== 'ssl=False' && !SWITCHES_OFF.test(setting)))
        return false;
    const path = calleePathOf(call);
    // To a database's driver, this means no TLS at all.
    if (setting === 'ssl=False') {
        return importsModule(call, 'aiohttp') && (SENDS.test(path) || path.startsWith('aiohttp.'));
    }
    return setting !== 'verify=False' || (SENDS.test(path) && !weaknesses_SEEN_BY_RUFF.test(path));
}
/** A library turns the check off when its user asks it to. */
function isOptedInto(node) {
    const branch = (0,nodes/* closest */.kp)(node.parent, 'if_statement', 'elif_clause');
    if (!branch)
        return false;
    return weaknesses_ASKED_FOR.test((0,nodes/* fieldText */.gF)(branch, 'condition')) || isOptedInto(branch);
}
function python_weaknesses_isWeakCipher({ node }) {
    const path = calleePathOf(node);
    const values = (0,nodes/* argumentsOf */.aX)(node);
    if (/^cryptography\..*\.modes\.(?:CBC|CTR|GCM|CFB|OFB)$/.test(path))
        return weaknesses_isFixed(values[0]);
    if (/(?:^|\.)(?:(?:ARC4|DES3)\.new|algorithms\.TripleDES)$/.test(path))
        return true;
    if (!/(?:^|\.)AES\.new$/.test(path))
        return false;
    const start = (0,python_nodes/* keywordOf */.XL)(node, 'iv') ?? (0,python_nodes/* keywordOf */.XL)(node, 'nonce') ?? values[2];
    return node.text.includes('MODE_ECB') || weaknesses_isFixed(start);
}
function weaknesses_isFixed(value) {
    return !!value && /^(?:b["']|bytes\(\d+\)$)/.test((0,variables/* resolve */.hd)(value, flow/* PYTHON_DIALECT */.G).text);
}
function isWeakHash({ node }) {
    const path = calleePathOf(node);
    if (path === 'hmac.new')
        return /\bmd5\b/.test((0,nodes/* argumentsOf */.aX)(node).at(-1)?.text ?? '');
    if (path !== 'hashlib.pbkdf2_hmac')
        return path.startsWith('hashlib.sha') && hashesPassword(node);
    const rounds = (0,python_nodes/* keywordOf */.XL)(node, 'iterations') ?? (0,nodes/* argumentsOf */.aX)(node)[3];
    return (!!rounds && Number((0,variables/* resolve */.hd)(rounds, flow/* PYTHON_DIALECT */.G).text.replaceAll('_', '')) < FEWEST_ROUNDS);
}
function hashesPassword(node) {
    const hashed = wordsOf((0,nodes/* fieldText */.gF)(node, 'arguments'));
    if (!/\b(?:password|passwd)\b(?! (?:hash|reset|token))/.test(hashed))
        return false;
    return !namesChecksum(purposeOf(node, flow/* PYTHON_DIALECT */.G));
}
const python_weaknesses_WEAKNESSES = [
    {
        ...kinds/* UNSAFE_DESERIALIZATION */.Zw,
        on: ['call'],
        callee: /(?:^|\.)(?:unsafe_|full_)?load(?:s|_all)?$/,
        when: gradeLoading,
        flags: ['yaml.unsafe_load(request.data)', 'joblib.load(request.files["model"])'],
        lowers: [
            'def read(path):\n    return torch.load(path)',
            'import numpy as np\ndef read(path):\n    return np.load(path, allow_pickle=True)',
        ],
        allows: ['torch.load(input(), weights_only=True)', 'numpy.load(input())', 'json.load(input())'],
    },
    {
        ...kinds/* TLS_CHECK_DISABLED */.Sh,
        on: ['assignment', 'keyword_argument'],
        when: turnsOffTls,
        flags: [
            'self.session.verify = False',
            'session.get(url, verify=False)',
            'context.verify_mode = ssl.CERT_NONE',
            'urllib3.PoolManager(cert_reqs="CERT_NONE")',
            'import aiohttp\naiohttp.TCPConnector(ssl=False)',
            'ssl._create_default_https_context = ssl._create_unverified_context',
        ],
        lowers: ['context.check_hostname = False'],
        allows: [
            'session.verify = "company-ca.pem"',
            'if options.insecure:\n    session.verify = False',
            'redis.Redis(ssl=False)',
            'archive.unpack(verify=False)',
        ],
    },
    {
        ...kinds/* WEAK_CIPHER */.Dz,
        on: ['call'],
        callee: /(?:^|\.)(?:new|TripleDES|CBC|CTR|GCM|CFB|OFB)$/,
        when: python_weaknesses_isWeakCipher,
        flags: [
            'AES.new(key, AES.MODE_ECB)',
            'ARC4.new(key)',
            'IV = b"0" * 16\nAES.new(key, AES.MODE_CBC, iv=IV)',
        ],
        allows: ['AES.new(key, AES.MODE_GCM)', 'AES.new(key, AES.MODE_CBC, os.urandom(16))'],
    },
    {
        ...kinds/* WEAK_HASH */.Qm,
        on: ['call'],
        callee: /(?:^|\.)(?:sha(?:224|256|384|512|3_\d+)|new|pbkdf2_hmac)$/,
        when: isWeakHash,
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
        id: 'old-tls-version',
        severity: 'medium',
        category: 'security',
        title: 'A broken version of TLS is allowed',
        harm: 'Versions before 1.2 can be broken. Use `ssl.create_default_context`.',
        on: ['call', 'assignment'],
        when: ({ node }) => ALLOWS_OLD_TLS.test(node.text) && !isOptedInto(node),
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
        id: 'signature-check-disabled',
        severity: 'medium',
        category: 'security',
        title: "A token's signature is not checked",
        harm: 'Anyone can forge its claims, so nothing may be decided by them.',
        on: ['call'],
        callee: /(?:^|\.)jwt\.decode$/,
        when: ({ node }) => /\bverify(?:_signature)?["']?\s*[:=]\s*False/.test(node.text),
        flags: ['jwt.decode(token, options={"verify_signature": False})'],
        allows: ['jwt.decode(token, key, algorithms=["HS256"], options={"verify_aud": False})'],
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/python/rules.js








/** Only the faults, and the ways to write them, that Ruff has no stable rule for. */
const PYTHON = {
    ...PYTHON_FILES,
    rules: [
        ...python_injections_INJECTIONS,
        ...python_weaknesses_WEAKNESSES,
        ...python_comparisons_COMPARISONS,
        ...MUTATION,
        ...COROUTINES,
        ...round_trips_ROUND_TRIPS,
        ...QUADRATIC,
    ],
};

;// CONCATENATED MODULE: ./build/syntax/complexity.js
/** Cyclomatic complexity: one, and one more for each branch, loop, handler and short circuit. */
function complexityOf(definition, flow) {
    const branches = ownNodes(definition, [...flow.branchingBlocks, ...flow.branches], flow);
    return 1 + branches.filter((node) => !isDefaultCase(node)).length;
}
/** The most blocks that lie one inside another. */
function nestingOf(definition, flow) {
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
function lengthOf(definition, flow) {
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
/** In order, and without those of the functions inside it. */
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

;// CONCATENATED MODULE: ./build/scan/syntax/quality/dialects.js


function indented(body) {
    return body.replace(/^(?=.)/gm, '    ');
}
function inBracedIf(body) {
    return `if (ready) {\n${body}}\n`;
}
const DIALECTS = [
    {
        files: PYTHON_FILES,
        flow: PYTHON_FLOW,
        inFunction: (body) => `def run():\n${indented(body)}`,
        inIf: (body) => `if ready:\n${indented(body)}`,
        classes: {
            types: ['class_definition'],
            withFields: (count) => `class Shop:\n${'    size = 1\n'.repeat(count)}`,
        },
    },
    {
        files: SCRIPT_FILES,
        flow: SCRIPT_FLOW,
        inFunction: (body) => `const run = () => {\n${body}}`,
        inIf: inBracedIf,
        classes: {
            types: ['class_declaration', 'abstract_class_declaration', 'class'],
            withFields: (count) => `class Shop {\n${'size = 1;\n'.repeat(count)}}`,
        },
    },
    {
        files: GO_FILES,
        flow: GO_FLOW,
        inFunction: (body) => `package shop\nfunc run() {\n${body}}`,
        inIf: inBracedIf,
    },
    {
        files: JAVA_FILES,
        flow: JAVA_FLOW,
        inFunction: (body) => `class Shop {\nvoid run() {\n${body.replaceAll('()', '();')}}\n}`,
        inIf: inBracedIf,
        classes: {
            types: ['class_declaration', 'record_declaration'],
            withFields: (count) => `class Shop {\n${'int size;\n'.repeat(count)}}`,
        },
    },
];

;// CONCATENATED MODULE: ./build/scan/syntax/quality/rules.js



const MOST_PATHS = 10;
const MOST_LEVELS = 4;
const MOST_FUNCTION_LINES = 60;
const MOST_CLASS_LINES = 300;
const HARD_TO_READ = { severity: 'low', category: 'quality' };
function overLimit(flow, gauge) {
    return ({ node, language }) => {
        const measure = gauge.measureOf(node, flow);
        if (measure <= gauge.limit)
            return undefined;
        const name = (0,syntax_names/* nameOf */.Vb)(node);
        return {
            at: (0,syntax_names/* nameNodeOf */.rm)(node) ?? node.firstChild ?? node,
            message: `${name ? `\`${name}\`` : 'It'} ${gauge.says(measure)}; the limit is ${gauge.limit}.`,
            subject: (0,syntax_names/* qualifiedNameOf */.Jj)(node, language),
            measure,
            slack: gauge.slack,
        };
    };
}
function complexFunction({ flow, inFunction, inIf }) {
    const branches = (count) => inIf('step()\n').repeat(count);
    return {
        ...HARD_TO_READ,
        id: 'complex-function',
        title: 'Function has too many paths',
        harm: 'Each path needs a test of its own. Move a part of it into another function.',
        on: flow.functions,
        when: overLimit(flow, {
            measureOf: complexityOf,
            limit: MOST_PATHS,
            says: (paths) => `has a cyclomatic complexity of ${paths}`,
        }),
        flags: [inFunction(branches(MOST_PATHS))],
        allows: [inFunction(branches(MOST_PATHS - 1))],
    };
}
function deepNesting({ flow, inFunction, inIf }) {
    const nested = (levels) => (levels > 0 ? inIf(nested(levels - 1)) : 'step()\n');
    return {
        ...HARD_TO_READ,
        id: 'deep-nesting',
        title: 'Blocks are nested deeply',
        harm: 'A reader must keep every condition in mind. Return early, or extract the inner part.',
        on: flow.functions,
        when: overLimit(flow, {
            measureOf: nestingOf,
            limit: MOST_LEVELS,
            says: (levels) => `nests blocks ${levels} deep`,
        }),
        flags: [inFunction(nested(MOST_LEVELS + 1))],
        allows: [inFunction(nested(MOST_LEVELS).repeat(2))],
    };
}
/** A few more lines in what was long already are how any bug in it gets fixed. */
function byLength(limit) {
    return {
        measureOf: lengthOf,
        limit,
        slack: limit / 10,
        says: (lines) => `has ${lines} lines of code`,
    };
}
function longFunction({ flow, inFunction }) {
    return {
        ...HARD_TO_READ,
        id: 'long-function',
        title: 'Function is very long',
        harm: 'Split it into steps that have names.',
        on: flow.functions,
        when: overLimit(flow, byLength(MOST_FUNCTION_LINES)),
        flags: [inFunction('step()\n'.repeat(MOST_FUNCTION_LINES))],
        allows: [inFunction('step()\n\n\n'.repeat(MOST_FUNCTION_LINES / 2))],
    };
}
function longClass({ flow, classes }) {
    if (!classes)
        return [];
    return [
        {
            ...HARD_TO_READ,
            id: 'long-class',
            title: 'Class is very long',
            harm: 'It probably has more than one job.',
            on: classes.types,
            when: overLimit(flow, byLength(MOST_CLASS_LINES)),
            flags: [classes.withFields(MOST_CLASS_LINES)],
            allows: [classes.withFields(MOST_CLASS_LINES / 2)],
        },
    ];
}
const QUALITY = DIALECTS.map((dialect) => ({
    ...dialect.files,
    rules: [
        complexFunction(dialect),
        deepNesting(dialect),
        longFunction(dialect),
        ...longClass(dialect),
    ],
}));

;// CONCATENATED MODULE: ./build/scan/syntax/table.js






const RULE_SETS = [
    PYTHON,
    JAVASCRIPT,
    GO,
    JAVA,
    ...QUALITY,
    ...DOCUMENTATION,
];


/***/ }),

/***/ 25574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ qualifiedNameOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   rm: () => (/* binding */ nameNodeOf)
/* harmony export */ });
/** A function's or a class's own name. A Go method's includes its receiver, as in `Cart.Total`. */
function nameOf(definition) {
    const name = nameNodeOf(definition)?.text;
    const receiver = definition
        .childForFieldName('receiver')
        ?.descendantsOfType('type_identifier')[0];
    return name && receiver ? `${receiver.text}.${name}` : name;
}
function nameNodeOf(definition) {
    // `const total = () => {}` is named by its variable.
    const { parent } = definition;
    const named = parent?.type === 'variable_declarator' ? parent : definition;
    return named.childForFieldName('name') ?? undefined;
}
/** With the definitions around it, such as `Cart.total`. A callback takes their name. */
function qualifiedNameOf(definition, { functions, classes }) {
    const names = [];
    for (let node = definition; node; node = node.parent) {
        if (functions.includes(node.type) || classes.includes(node.type))
            names.unshift(nameOf(node));
    }
    return names.filter(Boolean).join('.');
}


/***/ }),

/***/ 46811:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   gF: () => (/* binding */ fieldText),
/* harmony export */   jz: () => (/* binding */ linesOfNode),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   ow: () => (/* binding */ calleeOf)
/* harmony export */ });
/** The node itself or the nearest one around it, of one of these types. */
function closest(node, ...types) {
    for (let current = node; current; current = current.parent) {
        if (types.includes(current.type))
            return current;
    }
    return undefined;
}
function fieldText(node, field) {
    return node?.childForFieldName(field)?.text ?? '';
}
function linesOfNode(node) {
    return { line: node.startPosition.row + 1, endLine: node.endPosition.row + 1 };
}
/** The values passed to a call or a constructor, in any of our languages. */
function argumentsOf(call) {
    const values = call?.childForFieldName('arguments')?.namedChildren ?? [];
    return values.filter(({ type }) => !type.endsWith('comment'));
}
/** What a call or a constructor names, as written but with no spaces: `db.query`, `new Function`. */
function calleeOf(call) {
    const start = call.childForFieldName('arguments')?.startIndex ?? call.endIndex;
    const written = call.text.slice(0, start - call.startIndex);
    const name = written
        .replace(/^new\s/, '')
        .replaceAll(/\s+/g, '')
        .replaceAll('?.', '.');
    return /^new\s/.test(written) ? `new ${name}` : name;
}


/***/ })

};
