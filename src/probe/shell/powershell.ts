// Telling PowerShell from bash. The two share enough to ground `cd web; npm test`, but not their syntax or exit status.

const VARIABLE = /\$[eE]nv:[A-Za-z_]|\$(?:LASTEXITCODE|LastExitCode|lastexitcode|ErrorActionPreference)\b/
const VERBS =
  'Add|Compare|ConvertFrom|ConvertTo|Copy|ForEach|Format|Get|Import|Invoke|Join|Measure|Move|New|Out|Pop|Push|Remove|' +
  'Resolve|Select|Set|Sort|Split|Start|Stop|Tee|Test|Wait|Where|Write'
/** A `Verb-Noun` where a command starts. */
const CMDLET = new RegExp(String.raw`(?:^|[;|&({=])[ \t]{0,20}(?:${VERBS})-[A-Z][a-z]`, 'm')
const CALL_OPERATOR = /^&(?![&>])/
const QUOTED = /'[^'\n]{0,2000}'|"[^"\n]{0,2000}"/g

export function isPowerShell(text: string): boolean {
  // `grep "a|Set-Cookie"` and `grep '$env:PATH'` only search for those words.
  const expanded = text.replace(QUOTED, (quoted) => (quoted.startsWith('"') ? quoted : "''"))
  return VARIABLE.test(expanded) || CMDLET.test(expanded.replace(QUOTED, "''")) || CALL_OPERATOR.test(text.trimStart())
}
