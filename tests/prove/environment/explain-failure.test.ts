import { expect, it } from 'vitest';
import type { Files } from '../../support/directory.js';
import { examine, failed, PATH, passed } from '../scripted-suite.js';

const NODE_20 = 'node:test on Node 20.20.2';
const WORKFLOW = '.github/workflows/ci.yml';

interface Case {
  readonly message: string;
  readonly output?: string;
  readonly files?: Files;
  readonly headFiles?: Files;
  readonly description?: string;
  readonly versions?: object[];
  readonly passesOnBase?: boolean;
}

function examineFailure({ message, output = '', files, passesOnBase, ...rest }: Case) {
  const kind = message.startsWith('Assertion') ? 'assertion' : 'exception';
  return examine({
    ...rest,
    baseFiles: files,
    head: () => [failed('a', { kind, message, output, frames: [{ path: PATH, line: 1 }] })],
    base: () => (passesOnBase ? [passed('a')] : []),
    milliseconds: 100_000,
  });
}

const asks = (range: string, tool = 'node', isRequired = false) => ({
  tool,
  range,
  isRequired,
  source: 'a file',
});

const missing = (name: string) =>
  `FileNotFoundError: [Errno 2] No such file or directory: '${name}'`;

it.each<[string, Case]>([
  ['`ffmpeg`', { message: missing('ffmpeg'), output: 'in _execute_child', passesOnBase: true }],
  ['`dot`', { message: 'Error: spawnSync dot ENOENT', description: NODE_20 }],
  [
    '`jq`',
    {
      message: 'AssertionError: 127 == 0',
      output: '--- Captured stderr call ---\n/bin/sh: 1: jq: not found',
    },
  ],
  ['`helm`', { message: 'exec: "helm": executable file not found in $PATH' }],
  [
    '`pandoc`',
    { message: 'RuntimeError: pandoc is needed', files: { [PATH]: 'shutil.which("pandoc")\n' } },
  ],
  [
    '`tesseract`',
    { message: "TesseractNotFoundError: tesseract is not installed or it's not in your PATH" },
  ],
  [
    '`no-such-tool`',
    { message: 'AssertionError: null !== 0', files: { [PATH]: "spawnSync('no-such-tool', [])\n" } },
  ],
  [
    '`APP_MODE`',
    {
      message: "AssertionError: assert None == 'test'",
      files: { [PATH]: 'os.environ.get("APP_MODE")\n', [WORKFLOW]: 'env:\n  APP_MODE: test\n' },
    },
  ],
  ['system library', { message: 'OSError: libGL.so.1: cannot open shared object file' }],
  ['`TMPDIR`', { message: "PermissionError: [Errno 13] Permission denied: '/tmp/out.txt'" }],
  ['`TMPDIR`', { message: "Error: EACCES: permission denied, open '/tmp/out.txt'" }],
  ['Docker', { message: 'DockerException: Error while fetching server API version' }],
  ['browser', { message: "Error: browserType.launch: Executable doesn't exist at /x" }],
  ["git's history", { message: 'Error: fatal: bad revision HEAD~3' }],
  ['`API_URL`', { message: "KeyError: 'API_URL'", files: { [WORKFLOW]: 'env:\n  API_URL: x\n' } }],
  [
    'another package',
    { message: 'ImportError: AWS support is not installed, run `pip install x[aws]`' },
  ],
  [
    'another package',
    { message: 'RuntimeError: no YAML', output: "E   ModuleNotFoundError: No module named 'yaml'" },
  ],
  [
    'Git LFS',
    {
      message: 'ValueError: not a PNG',
      files: {
        '.gitattributes': '*.png filter=lfs diff=lfs merge=lfs -text\n',
        'data/cat.png': 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n',
        [PATH]: 'open(DATA / "cat.png")\n',
      },
    },
  ],
  [
    'a file asks for 22',
    {
      message: 'AssertionError: no',
      description: NODE_20,
      versions: [asks('22')],
    },
  ],
  [
    'asks for >=22.12',
    {
      message: 'TypeError: Object.groupBy is not a function',
      description: NODE_20,
      passesOnBase: true,
      versions: [asks('20'), asks('>=22.12 <25', 'node', true)],
    },
  ],
  [
    'asks for 22 || 24',
    {
      message: 'AssertionError: 500 !== 200',
      description: NODE_20,
      passesOnBase: true,
      versions: [asks('22 || 24')],
      headFiles: { 'app.js': 'Promise.withResolvers();\n' },
    },
  ],
  [
    'asks for 3.13',
    {
      message: "AttributeError: module 'copy' has no attribute 'replace'",
      versions: [asks('3.13', 'python')],
    },
  ],
])('proves nothing, and names %s', async (cause, failure) => {
  const { findings, reasons } = await examineFailure(failure);
  expect(findings).toEqual([]);
  expect(reasons).toEqual([expect.stringContaining(cause)]);
});

it.each<[string, Case]>([
  ['a data file is missing', { message: missing('rates.csv'), passesOnBase: true }],
  [
    "the project's own script is missing",
    { message: missing('bin/run'), output: 'in _execute_child' },
  ],
  [
    'a file of the project cannot be written',
    { message: "PermissionError: [Errno 13] Permission denied: 'out/a.txt'" },
  ],
  [
    'no workflow sets the variable',
    { message: "KeyError: 'API_URL'", files: { [WORKFLOW]: 'env:\n  OTHER: x\n' } },
  ],
  [
    'a temporary file cannot be read',
    { message: "PermissionError: [Errno 13] Permission denied: '/tmp/cc-a1/work/p1/tmp/a'" },
  ],
  [
    'a program that is here gives a wrong result',
    { message: 'AssertionError: 1 !== 0', files: { [PATH]: "spawnSync('ls', [])\n" } },
  ],
  [
    'an assertion quotes a network error',
    {
      message: "AssertionError: [] != ['ENOTFOUND']",
      passesOnBase: true,
      files: { [PATH]: "assert codes == ['ENOTFOUND']\n" },
    },
  ],
  [
    'a name is mistyped on an older Node',
    {
      message: 'ReferenceError: totl is not defined',
      description: NODE_20,
      passesOnBase: true,
      versions: [asks('22')],
    },
  ],
  [
    'only `.env.example` has the variable',
    {
      message: "KeyError: 'LOG_LEVEL'",
      passesOnBase: true,
      files: { '.env.example': 'LOG_LEVEL=info\n' },
    },
  ],
  ['a record is not found', { message: 'LookupError: user not found' }],
  [
    'our Node is new enough',
    {
      message: 'TypeError: x is not a function',
      description: NODE_20,
      versions: [asks('18')],
    },
  ],
  [
    'the workflow also tests our Node',
    {
      message: 'TypeError: x is not a function',
      description: NODE_20,
      versions: [asks('22'), asks('20')],
    },
  ],
  [
    'an old test gets a wrong value on an older Node',
    {
      message: 'AssertionError: 1 !== 2',
      description: NODE_20,
      passesOnBase: true,
      versions: [asks('22')],
    },
  ],
])('still proves a failure where %s', async (_, failure) => {
  const { findings, reasons } = await examineFailure(failure);
  expect(reasons).toEqual([]);
  expect(findings).toMatchObject([{ evidence: { kind: 'proven' } }]);
});
