import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText } from '../../../syntax/nodes.js';
import type { Loop } from '../dataflow/dialect.js';
import { callWithCallee, scopeOf } from './nodes.js';
import { relationOf } from './querysets.js';
import { accessPathOf } from './resolve-values.js';

const PREFETCH_CALL = /(?:^|\.)(?:a?prefetch_related(?:_objects)?|select_related)$/;
/** Any other method makes a new query, which the prefetched rows cannot answer. */
const READS_PREFETCHED = /^(?:\.(?:all|a?count|a?exists|a?first)\(\)|\[\])*$/;
/** Whole rows from Django's own manager. A project's own method may well join what it needs. */
const PLAIN_ROWS =
  /[A-Z]\w*\.objects(?:\.(?:all|filter|exclude|order_by|distinct|iterator|select_related|prefetch_related)\(\))+(?:\[\])?$/;
/** Fields of another row. A date, a decimal or a dictionary has none of these. */
const ROW_FIELD =
  /^(?:\w+_)?(?:name|title|email|username|slug|price|address|phone|code|city|country)$/;
/** Files and enumerations have a `name` too. */
const NOT_A_RELATION =
  /file|image|photo|avatar|logo|icon|picture|thumb|upload|attachment|document|pdf|video|audio|cover|banner|status|state|kind|type|country|currency|phone|zone|^_/i;

/** Whether `author.books.all()` or its like is answered from rows that were loaded ahead. */
export function isPrefetched(query: Node, loop: Loop): boolean {
  const method = query.type === 'attribute' ? query : query.childForFieldName('function');
  const manager = method?.childForFieldName('object');
  const relation = manager && relationOf(manager);
  if (!relation) return false;
  const methods = `${accessPathOf(method)}()`.split(`.${relation}`).at(-1) ?? '';
  return READS_PREFETCHED.test(methods) && isRelationPrefetched(relation, loop);
}

/** The first `order.customer.name` in a loop over orders whose customers were not joined. */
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

/** Rows that the function did not query itself may have been prepared anywhere in the file. */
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
      // With no arguments it joins everything, and a variable may name anything.
      return (
        lookups.length === 0 || lookups.some(({ text }) => named.test(text) || !/["']/.test(text))
      );
    });
}
