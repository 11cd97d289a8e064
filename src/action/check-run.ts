import { randomUUID } from 'node:crypto'
import type { Report } from '../probe/index.js'
import { type Annotation, annotationsOf } from '../render/annotations.js'
import { titleOf } from '../render/digest.js'
import { type Summary, renderSummary } from '../render/summary.js'
import { ApiError, apiError } from './api-error.js'
import type { GitHub } from './github.js'
import type { Log } from './log.js'
import { REPLIES } from './replies.js'

const ANNOTATIONS_A_REQUEST = 50
/** Twenty requests. More would run into the limit of eighty writes a minute, and no one reads that far. */
const MAX_ANNOTATIONS = 1000
/** Documented in characters, enforced in bytes. */
const MAX_SUMMARY_BYTES = 65_535
const PERMISSION = 'checks: write'

/** Returns whether there is a check run. If there is none, no annotation was made. */
export async function publishCheckRun(
  github: GitHub,
  run: { name: string; head_sha: string },
  content: Summary,
  log: Log,
): Promise<boolean> {
  const { report, notes = [] } = content
  const all = annotationsOf(report, content.reasonsUrl)
  const annotations = all.slice(0, MAX_ANNOTATIONS).map(toRequest)
  const capped = all.length > MAX_ANNOTATIONS ? [`Only the first ${MAX_ANNOTATIONS} findings are annotated.`] : []
  const summary = renderSummary({ ...content, notes: [...notes, ...capped] }, MAX_SUMMARY_BYTES)
  const outputFrom = (start: number): Output => {
    return { title: titleOf(report), summary, annotations: annotations.slice(start, start + ANNOTATIONS_A_REQUEST) }
  }

  const id = await create(github, { ...run, conclusion: conclusionOf(report), output: outputFrom(0) }).catch(apiError)
  if (id instanceof ApiError) {
    const fork = id.kind === 'refused' ? " A fork's pull request never has it, and needs nothing done." : ''
    log.warn(`No check run was created, so the job carries the annotations: ${id.explain(PERMISSION)}${fork}`)
    return false
  }
  for (let sent = ANNOTATIONS_A_REQUEST; sent < annotations.length; sent += ANNOTATIONS_A_REQUEST) {
    const failure = await append(github, id, sent, outputFrom(sent)).catch(apiError)
    if (!(failure instanceof ApiError)) continue
    const missing = annotations.length - sent
    log.warn(
      `The check run may lack ${missing} annotations, which the log and the report have: ${failure.explain(PERMISSION)}`,
    )
    break
  }
  return true
}

interface Output {
  title: string
  summary: string
  annotations: RequestAnnotation[]
}

interface RequestAnnotation {
  path: string
  start_line: number
  end_line: number
  start_column: number
  end_column: number
  annotation_level: Annotation['level']
  title: string
  message: string
}

type Conclusion = 'failure' | 'neutral' | 'success'

/** The check run is created as completed, so a job that dies leaves none in progress. */
async function create(
  github: GitHub,
  run: { name: string; head_sha: string; conclusion: Conclusion; output: Output },
): Promise<number> {
  const external_id = randomUUID()
  const findOwn = async (): Promise<{ id: number } | undefined> => {
    const { data } = await github.request(REPLIES.checkRuns, (rest, common) =>
      rest.checks.listForRef({ ...common, ref: run.head_sha, check_name: run.name, filter: 'all', per_page: 100 }),
    )
    return data.check_runs.find((found) => found.external_id === external_id)
  }
  const { data } = await github.request(
    REPLIES.checkRun,
    (rest, common) => rest.checks.create({ ...common, ...run, external_id, status: 'completed' }),
    // If no one can say, a second run of the same name does little harm: GitHub shows the latest.
    () => findOwn().catch(() => undefined),
  )
  return data.id
}

/** `sent` is how many annotations the run has so far. */
function append(github: GitHub, check_run_id: number, sent: number, output: Output): Promise<unknown> {
  return github.request(
    REPLIES.checkRun,
    (rest, common) => rest.checks.update({ ...common, check_run_id, output }),
    async () => {
      const { data } = await github.request(REPLIES.annotated, (rest, common) =>
        rest.checks.get({ ...common, check_run_id }),
      )
      return data.output.annotations_count > sent ? { id: check_run_id } : undefined
    },
  )
}

function conclusionOf({ counts, readError }: Report): Conclusion {
  if (counts.blocker > 0) return 'failure'
  return readError === null ? 'success' : 'neutral'
}

function toRequest({ level, file, line, columns, title, message }: Annotation): RequestAnnotation {
  const place = { path: file, start_line: line, end_line: line, start_column: columns.start, end_column: columns.end }
  return { ...place, annotation_level: level, title, message }
}
