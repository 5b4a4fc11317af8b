export const id = 6806;
export const ids = [6806];
export const modules = {

/***/ 56082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ connectChat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31612);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87007);



/** Two plainer formats, and the cap's other name. */
const MOST_ADAPTATIONS = 3;
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative().catch(0);
const parts = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch('') }))
    .transform((list) => list.map(({ text }) => text).join(''));
const choice = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    finish_reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        content: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), parts]).nullish(),
        refusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
    }),
});
const completion = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    choices: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([choice], zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()),
    usage: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).nullish(),
});
/** Starts with a strict schema, and remembers whatever the server wants instead. */
function connectChat(id, tokenCap, send) {
    // DeepSeek is known to refuse a schema, and the words in which it does so are not.
    const format = id.startsWith('deepseek-') ? 'json_object' : 'json_schema';
    let learnt = { format, tokenCap };
    function withRefusal(reply, used) {
        return used.format === format ? reply : { ...reply, wasSchemaRefused: true };
    }
    async function complete(request) {
        let dialect = learnt;
        for (let adaptations = 0;; adaptations++) {
            try {
                const reply = readCompletion(await send(buildBody(id, request, dialect), request.signal));
                // Only an answer shows that the dialect was the trouble, and not this one request.
                if (adaptations > 0)
                    learnt = dialect;
                return withRefusal(reply, dialect);
            }
            catch (error) {
                const next = adapt(dialect, error);
                if (!next || adaptations === MOST_ADAPTATIONS)
                    throw error;
                dialect = next;
            }
        }
    }
    return { id, complete };
}
function buildBody(id, request, { format, tokenCap }) {
    return {
        model: id,
        messages: [{ role: 'system', content: request.system }, ...request.messages],
        response_format: responseFormat(id, format, request.output),
        [tokenCap]: request.maxOutputTokens,
    };
}
function responseFormat(id, type, { name, schema }) {
    if (type === 'text')
        return undefined;
    if (type === 'json_object')
        return { type };
    const legalName = name.replace(/[^\w-]/g, '_').slice(0, 64);
    // Gateways such as OpenRouter pass the schema on to Gemini.
    const portable = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .portableSchema */ .h)(schema, { isForGemini: /gemini/i.test(id) });
    return { type, json_schema: { name: legalName, strict: true, schema: portable } };
}
function adapt(dialect, error) {
    const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .readFailure */ .f)(error);
    if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .classify */ .L)(failure) !== 'rejected' || failure.outputCap)
        return undefined;
    if (failure.text.includes(dialect.tokenCap)) {
        const tokenCap = dialect.tokenCap === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
        return { ...dialect, tokenCap };
    }
    const aboutFormat = /response.format|schema|json.(object|mode)|structured output|invalid.argument/i;
    if (dialect.format === 'text' || !aboutFormat.test(failure.text))
        return undefined;
    return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
function readCompletion(body) {
    const { choices, usage } = completion.parse(body);
    return {
        text: choices[0].message.content ?? '',
        stop: stopOf(choices[0]),
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
    };
}
function stopOf({ finish_reason: reason, message }) {
    if (message.refusal || reason === 'content_filter')
        return 'refused';
    return reason === 'length' ? 'cut-off' : 'complete';
}


/***/ }),

/***/ 36806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var _core_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71295);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23627);
/* harmony import */ var _chat_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56082);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21210);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31612);






async function connect(endpoint, signal) {
    const client = createClient(endpoint);
    const id = endpoint.id ?? (await findServedModel(client, signal));
    // Ollama ignores the newer name without a word, whereas those that refuse the older one say so.
    const tokenCap = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .isOpenAi */ .Dk)(endpoint.baseUrl) ? 'max_completion_tokens' : 'max_tokens';
    return (0,_chat_js__WEBPACK_IMPORTED_MODULE_2__/* .connectChat */ .B)(id, tokenCap, (body, signal) => client.chat.completions.create(body, { signal }));
}
function createClient({ baseUrl, key, fetch }) {
    const { timeoutMs } = (0,_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultsFor */ .wW)('openai', baseUrl);
    return new openai__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({
        baseURL: baseUrl,
        // The client insists on a key, even when the header is then left out.
        apiKey: key ?? 'none',
        defaultHeaders: key ? {} : { Authorization: null },
        organization: null,
        project: null,
        logLevel: 'off',
        maxRetries: 0,
        timeout: timeoutMs,
        fetch,
    });
}
async function findServedModel(client, signal) {
    const ids = await listModels(client, signal);
    // A gateway to OpenAI lists many models, or has no list.
    if (!ids || ids.includes(_defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.openai.id))
        return _defaults_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULTS */ .zY.openai.id;
    const [first] = ids;
    if (first && ids.length === 1)
        return first;
    const { host } = new URL(client.baseURL);
    throw new _core_model_js__WEBPACK_IMPORTED_MODULE_1__/* .ModelError */ .m({
        fault: 'unknown-model',
        message: first ? `${host} serves several models: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(ids)}.` : `${host} lists no model.`,
        remedy: `Name one in \`model\`, as \`openai/${first ?? 'ID'}\`.`,
    });
}
async function listModels(client, signal) {
    try {
        const { data } = await client.models.list({ signal });
        return data.map(({ id }) => id);
    }
    catch (error) {
        const { status } = (0,_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .readFailure */ .f)(error);
        if (status === 404 || status === 405 || status === 501)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 87007:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ portableSchema)
/* harmony export */ });
/** Not `description`: the prompt's copy of the schema has those, and each would be paid for twice. */
const PLAIN_KEYWORDS = ['title', 'type', 'enum', 'minimum', 'maximum'];
/** On a list of rich objects, these exceed Gemini's undocumented limit on a schema's complexity. */
const LENGTH_KEYWORDS = ['minItems', 'maxItems'];
/**
 * Narrows a schema to what Gemini and the strict modes of OpenAI and Groq all accept: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
function portableSchema(schema, { isForGemini }) {
    return narrow(schema, isForGemini ? PLAIN_KEYWORDS : [...PLAIN_KEYWORDS, ...LENGTH_KEYWORDS]);
}
function narrow(schema, keywords) {
    if (schema.$ref)
        return { $ref: schema.$ref };
    const kept = keywords.filter((keyword) => keyword in schema);
    const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
    const choices = schema.anyOf ?? schema.oneOf;
    if ('const' in schema)
        result.enum = [schema.const];
    if (Array.isArray(choices))
        result.anyOf = choices.map((choice) => narrow(choice, keywords));
    if (isObject(schema.items))
        result.items = narrow(schema.items, keywords);
    if (isObject(schema.$defs))
        result.$defs = narrowEach(schema.$defs, keywords);
    if (isObject(schema.properties)) {
        result.properties = narrowEach(schema.properties, keywords);
        result.required = Object.keys(schema.properties);
        result.additionalProperties = false;
    }
    return result;
}
function narrowEach(schemas, keywords) {
    return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [
        name,
        isObject(schema) ? narrow(schema, keywords) : schema,
    ]));
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}


/***/ })

};
