export const id = 3422;
export const ids = [3422];
export const modules = {

/***/ 83422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   ec: () => (/* binding */ describeTokensByAgent),
/* harmony export */   y1: () => (/* binding */ STAGE_NAMES)
/* harmony export */ });
/** The name that users see for each stage, in the order in which the stages run. */
const STAGE_NAMES = {
    checkout: 'checkout',
    plan: 'planner',
    explore: 'explorer',
    scan: 'scanners',
    review: 'reviewers',
    judge: 'judge',
    install: 'install',
    run: 'script',
    suite: 'test suite',
    triage: 'check of the test results',
    compare: 'comparison',
    prove: 'proofs',
    fix: 'fixes',
    build: 'builder',
    rehearse: 'rehearsal',
    publish: 'publishing',
};
const STAGES = Object.keys(STAGE_NAMES);
function formatDuration(milliseconds) {
    if (milliseconds < 999.5)
        return `${Math.round(milliseconds)} ms`;
    if (milliseconds < 59_950)
        return `${(milliseconds / 1000).toFixed(1)} s`;
    const seconds = Math.round(milliseconds / 1000);
    return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** Such as `logic 1,200, judge 400`, largest first. Empty when no tokens were spent. */
function describeTokensByAgent({ byAgent }) {
    return Object.entries(byAgent)
        .map(([agent, { inputTokens, outputTokens }]) => ({
        agent,
        tokens: inputTokens + outputTokens,
    }))
        .filter(({ tokens }) => tokens > 0)
        .sort((a, b) => b.tokens - a.tokens)
        .map(({ agent, tokens }) => `${agent} ${tokens.toLocaleString('en-US')}`)
        .join(', ');
}


/***/ })

};
