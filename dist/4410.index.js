export const id = 4410;
export const ids = [4410,953];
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


/***/ }),

/***/ 35618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m1: () => (/* binding */ PATCH_SCORE_WEIGHTS),
/* harmony export */   qG: () => (/* binding */ bestDiagnosis),
/* harmony export */   qy: () => (/* binding */ chosenAttempt)
/* harmony export */ });
function chosenAttempt({ attempts, chosen }) {
    return chosen === undefined ? undefined : attempts[chosen - 1];
}
/** The most confident diagnosis that names a place. The last one wins a tie. */
function bestDiagnosis(diagnoses) {
    const placed = diagnoses.filter(({ places }) => places.length > 0);
    return placed.toSorted((a, b) => a.confidence - b.confidence).at(-1);
}
/** The weight of each part of a `PatchScore` in its total. */
const PATCH_SCORE_WEIGHTS = {
    reproduction: 0.5,
    kept: 0.3,
    semantic: 0.8,
    quality: 0.2,
};


/***/ })

};
