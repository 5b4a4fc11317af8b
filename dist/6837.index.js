export const id = 6837;
export const ids = [6837];
export const modules = {

/***/ 2365:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ reasonNotToPush),
/* harmony export */   S: () => (/* binding */ reasonNotToFix)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92671);
/* harmony import */ var _scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78371);



/** Says why no fix may be pushed to this commit, in which case no model is asked for one. */
function reasonNotToPush({ previous, config, subject }) {
    if (subject.pullRequest?.isQueued)
        return 'Nothing is pushed to a merge queue.';
    // A re-run of an old job cannot push anyway, and must still recognise the fixes it pushed.
    if (!previous?.isOnLatestCommit || previous.isRequested)
        return undefined;
    if (previous.ownCommits.includeHead)
        return "The last commit is CodeCraft's own.";
    if (!previous.isKnown)
        return 'What was pushed or dismissed before could not be read.';
    const rounds = Math.max(previous.ownCommits.rounds, previous.state?.fixedCommits.length ?? 0);
    if (rounds < config['max-fix-rounds'])
        return undefined;
    return `This pull request has had ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(rounds, 'round')} of fixes, which is \`max-fix-rounds\`.`;
}
function reasonNotToFix(job, finding) {
    const { ownCommits, state, isOnLatestCommit } = job.previous ?? {};
    const wasFixed = ownCommits?.findingIds.includes(finding.id) ||
        (isOnLatestCommit && state?.pushed.some((fix) => wasFixFor(finding, fix, job)));
    return wasFixed ? 'It was fixed before, and that fix was reverted.' : reasonNotToPush(job);
}
/** Also matches by code, since a formatter that reverts a fix may change the finding's id. */
function wasFixFor(finding, fix, { change }) {
    if (fix.findingId === finding.id)
        return true;
    if (fix.path !== finding.path || fix.rule !== finding.rule)
        return false;
    const file = change.files.find(({ path }) => path === finding.path);
    const code = (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(file?.head.text ?? '')[finding.line - 1];
    const removed = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(fix.diff).filter((line) => line.startsWith('-'));
    return (0,_scan_baseline_normalized_code_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizedLines */ .xB)(removed.join('\n')).includes(`-${code}`);
}


/***/ }),

/***/ 5746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ createFixContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63130);
/* harmony import */ var _gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97637);
/* harmony import */ var _toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13145);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46036);
/* harmony import */ var _previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2365);






/** Sets up the gate, and the rest of what fixing needs, for the projects that were tested. */
function createFixContext(job, testResults) {
    const { change, config, redactor, budget, session } = job;
    const gate = {
        budget,
        rescan: (0,_gate_static_rescan_js__WEBPACK_IMPORTED_MODULE_2__/* .createRescan */ .VM)(job.scanners),
        flaky: testResults.flaky,
        allowedFailures: config['allow-failing-tests']
            ? [...testResults.alreadyFailing, ...testResults.failingLikeOld]
            : [],
        redact: redactor.redact,
        projectsAffectedBy: (path) => projectsAffectedBy(path, testResults),
    };
    const projects = testResults.byProject.flatMap(({ testedProject }) => testedProject ?? []);
    const reasonToHold = (finding) => (0,_previous_runs_push_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .reasonNotToFix */ .S)(job, finding);
    const memory = job.previous?.memory;
    return {
        change: change.whole ?? change,
        projects,
        gate,
        session,
        access: (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .codeAccessOf */ .hj)(job),
        memory,
        reasonToHold,
    };
}
function projectsAffectedBy(path, { projects, byProject }) {
    const affected = [];
    for (const project of (0,_toolchains_discovery_ownership_js__WEBPACK_IMPORTED_MODULE_3__/* .affectedProjects */ .r)(projects, [path])) {
        if (isNamedInTestCommands(path, project)) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)('A file that runs the tests is never edited by a pushed fix.');
        }
        const results = byProject.find((each) => each.project === project);
        const hasNoTests = results && !results.skipped.some(({ incomplete }) => incomplete);
        if (results?.testedProject)
            affected.push(results.testedProject);
        else if (!hasNoTests) {
            return (0,_gate_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unverified */ .Qs)(`The suite of \`${project.folder || '.'}\`, which uses this code, did not run.`);
        }
    }
    return affected;
}
function isNamedInTestCommands(path, { folder, settings }) {
    const words = `${settings.testCommand} ${settings.setupCommand}`.split(/[\s'"=;&|]+/);
    return words.some((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, word) === path);
}


/***/ }),

/***/ 78371:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tw: () => (/* binding */ snippetAt),
/* harmony export */   e_: () => (/* binding */ withoutSpacing),
/* harmony export */   rz: () => (/* binding */ createMovedCodeTest),
/* harmony export */   xB: () => (/* binding */ normalizedLines)
/* harmony export */ });
/* harmony import */ var _core_memoize_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73046);
/* harmony import */ var _core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45930);
/* harmony import */ var _core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92671);



/** Shorter code, such as `except:`, often appears twice by chance, so it cannot prove a move. */
const MIN_DISTINCT_LENGTH = 30;
const MAX_NEIGHBOUR_DISTANCE = 6;
/** Removes everything that a formatter may add, drop or change. */
function normalizeCode(text) {
    return text.replaceAll(/[\s,;()\\]+/g, '').replaceAll("'", '"');
}
function normalizedLines(text) {
    return (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map(normalizeCode);
}
function snippetAt(lines, range) {
    const code = (0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, range).join('');
    const above = lines.slice(Math.max(0, range.line - 1 - MAX_NEIGHBOUR_DISTANCE), range.line - 1);
    const below = lines.slice(range.endLine, range.endLine + MAX_NEIGHBOUR_DISTANCE);
    const [previous] = above.filter(Boolean).reverse();
    const [next] = below.filter(Boolean);
    const joinComplete = (...candidates) => candidates.filter((parts) => parts.every(Boolean)).map((parts) => parts.join(''));
    const isDistinct = code.length >= MIN_DISTINCT_LENGTH || (!previous && !next);
    return {
        code,
        firstLine: lines[range.line - 1] ?? '',
        moveSignatures: isDistinct ? [code] : joinComplete([previous, code], [code, next]),
    };
}
/** Returns a test of whether changed lines were only moved or reformatted, from text alone. */
function createMovedCodeTest(change) {
    const files = new Map(change.files.map((file) => [file.path, file]));
    const removedBy = new Map((change.whole ?? change).files.map((file) => [file, removedCodeByHunk(file)]));
    const deleted = (change.deleted ?? []).map(({ text }) => normalizeCode(text));
    const removed = [...[...removedBy.values()].flat(), ...deleted].join('\n');
    const headLines = (0,_core_memoize_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .q)((file) => normalizedLines(file.head.text));
    return ({ path, ...range }) => {
        const file = files.get(path);
        if (!file)
            return false;
        const { code, moveSignatures } = snippetAt(headLines(file), range);
        if (code === '')
            return false;
        const hunk = file.hunks.findIndex(({ head }) => (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .overlaps */ .$f)(head, range));
        const wasInPlace = removedBy.get(file)?.[hunk]?.includes(code) ?? false;
        return wasInPlace || moveSignatures.some((signature) => removed.includes(signature));
    };
}
function removedCodeByHunk({ base, hunks }) {
    const lines = (0,_core_text_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(base?.text ?? '');
    return hunks.map((hunk) => normalizeCode((0,_core_text_line_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .sliceLines */ .iq)(lines, hunk.base).join('')));
}
/** Removes whitespace and unifies quotes, so that reformatting does not change a line. */
function withoutSpacing(line) {
    return line.replace(/\s+/g, '').replaceAll("'", '"');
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
