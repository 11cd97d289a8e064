// The pages that a reviewer is sent to, as the runner's environment gives them.
import { urlPath } from '../render/escape.js'

const GITHUB = 'https://github.com'

function repositoryUrl(): string {
  const { GITHUB_SERVER_URL: server = GITHUB, GITHUB_REPOSITORY: repository = '' } = process.env
  return `${server}/${repository}`
}

export function filesUrl(commit: string): string {
  return `${repositoryUrl()}/blob/${commit}`
}

/** The page of the workflow run, which shows the job summary. */
export function runUrl(): string | undefined {
  const { GITHUB_RUN_ID: id } = process.env
  return id ? `${repositoryUrl()}/actions/runs/${id}` : undefined
}

export function artifactUrl(id: number | undefined): string | undefined {
  const run = runUrl()
  return run === undefined || id === undefined ? undefined : `${run}/artifacts/${id}`
}

/**
 * The page of reasons, in the repository and at the version that the workflow uses. Undefined for an action at a local
 * path, and on another server, which may have taken the action from github.com or from itself.
 */
export function reasonsUrl(): string | undefined {
  const { GITHUB_SERVER_URL: server = GITHUB, GITHUB_ACTION_REPOSITORY: host, GITHUB_ACTION_REF: ref } = process.env
  return server === GITHUB && host && ref ? `${GITHUB}/${urlPath(`${host}/blob/${ref}`)}/docs/reasons.md` : undefined
}
