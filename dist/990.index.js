export const id = 990;
export const ids = [990];
export const modules = {

/***/ 27284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83090);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const typed = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettingKey */ .s)(key) ? fromText(text, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(Object.fromEntries(typed), (key) => nameOf(key));
}
/** Text that does not convert stays text, for the check to refuse in its own words. */
function fromText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            return toBoolean(text) ?? text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            return splitList(text).map((item) => (shape.items ? fromText(item, shape.items) : item));
        case 'object':
        case 'string':
            return text;
    }
}
function toBoolean(text) {
    if (TRUE.test(text))
        return true;
    return FALSE.test(text) ? false : undefined;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 98357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   badUsage: () => (/* binding */ badUsage),
/* harmony export */   optionsOf: () => (/* binding */ optionsOf)
/* harmony export */ });
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27284);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61971);



const WEB_ADDRESS = /^https?:\/\//i;
function optionsOf(targets, flags) {
    const { repoPath, base, shard, write, sandbox, cacheDir } = flags;
    const pullRequest = pullRequestOf(targets, flags);
    if (flags.publish)
        (0,_shard_js__WEBPACK_IMPORTED_MODULE_2__.refuseShard)({ shard });
    if (flags.publish && pullRequest === undefined) {
        throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
    }
    const typed = {
        agents: flags.agents?.join(','),
        model: flags.model,
        depth: flags.depth,
        cache: flags.cache === false ? 'false' : undefined,
        'custom-prompt': flags.customPrompt,
        severity: flags.severity,
        'fail-on': flags.failOn,
        'setup-command': flags.setupCommand,
        'test-command': flags.testCommand,
        'test-report': flags.testReport,
        'test-env': flags.testEnv,
        compare: flags.compare,
        'compare-seconds': flags.compareSeconds,
        'max-minutes': flags.maxMinutes,
        'max-tokens': flags.maxTokens,
        'allow-failing-tests': flags.allowFailingTests ? 'true' : undefined,
    };
    const settings = (0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(typed, (key) => `--${key}`);
    const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
    return {
        repoPath,
        paths,
        base,
        pullRequest,
        settings,
        configFile: flags.config,
        mcpConfig: flags.mcpConfig,
        sarif: flags.sarif,
        shard,
        write,
        sandbox,
        cacheDir,
    };
}
function pullRequestOf(targets, flags) {
    const { owner, repo, prNumber } = flags;
    const urls = targets.filter((target) => WEB_ADDRESS.test(target));
    const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
    if (urls.length + Number(hasParts) > 1) {
        throw badUsage('More than one pull request is named.', 'Check them one at a time.');
    }
    if (!hasParts)
        return urls[0];
    if (!owner || !repo || !prNumber) {
        throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
    }
    if (!/^#?[1-9]\d*$/.test(prNumber)) {
        throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
    }
    return { owner, repo, number: Number(prNumber.replace('#', '')) };
}
function badUsage(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({ code: 'bad-usage', message, remedy });
}


/***/ }),

/***/ 68261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   repairByFlags: () => (/* binding */ repairByFlags)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57075);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _config_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44406);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62807);
/* harmony import */ var _store_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19529);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73468);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16354);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98357);









const MOST_FILE_BYTES = 1024 * 1024;
/** As `gh issue view --json title,body` prints it. */
const savedIssue = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), body: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() });
async function repairByFlags(flags, terminal) {
    const { issueUrl, issueFile, publish, write } = flags;
    if ((issueUrl === undefined) === (issueFile === undefined)) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)('It is not clear which issue to repair.', 'Give --issue-url or --issue-file.');
    }
    if (publish && (issueUrl === undefined || write)) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)("--publish repairs the issue's own repository, and --write a local one.", 'Give --publish with --issue-url, and without --write.');
    }
    const issue = issueUrl ?? (await readIssueFile(issueFile ?? '', terminal.signal));
    const options = { ...(0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.optionsOf)([], { ...flags, publish: false }), ...terminal, issue };
    if (!publish)
        return (0,_repair_js__WEBPACK_IMPORTED_MODULE_6__.runRepair)(write ? { ...options, repoPath: flags.repoPath ?? '.' } : options);
    // A pull request can hold nothing of a work tree.
    return (0,_repair_js__WEBPACK_IMPORTED_MODULE_6__/* .repairAndPublish */ .K)({ ...options, repoPath: undefined });
}
async function readIssueFile(path, signal) {
    const [name, stream] = path === '-' ? ['stdin', process.stdin] : [path, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path)];
    const bytes = await readStart((0,node_stream__WEBPACK_IMPORTED_MODULE_1__.addAbortSignal)(signal, stream)).catch((error) => {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)(`The issue in ${name} cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .explain */ .WE)(error)}).`, 'Check its path.');
    });
    if (bytes.length > MOST_FILE_BYTES) {
        throw (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__.badUsage)(`The issue in ${name} is over 1 MiB.`, 'Check that this is the right file.');
    }
    const text = (0,_config_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, name);
    const saved = savedIssue.safeParse((0,_store_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text)).data;
    return saved ? { title: saved.title, body: saved.body ?? '' } : (0,_issue_js__WEBPACK_IMPORTED_MODULE_5__/* .issueFromText */ .B3)(text);
}
/** It stops just past the limit, since a pipe may never end. */
async function readStart(stream) {
    let bytes = Buffer.alloc(0);
    for await (const chunk of stream) {
        bytes = Buffer.concat([bytes, chunk]);
        if (bytes.length > MOST_FILE_BYTES)
            break;
    }
    return bytes;
}


/***/ }),

/***/ 19529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pi: () => (/* binding */ openLineLog),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   sS: () => (/* binding */ readJsonLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);





const NEWLINE = 0x0a;
/** Each line's number, and its value: `undefined` if it is not JSON, as when a kill cut it short. */
async function* readJsonLines(path) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), crlfDelay: Infinity });
    let number = 0;
    for await (const line of lines) {
        number += 1;
        // This takes off a byte-order mark too.
        if (line.trim())
            yield [number, parseJson(line.trim())];
    }
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
async function openLineLog(path, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path, 'a+', mode);
    const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(1);
    return {
        append: (record) => inTurn(async () => {
            // A line that was cut short must not swallow this one.
            const lead = (await endsLine(file)) ? '' : '\n';
            await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
            await file.datasync();
        }),
        close: () => inTurn(() => file.close()),
    };
}
async function endsLine(file) {
    const { size } = await file.stat();
    if (size === 0)
        return true;
    const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
    return buffer[0] === NEWLINE;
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
