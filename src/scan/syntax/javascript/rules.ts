import type { RuleSet } from '../rule.js';
import { missingAwait } from './awaiting.js';
import { blockingCall } from './blocking.js';
import {
  chainedComparison,
  constantAlternative,
  literalComparison,
  misplacedNegation,
  nanComparison,
  selfComparison,
  typeofMistake,
} from './comparisons.js';
import {
  assignmentInCondition,
  indexAsCondition,
  listAsCondition,
  settledCondition,
} from './conditions.js';
import { weakCipher, weakHash, weakRandom } from './crypto.js';
import { codeInjection, commandInjection, unsafeDeserialization } from './execution.js';
import { asyncCallback, floatingPromise } from './floating.js';
import { htmlInjection } from './html.js';
import { quadraticCopy, quadraticScan } from './quadratic.js';
import { loopClosure, sharedDefault, sharedFill } from './sharing.js';
import { booleanComparator, numbersSortedAsText } from './sorting.js';
import { nosqlInjection, sqlInjection } from './sql.js';
import { tlsCheckDisabled } from './tls.js';
import { queryInLoop, requestInLoop } from './trips.js';

export const JAVASCRIPT: RuleSet = {
  prefix: 'js',
  languages: ['javascript', 'typescript', 'tsx'],
  rules: [
    sqlInjection,
    nosqlInjection,
    commandInjection,
    codeInjection,
    htmlInjection,
    unsafeDeserialization,
    weakHash,
    weakCipher,
    weakRandom,
    tlsCheckDisabled,
    nanComparison,
    selfComparison,
    literalComparison,
    typeofMistake,
    misplacedNegation,
    chainedComparison,
    constantAlternative,
    assignmentInCondition,
    indexAsCondition,
    listAsCondition,
    settledCondition,
    numbersSortedAsText,
    booleanComparator,
    loopClosure,
    sharedFill,
    sharedDefault,
    missingAwait,
    floatingPromise,
    asyncCallback,
    queryInLoop,
    requestInLoop,
    blockingCall,
    quadraticScan,
    quadraticCopy,
  ],
  exampleFile: (example) => ({ name: 'example.tsx', text: `${example}\n` }),
};
