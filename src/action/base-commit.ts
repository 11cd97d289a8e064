import { headAndParents } from '../checkout/git.js'
import { apiError } from './api-error.js'
import type { GitHub } from './github.js'
import { REPLIES } from './replies.js'

/**
 * The commit that the checkout would be without the pull request. The payload's `base.sha` can be older than that, and
 * only serves where the checkout is neither the head nor a merge of it.
 */
export async function baseCommit(github: GitHub, root: string, headSha: string, baseSha: string): Promise<string> {
  const local = headAndParents(root)
  try {
    const [commit, first, second] = local.length > 0 ? local : await withParents(github, process.env.GITHUB_SHA ?? '')
    if (commit !== headSha) return first !== undefined && second === headSha ? first : baseSha
    const { data } = await github.request(REPLIES.comparison, (rest, common) =>
      rest.repos.compareCommitsWithBasehead({ ...common, basehead: `${baseSha}...${headSha}`, per_page: 1 }),
    )
    return data.merge_base_commit?.sha ?? baseSha
  } catch (error) {
    if (apiError(error).kind === 'not-found') return baseSha
    throw error
  }
}

/** For a checkout that was made without git. */
async function withParents(github: GitHub, ref: string): Promise<string[]> {
  const { data } = await github.request(REPLIES.commit, (rest, common) =>
    rest.repos.getCommit({ ...common, ref, per_page: 1 }),
  )
  return [ref, ...data.parents.map(({ sha }) => sha)]
}
