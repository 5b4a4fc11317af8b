import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { compareBodies } from '../../../src/prove/variants/judge/body-differences.js';
import { isAccessIntended } from '../../../src/prove/variants/judge/intended-access.js';
import { judgeRequest } from '../../../src/prove/variants/judge/judge-request.js';

const error = (path: string) => ({
  error: { classes: ['NameError'], message: '', frames: [{ path, line: 1 }], isDeliberate: false },
});
const redirect = (location: string) => ({ status: 302, location });

function kindOf(base: object | undefined, head: object, changesCaller = true) {
  const side = (outcome?: object) => new Map(outcome ? [[0, outcome]] : []);
  const result = {
    variant: { changesCaller },
    base: side(base),
    head: side(head),
    isNewRoute: !base,
  };
  return judgeRequest(result, { varying: new Set(['id']), location: '/orders/7/' })?.kind;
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
  [{ status: 403 }, redirect('/orders/8/'), 'access'],
  [{ status: 403 }, redirect('/dashboard/'), 'outcome'],
  [{ status: 403 }, { status: 404 }, 'outcome'],
  [redirect('/login'), { status: 200, text: '<input type="password">' }, 'outcome'],
  [{ status: 200, json: { id: 1 } }, { status: 200, json: { id: 2 } }, undefined],
] as const)('judges %j and then %j as %s', ([base, head, kind]) => {
  expect(kindOf(base, head)).toBe(kind);
});

it('takes a 404 for a refusal only if the caller was changed', () => {
  expect(kindOf({ status: 404 }, { status: 200 }, true)).toBe('access');
  expect(kindOf({ status: 404 }, { status: 200 }, false)).toBe('outcome');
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
