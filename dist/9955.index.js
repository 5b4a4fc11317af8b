export const id = 9955;
export const ids = [9955];
export const modules = {

/***/ 59955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertNotShard: () => (/* binding */ assertNotShard),
/* harmony export */   parseShard: () => (/* binding */ parseShard)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49865);


const MERGE_HINT = "Save each shard's report as JSON, and give them all to `codecraft publish`.";
/** Parses the `shard` option, and rejects the options that cannot be combined with it. */
function parseShard({ shard, paths = [], write, }) {
    if (shard === undefined)
        return undefined;
    const [index = 0, total = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? [])
        .slice(1)
        .map(Number);
    if (index < 1 || index > total || total > _core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH) {
        const remedy = `Write it as \`2/4\`: from 1 to the number of shards, which is at most ${_core_records_report_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SHARDS */ .hH}.`;
        throw badShard(`The shard cannot be ${JSON.stringify(shard)}.`, remedy);
    }
    if (paths.length > 0) {
        throw badShard('Shards split a change, and not whole files.', 'Give a base or a pull request.');
    }
    if (write)
        throw badShard('A shard writes no fixes.', MERGE_HINT);
    return { index, total };
}
/** Publishing one shard's report would make it look like the verdict on the whole change. */
function assertNotShard({ shard }) {
    if (shard !== undefined)
        throw badShard('A shard publishes nothing.', MERGE_HINT);
}
function badShard(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({ code: 'bad-shard', message, remedy });
}


/***/ })

};
