import * as __WEBPACK_EXTERNAL_MODULE_module__ from "module";
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 73550:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var x = (y) => {
	var x = {}; __nccwpck_require__.d(x, y); return x
} 
var y = (x) => (() => (x))
module.exports = x({ ["createRequire"]: () => (__WEBPACK_EXTERNAL_MODULE_module__.createRequire) });

/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ 76982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 91943:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 51455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 98995:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:module");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 38321:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");

/***/ }),

/***/ 46466:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 7066:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 78877:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 70857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 53557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 87016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ CodeCraftError),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   Wp: () => (/* binding */ usageError),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   zT: () => (/* binding */ DISK_FULL_REMEDY)
/* harmony export */ });
/** An error that a user can act on. It is shown as its message and remedy, with no stack trace. */
class CodeCraftError extends Error {
    name = 'CodeCraftError';
    code;
    kind;
    remedy;
    constructor({ code, kind = 'failure', message, remedy, cause }) {
        super(message, { cause });
        this.code = code;
        this.kind = kind;
        this.remedy = remedy;
    }
}
function usageError(details) {
    return new CodeCraftError({ ...details, kind: 'usage' });
}
const DISK_FULL_REMEDY = 'The disk is full. Make room, or set TMPDIR to another, and run again.';
function isDiskFull(message) {
    return /\bE(NOSPC|DQUOT)\b|no space left on device|disk quota exceeded/i.test(message);
}
/** The message for a user, with its remedy if there is one, for anything that was thrown. */
function explain(error) {
    const message = error instanceof Error ? error.message : String(error);
    if (isDiskFull(message))
        return `${message} ${DISK_FULL_REMEDY}`;
    return error instanceof CodeCraftError ? `${message} ${error.remedy}`.trim() : message;
}


/***/ }),

/***/ 88138:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ isSecret),
/* harmony export */   DB: () => (/* binding */ lowerSeverity),
/* harmony export */   Nw: () => (/* binding */ isOnHeadLines),
/* harmony export */   Ot: () => (/* binding */ countBySeverity),
/* harmony export */   R6: () => (/* binding */ CATEGORIES),
/* harmony export */   cK: () => (/* binding */ SYNTAX_ERROR_TITLE),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/** Worst first. */
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
const CATEGORIES = ['logic', 'security', 'quality', 'performance', 'documentation'];
function isAtLeast(severity, minimum) {
    return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(minimum);
}
function worstFirst(a, b) {
    if (a.score !== b.score)
        return b.score - a.score;
    if (a.path !== b.path)
        return a.path < b.path ? -1 : 1;
    return a.line - b.line;
}
function countBySeverity(findings) {
    const counts = { critical: 0, high: 0, medium: 0, low: 0, info: 0 };
    for (const finding of findings)
        counts[finding.severity] += 1;
    return counts;
}
function lowerSeverity(a, b) {
    return isAtLeast(a, b) ? b : a;
}
/** Whether the finding's lines are in the head's file, so that a comment or patch can go there. */
function isOnHeadLines({ commit, cell }) {
    return commit === undefined && cell === undefined;
}
function isSecret({ rule }) {
    return rule.startsWith('secret/');
}
/** The title of a finding that reports a file which the scanners could not parse. */
const SYNTAX_ERROR_TITLE = 'Syntax error';


/***/ }),

/***/ 49865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   Sq: () => (/* binding */ totalLines),
/* harmony export */   VD: () => (/* binding */ TASK_COMMANDS),
/* harmony export */   Wc: () => (/* binding */ isMissingTestRun),
/* harmony export */   au: () => (/* binding */ VERIFIED_COMMITS),
/* harmony export */   hH: () => (/* binding */ MAX_SHARDS),
/* harmony export */   iJ: () => (/* binding */ incompleteReasons)
/* harmony export */ });
const REPORT_VERSION = 1;
/** GitHub Actions' limit on the number of jobs in a matrix. */
const MAX_SHARDS = 256;
/** The commands that either succeed or fail, and have no findings. */
const TASK_COMMANDS = ['run', 'debug', 'rehearse', 'plan', 'build'];
/**
 * The key of the commits that await publishing. A symbol is left out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
const VERIFIED_COMMITS = Symbol('verified commits');
function totalLines(files) {
    return files.reduce((sum, file) => sum + file.linesReviewed, 0);
}
/** Whether this entry means that tests should have run and did not. */
function isMissingTestRun({ stage, incomplete }) {
    return incomplete && (stage === 'install' || stage === 'suite');
}
/** The reason for each stage or file that should have been checked and could not be. */
function incompleteReasons({ skipped }) {
    return skipped.filter(({ incomplete }) => incomplete).map(({ reason }) => reason);
}


/***/ }),

/***/ 23246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ exitCode),
/* harmony export */   Ur: () => (/* binding */ blockingFindings),
/* harmony export */   Z$: () => (/* binding */ isDelivered),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES),
/* harmony export */   mg: () => (/* binding */ isSkippedOnPurpose),
/* harmony export */   q$: () => (/* binding */ conclusion),
/* harmony export */   zZ: () => (/* binding */ isFixed)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(88138);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(49865);


const EXIT_CODES = { passed: 0, findings: 1, usage: 2, incomplete: 3 };
function isDelivered(delivery) {
    return delivery?.status === 'pushed' || delivery?.status === 'written';
}
/** A fix counts only once it has reached the branch or the work tree. */
function isFixed(report, finding) {
    return report.fixes.some((fix) => fix.findingId === finding.id && isDelivered(fix.delivery));
}
/** Whether the pull request was skipped on purpose, for example because it is a draft. */
function isSkippedOnPurpose({ status, skipped }) {
    return status === 'skipped' && skipped.some(({ stage }) => stage === 'checkout');
}
/** The unfixed findings that are at least as severe as `fail-on`. */
function blockingFindings(report) {
    const { failOn, failOnReviewed } = report.policy;
    if (failOn === 'none')
        return [];
    return report.findings
        .filter((finding) => (0,_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isAtLeast */ .du)(finding.severity, failOn))
        .filter((finding) => failOnReviewed || finding.evidence.kind !== 'reviewed')
        .filter((finding) => !isFixed(report, finding));
}
function exitCode(report) {
    if (report.repair)
        return exitCodeOfTask(report, ['verified', 'located'].includes(report.repair.outcome));
    if (_report_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_COMMANDS */ .VD.some((task) => task === report.command))
        return exitCodeOfTask(report, report.status === 'clean');
    if (blockingFindings(report).length > 0)
        return EXIT_CODES.findings;
    return report.status === 'incomplete' ? EXIT_CODES.incomplete : EXIT_CODES.passed;
}
/** A verified patch passes even if nobody asked to apply it. One that failed to apply does not. */
function exitCodeOfTask({ status, fixes }, hasSucceeded) {
    const isUndelivered = fixes.some(({ delivery }) => delivery && !isDelivered(delivery));
    if (status === 'incomplete' || isUndelivered)
        return EXIT_CODES.incomplete;
    return hasSucceeded ? EXIT_CODES.passed : EXIT_CODES.findings;
}
/** The conclusion of the GitHub check run. The Action's step fails when this is `failure`. */
function conclusion(report) {
    if (blockingFindings(report).length > 0)
        return 'failure';
    if (report.status === 'skipped')
        return 'skipped';
    if (report.status !== 'incomplete')
        return report.progress?.awaitsTests ? 'neutral' : 'success';
    const nothingChecked = report.score === null && report.files.length === 0;
    return nothingChecked || report.policy.failOnIncomplete ? 'failure' : 'neutral';
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/publicPath */
/******/ (() => {
/******/ 	var scriptUrl;
/******/ 	if (typeof import.meta.url === "string") scriptUrl = import.meta.url
/******/ 	// When supporting browsers where an automatic publicPath is not supported you must specify an output.publicPath manually via configuration
/******/ 	// or pass an empty string ("") and set the __webpack_public_path__ variable from your code to use your own logic.
/******/ 	if (!scriptUrl) throw new Error("Automatic publicPath is not supported in this browser");
/******/ 	scriptUrl = scriptUrl.replace(/#.*$/, "").replace(/\?.*$/, "").replace(/\/[^\/]+$/, "/");
/******/ 	__nccwpck_require__.p = scriptUrl;
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	__nccwpck_require__.b = new URL("./", import.meta.url);
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		8792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  W0: () => (/* reexport */ errors/* CodeCraftError */.W0),
  ns: () => (/* binding */ analyze),
  jq: () => (/* binding */ build),
  Fn: () => (/* binding */ checkpoint),
  Yz: () => (/* binding */ debug),
  Ui: () => (/* binding */ diff),
  I$: () => (/* reexport */ verdict/* exitCode */.I$),
  Up: () => (/* binding */ fix),
  b6: () => (/* binding */ build_history),
  h1: () => (/* binding */ merge),
  et: () => (/* binding */ plan),
  mk: () => (/* binding */ publish),
  Km: () => (/* binding */ rehearse),
  XX: () => (/* binding */ render),
  Ip: () => (/* binding */ repair),
  PF: () => (/* binding */ restore),
  NQ: () => (/* binding */ review),
  Kg: () => (/* binding */ reviewCode),
  eF: () => (/* binding */ run),
  ak: () => (/* binding */ runCli),
  t6: () => (/* binding */ test)
});

;// CONCATENATED MODULE: ./build/entry/process-env.js
/** Defaults a library caller's `env` to the process's own, which only `entry/` may read. */
function withProcessEnv(options) {
    return { ...options, env: options?.env ?? process.env };
}

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __nccwpck_require__(62807);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __nccwpck_require__(23246);
;// CONCATENATED MODULE: ./build/index.js
// The library's public API. Each function loads its code on first use, to keep importing fast.



const loadCheckpoints = () => Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(757)]).then(__nccwpck_require__.bind(__nccwpck_require__, 50757));
/** Runs the scanners and reviewers. Runs none of the project's code. */
function review(options = {}) {
    return runReviewCommand('review', options);
}
/** Reviews a piece of code on its own. The current folder and its settings play no part. */
async function reviewCode(code, options) {
    const { reviewSnippet } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(2865), __nccwpck_require__.e(658), __nccwpck_require__.e(4645), __nccwpck_require__.e(6196)]).then(__nccwpck_require__.bind(__nccwpck_require__, 27921));
    return reviewSnippet(code, withProcessEnv(options));
}
/** Runs the suite, compares the base with the head, and writes tests for uncovered changes. */
function test(options = {}) {
    return runReviewCommand('test', options);
}
/** Finds bugs, proves them, and verifies their fixes. */
function fix(options = {}) {
    return runReviewCommand('fix', options);
}
/** Does all that `review`, `test` and `fix` do. */
function analyze(options = {}) {
    return runReviewCommand('analyze', options);
}
/** Reproduces an issue's bug and verifies a patch. With no model, only lists likely places. */
async function repair(options) {
    const { runRepair } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(2865), __nccwpck_require__.e(9503), __nccwpck_require__.e(478), __nccwpck_require__.e(6240)]).then(__nccwpck_require__.bind(__nccwpck_require__, 10478));
    return runRepair(withProcessEnv(options));
}
/** Lists the files that `build` would write. */
async function plan(prompt, options = {}) {
    const { planOrBuild } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(9503), __nccwpck_require__.e(9700), __nccwpck_require__.e(314)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9700));
    return planOrBuild('plan', prompt, withProcessEnv(options));
}
/** Builds a tested new project or a verified feature. With no model, writes a starter project. */
async function build(prompt, options = {}) {
    const { planOrBuild } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(9503), __nccwpck_require__.e(9700), __nccwpck_require__.e(314)]).then(__nccwpck_require__.bind(__nccwpck_require__, 9700));
    return planOrBuild('build', prompt, withProcessEnv(options));
}
/** Runs a Python or JavaScript file in the sandbox, within limits. */
async function run(file, options = {}) {
    const { runOrDebug } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(3633)]).then(__nccwpck_require__.bind(__nccwpck_require__, 39392));
    return runOrDebug('run', file, withProcessEnv(options));
}
/** Runs a script and, if it fails, repairs it: first with built-in rules, then with a model. */
async function debug(file, options = {}) {
    const { runOrDebug } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(3633)]).then(__nccwpck_require__.bind(__nccwpck_require__, 39392));
    return runOrDebug('debug', file, withProcessEnv(options));
}
/** Lints, builds, tests, packages, installs and starts a package. It deploys nothing. */
async function rehearse(options = {}) {
    const { runRehearsal } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(9227)]).then(__nccwpck_require__.bind(__nccwpck_require__, 33544));
    return runRehearsal(withProcessEnv(options));
}
/** Saves files as they are now, unless the latest checkpoint holds the same. */
async function checkpoint(options = {}) {
    return (await loadCheckpoints()).createCheckpoint(withProcessEnv(options));
}
/** Lists the checkpoints, newest first. */
async function build_history(options = {}) {
    return (await loadCheckpoints()).listCheckpoints(withProcessEnv(options));
}
/** Compares a checkpoint, by default the latest, with the work tree or with checkpoint `to`. */
async function diff(options = {}) {
    return (await loadCheckpoints()).diffCheckpoint(withProcessEnv(options));
}
/** Puts back a checkpoint's files, by default the latest's, after saving what they replace. */
async function restore(options = {}) {
    return (await loadCheckpoints()).restoreFiles(withProcessEnv(options));
}
/**
 * Joins the shards' reports, or takes one stored report, and verifies their fixes again. Give
 * reports, or the files, folders and globs that hold their JSON. The result can be published.
 */
async function merge(reports, options = {}) {
    const { mergeStoredReports } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(2865), __nccwpck_require__.e(658), __nccwpck_require__.e(4645), __nccwpck_require__.e(1845), __nccwpck_require__.e(9671)]).then(__nccwpck_require__.bind(__nccwpck_require__, 71845));
    return mergeStoredReports(reports, withProcessEnv(options));
}
/**
 * Posts a pull request's report and pushes its verified fixes, or opens the draft pull request of a
 * repair or a feature. Returns the report with what was posted and pushed.
 */
async function publish(report, options = {}) {
    const { assertNotShard } = await __nccwpck_require__.e(/* import() */ 9955).then(__nccwpck_require__.bind(__nccwpck_require__, 59955));
    assertNotShard(report);
    const { publishToGitHub } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(3857), __nccwpck_require__.e(30), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(4199), __nccwpck_require__.e(609), __nccwpck_require__.e(3590), __nccwpck_require__.e(5991), __nccwpck_require__.e(3739), __nccwpck_require__.e(5852)]).then(__nccwpck_require__.bind(__nccwpck_require__, 43739));
    return publishToGitHub(report, withProcessEnv(options));
}
async function render(report, format = 'text', options = {}) {
    const renderer = await Promise.all(/* import() */[__nccwpck_require__.e(3857), __nccwpck_require__.e(3824), __nccwpck_require__.e(2860), __nccwpck_require__.e(609), __nccwpck_require__.e(9217), __nccwpck_require__.e(7682)]).then(__nccwpck_require__.bind(__nccwpck_require__, 49217));
    return renderer.render(report, format, options);
}
/** Runs the `codecraft` command in this process, and returns its exit code. */
async function runCli(args) {
    const { main } = await Promise.all(/* import() */[__nccwpck_require__.e(8179), __nccwpck_require__.e(50)]).then(__nccwpck_require__.bind(__nccwpck_require__, 90050));
    return main(args);
}
async function runReviewCommand(command, options) {
    const { runReview } = await Promise.all(/* import() */[__nccwpck_require__.e(8343), __nccwpck_require__.e(6993), __nccwpck_require__.e(6806), __nccwpck_require__.e(6543), __nccwpck_require__.e(8861), __nccwpck_require__.e(3728), __nccwpck_require__.e(3857), __nccwpck_require__.e(2856), __nccwpck_require__.e(9953), __nccwpck_require__.e(5550), __nccwpck_require__.e(2860), __nccwpck_require__.e(5395), __nccwpck_require__.e(259), __nccwpck_require__.e(8122), __nccwpck_require__.e(9284), __nccwpck_require__.e(4199), __nccwpck_require__.e(5802), __nccwpck_require__.e(1680), __nccwpck_require__.e(7963), __nccwpck_require__.e(6295), __nccwpck_require__.e(2865), __nccwpck_require__.e(658), __nccwpck_require__.e(4645), __nccwpck_require__.e(8356)]).then(__nccwpck_require__.bind(__nccwpck_require__, 34645));
    return runReview(command, withProcessEnv(options));
}

var __webpack_exports__CodeCraftError = __webpack_exports__.W0;
var __webpack_exports__analyze = __webpack_exports__.ns;
var __webpack_exports__build = __webpack_exports__.jq;
var __webpack_exports__checkpoint = __webpack_exports__.Fn;
var __webpack_exports__debug = __webpack_exports__.Yz;
var __webpack_exports__diff = __webpack_exports__.Ui;
var __webpack_exports__exitCode = __webpack_exports__.I$;
var __webpack_exports__fix = __webpack_exports__.Up;
var __webpack_exports__history = __webpack_exports__.b6;
var __webpack_exports__merge = __webpack_exports__.h1;
var __webpack_exports__plan = __webpack_exports__.et;
var __webpack_exports__publish = __webpack_exports__.mk;
var __webpack_exports__rehearse = __webpack_exports__.Km;
var __webpack_exports__render = __webpack_exports__.XX;
var __webpack_exports__repair = __webpack_exports__.Ip;
var __webpack_exports__restore = __webpack_exports__.PF;
var __webpack_exports__review = __webpack_exports__.NQ;
var __webpack_exports__reviewCode = __webpack_exports__.Kg;
var __webpack_exports__run = __webpack_exports__.eF;
var __webpack_exports__runCli = __webpack_exports__.ak;
var __webpack_exports__test = __webpack_exports__.t6;
export { __webpack_exports__CodeCraftError as CodeCraftError, __webpack_exports__analyze as analyze, __webpack_exports__build as build, __webpack_exports__checkpoint as checkpoint, __webpack_exports__debug as debug, __webpack_exports__diff as diff, __webpack_exports__exitCode as exitCode, __webpack_exports__fix as fix, __webpack_exports__history as history, __webpack_exports__merge as merge, __webpack_exports__plan as plan, __webpack_exports__publish as publish, __webpack_exports__rehearse as rehearse, __webpack_exports__render as render, __webpack_exports__repair as repair, __webpack_exports__restore as restore, __webpack_exports__review as review, __webpack_exports__reviewCode as reviewCode, __webpack_exports__run as run, __webpack_exports__runCli as runCli, __webpack_exports__test as test };
