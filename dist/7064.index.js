export const id = 7064;
export const ids = [7064,9498,3397];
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

/***/ 15356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workOnIssue: () => (/* binding */ workOnIssue)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27606);
/* harmony import */ var _telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27556);
/* harmony import */ var _read_issue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68889);
/* harmony import */ var _repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10478);





/** Repairs or builds for an issue and publishes the result. A crash is also posted there. */
function workOnIssue(options) {
    const context = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_1__/* .createRunContext */ .f)(options);
    const { redactor, log } = context;
    return (0,_telemetry_with_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .withTrace */ .S)(options.prompt === undefined ? 'repair' : 'build', context, async () => {
        const issue = await (0,_read_issue_js__WEBPACK_IMPORTED_MODULE_3__/* .readIssue */ .OS)(options.issue, context);
        const { address } = issue;
        const github = address ? await context.connectToGitHub(address) : options.github;
        const report = await repairOrBuild({ ...options, issue }).catch(async (error) => {
            if (!address || !github || options.signal?.aborted)
                throw error;
            const { postCrashComment } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(609), __webpack_require__.e(3590)]).then(__webpack_require__.bind(__webpack_require__, 73590));
            await postCrashComment(redactor.redact((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error)), address, { ...options, github, log });
            throw error;
        });
        const { publishToGitHub } = await Promise.all(/* import() */[__webpack_require__.e(30), __webpack_require__.e(609), __webpack_require__.e(3590), __webpack_require__.e(5991), __webpack_require__.e(3739), __webpack_require__.e(953)]).then(__webpack_require__.bind(__webpack_require__, 43739));
        return publishToGitHub(report, { ...options, github });
    });
}
async function repairOrBuild({ prompt, ...options }) {
    if (prompt === undefined)
        return (0,_repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__.runRepair)(options);
    const { planOrBuild } = await Promise.all(/* import() */[__webpack_require__.e(6295), __webpack_require__.e(9700)]).then(__webpack_require__.bind(__webpack_require__, 9700));
    return planOrBuild('build', prompt, options);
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

/***/ 90404:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createRepairQueue),
/* harmony export */   X: () => (/* binding */ issueName)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);

const MAX_FINISHED_JOBS = 100;
function createRepairQueue(capacity, signal) {
    const active = new Map();
    const states = new Map();
    const finished = [];
    const keyOf = (address) => issueName(address).toLowerCase();
    let last = Promise.resolve();
    async function runJob({ id, address, run }) {
        if (signal.aborted)
            return;
        states.set(id, { status: 'running' });
        try {
            states.set(id, { status: 'done', report: await run() });
        }
        catch (error) {
            states.set(id, { status: 'failed', reason: (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error) });
        }
        if (active.get(keyOf(address)) === id)
            active.delete(keyOf(address));
        finished.push(id);
        if (finished.length > MAX_FINISHED_JOBS)
            states.delete(finished.shift() ?? '');
    }
    return {
        activeJobFor: (address) => active.get(keyOf(address)),
        isFull: () => states.size - finished.length >= capacity,
        add(job) {
            active.set(keyOf(job.address), job.id);
            states.set(job.id, { status: 'queued' });
            last = last.then(() => runJob(job));
        },
        stateOf: (id) => states.get(id),
        settled: () => last,
    };
}
function issueName({ owner, repo, number }) {
    return `${owner}/${repo}#${number}`;
}


/***/ }),

/***/ 21156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ checkServiceSettings)
/* harmony export */ });
/* harmony import */ var _config_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22635);
/* harmony import */ var _model_select_models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36531);
/* harmony import */ var _pipeline_setup_local_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7018);
/* harmony import */ var _pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27606);
/* harmony import */ var _repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10478);





/** Rejects bad settings at startup rather than on the first job. Returns the first model. */
async function checkServiceSettings(options) {
    const context = (0,_pipeline_setup_run_context_js__WEBPACK_IMPORTED_MODULE_3__/* .createRunContext */ .f)(options);
    await (0,_repair_repair_command_js__WEBPACK_IMPORTED_MODULE_4__/* .readMcpServers */ .L)(options.mcpConfig, context);
    const file = options.configFile ? await (0,_pipeline_setup_local_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readConfigFile */ .RG)(options.configFile) : {};
    const { model } = (0,_config_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveConfig */ .p)(file, options.settings ?? {});
    const [first] = (0,_model_select_models_js__WEBPACK_IMPORTED_MODULE_1__/* .selectModels */ .H)(model, context.env).models;
    if (!first)
        context.log.info('There is no model, so a repair only names the likely places.');
    return first;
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


/***/ }),

/***/ 41900:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveWebhooks: () => (/* binding */ serveWebhooks)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/commands/issue/work-on-issue.js
var work_on_issue = __webpack_require__(15356);
// EXTERNAL MODULE: ./build/commands/repair/issue-trigger.js
var issue_trigger = __webpack_require__(44271);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/records/issue.js
var records_issue = __webpack_require__(21884);
// EXTERNAL MODULE: ./build/core/records/report.js
var records_report = __webpack_require__(49865);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/commands/service/repair-queue.js
var repair_queue = __webpack_require__(90404);
;// CONCATENATED MODULE: ./build/commands/service/durable-jobs.js







/** Stops a job that crashes the process from doing so again at every start. */
const MAX_CRASHES = 3;
/** Resumes the job log's unfinished jobs, and returns a way to submit new ones. */
async function resumeJobs(options) {
    const { jobLog, queue, log, redactor } = options;
    // The texts are compared after redaction, because a resumed job has only its redacted text.
    const requestTextByJob = new Map();
    const requestText = ({ issue, prompt }) => redactor.redact(`${prompt}\n${(0,records_issue/* textOfIssue */.m)(issue)}`);
    function enqueue(id, work) {
        requestTextByJob.set(id, requestText(work));
        const start = () => runAndRecord(id, work, options).finally(() => requestTextByJob.delete(id));
        queue.add({ id, address: work.issue.address, run: start });
    }
    for (const { id, issue, prompt, deaths } of jobLog.unfinished) {
        if (deaths < MAX_CRASHES) {
            log.info(`Resuming the repair of ${(0,repair_queue/* issueName */.X)(issue.address)}.`);
            enqueue(id, { issue, prompt });
        }
        else {
            const reason = `The process died ${deaths} times while repairing ${(0,repair_queue/* issueName */.X)(issue.address)}.`;
            log.warn(`${reason} It is not tried again.`);
            await writeEntry({ event: 'failed', job: id, reason }, options);
            await options.giveUp(issue, reason);
        }
    }
    async function submit({ issue, prompt, by, deliveries }) {
        const known = jobLog.jobOf(deliveries);
        if (known)
            return { status: 'duplicate', job: known };
        const active = queue.activeJobFor(issue.address);
        // A request with different text, such as a new hint after the command, gets its own job.
        if (active && requestTextByJob.get(active) === requestText({ issue, prompt })) {
            await writeEntry({ event: 'joined', job: active, deliveries }, options);
            return { status: 'duplicate', job: active };
        }
        if (queue.isFull())
            return { status: 'full' };
        const job = (0,external_node_crypto_.randomUUID)();
        await writeEntry({ event: 'queued', job, issue, prompt, by, deliveries }, options);
        enqueue(job, { issue, prompt });
        return { status: 'queued', job };
    }
    // Submissions run one at a time, so that two deliveries cannot both queue the same issue.
    const oneAtATime = (0,p_limit/* default */.A)(1);
    return (request) => oneAtATime(submit, request);
}
/** The only writer of the job log, which is stored on disk and so must hold no secret. */
function writeEntry(entry, { jobLog, redactor }) {
    return jobLog.write((0,redact/* redactFields */.$F)(entry, ['title', 'body', 'prompt', 'reason'], redactor.redact));
}
async function runAndRecord(job, work, options) {
    const { issue } = work;
    const { perform, log, signal } = options;
    const record = (entry) => writeEntry(entry, options).catch((error) => log.warn(`The job log failed: ${(0,errors/* explain */.WE)(error)}`));
    await record({ event: 'started', job });
    log.info(`Working on ${(0,repair_queue/* issueName */.X)(issue.address)}.`);
    try {
        const report = await perform(work);
        const { outcome = 'failed', pullRequest } = report.repair ?? report.build ?? {};
        await record({ event: 'finished', job, outcome, url: pullRequest?.url });
        log.info(`${(0,repair_queue/* issueName */.X)(issue.address)}: ${outcome}. ${pullRequest?.url ?? ''}`.trim());
        for (const gap of (0,records_report/* incompleteReasons */.iJ)(report))
            log.warn(gap);
        return report;
    }
    catch (error) {
        const reason = (0,errors/* explain */.WE)(error);
        await record(signal?.aborted ? { event: 'interrupted', job } : { event: 'failed', job, reason });
        if (!signal?.aborted)
            log.warn(`${(0,repair_queue/* issueName */.X)(issue.address)}: ${reason}`);
        throw error;
    }
}

// EXTERNAL MODULE: ./build/commands/service/service-settings.js
var service_settings = __webpack_require__(21156);
// EXTERNAL MODULE: ./build/github/urls.js
var urls = __webpack_require__(57018);
// EXTERNAL MODULE: ./build/pipeline/setup/cache-folder.js
var cache_folder = __webpack_require__(42984);
// EXTERNAL MODULE: ./build/pipeline/setup/run-context.js
var run_context = __webpack_require__(27606);
// EXTERNAL MODULE: ./build/publish/publish-repair-or-build.js
var publish_repair_or_build = __webpack_require__(73590);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/store/json-lines.js
var json_lines = __webpack_require__(13420);
;// CONCATENATED MODULE: ./build/store/job-log.js



const VERSION = 1;
const job = schemas/* string */.YjP();
const deliveries = schemas/* array */.YOg(schemas/* string */.YjP());
const address = schemas/* object */.Ikc({
    serverUrl: schemas/* string */.YjP(),
    owner: schemas/* string */.YjP(),
    repo: schemas/* string */.YjP(),
    number: schemas/* int */.Whr(),
});
const issue = schemas/* object */.Ikc({ title: schemas/* string */.YjP(), body: schemas/* string */.YjP(), address });
const entrySchema = schemas/* discriminatedUnion */.gMt('event', [
    schemas/* object */.Ikc({
        event: schemas/* literal */.euz('queued'),
        job,
        issue,
        prompt: schemas/* string */.YjP().optional(),
        by: schemas/* string */.YjP(),
        deliveries,
    }),
    /** Another webhook delivery asked for the same issue while this job was pending. */
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('joined'), job, deliveries }),
    schemas/* object */.Ikc({ event: schemas/* enum */.k5n(['started', 'interrupted']), job }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('finished'), job, outcome: schemas/* string */.YjP(), url: schemas/* string */.YjP().optional() }),
    schemas/* object */.Ikc({ event: schemas/* literal */.euz('failed'), job, reason: schemas/* string */.YjP() }),
]);
async function openJobLog(path, warn) {
    // Only the owner may read the log, because it holds the text of private issues.
    const lines = await (0,json_lines/* openJsonLines */.q)(path, 0o600).catch((error) => {
        throw jobLogError(`The job log ${path} cannot be opened (${(0,errors/* explain */.WE)(error)}).`);
    });
    const jobs = new Map();
    const unfinished = new Map();
    function indexDeliveries(entry) {
        for (const id of 'deliveries' in entry ? entry.deliveries : [])
            jobs.set(id, entry.job);
    }
    for await (const [number, value] of (0,json_lines/* readJsonLines */.s)(path)) {
        const version = schemas/* object */.Ikc({ version: schemas/* number */.aig() }).safeParse(value).data?.version ?? VERSION;
        if (version > VERSION) {
            await lines.close();
            throw jobLogError(`A later release of CodeCraft wrote the job log ${path}.`);
        }
        const entry = entrySchema.safeParse(value).data;
        if (!entry) {
            warn(`${path}, line ${number}, is damaged, and was skipped.`);
            continue;
        }
        indexDeliveries(entry);
        replay(entry, unfinished);
    }
    return {
        unfinished: [...unfinished.values()],
        jobOf: (ids) => ids.map((id) => jobs.get(id)).find(Boolean),
        async write(entry) {
            await lines.append({ version: VERSION, time: new Date().toISOString(), ...entry });
            indexDeliveries(entry);
        },
        close: lines.close,
    };
}
function replay(entry, unfinished) {
    const { event, job: id } = entry;
    const known = unfinished.get(id);
    if (event === 'queued')
        unfinished.set(id, { id, issue: entry.issue, prompt: entry.prompt, deaths: 0 });
    else if (event === 'finished' || event === 'failed')
        unfinished.delete(id);
    else if (known && event === 'started')
        known.deaths += 1;
    else if (known && event === 'interrupted')
        known.deaths -= 1;
}
function jobLogError(message) {
    const remedy = 'Give another file as --job-log.';
    return (0,errors/* usageError */.Wp)({ code: 'job-log-unusable', message, remedy });
}

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./node_modules/@octokit/webhooks-methods/dist-node/index.js
// pkg/dist-src/node/sign.js


// pkg/dist-src/version.js
var dist_node_VERSION = "6.0.0";

// pkg/dist-src/node/sign.js
async function sign(secret, payload) {
  if (!secret || !payload) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret & payload required for sign()"
    );
  }
  if (typeof payload !== "string") {
    throw new TypeError("[@octokit/webhooks-methods] payload must be a string");
  }
  const algorithm = "sha256";
  return `${algorithm}=${(0,external_node_crypto_.createHmac)(algorithm, secret).update(payload).digest("hex")}`;
}
sign.VERSION = dist_node_VERSION;

// pkg/dist-src/node/verify.js


async function verify(secret, eventPayload, signature) {
  if (!secret || !eventPayload || !signature) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret, eventPayload & signature required"
    );
  }
  if (typeof eventPayload !== "string") {
    throw new TypeError(
      "[@octokit/webhooks-methods] eventPayload must be a string"
    );
  }
  const signatureBuffer = external_node_buffer_.Buffer.from(signature);
  const verificationBuffer = external_node_buffer_.Buffer.from(await sign(secret, eventPayload));
  if (signatureBuffer.length !== verificationBuffer.length) {
    return false;
  }
  return (0,external_node_crypto_.timingSafeEqual)(signatureBuffer, verificationBuffer);
}
verify.VERSION = dist_node_VERSION;

// pkg/dist-src/index.js
async function verifyWithFallback(secret, payload, signature, additionalSecrets) {
  const firstPass = await verify(secret, payload, signature);
  if (firstPass) {
    return true;
  }
  if (additionalSecrets !== void 0) {
    for (const s of additionalSecrets) {
      const v = await verify(s, payload, signature);
      if (v) {
        return v;
      }
    }
  }
  return false;
}


// EXTERNAL MODULE: ./build/core/digest.js
var core_digest = __webpack_require__(82552);
// EXTERNAL MODULE: ./build/core/text/json.js
var json = __webpack_require__(42228);
;// CONCATENATED MODULE: ./build/entry/webhook/handle-delivery.js





const repositorySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().regex(/^[\w.-]+\/[\w.-]+$/) }),
});
function refused(status, reason) {
    return { status, body: { status: 'refused', reason } };
}
function ignored(reason) {
    return { status: 200, body: { status: 'ignored', reason } };
}
/** Verifies the signature before it parses anything in the body. */
async function handleDelivery(headers, text, webhook) {
    const signature = String(headers['x-hub-signature-256'] ?? '');
    if (!text || !signature || !(await verify(webhook.secret, text, signature))) {
        return refused(401, "The signature does not match. Check the webhook's secret.");
    }
    const payload = (0,json/* parseJson */.q)(text) ?? (0,json/* parseJson */.q)(new URLSearchParams(text).get('payload') ?? '');
    if (payload === undefined)
        return refused(400, 'The body is not JSON.');
    const event = String(headers['x-github-event']);
    if (event === 'ping')
        return { status: 200, body: { status: 'ok' } };
    if (event !== 'issues' && event !== 'issue_comment')
        return ignored('The event is not about an issue.');
    // The body's hash identifies a replay too, because the delivery id is not signed.
    const digest = `sha256:${(0,core_digest/* digestOf */.o)(text)}`;
    const deliveryIds = [headers['x-github-delivery'] ?? [], digest].flat();
    return handleIssueEvent(event, payload, deliveryIds, webhook);
}
async function handleIssueEvent(event, payload, deliveries, { label, serverUrl, submitJob, connect }) {
    const trigger = (0,issue_trigger/* readIssueTrigger */.K)(event, payload, { label, onOpening: true });
    if (typeof trigger === 'string')
        return ignored(trigger);
    const { number, login, text, command, comment } = trigger;
    if (!(0,issue_trigger/* isIssueCommand */.TT)(command))
        return ignored('Only `/codecraft fix` and `build` start a job.');
    const [owner, repo] = repositorySchema.safeParse(payload).data?.repository.full_name.split('/') ?? [];
    if (!owner || !repo)
        return refused(400, 'The event names no repository.');
    // Permission is checked before queueing, so that strangers cannot fill the queue.
    const address = { serverUrl, owner, repo, number };
    const github = await connect();
    if (!(await github.mayWrite(address, login)))
        return ignored(`${login} does not have write permission.`);
    const work = (0,issue_trigger/* applyCommandArgument */.Xw)({ ...(text ?? (await github.getIssue(address))), address }, trigger);
    const submission = await submitJob({ ...work, by: login, deliveries });
    if (submission.status === 'full')
        return refused(503, 'The queue is full. Redeliver it later.');
    if (submission.status === 'duplicate')
        return { status: 200, body: submission };
    if (comment)
        await github.acknowledge(address, comment).catch(() => { });
    return { status: 202, body: submission };
}

;// CONCATENATED MODULE: ./build/entry/webhook/http-server.js




/** This fits any issue event, which holds at most two texts of 65,536 characters. */
const MAX_BODY_BYTES = 1024 * 1024;
/** GitHub itself gives up after ten seconds. */
const REQUEST_TIMEOUT_MS = 15_000;
const MAX_CONNECTIONS = 100;
const TOO_LARGE = refused(413, 'The body is over 1 MiB.');
/** Takes the port, and answers nothing until `handleRequests`. */
async function listen(host, port) {
    const server = (0,external_node_http_.createServer)({
        requestTimeout: REQUEST_TIMEOUT_MS,
        headersTimeout: REQUEST_TIMEOUT_MS,
        connectionsCheckingInterval: 1000,
    });
    server.maxConnections = MAX_CONNECTIONS;
    await (0,external_node_events_.once)(server.listen(port, host), 'listening').catch((error) => {
        const message = `Port ${port} of ${host} cannot be used (${(0,errors/* explain */.WE)(error)}).`;
        throw (0,errors/* usageError */.Wp)({ code: 'cannot-listen', message, remedy: 'Give another --port or --host.' });
    });
    return server;
}
function handleRequests(server, webhook, log) {
    server.on('request', async (request, response) => {
        const { status, body } = await route(request, webhook).catch((error) => {
            log.warn(`A delivery failed. ${(0,errors/* explain */.WE)(error)}`);
            return refused(503, "The delivery failed. See the server's log, and redeliver it.");
        });
        log.debug(`${request.method} ${status}: ${body.reason ?? body.status}`);
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(`${JSON.stringify(body)}\n`);
    });
}
async function route(request, webhook) {
    const [path] = (request.url ?? '').split('?');
    if (request.method === 'GET' && path === '/health') {
        await webhook;
        return { status: 200, body: { status: 'ok' } };
    }
    if (path !== '/webhook')
        return refused(404, 'Deliveries go to /webhook.');
    if (request.method !== 'POST')
        return refused(405, 'Deliveries are sent by POST.');
    const text = await readBody(request);
    return text === undefined ? TOO_LARGE : handleDelivery(request.headers, text, await webhook);
}
/** Gives undefined once the body is too large, and drains it so the sender can read our reply. */
function readBody(request) {
    return new Promise((resolve, reject) => {
        if (Number(request.headers['content-length']) > MAX_BODY_BYTES)
            resolve(undefined);
        const chunks = [];
        let size = 0;
        request.on('data', (chunk) => {
            size += chunk.length;
            if (size > MAX_BODY_BYTES)
                resolve(undefined);
            else
                chunks.push(chunk);
        });
        request.on('end', () => resolve(Buffer.concat(chunks).toString()));
        request.on('error', reject);
    });
}

;// CONCATENATED MODULE: ./build/entry/webhook/serve.js














/** Serves webhooks until the signal aborts. An interrupted repair resumes at the next start. */
async function serveWebhooks({ host, port, label = issue_trigger/* DEFAULT_LABEL */.$6, maxQueue, jobLog: givenPath }, options) {
    const context = (0,run_context/* createRunContext */.f)(options);
    const { env, log } = context;
    const secret = env.GITHUB_WEBHOOK_SECRET;
    if (!secret?.trim()) {
        throw (0,errors/* usageError */.Wp)({
            code: 'secret-missing',
            message: 'GITHUB_WEBHOOK_SECRET is not set, so deliveries cannot be checked for forgery.',
            remedy: "Set it to the webhook's secret.",
        });
    }
    context.githubToken();
    await (0,service_settings/* checkServiceSettings */.V)(options);
    // Listen first, so that a second server on the same port fails before it resumes any jobs.
    const server = await listen(host, port);
    const path = givenPath ?? (0,external_node_path_.join)((0,cache_folder/* resolveCacheDir */.gs)(options.cacheDir, env), `jobs-${port}.jsonl`);
    const queue = (0,repair_queue/* createRepairQueue */.L)(maxQueue, options.signal);
    const jobLogOpening = openJobLog(path, log.warn);
    const serverUrl = (0,urls/* serverUrlOf */.Gh)(env);
    const connect = () => context.connectToGitHub({ serverUrl });
    const webhook = jobLogOpening.then(async (jobLog) => ({
        secret,
        label,
        serverUrl,
        connect,
        submitJob: await resumeJobs({
            ...context,
            jobLog,
            queue,
            perform: (work) => (0,work_on_issue.workOnIssue)({ ...options, ...work, isUnattended: true }),
            giveUp: async ({ address }, reason) => (0,publish_repair_or_build.postCrashComment)(reason, address, { github: await connect(), log }),
        }),
    }));
    handleRequests(server, webhook, log);
    try {
        await webhook;
        log.info(`Listening on ${urlOf(server)}/webhook, with the job log ${path}`);
        if (!options.signal.aborted)
            await (0,external_node_events_.once)(options.signal, 'abort');
    }
    finally {
        server.close();
        server.closeAllConnections();
    }
    await queue.settled();
    await (await jobLogOpening).close();
}
function urlOf(server) {
    const bound = server.address();
    if (typeof bound !== 'object' || !bound)
        return String(bound);
    return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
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

/***/ 13420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ openJsonLines),
/* harmony export */   s: () => (/* binding */ readJsonLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80481);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _core_text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42228);






const NEWLINE = 0x0a;
/** Yields each line's number and value. The value is undefined if the line is not valid JSON. */
async function* readJsonLines(path) {
    const lines = (0,node_readline__WEBPACK_IMPORTED_MODULE_3__.createInterface)({ input: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), crlfDelay: Infinity });
    let number = 0;
    for await (const line of lines) {
        number += 1;
        // `trim` also removes a byte-order mark.
        if (line.trim())
            yield [number, (0,_core_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(line.trim())];
    }
}
async function openJsonLines(path, mode) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.open)(path, 'a+', mode);
    const serially = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(1);
    return {
        append: (record) => serially(async () => {
            // Start a new line if a kill cut the last one short.
            const lead = (await endsWithNewline(file)) ? '' : '\n';
            await file.appendFile(`${lead}${JSON.stringify(record)}\n`);
            await file.datasync();
        }),
        close: () => serially(() => file.close()),
    };
}
async function endsWithNewline(file) {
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
