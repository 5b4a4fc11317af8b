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
import { type StringTemplate, templateOf } from '../dataflow/string-template.js';
import { worstOrigin } from '../dataflow/value-origin.js';
import type { SyntaxRule } from '../rule.js';
import { classOf, describeReceiver, methodText, typeOf } from './declarations.js';
import { NON_STRING_TYPE, receiverOf, rootOf } from './dialect.js';

const ALWAYS_SQL =
  /\.(?:execute(?:Query|(?:Large)?Update)|prepare(?:Statement|Call)|create(?:Native|SQL|Selection|Mutation)?Query|queryFor\w+|rawQuery|execSQL)$/;
const MAYBE_SQL = /\.(?:execute|query|update|batchUpdate|addBatch|sql|fetch|createUpdate)$/;
const EVALUATOR =
  /ScriptEngine|getEngineBy|Groovy(?:Shell|ClassLoader)|ExpressionParser|ELProcessor|JexlEngine|^(?:Eval|MVEL|Ognl)$/;
const NON_HTML_TYPE = /"(?:text\/(?:plain|csv)|application\/(?!xhtml))|APPLICATION_JSON|TEXT_PLAIN/;

/** The value's template, without the holes that are known to be numbers, enums or constants. */
function unsafeTemplateOf(node: Node | null | undefined): StringTemplate {
  return withoutHoles(
    templateOf(node),
    (hole) =>
      NON_STRING_TYPE.test(typeOf(hole)) ||
      classOf(rootOf(hole))?.type === 'enum_declaration' ||
      isAlwaysPassedConstant(hole, ({ text }) => text.startsWith('private ')),
  );
}

function gradeQuery(node: Node) {
  const [query] = argumentsOf(node);
  const text = unsafeTemplateOf(query);
  const isSink = ALWAYS_SQL.test(calleeOf(node)) || /Statement|Jdbc/.test(typeOf(receiverOf(node)));
  if (!text.isBuilt) return isSink && typeOf(query) === 'String' && sqlSeverityOf(text);
  // A leading hole is a query that was passed in, which is checked where it was built.
  const holes = text.holes.filter(({ before, origin }) => before !== '' || origin === 'user');
  return (isSink || looksLikeSql(text)) && sqlSeverityOf({ ...text, holes });
}

function gradeCommand(node: Node) {
  const values = argumentsOf(node);
  if (!calleeOf(node).endsWith('.exec')) return commandSeverityOf(values);
  const [command] = values;
  if (!command || !describeReceiver(node).includes('Runtime')) return false;
  if (typeOf(command).endsWith('[]') || fieldText(command, 'name') === 'toArray')
    return commandSeverityOf([command]);
  // `exec` splits a single string at its spaces, so a value can add arguments without a shell.
  return severityOf(unsafeTemplateOf(command).origin);
}

function gradeEvaluation(node: Node) {
  if (!EVALUATOR.test(describeReceiver(node))) return false;
  if (methodText(node).includes('SimpleEvaluationContext')) return false;
  const values = argumentsOf(node);
  return severityOf(
    unsafeTemplateOf(fieldText(node, 'object') === 'Eval' ? values.at(-1) : values[0]).origin,
  );
}

function gradeHtml(node: Node) {
  if (node.type === 'return_statement') return gradeReturnedPage(node);
  if (!/^(?:print\w*|write|append|format)$/.test(fieldText(node, 'name'))) return false;
  const writer = describeReceiver(node);
  if (!/\.getWriter\(\)|\bres\w*\.getOutputStream\(\)|JspWriter/.test(writer)) return false;
  const enclosingCode = methodText(node);
  const isDeclared = /text\/html|TEXT_HTML/.test(enclosingCode);
  if (!isDeclared && NON_HTML_TYPE.test(enclosingCode)) return false;
  const isFormat = /^(?:printf|format)$/.test(fieldText(node, 'name'));
  const texts = argumentsOf(node)
    .slice(0, isFormat ? undefined : 1)
    .map(unsafeTemplateOf);
  const origin = worstOrigin(texts.map((text) => text.origin));
  // We cannot see the values that fill a `MessageFormat` template.
  if (origin === 'program' && node.text.includes('MessageFormat.')) return false;
  if (texts.some(looksLikeHtml)) return severityOf(origin);
  return origin === 'user' && (isDeclared ? 'high' : 'medium');
}

/** A web controller method's return value is the body of the response. */
function gradeReturnedPage(statement: Node) {
  const annotations = closest(statement, 'method_declaration')?.firstNamedChild?.text ?? '';
  if (!/@\w*Mapping|@GET|@POST/.test(annotations) || NON_HTML_TYPE.test(annotations)) return false;
  const value = statement.firstNamedChild;
  const isWrapped = value?.text.startsWith('ResponseEntity.');
  const text = unsafeTemplateOf(isWrapped ? argumentsOf(value)[0] : value);
  return looksLikeHtml(text) && severityOf(text.origin);
}

export const INJECTION_RULES: readonly SyntaxRule[] = [
  {
    ...common.SQL_INJECTION,
    callee: new RegExp(`${ALWAYS_SQL.source}|${MAYBE_SQL.source}`),
    check: gradeQuery,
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
    ...common.COMMAND_INJECTION,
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
    ...common.CODE_INJECTION,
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
    ...common.HTML_INJECTION,
    nodeTypes: ['method_invocation', 'return_statement'],
    check: gradeHtml,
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
