import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import {
  findScannerSuppressions,
  findSuppressions,
} from '../../../src/scan/suppressions/apply-suppressions.js';
import { placesOf, scanFiles } from '../../support/scanners.js';
import { githubToken } from '../../support/secrets.js';

const OURS = [
  '#NOQA',
  '# noqa: F821',
  '# ruff: noqa',
  '# flake8: noqa',
  '# ruff: disable[F821]',
  '# ruff: ignore[F821]',
  '# nosec B602',
  '# pylint: disable=all',
  '# why # codecraft: ignore[F821]',
];
const OTHERS = [
  '# type: ignore[misc]',
  '# pragma: no cover',
  '# pylint: disable=C0301',
  '# noqa: E501',
];

it('finds every kind of suppression comment, and picks out those that silence our scanners', async () => {
  const file = newSource(
    'a.py',
    [...OURS, ...OTHERS].map((text) => `x = "#'"  ${text}\r\n`).join(''),
  );
  const listed = (comments: string[]) =>
    comments.map((comment, at) => ({ path: 'a.py', line: at + 1, comment }));
  expect(findSuppressions(file)).toEqual(listed([...OURS, ...OTHERS]));
  expect(await findScannerSuppressions(file)).toEqual(listed(OURS));
});

it('does not mistake a string or prose for a suppression comment', async () => {
  const long = 'a\\"'.repeat(300_000);
  const text = `a = "\\" # noqa"\nb = """\n# nosec ${long}\n"""\n# nosecond thoughts\nc = 1  # noqa\n`;
  expect(findSuppressions(newSource('a.py', text))).toMatchObject([{ line: 6 }]);
  expect(await findScannerSuppressions(newSource('a.md', 'Write # noqa to silence it.'))).toEqual(
    [],
  );
});

it('silences what a comment names, and nothing more', async () => {
  const token = `key = "${githubToken()}"`;
  const silenced = [
    'print(a)  # noqa: F821',
    'print(a)  # codecraft: ignore',
    'print(a)  # codecraft: ignore[F632, ruff/F821] set by the host',
    '# codecraft: ignore[F821]\nprint(a)',
    'eval(input())  # nosec',
    'import os\nos.system(\n    input()\n)  # nosec B605',
    `${token}  # codecraft: ignore[secret]`,
    `${token}  # noqa: E501, S105`,
    `${token}  # pragma: allowlist secret`,
  ];
  const reported = [
    'print(a)  # nosec',
    'print(a)  # codecraft: ignore[F632]',
    'print(a, "# codecraft: ignore")',
    'print(1)  # codecraft: ignore\nprint(a)',
    'eval(input())  # nosec B602',
    `${token}  # noqa`,
  ];
  const matches = await scanFiles({
    ...Object.fromEntries(silenced.map((text, at) => [`silenced${at}.py`, text])),
    ...Object.fromEntries(reported.map((text, at) => [`reported${at}.py`, text])),
    'a.js': `${token}; // codecraft: ignore[secret/github-token]`,
  });
  expect(placesOf(matches).map((place) => place.split(':')[0])).toEqual(
    reported.map((_, at) => `reported${at}.py`),
  );
});
