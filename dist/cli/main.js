"use strict";const e=require("./report.js"),t=require("./output.js");let n=require("node:util"),r=require("node:fs"),i=require("node:path"),a=require("node:buffer");var o=25e3,s={id:`read_error`,summary:`A plan, or a part of one, could not be read.`,severity:`warning`},c=[...e.A.map(t=>({id:t,...e.k[t]})),s];function l(n,r){let i=t.c(t.u(n)).map(({row:e,finding:t,message:n})=>u(t.reason,t.severity,n,{...t,file:e.file},t.related)),a=n.problems.flatMap(t=>{let{file:n,line:r}=t;return n===null?[]:u(s.id,`warning`,e.h(t),{file:n,line:r??1})}),l=[...n.problems.map(e.h),...t.S(n),...t.w(n)].map(e=>({level:`warning`,message:{text:p(e)}}));return{$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[{tool:{driver:{name:`plan-probe`,semanticVersion:r,rules:c.map(({id:e,summary:t,severity:n})=>({id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} plan-probe checks a verify command's targets against the checkout without running it.`},defaultConfiguration:{level:f(n),enabled:n!==`off`}}))}},columnKind:`utf16CodeUnits`,invocations:[{executionSuccessful:n.readError===null,toolExecutionNotifications:l}],results:[...i,...a].slice(0,o)}]}}function u(e,t,n,r,i){return{ruleId:e,ruleIndex:c.findIndex(({id:t})=>t===e),level:f(t),message:{text:p(n)},locations:[d(r)],relatedLocations:i?.map((e,t)=>({id:t,...d(e),message:{text:p(e.note)}}))}}function d({file:e,line:n,column:r,endColumn:i}){let a=r&&{startColumn:r,endLine:n,endColumn:i};return{physicalLocation:{artifactLocation:{uri:t.h(e)},region:n&&{startLine:n,...a}}}}function f(e){return e===`blocker`?`error`:`warning`}function p(e){return t.p(e).replaceAll(`](`,`] (`).replace(/[{}]/g,`$&$&`)}var m=100,h=/[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;function*g(r,{color:i,lineOf:a,isFolded:o}){let s=(e,t)=>i?(0,n.styleText)(e,t,{validateStream:!1}):t,c=({row:e,finding:t})=>t.severity===`warning`&&o?.(e.file)===!0,l=t.u(r).filter(e=>!c(e)),u=t.d(r).filter(c),d=[...new Set(u.map(({row:e})=>e))],f=t.g(new Set(d.map(({file:e})=>e)).size,`executed plan`),p=d.length>0?[`Not listed: ${t.g(d.length,`warning`)} in ${f}. --executed lists them.`]:[];for(let e of l)yield`${_(e,t=>a(e.row.file,t),s)}

`;for(let n of r.problems)yield`${s([`bold`,`yellow`],`warning`)}: could not read: ${t.f(e.h(n))}

`;let m=r.counts.blocker>0?`red`:t.b(r)?`green`:`yellow`,[h]=t.c(l),g=h?[`\`plan-probe explain ${h.finding.reason}\` says more about a reason.`]:[];for(let e of[...t.x(r),...p,...t.y(r),...g])yield`${s(`cyan`,`note`)}: ${t.f(e)}
`;yield`${s([`bold`,m],`${t.v(r)}.`)} ${t._(r)}
`}function _({row:e,finding:n,message:r},i,a){let o=n.severity===`blocker`?`red`:`yellow`,{related:s=[]}=n,c=t=>t.file===e.file&&t.column!==void 0,l=({line:e,column:t})=>e===n.line&&t===n.column,u=s.filter(c),d=[...u,...u.some(l)?[]:[n]],f=Math.max(...d.map(({line:e})=>String(e).length)),p=(e,t=``)=>`  ${a(`dim`,`${t.padStart(f)} ${e}`)} `,m=[`${a(`bold`,t.f(`${e.file}:${n.line}:${n.column}`))}: ${a([`bold`,o],n.severity)} ${a(`dim`,`[${n.reason}]`)}`],h=``;for(let e of d.sort((e,t)=>e.line-t.line||e.column-t.column)){let{text:n,indent:r,width:s}=v(i(e.line),e),c=p(`|`,String(e.line))+n;c!==h&&m.push(h=c);let u=`${(l(e)?`^`:`-`).repeat(s)} ${t.f(e.note??``)}`.trimEnd();m.push(p(`|`)+` `.repeat(r)+a(l(e)?[`bold`,o]:`cyan`,u))}let g=[r,...s.filter(e=>!c(e)).map(t.l)];return[...m,...g.map(e=>p(`=`)+t.f(e))].join(`
`)}function v(e,{column:n,endColumn:r}){let i=n-1,a=Math.min(r-1,i+m),o=m-(a-i),s=Math.max(0,i-Math.max(Math.ceil(o/2),o-(e.length-a))),c=a+o-(i-s),l=s>0?`…${e.slice(s,i)}`:e.slice(0,i).trimStart(),u=t.f(`${l}${e.slice(i,c)}${c<e.length?`…`:``}`),d=u.slice(l.length,l.length+a-i);return{text:u,indent:y(u.slice(0,l.length)),width:Math.max(1,y(d))}}function y(e){let t=0;for(let n of e)t+=/\p{Mark}/u.test(n)?0:h.test(n)?2:1;return t}function b(n){let[r]=n;if(!r)return`No earlier phase has a verify command that resolves today.
`;let i=n.map(({plan:n,task:r,command:i,status:a,executed:o})=>[`# ${[n,r].filter(Boolean).join(`: `)} (${a}, ${o?`executed`:`not executed`})`,...e.m(i).text.trim().split(`
`)].map(t.f).join(`
`));return`${[`# ${t.g(n.length,`command`)} from phase ${r.phase}`,...i].join(`

`)}
`}var x=`1.3.0`,S=e.S.map(({flag:[e,t],about:n,shape:r})=>`  ${`--${e} ${t}`.padEnd(25)}${n}${r===`one`?``:`; repeatable`}`),C=`Checks the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe init [--hook]                    write ${e.j}; --hook also installs an agent's hook
  plan-probe hook                             an agent's hook: reads its event, and tells it of the findings
  plan-probe explain [REASON]                 what a finding means
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too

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

Settings, each of which replaces its key in ${e.j}
${S.join(`
`)}

Examples
  plan-probe --since origin/main --scope new
  plan-probe --phase 3 --checks extended --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --severity script_missing=blocker --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`,w=new URL(`reasons.md`,require("url").pathToFileURL(__filename).href);function T(t){if(t===void 0)return`${e.A.map(t=>`${t.padEnd(21)}${e.k[t].severity.padEnd(9)}${e.k[t].summary}`).join(`
`)}

\`plan-probe explain REASON\` gives an example and the details.
`;let n=e.F({where:`The reason`,value:t},e.A);return`${(e.W((0,r.readFileSync)(w)).split(/^## /m).find(e=>e.startsWith(`${n}
`))??``).replace(/^(````?)\w*\n(.*?)^\1\n/gms,(e,t,n)=>n.replace(/^(?=.)/gm,`    `)).replaceAll(/^\|.*/gm,e=>e.replaceAll(`\\|`,`|`)).replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g,`$1$2`).trim()}
`}function E(e,t){let n=`${e}.${crypto.randomUUID()}`;(0,r.mkdirSync)((0,i.dirname)(e),{recursive:!0});try{(0,r.writeFileSync)(n,t,{mode:(0,r.existsSync)(e)?(0,r.statSync)(e).mode:void 0}),(0,r.renameSync)(n,e)}finally{(0,r.rmSync)(n,{force:!0})}}var D={"pyproject.toml Cargo.toml":/^name *= *["']([^"'\n]+)/m,"go.mod":/^module +(\S+)/m,"pubspec.yaml":/^name: *([\w-]+)/m,"settings.gradle settings.gradle.kts":/^rootProject\.name *= *["']([^"'\n]+)/m},ee=200,O=15,k=200,A=2,j=/(?<=\/(?:users|home)\/)[^/]+/gi,M=/^(?:[^/]*|\/[a-z]|\/(?:var|opt|srv|mnt|media|root|volumes)|\/mnt\/[a-z])$|\/(?:users|home)(?:\/\*)?$/i,N=/^(?:\..*|(?:readme|licen[cs]e|changelog|contributing|claude|agents|makefile|dockerfile|[tj]sconfig|package|pyproject|setup|requirements|cargo|pom|pubspec|go|docker-compose)(?:[.-].*)?|(?:index|main|app)\.\w+|[^.]*(?:\.config\.\w+|[.-]lock(?:\.\w+)?))$/i,P=/^(?:\..*|src|app|lib|docs?|tests?|scripts|public|workflows)$/i,F=/^(?:test|build|lint|start|dev|check|typecheck)$/;function I(t,n=[]){let r=n.map(t=>e.Q(t.replace(/(?:\.git)?\/?$/,``).replace(/[\\:]/g,`/`))),i=()=>[t.tree.disk.rootName,...r,...function(t){let n=Object.entries(D).flatMap(([e,n])=>e.split(` `).map(e=>t.read(e,e=>[n.exec(e)?.[1]])?.[0]));return[...[`package.json`,`composer.json`].map(n=>t.read(n,e.R)?.name),...n].flatMap(t=>t?e.Q(t):[])}(t.contents.folder(`.`))];return e.V(()=>R(t,new Set(i().map(L))))??[]}function L(e){return e.toLowerCase().replace(/[-_ ]/g,``)}function R({tree:t,plans:n,settings:r},i){let a=new e.I({...t.disk,locate:()=>void 0}),o=e.L(a,{...r,checks:`extended`,rootAliases:[]}),s={repo:o,promises:new e.u(o)};function c(n,r){let c={...s,repo:{...o,settings:{...o.settings,rootAliases:[n]}}},l=r.slice(0,k).flatMap(e=>{let t=new Set(U(e,s).map(({kind:e,target:t})=>`${e}:${t}`));return U(e,c).filter(({kind:e,target:n})=>!t.has(`${e}:${n}`))}),u=t=>e.Z(t).some(e=>n.endsWith(`/${e}`)),d=[...new Set(l.flatMap(e=>te(e,a)))].filter(e=>!u(e)&&B(e)>0),f=new Set(l.filter(z).map(({target:e})=>e)),p=d.reduce((e,t)=>e+B(t),0),m=r.some(({paths:r})=>r.some(r=>e.T(r,[n])[0]===(t.disk.locate(r)??``))),h=i.has(L(e.Q(n)))&&f.size===0,g=p-f.size+(m||h?A:0);return{prefix:n,commands:r.length,found:d,isNamesake:h,score:g}}let l=V(o,n.find().files),u=[...l].map(([e,t])=>c(e,t)),d=[];for(let t of u.filter(({score:e})=>e>=A).sort((e,t)=>t.score-e.score))d.some(({prefix:n})=>e.T(n,[t.prefix]).length>0||e.T(t.prefix,[n]).length>0&&c(n,l.get(t.prefix)??[]).found.length>0)||d.push(t);return d.slice(0,O)}var z=t=>e.f(t)&&e.k[t.result].refutesAlias===!0;function B(e){let t=e.split(`/`);return t.every(e=>P.test(e))?0:Math.min(t.length,2)}function V(t,n){let r=/* @__PURE__ */ new Map;for(let i of n.map(e=>t.plans.read(e)))if(!(i instanceof e.vt))for(let n of i.commands){let a=e.yt(()=>e.p(n.text,t)),o=(a instanceof e.vt?[]:a.claims).flatMap(t=>`path`in t&&t.path&&e.E(t.path)?t.path:[]);for(let t of new Set(o.flatMap(H)))e.it(r,t,()=>[]).push({plan:i,command:n,paths:o})}return new Map([...r].sort(([,e],[,t])=>t.length-e.length).slice(0,ee))}function H(t){return e.Z(`${t.replace(/^\//,`\0`)}/`).map(e=>e.replace(`\0`,`/`)).filter(e=>!/[*?`<\p{C}]|.\$|\s$|\/\.{0,2}(?:\/|$)/u.test(e)).map(e=>e.replace(j,`*`)).filter(t=>e.D(t)&&!M.test(t)&&!e.O(t))}function U({plan:t,command:n},r){let i=e.yt(()=>e.d(n,t,r));return i instanceof e.vt?[]:i.outcomes}function te({result:t,kind:n,target:r,script:i,manifest:a},o){return r===null||e.$(r)?[]:t===`pending_creation`?e.Z(r).findLast(e=>o.exists(e))??[]:t===`ok`?n===`manifest`?r===`.`?i===void 0||F.test(i)?[]:`${i} in .`:[`${i??a??``} in ${r}`]:[n===`file`&&N.test(e.Q(r))?e.et(r):r]:[]}var W=`if command -v plan-probe >/dev/null; then plan-probe hook; else cat >/dev/null; fi`,G=`plan-probe hook`,K=/plan-probe[^\s]{0,80} hook\b/,q=new URL(`opencode-plugin.mjs`,require("url").pathToFileURL(__filename).href);function J(t,{root:n,repo:{tree:a}}){let{title:o,file:s,entry:c,note:l}=t,u=e.yt(()=>Y(s,n,a)),d=u instanceof e.vt?u:e.yt(()=>c?X(u,c):function(t){if(t!==``&&!K.test(t))throw new e.vt(`is already there, and is not the hook`);return t||(0,r.readFileSync)(q,`utf8`)}(u));if(d instanceof e.vt)throw new e.P(`${s} ${d.message}, so nothing was written.`);return()=>{let t=(0,i.join)(n,s);return d!==u&&E((0,r.existsSync)(t)?(0,r.realpathSync)(t):t,d),`${[d===u?`The hook is already in ${s}.`:`Added the hook to ${s}.`,e.dt(n,s)?`git ignores ${s}, so your team will not get it.`:``,`${o} is told of the findings in each plan that it writes, wherever plan-probe is on the PATH.`,l].filter(Boolean).join(`
`)}
`}}function Y(t,n,r){if(r.lacks(t)&&e.ft(n,t))throw new e.vt(`is tracked by git but not checked out`);let i=Buffer.from(r.lacks(t)?[]:r.read(t,e.gt));if(!(0,a.isUtf8)(i))throw new e.vt(`is not UTF-8 text`);return i.toString()}function X(t,{event:n,matcher:r,allowsComments:i}){let a=t.startsWith(`﻿`)?`﻿`:``,o=t.trim()===``?`{}
`:t.slice(a.length),s;try{s=i?e.q(o):JSON.parse(o)}catch(t){throw new e.vt(`is not valid JSON (${t.message})`)}let{hooks:c={}}=e.ct(s)?s:{hooks:null},{[n]:l=[]}=e.ct(c)?c:{[n]:null};if(!Array.isArray(l))throw new e.vt(`does not have the shape of settings with hooks`);if(K.test(JSON.stringify(l)))return t.replaceAll(`"${G}"`,`"${W}"`);let u=/^[ \t]+/m.exec(o)?.[0]??`  `,d={insertSpaces:!u.includes(`	`),tabSize:u.length};return a+e.Y(o,e.X(o,[`hooks`,n,-1],{matcher:r,hooks:[{type:`command`,command:W}]},{formattingOptions:d}))}var Z=`name: Plans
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
`,Q=3;function ne(t,{overrides:n,agents:r}){let{tree:i}=t.repo,a=e.x(i)??i.disk.leftOut().find(e.N);if(a!==void 0&&(r.length===0||n.size>0))throw new e.P(`${a} is already there, and init overwrites nothing. Edit it, or delete it to start anew.`);let o=r.map(e=>J(e,t));return`${a===void 0?re(t,n):`${a} is already there, and was left as it is.
`}
${o.map(e=>e()).join(`
`)||"`plan-probe init --hook` also tells your agent of these findings while it writes a plan.\n"}`}function re({root:n,repo:r},a){let{tree:o,settings:s}=r,c=a.has(e.C.rootAliases.key)?[]:I(r,e.mt(n)),l=a.has(e.C.checks.key)?s.checks:`extended`,u=a.has(e.C.scope.key)?s.scope:`new`,d=ae({...s,checks:l,scope:u},c,a),f=ie(d,o),[p,m]=[e.o(r),e.o(e.L(o,f))];E((0,i.join)(n,e.j),d);let h=e=>`${t.C(e).checked} of ${t.g(e.counts.total,`command`)} checked; ${t.v(e)}`,g=d.replace(/^.+/gm,e=>`    ${t.f(e)}`);return`Wrote ${e.j}:

${g}
Before: ${h(p)}
Now:    ${h(m)}

\`plan-probe\` lists the findings. Commit the file, and save this as .github/workflows/plans.yml, with OWNER as the
account that hosts plan-probe:

${Z}`}function ie(t,{disk:n}){let r=/* @__PURE__ */ new Map([[e.j,{kind:`file`,content:()=>Buffer.from(t)}]]);try{return e.b(new e.I(e.H(n,r)),/* @__PURE__ */ new Map)}catch(t){throw new e.P(`Nothing was written, since the file would not be valid: ${t.message}`)}}function ae(n,r,i){let a=Object.entries(e.C).filter(([e,{key:t}])=>i.has(t)&&e!==`checks`&&e!==`scope`);return`${[`# Settings for plan-probe, in the Action and the CLI alike.`,`checks: ${n.checks}`,`scope: ${n.scope}`,...a.map(([e,{key:t}])=>`${t}: ${JSON.stringify(n[e])}`),...r.length>0?[`# Prefixes of authors' paths that mean the repository root.`,`root-aliases:`]:[],...r.map(e=>`  # ${t.p(oe(e))}
  - ${JSON.stringify(e.prefix)}`)].join(`
`)}
`}function oe({commands:n,found:r,isNamesake:i}){let a=r.length>Q?` and ${r.length-Q} more`:``,o=e.U(`Found in the checkout: ${r.slice(0,Q).join(`, `)}${a}`,300),s=i?`It ends in the repository's name, and nothing below it is missing`:`It is this checkout`;return`Used by ${t.g(n,`command`)}. ${r.length>0?o:s}.`}var $={clean:0,blocker:1,trouble:2};async function se(n){if(n.command===`explain`)return await t.n(T(n.operands[0])),$.clean;let r=e.y(n),{repo:i}=r;if(n.command===`init`)return await t.n(ne(r,n)),$.clean;if(n.command===`prior`){let a=e.a(i,e.i(n,r));return await t.n(n.format===`json`?t.m(a):b(a)),$.clean}let a=n.isDraft?t.T(i,e.r(n,r),{isFinal:n.isGate}):void 0,{report:o,isEmpty:s}=a?{report:a.report}:await e.n(n,r);return await t.n(a&&n.format===`text`?function(e){let n=[`No finding to mend. ${t._(e.report)}`,...t.w(e.report),...t.o(e)];return`${t.s([e],t.t())||t.f(n.join(` `))}
`}(a):ce(o,n,i,s)),o.counts.blocker>0?n.command===`check`?$.clean:$.blocker:o.readError===null?$.clean:$.trouble}function ce(n,r,{tree:i,plans:a},o=!1){let{format:s,staged:c,ifPlan:u,foldsExecuted:d}=r;if(s!==`text`)return t.m(s===`json`?n:l(n,x));if((c??u)&&n.plans.length===0&&n.readError===null&&!n.settingsChanged)return o?`Nothing is staged, so no plan was checked.
`:``;let f={file:``,lines:[``]};return[...g(n,{color:t.r(),lineOf:(t,n)=>(f.file!==t&&(f={file:t,lines:i.readText(t,e._t).split(`
`)}),f.lines[n-1]??``),isFolded:e=>d&&a.isExecuted(e)})].join(``)}exports.main=async function(n){try{let e=t.a(n);return typeof e==`string`?(await t.n(e===`help`?C:`${x}
`),$.clean):await se(e)}catch(r){let i=r instanceof Error?r.message:String(r);return process.stderr.write(`plan-probe: ${t.f(i)}
`),n.includes(`verify-command-paths`)&&await t.n(t.m(e.v(`core`,[i]))).catch(()=>void 0),$.trouble}};