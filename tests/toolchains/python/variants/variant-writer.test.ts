import { execa } from 'execa';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { markCode } from '../../../../src/core/records/request-values.js';
import { newSource } from '../../../../src/core/text/source.js';
import { definitionNameOf } from '../../../../src/prove/test-writing/test-file.js';
import { observedSteps, stepsBefore } from '../../../../src/prove/variants/plan/variant.js';
import { createVariantWriter } from '../../../../src/toolchains/python/variants/variant-writer.js';
import { writeRequest } from '../../../../src/toolchains/python/variants/write-request.js';

const writer = createVariantWriter(true);
const GET = {
  client: { code: 'client', style: 'httpx', isAsync: false },
  method: 'GET',
  path: '/items',
  query: {},
  headers: {},
  options: {},
  body: undefined,
};

function readTest(source: string, name: string, recorded = {}) {
  const id = `test_a.py::${name}`;
  const defaults = { milliseconds: 1, parameters: {}, fixtures: [], insertLines: [] };
  const test = { kind: 'test', id, ...defaults, ...recorded } as const;
  return writer.reader.readTest(newSource('test_a.py', source), test, definitionNameOf(id));
}

/** The proof of a status, for the request on the line that has `# here`. */
async function proofFor(source: string, name: string, recorded = {}) {
  const test = await readTest(source, name, recorded);
  if (!test) return undefined;
  const line = source.split('\n').findIndex((text) => text.includes('# here')) + 1;
  const variant = { key: '', test, steps: stepsBefore(test.statements, line), request: GET };
  return (await writer.writeProof(variant, { kind: 'status', status: 200 }, 'items')).text;
}

it('writes any value, with any expression in it, as Python that gives that value', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a{}"\'\\\n\té😀 #%') });
  const plain = fc.sample(fc.oneof(text, fc.jsonValue({ maxDepth: 2 })), { seed: 1, numRuns: 200 });
  const pairs = fc.sample(fc.tuple(text, fc.constantFrom('row[0]', 'ids["a"]'), text), { seed: 1 });
  const values = [...plain, ...pairs.map(([a, code, b]) => a + markCode(code) + b)];
  const program = `import json; row = ["7"]; ids = {"a": "7"}\nprint(json.dumps(${writer.literal(values)}))`;

  const { stdout } = await execa('python3', ['-'], { input: program });

  const expected = [...plain, ...pairs.map(([a, , b]) => `${a}7${b}`)];
  expect(JSON.parse(stdout)).toEqual(JSON.parse(JSON.stringify(expected)));
});

it.for([
  [
    'django',
    'client.delete("/a%20b?q=%26", data={"n": 1}, content_type="application/json", HTTP_X_KEY="k")',
  ],
  ['drf', 'client.delete("/a%20b?q=%26", data={"n": 1}, format="json", HTTP_X_KEY="k")'],
  ['werkzeug', 'client.delete("/a%20b?q=%26", json={"n": 1}, headers={"X-Key": "k"})'],
  ['httpx', 'client.request("DELETE", "/a%20b?q=%26", json={"n": 1}, headers={"X-Key": "k"})'],
] as const)("makes a request with %s's own arguments", ([style, expected]) => {
  const written = writeRequest({
    ...GET,
    client: { ...GET.client, style },
    method: 'DELETE',
    path: '/a b',
    query: { q: '&' },
    headers: { 'X-Key': 'k' },
    body: { format: 'json', value: { n: 1 } },
  });

  expect(written.replace(/,\n\)/, ')').replace(/\(\s+/, '(').replaceAll(/\s+/g, ' ')).toBe(
    expected,
  );
});

it("keeps a test's set-up and what that needs of its module, and nothing else", async () => {
  const source = `"""Tests."""
import os
from unittest.mock import patch
from shop import make, only_on_head
from .fixtures import app, client
LIMIT = 2
UNUSED = 3

def helper():
    return make(LIMIT)

def test_other(client):
    assert only_on_head(os.sep)

@pytest.mark.parametrize("size, spare", [(1, 2)])
def test_list(client, size, spare):
    assert login(client).ok
    assert helper().size == 1
    with patch("shop.send"), self.assertLogs():
        try:
            item = helper(size)
            for page in (1, 2):
                url = f"/items?page={page}"
                client.get(url)  # here
        finally:
            clean_up()
`;
  const recorded = { parameters: { size: '1', spare: '2' }, fixtures: ['app', 'client'] };
  const expected = `from unittest.mock import patch
from shop import make
from .fixtures import app, client

LIMIT = 2


def helper():
    return make(LIMIT)


def test_items(client):
    size = 1
    login(client).ok
    with patch("shop.send"):
        item = helper(size)
        response = client.get("/items")
        assert response.status_code == 200
`;

  expect(await proofFor(source, 'test_list[1-2]', recorded)).toBe(expected);
  expect(await proofFor(source.replaceAll('\n', '\r\n'), 'test_list[1-2]', recorded)).toBe(
    expected,
  );
  expect(await proofFor(source, 'Inherited::test_list')).toBeUndefined();
});

it('writes out a helper in place of its call, unless the helper returns early', async () => {
  const source = `class Checks:
    def check(self, text, expected, strict=False):
        result = parse(text, strict)
        assert result == expected

    def check_some(self, text):
        if not text:
            return
        parse(text)

class TestParse(Checks):
    def test_it(self):
        self.check("1", expected=1)
        self.check_some("2")
`;

  const test = await readTest(source, 'TestParse::test_it');

  expect(observedSteps(test.statements).map(({ text }) => text)).toEqual([
    'text = "1"',
    'expected = 1',
    'strict = False',
    'result = parse(text, strict)',
    'result',
    'self.check_some("2")',
  ]);
});

it('takes the data of a form or a serializer for a payload, and no other dictionary', async () => {
  const source = `def test_it():
    data = {"name": "Ann", "address": {"town": town()}}
    options = {"strict": True}
    UserSerializer(data=data, context={"user": None}).is_valid(**options)
`;

  const { statements } = await readTest(source, 'test_it');

  const payload = statements.flatMap(({ text, parts }) =>
    parts.filter(({ isPayload }) => isPayload).map(({ start, end }) => text.slice(start, end)),
  );
  expect(payload).toEqual(['"Ann"', 'town()']);
});
