import type { Node } from 'web-tree-sitter';
import type { EditablePart } from '../../../core/records/variants.js';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import { dedent } from './python-tree.js';

export const LITERALS = ['string', 'integer', 'float', 'true', 'false'];

const ARGUMENT_HOLDERS = ['keyword_argument', 'pair'];
const VALUES = [...LITERALS, 'none', 'identifier', 'attribute'];
const TAKES_PAYLOAD =
  /(Serializer|Form|Filter|FilterSet|\.(post|put|patch|model_validate|parse_obj)|[Ss]chema(\(\))?\.load)$/;

/** The literals in `node`, its arguments, and the annotations of what it defines. */
export function partsOf(node: Node, statement: Node): EditablePart[] {
  const offsetOf = (index: number) =>
    dedent(node.text.slice(0, index - node.startIndex), statement).length;
  const spanOf = (part: Node) => ({
    start: offsetOf(part.startIndex),
    end: offsetOf(part.endIndex),
  });

  const values = node.descendantsOfType([...VALUES, 'call', 'list']).flatMap((part) => {
    const holder = holderOf(part);
    if (!holder) return [];
    const next = holder.nextSibling;
    const removalEnd = next?.type === ',' ? next.endIndex : holder.endIndex;
    const isRemovable = holder.id !== part.id && holder.parent?.type !== 'dictionary_comprehension';
    return {
      ...spanOf(part),
      slot: slotOf(holder),
      value: literalValue(part),
      ...(isRemovable && { removal: [offsetOf(holder.startIndex), offsetOf(removalEnd)] as const }),
      ...(holder.type === 'pair' && isInPayload(holder) && { isPayload: true }),
    };
  });
  const annotations = node.type.endsWith('_definition') ? node.descendantsOfType('type') : [];
  const types = annotations.flatMap((type) => {
    const name = /^(\w+)\s*:/.exec(type.parent?.text ?? '')?.[1];
    return name ? { ...spanOf(type), slot: `type.${name}`, widerTypes: widerTypes(type.text) } : [];
  });
  return [...values, ...types];
}

/** The named argument or the pair that has this value, or else the value itself if it can be edited. */
function holderOf(part: Node): Node | undefined {
  const { parent } = part;
  if (!parent || parent.type === 'subscript' || closest(parent, 'string')) return undefined;
  if (ARGUMENT_HOLDERS.includes(parent.type)) {
    return parent.childForFieldName('value')?.id === part.id ? parent : undefined;
  }
  const isArgument = parent.type === 'argument_list' && VALUES.includes(part.type);
  return isArgument || literalValue(part) !== undefined ? part : undefined;
}

function slotOf(holder: Node): string {
  const call = closest(holder.parent, 'call');
  const name = fieldText(holder, 'name') || fieldText(holder, 'key').replaceAll(/["']/g, '');
  const position = argumentsOf(call).findIndex(({ id }) => id === holder.id);
  const target = fieldText(closest(holder, 'assignment'), 'left');
  return call ? `${calleeOf(call).replace(/.*\./s, '')}.${name || position}` : `${target}.${name}`;
}

/** A string with a prefix or an escape is left as it is. */
function literalValue({ type, text }: Node): EditablePart['value'] {
  if (type === 'true' || type === 'false') return type === 'true';
  if (type === 'string') return /^(["'])([^\\"'\n]*)\1$/.exec(text)?.[2];
  return LITERALS.includes(type) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Whether its dictionary goes to a form, a serializer or a request, itself or in a variable. */
function isInPayload(pair: Node): boolean {
  let data = pair;
  while (data.parent && ['dictionary', 'pair', 'list'].includes(data.parent.type))
    data = data.parent;
  const variable = data.parent?.type === 'assignment' ? fieldText(data.parent, 'left') : undefined;
  const calls = closest(pair, 'function_definition')?.descendantsOfType('call') ?? [];
  return calls
    .filter((call) => TAKES_PAYLOAD.test(calleeOf(call)))
    .flatMap((call) => argumentsOf(call))
    .filter((argument) => ['', 'data', 'json'].includes(fieldText(argument, 'name')))
    .map((argument) => argument.childForFieldName('value') ?? argument)
    .some((value) => value.id === data.id || value.text === variable);
}

/** `variant-writer.ts` adds the import. */
function widerTypes(type: string): string[] {
  if (/^(typing\.)?(ClassVar|Final)\b/.test(type)) return [];
  return [
    ...(/Optional|None/.test(type) ? [] : [`typing.Optional[${type}]`]),
    `typing.Annotated[${type}, "a note"]`,
  ];
}
