import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import { argumentsOf, closest, fieldText } from '../../../syntax/nodes.js';
import { SECURITY_RISK } from '../../rule-description.js';
import * as common from '../common-rules.js';
import { mentionsChecksum, purposeOf, wordsOf } from '../dataflow/crypto-purpose.js';
import { originOf } from '../dataflow/value-origin.js';
import { resolveAlias } from '../dataflow/variables.js';
import type { SyntaxRule } from '../rule.js';
import { keywordArgument } from './nodes.js';
import { calleePathOf, importsModule } from './resolve-values.js';

const UNSAFE_LOADER =
  /^(?:yaml\.(?:unsafe|full)_load(?:_all)?|(?:joblib|cloudpickle|_pickle|cPickle)\.loads?)$/;
const TLS_OFF_SETTING =
  /(?:^|\.)(?:(?:verify|verify_ssl|ssl_verify|verify_certs|validate_certs?|check_hostname)=False|(?:verify_mode|(?:ssl_)?cert_reqs)=\W?[\w.]*CERT_NONE\W?|tlsAllowInvalidCertificates=True|_create_default_https_context=[\w.]*_create_unverified_context)$/;
const OPT_IN_CONDITION = /verif|secure|ssl|tls|cert|check|valid|trust|fingerprint|hostname/i;
const REPORTED_BY_RUFF = /^(?:requests|httpx)\.\w+$/;
const HTTP_CALL =
  /\.(?:get|post|put|patch|delete|head|request|send|client|resource)$|(?:Client|Session)$/;
const ALLOWS_OLD_TLS =
  /^[\w.]*(?:SSLContext\(|\.minimum_version = )[\w.=]*(?:SSLv[23]|TLSv1(?:_1)?)\b/;
const MIN_PBKDF2_ROUNDS = 10_000;

function loadsCode(call: Node): boolean {
  const path = calleePathOf(call);
  if (path === 'torch.load') return keywordArgument(call, 'weights_only')?.text !== 'True';
  if (path === 'numpy.load') return keywordArgument(call, 'allow_pickle')?.text === 'True';
  if (path === 'yaml.load_all') return /\bC?(?:Unsafe)?Loader\s*\)$/.test(call.text);
  return UNSAFE_LOADER.test(path);
}

function gradeLoading(node: Node): Severity | undefined {
  if (!loadsCode(node)) return undefined;
  const origin = originOf(argumentsOf(node)[0]);
  if (origin === 'user') return 'high';
  return origin === 'caller' || node.text.includes('unsafe') ? 'medium' : 'low';
}

function gradeTlsSetting(node: Node): boolean | Severity {
  const value = node.lastNamedChild?.text ?? '';
  if (!/^(?:False|True)$|CERT_NONE|unverified/.test(value)) return false;
  const setting = `${node.firstNamedChild?.text}=${value}`;
  const isOff = node.type === 'assignment' ? assignsTlsOff(setting) : passesTlsOff(setting, node);
  if (!isOff || isOptedInto(node)) return false;
  // `check_hostname` is only `medium`, because some code checks the name itself afterwards.
  return setting.includes('check_hostname') ? 'medium' : true;
}

/** A plain variable or an attribute of `self` is only a default, which callers may override. */
function assignsTlsOff(setting: string): boolean {
  return TLS_OFF_SETTING.test(setting) && !/^(?:self\.)?\w+=/.test(setting);
}

function passesTlsOff(setting: string, argument: Node): boolean {
  const call = closest(argument, 'call');
  if (!call || (setting !== 'ssl=False' && !TLS_OFF_SETTING.test(setting))) return false;
  const path = calleePathOf(call);
  // `ssl=False` skips the check only in aiohttp. For a database driver, it means no TLS at all.
  if (setting === 'ssl=False') {
    return importsModule(call, 'aiohttp') && (HTTP_CALL.test(path) || path.startsWith('aiohttp.'));
  }
  return setting !== 'verify=False' || (HTTP_CALL.test(path) && !REPORTED_BY_RUFF.test(path));
}

/** Whether the setting is under an `if` that tests for an option such as `insecure`. */
function isOptedInto(node: Node): boolean {
  const branch = closest(node.parent, 'if_statement', 'elif_clause');
  if (!branch) return false;
  return OPT_IN_CONDITION.test(fieldText(branch, 'condition')) || isOptedInto(branch);
}

function isWeakCipher(node: Node): boolean {
  const path = calleePathOf(node);
  const values = argumentsOf(node);
  if (/^cryptography\..*\.modes\.(?:CBC|CTR|GCM|CFB|OFB)$/.test(path))
    return isConstantIv(values[0]);
  if (/(?:^|\.)(?:(?:ARC4|DES3)\.new|algorithms\.TripleDES)$/.test(path)) return true;
  if (!/(?:^|\.)AES\.new$/.test(path)) return false;
  const iv = keywordArgument(node, 'iv') ?? keywordArgument(node, 'nonce') ?? values[2];
  return node.text.includes('MODE_ECB') || isConstantIv(iv);
}

function isConstantIv(value: Node | undefined): boolean {
  return !!value && /^(?:b["']|bytes\(\d+\)$)/.test(resolveAlias(value).text);
}

function isWeakHash(node: Node): boolean {
  const path = calleePathOf(node);
  if (path === 'hmac.new') return /\bmd5\b/.test(argumentsOf(node).at(-1)?.text ?? '');
  if (path !== 'hashlib.pbkdf2_hmac') return path.startsWith('hashlib.sha') && hashesPassword(node);
  const rounds = keywordArgument(node, 'iterations') ?? argumentsOf(node)[3];
  return !!rounds && Number(resolveAlias(rounds).text.replaceAll('_', '')) < MIN_PBKDF2_ROUNDS;
}

function hashesPassword(node: Node): boolean {
  const hashed = wordsOf(fieldText(node, 'arguments'));
  if (!/\b(?:password|passwd)\b(?! (?:hash|reset|token))/.test(hashed)) return false;
  return !mentionsChecksum(purposeOf(node));
}

export const SECURITY_RULES: readonly SyntaxRule[] = [
  {
    ...common.UNSAFE_DESERIALIZATION,
    callee: /(?:^|\.)(?:unsafe_|full_)?load(?:s|_all)?$/,
    check: gradeLoading,
    flags: ['yaml.unsafe_load(request.data)', 'joblib.load(request.files["model"])'],
    downgrades: [
      'def read(path):\n    return torch.load(path)',
      'import numpy as np\ndef read(path):\n    return np.load(path, allow_pickle=True)',
    ],
    allows: ['torch.load(input(), weights_only=True)', 'numpy.load(input())', 'json.load(input())'],
  },
  {
    ...common.TLS_CHECK_DISABLED,
    nodeTypes: ['assignment', 'keyword_argument'],
    check: gradeTlsSetting,
    flags: [
      'self.session.verify = False',
      'session.get(url, verify=False)',
      'context.verify_mode = ssl.CERT_NONE',
      'urllib3.PoolManager(cert_reqs="CERT_NONE")',
      'import aiohttp\naiohttp.TCPConnector(ssl=False)',
      'ssl._create_default_https_context = ssl._create_unverified_context',
    ],
    downgrades: ['context.check_hostname = False'],
    allows: [
      'session.verify = "company-ca.pem"',
      'if options.insecure:\n    session.verify = False',
      'redis.Redis(ssl=False)',
      'archive.unpack(verify=False)',
    ],
  },
  {
    ...common.WEAK_CIPHER,
    callee: /(?:^|\.)(?:new|TripleDES|CBC|CTR|GCM|CFB|OFB)$/,
    check: isWeakCipher,
    flags: [
      'AES.new(key, AES.MODE_ECB)',
      'ARC4.new(key)',
      'IV = b"0" * 16\nAES.new(key, AES.MODE_CBC, iv=IV)',
    ],
    allows: ['AES.new(key, AES.MODE_GCM)', 'AES.new(key, AES.MODE_CBC, os.urandom(16))'],
  },
  {
    ...common.WEAK_HASH,
    callee: /(?:^|\.)(?:sha(?:224|256|384|512|3_\d+)|new|pbkdf2_hmac)$/,
    check: isWeakHash,
    flags: [
      'hashlib.sha256((salt + password).encode())',
      'hmac.new(key, body, hashlib.md5)',
      'hashlib.pbkdf2_hmac("sha256", password, salt, 1_000)',
    ],
    allows: [
      'hashlib.sha256(body)',
      'hashlib.pbkdf2_hmac("sha256", password, salt, 600_000)',
      'hashlib.scrypt(password, salt=salt)',
    ],
  },
  {
    ...common.OLD_TLS_VERSION,
    harm: 'Versions before 1.2 have known attacks. Use `ssl.create_default_context`.',
    nodeTypes: ['call', 'assignment'],
    check: (node) => ALLOWS_OLD_TLS.test(node.text) && !isOptedInto(node),
    flags: [
      'ssl.SSLContext(ssl.PROTOCOL_TLSv1)',
      'context.minimum_version = ssl.TLSVersion.TLSv1_1',
    ],
    allows: [
      'ssl.SSLContext(ssl.PROTOCOL_TLSv1_2)',
      'context.minimum_version = ssl.TLSVersion.TLSv1_3',
    ],
  },
  {
    ...SECURITY_RISK,
    id: 'signature-check-disabled',
    title: "A token's signature is not checked",
    harm: 'Anyone can forge its claims, so they must not be trusted.',
    callee: /(?:^|\.)jwt\.decode$/,
    check: (node) => /\bverify(?:_signature)?["']?\s*[:=]\s*False/.test(node.text),
    flags: ['jwt.decode(token, options={"verify_signature": False})'],
    allows: ['jwt.decode(token, key, algorithms=["HS256"], options={"verify_aud": False})'],
  },
];
