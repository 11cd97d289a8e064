// A stand-in for GitHub on loopback: the REST calls and the artifact service that the Action uses, with their limits.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { blob, blobId, checkRun, commit, comparison, contents, diffEntry } from './replies.js'
import { commitsTouching, contentAt } from './repository.js'

export const TOKEN = 'stand-in-token'
export const RUNTIME_TOKEN = `e30.${Buffer.from('{"scp":"Actions.Results:run1:job1"}').toString('base64url')}.x`

class Refusal extends Error {
  constructor(status, message) {
    super(message)
    this.status = status
  }
}

function demand(condition, message, status = 422) {
  if (!condition) throw new Refusal(status, message)
}

/**
 * `files` is the pull request's list, `comparisons` maps "base...head" to a list, `blobs` maps "ref:path" to a text, and
 * `parents` a commit to its parents. With `repository`, the folder of a real one, commits and contents are its own.
 * Each fault is `{ on, times, status, message, headers, data }` for the requests whose "METHOD /path" matches `on`. With
 * `landed` the request takes effect first; with `hang` it gets no answer, and with `stall` half of one.
 */
export async function startGitHub({
  files = [],
  comparisons = {},
  blobs = {},
  faults = [],
  taken = [],
  mergeBase,
  parents = {},
  repository,
} = {}) {
  const github = { requests: [], checkRuns: [], artifacts: [], rejected: [] }
  const uploads = []
  const remaining = faults.map((fault) => ({ times: Infinity, ...fault }))

  const runAt = (id) => github.checkRuns[id - 1] ?? demand(false, 'Not Found', 404)

  const routes = {
    'GET /repos/o/r/pulls/7/files': ({ url, headers }) => {
      const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
      const page = Number(url.searchParams.get('page') ?? 1)
      const listed = files.slice(0, 3000)
      url.searchParams.set('page', page + 1)
      if (page * size < listed.length) headers.link = `<${url}>; rel="next"`
      return listed.slice((page - 1) * size, page * size).map(diffEntry)
    },
    'GET /repos/o/r/compare/(.+)': (_, range) => {
      demand(comparisons[range], 'No common ancestor', 404)
      const [base] = range.split('...')
      return comparison(base, mergeBase ?? base, comparisons[range].slice(0, 300))
    },
    'GET /repos/o/r/commits': ({ url: { searchParams: query } }) => {
      const touching = repository ? commitsTouching(repository, query.get('sha'), query.get('path')) : []
      demand(touching, 'Not Found', 404)
      return touching.slice(0, Number(query.get('per_page') ?? 30)).map(([sha, ...parents]) => commit(sha, parents))
    },
    'GET /repos/o/r/commits/(\\w+)': (_, sha) => commit(sha, parents[sha] ?? demand(false, 'Not Found', 404)),
    'GET /repos/o/r/contents/(.+)': ({ url }, path) => {
      const ref = url.searchParams.get('ref')
      const content = repository ? contentAt(repository, ref, path) : blobs[`${ref}:${path}`]
      demand(content !== undefined, 'Not Found', 404)
      return contents(path, content)
    },
    'GET /repos/o/r/git/blobs/(.+)': (_, id) => blob(Object.values(blobs).find((content) => blobId(content) === id)),

    'POST /repos/o/r/check-runs': ({ json }) => {
      demand(json.name && json.head_sha, 'name and head_sha are required')
      demand(json.status !== 'completed' || json.conclusion, 'a completed run needs a conclusion')
      const annotations = validOutput(json.output)
      github.checkRuns.push({ ...json, id: github.checkRuns.length + 1, annotations })
      return checkRun(github.checkRuns.at(-1))
    },
    'PATCH /repos/o/r/check-runs/(\\d+)': ({ json }, id) => {
      runAt(id).annotations.push(...validOutput(json.output))
      return checkRun(runAt(id))
    },
    'GET /repos/o/r/check-runs/(\\d+)': (_, id) => checkRun(runAt(id)),
    'GET /repos/o/r/commits/(.+)/check-runs': (_, sha) => {
      const runs = github.checkRuns.filter((run) => run.head_sha === sha)
      return { total_count: runs.length, check_runs: runs.map(checkRun) }
    },

    'POST /twirp/.*/CreateArtifact': ({ json }) => {
      const names = [...taken, ...github.artifacts.map(({ name }) => name)]
      demand(!names.includes(json.name), 'an artifact with this name already exists on the workflow run', 409)
      const index = uploads.push({ name: json.name, expiresAt: json.expires_at, blocks: new Map() }) - 1
      return { ok: true, signed_upload_url: `${github.url}/account/container/${index}?sig=stand-in-upload-signature` }
    },
    'PUT /account/container/(\\d+)': ({ url, body }, index) => {
      const upload = uploads[index]
      if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid'), body)
      else upload.zip = Buffer.concat([...`${body}`.matchAll(/<Latest>(.*?)</g)].map(([, id]) => upload.blocks.get(id)))
    },
    'POST /twirp/.*/FinalizeArtifact': ({ json }) => {
      const { name, zip, expiresAt } = uploads.findLast((upload) => upload.name === json.name)
      demand(json.hash === `sha256:${createHash('sha256').update(zip).digest('hex')}`, 'the hash is wrong', 400)
      return { ok: true, artifact_id: String(41 + github.artifacts.push({ name, zip, expiresAt })) }
    },
  }

  function answer(line, request, body) {
    const headers = {}
    try {
      const expected = line.includes(' /repos/')
        ? `token ${TOKEN}`
        : line.includes(' /twirp/') && `Bearer ${RUNTIME_TOKEN}`
      demand(!expected || request.headers.authorization === expected, 'Bad credentials', 401)
      for (const [pattern, handle] of Object.entries(routes)) {
        const match = new RegExp(`^${pattern}$`, 's').exec(line)
        if (!match) continue
        const json = /^(POST|PATCH)/.test(line) ? JSON.parse(body) : undefined
        const data = handle({ url: new URL(request.url, github.url), headers, body, json }, match[1])
        return { status: /^PUT|^POST \/repos/.test(line) ? 201 : 200, headers, data }
      }
      throw new Refusal(404, 'Not Found')
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (error.status === 422) github.rejected.push(error.message)
      return failure(error)
    }
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request)
    const line = `${request.method} ${decodeURIComponent(request.url.split('?')[0])}`
    github.requests.push({ line, at: Date.now() })
    const fault = remaining.find((candidate) => candidate.on.test(line) && candidate.times-- > 0)
    const served = !fault || fault.landed ? answer(line, request, body) : undefined
    if (fault?.hang) return
    const { status, headers, data } = fault ? failure(fault) : served
    response.writeHead(status, { 'content-type': 'application/json', ...headers })
    if (fault?.stall) response.write('[')
    else response.end(data === '' ? '' : JSON.stringify(data))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  github.url = `http://127.0.0.1:${server.address().port}`
  github.stop = () => server.close().closeAllConnections()
  return github
}

function failure({ status = 200, message = 'Trouble', headers, data = { message, msg: message } }) {
  return { status, headers, data }
}

function validOutput({ title, summary, annotations = [] }) {
  demand(title && summary, 'title and summary are required')
  demand(Buffer.byteLength(summary) <= 65_535, 'summary exceeds a maximum bytesize of 65535')
  demand(annotations.length <= 50, 'at most 50 annotations a request')
  for (const note of annotations) {
    demand(note.path && !note.path.startsWith('/'), 'path must be relative')
    demand(note.start_line >= 1 && note.end_line >= note.start_line, 'lines are invalid')
    demand(['notice', 'warning', 'failure'].includes(note.annotation_level), 'annotation_level is invalid')
    demand(note.message && Buffer.byteLength(note.message) <= 65_536, 'message is invalid')
    demand((note.title ?? '').length <= 255, 'title is too long')
    const columns = note.start_line === note.end_line && note.start_column >= 1 && note.end_column >= note.start_column
    demand(note.start_column === undefined || columns, 'columns are invalid')
  }
  return [...annotations]
}
