// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Node } from 'web-tree-sitter';
import { closest, fieldText } from '../../../syntax/nodes.js';
import * as common from '../common-rules.js';
import {
  gradeHash,
  MIN_RSA_BITS,
  mentionsSecret,
  purposeOf,
  wordsOf,
} from '../dataflow/crypto-purpose.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './analysis/imports.js';
import {
  calleePattern,
  FUNCTIONS,
  field,
  isField,
  isFunction,
  keyOf,
  methodCallOn,
  methodOf,
  propertyOf,
  valuesOf,
} from './analysis/nodes.js';
import { resolveString, resolveValue, usesOf } from './analysis/resolve-values.js';

const BROKEN_HASH = /(?:^|-)(?:md[245]|sha-?1)$/i;
const BROKEN_CIPHER = /^(?:des|3des|rc[24]|bf|blowfish|cast|idea)|ecb/i;
const FIXED_BYTES = /^(?:['"]|Buffer\.alloc\(|Buffer\.from\(['"[]|new Uint8Array\()/;
const NOT_SECRET =
  /\b(?:jitter|delay|backoff|wait|timeout|ttl|sleep|sample|colou?r|mock|fake|demo|placeholder|tip|hint)s?\b/;
const SETS_SESSION = /^res\.cookie\(['"](?:sess|sid|token|auth)/;
/** For each TLS setting, the values that turn the certificate check off. */
const TLS_OFF_VALUES = new Map([
  ['rejectUnauthorized', /^(?:false|0|!1)$/],
  ['strictSSL', /^false$/],
  ['sslValidate', /^false$/],
  ['NODE_TLS_REJECT_UNAUTHORIZED', /^['"`]?0['"`]?$/],
  ['tlsInsecure', /^true$/],
  ['tlsAllowInvalidCertificates', /^true$/],
  ['tlsAllowInvalidHostnames', /^true$/],
]);
const DOES_NOTHING = /^(?:\{(?:return(?:undefined|null)?;?)?\}|undefined|null|void0)$/;
const OPT_IN_CONDITION =
  /insecure|unauthori[sz]ed|self_?signed|verify|strict|ignore|skip|allow|local|dev|test/i;

function hashAlgorithmOf(call: Node): string | undefined {
  const api = apiOf(call);
  if (/(?:^|\.)(?:createHash|createHmac|createSign|subtle\.digest)$|^crypto\.hash$/.test(api)) {
    return resolveString(valuesOf(call)[0]);
  }
  return /^(?:js-|blueimp-|CryptoJS\.|crypto-js[./])?(md5|sha1)$/i.exec(api)?.[1];
}

/** The code that gives a hash its input: the rest of its chain, or the calls on its variable. */
function inputOf(hash: Node): string {
  const next = methodCallOn(hash);
  if (next) return inputOf(next);
  const name = hash.parent?.type === 'variable_declarator' && field(hash.parent, 'name');
  const calls = name ? usesOf(name).map(methodCallOn) : [];
  return [hash, ...calls].map((call) => call?.text ?? '').join(' ');
}

function asksForShortKey(options: Node): boolean {
  const bits = resolveValue(propertyOf(resolveValue(options), 'modulusLength'));
  return Number(bits?.text) < MIN_RSA_BITS;
}

function asksForEcb(options: Node): boolean {
  return fieldText(propertyOf(resolveValue(options), 'mode'), 'property') === 'ECB';
}

function isConstantIv(iv: Node | undefined): boolean {
  const bytes = resolveValue(iv);
  if (!bytes || !FIXED_BYTES.test(bytes.text)) return false;
  // A zeroed buffer may be filled with random bytes where its variable is used.
  const name = field(closest(bytes, 'variable_declarator'), 'name');
  if (!name || bytes.id === iv?.id) return true;
  return !usesOf(name).some((use) =>
    /random|fill|copy|write|set/i.test(use.parent?.parent?.text ?? ''),
  );
}

/** Where the variable that holds the node is assigned onward, as in `user.token = random`. */
function usesOfResult(node: Node): Node[] {
  const name = field(closest(node, 'variable_declarator', ...FUNCTIONS), 'name');
  const uses = name?.parent?.type === 'variable_declarator' ? usesOf(name) : [];
  return uses.filter((use) => isField(use, 'right') || isField(use, 'value'));
}

function disablesTlsCheck(setting: Node): boolean {
  const key = keyOf(setting);
  const off = TLS_OFF_VALUES.get(key);
  if (!off && key !== 'checkServerIdentity') return false;
  const value = resolveValue(field(setting, 'value') ?? field(setting, 'right')) ?? setting;
  // On a server (`requestCert`), the setting is about the clients' certificates.
  if (off) return off.test(value.text) && !/\brequestCert\b/.test(setting.parent?.text ?? '');
  const body = fieldText(value, 'body').replaceAll(/\/\/.*|\s+/g, '');
  return isFunction(value) && DOES_NOTHING.test(body);
}

export const CRYPTO_RULES: readonly SyntaxRule[] = [
  {
    ...common.WEAK_HASH,
    check: (node) => {
      const algorithm = hashAlgorithmOf(node);
      if (!algorithm) return false;
      if (methodOf(node) === 'createSign') return BROKEN_HASH.test(algorithm);
      // HMAC with SHA-1 is still secure, and many protocols require it.
      if (methodOf(node) === 'createHmac') return /^md[245]$/i.test(algorithm);
      const input = inputOf(node);
      const words = `${purposeOf(node)} ${wordsOf(input)}`;
      const isBroken = BROKEN_HASH.test(algorithm);
      if (!isBroken && /\b(?:token|key)\b/.test(words)) return false;
      return gradeHash(node, input, isBroken);
    },
    flags: [
      "crypto.createHash('md5').update(password).digest('hex')",
      "function resetToken(user) { return createHash('sha1').update(user.id + Date.now()).digest('hex'); }",
      "function store(pwd) { const hash = createHash('SHA1'); hash.update(pwd); return hash.digest(); }",
      "import digest from 'md5'; user.passwordHash = digest(plain)",
      'const signature = CryptoJS.MD5(secret + body)',
      "createHash('sha256').update(password)",
    ],
    allows: [
      "const etag = createHash('md5').update(body).digest('hex')",
      "const cacheKey = createHash('sha1').update(token).digest('hex')",
      "const stored = createHash('sha256').update(token).digest('hex')",
      "createHmac('sha1', secret).update(counter)",
    ],
  },
  {
    ...common.WEAK_CIPHER,
    callee: calleePattern(/create(?:Cipher|Decipher)(?:iv)?|encrypt|generateKey(?:Pair)?(?:Sync)?/),
    check: (node) => {
      const method = methodOf(node);
      const values = valuesOf(node);
      if (method.startsWith('generate')) return values.some(asksForShortKey);
      if (method === 'encrypt') {
        return (
          /\.(?:DES|TripleDES|RC4\w*|Blowfish)\.encrypt$/.test(apiOf(node)) ||
          values.some(asksForEcb)
        );
      }
      // Decrypting is only `low`, since existing data still has to be read.
      if (method.includes('Decipher')) return BROKEN_CIPHER.test(resolveString(values[0])) && 'low';
      if (BROKEN_CIPHER.test(resolveString(values[0]))) return true;
      if (method === 'createCipher')
        return { message: '`createCipher` uses no salt and a fixed IV.' };
      return isConstantIv(values[2]) && { message: 'The IV is the same for every message.' };
    },
    flags: [
      "crypto.createCipheriv('des-ede3-cbc', key, iv)",
      "const MODE = 'aes-128-ecb'; createCipheriv(MODE, key, null)",
      "crypto.createCipher('aes-256-cbc', password)",
      "const iv = Buffer.alloc(16); createCipheriv('aes-256-cbc', key, iv)",
      'CryptoJS.AES.encrypt(text, key, { mode: CryptoJS.mode.ECB })',
      "generateKeyPairSync('rsa', { modulusLength: 1024 })",
    ],
    downgrades: ["createDecipheriv('rc4', key, '')"],
    allows: [
      "const iv = randomBytes(12); createCipheriv('aes-256-gcm', key, iv)",
      "const iv = Buffer.alloc(12); randomFillSync(iv); createCipheriv('aes-256-gcm', key, iv)",
      "generateKeyPairSync('rsa', { modulusLength: 4096 })",
    ],
  },
  {
    ...common.WEAK_RANDOM,
    harm: 'The next values of `Math.random` can be predicted from earlier ones. Use `randomBytes`, `randomInt` or `randomUUID` of `crypto`.',
    callee: /^(?:Math|_)\.random$/,
    check: (node) => {
      const isProbabilityTest = /^[<>]/.test(fieldText(node.parent, 'operator'));
      const statement = closest(node.parent, 'expression_statement')?.text ?? '';
      if (isProbabilityTest || /^set(?:Timeout|Interval)\(/.test(statement)) return false;
      const words = [node, ...usesOfResult(node)].map(purposeOf).join(' ');
      return SETS_SESSION.test(statement) || (mentionsSecret(words) && !NOT_SECRET.test(words));
    },
    flags: [
      'function f(user) { const random = Math.random().toString(36); user.apiKey = random; }',
      'const resetToken = Math.random().toString(36).slice(2)',
      "function generatePassword() { let out = ''; while (out.length < 9) out += ABC[Math.floor(Math.random() * 26)]; return out; }",
      'user.otp = Math.floor(100000 + Math.random() * 900000)',
    ],
    allows: [
      'function refreshToken() { const jitter = Math.random() * 100; }',
      'const elementId = `tab-${Math.random()}`',
    ],
  },
  {
    ...common.TLS_CHECK_DISABLED,
    nodeTypes: ['pair', 'assignment_expression', 'method_definition'],
    check: (node) => {
      if (!disablesTlsCheck(node)) return false;
      const choice = closest(node, 'if_statement', 'ternary_expression', 'switch_case');
      const condition = fieldText(choice, 'condition') || fieldText(choice, 'value');
      if (OPT_IN_CONDITION.test(condition)) return 'low';
      return choice ? 'medium' : 'high';
    },
    flags: [
      'new https.Agent({ rejectUnauthorized: false })',
      "process.env['NODE_TLS_REJECT_UNAUTHORIZED'] = '0'",
      'options.rejectUnauthorized = false',
      'tls.connect({ checkServerIdentity: () => undefined })',
      'tls.connect({ checkServerIdentity() {} })',
    ],
    downgrades: ['if (flags.insecure) options.rejectUnauthorized = false'],
    allows: [
      'new https.Agent({ ca, rejectUnauthorized: true })',
      'new https.Agent({ rejectUnauthorized: !flags.insecure })',
      'tls.createServer({ requestCert: true, rejectUnauthorized: false })',
      'tls.connect({ checkServerIdentity: (host, cert) => tls.checkServerIdentity(name, cert) })',
    ],
  },
];
