import type { Node } from 'web-tree-sitter';
import { argumentsOf, closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import { gradeHash, isRandomSecret, MIN_RSA_BITS } from '../dataflow/crypto-purpose.js';
import { resolveAlias } from '../dataflow/variables.js';
import type { RuleContext, SyntaxRule } from '../rule.js';
import { describeReceiver, methodText } from './declarations.js';

/** A block cipher that is named without a mode runs in ECB. RSA's "ECB" is not really that mode. */
const WEAK_TRANSFORMATION =
  /^"(?:(?:DES|DESede|TripleDES|RC2|RC4|ARCFOUR|Blowfish)\b|AES(?:_\d+)?(?:"|\/ECB))/i;
const PREDICTABLE =
  /\b(?:Random|ThreadLocalRandom|SplittableRandom|RandomStringUtils|RandomUtils|Math)\b/;
const TRUSTS_ALL =
  /^(?:NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)\b|\.ALLOW_ALL_HOSTNAME_VERIFIER$/;

function firstArgument(call: Node): string {
  const [value] = argumentsOf(call);
  return value ? resolveAlias(value).text : '';
}

function gradeHashCall(node: Node): boolean | 'low' {
  const enclosingCode = methodText(node);
  const isInstance = fieldText(node, 'name') === 'getInstance';
  const algorithm = isInstance ? firstArgument(node) : fieldText(node, 'name');
  const feeds = enclosingCode.match(/\.(?:update|digest|hash[A-Z]\w+)\(.*/g)?.join(' ');
  const isBroken = /^"?(?:md[245]|sha-?1(?!\d)|sha"|shaHex)/i.test(algorithm);
  const isFast =
    /^"?sha/i.test(algorithm) && !/[bs]crypt|argon2|pbkdf2|iteration/i.test(enclosingCode);
  if (!isBroken && !isFast) return false;
  return gradeHash(node, `${node.text} ${feeds}`, isBroken);
}

function isWeakCipher(node: Node): boolean {
  if (fieldText(node, 'name') === 'getInstance')
    return WEAK_TRANSFORMATION.test(firstArgument(node));
  return (
    Number(firstArgument(node)) < MIN_RSA_BITS && /"(?:RSA|DSA|DH)"/.test(describeReceiver(node))
  );
}

function isPredictableSecret(node: Node, { file }: RuleContext): boolean {
  const source = describeReceiver(node);
  if (!PREDICTABLE.test(source) || /secure/i.test(source)) return false;
  // A variable of type `Random` may be assigned a `SecureRandom` elsewhere.
  const isOnlyDeclared = /^Random [\w.]+$/.test(source);
  if (isOnlyDeclared && !file.text.includes('new Random(')) return false;
  const filledBuffer = fieldText(node, 'name') === 'nextBytes' ? node.text : '';
  return isRandomSecret(node, filledBuffer);
}

function statementsOf(body: Node | null): string {
  if (body?.type !== 'block') return body?.text ?? ';';
  return body.namedChildren
    .filter(({ type }) => !type.endsWith('comment'))
    .map(({ text }) => text)
    .join('');
}

function trustsAll(node: Node): boolean {
  if (node.type === 'field_access') return TRUSTS_ALL.test(node.text);
  if (node.type === 'object_creation_expression') return TRUSTS_ALL.test(fieldText(node, 'type'));
  const name = fieldText(node, 'name');
  if (name === 'checkServerTrusted')
    return /^(?:return;)?$/.test(statementsOf(node.childForFieldName('body')));
  if (!/^(?:true|return true;)$/.test(statementsOf(node.childForFieldName('body')))) return false;
  if (node.type === 'method_declaration') {
    return /^(?:verify|isTrusted)$/.test(name) && /SSLSession|X509Certificate/.test(node.text);
  }
  const holder = node.parent?.parent;
  const role =
    holder?.type === 'method_invocation'
      ? fieldText(holder, 'name')
      : fieldText(holder, 'type') || fieldText(node.parent, 'type');
  return /HostnameVerifier|TrustStrategy|loadTrustMaterial/i.test(role);
}

function gradeTlsSetting(node: Node) {
  if (!trustsAll(node)) return false;
  const condition = fieldText(closest(node, 'if_statement'), 'condition');
  return /insecure|skip|verif|self.?signed|trustAll/i.test(condition) ? 'low' : true;
}

export const CRYPTO_RULES: readonly SyntaxRule[] = [
  {
    ...common.WEAK_HASH,
    callee: /\b(?:MessageDigest\.getInstance|(?:DigestUtils|Hashing)\.(?:md|sha)\w*)$/,
    check: gradeHashCall,
    flags: [
      'byte[] hashPassword(byte[] plain) { return MessageDigest.getInstance("MD5").digest(plain); }',
      'return DigestUtils.sha1Hex(apiKey);',
      'var sha = MessageDigest.getInstance("SHA-256"); sha.update(password.getBytes());',
    ],
    allows: [
      'String etag = DigestUtils.md5Hex(body);',
      'return MessageDigest.getInstance("SHA-256").digest(token);',
    ],
  },
  {
    ...common.WEAK_CIPHER,
    callee: /\bCipher\.getInstance$|\.initialize$/,
    check: isWeakCipher,
    flags: [
      'Cipher.getInstance("DES/CBC/PKCS5Padding");',
      'static final String MODE = "AES"; Cipher make() { return Cipher.getInstance(MODE); }',
      'var keys = KeyPairGenerator.getInstance("RSA"); keys.initialize(1024);',
    ],
    allows: [
      'Cipher.getInstance("AES/GCM/NoPadding");',
      'Cipher.getInstance("RSA/ECB/OAEPWithSHA-256AndMGF1Padding");',
      'var keys = KeyPairGenerator.getInstance("EC"); keys.initialize(256);',
    ],
  },
  {
    ...common.WEAK_RANDOM,
    harm: 'Its next values can be predicted from earlier ones. Use `SecureRandom`.',
    callee: /\.(?:next(?:Int|Long|Bytes|Double)|ints|random\w*)$/,
    check: isPredictableSecret,
    flags: [
      'Random dice = new Random(); String newToken() { return Long.toHexString(dice.nextLong()); }',
      'int otp = (int) (Math.random() * 1000000);',
    ],
    allows: [
      'Random dice = new SecureRandom(); long newToken() { return dice.nextLong(); }',
      'int jitter = new Random().nextInt(100);',
    ],
  },
  {
    ...common.TLS_CHECK_DISABLED,
    nodeTypes: [
      'method_declaration',
      'lambda_expression',
      'field_access',
      'object_creation_expression',
    ],
    check: gradeTlsSetting,
    flags: [
      'public void checkServerTrusted(X509Certificate[] chain, String kind) { /* all */ }',
      'public boolean verify(String host, SSLSession session) { return true; }',
      'connection.setHostnameVerifier((host, session) -> true);',
      'client.setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE);',
    ],
    allows: [
      'public void checkServerTrusted(X509Certificate[] chain, String kind) { usual.checkServerTrusted(chain, kind); }',
      'connection.setHostnameVerifier((host, session) -> usual.verify(host, session));',
      'all.removeIf(item -> true);',
    ],
  },
  {
    ...common.OLD_TLS_VERSION,
    callee: /\bSSLContext\.getInstance$|\.setEnabledProtocols$/,
    check: (node) => /"(?:SSLv[23]|TLSv1(?:\.1)?)"/.test(firstArgument(node)),
    flags: ['SSLContext.getInstance("TLSv1");'],
    allows: ['SSLContext.getInstance("TLSv1.3");'],
  },
];
