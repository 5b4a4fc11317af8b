import { findContradiction } from './find-contradiction.js';
import type { Claim } from './locate-claim.js';

const NO_FAILURE =
  /^\W*(n\/?a|none|nothing|no (known )?(failure|issue|problem|bug|fault)s?( (found|here|at all))?|it (works|does not fail)( (fine|correctly|as \w+))?)?\W*$/i;
const PRAISE =
  /^\W*((good|great|nice|excellent)(?=[.!,]|$| (use|job|work|practice|choice|catch|idea|refactor\w*)\b)|well[- ](done|written|structured)|looks (good|fine|correct)|lgtm|no (issues?|problems?) found)\b/i;
const CAUTION =
  /\b(consider|make sure|ensure|be careful|double[- ]check|verify that|might|may|could|potential(ly)?|possibl[ey])\b/i;
const UNNAMED_HARM =
  /\b(issues?|problems?|bugs|errors|unexpected|unintended|edge cases?|in the future|some (cases|situations))\b/i;
/** Matches code, a value or an exception's name. */
const SPECIFIC =
  /[`"\d(=[]|\w(Error|Exception)\b|\b(None|null|nil|undefined|empty|negative|zero)\b/;

/** Returns a reason if the claim can be rejected without asking the judge or any model. */
export async function screenClaim(claim: Claim): Promise<string | undefined> {
  const { title, message, evidence } = claim.finding;
  const failure = evidence.kind === 'reviewed' ? evidence.failure : '';
  if (PRAISE.test(title) || PRAISE.test(message)) return 'It is praise, not a fault.';
  const isVague =
    CAUTION.test(`${message} ${failure}`) && UNNAMED_HARM.test(failure) && !SPECIFIC.test(failure);
  if (isVague || NO_FAILURE.test(failure)) return 'It does not say how the code fails.';
  const fact = await findContradiction(claim);
  return fact && `The code contradicts it: ${fact}.`;
}
