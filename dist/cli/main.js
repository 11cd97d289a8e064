"use strict";const e=require("./report.js"),t=require("./output.js");let n=require("node:util"),r=require("node:fs"),i=require("node:path");const a=require("./system-paths.js");let o=require("node:buffer");const s={id:`read_error`,summary:`A plan, or a part of one, could not be read.`,severity:`warning`},c=[...e.j.map(t=>({id:t,...e.A[t]})),s];function l(n,r){let i=t.l(t.f(n)).map(({row:e,finding:t})=>u(t.reason,t.severity,t.message,{...t,file:e.file},t.related)),a=n.problems.flatMap(t=>{let{file:n,line:r}=t;return n===null?[]:u(s.id,`warning`,e.D(t),{file:n,line:r??1})}),o=[...[...n.problems.map(e.D),...t.w(n),...t.E(n)].map(e=>({level:`warning`,message:{text:p(e)}})),...t.C(n).map(e=>({level:`note`,message:{text:p(e)}}))];return{$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[{tool:{driver:{name:`plan-probe`,semanticVersion:r,rules:c.map(({id:e,summary:t,severity:n})=>({id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} plan-probe checks a verify command's targets against the checkout without running it.`},defaultConfiguration:{level:f(n),enabled:n!==`off`}}))}},columnKind:`utf16CodeUnits`,invocations:[{executionSuccessful:n.readError===null,toolExecutionNotifications:o}],results:[...i,...a].slice(0,25e3)}]}}function u(e,t,n,r,i){return{ruleId:e,ruleIndex:c.findIndex(({id:t})=>t===e),level:f(t),message:{text:p(n)},locations:[d(r)],relatedLocations:i?.map((e,t)=>({id:t,...d(e),message:{text:p(e.note)}}))}}function d({file:e,line:n,column:r,endColumn:i}){let a=r&&{startColumn:r,endLine:n,endColumn:i};return{physicalLocation:{artifactLocation:{uri:t.g(e)},region:n&&{startLine:n,...a}}}}function f(e){return e===`blocker`?`error`:`warning`}function p(e){return t.m(e).replaceAll(`](`,`] (`).replace(/[{}]/g,`$&$&`)}const m=(()=>{let e=/[\uD800-\uDBFF][\uDC00-\uDFFF]/g;return t=>{let n=0;for(e.lastIndex=0;e.test(t);)n+=1;return t.length-n}})(),h=e=>e===12288||e>=65281&&e<=65376||e>=65504&&e<=65510,g=e=>e===8987||e===9001||e>=12272&&e<=12287||e>=12289&&e<=12350||e>=12441&&e<=12543||e>=12549&&e<=12591||e>=12593&&e<=12686||e>=12688&&e<=12771||e>=12783&&e<=12830||e>=12832&&e<=12871||e>=12880&&e<=19903||e>=65040&&e<=65049||e>=65072&&e<=65106||e>=65108&&e<=65126||e>=65128&&e<=65131||e>=127488&&e<=127490||e>=127504&&e<=127547||e>=127552&&e<=127560||e>=131072&&e<=196605||e>=196608&&e<=262141,_=/[\u001b\u009b][[()#;?]*(?:[0-9]{1,4}(?:;[0-9]{0,4})*)?[0-9A-ORZcf-nqry=><]|\u001b\]8;[^;]*;.*?(?:\u0007|\u001b\u005c)/y,v=/[\x00-\x08\x0A-\x1F\x7F-\x9F]{1,1000}/y,y=/(?:(?![\uFF61-\uFF9F\uFF00-\uFFEF])[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Tangut}]){1,1000}/uy,b=/\t{1,1000}/y,x=/[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|\p{Emoji_Presentation}|\p{Emoji}\uFE0F\u20E3?))*/uy,ee=/(?:[\x20-\x7E\xA0-\xFF](?!\uFE0F)){1,1000}/y,te=/\p{M}+/gu,S={limit:1/0,ellipsis:``},C=(e,t={},n={})=>{let r=t.limit??1/0,i=t.ellipsis??``,a=t?.ellipsisWidth??(i?C(i,S,n).width:0),o=n.controlWidth??0,s=n.tabWidth??8,c=n.emojiWidth??2,l=n.regularWidth??1,u=n.wideWidth??2,d=[[ee,l],[_,0],[v,o],[b,s],[x,c],[y,u]],f=0,p=0,w=e.length,T=0,E=!1,D=w,O=Math.max(0,r-a),k=0,A=0,j=0,M=0;e:for(;;){if(A>k||p>=w&&p>f){let t=e.slice(k,A)||e.slice(f,p);T=0;for(let e of t.replaceAll(te,``)){let t=e.codePointAt(0)||0;if(M=h(t)?2:g(t)?u:l,j+M>O&&(D=Math.min(D,Math.max(k,f)+T)),j+M>r){E=!0;break e}T+=e.length,j+=M}k=A=0}if(p>=w)break;for(let t=0,n=d.length;t<n;t++){let[n,i]=d[t];if(n.lastIndex=p,n.test(e)){if(T=n===y?m(e.slice(p,n.lastIndex)):n===x?1:n.lastIndex-p,M=T*i,j+M>O&&(D=Math.min(D,p+Math.floor((O-j)/i))),j+M>r){E=!0;break e}j+=M,k=f,A=p,p=f=n.lastIndex;continue e}}p+=1}return{width:E?O:j,index:E?D:w,truncated:E,ellipsed:E&&r>=a}},w={limit:1/0,ellipsis:``,ellipsisWidth:0},T=(e,t={})=>C(e,w,t).width;function*E(r,{color:i,lineOf:a,isFolded:o}){let s=(e,t)=>i?(0,n.styleText)(e,t,{validateStream:!1}):t,c=({row:e,finding:t})=>t.severity===`warning`&&o?.(e.file)===!0,l=t.f(r).filter(e=>!c(e)),u=t.d(r).filter(c),d=[...new Set(u.map(({row:e})=>e))],f=t._(new Set(d.map(({file:e})=>e)).size,`executed plan`),p=d.length>0?[`Not listed: ${t._(d.length,`warning`)} in ${f}. --executed lists them.`]:[];for(let e of l)yield`${D(e,t=>a(e.row.file,t),s)}

`;for(let n of r.problems)yield`${s([`bold`,`yellow`],`warning`)}: could not read: ${t.p(e.D(n))}

`;let m=r.counts.blocker>0?`red`:t.x(r)?`green`:`yellow`,[h]=t.l(l),g=h?[`\`plan-probe explain ${h.finding.reason}\` says more about a reason.`]:[];for(let e of[...t.S(r),...t.C(r),...p,...t.b(r),...g])yield`${s(`cyan`,`note`)}: ${t.p(e)}
`;yield`${s([`bold`,m],`${t.y(r)}.`)} ${t.v(r)}
`}function D({row:e,finding:n},r,i){let a=n.severity===`blocker`?`red`:`yellow`,{message:o,related:s=[]}=n,c=t=>t.file===e.file&&t.column!==void 0,l=({line:e,column:t})=>e===n.line&&t===n.column,u=s.filter(c),d=[...u,...u.some(l)?[]:[n]],f=Math.max(...d.map(({line:e})=>String(e).length)),p=(e,t=``)=>`  ${i(`dim`,`${t.padStart(f)} ${e}`)} `,m=[`${i(`bold`,t.p(`${e.file}:${n.line}:${n.column}`))}: ${i([`bold`,a],n.severity)} ${i(`dim`,`[${n.reason}]`)}`],h=``;for(let e of d.sort((e,t)=>e.line-t.line||e.column-t.column)){let{text:n,indent:o,width:s}=O(r(e.line),e),c=p(`|`,String(e.line))+n;c!==h&&m.push(h=c);let u=`${(l(e)?`^`:`-`).repeat(s)} ${t.p(e.note??``)}`.trimEnd();m.push(p(`|`)+` `.repeat(o)+i(l(e)?[`bold`,a]:`cyan`,u))}let g=[o,...s.filter(e=>!c(e)).map(t.u)];return[...m,...g.map(e=>p(`=`)+t.p(e))].join(`
`)}function O(e,{column:n,endColumn:r}){let i=n-1,a=Math.min(r-1,i+100),o=100-(a-i),s=Math.max(0,i-Math.max(Math.ceil(o/2),o-(e.length-a))),c=a+o-(i-s),l=s>0?`\u2026${e.slice(s,i)}`:e.slice(0,i).trimStart(),u=t.p(`${l}${e.slice(i,c)}${c<e.length?`\u2026`:``}`),d=u.slice(l.length,l.length+a-i);return{text:u,indent:T(u.slice(0,l.length)),width:Math.max(1,T(d))}}function k(n){let[r]=n;if(!r)return`No earlier phase has a verify command that resolves today.
`;let i=n.map(({plan:n,task:r,command:i,status:a,executed:o})=>[`# ${[n,r].filter(Boolean).join(`: `)} (${a}, ${o?`executed`:`not executed`})`,...e.v(i).text.trim().split(`
`)].map(t.p).join(`
`));return`${[`# ${t._(n.length,`command`)} from phase ${r.phase}`,...i].join(`

`)}
`}const A=`1.3.0`,j=e.c.map(({flag:[e,t],about:n,shape:r})=>`  ${`--${e} ${t}`.padEnd(25)}${n}${r===`one`?``:`; repeatable`}`),M=`Checks the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe init [--hook]                    write ${e.C}; --hook also installs an agent's hook
  plan-probe hook                             an agent's hook: reads its event, and tells it of the findings
  plan-probe explain [REASON]                 what a finding means
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too
  plan-probe gsd-step --phase N               what GSD runs after planning: shows blockers, counts warnings

Options
  --phase N                one phase: 3, 03, 2.1, 12a, 1-02, CK-07 or a folder's name
  --ws NAME                the phase's workstream (default: GSD_WORKSTREAM)
  --dir DIR                for check, a folder of plans in place of N
  --since REF              the plans changed since a git ref, uncommitted ones too
  --staged                 the plans that the next commit changes, against what is staged
  --draft                  the plans in PATH as the hook sees them
  --gate                   the same once planning is over: no unwritten plan is waited for
  --agent NAME             for init --hook: claude (default), codex, gemini, copilot or opencode; repeatable
  --executed               with no PATH and no change: list the warnings of executed plans too
  --if-plan                take each PATH as a file that may be a plan, and pass over the others
  --format FORMAT          text (default), json or sarif
  --root DIR               the repository root (default: the git top level, else this folder)
  --workspace DIR          what the probe may look at (default: the repository root)
  -h, --help               show this text
  -V, --version            show the version

Settings, each of which replaces its key in ${e.C}
${j.join(`
`)}

Examples
  plan-probe --since origin/main --scope new
  plan-probe --phase 3 --checks extended --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --severity script_missing=blocker --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`,ne=new URL(`reasons.md`,require("url").pathToFileURL(__filename).href);function re(t){if(t===void 0)return`${e.j.map(t=>`${t.padEnd(24)}${e.A[t].severity.padEnd(9)}${e.A[t].summary}`).join(`
`)}

\`plan-probe explain REASON\` gives an example and the details.
`;let n=e.f({where:`The reason`,value:t},e.j);return`${(e.F((0,r.readFileSync)(ne)).split(/^## /m).find(e=>e.startsWith(`${n}
`))??``).replace(/^(````?)\w*\n(.*?)^\1\n/gms,(e,t,n)=>n.replace(/^(?=.)/gm,`    `)).replaceAll(/^\|.*/gm,e=>e.replaceAll(`\\|`,`|`)).replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g,`$1$2`).trim()}
`}var N=class extends Error{file;constructor(e,t){super(L(t),{cause:t}),this.file=e}};function ie(e){let t=[],n=Array.from(e,([e,t])=>({file:e,text:t,draft:`${e}.${crypto.randomUUID()}`}));for(let e of[P,F])for(let r of n)try{e(r,t)}catch(e){throw t.reverse().forEach(I),new N(r.file,e)}}function P({file:e,text:t,draft:n},a){let o=(0,r.mkdirSync)((0,i.dirname)(e),{recursive:!0});a.push({path:o??n});let s=(0,r.existsSync)(e)?(0,r.statSync)(e).mode:void 0;(0,r.writeFileSync)(n,t,{mode:s}),s!==void 0&&(0,r.chmodSync)(n,s)}function F({file:e,draft:t},n){let i=(0,r.existsSync)(e)?(0,r.readFileSync)(e):void 0;(0,r.renameSync)(t,e),n.push({path:e,before:i})}function I({path:e,before:t}){t?(0,r.writeFileSync)(e,t):(0,r.rmSync)(e,{recursive:!0,force:!0})}function L(e){let{code:t,errno:r=0,message:i}=e;return t===`EEXIST`||t===`ENOTDIR`?`a file stands where its folder should be`:(0,n.getSystemErrorMap)().get(r)?.[1]??i}const R=`node -e "const input = fs.readFileSync(0); if (/[.]md/i.test(input)) child_process.spawnSync('plan-probe hook', { shell: true, input, stdio: ['pipe', 1, 'ignore'], cwd: path.dirname(process.execPath) })"; exit 0`,z=/plan-probe\S{0,80} hook\b/,B=new URL(`opencode-plugin.mjs`,require("url").pathToFileURL(__filename).href);function V(t,{root:n,repo:r}){let i=e.$(()=>{let e=W(t.file,n,r.tree);return t.entry?K(e,t.entry):G(e)});if(i instanceof e.Q)throw new e.d(`${t.file} ${i.message}, so nothing was written.`);return{agent:t,...i}}function H({agent:t,text:n,differs:r},{root:i,repo:a}){let{title:o,file:s,note:c}=t,l=U(t,i,a.tree),u=n===void 0?`The hook is already in ${s}.`:`Added the hook to ${s}.`;return`${[l?`The hook is in ${s}, but is not in effect: ${l}.`:u,r&&`It is not the one that this version installs. To replace it, delete it and run init again.`,e.U(i,s)&&`git ignores ${s}, so your team will not get it.`,!l&&!r&&`${o} is told of the findings in each plan that it writes.`,c].filter(Boolean).join(`
`)}
`}function U({entry:t,switches:n=[]},r,o){for(let{file:i,keys:a,off:s}of n){let n=t&&e.$(()=>Y(W(i,r,o),t));if(e.et(n,...a)===s)return`${i} sets ${a.join(`.`)} to ${String(s)}`}let s=a.t?[`plan-probe.cmd`,`plan-probe.exe`]:[`plan-probe`];return e.J().some(t=>s.some(n=>e.Y((0,i.join)(t,n))))?void 0:`plan-probe is not on the PATH`}function W(t,n,r){if(r.lacks(t)&&e.W(n,t))throw new e.Q(`is tracked by git but not checked out`);let i=Buffer.from(r.lacks(t)?[]:r.read(t,e.X));if(!(0,o.isUtf8)(i))throw new e.Q(`is not UTF-8 text`);return i.toString()}function G(t){let n=(0,r.readFileSync)(B,`utf8`);if(t===``)return{text:n,differs:!1};if(!z.test(t))throw new e.Q(`is already there, and is not the hook`);return{text:void 0,differs:t.replaceAll(`\r
`,`
`)!==n}}function K(t,n){let r=q(t,n);if(r.length>0)return{text:void 0,differs:!r.includes(R)};let i=X(t),a=/^[ \t]+/m.exec(i)?.[0]??`  `,o={insertSpaces:!a.includes(`	`),tabSize:a.length},s={matcher:n.matcher,hooks:[{type:`command`,command:R}]},c=function(t,n){try{return e.z(n,t())}catch{}}(()=>e.B(i,[`hooks`,n.event,-1],s,{formattingOptions:o}),i);if(c===void 0||q(c,n).length===0)throw new e.Q(`has the key "hooks" or "${n.event}" twice`);return{text:(t.startsWith(`\uFEFF`)?`\uFEFF`:``)+c,differs:!1}}function q(t,n){let r=new e.Q(`does not have the shape of settings with hooks`),i=Y(t,n);if(!e.nt(i))throw r;let{hooks:a={}}=i;if(!e.nt(a))throw r;let{[n.event]:o=[]}=a;if(!Array.isArray(o))throw r;return o.filter(e=>J(e,n)).flatMap(t=>e.et(t,`hooks`)).map(t=>e.et(t,`command`)).filter(e=>typeof e==`string`).filter(e=>z.test(e))}function J(t,{matcher:n}){let r=e.et(t,`matcher`);return typeof r!=`string`||[``,`*`,`.*`].includes(r)?!0:n.split(`|`).some(e=>r.includes(e))}function Y(t,{allowsComments:n}){try{return n?e.L(X(t)):JSON.parse(X(t))}catch(t){throw new e.Q(`is not valid JSON (${t.message})`)}}function X(e){return e.trim()===``?`{}
`:e.replace(/^\ufeff/,``)}function ae(t,{overrides:n,agents:r}){let{tree:i}=t.repo,a=e.s(i)??i.disk.leftOut().find(e.T);if(a!==void 0&&(r.length===0||n.size>0))throw new e.d(`${a} is already there, and init overwrites nothing. Edit it, or delete it to start anew.`);let o=r.map(e=>V(e,t)),s=a===void 0?se(t,n):void 0,c=/* @__PURE__ */ new Map;s&&c.set(e.C,s.text);for(let{agent:e,text:t}of o)t!==void 0&&c.set(e.file,t);return oe(t.root,c),`${s?.message??`${a??``} is already there, and was left as it is.
`}
${o.map(e=>H(e,t)).join(`
`)||"`plan-probe init --hook` also tells your agent of these findings while it writes a plan.\n"}`}function oe(t,n){let o=(0,r.realpathSync)(t),s=e=>(0,r.existsSync)(e)?(0,r.realpathSync)(e):e;try{ie(new Map(Array.from(n,([e,t])=>[s((0,i.join)(o,e)),t])))}catch(t){if(!(t instanceof N))throw t;let n=a.o((0,i.relative)(o,t.file));throw new e.d(`${n} could not be written: ${t.message}. Nothing was changed.`)}}function se({root:n,repo:r},i){let{tree:a,settings:o}=r,s=i.has(e.l.rootAliases.key)?[]:e.g(r,e.K(n)),c=i.has(e.l.checks.key)?o.checks:`extended`,l=i.has(e.l.scope.key)?o.scope:`new`,u=Z({...o,checks:c,scope:l},s,i),d=ce(u,a),[f,p]=[e.m(r),e.m(e.b(a,d))],m=e=>`${t.T(e).checked} of ${t._(e.counts.total,`command`)} checked; ${t.y(e)}`,h=u.replace(/^.+/gm,e=>`    ${t.p(e)}`);return{text:u,message:`Wrote ${e.C}:

${h}
Before: ${m(f)}
Now:    ${m(p)}

\`plan-probe\` lists the findings. Commit the file, and save this as .github/workflows/plans.yml, with OWNER as the
account that hosts plan-probe:

name: Plans
on: [pull_request, merge_group]
permissions:
  contents: read
  pull-requests: read
  checks: write
jobs:
  plans:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: OWNER/plan-probe@v1
`}}function ce(t,{disk:n}){let r=/* @__PURE__ */ new Map([[e.C,{kind:`file`,content:()=>Buffer.from(t)}]]);try{return e.o(new e.y(e.N(n,r)),/* @__PURE__ */ new Map)}catch(t){throw new e.d(`Nothing was written, since the file would not be valid: ${t.message}`)}}function Z(n,r,i){let a=Object.entries(e.l).filter(([e,{key:t}])=>i.has(t)&&e!==`checks`&&e!==`scope`);return`${[`# Settings for plan-probe, in the Action and the CLI alike.`,`checks: ${n.checks}`,`scope: ${n.scope}`,...a.map(([e,{key:t}])=>`${t}: ${JSON.stringify(n[e])}`),...r.length>0?[`# Prefixes of authors' paths that mean the repository root.`,`root-aliases:`]:[],...r.map(e=>`  # ${t.m(le(e))}
  - ${JSON.stringify(e.prefix)}`)].join(`
`)}
`}function le({commands:n,found:r,isNamesake:i}){let a=r.length>3?` and ${r.length-3} more`:``,o=e.P(`Found in the checkout: ${r.slice(0,3).join(`, `)}${a}`,300),s=i?`It ends in the repository's name, and nothing below it is missing`:`It is this checkout`;return`Used by ${t._(n,`command`)}. ${r.length>0?o:s}.`}const Q={clean:0,blocker:1,trouble:2};async function ue(n){if(n.command===`explain`)return await t.n(re(n.operands[0])),Q.clean;let r=e.a(n),{repo:i}=r;if(n.command===`init`)return await t.n(ae(r,n)),Q.clean;if(n.command===`prior`){let a=e.p(i,e.i(n,r));return await t.n(n.format===`json`?t.h(a):k(a)),Q.clean}let{report:a,text:o}=n.isDraft?et(n,r):await de(n,r);return await t.n(o),a.counts.blocker>0?n.command===`check`?Q.clean:Q.blocker:a.readError===null?Q.clean:Q.trouble}async function de(t,n){let{report:r,isEmpty:i}=await e.n(t,n);return{report:r,text:$(r,t,n.repo,i)}}function et(n,r){let i=e.r(n,r),a=e.h(r.repo,i,{isFinal:n.isGate}),{report:o}=a;if(n.format!==`text`)return{report:o,text:$(o,n,r.repo)};let[s=`.`]=i.named?.phases??[];return{report:o,text:`${n.command===`gsd-step`?t.c(a,s,t.t()):t.o(a,t.t())}
`}}function $(n,r,{tree:i,plans:a},o=!1){let{format:s,staged:c,ifPlan:u,foldsExecuted:d}=r;if(s!==`text`)return t.h(s===`json`?n:l(n,A));if((c??u)&&n.plans.length===0&&n.readError===null&&!n.settingsChanged)return o?`Nothing is staged, so no plan was checked.
`:``;let f={file:``,lines:[``]};return[...E(n,{color:t.r(),lineOf:(t,n)=>(f.file!==t&&(f={file:t,lines:i.readText(t,e.Z).split(`
`)}),f.lines[n-1]??``),isFolded:e=>d&&a.isExecuted(e)})].join(``)}exports.main=async function(n){try{let e=t.a(n);return typeof e==`string`?(await t.n(e===`help`?M:`${A}
`),Q.clean):await ue(e)}catch(r){let i=r instanceof Error?r.message:String(r);return process.stderr.write(`plan-probe: ${t.p(i)}
`),n.includes(`verify-command-paths`)&&await t.n(t.h(e._(`core`,[i]))).catch(()=>void 0),Q.trouble}};