export const id = 4485;
export const ids = [4485];
export const modules = {

/***/ 54485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ MOST_ISSUE_CHARACTERS),
/* harmony export */   m: () => (/* binding */ textOfIssue)
/* harmony export */ });
/** GitHub's own limit on an issue's text. */
const MOST_ISSUE_CHARACTERS = 65_536;
function textOfIssue({ title, body }) {
    return `${title}\n\n${body}`.trim();
}


/***/ })

};
