import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { isAlwaysPassedConstant, withoutHoles } from '../dataflow/harmless-values.js';
import {
  looksLikeHtml,
  looksLikeSql,
  severityOf,
  sqlSeverityOf,
} from '../dataflow/injection-checks.js';
import { commandSeverityOf } from '../dataflow/shell-commands.js';
import { HOLE, type StringTemplate, templateOf } from '../dataflow/string-template.js';
import { originOf } from '../dataflow/value-origin.js';
import { resolveAlias } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { functionText, importName, typeOf } from './declarations.js';
import { FUNCTIONS, NUMERIC, receiverOf } from './dialect.js';

const RUNS_SQL =
  /\.(?:(?:Must|Named)?(?:Query(?:Row)?|Exec|Prepare)x?(?:Context)?|Raw|NewRaw|Queue)$/;
const SCANS_SQL = /\.(?:Get|Select)(?:Context)?$/;
const TAKES_CLAUSE = /\.(?:Where|Or|Not|Having|Joins|Order|OrderBy|OrderExpr|Group|GroupBy)$/;
const DATABASE = /(?:db|database|tx|conn|pool|orm)\b/i;
const CONTEXT = /^(?:\w*[cC]tx|context\.\w+\(\)|.*Context\(\))$/;
const NON_HTML_TYPE = /"(?:text\/(?:plain|csv|event-stream)|application\/(?!xhtml))/;

function argumentsAfterContext(call: Node): Node[] {
  return argumentsOf(call).filter(({ text }, index) => index > 0 || !CONTEXT.test(text));
}

/** The value's template, without the holes that are known to be numbers or constants. */
function unsafeTemplateOf(node: Node | undefined): StringTemplate {
  return withoutHoles(
    templateOf(node),
    (hole) => NUMERIC.test(typeOf(hole)) || isAlwaysPassedConstant(hole, isUnexported),
  );
}

function isUnexported(definition: Node): boolean {
  return /^[a-z]/.test(fieldText(definition, 'name'));
}

/** A template helper such as `safeHTML` is `low`: the template's author decides what it gets. */
function gradeTrustedType(conversion: Node) {
  const { origin } = unsafeTemplateOf(argumentsOf(conversion)[0]);
  const isForTemplates =
    origin === 'caller' && closest(conversion, ...FUNCTIONS)?.type === 'func_literal';
  return isForTemplates ? 'low' : severityOf(origin);
}

function gradeQuery(node: Node) {
  const callee = calleeOf(node);
  const isClause = TAKES_CLAUSE.test(callee);
  const text = unsafeTemplateOf(argumentsAfterContext(node)[SCANS_SQL.test(callee) ? 1 : 0]);
  if (!text.isBuilt) {
    const isSql = isClause ? /\.(?:Order|Group)\w*$/.test(callee) : !SCANS_SQL.test(callee);
    return isSql && DATABASE.test(callee) && sqlSeverityOf(text);
  }
  const isSql = looksLikeSql(text) || isClause || (RUNS_SQL.test(callee) && DATABASE.test(callee));
  // A leading hole is a query that was passed in, which is checked where it was built.
  const holes = text.holes.filter(
    ({ before, origin }) => before !== '' || origin === 'user' || isClause,
  );
  return isSql && sqlSeverityOf({ ...text, holes });
}

function isResponse(writer: Node | undefined): boolean {
  return (
    typeOf(writer) === 'http.ResponseWriter' ||
    /^\w+\.(?:Writer|Response\(\))$/.test(writer?.text ?? '')
  );
}

function bodyWrittenBy(call: Node): Node | undefined {
  const callee = calleeOf(call);
  const values = argumentsOf(call);
  if (callee.startsWith('fmt.Fprint')) return isResponse(values[0]) ? call : undefined;
  if (callee === 'io.WriteString') return isResponse(values[0]) ? values[1] : undefined;
  if (/\.Write(?:String)?$/.test(callee))
    return isResponse(receiverOf(call)) ? values[0] : undefined;
  // Gin's `HTML` takes a template's name and its data, while Echo's takes the page itself.
  const isPage = callee.endsWith('.HTML')
    ? values.length === 2
    : /\.(?:Data|SendString)$/.test(callee);
  return isPage && /\.(?:Context|Ctx)$/.test(typeOf(receiverOf(call))) ? values.at(-1) : undefined;
}

function gradeHtml(node: Node) {
  const callee = calleeOf(node);
  if (/emplate\.(?:HTML|HTMLAttr|JS)$/.test(callee)) return gradeTrustedType(node);
  if (/\.Execute(?:Template)?$/.test(callee)) return rendersUnescaped(node) && 'medium';
  const body = bodyWrittenBy(node);
  if (!body) return false;
  const text = unsafeTemplateOf(body);
  const enclosingCode = functionText(node);
  const isDeclared = enclosingCode.includes('text/html') || callee.endsWith('.HTML');
  if (!isDeclared && NON_HTML_TYPE.test(enclosingCode)) return false;
  if (looksLikeHtml(text)) return severityOf(text.origin);

  if (text.origin !== 'user') return false;
  if (isDeclared) return text.isBuilt || startsWithInput(text) ? 'high' : false;
  return startsWithInput(text) && 'medium';
}

/** Without a declared content type, the server guesses one from the start of the body. */
function startsWithInput({ literalText, holes: [first] }: StringTemplate): boolean {
  if (!first || !literalText.startsWith(HOLE)) return false;
  return /\.(?:\w*Value|Get|Query|Param|Path)$/.test(calleeOf(resolveAlias(first.node)));
}

function rendersUnescaped(call: Node): boolean {
  const [writer, ...rest] = argumentsOf(call);
  if (!isResponse(writer) || rest.at(-1)?.text === 'nil') return false;
  if (!importName(call, /^text\/template$/) || importName(call, /^html\/template$/)) return false;
  const { text } = call.tree.rootNode;
  if (NON_HTML_TYPE.test(functionText(call)) || /\| *html\b|EscapeString/.test(text)) return false;
  return /<\/[a-z]|\.html"|text\/html/.test(text);
}

function gradeTemplate(node: Node) {
  const owner = resolveAlias(receiverOf(node) ?? node).text;
  if (!/emplate\.(?:New|Must)\(/.test(owner) && !/\.Template$/.test(typeOf(receiverOf(node))))
    return false;
  const { origin, isBuilt } = unsafeTemplateOf(argumentsOf(node)[0]);
  // A whole template passed in as a parameter is how programs load their own, so it is allowed.
  return (origin === 'user' || (isBuilt && origin === 'caller')) && severityOf(origin);
}

function decodesInput(node: Node): boolean {
  const [source] = argumentsOf(node);
  if (/\bhmac\./.test(closest(node, 'function_declaration', 'method_declaration')?.text ?? ''))
    return false;
  return originOf(source) === 'user' || typeOf(source) === 'net.Conn';
}

export const INJECTION_RULES: readonly SyntaxRule[] = [
  {
    ...common.SQL_INJECTION,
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
    ...common.COMMAND_INJECTION,
    callee: /^exec\.Command(?:Context)?$/,
    check: (node) => {
      const words = argumentsOf(node).slice(calleeOf(node).endsWith('Context') ? 1 : 0);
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
    ...common.HTML_INJECTION,
    callee:
      /^fmt\.Fprint|\.(?:HTML|HTMLAttr|JS|Write|WriteString|Data|SendString|Execute|ExecuteTemplate)$/,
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
    ...common.CODE_INJECTION,
    harm: 'Whoever controls the template can call any method of its data, and write any markup. Keep the template fixed, and pass the value as data.',
    callee: /\.Parse$/,
    check: gradeTemplate,
    flags: ['template.New("mail").Parse("Hello " + r.FormValue("name"))'],
    allows: ['template.New("mail").Parse("Hello {{.}}")', 'url.Parse(r.FormValue("next"))'],
  },
  {
    ...common.UNSAFE_DESERIALIZATION,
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
