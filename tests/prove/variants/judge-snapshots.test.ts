import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { differingMembers } from '../../../src/prove/variants/judge/judge-snapshots.js';

const { describeValue } = createRequire(import.meta.url)(
  '../../../src/toolchains/node/reporters/codecraft_snapshots.cjs',
);

function instance(fields: object) {
  return Object.assign(new (class Version {})(), fields);
}

const now = Date.now();

it.for<[string, unknown, unknown, string[]]>([
  ['a key of a plain object', { a: 1 }, { a: 1, b: 2 }, ['.b']],
  ['the length of a list', [[1]], [[1, 2]], ['[0].length', '[0][1]']],
  ['an entry of a map', new Map([['a', 1]]), new Map([['a', 2]]), [".get('a')"]],
  ['a field of an instance', instance({ major: 1 }), instance({ major: 2 }), ['.major']],
  ['an object that is now null', { a: { b: 1 } }, { a: null }, ['.a']],
  ['no order of keys, or key that is undefined', { a: 1, b: 2 }, { b: 2, a: 1, c: undefined }, []],
  ['no new or private field', instance({ _cache: 1 }), instance({ _cache: 2, added: 1 }), []],
  ['no rounding', 0.1 + 0.2, 0.3, []],
  [
    'no reading of the clock',
    [now, new Date(now).toISOString()],
    [now + 7, new Date(now + 7).toISOString()],
    [],
  ],
  ['a time of another year', '2001-02-03T04:05:06Z', '2001-02-03T05:05:06Z', ['']],
])('finds %s', ([, before, after, members]) => {
  expect(differingMembers(describeValue(before), describeValue(after))).toEqual(members);
});
