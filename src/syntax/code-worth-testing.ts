// Tells code whose result matters from logging, messages and the like, where nobody wants a test.
import type { Node } from 'web-tree-sitter';
import { nameOf } from './definition-names.js';
import type { Language } from './languages.js';
import { calleeOf, contains, fieldText, withoutComments } from './nodes.js';

const CALL = /^(call|call_expression|new_expression|method_invocation)$/;
const MESSAGE_OR_TYPE =
  /^(raise|throw|assert)_statement$|^(template_)?string$|^(type|type_annotation|decorator)$|parameters$/;
/** The objects and functions that log, measure, wait, cache or build a message. */
const SIDE_CHANNEL =
  /(^|[._])(log(ger|ging)?|console|warn(ings?)?|debug\w*|trace\w*|deprecat\w+|print\w*|s?echo|metrics?|statsd|sentry\w*|span|telemetry|analytics|sleep|(set|clear)(timeout|interval)|[gn]+ettext\w*|messages|flash|toast|assert\w*|invariant|errorf|\w*cache)(\.|$)|Error$|Exception$/i;
/** Leaving out one of these calls only holds a resource for longer, or concerns a browser. */
const CLEAN_UP =
  /(^|\.)(close|dispose|destroy|flush|unref|cancel|release|collect|focus|preventDefault|stopPropagation)$|^super\b/i;
/** Conditions on the machine or the mode, of which one run of the tests sees one side. */
const ENVIRONMENT =
  /debug|verbose|TYPE_CHECKING|NODE_ENV|__main__|version_info|\b(sys|process)\.platform|os\.name|typeof (window|document|global)/i;
const DISPLAY_FUNCTION = /^(__(repr|str|hash|del)__|toString|hashCode|String|Error)$/;
const STYLE_ATTRIBUTE = /^(className|class|style|sx|key)=/;
const OPT_OUT = /pragma: no (cover|mutate)|(istanbul|[cv]8) ignore|Stryker disable/;

/** False also for code outside functions, which runs before any test and mostly declares things. */
export function isWorthTesting(node: Node, language: Language): boolean {
  if (isOnlySideChannel(node)) return false;
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (language.functions.includes(outer.type)) return !DISPLAY_FUNCTION.test(nameOf(outer) ?? '');
    if (MESSAGE_OR_TYPE.test(outer.type) || isSideChannelCall(outer)) return false;
    if (outer.type === 'jsx_attribute' && STYLE_ATTRIBUTE.test(outer.text)) return false;
    if (isOptedOut(inner) || isNeedlessCondition(outer, node)) return false;
  }
  return false;
}

function isSideChannelCall(node: Node): boolean {
  return CALL.test(node.type) && SIDE_CHANNEL.test(calleeOf(node).replaceAll(/\([^()]*\)/g, ''));
}

function isOnlySideChannel(node: Node): boolean {
  if (CALL.test(node.type)) return isSideChannelCall(node) || CLEAN_UP.test(calleeOf(node));
  if (!/^expression_statement$|^await|block$|^statement_list$/.test(node.type)) return false;
  return withoutComments(node.namedChildren).every(isOnlySideChannel);
}

/** Whether `node` is in the condition of an `if` that reads the environment or that only logs. */
function isNeedlessCondition(branch: Node, node: Node): boolean {
  if (!contains(branch.childForFieldName('condition'), node)) return false;
  if (ENVIRONMENT.test(fieldText(branch, 'condition'))) return true;
  const body = branch.childForFieldName('consequence');
  return !!body && isOnlySideChannel(body) && !branch.childForFieldName('alternative');
}

/** Whether a comment on the node's first line, or just above it, exempts it from other tools. */
function isOptedOut(node: Node): boolean {
  const { row } = node.startPosition;
  const comments = [node.previousNamedSibling, ...node.namedChildren, node.nextNamedSibling];
  return comments.some((comment) => {
    if (!comment?.type.endsWith('comment') || !OPT_OUT.test(comment.text)) return false;
    const at = comment.startPosition.row;
    return at === row || (at === row - 1 && !comment.text.includes('pragma'));
  });
}
