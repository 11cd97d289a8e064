"use strict";
exports.id = 63;
exports.ids = [63];
exports.modules = {

/***/ 3063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettingsFile: () => (/* binding */ parseSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _probe_basics_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2470);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2063);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7613);
// The settings file's YAML -> entries that know their lines.




const QUOTES = 'Put quotes around a value that starts with * or !';
const SHAPES = { one: 'one value', list: 'a list', map: 'a "name: value" on each line' };
function parseSettingsFile(name, text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    // Every scalar stays text, so that `off` is a level and no boolean.
    const { contents, errors, warnings } = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
    const placeOf = (offset = 0) => `${name}:${lineCounter.linePos(offset).line}:`;
    const refusal = (node, why) => new _entry_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidSetting */ .CS(`${placeOf((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(node) ? node.range?.[0] : 0)} ${why}.`);
    const error = errors[0] ?? warnings[0];
    if (error) {
        const why = /TAG|ALIAS/.test(error.code) ? QUOTES : (0,_probe_basics_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(error.message, _probe_basics_text_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_QUOTED */ .kW);
        throw new _entry_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidSetting */ .CS(`${placeOf(error.pos[0])} This is not valid YAML. ${why}.`);
    }
    function entryOf(node, key) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            throw refusal(node, QUOTES);
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node))
            throw refusal(node, `"${key}" takes plain text here`);
        return { value: String(node.value).trim(), where: `${placeOf(node.range?.[0])} "${key}"`, fromFile: true };
    }
    function entriesIn(node, { key, shape }) {
        if (shape === 'map' && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) {
            return node.items.map((pair) => {
                const entry = entryOf(pair.key, key);
                return { ...entry, value: `${entry.value}=${pair.value ? entryOf(pair.value, key).value : ''}` };
            });
        }
        if (shape === 'list' && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            return node.items.map((item) => entryOf(item, key));
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) || (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node))
            throw refusal(node, `"${key}" takes ${SHAPES[shape]}`);
        // A block of lines, as in a workflow.
        return node ? (0,_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(entryOf(node, key), shape) : [];
    }
    if (contents === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(contents) && contents.value === ''))
        return new Map();
    const keys = _declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .DECLARATIONS */ .U.map(({ key }) => key).join(', ');
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(contents))
        throw refusal(contents, `Expected keys with values. Allowed: ${keys}`);
    return new Map(contents.items.map((pair) => {
        const { value: key } = entryOf(pair.key, 'a key');
        const declaration = _declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .DECLARATIONS */ .U.find((candidate) => candidate.key === key.toLowerCase());
        if (!declaration)
            throw refusal(pair.key, `Unknown key ${(0,_probe_basics_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(key)}. Allowed: ${keys}`);
        return [declaration.key, entriesIn(pair.value, declaration)];
    }));
}


/***/ })

};
;