export const id = 1971;
export const ids = [1971];
export const modules = {

/***/ 14486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   Y: () => (/* binding */ MOST_SHARDS),
/* harmony export */   au: () => (/* binding */ VERIFIED_COMMITS)
/* harmony export */ });
const REPORT_VERSION = 1;
/** The most jobs in a matrix of GitHub Actions. */
const MOST_SHARDS = 256;
/**
 * Keys the commits that await publishing. A symbol stays out of JSON, so a stored or forged
 * report can never be pushed, and the files' bytes never reach a log.
 */
const VERIFIED_COMMITS = Symbol('verified commits');


/***/ }),

/***/ 61971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   refuseShard: () => (/* binding */ refuseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14486);


const MERGE = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Reads the option `shard`, and refuses what cannot go with it. */
function shardOf({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_SHARDS */ .Y}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE);
    return { index, total };
}
/** One shard's report would pass for the verdict on the whole change. */
function refuseShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ })

};
