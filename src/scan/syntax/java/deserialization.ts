import type { Node } from 'web-tree-sitter';
import { argumentsOf, closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { originOf } from '../dataflow/value-origin.js';
import type { RuleContext, SyntaxRule } from '../rule.js';
import { describeReceiver, methodText } from './declarations.js';
import { receiverOf } from './dialect.js';

/** Methods that only take part in a deserialization which other code started. */
const SERIALIZATION_HOOK = /^read(?:Object|External)/;

function gradeObjectStream(call: Node) {
  const stream = describeReceiver(call);
  if (!/\bnew (?:[\w.]+\.)?(?:ObjectInputStream|XMLDecoder)\(/.test(stream)) return false;
  const method = fieldText(closest(call, 'method_declaration'), 'name');
  if (stream.includes('resolveClass') || SERIALIZATION_HOOK.test(method)) return false;
  // A method that also writes the stream is making a copy.
  if (/ObjectInputFilter|\.writeObject\(/.test(methodText(call))) return false;
  return gradeSource(receiverOf(call));
}

function gradeSource(source: Node | undefined) {
  return originOf(source) === 'user' ? 'high' : 'medium';
}

function gradeRead(node: Node, { file }: RuleContext) {
  const [source] = argumentsOf(node);
  switch (fieldText(node, 'name')) {
    case 'readObject':
    case 'readUnshared':
      return gradeObjectStream(node);
    case 'deserialize':
      return fieldText(node, 'object') === 'SerializationUtils' && gradeSource(source);
    case 'enableDefaultTyping':
      return 'medium';
    case 'activateDefaultTyping':
      return (
        /LaissezFaire|getPolymorphicTypeValidator|Type\(Object\.class/.test(methodText(node)) &&
        'medium'
      );
    case 'addPermission':
      return /AnyTypePermission/.test(source?.text ?? '') && 'medium';
    case 'fromXML':
      return !/\.(?:allowType|addPermission)/.test(file.text) && isExternal(source) && 'medium';
    default:
      // From version 2 on, SnakeYAML rejects class tags by default, so this is never `high`.
      return (
        /\bYaml\b/.test(describeReceiver(node)) &&
        !file.text.includes('SafeConstructor') &&
        isExternal(source) &&
        'medium'
      );
  }
}

function isExternal(source: Node | undefined): boolean {
  const origin = originOf(source);
  return origin === 'user' || origin === 'caller';
}

export const DESERIALIZATION_RULE: SyntaxRule = {
  ...common.UNSAFE_DESERIALIZATION,
  harm: 'The data decides which classes are instantiated, so it can run code. Allow only the classes that you expect, or read plain JSON.',
  callee:
    /\.(?:read(?:Object|Unshared)|deserialize|(?:enable|activate)DefaultTyping|addPermission|fromXML|load(?:All|As)?)$/,
  check: gradeRead,
  flags: [
    'try (var in = new ObjectInputStream(request.getInputStream())) { return in.readObject(); }',
    'return new XMLDecoder(request.getInputStream()).readObject();',
  ],
  downgrades: [
    'Object read(String text) { return new Yaml().load(text); }',
    'Object read(String xml) { return new XStream().fromXML(xml); }',
    'mapper.activateDefaultTyping(LaissezFaireSubTypeValidator.instance);',
  ],
  allows: [
    'var in = new ObjectInputStream(request.getInputStream()); in.setObjectInputFilter(ONLY_CARTS); in.readObject();',
    'void readObject(ObjectInputStream in) { name = (String) in.readObject(); }',
    'Object read(String text) { return new Yaml(new SafeConstructor(options)).load(text); }',
    'Object read(String xml) { xstream.allowTypes(CARTS); return xstream.fromXML(xml); }',
  ],
};
