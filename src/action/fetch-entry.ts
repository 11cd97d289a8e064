import type { Replacement } from '../checkout/overlay.js'
import { MAX_PLAN_BYTES, Oversized } from '../probe/basics/limits.js'
import type { GitHub } from './github.js'
import { REPLIES } from './replies.js'

/** What a commit has at a path. Throws `ApiError`. */
export async function fetchEntry(github: GitHub, path: string, ref: string): Promise<NonNullable<Replacement>> {
  const { data } = await github.request(REPLIES.contents, (rest, common) =>
    rest.repos.getContent({ ...common, path, ref }),
  )
  if ('type' in data) {
    return {
      kind: data.type === 'symlink' ? 'link' : 'directory',
      content: () => Buffer.from('target' in data ? data.target : ''),
    }
  }
  if ('bytes' in data) return { kind: 'file', content: () => data.bytes }
  if (data.size > MAX_PLAN_BYTES) return { kind: 'file', content: refuseAsOversized }
  const blob = await github.request(REPLIES.blob, (rest, common) => rest.git.getBlob({ ...common, file_sha: data.sha }))
  return { kind: 'file', content: () => blob.data.bytes }
}

function refuseAsOversized(): never {
  throw new Oversized(MAX_PLAN_BYTES)
}
