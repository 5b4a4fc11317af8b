import {
  CERTAIN_BUG,
  LIKELY_BUG,
  MAJOR_SLOWDOWN,
  MINOR_SLOWDOWN,
  SECURITY_RISK,
  SEVERE_RISK,
} from '../rule-description.js';
import type { SyntaxRuleDescription } from './rule.js';

// Descriptions of rules that several languages have. A rule spreads one, and may override `harm`.

export const SQL_INJECTION: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'sql-injection',
  title: 'SQL built from a value',
  harm: 'Whoever controls the value can rewrite the query. Pass it as a parameter, and pick names of tables and columns from a fixed list.',
};

export const COMMAND_INJECTION: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'command-injection',
  title: 'Shell command built from a value',
  harm: 'Whoever controls the value can run any command. Start the program without a shell, and pass its arguments as a list.',
};

export const CODE_INJECTION: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'code-injection',
  title: 'A value is run as code',
  harm: 'Whoever controls the value can run any code. Parse it as data, or look the action up in a table.',
};

export const HTML_INJECTION: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'html-injection',
  title: 'Unescaped value in HTML',
  harm: "Whoever controls the value can run a script in the reader's browser. Escape it, or write it as text.",
};

export const UNSAFE_DESERIALIZATION: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'unsafe-deserialization',
  title: 'Unsafe deserialization',
  harm: 'This format can run code while it is read. Use one that holds only data, such as JSON.',
};

export const WEAK_HASH: SyntaxRuleDescription = {
  ...SECURITY_RISK,
  id: 'weak-hash',
  title: 'Weak hash protects a secret',
  harm: 'MD5 and SHA-1 can be forged, and any fast hash lets passwords be guessed. Use scrypt, bcrypt or Argon2 for passwords, and SHA-256 for the rest.',
};

export const WEAK_CIPHER: SyntaxRuleDescription = {
  ...SECURITY_RISK,
  id: 'weak-cipher',
  title: 'Weak encryption',
  harm: 'What it encrypts can be read without the key. Use AES-GCM with a fresh random nonce, or RSA of at least 2,048 bits.',
};

export const WEAK_RANDOM: SyntaxRuleDescription = {
  ...SECURITY_RISK,
  id: 'weak-random',
  title: 'Secret from a predictable generator',
  harm: "Its next values can be predicted from earlier ones. Use the platform's cryptographic generator.",
};

export const TLS_CHECK_DISABLED: SyntaxRuleDescription = {
  ...SEVERE_RISK,
  id: 'tls-check-disabled',
  title: 'Certificate check turned off',
  harm: 'Anyone on the network can pose as the server. Keep the check on and, for a private certificate authority, trust its certificate.',
};

export const QUERY_IN_LOOP: SyntaxRuleDescription = {
  ...MAJOR_SLOWDOWN,
  id: 'query-in-loop',
  title: 'Database query in a loop',
  harm: 'Each item costs a round trip to the database. Read or write them all in one query.',
};

export const REQUEST_IN_LOOP: SyntaxRuleDescription = {
  ...MAJOR_SLOWDOWN,
  id: 'request-in-loop',
  title: 'Sequential requests in a loop',
  harm: 'Each item waits for the request before it. Use a batch request, or send several concurrently.',
};

export const QUADRATIC_SCAN: SyntaxRuleDescription = {
  ...MINOR_SLOWDOWN,
  id: 'quadratic-scan',
  title: 'Linear search in a loop',
  harm: 'The time grows with the product of the two sizes. Build a set or a map before the loop.',
};

export const STRING_BUILDING: SyntaxRuleDescription = {
  ...MINOR_SLOWDOWN,
  id: 'string-building',
  title: 'String concatenation in a loop',
  harm: 'The time grows quadratically with the length. Collect the parts, and join them once.',
};

export const OLD_TLS_VERSION: SyntaxRuleDescription = {
  ...SECURITY_RISK,
  id: 'old-tls-version',
  title: 'An insecure version of TLS is allowed',
  harm: 'Its ciphers and hashes have known attacks. Require TLS 1.2 or later.',
};

export const REGEXP_IN_LOOP: SyntaxRuleDescription = {
  ...MINOR_SLOWDOWN,
  id: 'regexp-in-loop',
  title: 'Regular expression is compiled in a loop',
  harm: 'Compiling costs far more than matching. Compile it once, before the loop.',
};

export const SELF_COMPARISON: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'self-comparison',
  skipInTests: true,
  title: 'A value is compared with itself',
  harm: 'Both sides are the same, so the result never changes. One was probably meant to be another value.',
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
  harm: 'NaN equals nothing, not even NaN, so the result never changes. Use the built-in test for NaN.',
};

export const CONSTANT_CONDITION: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'constant-condition',
  title: 'Condition is always true or always false',
  harm: 'No value can change its result. Check the operators.',
};

export const INVERTED_NULL_CHECK: SyntaxRuleDescription = {
  ...LIKELY_BUG,
  id: 'inverted-null-check',
  title: 'Null check is inverted',
  harm: 'The right side uses the value only when it is null, so it crashes. Check the operators.',
};
