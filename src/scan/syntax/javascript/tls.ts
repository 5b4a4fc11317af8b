import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../flow/kinds.js';
import type { SyntaxRule } from '../rule.js';
import { field, isFunction, keyOf } from './nodes.js';
import { valueBehind } from './values.js';

/** For each setting, the values that turn the check off. */
const SWITCHES = new Map([
  ['rejectUnauthorized', /^(?:false|0|!1)$/],
  ['strictSSL', /^false$/],
  ['sslValidate', /^false$/],
  ['NODE_TLS_REJECT_UNAUTHORIZED', /^['"`]?0['"`]?$/],
  ['tlsInsecure', /^true$/],
  ['tlsAllowInvalidCertificates', /^true$/],
  ['tlsAllowInvalidHostnames', /^true$/],
]);
const DOES_NOTHING = /^(?:\{(?:return(?:undefined|null)?;?)?\}|undefined|null|void0)$/;
const ASKED_FOR =
  /insecure|unauthori[sz]ed|self_?signed|verify|strict|ignore|skip|allow|local|dev|test/i;

function turnsOff(setting: Node): boolean {
  const key = keyOf(setting);
  const off = SWITCHES.get(key);
  if (!off && key !== 'checkServerIdentity') return false;
  const value = valueBehind(field(setting, 'value') ?? field(setting, 'right')) ?? setting;
  // On a server, the setting is about its clients' certificates.
  if (off) return off.test(value.text) && !/\brequestCert\b/.test(setting.parent?.text ?? '');
  const body = fieldText(value, 'body').replaceAll(/\/\/.*|\s+/g, '');
  return isFunction(value) && DOES_NOTHING.test(body);
}

export const TLS_RULES: readonly SyntaxRule[] = [
  {
    ...common.TLS_CHECK_DISABLED,
    on: ['pair', 'assignment_expression', 'method_definition'],
    when: ({ node }) => {
      if (!turnsOff(node)) return false;
      const choice = closest(node, 'if_statement', 'ternary_expression', 'switch_case');
      const condition = fieldText(choice, 'condition') || fieldText(choice, 'value');
      if (ASKED_FOR.test(condition)) return 'low';
      return choice ? 'medium' : 'high';
    },
    flags: [
      'new https.Agent({ rejectUnauthorized: false })',
      "process.env['NODE_TLS_REJECT_UNAUTHORIZED'] = '0'",
      'options.rejectUnauthorized = false',
      'tls.connect({ checkServerIdentity: () => undefined })',
      'tls.connect({ checkServerIdentity() {} })',
    ],
    lowers: ['if (flags.insecure) options.rejectUnauthorized = false'],
    allows: [
      'new https.Agent({ ca, rejectUnauthorized: true })',
      'new https.Agent({ rejectUnauthorized: !flags.insecure })',
      'tls.createServer({ requestCert: true, rejectUnauthorized: false })',
      'tls.connect({ checkServerIdentity: (host, cert) => tls.checkServerIdentity(name, cert) })',
    ],
  },
];
