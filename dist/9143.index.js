export const id = 9143;
export const ids = [9143];
export const modules = {

/***/ 99143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33094);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21210);
/* harmony import */ var _portable_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39975);
/* harmony import */ var _schema_fallback_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32014);
/* harmony import */ var _token_count_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56013);
// This SDK is past its end of life. No other file may import it, so that it is easy to replace.






const STOPS = {
    STOP: 'complete',
    MAX_TOKENS: 'cut-off',
    CONTINUATION: 'cut-off',
    MALFORMED_RESPONSE: 'cut-off',
    // These come with no usable content, so the loop asks for a correction.
    MALFORMED_FUNCTION_CALL: 'complete',
    UNEXPECTED_TOOL_CALL: 'complete',
};
const part = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    thought: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    functionCall: zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(), name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), args: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional() })
        .optional(),
});
const candidate = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ parts: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(part).default([]) }).optional(),
    finishReason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('STOP'),
});
const generation = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    candidates: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(candidate).default([]),
    promptFeedback: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ blockReason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }).optional(),
    usageMetadata: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        promptTokenCount: _token_count_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenCount */ .j,
        cachedContentTokenCount: _token_count_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenCount */ .j,
        candidatesTokenCount: _token_count_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenCount */ .j,
        thoughtsTokenCount: _token_count_js__WEBPACK_IMPORTED_MODULE_4__/* .tokenCount */ .j,
    })
        .prefault({
        promptTokenCount: 0,
        cachedContentTokenCount: 0,
        candidatesTokenCount: 0,
        thoughtsTokenCount: 0,
    }),
});
function connect(endpoint) {
    const { baseUrl, key = '', id = _defaults_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY.gemini.id } = endpoint;
    const model = new _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenerativeAI */ .ij(key).getGenerativeModel({ model: id }, { baseUrl });
    async function generate(request, sendsSchema) {
        // The SDK ignores a signal that is already aborted.
        request.signal.throwIfAborted();
        // The SDK keeps only the message of a network error, and drops its cause.
        let networkError;
        const send = (input, init) => endpoint.fetch(input, init).catch((error) => {
            networkError = error;
            throw error;
        });
        try {
            const result = await withFetch(send, () => model.generateContent(buildBody(request, sendsSchema), { signal: request.signal }));
            return readGeneration(result.response);
        }
        catch (error) {
            if (error instanceof _google_generative_ai__WEBPACK_IMPORTED_MODULE_0__/* .GoogleGenerativeAIFetchError */ .q8) {
                // The SDK puts the address and the status before Google's own sentence.
                error.message = error.message.replace(/^.*?: \[\d{3} [^\]]*\] /, '');
            }
            throw networkError ?? error;
        }
    }
    return { id, complete: (0,_schema_fallback_js__WEBPACK_IMPORTED_MODULE_3__/* .withSchemaFallback */ .k)(generate) };
}
/**
 * The SDK has no option for a `fetch`, but it reads the global one before its first `await`. The
 * global is put back in the same synchronous step, so no other code can see the change.
 */
function withFetch(send, start) {
    const original = globalThis.fetch;
    globalThis.fetch = send;
    try {
        return start();
    }
    finally {
        globalThis.fetch = original;
    }
}
/** Both kinds of `JsonSchema` field are newer than the SDK's types, but the SDK passes them on. */
function buildBody(request, sendsSchema) {
    const { system, messages, output, maxOutputTokens } = request;
    const body = { systemInstruction: system, contents: messages.flatMap(toContents) };
    if ('tools' in output) {
        const functionDeclarations = output.tools.map(({ name, description, inputSchema }) => ({
            name,
            description,
            parametersJsonSchema: (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .portableSchema */ .h)(inputSchema, { vendor: 'gemini', isForTool: true }),
        }));
        return { ...body, tools: [{ functionDeclarations }], generationConfig: { maxOutputTokens } };
    }
    const responseJsonSchema = sendsSchema
        ? (0,_portable_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .portableSchema */ .h)(output.schema, { vendor: 'gemini' })
        : undefined;
    return {
        ...body,
        generationConfig: { maxOutputTokens, responseMimeType: 'application/json', responseJsonSchema },
    };
}
/** The results of parallel calls must share one turn. */
function toContents(message) {
    if (message.role !== 'tools') {
        return [
            { role: message.role === 'user' ? 'user' : 'model', parts: [{ text: message.content }] },
        ];
    }
    const responses = message.results.map(({ call: { id, name }, content }) => ({
        functionResponse: { ...(id && { id }), name, response: { output: content } },
    }));
    return [
        { role: 'model', parts: message.original },
        { role: 'user', parts: responses },
    ];
}
/** The SDK's `text()` would mix thoughts into the answer, and hide that it was cut off. */
function readGeneration(response) {
    const { candidates, promptFeedback, usageMetadata: usage } = generation.parse(response);
    const [first] = candidates;
    const reason = promptFeedback?.blockReason ?? first?.finishReason ?? 'STOP';
    const parts = first?.content?.parts ?? [];
    const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
    return {
        text: parts.map(({ text = '', thought }) => (thought ? '' : text)).join(''),
        calls: calls.map(({ id = '', name, args = {} }) => ({ id, name, input: JSON.stringify(args) })),
        original: parts,
        stop: STOPS[reason] ?? 'refused',
        inputTokens: usage.promptTokenCount,
        cachedTokens: usage.cachedContentTokenCount,
        outputTokens: usage.candidatesTokenCount + usage.thoughtsTokenCount,
    };
}


/***/ }),

/***/ 39975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ portableSchema)
/* harmony export */ });
/** `description` is left out, because the prompt's copy of the schema already pays for it. */
const KEYWORDS = {
    anthropic: ['title', 'type', 'enum'],
    // On a list of rich objects, a length exceeds Gemini's undocumented limit on complexity.
    gemini: ['title', 'type', 'enum', 'minimum', 'maximum'],
    other: ['title', 'type', 'enum', 'minimum', 'maximum', 'minItems', 'maxItems'],
};
const TOOL_KEYWORDS = ['description', 'required'];
/**
 * Narrows a schema to what a provider's strict mode accepts: few
 * keywords, closed objects, every key required. The reply is still checked against the whole.
 */
function portableSchema(schema, options) {
    if (schema.$ref)
        return { $ref: schema.$ref };
    const keywords = [...KEYWORDS[options.vendor], ...(options.isForTool ? TOOL_KEYWORDS : [])];
    const kept = keywords.filter((keyword) => keyword in schema);
    const result = Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]]));
    const choices = schema.anyOf ?? schema.oneOf;
    if ('const' in schema)
        result.enum = [schema.const];
    if (Array.isArray(choices))
        result.anyOf = choices.map((it) => portableSchema(it, options));
    if (isObject(schema.items))
        result.items = portableSchema(schema.items, options);
    if (isObject(schema.$defs))
        result.$defs = portableSchemas(schema.$defs, options);
    if (isObject(schema.properties)) {
        result.properties = portableSchemas(schema.properties, options);
        if (options.isForTool)
            return result;
        result.required = Object.keys(schema.properties);
        result.additionalProperties = false;
    }
    return result;
}
function portableSchemas(schemas, options) {
    return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [
        name,
        isObject(schema) ? portableSchema(schema, options) : schema,
    ]));
}
function isObject(value) {
    return typeof value === 'object' && value !== null;
}


/***/ }),

/***/ 32014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withSchemaFallback)
/* harmony export */ });
/* harmony import */ var _parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89323);

/** For providers that do not say when they reject a schema. The prompt has a copy of it. */
function withSchemaFallback(send) {
    let acceptsSchema = true;
    async function sendForSchema(request) {
        if (acceptsSchema) {
            try {
                return await send(request, true);
            }
            catch (error) {
                if (!isUnexplainedRejection(error))
                    throw error;
            }
        }
        try {
            const reply = await send(request, false);
            acceptsSchema = false;
            return { ...reply, wasSchemaRefused: true };
        }
        catch (error) {
            // A second rejection shows that the schema was not the cause.
            if (!isUnexplainedRejection(error))
                acceptsSchema = false;
            throw error;
        }
    }
    return (request) => ('tools' in request.output ? send(request, false) : sendForSchema(request));
}
function isUnexplainedRejection(error) {
    const { fault, outputCap } = (0,_parse_sdk_error_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSdkError */ .U)(error);
    return fault === 'rejected' && !outputCap;
}


/***/ }),

/***/ 56013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ cachedTokenCount),
/* harmony export */   j: () => (/* binding */ tokenCount)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** A count in a provider's report of usage, where any field may be missing or null. */
const tokenCount = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().catch(0);
const cachedTokenCount = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ cached_tokens: tokenCount })
    .transform((details) => details.cached_tokens)
    .catch(0);


/***/ })

};
