// The stand-in's answers, with every field that GitHub's OpenAPI description requires of them.
import { createHash } from 'node:crypto'
import { bytesOf } from './plans.js'

const url = 'https://github.invalid/o/r'
const links = (...names) => Object.fromEntries(names.map((name) => [name, url]))
const node_id = 'stand-in'

export function blobId(content) {
  const bytes = bytesOf(content.linkTo ?? content)
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

export const diffEntry = (file) => ({
  additions: 0,
  deletions: 0,
  changes: 0,
  ...links('blob_url', 'raw_url', 'contents_url'),
  ...file,
})

export function commit(sha, parents = []) {
  const details = { url, author: null, committer: null, comment_count: 0, message: 'work', tree: { sha, url } }
  return {
    sha,
    node_id,
    ...links('url', 'html_url', 'comments_url'),
    commit: details,
    author: {},
    committer: {},
    parents: parents.map((parent) => ({ sha: parent, url })),
  }
}

export const comparison = (base, mergeBase, files) => ({
  ...links('url', 'html_url', 'permalink_url', 'diff_url', 'patch_url'),
  base_commit: commit(base),
  merge_base_commit: commit(mergeBase),
  status: 'ahead',
  ahead_by: 1,
  behind_by: 0,
  total_commits: 1,
  commits: [],
  files: files.map(diffEntry),
})

export function blob(content) {
  const bytes = bytesOf(content)
  return {
    sha: blobId(content),
    url,
    node_id,
    size: bytes.length,
    encoding: 'base64',
    content: bytes.toString('base64'),
  }
}

export function contents(path, content) {
  const common = {
    name: path.split('/').at(-1),
    path,
    ...links('url', 'git_url', 'html_url', 'download_url'),
    _links: links('git', 'html', 'self'),
  }
  if (content.names) {
    return content.names.map((name) => ({ ...common, name, path: `${path}/${name}`, type: 'file', sha: '', size: 0 }))
  }
  if (content.submodule) {
    return { ...common, type: 'submodule', submodule_git_url: url, sha: content.submodule, size: 0 }
  }
  if (content.linkTo) {
    return { ...common, type: 'symlink', target: content.linkTo, sha: blobId(content), size: content.linkTo.length }
  }
  const file = { ...blob(content), ...common, type: 'file' }
  return file.size > 1 << 20 ? { ...file, encoding: 'none', content: '' } : file
}

export function checkRun({ id, name, head_sha, status, conclusion, external_id, output, annotations }) {
  return {
    ...{ id, node_id, name, head_sha, status, conclusion, external_id, ...links('url', 'html_url', 'details_url') },
    ...{ started_at: null, completed_at: null, check_suite: { id: 1 }, app: null, pull_requests: [] },
    output: {
      title: output.title,
      summary: output.summary,
      text: null,
      annotations_count: annotations.length,
      annotations_url: url,
    },
  }
}
