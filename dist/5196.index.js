export const id = 5196;
export const ids = [5196];
export const modules = {

/***/ 82709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ patchWrites)
/* harmony export */ });
/* harmony import */ var _text_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66563);

function patchWrites(patch) {
    return patch.map(({ after }) => ({ path: after.path, state: (0,_text_source_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeSource */ .U0)(after) }));
}


/***/ }),

/***/ 79131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ decodeLosslessly),
/* harmony export */   bh: () => (/* binding */ BOM),
/* harmony export */   qY: () => (/* binding */ bomEncoding),
/* harmony export */   yj: () => (/* binding */ decodeBytes)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27775);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);


const BOM = '\uFEFF';
/** The encoding that the byte-order mark names, if any: `utf8`, `utf16le` or `utf16be`. */
function bomEncoding(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .getBOMEncoding */ .s)(bytes)?.replace('-', '');
}
/** The one text decoder. It drops a byte-order mark, and turns invalid bytes into U+FFFD. */
function decodeBytes(bytes = new Uint8Array(), encoding = bomEncoding(bytes) ?? 'utf8') {
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encoding);
}
/** The text with any byte-order mark, or undefined unless it encodes back to the same bytes. */
function decodeLosslessly(bytes, encoding) {
    const text = decodeBytes(bytes, encoding);
    // These survive the round trip, but show that the bytes are not text in this encoding.
    const invalid = encoding.startsWith('utf16') ? /[\0\p{Surrogate}]/u : /\uFFFD/;
    if (encoding !== 'utf8' && invalid.test(text))
        return undefined;
    return [text, BOM + text].find((each) => iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(each, encoding).equals(bytes));
}


/***/ }),

/***/ 66563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   Ep: () => (/* binding */ hasGitLines),
/* harmony export */   U0: () => (/* binding */ encodeSource),
/* harmony export */   rM: () => (/* binding */ canEncode),
/* harmony export */   w9: () => (/* binding */ newSource),
/* harmony export */   ze: () => (/* binding */ SNIFFED_LENGTH)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79131);


/** Git treats a file as binary if it has a NUL within this many bytes of its start. */
const SNIFFED_LENGTH = 8000;
const CODE_FILE = /\.(py[iw]?|[cm]?[jt]sx?|go|java|vue|svelte|astro)$/i;
/** https://peps.python.org/pep-0263/: on line 1, or on line 2 below a comment or a blank line. */
const CODING_COMMENT = /^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([\w.-]+)/;
const ASCII_SAMPLE = '# coding: a+b\n';
/** Returns undefined for a binary file or a link. */
function decodeSource(path, { bytes, mode }) {
    if (mode === '120000')
        return undefined;
    for (const encoding of encodingsToTry(path, bytes)) {
        const decoded = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeLosslessly */ .UC)(bytes, encoding);
        if (decoded === undefined)
            continue;
        const hasBom = decoded.startsWith(_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .BOM */ .bh);
        const text = hasBom ? decoded.slice(1) : decoded;
        const file = { path, text, encoding, hasBom, mode };
        if (text.includes('\n') || !text.includes('\r'))
            return file;
        return { ...file, text: text.replaceAll('\r', '\n'), endsLinesWithCr: true };
    }
    return undefined;
}
function encodingsToTry(path, bytes) {
    const marked = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .bomEncoding */ .qY)(bytes);
    // Latin-1 maps every byte to a character, so a fix keeps the other bytes of any encoding.
    if (!bytes.subarray(0, SNIFFED_LENGTH).includes(0)) {
        return [marked ?? declaredEncoding(bytes) ?? [], 'utf8', 'latin1'].flat();
    }
    if (marked?.startsWith('utf16'))
        return [marked];
    // A stray NUL in a comment must not hide code. NULs around a newline mean unmarked UTF-16.
    return CODE_FILE.test(path) && !Buffer.from(bytes).includes('\0\n\0') ? ['utf8'] : [];
}
/** The encoding in a Python coding comment, which is the one that Python reads the file in. */
function declaredEncoding(bytes) {
    const declared = CODING_COMMENT.exec((0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeBytes */ .yj)(bytes.subarray(0, 1024)))?.[1];
    const name = declared?.toLowerCase().replaceAll(/^iso-(?=latin)|-(unix|dos|mac)$|[^a-z\d]/g, '');
    if (!name || !iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encodingExists(name))
        return undefined;
    // The comment itself is ASCII, so one that names UTF-16 or Base64 is wrong.
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(ASCII_SAMPLE, name).toString() === ASCII_SAMPLE ? name : undefined;
}
function encodeSource(file) {
    const text = file.endsLinesWithCr ? file.text.replaceAll(/\r?\n/g, '\r') : file.text;
    return { bytes: iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(file.hasBom ? _encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .BOM */ .bh + text : text, file.encoding), mode: file.mode };
}
/** False when writing `text` into the file would lose or alter a character. */
function canEncode({ encoding }, text) {
    return (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeLosslessly */ .UC)(iconv_lite__WEBPACK_IMPORTED_MODULE_0__.encode(text, encoding), encoding) === text;
}
/** Whether git's diff shows the lines of `text`. It cannot for UTF-16 or lone CR endings. */
function hasGitLines({ text, encoding, endsLinesWithCr }) {
    const isBinary = encoding.startsWith('utf16') || text.slice(0, SNIFFED_LENGTH).includes('\0');
    return !isBinary && !endsLinesWithCr;
}
function newSource(path, text) {
    return { path, text, encoding: 'utf8', hasBom: false, mode: '100644' };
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

/***/ 40971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y0: () => (/* binding */ MAX_PAGES),
  md: () => (/* binding */ PAGE_SIZE),
  xP: () => (/* binding */ createApi),
  em: () => (/* binding */ retryUntilConfirmed)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/github/errors.js
var errors = __webpack_require__(47307);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
// EXTERNAL MODULE: ./node_modules/bottleneck/lib/index.js
var lib = __webpack_require__(62203);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var secrets_redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
;// CONCATENATED MODULE: ./build/github/octokit.js








const DEFAULT_BACKOFF_MS = 500;
const DEFAULT_TIMEOUT_MS = 30_000;
const RETRIES = 2;
/** The total wait for rate limits, over all of a run's requests. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 150;
/** The throttling plugin detects a secondary limit only by its wording, not by `Retry-After`. */
function labelSecondaryLimits(octokit) {
    octokit.hook.error('request', (error) => {
        if ((0,errors/* rateLimitOf */.tX)(error) === 'secondary')
            error.message = 'secondary rate limit';
        throw error;
    });
}
function fetchWithTimeout(connection) {
    const { apiUrl, env = {}, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = connection;
    const send = (0,fetch/* createFetch */.H)(apiUrl, env);
    return async (url, init) => {
        signal?.throwIfAborted();
        const request = new AbortController();
        const stop = () => request.abort(new Error(`timeout after ${timeoutMs / 1000} s`));
        const timer = setTimeout(stop, timeoutMs);
        signal?.addEventListener('abort', stop);
        try {
            const response = await send(url, { ...init, signal: request.signal });
            // Read the body here, because Octokit takes a cut-off body for an empty list of comments.
            await response.clone().arrayBuffer();
            return response;
        }
        finally {
            clearTimeout(timer);
            signal?.removeEventListener('abort', stop);
        }
    };
}
function createRateLimitPolicy(log) {
    let secondsLeft = MAX_RATE_LIMIT_WAIT_SECONDS;
    let resumeAt = 0;
    function mayWait(seconds) {
        if (seconds > secondsLeft)
            return false;
        secondsLeft -= seconds;
        log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
        return true;
    }
    return {
        shouldRetry(seconds, _request, _octokit, retries) {
            if (retries < RETRIES && mayWait(seconds))
                return true;
            resumeAt = Date.now() + seconds * 1000;
            return false;
        },
        /** A rate limit that one request gave up waiting for still applies to the next request. */
        async waitIfLimited() {
            const seconds = Math.ceil((resumeAt - Date.now()) / 1000);
            if (seconds <= 0)
                return;
            if (!mayWait(seconds))
                throw new errors/* StillRateLimitedError */.fm(`${seconds} s remain`);
            await (0,promises_.setTimeout)(seconds * 1000);
        },
    };
}
/** The fields of GitHub's API that people read. Ids, refs and file contents must stay exact. */
const TEXT_FIELDS = ['title', 'body', 'summary', 'text', 'message', 'description'];
/** A comment's markers hold only ids and compressed state, which redaction could corrupt. */
const MARKER_LINES = /^(?:<!-- codecraft:(?:v1|state) [^\n]* -->\n){0,2}/;
function redactParameters(parameters, { redact }) {
    return (0,secrets_redact/* redactFields */.$F)(parameters, TEXT_FIELDS, (text) => {
        const markers = MARKER_LINES.exec(text)?.[0] ?? '';
        return markers + redact(text.slice(markers.length));
    });
}
function createOctokit(connection) {
    const { log, backoffMs = DEFAULT_BACKOFF_MS } = connection;
    const rateLimit = createRateLimitPolicy(log);
    // The plugin's own groups space writes by up to three seconds. A run makes only a handful.
    const noDelay = new lib.Group({ maxConcurrent: 1 });
    const trace = (text) => log.debug(`GitHub: ${text}`);
    const octokit = new (dist_src/* Octokit */.E.plugin(labelSecondaryLimits, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L))({
        baseUrl: connection.apiUrl,
        auth: connection.token,
        userAgent: 'codecraft',
        log: { debug() { }, info: trace, warn: trace, error: trace },
        request: { fetch: fetchWithTimeout(connection) },
        retry: {
            retries: RETRIES,
            retryAfterBaseValue: backoffMs,
            doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451],
        },
        throttle: {
            write: noDelay,
            notifications: noDelay,
            onRateLimit: rateLimit.shouldRetry,
            onSecondaryRateLimit: rateLimit.shouldRetry,
        },
    });
    octokit.hook.before('request', async (options) => {
        const { request, ...parameters } = options;
        Object.assign(options, redactParameters(parameters, connection));
        // A failed POST is never retried here: it may have been applied, which only its caller can
        // check.
        options.request = { ...request, ...(options.method === 'POST' && { retries: 0 }) };
        await rateLimit.waitIfLimited();
    });
    return octokit;
}

;// CONCATENATED MODULE: ./build/github/api.js




const PAGE_SIZE = 100;
const MAX_PAGES = 50;
const MAX_ATTEMPTS = 3;
function createApi(connection) {
    async function call(action, request) {
        const { signal } = connection;
        try {
            signal?.throwIfAborted();
            return await unlessAborted(request(), signal);
        }
        catch (cause) {
            signal?.throwIfAborted();
            const error = (0,errors/* toGitHubError */.Lg)(cause, action);
            // The write may still be in progress, so let it finish before the caller looks for it.
            if (error.problem === 'unconfirmed')
                await (0,promises_.setTimeout)(connection.backoffMs ?? DEFAULT_BACKOFF_MS);
            throw error;
        }
    }
    async function list(what, pages, schema) {
        try {
            return await call(`list ${what}`, () => readPages(pages, schema));
        }
        catch (error) {
            if ((0,errors/* hasProblem */.aH)(error, 'not-found'))
                return [];
            throw error;
        }
    }
    return { octokit: createOctokit(connection), call, list };
}
/** Rejects as soon as the signal aborts, because Octokit's plugins ignore it between retries. */
function unlessAborted(work, signal) {
    return new Promise((resolve, reject) => {
        signal?.addEventListener('abort', reject);
        work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
    });
}
/** Retries `post` if the reply is lost, so `post` must be idempotent or check before it writes. */
async function retryUntilConfirmed(post) {
    for (let attempt = 1; attempt < MAX_ATTEMPTS; attempt += 1) {
        try {
            return await post(attempt > 1);
        }
        catch (error) {
            if (!(0,errors/* hasProblem */.aH)(error, 'unconfirmed'))
                throw error;
        }
    }
    return post(true);
}
async function readPages(pages, schema) {
    const read = [];
    for await (const { data } of pages) {
        read.push(schemas/* array */.YOg(schema).parse(data));
        if (read.length > MAX_PAGES)
            throw new Error(`the list has more than ${MAX_PAGES} pages`);
    }
    return read.flat();
}


/***/ }),

/***/ 95196:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectGitHub: () => (/* binding */ connectGitHub)
});

// EXTERNAL MODULE: ./build/github/accounts.js
var accounts = __webpack_require__(24688);
// EXTERNAL MODULE: ./build/github/api.js + 1 modules
var github_api = __webpack_require__(40971);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./build/github/checks.js


const checkRunSchema = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    external_id: schemas/* string */.YjP().nullish(),
    conclusion: schemas/* string */.YjP().nullish(),
});
const annotationSchema = schemas/* object */.Ikc({ title: schemas/* string */.YjP().nullish(), message: schemas/* string */.YjP().nullish() });
function checkCalls({ octokit: { rest, paginate }, call, list }) {
    function listRuns({ owner, repo }, commit, name) {
        const query = { owner, repo, ref: commit, check_name: name, per_page: github_api/* PAGE_SIZE */.md };
        const pages = paginate.iterator(rest.checks.listForRef, { ...query, filter: 'all' });
        return list('the checks', pages, checkRunSchema);
    }
    return {
        /** Creates the check on its commit, or updates the one that an earlier run posted there. */
        postCheck(address, check) {
            const { commit, name, externalId } = check;
            const fields = { owner: address.owner, repo: address.repo, ...toCheckFields(check) };
            return (0,github_api/* retryUntilConfirmed */.em)(async () => {
                const runs = await listRuns(address, commit, name);
                const id = runs.find((run) => run.external_id === externalId)?.id;
                if (id === undefined) {
                    await call('create the check', () => rest.checks.create({ ...fields, head_sha: commit }));
                }
                else {
                    await call('update the check', () => rest.checks.update({ ...fields, check_run_id: id }));
                }
            });
        },
        /** The annotations of the latest job of this name on the commit that passed or failed. */
        async listJobAnnotations(address, commit, name) {
            const [last] = (await listRuns(address, commit, name))
                .filter(({ conclusion }) => conclusion === 'success' || conclusion === 'failure')
                .toSorted((a, b) => b.id - a.id);
            if (!last)
                return [];
            const { owner, repo } = address;
            const query = { owner, repo, check_run_id: last.id, per_page: github_api/* PAGE_SIZE */.md };
            const pages = paginate.iterator(rest.checks.listAnnotations, query);
            return list("the job's annotations", pages, annotationSchema);
        },
    };
}
function toCheckFields({ name, externalId, conclusion, title, summary, detailsUrl }) {
    return {
        name,
        external_id: externalId,
        details_url: detailsUrl,
        status: 'completed',
        conclusion,
        output: { title, summary },
    };
}

// EXTERNAL MODULE: ./build/github/comments.js
var comments = __webpack_require__(5274);
// EXTERNAL MODULE: ./build/core/records/patch.js
var patch = __webpack_require__(82709);
// EXTERNAL MODULE: ./build/github/errors.js
var errors = __webpack_require__(47307);
;// CONCATENATED MODULE: ./build/github/commits.js




const CREATE_COMMIT_MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid signature { isValid } } }
}`;
const TIP_QUERY = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) { target { oid ... on Commit { signature { isValid } } } }
  }
}`;
const commitSchema = schemas/* object */.Ikc({
    // The commit id is validated because it is passed to git as an argument.
    oid: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/),
    signature: schemas/* object */.Ikc({ isValid: schemas/* boolean */.zMY() }).nullish(),
})
    .transform(({ oid, signature }) => ({ sha: oid, isSigned: signature?.isValid === true }));
const createdSchema = schemas/* object */.Ikc({ createCommitOnBranch: schemas/* object */.Ikc({ commit: commitSchema }) });
const tipSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ ref: schemas/* object */.Ikc({ target: commitSchema }).nullable() }),
});
/** Only for a branch that nobody else writes to: after a lost reply, its tip is taken as ours. */
function commitCalls({ octokit, call }) {
    function readTip({ owner, repo, branch }) {
        return call(`read the branch ${branch}`, async () => {
            const data = await octokit.graphql(TIP_QUERY, { owner, repo, ref: `refs/heads/${branch}` });
            return tipSchema.parse(data).repository.ref?.target;
        });
    }
    return {
        createBranch(address, sha) {
            const { owner, repo, branch } = address;
            return (0,github_api/* retryUntilConfirmed */.em)(async (isRepeat) => {
                if (isRepeat && (await readTip(address)))
                    return;
                await call(`create the branch ${branch}`, () => octokit.rest.git.createRef({ owner, repo, ref: `refs/heads/${branch}`, sha }));
            });
        },
        /** GitHub makes the commit, and signs it if it can. Fails unless the tip is `parent`. */
        createCommit(address, commit) {
            const input = commitInput(address, commit);
            return (0,github_api/* retryUntilConfirmed */.em)(async (isRepeat) => {
                try {
                    return await call('create the commit', async () => {
                        const data = await octokit.graphql(CREATE_COMMIT_MUTATION, { input });
                        return createdSchema.parse(data).createCommitOnBranch.commit;
                    });
                }
                catch (error) {
                    // If the first request did arrive, the expected head makes GitHub reject the second.
                    const tip = isRepeat && (0,errors/* hasProblem */.aH)(error, 'rejected') && (await readTip(address));
                    if (tip && tip.sha !== commit.parent)
                        return tip;
                    throw error;
                }
            });
        },
    };
}
function commitInput({ owner, repo, branch }, commit) {
    const [headline, ...body] = commit.message.split('\n');
    const additions = (0,patch/* patchWrites */.p)(commit.patch).map(({ path, state }) => ({
        path,
        contents: Buffer.from(state.bytes).toString('base64'),
    }));
    return {
        branch: { repositoryNameWithOwner: `${owner}/${repo}`, branchName: branch },
        expectedHeadOid: commit.parent,
        message: { headline, body: body.join('\n').trim() },
        fileChanges: { additions },
    };
}

// EXTERNAL MODULE: ./build/core/errors.js
var core_errors = __webpack_require__(62807);
;// CONCATENATED MODULE: ./build/github/issues.js


const issueSchema = schemas/* object */.Ikc({
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    pull_request: schemas/* unknown */.L5J().optional(),
});
const numberSchema = schemas/* object */.Ikc({ number: schemas/* int */.Whr().positive() });
function issueCalls({ octokit: { rest }, call }) {
    return {
        async getIssue(address) {
            const { serverUrl, owner, repo, number } = address;
            const name = `${owner}/${repo}#${number}`;
            const { title, body, pull_request } = await call(`read ${name} on ${serverUrl}`, async () => issueSchema.parse((await rest.issues.get({ owner, repo, issue_number: number })).data));
            if (!pull_request)
                return { title, body: body ?? '', address };
            throw (0,core_errors/* usageError */.Wp)({
                code: 'bad-issue',
                message: `${name} is a pull request, and not an issue.`,
                remedy: 'For a pull request, use `codecraft fix`.',
            });
        },
        /** The number of the open pull request from this branch of the repository, not of a fork. */
        findPullRequest({ owner, repo }, branch) {
            const query = { owner, repo, state: 'open', head: `${owner}:${branch}` };
            return call('look for an earlier pull request', async () => {
                const { data } = await rest.pulls.list(query);
                return schemas/* array */.YOg(numberSchema).parse(data)[0]?.number;
            });
        },
        createDraft({ owner, repo }, head, fields) {
            return call('open the draft pull request', async () => {
                const { data } = await rest.pulls.create({ owner, repo, head, ...fields, draft: true });
                return numberSchema.parse(data).number;
            });
        },
        async updatePullRequest({ owner, repo, number }, fields) {
            await call('update the pull request', () => rest.pulls.update({ owner, repo, pull_number: number, ...fields }));
        },
    };
}

// EXTERNAL MODULE: ./build/github/parse-pull-request.js
var parse_pull_request = __webpack_require__(96145);
;// CONCATENATED MODULE: ./build/github/signature-rules.js




// `refUpdateRule` needs no admin rights, but is null for an admin whom the rule does not bind.
// `branchProtectionRule` is the reverse: only an admin may read it.
const PROTECTION_QUERY = `query ($owner: String!, $repo: String!, $base: String!, $head: String!) {
  repository(owner: $owner, name: $repo) {
    base: ref(qualifiedName: $base) { ...protection }
    head: ref(qualifiedName: $head) { ...protection }
  }
}
fragment protection on Ref {
  refUpdateRule { requiresSignatures }
  branchProtectionRule { requiresCommitSignatures }
}`;
const refSchema = schemas/* object */.Ikc({
    refUpdateRule: schemas/* object */.Ikc({ requiresSignatures: schemas/* boolean */.zMY() }).nullish(),
    branchProtectionRule: schemas/* object */.Ikc({ requiresCommitSignatures: schemas/* boolean */.zMY() }).nullish(),
})
    .nullish();
const protectionSchema = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ base: refSchema, head: refSchema }).nullish() })
    .nullish();
/** A reply whose only errors are for the field that admins alone may read. */
const nonAdminReply = schemas/* object */.Ikc({
    data: protectionSchema,
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* array */.YOg(schemas/* unknown */.L5J()).refine((it) => it.includes('branchProtectionRule')) })),
});
/** GitHub's 403 for a private repository whose plan has no rulesets. */
const NOT_IN_PLAN = /Upgrade to GitHub/i;
function signatureRuleCalls({ octokit, call, list }) {
    async function checkRulesets({ owner, repo }, branch) {
        const query = { owner, repo, branch, per_page: github_api/* PAGE_SIZE */.md };
        const pages = octokit.paginate.iterator(octokit.rest.repos.getBranchRules, query);
        const rules = await list(`the rules of ${branch}`, pages, schemas/* object */.Ikc({ type: schemas/* string */.YjP() }));
        return rules.some(({ type }) => type === 'required_signatures');
    }
    async function checkProtection({ owner, repo }, { base, head }) {
        const variables = { owner, repo, base: `refs/heads/${base}`, head: `refs/heads/${head}` };
        const reply = await (0,github_api/* retryUntilConfirmed */.em)(() => call("read the branches' protection", async () => protectionSchema.parse(await octokit.graphql(PROTECTION_QUERY, variables).catch(partialData))));
        return Object.values(reply?.repository ?? {}).some((ref) => ref?.refUpdateRule?.requiresSignatures ||
            ref?.branchProtectionRule?.requiresCommitSignatures);
    }
    return {
        /** Whether a ruleset or classic protection on either branch requires it. Throws if unknown. */
        async requiresSignatures(address, branches) {
            const answers = await Promise.allSettled([
                checkRulesets(address, branches.base),
                checkRulesets(address, branches.head),
                checkProtection(address, branches),
            ]);
            if (answers.some((answer) => answer.status === 'fulfilled' && answer.value))
                return true;
            for (const answer of answers) {
                if (answer.status === 'rejected' && !isUnsupported(answer.reason))
                    throw answer.reason;
            }
            return false;
        },
    };
}
function partialData(error) {
    const reply = nonAdminReply.safeParse(error);
    if (!reply.success)
        throw error;
    return reply.data.data;
}
/** A server or a plan that lacks this kind of rule cannot enforce one. */
function isUnsupported(error) {
    return (0,errors/* hasProblem */.aH)(error, 'not-found', 'rejected') || NOT_IN_PLAN.test((0,core_errors/* explain */.WE)(error));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./build/github/threads.js


const THREADS_QUERY = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: ${github_api/* PAGE_SIZE */.md}, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id
          isResolved
          resolvedBy { login }
          comments(first: 1) { nodes { fullDatabaseId body } }
        }
      }
    }
  }
}`;
const threadSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    isResolved: schemas/* boolean */.zMY(),
    resolvedBy: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    comments: schemas/* object */.Ikc({
        nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ fullDatabaseId: coerce/* number */.ai().nullish(), body: schemas/* string */.YjP().catch('') })),
    }),
});
const pageSchema = schemas/* object */.Ikc({
    pageInfo: schemas/* object */.Ikc({ hasNextPage: schemas/* boolean */.zMY(), endCursor: schemas/* string */.YjP().nullish() }).optional(),
    nodes: schemas/* array */.YOg(threadSchema),
});
const replySchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ reviewThreads: pageSchema }) }),
});
/** These use GraphQL, because the REST API has no review threads. */
function threadCalls({ octokit, call }) {
    async function readPage({ owner, repo, number }, after) {
        const data = await octokit.graphql(THREADS_QUERY, { owner, repo, number, after });
        return replySchema.parse(data).repository.pullRequest.reviewThreads;
    }
    return {
        async listThreads(address) {
            const threads = [];
            let after;
            for (let page = 0; page < github_api/* MAX_PAGES */.Y0; page += 1) {
                const { nodes, pageInfo } = await (0,github_api/* retryUntilConfirmed */.em)(() => call('list the threads', () => readPage(address, after)));
                threads.push(...nodes.map(toReviewThread));
                if (!pageInfo?.hasNextPage)
                    break;
                after = pageInfo.endCursor;
            }
            return threads;
        },
        /** Resolves and reopens the threads, all in one request. */
        async changeThreads(changes) {
            if (changes.length === 0)
                return;
            const ids = Object.fromEntries(changes.map(({ id }, at) => [variableAt(at), id]));
            await (0,github_api/* retryUntilConfirmed */.em)(() => call('resolve the threads', () => octokit.graphql(mutationFor(changes), ids)));
        },
    };
}
function toReviewThread({ id, isResolved, resolvedBy, comments }) {
    const { fullDatabaseId, body = '' } = comments.nodes[0] ?? {};
    const firstComment = { id: fullDatabaseId ?? undefined, body };
    return { id, isResolved, firstComment, resolvedBy: resolvedBy ?? undefined };
}
function variableAt(index) {
    return `threadId${index || ''}`;
}
function mutationFor(changes) {
    const variables = changes.map((_, at) => `$${variableAt(at)}: ID!`);
    const steps = changes.map(({ isResolved }, at) => {
        const step = isResolved ? 'resolveReviewThread' : 'unresolveReviewThread';
        return `step${at}: ${step}(input: { threadId: $${variableAt(at)} }) { thread { id } }`;
    });
    return `mutation (${variables.join(', ')}) {\n${steps.join('\n')}\n}`;
}

;// CONCATENATED MODULE: ./build/github/client.js









function connectGitHub(connection) {
    const api = (0,github_api/* createApi */.xP)(connection);
    return {
        ...(0,accounts/* accountCalls */.DN)(api),
        ...(0,comments/* commentCalls */.H)(api),
        ...threadCalls(api),
        ...checkCalls(api),
        ...issueCalls(api),
        ...commitCalls(api),
        ...signatureRuleCalls(api),
        async getPullRequest({ serverUrl, owner, repo, number }) {
            const { data } = await api.call(`read ${owner}/${repo}#${number} on ${serverUrl}`, () => api.octokit.rest.pulls.get({ owner, repo, pull_number: number }));
            return (0,parse_pull_request/* parsePullRequest */.y)(data, serverUrl, `${owner}/${repo}`);
        },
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

/***/ 47307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ toGitHubError),
/* harmony export */   aH: () => (/* binding */ hasProblem),
/* harmony export */   fm: () => (/* binding */ StillRateLimitedError),
/* harmony export */   tX: () => (/* binding */ rateLimitOf)
/* harmony export */ });
/* unused harmony export GitHubError */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(961);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71153);



const PROBLEMS = {
    'bad-token': {
        kind: 'usage',
        message: 'GitHub does not accept the token',
        remedy: 'Check that it is complete, has not expired and is for this server.',
    },
    forbidden: {
        kind: 'usage',
        message: 'GitHub denied the token access',
        remedy: "Check the token's permissions, and that its organization has authorized it.",
    },
    'not-found': {
        kind: 'usage',
        message: 'GitHub did not find it',
        remedy: 'Check the address, and that the token may read the repository.',
    },
    rejected: {
        kind: 'failure',
        message: 'GitHub rejected the request',
        remedy: 'If it happens again, report it with a debug log.',
    },
    'rate-limited': {
        kind: 'failure',
        message: "GitHub's rate limit was reached",
        remedy: 'Run again later.',
    },
    unavailable: {
        kind: 'failure',
        message: 'GitHub gave no usable answer',
        remedy: "Check the network and the server's address, then run again.",
    },
    /** A write that may or may not have been applied. */
    unconfirmed: {
        kind: 'failure',
        message: 'GitHub did not confirm the request',
        remedy: 'Run again: nothing is posted twice.',
    },
};
class GitHubError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeCraftError */ .W0 {
    name = 'GitHubError';
    problem;
    /** `action` follows "Could not". No `cause` is kept, since it would hold the whole request. */
    constructor(problem, action, detail) {
        const { kind, message, remedy } = PROBLEMS[problem];
        super({
            code: `github-${problem}`,
            kind,
            message: `Could not ${action}: ${message} (${detail}).`,
            remedy,
        });
        this.problem = problem;
    }
}
function hasProblem(error, ...problems) {
    return error instanceof GitHubError && problems.includes(error.problem);
}
const NOT_IMPLEMENTED = 501;
const failedRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    request: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ method: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) }).optional(),
});
/** GraphQL answers 200, and says what went wrong in the body. */
const failedQuery = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })).min(1),
});
const QUERY_PROBLEMS = {
    FORBIDDEN: 'forbidden',
    INSUFFICIENT_SCOPES: 'forbidden',
    NOT_FOUND: 'not-found',
    RATE_LIMITED: 'rate-limited',
};
/** Thrown in place of a request that GitHub has told us not to make yet. */
class StillRateLimitedError extends Error {
}
/** GitHub answers 403 both to a missing permission and to too many requests. */
function rateLimitOf(error) {
    const { response, message = '' } = failedRequest.safeParse(error).data ?? {};
    if (response?.status !== 403 && response?.status !== 429)
        return undefined;
    if (response.headers['retry-after'] !== undefined)
        return 'secondary';
    if (response.headers['x-ratelimit-remaining'] === '0')
        return 'primary';
    return response.status === 429 || /\brate limit|\babuse detection/i.test(message)
        ? 'secondary'
        : undefined;
}
function problemOf({ request, response }) {
    if (!response || (response.status >= 500 && response.status !== NOT_IMPLEMENTED)) {
        return request.method === 'POST' ? 'unconfirmed' : 'unavailable';
    }
    if (response.status === 401)
        return 'bad-token';
    if (response.status === 403)
        return 'forbidden';
    return response.status === 404 ? 'not-found' : 'rejected';
}
function toGitHubError(error, action) {
    if (error instanceof StillRateLimitedError)
        return new GitHubError('rate-limited', action, error.message);
    const [queryError] = failedQuery.safeParse(error).data?.errors ?? [];
    if (queryError) {
        const problem = QUERY_PROBLEMS[queryError.type ?? ''] ?? 'rejected';
        return new GitHubError(problem, action, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(queryError.message, 200));
    }
    const failed = failedRequest.safeParse(error).data;
    if (!failed) {
        const detail = error instanceof zod__WEBPACK_IMPORTED_MODULE_3__/* .ZodError */ .G ? 'unexpected reply format' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        return new GitHubError('unavailable', action, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(detail, 200));
    }
    const status = failed.response && `HTTP ${failed.response.status}`;
    if (rateLimitOf(error))
        return new GitHubError('rate-limited', action, status ?? '');
    // Octokit appends a link to the API's reference, and a proxy may answer with a whole page.
    const message = failed.message.replace(/ - https?:\S+$/, '').replace(/\s+/g, ' ');
    const detail = [status, (0,_core_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(message, 200)].filter(Boolean).join(', ');
    return new GitHubError(problemOf(failed), action, detail);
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

/***/ 25141:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createFetch)
/* harmony export */ });
/* harmony import */ var _proxy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12749);

/** Node's built-in `fetch` times out after this long, and a local model can take longer. */
const NODE_FETCH_TIMEOUT_MS = 300_000;
/**
 * Creates the `fetch` for a client of `baseUrl`, using the proxy that `env` sets for it. Nothing
 * global is changed. Throws at once if the proxy variable is malformed.
 */
function createFetch(baseUrl, env, { timeoutMs = 0 } = {}) {
    const needsOwnAgent = (0,_proxy_js__WEBPACK_IMPORTED_MODULE_0__/* .proxyFor */ .iJ)(baseUrl, env) || timeoutMs > NODE_FETCH_TIMEOUT_MS;
    if (!needsOwnAgent)
        return (input, init) => fetch(input, init);
    let loaded;
    return async (input, init) => {
        // undici is slow to load, and most runs never need it.
        loaded ??= Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(4216)]).then(__webpack_require__.bind(__webpack_require__, 14216)).then(({ createProxyFetch }) => createProxyFetch(env));
        return (await loaded)(input, init);
    };
}


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string),
/* harmony export */   ai: () => (/* binding */ number)
/* harmony export */ });
/* unused harmony exports boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedNumber */ .qG(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodNumber */ .rSt, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
