export const id = 7284;
export const ids = [7284,1971];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 27284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ splitList),
/* harmony export */   y: () => (/* binding */ parseTextSettings)
/* harmony export */ });
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63519);
/* harmony import */ var _describe_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83090);


const TRUE = /^(true|yes|on|1)$/i;
const FALSE = /^(false|no|off|0)$/i;
const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d+)?|\.\d+)$/;
/** A comma inside braces belongs to its glob, as in `*.{js,ts}`. */
const LIST_ITEM = /(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}|[^,\n])+/g;
/** Reads flags or Action inputs, keyed by setting. `nameOf` gives the name that the user typed. */
function parseTextSettings(values, nameOf) {
    const typed = Object.entries(values).flatMap(([key, value]) => {
        const text = value?.trim();
        // The runner passes every input that a workflow leaves out as an empty string.
        if (!text)
            return [];
        return [[key, (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .isSettingKey */ .s)(key) ? fromText(text, (0,_describe_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(key)) : text]];
    });
    return (0,_check_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSettings */ .E)(Object.fromEntries(typed), (key) => nameOf(key));
}
/** Text that does not convert stays text, for the check to refuse in its own words. */
function fromText(text, shape) {
    if (shape.enum)
        return text.toLowerCase();
    switch (shape.type) {
        case 'boolean':
            return toBoolean(text) ?? text;
        case 'integer':
        case 'number':
            return NUMBER.test(text) ? Number(text.replaceAll('_', '')) : text;
        case 'array':
            return splitList(text).map((item) => (shape.items ? fromText(item, shape.items) : item));
        case 'object':
        case 'string':
            return text;
    }
}
function toBoolean(text) {
    if (TRUE.test(text))
        return true;
    return FALSE.test(text) ? false : undefined;
}
function splitList(text) {
    const items = text.match(LIST_ITEM) ?? [];
    return items.map((item) => item.trim()).filter((item) => item !== '');
}


/***/ }),

/***/ 23627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
function count(amount, singular, plural = `${singular}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}
/** The first few of a list, and how many more there are. */
function listSome(items, most = 3) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function truncate(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}


/***/ }),

/***/ 98357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   badUsage: () => (/* binding */ badUsage),
/* harmony export */   optionsOf: () => (/* binding */ optionsOf)
/* harmony export */ });
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27284);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62807);
/* harmony import */ var _shard_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61971);



const WEB_ADDRESS = /^https?:\/\//i;
function optionsOf(targets, flags) {
    const { repoPath, base, shard, write, sandbox, cacheDir } = flags;
    const pullRequest = pullRequestOf(targets, flags);
    if (flags.publish)
        (0,_shard_js__WEBPACK_IMPORTED_MODULE_2__.refuseShard)({ shard });
    if (flags.publish && pullRequest === undefined) {
        throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
    }
    const typed = {
        agents: flags.agents?.join(','),
        model: flags.model,
        depth: flags.depth,
        cache: flags.cache === false ? 'false' : undefined,
        'custom-prompt': flags.customPrompt,
        severity: flags.severity,
        'fail-on': flags.failOn,
        'setup-command': flags.setupCommand,
        'test-command': flags.testCommand,
        'test-report': flags.testReport,
        'test-env': flags.testEnv,
        compare: flags.compare,
        'compare-seconds': flags.compareSeconds,
        'max-minutes': flags.maxMinutes,
        'max-disk-gb': flags.maxDiskGb,
        'max-tokens': flags.maxTokens,
        'allow-failing-tests': flags.allowFailingTests ? 'true' : undefined,
    };
    const settings = (0,_config_text_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTextSettings */ .y)(typed, (key) => `--${key}`);
    const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
    return {
        repoPath,
        paths,
        base,
        pullRequest,
        settings,
        configFile: flags.config,
        mcpConfig: flags.mcpConfig,
        sarif: flags.sarif,
        shard,
        write,
        sandbox,
        cacheDir,
    };
}
function pullRequestOf(targets, flags) {
    const { owner, repo, prNumber } = flags;
    const urls = targets.filter((target) => WEB_ADDRESS.test(target));
    const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
    if (urls.length + Number(hasParts) > 1) {
        throw badUsage('More than one pull request is named.', 'Check them one at a time.');
    }
    if (!hasParts)
        return urls[0];
    if (!owner || !repo || !prNumber) {
        throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
    }
    if (!/^#?[1-9]\d*$/.test(prNumber)) {
        throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
    }
    return { owner, repo, number: Number(prNumber.replace('#', '')) };
}
function badUsage(message, remedy) {
    return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .usageError */ .Wp)({ code: 'bad-usage', message, remedy });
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


/***/ })

};
