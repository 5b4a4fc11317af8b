import { fieldText } from '../../../syntax/nodes.js';
import { SECURITY_RISK, SEVERE_RISK } from '../../rule-description.js';
import { scopeOf, statementOf } from '../../syntax/python/nodes.js';
import type { RuffContext, RuffRule } from '../rule.js';

const CREDENTIAL_WORD =
  /passw|pwd|secret|token(?!s|i[sz])|salt|nonce|signature|credential|api_?key|session_?(?:id|key)|(?:reset|verification|auth)_?code|(?<![a-z])(?:otp|pin|sign)(?![a-z])/i;

/** Whether the statement, or the name of its function, mentions a credential. */
function mentionsCredential({ node }: RuffContext): boolean {
  const scope = scopeOf(node);
  const statement = statementOf(node);
  // A hash is often created empty, and given its input by `update` on the next line.
  const update = /^\w+\.update\(.*/.exec(statement.nextNamedSibling?.text ?? '')?.[0] ?? '';
  return CREDENTIAL_WORD.test(`${fieldText(scope, 'name')} ${statement.text} ${update}`);
}

export const SECURITY_RULES: readonly RuffRule[] = [
  {
    ...SEVERE_RISK,
    codes: ['S501'],
    title: 'TLS certificate is not checked',
    harm: 'Anyone on the network path can read and change this traffic.',
    flags: ['requests.get(url, verify=False)'],
    allows: ['requests.get(url, verify="company-ca.pem")'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S323', 'S502', 'S507'],
    title: 'Connection can be intercepted',
    harm: 'It accepts any certificate or host key, or uses an insecure protocol version.',
    flags: [
      'ssl._create_unverified_context()',
      'ssl.wrap_socket(sock, ssl_version=ssl.PROTOCOL_SSLv3)',
      'from paramiko import client\nssh = client.SSHClient()\nssh.set_missing_host_key_policy(client.AutoAddPolicy)',
    ],
    allows: ['ssl.create_default_context()'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S303', 'S324'],
    title: 'Weak hash',
    harm: 'It is not safe for passwords and signatures. For a checksum, pass `usedforsecurity=False`.',
    check: (context) => (mentionsCredential(context) ? 'medium' : 'low'),
    flags: [
      'def store(password):\n    return hashlib.md5(password.encode()).hexdigest()',
      'digest = hashlib.sha1()\ndigest.update(password)',
      'from Crypto.Hash import MD5\nsignature = MD5.new(body)',
    ],
    downgrades: ['etag = hashlib.sha1(body).hexdigest()'],
    allows: ['hashlib.sha256(body)', 'hashlib.md5(body, usedforsecurity=False)'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S311'],
    title: 'Guessable secret',
    harm: 'The `random` module is predictable. Use `secrets`.',
    check: mentionsCredential,
    flags: ['def reset_token():\n    return random.randbytes(16)', 'otp = random.randint(0, 9999)'],
    allows: ['delay = random.random()', 'token = secrets.token_hex()'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S304', 'S305', 'S505'],
    title: 'Weak encryption',
    harm: 'This cipher, mode or key size does not keep the data secret.',
    flags: [
      'from Crypto.Cipher import DES\nDES.new(key)',
      'from cryptography.hazmat.primitives.ciphers import modes\nmodes.ECB()',
      'from Crypto.PublicKey import RSA\nRSA.generate(1024)',
    ],
    allows: ['from Crypto.PublicKey import RSA\nRSA.generate(3072)'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S201'],
    title: "Flask's debugger is on",
    harm: 'Anyone who can reach the server can run code through it.',
    flags: ['from flask import Flask\napp = Flask(__name__)\napp.run(debug=True)'],
    allows: ['from flask import Flask\napp = Flask(__name__)\napp.run()'],
  },
  {
    ...SECURITY_RISK,
    codes: ['S701'],
    title: 'Templates are not escaped',
    harm: "A value that holds HTML can run scripts in a reader's browser.",
    // Jinja also renders code, settings and prompts, where escaping would be wrong.
    check: ({ file }) => /html|<\/\w+>/i.test(file.text),
    flags: ['jinja2.Environment().get_template("page.html")'],
    allows: [
      'jinja2.Environment(autoescape=True).get_template("page.html")',
      'jinja2.Environment().get_template("nginx.conf")',
    ],
  },
  {
    ...SECURITY_RISK,
    codes: ['S202'],
    title: 'Archive is extracted without a filter',
    harm: 'Before Python 3.14 an archive entry can be written outside the target folder. Pass `filter="data"`.',
    // Ruff flags any `extractall` in a file that imports tarfile, and zipfile's is safe.
    check: ({ node }) =>
      /tarfile/.test(scopeOf(node).text) && !/zip|filter=/i.test(statementOf(node).text),
    flags: ['def unpack(path):\n    tarfile.open(path).extractall("out")'],
    allows: [
      'def unpack(path):\n    tarfile.open(path).extractall("out", filter="data")',
      'def unpack(path):\n    zipfile.ZipFile(path).extractall("out")',
    ],
  },
  {
    ...SECURITY_RISK,
    codes: ['S103', 'S306'],
    title: 'File can be overwritten by other users',
    harm: 'Another account on the machine can replace its contents.',
    // Ruff also flags a mode that merely lets the group run the file.
    check: ({ node }) => !/^0o\d*[0145]$/.test(node.text),
    flags: ['os.chmod("keys", 0o777)', 'tempfile.mktemp()'],
    allows: ['os.chmod("run.sh", 0o755)', 'tempfile.mkstemp()'],
  },
  {
    ...SECURITY_RISK,
    codes: ['PLE2502'],
    title: 'Invisible characters reorder this line',
    harm: 'What a reviewer sees may not be what Python runs.',
    // Right-to-left text needs the direction marks. Only overrides and isolates disguise code.
    check: ({ node }) => /[\u202a-\u202e\u2066-\u2069]/.test(node.text),
    flags: ['role = "user\u202e"'],
    allows: ['date_format = "d\u200f/m"'],
  },
];
