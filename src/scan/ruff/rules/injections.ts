import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import { closest, fieldText } from '../../../syntax/nodes.js';
import { SEVERE_RISK } from '../../rule-description.js';
import { type Origin, originOf } from '../../syntax/dataflow/value-origin.js';
import { firstArgument } from '../../syntax/python/nodes.js';
import type { RuffContext, RuffRule } from '../rule.js';

type SeverityByOrigin = Partial<Record<Origin, Severity>>;

const INJECTION_SEVERITY: SeverityByOrigin = { program: 'medium', caller: 'high', user: 'high' };
/** Lower severities, for calls that are often given the program's own data. */
const LENIENT_SEVERITY: SeverityByOrigin = { program: 'low', caller: 'medium', user: 'high' };

const SQL =
  /^[\s("'fFrRbB\\]*(?:select|insert|update|delete|replace|with|SELECT|INSERT|UPDATE|DELETE|REPLACE|WITH)\s/;
const PLAIN_NAMES = ['identifier', 'attribute'];

/** A value whose node could not be found is assumed to come from the program. */
function pythonOriginOf(node: Node | undefined): Origin {
  return node ? originOf(node) : 'program';
}

function gradeByArgument(severities: SeverityByOrigin) {
  return ({ node }: RuffContext) => severities[pythonOriginOf(firstArgument(node))];
}

/** Ruff treats any string with "select" and "from" as a query, so this drops the non-queries. */
function gradeQuery({ node }: RuffContext): Severity | undefined {
  const callee = fieldText(closest(node.parent, 'call'), 'function');
  if (!SQL.test(node.text) && !/execute|query|sql/i.test(callee)) return undefined;
  if (closest(node, 'raise_statement') || /^(?:print$|_?log)/.test(callee)) return undefined;
  return gradeSql(node);
}

/** Table and column names cannot be parameters, so interpolating them is graded lower. */
function gradeSql(query: Node): Severity | undefined {
  return (interpolatesValue(query) ? INJECTION_SEVERITY : LENIENT_SEVERITY)[pythonOriginOf(query)];
}

/** A placeholder after a comparison, a quote or an opening `IN (` is a value, not a name. */
function interpolatesValue(query: Node): boolean {
  const field = fieldText(query, 'operator') === '%' ? /%[s(]/ : /\{|["']\s*\+/;
  const lead = /(?:[=<>]|\blike|\b(?:in|values) ?\() ?\\?['"]?%{0,2}|\w\W{1,2}'/;
  return new RegExp(`(?:${lead.source})(?:${field.source})`, 'i').test(query.text);
}

/** A namespace suggests a code generator, unless it empties the builtins: that sandbox leaks. */
function gradeEvaluation({ node }: RuffContext): Severity | undefined {
  const origin = pythonOriginOf(firstArgument(node));
  const namespace = closest(node, 'call')?.childForFieldName('arguments')?.namedChildren[1];
  const isDeliberate = namespace && !namespace.text.includes('__builtins__');
  return isDeliberate && origin === 'caller' ? 'medium' : INJECTION_SEVERITY[origin];
}

/** Marking an existing string as safe is routine. Building HTML in the same call is the risk. */
function gradeMarkup({ node }: RuffContext): Severity | undefined {
  const markup = node.type === 'call' ? firstArgument(node) : undefined;
  if (!markup) return undefined;
  const origin = pythonOriginOf(markup);
  if (origin === 'user') return 'high';
  if (origin !== 'caller') return undefined;
  const isBuiltHere = !PLAIN_NAMES.includes(markup.type) && markup.text.includes('<');
  return isBuiltHere ? 'medium' : 'low';
}

/** A custom YAML loader is not reported, since it usually extends the safe one. */
function gradeYaml(context: RuffContext): Severity | undefined {
  const loader = /\w+Loader\b(?!\s*=)/.exec(closest(context.node, 'call')?.text ?? '')?.[0];
  if (loader && !/^C?(?:Unsafe|Full)?Loader$/.test(loader)) return undefined;
  return gradeByArgument(LENIENT_SEVERITY)(context) === 'high' ? 'high' : 'medium';
}

/** Data that is run as code. The severity depends on who controls the data. */
export const INJECTION_RULES: readonly RuffRule[] = [
  {
    ...SEVERE_RISK,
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
    ...SEVERE_RISK,
    codes: ['S611'],
    title: 'Raw SQL built from a variable',
    harm: 'Whoever controls the value can rewrite the query. Pass it in `params`.',
    check: ({ node }) => gradeSql(firstArgument(node) ?? node),
    flags: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL(f"n = {n}", [])'],
    allows: ['from django.db.models.expressions import RawSQL\ndef by(n): RawSQL("n = %s", [n])'],
  },
  {
    ...SEVERE_RISK,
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
    ...SEVERE_RISK,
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
    ...SEVERE_RISK,
    codes: ['S301', 'S302'],
    title: 'Unsafe deserialization',
    harm: 'Loading this format can run code, so the data must come from a source that you trust.',
    check: (context) =>
      !/\.dumps\(/.test(context.node.text) && gradeByArgument(LENIENT_SEVERITY)(context),
    flags: ['pickle.loads(request.data)', 'marshal.loads(base64.b64decode(request.args["state"]))'],
    downgrades: ['def load(blob):\n    return pickle.loads(blob)'],
    allows: ['json.loads(request.data)', 'def copy(x):\n    return pickle.loads(pickle.dumps(x))'],
  },
  {
    ...SEVERE_RISK,
    codes: ['S506'],
    title: 'Unsafe YAML loader',
    harm: 'A document can make this loader build any Python object. Use `yaml.safe_load`.',
    check: gradeYaml,
    flags: ['yaml.load(request.data, Loader=yaml.Loader)'],
    downgrades: ['def read(text):\n    return yaml.load(text)'],
    allows: ['yaml.safe_load(request.data)', 'yaml.load(request.data, Loader=OrderedLoader)'],
  },
  {
    ...SEVERE_RISK,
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
