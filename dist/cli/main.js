"use strict";const e=require("./change.js"),t=require("./output.js");let n=require("node:util"),r=require("node:fs"),i=require("node:path");const a=require("./request.js");function o(n){let[r]=n;if(!r)return`No earlier phase has a verify command that resolves today.
`;let i=n.map(({plan:n,task:r,command:i,status:a,executed:o})=>[`# ${[n,r].filter(Boolean).join(`: `)} (${a}, ${o?`executed`:`not executed`})`,...e.C(i).text.trim().split(`
`)].map(t.i).join(`
`));return`${[`# ${t.l(n.length,`command`)} from phase ${r.phase}`,...i].join(`

`)}
`}var s=25e3,c={id:`read_error`,summary:`A plan, or a part of one, could not be read.`,severity:`warning`},l=[...e.F.map(t=>({id:t,...e.P[t]})),c];function u(n,r){let i=t.c(t.p(n)).map(({row:e,finding:t,message:n})=>d(t.reason,t.severity,n,e.file,f(t))),a=n.problems.flatMap(t=>t.file===null?[]:d(c.id,c.severity,e.s(t),t.file,{startLine:t.line??1}));return{$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[{tool:{driver:{name:`plan-probe`,semanticVersion:r,rules:l.map(({id:e,summary:t,severity:n})=>({id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} plan-probe checks a verify command's targets against the checkout without running it.`},defaultConfiguration:{level:m(n),enabled:n!==`off`}}))}},columnKind:`utf16CodeUnits`,invocations:[{executionSuccessful:n.readError===null,toolExecutionNotifications:[...n.problems.map(e.s),...t.g(n),...t.v(n)].map(p)}],results:[...i,...a].slice(0,s)}]}}function d(e,n,r,i,a){return{ruleId:e,ruleIndex:l.findIndex(({id:t})=>t===e),level:m(n),message:{text:h(r)},locations:[{physicalLocation:{artifactLocation:{uri:t.o(i)},region:a}}]}}function f({line:e,column:t,endColumn:n}){return{startLine:e,startColumn:t,endLine:e,endColumn:n}}function p(e){return{level:`warning`,message:{text:h(e)}}}function m(e){return e===`blocker`?`error`:`warning`}function h(e){return t.a(e).replaceAll(`](`,`] (`).replace(/[{}]/g,`$&$&`)}var g=100,_=/[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;function*v(r,{color:i,lineOf:a,isFolded:o}){let s=(e,t)=>i?(0,n.styleText)(e,t,{validateStream:!1}):t,c=({row:e,finding:t})=>t.severity===`warning`&&o?.(e.file)===!0,l=t.p(r).filter(e=>!c(e)),u=[...new Set(t.b(r).filter(c).map(({row:e})=>e))],d=t.l(new Set(u.map(({file:e})=>e)).size,`executed plan`),f=u.length>0?[`Not listed: ${t.l(u.length,`warning`)} in ${d}. --executed lists them.`]:[];for(let e of l)yield`${ee(e,a(e.row.file,e.finding.line),s)}

`;for(let n of r.problems)yield`${s([`bold`,`yellow`],`warning`)}: could not read: ${t.i(e.s(n))}

`;let p=r.counts.blocker>0?`red`:t.f(r)?`green`:`yellow`,[m]=t.c(l),h=m?[`\`plan-probe explain ${m.finding.reason}\` says more about a reason.`]:[];for(let e of[...t.g(r),...f,...t.s(r),...t.v(r),...t.m(r),...t.h(r),...h])yield`${s(`cyan`,`note`)}: ${t.i(e)}
`;yield`${s([`bold`,p],`${t.d(r)}.`)} ${t.u(r)}
`}function ee({row:e,finding:n,message:r},i,a){let o=n.severity===`blocker`?`red`:`yellow`,s=t.i(`${e.file}:${n.line}:${n.column}`),c=` `.repeat(String(n.line).length),{text:l,indent:u,width:d}=y(i,n);return[`${a(`bold`,s)}: ${a([`bold`,o],n.severity)} ${a(`dim`,`[${n.reason}]`)}`,`  ${a(`dim`,`${n.line} |`)} ${l}`,`  ${a(`dim`,`${c} |`)} ${` `.repeat(u)}${a([`bold`,o],`^`.repeat(d))}`,`  ${a(`dim`,`${c} =`)} ${t.i(r)}`].join(`
`)}function y(e,{column:n,endColumn:r}){let i=n-1,a=Math.min(r-1,i+g),o=g-(a-i),s=Math.max(0,i-Math.max(Math.ceil(o/2),o-(e.length-a))),c=a+o-(i-s),l=s>0?`…${e.slice(s,i)}`:e.slice(0,i).trimStart(),u=t.i(`${l}${e.slice(i,c)}${c<e.length?`…`:``}`),d=u.slice(l.length,l.length+a-i);return{text:u,indent:b(u.slice(0,l.length)),width:Math.max(1,b(d))}}function b(e){let t=0;for(let n of e)t+=/\p{Mark}/u.test(n)?0:_.test(n)?2:1;return t}var x=`1.2.0`,S=new URL(`reasons.md`,require("url").pathToFileURL(__filename).href);function C(t){if(t===void 0)return`${e.F.map(t=>`${t.padEnd(21)}${e.P[t].severity.padEnd(9)}${e.P[t].summary}`).join(`
`)}

\`plan-probe explain REASON\` gives an example and the details.
`;let n=e.B({where:`The reason`,value:t},e.F);return`${(e.st((0,r.readFileSync)(S)).split(/^## /m).find(e=>e.startsWith(`${n}
`))??``).replace(/^(````?)\w*\n(.*?)^\1\n/gms,(e,t,n)=>n.replace(/^(?=.)/gm,`    `)).replaceAll(/^\|.*/gm,e=>e.replaceAll(`\\|`,`|`)).replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g,`$1$2`).trim()}
`}var w=e.D.map(({flag:[e,t],about:n,shape:r})=>`  ${`--${e} ${t}`.padEnd(25)}${n}${r===`one`?``:`; repeatable`}`),te=`Checks the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe init [--hook]                    write ${e.I}; --hook also installs Claude Code's hook
  plan-probe hook                             an agent's hook: reads its event, and tells it of new findings
  plan-probe explain [REASON]                 what a finding means
  plan-probe prior N                          the commands that the phase before N already used
  plan-probe check verify-command-paths N     the JSON for phase N; exits 0 on blockers too

Options
  --phase N                one phase: 3, 03, 2.1, 12a, 1-02, CK-07 or a folder's name
  --ws NAME                the phase's workstream (default: GSD_WORKSTREAM)
  --dir DIR                for check, a folder of plans in place of N
  --since REF              the plans changed since a git ref, uncommitted ones too
  --staged                 the plans that the next commit changes, against what is staged
  --executed               with no PATH and no change: list the warnings of executed plans too
  --if-plan                take each PATH as a file that may be a plan, and pass over the others
  --format FORMAT          text (default), json or sarif
  --root DIR               the repository root (default: the git top level, else this folder)
  --workspace DIR          what the probe may look at (default: the repository root)
  -h, --help               show this text
  -V, --version            show the version

Settings, each of which replaces its key in ${e.I}
${w.join(`
`)}

Examples
  plan-probe --since origin/main --scope new
  plan-probe --phase 3 --checks extended --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --severity script_missing=blocker --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`,ne={"pyproject.toml Cargo.toml":/^name *= *["']([^"'\n]+)/m,"go.mod":/^module +(\S+)/m,"pubspec.yaml":/^name: *([\w-]+)/m,"settings.gradle settings.gradle.kts":/^rootProject\.name *= *["']([^"'\n]+)/m},T=200,E=15,D=200,O=2,k=/(?<=\/(?:users|home)\/)[^/]+/gi,A=/^(?:[^/]*|\/[a-z]|\/(?:var|opt|srv|mnt|media|root|volumes)|\/mnt\/[a-z])$|\/(?:users|home)(?:\/\*)?$/i,j=/* @__PURE__ */ new Set([`missing_dir`,`no_manifest`,`stale_target`,`path_missing`,`workspace_missing`]),M=/^(?:\..*|(?:readme|licen[cs]e|changelog|contributing|claude|agents|makefile|dockerfile|[tj]sconfig|package|pyproject|setup|requirements|cargo|pom|pubspec|go|docker-compose)(?:[.-].*)?|(?:index|main|app)\.\w+|[^.]*(?:\.config\.\w+|[.-]lock(?:\.\w+)?))$/i,N=/^(?:\..*|src|app|lib|docs?|tests?|scripts|public|workflows)$/i;function P(t,n=[]){let r=n.map(e=>e.replace(/\/$/,``).replace(/\.git$/,``).split(/[/\\:]/).at(-1)??``),i=()=>[t.tree.disk.rootName,...r,...function(t){let n=Object.entries(ne).flatMap(([e,n])=>e.split(` `).map(e=>t.read(e,e=>[n.exec(e)?.[1]])?.[0]));return[...[`package.json`,`composer.json`].map(n=>t.read(n,e.W)?.name),...n].flatMap(t=>t?e.dt(t):[])}(t.contents.folder(`.`))];return e.Q(()=>I(t,new Set(i().map(F))))??[]}function F(e){return e.toLowerCase().replace(/[-_ ]/g,``)}function I({tree:t,plans:n,settings:r},i){let a=new e.V({...t.disk,locate:()=>void 0}),o=e.H(a,{...r,checks:`extended`,rootAliases:[]}),s={repo:o,promises:new e.f(o)};function c(n,r){let c={...s,repo:{...o,settings:{...o.settings,rootAliases:[n]}}},l=r.slice(0,D).flatMap(e=>{let t=new Set(B(e,s).map(({kind:e,target:t})=>`${e}:${t}`));return B(e,c).filter(({kind:e,target:n})=>!t.has(`${e}:${n}`))}),u=t=>e.ut(t).some(e=>n.endsWith(`/${e}`)),d=[...new Set(l.flatMap(e=>re(e,a)))].filter(e=>!u(e)&&L(e)>0),f=new Set(l.flatMap(({verdict:e,target:t})=>j.has(e)?[t]:[])),p=d.reduce((e,t)=>e+L(t),0),m=r.some(({paths:r})=>r.some(r=>e.A(r,[n])[0]===(t.disk.locate(r)??``))),h=i.has(F(e.dt(n)))&&f.size===0,g=p-f.size+(m||h?O:0);return{prefix:n,commands:r.length,found:d,isNamesake:h,score:g}}let l=R(o,n.find().files),u=[...l].map(([e,t])=>c(e,t)),d=[];for(let t of u.filter(({score:e})=>e>=O).sort((e,t)=>t.score-e.score))d.some(({prefix:n})=>e.A(n,[t.prefix]).length>0||e.A(t.prefix,[n]).length>0&&c(n,l.get(t.prefix)??[]).found.length>0)||d.push(t);return d.slice(0,E)}function L(e){let t=e.split(`/`);return t.every(e=>N.test(e))?0:Math.min(t.length,2)}function R(t,n){let r=/* @__PURE__ */ new Map;for(let i of n.map(e=>t.plans.read(e)))if(!(i instanceof e.kt))for(let n of i.commands){let a=e.At(()=>e.S(n.text,t)),o=(a instanceof e.kt?[]:a.claims).flatMap(t=>`path`in t&&t.path&&e.j(t.path)?t.path:[]);for(let t of new Set(o.flatMap(z)))e.gt(r,t,()=>[]).push({plan:i,command:n,paths:o})}return new Map([...r].sort(([,e],[,t])=>t.length-e.length).slice(0,T))}function z(t){return e.ut(`${t.replace(/^\//,`\0`)}/`).map(e=>e.replace(`\0`,`/`)).filter(e=>!/[*?`<\p{C}]|.\$|\s$|\/\.{0,2}(?:\/|$)/u.test(e)).map(e=>e.replace(k,`*`)).filter(t=>e.M(t)&&!A.test(t)&&!e.N(t))}function B({plan:t,command:n},r){let i=e.At(()=>e.x(n,t,r));return i instanceof e.kt?[]:i.outcomes}function re({verdict:t,kind:n,target:r,script:i,manifest:a},o){return r===null||e.mt(r)?[]:t===`pending_creation`?e.ut(r).filter(e=>o.exists(e)).slice(-1):t===`ok`?n===`manifest`?r===`.`?i===void 0||/^(?:test|build|lint|start|dev|check|typecheck)$/.test(i)?[]:[`${i} in .`]:[`${i??a??``} in ${r}`]:[n===`file`&&M.test(e.dt(r))?e.ht(r):r]:[]}var V=`.claude/settings.json`,H={matcher:`Write|Edit`,hooks:[{type:`command`,command:`plan-probe hook`}]};function U({root:t,repo:{tree:n}}){let a=n.lacks(V)?``:e.At(()=>n.readText(V,e.Dt)),o=t=>new e.z(`${V} ${t}, so nothing was written.`),s;if(a instanceof e.kt)throw o(a.message);try{s=JSON.parse(a.trim()||`{}`)}catch(e){throw o(`is not valid JSON (${e.message})`)}let c=e._t(s,`hooks`)??{},l=e._t(c,`PostToolUse`)??[];if(!e.bt(s)||!e.bt(c)||!Array.isArray(l))throw o(`does not have the shape of settings with hooks`);if(/plan-probe[^\s]{0,80} hook\b/.test(JSON.stringify(l)))return()=>`The hook is already in ${V}.
`;let u={...s,hooks:{...c,PostToolUse:[...l,H]}};return()=>{let e=(0,i.join)(t,V);return(0,r.mkdirSync)((0,i.dirname)(e),{recursive:!0}),(0,r.writeFileSync)(e,`${JSON.stringify(u,null,/^[ \t]+/m.exec(a)?.[0]??2)}
`),`Added the hook to ${V}. Claude Code is now told of the findings in each plan that it writes, wherever plan-probe is on the PATH.
`}}var W=`name: Plans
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
`,G=3;function K(t,{overrides:n,hook:r}){let{tree:i}=t.repo,a=e.E(i)??i.disk.leftOut().find(e.R);if(a!==void 0&&(!r||n.size>0))throw new e.z(`${a} is already there, and init overwrites nothing.`);let o=r?U(t):void 0;return`${a===void 0?q(t,n):`${a} is already there, and was left as it is.
`}
${o?.()??"`plan-probe init --hook` also tells Claude Code of these findings while it writes a plan.\n"}`}function q({root:n,repo:a},o){let{tree:s,settings:c}=a,l=o.has(e.O.rootAliases.key)?[]:P(a,e.Tt(n)),u=o.has(e.O.checks.key)?c.checks:`extended`,d=o.has(e.O.scope.key)?c.scope:`new`,f=Y({...c,checks:u,scope:d},l,o),p=J(f,s),[m,h]=[e.i(a),e.i(e.H(s,p))];(0,r.writeFileSync)((0,i.join)(n,e.I),f,{flag:`wx`});let g=e=>`${t._(e).checked} of ${t.l(e.counts.total,`command`)} checked; ${t.d(e)}`;return`Wrote ${e.I}:

${f.trimEnd().split(`
`).map(e=>`    ${t.i(e)}`.trimEnd()).join(`
`)}

Before: ${g(m)}
Now:    ${g(h)}

\`plan-probe\` lists the findings. Commit the file, and save this as .github/workflows/plans.yml, with OWNER as the
account that hosts plan-probe:

${W}`}function J(t,{disk:n}){let r=/* @__PURE__ */ new Map([[e.I,{kind:`file`,content:()=>Buffer.from(t)}]]);try{return e.T(new e.V(e.at(n,r)),/* @__PURE__ */ new Map)}catch(t){throw new e.z(`Nothing was written, since the file would not be valid: ${t.message}`)}}function Y(n,r,i){let a=Object.entries(e.O).filter(([e,{key:t}])=>i.has(t)&&e!==`checks`&&e!==`scope`);return`${[`# Settings for plan-probe, in the Action and the CLI alike.`,`checks: ${n.checks}`,`scope: ${n.scope}`,...a.map(([e,{key:t}])=>`${t}: ${JSON.stringify(n[e])}`),...r.length>0?[`# Prefixes of authors' paths that mean the repository root.`,`root-aliases:`]:[],...r.flatMap(({prefix:n,commands:r,found:i,isNamesake:a})=>{let o=i.length>G?` and ${i.length-G} more`:``,s=i.length>0?`Found in the checkout: ${i.slice(0,G).join(`, `)}${o}`:a?`It ends in the repository's name, and nothing below it is missing`:`It is this checkout`;return[`  # Used by ${t.l(r,`command`)}. ${t.a(e.ot(s,300))}.`,`  - ${JSON.stringify(n)}`]})].join(`
`)}
`}var X={phase:{type:`string`},dir:{type:`string`},ws:{type:`string`},since:{type:`string`},staged:{type:`boolean`},format:{type:`string`},root:{type:`string`},workspace:{type:`string`},hook:{type:`boolean`},executed:{type:`boolean`},"if-plan":{type:`boolean`},raw:{type:`boolean`},help:{type:`boolean`,short:`h`},version:{type:`boolean`,short:`V`}},Z={probe:[`text`,`json`,`sarif`],prior:[`text`,`json`],check:[`json`],init:[`text`],explain:[`text`]};function Q(t){let{values:n,positionals:r}=ie(t);if(n.help)return`help`;if(n.version)return`version`;let{command:i,operands:o,phase:s=n.phase}=ae(r,n.dir),{since:c,staged:l,"if-plan":u,ws:d,format:f=Z[i][0]}=n,p=function(t){let n=e.D.filter(({flag:[e]})=>e in t);return new Map(n.map(({key:n,flag:[r]})=>[n,e.xt([t[r]].flat()).map(e=>({where:`--${r}`,value:e}))]))}(n),m=c!==void 0||l===!0,h={[`${i} does not take --phase, --since or --staged.`]:i!==`probe`&&(n.phase!==void 0||m),"A phase cannot be combined with PATH, --since or --staged.":s!==void 0&&(o.length>0||m),"--since cannot be combined with --staged.":c!==void 0&&l,'--raw and --dir belong to "check verify-command-paths".':i!==`check`&&(n.raw??n.dir)!==void 0,'--hook belongs to "init".':i!==`init`&&n.hook,"--executed and --if-plan belong to a run that lists findings.":i!==`probe`&&(n.executed??u),"--if-plan takes file names, and no change or phase.":u&&(m||s!==void 0),"--ws needs a phase.":d!==void 0&&(s??n.dir)===void 0};for(let[t,n]of Object.entries(h))if(n)throw new e.z(t);return i!==`init`&&a.t(p,m),{command:i,cwd:process.cwd(),operands:o,phase:s,workstream:d,since:c,staged:l,stagedSince:l?process.env.PRE_COMMIT_FROM_REF:void 0,ifPlan:u,hook:n.hook??!1,foldsExecuted:!n.executed&&(u??(o.length===0&&s===void 0&&!m)),format:e.B({where:`--format`,value:f},Z[i]),folders:{root:n.root,workspace:n.workspace},overrides:p}}function ie(t){let r=e.D.map(({flag:[e],shape:t})=>[e,{type:`string`,multiple:t!==`one`}]);try{return(0,n.parseArgs)({args:t,options:{...Object.fromEntries(r),...X},allowPositionals:!0})}catch(t){let[n=``]=t.message.split(/\.\s/,1);throw new e.z(`${n}. See plan-probe --help.`)}}function ae(t,n){let[r,...i]=t,a=t=>new e.z(`Usage: plan-probe ${t}`);switch(r){case`init`:if(i.length>0)throw a(`init [--hook]`);return{command:r,operands:[]};case`hook`:throw a(`hook, with no arguments and an event on standard input`);case`explain`:if(i.length>1)throw a(`explain [REASON]`);return{command:r,operands:i};case`prior`:if(i.length!==1)throw a(`prior N`);return{command:r,operands:[],phase:i[0]};case`check`:if(i[0]!==`verify-command-paths`||i.length!==(n===void 0?2:1))throw a(`check verify-command-paths N|--dir DIR [--raw]`);return{command:r,operands:n===void 0?[]:[n],phase:i[1]};default:return{command:`probe`,operands:t}}}var $={clean:0,blocker:1,trouble:2};async function oe(n){if(n.command===`explain`)return await t.t(C(n.operands[0])),$.clean;let r=a.i(n),{repo:i}=r;if(n.command===`init`)return await t.t(K(r,n)),$.clean;if(n.command===`prior`){let s=e.r(i,a.r(n,r));return await t.t(n.format===`json`?t.r(s):o(s)),$.clean}let{report:s,isEmpty:c}=await a.n(n,r);return await t.t(se(s,n,i,c)),s.counts.blocker>0?n.command===`check`?$.clean:$.blocker:s.readError===null?$.clean:$.trouble}function se(n,r,{tree:i,plans:a},o=!1){let{format:s,staged:c,ifPlan:l,foldsExecuted:d}=r;if(s!==`text`)return t.r(s===`json`?n:u(n,x));if((c??l)&&n.plans.length===0&&n.readError===null&&!n.settingsChanged)return o?`Nothing is staged, so no plan was checked.
`:``;let f={file:``,lines:[``]};return[...v(n,{color:t.n(),lineOf:(t,n)=>(f.file!==t&&(f={file:t,lines:i.readText(t,e.Ot).split(`
`)}),f.lines[n-1]??``),isFolded:e=>d&&a.isExecuted(e)})].join(``)}exports.main=async function(n){try{let e=Q(n);return typeof e==`string`?(await t.t(e===`help`?te:`${x}
`),$.clean):await oe(e)}catch(r){let i=r instanceof Error?r.message:String(r);return process.stderr.write(`plan-probe: ${t.i(i)}
`),n.includes(`verify-command-paths`)&&await t.t(t.r(e.u(`core`,[i]))).catch(()=>void 0),n[0]===`hook`?1:$.trouble}};