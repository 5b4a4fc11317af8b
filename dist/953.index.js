export const id = 953;
export const ids = [953];
export const modules = {

/***/ 90953:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isProvenFixed),
/* harmony export */   q: () => (/* binding */ wouldHaveDetected)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88138);

const STAGES_BY_EVIDENCE = {
    scanned: ['scan'],
    reviewed: ['review', 'judge'],
    proven: ['install', 'suite', 'compare', 'prove'],
};
function isProvenFixed({ dropped }, findingId) {
    return dropped.some((entry) => entry.isCured && entry.finding.id === findingId);
}
/** Whether this run would have detected such a finding. A check that did not run proves nothing. */
function wouldHaveDetected(report, kind, path) {
    const stages = STAGES_BY_EVIDENCE[kind];
    const hasGap = report.skipped.some((gap) => gap.incomplete && (gap.path ?? path) === path && (!gap.stage || stages.includes(gap.stage)));
    const isInChange = report.files.some((file) => file.path === path);
    const isUnread = !isInChange && report.skipped.some((it) => it.path === path && !it.stage);
    const isUnparsed = report.findings.some((it) => it.path === path && it.title === _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX_ERROR_TITLE */ .cK);
    if (hasGap || (kind !== 'proven' && isUnread) || (kind === 'scanned' && isUnparsed))
        return false;
    // A file that the change no longer touches cannot hold a bug that the change caused.
    if (kind === 'proven')
        return report.tests.ran || (!isInChange && report.command !== 'review');
    if (report.command === 'test')
        return false;
    return kind === 'scanned' || !isInChange || report.progress?.hasReviewers === true;
}


/***/ })

};
