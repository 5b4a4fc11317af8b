import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { compareBodies, isSameValue } from '../../../src/prove/variants/judge/body-differences.js';
import { isAccessIntended } from '../../../src/prove/variants/judge/intended-access.js';
import { judgeRequest } from '../../../src/prove/variants/judge/judge-request.js';

const error = (path: string) => ({
  error: {
    classes: ['NameError'],
    message: '',
    frames: [{ path, line: 1 }],
    isDeliberate: false,
    isBuiltin: true,
  },
});
const redirect = (location: string, writes = 0) => ({ status: 302, location, queries: { writes } });

function kindOf(base: object | undefined, head: object, variant = {}, own = {}) {
  const side = (outcome?: object) =>
    new Map(outcome ? [[0, { queries: { writes: 0 }, ...outcome }]] : []);
  const result = {
    variant: { changesCaller: true, request: { path: '/orders/7/' }, ...variant },
    base: side(base),
    head: side(head),
    isNewRoute: !base,
  };
  const usual = { varying: new Set(['id']), unedited: redirect('/orders/7/', 1), ...own };
  return judgeRequest(result, usual)?.kind;
}

it.for([
  [{ status: 400 }, { status: 500 }, 'crash'],
  [{ status: 200 }, error('shop.py'), 'crash'],
  [{ status: 200 }, { status: 503 }, 'outcome'],
  [{ status: 200 }, { status: 422 }, 'outcome'],
  [error('shop.py'), { status: 500 }, undefined],
  [undefined, error('shop.py'), 'new-route'],
  [undefined, error('tests/test_shop.py'), undefined],
  [{ status: 403 }, { status: 200 }, 'access'],
  [redirect('/login?next=/a'), { status: 200 }, 'access'],
  [{ status: 403 }, redirect('/orders/8/', 1), 'access'],
  [{ status: 403 }, redirect('/orders/8/'), 'outcome'],
  [{ status: 403 }, redirect('/dashboard/', 1), 'outcome'],
  [{ status: 403 }, { status: 404 }, 'outcome'],
  [redirect('/login'), { status: 200, text: '<input type="password">' }, 'outcome'],
  [{ status: 200, json: { sum: 0.3 } }, { status: 200, json: { sum: 0.1 + 0.2 } }, undefined],
  [{ status: 200, json: { id: 1 } }, { status: 200, json: { id: 2 } }, undefined],
] as const)('judges %j and then %j as %s', ([base, head, kind]) => {
  expect(kindOf(base, head)).toBe(kind);
});

it('takes a 404 for a refusal only if another caller asks for a row that has to exist', () => {
  const [base, head] = [{ status: 404 }, { status: 200 }];

  expect(kindOf(base, head, {}, { missing: base })).toBe('access');
  expect(kindOf(base, head, { changesCaller: false })).toBe('outcome');
  expect(kindOf(base, head, { request: { path: '/cart/' } })).toBe('outcome');
  expect(kindOf(base, head, {}, { missing: head })).toBe('outcome');
});

it('takes a page with a password input for served, if its own user gets one too', () => {
  const page = { status: 200, text: '<input type="password">' };

  expect(kindOf({ status: 403 }, page, {}, { unedited: page })).toBe('access');
});

it('ignores float rounding and the order of keys, but not the order of a list', () => {
  expect(
    isSameValue("{'a': Decimal('1'), 'b': 0.3}", "{'b': 0.30000000000000004, 'a': Decimal('1')}"),
  ).toBe(true);
  expect(isSameValue('[1, 2]', '[2, 1]')).toBe(false);
  expect(isSameValue('0.3', '0.31')).toBe(false);
});

it('ignores ids, times and tokens, and finds the key or the line that differs', () => {
  const row = (at: string, key: string) => ({ at: `2026-01-02T${at}Z`, key: key.repeat(16) });
  const before = { json: { rows: [{ ...row('10:00:01', 'a1'), price: 1 }] } };
  const after = { json: { rows: [{ ...row('11:30:59', 'b2'), price: 2 }] } };

  expect(compareBodies(before, after)).toMatchObject([
    { place: 'rows.*.price', expectation: { path: ['rows', 0, 'price'], value: 1 } },
  ]);
  expect(
    compareBodies({ text: '<p>10:00</p>\n<b>Tea</b>' }, { text: '<p>11:30</p>' }),
  ).toMatchObject([{ expectation: { kind: 'text', text: '<b>Tea</b>', isPresent: true } }]);
});

const ROUTE = { names: '/notes/{id} note_detail', isAnonymous: true, isOnlyOne: false };

it.for([
  ['Make notes public', {}, true],
  ['Read a note without logging in', {}, true],
  ['Allow anonymous access', { isOnlyOne: true }, true],
  ['Share notes with team members', { isAnonymous: false }, true],
  ['Remove `@login_required` from the note page', {}, true],
  ['Fix 403 on notes for project members', { isAnonymous: false }, true],
  ['Allow moderators to read notes', { isAnonymous: false }, true],
  ['Allow users to filter notes', { isAnonymous: false }, false],
  ['Share notes with team members', {}, false],
  ['Add a public status page', {}, false],
  ['Show note author', { isOnlyOne: true }, false],
  ['Remove unused permission imports', { isOnlyOne: true }, false],
] as const)('reads the title "%s" with %j as intent: %s', ([title, route, expected]) => {
  expect(isAccessIntended({ titles: [title], files: [] }, { ...ROUTE, ...route })).toBe(expected);
});

it("takes the removal of a refusal's test as intent", () => {
  const path = 'tests/test_api.py';
  const removing = (line: string) => ({
    files: [
      {
        path,
        base: newSource(path, line),
        head: newSource(path, ''),
        hunks: [{ base: { line: 1, endLine: 1 }, head: { line: 1, endLine: 0 } }],
      },
    ],
  });

  expect(isAccessIntended(removing('assert get("/notes/1").status == 401'), ROUTE)).toBe(true);
  expect(isAccessIntended(removing('assert get("/users/1").status == 401'), ROUTE)).toBe(false);
});
