import { beforeAll, expect, it } from 'vitest';
import { isAtLeast } from '../../../src/core/records/finding.js';
import { newSource } from '../../../src/core/text/source.js';
import { findScannerSuppressions } from '../../../src/scan/suppressions/apply-suppressions.js';
import { scanFiles } from '../../support/scanners.js';
import { githubToken } from '../../support/secrets.js';

/** In a case, `FAULT` stands for a line that is reported unless a comment silences it. */
const LANGUAGES = {
  js: { fault: 'eval(location.hash);', wrap: (code: string) => code },
  tsx: {
    fault: '<p dangerouslySetInnerHTML={{ __html: location.hash }} />',
    wrap: (code: string) => `<div>\n${code}\n</div>`,
  },
  py: { fault: 'eval(input())', wrap: (code: string) => code },
  go: {
    fault: 'exec.Command("sh", "-c", r.FormValue("a")).Run()',
    wrap: (code: string) =>
      code.includes('func ')
        ? `package a\n${code}`
        : `package a\nfunc f(r *http.Request) {\n${code}\n}`,
  },
  java: {
    fault: 'db.executeQuery("SELECT a FROM b WHERE c = " + request.getParameter("c"));',
    wrap: (code: string) => `class A {\n${code}\n}`,
  },
  yml: { fault: `key: ${githubToken()}`, wrap: (code: string) => code },
};

type Case = [language: keyof typeof LANGUAGES, code: string, reported: number, listed: number];

const CASES: Case[] = [
  ['js', 'FAULT // eslint-disable-line no-eval\nFAULT', 1, 1],
  ['js', '// eslint-disable-next-line no-console, no-eval -- trusted\nFAULT\nFAULT', 1, 1],
  ['js', '/* eslint-disable-next-line\n   security/detect-eval-with-expression */\nFAULT', 0, 1],
  ['js', '// oxlint-disable-next-line eslint/no-eval\r\nFAULT', 0, 1],
  ['js', 'FAULT\n/* eslint-disable */\nFAULT\nFAULT\n/* eslint-enable no-eval */\nFAULT', 2, 1],
  ['js', '/* eslint-disable no-eval */\n/* eslint-enable no-console */\nFAULT', 0, 1],
  ['js', '/* eslint no-eval: "off" */\nFAULT', 0, 1],
  ['js', '/* eslint no-eval: "error" */\nFAULT', 1, 0],
  ['js', '// eslint-disable no-eval\nFAULT', 1, 0],
  ['js', '// eslint-disable-next-line no-console -- not no-eval\nFAULT', 1, 0],
  ['js', 'a = `\n/* eslint-disable */`;\nFAULT', 1, 0],
  ['js', '// Never add eslint-disable-next-line here.\nFAULT', 1, 0],
  ['js', `// eslint-disable-next-line\nkey = "${githubToken()}";`, 1, 1],
  ['js', '// biome-ignore lint/security/noGlobalEval: trusted,\n// really\nFAULT\nFAULT', 1, 1],
  ['js', '// biome-ignore-all lint/security: trusted\nFAULT\nFAULT', 0, 1],
  ['js', '// biome-ignore-start lint: a\nFAULT\n// biome-ignore-end lint: a\nFAULT', 1, 1],
  [
    'js',
    '// biome-ignore lint/suspicious/noExplicitAny: a\nFAULT\n// biome-ignore format: a\nFAULT',
    2,
    0,
  ],
  ['js', '// nosemgrep: javascript.browser.security.eval-detected.eval-detected\nFAULT', 0, 1],
  ['js', 'FAULT // nosemgrep\nFAULT', 1, 1],
  ['js', 'FAULT // nosemgrep: javascript.lang.security.audit.sqli.node-mysql-sqli', 1, 1],
  ['js', 'FAULT // NOSONAR trusted\nFAULT //nolint\nFAULT // NOPMD', 2, 1],
  ['tsx', '{/* eslint-disable-next-line react/no-danger */}\nFAULT\nFAULT', 1, 1],
  ['tsx', '{/* biome-ignore lint/security/noDangerouslySetInnerHtml: a */}\nFAULT\nFAULT', 1, 1],
  ['py', 'FAULT  # pylint: disable=eval-used\nFAULT', 1, 1],
  ['py', '# pylint: disable-next=invalid-name, W0123\nFAULT\nFAULT', 1, 1],
  ['py', 'FAULT\n# pylint: disable=eval-used\nFAULT\n# pylint: enable=eval-used\nFAULT', 2, 1],
  ['py', 'def _f():  # pylint: disable=eval-used\n    a = 1\n    FAULT\nFAULT', 1, 1],
  ['py', 'def _f():\n    FAULT\n    # pylint: disable=W\n    FAULT\nFAULT', 2, 1],
  ['py', 'if input():\n    # pylint: disable=all\n    FAULT\nelse:\n    FAULT', 1, 1],
  ['py', '# pylint: skip-file\nFAULT', 0, 1],
  ['py', 'FAULT  # pylint: disable=line-too-long\nFAULT  # noqa: E501\nFAULT  # nosec B101', 3, 0],
  [
    'py',
    'FAULT  # nosec B307\nFAULT  #nosec: a random value\nFAULT  # nosec eval\n# nosec\nFAULT',
    1,
    4,
  ],
  ['py', `import os\nos.system(\n${'    input() +\n'.repeat(7)}    ""\n)  # nosec`, 0, 1],
  ['py', 'print(a)  # type: ignore[name-defined]\nprint(b)  # type: ignore[misc]', 1, 1],
  [
    'py',
    'def _f(db, a):\n    q = f"SELECT b FROM c WHERE d = {a}"  # nosec B608\n    db.execute(q)',
    0,
    1,
  ],
  [
    'go',
    '// #nosec G201\nq := fmt.Sprintf("SELECT a FROM %s", r.FormValue("b"))\ndb.Query(q)',
    0,
    1,
  ],
  [
    'go',
    'q := "SELECT a FROM " + r.FormValue("b") // #nosec G202\nq += r.FormValue("c")\ndb.Query(q)',
    1,
    1,
  ],
  ['go', '// #nosec\nFAULT\nFAULT', 1, 1],
  ['go', 'a()\n// #nosec G204 -- not G101\n// More words.\nif a {\n\tb()\n\tFAULT\n}\nFAULT', 1, 1],
  ['go', 'FAULT // #nosec G204\nFAULT\nFAULT /* #nosec */\nFAULT //gosec:disable G204', 1, 3],
  ['go', 'if a { // #nosec\n\tFAULT\n}\nFAULT', 1, 1],
  ['go', 'switch {\ncase a:\n\t// #nosec\n\tFAULT\n\tFAULT\n}', 1, 1],
  ['go', '// #nosec G104\nFAULT\nFAULT //nolint:errcheck // not gosec', 2, 0],
  ['go', '// #nosec G401\nFAULT\n//lint:ignore SA4000 a\nFAULT', 2, 2],
  ['go', 'FAULT //nolint:errcheck,gosec // trusted\nFAULT // nolint\nFAULT', 1, 2],
  [
    'go',
    '//nolint:gosec\nfunc f(r *http.Request) {\n\ta()\n\tFAULT\n}\nfunc g(r *http.Request) {\n\tFAULT\n}',
    1,
    1,
  ],
  ['go', '//lint:ignore SA4000 on purpose\nif a == a {\n}\nif b == b {\n}', 1, 1],
  [
    'java',
    '@SuppressWarnings({"unchecked", "java:S2077"})\nvoid f() {\nFAULT\n}\nvoid g() {\nFAULT\n}',
    1,
    1,
  ],
  [
    'java',
    '@SuppressFBWarnings(\nvalue = "SQL_INJECTION_JDBC",\njustification = "a")\nvoid f() {\nFAULT\n}',
    0,
    1,
  ],
  [
    'java',
    '@SuppressFBWarnings\nvoid f() {\nFAULT\n}\n@SuppressWarnings("all")\nclass B { void g() {\nFAULT\n} }',
    0,
    2,
  ],
  [
    'java',
    '@SuppressWarnings("unchecked")\n@SuppressFBWarnings(value = "EI_EXPOSE_REP", justification = "all")\nvoid f() {\nFAULT\n}',
    1,
    0,
  ],
  [
    'java',
    'void f() {\nFAULT // NOPMD\nFAULT // NOSONAR\n//noinspection SqlSourceToSinkFlow\nFAULT\nFAULT\n}',
    1,
    3,
  ],
  [
    'yml',
    'FAULT # gitleaks:allow\n---\n# pragma: allowlist nextline secret\nFAULT\n---\nFAULT # noqa',
    1,
    2,
  ],
];

const files = CASES.map(([language, code], at) => {
  const { fault, wrap } = LANGUAGES[language];
  return newSource(`case${at}.${language}`, `${wrap(code.replaceAll('FAULT', fault))}\n`);
});
let reportedPaths: string[];

beforeAll(async () => {
  const matches = await scanFiles(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  const serious = matches.filter(({ finding }) => isAtLeast(finding.severity, 'medium'));
  reportedPaths = serious.map(({ finding }) => finding.path);
});

it('obeys and lists a comment within its scope, and only for the rules that it names', async () => {
  for (const [at, file] of files.entries()) {
    const reported = reportedPaths.filter((path) => path === file.path).length;
    const listed = (await findScannerSuppressions(file)).length;
    expect.soft([reported, listed], file.text).toEqual(CASES[at]?.slice(2));
  }
});

it.each([
  ['.flake8', '[flake8]\nbuiltins = _, ngettext\n'],
  [
    '.flake8',
    '\uFEFF[flake8]\r\nmax-line-length=99\r\nbuiltins=\r\n\t_,  # a\r\n# b\r\n\r\n\tngettext\r\nignore = other\r\n',
  ],
  ['.flake8', '  [flake8]\n  Builtins: "_" \'ngettext\' ; other\n  ignore = other\n'],
  ['setup.cfg', '[metadata]\nbuiltins = other\n[flake8]\nbuiltins = _ ngettext\n'],
  ['tox.ini', '[flake8] # lint\nbuiltins = _,ngettext,\n[testenv]\nbuiltins = other\n'],
  ['.pylintrc', '[VARIABLES]\nadditional-builtins=_,\n    ngettext\n'],
  ['pyproject.toml', '[tool.pylint.variables]\nadditional-builtins = ["_", "ngettext"]\n'],
  ['pyproject.toml', '[tool.ruff]\nbuiltins = ["_"]\n[tool.flake8]\nbuiltins = "ngettext"\n'],
])('accepts the built-in names that %s declares: %j', async (name, text) => {
  const matches = await scanFiles({
    [name]: text,
    'app/a.py': 'print(_, ngettext)\nprint(other)\n',
  });

  expect(matches.map(({ finding }) => `${finding.line} ${finding.rule}`)).toEqual(['2 ruff/F821']);
});
