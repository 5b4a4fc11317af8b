import type { Severity } from '../../../core/records/finding.js';
import { fieldText } from '../../../syntax/nodes.js';
import { MAJOR_SLOWDOWN, MINOR_SLOWDOWN } from '../../rule-description.js';
import { scopeOf, usesOf } from '../../syntax/python/nodes.js';
import type { RuffContext, RuffRule } from '../rule.js';

/** A file that is explicitly closed, returned or stored is not a leak. */
function gradeOpenFile({ node }: RuffContext): boolean | Severity {
  const holder = node.parent?.parent;
  if (holder?.type === 'attribute') return 'low';
  if (holder?.type !== 'assignment' || holder.firstNamedChild?.type !== 'identifier') return false;
  const uses = usesOf(fieldText(holder, 'left'), scopeOf(node));
  return uses.every(({ parent }) => {
    if (parent?.type === 'attribute') return fieldText(parent, 'attribute') !== 'close';
    if (parent?.type === 'argument_list') {
      return /\b(?:load|dump|reader|writer)$/.test(fieldText(parent.parent, 'function'));
    }
    return parent?.id === holder.id || /^for_/.test(parent?.type ?? '');
  });
}

export const PERFORMANCE_RULES: readonly RuffRule[] = [
  {
    ...MAJOR_SLOWDOWN,
    codes: ['ASYNC210', 'ASYNC212', 'ASYNC221', 'ASYNC222', 'ASYNC230', 'ASYNC250', 'ASYNC251'],
    title: 'Blocking call in an async function',
    harm: 'Every other task on the event loop waits until it returns.',
    flags: [
      'async def fetch(url):\n    return requests.get(url)',
      'async def fetch(url):\n    client = httpx.Client()\n    return client.get(url)',
      'async def build():\n    subprocess.run(["make"])',
      'async def reap():\n    os.wait()',
      'async def read(path):\n    with open(path) as file:\n        return file.read()',
      'async def ask():\n    return input()',
      'async def wait():\n    time.sleep(1)',
    ],
    allows: ['async def wait():\n    await asyncio.sleep(1)', 'def wait():\n    time.sleep(1)'],
  },
  {
    ...MAJOR_SLOWDOWN,
    codes: ['ASYNC240'],
    title: 'File is read or written in an async function',
    harm: 'Every other task on the event loop waits until it returns.',
    // Only reads and writes are reported: checks such as `exists` are too quick to matter.
    check: ({ node }) => /\.(?:read|write)_(?:text|bytes)$/.test(node.text),
    flags: ['async def read(name):\n    return pathlib.Path(name).read_text()'],
    allows: ['async def has(name):\n    return pathlib.Path(name).exists()'],
  },
  {
    ...MAJOR_SLOWDOWN,
    codes: ['SIM115'],
    title: 'File is never closed',
    harm: 'It stays open, and its writes may not be saved, until it is garbage-collected. Use `with`.',
    check: gradeOpenFile,
    flags: ['def save(text):\n    file = open("log", "w")\n    file.write(text)'],
    downgrades: ['text = open("log").read()'],
    allows: [
      'with open("log") as file:\n    file.read()',
      'def save(text):\n    file = open("log", "w")\n    file.write(text)\n    file.close()',
      'def start(self):\n    self.log = open("log", "w")',
    ],
  },
  {
    ...MINOR_SLOWDOWN,
    codes: ['S113'],
    title: 'Request without a timeout',
    harm: 'If the server never answers, this call hangs for ever.',
    flags: ['requests.get(url)'],
    allows: ['requests.get(url, timeout=10)'],
  },
  {
    ...MINOR_SLOWDOWN,
    codes: ['RUF017'],
    title: 'Lists joined with `sum`',
    harm: 'Each step copies all that came before, so the time grows quadratically.',
    flags: ['rows = sum(pages, [])'],
    allows: ['rows = list(itertools.chain.from_iterable(pages))'],
  },
];
