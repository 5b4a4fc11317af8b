import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import type { Loop } from '../dataflow/dialect.js';
import { callWithCallee, scopeOf } from './nodes.js';
import { relationOf } from './orm-queries.js';
import { accessPathOf } from './resolve-values.js';

const PREFETCH_CALL = /(?:^|\.)(?:a?prefetch_related(?:_objects)?|select_related)$/;
/** Methods that prefetched rows can answer. Any other method makes a new query. */
const READS_PREFETCHED = /^(?:\.(?:all|a?count|a?exists|a?first)\(\)|\[\])*$/;
/** Whole rows from Django's default manager. A custom method may already join related rows. */
const PLAIN_ROWS =
  /[A-Z]\w*\.objects(?:\.(?:all|filter|exclude|order_by|distinct|iterator|select_related|prefetch_related)\(\))+(?:\[\])?$/;
/** Attribute names that suggest a related row, since no date, decimal or dictionary has them. */
const ROW_FIELD =
  /^(?:\w+_)?(?:name|title|email|username|slug|price|address|phone|code|city|country)$/;
/** Fields that hold files and enumerations, which also have a `name` but are not related rows. */
const NOT_A_RELATION =
  /file|image|photo|avatar|logo|icon|picture|thumb|upload|attachment|document|pdf|video|audio|cover|banner|status|state|kind|type|country|currency|phone|zone|^_/i;

/** Whether a query such as `author.books.all()` is answered from prefetched rows. */
export function isPrefetched(query: Node, loop: Loop): boolean {
  const method = query.type === 'attribute' ? query : query.childForFieldName('function');
  const manager = method?.childForFieldName('object');
  const relation = manager && relationOf(manager);
  if (!relation) return false;
  const methods = `${accessPathOf(method)}()`.split(`.${relation}`).at(-1) ?? '';
  return READS_PREFETCHED.test(methods) && isRelationPrefetched(relation, loop);
}

/** Detects the first `order.customer.name` in a loop over orders that did not join customers. */
export function readsUnjoinedRow(field: Node, loop: Loop): boolean {
  const relation = relationReadBy(field, loop);
  if (!relation || !PLAIN_ROWS.test(accessPathOf(loop.collection))) return false;
  const first = loop.node
    .descendantsOfType('attribute')
    .find(
      (each) =>
        fieldText(each, 'object') === fieldText(field, 'object') && relationReadBy(each, loop),
    );
  return first?.id === field.id && !isRelationPrefetched(relation, loop);
}

export function isRowField(attribute: Node): boolean {
  return ROW_FIELD.test(fieldText(attribute, 'attribute')) && !callWithCallee(attribute);
}

function relationReadBy(field: Node, { item }: Loop): string | undefined {
  const row = field.childForFieldName('object');
  const relation = fieldText(row, 'attribute');
  const isOfItem = row?.type === 'attribute' && fieldText(row, 'object') === item?.text;
  return isOfItem && isRowField(field) && !NOT_A_RELATION.test(relation) ? relation : undefined;
}

/** Searches the whole file, unless the loop's rows were queried in the same function. */
function isRelationPrefetched(relation: string, { node, collection }: Loop): boolean {
  const scope = scopeOf(node);
  const isQueriedHere =
    accessPathOf(collection).includes('.objects.') && scope.text.includes('.objects.');
  const named = new RegExp(`(?:["']|__)${relation}(?:["']|__)`);
  return (isQueriedHere ? scope : node.tree.rootNode)
    .descendantsOfType('call')
    .filter((call) => PREFETCH_CALL.test(calleeOf(call)))
    .some((call) => {
      const lookups = argumentsOf(call).slice(calleeOf(call).endsWith('_objects') ? 1 : 0);
      // `select_related()` with no arguments joins everything, and a variable may name anything.
      return (
        lookups.length === 0 || lookups.some(({ text }) => named.test(text) || !/["']/.test(text))
      );
    });
}
