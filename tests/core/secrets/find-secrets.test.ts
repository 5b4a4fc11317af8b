import { describe, expect, it } from 'vitest';
import { findSecrets } from '../../../src/core/secrets/find-secrets.js';
import { githubToken, noise, privateKeyLines } from '../../support/secrets.js';

const key = noise(32);
const hex = noise(40, '0123456789abcdef');
const password = ['Tr0ub', '4dor!'].join('');
const word = ['sun', 'shine'].join('');

describe('a credential with no known token format', () => {
  it.each([
    ['app.py', `DB_PASSWORD = "${password}"`, password, 'medium'],
    ['app.py', `connect(key=name,passwd='${word}')`, word, 'medium'],
    ['app.py', `password: str = "${password}"`, password, 'medium'],
    ['app.py', `if form["password"] == "${password}":`, password, 'medium'],
    ['app.py', `app.config["SECRET_KEY"] = b"${hex}"`, hex, 'high'],
    ['app.py', `os.environ.get("API_TOKEN", "${key}")`, key, 'high'],
    ['app.py', `headers = {"Authorization": "Bearer ${key}"}`, key, 'high'],
    ['app.py', `# password = "${password}"`, password, 'medium'],
    ['app.py', `get("https://shop.io/v1?key=1&api_key=${key}&page=2")`, key, 'high'],
    ['app.py', `dsn = "Server=db;Password=${password};Port=1"`, password, 'medium'],
    ['app.py', `url = "postgres://shop:${password}@db.shop.io/main"`, password, 'high'],
    ['app.py', `url = "redis://:${password}@localhost:6379"`, password, 'medium'],
    ['app.js', `const clientSecret = process.env.SECRET || '${key}';`, key, 'high'],
    ['main.go', `apiKey := "${key}"`, key, 'high'],
    ['pom.xml', `<password>${password}</password>`, password, 'medium'],
    ['app.json', `{"accessToken": "${key}"}`, key, 'high'],
    ['.env', `export SMTP_PASS=${password}\r\n`, password, 'medium'],
    ['deploy.yml', `  password: ${word} # rotate`, word, 'medium'],
    ['tests/test_app.py', `token = "${key}"`, key, 'low'],
  ])('is found in %s: %s', (path, text, value, severity) => {
    const start = text.indexOf(value);
    const end = start + value.length;
    expect(findSecrets(text, path)).toMatchObject([{ value, severity, start, end }]);
  });
});

describe('text that only looks like a credential', () => {
  it.each([
    ['app.py', 'password = os.environ["DB_PASSWORD"]'],
    ['app.py', 'connect(password=password, token=self.access_token2)'],
    ['app.py', 'password = getpass("Password: ")'],
    ['app.py', 'api_key = "your-api-key-here"; password = "changeme"; secret = "<secret>"'],
    ['app.py', 'PASSWORD = "db_password"; API_SECRET = "SHOP_SECRET_V2"; token = "<|endoftext|>"'],
    ['app.py', 'labels = {"password": "Passwort", "new_password": "Enter it twice"}'],
    ['app.py', `commit = "${hex}"; cache_key = "${hex}"; public_key = "${key}"`],
    ['app.py', `password = "$2b$12$${noise(53)}"; password_hash = "${hex}"`],
    ['app.py', 'token = "AccessTokenAuthenticationV2"; private_key = "/etc/ssl/shop2024.key"'],
    ['app.py', 'url = f"postgres://{user}:{password}@db.shop.io/main"'],
    ['app.py', 'url = "postgres://shop:shop@db/main"; mail = "https://shop.io:8443/a@b.io"'],
    ['app.py', `def login():\n    """Call it as login(password="${password}")."""`],
    ['app.py', `key = "${['AKIA', 'IOSFODNN7', 'EXAMPLE'].join('')}"`],
    ['app.py', 'name = "sk-learn-pipeline-with-a-very-long-name-for-the-job"'],
    ['app.py', `stripe.api_key = "sk_test_${key}"`],
    ['app.py', `if line == "${privateKeyLines()[0]}":\n    return loadPrivateKeyFromPemFile(line)`],
    ['logo.svg', `data:image/png;base64,${noise(200)}+AIza${noise(35)}/${noise(20)}`],
    ['ci.yml', 'token: $TOKEN\npassword: {{ vault_password }}\nPOSTGRES_PASSWORD: postgres'],
    ['ci.yml', 'permissions:\n  id-token: write\nsecrets: inherit\npassword:\n  type: string'],
    ['README.md', `${privateKeyLines()[0]}\n${noise(32)}...\n${privateKeyLines().at(-1)}`],
    ['.env.example', `DB_PASSWORD=${password}`],
    ['tests/test_app.py', `login(password="${password}", url="ftp://ann:${password}@shop.io")`],
    ['tests/test_app.py', `token = "ghp_${'abcdef123456'.repeat(3)}"`],
  ])('is not reported in %s: %s', (path, text) => {
    expect(findSecrets(text, path)).toEqual([]);
  });
});

it.each([
  ['bare', privateKeyLines().join('\r\n')],
  ['escaped', JSON.stringify({ private_key: privateKeyLines().join('\n') })],
  [
    'quoted by the line',
    `KEY = (\n${privateKeyLines()
      .map((line) => `    b"${line}\\n"\n`)
      .join('')})`,
  ],
  ['encrypted', privateKeyLines().toSpliced(1, 0, 'Proc-Type: 4,ENCRYPTED', '').join('\n')],
])('finds a private key that is %s, to its last character', (_, text) => {
  const [secret, ...others] = findSecrets(text, 'deploy/key');
  expect(secret).toMatchObject({ rule: 'secret/private-key', severity: 'critical' });
  expect(secret?.value.endsWith(privateKeyLines().at(-2) ?? '?')).toBe(true);
  expect(others).toEqual([]);
});

// A search that is quadratic in any of these would not end.
it.each(['a', 'token=', 'password="', '://a:', 'sk-proj-', '/** ', privateKeyLines()[0] ?? ''])(
  'finishes scanning half a megabyte of %s',
  (unit) => {
    const text = `${unit.repeat(2 ** 19 / unit.length)}${' '.repeat(200)}${githubToken()}`;
    expect(findSecrets(text, 'big.yml').at(-1)).toMatchObject({ rule: 'secret/github-token' });
  },
);
