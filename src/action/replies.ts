// What the Action needs of each of GitHub's answers. Anything else is "could not look".
import * as v from 'valibot'

const path = v.pipe(
  v.string(),
  v.check((text) => text.split('/').every((name) => name !== '' && name !== '.' && name !== '..')),
)

const changedFile = v.pipe(
  v.object({
    filename: path,
    status: v.picklist(['added', 'removed', 'modified', 'renamed', 'copied', 'changed', 'unchanged']),
    /** Of its blob at the head commit. */
    sha: v.nullish(v.string()),
    previous_filename: v.nullish(path),
    deletions: v.nullish(v.number()),
  }),
  v.check((file) => file.status !== 'renamed' || typeof file.previous_filename === 'string'),
)
export type ChangedFile = v.InferOutput<typeof changedFile>

const mergeBase = v.optional(v.object({ sha: v.string() }))
const parents = v.array(v.object({ sha: v.string() }))
const checkRun = v.object({ id: v.number(), external_id: v.nullish(v.string()) })

/** The ids of an empty blob, under SHA-1 and SHA-256. */
const EMPTY_BLOB = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/

const blob = v.pipe(
  v.object({ encoding: v.literal('base64'), content: v.string(), sha: v.string(), size: v.nullish(v.number()) }),
  v.transform(({ content, ...rest }) => ({ ...rest, bytes: Buffer.from(content, 'base64') })),
  v.check(
    ({ bytes, sha, size }) => bytes.length === (size ?? bytes.length) && (bytes.length > 0 || EMPTY_BLOB.test(sha)),
  ),
)

export const REPLIES = {
  files: v.array(changedFile),
  comparison: v.union([
    v.object({ files: v.array(changedFile), merge_base_commit: mergeBase }),
    // Only a comparison that has nothing to list may leave its files out.
    v.object({
      status: v.picklist(['identical', 'behind']),
      files: v.optional(v.tuple([]), []),
      merge_base_commit: mergeBase,
    }),
  ]),
  contents: v.union([
    v.object({ type: v.literal('symlink'), target: v.string() }),
    v.object({ type: v.literal('submodule') }),
    // Past 1 MB, it only names the blob.
    v.object({ encoding: v.literal('none'), sha: v.string(), size: v.optional(v.number(), 0) }),
    blob,
  ]),
  blob,
  commit: v.object({ parents }),
  commits: v.array(v.object({ sha: v.string(), parents: v.optional(parents, []) })),
  /** Of a folder, GitHub lists what it holds. */
  entry: v.union([v.array(v.unknown()), v.object({ type: v.picklist(['file', 'symlink', 'submodule']) })]),
  checkRun,
  checkRuns: v.object({ check_runs: v.array(checkRun) }),
  annotated: v.object({ output: v.object({ annotations_count: v.number() }) }),
}
