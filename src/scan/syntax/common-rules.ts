import { CERTAIN_BUG, LIKELY_BUG } from '../rule-description.js';
import type { SyntaxRuleDescription } from './rule.js';

// The faults that several languages have. A rule spreads one, and may put its own remedy in `harm`.

export const SQL_INJECTION: SyntaxRuleDescription = {
  id: 'sql-injection',
  severity: 'high',
  category: 'security',
  title: 'SQL built from a value',
  harm: 'Whoever chooses the value can rewrite the query. Pass it as a parameter, and pick names of tables and columns from a fixed list.',
};

export const COMMAND_INJECTION: SyntaxRuleDescription = {
  id: 'command-injection',
  severity: 'high',
  category: 'security',
  title: 'Shell command built from a value',
  harm: 'Whoever chooses the value can run any command. Start the program without a shell, and pass its arguments as a list.',
};

export const CODE_INJECTION: SyntaxRuleDescription = {
  id: 'code-injection',
  severity: 'high',
  category: 'security',
  title: 'A value is run as code',
  harm: 'Whoever chooses the value can run any code. Parse it as data, or look the action up in a table.',
};

export const HTML_INJECTION: SyntaxRuleDescription = {
  id: 'html-injection',
  severity: 'high',
  category: 'security',
  title: 'Unescaped value in HTML',
  harm: "Whoever chooses the value can run a script in the reader's browser. Escape it, or write it as text.",
};

export const UNSAFE_DESERIALIZATION: SyntaxRuleDescription = {
  id: 'unsafe-deserialization',
  severity: 'high',
  category: 'security',
  title: 'Unsafe deserialization',
  harm: 'This format can run code while it is read. Use one that holds only data, such as JSON.',
};

export const WEAK_HASH: SyntaxRuleDescription = {
  id: 'weak-hash',
  severity: 'medium',
  category: 'security',
  title: 'Weak hash guards a secret',
  harm: 'MD5 and SHA-1 can be forged, and any fast hash lets passwords be guessed. Use scrypt, bcrypt or Argon2 for passwords, and SHA-256 for the rest.',
};

export const WEAK_CIPHER: SyntaxRuleDescription = {
  id: 'weak-cipher',
  severity: 'medium',
  category: 'security',
  title: 'Weak encryption',
  harm: 'What it encrypts can be read without the key. Use AES-GCM with a fresh random nonce, or RSA of at least 2,048 bits.',
};

export const WEAK_RANDOM: SyntaxRuleDescription = {
  id: 'weak-random',
  severity: 'medium',
  category: 'security',
  title: 'Secret from a predictable generator',
  harm: "Its next values can be worked out from earlier ones. Use the platform's cryptographic generator.",
};

export const TLS_CHECK_DISABLED: SyntaxRuleDescription = {
  id: 'tls-check-disabled',
  severity: 'high',
  category: 'security',
  title: 'Certificate check turned off',
  harm: 'Anyone on the network can pose as the server. Keep the check, and trust your own authority if you have one.',
};

export const QUERY_IN_LOOP: SyntaxRuleDescription = {
  id: 'query-in-loop',
  severity: 'medium',
  category: 'performance',
  title: 'One query for each item',
  harm: 'Each item costs a trip to the database. Read or write them all in one query.',
};

export const REQUEST_IN_LOOP: SyntaxRuleDescription = {
  id: 'request-in-loop',
  severity: 'medium',
  category: 'performance',
  title: 'One request after another',
  harm: 'Each item waits for the request before it. Ask for them all at once, or send a few at a time.',
};

export const QUADRATIC_SCAN: SyntaxRuleDescription = {
  id: 'quadratic-scan',
  severity: 'low',
  category: 'performance',
  title: 'A list is searched for each item',
  harm: 'The time grows with the product of the two sizes. Build a set or a map before the loop.',
};

export const STRING_BUILDING: SyntaxRuleDescription = {
  id: 'string-building',
  severity: 'low',
  category: 'performance',
  title: 'A string is copied for each item',
  harm: 'The time grows with the square of its length. Collect the parts, and join them once.',
};

export const OLD_TLS_VERSION: SyntaxRuleDescription = {
  id: 'old-tls-version',
  severity: 'medium',
  category: 'security',
  title: 'A broken version of TLS is allowed',
  harm: 'Its ciphers and hashes have known attacks. Require TLS 1.2 or later.',
};

export const REGEXP_IN_LOOP: SyntaxRuleDescription = {
  id: 'regexp-in-loop',
  severity: 'low',
  category: 'performance',
  title: 'A pattern is compiled in every round',
  harm: 'Compiling costs far more than matching. Compile it once, before the loop.',
};

export const SELF_COMPARISON: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'self-comparison',
  skipInTests: true,
  title: 'A value is compared with itself',
  harm: 'Both sides are the same, so the outcome is fixed. One of them was meant to be another value.',
};

export const SELF_ASSIGNMENT: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'self-assignment',
  title: 'A variable is assigned to itself',
  harm: 'This changes nothing. One side was meant to be another variable or a field.',
};

export const NAN_COMPARISON: SyntaxRuleDescription = {
  ...CERTAIN_BUG,
  id: 'nan-comparison',
  skipInTests: true,
  title: 'Comparison with NaN',
  harm: 'NaN equals nothing, not even NaN, so the outcome is fixed. Use the function that tests for it.',
};

export const CONSTANT_CONDITION: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'constant-condition',
  title: 'A condition that has only one outcome',
  harm: 'No value can change its result. Check the operators.',
};

export const INVERTED_NULL_CHECK: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'inverted-null-check',
  title: 'A value is used just when it is missing',
  harm: 'The right side runs only when the check found nothing there, and so it crashes. Check the operators.',
};
