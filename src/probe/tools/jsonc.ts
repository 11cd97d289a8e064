import { type ParseError, parse } from 'jsonc-parser/lib/esm/main.js'

/** JSON with comments and trailing commas. Throws if it is malformed. */
export function parseJsonWithComments(text: string): unknown {
  const errors: ParseError[] = []
  const data: unknown = parse(text, errors, { allowTrailingComma: true })
  if (errors.length > 0) throw new Error('not JSON')
  return data
}
