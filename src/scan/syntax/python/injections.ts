import type { Node } from 'web-tree-sitter';
import { isAtLeast, type Severity } from '../../../core/records/finding.js';
import { argumentsOf, calleeOf, closest } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import {
  looksLikeHtml,
  looksLikeSql,
  severityOf,
  sqlSeverityOf,
} from '../dataflow/injection-checks.js';
import { type TemplateHole, templateOf } from '../dataflow/string-template.js';
import { originOf } from '../dataflow/value-origin.js';
import { resolveAlias, variableOf } from '../dataflow/variables.js';
import type { MatchDetails, SyntaxRule } from '../rule.js';
import { perTree } from '../tree-cache.js';
import { keywordArgument, routeOf } from './nodes.js';
import { calleePathOf, importsModule } from './resolve-values.js';

/** The SQL that Ruff's S608 already finds within one expression. */
const REPORTED_BY_RUFF =
  /\b(?:select\s.*\sfrom\s|delete\s+from\s|(?:insert|replace)\s.*\svalues\s|update\s.*\sset\s)/is;
const PART_OF_TEXT =
  /^(?:interpolation|(?:concatenated_)?string|binary_operator|tuple|pair|dictionary|keyword_argument|parenthesized_expression)$/;
const OTHER_STATEMENT = /^\s*(?:select|call|exec|grant|copy)\s/i;
const TAKES_A_FRAGMENT = /^(?:sqlalchemy\.(?:\w+\.)*|db\.)(?:text|literal_column)$|\.extra$/;
const NOT_HTML = /(?:content_type|mimetype|media_type)\s*=(?!\s*["']text\/html)/;

const reportedNodeIds = perTree(() => new Set<number>());

/** The whole expression that inserts a value into a string. */
function formattingExpressionOf({ node }: TemplateHole): Node {
  let builder = node;
  for (let parent = node.parent; parent; parent = parent.parent) {
    const call = parent.type === 'argument_list' ? parent.parent : parent;
    const isFormatting = call?.type === 'call' && /\.(?:format|replace)$/.test(calleeOf(call));
    if (!isFormatting && !PART_OF_TEXT.test(parent.type)) break;
    builder = parent;
  }
  return builder;
}

function isReportedByRuff({ text }: Node): boolean {
  return REPORTED_BY_RUFF.test(text.replaceAll(/["']\s+[fr]?["']/g, ''));
}

function gradeQuery(node: Node): MatchDetails | undefined {
  const query = keywordArgument(node, 'where') ?? argumentsOf(node)[0];
  const text = templateOf(query);
  const isSql =
    looksLikeSql(text) ||
    (calleeOf(node).includes('execute') && OTHER_STATEMENT.test(text.literalText)) ||
    TAKES_A_FRAGMENT.test(calleePathOf(node));
  if (!isSql) return undefined;
  const whole = query && resolveAlias(query);
  if (whole?.type === 'binary_operator' && isReportedByRuff(whole)) return undefined;
  const matches = text.holes.flatMap((hole) => {
    const severity = sqlSeverityOf({ ...text, holes: [hole] });
    const at = formattingExpressionOf(hole);
    return severity && !isReportedByRuff(at) ? { severity, at } : [];
  });
  const worst = matches.find(({ severity }) => severity === 'high') ?? matches[0];
  return worst && isFirstReport(worst.at) ? worst : undefined;
}

/** One query may be run in several places, but is reported only once. */
function isFirstReport(builder: Node): boolean {
  const ids = reportedNodeIds(builder);
  if (ids.has(builder.id)) return false;
  ids.add(builder.id);
  return true;
}

/** Finds the script of an explicit shell call. Ruff covers `shell=True` and the `os` functions. */
function shellScriptOf(call: Node): Node | undefined {
  const values = argumentsOf(call);
  if (/(?:subprocess_shell|exec_command)$/.test(calleeOf(call))) return values[0];
  const list = values[0] && resolveAlias(values[0]);
  const words = list?.type === 'list' || list?.type === 'tuple' ? list.namedChildren : values;
  const flag = words.findIndex(({ text }) => /^["'](?:-l?c|\/c|-Command)["']$/i.test(text));
  const isShell = /\b(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?["']$/;
  return flag > 0 && isShell.test(words[flag - 1]?.text ?? '') ? words[flag + 1] : undefined;
}

/** A whole command passed in as a parameter is `low`, since running it is the function's job. */
function gradeCommand(node: Node): Severity | undefined {
  const { origin, isBuilt } = templateOf(shellScriptOf(node));
  return origin === 'caller' && !isBuilt ? 'low' : severityOf(origin);
}

function gradeTemplate(node: Node): Severity | undefined {
  const path = calleePathOf(node);
  const source = argumentsOf(node)[0];
  if (/import_module$|^__import__$/.test(path)) {
    return originOf(source) === 'user' ? 'medium' : undefined;
  }
  if (!/render_template_string$|^(?:jinja2|mako|django|tornado)\.(?!sandbox)/.test(path))
    return undefined;
  const { origin, isBuilt } = templateOf(source);
  if (origin === 'user') return 'high';
  return origin === 'caller' && (isBuilt || path.includes('render_')) ? 'medium' : undefined;
}

function gradeResponse(call: Node): Severity | undefined {
  if (NOT_HTML.test(call.text)) return undefined;
  const body =
    keywordArgument(call, 'content') ?? keywordArgument(call, 'text') ?? argumentsOf(call)[0];
  const text = templateOf(body);
  // These response classes send HTML by default.
  const isAlwaysHtml = /(?:HttpResponse\w*|HTMLResponse|make_response)$/.test(calleeOf(call));
  if (!text.isBuilt) return undefined;
  if (!looksLikeHtml(text)) return isAlwaysHtml && text.origin === 'user' ? 'high' : undefined;
  const severity = severityOf(text.origin);
  return severity && isAtLeast(severity, 'medium') ? severity : undefined;
}

function gradeReturn(statement: Node): Severity | undefined {
  const value = statement.firstNamedChild;
  const isView = routeOf(closest(statement, 'function_definition'));
  if (!value || (!isView && !/<\/\w+>/.test(resolveAlias(value).text))) return undefined;
  if (value.type === 'call' && !/\.(?:format|join)$/.test(calleeOf(value))) return undefined;
  const body = value.type === 'expression_list' ? value.firstNamedChild : value;
  if (!body || /^(?:dictionary|list)/.test(resolveAlias(body).type)) return undefined;
  const text = templateOf(body);
  // Flask sends any string as HTML.
  const isHtml = looksLikeHtml(text) || importsModule(statement, 'flask');
  if (!text.isBuilt || !isHtml) return undefined;
  if (text.origin === 'user') return 'high';
  return text.holes.some(isBareParameter) ? 'low' : undefined;
}

function isBareParameter({ node, origin }: TemplateHole): boolean {
  const bindings = variableOf(node)?.bindings;
  return origin === 'caller' && !!bindings?.every(({ kind }) => kind === 'parameter');
}

export const INJECTION_RULES: readonly SyntaxRule[] = [
  {
    ...common.SQL_INJECTION,
    callee:
      /(?:^|\.)(?:execute\w*|exec_driver_sql|raw|extra|text|literal_column|read_sql\w*|fetch\w*|query|sql)$/,
    check: gradeQuery,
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
    ...common.COMMAND_INJECTION,
    callee: /(?:^|\.)(?:\w*subprocess_(?:shell|exec)|exec_command|run|call|check_\w+|Popen)$/,
    check: gradeCommand,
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
    ...common.CODE_INJECTION,
    harm: 'Whoever chooses a template or a module can run any code. Keep it fixed, and pass the value as data.',
    callee: /(?:^|\.)(?:render_template_string|Template|from_string|import_module|__import__)$/,
    check: gradeTemplate,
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
    ...common.HTML_INJECTION,
    nodeTypes: ['call', 'return_statement'],
    check: (node) => {
      if (node.type !== 'call') return gradeReturn(node);
      return (
        /(?:Response\w*|make_response|(?:^self|wfile)\.write)$/.test(calleeOf(node)) &&
        gradeResponse(node)
      );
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
