import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { gradeHash, isRandomSecret, MIN_RSA_BITS } from '../dataflow/crypto-purpose.js';
import { resolveAlias } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { functionText, importName, typeOf } from './declarations.js';
import { receiverOf } from './dialect.js';

const SETTINGS = ['keyed_element', 'assignment_statement'];

/** The value that `Name: value` or `x.Name = value` sets. */
function valueOfSetting(node: Node, name: string): string | undefined {
  const target = node.firstNamedChild?.text;
  const value = node.lastNamedChild?.firstNamedChild;
  if (!value || (target !== name && !target?.endsWith(`.${name}`))) return undefined;
  return resolveAlias(value).text;
}

function gradeHashCall(node: Node): boolean | 'low' {
  const enclosingCode = functionText(node);
  const writes = calleeOf(node).endsWith('.New')
    ? enclosingCode.match(/(?:\.Write|Fprint)\w*\(.*/g)
    : [node.text];
  const isBroken = /^(?:md[45]|sha1)\./.test(calleeOf(node));
  // A fast hash may only be there to even out lengths before a comparison or a slow hash.
  if (!isBroken && /ConstantTimeCompare|[bs]crypt|argon2|pbkdf2|hmac/.test(enclosingCode))
    return false;
  return gradeHash(node, writes?.join(' ') ?? '', isBroken);
}

function isWeakCipher(node: Node): boolean {
  if (!calleeOf(node).startsWith('rsa.')) return true;
  const bits = argumentsOf(node).at(-1);
  return !!bits && Number(resolveAlias(bits).text) < MIN_RSA_BITS;
}

function isPredictableSecret(node: Node): boolean {
  const filledBuffer = calleeOf(node).endsWith('.Read') ? node.text : '';
  if (!isRandomSecret(node, filledBuffer)) return false;
  const name = importName(node, /^(?:math|golang\.org\/x\/exp)\/rand(?:\/v2)?$/);
  const source = receiverOf(node);
  if (!name || !source) return false;
  const made = resolveAlias(source).text;
  return made === name || made.startsWith(`${name}.New(`) || typeOf(source) === `*${name}.Rand`;
}

function gradeTlsSetting(node: Node) {
  const isOff =
    node.type === 'call_expression'
      ? calleeOf(node) === 'ssh.InsecureIgnoreHostKey'
      : valueOfSetting(node, 'InsecureSkipVerify') === 'true';
  // Custom verification requires the standard check to be off, so that is allowed.
  if (!isOff || /VerifyPeerCertificate|VerifyConnection/.test(functionText(node))) return false;
  const branch = closest(node, 'if_statement', 'expression_case');
  const condition = fieldText(branch, 'condition') || fieldText(branch, 'value');
  return /insecure|skip|verify|self.?signed|ignore/i.test(condition) ? 'low' : true;
}

export const CRYPTO_RULES: readonly SyntaxRule[] = [
  {
    ...common.WEAK_HASH,
    callee: /^(?:md[45]|sha(?:1|256|512))\.(?:New|Sum\d*)$/,
    check: gradeHashCall,
    flags: [
      'sum := md5.Sum([]byte(password))',
      'h := sha1.New()\nh.Write([]byte(apiKey))',
      'sum := sha256.Sum256([]byte(salt + password))',
    ],
    allows: [
      'etag := md5.Sum(body)',
      'sum := sha256.Sum256([]byte(token))',
      'hmac.New(sha1.New, secret)',
    ],
  },
  {
    ...common.WEAK_CIPHER,
    callee: /^(?:(?:des|rc4|blowfish)\.New\w*Cipher|rsa\.GenerateKey)$/,
    check: isWeakCipher,
    flags: [
      'des.NewTripleDESCipher(key)',
      'rc4.NewCipher(key)',
      'const bits = 1024\nrsa.GenerateKey(rand.Reader, bits)',
    ],
    allows: ['aes.NewCipher(key)', 'rsa.GenerateKey(rand.Reader, 3072)'],
  },
  {
    ...common.WEAK_RANDOM,
    harm: 'Its next values can be predicted from earlier ones. Use `crypto/rand`.',
    callee: /\.(?:(?:Int|Uint)\d*[nN]?|N|Read|Float\d+|Perm)$/,
    check: isPredictableSecret,
    flags: [
      'import "math/rand"\nfunc newToken() { b[i] = letters[rand.Intn(26)] }',
      'import mrand "math/rand"\nvar source = mrand.New(seed)\nfunc seal() { source.Read(nonce) }',
    ],
    allows: [
      'import "crypto/rand"\nfunc newToken() { rand.Read(b) }',
      'import "math/rand"\nfunc refreshToken() { jitter := rand.Intn(100) }',
    ],
  },
  {
    ...common.TLS_CHECK_DISABLED,
    nodeTypes: [...SETTINGS, 'call_expression'],
    check: gradeTlsSetting,
    flags: [
      'c := &tls.Config{InsecureSkipVerify: true}',
      't.TLSClientConfig.InsecureSkipVerify = true',
      'c := ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}',
    ],
    downgrades: ['if options.Insecure { c.InsecureSkipVerify = true }'],
    allows: [
      'c := &tls.Config{InsecureSkipVerify: false}',
      'c := &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}',
    ],
  },
  {
    ...common.OLD_TLS_VERSION,
    nodeTypes: SETTINGS,
    check: (node) =>
      /^tls\.Version(?:SSL30|TLS1[01])$/.test(valueOfSetting(node, 'MinVersion') ?? ''),
    flags: ['c := &tls.Config{MinVersion: tls.VersionTLS10}'],
    allows: ['c := &tls.Config{MinVersion: tls.VersionTLS12}'],
  },
];
