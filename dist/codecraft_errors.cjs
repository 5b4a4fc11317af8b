// Tells an error that code throws on purpose from one that V8 or Node raises.
const { relative } = require('node:path');
const { fileURLToPath } = require('node:url');

const MAX_MESSAGE_LENGTH = 500;
const MAX_FRAMES = 20;
const BUILT_IN = /^(Type|Range|Reference|Syntax|URI)Error$/;
const FRAME = /^ +at (?:.*? \()?(?:async )?((?:file:|node:|\/).*?):(\d+):\d+\)?$/gm;
/** A stack cannot tell, since only some runners map it to the source. */
const V8_MESSAGE = new RegExp(
  [
    "^Cannot (read prop|set prop|destructure prop|convert (undefined|object|a Symbol|a BigInt)|use 'in'|assign to read|create prop|add prop)",
    '^Cannot (delete prop|(re)?define prop|mix BigInt|access .* before init)',
    ' is not (a function|(async )?iterable|defined|a constructor)\\b',
    '^Invalid (array length|time value|count value|string length|code point|regular expression:)',
    '^Invalid (value used|typed array length|array buffer length)',
    '^(Reduce of empty|Assignment to constant|Converting circular|Maximum call stack|URI malformed)',
    '^(Iterator value|Spread syntax|Right-hand side of|Do not know how to serialize|Division by zero)',
    ' called on (null|non-|incompatible)|called with a non-global|argument must be between',
    '^Unexpected end of JSON| in JSON at position| is not valid JSON|to a BigInt',
  ].join('|'),
);

/**
 * @param {unknown} thrown
 * @param {string} root
 * @param {boolean} followsThrow The last changed statement that ran makes an error.
 */
function describeError(thrown, root, followsThrow) {
  const { name = typeof thrown, message = '', stack = '' } = Object(thrown);
  const places = [...String(stack).matchAll(FRAME)].map(([, file = '', line]) => ({
    file: file.startsWith('file:') ? fileURLToPath(file) : file,
    line: Number(line),
  }));
  const own = places.filter(({ file }) => file.startsWith(`${root}/`));
  const frames = own
    .map(({ file, line }) => ({ path: relative(root, file), line }))
    .filter(({ path, line }) => line > 0 && !path.includes('node_modules/'));
  const isBuiltin = BUILT_IN.test(name);
  const isByEngine = V8_MESSAGE.test(message) || places[0]?.file.startsWith('node:');
  return {
    classes: [String(name)],
    message: String(message).split('\n', 1).join().slice(0, MAX_MESSAGE_LENGTH),
    frames: frames.slice(0, MAX_FRAMES).reverse(),
    isDeliberate: followsThrow || !isBuiltin || !isByEngine,
    isBuiltin,
  };
}

module.exports = { describeError };
