import { describe, expect, it } from 'vitest';
import { findSecrets } from '../../../src/core/secrets/find-secrets.js';
import { createRedactor, hideSecretsIn } from '../../../src/core/secrets/redact.js';
import { ALPHANUMERIC, noise } from '../../support/secrets.js';

const key = noise(32);
const password = ['Tr0ub', '4dor9'].join('');
const word = ['sun', 'shine'].join('');
const phrase = ['purple monkey', 'rides bicycles'].join(' ');
const awsId = `AKIA${noise(16, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567')}`;
const awsSecret = `${noise(20)}/${noise(9)}+${noise(9, ALPHANUMERIC, 'b')}`;
const googleKey = `AIza${noise(35)}`;
const hex = (seed: string) => noise(32, '0123456789abcdef', seed);
const base64 = (text: string) => Buffer.from(text).toString('base64');
const jwt = (role: string) =>
  `eyJhbGciOiJIUzI1NiJ9.${Buffer.from(JSON.stringify({ role })).toString('base64url')}.${noise(43)}`;

/** Reported once, and hidden in the file as a model would see it. `§` stands for the value. */
function expectFound(path: string, template: string, value: string): void {
  for (const ending of ['\n', '\r\n']) {
    const text = `${template}\n`.replaceAll('\n', ending).replace('§', () => value);
    const start = text.indexOf(value);
    const found = findSecrets(text, path).filter((secret) => secret.start === start);
    expect(found.map((secret) => secret.value)).toEqual([value]);

    const redactor = createRedactor();
    hideSecretsIn({ text, path }, redactor);
    expect(redactor.redact(text.replace(/^/gm, '7 | '))).not.toContain(value);
  }
}

describe('a password', () => {
  const takesSpaces = [
    ['Dockerfile', 'FROM alpine\nENV DB_PASSWORD §'],
    ['api.dockerfile', 'env DB_PASSWORD "§"'],
    ['Containerfile', 'ARG ADMIN_PASSWORD="§"'],
    ['Dockerfile', 'RUN echo "root:§" | chpasswd'],
    ['app.py', 'PASSWORD = "§"'],
    ['app.py', 'self.password = "§"'],
    ['app.py', 'smtp.login (  # Who\n    "bob",  # and how.\n    "§",\n)'],
    ['app.py', 'User.objects.create_superuser("bob", "bob@shop.io", "§")'],
    ['app.py', 'client.username_pw_set("bob", "§")'],
    ['Dockerfile', 'ONBUILD ENV\tDB_PASSWORD\t§'],
    ['Keys.java', 'keyStore.load(stream, "§".toCharArray());'],
    ['build.gradle', '  storePassword "§"'],
    ['main.tf', 'variable "db_password" {\n  type = string\n  default = "§"\n}'],
    ['run.ps1', 'ConvertTo-SecureString "§" -AsPlainText'],
    ['pod.yaml', '- value: §\n  name: DB_PASSWORD'],
    ['db_it.properties', 'db.password=§'],
    ['app.py', 'PASSPHRASE = (\n    "§"\n)'],
    ['app.py', 'PASSWORD = """§"""'],
    ['app.py', 'smtp.login("bob", "§")'],
    ['app.py', "ftp.login(\n    users[0],\n    '§',\n)"],
    ['app.py', 'requests.get(url, auth=("bob", "§"))'],
    ['app.py', 'HTTPBasicAuth(name(1, 2), "§")'],
    ['app.py', 'pymysql.connect("db", "bob", "§", "shop")'],
    ['app.py', 'ldap.simple_bind_s("cn=bob", "§")'],
    ['app.py', 'user.set_password("§")'],
    ['app.py', 'os.getenv("DB_PASSWORD", "§")'],
    ['app.py', 'os.getenv("DB_PASSWORD") or "§"'],
    ['app.py', 'run(["tool", "--password", "§"])'],
    ['app.js', "const dbPassword =\n  '§';"],
    ['app.js', "const options = { user: 'bob', password: '§' };"],
    ['app.js', "signInWithEmailAndPassword(auth, 'bob@shop.io', '§')"],
    ['app.ts', "new Sequelize('shop', 'bob', `§`, { dialect })"],
    ['app.ts', "await redisClient.auth('§')"],
    ['main.go', 'smtp.PlainAuth("", "bob", "§", "mail.shop.io")'],
    ['main.go', 'req.SetBasicAuth("bob", "§")'],
    ['main.go', 'var password string = "§"'],
    ['main.go', 'jwtSecret := []byte("§")'],
    ['Db.java', 'DriverManager.getConnection(url, "bob", "§");'],
    ['Db.java', 'new PasswordAuthentication("bob", "§".toCharArray());'],
    ['Db.java', 'props.put("mail.smtp.password", "§");'],
    ['Db.java', 'source.setPassword("§");'],
    ['wp-config.php', "define( 'DB_PASSWORD', '§' );"],
    ['deploy', "#!/bin/sh\nexport DB_PASSWORD='§'"],
    ['deploy.sh', 'tool --password "§" --verbose'],
    ['deploy.sh', 'curl -s \\\n  -u "bob:§" https://shop.io'],
    ['.env', 'DB_PASSWORD=§'],
    ['app.properties', 'spring.datasource.password = §'],
    ['app.yml', 'db:\n  password: § # rotate'],
    ['compose.yml', 'environment:\n  - DB_PASSWORD=§'],
    ['pod.yaml', 'env:\n  - name: DB_PASSWORD\n    value: §'],
    ['task.json', '{ "name": "DB_PASSWORD", "value": "§" }'],
    ['pom.xml', '<password>§</password>'],
    ['beans.xml', '<property name="password" value="§"/>'],
    ['site.xml', '<name>db.password</name>\n<value>§</value>'],
    ['init.sql', "CREATE USER 'bob'@'%' IDENTIFIED BY '§';"],
    ['init.sql', "alter role bob with login password '§';"],
  ];
  const oneWord = [
    ['Dockerfile', 'ENV A=1 \\\n    DB_PASSWORD=§ B=2'],
    ['deploy.sh', 'tool --password § deploy'],
    ['pod.yaml', 'args:\n  - --password\n  - §'],
    ['pod.yaml', 'env: [{ name: DB_PASSWORD, value: § }]'],
    ['deploy.sh', 'curl --user bob:§ https://shop.io'],
    ['deploy.sh', 'mysql -u root -p§ shop'],
    ['deploy.sh', 'sshpass -p § ssh -p 2222 host'],
    ['deploy.sh', 'docker login -u bob -p § registry'],
    ['deploy.sh', 'redis-cli -h cache -a § ping'],
    ['package.json', '{ "scripts": { "db": "PGPASSWORD=§ psql" } }'],
    ['main.go', 'sql.Open("postgres", "host=db user=bob password=§ dbname=shop")'],
    ['main.go', 'sql.Open("mysql", "bob:§@tcp(db:3306)/shop")'],
    ['.netrc', 'machine shop.io\n  login bob\n  password §'],
    ['.pgpass', 'db:5432:shop:bob:§'],
    ['.npmrc', '//registry.shop.io/:_password=§'],
    ['redis.conf', 'requirepass §'],
    ['app.yml', 'password: >-\n  §'],
  ];
  const notAWord = [
    ['app.py', 'ssh.connect("db.shop.io", 22, "bob", "§")'],
    ['app.js', "client.auth('bob', '§')"],
    ['app.js', "imap.login('mail.shop.io', 'bob', '§')"],
    ['app.js', "auth: { user: 'bob', pass: '§' }"],
    ['app.js', "btoa('bob:§')"],
    ['main.go', 'conn.Bind("cn=bob", "§")'],
    ['users.csv', 'name,password,role\nbob,§,admin'],
    ['compose.yml', `PASSWORD: $\{DB_PASSWORD:-§}`],
    ['messages_de.properties', 'db.password=§'],
  ];

  it.each(takesSpaces)('is found, even with spaces, in %s: %s', (path, template) => {
    for (const value of [password, word, phrase]) expectFound(path, template, value);
  });

  it.each(oneWord)('is found in %s: %s', (path, template) => {
    for (const value of [password, word]) expectFound(path, template, value);
  });

  it.each(notAWord)('is found, unless it is a plain word, in %s: %s', (path, template) => {
    expectFound(path, template, password);
    expect(findSecrets(template.replace('§', word), path)).toEqual([]);
  });

  it.each([
    'Correct Horse Battery Staple',
    'my dog is not your dog',
    'Geheimnis',
    'my.dog.rex',
    'I love my 2 cats!',
    'pässw0rt-lang',
    'a(b)9#Zq,x',
  ])('may be %s', (value) => expectFound('app.py', 'PASSWORD = "§"', value));
});

describe('a key or token', () => {
  it.each([
    ['app.py', `boto3.Session("${awsId}", "§")`, awsSecret],
    ['app.py', `KEYS = ("§", "${awsId}")`, awsSecret],
    ['app.js', `const a = '${awsId}';\n// The other half.\nconst b = '§';`, awsSecret],
    ['keys.csv', `User,Id,Value\nbob,${awsId},§`, awsSecret],
    ['.passwd-s3fs', `${awsId}:§`, awsSecret],
    ['app.py', `open("s3://${awsId}:§@bucket/a")`, awsSecret],
    ['app.py', `open("s3://${awsId}:§@bucket/a")`, encodeURIComponent(awsSecret)],
    ['tests/test_s3.py', `Session("${awsId}", "§")`, awsSecret],
    ['app.py', 'boto3.Session(key_id, "§")', awsSecret],
    ['sms.py', `send("AC${hex('id')}", "§")`, hex('token')],
    ['oss.py', `pair = ["LTAI${noise(20)}", "§"]`, noise(30)],
    ['App.java', 'new ClientCredential("shop", "§")', key],
    ['deploy.sh', 'curl -H "Authorization: Bearer §" https://shop.io', key],
    ['app.py', 'run("curl -H \'X-Api-Key: §\' https://shop.io")', key],
    ['main.go', 'req.Header.Set("Authorization", "Bearer §")', key],
    ['app.js', "xhr.setRequestHeader('Authorization', 'Basic §')", base64(`bob:${word}`)],
    ['.npmrc', '_auth=§', base64(`bob:${word}`)],
    ['deploy.sh', 'tool --api-key § deploy', key],
    ['Dockerfile', 'ENV API_TOKEN §', key],
    ['app.js', "const gemini = { apiKey: '§', model };", googleKey],
    ['app.js', "const a = { authDomain: 'a.firebaseapp.com' };\nai({ apiKey: '§' });", googleKey],
    ['app.js', "const a = { authDomain: 'a.firebaseapp.com', geminiApiKey: '§' };", googleKey],
    ['.env', 'FIREBASE_AUTH_DOMAIN=a.firebaseapp.com\nGEMINI_API_KEY=§', googleKey],
    ['.env', 'ALGOLIA_ADMIN_API_KEY=§', hex('admin')],
    ['.env', 'ELASTICSEARCH_API_KEY=§', key],
    ['app.js', "const apiKey = '§';", jwt('service_role')],
    ['sealed.yml', `spec:\n  encryptedData:\n    a: b\n  template:\n    token: §`, key],
    ['secret.yml', 'kind: Secret\ndata:\n  password: §', base64(password)],
    ['locales/de.json', '{ "apiKey": "§" }', key],
  ])('is found in %s: %s', expectFound);
});

describe('a value that is not a secret', () => {
  const variable = (inside: string) => `$\{${inside}}`;
  const interpolations = [
    ...[':?Variable not set', '?unset', ':?', ':-', ':-postgres', ':+given', '-', ''].map((rest) =>
      variable(`POSTGRES_PASSWORD${rest}`),
    ),
    variable(`DB_PASSWORD:-${variable('ROOT_PASSWORD:?Variable not set')}`),
    variable('{ secrets.DB_PASSWORD }'),
    variable('ssm:/shop/db_password~true'),
    variable('db.password:'),
    '$DB_PASSWORD',
    '$$DB_PASSWORD',
    '$env:DB_PASSWORD',
    'app_$DB_PASSWORD',
    '$(cat /run/secrets/db_password)',
    '%DB_PASSWORD%',
    '{{ .Values.db.password | urlquery }}',
    '{{resolve:secretsmanager:shop:SecretString:password}}',
    '<%= db_password %>',
    '#{db_password}',
    '((db_password))',
    '%env(DB_PASSWORD)%',
  ];

  it.each(interpolations)('is not reported if it is the interpolation %s', (value) => {
    const lines = [
      `url: postgresql://app:${value}@db.shop.io:5432/shop`,
      `- URL=postgresql://${variable('DB_USER:?Variable not set')}:${value}@db.shop.io/shop`,
      `password: ${value}`,
      `password: "${value}"`,
      `- DB_PASSWORD=${value}`,
      `run: mysql -p${value} && curl -u bob:${value} a && tool --password ${value}`,
    ];
    for (const path of ['compose.yml', 'run.sh']) {
      expect(findSecrets(lines.join('\n'), path)).toEqual([]);
    }
  });

  it.each([
    ['web.js', `const a = {\n  apiKey: "${googleKey}",\n  authDomain: "shop.io",\n};`],
    ['web.ts', `const firebaseConfig = { projectId: 'shop', apiKey: '${googleKey}' };`],
    ['web.json', `{ "messagingSenderId": "1", "apiKey": "${googleKey}" }`],
    ['.env', `VITE_FIREBASE_API_KEY=${googleKey}`],
    ['app/google-services.json', `"api_key": [{ "current_key": "${googleKey}" }]`],
    ['web.js', `const apiKey = 'pk_live_${key}', token = 'pk.eyJ${key}.${noise(22)}';`],
    ['web.js', `posthog.init({ apiKey: 'phc_${noise(43)}' }); const apiKey = '${jwt('anon')}';`],
    ['web.js', `Sentry.init({ dsn: 'https://${hex('')}@o1.ingest.sentry.io/2' });`],
    ['site.js', `algolia: { appId: 'A1B2', apiKey: '${hex('')}', indexName: 'shop' }`],
    ['.env', `ALGOLIA_SEARCH_API_KEY=${hex('')}`],
    ['sealed.yml', `spec:\n  encryptedData:\n    a: b\n    password: Ag${noise(60)}==`],
    ['sealed.json', `{ "encryptedData": { "api-key": "Ag${noise(60)}" } }`],
    ['values.yml', `password: AgB${noise(700)}=`],
    ['sops.yml', `password: ENC[AES256_GCM,data:${key},iv:${key},tag:${key},type:str]`],
    ['vars.yml', `password: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  ${hex('')}`],
    ['app.properties', `a.password=ENC(${key})\nb.password={cipher}${hex('')}`],
    ['.env', `DB_PASSWORD="encrypted:${key}"\nENCRYPTED_PASSWORD=${key}`],
    ['any.properties', 'login.secret=Geheimschl\\u00fcssel\nlogin.password=Mot de passe'],
    ['messages_fi.properties', 'login.password=salasana\nlogin.secret=salainen avain'],
    ['src/nl.json', '{ "password": "wachtwoord", "clientSecret": "geheime sleutel" }'],
    ['config/locales/devise.pt-BR.yml', 'password: palavra-passe\nsecret: chave secreta'],
    ['res/values-tr/strings.xml', '<string name="password">parola</string>'],
    ['de.po', 'msgid "Password: "\nmsgstr "password=kennwort"'],
    ['form.js', "const errors = { password: 'must be at least 8 characters' };"],
    ['form.js', "const labels = { password: 'Pick something long', secret: 'Shared secret' };"],
    ['form.js', "errors.password = 'Too short'; const WRONG_PASSWORD = 'Try that again';"],
    ['form.js', 'url = "?password=" + password + "&user=" + user;'],
    ['form.js', "type = hidden ? 'password' : 'textual'; field('password', 'current');"],
    ['app.js', "passport.authenticate('local', { session }); signIn('github', { redirect });"],
    ['app.js', "socket.connect(80, 'db1.shop.io'); route({ auth: ['read', 'admin'] });"],
    ['app.py', 'login(request, user, "django.contrib.auth.backends.ModelBackend")'],
    ['app.py', 'button.connect("clicked", "on_click2"); boto3.Session(name, "eu-west-1")'],
    ['app.py', 'parser.add_argument("--password", "-p", help="Use --password to log in")'],
    ['app.py', 'run(["tool", "--password", password, "--token", "--verbose"])'],
    ['app.py', `ids = ["${awsId.slice(0, 19)}", "${awsSecret}"]`],
    ['run.sh', 'mysql -u root -p shop; docker run -p 8080:80 -u 1000:1000 a; mkdir -p build'],
    ['run.sh', 'docker login --password-stdin; PASSWORD=`cat file`'],
    ['Dockerfile', 'ARG DB_PASSWORD\nENV DB_PASSWORD $DB_PASSWORD\nENV DB_PASSWORD_FILE /run/a'],
    ['pod.yaml', '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password'],
    ['stack.yml', 'Password: !Ref DatabasePassword\nsecret: The one that signs cookies.'],
    ['form.js', 'a ? b ? c : "This is a common password" : "english_words" === d'],
    ['package.json', '{ "pbkdf2-password": "^1.2.1" }'],
    ['tests/test_mail.py', `smtp.login("bob", "${password}"); PASSWORD = "${phrase}"`],
  ])('is not reported in %s: %s', (path, text) => {
    expect(findSecrets(text, path)).toEqual([]);
  });

  it('is not reported if it is a commit hash or a path near a key id', () => {
    const text = `${awsId} ${hex('')}${hex('a').slice(0, 8)} src/main/java/com/shop/storage/Uploaders`;
    expect(findSecrets(text, 'notes.txt')).toMatchObject([{ value: awsId }]);
  });
});
