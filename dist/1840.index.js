export const id = 1840;
export const ids = [1840];
export const modules = {

/***/ 71840:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connectMcp: () => (/* binding */ connectMcp)
});

// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/public-CN4qhfnu.mjs + 3 modules
var public_CN4qhfnu = __webpack_require__(77562);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/index.mjs + 2 modules
var dist = __webpack_require__(93638);
// EXTERNAL MODULE: ./node_modules/@modelcontextprotocol/client/dist/stdio.mjs
var stdio = __webpack_require__(42494);
// EXTERNAL MODULE: ./build/core/errors.js
var errors = __webpack_require__(62807);
// EXTERNAL MODULE: ./build/core/version.js
var version = __webpack_require__(18614);
// EXTERNAL MODULE: ./build/http/fetch.js
var fetch = __webpack_require__(25141);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./build/core/secrets/redact.js + 6 modules
var redact = __webpack_require__(77427);
// EXTERNAL MODULE: ./build/core/text/format.js
var format = __webpack_require__(71153);
// EXTERNAL MODULE: ./build/core/text/lines.js
var text_lines = __webpack_require__(92671);
;// CONCATENATED MODULE: ./build/mcp/to-model-tool.js





const MAX_DESCRIPTION_LENGTH = 500;
const MAX_NAME_LENGTH = 64;
const MAX_RESULT_LENGTH = 6000;
const MAX_READ_LENGTH = 1_000_000;
/** Wraps an MCP server's tool for an agent. */
function toModelTool(server, tool, client, options) {
    const { redactor, request } = options;
    const { $schema, ...inputSchema } = tool.inputSchema;
    return {
        name: `${server}_${tool.name}`.replace(/[^\w-]/g, '_').slice(-MAX_NAME_LENGTH),
        description: (0,format/* truncate */.xv)(tool.description ?? tool.name, MAX_DESCRIPTION_LENGTH).replace(/\s+/g, ' '),
        inputSchema,
        async run(given) {
            const input = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).safeParse((0,redact/* redactAll */.$I)(given, redactor)).data;
            if (!input)
                return 'Give a JSON object as the input.';
            try {
                const result = await client.callTool({ name: tool.name, arguments: input }, request);
                const texts = result.content.flatMap((part) => {
                    if (part.type === 'text')
                        return part.text;
                    return part.type === 'resource' && 'text' in part.resource ? part.resource.text : [];
                });
                const text = texts.join('\n') || JSON.stringify(result.structuredContent ?? 'Nothing.');
                return quoteResult(result.isError ? `The tool failed: ${text}` : text, redactor);
            }
            catch (error) {
                return quoteResult(`The tool failed: ${(0,errors/* explain */.WE)(error)}`, redactor);
            }
        },
    };
}
/** The text is redacted before it is cut, since half of a secret would not be recognised. */
function quoteResult(whole, redactor) {
    const text = whole.slice(0, MAX_READ_LENGTH);
    (0,redact/* hideSecretsIn */.zV)({ text, path: '' }, redactor);
    const lines = (0,text_lines/* splitLines */.uz)((0,format/* truncate */.xv)(redactor.redact(text), MAX_RESULT_LENGTH));
    return lines.map((line) => `> ${line}`).join('\n');
}

;// CONCATENATED MODULE: ./build/mcp/client.js






const TIMEOUT_MS = 30_000;
async function connectMcp(servers, { env, redactor, signal }) {
    const callOptions = { redactor, request: { timeout: TIMEOUT_MS, signal } };
    const connections = await Promise.all(servers.map((server) => connect(server, callOptions, env)));
    return {
        tools: connections.flatMap(({ tools }) => tools),
        problems: connections.flatMap(({ problems }) => problems),
        async close() {
            await Promise.allSettled(connections.map(({ close }) => close()));
        },
    };
}
async function connect(server, callOptions, env) {
    const client = new public_CN4qhfnu.t({ name: 'codecraft', version: version/* VERSION */.x });
    const close = () => client.close();
    try {
        await client.connect(createTransport(server, env), callOptions.request);
        const { tools: offered } = await client.listTools(undefined, callOptions.request);
        const allowed = offered.filter(({ name }) => server.tools.includes(name));
        const missing = server.tools.filter((wanted) => !allowed.some(({ name }) => name === wanted));
        return {
            tools: allowed.map((tool) => toModelTool(server.name, tool, client, callOptions)),
            problems: missing.map((name) => `The MCP server \`${server.name}\` has no tool \`${name}\`.`),
            close,
        };
    }
    catch (error) {
        const problem = `The MCP server \`${server.name}\` could not be used: ${(0,errors/* explain */.WE)(error)}`;
        return { tools: [], problems: [problem], close };
    }
}
/** A local server gets `PATH`, `HOME` and the like, and only the secrets that its config names. */
function createTransport(server, ownEnv) {
    if ('url' in server) {
        const options = {
            requestInit: { headers: server.headers },
            fetch: (0,fetch/* createFetch */.H)(server.url, ownEnv),
        };
        return new dist/* StreamableHTTPClientTransport */.jS(new URL(server.url), options);
    }
    const { command, args, env } = server;
    // The server's stderr is discarded, because it has not been redacted.
    return new stdio/* StdioClientTransport */.oQ({ command, args: [...args], env, stderr: 'ignore' });
}


/***/ })

};
