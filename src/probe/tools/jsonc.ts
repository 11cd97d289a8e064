import stripJsonComments from 'strip-json-comments'

/** JSON with comments and trailing commas. Throws if it is malformed. */
export function parseJsonWithComments(text: string): unknown {
  return JSON.parse(stripJsonComments(text, { trailingCommas: true }))
}
