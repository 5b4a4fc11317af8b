export const id = 475;
export const ids = [475,1971,4485];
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


/***/ }),

/***/ 5274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ commentCalls),
/* harmony export */   X: () => (/* binding */ commentSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24688);
/* harmony import */ var _calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25829);



const commentSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().catch(''),
    /** Null once the account is deleted. */
    user: _accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .accountSchema */ .rE.nullish(),
    /** The rest are an inline comment's. A reply names its thread's first comment. */
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nullish(),
});
function commentCalls({ octokit: { rest, paginate }, call, list }) {
    return {
        listComments({ owner, repo, number }) {
            const query = { owner, repo, issue_number: number, per_page: _calls_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_SIZE */ .md };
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
            const query = { owner, repo, pull_number: number, per_page: _calls_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_SIZE */ .md };
            const pages = paginate.iterator(rest.pulls.listReviewComments, query);
            return list('the inline comments', pages, commentSchema);
        },
        async createReview({ owner, repo, number, headSha }, body, comments) {
            const target = { owner, repo, pull_number: number, commit_id: headSha };
            const review = { event: 'COMMENT', body, comments: comments.map(placed) };
            await call('post the review', () => rest.pulls.createReview({ ...target, ...review }));
        },
        async updateInlineComment({ owner, repo }, id, body) {
            await call('edit the inline comment', () => rest.pulls.updateReviewComment({ owner, repo, comment_id: id, body }));
        },
        async replyInThread({ owner, repo, number }, id, body) {
            const reply = { owner, repo, pull_number: number, comment_id: id, body };
            await call('reply in the thread', () => rest.pulls.createReplyForReviewComment(reply));
        },
        async acknowledge({ owner, repo }, { id, path }) {
            const reaction = { owner, repo, comment_id: id, content: 'eyes' };
            await call('react to the comment', () => path === undefined
                ? rest.reactions.createForIssueComment(reaction)
                : rest.reactions.createForPullRequestReviewComment(reaction));
        },
    };
}
function placed({ path, body, line, endLine }) {
    const start = line < endLine ? { start_line: line, start_side: 'RIGHT' } : {};
    return { path, body, ...start, line: endLine, side: 'RIGHT' };
}


/***/ }),

/***/ 36092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer)
/* harmony export */ });
/* harmony import */ var _github_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25829);
/* harmony import */ var _store_marker_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92154);
/* harmony import */ var _posting_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90634);



/** Answers where the comment was made. A job that is run again edits its first answer. */
async function postAnswer({ id, path, in_reply_to_id: opening }, text, { github, pull }) {
    const body = (0,_store_marker_js__WEBPACK_IMPORTED_MODULE_1__/* .withMarker */ .Pe)({ kind: 'answer', id: String(id) }, text);
    const isInline = path !== undefined;
    await (0,_github_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .untilConfirmed */ .EZ)(async () => {
        const comments = await (isInline ? github.listInlineComments(pull) : github.listComments(pull));
        const answers = await (0,_posting_js__WEBPACK_IMPORTED_MODULE_2__/* .ownComments */ .D)(github, 'answer', comments);
        const earlier = answers.find(({ marker }) => marker.id === String(id));
        if (earlier?.body === body)
            return;
        if (earlier && isInline)
            await github.updateInlineComment(pull, earlier.id, body);
        else if (earlier)
            await github.updateComment(pull, earlier.id, body);
        else if (isInline)
            await github.replyInThread(pull, opening ?? id, body);
        else
            await github.createComment(pull, body);
    });
}


/***/ }),

/***/ 27936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ answerCommand),
  v: () => (/* binding */ commandIn)
});

// EXTERNAL MODULE: ./build/config/nearest.js
var config_nearest = __webpack_require__(49445);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/report.js
var core_report = __webpack_require__(14486);
// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
// EXTERNAL MODULE: ./build/github/calls.js + 1 modules
var calls = __webpack_require__(25829);
// EXTERNAL MODULE: ./build/publish/answer.js
var publish_answer = __webpack_require__(36092);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
;// CONCATENATED MODULE: ./build/report/markdown/answer.js

const MOST_CHARACTERS = 6000;
const FENCED = /^ {0,3}`{3,}([\w+-]*)[^\n]*\n([\s\S]*?)(?:^ {0,3}`{3,} *$|$(?![\s\S]))/gm;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Any other might be one that GitHub acts on, such as `suggestion` or `mermaid`. */
const LANGUAGES = ['python', 'js', 'ts', 'go', 'java', 'diff', 'json', 'yaml', 'sh'];
/** A model's free text. Its paragraphs, lists and code are kept, and nothing else is live. */
function renderAnswer(text) {
    // Splitting on a pattern with two groups gives text, language, code, text and so on.
    const parts = text.replace(/\r\n?/g, '\n').slice(0, MOST_CHARACTERS).split(FENCED);
    const blocks = parts.flatMap((part, index) => {
        if (index % 3 === 0)
            return part.split(/\n\s*\n/).map(paragraph);
        const language = LANGUAGES.find((name) => name === parts[index - 1]) ?? 'text';
        return index % 3 === 2 ? (0,syntax/* codeBlock */.DV)(part, language, MOST_CHARACTERS) : [];
    });
    return (0,syntax/* joinBlocks */.x9)(blocks);
}
function paragraph(text) {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    const inert = (line) => (0,syntax/* prose */.CS)(line.replace(ITEM, ''), MOST_CHARACTERS);
    return lines.map((line) => (ITEM.test(line) ? `- ${inert(line)}` : inert(line))).join('\n');
}

// EXTERNAL MODULE: ./build/report/markdown/headline.js
var headline = __webpack_require__(67101);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/agent/quoting.js
var quoting = __webpack_require__(50521);
// EXTERNAL MODULE: ./build/agent/run.js + 6 modules
var run = __webpack_require__(73036);
// EXTERNAL MODULE: ./build/core/change.js
var core_change = __webpack_require__(10988);
// EXTERNAL MODULE: ./build/core/file-kinds.js
var file_kinds = __webpack_require__(23848);
// EXTERNAL MODULE: ./build/core/redact.js + 6 modules
var redact = __webpack_require__(60202);
// EXTERNAL MODULE: ./build/review/listing.js
var listing = __webpack_require__(96565);
// EXTERNAL MODULE: ./build/review/packs.js + 1 modules
var packs = __webpack_require__(46176);
// EXTERNAL MODULE: ./build/review/prompt.js
var review_prompt = __webpack_require__(50159);
// EXTERNAL MODULE: ./build/review/risk.js
var risk = __webpack_require__(33322);
;// CONCATENATED MODULE: ./build/review/question.js










const MOST_THREAD_CHARACTERS = 6000;
const MOST_NAMED_FILES = 40;
const SYSTEM = (0,quoting/* sections */.V0)(`A maintainer asks you about a code change. Answer in a few plain sentences, from the code that you are shown or look up. Name files and lines. Say so if the code does not tell, and never claim to have run or changed anything. Put code in fences.`, listing/* LISTING_LEGEND */.R8, review_prompt/* UNTRUSTED_NOTICE */.AY);
const replySchema = schemas/* object */.Ikc({ answer: schemas/* string */.YjP() });
/** Shows the model the line that it was asked on, and as much of the change as one call holds. */
async function answerQuestion(question, briefing) {
    const { change, session, tools } = briefing;
    const isMeant = (path) => Number(path === question.place?.path || question.text.includes(path));
    const files = (0,risk/* riskiestFirst */.j)(change.files.filter(({ kind }) => !kind), []).toSorted((a, b) => isMeant(b.path) - isMeant(a.path));
    const [pack = []] = (0,packs/* packParts */.iT)(await Promise.all(files.map(packs/* partOf */.BU)), packs/* PACK_BYTES */.CK);
    const unshown = files.map(({ path }) => path).filter((path) => !(0,packs/* pathsOf */.wG)(pack).includes(path));
    const thread = (0,review_prompt/* leadingLines */.iS)(question.thread.join('\n\n'), MOST_THREAD_CHARACTERS);
    for (const text of [thread, question.text])
        (0,redact/* hideSecretsIn */.zV)({ text, path: '' }, session.redactor);
    const opening = (0,quoting/* sections */.V0)((0,review_prompt/* describeIntent */.y7)(change), await briefing.guidance((0,packs/* pathsOf */.wG)(pack)));
    const closing = (0,quoting/* sections */.V0)(unshown.length > 0 ? (0,quoting/* quoted */.TL)('also-changed', unshown.slice(0, MOST_NAMED_FILES).join('\n')) : '', await askedOn(question, briefing), thread && (0,quoting/* quoted */.TL)('thread', thread), `The maintainer asks: ${question.text}`);
    const promptWith = (shown) => (0,quoting/* sections */.V0)(opening, ...shown.map(({ listing }) => listing), closing);
    return (0,run/* runAgent */.J)({
        name: 'ask',
        system: SYSTEM,
        prompt: promptWith(pack),
        shorterPrompt: () => promptWith((0,packs/* tighten */.kL)(pack.slice(0, 1))),
        reply: replySchema,
        tools,
        maxOutputTokens: 1000,
        priority: 'reserved',
    }, session);
}
async function askedOn({ place }, { change }) {
    if (!place?.line || !change.files.some(({ path }) => path === place.path))
        return '';
    const file = await (0,core_change/* readChangedFile */.nl)(change, place.path);
    if (file.kind ?? (0,file_kinds/* kindOf */.I)(file))
        return '';
    const around = await (0,listing/* surroundings */.i5)(file, [{ line: place.line, endLine: place.line }]);
    return `The question is about line ${place.line} of this:\n${(0,listing/* listCode */.sb)(file, around)}`;
}

// EXTERNAL MODULE: ./build/store/marker.js
var marker = __webpack_require__(92154);
// EXTERNAL MODULE: ./build/workflows/reviewing.js + 7 modules
var reviewing = __webpack_require__(16328);
// EXTERNAL MODULE: ./build/core/lines.js
var core_lines = __webpack_require__(88137);
;// CONCATENATED MODULE: ./build/workflows/comments/command.js

/** What each command does, as `help` says it. */
const COMMANDS = {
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
/** The first line that starts with `/codecraft`. Code, quotations and hidden text do not count. */
function parseCommand(body) {
    const lines = (0,core_lines/* splitLines */.uz)(body.replace(/^\uFEFF/, '').replace(/<!--[\s\S]*?(?:-->|$)/g, ''));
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
function isCommandName(name) {
    return Object.hasOwn(COMMANDS, name);
}

// EXTERNAL MODULE: ./build/workflows/comments/remembering.js + 1 modules
var remembering = __webpack_require__(75307);
;// CONCATENATED MODULE: ./build/workflows/comments/answer.js














const MOST_QUESTION_CHARACTERS = 4000;
const FORK = "This job holds secrets, so it does not run a fork's code. The `pull_request` job does, without them.";
const HANDLERS = {
    review: (_, desk) => runAndReport('review', desk),
    test: (_, desk) => (desk.pull.isFork ? FORK : runAndReport('test', desk)),
    fix: (_, desk) => runAndReport('fix', desk),
    ignore: remembering/* dismissFinding */.eo,
    ask,
    remember: remembering/* rememberRule */.mi,
    help,
};
/** The command that a person gave in a comment. Our own answers may quote one, and bots echo. */
function commandIn({ body, user }) {
    return !user || (0,accounts/* isBot */.w2)(user) || (0,marker/* readMarker */.t7)(body) ? undefined : parseCommand(body);
}
/** Acknowledges a writer's command, carries it out, and answers. A failure is answered too. */
async function answerCommand({ name, argument }, comment, desk) {
    const { github, pull, redactor, log } = desk;
    await (0,calls/* untilConfirmed */.EZ)(() => github.acknowledge(pull, comment)).catch((error) => log.warn((0,errors/* explain */.WE)(error)));
    const request = { comment, argument, author: comment.user?.login ?? '' };
    let answer;
    try {
        answer = isCommandName(name) ? await HANDLERS[name](request, desk) : unknown(name);
    }
    catch (error) {
        const apology = `That did not work. ${(0,syntax/* prose */.CS)(redactor.redact((0,errors/* explain */.WE)(error)), 1000)}`;
        await (0,publish_answer/* postAnswer */.V)(comment, apology, desk).catch(() => { });
        throw error;
    }
    await (0,publish_answer/* postAnswer */.V)(comment, answer, desk);
}
async function runAndReport(command, desk) {
    if (desk.pull.isClosed)
        return 'This pull request is closed.';
    const report = await desk.run(command, { isRequested: true });
    const [gap] = (0,core_report/* gapsOf */.dc)(report);
    const pushed = report.published?.commit;
    return (0,syntax/* joinBlocks */.x9)([
        [
            `**${(0,headline/* headline */.Pl)(report)}** on ${(0,syntax/* code */.aY)(desk.pull.headSha.slice(0, 7))}.`,
            pushed && `Pushed ${(0,syntax/* code */.aY)(pushed.slice(0, 7))}.`,
            `The summary above has the details, and so has ${(0,syntax/* link */.nf)('the run', desk.runUrl)}.`,
        ]
            .filter(Boolean)
            .join(' '),
        gap !== undefined && (0,syntax/* prose */.CS)(gap, 800),
        report.command !== command && FORK,
    ]);
}
async function ask({ comment, argument }, desk) {
    if (argument === '')
        return 'Give the question too, as in `/codecraft ask Why is this safe?`';
    if (argument.length > MOST_QUESTION_CHARACTERS) {
        return `A question may have ${MOST_QUESTION_CHARACTERS} characters. Shorten it, and ask again.`;
    }
    const { path, line, in_reply_to_id: opening } = comment;
    const inline = opening ? await desk.github.listInlineComments(desk.pull) : [];
    const thread = inline
        .filter(({ id, in_reply_to_id }) => id < comment.id && (in_reply_to_id ?? id) === opening)
        .map(({ user, body }) => `${user?.login}: ${body.replace(/^<!--.*-->\s*/, '')}`);
    const place = path === undefined ? undefined : { path, line: line ?? undefined };
    return desk.withJob(async (job) => {
        if (!job.session)
            return 'Answering needs a model. Give the step a key, such as `gemini-api-key`.';
        const briefing = await (0,reviewing/* briefingFor */.uO)(job, job.session, []);
        const outcome = await answerQuestion({ text: argument, place, thread }, briefing);
        if (outcome.kind === 'failed')
            return `The model gave no answer. ${(0,syntax/* prose */.CS)(outcome.reason, 800)}`;
        const answer = renderAnswer(job.redactor.redact(outcome.reply.answer));
        return (0,syntax/* joinBlocks */.x9)([
            answer || 'The model had nothing to say.',
            "<sub>A model's answer. Nothing was run to check it.</sub>",
        ]);
    });
}
function help() {
    const rows = Object.entries(COMMANDS).map(([name, { argument, does }]) => [
        (0,syntax/* code */.aY)(`/codecraft ${name} ${argument}`),
        does,
    ]);
    return (0,syntax/* joinBlocks */.x9)([
        (0,syntax/* table */.tp)(['Command', 'What it does'], rows),
        'They are for people who may push.',
    ]);
}
function unknown(name) {
    const nearest = (0,config_nearest/* nearestName */.q)(name, Object.keys(COMMANDS));
    const guess = nearest ? ` Did you mean \`/codecraft ${nearest}\`?` : '';
    return (0,syntax/* joinBlocks */.x9)([`There is no command ${(0,syntax/* code */.aY)(name, 40)}.${guess}`, help()]);
}


/***/ }),

/***/ 75307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eo: () => (/* binding */ dismissFinding),
  X7: () => (/* binding */ rememberMergedFixes),
  mi: () => (/* binding */ rememberRule)
});

// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/redact.js + 6 modules
var redact = __webpack_require__(60202);
// EXTERNAL MODULE: ./build/core/words.js
var words = __webpack_require__(23627);
// EXTERNAL MODULE: ./build/publish/posting.js
var posting = __webpack_require__(90634);
// EXTERNAL MODULE: ./build/publish/summary.js + 1 modules
var summary = __webpack_require__(29776);
// EXTERNAL MODULE: ./build/report/markdown/syntax.js
var syntax = __webpack_require__(36098);
// EXTERNAL MODULE: ./build/store/memory.js + 1 modules
var store_memory = __webpack_require__(90243);
;// CONCATENATED MODULE: ./build/workflows/comments/desk.js
/** Says whose entry of the memory it is, and from where and when. */
function provenanceOf(by, { pull }) {
    return { by, pull: pull.number, on: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) };
}

;// CONCATENATED MODULE: ./build/workflows/comments/remembering.js








const MOST_RULE_CHARACTERS = 500;
const MOST_REASON_CHARACTERS = 300;
const NO_FINDING = "Nothing was dismissed. Reply with `/codecraft ignore` in a finding's thread, or give its id from the JSON report, as in `/codecraft ignore 3f9a1c0b7d2e4a65`.";
async function rememberRule({ author, argument }, desk) {
    if (argument === '')
        return 'Give the rule too, as in `/codecraft remember Money is never a float.`';
    if (argument.length > MOST_RULE_CHARACTERS) {
        return `A rule may have ${MOST_RULE_CHARACTERS} characters, and this has ${argument.length}. Shorten it, or put it in \`REVIEW.md\`.`;
    }
    const text = withoutSecrets(argument, desk);
    const id = (0,store_memory/* memoryId */.be)('rule', text);
    await desk.memory.add([{ id, kind: 'rule', text, ...provenanceOf(author, desk) }]);
    return `Remembered for all pull requests. \`codecraft memory forget ${id}\` takes it back.\n\n> ${(0,syntax/* prose */.CS)(text)}`;
}
/** Gives the answer, and runs again so that the check, the summary and the thread agree with it. */
async function dismissFinding(request, desk) {
    const [, namedId, rest] = /^`?([0-9a-f]{16})`?(?!\w)\s*([\s\S]*)$/i.exec(request.argument) ?? [];
    const { state } = await (0,summary.findSummary)(desk);
    const note = await findingMeant(namedId?.toLowerCase(), request, state, desk);
    if (!note)
        return NO_FINDING;
    const reason = (0,words/* truncate */.xv)(withoutSecrets(rest ?? request.argument, desk), MOST_REASON_CHARACTERS);
    const dismissal = {
        id: (0,store_memory/* memoryId */.be)('dismissal', note.findingId, desk.pull.number),
        kind: 'dismissal',
        ...note,
        ...(reason && { reason }),
        ...provenanceOf(request.author, desk),
    };
    const failure = await desk.memory.add([dismissal]).then(() => undefined, errors/* explain */.WE);
    const dismissed = failure === undefined ? [] : [dismissal];
    // A draft that was only read on request is not run now.
    const command = state?.isRun ? 'analyze' : 'review';
    if (!desk.pull.isClosed)
        await desk.run(command, { isRequested: false, dismissed });
    if (failure !== undefined) {
        return `Dismissed on this pull request only, since it could not be remembered: ${(0,syntax/* prose */.CS)(desk.redactor.redact(failure))}`;
    }
    return `Dismissed: ${(0,syntax/* code */.aY)(note.path)} ${(0,syntax/* prose */.CS)(note.title)}\n\n\`codecraft memory forget ${dismissal.id}\` takes it back.`;
}
/** Keeps the fixes that were still on the branch when a writer merged it. Gives how many. */
async function rememberMergedFixes(mergedBy, destination, memory) {
    const { state } = await (0,summary.findSummary)(destination);
    const kept = state?.pushed.filter(({ isKept }) => isKept) ?? [];
    const entries = kept.map(({ isKept: _, ...fix }) => ({
        id: (0,store_memory/* memoryId */.be)('fix', fix.findingId, destination.pull.number),
        kind: 'fix',
        ...fix,
        ...provenanceOf(mergedBy, destination),
    }));
    if (entries.length > 0)
        await memory.add(entries);
    return entries.length;
}
async function findingMeant(namedId, { comment }, state, desk) {
    const { github, pull } = desk;
    const inline = comment.path === undefined ? [] : await github.listInlineComments(pull);
    const openings = await (0,posting/* ownComments */.D)(github, 'finding', inline);
    const opening = openings.find(({ id }) => id === comment.in_reply_to_id);
    const findingId = namedId ?? opening?.marker.id;
    if (findingId === undefined)
        return undefined;
    const open = state?.open.find(({ finding }) => finding.id === findingId)?.finding;
    if (open)
        return { findingId, path: open.path, rule: open.rule, title: open.title };
    // The state holds neither a finding that is fixed, nor all of very many.
    const isOfThread = opening?.marker.id === findingId;
    return isOfThread ? { findingId, path: opening.path ?? '', rule: '', title: '' } : undefined;
}
function withoutSecrets(text, { redactor }) {
    (0,redact/* hideSecretsIn */.zV)({ text, path: '' }, redactor);
    return redactor.redact(text).replace(/\s+/g, ' ').trim();
}


/***/ }),

/***/ 6126:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ DEFAULT_LABEL),
/* harmony export */   LT: () => (/* binding */ workOf),
/* harmony export */   Ul: () => (/* binding */ triggerIn),
/* harmony export */   uM: () => (/* binding */ isForIssues)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _github_accounts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24688);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5274);
/* harmony import */ var _comments_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27936);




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
/** Reads an `issues` or `issue_comment` event. A string says why it asks for nothing. */
function triggerIn(name, payload, policy) {
    const event = eventSchema.safeParse(payload).data;
    if (!event || event.issue.pull_request)
        return 'The event is of no issue.';
    const { number, title, body, state } = event.issue;
    if (state === 'closed')
        return 'The issue is closed.';
    const asking = name === 'issue_comment' ? inComment(event) : inIssue(event, policy);
    if (typeof asking === 'string')
        return asking;
    return { number, text: title === undefined ? undefined : { title, body: body ?? '' }, ...asking };
}
function inComment({ action, comment }) {
    if (action !== 'created')
        return 'Only a new comment can give a command.';
    const command = comment && (0,_comments_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .commandIn */ .v)(comment);
    if (!command || !comment.user)
        return 'The comment is no command from a person.';
    return { login: comment.user.login, command, comment };
}
function inIssue({ action, issue, label, sender }, policy) {
    const isLabelled = action === 'labeled' && label?.name.toLowerCase() === policy.label.toLowerCase();
    const isOpened = action === 'opened' && policy.onOpening;
    if (!isLabelled && !isOpened)
        return `A repair starts with the label \`${policy.label}\`.`;
    const asker = sender ?? (isOpened ? issue.user : undefined);
    if (!asker || (0,_github_accounts_js__WEBPACK_IMPORTED_MODULE_0__/* .isBot */ .w2)(asker))
        return 'Only a person can ask for a repair.';
    return { login: asker.login, command: { name: 'fix', argument: '' } };
}
function isForIssues({ name }) {
    return name === 'fix' || name === 'build';
}
/** What the writer said after the command is a build's prompt, and a hint for a repair. */
function workOf(issue, { command: { name, argument } }) {
    if (name === 'build')
        return { issue, prompt: argument };
    if (argument === '')
        return { issue };
    return { issue: { ...issue, body: `${issue.body}\n\nA maintainer adds: ${argument}` } };
}


/***/ })

};
