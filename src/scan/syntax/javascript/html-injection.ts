// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import { fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { wordsOf } from '../dataflow/crypto-purpose.js';
import { looksLikeHtml } from '../dataflow/injection-checks.js';
import type { TemplateHole } from '../dataflow/string-template.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './analysis/imports.js';
import {
  field,
  functionAround,
  keyOf,
  methodOf,
  receiverOf,
  rootOf,
  valuesOf,
} from './analysis/nodes.js';
import { isFromUnknownCall, resolveTemplate, resolveValue } from './analysis/resolve-values.js';

const HTML_PROPERTY = /^(?:innerHTML|outerHTML|srcdoc|__html)$/;
const TAKES_HTML =
  /^(?:html|createContextualFragment|setHTMLUnsafe|bypassSecurityTrustHtml|unsafeHTML)$/;
const TAKES_HTML_OR_OTHER = /^(?:append|prepend|before|after|replaceWith|\$|jQuery)$/;
const SENDS_RESPONSE = /^(?:res|response|reply)\.(?:.*\.)?(?:send|end|write)$|^Response$/;
const NON_HTML_TYPE = /text\/plain|application\/json|\.type\(['"](?:text|txt|json)['"]/;
const MARKUP_NAME = /\b(?:html|svg|markup|template|tpl|icons?|css|styles?|script|rendered) ?$/;
const NUMBER_NAME =
  /\b(?:count|total|index|i|width|height|size|percent|progress|score|year|page|port|status|x|y) ?$|^(?:total|num) /;
/** Names of text that people type. Other values that form a whole HTML string are often markup. */
const USER_TEXT_NAME =
  /\b(?:name|username|user|author|comment|message|msg|bio|about|body|text|content(?!s)|description|title|subject|note|review|reply|post|query|search|term|input|target|get element|email|data|response|result|error|markdown|raw|untrusted)s?\b/;

function gradeCall(call: Node): Severity | undefined {
  const method = methodOf(call);
  if (method === 'insertAdjacentHTML') return gradeHtml(valuesOf(call)[1]);
  if (TAKES_HTML.test(method) || /(?:^|\.)document\.write(?:ln)?$/.test(apiOf(call))) {
    return gradeHtml(valuesOf(call)[0]);
  }
  if (SENDS_RESPONSE.test(apiOf(call))) return gradeResponse(valuesOf(call)[0], call);
  if (!TAKES_HTML_OR_OTHER.test(method) || !isJquery(call)) return undefined;
  const [value] = valuesOf(call);
  return looksLikeHtml(resolveTemplate(value)) ? gradeHtml(value) : undefined;
}

/** Only jQuery's `append` and similar methods parse HTML. The DOM's insert plain text. */
function isJquery(call: Node): boolean {
  const root = rootOf(resolveValue(receiverOf(call)) ?? call);
  return /^(?:this\.)?\$|^jQuery/.test(root.text) || /^(?:this\.)?\$/.test(call.text);
}

function gradeResponse(body: Node | undefined, call: Node): Severity | undefined {
  const text = resolveTemplate(body);
  if (!text.isBuilt || NON_HTML_TYPE.test((functionAround(call) ?? call).text)) return undefined;
  if (looksLikeHtml(text)) return gradeHtml(body);
  // Express sends any string as HTML.
  const isString = resolveValue(body)?.type !== 'object' && methodOf(call) === 'send';
  return isString && text.holes.some(isDirectUserInput) ? 'high' : undefined;
}

function gradeHtml(value: Node | undefined): Severity | undefined {
  const text = resolveTemplate(value);
  const { holes } = text;
  if (holes.some(isDirectUserInput)) return 'high';
  const unsafe = holes.filter(
    ({ node, origin }) =>
      origin !== 'constant' &&
      resolveTemplate(node).origin !== 'constant' &&
      !isNumber(node, text.isBuilt),
  );
  const isLikely = unsafe.some(
    (hole) =>
      isRawText(hole) &&
      (looksLikeHtml(text) || hole.origin === 'caller' || looksLikeUserText(hole)),
  );
  if (isLikely) return 'medium';
  return unsafe.some(({ origin }) => origin !== 'program') ? 'low' : undefined;
}

/** `x` and `y` count as coordinates inside markup, but not when they are the whole value. */
function isNumber(node: Node, isWithinText: boolean): boolean {
  return NUMBER_NAME.test(wordsOf(node.text)) && (isWithinText || !/^[xy]$/.test(node.text));
}

function isDirectUserInput(hole: TemplateHole): boolean {
  return hole.origin === 'user' && !isFromUnknownCall(hole.node);
}

function looksLikeUserText({ node, origin }: TemplateHole): boolean {
  const words = wordsOf(`${node.text} ${resolveValue(node)?.text}`);
  return origin !== 'program' && USER_TEXT_NAME.test(words);
}

function isRawText({ node }: TemplateHole): boolean {
  // The name of the underlying value counts, since naming a variable `html` does not make it safe.
  const source = resolveValue(node) ?? node;
  const isOwnMarkup = source.type !== 'member_expression' || source.text.startsWith('this.');
  return !(isOwnMarkup && MARKUP_NAME.test(wordsOf(source.text))) && !isFromUnknownCall(node);
}

export const HTML_RULES: readonly SyntaxRule[] = [
  {
    ...common.HTML_INJECTION,
    nodeTypes: [
      'assignment_expression',
      'augmented_assignment_expression',
      'pair',
      'call_expression',
      'new_expression',
    ],
    check: (node) => {
      if (/^(?:call|new)_/.test(node.type)) return gradeCall(node);
      const value = field(node, 'right') ?? field(node, 'value');
      if (fieldText(node, 'left') === 'ctx.body') return gradeResponse(value, node);
      return HTML_PROPERTY.test(keyOf(node)) && gradeHtml(value);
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
