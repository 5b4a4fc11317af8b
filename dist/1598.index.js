export const id = 1598;
export const ids = [1598];
export const modules = {

/***/ 12181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerIssue: () => (/* binding */ answerIssue)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _core_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55139);
/* harmony import */ var _publish_answer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36092);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(95263);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20793);
/* harmony import */ var _workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6126);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16354);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22393);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90660);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99370);











const ONLY_FIX = 'On an issue, `/codecraft fix` finds the bug and opens a draft pull request. The other commands are for pull requests.';
/** Repairs the issue, if a writer has labelled it or given the command. Returns the exit code. */
async function answerIssue(context, signal) {
    const policy = { label: (0,_inputs_js__WEBPACK_IMPORTED_MODULE_7__/* .readLabel */ .V)(), onOpening: false };
    const trigger = (0,_workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_5__/* .triggerIn */ .Ul)(context.eventName, context.payload, policy);
    if (typeof trigger === 'string')
        return passOver(trigger);
    const { options, address: repository, runUrl, surroundings } = await (0,_step_js__WEBPACK_IMPORTED_MODULE_9__/* .openStep */ .b)(context, signal);
    const { github } = options;
    const { number, login, text, command, comment } = trigger;
    if (!(await github.mayWrite(repository, login))) {
        return passOver(`A repair needs write permission, which ${login} does not have.`);
    }
    const address = { ...repository, number };
    if (comment) {
        await github.acknowledge(address, comment).catch((it) => surroundings.log.warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(it)));
        if (command.name !== 'fix') {
            await (0,_publish_answer_js__WEBPACK_IMPORTED_MODULE_3__/* .postAnswer */ .V)(comment, ONLY_FIX, { github, pull: address });
            return passOver(ONLY_FIX);
        }
    }
    const issue = (0,_workflows_issues_trigger_js__WEBPACK_IMPORTED_MODULE_5__/* .withHint */ .mu)(text ? { ...text, address } : await github.getIssue(address), trigger);
    const report = await (0,_repair_js__WEBPACK_IMPORTED_MODULE_6__/* .repairAndPublish */ .K)({ ...options, sarif: [], issue, runUrl });
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.render)(report, 'text', { color: true }));
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_8__/* .writeJobSummary */ .j7)((0,_report_render_js__WEBPACK_IMPORTED_MODULE_4__.render)(report, 'markdown').trimEnd());
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_8__/* .setOutputs */ .n0)(report);
    return verdictOn(report);
}
async function passOver(reason) {
    await (0,_outputs_js__WEBPACK_IMPORTED_MODULE_8__/* .skip */ .iv)(reason);
    return _core_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.passed;
}
/** A bug that resists is no fault of the default branch, whose job this is. Silence is. */
function verdictOn({ skipped, published, policy }) {
    const gaps = skipped.filter(({ incomplete }) => incomplete).map(({ reason }) => reason);
    if (gaps.length === 0)
        return _core_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.passed;
    const fails = !published?.review || policy.failOnIncomplete;
    (fails ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e)((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_10__/* .plainText */ .wh)(`The repair is incomplete. ${gaps.join(' ')}`));
    return fails ? _core_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.incomplete : _core_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .EXIT_CODES */ .ai.passed;
}


/***/ }),

/***/ 3946:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ stemmer)
/* harmony export */ });
// Standard suffix manipulations.
/** @type {Record<string, string>} */
const step2list = {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
  logi: 'log'
}

/** @type {Record<string, string>} */
const step3list = {
  icate: 'ic',
  ative: '',
  alize: 'al',
  iciti: 'ic',
  ical: 'ic',
  ful: '',
  ness: ''
}

// Consonant-vowel sequences.
const consonant = '[^aeiou]'
const vowel = '[aeiouy]'
const consonants = '(' + consonant + '[^aeiouy]*)'
const vowels = '(' + vowel + '[aeiou]*)'

const gt0 = new RegExp('^' + consonants + '?' + vowels + consonants)
const eq1 = new RegExp(
  '^' + consonants + '?' + vowels + consonants + vowels + '?$'
)
const gt1 = new RegExp('^' + consonants + '?(' + vowels + consonants + '){2,}')
const vowelInStem = new RegExp('^' + consonants + '?' + vowel)
const consonantLike = new RegExp('^' + consonants + vowel + '[^aeiouwxy]$')

// Exception expressions.
const sfxLl = /ll$/
const sfxE = /^(.+?)e$/
const sfxY = /^(.+?)y$/
const sfxIon = /^(.+?(s|t))(ion)$/
const sfxEdOrIng = /^(.+?)(ed|ing)$/
const sfxAtOrBlOrIz = /(at|bl|iz)$/
const sfxEED = /^(.+?)eed$/
const sfxS = /^.+?[^s]s$/
const sfxSsesOrIes = /^.+?(ss|i)es$/
const sfxMultiConsonantLike = /([^aeiouylsz])\1$/
const step2 =
  /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/
const step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/
const step4 =
  /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/

/**
 * Get the stem from a given value.
 *
 * @param {string} value
 *   Value to stem.
 * @returns {string}
 *   Stem for `value`
 */
// eslint-disable-next-line complexity
function stemmer(value) {
  let result = String(value).toLowerCase()

  // Exit early.
  if (result.length < 3) {
    return result
  }

  /** @type {boolean} */
  let firstCharacterWasLowerCaseY = false

  // Detect initial `y`, make sure it never matches.
  if (
    result.codePointAt(0) === 121 // Lowercase Y
  ) {
    firstCharacterWasLowerCaseY = true
    result = 'Y' + result.slice(1)
  }

  // Step 1a.
  if (sfxSsesOrIes.test(result)) {
    // Remove last two characters.
    result = result.slice(0, -2)
  } else if (sfxS.test(result)) {
    // Remove last character.
    result = result.slice(0, -1)
  }

  /** @type {RegExpMatchArray|null} */
  let match

  // Step 1b.
  if ((match = sfxEED.exec(result))) {
    if (gt0.test(match[1])) {
      // Remove last character.
      result = result.slice(0, -1)
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1]

    if (sfxAtOrBlOrIz.test(result)) {
      // Append `e`.
      result += 'e'
    } else if (sfxMultiConsonantLike.test(result)) {
      // Remove last character.
      result = result.slice(0, -1)
    } else if (consonantLike.test(result)) {
      // Append `e`.
      result += 'e'
    }
  }

  // Step 1c.
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    // Remove suffixing `y` and append `i`.
    result = match[1] + 'i'
  }

  // Step 2.
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]]
  }

  // Step 3.
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]]
  }

  // Step 4.
  if ((match = step4.exec(result))) {
    if (gt1.test(match[1])) {
      result = match[1]
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1]
  }

  // Step 5.
  if (
    (match = sfxE.exec(result)) &&
    (gt1.test(match[1]) ||
      (eq1.test(match[1]) && !consonantLike.test(match[1])))
  ) {
    result = match[1]
  }

  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1)
  }

  // Turn initial `Y` back to `y`.
  if (firstCharacterWasLowerCaseY) {
    result = 'y' + result.slice(1)
  }

  return result
}


/***/ })

};
