export const id = 3307;
export const ids = [3307];
export const modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



exports.quote = __webpack_require__(5335);
/* unused reexport */ __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');
var BT = /** @type {const} */ ('`');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	r.lastIndex = 0; // `r` is reused across calls, and a throw in `exec` can leave `lastIndex` set

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = 0;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

var chunkerBS = ''; // the escape char `chunker` was built for
var chunker = /(?:)/g;
var continuable = /(?:)/g; // whatever can hold an escaped newline: comments, quotes, and escapes
var escapes = /(?:)/g; // captures any escape but an escaped newline

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	if (BS !== chunkerBS) { // the chunker only depends on the escape char, so reuse it
		var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^ \\t\\n\\r\\v\\f\'"$' + META + '])+';
		var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

		chunker = new RegExp([
			'(' + CONTROL + ')', // control chars
			'#[^\\n]*', // a comment, which runs to the end of its line
			'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
		].join('|'), 'g');
		continuable = new RegExp([
			'(^|[\\n\\r\\v\\f' + META + '])(?:\\' + BS + '\\n)*(#[^\\n]*)', // a comment, only at the start of a word
			'\\$\\$|' + ANSI_C_QUOTE + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE,
			'\\' + BS + '[\\s\\S]'
		].join('|'), 'g');
		escapes = new RegExp('(\\' + BS + '[^\\n])|\\' + BS + '\\n', 'g');
		chunkerBS = BS;
	}

	// like a shell, remove line continuations before looking for words and operators
	if (typeof string === 'string' && string.indexOf(BS + '\n') >= 0) {
		string = string.replace(continuable, function (m, before, comment) {
			if (comment) {
				return before + comment;
			}
			return m.charAt(0) === DQ || m === BS + '\n' ? m.replace(escapes, '$1') : m;
		});
	}

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	return matches.map(function (match) {
		var s = match[0];
		if (s.charAt(0) === '#') {
			return { comment: s.slice(1) };
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    a double quote, a backtick, '$', or another backslash. A
		//    backslash followed by a newline has already been removed.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {(string | GlobPattern)[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		var sawObject = false; // whether the current field already has an object from `env`
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function pushWord() {
			if (out !== '' || !sawObject) {
				words[words.length] = isGlob ? /** @type {GlobPattern} */ ({ op: 'glob', pattern: out }) : out;
			}
			out = '';
			isGlob = false;
			sawObject = false;
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw > 0 || out !== '' || sawObject) {
				pushWord();
			}
			for (var fe = 1; fe < pendingNw; fe += 1) {
				words[words.length] = '';
			}
			pendingNw = null;
		}

		/** @param {string} value */
		function append(value) {
			flushRun();
			if (!startsWithToken.test(value)) {
				out += value;
				return;
			}
			// an object from `env` is never split, and is always its own entry
			if (out !== '') {
				pushWord();
			}
			words[words.length] = value;
			sawObject = true;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!esc && !quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS || c === BT) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						append(parseEnvVar());
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs || startsWithToken.test(value)) {
					append(value);
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		flushRun();
		if (out !== '' || !ifs || (sawQuote && words.length === 0)) {
			pushWord();
		}
		return words;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.map(function (entry) {
		return typeof entry === 'string' && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN)[1]) : entry;
	});
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 88187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   J: () => (/* binding */ groupByJson)
/* harmony export */ });
/* harmony import */ var _memoize_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73046);

/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return groups;
}
/** Like `groupBy`, but keys that have the same JSON count as one. */
function groupByJson(items, keyOf) {
    const firstEqualKey = (0,_memoize_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((key) => key);
    return groupBy(items, (item) => firstEqualKey(keyOf(item)));
}


/***/ }),

/***/ 18908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
function repositoryUrl({ serverUrl, owner, repo }) {
    return `${serverUrl}/${owner}/${repo}`;
}


/***/ }),

/***/ 5996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ REHEARSAL_STAGES),
/* harmony export */   XQ: () => (/* binding */ REHEARSAL_RULE),
/* harmony export */   g4: () => (/* binding */ failedStage)
/* harmony export */ });
const REHEARSAL_STAGES = ['lint', 'build', 'test', 'package', 'install', 'start'];
/** The rule id of the finding for a change that breaks a release. */
const REHEARSAL_RULE = 'release/rehearsal';
function failedStage({ stages }) {
    return stages.find(({ status }) => status === 'failed');
}


/***/ }),

/***/ 68121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yV: () => (/* binding */ checkOutputWritable),
  TV: () => (/* binding */ openStderrLog),
  printFatalError: () => (/* binding */ printFatalError),
  Y_: () => (/* binding */ printReport),
  printResult: () => (/* binding */ printResult)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/ports/log.js
var log = __webpack_require__(94091);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/render.js + 16 modules
var render = __webpack_require__(49217);
// EXTERNAL MODULE: ./build/report/text/layout.js
var layout = __webpack_require__(58933);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./build/report/wording/time-and-tokens.js
var time_and_tokens = __webpack_require__(83422);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
;// CONCATENATED MODULE: ./build/entry/cli/terminal/spinner.js

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;
const FRAME_COLUMNS = 2;
/**
 * The spinner redraws with carriage returns alone and never hides the cursor, so it works in any
 * terminal and needs no signal handler to clean up.
 */
function createSpinner(stream, paint) {
    let text;
    let timer;
    let frame = 0;
    let drawnColumns = 0;
    function redraw(above = '') {
        // The text is cut to one line, because a carriage return cannot erase a wrapped line.
        const maxColumns = Math.max(1, (stream.columns || 80) - FRAME_COLUMNS - 1);
        const shown = text && (0,format/* truncate */.xv)(text, maxColumns);
        const erase = drawnColumns > 0 ? `\r${' '.repeat(drawnColumns)}\r` : '';
        const spinnerLine = shown ? `${paint(FRAMES.charAt(frame))} ${shown}` : '';
        drawnColumns = shown ? FRAME_COLUMNS + shown.length : 0;
        stream.write(erase + above + spinnerLine);
    }
    function advance() {
        frame = (frame + 1) % FRAMES.length;
        redraw();
    }
    return {
        /** Sets the spinner's text, or removes the spinner if the text is undefined. */
        show(next) {
            text = next;
            clearInterval(timer);
            timer = next ? setInterval(advance, FRAME_MS).unref() : undefined;
            redraw();
        },
        printAbove: (line) => redraw(`${line}\n`),
    };
}

;// CONCATENATED MODULE: ./build/entry/cli/terminal/terminal-log.js





function createTerminalLog(options) {
    const { stream, level, format, color } = options;
    const colors = picocolors.createColors(color);
    const spinnerLog = format === 'text' && stream.isTTY ? createSpinnerLog(stream, colors) : undefined;
    return {
        sink(event) {
            if (log/* LOG_LEVELS */.p.indexOf(levelOf(event)) < log/* LOG_LEVELS */.p.indexOf(level))
                return;
            if (spinnerLog)
                spinnerLog.sink(event);
            else
                stream.write(`${format === 'json' ? toJson(event) : toText(event, colors)}\n`);
        },
        close: () => spinnerLog?.close(),
    };
}
function createSpinnerLog(stream, colors) {
    const spinner = createSpinner(stream, colors.cyan);
    // This is a list rather than a set, because a stage may be running more than once.
    const running = [];
    let isClosed = false;
    function updateSpinner(event) {
        if (event.type === 'stage-started')
            running.push(event.stage);
        if (event.type === 'stage-finished' && running.includes(event.stage)) {
            running.splice(running.indexOf(event.stage), 1);
        }
        const names = [...new Set(running)].map((stage) => time_and_tokens/* STAGE_NAMES */.y1[stage]);
        spinner.show(names.length > 0 ? `Running: ${names.join(', ')}` : undefined);
    }
    return {
        sink(event) {
            if (!isClosed && event.type !== 'message')
                updateSpinner(event);
            if (event.type !== 'stage-started')
                spinner.printAbove(toText(event, colors));
        },
        close() {
            isClosed = true;
            spinner.show(undefined);
        },
    };
}
function levelOf(event) {
    return event.type === 'message' ? event.level : 'info';
}
function toJson(event) {
    return (0,log_safe_text/* logSafeJson */.C5)({ time: new Date().toISOString(), level: levelOf(event), ...event });
}
function toText(event, { dim, red, yellow }) {
    if (event.type === 'stage-started')
        return dim(`Started ${time_and_tokens/* STAGE_NAMES */.y1[event.stage]}`);
    if (event.type === 'stage-finished') {
        // There is no check mark, because a stage that failed also finishes.
        return dim(`Finished ${time_and_tokens/* STAGE_NAMES */.y1[event.stage]} in ${(0,time_and_tokens/* formatDuration */.a3)(event.milliseconds)}`);
    }
    const label = {
        debug: dim('debug: '),
        info: '',
        warn: yellow('warning: '),
        error: red('error: '),
    };
    // Continuation lines are indented, so that untrusted text cannot fake a log line.
    return label[event.level] + (0,log_safe_text/* logSafeText */.xB)(event.text).trimEnd().replaceAll('\n', '\n  ');
}

;// CONCATENATED MODULE: ./build/entry/cli/terminal/print-output.js










/** Other programs read `LOG_LEVEL` too, so their names for the levels are accepted. */
const LOG_LEVEL_ALIASES = {
    trace: 'debug',
    warning: 'warn',
    critical: 'error',
    fatal: 'error',
    off: 'silent',
};
function logLevelOf(env) {
    const name = env.LOG_LEVEL?.trim().toLowerCase() ?? '';
    return log/* LOG_LEVELS */.p.find((level) => level === name) ?? LOG_LEVEL_ALIASES[name] ?? 'info';
}
function wantsColor(stream, env) {
    if (env.NO_COLOR || env.FORCE_COLOR === '0')
        return false;
    return Boolean(env.FORCE_COLOR) || (stream.isTTY === true && env.TERM !== 'dumb');
}
function openStderrLog(format, env, level = logLevelOf(env)) {
    const stream = process.stderr;
    return createTerminalLog({ stream, format, level, color: wantsColor(stream, env) });
}
/** Checks the output file before the run, so that a report that cost tokens is not lost. */
async function checkOutputWritable(path) {
    try {
        const existing = await (0,promises_.stat)(path).catch(() => undefined);
        if (existing?.isDirectory())
            throw new Error('It is a folder.');
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        await (0,promises_.access)(existing ? path : (0,external_node_path_.dirname)(path), external_node_fs_.constants.W_OK);
    }
    catch (cause) {
        const message = `The report cannot be written to ${path}.`;
        const remedy = 'Give -o a file in a folder that you may write to.';
        throw (0,errors/* usageError */.Wp)({ code: 'output-unwritable', message, remedy, cause });
    }
}
async function printReport(report, { format, output }, env) {
    if (output !== undefined)
        return (0,promises_.writeFile)(output, (0,render.render)(report, format));
    const { stdout } = process;
    const options = { color: wantsColor(stdout, env), width: stdout.columns };
    await writeStdout((0,render.render)(report, format, options));
}
/** Prints the result of a command that produces no report, and returns the exit code. */
async function printResult(result, { format }, env) {
    const { data, lines, isIncomplete } = result;
    const page = (0,layout/* createPage */.a3)(wantsColor(process.stdout, env), process.stdout.columns);
    const text = format === 'json' ? (0,log_safe_text/* logSafeJson */.C5)(data, 2) : (0,log_safe_text/* escapeWorkflowCommands */.Fy)(lines(page).join('\n'));
    await writeStdout(`${text}\n`);
    return isIncomplete ? verdict/* EXIT_CODES */.ai.incomplete : verdict/* EXIT_CODES */.ai.passed;
}
/** Prints the error even when `LOG_LEVEL` is `silent`, and returns the exit code. */
async function printFatalError(error, format, env) {
    // Imported late, so that a simple command that succeeds does not load the redactor.
    const failure = (await __webpack_require__.e(/* import() */ 886).then(__webpack_require__.bind(__webpack_require__, 90886))).describeFatalError(error, env);
    const { sink } = openStderrLog(format, env, logLevelOf(env) === 'debug' ? 'debug' : 'error');
    sink({ type: 'message', level: 'error', text: failure.message });
    sink({ type: 'message', level: 'debug', text: failure.stack });
    return failure.exitCode;
}
async function writeStdout(text) {
    await new Promise((resolve) => process.stdout.write(text, resolve));
}


/***/ }),

/***/ 51249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ renderBuild),
/* harmony export */   O: () => (/* binding */ renderFeatureDraft)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10609);
/* harmony import */ var _rehearsal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44578);
/* harmony import */ var _repair_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53712);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







const MAX_FILES = 20;
/** The whole result of a build, or only a link when a pull request has the details. */
function renderBuild(report, build, context = {}) {
    const { outcome, reason = '', pullRequest } = build;
    const heading = `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILD_HEADLINES */ .v7[outcome]}`;
    const delivery = (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .deliveryBlocks */ .t5)(report, 'the feature and its tests');
    if (pullRequest?.number !== undefined) {
        return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([heading, ...delivery, (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl)]);
    }
    const [fix] = report.fixes;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        heading,
        ...(outcome === 'verified' ? delivery : [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        (0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .earlierDraftNote */ .mh)(context.earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)((0,_repair_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRepeatedSkips */ .TA)(report, build), _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        fix && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('The code', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(fix.diff, 'diff', 3 * _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.code)]),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, context.runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderFeatureDraft(report, build, { runUrl }) {
    const number = report.subject.issue?.address?.number;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        number !== undefined && `Closes #${number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        ...detailSections(report, build),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the code and its tests. Read both before you merge. Building again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_1__/* .footer */ .qr)(report, runUrl),
    ]);
}
function detailSections(report, { plan, attempts }) {
    const files = plan?.files.map(({ path, purpose }) => `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(purpose)}`) ?? [];
    const failures = attempts.flatMap(({ reason }) => (reason ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason) : []));
    const verification = report.fixes[0]?.verification;
    return [
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Plan', [
            plan && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_0__/* .starterNotice */ .yu)(plan),
            plan && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(plan.summary, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV),
            (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(files, MAX_FILES),
        ]),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Tests', [verification && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PROSE */ .jV)]),
        ...(0,_rehearsal_js__WEBPACK_IMPORTED_MODULE_2__/* .rehearsalSection */ .f)(report, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(failures.length, 'failed attempt'), [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .list */ .p_)(failures, _repair_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.rows)]),
    ];
}


/***/ }),

/***/ 53712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ renderRepair),
/* harmony export */   TA: () => (/* binding */ withoutRepeatedSkips),
/* harmony export */   ZF: () => (/* binding */ renderRepairDraft),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   jV: () => (/* binding */ MAX_PROSE),
/* harmony export */   mh: () => (/* binding */ earlierDraftNote),
/* harmony export */   t5: () => (/* binding */ deliveryBlocks),
/* harmony export */   x: () => (/* binding */ renderIssueComment),
/* harmony export */   zX: () => (/* binding */ renderCrashComment)
/* harmony export */ });
/* harmony import */ var _core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35618);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55708);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10609);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87284);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36098);







/** These limits keep the longest text well under GitHub's 65,536 characters. */
const LIMITS = { rows: 5, names: 5, collapsed: 3, code: 8000 };
const MAX_QUOTED_LENGTH = 3000;
const MAX_PROSE = 1000;
/** The whole result of a repair, with everything that was tried. */
function renderRepair(report, { runUrl, earlierDraft } = {}) {
    const { repair } = report;
    if (!repair)
        return '';
    const rest = withoutRepeatedSkips(report, repair);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA[repair.outcome]}`,
        ...outcomeBlocks(report, repair),
        earlierDraftNote(earlierDraft),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(rest, LIMITS),
        ...patchSections(report, repair, report.fixes[0]?.diff),
        ...(repair.outcome === 'verified' ? [] : locationsSection(report, repair)),
        otherAttempts(repair),
        ...(report.tests.ran ? (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .testsSection */ .FK)(report, LIMITS) : []),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .skippedSection */ .s_)(rest, LIMITS),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The body of the draft pull request. It has no diff, because GitHub shows that. */
function renderRepairDraft(report, { runUrl }) {
    const { repair, subject } = report;
    if (!repair)
        return '';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `Fixes #${subject.issue?.address?.number}`,
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .notRunSection */ .mD)(report, LIMITS),
        ...patchSections(report, repair),
        otherAttempts(repair),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .pushNotes */ .uR)(report),
        'A model wrote the patch and its test. Read both before you merge. Running the repair again replaces them and this text, until someone pushes to this branch.',
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, runUrl),
    ]);
}
/** The whole result of a repair, or only a link when a pull request has the details. */
function renderIssueComment(report, options) {
    const { repair } = report;
    if (repair?.pullRequest?.number === undefined)
        return renderRepair(report, options);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        `## CodeCraft: ${_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .REPAIR_HEADLINES */ .YA.verified}`,
        ...outcomeBlocks(report, repair),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_2__/* .footer */ .qr)(report, options.runUrl),
    ]);
}
/** The comment for a repair or a build that crashed before it had a report. */
function renderCrashComment(reason, { runUrl, earlierDraft }) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .joinBlocks */ .x9)([
        '## CodeCraft: No result',
        `The run stopped with an error, and nothing was pushed. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`,
        earlierDraftNote(earlierDraft),
        runUrl && `<sub>${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Run', runUrl)}</sub>`,
    ]);
}
function earlierDraftNote(draft) {
    return draft !== undefined && `The pull request of an earlier run, #${draft}, is still open.`;
}
function outcomeBlocks(report, { outcome, reason = '' }) {
    if (outcome === 'unverified')
        return [`**Not verified, and not pushed.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)}`];
    if (outcome !== 'verified')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason, MAX_PROSE)];
    const contents = 'a test that reproduces this issue, and a patch that makes it pass';
    return deliveryBlocks(report, contents);
}
/** Says where a verified patch went. `contents` describes it, if it is in a pull request. */
function deliveryBlocks(report, contents) {
    const { pullRequest } = report.repair ?? report.build ?? {};
    if (pullRequest?.number !== undefined) {
        const draft = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`pull request #${pullRequest.number}`, pullRequest.url);
        return [`The draft ${draft} has ${contents}.`];
    }
    const { delivery } = report.fixes[0] ?? {};
    if (pullRequest) {
        const commit = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .commitLink */ .wn)(report, delivery?.commit ?? '');
        const opening = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)('Open the pull request', pullRequest.url);
        const why = report.skipped.filter(({ stage }) => stage === 'publish');
        return [
            `The change was pushed to ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pullRequest.branch)} as ${commit}. ${opening}.`,
            ...why.map((each) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reason, MAX_PROSE)),
        ];
    }
    if (delivery?.status === 'written')
        return ['The change was written to the work tree.'];
    return [`**Not applied.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(delivery?.reason ?? '', MAX_PROSE)}`.trim()];
}
/** Removes the skipped entries whose reasons the opening lines already give. */
function withoutRepeatedSkips(report, result) {
    const { reason: lead = '', pullRequest } = result;
    const skipped = report.skipped.filter(({ stage, reason }) => !lead.includes(reason) && !(pullRequest && stage === 'publish'));
    return { ...report, skipped };
}
function nameAndLocation(report, at) {
    const where = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .locationLink */ .su)(report, at);
    return at.function ? `${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(at.function)} in ${where}` : where;
}
function patchSections(report, repair, diff) {
    const score = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair)?.score;
    return [
        ...causeSection(report, repair),
        ...changeSection(repair, diff),
        ...reproductionSection(report),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Score', [score && (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .describeScore */ .ir)(score)]),
    ];
}
function causeSection(report, repair) {
    const { diagnoses } = repair;
    const diagnosis = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .bestDiagnosis */ .qG)(diagnoses);
    if (!diagnosis)
        return [];
    const { places, cause, confidence } = diagnosis;
    const bestOf = diagnoses.length > 1 ? `, the best of ${diagnoses.length} diagnoses` : '';
    const where = places.map((each) => nameAndLocation(report, each)).join(', and ');
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)((0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .causeHeading */ .S9)(repair), [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(cause, MAX_PROSE),
        `In ${where}. The model's confidence is ${confidence.toFixed(2)}${bestOf}.`,
    ]);
}
function changeSection(repair, diff) {
    const attempt = (0,_core_records_repair_js__WEBPACK_IMPORTED_MODULE_0__/* .chosenAttempt */ .qy)(repair);
    if (!attempt)
        return [];
    const { summary, rootCause } = attempt;
    const finding = rootCause?.isTreated ? 'treats the root cause' : 'treats only the symptom';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Change', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(summary, MAX_PROSE),
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', 2 * LIMITS.code),
        rootCause && `A separate model call finds that it ${finding}: ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(rootCause.reason)}`,
    ]);
}
function reproductionSection({ findings, fixes }) {
    const { evidence } = findings[0] ?? {};
    if (evidence?.kind !== 'proven')
        return [];
    const { test, testPath = '', output } = evidence;
    const { verification } = fixes[0] ?? {};
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Test', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(testPath),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(test, (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOf */ .eX)(testPath), LIMITS.code),
        '**Before:** the test fails in all three runs.',
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Test output', [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(output, 'text', MAX_QUOTED_LENGTH)]),
        verification && `**After:** the test passes. ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(verification, MAX_PROSE)}`,
    ]);
}
function locationsSection(report, { outcome, places }) {
    const rows = places
        .slice(0, LIMITS.rows)
        .map((each) => [
        nameAndLocation(report, each),
        each.score.toFixed(2),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(each.reasons.join(' ')),
    ]);
    const ranking = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .table */ .tp)(['Location', 'Score', 'Why'], rows);
    if (outcome !== 'located')
        return [(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)('Most likely locations in the code', [ranking])];
    return [
        ranking ?? _wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_LIKELY_PLACES */ .c7,
        ranking && 'Ranked by the words, names and tracebacks in the issue. No code was run.',
    ];
}
function otherAttempts(repair) {
    const others = (0,_wording_task_results_js__WEBPACK_IMPORTED_MODULE_1__/* .unchosenAttempts */ .iH)(repair);
    const blocks = others.flatMap(({ number, label, reason = '', diff }) => [
        `**Attempt ${number}: ${label}.** ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(reason)}`,
        diff && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .codeBlock */ .DV)(diff, 'diff', MAX_QUOTED_LENGTH),
    ]);
    const label = repair.chosen ? (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(others.length, 'other attempt') : 'What was tried';
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_5__/* .collapsible */ .r0)(label, blocks);
}


/***/ }),

/***/ 36098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   Hk: () => (/* binding */ safeText),
/* harmony export */   VR: () => (/* binding */ collapsibleList),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   di: () => (/* binding */ exactCode),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   r0: () => (/* binding */ collapsible),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   x9: () => (/* binding */ joinBlocks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71153);


const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g;
/**
 * Words that GitHub links or renders even when they are escaped, but never inside code: mentions,
 * e-mail addresses, issue numbers, URLs, emoji, mathematics and commit ids.
 */
const AUTO_LINKED = /@|#\d|(?<![a-z])gh-\d|:\/\/|www\.|:[\w+-]+:|\$|(?<![a-z\d])(?=\d*[a-f])(?=[a-f]*\d)[a-f\d]{7,40}(?![a-z\d])/i;
const ENTITIES = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '`': '&#96;',
    '|': '&#124;',
};
/** Removes terminal escape codes, and replaces control and text-direction characters. */
function printable(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD');
}
function oneLine(text, limit) {
    return printable((0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(text, limit)).replace(/\s+/g, ' ').trim();
}
function backticksAround(text, minLength) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), minLength));
}
function codeSpan(text) {
    const ticks = backticksAround(text, 1);
    const padding = text.includes('`') ? ' ' : '';
    return `${ticks}${padding}${text}${padding}${ticks}`;
}
function escapeText(text) {
    return text
        .replace(/[\\*[\]~#]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
        .replace(/[&<>`|]/g, (character) => ENTITIES[character] ?? character);
}
function splitAutoLinked(text) {
    return text.split(/( )/).flatMap((word) => {
        if (!AUTO_LINKED.test(word))
            return [{ text: word, isCode: false }];
        const [, before = '', linked = '', after = ''] = /^([("']*)(.+?)([)"'.,;!?]*)$/.exec(word) ?? [];
        if (!AUTO_LINKED.test(linked))
            return [{ text: word, isCode: true }];
        return [
            { text: before, isCode: false },
            { text: linked, isCode: true },
            { text: after, isCode: false },
        ];
    });
}
function splitSegments(text) {
    // Splitting on a pattern with two groups gives text, backticks, code, text and so on.
    return text.split(CODE_SPAN).flatMap((part, index) => {
        if (index % 3 === 0)
            return splitAutoLinked(part);
        return index % 3 === 2 ? [{ text: part.trim() || part, isCode: true }] : [];
    });
}
/** Merges neighbours of the same kind, since touching code spans would join their backticks. */
function mergeSegments(segments) {
    const joined = [];
    for (const { text, isCode } of segments.filter((segment) => segment.text !== '')) {
        const previous = joined.at(-1)?.isCode === isCode ? joined.pop() : undefined;
        joined.push({ text: (previous?.text ?? '') + text, isCode });
    }
    return joined;
}
/** Escapes untrusted text and puts it on one line. Code spans are the only markup that is kept. */
function safeText(text, limit = 500) {
    return mergeSegments(splitSegments(oneLine(text, limit)))
        .map((segment) => (segment.isCode ? codeSpan(segment.text) : escapeText(segment.text)))
        .join('')
        .replace(/^[-+=]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2');
}
/** Untrusted text as a code span. */
function code(text, limit = 200) {
    return codeSpan(oneLine(text, limit) || ' ');
}
/** The first few names as code spans, and how many more there are. */
function codeList(names, limit) {
    const spans = names.map((name) => code(name));
    return (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(spans, limit);
}
/** An untrusted value as a code span that keeps every space, since values may differ only there. */
function exactCode(text) {
    const shown = printable(text)
        .replaceAll('\t', '\\t')
        .replace(/[\n\p{Zl}\p{Zp}]/gu, '↵');
    // Markdown strips one space from each end of a code span that has a space at both ends.
    const isTrimmed = /^ .*[^ ].* $/.test(shown) && !shown.includes('`');
    return codeSpan(isTrimmed ? ` ${shown} ` : shown || ' ');
}
/** Exactly these lines, in a fence that none of them can close. */
function fence(lines, language) {
    const ticks = backticksAround(lines.join('\n'), 3);
    return [`${ticks}${language}`, ...lines, ticks].join('\n');
}
/** Untrusted text as a code block. Beyond `maxLength` characters it is cut, with a note. */
function codeBlock(text, language, limit) {
    const block = fence(printable(text.slice(0, limit)).replace(/\n$/, '').split('\n'), language);
    if (text.length <= limit)
        return block;
    return `${block}\n\n*Cut here. The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(text.length - limit, 'more character')}.*`;
}
/** `label` is Markdown. If `url` is not an HTTP(S) address, the label is returned unlinked. */
function link(label, url) {
    if (!url || !/^https?:\/\//.test(url) || !URL.canParse(url))
        return label;
    const target = new URL(url).href.replace(/[()|`\\]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
    return `[${label}](${target})`;
}
function joinBlocks(blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** `label` must be trusted text: it goes into HTML, where Markdown's escapes do not work. */
function collapsible(label, blocks) {
    const content = joinBlocks(blocks);
    return content && `<details>\n<summary>${label}</summary>\n\n${content}\n\n</details>`;
}
/** The first `limit` entries in a collapsible, with a note of how many more `noun`s there are. */
function collapsibleList(label, entries, limit, noun) {
    const omitted = entries.length - limit;
    const note = omitted > 0 && `The full report has ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(omitted, `more ${noun}`)}.`;
    return collapsible(label, [...entries.slice(0, limit).flat(), note]);
}
function list(items, limit) {
    const rest = items.length > limit ? [`and ${(items.length - limit).toLocaleString('en-US')} more`] : [];
    return [...items.slice(0, limit), ...rest].map((item) => `- ${item}`).join('\n');
}
function table(headings, rows) {
    if (rows.length === 0)
        return undefined;
    return [headings, headings.map(() => '---'), ...rows]
        .map((cells) => `| ${cells.map(escapeCell).join(' | ')} |`)
        .join('\n');
}
/** A pipe ends a cell even in code. Parsers disagree on `\\|`, so a word joiner separates them. */
function escapeCell(cell) {
    return cell.replaceAll('\\|', '\\\u2060|').replaceAll('|', '\\|');
}
/** A heading and its blocks, or nothing if every block is empty. */
function section(heading, blocks) {
    return blocks.some(Boolean) ? [`### ${heading}`, ...blocks] : [];
}


/***/ }),

/***/ 14823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ BEHAVIOUR_CHANGES_NOTE),
/* harmony export */   aY: () => (/* binding */ describeAgreement),
/* harmony export */   gx: () => (/* binding */ shortenValues),
/* harmony export */   k1: () => (/* binding */ uncheckedFunctions),
/* harmony export */   kw: () => (/* binding */ behaviourHeading),
/* harmony export */   mD: () => (/* binding */ shortenCall)
/* harmony export */ });
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71153);

const BEHAVIOUR_CHANGES_NOTE = 'These differences may or may not be bugs. Check that each is intended.';
/** How many characters of two long values are shown before their first difference. */
const CONTEXT_LENGTH = 20;
function behaviourHeading({ behaviourChanges }) {
    return behaviourChanges.length > 0 ? 'Behaviour changes' : 'Comparison with the base';
}
/** Empty when no input ran the changed lines to a result. */
function describeAgreement({ inputs, agreed }) {
    if (inputs === 0)
        return '';
    const share = agreed < inputs ? `${agreed.toLocaleString('en-US')} of ` : '';
    return `${share}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(inputs, 'input')} gave the same results on the base and the head.`;
}
/** The groups of functions that the comparison could not check, each with its label. */
function uncheckedFunctions(summary) {
    const { functions, unreached, inconclusive = [], uncheckedDependents: dependents = [] } = summary;
    const share = ({ length }) => `${length < functions ? `${length} of ` : ''}${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(functions, 'changed function')}`;
    const unchanged = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(dependents.length, 'unchanged function that mentions', 'unchanged functions that mention');
    const lists = [
        [`No input reached ${share(unreached)}`, unreached],
        [
            `No input both ran the changed lines and gave a comparable result in ${share(inconclusive)}`,
            inconclusive,
        ],
        [`No input checked ${unchanged} a changed constant, import or class attribute`, dependents],
    ];
    return lists
        .filter(([, list]) => list.length > 0)
        .map(([label, list]) => ({ label, names: list.map((each) => each.function) }));
}
/** Cuts both values to `maxLength` characters, keeping their first difference visible. */
function shortenValues({ before, after }, maxLength) {
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared])
        shared += 1;
    const fits = Math.max(before.length, after.length) <= maxLength;
    const start = fits || shared < Math.max(CONTEXT_LENGTH, maxLength - CONTEXT_LENGTH)
        ? 0
        : shared - CONTEXT_LENGTH;
    const cut = (value) => (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)(start > 0 ? `…${value.slice(start)}` : value, maxLength);
    return [cut(before), cut(after)];
}
/** Cuts the middle of a long call, because its start is the set-up and its end the function. */
function shortenCall(call, maxLength) {
    if (call.length <= maxLength)
        return call;
    const half = Math.floor((maxLength - 1) / 2);
    return `${call.slice(0, half)}…${call.slice(-half)}`;
}


/***/ })

};
