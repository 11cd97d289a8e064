#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 298:
/***/ ((module) => {

// A simple implementation of make-array
function makeArray (subject) {
  return Array.isArray(subject)
    ? subject
    : [subject]
}

const UNDEFINED = undefined
const EMPTY = ''
const SPACE = ' '
const ESCAPE = '\\'

// The characters that carry a meaning of their own inside a regular
//   expression, so a literal one has to be escaped before it is emitted.
const REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/
const BOM = '\uFEFF'
// A run of two or more asterisks is a globstar (#175)
const REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/
const REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/
const REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/
const REGEX_SPLITALL_CRLF = /\r?\n/g

// Invalid:
// - /foo,
// - ./foo,
// - ../foo,
// - .
// - ..
// Valid:
// - .foo
const DOUBLE_SLASH = '//'
const SLASH_CODE = 47
const DOT_CODE = 46


const SLASH = '/'

// Do not use ternary expression here, since "istanbul ignore next" is buggy
let TMP_KEY_IGNORE = 'node-ignore'
/* istanbul ignore else */
if (typeof Symbol !== 'undefined') {
  TMP_KEY_IGNORE = Symbol.for('node-ignore')
}
const KEY_IGNORE = TMP_KEY_IGNORE

const define = (object, key, value) => {
  Object.defineProperty(object, key, {value})
  return value
}

const RETURN_FALSE = () => false

// > The range notation, e.g. [a-zA-Z],
// > can be used to match one of the characters in a range.
//
// gitignore(5) defers to fnmatch(3) for this, and git implements it in
//   `wildmatch.c`.  A bracket expression has a sub-grammar of its own, which
//   is neither the surrounding pattern grammar nor the JavaScript one:
//
//   - a `]` right after `[` or `[!` is a literal member, not the terminator
//   - `[:alpha:]` names one of twelve POSIX classes
//   - `\` escapes the next member, `]` included
//   - `*`, `?` and `.` are plain literal members
//   - an unterminated expression makes the whole pattern match nothing
//
// which means the expression can not be located -- let alone translated -- by
//   a regular expression.  It is scanned out of the pattern before the
//   replacers below run, and put back once they are done, so that neither the
//   metacharacter escaper nor the `?` / `*` replacers ever see its body.

// git classifies with its own ASCII-only ctype macros (`wildmatch.c`), never
//   with the C library ones, so these must not be mapped onto `\d` / `\w` /
//   `\s`, which are wider.  `/` is left out of every expansion, because a
//   bracket expression never matches a path separator.
const POSIX_CLASSES = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  blank: ' \\t',
  cntrl: '\\x00-\\x1f\\x7f',
  digit: '0-9',
  graph: '!-.0-~',
  lower: 'a-z',
  print: ' -.0-~',
  punct: '!-.:-@\\[-`{-~',
  // git's `sane-ctype.h` classifies \v and \f as control, not space,
  //   unlike C's `isspace`
  space: ' \\t\\n\\r',
  upper: 'A-Z',
  xdigit: '0-9A-Fa-f'
}

const CLASS_MEMBERS_TO_ESCAPE = '\\]^-['

const escapeMember = char => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0
  ? char
  : ESCAPE + char

// > if (matched == negated || ((flags & WM_PATHNAME) && text_ch == '/'))
// >   return WM_ABORT_TO_STARSTAR;                     (git, `wildmatch.c`)
// A bracket expression never matches a path separator, whatever its members
//   say, so a negated class gets `/` as one more excluded character, while a
//   plain one -- where a literal member or a range could still let `/` in --
//   is guarded with a lookahead, `/` being impossible to subtract from a
//   JavaScript character class.
const NON_SLASH = '(?!\\/)'

const classSource = (negated, body) => {
  if (negated) {
    return `[^\\/${body}]`
  }

  const source = `[${body}]`

  return new RegExp(source).test('/')
    ? NON_SLASH + source
    : source
}

// Scan the bracket expression that starts at `pattern[start] === '['`,
//   mirroring the member loop of git's `wildmatch.c`.
// @returns {{end: number, source: string} | null} `null` if the expression is
//   never terminated, which makes the whole pattern match nothing.
const scanBracket = (pattern, start) => {
  const {length} = pattern
  let index = start + 1
  let negated = EMPTY

  const lead = pattern[index]
  if (lead === '!' || lead === '^') {
    negated = '^'
    index ++
  }

  let body = EMPTY

  // The member a `-` could start a range from, or EMPTY when the previous
  //   member can not open one (start of the body, or a range / POSIX class
  //   that has just closed)
  let prev = EMPTY

  // git scans the members with a do-while, so the first one is consumed
  //   unconditionally.  That is the whole reason a leading `]` is a member
  //   and not the terminator.
  for (;;) {
    const char = pattern[index]

    if (char === UNDEFINED) {
      return null
    }

    if (char === ESCAPE) {
      // A pattern can not end on a lone backslash -- `createRule` has
      //   already thrown it away -- so there is a character to read.
      const escaped = pattern[++ index]
      body += escapeMember(escaped)
      prev = escaped
    } else if (
      char === '-'
      && prev
      && index + 1 < length
      && pattern[index + 1] !== ']'
    ) {
      index ++
      let to = pattern[index]
      if (to === ESCAPE) {
        to = pattern[index += 1]
      }
      // An out-of-order range matches nothing in git but is a syntax error in
      //   JavaScript, so it is dropped.  Its lower bound stays: git tests it
      //   as a plain member before it ever looks at the `-`, so `[c-a]` does
      //   match `c`.
      if (prev <= to) {
        body += `-${escapeMember(to)}`
      }
      prev = EMPTY
    } else if (char === '[' && pattern[index + 1] === ':') {
      const nameStart = index + 2
      let end = nameStart
      while (end < length && pattern[end] !== ']') {
        end ++
      }

      if (end === length) {
        return null
      }

      if (end > nameStart && pattern[end - 1] === ':') {
        const name = pattern.slice(nameStart, end - 1)

        // An unknown class name makes the whole pattern match nothing
        if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
          return null
        }

        body += POSIX_CLASSES[name]
        prev = EMPTY
        index = end
      } else {
        // No `:]` to close it, so the `[` is a plain member and scanning
        //   resumes right after it.
        body += escapeMember('[')
        prev = '['
        index = nameStart - 2
      }
    } else {
      body += escapeMember(char)
      prev = char
    }

    index ++

    if (pattern[index] === ']') {
      return {
        end: index,
        source: classSource(negated, body)
      }
    }
  }
}

// An empty JavaScript class can never match, which is how a pattern that git
//   gives up on (`WM_ABORT_ALL`) is expressed here.
const NEVER_MATCH = '[]'

// A NUL can appear in neither a `.gitignore` line nor a path, which makes it
//   the one safe placeholder character.  A literal one in the pattern is
//   held aside all the same, so a collision is impossible by construction.
const PLACEHOLDER = '\u0000'
const REGEX_RESTORE_PLACEHOLDER = new RegExp(
  `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`, 'g'
)

// The one wildcard the chain does not expand for itself is a trailing `*`. How
//   it expands depends on the mode (`regex` vs `checkRegex`), so `_make` is
//   left to do it, and until then the pending wildcard travels as this marker.
//   That is what keeps it apart from a user-escaped literal `\*`: the unescape
//   steps collapse the escaped one to the exact `\*` a wildcard would leave
//   behind, so by the time `_make` runs the two are otherwise the same string
//   and a literal star gets wrongly rewritten into a wildcard. The marker is a
//   private-use character, and `extractBrackets` keeps one that came out of the
//   pattern apart from it, so the only marker `_make` ever turns back into a
//   real wildcard is the one this chain put there itself.
const TRAILING_WILDCARD = '\uE000'

// A trailing "/**" is deferred the same way, because `checkRegex` has to tell
//   it apart from a trailing "/*" (see `checkSourceOf`). For `.ignores()` it
//   still never matches the folder itself (#21).
const TRAILING_DOUBLESTAR = '\uE001'

// The three characters above mean something to the chain that builds the
//   source rather than to the path, so one that came out of the pattern is
//   held aside like a bracket expression instead of going straight out. Being
//   held is what makes it safe: the restore runs after the step that anchors
//   the source, so the character comes back in the middle of the source and
//   not at its end, which is the one place `_make` and `checkSourceOf` look
//   for a marker. Without it a pattern's own character lands where a pending
//   marker sits, and `_make` turns it into a real trailing wildcard.
//
// It is held as a one-member class rather than bare, in both of the branches
//   a reserved character can reach, so that the property can be
//   read off this function alone -- a reserved character never goes out on
//   its own -- rather than depending on where in the chain the restore
//   happens to run. In the expression built here `[x]` matches exactly what
//   `x` matches, none of the three being special to a regular expression or
//   inside a class, so no test can tell the two apart: the class is insurance,
//   and the paragraph above is the reason it is not needed.
const isReserved = char =>
  char === PLACEHOLDER
  || char === TRAILING_WILDCARD
  || char === TRAILING_DOUBLESTAR

// Replace every bracket expression with a placeholder the replacers below
//   leave alone, and translate it separately.
const extractBrackets = pattern => {
  const sources = []
  const hold = source =>
    `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`

  const {length} = pattern
  let out = EMPTY
  let index = 0

  while (index < length) {
    const char = pattern[index]

    if (char === ESCAPE) {
      // > Put a backslash ("\") in front of ... a character to make it literal.
      //                                            (gitignore(5) -> fnmatch(3))
      // A backslash quotes the next character, whatever it is, so `\d` is a
      //   literal `d`, not the regex digit class, and `\?` is a literal `?`,
      //   not a wildcard. Held aside as its literal here, the escape never
      //   reaches the replacers below, which would otherwise let `\d`, `\b`,
      //   `\1`, `\/` keep their regular-expression meaning, and would turn a
      //   `\?` into `[^\/]`.
      //
      // Three escapes are still left for the chain: `\*` (a literal star,
      //   told apart from a wildcard by `TRAILING_WILDCARD` and the wildcard
      //   replacers), `\[` (a literal bracket, the one `[` the bracket
      //   replacer still expects), and `\ ` (a quoted space, which one pass
      //   below rewrites in bulk -- holding each one aside instead costs more
      //   on a pattern built out of them).
      //
      // A quoted backslash is not among them. The chain doubles every
      //   backslash, then takes the doubling back out again, and a quoted one
      //   standing next to a character the chain also escapes left the two
      //   counts sharing a run, so one of the escapes was lost. Held here as
      //   the literal it means, it never joins that run.
      const escaped = pattern[index + 1]

      if (escaped === SLASH && index + 2 === length) {
        // Git removes a final directory slash before matching. An escape
        //   without a character after that removal makes the pattern invalid.
        out += hold(NEVER_MATCH)
      } else if (
        escaped === '*'
        || escaped === '['
        || escaped === SPACE
      ) {
        out += pattern.slice(index, index + 2)
      } else {
        out += hold(
          REGEX_LITERAL_SPECIAL.test(escaped)
            ? ESCAPE + escaped
            : isReserved(escaped)
              ? `[${escaped}]`
              : escaped
        )
      }

      index += 2
    } else if (isReserved(char)) {
      out += hold(`[${char}]`)
      index ++
    } else if (char === '[') {
      const scanned = scanBracket(pattern, index)

      if (scanned === null) {
        // git gives up on the whole pattern (`WM_ABORT_ALL`), so whatever
        //   follows can not make it match either.
        out += hold(NEVER_MATCH)
        index = length
      } else {
        out += hold(scanned.source)
        index = scanned.end + 1
      }
    } else {
      out += char
      index ++
    }
  }

  return {
    source: out,
    sources
  }
}

// A step of the chain below is normally a `[matcher, replacer]` pair handed
//   to `String.replace`. `DIRECT` marks the ones that are plain string work
//   instead, and take `(source, pattern)`.
//
// Anchoring the two ends is exactly that -- a test of one character and a
//   concatenation -- and putting it through the regular expression engine
//   cost a third of this chain for nothing: 167ns where 10ns does the same
//   job. The two are still steps in the same list, in the same places,
//   because their position in the order is part of what they mean.
const DIRECT = null

// A separator at the beginning or in the middle of a pattern, as opposed to
//   one at the very end.
const REGEX_INNER_SLASH = /\/(?!$)/
const WILDCARD = '[^\\/]*'

// > If the pattern ends with a slash,
// > it is removed for the purpose of the following description,
// > but it would only find a match with a directory.
// > In other words, foo/ will match a directory foo and paths underneath it,
// > but will not match a regular file or a symbolic link foo
// >  (this is consistent with the way how pathspec works in general in Git).
// '`foo/`' will not match regular file '`foo`' or symbolic link '`foo`'
// -> ignore-rules will not deal with it, because it costs extra `fs.stat` call
//      you could use option `mark: true` with `glob`

// '`foo/`' should not continue with the '`..`'
// The chain that turns one gitignore pattern into a regular expression
//   source, in order. A step is either
//
//   [matcher, replacer]            handed to `String.replace`
//   [matcher, replacer, required]  the same, but skipped outright unless
//                                    `required` appears in the string, which
//                                    the matcher cannot match without
//   [DIRECT, transform]            plain string work, taking (source, pattern)
//
// The `required` character is only ever a shortcut: finding it does not mean
//   the matcher will match, and not finding it means it cannot. It is there
//   because scanning for one character costs a fraction of running a matcher
//   that then finds nothing -- for the wildcard step, whose `[^\\]+`
//   backtracks its way through the whole string before giving up, 11ns
//   against 400ns.
const REPLACERS = [

  // Replace (\ ) with ' '
  // Only a space: an escaped tab or other whitespace is already a literal by
  //   the time it reaches here, and a bare tab must be left as one, not turned
  //   into a space.
  // (\ ) -> ' '
  // (\\ ) -> '\\ '
  // (\\\ ) -> '\\ '
  [
    // A run of backslashes is taken whole, from its first one, so no match
    //   ever starts again inside it -- `(\\+?) ` did, which made a long run
    //   quadratic.
    /(\\+)( ?)/g,
    (_, run, space) => space
      ? run.slice(0, run.length - run.length % 2) + SPACE
      : run,
    ESCAPE + SPACE
  ],

  // git's wildmatch() reads a run of two or more asterisks as one globstar
  //   whenever the run fills a path segment: it starts the pattern or follows
  //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
  //   already `**`; a longer one is folded into `**` here, so the steps
  //   below only ever have to know `**`.
  // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
  // git also takes a run beside a literal prefix (`a***/b`) or beside an
  //   escaped slash (`***\/b`) as a globstar, and this does not; the README
  //   lists both, under "A run of asterisks".
  [
    /(^|\/)\*{3,}(?=\/|$)/g,
    (_, start) => `${start}**`,
    '*'
  ],

  // Escape metacharacters
  // which is written down by users but means special for regular expressions.

  // > There are 12 characters with special meanings:
  // > - the backslash \,
  // > - the caret ^,
  // > - the dollar sign $,
  // > - the period or dot .,
  // > - the vertical bar or pipe symbol |,
  // > - the question mark ?,
  // > - the asterisk or star *,
  // > - the plus sign +,
  // > - the opening parenthesis (,
  // > - the closing parenthesis ),
  // > - and the opening square bracket [,
  // > - the opening curly brace {,
  // > These special characters are often called "metacharacters".
  [
    /[\\$.|*+(){^]/g,
    match => `\\${match}`
  ],

  [
    // > a question mark (?) matches a single character
    /(?!\\)\?/g,
    () => '[^/]',
    '?'
  ],

  // leading slash
  [

    // > A leading slash matches the beginning of the pathname.
    // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
    // A leading slash matches the beginning of the pathname
    /^\//,
    () => '^',
    SLASH
  ],

  // replace special metacharacter slash after the leading slash
  [
    /\//g,
    () => '\\/',
    SLASH
  ],

  [
    // > A leading "**" followed by a slash means match in all directories.
    // > For example, "**/foo" matches file or directory "foo" anywhere,
    // > the same as pattern "foo".
    // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
    // >   under directory "foo".
    // Notice that the '*'s have been replaced as '\\*'
    /^\^*(?:\\\*\\\*\\\/)+/,

    // '**/foo' <-> 'foo'
    () => '(?:^|\\/)',
    '*'
  ],

  // starting
  [
    // there will be no leading '/'
    //   (which has been replaced by section "leading slash")
    // If starts with '**', adding a '^' to the regular expression also works
    DIRECT,
    (source, pattern) => {
      // Nothing to anchor to, or already anchored (`^` or `(?:^|\/)`)
      if (!source || source[0] === '^' || source[0] === '(') {
        return source
      }

      // If has a slash `/` at the beginning or middle
      const anchor = !REGEX_INNER_SLASH.test(pattern)
        // > Prior to 2.22.1
        // > If the pattern does not contain a slash /,
        // >   Git treats it as a shell glob pattern
        // Actually, if there is only a trailing slash,
        //   git also treats it as a shell glob pattern

        // After 2.22.1 (compatible but clearer)
        // > If there is a separator at the beginning or middle (or both)
        // > of the pattern, then the pattern is relative to the directory
        // > level of the particular .gitignore file itself.
        // > Otherwise the pattern may also match at any level below
        // > the .gitignore level.
        ? '(?:^|\\/)'

        // > Otherwise, Git treats the pattern as a shell glob suitable for
        // >   consumption by fnmatch(3)
        : '^'

      return anchor + source
    }
  ],

  // two globstars
  [
    // Use lookahead assertions so that we could match more than one `'/**'`
    /\\\/\\\*\\\*(?=\\\/|$)/g,

    // Zero, one or several directories
    // should not use '*', or it will be replaced by the next replacer

    // Check if it is not the last `'/**'`
    (_, index, str) => index + 6 < str.length

      // case: /**/ at the end of the pattern, i.e. a trailing `'/**/'`
      // > A trailing `"/**/"` (a trailing `"/**"` restricted to directories)
      // >   matches everything inside, but it should not match the current
      // >   folder itself, so it requires at least one directory segment.
      // 'a/**/' matches 'a/b/', 'a/x/y/' but not 'a/'
      ? str.slice(index + 6) === '\\/'
        ? '(?:\\/[^\\/]+)+'

        // case: /**/
        // > A slash followed by two consecutive asterisks then a slash matches
        // >   zero or more directories.
        // > For example, "a/**/b" matches "a/b", "a/x/b", "a/x/y/b" and so on.
        // '/**/'
        : '(?:\\/[^\\/]+)*'

      // case: /**
      // > A trailing `"/**"` matches everything inside.

      // #21: everything inside but it should not include the current folder,
      //   resolved by `_make`
      : `\\/${TRAILING_DOUBLESTAR}`,
    '*'
  ],

  // normal intermediate wildcards
  [
    // Never replace escaped '*'
    // ignore rule '\*' will match the path '*'

    // 'abc.*/' -> go
    // 'abc.*'  -> skip this rule,
    //    coz trailing single wildcard will be handed by [trailing wildcard]
    /(^|[^\\])(?:\\\*)+(?!$)/g,

    // '*.js' matches '.js'
    // '*.js' doesn't match 'abc'
    // 1. An asterisk "*" matches anything except a slash.
    // 2. Other consecutive asterisks are considered regular asterisks
    //    and collapse into one non-slash wildcard run.
    (_, p1) => p1 + WILDCARD,
    '*'
  ],

  // trailing wildcard, held apart from a literal star
  [
    // The step above leaves a trailing `*` alone, so a single `\*` is all that
    //   can be left at the end here, and what stands in front of it says which
    //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
    //   nothing before it; a literal arrives as the user's own escape, which
    //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
    //   There is no third case: every backslash still reaching the chain is
    //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
    //   own character, so a longer run can never form. This runs while the
    //   two are still distinct, before the unescape steps below collapse the
    //   literal onto the very `\*` a wildcard leaves behind.
    /(^|[^\\])((?:\\\\)*)\\\*$/,

    (match, p1, p2) =>
      p2 === EMPTY
        // A real wildcard: carry it to `_make` as the marker, so the unescape
        //   steps and the trailing-wildcard rewrite can never mistake it for a
        //   literal `\*` (nor the reverse).
        ? p1 + TRAILING_WILDCARD
        // A literal star: leave it exactly as it stands for the unescape steps.
        : match,
    '*'
  ],

  [
    // unescape, revert step 3 except for back slash
    // For example, if a user escape a '\\*',
    // after step 3, the result will be '\\\\\\*'
    /\\\\\\(?=[$.|*+(){^])/g,
    () => ESCAPE,
    ESCAPE + ESCAPE
  ],

  [
    // '\\\\' -> '\\'
    /\\\\/g,
    () => ESCAPE,
    ESCAPE + ESCAPE
  ],

  [
    // Every real bracket expression -- POSIX classes included -- has already
    //   been held aside by `extractBrackets`, so the only `[` left in the
    //   pattern is an escaped, literal one.

    // A backslash could only stand at the end of the range if it quoted the
    //   `]`, and `\]` is held aside long before this.
    /\\\[([^\]/]*?)($|\])/g,

    // '\\[bar]' -> '\\\\[bar]'
    (match, range, close) => `\\[${range}${close}`,
    '['
  ],

  // ending
  [
    // 'js' will not match 'js.'
    // 'ab' will not match 'abc'
    DIRECT,

    // WTF!
    // https://git-scm.com/docs/gitignore
    // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
    // which re-fixes #24, #38

    // > If there is a separator at the end of the pattern then the pattern
    // > will only match directories, otherwise the pattern can match both
    // > files and directories.

    // 'js*' will not match 'a.js'
    // 'js/' will not match 'a.js'
    // 'js' will match 'a.js' and 'a.js/'
    source => {
      const last = source[source.length - 1]

      // The pattern is empty, or ends in a pending marker `_make` owns --
      //   the trailing wildcard, or a trailing "/**". A trailing `*` that is
      //   not the marker is a literal star, which anchors like any other
      //   final character.
      if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
        return source
      }

      return last === SLASH
        // foo/ will not match 'foo'
        ? `${source}$`
        // foo matches 'foo' and 'foo/'
        : `${source}(?=$|\\/$)`
    }
  ]
]

const REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/
const MODE_IGNORE = 'regex'
const MODE_CHECK_IGNORE = 'checkRegex'
const UNDERSCORE = '_'

const replaceTrailingWildcard = (_, p1) => {
  const prefix = p1
    // '\^':
    // '/*' does not match EMPTY
    // '/*' does not match everything

    // '\\\/':
    // 'abc/*' does not match 'abc/'
    ? `${p1}[^/]+`

    // 'a*' matches 'a'
    // 'a*' matches 'aa'
    : '[^/]*'

  return `${prefix}(?=$|\\/$)`
}

const REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/

// 'abc/**' matches everything under 'abc', but not 'abc/' itself (#21):
//   requiring one arbitrary character (line terminators included, #176)
//   after 'abc/' is necessary and sufficient for `.test(path)`.
const replaceTrailingDoublestar = () => '[\\s\\S]'

// The fixed piece between the wildcard at `at` and the next wildcard of the
//   run: the tokens that separate them, joined as they appear in the source.
//   A run never holds two wildcards in a row, so there is always at least one
//   token.
const separatorAfter = (run, at) => {
  let separator = EMPTY

  for (let index = at + 1; index < run.length && !run[index].wildcard; index ++) {
    separator += run[index].single
  }

  return separator
}

// Where a run of non-slash wildcards is split by fixed pieces --
//   `[^/]*ab[^/]*cd...` -- the engine has many equivalent ways to lay the
//   input across the wildcards, and on input that does not match it works
//   through all of them, so the time grows with the number of wildcards
//   rather than the length of the path. Every wildcard but the last in such a
//   run can be pinned to stop where the piece after it begins, which leaves
//   one way to lay out the input and no rewinding, without changing which
//   paths match: the fixed pieces still bound the count, and the last
//   wildcard still absorbs the rest.
//
// A wildcard is pinned to the whole piece, never to the piece's first
//   character. The pin leaves no way back, so a wildcard that stopped at that
//   first character would hand over wherever the character happens to turn
//   up, including the places the rest of the piece cannot follow -- which is
//   how `f*o/*/*` came to miss `foo/b/c`, the first `o` of `foo` not being
//   the one the `o/` after it needs. Every token of a piece matches exactly
//   one character, so the first place the whole piece fits is the leftmost
//   place it can sit, and whatever is left over goes to the wildcards that
//   follow.
//
// The source is read one token at a time -- a wildcard, a single-character
//   piece (a literal, an escape, a class), or a parenthesised group or anchor
//   that ends the run -- so only a genuine wildcard is touched.
const pinWildcards = source => {
  if (source.indexOf(WILDCARD) < 0) {
    return source
  }

  const tokens = []
  const {length} = source
  let index = 0

  while (index < length) {
    const char = source[index]

    if (source.startsWith(WILDCARD, index)) {
      tokens.push({wildcard: true})
      index += WILDCARD.length
    } else if (char === '[') {
      let end = index + 1

      if (source[end] === '^') {
        end ++
      }

      if (source[end] === ']') {
        end ++
      }

      while (end < length && source[end] !== ']') {
        end += source[end] === ESCAPE
          ? 2
          : 1
      }

      end ++
      tokens.push({single: source.slice(index, end)})
      index = end
    } else if (char === ESCAPE) {
      tokens.push({single: source.slice(index, index + 2)})
      index += 2
    } else if (char === '(') {
      let depth = 0
      let end = index

      do {
        if (source[end] === ESCAPE) {
          end ++
        } else if (source[end] === '(') {
          depth ++
        } else if (source[end] === ')') {
          depth --
        }

        end ++
      } while (end < length && depth > 0)

      if ('*+?'.indexOf(source[end]) >= 0) {
        end ++
      }

      tokens.push({boundary: source.slice(index, end)})
      index = end
    } else if (char === '^' || char === '$') {
      tokens.push({boundary: char})
      index ++
    } else {
      tokens.push({single: char})
      index ++
    }
  }

  let out = EMPTY
  let run = []

  const flush = () => {
    let lastWildcard

    run.forEach((token, at) => {
      if (token.wildcard) {
        lastWildcard = at
      }
    })

    run.forEach((token, at) => {
      if (!token.wildcard) {
        out += token.single
        return
      }

      // Every wildcard but the last is pinned to the whole piece that
      //   follows it, for the reason set out above this function. The last
      //   one stays as it is and takes up the rest.
      out += at === lastWildcard
        ? WILDCARD
        : `(?:(?!${separatorAfter(run, at)})[^\\/])*`
    })

    run = []
  }

  tokens.forEach(token => {
    if (token.boundary === undefined) {
      run.push(token)
      return
    }

    flush()
    out += token.boundary
  })

  flush()

  return out
}

// @param {pattern}
const makeRegexPrefix = pattern => {
  // `/**` matches every path, as `**` does. The translation below only finds
  //   a globstar beside a slash it keeps, and the leading one is turned into
  //   an anchor, so `/**` would come out as `/*` and match one level only.
  //   Here rather than in `createRule`, so that `checkSourceOf`, which
  //   compiles `/**/` again without its trailing slash, gets it too.
  if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
    pattern = '**'
  }

  const {source, sources} = extractBrackets(pattern)

  const replaced = REPLACERS.reduce(
    // A pass whose matcher finds nothing hands back the very string it was
    //   given, so asking first costs a search and saves a rewrite. Ten of the
    //   fifteen passes never fire for a typical .gitignore line, and between
    //   them they were 45% of this chain.
    (prev, [matcher, replacer, required]) => {
      if (matcher === DIRECT) {
        return replacer(prev, pattern)
      }

      if (required !== UNDEFINED && prev.indexOf(required) < 0) {
        return prev
      }

      // A pass whose matcher finds nothing hands back the very string it was
      //   given, so asking first costs a search and saves a rewrite.
      return matcher.test(prev)
        ? prev.replace(matcher, replacer.bind(pattern))
        : prev
    },
    source
  )

  // Most patterns hold no bracket expression at all, and then there is
  //   nothing to put back.
  return sources.length
    ? replaced.replace(
      REGEX_RESTORE_PLACEHOLDER,
      (match, index) => sources[index]
    )
    : replaced
}

// `checkRegex` tests a path with a trailing slash, 'abc/', the way
//   `git check-ignore` matches that literal string once the directory itself
//   is known not to be excluded (see `checkIgnore`): a trailing '/' of the
//   pattern is dropped, a basename pattern sees an empty basename, and only a
//   pattern whose last segment is a pending wildcard can match what is left
//   after the final slash -- 'abc/*' and 'abc/**' match 'abc/', and 'abc/**'
//   also matches 'abc/d/' (#77, #169).
const checkSourceOf = (body, prefix) => {
  if (body[body.length - 1] === SLASH) {
    prefix = makeRegexPrefix(body.slice(0, - 1))
  }

  const head = prefix.slice(0, - 1)
  const last = prefix[prefix.length - 1]

  return last === TRAILING_WILDCARD
    ? `${head}$`
    : last === TRAILING_DOUBLESTAR
      ? head
      : NEVER_MATCH
}

// A trailing slash does not stop a pattern being basename-only: it restricts
//   the match to a directory, it does not let the pattern reach across one.
//   Everything else a pattern can hold -- a wildcard, a character class, an
//   escape -- stays inside a single path segment too, so a pattern with no
//   separator in it can only ever describe the last one.
const matchesBasename = body => {
  const index = body.indexOf(SLASH)

  return index < 0 || index === body.length - 1
}

// The last segment of a path, keeping a trailing slash, because a pattern that
//   ends in one matches only a directory.
// 'a/b/c.js' -> 'c.js';  'a/b/' -> 'b/';  'c.js' -> 'c.js' (no copy made)
const basenameOf = path => {
  const end = path.length - 1

  const index = path.lastIndexOf(
    SLASH,
    path[end] === SLASH
      ? end - 1
      : end
  )

  return index < 0
    ? path
    : path.slice(index + 1)
}

// The parent directory of a path, with its trailing separator, or EMPTY when
//   the path has none.
// 'a/b/c' -> 'a/b/';  'a/b/' -> 'a/';  'a' -> EMPTY;  'a/' -> EMPTY
//
// A path holding an empty segment has to be taken apart, because its
//   ancestors are not prefixes of it: the parent of 'a//b' is 'a/', not
//   'a//', and the parent of '/a/' is nothing at all. Both shapes reach here
//   -- 'a//b' is accepted outright, and `checkIgnore` does not put the path
//   it is given through the relative-path check.
//
// Every other path is a prefix of itself, and cutting one costs a fraction of
//   splitting it into an array and joining that back at every level: 73ns
//   against 207ns.
const parentOf = path => {
  if (
    path.charCodeAt(0) === SLASH_CODE
    || path.indexOf(DOUBLE_SLASH) >= 0
  ) {
    const slices = path.split(SLASH).filter(Boolean)

    slices.pop()

    return slices.length
      ? slices.join(SLASH) + SLASH
      : EMPTY
  }

  const end = path.length - 1

  // Look back from before a trailing separator, since that one belongs to the
  //   path itself.
  //
  // A negative place to start would be a trap here: `lastIndexOf` clamps one
  //   to 0 and searches there rather than reporting no match, so '/' would
  //   come back as its own parent and the walk would never end. It cannot
  //   happen -- that is the only path short enough to produce one, and the
  //   test above has already sent it the other way.
  const cut = path.lastIndexOf(
    SLASH,
    path.charCodeAt(end) === SLASH_CODE
      ? end - 1
      : end
  )

  return cut < 0
    ? EMPTY
    : path.slice(0, cut + 1)
}

const isString = subject => typeof subject === 'string'

// Blank lines, comments and trailing lone backslashes are told by
//   `createRule`, once the pattern is normalized.
const checkPattern = pattern => pattern
  && isString(pattern)

// Git drops one CR before each LF, and one at the end of a final line that
//   has no LF after it.
const splitPattern = pattern => (
  pattern[pattern.length - 1] === '\r'
    ? pattern.slice(0, - 1)
    : pattern
)
.split(REGEX_SPLITALL_CRLF)
.filter(Boolean)

class IgnoreRule {
  constructor (
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    prefix
  ) {
    this.pattern = pattern
    this.mark = mark
    this.negative = negative

    define(this, 'body', body)
    define(this, 'ignoreCase', ignoreCase)
    define(this, 'regexPrefix', prefix)
  }

  // Worked out on first use and kept behind an own property, the way `regex`
  //   caches itself in `_regex`. Deciding it in the constructor instead would
  //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
  //   every compile -- including the compiles of rules that are never matched
  //   against anything.
  get _basenameOnly () {
    return define(this, '_basenameOnly', matchesBasename(this.body))
  }

  get regex () {
    const key = UNDERSCORE + MODE_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_IGNORE, key)
  }

  get checkRegex () {
    const key = UNDERSCORE + MODE_CHECK_IGNORE

    if (this[key]) {
      return this[key]
    }

    return this._make(MODE_CHECK_IGNORE, key)
  }

  _make (mode, key) {
    const str = pinWildcards(
      mode === MODE_IGNORE
        ? this.regexPrefix
        .replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard)
        .replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar)
        : checkSourceOf(this.body, this.regexPrefix)
    )

    const regex = this.ignoreCase
      ? new RegExp(str, 'i')
      : new RegExp(str)

    return define(this, key, regex)
  }
}

const hasTrailingBackslash = str => {
  let count = 0

  while (str[str.length - count - 1] === ESCAPE) {
    count ++
  }

  return count % 2 === 1
}

// Read a line the way git does: when `stripLineEnd` is set (an unsplit array
//   or object pattern), drop any trailing blank lines along with the LF
//   before each and at most one CR at the end of the line; then trim trailing
//   spaces in the same backward pass. Git trims spaces only, and a space
//   escaped by an odd run of backslashes stays, unescaped, as the last one.
// Scanned from the end: a regular expression can only try each start in
//   turn, which is quadratic over a long run of spaces or backslashes.
// 'a  ' -> 'a';  'a\ ' -> 'a ';  'a\\ ' -> 'a\\';  'a\t' -> 'a\t'
// 'a\r\n' -> 'a';  'a\r\r' -> 'a\r';  'a\n\r' -> 'a'
const trimEnd = (body, stripLineEnd) => {
  let lineEnd = body.length
  let end

  for (;;) {
    if (stripLineEnd && body[lineEnd - 1] === '\r') {
      lineEnd --
    }

    end = lineEnd

    while (body[end - 1] === SPACE) {
      end --
    }

    if (!stripLineEnd || body[end - 1] !== '\n') {
      break
    }

    lineEnd = end - 1
  }

  if (end === lineEnd) {
    return body.slice(0, lineEnd)
  }

  let backslashes = 0

  while (body[end - backslashes - 1] === ESCAPE) {
    backslashes ++
  }

  return backslashes % 2
    ? body.slice(0, end - 1) + SPACE
    : body.slice(0, end)
}

const createRule = (
  pattern,
  mark,
  ignoreCase,
  stripLineEnd,
  stripBOM
) => {
  // Git drops a BOM before it reads the first line, so before anything else.
  let body = stripBOM && pattern[0] === BOM
    ? pattern.slice(1)
    : pattern

  // > A line starting with # serves as a comment.
  if (body[0] === '#') {
    return
  }

  let negative = false

  // > An optional prefix "!" which negates the pattern;
  if (body[0] === '!') {
    negative = true
    body = body.slice(1)
  }

  // Normalize the body before checking which slashes anchor the pattern.
  //   Otherwise `bar/ ` is mistaken for a pattern containing an inner slash.
  //   A line from `splitPattern` has already lost its line ending, so only a
  //   trailing space remains to trim there.
  const last = body[body.length - 1]

  if (
    last === SPACE
    || stripLineEnd && (last === '\r' || last === '\n')
  ) {
    body = trimEnd(body, stripLineEnd)
  }

  // > A blank line matches no files, so it can serve as a separator for
  // >   readability.
  // Nor does a lone "!", a pattern ending on an unpaired backslash, or
  //   anything else left empty here: an empty pattern would compile to a
  //   regex matching every path.
  if (!body || hasTrailingBackslash(body)) {
    return
  }

  body = body
  // > Put a backslash ("\") in front of the first "!" for patterns that
  // >   begin with a literal "!", for example, `"\!important!.txt"`.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, '!')
  // > Put a backslash ("\") in front of the first hash for patterns that
  // >   begin with a hash.
  .replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, '#')

  const regexPrefix = makeRegexPrefix(body)

  return new IgnoreRule(
    pattern,
    mark,
    body,
    ignoreCase,
    negative,
    regexPrefix
  )
}

class RuleManager {
  constructor (ignoreCase) {
    this._ignoreCase = ignoreCase
    this._rules = []

    // How many of the rules git would tag `EXC_FLAG_NODIR`.
    //
    // The scan uses it to decide, once for the whole set, whether handing
    //   those rules the basename is worth what it costs the others. The
    //   shortcut saves a full-path scan on every rule it applies to and costs
    //   a check on every rule it does not, so a set where almost nothing is
    //   basename-only comes out behind -- a 955 pattern set with 44 of them
    //   measured 19% slower with the shortcut always on.
    //
    // Deciding this by measurement rather than by meaning is safe: a
    //   basename-only pattern gives the very same answer against the whole
    //   path, it just takes longer to say so. The choice can only change how
    //   fast the scan runs, never what it returns.
    this._basenameCount = 0
  }

  _add (pattern, index) {
    // #32
    if (pattern && pattern[KEY_IGNORE]) {
      this._rules = this._rules.concat(pattern._rules._rules)
      this._basenameCount += pattern._rules._basenameCount
      this._added = true
      return
    }

    const isStr = isString(pattern)
    const raw = isStr
      ? pattern
      : pattern.pattern

    const rule = checkPattern(raw)
      && createRule(
        raw,
        isStr ? UNDEFINED : pattern.mark,
        this._ignoreCase,
        !this._split,
        this._stripBOM && !index
      )

    if (rule) {
      this._added = true
      this._rules.push(rule)

      // Deliberately not `rule._basenameOnly`: reading that would materialise
      //   the rule's own copy, and the whole point of leaving it lazy is that
      //   a rule which is compiled and never matched never pays for it.
      if (matchesBasename(rule.body)) {
        this._basenameCount ++
      }
    }
  }

  // @param {Array<string> | string | Ignore} pattern
  add (pattern) {
    this._added = false
    this._split = isString(pattern)
    this._stripBOM = !this._split || pattern[0] === BOM

    makeArray(
      this._split
        ? splitPattern(pattern)
        : pattern
    ).forEach(this._add, this)

    if (this._added) {
      this._literalRules = UNDEFINED
    }

    return this._added
  }

  // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
  //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
  //   are left out once, rather than tested or compiled for every path.
  testLiteral (path) {
    const rules = this._literalRules || (
      this._literalRules = this._rules.filter(
        ({body}) => body[body.length - (
          body[body.length - 1] === SLASH ? 2 : 1
        )] === '*'
      )
    )

    let ignored = false
    let unignored = false
    let matchedRule

    for (let index = rules.length - 1; index >= 0; index --) {
      const rule = rules[index]

      if (rule.checkRegex.test(path)) {
        ignored = !rule.negative
        unignored = rule.negative
        matchedRule = rule.negative
          ? UNDEFINED
          : rule
        break
      }
    }

    const ret = {
      ignored,
      unignored
    }

    if (matchedRule) {
      ret.rule = matchedRule
    }

    return ret
  }

  // Test one single path without recursively checking parent directories
  //
  // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`

  // @returns {TestResult}
  test (path, mode) {
    // Most of a .gitignore is patterns with no slash in them, and running
    //   those against the whole path makes the regular expression engine walk
    //   every directory name on the way to the only segment that could match.
    //   Handing them the basename instead is what git does, and it is where
    //   the time in a directory walk goes: the rule scan was two thirds of it.
    const rules = this._rules
    const {length} = rules

    const shortcut = this._basenameCount * 2 >= length

    const basename = shortcut
      ? basenameOf(path)
      : path

    // The last rule to match decides, as in git, and it is the rule
    //   `git check-ignore -v` reports, so the scan runs from the end and stops
    //   at the first match.
    // A plain loop rather than `forEach`, so that `path`, `basename` and
    //   `shortcut` are locals. As a callback they became closure variables,
    //   and reaching for one of those once per rule cost 10% of a scan over a
    //   large rule set -- more than the shortcut they were there to serve.
    for (let index = length - 1; index >= 0; index --) {
      const rule = rules[index]

      if (rule[mode].test(
        shortcut && rule._basenameOnly
          ? basename
          : path
      )) {
        const {negative} = rule

        const ret = {
          ignored: !negative,
          unignored: negative
        }

        if (!negative) {
          ret.rule = rule
        }

        return ret
      }
    }

    return {
      ignored: false,
      unignored: false
    }
  }
}

const throwError = (message, Ctor) => {
  throw new Ctor(message)
}

const checkPath = (path, originalPath, doThrow) => {
  if (!isString(path)) {
    return doThrow(
      `path must be a string, but got \`${originalPath}\``,
      TypeError
    )
  }

  // We don't know if we should ignore EMPTY, so throw
  if (!path) {
    return doThrow(`path must not be empty`, TypeError)
  }

  // Check if it is a relative path
  if (checkPath.isNotRelative(path)) {
    const r = '`path.relative()`d'
    return doThrow(
      `path should be a ${r} string, but got "${originalPath}"`,
      RangeError
    )
  }

  return true
}

// > pathname should be a `path.relative()`d one
//
// The same thing `REGEX_TEST_INVALID_PATH` says, spelled out: a path is not
//   relative if it begins with a separator, or with `./` or `../`, or is
//   nothing but `.` or `..`. Every match is decided by the first three
//   characters, and this runs on every path handed to the library -- where it
//   was 55% of a cached lookup, more than the cache lookup itself.
const isNotRelative = path => {
  const first = path.charCodeAt(0)

  if (first === SLASH_CODE) {
    return true
  }

  if (first !== DOT_CODE) {
    return false
  }

  // '.'
  if (path.length === 1) {
    return true
  }

  const second = path.charCodeAt(1)

  // './'
  if (second === SLASH_CODE) {
    return true
  }

  if (second !== DOT_CODE) {
    return false
  }

  // '..' or '../'
  return path.length === 2 || path.charCodeAt(2) === SLASH_CODE
}

checkPath.isNotRelative = isNotRelative

// On windows, the following function will be replaced
/* istanbul ignore next */
checkPath.convert = p => p


const convertPath = target =>
  isString(target) && checkPath.convert(target)


class Ignore {
  constructor ({
    ignorecase = true,
    ignoreCase = ignorecase,
    allowRelativePaths = false
  } = {}) {
    define(this, KEY_IGNORE, true)

    this._rules = new RuleManager(ignoreCase)
    this._strictPathCheck = !allowRelativePaths
    this._initCache()
  }

  _initCache () {
    // A cache for the result of `.ignores()`
    this._ignoreCache = Object.create(null)

    // A cache for the result of `.test()`
    this._testCache = Object.create(null)
  }

  add (pattern) {
    if (this._rules.add(pattern)) {
      // Some rules have just added to the ignore,
      //   making the behavior changed,
      //   so we need to re-initialize the result cache
      this._initCache()
    }

    return this
  }

  // legacy
  addPattern (pattern) {
    return this.add(pattern)
  }

  // @returns {TestResult}
  _test (originalPath, cache, path) {
    checkPath(
      path,
      originalPath,
      this._strictPathCheck
        ? throwError
        : RETURN_FALSE
    )

    return path
      ? this._t(path, cache)
      : {
        ignored: false,
        unignored: false
      }
  }

  checkIgnore (target) {
    // A Windows path is converted first, so that a directory given with a
    //   trailing separator, `\` or `/`, is told the same way
    const path = convertPath(target)

    // If the path does not end with a slash, `.ignores()` is much equivalent
    //   to `git check-ignore`
    if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
      return this._test(target, this._testCache, path)
    }

    // Like `git check-ignore`: a directory excluded by itself or by an
    //   ancestor settles it, and only then is the literal 'abc/' matched
    //   against the rules (see `checkSourceOf`).
    const dir = this._t(path, this._testCache)

    if (dir.ignored) {
      return dir
    }

    const literal = this._rules.testLiteral(path)

    return literal.ignored || literal.unignored
      ? literal
      : dir
  }

  _t (
    // The path to be tested
    path,

    // The cache for the result of a certain checking
    cache
  ) {
    // Every cached result is an object, so one read both tells a hit and
    //   fetches it, where `in` and then a read hashed the path twice.
    const cached = cache[path]

    if (cached) {
      return cached
    }

    const parentPath = parentOf(path)

    // If the path contains a parent directory, check the parent first
    const parent = parentPath
      ? this._t(parentPath, cache)
      : UNDEFINED

    return cache[path] = parent && parent.ignored
      // > It is not possible to re-include a file if a parent directory of
      // >   that file is excluded.
      ? parent
      : this._rules.test(path, MODE_IGNORE)
  }

  ignores (path) {
    return this._test(path, this._ignoreCache, convertPath(path)).ignored
  }

  createFilter () {
    return path => !this.ignores(path)
  }

  filter (paths) {
    return makeArray(paths).filter(this.createFilter())
  }

  // @returns {TestResult}
  test (path) {
    return this._test(path, this._testCache, convertPath(path))
  }
}

const factory = options => new Ignore(options)

const isPathValid = path =>
  checkPath(convertPath(path), path, RETURN_FALSE)

/* istanbul ignore next */
const setupWindows = () => {
  /* eslint no-control-regex: "off" */
  const makePosix = str => /^\\\\\?\\/.test(str)
  || /["<>|\u0000-\u001F]+/u.test(str)
    ? str
    : str.replace(/\\/g, '/')

  checkPath.convert = makePosix

  // 'C:\\foo'     <- 'C:\\foo' has been converted to 'C:/'
  // 'd:\\foo'
  const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i
  checkPath.isNotRelative = path =>
    REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path)
    || isNotRelative(path)
}


// Windows
// --------------------------------------------------------------
/* istanbul ignore next */
if (
  // Detect `process` so that it can run in browsers.
  typeof process !== 'undefined'
  && process.platform === 'win32'
) {
  setupWindows()
}

// COMMONJS_EXPORTS ////////////////////////////////////////////////////////////

module.exports = factory

// Although it is an anti-pattern,
//   it is still widely misused by a lot of libraries in github
// Ref: https://github.com/search?q=ignore.default%28%29&type=code
factory.default = factory

module.exports.isPathValid = isPathValid

// For testing purposes
define(module.exports, Symbol.for('setupWindows'), setupWindows)


/***/ }),

/***/ 486:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(694);

process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 694:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

;// CONCATENATED MODULE: ./src/probe/limits.ts
const KIB = 1024;
const MIB = 1024 * KIB;
/** The largest real plan measured is 93 KB. */
const MAX_PLAN_BYTES = 5 * MIB;
const MAX_MANIFEST_BYTES = 2 * MIB;
const MAX_COMMAND_BYTES = 64 * KIB;
const MAX_COMMAND_DEPTH = 100;
/** Work that is done for each ancestor of a path stops here, which keeps it linear. */
const MAX_PATH_DEPTH = 64;
function formatBytes(bytes) {
    return bytes >= MIB ? `${bytes / MIB} MiB` : `${bytes / KIB} KiB`;
}
/** The probe could not look. The message completes a sentence about the thing: "is over the 5 MiB limit". */
class Unreadable extends Error {
}
/** The result of `look`, or why there is none. */
function attempt(look) {
    try {
        return look();
    }
    catch (error) {
        if (error instanceof Unreadable)
            return error;
        throw error;
    }
}
class Oversized extends Unreadable {
    constructor(limit) {
        super(`is over the ${formatBytes(limit)} limit`);
    }
}

;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: ./src/probe/paths.ts
// Paths in the probe are relative to the repository root, use "/", and are "." for the root itself.


/** Joins by text alone: `..` is applied without a look at the disk. */
function join(base, relative) {
    const path = external_node_path_namespaceObject.posix.normalize(`${base}/${relative}`);
    return path.endsWith('/') ? path.slice(0, -1) : path;
}
function child(directory, name) {
    return directory === '.' ? name : `${directory}/${name}`;
}
function baseName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function paths_parent(path) {
    return path === '.' || baseName(path) === '..' ? child(path, '..') : external_node_path_namespaceObject.posix.dirname(path);
}
/** The folders that `path` names on its way, outermost first: `a` and `a/b` for `a/b/c`. */
function ancestors(path) {
    const found = [];
    for (let end = path.indexOf('/'); end > 0 && found.length < MAX_PATH_DEPTH; end = path.indexOf('/', end + 1)) {
        found.push(path.slice(0, end));
    }
    return found;
}
function leavesRepository(path) {
    return path === '..' || path.startsWith('../');
}
/** Whether `path` is `directory` or lies below it. */
function isWithin(path, directory) {
    return directory === '.' ? !leavesRepository(path) : path === directory || path.startsWith(`${directory}/`);
}
/** `path` as seen from a `directory` that it is within. */
function relativeTo(directory, path) {
    return directory === '.' ? path : path.slice(directory.length + 1) || '.';
}
/** POSIX, UNC and drive paths alike. */
function isAbsolute(path) {
    return /^(?:\/|[a-z]:)/i.test(path);
}

;// CONCATENATED MODULE: ./src/probe/collections.ts
/** The value at `key`, which is made on first use. */
function cached(cache, key, make) {
    if (!cache.has(key))
        cache.set(key, make());
    return cache.get(key);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        cached(groups, keyOf(item), () => []).push(item);
    return groups;
}
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The value at a path of keys in parsed data of unknown shape. */
function dig(value, ...keys) {
    return keys.reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);
}
function keysOf(value) {
    return isRecord(value) ? Object.keys(value) : [];
}
function stringsOf(value) {
    return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

;// CONCATENATED MODULE: ./src/probe/text.ts
/** Decodes UTF-8, or UTF-16 with a BOM. Line ends become "\n", so that a checkout reads the same on every system. */
function decode(bytes) {
    const text = decoderFor(bytes).decode(bytes);
    if (!text.includes('\r'))
        return text;
    return text.includes('\n') ? text.replaceAll('\r\n', '\n') : text.replaceAll('\r', '\n');
}
const utf8 = new TextDecoder();
function decoderFor([first, second]) {
    if (first === 0xff && second === 0xfe)
        return new TextDecoder('utf-16le');
    if (first === 0xfe && second === 0xff)
        return new TextDecoder('utf-16be');
    return utf8;
}
const ENTITY = /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7})|#x([\da-fA-F]{1,6}));/g;
const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
function decodeEntities(text) {
    return text.replace(ENTITY, (entity, name, decimal, hex) => {
        if (name)
            return NAMED[name] ?? entity;
        const code = decimal ? Number(decimal) : parseInt(hex ?? '', 16);
        return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
    });
}
/** A copy that does not keep the text it was sliced from alive, as a V8 slice does. */
function detach(slice) {
    return ` ${slice}`.slice(1);
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** Orders by code unit, which no locale changes. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
/** A key under which `2` sorts before `10`, and `02` equals `2`. */
function naturalKey(text) {
    return text.toLowerCase().replace(/\d+/g, (digits) => digits.replace(/^0+/, '').padStart(12, '0'));
}
function sortNaturally(texts) {
    return Array.from(texts, (text) => ({ text, key: naturalKey(text) }))
        .sort((a, b) => compareText(a.key, b.key) || compareText(a.text, b.text))
        .map(({ text }) => text);
}
/** Matches a pattern whose only wildcard is `*`. Patterns come from plans, so this never backtracks. */
function matchesWildcard(pattern, text) {
    const [head = '', ...pieces] = pattern.split('*');
    const tail = pieces.pop();
    if (tail === undefined)
        return text === head;
    let offset = head.length;
    for (const piece of pieces) {
        const found = text.indexOf(piece, offset);
        if (found < 0)
            return false;
        offset = found + piece.length;
    }
    return text.startsWith(head) && text.endsWith(tail) && offset <= text.length - tail.length;
}
/** Turns offsets into lines and columns, both from 1. Offsets that ascend cost one pass in all. */
function positionsIn(text) {
    const starts = [0];
    let next = text.indexOf('\n');
    let line = 0;
    return (offset) => {
        for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1))
            starts.push(next + 1);
        while ((starts[line + 1] ?? Infinity) <= offset)
            line += 1;
        while ((starts[line] ?? 0) > offset)
            line -= 1;
        return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 };
    };
}

;// CONCATENATED MODULE: ./src/probe/tree.ts




/** Linux gives up after as many. */
const MAX_LINKS = 40;
const NEVER_WALKED = new Set(['node_modules', '.git']);
/**
 * The checkout, resolved one name at a time from directory listings. That is what keeps letter case exact on every
 * system, and a link from being followed out of the workspace.
 */
class Tree {
    disk;
    listings = new Map();
    foldedListings = new Map();
    constructor(disk) {
        this.disk = disk;
    }
    /** Joins by text, and shortens a path that climbs into the workspace and back down to the repository. */
    join(base, relative) {
        const path = join(base, relative);
        if (!leavesRepository(path) || !this.holds(path))
            return path;
        const names = path.split('/');
        const way = this.disk.rootInWorkspace;
        for (let up = climbOf(path); up > 0 && names[up] === way[way.length - up]; up -= 1)
            names.splice(up - 1, 2);
        return names.join('/') || '.';
    }
    /** Whether the path stays inside the workspace, by its text. */
    holds(path) {
        return climbOf(path) <= this.disk.rootInWorkspace.length;
    }
    /** `directory` and each folder above it in the workspace, nearest first. */
    upFrom(directory) {
        const found = [];
        for (let at = directory; this.holds(at); at = paths_parent(at))
            found.push(at);
        return found;
    }
    lookup(path, { anyCase = false } = {}) {
        const rest = path.split('/').reverse();
        let at = '.';
        let links = 0;
        const missing = (gap, cause) => {
            return { kind: 'missing', real: join(gap, rest.reverse().join('/')), gap, cause };
        };
        for (let name = rest.pop(); name !== undefined; name = rest.pop()) {
            if (name === '' || name === '.')
                continue;
            if (name === '..') {
                at = paths_parent(at);
                if (links > 0 && !this.holds(at))
                    return { kind: 'outside' };
                continue;
            }
            if (!this.holds(at))
                return missing(child(at, name), 'beyond-workspace');
            if (anyCase)
                name = this.nameInAnyCase(at, name) ?? name;
            const kind = this.list(at).get(name);
            const next = leavesRepository(at) ? this.join(at, name) : child(at, name);
            if (kind === undefined)
                return missing(next, 'absent');
            if (kind === 'file')
                return rest.length > 0 ? missing(next, 'file') : { kind, real: next };
            if (kind === 'directory') {
                at = next;
                continue;
            }
            if (++links > MAX_LINKS)
                return missing(next, 'link-loop');
            const target = this.disk.readLink(next);
            const relative = isAbsolute(target) ? this.disk.locate(target) : target;
            if (relative === undefined)
                return { kind: 'outside' };
            if (isAbsolute(target))
                at = '.';
            rest.push(...relative.split('/').reverse());
        }
        return this.holds(at) ? { kind: 'directory', real: at } : { kind: 'outside' };
    }
    exists(path, options) {
        const { kind } = this.lookup(path, options);
        return kind === 'file' || kind === 'directory';
    }
    /** What a directory holds; nothing when it is not one. */
    entries(directory) {
        const found = this.lookup(directory);
        return found.kind === 'directory' ? this.list(found.real) : new Map();
    }
    /** How `directory` spells `name`, as macOS and Windows would match it. */
    nameInAnyCase(directory, name) {
        const entries = this.entries(directory);
        if (entries.has(name))
            return name;
        const folded = cached(this.foldedListings, directory, () => {
            return new Map([...entries.keys()].sort().map((entry) => [fold(entry), entry]));
        });
        return folded.get(fold(name));
    }
    read(file, limit) {
        const found = this.lookup(file);
        if (found.kind === 'file')
            return this.disk.read(found.real, limit);
        if (found.kind === 'outside')
            throw new Unreadable('links out of the workspace');
        if (found.kind !== 'missing')
            throw new Unreadable('is a directory');
        throw new Unreadable(found.cause === 'link-loop' ? 'is a loop of symbolic links' : 'is not in the checkout');
    }
    readText(file, limit) {
        return decode(this.read(file, limit));
    }
    /** Every file and link below `start`. Links are not followed; `enter` may refuse a folder. */
    *walk(start, enter = () => true) {
        const pending = [start];
        for (let directory = pending.pop(); directory !== undefined; directory = pending.pop()) {
            for (const [name, kind] of this.entries(directory)) {
                const path = child(directory, name);
                if (kind !== 'directory')
                    yield path;
                else if (!NEVER_WALKED.has(name) && enter(path))
                    pending.push(path);
            }
        }
    }
    list(real) {
        return cached(this.listings, real, () => this.disk.list(real));
    }
}
function climbOf(path) {
    let up = 0;
    while (path.startsWith('../', 3 * up) || (path.length === 3 * up + 2 && path.endsWith('..')))
        up += 1;
    return up;
}
function fold(name) {
    return name.normalize().toLowerCase();
}

;// CONCATENATED MODULE: ./src/probe/plan/layout.ts
// What a file's path says about it.


const PLANNING = '.planning';
const PLAN = /(?:^|[/-])plan\.md$|(?:^|\/)plans\/(?:[^/]*-)?plan-[^/]*\.md$/i;
const COMPANION = /(?:-summary|-outline|\.pre-bounce|(?:^|[/-])plan-(?:review|check))\.md$/i;
const ARCHIVE = /(?:^|\/)\.planning\/(?:workstreams\/[^/]+\/)?(?:milestones|archive)\//i;
function isPlan(file) {
    return PLAN.test(file) && mayBePlan(file);
}
/** False for what is never a plan, whatever pattern it matches: a plan's companions, and dependencies' files. */
function mayBePlan(file) {
    return !COMPANION.test(file) && !file.split('/').some((name) => NEVER_WALKED.has(name));
}
function isArchived(path) {
    return ARCHIVE.test(path);
}
/** The folder of the plan's phase, which takes in its `plans/` subfolder. */
function phaseOf(file) {
    const folder = paths_parent(file);
    return baseName(folder).toLowerCase() === 'plans' ? paths_parent(folder) : folder;
}
/** The folder that holds the path's `.planning`, else the repository root. */
function projectRootOf(path) {
    const end = `${path}/`.lastIndexOf(`/${PLANNING}/`);
    return end < 0 ? '.' : path.slice(0, end);
}
/** The names that the plan's summary may have: with the plan's slug, and without. */
function summaryNames(file) {
    const name = baseName(file);
    const swapped = name.replace(/^(.*)plan/i, '$1SUMMARY');
    const number = /^((?:[a-z]\w*-)?\d[\da-z.]*-\d+[a-z]?)-/i.exec(name)?.[1];
    return [...(swapped === name ? [] : [swapped]), ...(number ? [`${number}-SUMMARY.md`] : [])];
}

;// CONCATENATED MODULE: ./src/probe/plan/frontmatter.ts
// Frontmatter is often not valid YAML, and a parser that recovers still drops the keys after some errors. Reading it
// by indentation loses nothing, takes linear time, and leaves aliases as the text they are.
/** The text between the `---` lines, or up to the first tag or heading when the second is missing. */
function frontmatterOf(text) {
    const opening = /^(?:\s*(?:```\w*|<!--.*-->|#.*)\n){0,3}?\s*---[ \t]*\n/.exec(text.slice(0, 1000));
    if (!opening)
        return '';
    const body = text.slice(opening[0].length);
    const end = body.search(/^(?:---[ \t]*$|<[a-z])/m);
    return end < 0 ? body : body.slice(0, end);
}
/** The value of one of the outermost keys: the rest of its line, and the lines that hang below it. */
function field(block, key) {
    const indent = /^([ \t]*)[\w"']/m.exec(block)?.[1] ?? '';
    const lines = [];
    let inside = false;
    for (const line of block.split('\n')) {
        const entry = line.startsWith(indent) ? /^["']?(\w[\w-]*)["']?[ \t]*:(.*)/.exec(line.slice(indent.length)) : null;
        if (entry)
            inside = entry[1]?.toLowerCase().replaceAll('-', '_') === key;
        if (inside)
            lines.push((entry?.[2] ?? line).replace(/(?:^|\s)#.*/, ''));
    }
    return lines.join('\n');
}
/** A one-word value, in lower case. */
function scalar(block, key) {
    return /^[\s"']*([\w.-]+)/.exec(field(block, key))?.[1]?.toLowerCase();
}
/** The items of a list in either YAML style, one a line. Brackets that are part of a path stay. */
function listText(value) {
    const text = value.trim();
    return text.startsWith('[') ? text.slice(1, text.endsWith(']') ? -1 : undefined) : text;
}
function listItems(value) {
    return listText(value)
        .split(/[,\n]/)
        .map((item) => item.trim().replace(/^- +/, '').replace(/["']/g, ''))
        .filter((item) => item !== '');
}

;// CONCATENATED MODULE: ./src/probe/plan/markup.ts
// Plan text -> the tags that matter. A plan is rarely well-formed, so each construct has to earn its extent: a stray
// "<!--", backtick or "<automated>" in prose must not swallow the tasks after it.
const ATTRIBUTES = String.raw `(?:\s(?:[^<>"]{0,200}"[^"\n]{0,500}"){0,10}[^<>]{0,200})?`;
const MARKUP = new RegExp(String.raw `<(?:!--|(/?)(task|name|files|action|verify|automated)${ATTRIBUTES}>)`, 'gi');
const COMMAND_END = /<\/automated\s*>/gi;
/** Quoted text comes first, since a command may well grep for a tag. */
const COMMAND_BREAK = /"[^"\n]{0,500}"|'[^'\n]{0,500}'|(<automated[\s>]|<\/(?:verify|task|action)>)/gi;
const MAX_CODE_SPAN = 2000;
function tokenize(text) {
    const tokens = [];
    const code = new InlineCode(text);
    const next = {
        commandEnd: finder(text, COMMAND_END),
        commentStart: finder(text, /<!--/g),
        commentEnd: finder(text, /-->/g),
        actionEnd: finder(text, /<\/action>/gi),
        blankLine: finder(text, /\n[ \t]*\n/g),
    };
    let section;
    function comment(start, content) {
        const end = next.commentEnd(content);
        const stray = end >= Math.min(text.length, next.commentStart(content)) ||
            (section === 'action' && next.actionEnd(content) < end) ||
            (isInProse(text, start) && next.blankLine(content) < end);
        if (stray)
            return content;
        tokens.push({ kind: 'comment', start: content, end });
        return end + '-->'.length;
    }
    function command(start, content) {
        const end = next.commandEnd(content);
        const inProse = isInProse(text, start);
        // "Add an <automated> check … and close it with `</automated>`."
        const endIsMention = () => next.blankLine(content) < end || (text[end - 1] === '`' && text[content] !== '`');
        const endless = end === text.length || (inProse && section !== 'verify' && endIsMention());
        const interruption = endless ? 0 : findBreak(text.slice(content, end));
        if (interruption === undefined) {
            tokens.push({ kind: 'command', start: content, end, inProse });
            return end;
        }
        tokens.push({ kind: 'unclosed', start, end: content, inProse });
        // Far enough back to see whether the interrupting tag is in inline code, but not so far as to scan it all again.
        return content + Math.max(0, interruption - MAX_CODE_SPAN);
    }
    const markup = new RegExp(MARKUP);
    for (let match = markup.exec(text); match; match = markup.exec(text)) {
        const { 0: tag, 1: slash, index: start } = match;
        const name = match[2]?.toLowerCase();
        const end = markup.lastIndex;
        if (code.mentions(start, slash === '/') || tag.endsWith('/>'))
            continue;
        if (name === undefined)
            markup.lastIndex = comment(start, end);
        else if (name === 'automated')
            markup.lastIndex = slash ? end : command(start, end);
        else if (slash) {
            tokens.push({ kind: 'close', name, start, end });
            section = undefined;
        }
        else if (!((name === 'task' || name === 'verify') && isBareMention(text, tag, start))) {
            tokens.push({ kind: 'open', name, start, end });
            section = name;
        }
        code.restartAt(markup.lastIndex);
    }
    return tokens;
}
/** Where a tag shows that the command's own end tag is missing. */
function findBreak(body) {
    if (!body.includes('<'))
        return undefined;
    for (const match of body.matchAll(COMMAND_BREAK))
        if (match[1])
            return match.index;
    return undefined;
}
function isInProse(text, tagStart) {
    let at = tagStart - 1;
    while (text[at] === ' ' || text[at] === '\t')
        at -= 1;
    return at >= 0 && text[at] !== '\n' && text[at] !== '>';
}
/** "Each <task> has a <verify> block": words on both sides of a tag with no attributes. */
function isBareMention(text, tag, start) {
    const after = text.slice(start + tag.length, start + tag.length + 20);
    return !tag.includes('=') && isInProse(text, start) && /^[ \t]*[^\s<]/.test(after);
}
/** The next match at or after an offset, or the text's length. Offsets that ascend cost one pass in all. */
function finder(text, pattern) {
    let found = -1;
    return (from) => {
        if (found < from) {
            pattern.lastIndex = from;
            found = pattern.exec(text)?.index ?? text.length;
        }
        return found;
    };
}
/** Follows the backtick spans of the lines that tags stand on. */
class InlineCode {
    text;
    cursor = 0;
    span;
    constructor(text) {
        this.text = text;
    }
    mentions(tagStart, isEndTag) {
        if (!this.span || this.span.end <= tagStart)
            this.span = this.spanAround(tagStart);
        if (!this.span)
            return false;
        // An end tag that comes first in a span, after other text, shows that the backtick before it was a stray one.
        if (isEndTag && !this.span.hasTag && this.span.start < tagStart)
            return false;
        this.span.hasTag = true;
        return true;
    }
    restartAt(offset) {
        this.cursor = offset;
        this.span = undefined;
    }
    spanAround(offset) {
        const from = this.cursor;
        const before = this.text.slice(from, offset);
        this.cursor = offset;
        const runs = /`+/g;
        runs.lastIndex = before.lastIndexOf('\n') + 1;
        for (let run = runs.exec(before); run; run = runs.exec(before)) {
            const start = from + runs.lastIndex;
            const end = this.endOfSpan(start, run[0].length);
            if (end === undefined)
                continue;
            if (end > offset) {
                this.cursor = end;
                return { start, end, hasTag: false };
            }
            runs.lastIndex = end - from;
        }
        return undefined;
    }
    endOfSpan(start, ticks) {
        for (const { 0: run, index } of this.text.slice(start, start + MAX_CODE_SPAN).matchAll(/`+|\n/g)) {
            if (run === '\n')
                break;
            if (run.length === ticks)
                return start + index + ticks;
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/probe/plan/parse.ts




/** Every row repeats its task's name. */
const MAX_TASK_NAME = 500;
const ARTIFACTS_HEADING = /#[ \t]+Artifacts this phase produces.*/i;
const IGNORE_COMMENT = /^plan-probe-ignore\s([\w\s,]*):(.+)$/s;
function parsePlan(text) {
    const frontmatter = detach(frontmatterOf(text));
    const superseded = /superseded/i.test(frontmatter) && scalar(frontmatter, 'status') === 'superseded';
    const plan = { frontmatter, superseded, artifacts: artifactsOf(text), ...readElements(text) };
    if (text.includes('\0'))
        plan.problems.push({ line: null, message: 'is not UTF-8 text, nor UTF-16 with a BOM' });
    if (text.startsWith('version https://git-lfs.')) {
        plan.problems.push({ line: null, message: 'is a Git LFS pointer whose content was not fetched' });
    }
    return plan;
}
function readElements(text) {
    const tasks = [];
    const commands = [];
    const problems = [];
    const positionOf = positionsIn(text);
    const tokens = withoutActions(tokenize(text));
    let task;
    let section;
    let silenced;
    for (const [index, token] of tokens.entries()) {
        if (token.kind === 'comment') {
            const [, reasons, why = ''] = IGNORE_COMMENT.exec(text.slice(token.start, token.end).trim()) ?? [];
            for (const reason of reasons?.match(/\w+/g) ?? [])
                (silenced ??= new Map()).set(reason, oneLine(why));
        }
        else if (token.kind === 'open') {
            section = token.name;
            if (token.name === 'task')
                tasks.push((task = { index: tasks.length, name: '', files: '' }));
            if (task && token.name === 'name')
                task.name ||= oneLine(contentOf(text, tokens, index));
            if (task && token.name === 'files')
                task.files += `${detach(contentOf(text, tokens, index))}\n`;
        }
        else if (token.kind === 'close') {
            section = undefined;
            if (token.name === 'task')
                task = undefined;
        }
        else if (token.kind === 'unclosed') {
            if (section === 'verify' || (task && section !== 'action' && !token.inProse)) {
                problems.push({ line: positionOf(token.start).line, message: 'has an <automated> that is never closed' });
                silenced = undefined;
            }
        }
        else if (section !== 'action' || !token.inProse) {
            const content = text.slice(token.start, token.end);
            const command = content.trim();
            const position = positionOf(token.end - content.trimStart().length);
            if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
                problems.push({ line: position.line, message: `has a command over the ${formatBytes(MAX_COMMAND_BYTES)} limit` });
            }
            else if (command !== '')
                commands.push({ text: detach(command), ...position, task, silenced });
            silenced = undefined;
        }
    }
    return { tasks, commands, problems };
}
/** Drops each `<action>` that is closed within its task, with the examples that it holds. */
function withoutActions(tokens) {
    const kept = [];
    const open = [];
    const depth = { task: 0, action: 0 };
    for (const token of tokens) {
        kept.push(token);
        if (!('name' in token) || (token.name !== 'task' && token.name !== 'action'))
            continue;
        if (token.kind === 'open') {
            // An <action> outside any task is prose if a task begins inside it.
            if (token.name === 'task' && depth.task === 0)
                open.length = depth.action = 0;
            open.push({ name: token.name, at: kept.length - 1 });
            depth[token.name] += 1;
            continue;
        }
        while (depth[token.name] > 0) {
            const { name, at } = open.pop();
            depth[name] -= 1;
            if (name !== token.name)
                continue;
            if (name === 'action')
                kept.length = at;
            break;
        }
    }
    return kept;
}
/** The text up to the next tag, which serves for an element that was never closed too. */
function contentOf(text, tokens, index) {
    let last = index + 1;
    while (tokens[last]?.kind === 'comment' || tokens[last]?.kind === 'unclosed')
        last += 1;
    return text.slice(tokens[index]?.end, tokens[last]?.start);
}
function oneLine(text) {
    return detach(clip(decodeEntities(text).replace(/\s+/g, ' ').trim(), MAX_TASK_NAME));
}
function artifactsOf(text) {
    const heading = ARTIFACTS_HEADING.exec(text);
    if (!heading)
        return '';
    const rest = text.slice(heading.index + heading[0].length);
    const end = rest.search(/^(?:##? |<\/?[a-z])/m);
    return detach(end < 0 ? rest : rest.slice(0, end));
}

;// CONCATENATED MODULE: ./src/probe/plan/library.ts







/** The plans of a checkout, each read once and only when something asks for it. */
class Library {
    tree;
    plans = new Map();
    phases = new Map();
    executed = new Map();
    selected;
    /** `selected` files count as plans whatever their names. */
    constructor(tree, selected) {
        this.tree = tree;
        this.selected = groupBy(selected, phaseOf);
    }
    read(file) {
        return cached(this.plans, file, () => attempt(() => ({ file, ...parsePlan(this.tree.readText(file, MAX_PLAN_BYTES)) })));
    }
    /** The plan files of a phase, in order of name. */
    filesOf(phase) {
        return cached(this.phases, phase, () => {
            const subfolder = this.tree.nameInAnyCase(phase, 'plans');
            const folders = subfolder ? [phase, child(phase, subfolder)] : [phase];
            const files = folders.flatMap((folder) => [...this.tree.entries(folder)].flatMap(([name, kind]) => (kind === 'directory' ? [] : child(folder, name))));
            return sortNaturally(new Set([...files.filter(isPlan), ...(this.selected.get(phase) ?? [])]));
        });
    }
    isExecuted(file) {
        return cached(this.executed, file, () => summaryNames(baseName(file)).some((name) => {
            const summary = this.tree.nameInAnyCase(paths_parent(file), name);
            if (summary === undefined)
                return false;
            const text = attempt(() => this.tree.readText(child(paths_parent(file), summary), MAX_PLAN_BYTES));
            return text instanceof Unreadable || scalar(frontmatterOf(text), 'status') !== 'blocked';
        }));
    }
}

;// CONCATENATED MODULE: ./src/probe/command/source.ts

const WRAPPINGS = [
    /^(<!\[CDATA\[)(.*)\]\]>$/s,
    /^((?:```|~~~)[\w-]*[ \t]*\n)(.*)(?:```|~~~)$/s,
    /^(`{1,3})([^`]*)\1$/,
    /^(<!--.*?-->)(.*)$/s,
];
/** More than any real command has; each costs a pass over the text. */
const MAX_WRAPPINGS = 4;
/** Takes off what planners put around a command, and decodes XML entities once. */
function unwrap(command) {
    let text = command;
    let start = 0;
    for (let round = 0; round < MAX_WRAPPINGS; round += 1) {
        const [, opening, inner] = WRAPPINGS.find((wrapping) => wrapping.test(text))?.exec(text) ?? [];
        if (opening === undefined || inner === undefined)
            break;
        start += opening.length + inner.length - inner.trimStart().length;
        text = inner.trim();
    }
    // Blanks take the place of prompts and stray carriage returns, so that offsets hold.
    if (text.startsWith('$ '))
        text = text.replace(/^([ \t]*)\$ /gm, '$1  ');
    return withoutEntities(text.replaceAll('\r', ' '), start);
}
function withoutEntities(text, start) {
    const decoded = decodeEntities(text);
    if (decoded === text)
        return { text, origin: (offset) => start + offset };
    const origins = [];
    let at = 0;
    for (const { 0: entity, index } of text.matchAll(ENTITY)) {
        while (at < index)
            origins.push(at++);
        for (let unit = 0; unit < decodeEntities(entity).length; unit += 1)
            origins.push(index + unit);
        at += entity.length;
    }
    while (at < text.length)
        origins.push(at++);
    return { text: decoded, origin: (offset) => start + (origins[offset] ?? text.length) };
}
/** The sentinel for a test that is not written yet. */
function isSentinel({ text }) {
    return /^\s*MISSING(?:\s|$)/.test(text);
}

;// CONCATENATED MODULE: ./src/probe/plan/phases.ts
// Phase numbers, and which phases come before which.



const NUMBER = /^(?:(?!quick-)([a-z][a-z\d_]*)-)?(\d+[a-z]?(?:\.\d+[a-z]?)*)(?=$|[-_ ])/i;
/** The number that a folder's name, or a user's `N`, starts with. */
function phaseNumber(name) {
    const [, code, text] = NUMBER.exec(name) ?? [];
    return text === undefined ? undefined : { text, key: naturalKey(text), code: code?.toUpperCase() };
}
/** The `phases/` folder that a phase is in. Quick plans, and plans anywhere else, have none. */
function seriesOf(phase) {
    const folder = paths_parent(phase);
    return /(?:^|-)phases$/i.test(baseName(folder)) && phaseNumber(baseName(phase)) ? folder : undefined;
}
/** The numbered folders of a `phases/` folder, in order. */
function phasesIn(tree, series) {
    const folders = [...tree.entries(series)].filter(([, kind]) => kind !== 'file');
    return inOrder(folders.map(([name]) => child(series, name)));
}
/** The phases that were archived from a `phases/` folder, in milestone order. */
function archivedPhases(tree, series) {
    const files = ['archive', 'milestones'].flatMap((name) => [...tree.walk(child(paths_parent(series), name))]);
    return inOrder(new Set(files.filter(isPlan).map(phaseOf)));
}
function inOrder(folders) {
    return [...folders]
        .flatMap((dir) => {
        const number = phaseNumber(baseName(dir));
        return number ? [{ dir, number, milestone: milestoneKey(paths_parent(dir)) }] : [];
    })
        .sort((a, b) => compareText(a.milestone, b.milestone) || compareText(a.number.key, b.number.key) || compareText(a.dir, b.dir));
}
/** Orders by version, whether the folder is `milestones/v1.2-phases` or `archive/v1.2/phases`. */
function milestoneKey(folder) {
    return naturalKey(folder.replace(/^.*\/(?:archive|milestones)(?:\/|$)/i, '').replace(/[/-]?phases$/i, ''));
}

;// CONCATENATED MODULE: ./src/probe/reasons.ts


/** Worst first. */
const STATUSES = ['broken', 'unresolvable', 'pending_creation', 'ok', 'not_applicable'];
const OBSTACLES = {
    branch: 'it is inside a branch',
    loop: 'it is inside a loop',
    function: 'it is inside a function',
    backticks: 'it is inside backticks',
    handled: 'the command handles its failure',
    operands: 'it is not given exactly one plain path',
    origin: 'the directory that it starts from is not certain',
    program: 'it goes through a program or shell that the probe does not follow',
};
const CAUSES = {
    ...OBSTACLES,
    core: 'the core checks ground only a leading cd chain and npm --prefix',
    absent: 'is not in the checkout',
    file: 'is not a directory: a file is in its place',
    'beyond-workspace': 'is above the checkout, where the workspace holds no such directory',
    'link-loop': 'is a loop of symbolic links',
    filter: 'is part of no file path in the directory that the command runs in',
    absolute: 'is an absolute path outside the workspace',
    climb: 'climbs above the project root without naming a folder',
    link: 'is a symbolic link that leaves the workspace',
    ignored: 'it is git-ignored',
    submodule: 'it belongs to a submodule that is not checked out',
    'sub-repo': 'it belongs to a sub_repos entry that is not checked out',
    sparse: 'a sparse checkout left it out',
    named: 'an earlier part of the command names it',
    scaffold: 'an earlier program in the command creates files of its own',
    output: 'it is a usual output folder, and a program runs before it',
    malformed: 'is not a JSON object',
    oversized: `is over the ${formatBytes(MAX_MANIFEST_BYTES)} limit`,
};
const MAX_QUOTED = 300;
const quote = (text) => `"${clip(text ?? '', MAX_QUOTED)}"`;
const cause = (facts) => CAUSES[facts.cause ?? 'absent'];
function subject({ written, target }) {
    if (target === null || target === written)
        return quote(written);
    const place = target === '.' ? 'the repository root' : quote(target);
    return written === '' ? place : `${quote(written)} (which resolves to ${place})`;
}
const thing = (facts) => (facts.lacks ? `${facts.lacks} in ${subject(facts)}` : subject(facts));
function undeclared({ declaredBy }) {
    return declaredBy
        ? `It is declared only by ${clip(declaredBy, MAX_QUOTED)}, which does not run before this command.`
        : 'No earlier task or plan declares it.';
}
function lacking(facts) {
    const above = facts.file ? `, and ${quote(facts.file)} above it has no script ${quote(facts.script)}` : '';
    return `${facts.program} needs a ${facts.lacks}, but there is none in ${subject(facts)}${above}.`;
}
const blocker = { severity: 'blocker', status: 'broken' };
const unproven = { severity: 'warning', status: 'unresolvable' };
const advisory = { severity: 'warning', status: 'ok' };
const REASONS = {
    missing_dir: {
        ...blocker,
        summary: 'The target is not a directory, and nothing earlier creates it.',
        message: (f) => `The directory ${subject(f)} ${cause(f)}. ${undeclared(f)}`,
    },
    no_manifest: {
        ...blocker,
        summary: 'The target lacks the manifest that the tool needs.',
        message: (f) => `${lacking(f)} ${undeclared(f)}`,
    },
    dynamic_path: {
        ...unproven,
        summary: 'The path is only known when the command runs.',
        message: (f) => `Where ${quote(f.written)} leads is only known when the command runs, so it was not checked.`,
    },
    outside_root: {
        ...unproven,
        summary: 'The path leads outside what the probe may look at.',
        message: (f) => `${subject(f)} ${cause(f)}, so it was not checked.`,
    },
    unsupported_form: {
        ...unproven,
        summary: 'The command changes directory in a way that the chosen checks do not ground.',
        message: (f) => `The change of directory at ${quote(f.written)} was not checked: ${cause(f)}.`,
    },
    not_in_checkout: {
        ...unproven,
        summary: 'The missing thing is one that a checkout leaves out.',
        message: (f) => `${thing(f)} is not in this checkout, but may exist where the plan runs: ${cause(f)}.`,
    },
    maybe_created: {
        ...unproven,
        summary: 'An earlier program in the same command may create the missing thing.',
        message: (f) => `${thing(f)} is not in the checkout, but may exist by the time it is needed: ${cause(f)}.`,
    },
    ambiguous_root: {
        ...unproven,
        summary: 'The target is missing from the project root, but there from the repository root.',
        message: (f) => `${thing(f)} is missing if the command starts at the project root, but not if it starts at the repository root.`,
    },
    stale_target: {
        ...unproven,
        summary: 'A plan that was already executed names something that is missing now.',
        message: (f) => `${thing(f)} ${cause(f)}. The plan was already executed, so later work may have moved it.`,
    },
    case_mismatch: {
        ...unproven,
        summary: 'The target exists only in another letter case.',
        message: (f) => `${thing(f)} exists only in another letter case: it is found on macOS and Windows, but not on Linux.`,
    },
    manifest_inherited: {
        ...advisory,
        summary: 'The tool would use a package.json from a folder above the target.',
        message: (f) => `There is no ${f.lacks} in ${subject(f)}, so ${f.program} would use one from a folder above.`,
    },
    manifest_unreadable: {
        ...advisory,
        summary: 'The manifest is there, but is not a JSON object or is over the size limit.',
        message: (f) => `The ${f.lacks} for ${subject(f)} ${cause(f)}, so its scripts were not checked.`,
    },
    script_missing: {
        ...advisory,
        summary: 'The manifest has no such script.',
        message: (f) => `The ${f.lacks} in ${subject(f)} has no script ${quote(f.script)}.`,
    },
    path_missing: {
        ...advisory,
        summary: 'A file that the command needs is not there and not promised.',
        message: (f) => `${subject(f)}, which ${f.program} needs, ${cause(f)}. ${undeclared(f)}`,
    },
    workspace_missing: {
        ...advisory,
        summary: 'A package selector matches no package.',
        message: (f) => `The ${f.program} selector ${quote(f.written)} matches no package, and no earlier task or plan declares a new ${f.lacks}.`,
    },
    unparsable_command: {
        ...unproven,
        summary: 'The text is not valid shell.',
        message: (f) => `The command is not valid shell at ${quote(f.written)}, so nothing from there on was checked.`,
    },
};
const REASON_NAMES = Object.keys(REASONS);

;// CONCATENATED MODULE: ./src/probe/prior.ts
// The commands that the phase before already used, for a planner to start from. They never reach a finding.







const MAX_PRIOR_COMMANDS = 20;
class PriorCommands {
    prober;
    live = new Map();
    archived = new Map();
    /** Phase folder -> its own commands, or those of the nearest phase before it that has any. */
    upTo = new Map();
    constructor(prober) {
        this.prober = prober;
    }
    /** For a phase of a `phases/` folder. It need not exist. */
    before(series, { key }) {
        const live = cached(this.live, series, () => phasesIn(this.prober.library.tree, series));
        const commands = this.nearest(live, firstAtOrAfter(live, key));
        if (commands.length > 0)
            return commands;
        const archived = this.archivedFrom(series);
        return this.nearest(archived, archived.length);
    }
    /** For a phase that exists, live or archived. Quick plans have no phase before them. */
    of(dir) {
        const number = phaseNumber(baseName(dir));
        const series = seriesOf(dir);
        if (!isArchived(`${dir}/`))
            return number && series !== undefined ? this.before(series, number) : [];
        const archived = this.archivedFrom(dir.replace(/\/(?:milestones|archive)(?:\/.*)?$/is, '/phases'));
        return this.nearest(archived, archived.findIndex((phase) => phase.dir === dir));
    }
    archivedFrom(series) {
        return cached(this.archived, series, () => archivedPhases(this.prober.library.tree, series));
    }
    nearest(phases, end) {
        const visited = [];
        let commands = [];
        for (let phase = phases[--end]; phase; phase = phases[--end]) {
            const known = this.upTo.get(phase.dir);
            commands = known ?? this.commandsOf(phase);
            visited.push(phase.dir);
            if (known || commands.length > 0)
                break;
        }
        for (const dir of visited)
            this.upTo.set(dir, commands);
        return commands;
    }
    commandsOf({ dir, number }) {
        const { library } = this.prober;
        const commands = new Map();
        const files = attempt(() => library.filesOf(dir));
        for (const file of files instanceof Unreadable ? [] : files) {
            for (const { task, command, status } of this.prober.probe(file).rows.filter(resolvesToday)) {
                const prior = { phase: number.text, plan: file, task, command, status, executed: library.isExecuted(file) };
                cached(commands, unwrap(command).text.trim(), () => prior);
                if (commands.size === MAX_PRIOR_COMMANDS)
                    return [...commands.values()];
            }
        }
        return [...commands.values()];
    }
}
/** Silencing a blocker does not make the command one to copy. */
function resolvesToday({ sentinel, findings }) {
    return !sentinel && findings.every(({ reason }) => reason !== 'stale_target' && REASONS[reason].severity !== 'blocker');
}
function firstAtOrAfter(phases, key) {
    let [low, high] = [0, phases.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((phases[middle]?.number.key ?? key) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

;// CONCATENATED MODULE: ./src/probe/ground/inventory.ts





/** The questions that take a walk of the whole repository. It is made once, and only when one of them is asked. */
class Inventory {
    tree;
    manifests;
    omissions;
    allFiles;
    byManifest = new Map();
    workspaces = new Map();
    listings = new Map();
    constructor(tree, manifests, omissions) {
        this.tree = tree;
        this.manifests = manifests;
        this.omissions = omissions;
    }
    /** Whether `text` is part of any file's path, taken from `directory`, in any letter case. */
    hasPathWith(directory, text) {
        const listing = cached(this.listings, directory, () => this.files()
            .flatMap((file) => (isWithin(file, directory) ? relativeTo(directory, file) : []))
            .join('\n')
            .toLowerCase());
        return listing.includes(text.toLowerCase());
    }
    packages(manifest) {
        return cached(this.byManifest, manifest, () => this.files()
            .filter((file) => baseName(file) === manifest)
            .sort()
            .map((file) => this.manifests.package(file)));
    }
    /** The packages of the workspace around `directory`; with no workspace, those below it. */
    members(directory) {
        return cached(this.workspaces, directory, () => {
            for (const root of this.tree.upFrom(directory)) {
                const patterns = this.workspacePatterns(root).filter((pattern) => !pattern.startsWith('!'));
                if (patterns.length === 0)
                    continue;
                const listed = (dir) => patterns.some((pattern) => mayMatch(join(root, pattern), dir));
                return this.packages('package.json').filter(({ dir }) => dir === root || listed(dir));
            }
            return this.packages('package.json').filter(({ dir }) => isWithin(dir, directory));
        });
    }
    workspacePatterns(root) {
        const manifest = child(root, 'package.json');
        const workspaces = this.tree.exists(manifest) ? dig(this.manifests.json(manifest), 'workspaces') : undefined;
        const pnpm = attempt(() => this.tree.readText(child(root, 'pnpm-workspace.yaml'), MAX_MANIFEST_BYTES));
        return [
            ...[workspaces, dig(workspaces, 'packages')].flatMap(stringsOf),
            ...(pnpm instanceof Unreadable ? [] : listItems(field(pnpm, 'packages'))),
        ];
    }
    files() {
        return (this.allFiles ??= [...this.tree.walk('.', (folder) => !this.omissions.isIgnored(`${folder}/`))]);
    }
}
/** Errs towards a match: `*` may cross a `/`, and any other glob syntax matches everything from there on. */
function mayMatch(glob, path) {
    const pattern = glob.replace(/[{?[(].*/s, '*').replace(/\/\*\*/g, '*');
    return matchesWildcard(pattern, path);
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/error.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
function getLineColFromPtr(string, ptr) {
    let lines = string.slice(0, ptr).split(/\r?\n/);
    return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
    let lines = string.split(/\r?\n/);
    let codeblock = '';
    let numberLen = (Math.log10(line + 1) | 0) + 1;
    for (let i = line - 1; i <= line + 1; i++) {
        let l = lines[i - 1];
        if (!l)
            continue;
        codeblock += i.toString().padEnd(numberLen, ' ');
        codeblock += ':  ';
        codeblock += l;
        codeblock += '\n';
        if (i === line) {
            codeblock += ' '.repeat(numberLen + column + 2);
            codeblock += '^\n';
        }
    }
    return codeblock;
}
class TomlError extends Error {
    line;
    column;
    codeblock;
    constructor(message, options) {
        const [line, column] = getLineColFromPtr(options.toml, options.ptr);
        const codeblock = makeCodeBlock(options.toml, line, column);
        super(`Invalid TOML document: ${message}\n\n${codeblock}`, options);
        this.line = line;
        this.column = column;
        this.codeblock = codeblock;
    }
    /** @internal */
    static x(message, ctx, ptr) {
        throw new TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/primitive.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */

/** @internal */
function parseString(ctx) {
    let startPtr = ctx.p;
    let c = ctx.s.charCodeAt(ctx.p++);
    let first = c;
    let isLiteral = c === 0x27; /* ' */
    let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
    if (isMultiline) {
        // Trim initial newline
        if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 0xa /* \n */)
            ctx.p++;
        else if (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */)
            ctx.p += 2;
    }
    // For the record: it is not worth it to use a fast-path for literal strings using `indexOf`.
    // Doing a char-by-char iteration ends up dispatching less instructions, for the same wall-clock runtime.
    let parsed = '';
    let sliceStart = ctx.p;
    // states:
    //   0 - decoding
    //   1 - decoding escape
    //   2 - whitespace escape (no newline encountered yet, must fail on non-whitespace)
    //   3 - whitespace escape (newline encountered, allowed to transition back to normal decode)
    let state = 0;
    for (; ctx.p < ctx.s.length; ctx.p++) {
        c = ctx.s.charCodeAt(ctx.p);
        // Deal with newlines first, since that simplifies control character checking and handling across all states
        if (isMultiline && (c === 0xa /* \n */ || (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */))) {
            state = state && 3;
        }
        // Control characters are banned in TOML, so we throw an error if we encounter them
        else if ((c < 0x20 && c !== 0x9 /* \t */) || c === 0x7f) {
            TomlError.x('control characters are not allowed in strings', ctx);
        }
        // The string might terminate while we're parsing through a newline escape.
        // It must have encountered a newline; otherwise, it'll simply fail in another branch.
        else if ((!state || state === 3) && c === first && (!isMultiline || (ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first))) {
            if (isMultiline) {
                // If the string ends with 4-5 quotes, then the first 1-2 are part of the string
                if (ctx.s.charCodeAt(ctx.p + 3) === first)
                    ctx.p++;
                if (ctx.s.charCodeAt(ctx.p + 3) === first)
                    ctx.p++;
            }
            // If we're in a newline escape still, then there's nothing to add.
            if (!state) {
                // Avoid a useless concat operation if the string can be used as-is.
                let s = ctx.s.slice(sliceStart, ctx.p);
                parsed = parsed ? parsed + s : s;
            }
            ctx.p += isMultiline ? 3 : 1;
            return parsed;
        }
        // Baseline state; keep moving forward unless an escape sequence starts
        else if (!state) {
            if (!isLiteral && c === 0x5c /* \ */) {
                parsed += ctx.s.slice(sliceStart, (sliceStart = ctx.p));
                state = 1;
            }
        }
        else if (state === 1) {
            if (c === 0x78 /* x */ || c === 0x75 /* u */ || c === 0x55 /* U */) { // Unicode escape
                let errPtr = ctx.p++ - 1;
                let value = 0;
                let len = c === 0x78 /* x */ ? 2 : c === 0x75 /* u */ ? 4 : 8;
                for (let j = 0; j < len; j++, ctx.p++) {
                    let hex = ctx.s.charCodeAt(ctx.p);
                    let digit = 
                    /* 0-9 */ hex >= 0x30 && hex <= 0x39 ? hex - 0x30 :
                        /* A-F */ hex >= 0x41 && hex <= 0x46 ? hex - 0x41 + 10 :
                            /* a-f */ hex >= 0x61 && hex <= 0x66 ? hex - 0x61 + 10 : -1;
                    if (digit < 0)
                        TomlError.x('invalid non-hex character in unicode escape', ctx);
                    value = (value << 4) | digit;
                }
                // Because JS does bitwise on signed 32bit integers, all 0xfzzzzzzz values are actually seen as negative
                if (value < 0 || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
                    TomlError.x('invalid unicode escape', ctx, errPtr);
                }
                parsed += String.fromCodePoint(value);
                sliceStart = ctx.p--;
                state = 0;
            }
            // Newline escape sequence. We only need to care about spaces and tabs; newlines are dealt with earlier
            else if (isMultiline && (c === 0x20 || c === 0x9 /* \t */)) {
                state = 2;
            }
            // Basic escape sequence
            else {
                if (c === 0x62 /* b */)
                    parsed += '\b';
                else if (c === 0x74 /* t */)
                    parsed += '\t';
                else if (c === 0x6e /* n */)
                    parsed += '\n';
                else if (c === 0x66 /* f */)
                    parsed += '\f';
                else if (c === 0x72 /* r */)
                    parsed += '\r';
                else if (c === 0x65 /* e */)
                    parsed += '\x1b';
                else if (c === 0x22 /* " */)
                    parsed += '"';
                else if (c === 0x5c /* \ */)
                    parsed += '\\';
                else
                    TomlError.x('unrecognised escape sequence', ctx);
                sliceStart = ctx.p + 1;
                state = 0;
            }
        }
        // Newline escape continuation: keep moving forward until the first non-whitespace char
        else if (c !== 0x20 && c !== 0x9 /* \t */) {
            if (state === 2)
                TomlError.x('invalid escape: only line-ending whitespace may be escaped', ctx, sliceStart);
            // State cannot be zero, or we'd have branched earlier already.
            // If it's a backslash, immediately transition to the escape state so it can be processed.
            state = !isLiteral && c === 0x5c /* \ */ ? 1 : 0;
            sliceStart = ctx.p;
        }
    }
    TomlError.x('unfinished string', ctx, startPtr);
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/date.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
class TomlDate extends Date {
    #hasDate = false;
    #hasTime = false;
    #offset = null;
    constructor(date, fasttype, unsafeDelim) {
        let hasDate = true;
        let hasTime = true;
        let offset = 'Z';
        let c;
        if (typeof date === 'string') {
            if (fasttype)
                prep: {
                    // Date-time
                    if (fasttype < 3) {
                        if (+date.slice(11, 13) > 23) {
                            date = '';
                            break prep;
                        }
                        // Local
                        if (fasttype === 2) {
                            offset = null;
                            date += 'Z';
                        }
                        // Offset; keep track of offset if not Z
                        else if ((c = date.charCodeAt(date.length - 1)) !== 0x5a /* Z */ && c !== 0x7a /* z */) {
                            offset = date.slice(date.length - 6);
                        }
                        if (unsafeDelim)
                            date = date.slice(0, 10) + 'T' + date.slice(11);
                    }
                    // Time
                    else if (fasttype === 4) {
                        date = +date.slice(0, 2) > 23 ? '' : `0000-01-01T${date}Z`;
                    }
                    hasDate = fasttype !== 4;
                    hasTime = fasttype !== 3;
                }
            else {
                let match = date.match(DATE_TIME_RE);
                if (match) {
                    if (!match[1]) {
                        hasDate = false;
                        date = `0000-01-01T${date}`;
                    }
                    hasTime = !!match[2];
                    // Make sure to use T instead of a space. Breaks in case of extreme values otherwise.
                    hasTime && date[10] === ' ' && (date = date.replace(' ', 'T'));
                    // Do not allow rollover hours.
                    if (match[2] && +match[2] > 23) {
                        date = '';
                    }
                    else {
                        offset = match[3] || null;
                        if (!offset && hasTime)
                            date += 'Z';
                    }
                }
                else {
                    date = '';
                }
            }
        }
        super(date);
        if (!isNaN(this.getTime())) {
            this.#hasDate = hasDate;
            this.#hasTime = hasTime;
            this.#offset = offset;
        }
    }
    isDateTime() {
        return this.#hasDate && this.#hasTime;
    }
    isLocal() {
        return !this.#hasDate || !this.#hasTime || !this.#offset;
    }
    isDate() {
        return this.#hasDate && !this.#hasTime;
    }
    isTime() {
        return this.#hasTime && !this.#hasDate;
    }
    isValid() {
        return this.#hasDate || this.#hasTime;
    }
    toISOString() {
        let iso = super.toISOString();
        // Local Date
        if (this.isDate())
            return iso.slice(0, 10);
        // Local Time
        if (this.isTime())
            return iso.slice(11, 23);
        // Local DateTime
        if (this.#offset === null)
            return iso.slice(0, -1);
        // Offset DateTime
        if (this.#offset === 'Z' || this.#offset === 'z')
            return iso;
        // This part is quite annoying: JS strips the original timezone from the ISO string representation
        // Instead of using a "modified" date and "Z", we restore the representation "as authored"
        let offset = (+(this.#offset.slice(1, 3)) * 60) + +(this.#offset.slice(4, 6));
        offset = this.#offset[0] === '-' ? offset : -offset;
        let offsetDate = new Date(this.getTime() - (offset * 60e3));
        return offsetDate.toISOString().slice(0, -1) + this.#offset;
    }
    static wrapAsOffsetDateTime(jsDate, offset = 'Z') {
        let date = new TomlDate(jsDate);
        date.#offset = offset;
        return date;
    }
    static wrapAsLocalDateTime(jsDate) {
        let date = new TomlDate(jsDate);
        date.#offset = null;
        return date;
    }
    static wrapAsLocalDate(jsDate) {
        let date = new TomlDate(jsDate);
        date.#hasTime = false;
        date.#offset = null;
        return date;
    }
    static wrapAsLocalTime(jsDate) {
        let date = new TomlDate(jsDate);
        date.#hasDate = false;
        date.#offset = null;
        return date;
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/extract.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




function isDigit(char, base = 10) {
    return base === 16
        ? (char > 0x2f && char < 0x3a) || (char > 0x40 && char < 0x47) || (char > 0x60 && char < 0x67)
        : (char > 0x2f && char < 0x30 + base);
}
function isEndOfValue(char, delim) {
    // Whitespace -- we're permissive on `\r` for performance; it'll be dealt with later anyway
    return char === 0x20 || char === 0x9 /* \t */ || char === 0xa /* \n */ || char === 0xd /* \r */ ||
        // Structure end or next value delimiter
        (delim && (char === delim || char === 0x2c /* , */)) ||
        // Comment
        char === 0x23; /* # */
}
/** @internal */
function extractValue(ctx, end) {
    let errPtr = ctx.p;
    let c = ctx.s.charCodeAt(ctx.p);
    // Structs
    if (c === 0x5b /* [ */ || c === 0x7b /* { */) {
        ctx.d-- || TomlError.x('document contains excessively nested structures. aborting.', ctx);
        let value = c === 0x5b /* [ */
            ? parseArray(ctx)
            : parseInlineTable(ctx);
        ctx.d++;
        return value;
    }
    // Strings
    if (c === 0x22 /* " */ || c === 0x27 /* ' */) {
        return parseString(ctx);
    }
    // Booleans
    // We can fast-path because the first character is enough to know the only possible value
    if (c === 0x74 /* t */) { // Only possible valid value is `true`
        if (ctx.s.charCodeAt(++ctx.p) !== 0x72 || ctx.s.charCodeAt(++ctx.p) !== 0x75 || ctx.s.charCodeAt(++ctx.p) !== 0x65)
            TomlError.x('invalid value', ctx, errPtr);
        return ctx.p++, true;
    }
    if (c === 0x66 /* f */) { // Only possible valid value is `false`
        if (ctx.s.charCodeAt(++ctx.p) !== 0x61 || ctx.s.charCodeAt(++ctx.p) !== 0x6c || ctx.s.charCodeAt(++ctx.p) !== 0x73 || ctx.s.charCodeAt(++ctx.p) !== 0x65)
            TomlError.x('invalid value', ctx, errPtr);
        return ctx.p++, false;
    }
    if (c === 0x2b /* + */ || c === 0x2d /* - */) {
        return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 0x2c - c, end);
    }
    // Rough heuristic, but `parseDate` falls back to number parsing if it's a false positive.
    // e.g.: `a = 1\n-------------- = 1` would match this heuristic, but gracefully fallback to numbers.
    if (ctx.s.charCodeAt(ctx.p + 4) === 0x2d /* - */ && ctx.s.charCodeAt(ctx.p + 7) === 0x2d /* - */) {
        return parseDate(ctx, c, end);
    }
    // Same logic as above; `parseTime` falls back to number parsing if it's a false positive.
    if (ctx.s.charCodeAt(ctx.p + 2) === 0x3a /* : */) {
        return parseTime(ctx, c, end);
    }
    return parseNumber(ctx, ctx.p, c, 0, end);
}
// State:
// 0: init
// 1: integer
// 2: fractional dot
// 3: fractional
// 4: exponent letter
// 5: exponent
// 6: exponent sign
// 7: exponent with sign
// >9: underscore; see below
//     -> 12: was integer
//     -> 14: was fractional
//     -> 16: was exponent
// states 2-5, 14, 16 are ONLY permitted iif base === 10
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
    let c = startChr;
    let state = 0;
    let hasUnderscores = false;
    // (+/-)inf
    if (c === 0x69 /* i */) {
        if (ctx.s.charCodeAt(++ctx.p) !== 0x6e || ctx.s.charCodeAt(++ctx.p) !== 0x66)
            TomlError.x('invalid value', ctx, startPtr);
        return ctx.p++, (sign || 1) / 0;
    }
    // (+/-)nan
    if (c === 0x6e /* n */) {
        if (ctx.s.charCodeAt(++ctx.p) !== 0x61 || ctx.s.charCodeAt(++ctx.p) !== 0x6e)
            TomlError.x('invalid value', ctx, startPtr);
        return ctx.p++, NaN;
    }
    // Leading zero
    // Only allowed cases: `0<EOV>`, `0.(...)`, `0e(...)`, `0x(...)`, `0b(...)`, `0o(...)`
    // FWIW, `0e(...)` is a stupid case, but it's not banned per-se so we have to parse it
    if (c === 0x30 /* 0 */) {
        if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
            return ctx.bi === true ? 0n : 0; // note: conveniently deals with `-0`
        if (!sign) {
            if (c === 0x78 /* x */)
                return parseIntegerBaseN(ctx, startPtr, 16, endChr);
            else if (c === 0x62 /* b */)
                return parseIntegerBaseN(ctx, startPtr, 2, endChr);
            else if (c === 0x6f /* o */)
                return parseIntegerBaseN(ctx, startPtr, 8, endChr);
        }
        if (c === 0x2e /* . */)
            state = 2;
        else if (c === 0x65 /* e */ || c === 0x45 /* E */)
            state = 4;
        else
            TomlError.x('illegal leading zero', ctx, startPtr);
    }
    // If the 1st char is not a digit by now, then it's not a valid TOML value at all
    else if (!isDigit(c))
        TomlError.x('invalid value', ctx, startPtr);
    while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
        if (!state)
            state = 1; // Detects single-digit numbers we can use a fast parse path for
        // The way the states are numbered is not random: underscores are always permitted in odd-numbered states and
        // never permitted in even-numbered ones.
        if (c === 0x5f /* _ */) {
            if (!(state & 1))
                TomlError.x('illegal underscore', ctx);
            state += 11; // 11 is a marker that makes the state even and greater than 9; see the numbering + rationale above
            hasUnderscores = true;
        }
        // Transition to fractional part.
        else if (state === 1 && c === 0x2e /* . */)
            state = 2;
        // Transition to exponent part.
        else if ((state === 1 || state === 3) && (c === 0x65 /* e */ || c === 0x45 /* E */))
            state = 4;
        // + and - are permitted in state 4 only (handled before entering the function for state 0)
        else if (state === 4 && (c === 0x2b /* + */ || c === 0x2d /* - */)) {
            state = 6;
        }
        // All special cases have been handled; only digits are allowed here
        else if (!isDigit(c))
            TomlError.x(`illegal character in numeric literal`, ctx);
        // Clear state flags
        else if (state > 9)
            state -= 11;
        else if (!(state & 1))
            state++;
    }
    // Single-char number; we can fast-path these very easily.
    if (!state) {
        let val = (startChr - 0x30 /* 0 */) * (sign || 1);
        return ctx.bi === true ? BigInt(val) : val;
    }
    // Even-numbered states absolutely require a digit next; not even end of value is permitted
    if (!(state & 1))
        TomlError.x('unfinished numeric value', ctx, startPtr);
    let str = ctx.s.slice(startPtr, ctx.p);
    if (hasUnderscores)
        str = str.replaceAll('_', ''); // perf: replaceAll 1.25x faster than replace with a regex
    return state > 1
        ? parseFloat(str)
        : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
    let c, underscore = 1;
    while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
        if (c === 0x5f /* _ */) {
            if (underscore & 1)
                TomlError.x('illegal underscore', ctx);
            underscore = 3;
        }
        // We only need to check if the number is a valid digit, nothing else is permitted
        else if (!isDigit(c, base))
            TomlError.x(`illegal character in numeric literal`, ctx);
        // Clear underscore flag
        else if (underscore & 1)
            underscore--;
    }
    // Trailing underscore is not allowed
    if (underscore & 1)
        TomlError.x('unfinished numeric value', ctx);
    let str = ctx.s.slice(startPtr + 2, ctx.p);
    if (underscore)
        str = str.replaceAll('_', ''); // perf: replaceAll 1.25x faster than replace with a regex
    return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
    if (ctx.bi !== true)
        int: {
            let val = parseInt(str, base);
            if (!Number.isSafeInteger(val)) {
                if (ctx.bi)
                    break int;
                TomlError.x('integer value cannot be represented losslessly', ctx, startPtr);
            }
            return val;
        }
    return base === 10 ? BigInt(str) : BigInt((base === 2 ? '0b' : base === 8 ? '0o' : '0x') + str);
}
function parseDate(ctx, c, endChr) {
    let startPtr = ctx.p++, unsafeSeparator;
    if (!isDigit(c) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++)) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++)) ||
        !isDigit(ctx.s.charCodeAt(ctx.p++))) {
        return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
    }
    ctx.p += 5;
    if (!isDigit(ctx.s.charCodeAt(ctx.p++)))
        TomlError.x('invalid date-time: date part is malformed', ctx, startPtr);
    if (ctx.p >= ctx.s.length || (((c = ctx.s.charCodeAt(ctx.p)) !== 0x20 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 0x54 /* T */ && c !== 0x74 /* t */)) {
        let t = ctx.s.slice(startPtr, ctx.p);
        return readDate(ctx, t, 3, false, startPtr);
    }
    if (ctx.s.charCodeAt(ctx.p += 3) !== 0x3a /* : */)
        TomlError.x('invalid date-time: time part is malformed', ctx, startPtr);
    if (ctx.s.charCodeAt(ctx.p += 3) === 0x3a /* : */)
        ctx.p += 3;
    if (ctx.s.charCodeAt(ctx.p) === 0x2e /* . */)
        while (isDigit(ctx.s.charCodeAt(++ctx.p)))
            ;
    if (c = ctx.s.charCodeAt(ctx.p)) {
        if (c === 0x5a /* Z */ || c === 0x7a /* z */) {
            let t = ctx.s.slice(startPtr, ++ctx.p);
            return readDate(ctx, t, 1, unsafeSeparator, startPtr, '[+00:00]');
        }
        if (c === 0x2b /* + */ || c === 0x2d /* - */) {
            // Temporal's ZonedDateTime is weird asf when it comes to dealing with traditional offsets...
            // It's 1.2x faster to allocate a new string to pass to ZDT than use Instant.toZonedDateTimeISO
            let t = ctx.s.slice(startPtr, ctx.p += 6);
            return readDate(ctx, t, 1, unsafeSeparator, startPtr, !ctx.ld && ('[' + ctx.s.slice(ctx.p - 6, ctx.p) + ']'));
        }
    }
    let t = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
    let start = ctx.p;
    if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
        return parseNumber(ctx, --ctx.p, c, 0, endChr);
    }
    if (ctx.s.charCodeAt(ctx.p += 4) === 0x3a /* : */)
        ctx.p += 3;
    if (ctx.s.charCodeAt(ctx.p) === 0x2e /* . */)
        while (isDigit(ctx.s.charCodeAt(++ctx.p)))
            ;
    let t = ctx.s.slice(start, ctx.p);
    return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
    if (ctx.ld) {
        let date = new TomlDate(str, type, unsafeDelim);
        if (!date.isValid())
            TomlError.x('invalid date', ctx, errPtr);
        return date;
    }
    try {
        if (temporalSuffix)
            str += temporalSuffix;
        switch (type) {
            case 1: return Temporal.ZonedDateTime.from(str);
            case 2: return Temporal.PlainDateTime.from(str);
            case 3: return Temporal.PlainDate.from(str);
            case 4: return Temporal.PlainTime.from(str);
        }
    }
    catch (e) {
        TomlError.x(e instanceof Error ? e.message : '' + e, ctx, errPtr);
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/util.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */

/** @internal */
function skipComment(ctx) {
    for (; ctx.p < ctx.s.length; ctx.p++) {
        let c = ctx.s.charCodeAt(ctx.p);
        if (c === 0xa /* \n */)
            break;
        if (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */) {
            ctx.p++;
            break;
        }
        if ((c < 0x20 && c !== 0x9 /* \t */) || c === 0x7f) {
            TomlError.x('control characters are not allowed in comments', ctx);
        }
    }
}
/** @internal */
function skipVoid(ctx, banNewLines, banComments) {
    let c;
    while (ctx.p < ctx.s.length) {
        while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 0x20 ||
            c === 0x9 /* \t */ ||
            (!banNewLines &&
                (c === 0xa /* \n */ || (c === 0xd /* \r */ && ctx.s.charCodeAt(ctx.p + 1) === 0xa /* \n */)))))
            ctx.p++;
        if (banComments || c !== 0x23 /* # */)
            break;
        skipComment(ctx);
    }
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/struct.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




/** @internal */
function parseKey(ctx, end = 0x3d /* = */) {
    // States:
    // 0: before first char
    // 1: parsing bare key
    // 2: after key component
    let startPtr;
    let state = 0;
    let parsed = [];
    let sliceStart;
    let c = ctx.s.charCodeAt(startPtr = ctx.p);
    do {
        // End of key
        if (c === end) {
            if (!state)
                TomlError.x('unexpected end of key', ctx);
            if (state === 1)
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
            return ctx.p++, parsed;
        }
        // Dotted key separator
        else if (c === 0x2e /* . */) {
            if (!state)
                TomlError.x('illegal empty bare key', ctx);
            if (state === 1)
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
            state = 0;
        }
        // Quoted key
        else if (!state && (c === 0x22 /* " */ || c === 0x27 /* ' */)) {
            if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
                TomlError.x('illegal quoted key: multiline strings are not allowed', ctx);
            parsed.push(parseString(ctx));
            state = 2;
            ctx.p--;
        }
        // Whitespace; no-op in state 0 and 2, end of bare key in state 1
        else if (c === 0x20 || c === 0x9 /* \t */) {
            if (state === 1) {
                parsed.push(ctx.s.slice(sliceStart, ctx.p));
                state = 2;
            }
        }
        // If state is post-key, no character is allowed; otherwise ensure it's a bare-key component
        else if (state === 2 || (c < 0x30 && c !== 0x2d /* - */) || (c > 0x39 && c < 0x41) || (c > 0x5a && c < 0x61 && c !== 0x5f /* _ */) || c > 0x7a) {
            TomlError.x('illegal character in key', ctx);
        }
        // Illegal character
        else if (!state) {
            state = 1;
            sliceStart = ctx.p;
        }
    } while (c = ctx.s.charCodeAt(++ctx.p));
    TomlError.x('incomplete key-value: cannot find end of key', ctx, startPtr);
}
/** @internal */
function parseInlineTable(ctx) {
    let startPtr = ctx.p++;
    let res = Object.create(null);
    let seen = new Set();
    let c;
    while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 0x7d /* } */) {
            ctx.p++;
            return res;
        }
        let k;
        let t = res;
        let hasOwn = false;
        let errPtr = ctx.p;
        let key = parseKey(ctx);
        for (let i = 0; i < key.length; i++) {
            if (i)
                t = hasOwn ? t[k] : (t[k] = Object.create(null));
            k = key[i];
            if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== 'object' || seen.has(t[k]))) {
                TomlError.x('trying to redefine an already defined value', ctx, errPtr);
            }
            let unsafe = k === '__proto__';
            if (ctx.uk && (unsafe || k === 'constructor')) {
                t = ctx.uk !== 1 && TomlError.x('document contains an unsafe property', ctx, errPtr);
                break;
            }
            if (!hasOwn && unsafe) {
                Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
            }
        }
        if (hasOwn) {
            TomlError.x('trying to redefine an already defined value', ctx, errPtr);
        }
        skipVoid(ctx, true, true);
        let value = extractValue(ctx, 0x7d /* } */);
        if (t && typeof (t[k] = value) === 'object')
            seen.add(value);
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 0x7d /* } */) {
            return res;
        }
        if (c !== 0x2c /* , */)
            TomlError.x('expected comma or end of structure', ctx, ctx.p - 1);
    }
    TomlError.x('unfinished table', ctx, startPtr);
}
/** @internal */
function parseArray(ctx) {
    let startPtr = ctx.p++;
    let res = [];
    let c;
    while (ctx.p < ctx.s.length) {
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p)) === 0x5d /* ] */) {
            ctx.p++;
            return res;
        }
        res.push(extractValue(ctx, 0x5d /* ] */));
        skipVoid(ctx);
        if ((c = ctx.s.charCodeAt(ctx.p++)) === 0x5d /* ] */) {
            return res;
        }
        if (c !== 0x2c /* , */)
            TomlError.x('expected comma or end of structure', ctx, ctx.p - 1);
    }
    TomlError.x('unfinished array', ctx, startPtr);
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/parse.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */




function peekTable(ctx, key, table, meta, type) {
    let t = table;
    let m = meta;
    let k;
    let hasOwn = false;
    let state;
    for (let i = 0; i < key.length; i++) {
        if (i) {
            t = hasOwn ? t[k] : (t[k] = Object.create(null));
            m = (state = m[k]).c;
            if (type === 0 /* Type.DOTTED */ && (state.t === 1 /* Type.EXPLICIT */ || state.t === 2 /* Type.ARRAY */)) {
                return null;
            }
            if (state.t === 2 /* Type.ARRAY */) {
                let l = t.length - 1;
                t = t[l];
                m = m[l].c;
            }
        }
        k = key[i];
        if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 /* Type.DOTTED */ && m[k]?.d) {
            return null;
        }
        if (!hasOwn) {
            let unsafe = k === '__proto__';
            if (ctx.uk && (unsafe || k === 'constructor'))
                return false;
            if (unsafe) {
                Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
                Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
            }
            m[k] = {
                t: i < key.length - 1 && type === 2 /* Type.ARRAY */
                    ? 3 /* Type.ARRAY_DOTTED */ : type,
                d: false,
                i: 0,
                c: Object.create(null),
            };
        }
    }
    state = m[k];
    if (state.t !== type && !(type === 1 /* Type.EXPLICIT */ && state.t === 3 /* Type.ARRAY_DOTTED */)) {
        // Bad key type!
        return null;
    }
    if (type === 2 /* Type.ARRAY */) {
        if (!state.d) {
            state.d = true;
            t[k] = [];
        }
        t[k].push(t = Object.create(null));
        state.c[state.i++] = (state = { t: 1 /* Type.EXPLICIT */, d: false, i: 0, c: Object.create(null) });
    }
    if (state.d) {
        // Redefining a table!
        return null;
    }
    state.d = true;
    if (type === 1 /* Type.EXPLICIT */) {
        t = hasOwn ? t[k] : (t[k] = Object.create(null));
    }
    else if (type === 0 /* Type.DOTTED */ && hasOwn) {
        return null;
    }
    return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
    if (peek === null || ctx.uk === 2)
        TomlError.x(peek === null
            ? 'trying to redefine an already defined table or value'
            : 'document contains an unsafe property', ctx, ptr);
}
function parse(toml, options = {}) {
    let ctx = {
        s: toml,
        p: 0,
        d: options.maxDepth ?? 1000,
        bi: options.integersAsBigInt ?? false,
        ld: options.useLegacyDate ?? true,
        uk: options.unsafeKeyBehaviour === 'throw' ? 2 : options.unsafeKeyBehaviour === 'drop' ? 1 : 0,
    };
    let res = Object.create(null);
    let meta = Object.create(null);
    let tmp;
    let skipping = false;
    let tbl = res;
    let m = meta;
    // BOM is allowed, skip.
    // JS is UTF-16, so we have to check for the UTF-16 BOM instead of the UTF-8 BOM sequence!
    if (toml.charCodeAt(0) === 0xfeff)
        ctx.p++;
    skipVoid(ctx);
    while (ctx.p < toml.length) {
        if (toml.charCodeAt(ctx.p) === 0x5b /* [ */) {
            let isTableArray = toml.charCodeAt(++ctx.p) === 0x5b; /* [ */
            tmp = ctx.p += +isTableArray;
            skipping = false;
            let k = parseKey(ctx, 0x5d /* ] */);
            if (isTableArray) {
                if (toml.charCodeAt(ctx.p) !== 0x5d /* ] */) {
                    TomlError.x('expected end of table array declaration', ctx);
                }
                ctx.p++;
            }
            let p = peekTable(ctx, k, res, meta, isTableArray ? 2 /* Type.ARRAY */ : 1 /* Type.EXPLICIT */);
            if (!p) {
                validateTablePeek(ctx, p, tmp);
                skipping = true;
            }
            else {
                m = p[2];
                tbl = p[1];
            }
        }
        else {
            tmp = ctx.p;
            let k = parseKey(ctx);
            let p = peekTable(ctx, k, tbl, m, 0 /* Type.DOTTED */);
            if (!p && !skipping)
                validateTablePeek(ctx, p, tmp);
            skipVoid(ctx, true, true);
            let v = extractValue(ctx, void 0);
            if (p && !skipping)
                p[1][p[0]] = v;
        }
        skipVoid(ctx, true);
        if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 0xa /* \n */ && (tmp !== 0xd /* \r */ || toml.charCodeAt(ctx.p + 1) !== 0xa /* \n */)) {
            TomlError.x('each key-value declaration must be followed by an end-of-line', ctx);
        }
        skipVoid(ctx);
    }
    return res;
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/stringify.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */
let BARE_KEY = /^[a-z0-9-_]+$/i;
let HAS_WELLFORMED = !!(''.isWellFormed);
function extendedTypeOf(obj) {
    let type = typeof obj;
    if (type === 'object') {
        if (Array.isArray(obj))
            return 'array';
        if (typeof obj.getUTCDate === 'function' && obj instanceof Date)
            return 'date';
        if (globalThis.Temporal) {
            if (obj.until) {
                if (obj instanceof Temporal.ZonedDateTime)
                    return 'temporal/tz+uc';
                if (obj instanceof Temporal.PlainDateTime || obj instanceof Temporal.PlainDate)
                    return 'temporal/uc';
                if (obj instanceof Temporal.PlainTime || obj instanceof Temporal.Instant)
                    return 'temporal';
                if (obj instanceof Temporal.PlainYearMonth)
                    return 'temporal/x';
            }
            else if ((obj.toPlainDate && obj instanceof Temporal.PlainMonthDay) ||
                (obj.negated && obj instanceof Temporal.Duration)) {
                return 'temporal/x';
            }
        }
    }
    return type;
}
function isArrayOfTables(obj) {
    for (let i = 0; i < obj.length; i++) {
        if (extendedTypeOf(obj[i]) !== 'object')
            return false;
    }
    return obj.length != 0;
}
function formatWellFormedStringUnchecked(s) {
    return JSON.stringify(s).replaceAll('\x7f', '\\u007f');
}
function formatString(s) {
    return formatWellFormedStringUnchecked(HAS_WELLFORMED ? s.toWellFormed() : s);
}
function formatKey(s) {
    if (BARE_KEY.test(s))
        return s;
    if (HAS_WELLFORMED && !s.isWellFormed())
        throw new RangeError('key contains illegal lone surrogates');
    return formatWellFormedStringUnchecked(s);
}
function stringifyValue(val, type, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    switch (type) {
        // @ts-expect-error -- intentional fallthrough case
        case 'number':
            if (isNaN(val))
                return 'nan';
            if (val === Infinity)
                return 'inf';
            if (val === -Infinity)
                return '-inf';
            if (Number.isInteger(val) && (numberAsFloat || !Number.isSafeInteger(val)))
                return val.toFixed(1);
        case 'bigint':
        case 'boolean':
        case 'temporal':
            return val.toString();
        case 'string':
            return formatString(val);
        case 'date':
            if (isNaN(val.getTime()))
                throw new TypeError('cannot serialize invalid date');
            return val.toISOString();
        case 'object':
            return stringifyInlineTable(val, depth, numberAsFloat, strictTemporal);
        case 'array':
            return stringifyArray(val, depth, numberAsFloat, strictTemporal);
        // @ts-expect-error -- intentional fallthrough case
        case 'temporal/tz+uc':
            if (strictTemporal) {
                let tz = val.timeZoneId;
                let tzc = tz.charCodeAt(0);
                if (
                // Classic offset
                tzc !== 0x2b /* + */ && tzc !== 0x2d /* - */ &&
                    (
                    // Fast pre-check pass; see below for the actually accepted values
                    (tzc !== 0x55 /* U */ && tzc !== 0x47 /* G */ && tzc !== 0x5a /* Z */ && tzc !== 0x45 /* E */) ||
                        (
                        // UTC and its aliases; Temporal implementations don't all canonicalise unfortunately
                        tz !== 'UTC' && tz !== 'UCT' && tz !== 'Universal' && tz !== 'Zulu' &&
                            // GMT is a TZ but it's for all intents and purposes equivalent to UTC. Safe to downgrade.
                            !tz.startsWith('GMT') && tz !== 'Greenwich' &&
                            // Etc/* are all safe to downgrade to offset (either UTC, GMT, or offset)
                            !tz.startsWith('Etc/')))) {
                    throw new TypeError('Temporal objects with an IANA timezone are not allowed in Temporal strict mode');
                }
            }
        case 'temporal/uc':
            if (strictTemporal && val.calendarId !== 'iso8601')
                throw new TypeError('Temporal objects with a non-default calendar are not allowed in Temporal strict mode');
            return val.toString({
                calendarName: 'never',
                timeZoneName: 'never',
            });
        case 'temporal/x':
            throw new TypeError('Unsupported ' + val[Symbol.toStringTag]);
    }
}
function stringifyInlineTable(obj, depth, numberAsFloat, strictTemporal) {
    let keys = Object.keys(obj);
    if (keys.length === 0)
        return '{}';
    let res = '{ ';
    for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (i)
            res += ', ';
        res += formatKey(k) + ' = ' + stringifyValue(obj[k], extendedTypeOf(obj[k]), depth - 1, numberAsFloat, strictTemporal);
    }
    return res + ' }';
}
function stringifyArray(array, depth, numberAsFloat, strictTemporal) {
    if (array.length === 0)
        return '[]';
    let res = '[ ';
    for (let i = 0; i < array.length; i++) {
        if (i)
            res += ', ';
        if (array[i] === null || array[i] === void 0) {
            throw new TypeError('arrays cannot contain null or undefined values');
        }
        res += stringifyValue(array[i], extendedTypeOf(array[i]), depth - 1, numberAsFloat, strictTemporal);
    }
    return res + ' ]';
}
function stringifyArrayTable(array, key, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    let res = '';
    for (let i = 0; i < array.length; i++) {
        res += `${res && '\n'}[[${key}]]\n`;
        res += stringifyTable(0, array[i], key, depth, numberAsFloat, strictTemporal);
    }
    return res;
}
function stringifyTable(tableKey, obj, prefix, depth, numberAsFloat, strictTemporal) {
    if (depth === 0) {
        throw new Error('Could not stringify the object: maximum object depth exceeded');
    }
    let preamble = '';
    let tables = '';
    let keys = Object.keys(obj);
    for (let i = 0; i < keys.length; i++) {
        let k = keys[i];
        if (obj[k] !== null && obj[k] !== void 0) {
            let type = extendedTypeOf(obj[k]);
            if (type === 'symbol' || type === 'function') {
                throw new TypeError(`cannot serialize values of type '${type}'`);
            }
            let key = formatKey(k);
            if (type === 'array' && isArrayOfTables(obj[k])) {
                tables += (tables && '\n') + stringifyArrayTable(obj[k], prefix ? `${prefix}.${key}` : key, depth - 1, numberAsFloat, strictTemporal);
            }
            else if (type === 'object') {
                let tblKey = prefix ? `${prefix}.${key}` : key;
                tables += (tables && '\n') + stringifyTable(tblKey, obj[k], tblKey, depth - 1, numberAsFloat, strictTemporal);
            }
            else {
                preamble += key;
                preamble += ' = ';
                preamble += stringifyValue(obj[k], type, depth, numberAsFloat, strictTemporal);
                preamble += '\n';
            }
        }
    }
    if (tableKey && (preamble || !tables)) // Create table only if necessary
        preamble = preamble ? `[${tableKey}]\n${preamble}` : `[${tableKey}]`;
    return preamble && tables
        ? `${preamble}\n${tables}`
        : preamble || tables;
}
function stringify(obj, { maxDepth = 1000, numbersAsFloat = false, strictTemporal = false } = {}) {
    if (extendedTypeOf(obj) !== 'object') {
        throw new TypeError('stringify can only be called with an object');
    }
    let str = stringifyTable(0, obj, '', maxDepth, numbersAsFloat, strictTemporal);
    if (str[str.length - 1] !== '\n')
        return str + '\n';
    return str;
}

;// CONCATENATED MODULE: ./node_modules/smol-toml/dist/index.js
/*!
 * Copyright (c) Squirrel Chat et al., All rights reserved.
 * SPDX-License-Identifier: BSD-3-Clause
 *
 * Redistribution and use in source and binary forms, with or without
 * modification, are permitted provided that the following conditions are met:
 *
 * 1. Redistributions of source code must retain the above copyright notice, this
 *    list of conditions and the following disclaimer.
 * 2. Redistributions in binary form must reproduce the above copyright notice,
 *    this list of conditions and the following disclaimer in the
 *    documentation and/or other materials provided with the distribution.
 * 3. Neither the name of the copyright holder nor the names of its contributors
 *    may be used to endorse or promote products derived from this software without
 *    specific prior written permission.
 *
 * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS" AND
 * ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE IMPLIED
 * WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
 * DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
 * FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
 * DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
 * SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
 * CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
 * OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
 * OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
 */





/** @deprecated use `import * as ... from 'smol-toml'` instead */
/* harmony default export */ const dist = ({ parse: parse, stringify: stringify, TomlDate: TomlDate, TomlError: TomlError });

;// CONCATENATED MODULE: ./src/probe/ground/manifests.ts




const DEPENDENCIES = /dependencies$/i;
/** Reads each manifest once. */
class Manifests {
    tree;
    parsed = new Map();
    packages = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    package(file) {
        return cached(this.packages, file, () => {
            const data = baseName(file) === 'package.json' ? this.json(file) : this.toml(file);
            const name = dig(data, 'name') ?? dig(data, 'package', 'name');
            const dependencies = [data, dig(data, 'workspace')].flatMap((table) => keysOf(table).flatMap((key) => (DEPENDENCIES.test(key) ? keysOf(dig(table, key)) : [])));
            return {
                dir: paths_parent(file),
                name: typeof name === 'string' ? name : undefined,
                scripts: new Set(keysOf(dig(data, 'scripts'))),
                dependencies: new Set(dependencies),
                unreadable: typeof data === 'string' ? data : undefined,
            };
        });
    }
    json(file) {
        return this.read(file, JSON.parse);
    }
    toml(file) {
        return this.read(file, parse);
    }
    read(file, parse) {
        return cached(this.parsed, file, () => {
            const text = attempt(() => this.tree.readText(file, MAX_MANIFEST_BYTES));
            if (text instanceof Unreadable)
                return text instanceof Oversized ? 'oversized' : 'malformed';
            try {
                const data = parse(text);
                return isRecord(data) ? data : 'malformed';
            }
            catch {
                return 'malformed';
            }
        });
    }
}

// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __nccwpck_require__(298);
var ignore_default = /*#__PURE__*/__nccwpck_require__.n(ignore);
;// CONCATENATED MODULE: ./src/probe/ground/omissions.ts





/** The reasons for which a checkout lacks something that its author has. */
class Omissions {
    tree;
    manifests;
    ignores = new Map();
    submodules = new Map();
    subRepos = new Map();
    sparse;
    constructor(tree, manifests) {
        this.tree = tree;
        this.manifests = manifests;
    }
    explain(path, projectRoot) {
        const way = [...ancestors(path), path];
        const unfetched = (repositories) => way.some((folder) => repositories.has(folder) && this.tree.entries(folder).size === 0);
        if (unfetched(this.subReposOf(projectRoot)))
            return 'sub-repo';
        if (leavesRepository(path))
            return undefined;
        const folders = ['.', ...ancestors(path)];
        if (folders.some((folder) => unfetched(this.submodulesOf(folder))))
            return 'submodule';
        // Without the files that would say so, nothing can be shown not to be ignored or a submodule.
        const evidence = folders.flatMap((folder) => [child(folder, '.gitignore'), child(folder, '.gitmodules')]);
        if ([path, ...evidence].some((file) => this.isLeftOut(file)))
            return 'sparse';
        // "logs/*" ignores no folder, yet git keeps no empty one.
        return this.isIgnored(path) || this.isIgnored(`${path}/\0`) ? 'ignored' : undefined;
    }
    /** Only `.gitignore` files count: other sources of patterns differ from machine to machine. */
    isIgnored(path) {
        const folders = ['.', ...ancestors(path)];
        const shallow = path.split('/', MAX_PATH_DEPTH + 1).join('/');
        for (const folder of folders.reverse()) {
            const verdict = this.ignoreOf(folder)?.test(relativeTo(folder, shallow));
            if (verdict?.ignored || verdict?.unignored)
                return verdict.ignored;
        }
        return false;
    }
    isLeftOut(path) {
        this.sparse ??= new Set(this.tree.disk.leftOut().flatMap((file) => [...ancestors(file), file]));
        return this.sparse.has(path) && !this.tree.exists(path);
    }
    ignoreOf(folder) {
        return cached(this.ignores, folder, () => {
            const text = this.textOf(child(folder, '.gitignore'));
            return text === '' ? undefined : ignore_default()({ ignorecase: false, allowRelativePaths: true }).add(text);
        });
    }
    submodulesOf(folder) {
        return cached(this.submodules, folder, () => {
            const paths = this.textOf(child(folder, '.gitmodules')).matchAll(/^[ \t]*path[ \t]*=(.*)/gm);
            return new Set(Array.from(paths, ([, path = '']) => join(folder, path.trim().replaceAll('"', ''))));
        });
    }
    subReposOf(projectRoot) {
        return cached(this.subRepos, projectRoot, () => {
            const file = child(projectRoot, `${PLANNING}/config.json`);
            const config = this.tree.exists(file) ? this.manifests.json(file) : undefined;
            const entries = [dig(config, 'sub_repos'), dig(config, 'planning', 'sub_repos')].flatMap(stringsOf);
            return new Set(entries.map((entry) => this.tree.join(projectRoot, entry)));
        });
    }
    textOf(file) {
        const text = this.tree.lookup(file).kind === 'file' ? attempt(() => this.tree.readText(file, MAX_MANIFEST_BYTES)) : '';
        if (text instanceof Unreadable)
            throw new Unreadable(`needs ${file}, which ${text.message}`);
        return text;
    }
}

;// CONCATENATED MODULE: ./src/probe/aliases.ts


/** An alias stands for a whole machine's idea of a place, so a relative one would capture ordinary paths. */
function isRootAlias(prefix) {
    const path = prefix.replaceAll('\\', '/');
    return (isAbsolute(path) || /^[~$%]/.test(path)) && namesOf(path).some((name) => name !== '');
}
/** What follows the longest alias that `path` starts with, as a path from the repository root. */
function belowAlias(path, aliases) {
    if (aliases.length === 0)
        return undefined;
    const names = namesOf(path);
    let longest = 0;
    for (const alias of aliases) {
        const prefix = namesOf(alias.replaceAll('\\', '/'));
        const onDrive = /^[a-z]$/i.test(prefix[1] ?? '');
        const fold = (name) => (onDrive ? name.toLowerCase() : name);
        const matches = prefix.every((pattern, index) => {
            const name = names[index];
            return name !== undefined && name !== '..' && matchesWildcard(fold(pattern), fold(name));
        });
        if (matches)
            longest = Math.max(longest, prefix.length);
    }
    return longest > 0 ? names.slice(longest).join('/') || '.' : undefined;
}
/** `C:/x` and `/c/x` both give `['', 'c', 'x']`, but for letter case. */
function namesOf(path) {
    return path
        .replace(/^([a-z]):/i, '/$1/')
        .split('/')
        .filter((name, index) => index === 0 || (name !== '' && name !== '.'));
}

;// CONCATENATED MODULE: ./src/probe/plan/declarations.ts
// The paths that a plan says it will write. People and models list them loosely, and a path that is overlooked here
// becomes a false blocker, so every plausible reading of an entry counts.


/** Longer than any path that a checkout can hold. */
const MAX_ENTRY = 1024;
const MAX_BRACE_EXPANSIONS = 32;
const BULLET = /^(?:[-*+•]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
/** "(new)", but not the route group in "app/(auth)/page.tsx". */
const NOTE = /(?<=^|\s|\.\w{1,5})[(（][^()（）\n]{0,200}[)）](?!\/)/gm;
/** A comma separates entries unless it is inside braces. */
const SEPARATOR = /[\n;，、]|,(?![^{}\n]{0,200}\})|<\/?[a-z]{1,20}>(?!\/)/;
/** What the plan declares outside its tasks. */
function declaredByPlan({ frontmatter, artifacts }) {
    const promised = field(frontmatter, 'must_haves');
    const listed = field(promised, 'artifacts');
    const bullets = artifacts.split('\n').filter((line) => BULLET.test(line.trim()));
    return [
        listText(field(frontmatter, 'files_modified')),
        ...Array.from((listed || promised).matchAll(/\bpath["']?:[ \t]*("[^"\n]*"|[^\n,]*)/g), ([, path = '']) => path),
        ...listed.split('\n').filter((line) => !line.includes(':')),
        ...bullets,
    ].flatMap(declaredPaths);
}
function declaredPaths(text) {
    return decodeEntities(text)
        .replace(NOTE, ' ')
        .split(SEPARATOR)
        .flatMap((entry) => readingsOf(entry.trim().replace(BULLET, '')))
        .filter((reading) => reading.length <= MAX_ENTRY)
        .map(tidy)
        .filter((path) => path !== '')
        .flatMap(expandBraces);
}
/** An entry may be one path with spaces in it, several paths, or a path with a remark. */
function readingsOf(entry) {
    const [first = '', ...others] = entry.split(/\s+/);
    if (others.length === 0)
        return [first];
    const quoted = entry.match(/`[^`]+`|"[^"]+"/g) ?? [];
    const [beforeRemark = ''] = entry.split(/ [-—–] |: /, 1);
    return [beforeRemark, first, ...quoted, ...others.filter((word) => /[/\\]|\.\w/.test(word))];
}
function tidy(reading) {
    return reading
        .trim()
        .replace(/^\*\*([^/*].*)\*\*:?$/, '$1')
        .replace(/^[`"']+|[`"']+[.:}\]]*$|:[\d-]*$/g, '')
        .replace(/\\+/g, '/');
}
function expandBraces(path) {
    const done = [];
    const pending = [path];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        const group = done.length + pending.length < MAX_BRACE_EXPANSIONS ? /\{([^{}]*)\}/.exec(next) : null;
        const choices = group?.[1]?.split(',', MAX_BRACE_EXPANSIONS) ?? [];
        if (!group || choices.length < 2)
            done.push(next);
        else
            for (const choice of choices)
                pending.push(next.replace(group[0], () => choice.trim()));
    }
    return done;
}

;// CONCATENATED MODULE: ./src/probe/plan/dependencies.ts






/** The `depends_on` graph of one phase. */
class Dependencies {
    nodes = new Map();
    earliest = new Map();
    cyclic = false;
    constructor(plans) {
        const byId = new Map();
        for (const plan of plans) {
            const node = { plan, needs: [], enter: 0, exit: 0 };
            this.nodes.set(plan, node);
            for (const id of idsOf(plan.file))
                cached(byId, id, () => []).push(node);
        }
        for (const node of this.nodes.values()) {
            node.needs = [...new Set(listItems(field(node.plan.frontmatter, 'depends_on')))].flatMap((entry) => byId.get(stemOf(entry)) ?? byId.get(numbersIn(entry).slice(0, 2).join('-')) ?? []);
        }
        this.number();
    }
    /** Whether `plan` depends on one of `others`, however indirectly. */
    reaches(plan, others) {
        const start = this.nodes.get(plan);
        if (!start || start.needs.length === 0)
            return false;
        const first = cached(this.earliest, others, () => [...others].flatMap((other) => this.nodes.get(other) ?? []).reduce((a, b) => (b.exit < a.exit ? b : a)));
        // The search's numbers settle most questions at once, which keeps a long chain of plans linear.
        const seen = new Set(start.needs);
        for (const node of seen) {
            if (others.has(node.plan) || (node.enter < first.enter && first.exit < node.exit))
                return true;
            if (this.cyclic || node.exit > first.exit)
                for (const need of node.needs)
                    seen.add(need);
        }
        return false;
    }
    number() {
        const all = [...this.nodes.values()];
        const needed = new Set(all.flatMap((node) => node.needs));
        const stack = [...needed, ...all.filter((node) => !needed.has(node))].map((node) => ({ node, leaving: false }));
        let clock = 0;
        for (let visit = stack.pop(); visit; visit = stack.pop()) {
            const { node, leaving } = visit;
            if (leaving)
                node.exit = ++clock;
            else if (node.enter > 0)
                this.cyclic ||= node.exit === 0;
            else {
                node.enter = ++clock;
                stack.push({ node, leaving: true });
                for (const need of node.needs)
                    stack.push({ node: need, leaving: false });
            }
        }
    }
}
/** `03-02-cart-PLAN.md` answers to `03-02-cart`, to `3-2` in any spelling, and to `2`. */
function idsOf(file) {
    const [first, second] = numbersIn(baseName(file));
    const own = second ?? first;
    const phases = [second && first, phaseNumber(baseName(phaseOf(file)))?.key];
    const numbered = own === undefined ? [] : [own, ...phases.flatMap((phase) => (phase ? `${phase}-${own}` : []))];
    return new Set([stemOf(file), ...numbered]);
}
function stemOf(name) {
    return baseName(name)
        .toLowerCase()
        .replace(/(?:-plan)?(?:\.md)?$/, '');
}
function numbersIn(name) {
    const words = name.replace(/\.md$/i, '').split(/[-/_\s]/);
    return words.filter((word) => /^\d[\d.]*[a-z]?$/i.test(word)).map(naturalKey);
}

;// CONCATENATED MODULE: ./src/probe/command/tools/builders.ts
const builders = {
    'make gmake': {
        clusters: true,
        directoriesAdd: true,
        manifest: { names: ['Makefile', 'makefile', 'GNUmakefile'], parents: 'never' },
        flags: {
            directory: '-C --directory',
            elsewhere: '-f --file --makefile -E --eval',
            standalone: '-v --version -h --help',
            switch: '-B -e -i -j -k -n -q -r -s -t -w --silent --dry-run --keep-going',
            value: '-I -o -W',
        },
        needsManifest: true,
    },
    cargo: {
        clusters: true,
        manifest: { names: ['Cargo.toml'], parents: 'ok' },
        selectors: 'cargo',
        flags: {
            manifest: '--manifest-path',
            selector: '-p --package',
            recursive: '--workspace --all',
            library: '--lib',
            standalone: '-V --version -h --help',
            switch: '-q --quiet -v --verbose --locked --offline --frozen --release --all-features --all-targets',
            value: '-F --features --test --bin --example --bench --target --profile -j --exclude --color --config -Z',
            'opaque-directory': '-C',
        },
        commands: {
            'build b check c test t run r bench clippy doc d fmt fix clean metadata tree fetch package': {
                needsManifest: true,
            },
            'init new': { effect: 'anything' },
        },
        stopsAtOperand: true,
    },
    go: {
        manifest: { names: ['go.mod', 'go.work'], parents: 'ok' },
        flags: {
            directory: '-C',
            switch: '-v -x -race -short -cover -json',
            value: '-run -count -timeout -tags -o -bench -ldflags -coverprofile',
        },
        commands: {
            // Named files, versioned modules and the standard library build without a module.
            'build test vet run list install generate fmt': {
                needsManifest: true,
                unless: /\.go$|@|^[a-z]+(?:\/[a-z\d]+)*$/,
                stopsAtOperand: true,
            },
            'mod work': { commands: { 'tidy verify vendor graph': { needsManifest: true }, init: { effect: 'anything' } } },
        },
        stopsAtOperand: true,
    },
    mvn: {
        clusters: true,
        manifest: { names: ['pom.xml'], parents: 'never' },
        manifestFile: /\.(?:xml|pom)$/,
        flags: {
            manifest: '-f --file',
            standalone: '-v --version -h --help',
            switch: '-q -B -o -U -X -e -N -V -C -am -amd -fae -ff -fn -ntp --quiet --batch-mode --offline',
            value: '-D -P -T -s -pl -rf --projects --settings',
        },
        commands: {
            'clean validate compile test-compile test package integration-test verify install site deploy': {
                needsManifest: true,
            },
            'archetype:generate': { effect: 'anything' },
        },
    },
    dotnet: {
        flags: {
            file: '--project',
            switch: '--nologo',
            value: '--filter -c --configuration -f --framework -v --verbosity -l --logger -o --output -r --runtime',
        },
        flagFiles: { match: 'path' },
        commands: {
            'test build restore publish clean pack': { files: { match: 'path', firstOnly: true } },
            run: {},
            new: { effect: 'anything' },
        },
        stopsAtOperand: true,
    },
    flutter: {
        unverified: true,
        flags: { switch: '--coverage --update-goldens', value: '--name --plain-name -t --tags -r --reporter -d' },
        commands: { test: { files: { match: 'path' } }, create: { effect: 'anything' } },
    },
    // They write a Makefile where they run.
    'cmake configure qmake': { effect: 'manifest' },
};

;// CONCATENATED MODULE: ./src/probe/command/tools/javascript.ts
const packageJson = { names: ['package.json'], parents: 'inherited' };
const runsProgram = { wraps: 0 };
const scaffolds = { effect: 'anything', stopsHere: true };
const namedScript = { needsManifest: true, script: 'named' };
const other = {};
const filters = { match: 'filter', locator: /(?::\d+){1,2}$/ };
const npx = {
    flags: {
        switch: '-y --yes --no --bun -q --quiet --silent --offline --prefer-offline',
        value: '-p --package --prefix',
        elsewhere: '-c --call -w --workspace',
        standalone: '--workspaces -ws',
    },
    ...runsProgram,
};
const javascript = {
    npm: {
        core: true,
        manifest: { ...packageJson, flagPins: true },
        selectors: 'npm',
        builtinScripts: { start: 'server.js', env: null, restart: null },
        flags: {
            project: '--prefix -C',
            selector: '-w --workspace',
            recursive: '--workspaces -ws --ws',
            standalone: '-g --global -v --version -h --help',
            switch: '-s --silent -q --quiet -y --yes --if-present --ignore-scripts --json --offline --legacy-peer-deps',
            value: '--loglevel --omit --include --registry --cache --package',
            elsewhere: '-c --call',
        },
        commands: {
            'run run-script': { needsManifest: true, script: 'operand' },
            'test start stop': namedScript,
            't tst': { needsManifest: true },
            'ci clean-install': { needsManifest: true },
            'install i add': { needsManifest: true, unless: /./, createsDirectory: true },
            'init create': { effect: 'anything' },
            'exec x': runsProgram,
        },
    },
    pnpm: {
        manifest: {
            ...packageJson,
            names: ['package.json', 'package.yaml', 'package.json5', 'pnpm-workspace.yaml'],
            flagPins: true,
        },
        selectors: 'pnpm',
        builtinScripts: { start: 'server.js', restart: null },
        flags: {
            directory: '-C --dir --prefix',
            selector: '-F --filter --filter-prod',
            recursive: '-r --recursive -w --workspace-root --parallel',
            standalone: '-g --global -v --version -h --help',
            switch: '-s --silent --if-present --stream --fail-if-no-match --frozen-lockfile --offline --aggregate-output',
            value: '--loglevel --reporter --workspace-concurrency',
        },
        commands: {
            'run run-script': { needsManifest: true, script: 'operand', stopsAtOperand: true },
            'test start': { ...namedScript, stopsHere: true },
            'install i': { needsManifest: true, unless: /./, createsDirectory: true },
            add: { createsDirectory: true },
            'init create': scaffolds,
            'exec dlx': runsProgram,
            ['approve-builds audit bin cache config c dedupe deploy doctor env fetch help import info install-test it ' +
                'licenses link ln list ls ll m multi outdated pack patch patch-commit pkg prune publish rb rebuild recursive ' +
                'remove rm root self-update setup store t tst un uninstall unlink up update upgrade version view why']: other,
        },
        needsManifest: true,
        script: 'operand-or-binary',
        stopsAtOperand: true,
    },
    yarn: {
        manifest: packageJson,
        selectors: 'yarn',
        builtinScripts: { start: 'server.js', env: null },
        sharesScripts: true,
        flags: {
            directory: '--cwd',
            recursive: '-T --top-level',
            standalone: '-v --version -h --help',
            switch: '-s --silent --offline --frozen-lockfile --immutable --non-interactive',
        },
        commands: {
            run: { needsManifest: true, script: 'operand-or-binary', stopsAtOperand: true },
            workspace: { selects: true },
            add: { createsDirectory: true },
            'init create': scaffolds,
            'exec dlx': runsProgram,
            ['audit bin cache check config constraints dedupe explain global help import info install licenses link list ' +
                'node npm outdated pack patch plugin publish rebuild remove set unlink up upgrade version versions why ' +
                'workspaces']: { stopsAtOperand: true },
        },
        needsManifest: true,
        script: 'operand-or-binary',
        stopsAtOperand: true,
    },
    bun: {
        manifest: packageJson,
        selectors: 'bun',
        flags: {
            directory: '--cwd',
            selector: '-F --filter',
            recursive: '--workspaces',
            standalone: '-v --version -h --help --revision',
            switch: '-b --bun --silent --if-present --watch --hot --smol --frozen-lockfile',
            value: '--env-file --elide-lines --preload -r',
            elsewhere: '-e --eval -p --print',
        },
        commands: {
            // bun also runs files, and programs on the PATH: only a script needs a manifest.
            run: { script: 'operand-or-binary', unless: /[./]/, stopsAtOperand: true },
            'install i': { needsManifest: true, unless: /./, createsDirectory: true },
            add: { createsDirectory: true },
            'init create': scaffolds,
            x: runsProgram,
            'audit build exec info link outdated patch pm publish remove repl rm test unlink update upgrade why': {
                stopsAtOperand: true,
            },
        },
        script: 'operand-or-binary',
        unless: /[./]/,
        stopsAtOperand: true,
    },
    'npx bunx pnpx': npx,
    corepack: runsProgram,
    turbo: {
        selectors: 'turbo',
        flags: {
            selector: '-F --filter',
            switch: '--force --continue --parallel --only --dry --dry-run',
            value: '--concurrency --output-logs --log-order --env-mode --cache-dir',
            'opaque-directory': '--cwd',
        },
        commands: { 'run watch': { script: 'operand' }, 'ls prune query boundaries gen generate daemon info': other },
        script: 'operand',
    },
    node: {
        flags: {
            switch: '-c --check --watch --enable-source-maps --experimental-strip-types --experimental-vm-modules --test-only',
            value: '-r --require --import --loader --env-file -C --conditions --test-name-pattern --test-reporter',
            elsewhere: '-e --eval -p --print -pe --run',
        },
        commands: { '--test': { files: { match: 'path' } }, inspect: other },
        files: { match: 'path', firstOnly: true, suffixes: ['.js', '.json', '.node'] },
    },
    tsc: {
        flags: { file: '-p --project', switch: '--noEmit' },
        flagFiles: { match: 'path', inside: 'tsconfig.json' },
    },
    vitest: {
        flags: {
            switch: '--run --coverage --silent --watch -u --update --globals --typecheck',
            value: '-t --testNamePattern --reporter -c --config --project --environment --pool --bail --exclude',
            elsewhere: '-r --root --dir',
            standalone: '--passWithNoTests',
        },
        commands: { 'run watch dev bench list': { files: filters }, related: other, init: scaffolds },
        files: filters,
    },
    jest: {
        flags: {
            switch: '-i --runInBand --ci --coverage --silent --verbose --forceExit --detectOpenHandles --runTestsByPath',
            value: '-t --testNamePattern -c --config --env -w --maxWorkers --testTimeout',
            elsewhere: '--rootDir --roots --projects --selectProjects --testPathIgnorePatterns --reporters',
            standalone: '--passWithNoTests',
        },
        files: filters,
    },
    playwright: {
        flags: {
            switch: '--headed --list -x --quiet --forbid-only --fully-parallel',
            value: '-g --grep --grep-invert -c --config --reporter -j --workers --retries --timeout',
            standalone: '--pass-with-no-tests',
        },
        commands: { test: { files: filters } },
    },
};

;// CONCATENATED MODULE: ./src/probe/command/tools/python.ts
const python = {
    'python python3 py': {
        clusters: true,
        flags: { switch: '-3 -B -E -I -O -P -S -b -q -s -u -v', value: '-W -X', elsewhere: '-c' },
        commands: { '-m': { wraps: 0 } },
        files: { match: 'path', firstOnly: true },
    },
    pytest: {
        clusters: true,
        flags: {
            switch: '-x -q -v -s -l --quiet --verbose --exitfirst --co --collect-only --lf --ff --disable-warnings',
            value: '-k -m -p -c -o -r -W --tb --maxfail --rootdir --ignore --deselect --durations',
            standalone: '--pyargs -h --help --version',
        },
        files: { match: 'path', locator: /::.*/s },
    },
    uv: {
        manifest: { names: ['pyproject.toml'], parents: 'ok' },
        flags: {
            directory: '--directory',
            project: '--project',
            standalone: '-h --help -V --version',
            elsewhere: '--script',
            switch: '-q --quiet -v --frozen --locked --offline --isolated --active --dev --all-extras --all-groups -m',
            value: '-p --python --with --extra --group --package --env-file',
        },
        commands: {
            run: { wraps: 0 },
            'sync lock add remove export tree': { needsManifest: true },
            init: { effect: 'anything' },
        },
        stopsAtOperand: true,
    },
    poetry: {
        flags: { switch: '-q --quiet -n -v', 'opaque-directory': '-C --directory' },
        commands: { run: { wraps: 0 }, 'init new': { effect: 'anything' } },
    },
};

;// CONCATENATED MODULE: ./src/probe/command/tools/system.ts
const system = {
    'bash sh zsh': {
        clusters: true,
        flags: { switch: '-e -l -n -u -v -x --login --norc', value: '-o -O', standalone: '-s' },
        commands: { '-c': { shell: true, stopsAtOperand: true } },
        files: { match: 'path', firstOnly: true },
    },
    env: {
        flags: { switch: '-i', value: '-u --unset', elsewhere: '-S', 'opaque-directory': '-C --chdir' },
        wraps: 0,
    },
    time: { flags: { switch: '-p -v', value: '-f -o' }, wraps: 0 },
    timeout: { flags: { switch: '--foreground --preserve-status', value: '-k --kill-after -s --signal' }, wraps: 1 },
    rtk: { unverified: true, commands: { proxy: { wraps: 0 } }, wraps: 0 },
    git: {
        directoriesAdd: true,
        flags: { directory: '-C', value: '-c --git-dir --work-tree', switch: '-P -p' },
        commands: {
            'clone init checkout switch restore submodule worktree apply stash pull merge': {
                effect: 'anything',
                stopsHere: true,
            },
            'rev-parse diff log show status grep ls-files check-ignore': { effect: 'nothing', stopsHere: true },
        },
        stopsAtOperand: true,
    },
    'grep egrep fgrep': {
        clusters: true,
        flags: {
            switch: '-E -F -G -P -H -I -L -R -U -Z -a -b -c -h -i -l -n -o -q -r -s -v -w -x -z --quiet --count --recursive ' +
                '--ignore-case --invert-match --line-number --fixed-strings --extended-regexp',
            value: '-A -B -C -m -d -D --include --exclude --exclude-dir',
            pattern: '-e -f --regexp --file',
        },
        effect: 'nothing',
        files: { match: 'path', skip: 1 },
    },
    // A test does not create what it names, but it shows that the command knows the path may be absent.
    'test [': {
        effect: 'named',
        commands: { '-f': { effect: 'named', files: { match: 'path', firstOnly: true, question: true } } },
        stopsAtOperand: true,
    },
    'mkdir touch tee cp mv ln': { effect: 'writes' },
    'tar unzip rsync degit': { effect: 'anything' },
    'echo printf cat head tail wc ls pwd diff cmp rg jq true false : set export sleep exit': { effect: 'nothing' },
};

;// CONCATENATED MODULE: ./src/probe/command/tools/index.ts





const TOOLS = byEachName({ ...javascript, ...python, ...builders, ...system });
const MANIFEST_NAMES = new Set([...TOOLS.values()].flatMap((t) => t.manifest?.names ?? []));
/** A tool that is installed in the project, or carries a version or a Windows ending, is still that tool. */
const DECORATION = /^(?:.*\/)?(?:node_modules\/\.bin|\.?venv\/(?:bin|Scripts))\/|^\.\/(?=configure$)|(?<=.)@[\w.^-]+$|\.(?:exe|cmd)$|(?<=^python3)\.\d+$/g;
function toolNamed(program) {
    const name = TOOLS.has(program) ? program : program.replace(DECORATION, '');
    const tool = TOOLS.get(name);
    return tool && { name, tool };
}
const roles = new Map();
const subcommands = new Map();
function roleOf(tool, flag) {
    const flags = cached(roles, tool, () => byEachName(Object.fromEntries(Object.entries(tool.flags ?? {}).map(([role, names]) => [names, role]))));
    return flags.get(flag) ?? (flag.startsWith('--no-') ? 'switch' : undefined);
}
function subcommandOf(usage, name) {
    return cached(subcommands, usage, () => byEachName(usage.commands ?? {})).get(name);
}
function byEachName(table) {
    return new Map(Object.entries(table).flatMap(([names, row]) => names.split(' ').map((name) => [name, row])));
}

;// CONCATENATED MODULE: ./src/probe/ground/needs.ts
// Declarations and needs meet as keys, so that whether something is promised is a few lookups however many plans
// there are.


/** This path, or one below it, is declared. */
const PATH = 'path:';
/** This folder is declared whole, or by its manifest. Scaffolders fill such a folder with files that no one lists. */
const WHOLE = 'whole:';
/** A glob below this folder is declared, for files with this ending. */
const GLOB = 'glob:';
/** A manifest of this name is declared where there is none yet. */
const NEW = 'new:';
function keysOfDeclaration(path, tree) {
    const wildcard = path.search(/[*?]/);
    const literal = wildcard < 0 ? path : path.slice(0, Math.max(0, path.lastIndexOf('/', wildcard))) || '.';
    const name = baseName(path);
    const keys = [...ancestors(literal), literal].map((declared) => PATH + declared);
    keys.push(WHOLE + literal);
    if (wildcard >= 0)
        keys.push(`${GLOB}${literal}:${endingOf(name)}`);
    if (MANIFEST_NAMES.has(name) && !tree.exists(path))
        keys.push(WHOLE + paths_parent(path), NEW + name);
    return keys;
}
/** `gap` is the first part of `path` that is missing. */
function directoryNeed(path, gap) {
    const missing = ancestors(path).filter((folder) => isWithin(folder, gap));
    return [PATH + path, ...missing.map((folder) => WHOLE + folder)];
}
function fileNeed(path, gap) {
    const endings = ['', endingOf(baseName(path))];
    const globs = ['.', ...ancestors(path)].flatMap((folder) => endings.map((ending) => `${GLOB}${folder}:${ending}`));
    return [...directoryNeed(path, gap), ...globs];
}
function newManifestNeed(name) {
    return [NEW + name];
}
/** The declared path that a key stands for, if it stands for one. */
function pathOfKey(key) {
    return key.startsWith(PATH) ? key.slice(PATH.length) : undefined;
}
function endingOf(name) {
    return /\.\w+$/.exec(name)?.[0] ?? '';
}

;// CONCATENATED MODULE: ./src/probe/ground/promises.ts
// Which work runs before a command, and what that work says it will write.










/** Indexes are built when a command first misses something: a clean run reads no declaration. */
class Promises {
    library;
    settings;
    plans = new Map();
    phases = new Map();
    series = new Map();
    constructor(library, settings) {
        this.library = library;
        this.settings = settings;
    }
    keeps(need, site) {
        const key = phaseNumber(baseName(phaseOf(site.plan.file)))?.key ?? '';
        return (need.some((wanted) => this.inOwnPlan(wanted, site)) ||
            need.some((wanted) => this.inEarlierPlan(wanted, site.plan)) ||
            need.some((wanted) => (this.seriesIndex(site.plan).get(wanted)?.number.key ?? key) < key));
    }
    /** Who declares what `keeps` found no promise for. */
    declaredBy(need, { plan }) {
        for (const key of need) {
            const task = this.planIndex(plan).get(key);
            if (task)
                return task.name ? `"${task.name}"` : `task ${task.index + 1}`;
            const [other] = this.phaseIndex(phaseOf(plan.file)).declarers.get(key)?.plans ?? [];
            if (other)
                return baseName(other.file);
            const phase = this.seriesIndex(plan).get(key);
            if (phase)
                return `phase ${phase.number.text}`;
        }
        return undefined;
    }
    /** Every key that any work near the command declares, before it or not. */
    keysNear({ plan }) {
        const phase = phaseOf(plan.file);
        if (standsAlone(phase))
            return this.planIndex(plan).keys();
        return (seriesOf(phase) === undefined ? this.phaseIndex(phase).declarers : this.seriesIndex(plan)).keys();
    }
    inOwnPlan(key, { plan, task }) {
        const claimant = this.planIndex(plan).get(key);
        return claimant !== undefined && (claimant === null || task === undefined || claimant.index <= task.index);
    }
    inEarlierPlan(key, plan) {
        const phase = this.phaseIndex(phaseOf(plan.file));
        const declarers = phase.declarers.get(key);
        const own = phase.order.get(plan);
        if (!declarers || !own)
            return false;
        // Waves order two plans only if both have one.
        const firstByName = own.wave === undefined ? declarers.firstRank : declarers.firstRankWithoutWave;
        if (firstByName < own.rank || declarers.lowestWave < (own.wave ?? -Infinity))
            return true;
        phase.dependencies ??= new Dependencies([...phase.order.keys()]);
        return phase.dependencies.reaches(plan, declarers.plans);
    }
    planIndex(plan) {
        return cached(this.plans, plan, () => {
            const index = new Map();
            if (plan.superseded || this.library.isExecuted(plan.file))
                return index;
            const claim = (paths, task) => {
                for (const path of new Set(paths)) {
                    for (const key of this.keysOf(path, plan))
                        if (!index.has(key))
                            index.set(key, task);
                }
            };
            for (const task of plan.tasks)
                claim(declaredPaths(task.files), task);
            claim(declaredByPlan(plan), null);
            return index;
        });
    }
    keysOf(declared, { file }) {
        const { tree } = this.library;
        const anchored = belowAlias(declared, this.settings.rootAliases) ?? tree.disk.locate(declared);
        if (anchored !== undefined)
            return keysOfDeclaration(tree.join('.', anchored), tree);
        if (isAbsolute(declared))
            return [];
        return keysOfDeclaration(tree.join(this.settings.projectRoot ?? projectRootOf(file), declared), tree);
    }
    phaseIndex(phase) {
        return cached(this.phases, phase, () => {
            const index = { declarers: new Map(), order: new Map() };
            for (const [rank, file] of (standsAlone(phase) ? [] : this.library.filesOf(phase)).entries()) {
                const plan = this.library.read(file);
                if (plan instanceof Unreadable)
                    continue;
                const wave = waveOf(plan);
                index.order.set(plan, { rank, wave });
                for (const key of this.planIndex(plan).keys()) {
                    const declarers = cached(index.declarers, key, () => {
                        return { plans: new Set(), lowestWave: Infinity, firstRank: rank, firstRankWithoutWave: Infinity };
                    });
                    declarers.plans.add(plan);
                    if (wave === undefined)
                        declarers.firstRankWithoutWave = Math.min(declarers.firstRankWithoutWave, rank);
                    else
                        declarers.lowestWave = Math.min(declarers.lowestWave, wave);
                }
            }
            return index;
        });
    }
    /** Key -> the first phase that declares it, in the plan's `phases/` folder. */
    seriesIndex({ file }) {
        const series = seriesOf(phaseOf(file));
        if (series === undefined)
            return new Map();
        return cached(this.series, series, () => {
            const index = new Map();
            for (const phase of phasesIn(this.library.tree, series)) {
                for (const key of this.phaseIndex(phase.dir).declarers.keys())
                    if (!index.has(key))
                        index.set(key, phase);
            }
            return index;
        });
    }
}
/** Plans that lie directly in `quick/` have nothing to do with one another. */
function standsAlone(phase) {
    return baseName(phase) === 'quick';
}
function waveOf(plan) {
    const wave = parseFloat(scalar(plan.frontmatter, 'wave') ?? '');
    return Number.isNaN(wave) ? undefined : wave;
}

;// CONCATENATED MODULE: ./src/probe/ground/scene.ts




function gatherKnowledge(library, settings) {
    const { tree } = library;
    const manifests = new Manifests(tree);
    const omissions = new Omissions(tree, manifests);
    const inventory = new Inventory(tree, manifests, omissions);
    return { settings, tree, library, manifests, omissions, inventory, promises: new Promises(library, settings) };
}

;// CONCATENATED MODULE: ./src/probe/command/word.ts
/** Variables, substitutions, globs, `~`, braces, `%VAR%`, placeholders, an ellipsis, and bytes that were not text. */
const DYNAMIC = /[$`*?~<…\ufffd]|\{[^{}]*\}|%\w+%|\[[!^]?(?:\w-\w)+\]|(?:^|\/)\.\.\.(?:\/|$)/;
function isDynamic(path) {
    return DYNAMIC.test(path);
}
/** The word's range in its source, without the quotes around the whole of it. */
function unquoted({ source: { text }, pos, end }) {
    const quote = text.charAt(pos);
    const quoted = (quote === '"' || quote === "'") && end - pos > 2 && text.indexOf(quote, pos + 1) === end - 1;
    return quoted ? [pos + 1, end - 1] : [pos, end];
}
/** The word as its author would say it: entities decoded, all else as written. */
function spelling(word) {
    return word.source.text.slice(...unquoted(word));
}
/** Where the word stands in the command as the plan wrote it. */
function rangeOf(word) {
    const [pos, end] = unquoted(word);
    return [word.source.origin(pos), word.source.origin(end)];
}
/** The value that is attached to a flag: `web` in `--prefix=web`. */
function wordAfter(word, length) {
    const plain = word.source.text.startsWith(word.value.slice(0, length), word.pos);
    return { ...word, value: word.value.slice(length), path: word.path.slice(length), pos: word.pos + (plain ? length : 0) };
}
/** The word's value as shell text of its own, for `bash -c`. */
function asSource(word) {
    const { value, source } = word;
    const [start, end] = unquoted(word);
    // Taking off quotes and escapes only drops characters, so each one that is left is found in order.
    const origins = [];
    let at = start;
    for (let offset = 0; offset < value.length; offset += 1) {
        while (at < end - 1 && source.text[at] !== value[offset])
            at += 1;
        origins.push(Math.min(at++, end));
    }
    return { text: value, origin: (offset) => source.origin(origins[offset] ?? end) };
}

;// CONCATENATED MODULE: ./src/probe/command/arguments.ts


const SWITCHES = new Set(['switch', 'standalone', 'recursive', 'library']);
function readArguments(tool, words) {
    const read = {
        usage: tool,
        subcommand: undefined,
        flags: [],
        operands: [],
        unplaced: [],
        doubtful: false,
        rest: [],
    };
    let index = 0;
    let flagsEnded = false;
    let afterUnknown = false;
    function enter(word, name) {
        const usage = read.operands.length === 0 && !read.doubtful ? subcommandOf(read.usage, name) : undefined;
        if (usage)
            Object.assign(read, { usage, subcommand: word });
        return usage !== undefined;
    }
    /** Returns whether the flag is known. `attached` is where a value would start inside the word. */
    function flag(word, name, attached) {
        if (enter(word, name))
            return true;
        const role = roleOf(tool, name);
        if (role === undefined)
            return false;
        const value = SWITCHES.has(role) ? word : attached === undefined ? words[index++] : wordAfter(word, attached);
        if (value)
            read.flags.push({ role, name, word: value });
        return true;
    }
    function cluster(word) {
        for (let at = 1; at < word.value.length; at += 1) {
            const name = `-${word.value.charAt(at)}`;
            const role = roleOf(tool, name);
            if (role !== undefined && !SWITCHES.has(role))
                return flag(word, name, at + 1 < word.value.length ? at + 1 : undefined);
            if (!/\d/.test(name) && !flag(word, name))
                return false;
        }
        return true;
    }
    function option(word) {
        const equals = word.value.indexOf('=');
        if (equals > 0 && flag(word, word.value.slice(0, equals), equals + 1))
            return true;
        if (flag(word, word.value))
            return true;
        return (tool.clusters === true && !word.value.startsWith('--') && cluster(word)) || equals > 0;
    }
    for (let word = words[index++]; word; word = words[index++]) {
        const { usage } = read;
        if (usage.stopsHere)
            break;
        const stops = usage.stopsAtOperand ?? usage.files?.firstOnly ?? usage.wraps !== undefined;
        if (!flagsEnded && word.value === '--') {
            if (usage.files === undefined && usage.wraps === undefined)
                break;
            flagsEnded = true;
            afterUnknown = false;
        }
        else if (!flagsEnded && /^[-+]./.test(word.value)) {
            afterUnknown = word.value.startsWith('-') && !option(word);
        }
        else if (afterUnknown) {
            afterUnknown = false;
            read.unplaced.push(word);
            read.doubtful ||= read.operands.length === 0;
            if (stops)
                break;
        }
        else if (usage.selects) {
            read.flags.push({ role: 'selector', name: read.subcommand?.value ?? '', word });
            Object.assign(read, { usage: tool, subcommand: undefined });
        }
        else if (!enter(word, word.value)) {
            read.operands.push(word);
            if (!stops)
                continue;
            read.rest = words.slice(index - 1);
            break;
        }
    }
    return read;
}

;// CONCATENATED MODULE: ./src/probe/command/programs.ts
// One program's command line -> its claims, by its row in the table of tools.




const SCRIPT_FILE = { match: 'path', suffixes: ['.bat', '.cmd', '.exe'] };
const LOCAL_PROGRAM = /^\.\.?\/|\/.*\.sh$/;
const SCAFFOLDS = /^(?:init|(?:@[\w-]+\/)?create-.*)$/;
function claimProgram(words, at, context, claims) {
    const [word, ...others] = words;
    if (!word)
        return undefined;
    if (LOCAL_PROGRAM.test(word.path) && !context.negated) {
        const file = { program: 'the shell', path: word.path, rule: SCRIPT_FILE, mayBeProse: false };
        claims.push({ kind: 'file', form: 'file', extended: true, at, word, ...file });
    }
    const known = toolNamed(word.path);
    if (known)
        return new Program(known.name, known.tool, word, others, context, claims).claim(at);
    const scaffolds = words.slice(0, 3).some(({ value }) => SCAFFOLDS.test(value));
    claims.push({ kind: 'run', at, words: others, effect: scaffolds ? 'anything' : 'builds' });
    return undefined;
}
class Program {
    name;
    tool;
    word;
    words;
    context;
    claims;
    read;
    constructor(name, tool, word, words, context, claims) {
        this.name = name;
        this.tool = tool;
        this.word = word;
        this.words = words;
        this.context = context;
        this.claims = claims;
        this.read = readArguments(tool, words);
    }
    claim(start) {
        const { usage, operands } = this.read;
        const creates = usage.createsDirectory === true && operands.length > 0;
        if (creates)
            this.run(start, 'manifest');
        let at = start;
        for (const flag of this.flags('opaque-directory'))
            at = this.directory(at, flag, flag.path, 'program');
        const directories = this.flags('directory').slice(this.tool.directoriesAdd ? 0 : -1);
        for (const flag of directories)
            at = this.directory(at, flag, flag.path);
        const standalone = this.has('standalone') || this.has('elsewhere');
        const { project, manifest } = this.project(at, directories.length > 0);
        if (manifest && !standalone)
            this.manifest(project, manifest);
        const selected = standalone ? undefined : this.packages(project);
        if (!standalone)
            this.library(selected ?? project);
        if (!standalone && !this.context.negated)
            this.files(at);
        const inner = standalone ? undefined : this.inner(this.has('recursive') ? 'unknown' : (selected ?? at));
        if (!inner && !creates)
            this.run(at, usage.effect ?? this.tool.effect ?? 'builds');
        return inner;
    }
    flags(role) {
        return this.read.flags.filter((flag) => flag.role === role).map((flag) => flag.word);
    }
    has(role) {
        return this.read.flags.some((flag) => flag.role === role);
    }
    run(at, effect) {
        if (effect !== 'nothing')
            this.claims.push({ kind: 'run', at, words: this.words, effect });
    }
    directory(at, word, path, obstacle) {
        const { context, tool } = this;
        const claim = {
            kind: 'directory',
            form: tool.core ? 'prefix' : 'flag',
            extended: !tool.core || context.nested,
            mode: 'program',
            obstacle: obstacle ?? context.obstacle ?? (context.hasFallback ? 'handled' : undefined),
            at,
            word,
            path,
        };
        this.claims.push(claim);
        return claim;
    }
    /** Where the manifest is looked for, and how, once the flags have had their say. */
    project(at, moved) {
        const { manifest } = this.tool;
        const folder = this.flags('project').at(-1);
        const file = this.flags('manifest').at(-1);
        if (manifest && file) {
            const isFile = this.tool.manifestFile?.test(file.path) ?? true;
            const name = baseName(file.path);
            // A dynamic name leaves the whole path dynamic.
            const path = isFile && !isDynamic(name) ? file.path.slice(0, file.path.length - name.length) : file.path;
            const names = isFile ? [name] : manifest.names;
            return { project: this.directory(at, file, path), manifest: { names, parents: 'never' } };
        }
        const project = folder ? this.directory(at, folder, folder.path) : at;
        const pinned = manifest?.flagPins && (moved || folder);
        return { project, manifest: pinned ? { ...manifest, parents: 'never' } : manifest };
    }
    script() {
        const { usage, operands, subcommand, doubtful } = this.read;
        const word = usage.script === 'named' ? subcommand : doubtful ? undefined : operands[0];
        if (!usage.script || !word || isDynamic(word.value) || /^\/|#/.test(word.value))
            return undefined;
        const optional = this.words.some(({ value }) => value === '--if-present');
        return { word, mayBeBinary: usage.script === 'operand-or-binary', optional };
    }
    manifest(at, manifest) {
        const { name: program, tool, context, word } = this;
        const { usage, operands, unplaced, subcommand, doubtful } = this.read;
        const inPackages = this.has('selector') || this.has('recursive');
        const script = inPackages ? undefined : this.script();
        // With a selector, pnpm and bun search the folders below instead.
        const searchesBelow = inPackages && (tool.selectors === 'pnpm' || tool.selectors === 'bun');
        const unknownUsage = subcommand === undefined && tool.commands !== undefined && (doubtful || operands.length === 0);
        const waived = [...operands, ...unplaced].some(({ value, expands }) => usage.unless && (expands || usage.unless.test(value)));
        if (!(usage.needsManifest ?? script) || searchesBelow || unknownUsage || waived || context.negated)
            return;
        this.claims.push({
            kind: 'manifest',
            form: 'manifest',
            extended: context.wrapped,
            manifest: inPackages && manifest.parents === 'inherited' ? { ...manifest, parents: 'ok' } : manifest,
            required: usage.needsManifest === true,
            certain: context.obstacle === undefined && !context.hasFallback,
            at,
            word,
            program,
            tool,
            script,
        });
    }
    packages(at) {
        const { name: program, tool } = this;
        const selectors = this.flags('selector');
        const [word] = selectors;
        if (!word || !tool.selectors)
            return undefined;
        const claim = {
            kind: 'package',
            form: 'selector',
            extended: true,
            style: tool.selectors,
            script: this.script(),
            at,
            word,
            program,
            tool,
            selectors,
        };
        this.claims.push(claim);
        return claim;
    }
    library(at) {
        const [word] = this.flags('library');
        if (word && this.read.usage.needsManifest && !this.has('recursive')) {
            this.claims.push({ kind: 'library', form: 'file', extended: true, at, word });
        }
    }
    files(at) {
        const { usage, operands, doubtful } = this.read;
        const { flagFiles } = this.tool;
        const claim = (word, rule, first) => {
            const path = rule.locator ? word.path.replace(rule.locator, '') : word.path;
            const mayBeProse = !first && !/\/|\.\w/.test(path);
            this.claims.push({ kind: 'file', form: 'file', extended: true, at, word, program: this.name, path, rule, mayBeProse });
        };
        if (flagFiles)
            for (const word of this.flags('file'))
                claim(word, flagFiles, true);
        const rule = usage.files;
        if (!rule || (rule.firstOnly && doubtful))
            return;
        if (rule.question && (this.context.obstacle || this.context.hasFallback))
            return;
        const files = operands.slice(this.has('pattern') ? 0 : rule.skip).filter(({ value }) => value !== '-');
        for (const [index, word] of files.entries())
            claim(word, rule, index === 0 && !doubtful);
    }
    inner(at) {
        const { usage, rest, doubtful } = this.read;
        const obstacle = this.context.obstacle ?? (this.tool.unverified ? 'program' : undefined);
        const context = { ...this.context, nested: true, wrapped: true, obstacle };
        const [first] = rest;
        if (!first || doubtful)
            return undefined;
        if (usage.shell)
            return { at, context, shell: first };
        if (usage.wraps === undefined)
            return undefined;
        const program = rest.findIndex(({ value }, index) => index >= (usage.wraps ?? 0) && !/^\w+=/.test(value));
        return program < 0 ? undefined : { at, context, words: rest.slice(program) };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
    return code >= 48 && code <= 55;
}
function isHex(code) {
    return (code >= 48 && code <= 57) || (code >= 65 && code <= 70) || (code >= 97 && code <= 102);
}
// Past U+10FFFF Bash extends UTF-8 to 4- to 6-byte forms up to 0x7FFFFFFF, and writes nothing beyond.
// None of those bytes is UTF-8, so each becomes U+FFFD.
function unicodeEscape(point) {
    if (point <= 0x10ffff)
        return String.fromCodePoint(point);
    if (point > 0x7fffffff)
        return "";
    return "\uFFFD".repeat(point < 0x200000 ? 4 : point < 0x4000000 ? 5 : 6);
}
// ignoreBOM keeps a leading EF BB BF as U+FEFF instead of stripping it from each run.
const ansi_c_utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
// Bash writes \xHH and \NNN as raw bytes, so a run of them is decoded as UTF-8.
// A byte outside a well-formed sequence has no character and becomes U+FFFD.
function decodeBytes(bytes) {
    return ansi_c_utf8.decode(new Uint8Array(bytes));
}
// Reads a \xHH or \NNN escape at pos, which Bash treats as a single byte.
function readByteEscape(source, pos, limit) {
    if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
        return undefined;
    const escaped = source.charCodeAt(pos + 1);
    const digitsStart = pos + 2;
    let end = digitsStart;
    if (escaped === 120) {
        // `\x{` takes any number of hex digits and an optional `}`, keeping the low byte.
        if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
            end++;
            while (end < limit && isHex(source.charCodeAt(end)))
                end++;
            const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
            return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
        }
        while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
            end++;
        if (end === digitsStart)
            return undefined;
        return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
    }
    if (!isOctal(escaped))
        return undefined;
    while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
        end++;
    return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 0xff, end };
}
function decodeAnsiCQuoted(source, start, limit) {
    let pos = start;
    let value = "";
    let bytes = [];
    // Bash ends the string at the first NUL an escape produces; scanning still runs to the closing quote.
    let nul = -1;
    while (pos < limit && source.charCodeAt(pos) !== 39) {
        const escapeStart = pos;
        const byte = readByteEscape(source, pos, limit);
        // ASCII bytes end a run like other text, so escapes such as \033 never pay for a decoder call.
        if (byte && byte.value >= 0x80) {
            bytes.push(byte.value);
            pos = byte.end;
            continue;
        }
        if (bytes.length > 0) {
            value += decodeBytes(bytes);
            bytes = [];
        }
        if (byte) {
            if (byte.value === 0 && nul === -1)
                nul = value.length;
            value += String.fromCharCode(byte.value);
            pos = byte.end;
            continue;
        }
        if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
            const runStart = pos;
            while (pos < limit) {
                const code = source.charCodeAt(pos);
                // A backslash at the end of input has nothing to escape; consume it as a
                // literal so the loop always advances.
                if (code === 39 || (code === 92 && pos + 1 < limit))
                    break;
                pos++;
            }
            value += source.slice(runStart, pos);
            continue;
        }
        pos++;
        const escaped = source[pos++];
        switch (escaped) {
            case "a":
                value += "\x07";
                break;
            case "b":
                value += "\b";
                break;
            case "e":
            case "E":
                value += "\x1B";
                break;
            case "f":
                value += "\f";
                break;
            case "n":
                value += "\n";
                break;
            case "r":
                value += "\r";
                break;
            case "t":
                value += "\t";
                break;
            case "v":
                value += "\v";
                break;
            case "\\":
                value += "\\";
                break;
            case "'":
                value += "'";
                break;
            case '"':
                value += '"';
                break;
            case "?":
                value += "?";
                break;
            case "\n":
                break;
            case "c": {
                // The closing quote (or end of input) is not an operand: \c stays literal.
                const code = pos < limit ? source.charCodeAt(pos) : 39;
                if (code === 39) {
                    value += source.slice(escapeStart, pos);
                    break;
                }
                pos++;
                if (code === 92) {
                    // Bash writes a backslash operand as the pair \c\\; a lone backslash
                    // still decodes and leaves the character it escaped as a literal.
                    const pair = pos < limit && source.charCodeAt(pos) === 92;
                    if (pair)
                        pos++;
                    value += "\x1c";
                    if (!pair && pos < limit) {
                        value += source[pos];
                        pos++;
                    }
                    break;
                }
                const control = code === 63 ? 127 : code & 31;
                // Bash applies \c to the operand's first UTF-8 byte, which equals the code unit only for ASCII.
                if (control === 0 && code < 128 && nul === -1)
                    nul = value.length;
                value += String.fromCharCode(control);
                break;
            }
            case "u":
            case "U": {
                const digitsStart = pos;
                const maxDigits = escaped === "u" ? 4 : 8;
                while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
                    pos++;
                if (pos === digitsStart) {
                    value += `\\${escaped}`;
                    break;
                }
                const point = Number.parseInt(source.slice(digitsStart, pos), 16);
                if (point === 0 && nul === -1)
                    nul = value.length;
                value += unicodeEscape(point);
                break;
            }
            default:
                value += `\\${escaped}`;
                break;
        }
    }
    if (bytes.length > 0)
        value += decodeBytes(bytes);
    if (nul !== -1)
        value = value.slice(0, nul);
    const closed = pos < limit;
    if (closed)
        pos++;
    return { value, end: pos, closed };
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/expansion.js
// The window is held only until the script resolves; a part constructed without one has no script.
class ScriptExpansionImpl {
    static _resolveScript;
    type;
    pos;
    end;
    text;
    #window;
    #script = undefined;
    constructor(type, pos, end, text, window) {
        this.type = type;
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
    }
    get script() {
        const window = this.#window;
        if (window !== undefined) {
            const script = ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
            if (window.context === undefined)
                script.source = window.source;
            this.script = script;
        }
        return this.#script;
    }
    set script(script) {
        this.#script = script;
        this.#window = undefined;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
    }
}
class ProcessSubstitutionImpl extends ScriptExpansionImpl {
    operator;
    constructor(pos, end, text, operator, window) {
        super("ProcessSubstitution", pos, end, text, window);
        this.operator = operator;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            text: this.text,
            operator: this.operator,
            script: this.script,
        };
    }
}
class ArithmeticExpansionImpl {
    static _resolveExpression;
    type = "ArithmeticExpansion";
    pos;
    end;
    text;
    #window;
    #expression = undefined;
    constructor(pos, end, text, window) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#window = window;
    }
    get expression() {
        const window = this.#window;
        if (window !== undefined) {
            this.expression = ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
        }
        return this.#expression;
    }
    set expression(expression) {
        this.#expression = expression;
        this.#window = undefined;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/limits.js
const MAX_SYNTAX_NESTING = 256;

;// CONCATENATED MODULE: ./node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
    let s = "";
    for (const c of parts)
        s += c.type === "Literal" ? c.value : c.text;
    return s;
}
function unescapeBareValue(text) {
    const first = text.indexOf("\\");
    if (first === -1)
        return text;
    let s = "";
    let start = 0;
    for (let i = first; i < text.length; i++) {
        if (text.charCodeAt(i) !== 92)
            continue;
        s += text.slice(start, i);
        i++;
        if (i >= text.length) {
            s += "\\";
            start = i;
            break;
        }
        if (text.charCodeAt(i) !== 10)
            s += text[i];
        start = i + 1;
    }
    return s + text.slice(start);
}
function continuedExpansionValue(text) {
    let pos = 1;
    while (text[pos] === "\\" && text[pos + 1] === "\n")
        pos += 2;
    return pos === 1 || text[pos] !== "(" ? text : text[0] + text.slice(pos);
}
function wordPartsValue(parts) {
    let value = "";
    for (const part of parts) {
        switch (part.type) {
            case "Literal":
            case "Glob":
            case "SingleQuoted":
            case "AnsiCQuoted":
                value += part.value;
                break;
            case "DoubleQuoted":
            case "LocaleString":
                value += dequoteValue(part.parts);
                break;
            case "CommandExpansion":
                value += part.text[0] === "$" ? continuedExpansionValue(part.text) : part.text;
                break;
            case "ExtendedGlob":
                value += continuedExpansionValue(part.text);
                break;
            default:
                value += part.text;
                break;
        }
    }
    return value;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/word.js

class WordImpl {
    type = "Word";
    text;
    pos;
    end;
    #source;
    #resolver;
    #depth;
    #parts;
    #value = null;
    constructor(text, pos, end, source, resolver, depth = 0) {
        this.text = text;
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#resolver = resolver;
        this.#depth = depth;
        this.#parts = resolver === undefined ? undefined : null;
    }
    get value() {
        if (this.#value === null) {
            const parts = this.#source === undefined && this.#parts === null ? undefined : this.parts;
            this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
        }
        return this.#value;
    }
    get parts() {
        if (this.#parts === null) {
            this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? undefined;
        }
        return this.#parts;
    }
    set parts(v) {
        this.#parts = v ?? undefined;
    }
    toJSON() {
        return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/substitution-context.js
// A nested script shares its parent's boundary caches, allocated on first use.
function createSubstitutionContext(parent) {
    const boundaries = parent === undefined ? undefined : substitutionBoundaries(parent);
    const failures = parent === undefined ? undefined : substitutionFailures(parent);
    return { boundaries, failures, wordParts: undefined, embeddedParts: undefined, arrayParts: undefined };
}
function substitutionBoundaries(context) {
    return context.boundaries ?? (context.boundaries = new Map());
}
function substitutionFailures(context) {
    return context.failures ?? (context.failures = new Map());
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/chars.js
const CH_TAB = 9;
const CH_NL = 10;
const CH_SPACE = 32;
const CH_BANG = 33;
const CH_DQUOTE = 34;
const CH_HASH = 35;
const CH_DOLLAR = 36;
const CH_PERCENT = 37;
const CH_AMP = 38;
const CH_SQUOTE = 39;
const CH_LPAREN = 40;
const CH_RPAREN = 41;
const CH_STAR = 42;
const CH_PLUS = 43;
const CH_COMMA = 44;
const CH_DASH = 45;
const CH_DOT = 46;
const CH_SLASH = 47;
const CH_0 = 48;
const CH_9 = 57;
const CH_COLON = 58;
const CH_SEMI = 59;
const CH_LT = 60;
const CH_EQ = 61;
const CH_GT = 62;
const CH_QUESTION = 63;
const CH_AT = 64;
const CH_A = 65;
const CH_Z = 90;
const CH_LBRACKET = 91;
const CH_BACKSLASH = 92;
const CH_RBRACKET = 93;
const CH_CARET = 94;
const CH_UNDERSCORE = 95;
const CH_BACKTICK = 96;
const CH_a = 97;
const CH_z = 122;
const CH_LBRACE = 123;
const CH_PIPE = 124;
const CH_RBRACE = 125;
const CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
    while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
        pos += 2;
    return pos;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/glob.js


function hasGlobCharacters(text) {
    return /[*?[]/.test(text);
}
const bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
// Bracket extents follow Bash's matcher (lib/glob/sm_loop.c, BRACKMATCH and PARSE_SUBBRACKET on
// the path where no member matches): `[:name:]` and `[=c=]` end at the first `:]` or `=]` unless a
// raw `]` comes first, `[.sym.]` ends at the first `.]` even past a `]`, a class or equivalence
// never starts a range, and a `-` range end consumes one member, be it an escape, a plain `[` or a
// collating symbol (also behind an escaped `[`). Quoted and expanded parts are single opaque
// members; Bash additionally lets quoted `]`, `:`, `=`, `.` and `[` take part in symbol and range
// scanning after re-escaping them, which this scan leaves out.
function bracketEnds(source, start, end, parts, offset) {
    let close = end - 1;
    while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
        close--;
    if (close === start)
        return null;
    // Tokens: each special character, and runs of plain members (continuations vanish, quoted or
    // expanded parts are plain). Only specials change an extent, so a run acts as one member except
    // as a range end, which consumes just its first member.
    const positions = [];
    const kinds = [];
    const members = [];
    let partIndex = 0;
    let symbols = false;
    for (let pos = start; pos < end; pos++) {
        while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
            partIndex++;
        const part = parts?.[partIndex];
        const tokenPos = pos;
        let kind = 0;
        if (part && part.pos <= pos + offset && part.type !== "Literal") {
            pos = part.end - offset - 1;
        }
        else {
            kind = source.charCodeAt(pos);
            if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
                pos++;
                continue;
            }
            if (kind >= 128 || !bracketSyntax[kind])
                kind = 0;
        }
        const last = kinds.length - 1;
        if (kind === 0 && last >= 0 && kinds[last] === 0) {
            members[last]++;
            continue;
        }
        if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
            symbols = true;
        }
        positions.push(tokenPos);
        kinds.push(kind);
        members.push(1);
    }
    const count = kinds.length;
    // PARSE_SUBBRACKET memoized per opener: symbolEnd[t] is the token after the `X]` closing the
    // symbol that `[X` opens at token t, or -1. One right-to-left pass tracks the nearest raw `]`
    // and the nearest `:]`, `=]` and `.]` beyond the opener. Escaped characters are separate tokens,
    // so a `\]` still stops a `:` or `=` scan as it does in Bash.
    let symbolEnd;
    if (symbols) {
        symbolEnd = new Int32Array(count).fill(-1);
        let close = -1;
        let colon = -1;
        let eq = -1;
        let dot = -1;
        for (let i = count - 1; i >= 0; i--) {
            // The scan for the opener at i starts two tokens in, so fold token i + 2 in first.
            const kind = kinds[i + 2];
            if (kind === CH_RBRACKET)
                close = i + 2;
            else if (kinds[i + 3] === CH_RBRACKET) {
                if (kind === CH_COLON)
                    colon = i + 2;
                else if (kind === CH_EQ)
                    eq = i + 2;
                else if (kind === CH_DOT)
                    dot = i + 2;
            }
            if (kinds[i] !== CH_LBRACKET)
                continue;
            const type = kinds[i + 1];
            const found = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
            if (found !== -1 && (type === CH_DOT || close === -1 || close > found))
                symbolEnd[i] = found + 2;
        }
    }
    const subBracket = (open) => (symbolEnd === undefined ? -1 : symbolEnd[open]);
    // endFrom[t]: the token after the `]` closing a bracket whose next member starts at token t, or
    // -1 when the pattern runs out and the opening `[` stays literal.
    const endFrom = new Int32Array(count + 2).fill(-1);
    const resume = (next, range) => {
        if (next >= count)
            return -1;
        if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
            let last = next + 1;
            if (kinds[last] === CH_BACKSLASH) {
                if (last + 1 >= count)
                    return -1;
                last++;
            }
            let after = last + 1;
            if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
                const symbol = subBracket(last);
                if (symbol !== -1)
                    after = symbol;
            }
            else if (kinds[last] === 0 && members[last] > 1) {
                // The run's later members stay members, and its last one may start the next range.
                return endFrom[last];
            }
            if (after >= count)
                return -1;
            return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
        }
        return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
    };
    for (let t = count - 1; t >= 0; t--) {
        const kind = kinds[t];
        let after = t + 1;
        let range = true;
        if (kind === CH_BACKSLASH) {
            if (t + 1 >= count)
                continue;
            after = t + 2;
        }
        else if (kind === CH_LBRACKET) {
            const type = kinds[t + 1];
            if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
                const symbol = subBracket(t);
                if (symbol !== -1) {
                    after = symbol;
                    range = type === CH_DOT;
                }
            }
        }
        endFrom[t] = resume(after, range);
    }
    const ends = new Map();
    for (let t = 0; t < count; t++) {
        if (kinds[t] !== CH_LBRACKET)
            continue;
        let first = t + 1;
        if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
            first++;
        if (first >= count)
            continue;
        const close = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
        if (close !== -1)
            ends.set(positions[t], positions[close - 1] + 1);
    }
    return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
    while (start < end) {
        while (parts && index < parts.length && parts[index].end <= start + offset)
            index++;
        const part = parts?.[index];
        if (part && part.pos === start + offset && part.end <= end + offset) {
            result.push(part);
            start = part.end - offset;
            index++;
            continue;
        }
        const stop = part ? Math.min(end, (part.pos > start + offset ? part.pos : part.end) - offset) : end;
        const text = source.slice(start, stop);
        result.push({ type: "Literal", pos: start + offset, end: stop + offset, text, value: unescapeBareValue(text) });
        start = stop;
    }
    return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
    let result;
    let brackets;
    let partIndex = 0;
    let emittedIndex = 0;
    let literalStart = start;
    for (let pos = start; pos < end; pos++) {
        while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
            partIndex++;
        const part = parts?.[partIndex];
        if (part && part.pos <= pos + offset && part.type !== "Literal") {
            pos = part.end - offset - 1;
            continue;
        }
        const character = source.charCodeAt(pos);
        if (character === CH_BACKSLASH) {
            pos++;
            continue;
        }
        let globEnd;
        if (character === CH_STAR || character === CH_QUESTION) {
            const limit = part ? Math.min(end, part.end - offset) : end;
            // Embedded-word scans can leave extglob operators inside Literal parts.
            const next = skipLineContinuations(source, pos + 1, limit);
            if (next < limit && source.charCodeAt(next) === CH_LPAREN)
                continue;
            globEnd = pos + 1;
            if (character === CH_STAR) {
                while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
                    const next = skipLineContinuations(source, globEnd + 1, limit);
                    if (next < limit && source.charCodeAt(next) === CH_LPAREN)
                        break;
                    globEnd++;
                }
            }
        }
        else if (character === CH_LBRACKET) {
            if (brackets === undefined)
                brackets = bracketEnds(source, pos, end, parts, offset);
            const close = brackets?.get(pos);
            if (close === undefined)
                continue;
            globEnd = close;
        }
        else {
            continue;
        }
        if (!result)
            result = [];
        emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
        const text = source.slice(pos, globEnd);
        let glob;
        if (character === CH_LBRACKET) {
            const interior = [];
            emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
            glob = {
                type: "Glob",
                kind: "bracket",
                pos: pos + offset,
                end: globEnd + offset,
                text,
                value: "[" + wordPartsValue(interior) + "]",
                parts: interior,
            };
        }
        else {
            glob = {
                type: "Glob",
                kind: character === CH_STAR ? "star" : "question",
                pos: pos + offset,
                end: globEnd + offset,
                text,
                value: text,
                parts: undefined,
            };
        }
        result.push(glob);
        literalStart = globEnd;
        pos = globEnd - 1;
    }
    if (!result)
        return parts ?? undefined;
    appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
    return result;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/lexer.js







const Token = {
    Word: 0,
    Assignment: 1,
    Semi: 2,
    Newline: 3,
    Pipe: 4,
    And: 5,
    Or: 6,
    Amp: 7,
    LParen: 8,
    RParen: 9,
    LBrace: 10,
    RBrace: 11,
    Bang: 12,
    If: 13,
    Then: 14,
    Else: 15,
    Elif: 16,
    Fi: 17,
    Do: 18,
    Done: 19,
    For: 20,
    While: 21,
    Until: 22,
    In: 23,
    Case: 24,
    Esac: 25,
    Function: 26,
    DoubleSemi: 27,
    SemiAmp: 28,
    DoubleSemiAmp: 29,
    Select: 30,
    DblLBracket: 31,
    DblRBracket: 32,
    EOF: 33,
    ArithCmd: 34,
    Coproc: 35,
    Redirect: 36,
};
class TokenValue {
    token = Token.EOF;
    // Materialized token value, or null for word tokens whose value has not been
    // requested yet (computed from [pos, end) on demand via the owning lexer).
    _value = "";
    _owner;
    pos = 0;
    end = 0;
    fileDescriptor = undefined;
    variableName = undefined;
    descriptorEnd = 0;
    delimiterQuoted = false;
    content = undefined;
    targetPos = 0;
    targetEnd = 0;
    assignmentOperatorPos = -1;
    // True when `value` is exactly the raw source span [pos, end) — lets consumers
    // reuse the string instead of slicing the source again.
    raw = false;
    // True when a word contains no quoting, escaped characters, or expansions.
    // Backslash-newline continuations preserve keyword eligibility.
    keywordEligible = false;
    constructor(owner = null) {
        this._owner = owner;
    }
    get value() {
        return (this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw)));
    }
    set value(v) {
        this._value = v;
    }
    reset() {
        this.token = Token.EOF;
        this._value = "";
        this.pos = 0;
        this.end = 0;
        this.fileDescriptor = undefined;
        this.variableName = undefined;
        this.descriptorEnd = 0;
        this.delimiterQuoted = false;
        this.content = undefined;
        this.targetPos = 0;
        this.targetEnd = 0;
        this.assignmentOperatorPos = -1;
        this.raw = false;
        this.keywordEligible = false;
    }
    copyFrom(other) {
        this.token = other.token;
        this._value = other._value;
        this.pos = other.pos;
        this.end = other.end;
        this.fileDescriptor = other.fileDescriptor;
        this.variableName = other.variableName;
        this.descriptorEnd = other.descriptorEnd;
        this.delimiterQuoted = other.delimiterQuoted;
        this.content = other.content;
        this.targetPos = other.targetPos;
        this.targetEnd = other.targetEnd;
        this.assignmentOperatorPos = other.assignmentOperatorPos;
        this.raw = other.raw;
        this.keywordEligible = other.keywordEligible;
    }
}
const RESERVED_WORDS = new Map([
    ["if", Token.If],
    ["then", Token.Then],
    ["else", Token.Else],
    ["elif", Token.Elif],
    ["fi", Token.Fi],
    ["do", Token.Do],
    ["done", Token.Done],
    ["for", Token.For],
    ["while", Token.While],
    ["until", Token.Until],
    ["in", Token.In],
    ["case", Token.Case],
    ["esac", Token.Esac],
    ["function", Token.Function],
    ["select", Token.Select],
    ["coproc", Token.Coproc],
    ["!", Token.Bang],
    ["{", Token.LBrace],
    ["}", Token.RBrace],
]);
// `name()` is a syntax error for these; `time`, `[[` and `]]` are matched positionally
// rather than through RESERVED_WORDS, and a name spelled like an assignment reads as a prefix.
function requiresFunctionKeyword(name) {
    return RESERVED_WORDS.has(name) || name === "time" || name === "[[" || name === "]]" || name.includes("=");
}
// Combined character type table — bit 0: metachar, bit 1: word-special
const charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
    while (pos < end) {
        const ch = source.charCodeAt(pos);
        if (ch === CH_SPACE || ch === CH_TAB)
            pos++;
        else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
            pos += 2;
        else
            break;
    }
    return pos;
}
function isMetachar(ch) {
    return ch < 128 && (charType[ch] & 1) !== 0;
}
// Whether the `case` word ending at `pos` can open `case WORD [newlines] in`. It cannot when the word
// goes on, when `;`, `&`, `|`, `)` or a line break takes the subject's place, or when anything but
// `in` follows a plain subject: such a `case` is an argument. Other subjects keep the keyword reading.
function opensCaseStatement(src, pos, end) {
    let p = skipLineContinuations(src, pos, end);
    if (p < end && !isMetachar(src.charCodeAt(p)))
        return false;
    const subject = (p = skipBlanks(src, p, end));
    while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
        p++;
    if (p >= end)
        return true;
    const next = src.charCodeAt(p);
    if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
        return false;
    if (p === subject)
        return next !== CH_NL;
    if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
        return true;
    for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL;)
        p = skipBlanks(src, p + 1, end);
    if (p >= end || src.charCodeAt(p) === CH_HASH)
        return true;
    const after = skipLineContinuations(src, p + 2, end);
    return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
const arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
    CH_TAB,
    CH_NL,
    CH_SPACE,
    CH_BANG,
    CH_PERCENT,
    CH_AMP,
    CH_LPAREN,
    CH_RPAREN,
    CH_STAR,
    CH_PLUS,
    CH_COMMA,
    CH_DASH,
    CH_SLASH,
    CH_COLON,
    CH_LT,
    CH_EQ,
    CH_GT,
    CH_QUESTION,
    CH_CARET,
    CH_PIPE,
]) {
    arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
    for (let pos = start; pos < end; pos++) {
        const ch = source.charCodeAt(pos);
        if (ch === CH_BACKSLASH ||
            ch === CH_SQUOTE ||
            ch === CH_DQUOTE ||
            ch === CH_DOLLAR ||
            ch === CH_BACKTICK ||
            ((ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN)) {
            return true;
        }
    }
    return false;
}
function findUnnested(s, target, pairTernaries = false, findNestedEnd) {
    let depth = 0;
    let ternaryDepth = 0;
    for (let i = 0; i < s.length; i++) {
        const c = s.charCodeAt(i);
        if (c === CH_BACKSLASH) {
            i++;
            continue;
        }
        if (c === CH_LBRACE) {
            depth++;
            continue;
        }
        if (c === CH_RBRACE) {
            if (depth > 0)
                depth--;
            continue;
        }
        if (c === CH_SQUOTE) {
            i++;
            while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
                i++;
            continue;
        }
        if (c === CH_DQUOTE) {
            i++;
            while (i < s.length) {
                const quoted = s.charCodeAt(i);
                if (quoted === CH_DQUOTE)
                    break;
                if (quoted === CH_BACKSLASH) {
                    i += 2;
                    continue;
                }
                const nestedEnd = findNestedEnd?.(i, true) ?? i;
                if (nestedEnd > i) {
                    i = nestedEnd;
                    continue;
                }
                i++;
            }
            continue;
        }
        const nestedEnd = findNestedEnd?.(i, false) ?? i;
        if (nestedEnd > i) {
            i = nestedEnd - 1;
            continue;
        }
        if (pairTernaries && depth === 0) {
            if (c === CH_QUESTION) {
                ternaryDepth++;
                continue;
            }
            if (c === CH_COLON && ternaryDepth > 0) {
                ternaryDepth--;
                continue;
            }
        }
        if (c === target && depth === 0)
            return i;
    }
    return -1;
}
// Lookup: identifier chars (a-z, A-Z, 0-9, _) — bit 0: start, bit 1: continue
const isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
    isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
    isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
    isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
const extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
// `=(` opens an array value, not a pattern.
function isExtglobOpen(prefix) {
    return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
const extglobOp = {
    [CH_QUESTION]: "?",
    [CH_AT]: "@",
    [CH_STAR]: "*",
    [CH_PLUS]: "+",
    [CH_BANG]: "!",
};
function isDQChild(p) {
    const t = p.type;
    return (t === "Literal" ||
        t === "SimpleExpansion" ||
        t === "ParameterExpansion" ||
        t === "CommandExpansion" ||
        t === "ArithmeticExpansion");
}
function isAllDigitsRange(src, start, end) {
    for (let i = start; i < end; i++) {
        const c = src.charCodeAt(i);
        if (c < CH_0 || c > CH_9)
            return false;
    }
    return end > start;
}
const ASSIGNMENT_INVALID = -1;
const ASSIGNMENT_NAME_START = 0;
const ASSIGNMENT_NAME = 1;
const ASSIGNMENT_AFTER_INDEX = 2;
const ASSIGNMENT_AFTER_PLUS = 3;
const ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
    const last = head[head.length - 1];
    const first = tail[0];
    let start = 0;
    if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
        head[head.length - 1] = {
            type: "Literal",
            pos: last.pos,
            end: first.end,
            text: last.text + first.text,
            value: last.value + first.value,
        };
        start = 1;
    }
    for (let i = start; i < tail.length; i++)
        head.push(tail[i]);
    return head;
}
function isMatchedAssignment(state) {
    return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
    return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
    let state = initialState;
    for (let i = start; i < end && state >= 0; i++) {
        const c = src.charCodeAt(i);
        if (state >= ASSIGNMENT_INDEX_BASE) {
            if (c === CH_LBRACKET)
                state++;
            else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
                state = ASSIGNMENT_AFTER_INDEX;
        }
        else if (state === ASSIGNMENT_NAME_START) {
            state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
        }
        else if (state === ASSIGNMENT_NAME) {
            if (c < 128 && isIdChar[c] & 2)
                continue;
            if (c === CH_LBRACKET)
                state = ASSIGNMENT_INDEX_BASE + 1;
            else if (c === CH_PLUS)
                state = ASSIGNMENT_AFTER_PLUS;
            else
                state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
        else if (state === ASSIGNMENT_AFTER_INDEX) {
            if (c === CH_PLUS)
                state = ASSIGNMENT_AFTER_PLUS;
            else
                state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
        else {
            state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
        }
    }
    return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
    out.token = token;
    out._value = value;
    out.pos = pos;
    out.end = end;
    out.fileDescriptor = undefined;
    out.variableName = undefined;
    out.descriptorEnd = 0;
    out.delimiterQuoted = false;
    out.content = undefined;
    out.assignmentOperatorPos = -1;
    out.raw = false;
    out.keywordEligible = false;
}
// Word token over [pos, end) whose value materializes on first access.
function setSpanToken(out, token, pos, end, raw) {
    out.token = token;
    out._value = null;
    out.pos = pos;
    out.end = end;
    out.fileDescriptor = undefined;
    out.variableName = undefined;
    out.descriptorEnd = 0;
    out.delimiterQuoted = false;
    out.content = undefined;
    out.assignmentOperatorPos = -1;
    out.raw = raw;
    out.keywordEligible = false;
}
// Positional reserved-word match over src[start, start+len) — no slice. Mirrors
// RESERVED_WORDS; first-char dispatch plus length checks reject fast.
function matchReservedWord(src, start, len) {
    switch (src.charCodeAt(start)) {
        case CH_BANG:
            return len === 1 ? Token.Bang : undefined;
        case CH_LBRACE:
            return len === 1 ? Token.LBrace : undefined;
        case CH_RBRACE:
            return len === 1 ? Token.RBrace : undefined;
        case 0x69 /* i */: {
            if (len !== 2)
                return undefined;
            const c = src.charCodeAt(start + 1);
            return c === 0x66 /* f */ ? Token.If : c === 0x6e /* n */ ? Token.In : undefined;
        }
        case 0x66 /* f */:
            if (len === 2)
                return src.charCodeAt(start + 1) === 0x69 /* i */ ? Token.Fi : undefined;
            if (len === 3)
                return src.startsWith("for", start) ? Token.For : undefined;
            if (len === 8)
                return src.startsWith("function", start) ? Token.Function : undefined;
            return undefined;
        case 0x74 /* t */:
            return len === 4 && src.startsWith("then", start) ? Token.Then : undefined;
        case 0x65 /* e */:
            if (len !== 4)
                return undefined;
            if (src.startsWith("else", start))
                return Token.Else;
            if (src.startsWith("elif", start))
                return Token.Elif;
            if (src.startsWith("esac", start))
                return Token.Esac;
            return undefined;
        case 0x64 /* d */:
            if (len === 2)
                return src.charCodeAt(start + 1) === 0x6f /* o */ ? Token.Do : undefined;
            if (len === 4)
                return src.startsWith("done", start) ? Token.Done : undefined;
            return undefined;
        case 0x63 /* c */:
            if (len === 4)
                return src.startsWith("case", start) ? Token.Case : undefined;
            if (len === 6)
                return src.startsWith("coproc", start) ? Token.Coproc : undefined;
            return undefined;
        case 0x77 /* w */:
            return len === 5 && src.startsWith("while", start) ? Token.While : undefined;
        case 0x75 /* u */:
            return len === 5 && src.startsWith("until", start) ? Token.Until : undefined;
        case 0x73 /* s */:
            return len === 6 && src.startsWith("select", start) ? Token.Select : undefined;
        default:
            return undefined;
    }
}
const LexContext = {
    Normal: 0,
    CommandStart: 1,
    TestMode: 2,
    // After a prefix element: assignments still recognized, reserved words not.
    CommandPrefix: 3,
    // Assignment arguments retain ordinary word boundaries inside subscripts.
    Declaration: 4,
    ArrayElement: 5,
    FunctionName: 6,
    CasePattern: 7,
    // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
    EvalArgument: 8,
};
// `${` followed by blank, newline or `|` opens a brace command substitution, not a parameter.
function isBraceCommandOpener(after) {
    return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
class Lexer {
    static _findSubstitutionEnd;
    src;
    srcEnd;
    parenBoundary;
    pos;
    current;
    nextState;
    hasPeek;
    pendingHereDocs;
    substitutionContext;
    _errors = null;
    _buildParts = false;
    // Build processed text while scanning. Off on the normal token path (values
    // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
    // command bodies, and bounded value re-lexes. _buildParts implies it.
    _buildValue = false;
    // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
    // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
    _nestingDepth = 0;
    // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
    // parsed in place against the original source — every position is then absolute, with
    // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
    constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
        this.src = src;
        this.srcEnd = end;
        this.parenBoundary = parenBoundary;
        this.pos = start;
        this.current = new TokenValue(this);
        this.nextState = new TokenValue(this);
        this.hasPeek = false;
        this.pendingHereDocs = null;
        this.substitutionContext = context;
        if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
            const nl = src.indexOf("\n");
            this.pos = nl === -1 ? this.srcEnd : nl + 1;
        }
    }
    getSource() {
        return this.src;
    }
    // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
    fork(start, end, parenBoundary = false) {
        const lexer = new Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
        lexer._nestingDepth = this._nestingDepth;
        return lexer;
    }
    getSubstitutionContext() {
        return this.substitutionContext;
    }
    get errors() {
        return this._errors ?? (this._errors = []);
    }
    // A substitution's script parses lazily, one level below the window it was found in, in
    // place over `inner` at `start`, sharing this scan's substitution boundaries.
    commandExpansion(pos, text, start, inner, parenBoundary = false) {
        const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
    }
    // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
    // substring of the source: that script parses the decoded body as its own source.
    decodedCommandExpansion(pos, text, inner) {
        const window = this.scriptWindow(inner, 0, inner.length, false, true);
        return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text, window);
    }
    processSubstitution(pos, text, operator, inner) {
        const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
        return new ProcessSubstitutionImpl(pos, this.pos, text, operator, window);
    }
    // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
    scriptWindow(source, start, end, parenBoundary, decoded = false) {
        if (this._nestingDepth > MAX_SYNTAX_NESTING)
            return undefined;
        const context = decoded ? undefined : this.substitutionContext;
        return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
    }
    getPos() {
        return this.pos;
    }
    findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        if (Lexer._findSubstitutionEnd === undefined)
            return -1;
        return Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
    }
    /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
    _tokenValue(pos, end, raw) {
        return raw ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
    }
    // Re-lex [start, end) in value mode to produce the processed word text. Bounded
    // to the span, so every expansion the original scan consumed closes within it.
    // Errors were already reported by the original scan; suppress duplicates.
    wordValueOf(start, end) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedBuildValue = this._buildValue;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        this.pos = start;
        this.srcEnd = end;
        this._buildValue = true;
        this.readWordText();
        if (this.pos < end &&
            this._wordAssignmentState !== undefined &&
            this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
            this.pos = start;
            this.readWordText(true);
        }
        const value = this._wordText;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._buildValue = savedBuildValue;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
            this._errors.length = errorCount;
        return value;
    }
    /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
    findClosingBracket(start, end = this.srcEnd) {
        // A failed search scans to the end and every unclosed subscript at a command position
        // retries it, so answer from the last bracket in the window first.
        const limit = Math.min(end, this.srcEnd);
        let window = this._bracketWindow;
        if (!window || window.limit !== limit) {
            window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
            this._bracketWindow = window;
        }
        if (start > window.last)
            return -1;
        if (window.depth !== this._nestingDepth) {
            window = { limit, depth: this._nestingDepth, last: window.last };
            this._bracketWindow = window;
        }
        if (window.failed?.has(start))
            return -1;
        const unmatched = [];
        const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
        if (close === -1) {
            const failed = window.failed ?? (window.failed = new Set());
            for (const starts of unmatched)
                for (const pos of starts)
                    failed.add(pos);
        }
        return close;
    }
    /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
    findClosingArithmeticBracket(start, end = this.srcEnd) {
        const limit = Math.min(end, this.srcEnd);
        let window = this._arithmeticBracketWindow;
        if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
            window = { end: limit, depth: this._nestingDepth, failed: new Set() };
            this._arithmeticBracketWindow = window;
        }
        if (window.failed.has(start))
            return -1;
        return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, undefined, window.failed);
    }
    /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
    findClosingBrace(start, end = this.srcEnd) {
        return this.findClosingShellDelimiter(start, end, CH_RBRACE);
    }
    /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
    findClosingParenthesis(start, end = this.srcEnd) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.pos = start;
        this.srcEnd = Math.min(end, this.srcEnd);
        this.extractBalanced();
        const close = this._unbalanced ? -1 : this.pos - 1;
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return close;
    }
    /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
    findArithmeticExpansionEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start + 1;
        scanner.scanArithmeticBody();
        return scanner.pos;
    }
    /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
    findArithmeticWordEnd(start, end = this.srcEnd) {
        const scanner = this.fork(start, end);
        scanner.pos = start;
        return scanner.scanArithmeticWordEnd();
    }
    scanArithmeticWordEnd() {
        while (this.pos < this.srcEnd) {
            const ch = this.src.charCodeAt(this.pos);
            if (ch === CH_DOLLAR) {
                this.readDollar();
                continue;
            }
            if (ch === CH_BACKTICK) {
                this.readBacktickExpansion();
                continue;
            }
            if (ch === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            if (ch === CH_BACKSLASH) {
                this.pos += 2;
                continue;
            }
            if (ch === CH_LBRACKET) {
                const close = this.findClosingBracket(this.pos + 1);
                if (close !== -1) {
                    this.pos = close + 1;
                    continue;
                }
            }
            if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                this.pos += 2;
                this.extractBalanced();
                continue;
            }
            if (ch < 128 && arithmeticWordDelimiter[ch])
                break;
            this.pos++;
        }
        return this.pos;
    }
    // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
    // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
    findExtglobEnd(start) {
        const src = this.src;
        const len = this.srcEnd;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        let depth = 1;
        let pos = start;
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch === CH_RPAREN && --depth === 0)
                break;
            if (ch === CH_LPAREN)
                depth++;
            if (ch === CH_BACKSLASH) {
                pos += 2;
            }
            else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
                this.pos = pos + 1;
                if (ch === CH_SQUOTE)
                    this.skipSQ();
                else
                    this.skipDQ();
                pos = this.pos;
            }
            else if (ch === CH_BACKTICK) {
                pos++;
                while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
                    pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
                pos++;
            }
            else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
                pos = decodeAnsiCQuoted(src, pos + 2, len).end;
            }
            else {
                // `$$` consumes its second `$`, so a quote after it is plain.
                pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
            }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        return pos < len ? pos : -1;
    }
    // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
    findClosingShellDelimiter(start, end, closing, array = false, braces = true, bracketStarts, failedBrackets) {
        const savedPos = this.pos;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedUnbalanced = this._unbalanced;
        this.srcEnd = Math.min(end, this.srcEnd);
        const delimiters = [closing];
        bracketStarts?.push([]);
        const failedStarts = failedBrackets ? [start] : undefined;
        let pos = start;
        let wordStart = true;
        let invalid = -1;
        while (pos < this.srcEnd) {
            const expected = delimiters[delimiters.length - 1];
            // Only visited positions in bracket scopes are equivalent fresh searches. Recovery
            // can reinterpret quotes/comments, so positions inside skipped syntax stay uncached.
            if (bracketStarts && expected === CH_RBRACKET)
                bracketStarts[bracketStarts.length - 1].push(pos);
            const ch = this.src.charCodeAt(pos);
            if (ch === CH_BACKSLASH) {
                if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
                    wordStart = false;
                pos += 2;
                continue;
            }
            if (ch === CH_HASH && array && delimiters.length === 1 && wordStart) {
                while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
                    pos++;
                continue;
            }
            if (ch === CH_SQUOTE) {
                this.pos = pos + 1;
                this.skipSQ();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos = pos + 1;
                this.skipDQ();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_BACKTICK) {
                pos++;
                while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
                    if (this.src.charCodeAt(pos) === CH_BACKSLASH)
                        pos++;
                    pos++;
                }
                if (pos < this.srcEnd)
                    pos++;
                wordStart = false;
                continue;
            }
            if ((ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) ||
                ((ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN)) {
                this.pos = pos + 2;
                this.extractBalanced();
                pos = this.pos;
                wordStart = false;
                continue;
            }
            if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
                const after = this.src.charCodeAt(pos + 1);
                if (after === CH_SQUOTE) {
                    pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
                    wordStart = false;
                    continue;
                }
                if (after === CH_DOLLAR) {
                    pos += 2; // `$$` consumes its second `$`, so a `{` after it opens nothing
                    wordStart = false;
                    continue;
                }
                if (after === CH_LBRACE && braces) {
                    delimiters.push(CH_RBRACE);
                    bracketStarts?.push([]);
                    pos += 2;
                    wordStart = false;
                    continue;
                }
            }
            if (array && delimiters.length === 1) {
                if (ch === CH_LBRACKET && wordStart) {
                    delimiters.push(CH_RBRACKET);
                    bracketStarts?.push([]);
                }
                else if (invalid === -1 &&
                    (ch === CH_SEMI ||
                        ch === CH_AMP ||
                        ch === CH_PIPE ||
                        ch === CH_LT ||
                        ch === CH_GT ||
                        (ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1))))) {
                    invalid = pos;
                }
            }
            if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
                delimiters.push(CH_RBRACKET);
                bracketStarts?.push([]);
                failedStarts?.push(pos + 1);
            }
            else if (expected === CH_RPAREN && ch === CH_LPAREN) {
                delimiters.push(CH_RPAREN);
                bracketStarts?.push([]);
            }
            else if (ch === expected) {
                delimiters.pop();
                failedStarts?.pop();
                bracketStarts?.pop();
                if (delimiters.length === 0) {
                    this.pos = savedPos;
                    this.srcEnd = savedEnd;
                    this._bracketWindow = savedBracketWindow;
                    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
                    this._unbalanced = savedUnbalanced;
                    if (invalid !== -1)
                        this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
                    return pos;
                }
                wordStart = false;
                pos++;
                continue;
            }
            wordStart = ch < 128 && (charType[ch] & 1) !== 0;
            pos++;
        }
        // Only still-open brackets share this failure; closed inner expansions remain observable.
        if (failedStarts)
            for (const start of failedStarts)
                failedBrackets.add(start);
        this.pos = savedPos;
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this._unbalanced = savedUnbalanced;
        return -1;
    }
    // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
    // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
    // ends the word before the brace closes. The word scan reports errors in the skipped text.
    scanBraceExpansion(start, results) {
        const src = this.src;
        const len = this.srcEnd;
        const cached = results.get(start);
        if (cached !== undefined)
            return cached;
        const savedPos = this.pos;
        const savedUnbalanced = this._unbalanced;
        const errorCount = this._errors === null ? 0 : this._errors.length;
        // Opener/separator pairs resolve each nested scope even when its outer scope fails.
        const frames = [start, 0];
        let pos = start + 1;
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            const type = ch < 128 ? charType[ch] : 0;
            if (type === 0) {
                pos++;
                if (ch === CH_RBRACE) {
                    const hasSep = frames.pop();
                    results.set(frames.pop(), hasSep ? pos : -1);
                    if (frames.length === 0)
                        break;
                }
                else if (ch === 0x2c /* , */ || (ch === 0x2e /* . */ && src.charCodeAt(pos) === 0x2e)) {
                    frames[frames.length - 1] = 1;
                }
                continue;
            }
            const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
            if (type & 1) {
                if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
                    this.pos = pos + 2;
                    this.extractBalanced();
                    pos = this.pos;
                }
                else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
                    const close = this.findExtglobEnd(pos + 1);
                    if (close === -1)
                        break;
                    pos = close + 1;
                }
                else {
                    break;
                }
            }
            else if (ch === CH_BACKSLASH) {
                pos += 2;
            }
            else if (ch === CH_SQUOTE) {
                this.pos = pos + 1;
                this.skipSQ();
                pos = this.pos;
            }
            else if (ch === CH_DQUOTE) {
                this.pos = pos + 1;
                this.skipDQ();
                pos = this.pos;
            }
            else if (ch === CH_BACKTICK) {
                pos++;
                while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
                    pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
                pos++;
            }
            else if (ch === CH_LBRACE) {
                frames.push(pos, 0);
                pos++;
            }
            else if (next === CH_SQUOTE) {
                pos = decodeAnsiCQuoted(src, pos + 2, len).end;
            }
            else if (next === CH_LBRACE) {
                const close = this.findClosingBrace(pos + 2, len);
                if (close === -1)
                    break;
                pos = close + 1;
            }
            else if (next === CH_LPAREN) {
                this.pos = pos + 2;
                this.extractBalanced();
                pos = this.pos;
            }
            else {
                pos++;
            }
        }
        this.pos = savedPos;
        this._unbalanced = savedUnbalanced;
        if (this._errors !== null)
            this._errors.length = errorCount;
        for (let index = 0; index < frames.length; index += 2)
            results.set(frames[index], -1);
        return results.get(start);
    }
    skipSubshellBody() {
        this.extractBalanced(false);
        return this._unbalanced ? -1 : this.pos;
    }
    skipCompoundBody(closeToken) {
        const frames = [
            { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" },
        ];
        let commandStart = true;
        for (;;) {
            const phase = frames[frames.length - 1].phase;
            let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
            if (phase === "function-name")
                ctx = LexContext.FunctionName;
            else if (phase === "case-pattern" && commandStart)
                ctx = LexContext.CasePattern;
            const value = this.next(ctx);
            const token = value.token;
            if (token === Token.EOF)
                return -1;
            const last = frames.length - 1;
            const frame = frames[last];
            if (frame.phase === "function-name") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "function-body";
                commandStart = true;
                continue;
            }
            else if (frame.phase === "function-body") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "commands";
                commandStart = true;
                if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
                    this.next(LexContext.Normal);
                    frame.phase = "function-body";
                    continue;
                }
            }
            else if (frame.phase === "coproc-command") {
                if (token === Token.Newline)
                    continue;
                if (token === Token.Word) {
                    frame.phase = "coproc-body";
                    commandStart = true;
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "coproc-body") {
                if (token === Token.Newline)
                    continue;
                frame.phase =
                    token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
                commandStart = true;
                if (frame.phase === "time-command")
                    continue;
            }
            else if (frame.phase === "time-command") {
                if (token === Token.Word && value.keywordEligible && value.value === "-p") {
                    frame.phase = "time-command-after-p";
                    continue;
                }
                if (token === Token.Word && value.keywordEligible && value.value === "--") {
                    frame.phase = "commands";
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "time-command-after-p") {
                if (token === Token.Word && value.keywordEligible && value.value === "--") {
                    frame.phase = "commands";
                    continue;
                }
                frame.phase = "commands";
                commandStart = true;
            }
            else if (frame.phase === "for-header") {
                if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
                    commandStart = true;
                    continue;
                }
                if (token === Token.Do || token === Token.LBrace) {
                    frame.close = token === Token.Do ? Token.Done : Token.RBrace;
                    frame.phase = "commands";
                    commandStart = true;
                    continue;
                }
            }
            else if (frame.phase === "case-word") {
                if (token === Token.Newline)
                    continue;
                frame.phase = "case-in";
                commandStart = false;
                continue;
            }
            else if (frame.phase === "case-in") {
                if (token === Token.Newline) {
                    commandStart = true;
                    continue;
                }
                frame.phase = "case-pattern";
                commandStart = true;
                continue;
            }
            else if (frame.phase === "case-pattern") {
                if (token === Token.Esac && commandStart) {
                    frames.pop();
                    if (frames.length === 0)
                        return value.end;
                    commandStart = false;
                    continue;
                }
                if (token === Token.RParen) {
                    frame.phase = "commands";
                    commandStart = true;
                }
                else {
                    commandStart = token === Token.Newline;
                }
                continue;
            }
            if (token === frame.close) {
                frames.pop();
                if (frames.length === 0)
                    return value.end;
                commandStart = false;
                continue;
            }
            if (commandStart) {
                switch (token) {
                    case Token.LParen:
                        frames.push({ close: Token.RParen, phase: "commands" });
                        break;
                    case Token.LBrace:
                        frames.push({ close: Token.RBrace, phase: "commands" });
                        break;
                    case Token.If:
                        frames.push({ close: Token.Fi, phase: "commands" });
                        break;
                    case Token.For:
                        frames.push({ close: Token.Done, phase: "for-header" });
                        break;
                    case Token.While:
                    case Token.Until:
                    case Token.Select:
                        frames.push({ close: Token.Done, phase: "commands" });
                        break;
                    case Token.Case:
                        frames.push({ close: Token.Esac, phase: "case-word" });
                        break;
                    case Token.DblLBracket:
                        if (!this.skipTestCommandBody())
                            return -1;
                        commandStart = false;
                        continue;
                    case Token.Assignment:
                    case Token.Redirect:
                    case Token.Bang:
                    case Token.Then:
                    case Token.Else:
                    case Token.Elif:
                    case Token.Do:
                    case Token.In:
                        break;
                    case Token.Semi:
                    case Token.Newline:
                    case Token.Pipe:
                    case Token.And:
                    case Token.Or:
                    case Token.Amp:
                    case Token.DoubleSemi:
                    case Token.SemiAmp:
                    case Token.DoubleSemiAmp:
                        break;
                    case Token.Function:
                        frame.phase = "function-name";
                        break;
                    case Token.Coproc:
                        frame.phase = "coproc-command";
                        break;
                    default:
                        if (token === Token.Word && value.keywordEligible && value.value === "time") {
                            frame.phase = "time-command";
                            commandStart = true;
                        }
                        else {
                            commandStart = false;
                        }
                        continue;
                }
            }
            switch (token) {
                case Token.Semi:
                case Token.Newline:
                case Token.Pipe:
                case Token.And:
                case Token.Or:
                case Token.Amp:
                    commandStart = true;
                    break;
                case Token.DoubleSemi:
                case Token.SemiAmp:
                case Token.DoubleSemiAmp:
                    if (frame.close === Token.Esac)
                        frame.phase = "case-pattern";
                    commandStart = true;
                    break;
                case Token.RParen:
                    commandStart = true;
                    break;
            }
        }
    }
    skipTestGroup() {
        let depth = 1;
        for (;;) {
            const value = this.next(LexContext.TestMode);
            if (value.token === Token.EOF)
                return -1;
            if (value.token === Token.DblRBracket) {
                this.unshift(value);
                return -1;
            }
            if (value.token === Token.LParen)
                depth++;
            else if (value.token === Token.RParen && --depth === 0)
                return value.end;
        }
    }
    skipTestCommandBody() {
        for (;;) {
            const token = this.next(LexContext.TestMode).token;
            if (token === Token.DblRBracket)
                return true;
            if (token === Token.EOF)
                return false;
        }
    }
    /** Set position and scan a word, building parts. Used by computeWordParts. */
    buildWordParts(startPos) {
        this._buildParts = true;
        this.pos = startPos;
        this.readWordText();
        // A command word whose subscript holds a blank was bounded by the matched-pair rescan, so
        // its parts need the same scan.
        if (this.pos < this.srcEnd &&
            this._wordAssignmentState !== undefined &&
            this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
            this.pos = startPos;
            this.readWordText(true);
        }
        return this._wordParts;
    }
    /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
    buildEmbeddedWordParts(startPos, arithmetic = false) {
        this._buildParts = true;
        this.pos = startPos;
        this.readInnerWordText(false, arithmetic);
        return this._wordParts;
    }
    buildArrayElementParts(startPos) {
        const close = this.findClosingBracket(startPos + 1);
        if (close === -1)
            return this.buildWordParts(startPos);
        const src = this.src;
        this._buildParts = true;
        const head = hasEmbeddedWordStructure(src, startPos, close + 1)
            ? this.parseSubFieldWord(startPos, close + 1, "embedded")
            : undefined;
        this.pos = close + 1;
        this.readWordText(false, LexContext.ArrayElement);
        const end = this.pos;
        // Only `[key]=` and `[key]+=` select an element; its key is never a pattern. Any other element
        // is a value that undergoes pathname expansion, so one glob pass owns the whole element and a
        // leading bracket is a pattern as in a command word.
        const operator = skipLineContinuations(src, close + 1, end);
        const after = src.charCodeAt(operator);
        const keyed = after === CH_EQ || (after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ);
        let headParts = head?.parts;
        let tailParts = this._wordParts;
        if (keyed)
            tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
        if (!headParts && !tailParts)
            return keyed ? null : (parseGlobParts(src, startPos, end, undefined) ?? null);
        const headText = src.slice(startPos, close + 1);
        if (!headParts)
            headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
        if (!tailParts)
            tailParts =
                end > close + 1
                    ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }]
                    : [];
        let parts = joinWordParts(headParts, tailParts);
        if (!keyed)
            parts = parseGlobParts(src, startPos, end, parts) ?? parts;
        return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
    }
    /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
    buildHereDocParts(bodyPos, bodyEnd) {
        this._buildParts = true;
        const src = this.src;
        const parts = [];
        let hasExpansion = false;
        let litBuf = "";
        let litStart = bodyPos;
        let i = bodyPos;
        const flushLit = () => {
            if (i > litStart) {
                parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
                litBuf = "";
            }
        };
        while (i < bodyEnd) {
            const ch = src.charCodeAt(i);
            if (ch === 0x5c /* \\ */) {
                // Backslash escape — in unquoted heredoc, \\$, \\`, \\\\ are special
                if (i + 1 < bodyEnd) {
                    const nc = src.charCodeAt(i + 1);
                    if (nc === CH_NL) {
                        i += 2;
                        continue;
                    }
                    if (nc === 0x24 /* $ */ || nc === 0x60 /* ` */ || nc === 0x5c /* \\ */) {
                        litBuf += String.fromCharCode(nc);
                        i += 2;
                        continue;
                    }
                }
                litBuf += "\\";
                i++;
                continue;
            }
            if (ch === 0x24 /* $ */ && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
                flushLit();
                litStart = i;
                this.pos = i;
                this.readDollar();
                if (this._resultPart) {
                    hasExpansion = true;
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                else {
                    litBuf += src.slice(i, this.pos);
                }
                i = this.pos;
                continue;
            }
            if (ch === 0x60 /* ` */) {
                flushLit();
                litStart = i;
                this.pos = i;
                this.readBacktickExpansion();
                if (this._resultPart) {
                    hasExpansion = true;
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                else {
                    litBuf += src.slice(i, this.pos);
                }
                i = this.pos;
                continue;
            }
            litBuf += src[i];
            i++;
        }
        flushLit();
        return hasExpansion ? parts : null;
    }
    registerHereDocTarget(target) {
        if (this.pendingHereDocs === null)
            return;
        for (const hd of this.pendingHereDocs) {
            if (!hd.target) {
                hd.target = target;
                return;
            }
        }
    }
    // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
    // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
    // process substitution and `|` never delimits). An unquoted `(` opens a
    // group that consumes everything — `]]`, newlines, and metacharacters
    // included — until its matching `)`; inside a group only quotes stay opaque
    // and expansion parens count naively, matching bash. Quotes and expansions
    // at depth zero skip via the same readers normal words use, so their errors
    // and spans stay identical. The token is the raw source span; value and
    // parts resolve lazily like every other word.
    readTestRegexWord() {
        this.hasPeek = false;
        this.skipSpacesAndTabs();
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        let depth = 0;
        while (this.pos < len) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_LPAREN) {
                depth++;
                this.pos++;
                continue;
            }
            if (ch === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
                continue;
            }
            if (ch === CH_SQUOTE) {
                const quotePos = this.pos++;
                const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
                    if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                else
                    this.errors.push({
                        message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
                        pos: quotePos,
                    });
                continue;
            }
            if (ch === CH_DQUOTE) {
                this.pos++;
                this.readDoubleQuoted();
                continue;
            }
            if (ch === CH_BACKTICK) {
                this.readBacktickExpansion();
                continue;
            }
            if (depth > 0) {
                if (ch === CH_RPAREN)
                    depth--;
                this.pos++;
                continue;
            }
            if (ch === CH_DOLLAR) {
                this.readDollar();
                continue;
            }
            if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                const subPos = this.pos;
                this.pos += 2;
                this.extractBalanced();
                if (this._unbalanced)
                    this.errors.push({ message: "unterminated process substitution", pos: subPos });
                continue;
            }
            if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
                break;
            this.pos++;
        }
        setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
        return this.current;
    }
    // Read C-style for expressions: called after first '(' consumed by parser.
    // Expects pos at second '('. Returns [init, test, update] raw text.
    readCStyleForExprs() {
        this.hasPeek = false; // discard any peeked token
        const src = this.src;
        const len = this.srcEnd;
        // Skip spaces to second '('
        while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
        const openPos = this.pos;
        if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
            this.pos++;
        const starts = [this.pos, 0, 0];
        const parts = ["", "", "", 0, 0, 0];
        let partIdx = 0;
        let depth = 1;
        let partStart = this.pos;
        let extra = false;
        const setPart = (end) => {
            const raw = src.slice(partStart, end);
            parts[partIdx] = raw.trim();
            parts[3 + partIdx] = starts[partIdx] + raw.length - raw.trimStart().length;
        };
        while (this.pos < len && depth > 0) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_LPAREN) {
                depth++;
                this.pos++;
            }
            else if (c === CH_RPAREN) {
                depth--;
                if (depth === 0) {
                    if (!extra)
                        setPart(this.pos);
                    if (partIdx < 2)
                        this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
                    this.pos++; // skip closing )
                    // Skip the outer ) as well
                    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
                        this.pos++;
                    if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
                        this.pos++;
                    break;
                }
                this.pos++;
            }
            else if (c === CH_SEMI && depth === 1) {
                // Bash requires exactly three expressions; keep the first three and report the rest.
                if (partIdx === 2) {
                    if (!extra) {
                        setPart(this.pos);
                        this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
                    }
                    extra = true;
                    this.pos++;
                    continue;
                }
                setPart(this.pos);
                partIdx++;
                this.pos++;
                partStart = this.pos;
                starts[partIdx] = partStart;
            }
            else if (c === CH_DOLLAR) {
                this.readDollar();
            }
            else if (c === CH_BACKTICK) {
                this.readBacktickExpansion();
            }
            else if (c === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
            }
            else {
                this.pos++;
            }
        }
        if (depth > 0) {
            if (!extra)
                setPart(this.pos);
            this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
        }
        return parts;
    }
    peek(ctx = LexContext.Normal) {
        if (!this.hasPeek) {
            this.readNext(this.nextState, ctx);
            this.hasPeek = true;
        }
        return this.nextState;
    }
    // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
    // token is cached, so the caller's context must only be derived when a read actually happens.
    peekFollow(closers) {
        if (!this.hasPeek) {
            const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
            this.readNext(this.nextState, ctx);
            this.hasPeek = true;
        }
        return this.nextState;
    }
    next(ctx = LexContext.Normal) {
        if (this.hasPeek) {
            this.hasPeek = false;
            const temp = this.current;
            this.current = this.nextState;
            this.nextState = temp;
            return this.current;
        }
        this.readNext(this.current, ctx);
        return this.current;
    }
    unshift(tok) {
        this.nextState.copyFrom(tok);
        this.hasPeek = true;
    }
    readNext(out, ctx) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        let ch = 0;
        while (true) {
            pos = skipBlanks(src, pos, len);
            if (pos >= len)
                break;
            ch = src.charCodeAt(pos);
            if (ch === CH_NL && ctx === LexContext.TestMode) {
                this.pos = pos + 1;
                this.consumePendingHereDocs();
                pos = this.pos;
                continue;
            }
            if (ch !== CH_HASH)
                break;
            // Leave the newline for normal-mode tokenization and pending heredocs.
            do
                pos++;
            while (pos < len && src.charCodeAt(pos) !== CH_NL);
        }
        this.pos = pos;
        if (pos >= len) {
            this.consumePendingHereDocs();
            setToken(out, Token.EOF, "", pos, pos);
            return;
        }
        const tokenStart = pos;
        if (ch === CH_NL) {
            this.pos++;
            this.consumePendingHereDocs();
            setToken(out, Token.Newline, "\n", tokenStart, this.pos);
            return;
        }
        // In test mode (inside [[ ]]), < and > are string comparison operators, not redirects —
        // except for an adjacent '(', which still opens a process substitution
        if (ctx === LexContext.TestMode &&
            (ch === CH_LT || ch === CH_GT) &&
            !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
            this.pos++;
            setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
            out.keywordEligible = true; // written unquoted, so it is the comparison operator
            return;
        }
        // Operators all start with a metachar; anything else is a word
        if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
            return;
        if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
            return;
        this.readWord(out, ctx, tokenStart);
    }
    tryReadOperator(out, ch, ctx, tokenStart) {
        const src = this.src;
        const pos = this.pos;
        switch (ch) {
            case CH_LPAREN:
                if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
                    const savedErrors = this.errors.length;
                    this.readArithmeticCommand(out, tokenStart);
                    if (!this._notArithmetic)
                        return true;
                    this.errors.length = savedErrors;
                    this.pos = tokenStart;
                }
                this.pos++;
                setToken(out, Token.LParen, "(", tokenStart, this.pos);
                return true;
            case CH_RPAREN:
                this.pos++;
                setToken(out, Token.RParen, ")", tokenStart, this.pos);
                return true;
            case CH_LT:
            case CH_GT:
                return this.readRedirection(out, ch, tokenStart);
        }
        // Control operators ignore continuations, but token spans keep physical offsets.
        const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        switch (ch) {
            case CH_SEMI:
                if (next === CH_SEMI) {
                    const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
                    if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
                        this.pos = thirdPos + 1;
                        setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
                        return true;
                    }
                    this.pos = nextPos + 1;
                    setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
                    return true;
                }
                this.pos++;
                setToken(out, Token.Semi, ";", tokenStart, this.pos);
                return true;
            case CH_PIPE:
                if (next === CH_PIPE) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.Or, "||", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
                    return true;
                } // |& → pipe (stderr merge)
                this.pos++;
                setToken(out, Token.Pipe, "|", tokenStart, this.pos);
                return true;
            case CH_AMP:
                if (next === CH_AMP) {
                    this.pos = nextPos + 1;
                    setToken(out, Token.And, "&&", tokenStart, this.pos);
                    return true;
                }
                if (next === CH_GT) {
                    // &> or &>> — redirect, not background
                    this.pos = nextPos + 1;
                    const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
                    const append = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
                    if (append)
                        this.pos = thirdPos + 1;
                    return this.readRedirectTarget(out, append ? "&>>" : "&>", tokenStart);
                }
                this.pos++;
                setToken(out, Token.Amp, "&", tokenStart, this.pos);
                return true;
            default:
                return false;
        }
    }
    readHereOperator(secondLessThan) {
        this.pos = secondLessThan + 1;
        const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
        const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
        if (third !== CH_LT && third !== CH_DASH)
            return "<<";
        this.pos = thirdPos + 1;
        return third === CH_LT ? "<<<" : "<<-";
    }
    readRedirection(out, ch, tokenStart) {
        const src = this.src;
        this.pos++;
        const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
        const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
        if (next === CH_LPAREN && nextPos === this.pos) {
            this.readProcessSubstitution(out, tokenStart);
            return true;
        }
        let op = "";
        if (ch === CH_LT) {
            if (next === CH_LT) {
                op = this.readHereOperator(nextPos);
                if (op !== "<<<") {
                    this.skipSpacesAndTabs();
                    const targetPos = this.pos;
                    if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
                        this.readHereDocDelimiter();
                    const hasTarget = this.pos > targetPos;
                    if (hasTarget) {
                        (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
                            delimiter: this._hereDelim,
                            strip: op === "<<-",
                            quoted: this._hereQuoted,
                        });
                    }
                    setToken(out, Token.Redirect, op, tokenStart, this.pos);
                    out.content = hasTarget ? this._hereDelim : undefined;
                    out.delimiterQuoted = hasTarget && this._hereQuoted;
                    out.targetPos = targetPos;
                    out.targetEnd = hasTarget ? this.pos : targetPos;
                    return true;
                }
            }
            else if (next === CH_GT) {
                op = "<>";
                this.pos = nextPos + 1;
            }
            else if (next === CH_AMP) {
                op = "<&";
                this.pos = nextPos + 1;
            }
            else {
                op = "<";
            }
        }
        else {
            if (next === CH_GT) {
                op = ">>";
                this.pos = nextPos + 1;
            }
            else if (next === CH_AMP) {
                op = ">&";
                this.pos = nextPos + 1;
            }
            else if (next === CH_PIPE) {
                op = ">|";
                this.pos = nextPos + 1;
            }
            else {
                op = ">";
            }
        }
        return this.readRedirectTarget(out, op, tokenStart);
    }
    readRedirectTarget(out, op, tokenStart) {
        const src = this.src;
        this.skipSpacesAndTabs();
        if (this.pos < this.srcEnd) {
            const nc = src.charCodeAt(this.pos);
            const targetPos = this.pos;
            if (nc !== CH_NL && nc !== CH_HASH)
                this.readRedirectTargetText();
            this.redirectToken(out, op, tokenStart, targetPos);
            return true;
        }
        this.redirectToken(out, op, tokenStart, this.pos);
        return true;
    }
    // Redirect targets keep their processed text eagerly (it becomes the target
    // word's content), so scan them in value mode.
    readRedirectTargetText() {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        this.readWordText();
        this._buildValue = savedBuildValue;
    }
    redirectToken(out, operator, tokenStart, targetPos) {
        const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
        setToken(out, Token.Redirect, operator, tokenStart, this.pos);
        out.content = hasTarget ? this._wordText : undefined;
        out.targetPos = targetPos;
        out.targetEnd = hasTarget ? this.pos : targetPos;
    }
    readProcessSubstitution(out, tokenStart) {
        this.pos = tokenStart;
        this.readWordText(false, LexContext.Normal, true);
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
    }
    // The delimiter is the word after quote removal: quote and escape segments may
    // appear anywhere in the word, any of them makes the heredoc quoted, and inside
    // double quotes a backslash is removed only before $ ` " \.
    readHereDocDelimiter() {
        const src = this.src;
        const len = this.srcEnd;
        const savedBuildValue = this._buildValue;
        this._buildValue = true; // the delimiter is assembled from processed segments
        let delimiter = "";
        let quoted = false;
        while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_SQUOTE) {
                quoted = true;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
                    delimiter += src[this.pos];
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_DQUOTE) {
                quoted = true;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
                        const next = src.charCodeAt(this.pos + 1);
                        if (next === CH_NL) {
                            this.pos += 2;
                            continue;
                        }
                        if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
                            this.pos++;
                    }
                    delimiter += src[this.pos];
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_BACKSLASH) {
                if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
                    this.pos += 2;
                    continue;
                }
                quoted = true;
                this.pos++;
                if (this.pos < len) {
                    delimiter += src[this.pos];
                    this.pos++;
                }
                else {
                    delimiter += "\\"; // trailing backslash escapes nothing and stays as itself
                }
            }
            else if (c === CH_BACKTICK) {
                const btStart = this.pos;
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                delimiter += src.slice(btStart, this.pos);
            }
            else if (c === CH_DOLLAR) {
                const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (next === CH_SQUOTE || next === CH_DQUOTE)
                    quoted = true;
                this.readDollar();
                delimiter += this._resultText;
            }
            else if (c < 128 && charType[c] & 1) {
                break;
            }
            else {
                delimiter += src[this.pos];
                this.pos++;
            }
        }
        this._buildValue = savedBuildValue;
        this._hereDelim = delimiter;
        this._hereQuoted = quoted;
    }
    consumePendingHereDocs() {
        const pending = this.pendingHereDocs;
        if (pending === null || pending.length === 0)
            return;
        for (const hd of pending) {
            const bodyPos = this.pos;
            const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
            if (hd.target) {
                hd.target.body.pos = bodyPos;
                hd.target.body.end = bodyEnd;
                hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
                if (this.hereDocClosingPos !== -1)
                    hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
            }
        }
        pending.length = 0;
    }
    hereDocClosingPos = -1;
    hereDocClosingEnd = -1;
    // Advance past the heredoc body and its delimiter line; return the body end
    // (start of the delimiter line, or srcEnd when delimited by end-of-input).
    // With parenEnds (inside $(...)), a line starting with the delimiter directly
    // followed by ")" also terminates the body, resuming at the ")" — bash treats
    // the substitution's closing paren as end-of-file for its heredocs.
    // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
    matchHereDocDelimiter(delimiter, lineStart, end, join) {
        const src = this.src;
        let pos = lineStart;
        for (let i = 0; i < delimiter.length;) {
            if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
                pos += 2;
                continue;
            }
            if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
                return -1;
            pos++;
            i++;
        }
        return pos;
    }
    // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
    logicalLineEnd(from, end, join) {
        const src = this.src;
        let lineEnd = src.indexOf("\n", from);
        while (lineEnd !== -1 && lineEnd < end) {
            if (!join)
                return lineEnd;
            let backslashes = lineEnd;
            while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
                backslashes--;
            if ((lineEnd - backslashes) % 2 === 0)
                return lineEnd;
            from = lineEnd + 1;
            lineEnd = src.indexOf("\n", from);
        }
        return end;
    }
    skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
        this.hereDocClosingPos = -1;
        this.hereDocClosingEnd = -1;
        const src = this.src;
        const len = this.srcEnd;
        while (this.pos < len) {
            let lineStart = this.pos;
            const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
            for (;;) {
                const before = lineStart;
                if (strip)
                    while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
                        lineStart++;
                if (!quoted)
                    lineStart = skipLineContinuations(src, lineStart, lineEnd);
                if (lineStart === before)
                    break;
            }
            let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
            if (afterDelim !== -1 && !quoted)
                afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
            if (afterDelim === lineEnd) {
                const bodyEnd = this.pos;
                if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
                    this.hereDocClosingPos = lineStart;
                    this.hereDocClosingEnd = lineEnd;
                }
                this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
                return bodyEnd;
            }
            // A line starting with the delimiter also ends the body when a `)` follows on the same
            // logical line; the scan then resumes mid-line, right after the delimiter.
            if (parenEnds && afterDelim !== -1) {
                let paren = afterDelim;
                while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
                    paren++;
                if (paren < lineEnd || (this.parenBoundary && lineEnd === len)) {
                    const bodyEnd = this.pos;
                    this.pos = afterDelim;
                    return bodyEnd;
                }
            }
            this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        }
        return this.pos;
    }
    _wordText = "";
    _wordRaw = false;
    _wordQuoted = false;
    _wordHasExpansions = false;
    _wordKeywordEligible = false;
    _wordAssignmentState;
    _bracketWindow;
    _arithmeticBracketWindow;
    _wordParts = null;
    _resultText = "";
    // True when the last $-construct's value is exactly its raw source span.
    _resultIsRaw = true;
    _resultHasExpansion = false;
    _resultPart;
    // Set by extractBalanced when the input ended before the closing paren, so
    // callers can report the construct they were scanning.
    _unbalanced = false;
    // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
    // caller can re-read it as a subshell or command substitution instead.
    _notArithmetic = false;
    _arithUnterminated = false;
    _dqText = "";
    _dqHasExpansions = false;
    _dqParts = null;
    // Content end (before the closing quote, or end of input when unterminated).
    _dqEnd = 0;
    _hereDelim = "";
    _hereQuoted = false;
    readWord(out, ctx, tokenStart = 0) {
        const errorStart = this._errors === null ? 0 : this._errors.length;
        this.readWordText(false, ctx, true);
        if (ctx === LexContext.Normal) {
            const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
            if (!this._wordRaw || (next !== CH_LT && next !== CH_GT)) {
                setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
                out.keywordEligible = this._wordKeywordEligible;
                return;
            }
        }
        this.classifyWord(out, ctx, tokenStart, errorStart);
    }
    isRedirectVariable(start, end) {
        const src = this.src;
        for (let i = start; i < end; i++) {
            const c = src.charCodeAt(i);
            if (c === CH_LBRACKET && i > start) {
                // Scan the token directly: a token-bounded findClosingBracket would replace its recovery window.
                return (i + 2 < end &&
                    src.charCodeAt(end - 1) === CH_RBRACKET &&
                    this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1);
            }
            if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
                return false;
        }
        return end > start;
    }
    readArrayElement(out, tokenStart) {
        const close = this.findClosingBracket(tokenStart + 1);
        if (close === -1)
            return false;
        this.pos = close + 1;
        this.readWordText();
        setSpanToken(out, Token.Word, tokenStart, this.pos, true);
        return true;
    }
    classifyWord(out, ctx, tokenStart, errorStart) {
        const src = this.src;
        const raw = this._wordRaw;
        const hasExpansions = this._wordHasExpansions;
        const quoted = this._wordQuoted;
        const keywordEligible = this._wordKeywordEligible;
        let assignmentState = this._wordAssignmentState;
        const wordEnd = this.pos;
        const wordLen = wordEnd - tokenStart;
        if (ctx === LexContext.CasePattern) {
            let token = Token.Word;
            if (keywordEligible) {
                const reserved = raw
                    ? matchReservedWord(src, tokenStart, wordLen)
                    : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
                if (reserved === Token.Esac)
                    token = reserved;
            }
            setSpanToken(out, token, tokenStart, wordEnd, raw);
            out.keywordEligible = keywordEligible;
            return;
        }
        // Only keyword classification needs a non-raw word's processed value.
        let value = null;
        if (!raw && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
            const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
            // Line continuations can make a short keyword's physical span arbitrarily long.
            if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
                value = this.wordValueOf(tokenStart, wordEnd);
            }
        }
        if (ctx === LexContext.CommandStart && keywordEligible) {
            if (raw) {
                if (wordLen <= 8) {
                    const reserved = matchReservedWord(src, tokenStart, wordLen);
                    if (reserved !== undefined) {
                        setSpanToken(out, reserved, tokenStart, wordEnd, true);
                        return;
                    }
                }
                if (wordLen === 2 &&
                    src.charCodeAt(tokenStart) === CH_LBRACKET &&
                    src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
                    setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
                    return;
                }
            }
            else if (value !== null && value.length > 0) {
                const fc = value.charCodeAt(0);
                if ((fc >= CH_a && fc <= CH_z && value.length <= 8) || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
                    const reserved = RESERVED_WORDS.get(value);
                    if (reserved !== undefined) {
                        setToken(out, reserved, value, tokenStart, wordEnd);
                        return;
                    }
                }
                if (fc === CH_LBRACKET && value === "[[") {
                    setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
                    return;
                }
            }
        }
        if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
            if (assignmentState === undefined) {
                // Fast-path word (value === raw span): detect assignment positionally.
                let eq = -1;
                let bracket = false;
                for (let i = tokenStart + 1; i < wordEnd; i++) {
                    const c = src.charCodeAt(i);
                    if (c === CH_EQ) {
                        eq = i;
                        break;
                    }
                    if (c === CH_LBRACKET)
                        bracket = true;
                }
                if (eq !== -1 || (ctx !== LexContext.Declaration && bracket)) {
                    assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
                }
            }
            if (assignmentState !== undefined) {
                if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
                    if (wordEnd < this.srcEnd) {
                        if (this._errors !== null)
                            this._errors.length = errorStart;
                        this.pos = tokenStart;
                        this.readWordText(true, ctx, true);
                        if (this.pos > wordEnd) {
                            this.classifyWord(out, ctx, tokenStart, errorStart);
                            return;
                        }
                    }
                    if (this._errors === null || this._errors.length === errorStart) {
                        this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
                    }
                }
                if (isMatchedAssignment(assignmentState)) {
                    setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw);
                    if (value !== null)
                        out._value = value;
                    out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
                    return;
                }
            }
        }
        // `]]` is reserved only where it can close a `[[`; operands and wordlist entries, which
        // read Normal, are ordinary words, as is a `]]` demoted by a command prefix.
        if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
            if (raw) {
                if (wordLen === 2 &&
                    src.charCodeAt(tokenStart) === CH_RBRACKET &&
                    src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
                    setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
                    return;
                }
            }
            else if (value === "]]") {
                setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
                return;
            }
        }
        // FD number prefix: all-digit word followed by < or > → redirect with fd
        if (!hasExpansions && this.pos < this.srcEnd) {
            const nc = src.charCodeAt(this.pos);
            if (nc === CH_LT || nc === CH_GT) {
                if (raw) {
                    const fc = src.charCodeAt(tokenStart);
                    if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
                        const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
                        if (this.readRedirection(out, nc, tokenStart)) {
                            out.fileDescriptor = fd;
                            out.descriptorEnd = wordEnd;
                            return;
                        }
                    }
                    if (fc === CH_LBRACE &&
                        src.charCodeAt(wordEnd - 1) === CH_RBRACE &&
                        this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
                        const varname = src.slice(tokenStart + 1, wordEnd - 1);
                        if (this.readRedirection(out, nc, tokenStart)) {
                            out.variableName = varname;
                            out.descriptorEnd = wordEnd;
                            return;
                        }
                    }
                }
            }
        }
        setSpanToken(out, Token.Word, tokenStart, wordEnd, raw);
        if (value !== null)
            out._value = value;
        out.keywordEligible = keywordEligible;
    }
    // `subscripts` re-reads a word known to stop inside an array subscript, where
    // metacharacters are ordinary text.
    // `scanning` marks the first scan of a token, which decides where the word ends.
    readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        // Fast path: scan a single run of plain chars (covers most words)
        const fastStart = pos;
        let exitCh = 0;
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c < 128 && charType[c]) {
                exitCh = c;
                break;
            }
            pos++;
        }
        if (pos >= len ||
            (charType[exitCh] & 1 &&
                !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) &&
                !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) &&
                !subscripts)) {
            this.pos = pos;
            this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
            this._wordRaw = true;
            this._wordQuoted = false;
            this._wordHasExpansions = false;
            this._wordKeywordEligible = true;
            this._wordAssignmentState = undefined;
            if (this._buildParts) {
                this._wordParts =
                    hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement
                        ? (parseGlobParts(src, fastStart, pos, undefined) ?? null)
                        : null;
            }
            return;
        }
        // Slow path: word contains quotes, expansions, escapes, etc. `text` (the
        // processed value) is only assembled when building; the token path tracks
        // positions and flags plus the last value char (for extglob prefixes) and
        // whether the value still equals the raw span.
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        let text = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
        let quoted = false;
        let hasExpansions = false;
        let keywordEligible = true;
        let valueIsRaw = true;
        let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
        let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
        let parts;
        let litBuf = "";
        let litStart = 0;
        let hasGlobs = false;
        let braceResults;
        if (bp) {
            parts = [];
            litBuf = text; // fast-path prefix is literal
            litStart = fastStart;
            hasGlobs = text.length > 0 && hasGlobCharacters(text);
        }
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch >= 128 || !charType[ch]) {
                const runStart = pos;
                pos++;
                while (pos < len) {
                    const c = src.charCodeAt(pos);
                    if (c < 128 && charType[c])
                        break;
                    pos++;
                }
                lastValueChar = src.charCodeAt(pos - 1);
                assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
                if (bt) {
                    const chunk = src.slice(runStart, pos);
                    text += chunk;
                    if (bp) {
                        litBuf += chunk;
                        hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                    }
                }
                continue;
            }
            if (charType[ch] & 1) {
                if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
                    const close = this.findClosingBracket(pos);
                    if (close !== -1) {
                        const spanEnd = close + 1;
                        // The scanner matched the innermost open bracket past quotes, escapes and nested
                        // substitutions, so the jump closes exactly one subscript level.
                        assignmentState =
                            assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
                        lastValueChar = src.charCodeAt(close);
                        if (bt) {
                            const chunk = src.slice(pos, spanEnd);
                            text += chunk;
                            if (bp) {
                                litBuf += chunk;
                                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
                            }
                        }
                        pos = spanEnd;
                        continue;
                    }
                }
                if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
                    if (ctx === LexContext.FunctionName ||
                        (assignmentState >= ASSIGNMENT_INDEX_BASE &&
                            (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix)))
                        break;
                    // Default Bash command syntax takes precedence over the extglob extension.
                    if (ctx === LexContext.CommandStart &&
                        lastValueChar === CH_BANG &&
                        keywordEligible &&
                        src.charCodeAt(fastStart) === CH_BANG &&
                        skipLineContinuations(src, fastStart + 1, len) === pos)
                        break;
                    const prefixChar = lastValueChar;
                    // Bash opens an array value only right after the operator of a word that can assign;
                    // elsewhere `(` ends the word. Rescans of a known word span keep its value.
                    if (prefixChar === CH_EQ &&
                        scanning &&
                        !((ctx === LexContext.CommandStart ||
                            ctx === LexContext.CommandPrefix ||
                            ctx === LexContext.Declaration ||
                            ctx === LexContext.EvalArgument) &&
                            isMatchedAssignment(assignmentState) &&
                            skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
                        break;
                    const innerStart = pos + 1;
                    const close = prefixChar === CH_EQ
                        ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true)
                        : this.findExtglobEnd(innerStart);
                    if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
                        break;
                    if (ctx === LexContext.CommandStart &&
                        prefixChar !== CH_EQ &&
                        close !== -1 &&
                        skipBlanks(src, innerStart, close) === close)
                        break;
                    keywordEligible = false;
                    const patternEnd = close === -1 ? len : close;
                    pos = close === -1 ? len : close + 1;
                    if (close === -1)
                        this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
                    lastValueChar = src.charCodeAt(pos - 1);
                    if (bt) {
                        const eg = "(" + src.slice(innerStart, pos);
                        text += eg;
                        // Create ExtendedGlob part for real extglob operators (not = which is array assignment)
                        if (bp && prefixChar !== CH_EQ) {
                            let prefixPos = innerStart - 2;
                            while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                                prefixPos -= 2;
                            }
                            // Remove the prefix char from litBuf (it was appended in the previous iteration)
                            if (litBuf.length > 0) {
                                const trimmed = litBuf.slice(0, -1);
                                if (prefixPos > litStart)
                                    parts.push({
                                        type: "Literal",
                                        pos: litStart,
                                        end: prefixPos,
                                        value: trimmed,
                                        text: src.slice(litStart, prefixPos),
                                    });
                                litBuf = "";
                            }
                            const op = extglobOp[prefixChar];
                            parts.push({
                                type: "ExtendedGlob",
                                pos: prefixPos,
                                end: pos,
                                text: src.slice(prefixPos, pos),
                                operator: op,
                                pattern: src.slice(innerStart, patternEnd),
                                parts: this.subFieldParts(innerStart, patternEnd),
                            });
                            litStart = pos;
                        }
                        else if (bp) {
                            litBuf += eg;
                            hasGlobs = hasGlobs || hasGlobCharacters(eg);
                        }
                    }
                    continue;
                }
                // A process substitution is a word part: text on either side joins the same word.
                if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
                    const psStart = pos;
                    if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                        assignmentState = ASSIGNMENT_INVALID;
                    keywordEligible = false;
                    hasExpansions = true;
                    this.pos = pos + 2;
                    const inner = this.extractBalanced();
                    if (this._unbalanced)
                        this.errors.push({ message: "unterminated process substitution", pos: psStart });
                    pos = this.pos;
                    lastValueChar = src.charCodeAt(pos - 1);
                    if (bt) {
                        const raw = src.slice(psStart, pos);
                        text += raw;
                        if (bp) {
                            if (psStart > litStart) {
                                parts.push({
                                    type: "Literal",
                                    pos: litStart,
                                    end: psStart,
                                    value: litBuf,
                                    text: src.slice(litStart, psStart),
                                });
                                litBuf = "";
                            }
                            parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                            litStart = pos;
                        }
                    }
                    continue;
                }
                break;
            }
            if (ch === CH_BACKSLASH) {
                pos++;
                if (pos < len) {
                    if (src.charCodeAt(pos) === CH_NL) {
                        pos++;
                        valueIsRaw = false;
                    }
                    else {
                        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                            assignmentState = ASSIGNMENT_INVALID;
                        quoted = true;
                        keywordEligible = false;
                        valueIsRaw = false;
                        lastValueChar = src.charCodeAt(pos);
                        if (bt) {
                            text += src[pos];
                            if (bp)
                                litBuf += src[pos];
                        }
                        pos++;
                    }
                }
                else {
                    // A backslash at end of input escapes nothing and stays as itself.
                    if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                        assignmentState = ASSIGNMENT_INVALID;
                    quoted = true;
                    keywordEligible = false;
                    lastValueChar = CH_BACKSLASH;
                    if (bt) {
                        text += "\\";
                        if (bp)
                            litBuf += "\\";
                    }
                }
                continue;
            }
            if (ch === CH_SQUOTE) {
                const sqStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                pos++;
                const start = pos;
                while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
                    pos++;
                if (pos > start)
                    lastValueChar = src.charCodeAt(pos - 1);
                const value = bt ? src.slice(start, pos) : "";
                if (bt)
                    text += value;
                if (pos < len)
                    pos++;
                else
                    this.errors.push({ message: "unterminated single quote", pos: start - 1 });
                if (bp) {
                    if (sqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: sqStart,
                            value: litBuf,
                            text: src.slice(litStart, sqStart),
                        });
                        litBuf = "";
                    }
                    parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DQUOTE) {
                const dqStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                quoted = true;
                keywordEligible = false;
                valueIsRaw = false;
                pos++;
                this.pos = pos;
                this.readDoubleQuoted();
                pos = this.pos;
                if (this._dqEnd > dqStart + 1)
                    lastValueChar = src.charCodeAt(this._dqEnd - 1);
                if (this._dqHasExpansions)
                    hasExpansions = true;
                if (bt)
                    text += this._dqText;
                if (bp) {
                    if (dqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: dqStart,
                            value: litBuf,
                            text: src.slice(litStart, dqStart),
                        });
                        litBuf = "";
                    }
                    const dqText = src.slice(dqStart, pos);
                    parts.push({
                        type: "DoubleQuoted",
                        pos: dqStart,
                        end: pos,
                        text: dqText,
                        parts: this._dqParts ?? [
                            {
                                type: "Literal",
                                pos: dqStart + 1,
                                end: this._dqEnd,
                                value: this._dqText,
                                text: src.slice(dqStart + 1, this._dqEnd),
                            },
                        ],
                    });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DOLLAR) {
                keywordEligible = false;
                const dollarStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                // `$'…'` and `$"…"` quote: even empty, they make a word.
                const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
                if (next === CH_SQUOTE || next === CH_DQUOTE)
                    quoted = true;
                this.pos = pos;
                this.readDollar();
                pos = this.pos;
                if (!this._resultIsRaw)
                    valueIsRaw = false;
                if (pos > dollarStart)
                    lastValueChar = src.charCodeAt(pos - 1);
                if (this._resultHasExpansion)
                    hasExpansions = true;
                if (bt)
                    text += this._resultText;
                if (bp) {
                    if (this._resultPart) {
                        if (dollarStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: dollarStart,
                                value: litBuf,
                                text: src.slice(litStart, dollarStart),
                            });
                            litBuf = "";
                        }
                        parts.push(this._resultPart);
                        litStart = pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                keywordEligible = false;
                const btStart = pos;
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                this.pos = pos;
                this.readBacktickExpansion();
                pos = this.pos;
                valueIsRaw = false;
                lastValueChar = src.charCodeAt(pos - 1);
                hasExpansions = true;
                if (bt)
                    text += this._resultText;
                if (bp) {
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_LBRACE) {
                if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
                    assignmentState = ASSIGNMENT_INVALID;
                const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
                const braceEnd = first <= CH_SPACE || first === CH_RBRACE
                    ? -1
                    : this.scanBraceExpansion(pos, braceResults ?? (braceResults = new Map()));
                if (braceEnd > 0) {
                    keywordEligible = false;
                    lastValueChar = src.charCodeAt(braceEnd - 1);
                    if (bt) {
                        const braceText = src.slice(pos, braceEnd);
                        text += braceText;
                        if (bp) {
                            if (pos > litStart) {
                                parts.push({
                                    type: "Literal",
                                    pos: litStart,
                                    end: pos,
                                    value: litBuf,
                                    text: src.slice(litStart, pos),
                                });
                                litBuf = "";
                            }
                            parts.push({
                                type: "BraceExpansion",
                                pos,
                                end: braceEnd,
                                text: braceText,
                                parts: this.subFieldParts(pos + 1, braceEnd - 1),
                            });
                            litStart = braceEnd;
                        }
                    }
                    pos = braceEnd;
                    continue;
                }
                lastValueChar = CH_LBRACE;
                if (bt) {
                    text += "{";
                    if (bp)
                        litBuf += "{";
                }
                pos++;
                continue;
            }
            pos++;
        }
        if (bp && pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = valueIsRaw;
        this._wordQuoted = quoted;
        this._wordHasExpansions = hasExpansions;
        this._wordKeywordEligible = keywordEligible;
        this._wordAssignmentState = assignmentState;
        if (bp) {
            // Only store parts if they add structure beyond a single literal
            this._wordParts = parts.length > 1 || (parts.length === 1 && parts[0].type !== "Literal") ? parts : null;
            if (hasGlobs && ctx !== LexContext.ArrayElement)
                this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
        }
    }
    // Arithmetic text gets expansions and quote removal but no process substitution.
    readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
        const src = this.src;
        const len = this.srcEnd;
        let pos = this.pos;
        const start = pos;
        let text = "";
        const bp = this._buildParts;
        let parts;
        let litBuf = "";
        let litStart = 0;
        let preserveLiteral = false;
        let hasGlobs = false;
        // Bash pairs the literal single quotes of a quoted operand while reading it, so `$'` cannot open
        // ANSI-C quoting where its quote closes such a pair.
        let singleQuoted = false;
        if (bp) {
            parts = [];
            litStart = pos;
        }
        while (pos < len) {
            const ch = src.charCodeAt(pos);
            if (ch === CH_BACKSLASH) {
                pos++;
                if (pos < len) {
                    if (src.charCodeAt(pos) === CH_NL) {
                        pos++;
                    }
                    else {
                        const next = src.charCodeAt(pos);
                        if (insideDoubleQuotes &&
                            next !== CH_DOLLAR &&
                            next !== CH_BACKTICK &&
                            next !== CH_DQUOTE &&
                            next !== CH_BACKSLASH &&
                            next !== CH_RBRACE) {
                            text += "\\";
                            if (bp)
                                litBuf += "\\";
                            preserveLiteral = true;
                        }
                        const escaped = src[pos++];
                        text += escaped;
                        if (bp)
                            litBuf += escaped;
                    }
                }
                continue;
            }
            if (ch === CH_SQUOTE && !insideDoubleQuotes) {
                const sqStart = pos;
                pos++;
                const start = pos;
                while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
                    pos++;
                const value = src.slice(start, pos);
                text += value;
                if (pos < len)
                    pos++;
                if (bp) {
                    if (sqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: sqStart,
                            value: litBuf,
                            text: src.slice(litStart, sqStart),
                        });
                        litBuf = "";
                    }
                    parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DQUOTE) {
                const dqStart = pos;
                pos++;
                this.pos = pos;
                this.readDoubleQuoted(insideDoubleQuotes);
                pos = this.pos;
                text += this._dqText;
                if (bp) {
                    if (dqStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: dqStart,
                            value: litBuf,
                            text: src.slice(litStart, dqStart),
                        });
                        litBuf = "";
                    }
                    const dqText = src.slice(dqStart, pos);
                    parts.push({
                        type: "DoubleQuoted",
                        pos: dqStart,
                        end: pos,
                        text: dqText,
                        parts: this._dqParts ?? [
                            {
                                type: "Literal",
                                pos: dqStart + 1,
                                end: this._dqEnd,
                                value: this._dqText,
                                text: src.slice(dqStart + 1, this._dqEnd),
                            },
                        ],
                    });
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
                const dollarStart = pos;
                this.pos = pos;
                this.readDollar(insideDoubleQuotes);
                pos = this.pos;
                text += this._resultText;
                if (bp) {
                    if (this._resultPart) {
                        if (dollarStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: dollarStart,
                                value: litBuf,
                                text: src.slice(litStart, dollarStart),
                            });
                            litBuf = "";
                        }
                        parts.push(this._resultPart);
                        litStart = pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                const btStart = pos;
                this.pos = pos;
                this.readBacktickExpansion(insideDoubleQuotes);
                pos = this.pos;
                text += this._resultText;
                if (bp) {
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = pos;
                }
                continue;
            }
            if (!insideDoubleQuotes &&
                !arithmetic &&
                (ch === CH_LT || ch === CH_GT) &&
                pos + 1 < len &&
                src.charCodeAt(pos + 1) === CH_LPAREN) {
                const psStart = pos;
                this.pos = pos + 2;
                const inner = this.extractBalanced();
                pos = this.pos;
                const raw = src.slice(psStart, pos);
                text += raw;
                if (bp) {
                    if (psStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: psStart,
                            value: litBuf,
                            text: src.slice(litStart, psStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this.processSubstitution(psStart, raw, ch === CH_LT ? "<" : ">", inner));
                    litStart = pos;
                }
                continue;
            }
            if (ch === CH_SQUOTE)
                singleQuoted = !singleQuoted;
            text += src[pos];
            if (bp) {
                litBuf += src[pos];
                if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
                    hasGlobs = true;
            }
            pos++;
        }
        if (bp && pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
        this.pos = pos;
        this._wordText = text;
        this._wordRaw = false;
        this._wordQuoted = false;
        this._wordHasExpansions = false;
        this._wordKeywordEligible = false;
        if (bp) {
            this._wordParts =
                parts.length > 1 || (parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral)) ? parts : null;
            if (hasGlobs)
                this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
        }
    }
    subFieldParts(start, end) {
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
            return undefined;
        return hasEmbeddedWordStructure(this.src, start, end)
            ? this.parseSubFieldWord(start, end).parts
            : parseGlobParts(this.src, start, end, undefined);
    }
    // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
    // the window [start, end) of the original source. Parsing in place — rather than against a
    // detached slice — gives the word and any nested substitutions absolute offsets, and
    // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
    // source, so every sub-field offset maps straight back.
    parseSubFieldWord(start, end, context = "word", arithmetic = false) {
        if (start >= end)
            return new WordImpl("", start, start);
        // Past the shared budget the sub-field keeps its raw text without parts.
        if (this._nestingDepth >= MAX_SYNTAX_NESTING)
            return new WordImpl(this.src.slice(start, end), start, end);
        this._nestingDepth++;
        const savedEnd = this.srcEnd;
        const savedBracketWindow = this._bracketWindow;
        const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
        const savedPos = this.pos;
        const savedText = this._wordText;
        const savedParts = this._wordParts;
        const savedQuoted = this._wordQuoted;
        const savedKeywordEligible = this._wordKeywordEligible;
        this.srcEnd = end;
        this.pos = start;
        this.readInnerWordText(context === "quoted", arithmetic, context === "word");
        // text is the raw source span (so source.slice(pos, end) === text holds, as for every
        // other word); value resolves quotes via parts.
        const word = new WordImpl(this.src.slice(start, end), start, end);
        if (this._buildParts) {
            word.parts = this._wordParts ?? undefined;
        }
        this.srcEnd = savedEnd;
        this._bracketWindow = savedBracketWindow;
        this._arithmeticBracketWindow = savedArithmeticBracketWindow;
        this.pos = savedPos;
        this._wordText = savedText;
        this._wordParts = savedParts;
        this._wordQuoted = savedQuoted;
        this._wordKeywordEligible = savedKeywordEligible;
        this._nestingDepth--;
        return word;
    }
    skipSQ() {
        while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
            this.pos++;
        if (this.pos < this.srcEnd)
            this.pos++;
    }
    skipAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
            this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    }
    // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
    // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
    skipDQ() {
        const src = this.src;
        const len = this.srcEnd;
        this._unbalanced = false;
        if (this._nestingDepth < MAX_SYNTAX_NESTING) {
            while (this.pos < len) {
                const ch = src.charCodeAt(this.pos);
                if (ch === CH_DQUOTE) {
                    this.pos++;
                    return;
                }
                if (ch === CH_BACKSLASH) {
                    this.pos = Math.min(this.pos + 2, len);
                    continue;
                }
                if (ch === CH_BACKTICK)
                    break;
                if (ch === CH_DOLLAR) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
                        break;
                }
                this.pos++;
            }
        }
        this.extractBalanced(true, true);
    }
    skipSpacesAndTabs() {
        this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
    }
    readDoubleQuoted(unescapeAll = false) {
        const src = this.src;
        const len = this.srcEnd;
        const contentStart = this.pos;
        let hasExpansions = false;
        const bp = this._buildParts;
        const bt = bp || this._buildValue;
        // Fast path: pure literal content (no $, `, or \ — just find closing ")
        if (!bp) {
            let p = this.pos;
            while (p < len) {
                const c = src.charCodeAt(p);
                if (c === CH_DQUOTE) {
                    this._dqText = bt ? src.slice(contentStart, p) : "";
                    this._dqEnd = p;
                    this.pos = p + 1;
                    this._dqHasExpansions = false;
                    this._dqParts = null;
                    return;
                }
                if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
                    break;
                p++;
            }
            // Fall through to general path
        }
        let text = "";
        let parts = null;
        let litBuf = "";
        let litStart = bp ? this.pos : 0;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
            // Scan run of plain chars inside double quotes
            const runStart = this.pos;
            while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
                    break;
                this.pos++;
            }
            if (bt && this.pos > runStart) {
                const chunk = src.slice(runStart, this.pos);
                text += chunk;
                if (bp)
                    litBuf += chunk;
            }
            if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
                break;
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_BACKSLASH) {
                this.pos++;
                if (this.pos < len) {
                    const next = src.charCodeAt(this.pos);
                    if (next === CH_NL) {
                        this.pos++;
                        continue;
                    }
                    if (bt) {
                        if (unescapeAll ||
                            next === CH_DOLLAR ||
                            next === CH_BACKTICK ||
                            next === CH_DQUOTE ||
                            next === CH_BACKSLASH) {
                            const c = src[this.pos];
                            text += c;
                            if (bp)
                                litBuf += c;
                        }
                        else {
                            const pair = "\\" + src[this.pos];
                            text += pair;
                            if (bp)
                                litBuf += pair;
                        }
                    }
                    this.pos++;
                }
                continue;
            }
            if (ch === CH_DOLLAR) {
                // Inside double quotes `$"` and `$'` are a literal $: no locale string, no ANSI-C quote.
                const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
                    if (bt) {
                        text += "$";
                        if (bp)
                            litBuf += "$";
                    }
                    this.pos++;
                    continue;
                }
                const expStart = this.pos;
                this.readDollar(true);
                if (bt)
                    text += this._resultText;
                if (this._resultHasExpansion)
                    hasExpansions = true;
                if (bp) {
                    const rp = this._resultPart;
                    if (rp && isDQChild(rp)) {
                        if (!parts)
                            parts = [];
                        if (expStart > litStart) {
                            parts.push({
                                type: "Literal",
                                pos: litStart,
                                end: expStart,
                                value: litBuf,
                                text: src.slice(litStart, expStart),
                            });
                            litBuf = "";
                        }
                        parts.push(rp);
                        litStart = this.pos;
                    }
                    else {
                        litBuf += this._resultText;
                    }
                }
                continue;
            }
            if (ch === CH_BACKTICK) {
                const btStart = this.pos;
                this.readBacktickExpansion(true);
                if (bt)
                    text += this._resultText;
                hasExpansions = true;
                if (bp && this._resultPart && isDQChild(this._resultPart)) {
                    if (!parts)
                        parts = [];
                    if (btStart > litStart) {
                        parts.push({
                            type: "Literal",
                            pos: litStart,
                            end: btStart,
                            value: litBuf,
                            text: src.slice(litStart, btStart),
                        });
                        litBuf = "";
                    }
                    parts.push(this._resultPart);
                    litStart = this.pos;
                }
                continue;
            }
        }
        if (bp && parts && this.pos > litStart)
            parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
        this._dqEnd = this.pos;
        if (this.pos < len)
            this.pos++; // closing "
        else
            this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
        this._dqText = text;
        this._dqHasExpansions = hasExpansions;
        this._dqParts = parts;
    }
    readDollar(insideDoubleQuotes = false) {
        const dollarPos = this.pos;
        this.pos++; // skip $
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        if (this.pos >= len) {
            this._resultText = "$";
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = undefined;
            return;
        }
        const logicalPos = skipLineContinuations(src, this.pos, len);
        if (logicalPos > this.pos &&
            src.charCodeAt(logicalPos) === CH_LPAREN &&
            src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
            this.pos = logicalPos;
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_LPAREN) {
            if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                const savedPos = this.pos;
                const savedErrors = this.errors.length;
                this.readArithmeticExpansion(dollarPos);
                if (!this._notArithmetic)
                    return;
                this.errors.length = savedErrors;
                this.pos = savedPos;
            }
            this.readCommandSubstitution(dollarPos);
            return;
        }
        if (ch === CH_LBRACE) {
            const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
            if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
                this.readBraceCommandSubstitution();
                return;
            }
            if (after === CH_PIPE) {
                this.readValueSubstitution();
                return;
            }
            this.readParameterExpansion(insideDoubleQuotes);
            return;
        }
        if (ch === CH_SQUOTE) {
            this.pos++;
            if (bt) {
                const value = this.readAnsiCQuoted();
                this._resultText = value;
                this._resultPart = this._buildParts
                    ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value }
                    : undefined;
            }
            else {
                this.skipAnsiCQuoted();
                this._resultText = "";
                this._resultPart = undefined;
            }
            this._resultIsRaw = false;
            this._resultHasExpansion = false;
            return;
        }
        if (ch === CH_DQUOTE) {
            this.pos++;
            this.readDoubleQuoted(insideDoubleQuotes);
            this._resultText = this._dqText;
            this._resultIsRaw = false;
            this._resultHasExpansion = this._dqHasExpansions;
            if (this._buildParts) {
                const text = src.slice(dollarPos, this.pos);
                this._resultPart = {
                    type: "LocaleString",
                    pos: dollarPos,
                    end: this.pos,
                    text,
                    parts: this._dqParts ?? [
                        {
                            type: "Literal",
                            pos: dollarPos + 2,
                            end: this._dqEnd,
                            value: this._dqText,
                            text: src.slice(dollarPos + 2, this._dqEnd),
                        },
                    ],
                };
            }
            else {
                this._resultPart = undefined;
            }
            return;
        }
        if (ch === CH_AT ||
            ch === CH_STAR ||
            ch === CH_HASH ||
            ch === CH_QUESTION ||
            ch === CH_DASH ||
            ch === CH_DOLLAR ||
            ch === CH_BANG ||
            (ch >= CH_0 && ch <= CH_9)) {
            this.pos++;
            const text = bt ? src.slice(this.pos - 2, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts
                ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text }
                : undefined;
            return;
        }
        if (ch < 128 && isIdChar[ch] & 1) {
            const namePos = this.pos - 1;
            while (this.pos < len) {
                const c = src.charCodeAt(this.pos);
                if (c < 128 && isIdChar[c] & 2)
                    this.pos++;
                else
                    break;
            }
            const text = bt ? src.slice(namePos, this.pos) : "";
            this._resultText = text;
            this._resultIsRaw = true;
            this._resultHasExpansion = false;
            this._resultPart = this._buildParts
                ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text }
                : undefined;
            return;
        }
        // $[ expr ] is bash's deprecated spelling of $(( expr )). It runs to the matching ']',
        // so parentheses inside belong to the expansion instead of ending the word.
        if (ch === CH_LBRACKET) {
            const errorCount = this._errors === null ? 0 : this._errors.length;
            const close = this.findClosingArithmeticBracket(this.pos + 1);
            if (close !== -1) {
                const bodyStart = this.pos + 1;
                const body = src.slice(bodyStart, close);
                this.pos = close + 1;
                const text = bt ? src.slice(dollarPos, this.pos) : "";
                this._resultText = text;
                this._resultIsRaw = true;
                this._resultHasExpansion = false;
                this._resultPart = this._buildParts
                    ? this.arithmeticExpansion(bodyStart - 2, text, body, bodyStart)
                    : undefined;
                return;
            }
            // A failed lookahead leaves `$` literal and the token path re-reads the scanned text.
            if (this._errors !== null)
                this._errors.length = errorCount;
        }
        this._resultText = "$";
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = undefined;
    }
    scanArithmeticBody() {
        this._notArithmetic = false;
        this._arithUnterminated = false;
        this.pos += 2;
        let depth = 1;
        let parenDepth = 0;
        let parentParenDepth = 0;
        let parenDepths;
        let reported = false;
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        while (this.pos < len && depth > 0) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH) {
                this.pos += this.pos + 1 < len ? 2 : 1;
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
            }
            else if (c === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
            }
            else if (c === CH_DOLLAR &&
                this.pos + 2 < len &&
                src.charCodeAt(this.pos + 1) === CH_LPAREN &&
                src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
                const dollarPos = this.pos;
                this.pos += 2;
                this.extractBalanced();
                if (this._unbalanced)
                    this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
            }
            else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
                const close = this.findClosingBrace(this.pos + 2, len);
                this.pos = close === -1 ? len : close + 1;
            }
            else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                this.pos += 2;
                this.extractBalanced();
            }
            else if (c === CH_LPAREN) {
                if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                    if (depth === 1)
                        parentParenDepth = parenDepth;
                    else
                        (parenDepths ?? (parenDepths = [])).push(parenDepth);
                    depth++;
                    parenDepth = 0;
                    if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
                        reported = true;
                    }
                    this.pos += 2;
                }
                else {
                    // The expression parser stops building structure at this depth; report it here, while
                    // scanning, since the expression itself resolves lazily. Each enclosing `$((` of this
                    // scan parses one level deeper, so its parentheses count from there.
                    if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
                        reported = true;
                    }
                    this.pos++;
                }
            }
            else if (c === CH_RPAREN && parenDepth > 0) {
                parenDepth--;
                this.pos++;
            }
            else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
                if (--depth === 0) {
                    this.pos += 2;
                    break;
                }
                parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
                this.pos += 2;
            }
            else if (c === CH_RPAREN && depth === 1) {
                // Bash reads `((` and `$((` as arithmetic only when the inner parenthesis pair is
                // immediately followed by `)`. It closed without one, so `((a) )` is nested subshells
                // and `$((a) || (b))` a command substitution; callers re-read from the start.
                this._notArithmetic = true;
                return "";
            }
            else {
                this.pos++;
            }
        }
        const bt = this._buildParts || this._buildValue;
        if (depth > 0) {
            this._arithUnterminated = true;
            return bt ? src.slice(start, this.pos) : "";
        }
        return bt ? src.slice(start, this.pos - 2) : "";
    }
    readArithmeticExpansion(dollarPos) {
        const bodyStart = this.pos + 2; // absolute offset of the body, past the "((" at this.pos
        const body = this.scanArithmeticBody();
        if (this._notArithmetic)
            return;
        if (this._arithUnterminated)
            this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
        const text = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text, body, bodyStart) : undefined;
    }
    arithmeticExpansion(pos, text, body, bodyStart) {
        return new ArithmeticExpansionImpl(pos, this.pos, text, {
            source: this.src,
            body,
            offset: bodyStart,
            depth: this._nestingDepth,
            context: this.substitutionContext,
        });
    }
    readArithmeticCommand(out, tokenStart) {
        const savedBuildValue = this._buildValue;
        this._buildValue = true;
        const body = this.scanArithmeticBody();
        this._buildValue = savedBuildValue;
        if (this._arithUnterminated)
            this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
        setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
    }
    readCommandSubstitution(dollarPos) {
        const openPos = this.pos;
        this.pos++; // skip (
        // extractBalanced returns the inner text without the closing paren, so it
        // stays correct when the input ended before that paren was reached.
        const inner = this.extractBalanced();
        if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
        const bt = this._buildParts || this._buildValue;
        const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
        const text = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
        this._resultText = text;
        this._resultIsRaw = openPos === dollarPos + 1;
        this._resultHasExpansion = true;
        if (this._buildParts) {
            this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
        }
        else {
            this._resultPart = undefined;
        }
    }
    readBraceCommandSubstitution() {
        this.readBraceSubstitution(1);
    }
    readValueSubstitution() {
        this.readBraceSubstitution(2);
    }
    readBraceSubstitution(skip) {
        const dollarPos = this.pos - 1;
        this.pos += skip;
        const src = this.src;
        const len = this.srcEnd;
        let depth = 1;
        const start = this.pos;
        while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_LBRACE)
                depth++;
            else if (c === CH_RBRACE) {
                if (--depth === 0) {
                    this.pos++;
                    break;
                }
            }
            else if (c === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                continue;
            }
            else if (c === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            else if (c === CH_BACKSLASH)
                this.pos++;
            this.pos++;
        }
        this._resultIsRaw = true;
        this._resultHasExpansion = true;
        if (this._buildParts || this._buildValue) {
            const rawInner = src.slice(start, this.pos - 1);
            const inner = rawInner.trim();
            const text = src.slice(dollarPos, this.pos);
            this._resultText = text;
            if (this._buildParts) {
                const innerStart = start + (rawInner.length - rawInner.trimStart().length);
                this._resultPart = this.commandExpansion(dollarPos, text, innerStart, inner);
            }
            else {
                this._resultPart = undefined;
            }
        }
        else {
            this._resultText = "";
            this._resultPart = undefined;
        }
    }
    readBacktickExpansion(insideDoubleQuotes = false) {
        this.pos++; // skip opening `
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos;
        if (!this._buildParts && !this._buildValue) {
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
                    this.pos++;
                this.pos++;
            }
            if (this.pos < len)
                this.pos++;
            else
                this.errors.push({ message: "unterminated backtick", pos: start - 1 });
            this._resultText = "";
            this._resultIsRaw = false;
            this._resultHasExpansion = true;
            this._resultPart = undefined;
            return;
        }
        let inner = "";
        let hasEscapes = false;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
                hasEscapes = true;
                break;
            }
            this.pos++;
        }
        if (!hasEscapes) {
            inner = src.slice(start, this.pos);
        }
        else {
            inner = src.slice(start, this.pos);
            while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
                    this.pos++;
                    if (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || (insideDoubleQuotes && c === CH_DQUOTE)) {
                            inner += src[this.pos];
                        }
                        else {
                            inner += "\\" + src[this.pos];
                        }
                        this.pos++;
                    }
                }
                else {
                    const runStart = this.pos;
                    while (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_BACKTICK || c === CH_BACKSLASH)
                            break;
                        this.pos++;
                    }
                    inner += src.slice(runStart, this.pos);
                }
            }
        }
        if (this.pos < len)
            this.pos++; // closing `
        else
            this.errors.push({ message: "unterminated backtick", pos: start - 1 });
        const text = src.slice(start - 1, this.pos); // raw source including backticks
        this._resultText = inner;
        this._resultHasExpansion = true;
        if (this._buildParts) {
            this._resultPart = hasEscapes
                ? this.decodedCommandExpansion(start - 1, text, inner)
                : this.commandExpansion(start - 1, text, start, inner);
        }
        else {
            this._resultPart = undefined;
        }
    }
    readParameterExpansion(insideDoubleQuotes) {
        const src = this.src;
        const len = this.srcEnd;
        const start = this.pos; // at {
        this.pos++;
        let depth = 1;
        let reported = false;
        while (this.pos < len && depth > 0) {
            const ch = src.charCodeAt(this.pos);
            if (ch === CH_DOLLAR) {
                // Dispatch forward: `$$` consumes its own second `$`, so a `{` after it is literal.
                const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
                if (next === CH_LBRACE) {
                    depth++;
                    if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
                        this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
                        reported = true;
                    }
                    this.pos += 2;
                    continue;
                }
                if (next === CH_DOLLAR) {
                    this.pos += 2;
                    continue;
                }
                if (next === CH_LPAREN) {
                    const dollarPos = this.pos;
                    this.pos += 2;
                    this.extractBalanced();
                    if (this._unbalanced)
                        this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
                    continue;
                }
            }
            else if (ch === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                continue;
            }
            else if (ch === CH_RBRACE) {
                if (--depth === 0) {
                    this.pos++;
                    break;
                }
            }
            else if (ch === CH_BACKSLASH) {
                if (this.pos + 1 < len)
                    this.pos++;
            }
            else if (ch === CH_SQUOTE) {
                this.pos++;
                if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
                    this.skipAnsiCQuoted();
                else
                    this.skipSQ();
                continue;
            }
            else if (ch === CH_DQUOTE) {
                this.pos++;
                this.skipDQ();
                continue;
            }
            this.pos++;
        }
        const closed = depth === 0;
        if (!closed)
            this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
        const text = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
        this._resultText = text;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        if (this._buildParts) {
            const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
            this._resultPart = this.parseParamInner(text, inner, start + 1, insideDoubleQuotes);
        }
        else {
            this._resultPart = undefined;
        }
    }
    // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
    // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
    // that absolute window.
    parseParamInner(text, inner, innerStart, insideDoubleQuotes) {
        const result = {
            type: "ParameterExpansion",
            pos: innerStart - 2,
            end: this.pos,
            text,
            parameter: "",
            parameterPos: innerStart,
            parameterEnd: innerStart,
            prefix: undefined,
            index: undefined,
            operation: undefined,
        };
        const ilen = inner.length;
        if (ilen === 0)
            return result;
        const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
        const closeBracket = (start) => {
            const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
            return close === -1 ? -1 : close - innerStart;
        };
        let i = 0;
        if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
            result.prefix = "!";
            i = 1;
        }
        if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
            const nameEnd = this.scanParamName(inner, 1);
            let parameterEnd = nameEnd;
            let indexEnd = -1;
            if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
                indexEnd = closeBracket(parameterEnd + 1);
                if (indexEnd !== -1)
                    parameterEnd = indexEnd + 1;
            }
            if (nameEnd > 1 && parameterEnd === ilen) {
                result.prefix = "#";
                result.parameter = inner.slice(1, nameEnd);
                result.parameterPos = innerStart + 1;
                result.parameterEnd = innerStart + nameEnd;
                if (indexEnd !== -1)
                    result.index = sub(nameEnd + 1, indexEnd, "embedded");
                return result;
            }
        }
        const nameStart = i;
        i = this.scanParamName(inner, i);
        result.parameter = inner.slice(nameStart, i);
        result.parameterPos = innerStart + nameStart;
        result.parameterEnd = innerStart + i;
        if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
            const closeB = closeBracket(i + 1);
            if (closeB !== -1) {
                result.index = sub(i + 1, closeB, "embedded");
                i = closeB + 1;
            }
        }
        if (i >= ilen)
            return result;
        const pos = innerStart + i;
        const end = innerStart + ilen;
        const opChar = inner.charCodeAt(i);
        const nextChar = inner.charCodeAt(i + 1);
        const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
        if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
            const operandStart = i + (opChar === CH_COLON ? 2 : 1);
            result.operation = {
                type: "Default",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
                operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word"),
            };
            return result;
        }
        if (opChar === CH_COLON) {
            i++;
            const sliceStart = innerStart + i;
            const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
                return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
            });
            result.operation = {
                type: "Slice",
                pos,
                end,
                operatorEnd: sliceStart,
                operator: ":",
                offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
                length: colonIdx === -1 ? undefined : sub(i + colonIdx + 1, ilen, "embedded"),
            };
            return result;
        }
        if (opChar === CH_HASH || opChar === CH_PERCENT) {
            const doubled = nextChar === opChar;
            const operator = opChar === CH_HASH ? (doubled ? "##" : "#") : doubled ? "%%" : "%";
            const operandStart = i + (doubled ? 2 : 1);
            result.operation = {
                type: "Remove",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator,
                operand: sub(operandStart, ilen),
            };
            return result;
        }
        if (opChar === CH_SLASH) {
            i++;
            let operator = "/";
            if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
                operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
                i++;
            }
            let separatorStart = i;
            if (nextChar === CH_SLASH) {
                // After // a leading slash belongs to the pattern; /# and /% allow empty patterns.
                separatorStart = skipLineContinuations(inner, i, ilen);
                if (inner.charCodeAt(separatorStart) === CH_SLASH)
                    separatorStart++;
            }
            const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
            const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
            result.operation = {
                type: "Replace",
                pos,
                end,
                operatorEnd: innerStart + i,
                operator,
                pattern: sub(i, patternEnd),
                replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen),
            };
            return result;
        }
        if (opChar === CH_CARET || opChar === CH_COMMA) {
            const doubled = nextChar === opChar;
            const operator = opChar === CH_CARET ? (doubled ? "^^" : "^") : doubled ? ",," : ",";
            const operandStart = i + (doubled ? 2 : 1);
            result.operation = {
                type: "CaseModification",
                pos,
                end,
                operatorEnd: innerStart + operandStart,
                operator,
                operand: operandStart === ilen ? undefined : sub(operandStart, ilen),
            };
            return result;
        }
        if (result.prefix === "!" &&
            result.index === undefined &&
            i + 1 === ilen &&
            (opChar === CH_AT || opChar === CH_STAR)) {
            result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
            return result;
        }
        if (opChar === CH_AT) {
            result.operation = {
                type: "Transform",
                pos,
                end,
                operatorEnd: pos + 1,
                operator: "@",
                operand: sub(i + 1, ilen),
            };
            return result;
        }
        result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
        return result;
    }
    findNestedShellEnd(start, end, quoted) {
        const ch = this.src.charCodeAt(start);
        if (ch === CH_BACKTICK) {
            let pos = start + 1;
            while (pos < end) {
                const current = this.src.charCodeAt(pos);
                if (current === CH_BACKSLASH) {
                    pos += 2;
                    continue;
                }
                pos++;
                if (current === CH_BACKTICK)
                    return pos;
            }
            return end;
        }
        let close;
        if (ch === CH_DOLLAR) {
            const next = start + 1;
            if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
                close = this.findClosingBrace(next + 1, end);
            }
            else {
                const open = skipLineContinuations(this.src, next, end);
                if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
                    return start;
                close = this.findClosingParenthesis(open + 1, end);
            }
        }
        else {
            const open = start + 1;
            if (quoted || (ch !== CH_LT && ch !== CH_GT) || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
                return start;
            }
            close = this.findClosingParenthesis(open + 1, end);
        }
        return close === -1 ? end : close + 1;
    }
    scanParamName(s, start) {
        let i = start;
        if (i >= s.length)
            return i;
        const c = s.charCodeAt(i);
        // Special single-char params
        if (c === CH_AT ||
            c === CH_STAR ||
            c === CH_HASH ||
            c === CH_QUESTION ||
            c === CH_DASH ||
            c === CH_DOLLAR ||
            c === CH_BANG) {
            return i + 1;
        }
        // Digits
        if (c >= CH_0 && c <= CH_9) {
            while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
                i++;
            return i;
        }
        // Regular name: [a-zA-Z_][a-zA-Z0-9_]*
        if ((c >= CH_a && c <= CH_z) || (c >= CH_A && c <= CH_Z) || c === CH_UNDERSCORE) {
            i++;
            while (i < s.length) {
                const ch = s.charCodeAt(i);
                if ((ch >= CH_a && ch <= CH_z) ||
                    (ch >= CH_A && ch <= CH_Z) ||
                    (ch >= CH_0 && ch <= CH_9) ||
                    ch === CH_UNDERSCORE)
                    i++;
                else
                    break;
            }
        }
        return i;
    }
    readAnsiCQuoted() {
        const quotePos = this.pos - 1;
        const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
        this.pos = result.end;
        if (!result.closed)
            this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
        return result.value;
    }
    // Quotes resume when a nested substitution returns to their parenthesis depth.
    extractBalanced(useGrammar = true, quoteOnly = false) {
        const src = this.src;
        const len = this.srcEnd;
        const bt = this._buildParts || this._buildValue;
        let depth = quoteOnly ? 0 : 1;
        const start = this.pos;
        this._unbalanced = false;
        const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : undefined;
        if (knownEnd !== undefined && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
            this.pos = knownEnd;
            return bt ? src.slice(start, knownEnd - 1) : "";
        }
        let wordStart = true;
        // Fast path: scan for simple cases with no nested quotes/parens/case. Nothing here
        // opens a paren — `(` breaks to the slow path — so depth stays 1 and the first `)`
        // closes the construct.
        while (!quoteOnly && this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_RPAREN) {
                const result = bt ? src.slice(start, this.pos) : "";
                this.pos++;
                return result;
            }
            else if (c === CH_LPAREN ||
                c === CH_BACKSLASH ||
                c === CH_SQUOTE ||
                c === CH_DQUOTE ||
                c === CH_BACKTICK ||
                (c === CH_DOLLAR &&
                    (src.charCodeAt(this.pos + 1) === CH_SQUOTE ||
                        src.charCodeAt(this.pos + 1) === CH_DOLLAR ||
                        src.charCodeAt(this.pos + 1) === CH_LBRACE))) {
                break;
            }
            else if (c === CH_HASH && wordStart) {
                break;
            }
            else if (c === 99 /* c */ &&
                wordStart &&
                this.pos + 3 < len &&
                src.charCodeAt(this.pos + 1) === 97 /* a */ &&
                src.charCodeAt(this.pos + 2) === 115 /* s */ &&
                src.charCodeAt(this.pos + 3) === 101 /* e */ &&
                (this.pos + 4 >= len || (src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1))) {
                break;
            }
            else {
                if (c === CH_LT && this.pos + 1 < len) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_LT || next === CH_BACKSLASH)
                        break;
                }
                wordStart = c < 128 && (charType[c] & 1) !== 0;
                this.pos++;
            }
        }
        // Slow path: just track position (source is copied verbatim, so slice at end)
        const errorCount = this._errors?.length ?? 0;
        let caseDepth = 0;
        // Parentheses opened since the innermost `case` began. A `)` only terminates a case
        // pattern when nothing is open — otherwise it closes a pattern's leading `(`, an
        // extglob group, or a subshell in the case body, and must rebalance `depth`.
        let caseParens = 0;
        // `case` words that cannot open a statement. The next `esac` is taken as such a word's argument
        // partner (`echo case esac`, `[[ case && esac ]]`) rather than the end of a statement.
        let argumentCases = 0;
        // Word-form parens resume mid-word; grammar parens resume where `#` can open a comment.
        const wordStartAfterParen = [];
        let pendingDelims = null;
        let scripts;
        let arithBase = -1;
        // A `$((` extent is found by bash's arithmetic scanner, where `#` is ordinary, and keeps
        // that extent even for a command body. The two chars before `start` are the delimiter.
        let arithExtent = start >= 2 &&
            src.charCodeAt(start) === CH_LPAREN &&
            src.charCodeAt(start - 1) === CH_LPAREN &&
            src.charCodeAt(start - 2) === CH_DOLLAR;
        let substitutions = 0;
        let reported = false;
        const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
        let quotedDepth = quoteOnly ? 1 : 0;
        let parameterDepth = 0;
        let arithmeticOpens;
        let continuedDollarPos = -1;
        let continuedParenPos = -1;
        let escapedEnd = -1;
        let lastParenEnd = -1;
        let checkedGrammar = false;
        while (this.pos < len && (depth > 0 || quotes.length > 0)) {
            let ch = src.charCodeAt(this.pos);
            // A negative index would leave V8's fast array path, so guard the empty stack.
            const quote = quotes.length === 0 ? undefined : quotes[quotes.length - 1];
            if (quote !== undefined && quote.depth === depth) {
                let commandOpen = false;
                if (ch === CH_BACKSLASH) {
                    this.pos = Math.min(this.pos + 2, len);
                    continue;
                }
                if (ch === quote.close) {
                    quotes.pop();
                    if (ch === CH_DQUOTE)
                        quotedDepth--;
                    else
                        parameterDepth--;
                    this.pos++;
                    if (quoteOnly && depth === 0 && quotes.length === 0)
                        return "";
                    continue;
                }
                if (ch === CH_DQUOTE) {
                    quotes.push({ close: CH_DQUOTE, depth });
                    quotedDepth++;
                }
                else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
                    this.pos++;
                    this.skipSQ();
                    continue;
                }
                else if (ch === CH_BACKTICK) {
                    this.pos++;
                    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                        if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                            this.pos++;
                        if (this.pos < len)
                            this.pos++;
                    }
                    if (this.pos < len)
                        this.pos++;
                    continue;
                }
                else if (ch === CH_DOLLAR) {
                    const next = src.charCodeAt(this.pos + 1);
                    if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
                        this.pos += 2;
                        this.skipAnsiCQuoted();
                        continue;
                    }
                    if (next === CH_LBRACE) {
                        quotes.push({ close: CH_RBRACE, depth });
                        parameterDepth++;
                        this.pos++;
                    }
                    else if (next === CH_LPAREN) {
                        this.pos++;
                        ch = CH_LPAREN;
                        commandOpen = true;
                    }
                    else if (next === CH_DOLLAR) {
                        // `$$` is one parameter unless `(` follows: Bash's quote scanner then reads `$` + `$(`.
                        this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
                        continue;
                    }
                }
                if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
                    this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
                    reported = true;
                }
                if (!commandOpen) {
                    // Plain text changes no depth, so the rest of the run needs no further checks.
                    this.pos++;
                    while (this.pos < len) {
                        const c = src.charCodeAt(this.pos);
                        if (c === CH_BACKSLASH ||
                            c === CH_DQUOTE ||
                            c === CH_DOLLAR ||
                            c === CH_BACKTICK ||
                            c === CH_RBRACE ||
                            c === CH_SQUOTE)
                            break;
                        this.pos++;
                    }
                    continue;
                }
            }
            // The grammar resolves whether '#' after ')' is a comment, including inside array subscripts.
            if (ch === CH_HASH &&
                lastParenEnd !== -1 &&
                !arithExtent &&
                arithBase < 0 &&
                useGrammar &&
                !checkedGrammar &&
                this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING &&
                skipBlanks(src, lastParenEnd, len) === this.pos) {
                checkedGrammar = true;
                const scope = scripts?.[scripts.length - 1];
                const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
                if (end !== -1) {
                    if (scope === undefined) {
                        this.pos = end;
                        return bt ? src.slice(start, end - 1) : "";
                    }
                    // Rejoin the closing-parenthesis path so the proven script end restores its enclosing scope.
                    this.pos = end - 1;
                    depth = scope.depth + 1;
                    caseDepth = 0;
                    caseParens = 0;
                    argumentCases = 0;
                    wordStartAfterParen.length = scope.parens + 1;
                    ch = CH_RPAREN;
                }
            }
            if (ch === CH_LPAREN) {
                // An escaped character (`\$(`) is text, not a substitution or extglob prefix.
                const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
                const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
                const wordParen = commandDollarPos !== -1 ||
                    prev === CH_LT ||
                    prev === CH_GT ||
                    prev === CH_EQ ||
                    prev === CH_AT ||
                    prev === CH_QUESTION ||
                    prev === CH_STAR ||
                    prev === CH_PLUS ||
                    prev === CH_BANG ||
                    (prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false) ||
                    (arithExtent && this.pos === start);
                const script = (commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN) ||
                    ((prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent);
                if (script) {
                    (scripts ?? (scripts = [])).push({
                        start: this.pos + 1,
                        dollar: commandDollarPos,
                        depth,
                        parens: wordStartAfterParen.length,
                        caseDepth,
                        caseParens,
                        argumentCases,
                        arithBase,
                        arithExtent,
                        substitutions,
                        checkedGrammar,
                        pendingDelims,
                    });
                    caseDepth = 0;
                    caseParens = 0;
                    argumentCases = 0;
                    arithBase = -1;
                    arithExtent = false;
                    checkedGrammar = false;
                    pendingDelims = null;
                }
                wordStartAfterParen.push(!wordParen);
                wordStart = true;
                // (( opens arithmetic — suppress heredoc detection until the parens
                // rebalance so shift operators inside aren't mistaken for heredocs
                if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
                    arithBase = depth;
                }
                if (commandDollarPos !== -1) {
                    if (script)
                        substitutions++;
                    else
                        (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
                    if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) >
                        MAX_SYNTAX_NESTING &&
                        !reported) {
                        this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
                        reported = true;
                    }
                }
                continuedDollarPos = -1;
                continuedParenPos = -1;
                depth++;
                if (caseDepth > 0)
                    caseParens++;
                this.pos++;
            }
            else if (ch === CH_RPAREN) {
                if (caseDepth > 0 && caseParens === 0) {
                    this.pos++;
                    wordStart = true;
                }
                else {
                    if (caseDepth > 0)
                        caseParens--;
                    depth--;
                    if (depth === 0 && !quoteOnly) {
                        const result = bt ? src.slice(start, this.pos) : "";
                        this.pos++;
                        return result;
                    }
                    if (depth <= arithBase)
                        arithBase = -1;
                    if (arithmeticOpens !== undefined) {
                        while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
                            arithmeticOpens.pop();
                    }
                    wordStart = wordStartAfterParen.pop() ?? true;
                    this.pos++;
                    const scope = scripts?.[scripts.length - 1];
                    if (scope !== undefined && scope.depth === depth) {
                        scripts.pop();
                        caseDepth = scope.caseDepth;
                        caseParens = scope.caseParens;
                        argumentCases = scope.argumentCases;
                        arithBase = scope.arithBase;
                        arithExtent = scope.arithExtent;
                        substitutions = scope.substitutions;
                        checkedGrammar = scope.checkedGrammar;
                        pendingDelims = scope.pendingDelims;
                    }
                }
                lastParenEnd = this.pos;
            }
            else if (ch === CH_BACKSLASH) {
                if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
                    const logicalPos = skipLineContinuations(src, this.pos, len);
                    if (logicalPos > this.pos &&
                        src.charCodeAt(logicalPos) === CH_LPAREN &&
                        src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
                        continuedDollarPos = this.pos - 1;
                        continuedParenPos = logicalPos;
                    }
                }
                this.pos++;
                if (this.pos < len) {
                    if (src.charCodeAt(this.pos) !== CH_NL) {
                        wordStart = false;
                    }
                    this.pos++;
                }
                escapedEnd = this.pos;
            }
            else if (ch === CH_DOLLAR) {
                const next = src.charCodeAt(++this.pos);
                if (next === CH_SQUOTE) {
                    this.pos++;
                    this.skipAnsiCQuoted();
                }
                else if (next === CH_DOLLAR) {
                    this.pos++;
                }
                else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
                    // `${` opens a parameter expansion; `<<`, `)` and `#` inside it are pattern text. The
                    // `${ cmd; }` and `${|cmd; }` command forms keep the plain scan, as readDollar dispatches them.
                    quotes.push({ close: CH_RBRACE, depth });
                    parameterDepth++;
                    this.pos++;
                }
                wordStart = false;
            }
            else if (ch === CH_SQUOTE) {
                this.pos++;
                this.skipSQ();
                wordStart = false;
            }
            else if (ch === CH_DQUOTE) {
                quotes.push({ close: CH_DQUOTE, depth });
                quotedDepth++;
                this.pos++;
                wordStart = false;
            }
            else if (ch === CH_BACKTICK) {
                this.pos++;
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
                    if (src.charCodeAt(this.pos) === CH_BACKSLASH)
                        this.pos++;
                    if (this.pos < len)
                        this.pos++;
                }
                if (this.pos < len)
                    this.pos++;
                wordStart = false;
            }
            else if (ch === CH_LT && arithBase < 0) {
                const second = skipLineContinuations(src, this.pos + 1, len);
                if (second >= len || src.charCodeAt(second) !== CH_LT) {
                    this.pos++;
                    wordStart = true;
                    continue;
                }
                // << is a heredoc operator even in case-pattern position — unquoted <<
                // inside a pattern is a bash syntax error, so no caseDepth gate here
                const op = this.readHereOperator(second);
                if (op !== "<<<") {
                    this.skipSpacesAndTabs();
                    this.readHereDocDelimiter();
                    // Empty unquoted delimiter means there was no delimiter word (`<< )`)
                    if (this._hereDelim || this._hereQuoted) {
                        (pendingDelims ?? (pendingDelims = [])).push({
                            delimiter: this._hereDelim,
                            strip: op === "<<-",
                            quoted: this._hereQuoted,
                        });
                    }
                }
                wordStart = false;
            }
            else if (ch === CH_NL && pendingDelims) {
                this.pos++;
                for (const hd of pendingDelims)
                    this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
                pendingDelims = null;
                wordStart = true;
            }
            else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
                // Word-boundary # opens a comment — opaque up to (not including) the
                // newline, so quotes and << inside it stay inert
                while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
                    this.pos++;
            }
            else {
                const wStart = this.pos;
                while (this.pos < len) {
                    const wc = src.charCodeAt(this.pos);
                    if (wc < 128 && charType[wc])
                        break;
                    this.pos++;
                }
                if (this.pos > wStart) {
                    const wLen = this.pos - wStart;
                    if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
                        const c0 = src.charCodeAt(wStart);
                        if (c0 === 99 &&
                            src.charCodeAt(wStart + 1) === 97 &&
                            src.charCodeAt(wStart + 2) === 115 &&
                            src.charCodeAt(wStart + 3) === 101) {
                            if (opensCaseStatement(src, this.pos, len))
                                caseDepth++;
                            else
                                argumentCases++;
                        }
                        else if (c0 === 101 &&
                            src.charCodeAt(wStart + 1) === 115 &&
                            src.charCodeAt(wStart + 2) === 97 &&
                            src.charCodeAt(wStart + 3) === 99) {
                            if (argumentCases > 0)
                                argumentCases--;
                            else if (caseDepth > 0 && --caseDepth === 0)
                                caseParens = 0;
                        }
                    }
                    wordStart = false;
                }
                else {
                    const wc = src.charCodeAt(this.pos);
                    wordStart = wc < 128 && (charType[wc] & 1) !== 0;
                    this.pos++;
                }
            }
        }
        // The scan ran out of input, for example after taking `<<` in a subscript for a heredoc or an
        // argument `case` for a keyword: the grammar decides. Inputs the scan closes never get here.
        if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
            const end = this.findSubstitutionEnd(start, len);
            if (end !== -1) {
                const errors = this._errors;
                if (errors !== null && errors.length > errorCount) {
                    const kept = errors.slice(errorCount).filter((error) => error.pos < end);
                    errors.length = errorCount;
                    errors.push(...kept);
                }
                this.pos = end;
                return bt ? src.slice(start, end - 1) : "";
            }
        }
        // Ran out of input before the closing paren. A quoted scan owns the `$(` it opened: the
        // outermost one left open is reported here, since no token read revisits this text.
        this._unbalanced = true;
        if (quoteOnly && scripts !== undefined && scripts.length > 0) {
            this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
        }
        return bt ? src.slice(start, this.pos) : "";
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/arithmetic.js



function opPrec(op) {
    switch (op) {
        case ",":
            return 1;
        case "=":
        case "+=":
        case "-=":
        case "*=":
        case "/=":
        case "%=":
        case "<<=":
        case ">>=":
        case "&=":
        case "|=":
        case "^=":
            return 2;
        case "||":
            return 4;
        case "&&":
            return 5;
        case "|":
            return 6;
        case "^":
            return 7;
        case "&":
            return 8;
        case "==":
        case "!=":
            return 9;
        case "<":
        case "<=":
        case ">":
        case ">=":
            return 10;
        case "<<":
        case ">>":
            return 11;
        case "+":
        case "-":
            return 12;
        case "*":
        case "/":
        case "%":
            return 13;
        case "**":
            return 14;
        case "?":
            return 3;
        default:
            return -1;
    }
}
function trimEnd(src, start, end) {
    while (end > start) {
        const c = src.charCodeAt(end - 1);
        if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
            break;
        end--;
    }
    return end;
}
function opRightAssoc(op) {
    switch (op) {
        case "=":
        case "+=":
        case "-=":
        case "*=":
        case "/=":
        case "%=":
        case "<<=":
        case ">>=":
        case "&=":
        case "|=":
        case "^=":
        case "**":
            return true;
        default:
            return false;
    }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
    let pos = 0;
    const len = src.length;
    const initialWordCount = collector?.embeddedWords.length ?? 0;
    function makeWord(start, end, embedded = false) {
        const node = {
            type: "ArithmeticWord",
            pos: start + offset,
            end: end + offset,
            value: src.slice(start, end),
            parts: undefined,
        };
        if (embedded)
            collector?.embeddedWords.push(node);
        return node;
    }
    function skipWS() {
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
                pos++;
            else
                break;
        }
    }
    function tryReadBinOp() {
        if (pos >= len)
            return null;
        const c = src.charCodeAt(pos);
        const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
        switch (c) {
            case CH_COMMA:
                pos++;
                return ",";
            case CH_EQ:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "==";
                }
                pos++;
                return "=";
            case CH_BANG:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "!=";
                }
                return null; // unary
            case CH_LT:
                if (nc === CH_LT) {
                    if (nnc === CH_EQ) {
                        pos += 3;
                        return "<<=";
                    }
                    pos += 2;
                    return "<<";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "<=";
                }
                pos++;
                return "<";
            case CH_GT:
                if (nc === CH_GT) {
                    if (nnc === CH_EQ) {
                        pos += 3;
                        return ">>=";
                    }
                    pos += 2;
                    return ">>";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return ">=";
                }
                pos++;
                return ">";
            case CH_PLUS:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "+=";
                }
                if (nc === CH_PLUS)
                    return null; // postfix/prefix, not binary
                pos++;
                return "+";
            case CH_DASH:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "-=";
                }
                if (nc === CH_DASH)
                    return null; // postfix/prefix, not binary
                pos++;
                return "-";
            case CH_STAR:
                if (nc === CH_STAR) {
                    pos += 2;
                    return "**";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "*=";
                }
                pos++;
                return "*";
            case CH_SLASH:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "/=";
                }
                pos++;
                return "/";
            case CH_PERCENT:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "%=";
                }
                pos++;
                return "%";
            case CH_PIPE:
                if (nc === CH_PIPE) {
                    pos += 2;
                    return "||";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "|=";
                }
                pos++;
                return "|";
            case CH_AMP:
                if (nc === CH_AMP) {
                    pos += 2;
                    return "&&";
                }
                if (nc === CH_EQ) {
                    pos += 2;
                    return "&=";
                }
                pos++;
                return "&";
            case CH_CARET:
                if (nc === CH_EQ) {
                    pos += 2;
                    return "^=";
                }
                pos++;
                return "^";
            case CH_QUESTION:
                pos++;
                return "?";
            default:
                return null;
        }
    }
    function skipTruncatedUnary() {
        skipWS();
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if (c !== CH_BANG && c !== CH_TILDE && c !== CH_PLUS && c !== CH_DASH)
                break;
            if (src.charCodeAt(pos + 1) === CH_EQ)
                break;
            pos++;
            skipWS();
        }
        if (src.charCodeAt(pos) === CH_LPAREN) {
            let groups = 1;
            pos++;
            while (pos < len && groups > 0) {
                const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
                if (wordEnd > pos + offset) {
                    pos = wordEnd - offset;
                    continue;
                }
                const c = src.charCodeAt(pos++);
                if (c === CH_LPAREN)
                    groups++;
                else if (c === CH_RPAREN)
                    groups--;
            }
        }
        else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
            parseAtom(0);
        }
        skipWS();
        const c = src.charCodeAt(pos);
        if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
            pos += 2;
    }
    function recoverExpression(minPrec) {
        skipWS();
        const start = pos;
        if (start === len)
            return makeWord(start, start);
        const wordCount = collector?.embeddedWords.length ?? 0;
        let ternaries = 0;
        for (;;) {
            skipTruncatedUnary();
            skipWS();
            if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
                ternaries--;
                pos++;
                continue;
            }
            const saved = pos;
            const op = tryReadBinOp();
            if (op === null || (ternaries === 0 && opPrec(op) < minPrec)) {
                pos = saved;
                break;
            }
            if (op === "?")
                ternaries++;
        }
        if (collector)
            collector.embeddedWords.length = wordCount;
        return makeWord(start, trimEnd(src, start, pos));
    }
    function parseBinExpr(minPrec, depth) {
        if (depth > MAX_SYNTAX_NESTING)
            return recoverExpression(minPrec);
        let left = parseUnaryExpr(depth);
        while (true) {
            skipWS();
            if (pos >= len)
                break;
            const saved = pos;
            const op = tryReadBinOp();
            if (!op)
                break;
            // Ternary
            if (op === "?") {
                if (opPrec(op) < minPrec) {
                    pos = saved;
                    break;
                }
                const consequent = parseBinExpr(1, depth + 1);
                skipWS();
                if (pos < len && src.charCodeAt(pos) === CH_COLON)
                    pos++;
                const alternate = parseBinExpr(3, depth + 1);
                left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
                continue;
            }
            const prec = opPrec(op);
            if (prec < minPrec) {
                pos = saved;
                break;
            }
            const nextPrec = opRightAssoc(op) ? prec : prec + 1;
            const right = parseBinExpr(nextPrec, depth + 1);
            left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
        }
        return left;
    }
    function parseUnaryExpr(depth) {
        skipWS();
        if (depth > MAX_SYNTAX_NESTING)
            return recoverExpression(15);
        if (pos >= len)
            return makeWord(pos, pos);
        const start = pos;
        const c = src.charCodeAt(pos);
        const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        // Prefix ++ --
        if (c === CH_PLUS && nc === CH_PLUS) {
            pos += 2;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "++", operand, prefix: true };
        }
        if (c === CH_DASH && nc === CH_DASH) {
            pos += 2;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "--", operand, prefix: true };
        }
        // Unary ! ~ + -
        if (c === CH_BANG) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "!", operand, prefix: true };
        }
        if (c === CH_TILDE) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "~", operand, prefix: true };
        }
        if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "+", operand, prefix: true };
        }
        if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
            pos++;
            const operand = parseUnaryExpr(depth + 1);
            return { type: "ArithmeticUnary", pos: start + offset, end: operand.end, operator: "-", operand, prefix: true };
        }
        return parsePostfixExpr(depth);
    }
    function parsePostfixExpr(depth) {
        const operand = parseAtom(depth);
        skipWS();
        if (pos + 1 < len) {
            const c = src.charCodeAt(pos);
            const nc = src.charCodeAt(pos + 1);
            if (c === CH_PLUS && nc === CH_PLUS) {
                pos += 2;
                return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
            }
            if (c === CH_DASH && nc === CH_DASH) {
                pos += 2;
                return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
            }
        }
        return operand;
    }
    function parseAtom(depth) {
        skipWS();
        if (pos >= len)
            return makeWord(pos, pos);
        const c = src.charCodeAt(pos);
        // Parenthesized expression
        if (c === CH_LPAREN) {
            const start = pos;
            pos++;
            const expr = parseBinExpr(0, depth + 1);
            skipWS();
            if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
                pos++;
            return { type: "ArithmeticGroup", pos: start + offset, end: pos + offset, expression: expr };
        }
        // Dollar expansion
        if (c === CH_DOLLAR) {
            const start = pos;
            const wordCount = collector?.embeddedWords.length ?? 0;
            const atom = readDollarAtom();
            const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
            if (wordEnd > pos + offset) {
                if (collector)
                    collector.embeddedWords.length = wordCount;
                pos = wordEnd - offset;
                return makeWord(start, pos, true);
            }
            return atom;
        }
        if (c === 0x60 /* ` */ || c === 0x22 /* " */ || c === 0x27 /* ' */) {
            const start = pos;
            pos = (collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? start + offset + 1) - offset;
            return makeWord(start, pos, true);
        }
        // Number or variable name
        const start = pos;
        const wordCount = collector?.embeddedWords.length ?? 0;
        const atom = readWordAtom();
        const wordEnd = collector?.findArithmeticWordEnd?.(start + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
            if (collector)
                collector.embeddedWords.length = wordCount;
            pos = wordEnd - offset;
            return makeWord(start, pos, true);
        }
        return atom;
    }
    function readDollarAtom() {
        const start = pos;
        pos++; // skip $
        if (pos >= len)
            return makeWord(start, pos);
        const c = src.charCodeAt(pos);
        if (c === CH_LPAREN) {
            if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
                // $(( nested arithmetic ))
                const expansionEnd = collector?.findArithmeticExpansionEnd(start + offset, offset + len) ?? -1;
                if (expansionEnd !== -1) {
                    pos = expansionEnd - offset;
                }
                else {
                    pos += 2;
                    let depth = 1;
                    while (pos < len && depth > 0) {
                        if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
                            depth++;
                            pos += 2;
                        }
                        else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
                            depth--;
                            pos += 2;
                        }
                        else {
                            pos++;
                        }
                    }
                }
            }
            else {
                // $( command substitution )
                pos++; // skip (
                const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
                if (close !== -1) {
                    pos = close - offset + 1;
                }
                else {
                    let depth = 1;
                    while (pos < len && depth > 0) {
                        const ch = src.charCodeAt(pos++);
                        if (ch === CH_LPAREN)
                            depth++;
                        else if (ch === CH_RPAREN)
                            depth--;
                    }
                }
                const text = src.slice(start, pos);
                return collector
                    ? collector.commandExpansion(start + offset, pos + offset, text)
                    : new ScriptExpansionImpl("ArithmeticCommandExpansion", start + offset, pos + offset, text);
            }
        }
        else if (c === CH_LBRACE) {
            // ${ parameter expansion }
            const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
            if (close !== -1) {
                pos = close - offset + 1;
            }
            else {
                pos++;
                let depth = 1;
                while (pos < len && depth > 0) {
                    const ch = src.charCodeAt(pos++);
                    if (ch === CH_LBRACE)
                        depth++;
                    else if (ch === CH_RBRACE)
                        depth--;
                }
            }
        }
        else {
            // $var
            while (pos < len) {
                const ch = src.charCodeAt(pos);
                if ((ch >= CH_a && ch <= CH_z) ||
                    (ch >= CH_A && ch <= CH_Z) ||
                    (ch >= CH_0 && ch <= CH_9) ||
                    ch === CH_UNDERSCORE)
                    pos++;
                else
                    break;
            }
        }
        return makeWord(start, pos, c === CH_LPAREN || c === CH_LBRACE);
    }
    function readWordAtom() {
        const start = pos;
        while (pos < len) {
            const c = src.charCodeAt(pos);
            if ((c >= CH_0 && c <= CH_9) ||
                (c >= CH_A && c <= CH_Z) ||
                (c >= CH_a && c <= CH_z) ||
                c === CH_UNDERSCORE ||
                c === 35 // # for base-N literals like 2#101
            ) {
                pos++;
            }
            else
                break;
        }
        // Array subscript: var[expr]
        if (pos > start && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
            const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
            if (close !== -1) {
                pos = close - offset + 1;
            }
            else {
                pos++;
                let depth = 1;
                while (pos < len && depth > 0) {
                    const c = src.charCodeAt(pos);
                    if (c === CH_LBRACKET)
                        depth++;
                    else if (c === CH_RBRACKET)
                        depth--;
                    pos++;
                }
            }
            return makeWord(start, pos, true);
        }
        if (pos === start) {
            // Unknown character — advance to prevent infinite loop
            pos++;
            return makeWord(start, pos);
        }
        return makeWord(start, pos);
    }
    skipWS();
    if (pos >= len)
        return null;
    const start = pos;
    const result = parseBinExpr(0, nestingDepth);
    skipWS();
    if (pos < len) {
        // Unparsed tokens remain: a partial tree would silently drop them, so keep the whole body
        // as one word. With embedded structure its parts still expose nested substitutions.
        if (collector)
            collector.embeddedWords.length = initialWordCount;
        return makeWord(start, trimEnd(src, start, len), collector !== undefined);
    }
    return result;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/parts.js



const computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, undefined, word.pos) : undefined;
function wordPartsResolver(context) {
    return (context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context)));
}
function embeddedPartsResolver(context) {
    return (context.embeddedParts ??
        (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context)));
}
function arrayPartsResolver(context) {
    return (context.arrayParts ??
        (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context)));
}
/**
 * Compute the structural parts of a word by re-scanning the source.
 * This is the "cold path" — only called when consumers actually need parts.
 *
 * Returns undefined for simple words (no quotes, expansions, or special structure).
 */
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
    // Bound the re-lex to the word's span. A word inside a substitution script carries the
    // whole original as its source, so an unbounded scan would overrun the word into an
    // adjacent delimiter (e.g. a backtick or `)` immediately after it). For top-level words
    // word.end is the natural boundary, so the bound is a no-op.
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildWordParts(word.pos);
    return parts ?? undefined;
}
/** Compute structural parts for a word-like span that may contain shell operators or whitespace. */
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
    if (!hasEmbeddedWordStructure(source, word.pos, word.end))
        return undefined;
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
    return parts ?? undefined;
}
function computeArrayElementParts(source, word, depth = 0, context) {
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildArrayElementParts(word.pos);
    return parts ?? undefined;
}
/**
 * Compute parts for an unquoted heredoc body.
 * Heredoc bodies use different scanning rules than shell words: newlines are
 * literal and single/double quotes have no special meaning.
 */
function computeHereDocBodyParts(source, word, depth = 0, context) {
    const lexer = new Lexer(source, word.pos, word.end, false, context);
    lexer._nestingDepth = depth;
    const parts = lexer.buildHereDocParts(word.pos, word.end);
    return parts ?? undefined;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/arithmetic-parts.js





function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
    if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
        return parseArithmeticExpression(body, offset, undefined, depth) ?? undefined;
    }
    const embeddedWords = [];
    const lexer = new Lexer(source, 0, source.length, false, context);
    lexer._nestingDepth = depth;
    const expression = parseArithmeticExpression(body, offset, {
        embeddedWords,
        commandExpansion: (pos, end, text) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text, {
            source,
            start: pos + 2,
            end: end - 1,
            depth: depth + 1,
            parenBoundary: true,
            context,
        }),
        findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
        findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
        findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
        findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
        findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end),
    }, depth) ?? undefined;
    // Past the nesting budget an embedded word keeps its text without parts.
    if (embeddedDepth <= MAX_SYNTAX_NESTING) {
        for (const node of embeddedWords)
            node.parts = computeEmbeddedWordParts(source, node, embeddedDepth, context, true);
    }
    return expression;
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/assignment.js




class ArrayValueImpl {
    type = "ArrayValue";
    pos;
    end;
    #source;
    #depth;
    #context;
    #elements;
    constructor(source, pos, end, depth, context) {
        this.pos = pos;
        this.end = end;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get elements() {
        if (this.#elements)
            return this.#elements;
        const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
        lexer._nestingDepth = this.#depth;
        const elements = [];
        while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
            const token = lexer.next(LexContext.ArrayElement);
            if (token.token !== Token.Word && token.token !== Token.Assignment)
                continue;
            const text = token.raw ? token.value : this.#source.slice(token.pos, token.end);
            const indexed = text.charCodeAt(0) === 91;
            const context = lexer.getSubstitutionContext();
            const source = !indexed && token.raw && token.keywordEligible ? undefined : this.#source;
            const resolver = source === undefined
                ? computeBareWordParts
                : indexed
                    ? arrayPartsResolver(context)
                    : wordPartsResolver(context);
            elements.push(new WordImpl(text, token.pos, token.end, source, resolver, this.#depth));
        }
        this.#elements = elements;
        return elements;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
    }
}
class AssignmentImpl {
    type = "Assignment";
    pos;
    end;
    text;
    #source;
    #depth;
    #context;
    #operatorPos;
    #name = null;
    #append;
    #index;
    #value = null;
    constructor(text, pos, end, source, operatorPos, depth, context) {
        this.pos = pos;
        this.end = end;
        this.text = text;
        this.#source = source;
        this.#operatorPos = operatorPos;
        this.#depth = depth;
        this.#context = context;
    }
    get name() {
        return this.#name ?? this.resolveTarget();
    }
    get append() {
        if (this.#name === null)
            this.resolveTarget();
        return this.#append;
    }
    get index() {
        if (this.#name === null)
            this.resolveTarget();
        return this.#index;
    }
    get value() {
        if (this.#value !== null)
            return this.#value;
        const start = this.#operatorPos + 1;
        const arrayStart = skipLineContinuations(this.#source, start, this.end);
        this.#value =
            this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41
                ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context)
                : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
        return this.#value;
    }
    resolveTarget() {
        const equal = this.#operatorPos - this.pos;
        let nameEnd = equal;
        let appendPos = equal;
        while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
            appendPos -= 2;
        if (this.text.charCodeAt(appendPos - 1) === 43) {
            this.#append = true;
            nameEnd = appendPos - 1;
        }
        const bracket = this.text.indexOf("[");
        if (bracket > 0 && bracket < nameEnd) {
            const close = this.text.lastIndexOf("]", equal);
            if (close > bracket) {
                const start = this.pos + bracket + 1;
                const end = this.pos + close;
                this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
                nameEnd = bracket;
            }
        }
        const name = this.text.slice(0, nameEnd);
        return (this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name);
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            text: this.text,
            name: this.name,
            append: this.append,
            index: this.index,
            value: this.value,
        };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/command.js
const isArgument = (item) => item.type === "Word" || item.type === "Assignment";
class CommandImpl {
    type = "Command";
    pos;
    end;
    name;
    prefix;
    suffix;
    #args;
    #redirects;
    constructor(pos, end, name, prefix, suffix) {
        this.pos = pos;
        this.end = end;
        this.name = name;
        this.prefix = prefix;
        this.suffix = suffix;
    }
    get args() {
        if (this.#args === undefined) {
            const suffix = this.suffix;
            this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
        }
        return this.#args;
    }
    get redirects() {
        if (this.#redirects === undefined) {
            const redirects = [];
            for (const item of this.prefix)
                if (item.type !== "Assignment")
                    redirects.push(item);
            for (const item of this.suffix)
                if (!isArgument(item))
                    redirects.push(item);
            this.#redirects = redirects;
        }
        return this.#redirects;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/heredoc.js

class HereDocBodyImpl {
    type = "HereDocBody";
    pos;
    end;
    text = "";
    #source;
    #depth;
    #context;
    #parts;
    constructor(source, pos, quoted, depth, context) {
        this.pos = pos;
        this.end = pos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
        this.#parts = quoted ? undefined : null;
    }
    get parts() {
        if (this.#parts === null)
            this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
        return this.#parts;
    }
    toJSON() {
        return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
    }
}

;// CONCATENATED MODULE: ./node_modules/unbash/dist/parser.js











Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
    switch (name.length) {
        case 5:
            return name === "local" || name === "alias";
        case 6:
            return name === "export";
        case 7:
            return name === "declare" || name === "typeset";
        case 8:
            return name === "readonly";
        default:
            return false;
    }
}
class ArithmeticCommandImpl {
    type = "ArithmeticCommand";
    pos;
    end;
    body;
    #source;
    #depth;
    #context;
    #expression = null;
    constructor(pos, end, body, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get expression() {
        if (this.#expression === null) {
            this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
        }
        return this.#expression;
    }
    set expression(v) {
        this.#expression = v ?? undefined;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            expression: this.expression,
            body: this.body,
        };
    }
}
class ArithmeticForImpl {
    type = "ArithmeticFor";
    pos;
    end;
    body;
    #initStr;
    #testStr;
    #updateStr;
    #initPos;
    #testPos;
    #updatePos;
    #source;
    #depth;
    #context;
    #initialize = null;
    #test = null;
    #update = null;
    constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
        this.pos = pos;
        this.end = end;
        this.body = body;
        this.#initStr = initStr;
        this.#testStr = testStr;
        this.#updateStr = updateStr;
        this.#initPos = initPos;
        this.#testPos = testPos;
        this.#updatePos = updatePos;
        this.#source = source;
        this.#depth = depth;
        this.#context = context;
    }
    get initialize() {
        if (this.#initialize === null) {
            if (this.#initStr) {
                this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#initialize = undefined;
            }
        }
        return this.#initialize;
    }
    set initialize(v) {
        this.#initialize = v ?? undefined;
    }
    get test() {
        if (this.#test === null) {
            if (this.#testStr) {
                this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#test = undefined;
            }
        }
        return this.#test;
    }
    set test(v) {
        this.#test = v ?? undefined;
    }
    get update() {
        if (this.#update === null) {
            if (this.#updateStr) {
                this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
            }
            else {
                this.#update = undefined;
            }
        }
        return this.#update;
    }
    set update(v) {
        this.#update = v ?? undefined;
    }
    toJSON() {
        return {
            type: this.type,
            pos: this.pos,
            end: this.end,
            initialize: this.initialize,
            test: this.test,
            update: this.update,
            body: this.body,
        };
    }
}
const CASE_TERMINATORS = {
    [Token.DoubleSemi]: ";;",
    [Token.SemiAmp]: ";&",
    [Token.DoubleSemiAmp]: ";;&",
};
const REDIRECT_OPS = {
    ">": ">",
    ">>": ">>",
    "<": "<",
    "<>": "<>",
    "<&": "<&",
    ">&": ">&",
    ">|": ">|",
    "&>": "&>",
    "&>>": "&>>",
};
// Lookup tables for O(1) token classification (replaces sequential comparisons)
const listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
// After one of these Bash is at a command-start position, the only place a reserved-word
// terminator may follow with no separator.
const compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
// Inside `[[ ]]` only an unquoted `!` negates; `'!'` and `\!` are ordinary operands.
function isTestNegation(t) {
    return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
const commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
const UNARY_TEST_OPS = {
    "-a": 1,
    "-b": 1,
    "-c": 1,
    "-d": 1,
    "-e": 1,
    "-f": 1,
    "-g": 1,
    "-h": 1,
    "-k": 1,
    "-p": 1,
    "-r": 1,
    "-s": 1,
    "-t": 1,
    "-u": 1,
    "-v": 1,
    "-w": 1,
    "-x": 1,
    "-z": 1,
    "-n": 1,
    "-o": 1,
    "-N": 1,
    "-S": 1,
    "-L": 1,
    "-G": 1,
    "-O": 1,
    "-R": 1,
};
const BINARY_TEST_OPS = {
    "==": 1,
    "!=": 1,
    "=~": 1,
    "=": 1,
    "-eq": 1,
    "-ne": 1,
    "-lt": 1,
    "-le": 1,
    "-gt": 1,
    "-ge": 1,
    "-nt": 1,
    "-ot": 1,
    "-ef": 1,
    "<": 1,
    ">": 1,
};
const EMPTY_REDIRECTS = [];
const EMPTY_PREFIXES = [];
const EMPTY_ELIFS = [];
function parser_parse(source) {
    return new Parser(source, 0, source.length).run();
}
// Parse a [start, end) window of `source` in place, so the resulting nodes index the original
// source directly. Used to resolve substitution scripts with absolute offsets; not public API.
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
    return new Parser(source, start, end, depth, parenBoundary, undefined, context).run();
}
class SubstitutionLexer extends Lexer {
    boundaries;
    pending;
    context;
    constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
        super(source, boundary.start, boundary.end, parenBoundary, context);
        this._nestingDepth = boundary.depth;
        this.boundaries = boundaries;
        this.pending = pending;
        this.context = context;
    }
    // Keep child boundary requests on this worklist so nested scans stay iterative.
    fork(start, end, parenBoundary = false) {
        return new SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
    }
    findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
        const known = this.context.boundaries?.get(start);
        if (known !== undefined)
            return known <= end ? known : -1;
        const boundary = this.boundaries.get(start);
        if (boundary !== undefined)
            return boundary <= end ? boundary : -1;
        if (!this.boundaries.has(start)) {
            this.boundaries.set(start, undefined);
            this.pending.push({ start, end, depth });
        }
        return -1;
    }
}
function findSubstitutionEnd(source, start, end, depth, context) {
    if (end <= (context.failures?.get(start) ?? -1))
        return -1;
    const boundaries = new Map([[start, undefined]]);
    const pending = [{ start, end, depth }];
    // Resolve nested requests before retrying their enclosing boundary, without growing the JavaScript stack.
    while (pending.length > 0) {
        const count = pending.length;
        const boundary = pending[count - 1];
        const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
        const found = new Parser(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
        if (pending.length === count) {
            boundaries.set(boundary.start, found);
            if (found !== -1)
                substitutionBoundaries(context).set(boundary.start, found);
            else {
                const failures = substitutionFailures(context);
                failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
            }
            pending.pop();
        }
    }
    return boundaries.get(start) ?? -1;
}
class Parser {
    tok;
    source;
    start;
    end;
    depth;
    errors = null;
    syntaxDepth = 0;
    // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
    // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
    constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
        this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
        this.tok._nestingDepth = depth;
        this.source = source;
        this.start = start;
        this.end = end;
        this.depth = depth;
    }
    run() {
        const start = this.start;
        if (this.depth > MAX_SYNTAX_NESTING)
            this.error("maximum substitution nesting depth exceeded", start);
        let shebang;
        if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
            const nl = this.source.indexOf("\n");
            shebang = nl === -1 ? this.source : this.source.slice(0, nl);
        }
        const commands = this.list();
        for (;;) {
            const unexpected = this.tok.peek(LexContext.CommandStart);
            if (unexpected.token === Token.EOF)
                break;
            this.unexpectedToken(unexpected);
            // `In` cannot join `listTerminators`: `list()` shares it, and `in` must not terminate a
            // list inside `for`/`case`.
            if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
                break;
            this.tok.next(LexContext.CommandStart);
            let separator = this.tok.peek(LexContext.CommandStart).token;
            if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
                break;
            while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
                this.tok.next(LexContext.CommandStart);
                separator = this.tok.peek(LexContext.CommandStart).token;
            }
            const recovered = this.list();
            for (let i = 0; i < recovered.length; i++)
                commands.push(recovered[i]);
        }
        const lexerErrors = this.tok._errors;
        if (lexerErrors !== null && lexerErrors.length > 0) {
            const errors = this.errors ?? (this.errors = []);
            for (let i = 0; i < lexerErrors.length; i++)
                errors.push(lexerErrors[i]);
        }
        if (this.errors !== null && this.errors.length > 1)
            this.errors.sort((a, b) => a.pos - b.pos);
        return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? undefined };
    }
    error(message, pos) {
        (this.errors ?? (this.errors = [])).push({ message, pos });
    }
    unexpectedToken(t) {
        this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
    }
    findSubstitutionEnd() {
        this.list();
        return this.acceptEnd(Token.RParen);
    }
    skipSemi() {
        if (this.tok.peek(LexContext.Normal).token === Token.Semi)
            this.tok.next(LexContext.Normal);
    }
    accept(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
            return this.tok.next(ctx);
        return null;
    }
    acceptEnd(token, ctx = LexContext.Normal) {
        if (this.tok.peek(ctx).token === token)
            return this.tok.next(ctx).end;
        return -1;
    }
    skipNewlines(ctx = LexContext.Normal) {
        while (this.tok.peek(ctx).token === Token.Newline)
            this.tok.next(ctx);
    }
    doBody(hasDo) {
        const body = this.list();
        const emptyPos = hasDo ? this.emptyListPos(body) : -1;
        if (emptyPos >= 0)
            this.error("expected command after 'do'", emptyPos);
        return body;
    }
    // Where an empty compound list stopped, or -1. An empty condition is reported only
    // once `then` or `do` follows, so a missing keyword is not reported twice.
    emptyListPos(commands) {
        return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
    }
    makeStatement(command) {
        return {
            type: "Statement",
            pos: command.pos,
            end: command.end,
            command,
            background: undefined,
        };
    }
    // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
    list() {
        const commands = [];
        this.skipNewlines(LexContext.CommandStart);
        let t = this.tok.peek(LexContext.CommandStart).token;
        if (listTerminators[t] || !commandStarts[t])
            return commands;
        const first = this.andOr();
        if (first)
            commands.push(this.makeStatement(first));
        for (;;) {
            t = this.tok.peekFollow(compoundClosers).token;
            if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
                break;
            const isBackground = t === Token.Amp;
            const sepEnd = this.tok.next(LexContext.Normal).end;
            if (isBackground) {
                const stmt = commands[commands.length - 1];
                stmt.background = true;
                stmt.end = sepEnd;
            }
            this.skipNewlines(LexContext.CommandStart);
            t = this.tok.peek(LexContext.CommandStart).token;
            if (listTerminators[t] || !commandStarts[t])
                break;
            const node = this.andOr();
            if (node)
                commands.push(this.makeStatement(node));
        }
        return commands;
    }
    // and_or := pipeline (('&&' | '||') newlines pipeline)*
    andOr() {
        const first = this.pipeline();
        if (!first)
            return null;
        let t = this.tok.peek(LexContext.Normal).token;
        if (t !== Token.And && t !== Token.Or)
            return first;
        const commands = [first];
        const operators = [];
        do {
            const operatorToken = this.tok.next(LexContext.Normal);
            const operator = operatorToken.token === Token.And ? "&&" : "||";
            this.skipNewlines(LexContext.CommandStart);
            const next = this.pipeline();
            if (!next) {
                this.error(`expected command after '${operator}'`, operatorToken.end);
                break;
            }
            operators.push(operator);
            commands.push(next);
            t = this.tok.peek(LexContext.Normal).token;
        } while (t === Token.And || t === Token.Or);
        return {
            type: "AndOr",
            pos: first.pos,
            end: commands[commands.length - 1].end,
            commands,
            operators,
        };
    }
    withRedirects(command) {
        const redirects = this.collectTrailingRedirects();
        if (redirects.length === 0)
            return command;
        return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
    }
    pipeline() {
        let prefixes;
        for (;;) {
            const token = this.tok.peek(LexContext.CommandStart);
            const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
            if (token.token !== Token.Bang && !isTime)
                break;
            const prefix = this.tok.next(LexContext.CommandStart);
            const pos = prefix.pos;
            const keywordEnd = prefix.end;
            let posix;
            let endOfOptions;
            if (isTime) {
                let flag = this.tok.peek(LexContext.CommandStart);
                if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
                    this.tok.next(LexContext.CommandStart);
                    posix = { pos: flag.pos, end: flag.end };
                    flag = this.tok.peek(LexContext.CommandStart);
                }
                if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
                    this.tok.next(LexContext.CommandStart);
                    endOfOptions = { pos: flag.pos, end: flag.end };
                }
            }
            if (prefixes === undefined)
                prefixes = [];
            prefixes.push(isTime
                ? { type: "Time", pos, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions }
                : { type: "Negation", pos, end: keywordEnd });
        }
        const command = this.pipelineCommands();
        if (!prefixes)
            return command;
        const pos = prefixes[0].pos;
        if (command?.type === "Pipeline") {
            command.prefixes = prefixes;
            command.pos = pos;
            return command;
        }
        return {
            type: "Pipeline",
            pos,
            end: command ? command.end : prefixes[prefixes.length - 1].end,
            prefixes,
            commands: command ? [command] : [],
            operators: [],
        };
    }
    pipelineCommands() {
        const first = this.command();
        if (!first)
            return null;
        if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
            return first;
        const commands = [first];
        const operators = [];
        while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
            const pipeToken = this.tok.next(LexContext.Normal);
            const operator = pipeToken.value === "|&" ? "|&" : "|";
            this.skipNewlines(LexContext.CommandStart);
            const cmd = this.command();
            if (!cmd) {
                this.error(`expected command after '${operator}'`, pipeToken.end);
                break;
            }
            operators.push(operator);
            commands.push(cmd);
        }
        if (commands.length === 1) {
            return commands[0];
        }
        const pipeline = {
            type: "Pipeline",
            pos: first.pos,
            end: commands[commands.length - 1].end,
            prefixes: EMPTY_PREFIXES,
            commands,
            operators,
        };
        return pipeline;
    }
    // command := compound_command | function_def | simple_command
    command() {
        let compound;
        switch (this.tok.peek(LexContext.CommandStart).token) {
            case Token.LParen:
                compound = this.subshell();
                break;
            case Token.LBrace:
                compound = this.braceGroup();
                break;
            case Token.If:
                compound = this.ifClause();
                break;
            case Token.For:
                compound = this.forClause();
                break;
            case Token.While:
                compound = this.whileClause();
                break;
            case Token.Until:
                compound = this.untilClause();
                break;
            case Token.Case:
                compound = this.caseClause();
                break;
            case Token.Function:
                return this.functionDef();
            case Token.Select:
                compound = this.selectClause();
                break;
            case Token.DblLBracket:
                compound = this.testCommand();
                break;
            case Token.ArithCmd:
                compound = this.arithCommand();
                break;
            case Token.Coproc:
                return this.coprocCommand();
            case Token.Word:
            case Token.Assignment:
            case Token.Redirect:
                return this.simpleCommandOrFunction(false);
            default:
                return null;
        }
        return this.withRedirects(compound);
    }
    collectTrailingRedirects() {
        let redirects = EMPTY_REDIRECTS;
        while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
            if (redirects === EMPTY_REDIRECTS)
                redirects = [];
            redirects.push(this.readRedirect(LexContext.Normal));
        }
        return redirects;
    }
    // arith_command := (( expr ))
    arithCommand() {
        const tok = this.tok.next(LexContext.CommandStart);
        return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    // coproc := COPROC ([name] compound_command [redirections] | simple_command)
    coprocCommand() {
        const start = this.tok.next(LexContext.CommandStart);
        const pos = start.pos;
        const first = this.tok.peek(LexContext.CommandStart);
        let name;
        // Only a compound command can follow a coprocess name. Decide before parsing
        // a simple command so its assignments and reserved words use the actual name.
        if (first.token === Token.Word) {
            const lookahead = this.tok.fork(first.end, this.end);
            switch (lookahead.peek(LexContext.CommandStart).token) {
                case Token.LParen:
                    // `name ( )` opens a function definition, not a subshell body after a name.
                    lookahead.next(LexContext.CommandStart);
                    if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
                        name = this.readWord(LexContext.CommandStart);
                    break;
                case Token.LBrace:
                case Token.If:
                case Token.For:
                case Token.While:
                case Token.Until:
                case Token.Case:
                case Token.Select:
                case Token.DblLBracket:
                case Token.ArithCmd:
                    name = this.readWord(LexContext.CommandStart);
            }
        }
        const cmd = first.token === Token.Word && name === undefined ? this.simpleCommandOrFunction(true) : this.command();
        if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
            return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
        }
        this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
        const body = cmd
            ? this.makeCompoundList([this.makeStatement(cmd)])
            : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
        return { type: "Coproc", pos, end: body.end, name, body };
    }
    // subshell := '(' list ')'
    subshell() {
        return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
    }
    // Continues a subshell whose '(' the caller already consumed.
    subshellBody(pos) {
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum subshell nesting depth exceeded", pos);
            const closeEnd = this.tok.skipSubshellBody();
            if (closeEnd < 0)
                this.error("expected ')' to close subshell", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Subshell", pos, end, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
            this.error("expected command in subshell", pos);
        const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
        if (closeEnd < 0)
            this.error("expected ')' to close subshell", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
    }
    // brace_group := '{' list '}'
    braceGroup() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum brace group nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.RBrace);
            if (closeEnd < 0)
                this.error("expected '}' to close brace group", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "BraceGroup", pos, end, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const commands = this.list();
        this.syntaxDepth--;
        if (commands.length === 0)
            this.error("expected command in brace group", pos);
        const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
        if (closeEnd < 0)
            this.error("expected '}' to close brace group", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
    }
    // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
    ifClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum if nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Fi);
            if (closeEnd < 0)
                this.error("expected 'fi' to close 'if'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return {
                type: "If",
                pos,
                end,
                clause: this.makeCompoundList([]),
                then: this.makeCompoundList([]),
                elif: EMPTY_ELIFS,
                else: undefined,
            };
        }
        this.syntaxDepth++;
        let command;
        let branchPos = pos;
        for (;;) {
            const clauseCommands = this.list();
            const emptyClausePos = this.emptyListPos(clauseCommands);
            const clause = this.makeCompoundList(clauseCommands);
            this.skipSemi();
            const thenToken = this.accept(Token.Then, LexContext.CommandStart);
            if (!thenToken)
                this.error("expected 'then'", this.tok.getPos());
            else if (emptyClausePos >= 0)
                this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
            const thenCommands = this.list();
            const then_ = this.makeCompoundList(thenCommands);
            if (thenToken && thenCommands.length === 0) {
                this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
                then_.pos = thenToken.end;
                then_.end = thenToken.end;
            }
            if (command) {
                if (command.elif === EMPTY_ELIFS)
                    command.elif = [];
                command.elif.push({
                    type: "Elif",
                    pos: branchPos,
                    end: then_.end,
                    clause,
                    then: then_,
                });
            }
            else {
                command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: undefined };
            }
            this.skipSemi();
            const elif = this.accept(Token.Elif, LexContext.CommandStart);
            if (!elif)
                break;
            branchPos = elif.pos;
        }
        if (this.accept(Token.Else, LexContext.CommandStart)) {
            const elseCommands = this.list();
            const emptyElsePos = this.emptyListPos(elseCommands);
            if (emptyElsePos >= 0)
                this.error("expected command after 'else'", emptyElsePos);
            command.else = this.makeCompoundList(elseCommands);
            this.skipSemi();
        }
        const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'fi' to close 'if'", this.tok.getPos());
        command.end = closeEnd >= 0 ? closeEnd : branchPos;
        this.syntaxDepth--;
        return command;
    }
    // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
    //            | FOR '((' expr '))' [';'|NL] DO list DONE
    forClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
            return this.cStyleFor(pos);
        }
        const name = this.readRequiredWord("for");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
            this.tok.next(LexContext.CommandStart);
            wordlist = [];
            while (this.tok.peek(LexContext.Normal).token === Token.Word) {
                wordlist.push(this.readWord(LexContext.Normal));
            }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum for nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'for'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
    }
    // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
    cStyleFor(pos) {
        const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
        if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
            this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum for nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'for'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return new ArithmeticForImpl(pos, end, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'for'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    whileClause() {
        return this.whileOrUntil("while");
    }
    untilClause() {
        return this.whileOrUntil("until");
    }
    whileOrUntil(kind) {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error(`maximum ${kind} nesting depth exceeded`, pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return {
                type: "While",
                pos,
                end,
                kind,
                clause: this.makeCompoundList([]),
                body: this.makeCompoundList([]),
            };
        }
        this.syntaxDepth++;
        const clauseCommands = this.list();
        const emptyClausePos = this.emptyListPos(clauseCommands);
        const clause = this.makeCompoundList(clauseCommands);
        this.skipSemi();
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        else if (emptyClausePos >= 0)
            this.error(`expected command after '${kind}'`, emptyClausePos);
        const body = this.doBody(hasDo);
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
    }
    // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
    caseClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const word = this.readRequiredWord("case");
        this.skipNewlines(LexContext.CommandStart);
        if (!this.accept(Token.In, LexContext.CommandStart))
            this.error("expected 'in' after 'case' word", this.tok.getPos());
        this.skipNewlines(LexContext.CasePattern);
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum case nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Esac);
            if (closeEnd < 0)
                this.error("expected 'esac' to close 'case'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Case", pos, end, word, items: [] };
        }
        this.syntaxDepth++;
        const items = [];
        // Report only the first grammar error: recovery below would repeat it.
        let invalid = false;
        let t = this.tok.peek(LexContext.CasePattern).token;
        while (t !== Token.Esac && t !== Token.EOF) {
            const itemPos = this.tok.peek(LexContext.Normal).pos;
            this.accept(Token.LParen, LexContext.Normal);
            // pattern := word ('|' word)*
            const pattern = [];
            let expectWord = true;
            let next = this.tok.peek(LexContext.Normal);
            while (next.token !== Token.RParen && next.token !== Token.EOF) {
                const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
                if (valid)
                    expectWord = !expectWord;
                else if (!invalid) {
                    this.unexpectedToken(next);
                    invalid = true;
                }
                const tok = this.tok.next(LexContext.Normal);
                if (tok.token === Token.Word)
                    pattern.push(this.toWord(tok));
                next = this.tok.peek(LexContext.Normal);
            }
            if (expectWord && next.token === Token.RParen && !invalid) {
                this.unexpectedToken(next);
                invalid = true;
            }
            const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
            const cmds = this.list();
            // An empty body belongs where commands would start, not wherever the lexer stopped.
            const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
            const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
            const item = {
                type: "CaseItem",
                pos: itemPos,
                end: itemEnd,
                pattern,
                body: cmds.length > 0
                    ? this.makeCompoundList(cmds)
                    : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
                terminator: undefined,
            };
            const after = this.tok.peek(LexContext.CommandStart);
            t = after.token;
            if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
                const termTok = this.tok.next(LexContext.CommandStart);
                item.terminator = CASE_TERMINATORS[termTok.token];
                item.end = termTok.end;
            }
            else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
                this.unexpectedToken(after);
                invalid = true;
            }
            items.push(item);
            this.skipNewlines(LexContext.CasePattern);
            t = this.tok.peek(LexContext.CasePattern).token;
        }
        const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'esac' to close 'case'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        this.syntaxDepth--;
        return { type: "Case", pos, end, word, items };
    }
    // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
    selectClause() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readRequiredWord("select");
        let wordlist;
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
            this.tok.next(LexContext.CommandStart);
            wordlist = [];
            while (this.tok.peek(LexContext.Normal).token === Token.Word) {
                wordlist.push(this.readWord(LexContext.Normal));
            }
        }
        this.skipSemi();
        this.skipNewlines(LexContext.CommandStart);
        if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
            const bg = this.braceGroup();
            return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
        }
        const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
        if (!hasDo)
            this.error("expected 'do'", this.tok.getPos());
        if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
            this.error("maximum select nesting depth exceeded", pos);
            const closeEnd = this.tok.skipCompoundBody(Token.Done);
            if (closeEnd < 0)
                this.error("expected 'done' to close 'select'", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : pos;
            return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList([]) };
        }
        this.syntaxDepth++;
        const body = this.doBody(hasDo);
        this.syntaxDepth--;
        this.skipSemi();
        const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
        if (closeEnd < 0)
            this.error("expected 'done' to close 'select'", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
    }
    // test_command := [[ test_expr ]]
    testCommand() {
        const pos = this.tok.next(LexContext.CommandStart).pos; // consume [[
        const expr = this.parseTestOr();
        const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
        if (closeEnd < 0)
            this.error("expected ']]' to close '[['", this.tok.getPos());
        const end = closeEnd >= 0 ? closeEnd : pos;
        return { type: "TestCommand", pos, end, expression: expr };
    }
    // test_or := test_and ('||' test_and)*
    parseTestOr() {
        const first = this.parseTestAnd();
        if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
            return first;
        const operands = [first];
        do {
            this.tok.next(LexContext.TestMode);
            operands.push(this.parseTestAnd());
        } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
        return {
            type: "TestLogical",
            pos: first.pos,
            end: operands[operands.length - 1].end,
            operator: "||",
            operands,
        };
    }
    // test_and := test_not ('&&' test_not)*
    parseTestAnd() {
        const first = this.parseTestNot();
        if (this.tok.peek(LexContext.TestMode).token !== Token.And)
            return first;
        const operands = [first];
        do {
            this.tok.next(LexContext.TestMode);
            operands.push(this.parseTestNot());
        } while (this.tok.peek(LexContext.TestMode).token === Token.And);
        return {
            type: "TestLogical",
            pos: first.pos,
            end: operands[operands.length - 1].end,
            operator: "&&",
            operands,
        };
    }
    // test_not := '!' test_not | test_primary
    parseTestNot() {
        let t = this.tok.peek(LexContext.TestMode);
        if (!isTestNegation(t))
            return this.parseTestPrimary();
        const negations = [];
        while (isTestNegation(t)) {
            const bang = this.tok.next(LexContext.TestMode);
            negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
            t = this.tok.peek(LexContext.TestMode);
        }
        const operand = this.parseTestPrimary();
        return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
    }
    // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
    parseTestPrimary() {
        // Grouped: ( expr )
        if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
            const openPos = this.tok.next(LexContext.TestMode).pos;
            if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
                this.error("maximum test group nesting depth exceeded", openPos);
                const closeEnd = this.tok.skipTestGroup();
                if (closeEnd < 0)
                    this.error("expected ')' to close test group", this.tok.getPos());
                const end = closeEnd >= 0 ? closeEnd : openPos;
                const operand = new WordImpl("", openPos, openPos);
                const expression = {
                    type: "TestUnary",
                    pos: openPos,
                    end: openPos,
                    operator: "-n",
                    operand,
                };
                return { type: "TestGroup", pos: openPos, end, expression };
            }
            this.syntaxDepth++;
            const expr = this.parseTestOr();
            this.syntaxDepth--;
            const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
            if (closeEnd < 0)
                this.error("expected ')' to close test group", this.tok.getPos());
            const end = closeEnd >= 0 ? closeEnd : openPos;
            return { type: "TestGroup", pos: openPos, end, expression: expr };
        }
        const first = this.tok.next(LexContext.TestMode);
        if (first.token === Token.And || first.token === Token.Or)
            this.unexpectedToken(first);
        const val = first.value;
        const firstPos = first.pos;
        const firstEnd = first.end;
        // Unary test: -op word, recognized only as written. Bash rejects the operator without an
        // operand, so keep the operator and report the missing word instead of demoting it to a string.
        if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
            if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
                const operand = this.readTestOperand();
                return {
                    type: "TestUnary",
                    pos: firstPos,
                    end: operand.end,
                    operator: val,
                    operand,
                };
            }
            this.error("expected operand after unary test operator", firstEnd);
            const operand = new WordImpl("", firstEnd, firstEnd);
            return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
        }
        // Check for binary op
        const nt = this.tok.peek(LexContext.TestMode);
        if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
            const op = this.tok.next(LexContext.TestMode).value;
            let right;
            if (op === "=~") {
                const token = this.tok.readTestRegexWord();
                right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
            }
            else {
                right = this.readTestOperand();
            }
            const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
            return {
                type: "TestBinary",
                pos: firstPos,
                end: right.end,
                operator: op,
                left,
                right,
            };
        }
        // Standalone word (implicit -n test)
        const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
        return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
    }
    // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
    readTestOperand() {
        const t = this.tok.next(LexContext.TestMode);
        if (t.keywordEligible && (t.value === "<" || t.value === ">"))
            this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
        return this.toWord(t);
    }
    // function_def with 'function' keyword
    functionDef() {
        const pos = this.tok.next(LexContext.CommandStart).pos;
        const name = this.readWord(LexContext.FunctionName);
        let body;
        if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
            const openPos = this.tok.next(LexContext.CommandStart).pos;
            // `(` is the optional empty parameter list only when `)` follows immediately;
            // anything else opens a subshell body, as in `f() ( ... )`.
            if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
                this.tok.next(LexContext.CommandStart);
                this.skipNewlines(LexContext.CommandStart);
                body = this.commandAsBody();
            }
            else {
                body = this.withRedirects(this.subshellBody(openPos));
            }
        }
        else {
            this.skipNewlines(LexContext.CommandStart);
            body = this.commandAsBody();
        }
        return { type: "Function", pos, end: body.end, name, body };
    }
    // simple_command or function_def (word '(' ')' body)
    simpleCommandOrFunction(coproc) {
        const prefix = [];
        const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
        let lastEnd = cmdPos;
        // Assignments and redirects interleave freely; after the first element CommandPrefix
        // keeps the following command name from being read as a reserved word.
        let ctx = LexContext.CommandStart;
        for (;;) {
            const t = this.tok.peek(ctx).token;
            if (t === Token.Assignment) {
                const assignment = this.tok.next(ctx);
                lastEnd = assignment.end;
                prefix.push(this.parseAssignment(assignment));
            }
            else if (t === Token.Redirect) {
                const redirect = this.readRedirect(ctx);
                prefix.push(redirect);
                lastEnd = redirect.end;
            }
            else {
                break;
            }
            ctx = LexContext.CommandPrefix;
        }
        if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
            return new CommandImpl(cmdPos, lastEnd, undefined, prefix, []);
        }
        const nameToken = this.tok.next(LexContext.Normal);
        const keyword = nameToken.keywordEligible ? nameToken.value : "";
        const name = this.toWord(nameToken);
        ctx = isDeclarationCommand(keyword)
            ? LexContext.Declaration
            : keyword === "eval" || keyword === "let"
                ? LexContext.EvalArgument
                : LexContext.Normal;
        lastEnd = name.end;
        const suffix = [];
        if (coproc) {
            while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
                const token = this.tok.next(LexContext.CommandPrefix);
                const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
                suffix.push(word);
                lastEnd = word.end;
            }
        }
        // Check for function definition: word '(' ')' body
        if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
            this.tok.next(LexContext.Normal);
            if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
                this.tok.next(LexContext.Normal);
                this.skipNewlines(LexContext.CommandStart);
                const body = this.commandAsBody();
                return {
                    type: "Function",
                    pos: name.pos,
                    end: body.end,
                    name,
                    body,
                };
            }
        }
        // Collect suffix words and redirects
        for (;;) {
            const st = this.tok.peek(ctx).token;
            if (st === Token.Word || st === Token.Assignment) {
                const token = this.tok.next(ctx);
                const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
                suffix.push(w);
                lastEnd = w.end;
            }
            else if (st === Token.Redirect) {
                const redirect = this.readRedirect(ctx);
                suffix.push(redirect);
                lastEnd = redirect.end;
            }
            else {
                break;
            }
        }
        return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
    }
    readRedirect(ctx) {
        const t = this.tok.next(ctx);
        const tPos = t.pos;
        const tEnd = t.end;
        const descriptor = t.fileDescriptor !== undefined
            ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor }
            : t.variableName !== undefined
                ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName }
                : undefined;
        const hasTarget = t.targetEnd > t.targetPos;
        if (!hasTarget)
            this.error("expected redirect target", t.targetPos);
        if (t.value === "<<" || t.value === "<<-") {
            const r = {
                type: "HereDoc",
                pos: tPos,
                end: tEnd,
                operator: t.value,
                descriptor,
                delimiter: hasTarget
                    ? {
                        type: "HereDocDelimiter",
                        pos: t.targetPos,
                        end: t.targetEnd,
                        text: this.source.slice(t.targetPos, t.targetEnd),
                        value: t.content ?? "",
                        quoted: t.delimiterQuoted,
                    }
                    : undefined,
                body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
                closing: undefined,
            };
            if (hasTarget)
                this.tok.registerHereDocTarget(r);
            return r;
        }
        const target = hasTarget
            ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth)
            : undefined;
        return t.value === "<<<"
            ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target }
            : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target };
    }
    commandAsBody() {
        const cmd = this.command();
        if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
            return cmd;
        this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
        return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
    }
    readWord(ctx) {
        return this.toWord(this.tok.next(ctx));
    }
    // A missing word stays empty and leaves its token to the rest of the clause.
    readRequiredWord(keyword) {
        const t = this.tok.peek(LexContext.Normal);
        if (t.token === Token.Word)
            return this.toWord(this.tok.next(LexContext.Normal));
        if (t.token !== Token.EOF)
            this.error(`expected word after '${keyword}'`, t.pos);
        return new WordImpl("", t.pos, t.pos);
    }
    toWord(tok) {
        const text = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
        // Raw keyword-eligible words have no quotes or expansions to resolve.
        const source = tok.raw && tok.keywordEligible ? undefined : this.source;
        return new WordImpl(text, tok.pos, tok.end, source, source === undefined ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
    }
    toWordFromPosEnd(tok, pos, end) {
        if (tok.pos === pos && tok.end === end)
            return this.toWord(tok);
        return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
    }
    parseAssignment(token) {
        const text = token.raw ? token.value : this.source.slice(token.pos, token.end);
        return new AssignmentImpl(text, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
    }
    makeCompoundList(commands) {
        const p = this.tok.getPos();
        const pos = commands.length > 0 ? commands[0].pos : p;
        const end = commands.length > 0 ? commands[commands.length - 1].end : p;
        return { type: "CompoundList", pos, end, commands };
    }
}

;// CONCATENATED MODULE: ./src/probe/command/shell/words.ts
// The parser would read "<repo root>" as two redirections. Private-use characters hold its place while it parses.
const PLACEHOLDER = /<(?!<)[\p{L}_][\p{L}\p{N}_ ./:-]{0,80}(?<! | \d)>/gu;
const MASKS = { '<': '\ue000', '>': '\ue001', ' ': '\ue002' };
const UNMASKS = { '\ue000': '<', '\ue001': '>', '\ue002': ' ' };
function maskPlaceholders(text) {
    if (!text.includes('<'))
        return text;
    return text.replace(PLACEHOLDER, (placeholder, offset) => text[offset - 1] === '<' ? placeholder : placeholder.replace(/[<> ]/g, (char) => MASKS[char] ?? char));
}
function unmask(text) {
    return text.replace(/[\ue000-\ue002]/g, (char) => UNMASKS[char] ?? char);
}
function toWord(node, source) {
    const { pos, end, text } = node;
    const value = unmask(node.type === 'Word' ? node.value : text);
    const path = text.includes('\\') && node.type === 'Word' ? unmask(pathOf(node)) : value;
    const expands = /[$`]/.test(text) && partsOf(node).some(({ type }) => type.endsWith('Expansion'));
    return { value, path, expands, source, pos, end };
}
/** The parts of a word, with those inside double quotes laid flat. */
function partsOf(node) {
    if (node.type === 'Assignment')
        return node.value.type === 'Word' ? partsOf(node.value) : [];
    return (node.parts ?? []).flatMap((part) => (part.type === 'DoubleQuoted' ? part.parts : part));
}
function pathOf(word) {
    // "app/\[id\]" escapes its brackets; "app\[id]" is a Windows path.
    const escapable = word.text.includes('\\]') ? /[ ()&;'"[\]]/ : /[ ()&;'"]/;
    const bare = (text) => text.replace(/\\(.?)/gs, (_, next) => {
        if (next === '\n')
            return '';
        return escapable.test(next) ? next : `/${next === '\\' ? '' : next}`;
    });
    const quoted = (text) => text.slice(1, -1).replaceAll('\\\n', '').replaceAll('\\', '/');
    const path = (word.parts ?? [word])
        .map(({ type, text }) => (type === 'SingleQuoted' || type === 'DoubleQuoted' ? quoted(text) : bare(text)))
        .join('');
    // In "cd web\ && ls" the backslash ends a Windows path.
    return word.text.endsWith('\\ ') ? path.slice(0, -1) : path;
}

;// CONCATENATED MODULE: ./src/probe/command/shell/parse.ts



function parseShell(source, depth = 0) {
    const script = parser_parse(maskPlaceholders(source.text));
    const errors = script.errors ?? [];
    if (errors.some(({ message }) => /nesting|depth/i.test(message)))
        throw tooDeep();
    const errorAt = errors.reduce((first, { pos }) => Math.min(first, pos), Infinity);
    const reducer = new Reducer(source, errorAt);
    return {
        steps: reducer.all(script.commands, depth),
        error: errors.length > 0 ? reducer.wordNear(errorAt) : undefined,
    };
}
function tooDeep() {
    return new Unreadable(`is nested deeper than the limit of ${MAX_COMMAND_DEPTH}`);
}
function group(scope, steps) {
    return { kind: 'group', scope, steps };
}
/** Turns the parser's tree into steps. */
class Reducer {
    source;
    errorAt;
    constructor(source, errorAt) {
        this.source = source;
        this.errorAt = errorAt;
    }
    all(nodes, depth) {
        if (depth > MAX_COMMAND_DEPTH)
            throw tooDeep();
        return nodes.flatMap((node) => (node && node.pos < this.errorAt ? this.step(node, depth) : []));
    }
    /** The run of text at `offset`, or the last one when the error is that the text ended. */
    wordNear(offset) {
        const { text } = this.source;
        let pos = Math.max(0, Math.min(offset, text.trimEnd().length - 1));
        if (pos < offset)
            while (pos > 0 && /\S/.test(text.charAt(pos - 1)))
                pos -= 1;
        pos += Math.max(0, text.slice(pos).search(/\S/));
        return this.word(/^\S{0,40}/u.exec(text.slice(pos))?.[0] ?? '', pos);
    }
    step(node, depth) {
        const nested = (scope, ...nodes) => group(scope, this.all(nodes, depth + 1));
        switch (node.type) {
            case 'Command':
                return this.call([...(node.name ? [node.name] : []), ...node.args], node, depth);
            case 'Statement':
                return node.background ? group('pipe', [this.step(node.command, depth)]) : this.step(node.command, depth);
            case 'AndOr': {
                const steps = this.all(node.commands, depth);
                return { kind: 'list', items: steps.map((step, index) => ({ operator: node.operators[index - 1], step })) };
            }
            case 'Pipeline': {
                const steps = this.all(node.commands, depth);
                const negated = node.prefixes.some(({ type }) => type === 'Negation');
                return group(negated ? 'negation' : 'block', steps.length > 1 ? steps.map((step) => group('pipe', [step])) : steps);
            }
            case 'CompoundList':
                return group('block', this.all(node.commands, depth));
            case 'Redirected':
                return group('block', [this.step(node.command, depth), this.call([], node, depth)]);
            case 'BraceGroup':
                return nested('block', node.body);
            case 'Subshell':
            case 'Coproc':
                return nested('subshell', node.body);
            case 'Function':
                return nested('function', node.body);
            case 'If':
                return nested('branch', ...[node, ...node.elif].flatMap(({ clause, then }) => [clause, then]), node.else);
            case 'Case':
                return nested('branch', ...node.items.map((item) => item.body));
            case 'While':
                return nested('loop', node.clause, node.body);
            case 'For':
            case 'ArithmeticFor':
            case 'Select':
                return nested('loop', node.body);
            case 'ArithmeticCommand':
                return this.test([], node, depth);
            // [[ … ]] is read as the calls of `test` that it stands for.
            case 'TestCommand':
            case 'TestGroup':
                return nested('block', node.expression);
            case 'TestNot':
                return nested('negation', node.operand);
            case 'TestLogical':
                return group(node.operator === '&&' ? 'block' : 'branch', this.all(node.operands, depth + 1));
            case 'TestUnary':
                return this.test([node.operand], node, depth, node.operator);
            case 'TestBinary':
                return this.test([node.left, node.right], node, depth, '==');
        }
    }
    test(operands, { pos }, depth, operator = '') {
        const call = this.call(operands, { redirects: [] }, depth);
        return { ...call, words: [this.word('test', pos), this.word(operator, pos), ...call.words] };
    }
    call(all, node, depth) {
        const whole = all.filter(({ end }) => end < this.errorAt || this.endsCleanly(end));
        const assignments = node.prefix?.filter((part) => part.type === 'Assignment') ?? [];
        return {
            kind: 'call',
            words: whole.map((word) => toWord(word, this.source)),
            outputs: node.redirects.flatMap((redirect) => redirect.type === 'Redirect' && redirect.operator.includes('>') && redirect.target
                ? toWord(redirect.target, this.source)
                : []),
            substitutions: [...assignments, ...whole].flatMap((word) => this.substitutions(word, depth)),
            cut: whole.length < all.length,
            depth,
        };
    }
    /** `app/` in `cd app/(auth)` is not a word that its author wrote; `web` in `(cd web` is. */
    endsCleanly(end) {
        return end === this.errorAt && this.source.text[end] !== '(';
    }
    substitutions(word, depth) {
        if (!/[(`]/.test(word.text))
            return [];
        return partsOf(word).flatMap((part) => {
            if (part.type !== 'CommandExpansion' && part.type !== 'ProcessSubstitution')
                return [];
            // A script with a source of its own had escaped backticks, and positions that are not the plan's.
            if (!part.script || part.script.source !== undefined || part.script.errors?.length)
                return [];
            return group(part.text.startsWith('`') ? 'backticks' : 'subshell', this.all(part.script.commands, depth + 1));
        });
    }
    word(value, pos) {
        const end = Math.min(pos + value.length, this.source.text.length);
        return { value, path: value, expands: false, source: this.source, pos, end };
    }
}

;// CONCATENATED MODULE: ./src/probe/command/steps.ts
function programOf(step) {
    return step.kind === 'call' ? step.words[0]?.value : undefined;
}
function steps_partsOf(step) {
    return step.kind === 'list' ? step.items.map((item) => item.step) : step.steps;
}
function someCall(step, test) {
    return step.kind === 'call' ? test(step) : steps_partsOf(step).some((part) => someCall(part, test));
}
/** Whether the step ends in `exit`, as in `cd web || { echo "no web"; exit 1; }`. */
function exits(step) {
    if (step.kind === 'call')
        return programOf(step) === 'exit';
    const last = steps_partsOf(step).at(-1);
    return last !== undefined && (step.kind === 'list' || step.scope === 'block' || step.scope === 'subshell') && exits(last);
}

;// CONCATENATED MODULE: ./src/probe/command/walk.ts
// Follows the working directory through a command. There is one walk for both settings: it marks each claim that only
// `checks: extended` grounds.







/** Ways to change directory in other shells. */
const FOREIGN_CD = /^(?:cd|chdir|sl|(?:set|push|pop)-location|cd\.\..*)$/i;
const CD_FLAG = /^(?:-[LPe]+|--|\/d)$/i;
/** What follows `||` without doing the work in another way. */
const NO_WORK = new Set([undefined, 'true', 'false', ':', 'echo', 'printf', 'exit']);
const TOP = { nested: false, wrapped: false, obstacle: undefined, negated: false, hasFallback: false };
function claimsOf(source) {
    const { steps, error } = parseShell(source);
    const walk = new Walk();
    for (const step of steps)
        walk.step(step, TOP);
    if (error)
        walk.claims.push({ kind: 'syntax', form: 'syntax', extended: true, at: 'start', word: error });
    return walk.claims;
}
class Walk {
    claims = [];
    shell = { place: 'start' };
    /** Nothing but `cd` has run so far. */
    leading = true;
    step(step, context) {
        if (step.kind === 'call')
            this.call(step, context);
        else if (step.kind === 'list')
            this.list(step, context);
        else
            this.group(step, context);
    }
    group({ scope, steps }, outer) {
        const before = this.shell;
        const context = { ...outer, nested: outer.nested || !(scope === 'pipe' || steps.length === 1 && scope === 'block') };
        if (scope === 'negation')
            Object.assign(context, { negated: true, obstacle: 'handled' });
        else if (scope !== 'block' && scope !== 'pipe' && scope !== 'subshell')
            context.obstacle = scope;
        // A function runs wherever it is called from.
        const start = scope === 'function' ? { place: 'unknown' } : before;
        this.shell = start;
        for (const step of steps)
            this.step(step, context);
        if (this.shell === start || scope === 'pipe' || scope === 'subshell' || scope === 'backticks')
            this.shell = before;
    }
    list({ items }, context) {
        const lastAlternative = (test) => items.findLastIndex(({ operator, step }) => operator === '||' && !exits(step) && someCall(step, test));
        const lastMove = lastAlternative(changesDirectory);
        const lastFallback = lastAlternative((call) => !NO_WORK.has(programOf(call)));
        /** A `cd` came after something that may have failed, so from then on the shell is in one of two places. */
        let forked = false;
        let fallible = false;
        for (const [index, { operator, step }] of items.entries()) {
            const next = items[index + 1];
            const before = this.shell;
            if (operator === '||' && exits(step)) {
                const { leading } = this;
                this.step(step, { ...context, obstacle: 'branch' });
                Object.assign(this, { shell: before, leading });
                forked = fallible = false;
                continue;
            }
            if (operator === '||' && forked)
                this.shell = { place: 'unknown' };
            const rescued = next?.operator === '||' && !exits(next.step) && step.kind === 'call' && changesDirectory(step);
            const obstacle = operator === '||' ? 'branch' : rescued || index < lastMove ? 'handled' : context.obstacle;
            // In `test -f old && exit 1`, the absence is what is wanted.
            const negated = context.negated || (next?.operator === '&&' && exits(next.step) && isTest(step));
            this.step(step, { ...context, obstacle, negated, hasFallback: context.hasFallback || index < lastFallback });
            if (this.shell === before)
                fallible = true;
            else
                forked ||= fallible;
        }
        if (forked)
            this.shell = { place: 'unknown' };
    }
    call(call, context) {
        const { leading } = this;
        for (const step of call.substitutions)
            this.step(step, { ...context, nested: true });
        const [word, ...operands] = /^(?:builtin|command)$/.test(programOf(call) ?? '') ? call.words.slice(1) : call.words;
        const isCd = word?.value === 'cd';
        this.leading = leading && isCd && !context.nested;
        const at = this.shell.place;
        if (word?.value === 'popd')
            this.popd(word, operands, context);
        else if (isCd || word?.value === 'pushd')
            this.cd(word, operands, call.cut, context);
        else if (word)
            this.program(call, at, context);
        if (call.outputs.length > 0)
            this.claims.push({ kind: 'run', at, words: call.outputs, effect: 'named' });
    }
    cd(program, words, cut, context) {
        const isCd = program.value === 'cd';
        // cmd's /d is a flag only before a path.
        const start = words.findIndex(({ value }, index) => !CD_FLAG.test(value) || (isAbsolute(value) && !words[index + 1]));
        const [operand, ...extra] = start < 0 ? [] : words.slice(start);
        const path = operand?.value === '-' ? undefined : operand?.path;
        const unclear = path === undefined ? cut : /^[-+]/.test(path) || (extra.length > 0 && !isAbsolute(path) && !isDynamic(path));
        const flags = words.slice(0, Math.max(start, 0));
        const claim = this.move(operand ?? program, context.obstacle ?? (unclear ? 'operands' : undefined), {
            path,
            form: isCd ? 'cd' : 'pushd',
            extended: !this.leading,
            mode: flags.some(({ value }) => value.includes('P')) ? 'physical' : 'shell',
        });
        this.shell = { place: claim, pushed: isCd ? this.shell.pushed : this.shell };
    }
    popd(word, operands, context) {
        const { pushed } = this.shell;
        const obstacle = context.obstacle ?? (!pushed || operands.length > 0 ? 'operands' : undefined);
        this.shell = pushed && !obstacle ? pushed : { place: this.move(word, obstacle, { form: 'pushd' }) };
    }
    move(word, obstacle, details) {
        const at = this.shell.place;
        const defaults = { kind: 'directory', form: 'cd', extended: true, mode: 'shell', path: undefined };
        const claim = { ...defaults, ...details, at, word, obstacle };
        this.claims.push(claim);
        return claim;
    }
    program({ words, depth }, at, context) {
        // "Run: cd web", "eval 'cd web'" and "Set-Location web" all move, in ways that are not followed.
        const hidden = toolNamed(words[0]?.path ?? '') ? undefined : words.find(hidesCd);
        if (hidden)
            this.shell = { place: this.move(hidden, 'program') };
        let inner = { words, at, context };
        for (let level = depth; inner && 'words' in inner; level += 1) {
            if (level > MAX_COMMAND_DEPTH)
                throw tooDeep();
            inner = claimProgram(inner.words, inner.at, inner.context, this.claims);
        }
        if (inner)
            this.innerShell(inner.shell, inner.at, inner.context, depth + 1);
    }
    innerShell(text, place, context, depth) {
        const before = this.shell;
        const obstacle = context.obstacle ?? (text.expands ? 'program' : undefined);
        this.shell = { place };
        for (const step of parseShell(asSource(text), depth).steps)
            this.step(step, { ...context, obstacle });
        this.shell = before;
    }
}
function changesDirectory(call) {
    return programOf(call) === 'cd' || programOf(call) === 'pushd';
}
function isTest(step) {
    return someCall(step, (call) => programOf(call) === 'test' || programOf(call) === '[');
}
function hidesCd({ value }, index, [program]) {
    if (index === 0)
        return FOREIGN_CD.test(value);
    return value === 'cd' || (program?.value === 'eval' && /\bcd\b/.test(value));
}

;// CONCATENATED MODULE: ./src/probe/ground/effects.ts


const OUTPUT_FOLDER = /^(?:dist|build|_build|out|output|target|bin|obj|coverage|release|tmp|node_modules|\.?venv|\.next|\.nuxt|\.output|(?:dist|build)[-_].+)$/;
/** The paths inside a word, be it `--out=dist` or a line of Python. */
const PATH_LIKE = /[^\s'"=(),;]+/g;
/** What the programs that ran so far in a command may have left behind. */
class Effects {
    seen = new Set();
    unread = [];
    named = new Set();
    above = new Set();
    add(directory, words, effect) {
        const unknown = effect === 'writes' && words.some(({ path }) => isDynamic(path) || path.endsWith('/.'));
        this.seen.add(unknown ? 'anything' : effect);
        this.unread.push({ directory, words, effect });
    }
    /** `gap` is the first part of `path` that is missing. */
    mayCreate(path, gap, isManifest) {
        this.readNames();
        const missing = [...ancestors(path), path].filter((part) => isWithin(part, gap));
        if (this.above.has(path) || missing.some((part) => this.named.has(part)))
            return 'named';
        if (this.seen.has('anything') || (isManifest && this.seen.has('manifest')))
            return 'scaffold';
        const built = this.seen.has('builds') || this.seen.has('manifest');
        return built && missing.some((part) => OUTPUT_FOLDER.test(baseName(part))) ? 'output' : undefined;
    }
    readNames() {
        for (const { directory, words, effect } of this.unread.splice(0)) {
            const paths = words.flatMap(({ path }) => [path, ...(path.match(PATH_LIKE) ?? [])]);
            const destination = effect === 'writes' ? words.at(-1)?.path : undefined;
            const copies = destination === undefined ? [] : words.map(({ path }) => `${destination}/${baseName(join('.', path))}`);
            for (const written of [...paths, ...copies].filter((path) => !isAbsolute(path))) {
                const path = join(directory, written);
                this.named.add(path);
                for (const folder of ancestors(path))
                    this.above.add(folder);
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/probe/ground/anchors.ts



const TOP_LEVEL = /^(?:\$\(\s*git rev-parse --show-toplevel\s*\)|`git rev-parse --show-toplevel`)(?=\/|$)/;
function startsAtTopLevel(path) {
    return TOP_LEVEL.test(path);
}
/** What a written path is relative to. */
function anchorOf(written, { settings, tree }) {
    const known = settings.checks === 'extended' && startsAtTopLevel(written)
        ? written.replace(TOP_LEVEL, '.')
        : (belowAlias(written, settings.rootAliases) ?? tree.disk.locate(written));
    if (isDynamic(known ?? written))
        return { from: 'dynamic' };
    if (known !== undefined)
        return { from: 'repository', path: known };
    return isAbsolute(written) ? { from: 'absolute' } : { from: 'here', path: written };
}

;// CONCATENATED MODULE: ./src/probe/ground/missing.ts


/** Why something that is missing may be fine all the same. The first reason that applies wins. */
function explain({ kind, paths, alternatives }, scene) {
    const { tree, promises, omissions, effects, site, projectRoot } = scene;
    const absent = paths.map((path) => absence(path, scene));
    const needOf = (candidates) => candidates
        .filter(({ cause }) => cause !== 'file')
        .flatMap(({ real, gap }) => (kind === 'directory' ? directoryNeed(real, gap) : fileNeed(real, gap)));
    const first = (find) => absent.map(find).find((found) => found !== undefined);
    const isThere = (path, anyCase = false) => {
        const found = tree.lookup(path, { anyCase }).kind;
        return kind === 'file' ? found === 'file' || found === 'directory' : found === (kind === 'manifest' ? 'file' : kind);
    };
    const need = needOf(absent);
    if (promises.keeps(need, site))
        return { verdict: 'pending_creation', facts: {} };
    if (paths.some((path) => isThere(path, true)))
        return { verdict: 'case_mismatch', facts: {} };
    const omission = first(({ real, cause }) => (cause === 'file' ? undefined : omissions.explain(real, projectRoot)));
    if (omission)
        return { verdict: 'not_in_checkout', facts: { cause: omission } };
    const creation = first(({ real, gap, cause }) => cause === 'file' ? undefined : effects.mayCreate(real, gap, kind === 'manifest'));
    if (creation)
        return { verdict: 'maybe_created', facts: { cause: creation } };
    if (projectRoot !== '.') {
        // A planner who starts at the repository root declares its files from there too.
        const asDeclared = [...paths, ...alternatives].map((path) => join(projectRoot, path));
        const elsewhere = needOf([...alternatives, ...asDeclared].map((path) => absence(path, scene)));
        if (alternatives.some((path) => isThere(path)) || promises.keeps(elsewhere, site)) {
            return { verdict: 'ambiguous_root', facts: {} };
        }
    }
    return { verdict: 'missing', facts: { cause: absent[0]?.cause, declaredBy: promises.declaredBy(need, site) } };
}
/** What would be a blocker is only a record in a plan that was already executed. */
function blocking(reason, { library, site }) {
    return library.isExecuted(site.plan.file) ? 'stale_target' : reason;
}
/** A path that holds the wrong kind of thing counts as one with a file in its place: nothing can promise it. */
function absence(path, { tree }) {
    const found = tree.lookup(path);
    return found.kind === 'missing' ? found : { kind: 'missing', real: path, gap: path, cause: 'file' };
}

;// CONCATENATED MODULE: ./src/probe/ground/directory.ts



const REPOSITORY = {
    path: '.',
    real: '.',
    word: undefined,
    form: undefined,
    alternative: undefined,
    anchored: true,
    promised: undefined,
};
function startOf({ projectRoot, tree }) {
    const found = tree.lookup(projectRoot);
    const real = found.kind === 'directory' ? found.real : projectRoot;
    return { ...REPOSITORY, path: projectRoot, real, alternative: projectRoot === '.' ? undefined : '.', anchored: false };
}
/** `from` is undefined when the directory before this one did not resolve. */
function groundDirectory(claim, from, scene) {
    const { word, form, path: written } = claim;
    const refuse = (verdict, details) => ({
        outcome: { verdict, word, form, target: null, ...details },
    });
    const anchor = written === undefined ? { from: 'dynamic' } : anchorOf(written, scene);
    const isCore = scene.settings.checks === 'core';
    // One finding says that the rest went unchecked; what follows from it needs no other.
    const followsAFinding = from === undefined && claim.at !== 'unknown';
    if (followsAFinding && (anchor.from === 'here' || anchor.from === 'dynamic' || claim.obstacle))
        return {};
    if (claim.obstacle)
        return refuse('unsupported_form', { facts: { cause: claim.obstacle } });
    if (claim.extended && isCore)
        return refuse('unsupported_form', { facts: { cause: 'core' }, checkableWith: 'checks' });
    if (anchor.from === 'absolute') {
        return refuse('outside_root', { facts: { cause: 'absolute' }, checkableWith: 'root-aliases' });
    }
    if (anchor.path === undefined) {
        const setting = written?.startsWith('~/') ? 'root-aliases' : isCore && startsAtTopLevel(written ?? '') ? 'checks' : undefined;
        return refuse('dynamic_path', { checkableWith: setting });
    }
    const base = anchor.from === 'repository' ? REPOSITORY : from;
    return base ? enter(claim, base, anchor.path, scene) : refuse('unsupported_form', { facts: { cause: 'origin' } });
}
function enter(claim, base, relative, scene) {
    const { tree } = scene;
    const { word, form } = claim;
    const { path, found } = resolve(claim.mode, base, relative, scene);
    const alternative = base.alternative === undefined ? undefined : tree.join(base.alternative, relative);
    const reached = { ...base, path, real: path, word, form, alternative, promised: undefined };
    const outcome = { word, form, target: path };
    if (base.promised !== undefined && isWithin(path, base.promised)) {
        return { outcome: { ...outcome, verdict: 'pending_creation' }, directory: { ...reached, promised: base.promised } };
    }
    if (isBareClimb(reached, scene)) {
        return { outcome: { ...outcome, verdict: 'outside_root', facts: { cause: 'climb' } }, directory: reached };
    }
    if (found.kind === 'directory')
        return { outcome: { ...outcome, verdict: 'ok' }, directory: { ...reached, real: found.real } };
    if (found.kind === 'outside')
        return { outcome: { ...outcome, verdict: 'outside_root', facts: { cause: 'link' } } };
    const alternatives = alternative === undefined ? [] : [alternative];
    const { verdict, facts } = explain({ kind: 'directory', paths: [path], alternatives }, scene);
    return {
        outcome: { ...outcome, verdict: verdict === 'missing' ? blocking('missing_dir', scene) : verdict, facts },
        ...(verdict === 'pending_creation' && { directory: { ...reached, promised: path } }),
    };
}
/** Resolves as bash does: by text if that leads to a directory, else through the links. */
function resolve(mode, base, relative, { tree }) {
    const start = mode === 'shell' ? base.path : base.real;
    const path = tree.join(start, relative);
    if (base.promised !== undefined || !relative.split('/').includes('..'))
        return { path, found: tree.lookup(path) };
    const physical = tree.lookup(child(base.real, relative));
    // The shell cannot climb back out of a folder that is not there: `cd gone/../web` fails.
    const detour = physical.kind === 'missing' && mode !== 'program' && !isWithin(physical.real, physical.gap);
    if (detour && physical.cause !== 'beyond-workspace')
        return { path: physical.gap, found: physical };
    const logical = tree.lookup(path);
    if (physical.kind === 'missing' || physical.kind === 'file')
        return { path, found: logical };
    if (mode !== 'physical' && logical.kind === 'directory')
        return { path, found: logical };
    return { path: physical.kind === 'directory' ? physical.real : path, found: physical };
}
/** The path ends at an ancestor of the project root. What lies there differs between machines and worktrees. */
function isBareClimb({ path, anchored }, { projectRoot }) {
    if (leavesRepository(path))
        return path.endsWith('..');
    return !anchored && path !== projectRoot && isWithin(projectRoot, path);
}

;// CONCATENATED MODULE: ./src/probe/ground/scripts.ts

/** Whether the word is known to name a script, rather than a binary such as `pnpm vitest`. */
function isScript({ word: { value }, mayBeBinary }, { inventory }) {
    if (!mayBeBinary || value === 'test' || value === 'start' || value.includes(':'))
        return true;
    const packages = inventory.packages('package.json');
    return (packages.some(({ scripts }) => scripts.has(value)) &&
        !packages.some(({ dependencies }) => dependencies.has(value)));
}
/** Whether it is certain that the package cannot run the script. */
function lacksScript(script, tool, found, scene) {
    const name = script.word.value;
    if (found.unreadable || found.scripts.has(name))
        return false;
    if (script.mayBeBinary && found.dependencies.has(name))
        return false;
    const builtin = tool.builtinScripts && Object.hasOwn(tool.builtinScripts, name) ? tool.builtinScripts[name] : undefined;
    if (builtin === null || (builtin !== undefined && scene.tree.exists(child(found.dir, builtin))))
        return false;
    const shared = tool.sharesScripts && name.includes(':');
    if (shared && scene.inventory.members(found.dir).some(({ scripts }) => scripts.has(name)))
        return false;
    return isScript(script, scene);
}

;// CONCATENATED MODULE: ./src/probe/ground/manifest.ts




function groundManifest(claim, directory, scene) {
    const { names, parents } = claim.manifest;
    const { program, script } = claim;
    const outcome = (verdict, facts) => ({
        verdict,
        form: directory.form ?? claim.form,
        word: directory.word ?? script?.word ?? claim.word,
        target: directory.path,
        manifest: names[0],
        script: script?.word.value,
        facts: { program, lacks: names[0], ...(directory.word ? {} : { written: '' }), ...facts },
    });
    if (directory.promised !== undefined)
        return outcome('pending_creation');
    const searched = parents === 'never' ? [directory.real] : scene.tree.upFrom(directory.real);
    const file = nearest(searched, names, scene);
    const state = file === undefined ? undefined : readScript(claim, file, scene);
    const isOwn = file !== undefined && paths_parent(file) === directory.real;
    if (state && (isOwn || parents !== 'inherited')) {
        if (state === 'ok')
            return { ...outcome('ok'), manifest: baseName(file ?? '') };
        return state === 'lacking' ? outcome('script_missing') : outcome('manifest_unreadable', { cause: state });
    }
    if (!claim.required && !(script && isScript(script, scene)))
        return undefined;
    const nearer = file === undefined ? searched : searched.slice(0, searched.indexOf(paths_parent(file)));
    const paths = (folders) => folders.flatMap((folder) => names.map((name) => child(folder, name)));
    const alternatives = paths(directory.alternative === undefined ? [] : [directory.alternative]);
    const { verdict, facts } = explain({ kind: 'manifest', paths: paths(nearer), alternatives }, scene);
    if (verdict !== 'missing')
        return outcome(verdict, facts);
    if (file !== undefined) {
        const mayGainIt = scene.promises.keeps(fileNeed(file, file), scene.site);
        if (state !== 'lacking' || script?.optional || mayGainIt)
            return outcome('manifest_inherited');
    }
    // Only what the command itself names, and is sure to need, can block.
    if (directory.word && claim.certain)
        return outcome(blocking('no_manifest', scene), { ...facts, file });
    if (scene.settings.checks === 'core')
        return undefined;
    const target = child(directory.path, names[0]);
    return { ...outcome('path_missing', { ...facts, written: '' }), word: claim.word, target };
}
/** A manifest that is a link out of the workspace is there, as far as anyone can tell. */
function nearest(folders, names, { tree }) {
    for (const folder of folders) {
        for (const name of names) {
            const { kind } = tree.lookup(child(folder, name));
            if (kind === 'file' || kind === 'outside')
                return child(folder, name);
        }
    }
    return undefined;
}
function readScript(claim, file, scene) {
    if (baseName(file) !== 'package.json')
        return 'ok';
    const found = scene.manifests.package(file);
    return found.unreadable ?? (claim.script && lacksScript(claim.script, claim.tool, found, scene) ? 'lacking' : 'ok');
}

;// CONCATENATED MODULE: ./src/probe/ground/file.ts






/** Never committed, whether or not a `.gitignore` says so. */
const INSTALLED = /(?:^|\/)(?:node_modules|\.git|\.?venv)(?:\/|$)/;
/** jest and playwright read a filter as a regular expression. */
const PATTERN = /[|^+(]|\/\./;
function groundFile(claim, directory, scene) {
    const { tree } = scene;
    const { rule, word, form, program } = claim;
    const anchor = anchorOf(claim.path, scene);
    if (anchor.path === undefined || anchor.path === '')
        return undefined;
    const fromHere = anchor.from === 'here';
    const pathsFrom = (base) => {
        const path = tree.join(base, anchor.path);
        if (rule.inside && tree.lookup(path).kind === 'directory')
            return [child(path, rule.inside)];
        return [path, ...(rule.suffixes ?? []).map((suffix) => path + suffix)];
    };
    const paths = pathsFrom(fromHere ? directory.real : '.');
    const [target = ''] = paths;
    const outcome = (verdict, facts) => {
        return { verdict, form, word, target, facts: { program, ...facts } };
    };
    if (directory.promised !== undefined && isWithin(target, directory.promised))
        return outcome('pending_creation');
    if (INSTALLED.test(target) || !tree.holds(target) || tree.lookup(target).kind === 'outside')
        return undefined;
    if (paths.some((path) => tree.exists(path)))
        return outcome('ok');
    const alternatives = fromHere && directory.alternative !== undefined ? pathsFrom(directory.alternative) : [];
    const { verdict, facts } = explain({ kind: 'file', paths, alternatives }, scene);
    if (verdict === 'pending_creation')
        return outcome(verdict);
    if (rule.match === 'filter') {
        const matched = matchFilter(isWithin(target, directory.real) ? relativeTo(directory.real, target) : target, directory, scene);
        if (matched)
            return outcome(matched);
        if (PATTERN.test(word.path) || leavesRepository(target))
            return undefined;
    }
    if (claim.mayBeProse || facts.cause === 'ignored' || facts.cause === 'named')
        return undefined;
    if (verdict !== 'missing')
        return outcome(verdict, facts);
    return outcome('path_missing', { ...facts, cause: rule.match === 'filter' ? 'filter' : 'absent' });
}
function matchFilter(filter, { real }, scene) {
    const { inventory, promises, site } = scene;
    if (inventory.hasPathWith(real, filter))
        return 'ok';
    const text = filter.toLowerCase();
    for (const key of promises.keysNear(site)) {
        const path = pathOfKey(key);
        const matches = path !== undefined && isWithin(path, real) && relativeTo(real, path).toLowerCase().includes(text);
        if (matches && promises.keeps([key], site))
            return 'pending_creation';
    }
    return undefined;
}
/** `cargo --lib` needs `src/lib.rs`, unless the manifest puts the library elsewhere or is a workspace's. */
function groundLibrary(claim, directory, scene) {
    const file = nearest(scene.tree.upFrom(directory.real), ['Cargo.toml'], scene);
    if (file === undefined || directory.promised !== undefined)
        return undefined;
    const data = scene.manifests.toml(file);
    if (!dig(data, 'package') || dig(data, 'lib', 'path') || dig(data, 'workspace', 'default-members'))
        return undefined;
    const library = { ...claim, kind: 'file', program: 'cargo --lib', path: 'src/lib.rs', mayBeProse: false };
    const crate = { ...directory, real: paths_parent(file), alternative: undefined };
    const outcome = groundFile({ ...library, rule: { match: 'path' } }, crate, scene);
    return outcome && { ...outcome, facts: { ...outcome.facts, written: '' } };
}

;// CONCATENATED MODULE: ./src/probe/ground/selector.ts





const STYLES = {
    npm: { path: /./, folders: true },
    pnpm: { path: /^\./, unscoped: true, folders: true },
    yarn: {},
    bun: { path: /^\./ },
    turbo: { path: /^\./ },
    cargo: {},
};
/** Exclusions, git ranges, variables and placeholders. */
const UNKNOWABLE = /^!|[$`<[?%~]|.\{/;
/** "and its dependencies", "and its dependents". */
const RELATIVES = /^\.\.\.\^?|\^?\.\.\.$/g;
function groundSelectors(claim, directory, scene) {
    const { form, program, script, style, tool } = claim;
    const manifest = style === 'cargo' ? 'Cargo.toml' : 'package.json';
    const outcome = (verdict, word, target = null) => {
        return { verdict, form, word, target, manifest, script: script?.word.value, facts: { program, lacks: manifest } };
    };
    if (directory.promised !== undefined)
        return { outcome: outcome('pending_creation', claim.word) };
    const unknowable = claim.selectors.some(({ path }) => UNKNOWABLE.test(path) || isAbsolute(path));
    if (unknowable || leavesRepository(directory.real))
        return {};
    const packages = style === 'cargo' ? scene.inventory.packages(manifest) : scene.inventory.members(directory.real);
    const selected = new Set();
    for (const word of claim.selectors) {
        const selector = word.path.replace(RELATIVES, '').replace(/^\{(.*)\}$/, './$1');
        const matches = packages.filter((found) => selects(selector, STYLES[style], found, directory.real));
        for (const found of matches)
            selected.add(found);
        if (matches.length > 0)
            continue;
        if (scene.promises.keeps(newManifestNeed(manifest), scene.site))
            return { outcome: outcome('pending_creation', word) };
        // cargo also selects dependencies.
        const mayBeUnseen = packages.some((found) => found.unreadable && baseName(found.dir) === baseName(selector)) ||
            (style === 'cargo' && (selector.includes('@') || packages.some((found) => found.dependencies.has(selector)))) ||
            scene.tree.disk.leftOut().some((file) => baseName(file) === manifest);
        return mayBeUnseen ? {} : { outcome: outcome('workspace_missing', word) };
    }
    const [first, ...others] = selected;
    const exact = claim.selectors.every(({ path }) => !path.includes('...'));
    const target = first && others.length === 0 && exact ? first.dir : null;
    const lacking = script && exact && [...selected].every((found) => lacksScript(script, tool, found, scene));
    return {
        outcome: outcome(lacking ? 'script_missing' : 'ok', claim.word, target),
        ...(target !== null && { directory: { ...directory, path: target, real: target, alternative: undefined } }),
    };
}
function selects(selector, style, { name = '', dir }, from) {
    if (matchesWildcard(selector, name) || (style.unscoped && matchesWildcard(selector, baseName(name))))
        return true;
    if (!style.path?.test(selector))
        return false;
    const path = join(from, selector);
    return mayMatch(path, dir) || (style.folders === true && isWithin(dir, path));
}

;// CONCATENATED MODULE: ./src/probe/ground/ground.ts




/** Holds a command's claims against the checkout, in order. */
function ground(claims, scene) {
    const outcomes = new Map();
    const reached = new Map([['start', startOf(scene)]]);
    const workedIn = new Set(claims.flatMap((claim) => (claim.kind === 'directory' || claim.kind === 'run' ? [] : [claim.at])));
    for (const claim of claims) {
        const from = reached.get(claim.at);
        if (claim.kind === 'run') {
            scene.effects.add(from?.real ?? scene.projectRoot, claim.words, claim.effect);
            continue;
        }
        const { outcome, directory } = groundClaim(claim, from, scene);
        if (outcome)
            outcomes.set(claim, outcome);
        if (directory)
            reached.set(claim, directory);
        // `cd .. && cd frontend` is one climb, and it names a folder.
        const passesThrough = outcome && claim.kind === 'directory' && from && isBareClimb(from, scene);
        if (passesThrough && !workedIn.has(claim.at))
            outcomes.delete(claim.at);
    }
    return [...outcomes.values()];
}
function groundClaim(claim, from, scene) {
    if (claim.kind === 'directory')
        return groundDirectory(claim, from, scene);
    // With no directory in sight, a manifest is an extended check too.
    const extended = claim.extended || from?.word === undefined;
    if (!from || (extended && scene.settings.checks === 'core') || isBareClimb(from, scene))
        return {};
    switch (claim.kind) {
        case 'package':
            return groundSelectors(claim, from, scene);
        case 'manifest':
            return { outcome: groundManifest(claim, from, scene) };
        case 'file':
            return { outcome: groundFile(claim, from, scene) };
        case 'library':
            return { outcome: groundLibrary(claim, from, scene) };
        case 'syntax':
            return { outcome: { verdict: 'unparsable_command', form: claim.form, word: claim.word, target: null } };
    }
}

;// CONCATENATED MODULE: ./src/probe/row.ts
// One command -> one row of the report.









function rowOf(command, plan, knowledge) {
    const { settings } = knowledge;
    const projectRoot = settings.projectRoot ?? projectRootOf(plan.file);
    const source = unwrap(command.text);
    const sentinel = isSentinel(source);
    const scene = { ...knowledge, site: { plan, task: command.task }, projectRoot, effects: new Effects() };
    const outcomes = sentinel ? [] : ground(claimsOf(source), scene);
    const place = placer(command);
    const found = faultsOf(outcomes).map((fault) => ({ fault, finding: findingOf(fault, place, command, settings) }));
    const worst = found.find(({ finding }) => finding.severity === 'blocker') ??
        found.find(({ finding }) => finding.severity === 'warning');
    const silent = ['pending_creation', 'ok'];
    const status = worst
        ? REASONS[worst.fault.verdict].status
        : (silent.find((verdict) => outcomes.some((outcome) => outcome.verdict === verdict)) ?? 'not_applicable');
    const shown = worst?.fault ?? representative(outcomes.filter(({ verdict }) => verdict === status));
    return {
        command: command.text,
        status,
        severity: worst?.finding.severity ?? 'none',
        reason: worst?.fault.verdict ?? null,
        form: shown?.form ?? null,
        rawTarget: shown ? place(shown.word).rawTarget : null,
        target: shown?.target ?? null,
        manifest: shown?.manifest ?? null,
        script: shown?.script ?? null,
        sentinel,
        base: projectRoot,
        plan: baseName(plan.file),
        task: command.task?.name ?? '',
        file: plan.file,
        line: command.line,
        findings: found.map(({ finding }) => finding),
    };
}
/** Each thing that is wrong, once. A syntax error is worth a finding only when there is no other. */
function faultsOf(outcomes) {
    const faults = new Map();
    for (const outcome of outcomes) {
        const { verdict, target, word, script = '', manifest = '' } = outcome;
        if (verdict === 'ok' || verdict === 'pending_creation')
            continue;
        if (verdict === 'unparsable_command' && faults.size > 0)
            continue;
        const key = [verdict, target ?? word.path, manifest, verdict === 'script_missing' ? script : ''].join('\0');
        if (!faults.has(key))
            faults.set(key, { ...outcome, verdict });
    }
    return [...faults.values()];
}
/** A silent row shows its first tool's manifest, else where its last `cd` leads, else its first target. */
function representative(outcomes) {
    return outcomes.find(({ manifest }) => manifest) ?? outcomes.findLast(({ form }) => form === 'cd') ?? outcomes[0];
}
/** Finds a word in the plan's file. A word that runs over several lines is placed by its first. */
function placer(command) {
    const positionOf = positionsIn(command.text);
    return (word) => {
        const [start, end] = rangeOf(word);
        const [rawTarget = ''] = command.text.slice(start, end).split('\n', 1);
        const within = positionOf(start);
        const column = within.column + (within.line === 1 ? command.column - 1 : 0);
        return { rawTarget, line: command.line + within.line - 1, column, endColumn: column + rawTarget.length };
    };
}
function findingOf(fault, place, command, settings) {
    const { verdict: reason, word, target, script, checkableWith } = fault;
    const { rawTarget, ...position } = place(word);
    const commented = command.silenced?.get(reason);
    const suppressed = commented ?? (settings.ignore.includes(reason) ? 'ignored by the settings' : undefined);
    return {
        reason,
        severity: suppressed === undefined ? REASONS[reason].severity : 'none',
        message: REASONS[reason].message({ written: spelling(word), target, script, ...fault.facts }),
        rawTarget,
        target,
        ...position,
        ...(checkableWith && { checkableWith }),
        ...(suppressed !== undefined && { suppressed }),
    };
}

;// CONCATENATED MODULE: ./src/probe/prober.ts




/** A flood of broken tags is one fact about a plan, not thousands. */
const MAX_PROBLEMS_A_PLAN = 20;
/** Probes plans one at a time, each once. */
class Prober {
    library;
    knowledge;
    results = new Map();
    constructor(library, settings) {
        this.library = library;
        this.knowledge = gatherKnowledge(library, settings);
    }
    probe(file) {
        return cached(this.results, file, () => {
            const plan = this.library.read(file);
            if (plan instanceof Unreadable) {
                return { skipped: 'unreadable', rows: [], problems: [{ file, line: null, message: plan.message }] };
            }
            if (plan.superseded)
                return { skipped: 'superseded', rows: [], problems: [] };
            const rows = [];
            const problems = plan.problems.map((problem) => ({ file, ...problem }));
            for (const command of plan.commands) {
                const row = attempt(() => rowOf(command, plan, this.knowledge));
                if (row instanceof Unreadable)
                    problems.push({ file, line: command.line, message: `has a command that ${row.message}` });
                else
                    rows.push(row);
            }
            const more = problems.splice(MAX_PROBLEMS_A_PLAN).length;
            if (more > 0)
                problems.push({ file, line: null, message: `has ${more} more commands that could not be read` });
            return { skipped: null, rows, problems };
        });
    }
}

;// CONCATENATED MODULE: ./src/probe/report.ts

function describeProblem({ file, line, message }) {
    return file === null ? message : `${file}${line === null ? '' : `:${line}`} ${message}`;
}
function assemble(parts) {
    const { checks, commands, problems, plans, phases } = parts;
    const present = new Set(commands.map((row) => row.status));
    if (problems.length > 0)
        present.add('unresolvable');
    const count = (severity) => commands.filter((row) => row.severity === severity).length;
    return {
        schemaVersion: 1,
        status: STATUSES.find((status) => present.has(status)) ?? 'not_applicable',
        checks,
        commands,
        counts: { blocker: count('blocker'), warning: count('warning'), total: commands.length },
        readError: problems.map(describeProblem).join('\n') || null,
        problems,
        plans,
        phases,
    };
}

;// CONCATENATED MODULE: ./src/probe/probe.ts
// The probe's entry points: a checkout and a choice of plans in, the whole verdict out.







function probe(tree, selection, settings) {
    const files = sortNaturally(new Set(selection.files));
    const named = new Set([...(selection.named?.files ?? []), ...(selection.named?.phases ?? [])]);
    const refused = new Set(selection.problems?.map((problem) => problem.file));
    const prober = new Prober(new Library(tree, files), settings);
    const results = files.map((file) => {
        const passedOver = isArchived(file) && !named.has(file) && !named.has(phaseOf(file));
        if (!passedOver && !refused.has(file))
            return { file, ...prober.probe(file) };
        return { file, skipped: passedOver ? 'archived' : 'unreadable', rows: [], problems: [] };
    });
    const prior = new PriorCommands(prober);
    const phases = results.flatMap(({ file, skipped }) => (skipped === 'archived' ? [] : phaseOf(file)));
    return assemble({
        checks: settings.checks,
        commands: results.flatMap(({ rows }) => rows),
        problems: [...(selection.problems ?? []), ...results.flatMap(({ problems }) => problems)],
        plans: results.map(({ file, skipped }) => ({ file, skipped })),
        phases: sortNaturally(new Set([...phases, ...(selection.named?.phases ?? [])])).map((dir) => {
            const commands = attempt(() => prior.of(dir));
            return { dir, prior_verify_commands: commands instanceof Unreadable ? [] : commands };
        }),
    });
}
/** `prior_verify_commands` for a phase that need not exist yet, or for the one in the folder `dir`. */
function priorCommands(tree, phase, settings) {
    const prior = new PriorCommands(new Prober(new Library(tree, []), settings));
    return 'dir' in phase ? prior.of(phase.dir) : prior.before(phase.series, phase.number);
}

;// CONCATENATED MODULE: ./src/render/escape.ts
// Plan text, task names and file names stay text wherever they are shown.
/** Control characters, line separators, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** One line with no escape code. Each character stays one character, so columns hold. */
function printable(text) {
    return text.replace(UNPRINTABLE, (char) => (/[\t\n\r]/.test(char) ? ' ' : '\ufffd'));
}
/** The runner obeys `##[…]` anywhere in a line of a job's log, and `::…` at its start. The CLI's output lands there too. */
function logLine(text) {
    return printable(text)
        .replaceAll('##[', '#\uff03[')
        .replace(/^(\s*)::/, '$1:\uff1a');
}
/** Text for Markdown, also inside a table: no markup, HTML, link, mention or emoji code survives. */
function markdown(text) {
    return printable(text).replace(/[&<>[\]*~`|\\#!$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=[/a-z+-])|(?<=www)\./gi, (char) => {
        return NAMED_ENTITIES[char] ?? `&#${char.charCodeAt(0)};`;
    });
}
const NAMED_ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

;// CONCATENATED MODULE: ./src/render/json.ts

/** JSON leaves these raw, but a terminal or a runner's log acts on them. */
const ACTIVE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g;
const ITEMS_A_PIECE = 200;
/** Indented JSON, in pieces: a large report is never one string. */
function* jsonPieces(value) {
    if (!isRecord(value)) {
        yield `${json_stringify(value)}\n`;
        return;
    }
    let separator = '{\n';
    for (const [key, member] of Object.entries(value)) {
        yield `${separator}  ${json_stringify(key)}: `;
        separator = ',\n';
        if (!Array.isArray(member) || member.length === 0) {
            yield json_stringify(member).replaceAll('\n', '\n  ');
            continue;
        }
        for (let start = 0; start < member.length; start += ITEMS_A_PIECE) {
            // The extra array indents the items; its brackets are cut off again.
            const items = json_stringify([member.slice(start, start + ITEMS_A_PIECE)]).slice('[\n  ['.length, -'\n  ]\n]'.length);
            yield (start === 0 ? '[' : ',') + items;
        }
        yield '\n  ]';
    }
    yield '\n}\n';
}
function json_stringify(value) {
    return JSON.stringify(value, null, 2).replace(ACTIVE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

;// CONCATENATED MODULE: ./src/render/digest.ts
// What every rendering says about a report.

const MAX_LINES_NAMED = 10;
/** In the report's order. */
function noticesOf(report) {
    const shown = report.commands.flatMap((row) => row.findings.filter(({ severity }) => severity !== 'none').map((finding) => ({ row, finding })));
    const groups = groupBy(shown, ({ row, finding }) => finding.severity === 'blocker' ? finding : `${row.file}\0${finding.message}`);
    return [...groups.values()].flatMap(([first, ...others]) => {
        const lines = others.map(({ finding }) => finding.line);
        return first ? { ...first, message: first.finding.message + alsoOn(lines) } : [];
    });
}
function blockersFirst(notices) {
    const isBlocker = ({ finding }) => finding.severity === 'blocker';
    return [...notices.filter(isBlocker), ...notices.filter((notice) => !isBlocker(notice))];
}
function alsoOn(lines) {
    if (lines.length === 0)
        return '';
    const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : '';
    return ` Also on ${lines.length === 1 ? 'line' : 'lines'} ${lines.slice(0, MAX_LINES_NAMED).join(', ')}${more}.`;
}
function count(number, noun) {
    return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
function tallyOf({ commands, plans }) {
    const having = (status) => commands.filter((row) => row.status === status).length;
    const [unresolvable, notApplicable] = [having('unresolvable'), having('not_applicable')];
    const skipped = plans.filter((plan) => plan.skipped !== null).length;
    return {
        checked: commands.length - unresolvable - notApplicable,
        pending: having('pending_creation'),
        unresolvable,
        notApplicable,
        silenced: commands.flatMap((row) => row.findings).filter((finding) => finding.suppressed !== undefined).length,
        plans: plans.length - skipped,
        skipped,
    };
}
/** "1 blocker, 2 warnings". What could not be read is never left out of it. */
function headline({ counts, problems }) {
    const unread = problems.length > 0 ? `, ${count(problems.length, 'read error')}` : '';
    return `${count(counts.blocker, 'blocker')}, ${count(counts.warning, 'warning')}${unread}`;
}
function coverage(report) {
    const { checked, silenced, plans, skipped } = tallyOf(report);
    const { total } = report.counts;
    return [
        `${count(total, 'command')} in ${count(plans, 'plan')}: ${checked} checked, ${total - checked} not checked.`,
        `${count(skipped, 'plan')} skipped.`,
        ...(silenced > 0 ? [`${count(silenced, 'finding')} silenced.`] : []),
    ].join(' ');
}
/** Which of the probe's own settings would let it check more, each once. `spell` names a setting as the user sets it. */
function settingHints(report, spell) {
    const purposes = {
        checks: 'lets the probe follow more ways to change directory',
        'root-aliases': "tells the probe which prefixes of authors' paths mean the repository root",
    };
    return ['checks', 'root-aliases'].flatMap((setting) => {
        const rows = report.commands.filter(({ findings }) => findings.some(({ checkableWith, severity }) => checkableWith === setting && severity !== 'none'));
        return rows.length === 0 ? [] : `${spell[setting]} ${purposes[setting]} (${count(rows.length, 'command')} here).`;
    });
}

;// CONCATENATED MODULE: ./src/render/prior.ts



/** The commands as they would be typed, each under a comment that says where it is from. */
function renderPrior(commands) {
    const [first] = commands;
    if (!first)
        return 'No earlier phase has a verify command that resolves today.\n';
    const entries = commands.map(({ plan, task, command, status, executed }) => {
        const origin = `# ${[plan, task].filter(Boolean).join(': ')} (${status}, ${executed ? 'executed' : 'not executed'})`;
        return [origin, ...unwrap(command).text.trim().split('\n')].map(logLine).join('\n');
    });
    return `${[`# ${count(commands.length, 'command')} from phase ${first.phase}`, ...entries].join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./src/render/sarif.ts




/** Code scanning rejects a run with more. Blockers come first, so they are the last to go. */
const MAX_RESULTS = 25_000;
const READ_ERROR = { id: 'read_error', summary: 'A plan, or a part of one, could not be read.', severity: 'warning' };
const RULES = [...REASON_NAMES.map((id) => ({ id, ...REASONS[id] })), READ_ERROR];
/** SARIF 2.1.0, as GitHub code scanning wants it. Fingerprints are left to `upload-sarif`, which warns about others'. */
function toSarif(report, version) {
    const findings = blockersFirst(noticesOf(report)).map(({ row, finding, message }) => result(finding.reason, message, row.file, regionOf(finding)));
    const unread = report.problems.flatMap((problem) => problem.file === null ? [] : result(READ_ERROR.id, describeProblem(problem), problem.file, { startLine: problem.line ?? 1 }));
    const rules = RULES.map(({ id, summary, severity }) => ({
        id,
        shortDescription: { text: summary },
        fullDescription: { text: summary },
        help: { text: `${summary} plan-probe checks a verify command's targets against the checkout without running it.` },
        defaultConfiguration: { level: levelOf(severity) },
    }));
    return {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'plan-probe', semanticVersion: version, rules } },
                columnKind: 'utf16CodeUnits',
                invocations: [
                    { executionSuccessful: report.readError === null, toolExecutionNotifications: report.problems.map(notification) },
                ],
                results: [...findings, ...unread].slice(0, MAX_RESULTS),
            },
        ],
    };
}
function result(ruleId, message, file, region) {
    const ruleIndex = RULES.findIndex(({ id }) => id === ruleId);
    const uri = file.split('/').map(encodeURIComponent).join('/');
    return {
        ruleId,
        ruleIndex,
        level: levelOf(RULES[ruleIndex]?.severity),
        message: { text: plainText(message) },
        locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
    };
}
function regionOf({ line, column, endColumn }) {
    return { startLine: line, startColumn: column, endLine: line, endColumn };
}
function notification(problem) {
    return { level: 'warning', message: { text: plainText(describeProblem(problem)) } };
}
function levelOf(severity) {
    return severity === 'blocker' ? 'error' : 'warning';
}
/** In a SARIF message, `[text](target)` is a link. */
function plainText(message) {
    return printable(message).replaceAll('](', '] (');
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./src/render/terminal.ts




const FRAME_WIDTH = 100;
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;
function* renderTerminal(report, { color, lineOf }) {
    const paint = (style, text) => (color ? (0,external_node_util_namespaceObject.styleText)(style, text, { validateStream: false }) : text);
    for (const notice of noticesOf(report))
        yield `${show(notice, lineOf(notice.row.file, notice.finding.line), paint)}\n\n`;
    for (const problem of report.problems) {
        yield `${paint(['bold', 'yellow'], 'warning')}: could not read: ${logLine(describeProblem(problem))}\n\n`;
    }
    const tone = report.counts.blocker > 0 ? 'red' : report.counts.warning > 0 || report.readError ? 'yellow' : 'green';
    const hints = settingHints(report, { checks: '--checks extended', 'root-aliases': '--root-alias' });
    for (const hint of hints)
        yield `${paint('cyan', 'note')}: ${hint}\n`;
    yield `${paint(['bold', tone], `${headline(report)}.`)} ${coverage(report)}\n`;
}
function show({ row, finding, message }, line, paint) {
    const tone = finding.severity === 'blocker' ? 'red' : 'yellow';
    const place = logLine(`${row.file}:${finding.line}:${finding.column}`);
    const gutter = ' '.repeat(String(finding.line).length);
    const { text, indent, width } = terminal_frame(line, finding);
    return [
        `${paint('bold', place)}: ${paint(['bold', tone], finding.severity)} ${paint('dim', `[${finding.reason}]`)}`,
        `  ${paint('dim', `${finding.line} |`)} ${text}`,
        `  ${paint('dim', `${gutter} |`)} ${' '.repeat(indent)}${paint(['bold', tone], '^'.repeat(width))}`,
        `  ${paint('dim', `${gutter} =`)} ${logLine(message)}`,
    ].join('\n');
}
/** The line, cut around the target if it is long, and where the target stands in it. */
function terminal_frame(line, { column, endColumn }) {
    const start = column - 1;
    const end = Math.min(endColumn - 1, start + FRAME_WIDTH);
    const room = FRAME_WIDTH - (end - start);
    const from = Math.max(0, start - Math.max(Math.ceil(room / 2), room - (line.length - end)));
    const to = end + room - (start - from);
    const before = from > 0 ? `…${line.slice(from, start)}` : line.slice(0, start).trimStart();
    const text = logLine(`${before}${line.slice(start, to)}${to < line.length ? '…' : ''}`);
    const target = text.slice(before.length, before.length + end - start);
    return { text, indent: widthOf(text.slice(0, before.length)), width: Math.max(1, widthOf(target)) };
}
function widthOf(text) {
    let width = 0;
    for (const char of text)
        width += /\p{Mark}/u.test(char) ? 0 : WIDE.test(char) ? 2 : 1;
    return width;
}

;// CONCATENATED MODULE: ./src/version.ts
/** A test holds this equal to the version in package.json. */
const VERSION = '0.1.0';

;// CONCATENATED MODULE: ./src/probe/settings.ts


const CHECKS = ['core', 'extended'];
/** A setting that the user got wrong. The message names it, and what is allowed. */
class InvalidSetting extends Error {
}
function oneOf(name, value, allowed) {
    const known = allowed.find((candidate) => candidate === value);
    if (known === undefined)
        throw new InvalidSetting(`${name} cannot be "${value}". Allowed: ${allowed.join(', ')}.`);
    return known;
}
function reasonsIn(name, lists) {
    return lists.flatMap((list) => list.match(/[^\s,]+/g) ?? []).map((reason) => oneOf(name, reason, REASON_NAMES));
}
function rootAlias(name, prefix) {
    if (isRootAlias(prefix))
        return prefix;
    const allowed = String.raw `an absolute or home path, such as /Users/*/shop, D:\work\shop or ~/shop`;
    throw new InvalidSetting(`${name} cannot be "${prefix}". Allowed: ${allowed}.`);
}

;// CONCATENATED MODULE: ./src/cli/arguments.ts


const OPTIONS = {
    phase: { type: 'string' },
    since: { type: 'string' },
    checks: { type: 'string', default: 'core' },
    format: { type: 'string' },
    root: { type: 'string' },
    workspace: { type: 'string' },
    'project-root': { type: 'string' },
    'root-alias': { type: 'string', multiple: true },
    ignore: { type: 'string', multiple: true },
    raw: { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'V' },
};
const FORMATS = { probe: ['text', 'json', 'sarif'], prior: ['text', 'json'], check: ['json'] };
function parseCall(args) {
    const { values, positionals } = arguments_parse(args);
    if (values.help)
        return 'help';
    if (values.version)
        return 'version';
    const { command, paths, phase = values.phase } = commandOf(positionals);
    if (command !== 'probe' && values.phase !== undefined)
        throw new InvalidSetting(`${command} takes N, not --phase.`);
    if (phase !== undefined && (paths.length > 0 || values.since !== undefined)) {
        throw new InvalidSetting('A phase cannot be combined with PATH or --since.');
    }
    if (values.raw && command !== 'check')
        throw new InvalidSetting('--raw belongs to "check verify-command-paths N".');
    return {
        command,
        paths,
        phase,
        since: values.since,
        format: oneOf('--format', values.format ?? FORMATS[command][0], FORMATS[command]),
        folders: { root: values.root, workspace: values.workspace, projectRoot: values['project-root'] },
        settings: {
            checks: oneOf('--checks', values.checks, CHECKS),
            rootAliases: (values['root-alias'] ?? []).map((prefix) => rootAlias('--root-alias', prefix)),
            ignore: reasonsIn('--ignore', values.ignore ?? []),
        },
    };
}
function arguments_parse(args) {
    try {
        return (0,external_node_util_namespaceObject.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
    }
    catch (error) {
        // Node goes on to advise on positionals that start with a dash, which is rarely what went wrong.
        const [sentence = ''] = error.message.split(/\.\s/, 1);
        throw new InvalidSetting(`${sentence}. See plan-probe --help.`);
    }
}
function commandOf(words) {
    const [command, ...rest] = words;
    if (command === 'prior') {
        if (rest.length !== 1)
            throw new InvalidSetting('Usage: plan-probe prior N');
        return { command, paths: [], phase: rest[0] };
    }
    if (command === 'check') {
        const wellFormed = rest.length === 2 && rest[0] === 'verify-command-paths';
        if (!wellFormed)
            throw new InvalidSetting('Usage: plan-probe check verify-command-paths N [--raw]');
        return { command, paths: [], phase: rest[1] };
    }
    return { command: 'probe', paths: words };
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const HELP = `Checks the targets of the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too

Options
  --phase N              one phase: 3, 03, 2.1, 12a, CK-07 or a folder's name
  --since REF            the plans changed since a git ref, uncommitted ones too
  --checks LEVEL         core (default) or extended
  --format FORMAT        text (default), json or sarif
  --root DIR             the repository root (default: the git top level, else this folder)
  --workspace DIR        what the probe may look at (default: the repository root)
  --project-root DIR     where commands start (default: the folder that holds the plan's .planning)
  --root-alias PREFIX    a path prefix that means the repository root; repeatable
  --ignore REASON        silence a reason everywhere; repeatable
  -h, --help             show this text
  -V, --version          show the version

Examples
  plan-probe --since origin/main --checks extended
  plan-probe --phase 3 --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --format json
  plan-probe prior 4 --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`;

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: ./src/checkout/git.ts



const TIMEOUT_MS = 60_000;
/** git is missing, or refused. */
class GitError extends Error {
}
/** The nearest folder that has a `.git`. Looking is much quicker than starting git. */
function topLevel(start) {
    for (let at = start;; at = (0,external_node_path_namespaceObject.dirname)(at)) {
        if ((0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(at, '.git')))
            return at;
        if ((0,external_node_path_namespaceObject.dirname)(at) === at)
            return undefined;
    }
}
/** The files that were added or changed since the branch left `ref`: committed, staged, edited or untracked. */
function changedSince(root, ref) {
    git(root, ['rev-parse', '--git-dir'], 'this folder is not in a git repository');
    const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
    const commit = git(root, verify, `"${ref}" is not a commit that git knows`).trim();
    const unrelated = `"${ref}" and HEAD have no commit in common; a shallow clone may need more history`;
    const base = git(root, ['merge-base', commit, 'HEAD'], unrelated).trim();
    const changed = git(root, ['diff', '--name-only', '--no-renames', '--diff-filter=d', '--relative', '-z', base, '--']);
    const untracked = git(root, ['ls-files', '--others', '--exclude-standard', '-z']);
    return (changed + untracked).split('\0').filter(Boolean);
}
/** Whether the checked-out commit is `sha`, or a merge of it. A clone of depth 1 still names its parents. */
function isCheckedOut(root, sha) {
    try {
        const [header = ''] = git(root, ['cat-file', 'commit', 'HEAD']).split('\n\n', 1);
        return git(root, ['rev-parse', 'HEAD']).trim() === sha || header.split('\n').includes(`parent ${sha}`);
    }
    catch {
        return false;
    }
}
function sparseOmissions(root) {
    try {
        if (!isSparse(root))
            return [];
        const entries = git(root, ['ls-files', '-t', '-z']).split('\0');
        return entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length));
    }
    catch (error) {
        const cause = error instanceof GitError ? error.message : 'the git folder cannot be read';
        throw new Unreadable(`needs to know what a sparse checkout left out, but ${cause}`);
    }
}
function isSparse(root) {
    const top = topLevel(root);
    if (top === undefined)
        return false;
    const marker = (0,external_node_path_namespaceObject.join)(top, '.git');
    // In a worktree or a submodule, `.git` is a file that points to the folder.
    const pointer = (0,external_node_fs_namespaceObject.statSync)(marker).isFile() ? /^gitdir: (.*)/.exec((0,external_node_fs_namespaceObject.readFileSync)(marker, 'utf8'))?.[1] : undefined;
    return (0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(pointer === undefined ? marker : (0,external_node_path_namespaceObject.resolve)(top, pointer), 'info', 'sparse-checkout'));
}
function git(root, args, failure) {
    // Loaded here because most runs never start git, and the module is slow to load.
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    // fsmonitor would run a program that the repository's configuration names.
    const { error, status, stdout, stderr } = spawnSync('git', ['-c', 'core.fsmonitor=false', '-C', root, ...args], {
        encoding: 'utf8',
        maxBuffer: Infinity,
        timeout: TIMEOUT_MS,
    });
    if (error)
        throw new GitError(`git could not be run (${error.code ?? error.message})`);
    if (status === 0)
        return stdout;
    const [said = ''] = stderr.trim().split('\n');
    throw new GitError(`${failure ?? `git ${args[0] ?? ''} failed`}${said && ` (${said})`}`);
}

;// CONCATENATED MODULE: ./src/checkout/disk.ts




/** The real file system. `root` and `workspace` are absolute and exist, and the first is inside the second. */
class LocalDisk {
    rootInWorkspace;
    root;
    /** As given and with links resolved, since a path may come in either spelling. */
    spellings;
    omitted;
    constructor(root, workspace) {
        const real = { root: (0,external_node_fs_namespaceObject.realpathSync)(root), workspace: (0,external_node_fs_namespaceObject.realpathSync)(workspace) };
        this.root = real.root;
        this.spellings = [real, { root, workspace }];
        this.rootInWorkspace = (0,external_node_path_namespaceObject.relative)(real.workspace, real.root).split(external_node_path_namespaceObject.sep).filter(Boolean);
    }
    list(directory) {
        const entries = look(`needs the folder ${directory}, which cannot be listed`, () => (0,external_node_fs_namespaceObject.readdirSync)((0,external_node_path_namespaceObject.join)(this.root, directory), { withFileTypes: true }));
        return new Map(entries.map((e) => [e.name, e.isSymbolicLink() ? 'link' : e.isDirectory() ? 'directory' : 'file']));
    }
    read(file, limit) {
        return look('cannot be read', () => {
            // Opening a named pipe would otherwise wait for a writer.
            const descriptor = (0,external_node_fs_namespaceObject.openSync)((0,external_node_path_namespaceObject.join)(this.root, file), external_node_fs_namespaceObject.constants.O_RDONLY | external_node_fs_namespaceObject.constants.O_NONBLOCK);
            try {
                const stats = (0,external_node_fs_namespaceObject.fstatSync)(descriptor);
                if (!stats.isFile())
                    throw new Unreadable('is not a regular file');
                if (stats.size > limit)
                    throw new Oversized(limit);
                const bytes = Buffer.allocUnsafe(stats.size);
                let length = 0;
                for (let count = 1; count > 0 && length < bytes.length; length += count) {
                    count = (0,external_node_fs_namespaceObject.readSync)(descriptor, bytes, length, bytes.length - length, length);
                }
                return bytes.subarray(0, length);
            }
            finally {
                (0,external_node_fs_namespaceObject.closeSync)(descriptor);
            }
        });
    }
    readLink(link) {
        return look(`needs the link ${link}, which cannot be read`, () => toPosix((0,external_node_fs_namespaceObject.readlinkSync)((0,external_node_path_namespaceObject.join)(this.root, link))));
    }
    locate(absolute) {
        const spelling = (0,external_node_path_namespaceObject.isAbsolute)(absolute) ? this.spellings.find(({ workspace }) => contains(workspace, absolute)) : undefined;
        return spelling && (toPosix((0,external_node_path_namespaceObject.relative)(spelling.root, absolute)) || '.');
    }
    leftOut() {
        return (this.omitted ??= sparseOmissions(this.root));
    }
}
function contains(directory, path) {
    const way = (0,external_node_path_namespaceObject.relative)(directory, path);
    return way !== '..' && !way.startsWith(`..${external_node_path_namespaceObject.sep}`) && !(0,external_node_path_namespaceObject.isAbsolute)(way);
}
function toPosix(path) {
    return path.replaceAll(external_node_path_namespaceObject.sep, '/');
}
/** Gives the error's code alone: its message holds a path of this machine, which no report may. */
function look(failure, action) {
    try {
        return action();
    }
    catch (error) {
        if (error instanceof Unreadable)
            throw error;
        throw new Unreadable(`${failure} (${error.code ?? 'unknown error'})`);
    }
}

;// CONCATENATED MODULE: ./src/cli/location.ts






function locate(folders) {
    const root = directory('--root', folders.root ?? topLevel(process.cwd()) ?? '.');
    const workspace = directory('--workspace', folders.workspace ?? root);
    if (!contains((0,external_node_fs_namespaceObject.realpathSync)(workspace), (0,external_node_fs_namespaceObject.realpathSync)(root))) {
        throw new InvalidSetting(`--workspace "${folders.workspace ?? ''}" does not hold the repository root.`);
    }
    const tree = new Tree(new LocalDisk(root, workspace));
    const projectRoot = folders.projectRoot === undefined ? undefined : projectRootAt(folders.projectRoot, root, tree);
    const here = contains((0,external_node_fs_namespaceObject.realpathSync)(root), process.cwd()) ? tree.disk.locate(process.cwd()) : undefined;
    return { root, tree, projectRoot, start: projectRoot ?? here ?? '.' };
}
function directory(flag, path) {
    if (!(0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) {
        throw new InvalidSetting(`${flag} "${path}" is not a directory.`);
    }
    return (0,external_node_path_namespaceObject.resolve)(path);
}
/** From the current folder like any argument, or else from the repository root like the Action's input. */
function projectRootAt(path, root, tree) {
    const found = [(0,external_node_path_namespaceObject.resolve)(path), (0,external_node_path_namespaceObject.resolve)(root, path)]
        .map((absolute) => tree.disk.locate(absolute))
        .find((candidate) => candidate !== undefined && tree.lookup(candidate).kind === 'directory');
    if (found === undefined)
        throw new InvalidSetting(`--project-root "${path}" is not a directory in the workspace.`);
    return found;
}

;// CONCATENATED MODULE: ./src/cli/output.ts
const FLUSH_AT = 64 * 1024;
/** Writes as fast as the reader takes it. A reader that has gone, as `head` does, is no error. */
async function print(pieces) {
    // The callback gets each error too; without a listener the stream would throw it.
    process.stdout.on('error', () => undefined);
    let pending = '';
    for (const piece of pieces) {
        pending += piece;
        if (pending.length < FLUSH_AT)
            continue;
        if (!(await write(pending)))
            return;
        pending = '';
    }
    await write(pending);
}
function write(text) {
    return new Promise((resolve, reject) => {
        process.stdout.write(text, (error) => {
            if (!error || error.code === 'EPIPE' || error.code === 'EOF')
                resolve(!error);
            else
                reject(error);
        });
    });
}
function wantsColor() {
    return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

;// CONCATENATED MODULE: ./src/checkout/plans.ts
// Finding plans.




/** Every plan below `start`, and each place where plans may be that could not be looked into. */
function findPlans(tree, start) {
    const files = [];
    const problems = [];
    const canList = (folder) => {
        const listed = !(attempt(() => tree.entries(folder)) instanceof Unreadable);
        if (!listed)
            problems.push({ file: folder, line: null, message: 'cannot be listed, so no plan in it was checked' });
        return listed;
    };
    for (const file of canList(start) ? tree.walk(start, canList) : []) {
        if (isPlan(file))
            files.push(file);
        // A link that stays inside the repository leads to plans that the walk finds where they really are.
        else if (baseName(file) === PLANNING && tree.lookup(file).kind === 'outside') {
            problems.push({ file, line: null, message: 'links out of the workspace, so no plan in it was checked' });
        }
    }
    const sparse = leftOutPlans(tree, (file) => isPlan(file) && isWithin(file, start));
    problems.sort((a, b) => compareText(a.file ?? '', b.file ?? ''));
    return { files: [...files, ...sparse.files], problems: [...problems, ...sparse.problems] };
}
/** The plans that a sparse checkout left out. Selecting them gets each reported as unreadable. */
function leftOutPlans(tree, matches) {
    const omitted = attempt(() => tree.disk.leftOut());
    if (!(omitted instanceof Unreadable))
        return { files: omitted.filter(matches), problems: [] };
    return { files: [], problems: [{ file: null, line: null, message: `The search for plans ${omitted.message}` }] };
}

;// CONCATENATED MODULE: ./src/checkout/phases.ts
// Finding the phase that a user names.





/** The `phases/` folders of the `.planning` nearest to `start`, its workstreams' too. */
function nearestSeries(tree, start) {
    const planning = tree
        .upFrom(start)
        .map((folder) => child(folder, PLANNING))
        .find((folder) => tree.exists(folder));
    if (planning === undefined)
        return [];
    const streams = foldersIn(tree, child(planning, 'workstreams'));
    return [planning, ...streams].map((folder) => child(folder, 'phases')).filter((folder) => tree.exists(folder));
}
/** The phases that `name` may mean: those near `start` if there are any, else all the repository's, live ones first. */
function findPhases(tree, start, name) {
    const near = matching(name, nearestSeries(tree, start).flatMap((series) => foldersIn(tree, series)));
    if (near.length > 0)
        return near;
    const anywhere = matching(name, allPhases(tree));
    const live = anywhere.filter((dir) => !isArchived(dir));
    return live.length > 0 ? live : anywhere;
}
/** The `phases/` folders anywhere in the repository that hold a live plan. */
function allSeries(tree) {
    return sortNaturally(new Set(allPhases(tree).flatMap((dir) => (isArchived(dir) ? [] : (seriesOf(dir) ?? [])))));
}
function matching(name, folders) {
    const exact = folders.filter((dir) => baseName(dir) === name);
    const wanted = phaseNumber(name);
    const isNumber = wanted !== undefined && name.endsWith(wanted.text);
    if (!isNumber)
        return exact;
    const numbered = folders.filter((dir) => {
        const number = phaseNumber(baseName(dir));
        const inSeries = seriesOf(dir) !== undefined || isArchived(dir);
        return inSeries && number?.key === wanted.key && (!wanted.code || !number.code || wanted.code === number.code);
    });
    const coded = numbered.filter((dir) => wanted.code && phaseNumber(baseName(dir))?.code);
    return [coded, numbered, exact].find((found) => found.length > 0) ?? [];
}
function foldersIn(tree, directory) {
    const entries = [...tree.entries(directory)].filter(([, kind]) => kind !== 'file');
    return sortNaturally(entries.map(([name]) => child(directory, name)));
}
function allPhases(tree) {
    return sortNaturally(new Set(findPlans(tree, '.').files.map(phaseOf)));
}

;// CONCATENATED MODULE: ./src/cli/selection.ts
// Which plans, or which phase, a call means.








function selectPlans({ paths, phase, since }, location) {
    const { tree, root, start } = location;
    if (phase !== undefined) {
        const dir = theOne(phase, findPhases(tree, start, phase));
        const { files, problems } = findPlans(tree, dir);
        return { files: files.filter((file) => phaseOf(file) === dir), problems, named: { phases: [dir] } };
    }
    if (since === undefined)
        return paths.length > 0 ? selectPaths(paths, tree) : findPlans(tree, '.');
    const changed = new Set(changedSince(root, since).filter(isPlan));
    if (paths.length === 0)
        return { files: [...changed] };
    const named = selectPaths(paths, tree);
    return { ...named, files: named.files.filter((file) => changed.has(file) || !tree.exists(file)) };
}
function selectPaths(paths, tree) {
    const parts = paths.map((written) => {
        const path = tree.disk.locate((0,external_node_path_namespaceObject.resolve)(written));
        if (path === undefined)
            throw new InvalidSetting(`"${written}" is outside the workspace; --root names the repository.`);
        if (tree.lookup(path).kind !== 'directory') {
            const files = mayBePlan(path) ? [path] : [];
            return { files, problems: [], namedFiles: files, phases: [] };
        }
        const found = findPlans(tree, path);
        const phases = found.files.some((file) => phaseOf(file) === path) ? [path] : [];
        return { ...found, namedFiles: [], phases };
    });
    return {
        files: parts.flatMap(({ files }) => files),
        problems: parts.flatMap(({ problems }) => problems),
        named: { files: parts.flatMap(({ namedFiles }) => namedFiles), phases: parts.flatMap(({ phases }) => phases) },
    };
}
/** A number need not exist yet, so it is never taken for an archived phase that had it. */
function selectPriorPhase(name, { tree, start }) {
    const number = phaseNumber(name);
    const near = nearestSeries(tree, start);
    const series = near.length > 0 ? near : allSeries(tree);
    const existing = matching(name, series.flatMap((folder) => foldersIn(tree, folder)));
    if (existing.length > 0)
        return { dir: theOne(name, existing) };
    if (number === undefined || !name.endsWith(number.text)) {
        const folders = findPhases(tree, start, name).filter((dir) => baseName(dir) === name);
        if (number === undefined || folders.length > 0)
            return { dir: theOne(name, folders) };
    }
    return { number, series: series.length === 0 ? child(start, `${PLANNING}/phases`) : theOne(name, series) };
}
function theOne(name, folders) {
    const [only, ...others] = folders;
    if (only === undefined)
        throw new InvalidSetting(`Unknown phase "${name}": no phase folder has that number or name.`);
    if (others.length > 0)
        throw new InvalidSetting(`Phase "${name}" is ambiguous: it fits ${folders.join(' and ')}.`);
    return only;
}

;// CONCATENATED MODULE: ./src/cli/main.ts













const EXIT = { clean: 0, blocker: 1, trouble: 2 };
async function main(args) {
    try {
        const call = parseCall(args);
        if (typeof call !== 'string')
            return await run(call);
        await print([call === 'help' ? HELP : `${VERSION}\n`]);
        return EXIT.clean;
    }
    catch (error) {
        // Even a bug must not exit with 1, which says that there is a blocker.
        process.stderr.write(`plan-probe: ${logLine(error instanceof Error ? error.message : String(error))}\n`);
        return EXIT.trouble;
    }
}
async function run(call) {
    const location = locate(call.folders);
    const { tree, projectRoot } = location;
    const settings = { ...call.settings, projectRoot };
    if (call.command === 'prior') {
        const commands = priorCommands(tree, selectPriorPhase(call.phase ?? '', location), settings);
        await print(call.format === 'json' ? jsonPieces(commands) : [renderPrior(commands)]);
        return EXIT.clean;
    }
    const report = probe(tree, selectPlans(call, location), settings);
    await print(render(report, call.format, tree));
    if (report.counts.blocker > 0)
        return call.command === 'check' ? EXIT.clean : EXIT.blocker;
    return report.readError === null ? EXIT.clean : EXIT.trouble;
}
function render(report, format, tree) {
    if (format !== 'text')
        return jsonPieces(format === 'json' ? report : toSarif(report, VERSION));
    // Findings come plan by plan, so one plan's lines are enough to keep.
    let open = { file: '', lines: [''] };
    const lineOf = (file, line) => {
        if (open.file !== file)
            open = { file, lines: tree.readText(file, MAX_PLAN_BYTES).split('\n') };
        return open.lines[line - 1] ?? '';
    };
    return renderTerminal(report, { color: wantsColor(), lineOf });
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(486);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
