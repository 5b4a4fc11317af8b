export const id = 9529;
export const ids = [9529,3739,1845];
export const modules = {

/***/ 14626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ answerCommand),
  l: () => (/* binding */ commandFromComment)
});

// EXTERNAL MODULE: ./build/config/nearest-name.js
var nearest_name = __webpack_require__(38721);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/pipeline/stages/model-review.js + 7 modules
var model_review = __webpack_require__(50658);
// EXTERNAL MODULE: ./build/publish/post-answer.js
var post_answer = __webpack_require__(71111);
// EXTERNAL MODULE: ./build/report/markdown/headline-and-footer.js
var headline_and_footer = __webpack_require__(10609);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/model-answer.js

const MAX_ANSWER_LENGTH = 6000;
const FENCED = /^ {0,3}`{3,}([\w+-]*)[^\n]*\n([\s\S]*?)(?:^ {0,3}`{3,} *$|$(?![\s\S]))/gm;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Other fence languages are refused, since GitHub acts on some, like `suggestion` or `mermaid`. */
const LANGUAGES = ['python', 'js', 'ts', 'go', 'java', 'diff', 'json', 'yaml', 'sh'];
/** Keeps the paragraphs, lists and code of a model's answer, and escapes all other markup. */
function renderAnswer(text) {
    // Splitting on a pattern with two groups gives text, language, code, text and so on.
    const parts = text.replace(/\r\n?/g, '\n').slice(0, MAX_ANSWER_LENGTH).split(FENCED);
    const blocks = parts.flatMap((part, index) => {
        if (index % 3 === 0)
            return part.split(/\n\s*\n/).map(paragraph);
        const language = LANGUAGES.find((name) => name === parts[index - 1]) ?? 'text';
        return index % 3 === 2 ? (0,syntax/* codeBlock */.DV)(part, language, MAX_ANSWER_LENGTH) : [];
    });
    return (0,syntax/* joinBlocks */.x9)(blocks);
}
function paragraph(text) {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    const escaped = (line) => (0,syntax/* safeText */.Hk)(line.replace(ITEM, ''), MAX_ANSWER_LENGTH);
    return lines.map((line) => (ITEM.test(line) ? `- ${escaped(line)}` : escaped(line))).join('\n');
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/prompt-text.js
var prompt_text = __webpack_require__(72392);
// EXTERNAL MODULE: ./build/agent/run-agent.js + 7 modules
var run_agent = __webpack_require__(15366);
// EXTERNAL MODULE: ./build/core/paths/file-kinds.js
var file_kinds = __webpack_require__(83349);
// EXTERNAL MODULE: ./build/core/records/change.js
var records_change = __webpack_require__(2131);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/review/prompt/code-listing.js
var code_listing = __webpack_require__(7870);
// EXTERNAL MODULE: ./build/review/prompt/excerpt-batches.js + 1 modules
var excerpt_batches = __webpack_require__(79767);
// EXTERNAL MODULE: ./build/review/prompt/shared-sections.js
var shared_sections = __webpack_require__(59420);
// EXTERNAL MODULE: ./build/review/rank-by-risk.js
var rank_by_risk = __webpack_require__(45025);
;// CONCATENATED MODULE: ./build/review/answer-question.js










const MAX_THREAD_CHARACTERS = 6000;
const MAX_NAMED_FILES = 40;
const SYSTEM = (0,prompt_text/* joinSections */.lS)(`A maintainer asks you about a code change. Answer in a few plain sentences, from the code that you are shown or look up. Name files and lines. Say so if the code does not tell, and never claim to have run or changed anything. Put code in fences.`, code_listing/* LISTING_LEGEND */.R8, shared_sections/* UNTRUSTED_NOTICE */.AY);
const replySchema = schemas/* object */.Ikc({ answer: schemas/* string */.YjP() });
/** Shows the model the line that the question is on, and as much of the change as fits one call. */
async function answerQuestion(question, context) {
    const { change, session, tools } = context;
    const isAskedAbout = (path) => Number(path === question.place?.path || question.text.includes(path));
    const handWritten = change.files.filter(({ kind }) => !kind);
    const files = (0,rank_by_risk/* riskiestFirst */.j)(handWritten, []).sort((a, b) => isAskedAbout(b.path) - isAskedAbout(a.path));
    const [batch = []] = (0,excerpt_batches/* batchExcerpts */.ti)(await Promise.all(files.map(excerpt_batches/* excerptOf */.zU)), excerpt_batches/* MAX_BATCH_BYTES */.Uo);
    const unshown = files.map(({ path }) => path).filter((path) => !(0,excerpt_batches/* pathsOf */.wG)(batch).includes(path));
    const thread = (0,shared_sections/* leadingLines */.iS)(question.thread.join('\n\n'), MAX_THREAD_CHARACTERS);
    for (const text of [thread, question.text])
        (0,redact/* hideSecretsIn */.zV)({ text, path: '' }, session.redactor);
    const opening = (0,prompt_text/* joinSections */.lS)((0,shared_sections/* describeIntent */.y7)(change), await context.guidance((0,excerpt_batches/* pathsOf */.wG)(batch)));
    const closing = (0,prompt_text/* joinSections */.lS)(unshown.length > 0
        ? (0,prompt_text/* quoteUntrusted */.X0)('also-changed', unshown.slice(0, MAX_NAMED_FILES).join('\n'))
        : '', await describeAskedLine(question, context), thread && (0,prompt_text/* quoteUntrusted */.X0)('thread', thread), `The maintainer asks: ${question.text}`);
    const promptWith = (shown) => (0,prompt_text/* joinSections */.lS)(opening, ...shown.map(({ listing }) => listing), closing);
    return (0,run_agent/* runAgent */.J)({
        name: 'ask',
        system: SYSTEM,
        prompt: promptWith(batch),
        shorterPrompt: () => promptWith((0,excerpt_batches/* shortenBatch */.A8)(batch.slice(0, 1))),
        reply: replySchema,
        tools,
        maxOutputTokens: 1000,
        preferredOutputTokens: 3000,
        priority: 'reserved',
    }, session);
}
async function describeAskedLine({ place }, { change }) {
    if (!place?.line || !change.files.some(({ path }) => path === place.path))
        return '';
    const file = await (0,records_change/* readChangedFile */.nl)(change, place.path);
    if (file.kind ?? (0,file_kinds/* classifyFile */.TX)(file))
        return '';
    const around = await (0,code_listing/* contextRanges */.S5)(file, [{ line: place.line, endLine: place.line }]);
    return `The question is about line ${place.line} of this:\n${(0,code_listing/* listCode */.sb)(file, around)}`;
}

// EXTERNAL MODULE: ./build/store/comment-marker.js
var comment_marker = __webpack_require__(47898);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
;// CONCATENATED MODULE: ./build/commands/comment/parse-command.js

/** The `/codecraft` commands, with the descriptions that `help` shows. */
const COMMENT_COMMANDS = {
    review: { argument: '', does: 'Reads the whole change afresh. It runs no code.' },
    test: { argument: '', does: 'Runs the suite, and compares the base with the head.' },
    fix: { argument: '', does: 'Finds and proves bugs, and pushes the fixes that the tests verify.' },
    ignore: {
        argument: '[reason]',
        does: "In a finding's thread, dismisses it, here and on later pull requests.",
    },
    ask: { argument: '<question>', does: 'Answers a question about the change. It needs a model.' },
    remember: { argument: '<rule>', does: 'Gives the reviewers a rule for all pull requests.' },
    help: { argument: '', does: 'Shows this table.' },
};
const INVOCATION = /^ {0,3}\/codecraft(?=\s|$)[ \t\xa0]*(\S*)(.*)$/is;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** Parses the first line that starts with `/codecraft`, outside code, quotes and HTML comments. */
function parseCommand(body) {
    const lines = (0,text_lines/* splitLines */.uz)(body.replace(/^\uFEFF/, '').replace(/<!--[\s\S]*?(?:-->|$)/g, ''));
    let fence;
    for (const [at, line] of lines.entries()) {
        const mark = FENCE.exec(line)?.[1];
        if (fence) {
            if (mark?.startsWith(fence))
                fence = undefined;
            continue;
        }
        fence = mark;
        const [, word, rest = ''] = INVOCATION.exec(line) ?? [];
        if (word === undefined)
            continue;
        const name = word.toLowerCase().replace(/[:,.!]$/, '') || 'help';
        return { name, argument: [rest, ...lines.slice(at + 1)].join('\n').trim() };
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/commands/comment/update-memory.js
var update_memory = __webpack_require__(28166);
;// CONCATENATED MODULE: ./build/commands/comment/answer-command.js














const MAX_QUESTION_LENGTH = 4000;
const FORK_NOTICE = "This job holds secrets, so it does not run a fork's code. The `pull_request` job does, without them.";
const HANDLERS = {
    review: (_, context) => runAndReport('review', context),
    test: (_, context) => (context.pull.isFork ? FORK_NOTICE : runAndReport('test', context)),
    fix: (_, context) => runAndReport('fix', context),
    ignore: update_memory/* dismissFinding */.eo,
    ask: answerAskCommand,
    remember: update_memory/* rememberRule */.mi,
    help: formatHelp,
};
/** Ignores comments from bots and from CodeCraft, because they may quote a command. */
function commandFromComment({ body, user }) {
    return !user || (0,accounts/* isBot */.w2)(user) || (0,comment_marker/* readMarker */.t7)(body) ? undefined : parseCommand(body);
}
/** Acknowledges a command, runs it, and posts the answer or the error. */
async function answerCommand({ name, argument }, comment, context) {
    const { github, pull, redactor, log } = context;
    await (0,api/* retryUntilConfirmed */.em)(() => github.acknowledge(pull, comment)).catch((error) => log.warn((0,errors/* explain */.WE)(error)));
    const request = { comment, argument, author: comment.user?.login ?? '' };
    const handle = new Map(Object.entries(HANDLERS)).get(name) ?? (() => formatUnknownCommand(name));
    let answer;
    try {
        answer = await handle(request, context);
    }
    catch (error) {
        const apology = `That did not work. ${(0,syntax/* safeText */.Hk)(redactor.redact((0,errors/* explain */.WE)(error)), 1000)}`;
        await (0,post_answer/* postAnswer */.V)(comment, apology, context).catch(() => { });
        throw error;
    }
    await (0,post_answer/* postAnswer */.V)(comment, answer, context);
}
async function runAndReport(command, context) {
    if (context.pull.isClosed)
        return 'This pull request is closed.';
    const report = await context.run(command, { isRequested: true });
    const [gap] = (0,records_report/* incompleteReasons */.iJ)(report);
    const pushed = report.published?.commit;
    return (0,syntax/* joinBlocks */.x9)([
        [
            `**${(0,headline_and_footer/* headline */.Pl)(report)}** on ${(0,syntax/* code */.aY)(context.pull.headSha.slice(0, 7))}.`,
            pushed && `Pushed ${(0,syntax/* code */.aY)(pushed.slice(0, 7))}.`,
            `The summary above has the details, and so has ${(0,syntax/* link */.nf)('the run', context.runUrl)}.`,
        ]
            .filter(Boolean)
            .join(' '),
        gap !== undefined && (0,syntax/* safeText */.Hk)(gap, 800),
        report.command !== command && FORK_NOTICE,
    ]);
}
async function answerAskCommand({ comment, argument }, context) {
    if (argument === '')
        return 'Give the question too, as in `/codecraft ask Why is this safe?`';
    if (argument.length > MAX_QUESTION_LENGTH) {
        return `A question may have ${MAX_QUESTION_LENGTH} characters. Shorten it, and ask again.`;
    }
    const { path, line, in_reply_to_id: threadId } = comment;
    const inline = threadId ? await context.github.listInlineComments(context.pull) : [];
    const thread = inline
        .filter(({ id, in_reply_to_id }) => id < comment.id && (in_reply_to_id ?? id) === threadId)
        .map(({ user, body }) => `${user?.login}: ${body.replace(/^<!--.*-->\s*/, '')}`);
    const place = path === undefined ? undefined : { path, line: line ?? undefined };
    return context.withJob(async (job) => {
        if (!job.session)
            return 'Answering needs a model. Give the step a key, such as `gemini-api-key`.';
        const reviewContext = await (0,model_review/* createReviewContext */.Et)(job, job.session, []);
        const outcome = await answerQuestion({ text: argument, place, thread }, reviewContext);
        if (outcome.kind === 'failed')
            return `The model gave no answer. ${(0,syntax/* safeText */.Hk)(outcome.reason, 800)}`;
        const answer = renderAnswer(job.redactor.redact(outcome.reply.answer));
        return (0,syntax/* joinBlocks */.x9)([
            answer || 'The model had nothing to say.',
            "<sub>A model's answer. Nothing was run to check it.</sub>",
        ]);
    });
}
function formatHelp() {
    const rows = Object.entries(COMMENT_COMMANDS).map(([name, { argument, does }]) => [
        (0,syntax/* code */.aY)(`/codecraft ${name} ${argument}`),
        does,
    ]);
    return (0,syntax/* joinBlocks */.x9)([(0,syntax/* table */.tp)(['Command', 'What it does'], rows), 'Commands need write permission.']);
}
function formatUnknownCommand(name) {
    const nearest = (0,nearest_name/* nearestName */.q)(name, Object.keys(COMMENT_COMMANDS));
    const guess = nearest ? ` Did you mean \`/codecraft ${nearest}\`?` : '';
    return (0,syntax/* joinBlocks */.x9)([`There is no command ${(0,syntax/* code */.aY)(name, 40)}.${guess}`, formatHelp()]);
}


/***/ }),

/***/ 28166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X7: () => (/* binding */ rememberMergedFixes),
/* harmony export */   eo: () => (/* binding */ dismissFinding),
/* harmony export */   mi: () => (/* binding */ rememberRule)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77427);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71153);
/* harmony import */ var _publish_own_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);
/* harmony import */ var _publish_post_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85991);
/* harmony import */ var _report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36098);
/* harmony import */ var _store_memory_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41466);







const MAX_RULE_LENGTH = 500;
const MAX_REASON_LENGTH = 300;
const NO_FINDING = "Nothing was dismissed. Reply with `/codecraft ignore` in a finding's thread, or give its id from the JSON report, as in `/codecraft ignore 3f9a1c0b7d2e4a65`.";
async function rememberRule({ author, argument }, context) {
    if (argument === '')
        return 'Give the rule too, as in `/codecraft remember Money is never a float.`';
    if (argument.length > MAX_RULE_LENGTH) {
        return `A rule may have ${MAX_RULE_LENGTH} characters, and this has ${argument.length}. Shorten it, or put it in \`REVIEW.md\`.`;
    }
    const text = redactAndCollapse(argument, context);
    const id = (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_5__/* .memoryId */ .be)('rule', text);
    await context.memory.add([{ id, kind: 'rule', text, ...provenanceOf(author, context) }]);
    return `Remembered for all pull requests. \`codecraft memory forget ${id}\` undoes this.\n\n> ${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .safeText */ .Hk)(text)}`;
}
/** Dismisses a finding, and reviews again so that the check, summary and thread reflect that. */
async function dismissFinding(request, context) {
    const [, namedId, rest] = /^`?([0-9a-f]{16})`?(?!\w)\s*([\s\S]*)$/i.exec(request.argument) ?? [];
    const { state } = await (0,_publish_post_summary_js__WEBPACK_IMPORTED_MODULE_3__.findSummary)(context);
    const note = await findFindingToDismiss(namedId?.toLowerCase(), request, state, context);
    if (!note)
        return NO_FINDING;
    const reason = (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)(redactAndCollapse(rest ?? request.argument, context), MAX_REASON_LENGTH);
    const dismissal = {
        id: (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_5__/* .memoryId */ .be)('dismissal', note.findingId, context.pull.number),
        kind: 'dismissal',
        ...note,
        ...(reason && { reason }),
        ...provenanceOf(request.author, context),
    };
    const failure = await context.memory.add([dismissal]).then(() => undefined, _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE);
    const dismissed = failure === undefined ? [] : [dismissal];
    // If no earlier run executed the code, as on a draft, this one does not either.
    const command = state?.isRun ? 'analyze' : 'review';
    if (!context.pull.isClosed)
        await context.run(command, { isRequested: false, dismissed });
    if (failure !== undefined) {
        return `Dismissed on this pull request only, since it could not be remembered: ${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .safeText */ .Hk)(context.redactor.redact(failure))}`;
    }
    return `Dismissed: ${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(note.path)} ${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .safeText */ .Hk)(note.title)}\n\n\`codecraft memory forget ${dismissal.id}\` undoes this.`;
}
/** Remembers the pushed fixes that were still on the branch at its merge. Returns how many. */
async function rememberMergedFixes(mergedBy, destination, memory) {
    const { state } = await (0,_publish_post_summary_js__WEBPACK_IMPORTED_MODULE_3__.findSummary)(destination);
    const kept = state?.pushed.filter(({ isKept }) => isKept) ?? [];
    const entries = kept.map(({ isKept: _, ...fix }) => ({
        id: (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_5__/* .memoryId */ .be)('fix', fix.findingId, destination.pull.number),
        kind: 'fix',
        ...fix,
        ...provenanceOf(mergedBy, destination),
    }));
    if (entries.length > 0)
        await memory.add(entries);
    return entries.length;
}
async function findFindingToDismiss(namedId, { comment }, state, context) {
    const { github, pull } = context;
    const inline = comment.path === undefined ? [] : await github.listInlineComments(pull);
    const threadStarts = await (0,_publish_own_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .findOwnComments */ .g)(github, 'finding', inline);
    const threadStart = threadStarts.find(({ id }) => id === comment.in_reply_to_id);
    const findingId = namedId ?? threadStart?.marker.id;
    if (findingId === undefined)
        return undefined;
    const open = state?.open.find(({ finding }) => finding.id === findingId)?.finding;
    if (open)
        return { findingId, path: open.path, rule: open.rule, title: open.title };
    // The stored state omits fixed findings and has a size limit, so fall back on the thread.
    const isOfThread = threadStart?.marker.id === findingId;
    return isOfThread ? { findingId, path: threadStart.path ?? '', rule: '', title: '' } : undefined;
}
/** The text is redacted first, because a secret may contain the white space that is collapsed. */
function redactAndCollapse(text, { redactor }) {
    (0,_core_secrets_redact_js__WEBPACK_IMPORTED_MODULE_1__/* .hideSecretsIn */ .zV)({ text, path: '' }, redactor);
    return redactor.redact(text).replace(/\s+/g, ' ').trim();
}
/** Returns who added a memory entry, on which pull request and on which day. */
function provenanceOf(by, { pull }) {
    return { by, pull: pull.number, on: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) };
}


/***/ }),

/***/ 44271:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ DEFAULT_LABEL),
/* harmony export */   K: () => (/* binding */ readIssueTrigger),
/* harmony export */   TT: () => (/* binding */ isIssueCommand),
/* harmony export */   Xw: () => (/* binding */ applyCommandArgument)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _github_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24688);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5274);
/* harmony import */ var _comment_answer_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14626);




const DEFAULT_LABEL = 'codecraft';
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    action: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    issue: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        number: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().positive(),
        title: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        body: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
        state: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        pull_request: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
        user: _github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accountSchema */ .rE.nullish(),
    }),
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish(),
    comment: _github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .commentSchema */ .X.optional(),
    sender: _github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accountSchema */ .rE.nullish(),
});
/** Reads an `issues` or `issue_comment` event. Returns a string to say why it requests nothing. */
function readIssueTrigger(name, payload, policy) {
    const event = eventSchema.safeParse(payload).data;
    if (!event || event.issue.pull_request)
        return 'The event is of no issue.';
    const { number, title, body, state } = event.issue;
    if (state === 'closed')
        return 'The issue is closed.';
    const request = name === 'issue_comment' ? readCommentEvent(event) : readIssueEvent(event, policy);
    if (typeof request === 'string')
        return request;
    return {
        number,
        text: title === undefined ? undefined : { title, body: body ?? '' },
        ...request,
    };
}
function readCommentEvent({ action, comment }) {
    if (action !== 'created')
        return 'Only a new comment can give a command.';
    const command = comment && (0,_comment_answer_command_js__WEBPACK_IMPORTED_MODULE_2__/* .commandFromComment */ .l)(comment);
    if (!command || !comment.user)
        return 'The comment is no command from a person.';
    return { login: comment.user.login, command, comment };
}
function readIssueEvent({ action, issue, label, sender }, policy) {
    const isLabelled = action === 'labeled' && label?.name.toLowerCase() === policy.label.toLowerCase();
    const isOpened = action === 'opened' && policy.onOpening;
    if (!isLabelled && !isOpened)
        return `A repair starts with the label \`${policy.label}\`.`;
    const requester = sender ?? (isOpened ? issue.user : undefined);
    if (!requester || (0,_github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(requester))
        return 'Only a person can ask for a repair.';
    return { login: requester.login, command: { name: 'fix', argument: '' } };
}
function isIssueCommand({ name }) {
    return name === 'fix' || name === 'build';
}
/** The text after the command is the prompt for a build, and a hint for a repair. */
function applyCommandArgument(issue, { command: { name, argument } }) {
    if (name === 'build')
        return { issue, prompt: argument };
    if (argument === '')
        return { issue };
    return { issue: { ...issue, body: `${issue.body}\n\nA maintainer adds: ${argument}` } };
}


/***/ }),

/***/ 81490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _describe_setting_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60263);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27249);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
const MAPPING_ITEM = /^([\w-]+)\s*[:=@ ]\s*(.+)$/;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const converted = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .isSettingKey */ .s)(key) ? convertText(text, (0,_describe_setting_js__WEBPACK_IMPORTED_MODULE_0__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S)(Object.fromEntries(converted), (key) => nameOf(key));
}
/** Text that cannot be converted is returned as it is, so that validation reports it. */
function convertText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            if (TRUE.test(text))
                return true;
            return FALSE.test(text) ? false : text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            if (text === '[]')
                return [];
            return splitList(text).map((item) => (shape.items ? convertText(item, shape.items) : item));
        case 'object':
            return convertMapping(text);
        case 'string':
            return text;
    }
}
/** Reads `a: 1, b=2`, with or without YAML's braces and quotes. */
function convertMapping(text) {
    const entries = splitList(text.replace(/^\{|\}$|['"]/g, '')).map((item) => MAPPING_ITEM.exec(item)?.slice(1));
    return entries.every((entry) => entry !== undefined) ? Object.fromEntries(entries) : text;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 40868:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ DEFAULT_SCRIPT_LIMITS),
/* harmony export */   U: () => (/* binding */ SCRIPT_FAILURE_KINDS)
/* harmony export */ });
const DEFAULT_SCRIPT_LIMITS = {
    seconds: 30,
    memoryMiB: 1024,
    outputKiB: 1024,
};
/** `exit`: an error code or a signal, with no exception. The last three kinds are limits. */
const SCRIPT_FAILURE_KINDS = [
    'syntax',
    'indentation',
    'name',
    'attribute',
    'import',
    'exception',
    'exit',
    'time',
    'memory',
    'output',
];


/***/ }),

/***/ 37561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ createActionStep)
/* harmony export */ });
/* harmony import */ var _core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18908);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27606);
/* harmony import */ var _store_memory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41466);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22393);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96298);
/* harmony import */ var _read_event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8077);






async function createActionStep(event, signal) {
    const inputs = { ...(0,_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .readInputs */ .K)(), onEvent: _job_log_js__WEBPACK_IMPORTED_MODULE_3__/* .logEvent */ .$, signal };
    const context = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_0__/* .createRunContext */ .f)(inputs);
    const address = (0,_read_event_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryOfEvent */ .sn)(event);
    const remote = context.gitRemote(address, inputs.pushToken);
    return {
        event,
        address,
        options: { ...inputs, github: await context.connectToGitHub(address) },
        context,
        memory: (0,_store_memory_js__WEBPACK_IMPORTED_MODULE_1__/* .openMemory */ .uZ)(remote, context.env, context.redactor),
        runUrl: event.runId ? `${(0,_core_records_pull_request_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryUrl */ .E)(address)}/actions/runs/${event.runId}` : undefined,
    };
}


/***/ }),

/***/ 22393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readInputs),
/* harmony export */   u: () => (/* binding */ readRepairLabel)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44271);
/* harmony import */ var _config_action_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76943);
/* harmony import */ var _config_parse_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81490);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);





const INPUT_BY_VARIABLE = {
    GEMINI_API_KEY: 'gemini-api-key',
    GROQ_API_KEY: 'groq-api-key',
    ANTHROPIC_API_KEY: 'anthropic-api-key',
    OPENAI_API_KEY: 'openai-api-key',
    OPENAI_BASE_URL: 'openai-base-url',
};
/** The runner passes an omitted input as an empty string. */
function readInput(name) {
    return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name) || undefined;
}
function readRepairLabel() {
    return readInput('repair-label') ?? _commands_repair_issue_trigger_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_LABEL */ .$6;
}
function readInputs() {
    const token = readInput('github-token') ?? process.env.GITHUB_TOKEN;
    if (!token) {
        throw (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .usageError */ .Wp)({
            code: 'token-missing',
            message: 'The input `github-token` is blank.',
            remedy: "Leave it out, and the job's own token is used.",
        });
    }
    const given = Object.entries(INPUT_BY_VARIABLE).filter(([, name]) => readInput(name));
    const variables = Object.fromEntries(given.map(([key, name]) => [key, readInput(name)]));
    const settingInputs = Object.fromEntries(_config_action_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .INPUT_KEYS */ .eo.map((key) => [key, _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(key)]));
    return {
        token,
        pushToken: readInput('push-token'),
        env: { ...process.env, ...variables, GITHUB_ACTIONS: 'true' },
        sources: Object.fromEntries(given.map(([variable, name]) => [variable, `the input ${name}`])),
        settings: (0,_config_parse_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .parseTextSettings */ .y)(settingInputs, (key) => `The input ${key}`),
        configInBase: readInput('config'),
        sarif: (0,_config_parse_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .splitList */ .r)(readInput('sarif') ?? ''),
        shard: readInput('shard'),
        reports: (0,_config_parse_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .splitList */ .r)(readInput('reports') ?? ''),
        mcpConfig: readInput('mcp-config'),
        cacheDir: readInput('cache-dir'),
        isUnattended: true,
    };
}


/***/ }),

/***/ 96298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ logEvent),
/* harmony export */   d: () => (/* binding */ annotateFindings)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96421);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88138);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23246);
/* harmony import */ var _report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23995);
/* harmony import */ var _report_wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83422);





/** The runner shows ten annotations per level for a step, and the verdict needs one of them. */
const MAX_ANNOTATIONS = 9;
function logEvent(event) {
    if (event.type === 'stage-started')
        return;
    if (event.type === 'stage-finished') {
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(`Finished ${_report_wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .STAGE_NAMES */ .y1[event.stage]} in ${(0,_report_wording_time_and_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(event.milliseconds)}`);
        return;
    }
    const write = { debug: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .debug */ .Yz, info: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq, warn: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, error: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 };
    write[event.level]((0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafeText */ .xB)(event.text));
}
/** Shows findings as line annotations, for when no review could be posted. */
function annotateFindings(report) {
    const blocking = new Set((0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .blockingFindings */ .Ur)(report));
    const findings = report.findings.filter((finding) => (0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isAtLeast */ .du)(finding.severity, report.policy.commentSeverity) && !(0,_core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .isFixed */ .zZ)(report, finding));
    const errors = findings.filter((finding) => blocking.has(finding));
    const warnings = findings.filter((finding) => !blocking.has(finding));
    for (const finding of errors.slice(0, MAX_ANNOTATIONS))
        annotateFinding(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, finding);
    for (const finding of warnings.slice(0, MAX_ANNOTATIONS))
        annotateFinding(_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, finding);
}
function annotateFinding(write, finding) {
    const cell = finding.cell ? `Cell ${finding.cell}, line ${finding.line}: ` : '';
    write((0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafeText */ .xB)(cell + finding.message), {
        title: (0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafeText */ .xB)(`${finding.severity} ${finding.score.toFixed(1)}: ${finding.title}`),
        file: (0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_3__/* .logSafeText */ .xB)(finding.path),
        ...((0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnHeadLines */ .Nw)(finding) && { startLine: finding.line, endLine: finding.endLine }),
    });
}


/***/ }),

/***/ 90660:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kn: () => (/* binding */ writeOutputs),
/* harmony export */   Ks: () => (/* binding */ skipStep),
/* harmony export */   WE: () => (/* binding */ writeReportOutputs),
/* harmony export */   Yz: () => (/* binding */ outputsOf),
/* harmony export */   j7: () => (/* binding */ writeJobSummary)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96421);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62807);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23246);
/* harmony import */ var _report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23995);
/* harmony import */ var _report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36098);
/* harmony import */ var _report_render_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49217);










const CONTAINER_TEMP = '/github/runner_temp';
async function writeReportOutputs(report) {
    await writeOutputs(outputsOf(report));
    await warnOnFailure('The report files', () => saveReports(report));
}
/** Returns every output except the paths of the report files. */
function outputsOf(report) {
    const { repair, build } = report;
    const draft = (repair ?? build)?.pullRequest;
    return {
        status: report.status,
        score: report.score ?? '',
        findings: report.findings.length,
        ...(0,_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .countBySeverity */ .Ot)(report.findings),
        'fix-commit': report.published?.commit ?? '',
        ...(repair && {
            repair: repair.outcome,
            'repair-score': repair.score ?? '',
        }),
        ...((repair ?? build) && { 'pull-request': draft?.number ? draft.url : '' }),
    };
}
async function saveReports(report) {
    const temp = process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(temp, { recursive: true });
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(temp, 'codecraft-'));
    await chownToRunner(folder, temp);
    async function save(format, name) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, (0,_report_render_js__WEBPACK_IMPORTED_MODULE_7__.render)(report, format));
        await chownToRunner(path, temp);
        return toHostPath(path);
    }
    await writeOutputs({
        'report-json': await save('json', 'report.json'),
        'report-markdown': await save('markdown', 'report.md'),
        'report-sarif': await save('sarif', 'report.sarif'),
    });
}
function writeOutputs(outputs) {
    return warnOnFailure('The outputs', async () => {
        // `core.setOutput` writes only to a file that exists, so create it.
        if (process.env.GITHUB_OUTPUT)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(process.env.GITHUB_OUTPUT, '');
        for (const [name, value] of Object.entries(outputs))
            _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .setOutput */ .uH(name, value);
    });
}
/** Ends a step that has nothing to check, says why, and returns the exit code. */
async function skipStep(reason) {
    _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .notice */ .lm((0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .logSafeText */ .xB)(reason));
    await writeOutputs({ status: 'skipped' });
    await writeJobSummary(`## CodeCraft: skipped\n\n${(0,_report_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .safeText */ .Hk)(reason, 1000)}`);
    return _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_5__/* .EXIT_CODES */ .ai.passed;
}
/** Replaces what this step wrote before. */
async function writeJobSummary(markdown) {
    const path = process.env.GITHUB_STEP_SUMMARY;
    if (path)
        await warnOnFailure('The job summary', () => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, `${markdown}\n`));
}
/** Only warns if a write fails, which must neither stop the review nor change its verdict. */
async function warnOnFailure(what, write) {
    await write().catch((error) => {
        _actions_core__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e((0,_report_log_safe_text_js__WEBPACK_IMPORTED_MODULE_9__/* .logSafeText */ .xB)(`${what} could not be written: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .explain */ .WE)(error)}`));
    });
}
/** The container runs as root, and the runner's own user must read and remove these files. */
async function chownToRunner(path, temp) {
    if (process.getuid?.() !== 0)
        return;
    const { uid, gid } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(temp);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chown)(path, uid, gid);
}
/** Later steps run on the host, where the runner's `_temp` folder is next to its workspaces. */
function toHostPath(path) {
    const workspace = process.env.RUNNER_WORKSPACE;
    if (!workspace || !path.startsWith(`${CONTAINER_TEMP}/`))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(workspace), '_temp', (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(CONTAINER_TEMP, path));
}


/***/ }),

/***/ 8077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ readPullRequest),
/* harmony export */   Gr: () => (/* binding */ unreadableEvent),
/* harmony export */   _U: () => (/* binding */ isLabelOrEdit),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   sn: () => (/* binding */ repositoryOfEvent),
/* harmony export */   tc: () => (/* binding */ isRerun)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _github_parse_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96145);
/* harmony import */ var _github_urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57018);



/** `@actions/github` parses the event on import, so it is imported where errors can be caught. */
async function readEvent() {
    const { context: event } = await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 60722)).catch((error) => {
        throw unreadableEvent((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error));
    });
    // A malformed event fails the job, because skipping it would pass an unreviewed pull request.
    if (event.eventName?.startsWith('pull_request') && !event.payload.pull_request) {
        throw unreadableEvent('it has no pull request');
    }
    if (event.eventName === 'merge_group' && !event.payload.merge_group) {
        throw unreadableEvent('it has no merge group');
    }
    return event;
}
function repositoryOfEvent({ payload }) {
    const name = payload.pull_request?.base?.repo?.full_name ??
        payload.repository?.full_name ??
        process.env.GITHUB_REPOSITORY;
    const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(String(name)) ?? [];
    if (!owner || !repo)
        throw unreadableEvent('it names no repository');
    return { serverUrl: (0,_github_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .serverUrlOf */ .Gh)(process.env), owner, repo };
}
/** Takes the pull request from the event, or fetches it if the event gives only its number. */
async function readPullRequest(event, github) {
    const { payload } = event;
    const address = repositoryOfEvent(event);
    if (!payload.pull_request)
        return withPullRequestDetails((0,_github_parse_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .parseMergeGroup */ .z)(payload.merge_group, address), github);
    const eventPull = { number: payload.number, ...payload.pull_request };
    const { head, base } = payload.pull_request;
    const isComplete = head?.sha && head.ref && base?.ref;
    if (!isComplete && Number.isInteger(eventPull.number)) {
        return github.getPullRequest({ ...address, number: eventPull.number });
    }
    const pull = (0,_github_parse_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePullRequest */ .y)(eventPull, address.serverUrl, `${address.owner}/${address.repo}`);
    if (!isRerun(event))
        return pull;
    // A re-run replays the old event, which may have a skip label or a base that is gone by now.
    const { title, body, labels, baseRef, baseSha } = await github.getPullRequest(pull);
    return { ...pull, title, body, labels, baseRef, baseSha };
}
function isRerun({ runAttempt }) {
    return runAttempt > 1;
}
/** An `edited` event means that the title, the description or the base branch changed. */
function isLabelOrEdit({ payload: { action = '' } }) {
    return ['labeled', 'unlabeled', 'edited'].includes(action);
}
/** Adds the title, body and labels that a merge group's event lacks, if they can be fetched. */
async function withPullRequestDetails(group, github) {
    if (group.number === 0)
        return group;
    const { title, body, labels } = await github.getPullRequest(group).catch(() => group);
    return { ...group, title, body, labels };
}
function unreadableEvent(problem) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .usageError */ .Wp)({
        code: 'event-unreadable',
        message: `The job's event cannot be read (${problem}).`,
        remedy: "Check that GITHUB_EVENT_PATH names the event's JSON file.",
    });
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./build/commands/comment/update-memory.js
var update_memory = __webpack_require__(28166);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/report/log-safe-text.js
var log_safe_text = __webpack_require__(23995);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
// EXTERNAL MODULE: ./build/entry/fatal-error.js
var fatal_error = __webpack_require__(90886);
// EXTERNAL MODULE: ./build/entry/interruption.js
var interruption = __webpack_require__(27568);
// EXTERNAL MODULE: ./build/entry/action/action-step.js
var action_step = __webpack_require__(37561);
// EXTERNAL MODULE: ./build/commands/comment/answer-command.js + 3 modules
var answer_command = __webpack_require__(14626);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var records_verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/pipeline/setup/create-job.js + 23 modules
var create_job = __webpack_require__(23218);
// EXTERNAL MODULE: ./build/entry/action/outputs.js
var action_outputs = __webpack_require__(90660);
// EXTERNAL MODULE: ./build/entry/action/read-event.js
var read_event = __webpack_require__(8077);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/pipeline/run-review.js + 2 modules
var run_review = __webpack_require__(34645);
// EXTERNAL MODULE: ./build/pipeline/shards/merge-reports.js + 7 modules
var merge_reports = __webpack_require__(71845);
;// CONCATENATED MODULE: ./build/pipeline/fork-trust.js


/** The only event that gives a fork's pull request neither secrets nor a token that can write. */
const EVENT_WITHOUT_SECRETS = 'pull_request';
/** Reviews a pull request in CI, and never runs a fork's code in a job that holds secrets. */
function reviewWithForkPolicy(command, { eventName, reports, ...options }, log) {
    const mayRunCode = !options.pullRequest.isFork || eventName === EVENT_WITHOUT_SECRETS;
    if (!mayRunCode && command !== 'review') {
        log.warn("This event holds secrets, so the fork's code is read and not run.");
    }
    if (reports.length > 0)
        return (0,merge_reports.mergeStoredReports)(reports, { ...options, mayRunCode });
    return (0,run_review.runReview)(mayRunCode ? command : 'review', options);
}

// EXTERNAL MODULE: ./build/pipeline/publish-to-github.js + 6 modules
var publish_to_github = __webpack_require__(43739);
// EXTERNAL MODULE: ./build/report/markdown/summary-comment.js
var summary_comment = __webpack_require__(80193);
// EXTERNAL MODULE: ./build/report/render.js + 16 modules
var render = __webpack_require__(49217);
// EXTERNAL MODULE: ./build/telemetry/with-trace.js + 1 modules
var with_trace = __webpack_require__(27556);
// EXTERNAL MODULE: ./build/entry/action/job-log.js
var job_log = __webpack_require__(96298);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/commands/init/workflow-template.js
var workflow_template = __webpack_require__(56192);
// EXTERNAL MODULE: ./build/config/action-inputs.js
var action_inputs = __webpack_require__(76943);
// EXTERNAL MODULE: ./build/core/text/json.js
var json = __webpack_require__(42228);
// EXTERNAL MODULE: ./build/pipeline/skip-pull-request.js
var skip_pull_request = __webpack_require__(40278);
;// CONCATENATED MODULE: ./build/entry/action/stored-verdict.js












// GitHub uses a workflow's newest run, and counts a skipped job as passed. So after a label or
// title change the job must still run, and end with the same result. The result is stored in an
// annotation on the job, which is the only thing that a fork's job can write.
const ANNOTATION_TITLE = 'CodeCraft verdict, stored for later runs';
const verdictSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    workflow: schemas/* string */.YjP(),
    step: schemas/* string */.YjP(),
    pull: schemas/* number */.aig(),
    base: schemas/* string */.YjP(),
    exitCode: schemas/* literal */.euz(Object.values(records_verdict/* EXIT_CODES */.ai)),
    outputs: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(Object.keys(action_inputs/* ACTION_OUTPUTS */.c6)), schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()])),
});
/** A stored verdict applies only to the same workflow, step, pull request and base branch. */
function verdictScope(pull, { event }) {
    const { workflow = '', job = '', action = '' } = event;
    return { workflow, step: `${job}/${action}`, pull: pull.number, base: pull.baseRef };
}
function storeVerdict(report, exitCode, pull, step) {
    // After a fix is pushed, the verdict describes the new commit, so it is not stored on this one.
    if (report.shard || report.published?.commit || pull.isQueued || (0,records_verdict/* isSkippedOnPurpose */.mg)(report))
        return;
    const outputs = (0,action_outputs/* outputsOf */.Yz)(report);
    writeVerdictAnnotation({ version: 1, ...verdictScope(pull, step), exitCode, outputs });
}
function writeVerdictAnnotation(verdict) {
    core/* notice */.lm((0,log_safe_text/* logSafeJson */.C5)(verdict), { title: ANNOTATION_TITLE });
}
/** Returns the stored exit code, if the event changed nothing that the verdict depends on. */
async function repeatStoredVerdict(pull, step) {
    const { event, options, context } = step;
    if (!(0,read_event/* isLabelOrEdit */._U)(event) || (0,read_event/* isRerun */.tc)(event) || event.payload.changes?.base)
        return;
    const verdict = await findVerdict(pull, step).catch((error) => {
        options.signal.throwIfAborted();
        context.log.debug((0,errors/* explain */.WE)(error));
    });
    if (!verdict)
        return;
    // The event's own label counts too, because a skip label may have just been removed.
    const labels = [pull.labels ?? [], event.payload.label?.name ?? []].flat();
    if (await (0,skip_pull_request/* includesSkipLabel */.Jf)(labels, { ...options, pullRequest: pull }, context))
        return;
    const result = verdict.exitCode === records_verdict/* EXIT_CODES */.ai.passed ? 'passed' : 'failed';
    const text = `The code is unchanged since the last review, which ${result}. Run this job again for a new review.`;
    if (options.shard)
        return (0,action_outputs/* skipStep */.Ks)(text);
    (result === 'passed' ? core/* info */.pq : core/* error */.z3)((0,log_safe_text/* logSafeText */.xB)(text));
    writeVerdictAnnotation(verdict);
    await (0,action_outputs/* writeOutputs */.Kn)(verdict.outputs);
    await (0,action_outputs/* writeJobSummary */.j7)(`## CodeCraft: ${result}, as before\n\n${(0,syntax/* safeText */.Hk)(text)}`);
    return verdict.exitCode;
}
/** The base must match too, since this run may have replaced a queued run for a base change. */
async function findVerdict(pull, step) {
    const { github, shard } = step.options;
    const scope = verdictScope(pull, step);
    const annotations = await github.listJobAnnotations(pull, pull.headSha, workflow_template/* REQUIRED_CHECK */.Hk);
    return annotations
        .filter(({ title }) => title === ANNOTATION_TITLE)
        .flatMap(({ message }) => verdictSchema.safeParse((0,json/* parseJson */.q)(message ?? '')).data ?? [])
        .filter((it) => it.workflow === scope.workflow && (shard || it.step === scope.step))
        .find((it) => it.pull === scope.pull && it.base === scope.base);
}

;// CONCATENATED MODULE: ./build/entry/action/review-pull-request.js














const MAX_JOB_SUMMARY_BYTES = 1_000_000;
/** Reviews the event's pull request, or repeats its stored verdict. Returns the exit code. */
async function reviewPullRequest(step) {
    const pull = await (0,read_event/* readPullRequest */.DQ)(step.event, step.options.github);
    const repeated = await repeatStoredVerdict(pull, step);
    if (repeated !== undefined)
        return repeated;
    const report = await runAndPublish('analyze', pull, step);
    const code = logVerdict(report);
    storeVerdict(report, code, pull, step);
    return code;
}
/** Reviews a pull request or merges its shards, and publishes. A shard only saves its report. */
function runAndPublish(command, pullRequest, { options, event: { eventName }, context, runUrl }) {
    return (0,with_trace/* withTrace */.S)(command, context, async () => {
        const request = { ...options, pullRequest, eventName };
        const analysis = await reviewWithForkPolicy(command, request, context.log);
        // The summary is written before posting, so the findings survive if GitHub then fails.
        await (0,action_outputs/* writeJobSummary */.j7)(formatJobSummary(analysis, runUrl));
        const report = analysis.shard
            ? analysis
            : await (0,publish_to_github.publishToGitHub)(analysis, { ...options, runUrl });
        core/* info */.pq((0,render.render)(report, 'text', { color: true }));
        if (report.published?.review === false)
            (0,job_log/* annotateFindings */.d)(report);
        await (0,action_outputs/* writeJobSummary */.j7)(formatJobSummary(report, runUrl));
        await (0,action_outputs/* writeReportOutputs */.WE)(report);
        return report;
    });
}
/** Renders the full report, or the short summary if the report is too large for GitHub. */
function formatJobSummary(report, runUrl) {
    const whole = (0,render.render)(report, 'markdown');
    if (Buffer.byteLength(whole) <= MAX_JOB_SUMMARY_BYTES)
        return whole.trimEnd();
    return (0,summary_comment/* renderSummary */.B)(report, { runUrl });
}
/** Logs why the step fails or warns, and returns its exit code. */
function logVerdict(report) {
    if ((0,records_verdict/* isSkippedOnPurpose */.mg)(report))
        core/* notice */.lm((0,log_safe_text/* logSafeText */.xB)(`Skipped. ${report.skipped[0]?.reason}`));
    const gaps = (0,records_report/* incompleteReasons */.iJ)(report);
    const incomplete = (0,log_safe_text/* logSafeText */.xB)(`The run is incomplete. ${[...new Set(gaps)].join(' ')}`);
    // A shard always passes, because the job that merges the shards gives the verdict.
    if (report.shard || (0,records_verdict/* conclusion */.q$)(report) !== 'failure') {
        if (gaps.length > 0)
            core/* warning */.$e(incomplete);
        return records_verdict/* EXIT_CODES */.ai.passed;
    }
    const blocking = (0,format/* count */.U9)((0,records_verdict/* blockingFindings */.Ur)(report).length, 'unfixed finding');
    const failed = (0,records_verdict/* exitCode */.I$)(report) === records_verdict/* EXIT_CODES */.ai.findings;
    core/* error */.z3(failed ? `${blocking} of severity ${report.policy.failOn} or worse.` : incomplete);
    return (0,records_verdict/* exitCode */.I$)(report);
}

;// CONCATENATED MODULE: ./build/entry/action/comment-event.js










const READ_ONLY_THREAD = "In a thread of a fork's pull request the job's token is read-only. Give the command in the " +
    "conversation instead, and for `ignore` add the finding's id from the JSON report.";
/** Runs a maintainer's command. Findings never fail this job, which is the default branch's. */
async function handleCommentEvent(event, signal) {
    const { action = 'created', issue, pull_request: eventPull } = event.payload;
    const number = eventPull?.number ?? (issue?.pull_request ? issue.number : undefined);
    if (action !== 'created')
        return (0,action_outputs/* skipStep */.Ks)('Only a new comment can give a command.');
    if (number === undefined)
        return (0,action_outputs/* skipStep */.Ks)('The comment is not on a pull request.');
    const comment = comments/* commentSchema */.X.safeParse(event.payload.comment).data;
    if (!comment)
        throw (0,read_event/* unreadableEvent */.Gr)('it has no comment');
    const command = (0,answer_command/* commandFromComment */.l)(comment);
    if (!command || !comment.user)
        return (0,action_outputs/* skipStep */.Ks)('The comment is not a command from a person.');
    const step = await (0,action_step/* createActionStep */.X)(event, signal);
    const { address, memory, runUrl, context } = step;
    const { github } = step.options;
    if (!(await github.mayWrite(address, comment.user.login))) {
        return (0,action_outputs/* skipStep */.Ks)(`Commands need write permission, which ${comment.user.login} does not have.`);
    }
    // The pull request is fetched, because the event's copy of it is missing or may be out of date.
    const pull = await github.getPullRequest({ ...address, number });
    const options = { ...step.options, shard: undefined, reports: [] };
    // A command that produces a report overwrites this status.
    await (0,action_outputs/* writeOutputs */.Kn)({ status: 'skipped' });
    const commentContext = {
        ...context,
        github,
        pull,
        runUrl,
        memory,
        run: (name, commentRun) => runAndPublish(name, pull, { ...step, options: { ...options, commentRun } }),
        withJob: (use) => (0,create_job/* withJob */.e)('review', { ...options, pullRequest: pull }, use),
    };
    try {
        await (0,answer_command/* answerCommand */.k)(command, comment, commentContext);
        core/* info */.pq('The command was answered.');
        return records_verdict/* EXIT_CODES */.ai.passed;
    }
    catch (error) {
        if (!pull.isFork || !(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
            throw error;
        return (0,action_outputs/* skipStep */.Ks)(READ_ONLY_THREAD);
    }
}

;// CONCATENATED MODULE: ./build/entry/action/run-action.js













const COMMENT_EVENTS = ['issue_comment', 'pull_request_review_comment'];
const CLOSED = 'The pull request is closed.';
/** Runs the GitHub Action, and returns the step's exit code. */
function runAction() {
    return (0,interruption/* runInterruptibly */.z)(handleEvent, async (error) => {
        const failure = (0,fatal_error.describeFatalError)(error, process.env);
        core/* error */.z3((0,log_safe_text/* logSafeText */.xB)(failure.message));
        core/* debug */.Yz((0,log_safe_text/* logSafeText */.xB)(failure.stack));
        await (0,action_outputs/* writeOutputs */.Kn)({ status: 'incomplete' });
        await (0,action_outputs/* writeJobSummary */.j7)(`## CodeCraft: not scanned\n\n${(0,syntax/* safeText */.Hk)(failure.message, 2000)}`);
        return failure.exitCode;
    });
}
async function handleEvent(signal) {
    const event = await (0,read_event/* readEvent */.j_)();
    const { eventName, payload } = event;
    if (eventName === 'issues' || (eventName === 'issue_comment' && !payload.issue?.pull_request)) {
        return (await Promise.all(/* import() */[__webpack_require__.e(9503), __webpack_require__.e(478), __webpack_require__.e(871)]).then(__webpack_require__.bind(__webpack_require__, 92164))).handleIssueEvent(event, signal);
    }
    if (COMMENT_EVENTS.includes(eventName))
        return handleCommentEvent(event, signal);
    if (!payload.pull_request && !payload.merge_group) {
        const name = eventName ? `\`${eventName}\`` : 'no event';
        return (0,action_outputs/* skipStep */.Ks)(`CodeCraft works on pull requests and issues, and this job was started by ${name}.`);
    }
    if (payload.action === 'closed')
        return handleClosedPullRequest(event, signal);
    if (payload.pull_request?.state === 'closed' && (0,read_event/* isLabelOrEdit */._U)(event))
        return (0,action_outputs/* skipStep */.Ks)(CLOSED);
    return reviewPullRequest(await (0,action_step/* createActionStep */.X)(event, signal));
}
async function handleClosedPullRequest(event, signal) {
    const { pull_request: eventPull, sender } = event.payload;
    if (eventPull?.merged !== true)
        return (0,action_outputs/* skipStep */.Ks)(CLOSED);
    const { options, memory, context } = await (0,action_step/* createActionStep */.X)(event, signal);
    const pull = await (0,read_event/* readPullRequest */.DQ)(event, options.github);
    const mergedBy = String(eventPull.merged_by?.login ?? sender?.login ?? '');
    const outcome = await (0,update_memory/* rememberMergedFixes */.X7)(mergedBy, { github: options.github, pull }, memory).then((fixes) => `The pull request is merged, with ${(0,format/* count */.U9)(fixes, 'fix', 'fixes')} to remember.`, (error) => `The merged fixes were not remembered. ${context.redactor.redact((0,errors/* explain */.WE)(error))}`);
    return (0,action_outputs/* skipStep */.Ks)(outcome);
}


/***/ }),

/***/ 90886:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeFatalError: () => (/* binding */ describeFatalError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23246);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27606);



/** Returns the redacted message and stack trace, and the exit code, of a run with no report. */
function describeFatalError(error, env) {
    const { redact } = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .createRunContext */ .f)({ env }).redactor;
    const isUsage = error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 && error.kind === 'usage';
    return {
        message: redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)),
        stack: redact(error instanceof Error ? (error.stack ?? '') : ''),
        exitCode: isUsage ? _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.usage : _core_records_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai.incomplete,
    };
}


/***/ }),

/***/ 27568:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ runInterruptibly)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);

const SIGNALS = ['SIGINT', 'SIGTERM'];
const INTERRUPTED = 'The run was interrupted. Run it again to finish: nothing is done twice.';
/**
 * Runs `work` and returns its exit code, or that of `onError` or of the signal that stopped it.
 * The first signal lets the work clean up after itself. A second one ends the process.
 */
async function runInterruptibly(work, onError) {
    const controller = new AbortController();
    let signalExitCode;
    function interrupt(name) {
        const code = 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[name];
        // The listener stays, because execa ends the process at once if it is the only listener.
        if (signalExitCode !== undefined)
            process.exit(code);
        signalExitCode = code;
        controller.abort(new Error(INTERRUPTED));
    }
    for (const name of SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(controller.signal);
    }
    catch (error) {
        const errorExitCode = await onError(error);
        return signalExitCode ?? errorExitCode;
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, interrupt);
    }
}


/***/ }),

/***/ 24688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ accountCalls),
/* harmony export */   rE: () => (/* binding */ accountSchema),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40971);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47307);



const ACTIONS_LOGIN = 'github-actions';
const WRITE_PERMISSIONS = ['admin', 'maintain', 'write'];
const accountSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** The REST API ends an App's login in `[bot]`, and GraphQL mostly does not. */
function appName(login) {
    return login.replace(/\[bot\]$/, '');
}
function accountCalls({ octokit, call }) {
    const getUserLogin = memoizeLogin(() => call("identify the token's user", async () => {
        const { data } = await octokit.rest.users.getAuthenticated();
        return accountSchema.parse(data).login;
    }));
    const getAppLogin = memoizeLogin(() => (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retryUntilConfirmed */ .em)(() => call("identify the token's App", async () => {
        const data = await octokit.graphql('query { viewer { login } }');
        return zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ viewer: accountSchema }).safeParse(data).data?.viewer.login;
    })));
    return {
        /** The token's user. Undefined for an App's token, such as the job's, which has none. */
        getLogin: getUserLogin,
        /** Whether the token belongs to this account. A deleted account is null. */
        async isOwnAccount(account) {
            // If the server names no authors (`undefined`), the comment's marker is all that we have.
            if (!account)
                return account === undefined;
            const login = await getUserLogin();
            if (login !== undefined && !login.endsWith('[bot]'))
                return account.login === login;
            // Only this repository's workflows post as `github-actions`, so any App's token trusts it.
            if (appName(account.login) === ACTIONS_LOGIN)
                return true;
            if (!isBot(account))
                return false;
            // If the server will not say which App the token is for, any bot account is accepted.
            return appName(account.login) === appName(login ?? (await getAppLogin()) ?? account.login);
        },
        /** Asks GitHub, because an event's `author_association` is not a permission. */
        async mayWrite({ owner, repo }, username) {
            try {
                const { data } = await call(`check the permissions of ${username}`, () => octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
                return WRITE_PERMISSIONS.includes(data.permission);
            }
            catch (error) {
                if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'not-found'))
                    return false;
                throw error;
            }
        },
    };
}
/** Caches an answer, or a refusal as `undefined`. After any other failure, it asks again. */
function memoizeLogin(ask) {
    let answer;
    return () => {
        answer ??= ask().catch((error) => {
            if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .hasProblem */ .aH)(error, 'forbidden', 'not-found', 'rejected'))
                return undefined;
            answer = undefined;
            throw error;
        });
        return answer;
    };
}


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ commentCalls),
/* harmony export */   X: () => (/* binding */ commentSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24688);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40971);



const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch(''),
    /** Null once the account is deleted. */
    user: _accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accountSchema */ .rE.nullish(),
    /** Only inline comments have the fields below. A reply names its thread's first comment. */
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
});
function commentCalls({ octokit: { rest, paginate }, call, list }) {
    return {
        listComments({ owner, repo, number }) {
            const query = { owner, repo, issue_number: number, per_page: _api_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_SIZE */ .md };
            const pages = paginate.iterator(rest.issues.listComments, query);
            return list('the comments', pages, commentSchema);
        },
        async createComment({ owner, repo, number }, body) {
            await call('post the comment', () => rest.issues.createComment({ owner, repo, issue_number: number, body }));
        },
        async updateComment({ owner, repo }, id, body) {
            await call('edit the comment', () => rest.issues.updateComment({ owner, repo, comment_id: id, body }));
        },
        listInlineComments({ owner, repo, number }) {
            const query = { owner, repo, pull_number: number, per_page: _api_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_SIZE */ .md };
            const pages = paginate.iterator(rest.pulls.listReviewComments, query);
            return list('the inline comments', pages, commentSchema);
        },
        /** Comments on the pull request's `headSha`. It can never approve or request changes. */
        async createReview(pull, body, comments) {
            const { owner, repo, number, headSha } = pull;
            const target = { owner, repo, pull_number: number, commit_id: headSha };
            const review = { event: 'COMMENT', body, comments: comments.map(toReviewComment) };
            await call('post the review', () => rest.pulls.createReview({ ...target, ...review }));
        },
        async updateInlineComment({ owner, repo }, id, body) {
            await call('edit the inline comment', () => rest.pulls.updateReviewComment({ owner, repo, comment_id: id, body }));
        },
        /** `id` is that of the thread's first comment. */
        async replyInThread({ owner, repo, number }, id, body) {
            const reply = { owner, repo, pull_number: number, comment_id: id, body };
            await call('reply in the thread', () => rest.pulls.createReplyForReviewComment(reply));
        },
        /** Adds the reaction 👀, unless it is already there. */
        async acknowledge({ owner, repo }, { id, path }) {
            const reaction = { owner, repo, comment_id: id, content: 'eyes' };
            await call('react to the comment', () => path === undefined
                ? rest.reactions.createForIssueComment(reaction)
                : rest.reactions.createForPullRequestReviewComment(reaction));
        },
    };
}
function toReviewComment({ path, body, line, endLine }) {
    const start = line < endLine ? { start_line: line, start_side: 'RIGHT' } : {};
    return { path, body, ...start, line: endLine, side: 'RIGHT' };
}


/***/ }),

/***/ 96145:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ parsePullRequest),
/* harmony export */   z: () => (/* binding */ parseMergeGroup)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);


// Commit ids are validated because they are passed to git as arguments.
const commit = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'expected a commit id');
const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    full_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(/^[\w.-]+\/[\w.-]+$/)
        .optional(),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().catch(false),
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch('open'),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).catch([]),
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit.optional(), repo: repository.optional() }),
    // `repo` is null when the fork has been deleted.
    head: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), sha: commit, repo: repository.nullish() }),
});
/**
 * Parses the REST API's pull request, or the `pull_request` of an event. `defaultRepository` is the
 * `owner/name` that it came from, and is used where the payload names no repository.
 */
function parsePullRequest(payload, serverUrl, defaultRepository) {
    const parsed = pullRequestSchema.safeParse(payload);
    if (!parsed.success) {
        const [issue] = parsed.error.issues;
        throw unreadablePullRequest(`${issue?.path.join('.') || 'the payload'}: ${issue?.message}`);
    }
    const { number, title, body, draft, state, labels, base, head } = parsed.data;
    const baseName = base.repo?.full_name ?? defaultRepository;
    if (!baseName)
        throw unreadablePullRequest('it names no repository');
    const headName = head.repo === null ? undefined : (head.repo?.full_name ?? baseName);
    const [owner = '', repo = ''] = baseName.split('/');
    return {
        serverUrl: serverUrl.replace(/\/+$/, ''),
        owner,
        repo,
        number,
        title: title ?? '',
        body: body ?? '',
        baseRef: base.ref,
        baseSha: base.sha,
        headRef: head.ref,
        headSha: head.sha,
        isFork: headName?.toLowerCase() !== baseName.toLowerCase(),
        ...(draft && { isDraft: true }),
        ...(state === 'closed' && { isClosed: true }),
        ...(labels.length > 0 && { labels: labels.map(({ name }) => name) }),
    };
}
const mergeGroupSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    head_sha: commit,
    head_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    base_sha: commit,
    base_ref: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
});
/** The number comes from the queue branch's name, which has its last pull request. Else it is 0. */
function parseMergeGroup(payload, address) {
    const group = mergeGroupSchema.safeParse(payload).data;
    if (!group)
        throw unreadablePullRequest('the merge group lacks a commit or a branch');
    const branchOf = (ref) => ref.replace(/^refs\/heads\//, '');
    return {
        ...address,
        number: Number(/\/pr-(\d{1,10})-[^/]*$/.exec(group.head_ref)?.[1] ?? 0),
        title: '',
        body: '',
        baseRef: branchOf(group.base_ref),
        baseSha: group.base_sha,
        headRef: branchOf(group.head_ref),
        headSha: group.head_sha,
        isFork: false,
        isQueued: true,
    };
}
function unreadablePullRequest(fault) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0({
        code: 'pull-request-unreadable',
        message: `GitHub's description of the pull request cannot be read (${fault}).`,
        remedy: "Check that the event is a pull request's, and that the server is GitHub.",
    });
}


/***/ }),

/***/ 43739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishToGitHub: () => (/* binding */ publishToGitHub)
});

// EXTERNAL MODULE: ./build/publish/draft-pull-request.js + 1 modules
var draft_pull_request = __webpack_require__(52406);
// EXTERNAL MODULE: ./build/publish/publish-repair-or-build.js
var publish_repair_or_build = __webpack_require__(73590);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/git/open/pull-request.js + 1 modules
var pull_request = __webpack_require__(17638);
// EXTERNAL MODULE: ./build/github/errors.js
var github_errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./build/report/markdown/headline-and-footer.js
var headline_and_footer = __webpack_require__(10609);
// EXTERNAL MODULE: ./build/report/markdown/summary-comment.js
var summary_comment = __webpack_require__(80193);
;// CONCATENATED MODULE: ./build/publish/post-checks.js



const CHECK_NAME = 'CodeCraft';
/** Posts the check on each commit, or updates the one that an earlier run posted there. */
async function postChecks(report, commits, { github, pull, runUrl }) {
    const result = {
        name: CHECK_NAME,
        externalId: `codecraft:${pull.number}`,
        conclusion: (0,verdict/* conclusion */.q$)(report),
        title: (0,headline_and_footer/* headline */.Pl)(report),
        summary: (0,summary_comment/* renderSummary */.B)(report, { runUrl }),
        detailsUrl: runUrl,
    };
    for (const commit of commits)
        await github.postCheck(pull, { ...result, commit });
}

// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/core/records/finding.js
var records_finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/report/markdown/fixes.js
var fixes = __webpack_require__(3222);
// EXTERNAL MODULE: ./build/report/markdown/evidence.js
var evidence = __webpack_require__(78652);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/inline-comment.js



/** Small enough that a comment fits GitHub's limit however much escaping its text needs. */
const MAX_CODE_LENGTH = 5000;
/** `isOnSuggestion` says that the comment is on exactly the lines that its suggestion replaces. */
function renderInlineComment(finding, report, { isOnSuggestion = true } = {}) {
    return (0,syntax/* joinBlocks */.x9)([
        `**${(0,evidence/* severityLabel */.yi)(finding)}** · ${finding.category} · ${(0,syntax/* safeText */.Hk)(finding.title, 200)}`,
        (0,syntax/* safeText */.Hk)(finding.message, 1000),
        (0,syntax/* collapsible */.r0)((0,evidence/* evidenceLabel */.MO)(finding.evidence), (0,evidence/* evidenceBlocks */.Is)(finding, MAX_CODE_LENGTH)),
        ...fixBlocks(finding, report, isOnSuggestion),
    ]);
}
function fixBlocks(finding, report, isOnSuggestion) {
    const fix = (0,fixes/* bestFixFor */.j$)(report, finding);
    const outcome = fix && (0,fixes/* describeFixOutcome */.vv)(report, fix);
    const suggestion = (0,fixes/* usableSuggestion */.pA)(report, finding);
    if (suggestion && isOnSuggestion) {
        return [
            outcome,
            (!fix || fix.status === 'rejected') && '**Suggested fix, not verified.**',
            (0,syntax/* fence */.EU)((0,fixes/* suggestedLines */.jc)(suggestion), 'suggestion'),
        ];
    }
    if ((0,fixes/* hasUnappliedDiff */._L)(fix))
        return [outcome, (0,syntax/* collapsible */.r0)('Patch', [(0,syntax/* codeBlock */.DV)(fix.diff, 'diff', MAX_CODE_LENGTH)])];
    return [outcome, ...(0,fixes/* replacementBlocks */.xA)(report, finding, MAX_CODE_LENGTH)];
}

// EXTERNAL MODULE: ./build/store/comment-marker.js
var comment_marker = __webpack_require__(47898);
// EXTERNAL MODULE: ./build/core/text/lines.js
var lines = __webpack_require__(92671);
;// CONCATENATED MODULE: ./build/publish/comment-anchor.js



/**
 * GitHub accepts an inline comment only within one hunk of its diff. A finding that touches no
 * hunk, or several, gets no anchor and appears only in the summary.
 */
function findAnchor(finding, report) {
    if (!(0,records_finding/* isOnHeadLines */.Nw)(finding))
        return undefined;
    const hunks = report.files.find((file) => file.path === finding.path)?.diffRanges ?? [];
    const [hunk, ...others] = hunks.filter((range) => (0,lines/* overlaps */.$f)(range, finding));
    if (!hunk || others.length > 0)
        return undefined;
    const suggestion = (0,fixes/* usableSuggestion */.pA)(report, finding);
    if (suggestion && (0,lines/* contains */.gR)(hunk, suggestion)) {
        return { line: suggestion.line, endLine: suggestion.endLine, isOnSuggestion: true };
    }
    return {
        line: Math.max(finding.line, hunk.line),
        endLine: Math.min(finding.endLine, hunk.endLine),
        isOnSuggestion: false,
    };
}
/** The anchor that GitHub is least likely to reject. A multi-line suggestion loses its button. */
function toSingleLine({ line, endLine, isOnSuggestion }) {
    return { line, endLine: line, isOnSuggestion: isOnSuggestion && line === endLine };
}

// EXTERNAL MODULE: ./build/publish/own-comments.js
var own_comments = __webpack_require__(495);
;// CONCATENATED MODULE: ./build/publish/post-review.js










const FIRST_PER_RULE = 3;
/** Posts the missing inline comments, and returns those together with the earlier ones. */
async function postReview(report, target) {
    const post = (some) => (0,api/* retryUntilConfirmed */.em)(() => postMissing(report, some, target));
    /** Posts all but the rejected comments. It still throws, so the summary details every one. */
    async function postByHalves(some) {
        try {
            return await post(some);
        }
        catch (error) {
            if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected') || some.length < 2)
                throw error;
            const middle = Math.ceil(some.length / 2);
            for (const half of [some.slice(0, middle), some.slice(middle)]) {
                await postByHalves(half).catch(() => { });
            }
            throw error;
        }
    }
    const anchored = selectComments(report);
    try {
        return await post(anchored);
    }
    catch (error) {
        if (!(0,github_errors/* hasProblem */.aH)(error, 'rejected'))
            throw error;
        // GitHub's diff may differ from git's, and it does not say which comment it refused.
        return postByHalves(anchored.map((each) => ({ ...each, anchor: toSingleLine(each.anchor) })));
    }
}
/** `maxComments` counts earlier runs' comments too, so a re-run does not post another batch. */
function selectComments(report) {
    const { commentSeverity, maxComments } = report.policy;
    const anchored = report.findings
        .filter((finding) => (0,records_finding/* isAtLeast */.du)(finding.severity, commentSeverity))
        .toSorted(records_finding/* worstFirst */.md)
        .flatMap((finding) => {
        const anchor = findAnchor(finding, report);
        return anchor ? [{ finding, anchor }] : [];
    });
    // One rule's many matches must not crowd out the other findings.
    const byRule = (0,group_by/* groupBy */.$)(anchored, ({ finding }) => finding.evidence.kind === 'scanned' ? finding.rule : finding.id);
    const repeats = new Set([...byRule.values()].flatMap((same) => same.slice(FIRST_PER_RULE)));
    const firsts = anchored.filter((each) => !repeats.has(each));
    return [...firsts, ...repeats].slice(0, maxComments);
}
async function postMissing(report, anchored, target) {
    const { github, pull, redactor } = target;
    const earlier = await (0,own_comments/* findOwnComments */.g)(github, 'finding', await github.listInlineComments(pull));
    const threads = [];
    for (const comment of earlier)
        threads.push(await updateIfFixed(comment, report, target));
    const posted = threads.map(({ marker }) => marker.id);
    const missing = anchored.filter(({ finding }) => !posted.includes(finding.id));
    const comments = missing.map((each) => inlineComment(report, each, redactor));
    if (comments.length > 0) {
        const body = `CodeCraft has ${(0,format/* count */.U9)(comments.length, 'comment')} on ${pull.headSha.slice(0, 7)}.`;
        await github.createReview(pull, body, comments);
    }
    return [...threads, ...comments];
}
/** Rewrites an earlier comment once its fix is pushed, so that it says the finding is fixed. */
async function updateIfFixed(comment, report, { github, pull, redactor }) {
    const { id, marker } = comment;
    const finding = report.findings.find((each) => each.id === marker.id);
    const commit = finding && (0,fixes/* bestFixFor */.j$)(report, finding)?.delivery?.commit;
    if (!finding || !commit || comment.body.includes(commit))
        return comment;
    const body = (0,comment_marker/* withMarker */.Pe)(marker, renderComment(finding, report, redactor));
    await github.updateInlineComment(pull, id, body);
    return { ...comment, body };
}
function inlineComment(report, { finding, anchor }, redactor) {
    const { line, endLine, isOnSuggestion } = anchor;
    const marker = { kind: 'finding', id: finding.id, evidence: finding.evidence.kind };
    const body = (0,comment_marker/* withMarker */.Pe)(marker, renderComment(finding, report, redactor, isOnSuggestion));
    return { path: finding.path, line, endLine, body, marker };
}
/**
 * The GitHub client redacts what it posts, and may hide more than the report did. Such a comment
 * gets no suggestion to commit, because that could write the redaction marker into the code.
 */
function renderComment(finding, report, redactor, isOnSuggestion = true) {
    const text = renderInlineComment(finding, report, { isOnSuggestion });
    if (redactor.redact(text) === text)
        return text;
    return renderInlineComment(finding, report, { isOnSuggestion: false });
}

// EXTERNAL MODULE: ./build/publish/post-summary.js + 1 modules
var post_summary = __webpack_require__(85991);
// EXTERNAL MODULE: ./build/publish/push-fixes.js + 1 modules
var push_fixes = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/publish/record-outcome.js
var record_outcome = __webpack_require__(15058);
// EXTERNAL MODULE: ./build/core/records/previous-runs.js
var previous_runs = __webpack_require__(90953);
// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
;// CONCATENATED MODULE: ./build/publish/update-threads.js





const STATUS_NOTE = /(?<=-->\r?\n\r?\n)✅ \*\*.+\*\*\r?\n\r?\n/;
/**
 * Resolves the threads of findings that are gone, and reopens a thread that we resolved if its
 * finding is back. Each thread is handled once, so a person's later change to it is kept. Returns
 * the ids of all findings whose threads have been handled.
 */
async function updateThreads(report, comments, handled, target) {
    const gone = comments.filter((it) => !handled.includes(it.marker.id) && isGone(report, it));
    const reappeared = comments.filter((it) => handled.includes(it.marker.id) && isOpen(report, it));
    if (gone.length + reappeared.length === 0)
        return [...handled];
    try {
        await changeThreads(gone, reappeared, target);
    }
    catch (error) {
        if ((0,github_errors/* hasProblem */.aH)(error, 'unconfirmed', 'rate-limited'))
            throw error;
        // Resolving a thread needs `contents: write`, so fall back to a note in our own comment.
        for (const comment of gone)
            await setStatusNote(comment, statusNote(report, comment), target);
    }
    for (const comment of reappeared)
        await setStatusNote(comment, undefined, target);
    const reopened = reappeared.map(({ marker }) => marker.id);
    const stillHandled = handled.filter((id) => !reopened.includes(id));
    return [...stillHandled, ...gone.map(({ marker }) => marker.id)];
}
function isOpen(report, { marker }) {
    return report.findings.some((finding) => finding.id === marker.id && !(0,verdict/* isFixed */.zZ)(report, finding));
}
function isDismissed({ progress }, { marker }) {
    return progress?.silenced.includes(marker.id) ?? false;
}
function isGone(report, comment) {
    const { marker, path = '' } = comment;
    if (isDismissed(report, comment))
        return true;
    if (report.findings.some(({ id }) => id === marker.id))
        return !isOpen(report, comment);
    if ((0,previous_runs/* isProvenFixed */.T)(report, marker.id))
        return true;
    // A finding that was merged into another is gone only when that other one is fixed.
    const mergedId = report.dropped.find(({ finding }) => finding.id === marker.id)?.mergedInto;
    const merged = report.findings.find(({ id }) => id === mergedId);
    if (merged)
        return (0,verdict/* isFixed */.zZ)(report, merged);
    return marker.evidence !== undefined && (0,previous_runs/* wouldHaveDetected */.q)(report, marker.evidence, path);
}
async function changeThreads(gone, reappeared, { github, pull }) {
    const changes = [];
    for (const thread of await github.listThreads(pull)) {
        const isOf = (comment) => startsThread(comment, thread);
        const isDue = thread.isResolved
            ? reappeared.some(isOf) && (await isResolvedByUs(thread))
            : gone.some(isOf);
        if (isDue)
            changes.push({ id: thread.id, isResolved: !thread.isResolved });
    }
    await github.changeThreads(changes);
    /** With a person's token, a thread that we resolved looks like one that they resolved. */
    async function isResolvedByUs({ resolvedBy }) {
        return resolvedBy !== undefined && (0,accounts/* isBot */.w2)(resolvedBy) && github.isOwnAccount(resolvedBy);
    }
}
function startsThread({ id, body }, { firstComment }) {
    const markerOf = (text) => (0,lines/* splitLines */.uz)(text)[0];
    return id === undefined ? markerOf(body) === markerOf(firstComment.body) : id === firstComment.id;
}
function statusNote(report, comment) {
    if (isDismissed(report, comment))
        return 'Dismissed.';
    const fix = report.fixes.find(({ findingId }) => findingId === comment.marker.id);
    const commit = fix?.delivery?.commit ?? report.subject.pullRequest?.headSha ?? '';
    return `Fixed as of ${commit.slice(0, 7)}.`;
}
async function setStatusNote({ id, body }, note, { github, pull }) {
    const plain = body.replace(STATUS_NOTE, '');
    const edited = note ? plain.replace(/-->\r?\n\r?\n/, `$&✅ **${note}**\n\n`) : plain;
    // A comment with no id was posted by this run, so it already gives its finding's status.
    if (id !== undefined && edited !== body)
        await github.updateInlineComment(pull, id, edited);
}

;// CONCATENATED MODULE: ./build/publish/publish-report.js










const STEPS = {
    review: { failure: 'The review was not posted.', needs: '`pull-requests: write`' },
    threads: { failure: 'Fixed threads were not resolved.', needs: '`pull-requests: write`' },
    summary: { failure: 'The summary was not posted.', needs: '`pull-requests: write`' },
    check: {
        failure: 'The check was not posted.',
        needs: "`checks: write`, which only a GitHub App's token, such as the job's, can have",
    },
};
const OUTDATED = 'A later commit has already been reviewed, so no comment was posted or changed.';
/**
 * Delivers a pull request's report, and returns it with what became of each fix. A step that
 * fails is recorded in the report, and the others still run.
 */
async function publishReport(report, options) {
    const pull = pullRequestOf(report);
    const target = { ...options, pull };
    const check = (current, commits) => runStep(current, 'check', target, () => postChecks(current, commits, target));
    if (pull.isQueued || (0,verdict/* isSkippedOnPurpose */.mg)(report)) {
        return { ...(await check(report, [pull.headSha])), published: { review: false } };
    }
    const { report: pushed, tip } = await (0,push_fixes/* pushFixes */.ov)(report, pull, options);
    // An error is ignored here, because `postSummary` searches again and reports it.
    const earlier = await (0,post_summary.findSummary)(target).catch(() => undefined);
    const newer = tip ?? (await (0,pull_request/* findNewerCommit */.c)(pull, options.remote, options.env));
    if (newer && earlier?.state?.commit === newer) {
        const checked = await check((0,record_outcome/* withPublishNote */.oZ)(pushed, OUTDATED), [pull.headSha]);
        return { ...checked, published: { review: true, commit: tip } };
    }
    // A finding that is gone from this commit may be back in a newer one, so its thread stays open.
    const mayUpdateThreads = newer === tip && report.progress?.knowsPast !== false;
    const settled = mayUpdateThreads ? earlier && (earlier.state?.settled ?? []) : undefined;
    const { report: commented, ...threads } = await postComments(pushed, settled, target);
    // The pushed commit gets its check first, because the pull request now shows that one.
    const commits = tip ? [tip, pull.headSha] : [pull.headSha];
    const checked = await check(commented, commits);
    // The summary goes last, so that it can name whatever else could not be posted.
    const final = await runStep(checked, 'summary', target, () => (0,post_summary/* postSummary */.l)(checked, threads, earlier, target));
    const isCheckStale = checked === commented && final.status !== checked.status;
    const delivered = isCheckStale ? await check(final, commits) : final;
    return { ...delivered, published: { review: threads.isPosted, commit: tip } };
}
/** Posts the inline comments, then resolves and reopens threads unless `settled` is absent. */
async function postComments(report, settled, target) {
    let comments = [];
    const posted = await runStep(report, 'review', target, async () => {
        comments = await postReview(report, target);
    });
    let settledNow = settled;
    const resolved = await runStep(posted, 'threads', target, async () => {
        settledNow &&= await updateThreads(posted, comments, settledNow, target);
    });
    const commented = new Set(comments.map(({ marker }) => marker.id));
    return { report: resolved, commented, settled: settledNow, isPosted: posted === report };
}
/** Returns the same report object on success, and otherwise a copy that records the problem. */
async function runStep(report, step, { pull, redactor, log }, post) {
    try {
        await post();
        return report;
    }
    catch (error) {
        const reason = redactor.redact((0,errors/* explain */.WE)(error));
        log.debug(reason);
        const { failure, needs } = STEPS[step];
        if (!(0,github_errors/* hasProblem */.aH)(error, 'forbidden'))
            return (0,record_outcome/* withPublishFailure */.Cv)(report, `${failure} ${reason}`);
        const fork = pull.isFork ? " On a fork's pull request the job's token is read-only." : '';
        return (0,record_outcome/* withPublishNote */.oZ)(report, `${failure} It needs ${needs}.${fork}`);
    }
}
function pullRequestOf({ subject }) {
    if (subject.pullRequest)
        return subject.pullRequest;
    throw (0,errors/* usageError */.Wp)({
        code: 'nowhere-to-publish',
        message: "Only a pull request's report can be published.",
        remedy: 'Name a pull request by its URL, or do not publish.',
    });
}

// EXTERNAL MODULE: ./build/telemetry/with-trace.js + 1 modules
var with_trace = __webpack_require__(27556);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/pipeline/stopwatch.js
var pipeline_stopwatch = __webpack_require__(50916);
;// CONCATENATED MODULE: ./build/pipeline/publish-to-github.js






const PERSONAL_TOKEN = /^(?:gh[pou]|github_pat)_/;
/** Posts a review, or opens the draft pull request of a repair or a feature. */
async function publishToGitHub(report, options) {
    const isDraft = Boolean(report.repair ?? report.build);
    const address = isDraft ? (0,draft_pull_request/* repositoryOf */._M)(report) : pullRequestOf(report);
    const context = (0,run_context/* createRunContext */.f)(options);
    const { env, log, sink, redactor, githubToken } = context;
    const github = await context.connectToGitHub(address);
    const { pushToken, runUrl, signal } = options;
    const remote = context.gitRemote(address, pushToken);
    // Outside GitHub Actions, every token belongs to a person or an App, so its pushes start CI.
    const usesPushToken = Boolean(pushToken) || env.GITHUB_ACTIONS !== 'true' || PERSONAL_TOKEN.test(githubToken());
    const pushClient = pushToken ? await context.connectToGitHub(address, pushToken) : undefined;
    const settings = { github, pushClient, remote, usesPushToken, env, log, redactor, runUrl };
    const deliver = () => (isDraft ? publish_repair_or_build/* publishRepairOrBuild */.G : publishReport)(report, settings);
    const stopwatch = (0,pipeline_stopwatch/* startStopwatch */.Q)(sink, signal);
    const final = await (0,with_trace/* withTrace */.S)('publish', context, () => stopwatch.time('publish', deliver));
    const { total, ...stages } = stopwatch.timings();
    return { ...final, timings: { ...final.timings, ...stages, total: final.timings.total + total } };
}


/***/ }),

/***/ 71845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeStoredReports: () => (/* binding */ mergeStoredReports)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/group-by.js
var group_by = __webpack_require__(88187);
// EXTERNAL MODULE: ./build/review/merge-duplicates.js
var merge_duplicates = __webpack_require__(93860);
// EXTERNAL MODULE: ./build/pipeline/filter-findings.js
var filter_findings = __webpack_require__(83296);
// EXTERNAL MODULE: ./build/pipeline/job.js
var job = __webpack_require__(46036);
// EXTERNAL MODULE: ./build/pipeline/report/assemble-report.js
var assemble_report = __webpack_require__(80751);
// EXTERNAL MODULE: ./build/pipeline/run-review.js + 2 modules
var run_review = __webpack_require__(34645);
// EXTERNAL MODULE: ./build/pipeline/skip-pull-request.js
var skip_pull_request = __webpack_require__(40278);
// EXTERNAL MODULE: ./build/pipeline/testing/test-projects.js + 32 modules
var test_projects = __webpack_require__(92555);
// EXTERNAL MODULE: ./build/pipeline/shards/analyze-shard.js + 1 modules
var analyze_shard = __webpack_require__(71557);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/core/records/report.js
var report = __webpack_require__(49865);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(41466);
// EXTERNAL MODULE: ./build/report/wording/time-and-tokens.js
var time_and_tokens = __webpack_require__(83422);
// EXTERNAL MODULE: ./build/report/schema/fields.js
var fields = __webpack_require__(68046);
// EXTERNAL MODULE: ./build/report/schema/findings.js
var findings = __webpack_require__(95205);
;// CONCATENATED MODULE: ./build/report/schema/repair.js


const fraction = schemas/* number */.aig().min(0).max(1);
const repositorySchema = schemas/* object */.Ikc({ serverUrl: fields/* text */.Qq, owner: fields/* text */.Qq, repo: fields/* text */.Qq });
const issueSchema = schemas/* object */.Ikc({
    title: fields/* text */.Qq,
    body: fields/* text */.Qq,
    address: repositorySchema.extend({ number: schemas/* int */.Whr() }).optional(),
});
const repair_location = schemas/* object */.Ikc({
    path: fields/* text */.Qq,
    function: fields/* text */.Qq.optional().describe("Such as `Cart.total`. Absent for a file's top level."),
    ...fields/* lines */.Mn,
});
const diagnosis = schemas/* object */.Ikc({
    places: schemas/* array */.YOg(repair_location).describe('The broken function first.'),
    cause: fields/* text */.Qq,
    confidence: fraction,
});
const attempt = schemas/* object */.Ikc({
    summary: fields/* text */.Qq,
    diff: fields/* text */.Qq.describe('Without the new test. Empty if its edits could not be applied.'),
    verdict: schemas/* enum */.k5n(['verified', 'unverified', 'rejected']),
    reason: fields/* text */.Qq.optional(),
    score: schemas/* object */.Ikc({
        total: fraction,
        reproduction: fraction.optional().describe("The share of the new test's runs that pass."),
        kept: fraction.optional().describe('The share of passing tests that still pass.'),
        semantic: fraction.optional().describe("A model's score, where no test can run."),
        quality: fraction,
    })
        .optional(),
    rootCause: schemas/* object */.Ikc({ isTreated: schemas/* boolean */.zMY(), reason: fields/* text */.Qq }).optional(),
});
const draftSchema = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['opened', 'updated', 'branch-only']),
    branch: fields/* text */.Qq,
    url: fields/* text */.Qq.describe('With `branch-only`, the page that opens the pull request.'),
    number: schemas/* int */.Whr().optional(),
});
const repairSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['verified', 'unverified', 'located', 'failed']),
    reason: fields/* text */.Qq.optional().describe('Why there is no verified patch.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq, score: fraction })).describe('The likeliest first.'),
    places: schemas/* array */.YOg(repair_location.extend({ score: fraction, reasons: schemas/* array */.YOg(fields/* text */.Qq) }))
        .describe('The likeliest first.'),
    diagnoses: schemas/* array */.YOg(diagnosis).describe("The explorer agent's diagnosis for each plan."),
    attempts: schemas/* array */.YOg(attempt),
    chosen: schemas/* int */.Whr().min(1).optional().describe('The attempt that is offered, counted from 1.'),
    score: fraction.nullable().describe("The chosen attempt's total score."),
    pullRequest: draftSchema.optional(),
});

// EXTERNAL MODULE: ./build/core/records/rehearsal.js
var rehearsal = __webpack_require__(5996);
// EXTERNAL MODULE: ./build/core/records/script.js
var script = __webpack_require__(40868);
;// CONCATENATED MODULE: ./build/report/schema/tasks.js





const run = schemas/* object */.Ikc({
    ending: schemas/* enum */.k5n(['exited', 'signalled', 'timed-out', 'out-of-memory', 'too-much-output']),
    exitCode: schemas/* int */.Whr().optional(),
    output: fields/* text */.Qq.describe('stdout and stderr together.'),
    milliseconds: fields/* milliseconds */.Rz,
    failure: schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(script/* SCRIPT_FAILURE_KINDS */.U),
        message: fields/* text */.Qq,
        path: fields/* text */.Qq.optional(),
        line: schemas/* int */.Whr().min(1).optional(),
    })
        .optional(),
})
    .meta({ id: 'ScriptRun' });
const scriptSchema = schemas/* object */.Ikc({
    path: fields/* text */.Qq,
    limits: schemas/* object */.Ikc({ seconds: schemas/* number */.aig(), memoryMiB: schemas/* int */.Whr(), outputKiB: schemas/* int */.Whr() }),
    outcome: schemas/* enum */.k5n(['passed', 'repaired', 'failed']),
    run,
    repairs: schemas/* array */.YOg(schemas/* object */.Ikc({ by: schemas/* enum */.k5n(['rule', 'model']), description: fields/* text */.Qq, run })),
    reason: fields/* text */.Qq.optional().describe('Why `debug` has no verified repair.'),
});
const rehearsalSchema = schemas/* object */.Ikc({
    project: fields/* text */.Qq,
    stages: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* enum */.k5n(rehearsal/* REHEARSAL_STAGES */.WB),
        status: schemas/* enum */.k5n(['passed', 'failed', 'skipped', 'not-run']),
        summary: fields/* text */.Qq,
        log: fields/* text */.Qq,
        milliseconds: fields/* milliseconds */.Rz,
    })),
});
const plan = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['project', 'feature']),
    title: fields/* text */.Qq,
    summary: fields/* text */.Qq,
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* text */.Qq, purpose: fields/* text */.Qq })),
    starter: fields/* text */.Qq.optional().describe('Set when the files are ready-made, and no model wrote them.'),
});
const buildSchema = schemas/* object */.Ikc({
    outcome: schemas/* enum */.k5n(['planned', 'verified', 'unverified', 'failed']),
    reason: fields/* text */.Qq.optional(),
    plan: plan.optional(),
    attempts: schemas/* array */.YOg(schemas/* object */.Ikc({ summary: fields/* text */.Qq, reason: fields/* text */.Qq.optional() })),
    folder: fields/* text */.Qq.optional().describe('Where a new project was written.'),
    pullRequest: draftSchema.optional(),
});

;// CONCATENATED MODULE: ./build/report/schema/tests.js



const behaviourChange = schemas/* object */.Ikc({
    path: fields/* path */.Ae,
    line: fields/* lineNumber */.eT.optional(),
    function: fields/* text */.Qq,
    call: fields/* text */.Qq,
    before: fields/* text */.Qq,
    after: fields/* text */.Qq,
    test: fields/* text */.Qq.optional().describe('A test file that passes on one side, and fails on the other.'),
});
const functionList = schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, function: fields/* text */.Qq }));
const comparison = schemas/* object */.Ikc({
    inputs: fields/* amount */.vj.describe('Distinct inputs that ran changed lines and gave a result.'),
    agreed: fields/* amount */.vj.describe('Inputs on which the base and the head gave the same results.'),
    functions: fields/* amount */.vj.describe('The changed functions that both the base and the head have.'),
    unreached: functionList.describe('Changed functions that no input ran.'),
    inconclusive: functionList
        .optional()
        .describe('Changed functions that ran, but never gave a comparable result on their changed lines.'),
    uncheckedDependents: functionList
        .optional()
        .describe('Unchanged functions that mention a changed constant, import or class attribute, and for which no input gave a comparable result.'),
});
const generatedTest = schemas/* object */.Ikc({
    path: fields/* path */.Ae,
    source: fields/* text */.Qq,
    covers: schemas/* object */.Ikc({ path: fields/* path */.Ae, lines: schemas/* array */.YOg(fields/* lineNumber */.eT) }),
    delivery: findings/* delivery */.xC.optional(),
});
const outcomeCounts = { passed: fields/* amount */.vj, failed: fields/* amount */.vj, skipped: fields/* amount */.vj };
const projectTests = schemas/* object */.Ikc({
    name: fields/* text */.Qq.describe('Its folder, with its kind if the folder holds several projects.'),
    runner: fields/* text */.Qq.optional().describe('Absent if its suite did not run.'),
    ...outcomeCounts,
});
const tests = schemas/* object */.Ikc({
    ran: schemas/* boolean */.zMY().describe("Whether any project's suite ran on the head."),
    sandboxed: schemas/* boolean */.zMY(),
    runner: fields/* text */.Qq.optional(),
    ...outcomeCounts,
    alreadyFailing: fields/* texts */.Te.describe('Ids of the tests that fail on the base too.'),
    flaky: fields/* texts */.Te,
    noLongerRun: fields/* texts */.Te
        .optional()
        .describe('Ids of the tests that pass on the base, and that the change skips or deletes.'),
    generated: schemas/* array */.YOg(generatedTest),
    projects: schemas/* array */.YOg(projectTests)
        .optional()
        .describe('The affected projects. The counts above are their totals.'),
});

;// CONCATENATED MODULE: ./build/report/schema/report.js










const stage = schemas/* enum */.k5n(time_and_tokens/* STAGES */.an);
const pullRequest = repositorySchema.extend({
    number: schemas/* int */.Whr(),
    title: fields/* text */.Qq,
    body: fields/* text */.Qq,
    baseRef: fields/* text */.Qq,
    baseSha: fields/* text */.Qq.optional(),
    headRef: fields/* text */.Qq,
    headSha: fields/* text */.Qq,
    isFork: schemas/* boolean */.zMY(),
    isQueued: schemas/* boolean */.zMY().optional().describe("The head is a merge queue's commit."),
    isDraft: schemas/* boolean */.zMY().optional(),
    isClosed: schemas/* boolean */.zMY().optional(),
    labels: fields/* texts */.Te.optional(),
});
const subject = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['paths', 'branch', 'pull-request', 'issue']),
    base: fields/* text */.Qq.optional().describe("The merge base's commit or, for an issue, the commit repaired."),
    pullRequest: pullRequest.optional(),
    issue: issueSchema.optional(),
    branch: fields/* text */.Qq.optional().describe("The branch into which an issue's pull request goes."),
    repository: repositorySchema.optional().describe('For a feature that no issue asks for.'),
});
const shardNumber = schemas/* int */.Whr().min(1).max(report/* MAX_SHARDS */.hH);
const shard = schemas/* object */.Ikc({
    index: shardNumber,
    total: shardNumber,
    head: fields/* text */.Qq.describe("The head's commit or, of a work tree, a digest of what it changes."),
    settings: fields/* text */.Qq.describe('A digest of all the settings.'),
});
const progress = schemas/* object */.Ikc({
    policy: fields/* text */.Qq.describe('A digest of the settings and the remembered rules.'),
    hasReviewers: schemas/* boolean */.zMY().describe('Whether models read what had changed since the last run.'),
    unread: fields/* texts */.Te.nullable().describe('Files that models have yet to review. Null for all.'),
    fixesOnBranch: fields/* texts */.Te.describe('The findings that our commits on the branch say they fix.'),
    silenced: fields/* texts */.Te.describe('The findings that a writer has dismissed on this pull request.'),
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH).describe('Dismissals that could not be saved to memory.'),
    knowsPast: schemas/* boolean */.zMY().describe('Whether the earlier state and the memory could be read.'),
    awaitsTests: schemas/* boolean */.zMY()
        .describe('A comment command reviewed this commit, and no run has tested it.'),
});
const policy = schemas/* object */.Ikc({
    failOn: schemas/* enum */.k5n([...finding/* SEVERITIES */.oC, 'none']),
    failOnReviewed: schemas/* boolean */.zMY(),
    failOnIncomplete: schemas/* boolean */.zMY(),
    maxComments: fields/* amount */.vj,
    commentSeverity: fields/* severity */.yf,
    fix: schemas/* enum */.k5n(['push', 'suggest', 'off']),
});
const skipped = schemas/* object */.Ikc({
    path: fields/* path */.Ae.optional(),
    stage: stage.optional(),
    reason: fields/* text */.Qq,
    incomplete: schemas/* boolean */.zMY().describe('True if it should have run and could not.'),
});
const tokenUsage = schemas/* object */.Ikc({
    calls: fields/* amount */.vj,
    inputTokens: fields/* amount */.vj,
    outputTokens: fields/* amount */.vj,
    cachedTokens: fields/* amount */.vj
        .optional()
        .describe('The part of `inputTokens` that providers read from their prompt caches.'),
    reused: fields/* amount */.vj.optional().describe('Answers that came from the cache, and cost nothing.'),
});
const stageTimings = Object.fromEntries(time_and_tokens/* STAGES */.an.map((it) => [it, fields/* milliseconds */.Rz.optional()]));
const timings = schemas/* object */.Ikc({
    ...stageTimings,
    total: fields/* milliseconds */.Rz,
});
const report_report = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(report/* REPORT_VERSION */.Aj),
    command: schemas/* enum */.k5n(['review', 'test', 'fix', 'analyze', 'repair', ...report/* TASK_COMMANDS */.VD]),
    status: schemas/* enum */.k5n(['clean', 'findings', 'incomplete', 'skipped']),
    score: schemas/* number */.aig()
        .min(0)
        .max(100)
        .nullable()
        .describe('Null when nothing was checked, or the tests should have run and none did.'),
    subject,
    shard: shard.optional().describe('Set when this report is one shard of a run.'),
    progress: progress.optional().describe('What the next run on a pull request needs to know.'),
    policy: policy.describe('The settings that decide the verdict and what is posted.'),
    files: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, linesReviewed: fields/* amount */.vj, diffRanges: schemas/* array */.YOg(schemas/* object */.Ikc(fields/* lines */.Mn)) })),
    findings: schemas/* array */.YOg(findings/* findingSchema */.$f).describe('The reported findings, most severe first.'),
    behaviourChanges: schemas/* array */.YOg(behaviourChange).describe('Differences not shown to be bugs.'),
    comparison: comparison.optional().describe('Set when the base and the head were compared.'),
    fixes: schemas/* array */.YOg(findings/* fixSchema */.pV),
    repair: repairSchema.optional().describe('How the repair of an issue went.'),
    script: scriptSchema.optional().describe('Set by `run` and `debug`.'),
    build: buildSchema.optional().describe('Set by `plan` and `build`.'),
    rehearsals: schemas/* array */.YOg(rehearsalSchema).optional().describe('One for each rehearsed package.'),
    dropped: schemas/* array */.YOg(findings/* dropped */.p).describe('Findings that were not reported, and why.'),
    skipped: schemas/* array */.YOg(skipped),
    suppressions: schemas/* array */.YOg(schemas/* object */.Ikc({ path: fields/* path */.Ae, line: fields/* lineNumber */.eT, comment: fields/* text */.Qq }))
        .describe('Comments that the change adds to silence a scanner.'),
    tests: tests,
    usage: tokenUsage.extend({ models: fields/* texts */.Te, byAgent: schemas/* record */.g1P(fields/* text */.Qq, tokenUsage) }),
    timings: timings.describe('Milliseconds. Stages overlap, so they may exceed the total.'),
    published: schemas/* object */.Ikc({ review: schemas/* boolean */.zMY(), commit: fields/* text */.Qq.optional() }).optional(),
});
/** `npm run docs` publishes this schema. If it differs from `Report`, tsc names the field here. */
const reportSchema = report_report;

// EXTERNAL MODULE: ./build/scan/expand-glob.js
var expand_glob = __webpack_require__(27689);
;// CONCATENATED MODULE: ./build/pipeline/shards/read-reports.js







const MAX_REPORT_MIB = 100;
const JSON_HINT = 'Give what this version of CodeCraft wrote with `--format json`, and nothing else.';
/**
 * Reads the reports that these files, folders and globs name. A name may match nothing, because a
 * failed shard leaves no file. The merge reports that shard as missing.
 */
async function readReports(sources) {
    const directory = (0,external_node_path_.resolve)('.');
    const paths = new Set();
    for (const name of sources.filter((source) => typeof source === 'string')) {
        for (const path of await findReports(name, directory))
            paths.add(path);
        if (paths.size > report/* MAX_SHARDS */.hH) {
            throw badReport(name, `brings the total to more than ${report/* MAX_SHARDS */.hH} files`, 'Name only the reports.');
        }
    }
    const stored = sources.flatMap((source, at) => typeof source === 'string' ? [] : parseReport(source, `number ${at + 1}`));
    for (const path of paths) {
        const name = (0,external_node_path_.relative)(directory, path).startsWith('..') ? path : (0,external_node_path_.relative)(directory, path);
        stored.push(parseReport(await readJson(path, name), name));
    }
    if (stored.length > 0)
        return stored;
    throw (0,errors/* usageError */.Wp)({
        code: 'reports-missing',
        message: `There is no report in ${sources.join(', ') || 'the list'}.`,
        remedy: 'Check that the shards ran, and that their JSON reports were downloaded there.',
    });
}
async function findReports(name, directory) {
    const found = await (0,expand_glob/* findFiles */.l)(name, directory);
    const [only] = found ?? [];
    const isFolder = only !== undefined && (await (0,promises_.stat)(only)).isDirectory();
    const paths = isFolder ? await (0,expand_glob/* findFiles */.l)('**/*.json', only) : found;
    if (paths)
        return paths;
    throw badReport(name, 'holds too many folders', 'Name a smaller folder.');
}
async function readJson(path, name) {
    const stats = await (0,promises_.stat)(path);
    if (!stats.isFile())
        throw badReport(name, 'is not a file', JSON_HINT);
    if (stats.size > MAX_REPORT_MIB * 1024 * 1024) {
        throw badReport(name, `is over ${MAX_REPORT_MIB} MiB`, JSON_HINT);
    }
    const text = await (0,promises_.readFile)(path, 'utf8').catch(() => {
        throw badReport(name, 'cannot be read', 'Check its permissions.');
    });
    try {
        return JSON.parse(text);
    }
    catch {
        // The parser's message is not shown, because it quotes the file, which may hold anything.
        throw badReport(name, text === '' ? 'is empty' : 'is not JSON', JSON_HINT);
    }
}
function parseReport(data, name) {
    const result = reportSchema.safeParse(data);
    if (!result.success) {
        const field = core_errors/* toDotPath */.sR(result.error.issues[0]?.path ?? []) || 'version';
        throw badReport(name, `is not a CodeCraft report: \`${field}\` is missing or wrong`, JSON_HINT);
    }
    const report = result.data;
    const { shard, findings, subject } = report;
    if (shard && shard.index > shard.total)
        throw badReport(name, 'has a shard number above its total', JSON_HINT);
    if (!findings.every(isWellFormed))
        throw badReport(name, 'has a malformed finding', JSON_HINT);
    if (subject.kind === 'paths') {
        throw badReport(name, 'covers whole files instead of a change', 'Give the reports of a pull request or a branch.');
    }
    return { name, report };
}
/** The id is checked because it goes unescaped into commit messages and hidden markers. */
function isWellFormed({ id, path, line, endLine }) {
    return /^[\da-f]{16}$/.test(id) && line <= endLine && !/^\/|(^|\/)\.\.(\/|$)/.test(path);
}
function badReport(name, problem, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'bad-report', message: `The report ${name} ${problem}.`, remedy });
}

// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
;// CONCATENATED MODULE: ./build/pipeline/shards/validate-reports.js


const ONE_RUN_HINT = 'Give only the reports of one run of the workflow.';
/** The fields that all shards of one run share: a label, a getter and the remedy for a mismatch. */
const SHARED_FIELDS = [
    ['numbers of shards', ({ shard }) => shard?.total, ONE_RUN_HINT],
    ['commands', ({ command }) => command, ONE_RUN_HINT],
    ['commits', ({ shard, subject }) => `${subject.base} ${shard?.head}`, ONE_RUN_HINT],
    ['settings', ({ shard }) => shard?.settings, 'Give every shard the same inputs and flags.'],
];
/** Sorts the reports by shard, and throws unless they all come from the same run. */
function validateShardReports(stored) {
    const indexOf = ({ report }) => report.shard?.index ?? 0;
    const [first, ...others] = stored.toSorted((a, b) => indexOf(a) - indexOf(b));
    if (!first)
        throw new Error('`readReports` returns at least one report.');
    for (const [at, other] of others.entries()) {
        if (!first.report.shard) {
            throw mismatchError(`${first.name} comes from an unsharded run, and cannot be merged.`, 'Publish it alone.');
        }
        const [what, , remedy = ''] = SHARED_FIELDS.find(([, of]) => of(first.report) !== of(other.report)) ?? [];
        if (what)
            throw mismatchError(`${first.name} and ${other.name} come from different ${what}.`, remedy);
        const previous = others[at - 1] ?? first;
        if (indexOf(previous) === indexOf(other)) {
            const shard = `${indexOf(other)}/${first.report.shard.total}`;
            throw mismatchError(`${previous.name} and ${other.name} both come from shard ${shard}.`, 'Keep one.');
        }
    }
    return [first, ...others];
}
/** Throws if a report is about other commits than the checked-out ones. */
function checkCommits({ name, report }, actual) {
    const head = report.shard?.head ?? report.subject.pullRequest?.headSha ?? actual.head;
    if (head !== actual.head) {
        throw mismatchError(`${name} was made for the head ${head.slice(0, 7)}, and the head is now ${actual.head.slice(0, 7)}.`, 'Run the shards again on this code. In a work tree, keep the reports out of the repository.');
    }
    if (report.subject.base !== actual.base) {
        throw mismatchError(`${name} was compared with a base other than ${actual.base?.slice(0, 7)}.`, 'Run the shards again, or give the base that they had.');
    }
}
function missingShards(reports) {
    const total = reports[0]?.shard?.total ?? 0;
    const present = new Set(reports.map(({ shard }) => shard?.index));
    const missing = Array.from({ length: total }, (_, at) => at + 1).filter((it) => !present.has(it));
    if (missing.length === 0)
        return [];
    const names = (0,format/* listSome */.XT)(missing.map((index) => `${index}/${total}`), 8);
    const reason = `${(0,format/* count */.U9)(missing.length, 'shard')} left no report (${names}), so part of the change was not checked. Run the failed jobs again.`;
    return [{ stage: 'publish', reason, incomplete: true }];
}
function mismatchError(message, remedy) {
    return (0,errors/* usageError */.Wp)({ code: 'reports-mismatch', message, remedy });
}

// EXTERNAL MODULE: ./build/fix/fix-findings.js + 6 modules
var fix_findings = __webpack_require__(8705);
// EXTERNAL MODULE: ./build/toolchains/discovery/ownership.js
var ownership = __webpack_require__(13145);
// EXTERNAL MODULE: ./build/pipeline/stages/fix-findings.js + 1 modules
var stages_fix_findings = __webpack_require__(26679);
// EXTERNAL MODULE: ./build/pipeline/testing/plan-tests.js
var plan_tests = __webpack_require__(57213);
;// CONCATENATED MODULE: ./build/pipeline/shards/verify-stored-fixes.js






/** Verifies the stored patches together, on freshly installed projects. */
async function verifyStoredFixes(job, results) {
    const findings = (0,stages_fix_findings/* fixableFindings */.cQ)(job, results.findings).sort(finding/* worstFirst */.md);
    // A fix that another shard's bug held back may pass now.
    const isCandidate = ({ status, held }) => status === 'verified' || held === true;
    const stored = new Map(results.fixes.filter(isCandidate).map((fix) => [fix.findingId, fix]));
    const testsToCommit = (0,stages_fix_findings/* mayCommitTests */.Q3)(job) ? results.tests : [];
    const paths = [
        ...findings.filter(({ id }) => stored.has(id)).map(({ path }) => path),
        ...testsToCommit.map(({ covers }) => covers.path),
    ];
    const plan = results.mayRunCode && paths.length > 0 ? await planFor(job, paths) : NO_PLAN;
    const fresh = await (0,test_projects/* withTestResults */.JC)(job, plan, async (runningTests) => {
        if (paths.length === 0)
            return fix_findings/* NO_FIXES */.G;
        const testResults = await runningTests;
        const request = { proposals: new Map(), reverts: new Map(), findings, stored, testsToCommit };
        const fixResults = await (0,stages_fix_findings/* runFixStage */.PH)(job, testResults, request);
        return { ...fixResults, skipped: [...testResults.skipped, ...fixResults.skipped] };
    });
    const fixes = findings.flatMap(({ id }) => {
        const own = fresh.fixes.filter(({ findingId }) => findingId === id);
        const offered = results.fixes.filter((fix) => fix.findingId === id && !isCandidate(fix));
        return own.length > 0 ? own : offered.map((fix) => ({ ...fix, delivery: undefined }));
    });
    const isRejected = (id) => fresh.fixes.some((fix) => fix.findingId === id && fix.status === 'rejected');
    const suggestions = findings.flatMap(({ id, suggestion }) => suggestion && !isRejected(id) ? [[id, suggestion]] : []);
    return { ...fresh, fixes, suggestions: new Map([...suggestions, ...fresh.suggestions]) };
}
const NO_PLAN = { projects: [], affected: [] };
/** Plans the tests of only those projects that the patches can affect. */
async function planFor(job, paths) {
    const { projects, affected } = await (0,plan_tests/* planTests */.z)(job);
    const needed = (0,ownership/* affectedProjects */.r)(projects, paths);
    return { projects, affected: affected.filter((project) => needed.includes(project)) };
}

;// CONCATENATED MODULE: ./build/pipeline/shards/merge-reports.js













const UNCOVERED_REASON = 'No report covers it. Give the shards and this job the same `ignore`.';
/** Merges stored reports into one that can be published. It calls no model, and posts nothing. */
async function mergeStoredReports(sources, { mayRunCode = true, ...options }) {
    const stored = validateShardReports(await readReports(sources));
    const { command, subject } = stored[0].report;
    if (command !== 'review' && command !== 'test' && command !== 'fix' && command !== 'analyze') {
        throw (0,errors/* usageError */.Wp)({
            code: 'bad-report',
            message: `A report of \`${command}\` cannot be published later, since its verification is not stored.`,
            remedy: 'Give --publish to `codecraft repair` or `codecraft build` itself.',
        });
    }
    // A report is trusted for its pull request's name, but not for the server, branch or commits.
    const { owner = '', repo = '', number = 0 } = subject.pullRequest ?? {};
    const named = subject.pullRequest && options.base === undefined ? { owner, repo, number } : undefined;
    const settings = { ...options.settings, model: 'none', compare: 'off' };
    return (0,run_review/* runOnChange */.l)(command, { ...options, settings, pullRequest: options.pullRequest ?? named, invokedAs: 'publish' }, (job) => mergeReports(job, stored, mayRunCode));
}
/**
 * Merges the shards' reports into one. Only what they found is taken from them: this job applies
 * its own policy, computes the score and verifies each fix again.
 */
async function mergeReports(job, stored, mayRunCode) {
    const reason = (0,skip_pull_request/* reasonToSkip */.bk)(job);
    if (reason)
        return (0,skip_pull_request/* assembleSkippedReport */.RU)(job, reason);
    const actual = { base: job.subject.base, head: await (0,analyze_shard/* identifyHead */.X)(job) };
    for (const each of stored)
        checkCommits(each, actual);
    const reports = stored.map(({ report }) => report);
    const { findings, dropped } = mergeFindings(job, reports);
    const tests = reports
        .flatMap((report) => report.tests.generated)
        .map(({ path, source, covers }) => ({ path, source, covers }));
    const fixes = reports.flatMap((report) => report.fixes);
    const fixResults = await verifyStoredFixes(job, { findings, fixes, tests, mayRunCode });
    const { files, skipped } = findCoveredFiles(job, reports);
    const report = await (0,assemble_report/* assembleReport */.x)({ ...job, change: { ...job.change, files, whole: job.change } }, {
        inspection: {
            dropped: reports.flatMap((each) => each.dropped),
            skipped: [...skipped, ...reports.flatMap((each) => each.skipped)],
            suppressions: reports.flatMap((each) => each.suppressions),
        },
        testResults: mergeTestResults(reports),
        proofs: { findings, dropped, tests },
        fixResults,
        rehearsal: { rehearsals: reports.flatMap((each) => each.rehearsals ?? []) },
    });
    const timings = combineTimings(reports, report.timings);
    return { ...report, progress: reports[0]?.progress, usage: sumUsage(reports), timings };
}
/** Each shard merged its own duplicates, so only a file that several report on can have any. */
function mergeFindings(job, reports) {
    const all = reports.flatMap((report) => report.findings.map((finding) => ({ finding, report })));
    const merged = [...(0,group_by/* groupBy */.$)(all, ({ finding }) => finding.path).values()].map((entries) => {
        const findings = entries.map(({ finding }) => finding);
        const isShared = entries.some(({ report }) => report !== entries[0]?.report);
        return isShared ? (0,merge_duplicates/* mergeDuplicates */.$)(findings) : { findings, dropped: [] };
    });
    const distinct = merged.flatMap((each) => each.findings);
    const { findings, dropped } = (0,filter_findings/* filterFindings */.Ni)(job, distinct);
    return {
        findings,
        dropped: [...merged.flatMap((each) => each.dropped), ...dropped],
    };
}
/** Returns the files that some shard read, and a `Skipped` for each missing shard or file. */
function findCoveredFiles({ change, command }, reports) {
    const missing = missingShards(reports);
    if (!job/* COMMAND_STAGES */.Q5[command].inspects && missing.length === 0)
        return { files: change.files, skipped: [] };
    const read = new Set(reports.flatMap(({ files }) => files.map(({ path }) => path)));
    const reason = missing.length > 0 ? 'Its shard left no report.' : UNCOVERED_REASON;
    const unread = change.files
        .filter(({ path }) => !read.has(path))
        .map(({ path }) => ({ path, reason, incomplete: true }));
    return {
        files: change.files.filter(({ path }) => read.has(path)),
        skipped: [...missing, ...unread],
    };
}
/** Shards that share a project each ran its suite, so each project's tests are counted once. */
function mergeTestResults(reports) {
    const summaries = reports.map(({ tests }) => tests);
    const runs = (0,group_by/* groupBy */.$)(summaries.flatMap(projectCountsOf), ({ name }) => name);
    const ran = summaries.filter((summary) => summary.ran);
    return {
        ...test_projects/* NO_TEST_RESULTS */.KB,
        behaviourChanges: reports.flatMap(({ behaviourChanges }) => behaviourChanges),
        comparison: (0,test_projects/* sumComparisons */.gM)(reports.map(({ comparison }) => comparison)),
        alreadyFailing: [...new Set(summaries.flatMap(({ alreadyFailing }) => alreadyFailing))],
        flaky: summaries.flatMap(({ flaky }) => flaky),
        noLongerRun: [...new Set(summaries.flatMap(({ noLongerRun = [] }) => noLongerRun))],
        counts: [...runs.values()].flatMap((same) => same.find(({ runner }) => runner) ?? same.slice(0, 1)),
        sandboxed: ran.length > 0 && ran.every(({ sandboxed }) => sandboxed),
    };
}
function projectCountsOf({ projects, ran, runner, passed, failed, skipped }) {
    return projects ?? (ran ? [{ name: '.', runner, passed, failed, skipped }] : []);
}
function sumUsage(reports) {
    const usages = reports.map(({ usage }) => usage);
    const agents = (0,group_by/* groupBy */.$)(usages.flatMap(({ byAgent }) => Object.entries(byAgent)), ([agent]) => agent);
    const byAgent = [...agents]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([agent, entries]) => [agent, sumTokens(entries.map(([, usage]) => usage))]);
    const models = [...new Set(usages.flatMap((usage) => usage.models))];
    return { ...sumTokens(usages), models, byAgent: Object.fromEntries(byAgent) };
}
function sumTokens(usages) {
    const sum = (field) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
    return {
        calls: sum('calls'),
        inputTokens: sum('inputTokens'),
        outputTokens: sum('outputTokens'),
        ...(sum('cachedTokens') > 0 && { cachedTokens: sum('cachedTokens') }),
        ...(sum('reused') > 0 && { reused: sum('reused') }),
    };
}
/** The shards ran in parallel, so each stage takes the slowest one's time plus this job's. */
function combineTimings(reports, own) {
    const slowest = new Map();
    for (const [stage, spent] of reports.flatMap(({ timings }) => Object.entries(timings))) {
        slowest.set(stage, Math.max(slowest.get(stage) ?? 0, spent));
    }
    for (const [stage, spent] of Object.entries(own)) {
        slowest.set(stage, (slowest.get(stage) ?? 0) + spent);
    }
    return { total: own.total, ...Object.fromEntries(slowest) };
}


/***/ }),

/***/ 71111:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer)
/* harmony export */ });
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40971);
/* harmony import */ var _store_comment_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47898);
/* harmony import */ var _own_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(495);



/** Replies in the place where the comment was made. A re-run edits its earlier reply. */
async function postAnswer({ id, path, in_reply_to_id: threadStart }, text, { github, pull }) {
    const body = (0,_store_comment_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .withMarker */ .Pe)({ kind: 'answer', id: String(id) }, text);
    const isInline = path !== undefined;
    await (0,_github_api_js__WEBPACK_IMPORTED_MODULE_0__/* .retryUntilConfirmed */ .em)(async () => {
        const comments = await (isInline ? github.listInlineComments(pull) : github.listComments(pull));
        const answers = await (0,_own_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .findOwnComments */ .g)(github, 'answer', comments);
        const earlier = answers.find(({ marker }) => marker.id === String(id));
        if (earlier?.body === body)
            return;
        if (earlier && isInline)
            await github.updateInlineComment(pull, earlier.id, body);
        else if (earlier)
            await github.updateComment(pull, earlier.id, body);
        else if (isInline)
            await github.replyInThread(pull, threadStart ?? id, body);
        else
            await github.createComment(pull, body);
    });
}


/***/ }),

/***/ 85991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findSummary: () => (/* binding */ findSummary),
  l: () => (/* binding */ postSummary)
});

// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var api = __webpack_require__(40971);
// EXTERNAL MODULE: ./build/report/markdown/summary-comment.js
var summary_comment = __webpack_require__(80193);
// EXTERNAL MODULE: ./build/store/comment-marker.js
var comment_marker = __webpack_require__(47898);
// EXTERNAL MODULE: ./build/publish/own-comments.js
var own_comments = __webpack_require__(495);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/records/finding.js
var finding = __webpack_require__(88138);
// EXTERNAL MODULE: ./build/core/records/verdict.js
var verdict = __webpack_require__(23246);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/report/schema/findings.js
var findings = __webpack_require__(95205);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var memory = __webpack_require__(41466);
;// CONCATENATED MODULE: ./build/publish/pull-request-state.js







const STATE_VERSION = 1;
/** The state's share of a comment's 65,536 characters. The visible summary gets the rest. */
const MAX_STATE_LENGTH = 24_000;
const MAX = { open: 200, pushed: 30, settled: 300, dismissed: 50, diff: 4000, output: 1500 };
/** If one of these stages is incomplete, a model's finding may still lack its proof or its fix. */
const FOLLOW_UP_STAGES = ['checkout', 'prove', 'fix', 'publish'];
const TEST_STAGES = ['install', 'suite'];
const texts = schemas/* array */.YOg(schemas/* string */.YjP());
const stateSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(STATE_VERSION),
    // The commit id is validated because it is passed to git as an argument.
    commit: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
    policy: schemas/* string */.YjP(),
    unread: texts.nullable(),
    isRun: schemas/* boolean */.zMY(),
    hasUntested: schemas/* boolean */.zMY(),
    open: schemas/* array */.YOg(schemas/* object */.Ikc({ finding: findings/* findingSchema */.$f, fix: findings/* fixSchema */.pV.optional() })),
    pushed: schemas/* array */.YOg(memory/* findingNoteSchema */.Pn.extend({ diff: schemas/* string */.YjP(), isKept: schemas/* boolean */.zMY() })),
    fixedCommits: texts,
    settled: texts,
    dismissed: schemas/* array */.YOg(memory/* dismissalSchema */.fH),
});
/** Returns nothing for a damaged or newer state, so the pull request is reviewed from scratch. */
function parseState(packed) {
    return stateSchema.safeParse(packed && (0,comment_marker/* unpackState */.Gk)(packed)).data;
}
/** Drops the least severe findings until the state fits, and has their files reviewed again. */
function serializeState(state) {
    const pack = (fitted) => (0,comment_marker/* packState */.fh)({ version: STATE_VERSION, ...fitted });
    for (let kept = MAX.open; kept > 0; kept = Math.floor(kept / 2)) {
        const lostPaths = state.open
            .slice(kept)
            .flatMap(({ finding }) => (finding.evidence.kind === 'scanned' ? [] : finding.path));
        const unread = state.unread && distinct([...state.unread, ...lostPaths]);
        const packed = pack({ ...state, open: state.open.slice(0, kept), unread });
        if (packed.length <= MAX_STATE_LENGTH)
            return packed;
    }
    const pushed = state.pushed.map((fix) => ({ ...fix, diff: '' }));
    return pack({ ...state, open: [], unread: null, pushed });
}
/** The state to store after publishing. `settled` has the findings whose threads are handled. */
function nextState(report, commit, earlier, settled) {
    const { policy = '', dismissed = [], knowsPast = true } = report.progress ?? {};
    const open = report.findings.filter((finding) => !(0,verdict/* isFixed */.zZ)(report, finding)).toSorted(finding/* worstFirst */.md);
    const unseen = (knowsPast ? [] : (earlier?.open ?? [])).filter(({ finding }) => !report.findings.some(({ id }) => id === finding.id));
    const isRun = report.command !== 'review';
    const deliveries = [...report.fixes, ...report.tests.generated].map(({ delivery }) => delivery);
    const hasPushed = deliveries.some(verdict/* isDelivered */.Z$);
    return {
        commit,
        policy,
        unread: filesToReviewAgain(report),
        isRun: isRun || (earlier?.commit === commit && earlier.isRun),
        open: [...open.map((finding) => toOpenFinding(report, finding)), ...unseen],
        hasUntested: !isRun || report.skipped.some((it) => it.incomplete && TEST_STAGES.includes(it.stage)),
        pushed: nextPushedFixes(report, earlier?.pushed ?? []).slice(-MAX.pushed),
        fixedCommits: distinct([...(earlier?.fixedCommits ?? []), ...(hasPushed ? [commit] : [])]),
        settled: settled.slice(-MAX.settled),
        dismissed: lastById([...(earlier?.dismissed ?? []), ...dismissed]).slice(-MAX.dismissed),
    };
}
function filesToReviewAgain({ progress, skipped, findings, fixes }) {
    const gaps = skipped.filter(({ incomplete }) => incomplete);
    const unreviewed = gaps.filter(({ stage }) => !stage || stage === 'review' || stage === 'judge');
    if (!progress?.unread || unreviewed.some(({ path }) => path === undefined))
        return null;
    const isCutShort = gaps.some(({ stage }) => FOLLOW_UP_STAGES.includes(stage));
    // Files with a pushed fix are reviewed again, so that a re-run of the job makes the same fixes.
    const wasPushed = ({ id }) => fixes.some((fix) => fix.findingId === id && fix.delivery && fix.delivery.status !== 'refused');
    const unfinished = findings.filter((finding) => finding.evidence.kind !== 'scanned' && (isCutShort || wasPushed(finding)));
    const paths = [...unreviewed, ...unfinished].flatMap(({ path }) => path ?? []);
    return distinct([...progress.unread, ...paths]);
}
function toOpenFinding({ fixes }, { excerpt: _, ...finding }) {
    const { evidence } = finding;
    const brief = evidence.kind === 'proven'
        ? { ...evidence, output: (0,format/* truncate */.xv)(evidence.output, MAX.output) }
        : evidence;
    const fix = fixes.find(({ findingId, diff }) => findingId === finding.id && diff.length < MAX.diff);
    return { finding: { ...finding, evidence: brief }, fix };
}
function nextPushedFixes(report, earlier) {
    const now = report.findings.flatMap(({ id, path, rule, title }) => {
        const fix = report.fixes.find(({ findingId }) => findingId === id);
        if (!fix || !(0,verdict/* isDelivered */.Z$)(fix.delivery))
            return [];
        return [{ findingId: id, path, rule, title, diff: (0,format/* truncate */.xv)(fix.diff, MAX.diff), isKept: true }];
    });
    const before = earlier
        .filter(({ findingId }) => !now.some((fix) => fix.findingId === findingId))
        .map((fix) => {
        const isOnBranch = report.progress?.fixesOnBranch.includes(fix.findingId) ?? false;
        const isBack = report.findings.some(({ id }) => id === fix.findingId);
        return { ...fix, isKept: isOnBranch && !isBack };
    });
    return [...before, ...now];
}
function distinct(items) {
    return [...new Set(items)];
}
function lastById(items) {
    return [...new Map(items.map((item) => [item.id, item])).values()];
}

;// CONCATENATED MODULE: ./build/publish/post-summary.js





async function findSummary({ github, pull }) {
    const [comment] = await (0,own_comments/* findOwnComments */.g)(github, 'summary', await github.listComments(pull));
    return { comment, state: parseState(comment?.marker.state) };
}
/** Posts the summary comment, or edits the earlier one. It holds the state for the next run. */
async function postSummary(report, { commented, settled }, known, target) {
    const { github, pull, runUrl } = target;
    await (0,api/* retryUntilConfirmed */.em)(async (isRepeat) => {
        const earlier = known && !isRepeat ? known : await findSummary(target);
        const threads = settled ?? earlier.state?.settled ?? [];
        const state = serializeState(nextState(report, pull.headSha, earlier.state, threads));
        const maxLength = summary_comment/* MAX_SUMMARY_BYTES */.Q - state.length;
        const text = (0,summary_comment/* renderSummary */.B)(report, { runUrl, commented, maxLength });
        const body = (0,comment_marker/* withMarker */.Pe)({ kind: 'summary', state }, text);
        if (!earlier.comment)
            await github.createComment(pull, body);
        else if (earlier.comment.body !== body)
            await github.updateComment(pull, earlier.comment.id, body);
    });
}


/***/ }),

/***/ 80193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ renderSummary),
/* harmony export */   Q: () => (/* binding */ MAX_SUMMARY_BYTES)
/* harmony export */ });
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88138);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71153);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78652);
/* harmony import */ var _findings_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7838);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3222);
/* harmony import */ var _headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10609);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87284);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39032);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36098);









const MAX_SUMMARY_BYTES = 65_000;
/** Ever stricter limits, which are tried in turn until the summary fits. */
const LIMITS = [
    { rows: 10, names: 3, collapsed: 10, code: 6000 },
    { rows: 10, names: 3, collapsed: 5, code: 3000 },
    { rows: 10, names: 3, collapsed: 2, code: 1500 },
    { rows: 3, names: 1, collapsed: 0, code: 0 },
];
/** The summary comment, and the check's summary. */
function renderSummary(report, options = {}) {
    const { maxLength = MAX_SUMMARY_BYTES } = options;
    const fits = (blocks) => Buffer.byteLength((0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)(blocks)) <= maxLength;
    let blocks = [];
    for (const limits of LIMITS) {
        blocks = summaryBlocks(report, options, limits);
        if (fits(blocks))
            return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)(blocks);
    }
    const notice = `This summary was cut to fit. ${fullReportHint(report, options)}`;
    while (blocks.length > 0 && !fits([...blocks, notice]))
        blocks.pop();
    return blocks.length > 0 ? (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .joinBlocks */ .x9)([...blocks, notice]) : '';
}
function summaryBlocks(report, options, limits) {
    const { block, leading, leftOut } = (0,_findings_table_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsTable */ .f)(report, limits.rows);
    const uncommented = leading.filter(({ id }) => !options.commented?.has(id));
    const detailed = uncommented.slice(0, limits.collapsed);
    return [
        ...(0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__/* .overviewBlocks */ .WI)(report, limits),
        block,
        leftOut > 0 &&
            `${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(leftOut, 'more finding is', 'more findings are')} not listed. ${fullReportHint(report, options)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .collapsible */ .r0)(`Details of ${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(detailed.length, 'finding')}`, detailed.flatMap((finding) => detailBlocks(report, finding, limits))),
        ...fixesSection(report, limits),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .pushNotes */ .uR)(report),
        ...(0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .resultSections */ .s1)(report, limits),
        (0,_headline_and_footer_js__WEBPACK_IMPORTED_MODULE_3__/* .footer */ .qr)(report, options.runUrl),
    ];
}
function fullReportHint({ command }, { runUrl }) {
    if (runUrl)
        return `The full report is in the job summary and the outputs of ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .link */ .nf)('this run', runUrl)}.`;
    return `For the full report, run \`codecraft ${command} --format markdown\`.`;
}
function detailBlocks(report, finding, limits) {
    return [
        `#### ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .severityLabel */ .yi)(finding)} · ${(0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .safeText */ .Hk)(finding.title, 200)}`,
        `${(0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .locationLink */ .su)(report, finding)} · ${(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceLabel */ .MO)(finding.evidence)}`,
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .safeText */ .Hk)(finding.message, 1000),
        ...(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceBlocks */ .Is)(finding, limits.code),
        ...(0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .replacementBlocks */ .xA)(report, finding, limits.code),
    ];
}
function fixesSection(report, limits) {
    const attempts = report.findings.toSorted(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .worstFirst */ .md).flatMap((finding) => {
        const fix = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .bestFixFor */ .j$)(report, finding);
        return fix ? [{ fix, where: (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .locationLink */ .su)(report, finding) }] : [];
    });
    const items = attempts.map(({ fix, where }) => `${where}: ${(0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFixOutcome */ .vv)(report, fix)}`);
    const offered = attempts.filter(({ fix }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .hasUnappliedDiff */ ._L)(fix)).slice(0, limits.collapsed);
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .section */ .uW)('Fixes', [
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .list */ .p_)(items, limits.rows),
        (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .collapsible */ .r0)(`${(0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(offered.length, 'patch', 'patches')} to apply`, offered.flatMap(({ fix, where }) => [where, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_6__/* .codeBlock */ .DV)(fix.diff, 'diff', limits.code)])),
    ]);
}


/***/ }),

/***/ 68046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Rz: () => (/* binding */ milliseconds),
/* harmony export */   Te: () => (/* binding */ texts),
/* harmony export */   eT: () => (/* binding */ lineNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88138);


const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const lineNumber = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const lines = { line: lineNumber, endLine: lineNumber };
const path = text.describe("Relative to the repository's root, with forward slashes.");
const severity = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC);
const milliseconds = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);


/***/ }),

/***/ 95205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   p: () => (/* binding */ dropped),
/* harmony export */   pV: () => (/* binding */ fixSchema),
/* harmony export */   xC: () => (/* binding */ delivery)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88138);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68046);



const evidence = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('proven'),
        test: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe("An existing test's id or, with `testPath`, a test file's source."),
        testPath: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        command: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq
            .optional()
            .describe('The command of a build that fails, if that is the evidence.'),
        output: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        alsoFailing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te.optional(),
    })
        .describe('A test was run, and fails because of the change.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('scanned'),
        scanner: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        url: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        imported: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("It comes from another tool's SARIF."),
    })
        .describe('A deterministic rule matched.'),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('reviewed'), quote: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq, failure: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq })
        .describe("A model's claim that quotes real code and that a second model call upheld."),
])
    .meta({ id: 'Evidence' });
const draft = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae,
    ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn,
    severity: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .severity */ .yf,
    category: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_core_records_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .CATEGORIES */ .R6),
    rule: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    title: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    message: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    evidence,
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ ..._fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn, replacement: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.nullable() })
        .optional()
        .describe('Whole lines to replace. `null` removes them.'),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('Set when the path and lines are those of an earlier commit.'),
    cell: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT.optional().describe('Set when the lines are those of this cell of a notebook.'),
});
const findingSchema = draft.extend({
    id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('Stable across rewording, moved lines, renames and commits.'),
    score: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).max(10),
    definition: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('The enclosing function or class.'),
    excerpt: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ firstLine: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .lineNumber */ .eT, lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te }).optional(),
    scope: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe('On a pull request, a digest of the code around it.'),
});
/** A dropped finding may have any line number, since a bad one can be why it was dropped. */
const dropped = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    finding: draft.extend({ line: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), endLine: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), id: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional() }),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    isCured: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe('An earlier run proved it, and its test now passes.'),
    mergedInto: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
});
const delivery = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['pushed', 'written', 'superseded', 'refused']),
    commit: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    checkpoint: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional().describe('The checkpoint of the replaced files.'),
    workTree: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional().describe("The checkpoint's work tree, if not the current folder."),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
})
    .meta({ id: 'Delivery', description: 'What became of a verified commit.' });
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    findingId: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'suggested', 'rejected']),
    reason: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    diff: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.describe('A unified diff, with the regression test if there is one.'),
    held: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true)
        .optional()
        .describe('It passed its own checks, but a test suite does not pass with it.'),
    verification: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    delivery: delivery.optional(),
});


/***/ })

};
