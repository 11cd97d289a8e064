import fc from 'fast-check'
import { expect, test } from 'vitest'
import { memoryDisk, probeFiles, rowOf, verdictOf } from '../support/memory.js'
import { PLAN, link, plan, planOf, planPath, repo, task } from '../support/plans.js'
import { expectValidReport } from '../support/schema.js'

fc.configureGlobal({ seed: 2026, numRuns: Number(process.env.PROPERTY_RUNS ?? 250) })

const oneOf = (text) => fc.constantFrom(...text.split('¦'))
const joined = (part, separator, maxLength = 4) =>
  fc.array(part, { minLength: 1, maxLength, size: 'max' }).map((parts) => parts.join(separator))

const checks = fc.constantFrom('core', 'extended')
const path = joined(oneOf('web¦src¦docs¦gone¦..¦.¦Web¦cache¦up¦abs¦inner¦웹¦😀¦repo¦secret'), '/')
const operand = fc.oneof(
  path,
  path.map((text) => `"${text} x"`),
  path.map((text) => `/${text}`),
  oneOf('$X¦<dir>¦~¦a\\b'),
)
const call = fc
  .tuple(
    oneOf('cd @¦cd @¦pushd @¦(cd @)¦npm --prefix=@ test¦make -C @¦grep x @¦npx vitest @¦pnpm -F @ lint¦npm test¦make'),
    operand,
  )
  .map(([form, word]) => form.replace('@', () => word))
const command = fc
  .array(
    fc.tuple(
      oneOf(' && ¦ && ¦; ¦\n  ¦ || ¦ | '),
      fc.oneof(
        call,
        call.map((text) => `bash -c '${text}'`),
      ),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((pairs) => pairs.flat().slice(1).join(''))

const shellSoup = joined(
  oneOf(
    'cd ¦npm ¦--prefix¦bash -c ¦ ¦ ¦web¦gone¦"¦\'¦`¦$(¦${¦(¦)¦{ ¦}¦[[ ¦ ]]¦-f ¦&&¦||¦;¦\n¦\\¦<¦>¦<<¦&amp;¦&#0;¦!¦if ¦then ¦=¦\r¦😀¦#¦..¦/',
  ),
  '',
  20,
)
const tagSoup = joined(
  fc.oneof(
    shellSoup,
    oneOf(
      '<task>¦</task>¦<verify>¦</verify>¦<automated>¦<automated>¦</automated>¦</automated>¦<action>¦</action>¦<files>¦</files>¦<!--¦-->¦---\n¦<![CDATA[¦]]>',
    ),
  ),
  '',
  20,
)
const anyPlan = fc.oneof(
  tagSoup,
  shellSoup.map((text) => planOf(text)),
  command.map((text) => planOf(text)),
)

const files = {
  ...repo,
  up: link('../secret'),
  abs: link('/ws/secret'),
  inner: link('web/src'),
  '../secret/package.json': {},
}
const reportOf = (text, options) => probeFiles({ ...files, [PLAN]: text }, options)
const escaped = (text) => text.replace(/[&<>"']/g, (char) => (char === '&' ? '&amp;' : `&#${char.charCodeAt(0)};`))

test('any bytes give a valid report', () => {
  const bytes = fc.oneof(
    fc.uint8Array({ size: 'medium' }),
    fc.string({ unit: 'binary' }).map((text) => planOf(text)),
    anyPlan,
  )
  fc.assert(fc.property(bytes, checks, (content, checks) => expectValidReport(reportOf(content, { checks }))))
})

test('every position points at its rawTarget', () => {
  let findings = 0
  fc.assert(
    fc.property(
      fc.oneof(
        anyPlan,
        command.map(escaped).map((text) => planOf(text)),
      ),
      checks,
      (text, checks) => {
        const lines = text.split(/\r?\n/)
        for (const finding of reportOf(`${text}\n`, { checks }).commands.flatMap((row) => row.findings)) {
          findings += 1
          expect(finding.rawTarget).not.toBe('')
          expect(lines[finding.line - 1].slice(finding.column - 1, finding.endColumn - 1)).toBe(finding.rawTarget)
        }
      },
    ),
  )
  expect(findings).toBeGreaterThan(100)
})

// The folder keeps its name: a climb back in by that name is the documented exception.
test('CRLF, a BOM and the location of the checkout change no report', () => {
  fc.assert(
    fc.property(command, checks, (text, checks) => {
      const saved = `\ufeff${planOf(text).replaceAll('\n', '\r\n')}`
      expect(reportOf(saved, { checks, root: '/home/ci/work/repo' })).toEqual(reportOf(planOf(text), { checks }))
    }),
  )
})

test('entity-escaping changes no finding but for its place', () => {
  const findings = (text, checks) => {
    const row = reportOf(planOf(text), { checks }).commands[0]
    return [row.status, ...row.findings.map(({ message }) => message)]
  }
  fc.assert(
    fc.property(command, checks, (text, checks) => {
      expect(findings(escaped(text), checks)).toEqual(findings(text, checks))
    }),
  )
})

test('a dynamic path never blocks', () => {
  const dynamic = oneOf('$X¦${X}¦$(pwd)¦`pwd`¦*¦?¦~¦{a,b}¦%X%¦<dir>')
  const form = oneOf('cd @ && make¦cd "@" && cd gone¦npm --prefix @ test¦make -C @¦cargo test --manifest-path @')
  fc.assert(
    fc.property(form, path, dynamic, path, checks, (form, before, part, after, checks) => {
      expect(
        rowOf(
          form.replace('@', () => `${before}${part}${after}`),
          { checks },
        ).severity,
      ).toBe('warning')
    }),
  )
})

test('nothing outside the workspace is looked at', () => {
  fc.assert(
    fc.property(command, path, checks, (text, declared, checks) => {
      const disk = memoryDisk({ ...files, [PLAN]: plan(task(text, `${declared}/package.json`)) })
      probeFiles({}, { disk, checks })
      // A path through a link would be inside by its text alone.
      expect(disk.touched.filter((seen) => !/^\/ws\/repo(?:$|\/(?!(?:up|abs|inner)\/))/.test(seen))).toEqual([])
    }),
  )
})

test('extended keeps every blocker of core', () => {
  let blockers = 0
  fc.assert(
    fc.property(fc.array(command, { minLength: 5, maxLength: 5 }), (commands) => {
      const [core, extended] = ['core', 'extended'].map((checks) => reportOf(planOf(...commands), { checks }).commands)
      const blocked = extended.filter((_, index) => core[index].severity === 'blocker')
      blockers += blocked.length
      expect(blocked.filter((row) => row.severity !== 'blocker')).toEqual([])
    }),
  )
  expect(blockers).toBeGreaterThan(50)
})

test('depends_on promises exactly what it reaches, cycles or not', () => {
  const graph = fc.array(fc.uniqueArray(fc.nat(6), { maxLength: 2 }), { minLength: 7, maxLength: 7 })
  fc.assert(
    fc.property(graph, fc.uniqueArray(fc.nat(6), { minLength: 1, maxLength: 2 }), (needs, makers) => {
      const plans = needs.map((others, index) => [
        planPath('01', `0${index}`),
        plan(task('cd fresh', makers.includes(index) ? 'fresh/' : ''), `wave: 1\ndepends_on: [${others}]`),
      ])
      const reaches = (from, to) => {
        const reached = new Set([from])
        for (const node of reached) for (const other of needs[node]) reached.add(other)
        return reached.has(to)
      }
      const expected = needs.map((_, index) => {
        if (makers.some((maker) => reaches(index, maker))) return 'pending_creation'
        return makers.every((maker) => reaches(maker, index)) ? 'missing_dir' : 'maybe_created'
      })
      expect(probeFiles(Object.fromEntries(plans)).commands.map(verdictOf)).toEqual(expected)
    }),
  )
})
