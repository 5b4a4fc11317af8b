import type { Node } from 'web-tree-sitter';
import { argumentsOf, contains, parentOf, textBefore } from '../../../syntax/nodes.js';
import type { Loop } from './dialect.js';
import { asLoop, dialectOf, expressionOf } from './select-dialect.js';
import { resolveAlias, variableOf } from './variables.js';

const BATCH_OR_RETRY =
  /batch|chunk|partition|shard|(?<![a-z])pages?\b|Pages?\b|paginat|retr(?:y|ies)|attempt|backoff|delays|migration|statements|mirrors|fallbacks/i;
/** A single page or batch, or a call that fetches one. A loop over it is a loop over items. */
const ONE_PAGE =
  /(?:page|batch|chunk)(?:_?(?:obj|items|rows|results|records|data|ids))?(?:\.\w+\(?|$)$|(?:\.page|get_?page|paginate_queryset|\.paginate)\($|pagination\.items$|paginated\w*(?:\.\w+)?$/i;
export const CONSTANT_NAME = /(?:^|\.)[A-Z][A-Z\d_]+$/;
const LOOP_EXIT = /^(?:return|throw|break)_statement$/;
const MAX_LITERAL_ITEMS = 12;
const MAX_NAMES = 200;

/** Every loop that repeats the node, innermost first, within the node's own function. */
export function loopsAround(node: Node): Loop[] {
  const loops: Loop[] = [];
  let runsOnce = false;
  for (let current = parentOf(node); current; current = parentOf(current)) {
    const loop = asLoop(current);
    const isFunction = dialectOf(node).functions.includes(current.type);
    if (isFunction && !loop) break;
    // A `return` in a callback ends only one iteration, so that loop still repeats the node.
    if (loop && contains(loop.body, node) && (isFunction || !runsOnce)) loops.push(loop);
    runsOnce = !loop && (runsOnce || endsLoop(current));
  }
  return loops;
}

/** Whether the node exits the loop, or is a block that does, so its code runs at most once. */
function endsLoop(node: Node): boolean {
  if (LOOP_EXIT.test(node.type)) return true;
  const isBlock = /block$|^statement_list$/.test(node.type);
  return isBlock && LOOP_EXIT.test(node.lastNamedChild?.type ?? '');
}

/**
 * The innermost loop that runs the node once per data item. Loops that retry, poll, paginate, take
 * batches or iterate over a short literal list do not count.
 */
export function itemLoopAround(node: Node): Loop | undefined {
  return loopsAround(node).find(isPerItem);
}

export function isPerItem({ collection, item }: Loop): boolean {
  if (!collection) return false;
  const source = collection.text.replace(/\(.*/s, '(');
  const isBatches = BATCH_OR_RETRY.test(source) && !ONE_PAGE.test(source);
  return !isBatches && !BATCH_OR_RETRY.test(item?.text ?? '') && !isSmall(collection);
}

/** Whether the collection is a constant, or a short list literal that is never added to. */
export function isSmall(collection: Node): boolean {
  if (CONSTANT_NAME.test(collection.text)) return true;
  const expression = expressionOf(resolveAlias(collection));
  if (expression.kind === 'constant' || expression.kind === 'text') return true;
  if (expression.kind !== 'collection') return false;
  const { parts } = expression;
  if (parts.some((part) => part?.type.includes('spread'))) return false;
  return parts.length > 0 && parts.length <= MAX_LITERAL_ITEMS;
}

/** Whether the node uses a variable that the loop declares, and so differs between iterations. */
export function variesIn(loop: Loop, node: Node): boolean {
  return node
    .descendantsOfType(['identifier', 'shorthand_property_identifier'])
    .slice(0, MAX_NAMES)
    .some((name) =>
      variableOf(name)?.bindings.some(
        (binding) => contains(loop.node, binding.name) && !contains(node, binding.name),
      ),
    );
}

export function hasLoopInvariantArgument(call: Node): boolean {
  const [loop] = loopsAround(call);
  const [first] = argumentsOf(call);
  return !!loop && !!first && !variesIn(loop, first);
}

/** Whether this is a loop's first append to a variable that is declared outside the loop. */
export function accumulatesInLoop(append: Node, declaration: Node): boolean {
  const [loop] = loopsAround(append);
  if (!loop || contains(loop.node, declaration)) return false;
  if (textBefore(append, loop.node).includes(append.text.replace(/=.*/s, '='))) return false;
  return !loop.collection || !isSmall(loop.collection);
}
