"use strict";const e=require("./change.js"),t=require("./output.js");let n=require("node:util");const r=require("./report.js");let i=require("node:fs"),a=require("node:path");var o=25e3,s={id:`read_error`,summary:`A plan, or a part of one, could not be read.`,severity:`warning`},c=[...e.P.map(t=>({id:t,...e.N[t]})),s];function l(n,r){let i=t.s(t.h(n)).map(({row:e,finding:t,message:n})=>u(t.reason,t.severity,n,e.file,d(t))),a=n.problems.flatMap(t=>{let{file:n,line:r}=t;return n===null?[]:u(s.id,`warning`,e.l(t),n,{startLine:r??1})}),l=[...n.problems.map(e.l),...t._(n),...t.y(n)].map(e=>({level:`warning`,message:{text:p(e)}}));return{$schema:`https://json.schemastore.org/sarif-2.1.0.json`,version:`2.1.0`,runs:[{tool:{driver:{name:`plan-probe`,semanticVersion:r,rules:c.map(({id:e,summary:t,severity:n})=>({id:e,shortDescription:{text:t},fullDescription:{text:t},help:{text:`${t} plan-probe checks a verify command's targets against the checkout without running it.`},defaultConfiguration:{level:f(n),enabled:n!==`off`}}))}},columnKind:`utf16CodeUnits`,invocations:[{executionSuccessful:n.readError===null,toolExecutionNotifications:l}],results:[...i,...a].slice(0,o)}]}}function u(e,n,r,i,a){let o=c.findIndex(({id:t})=>t===e),s=[{physicalLocation:{artifactLocation:{uri:t.o(i)},region:a}}];return{ruleId:e,ruleIndex:o,level:f(n),message:{text:p(r)},locations:s}}function d({line:e,column:t,endColumn:n}){return{startLine:e,startColumn:t,endLine:e,endColumn:n}}function f(e){return e===`blocker`?`error`:`warning`}function p(e){return t.i(e).replaceAll(`](`,`] (`).replace(/[{}]/g,`$&$&`)}var m=100,h=/[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;function*g(r,{color:i,lineOf:a,isFolded:o}){let s=(e,t)=>i?(0,n.styleText)(e,t,{validateStream:!1}):t,c=({row:e,finding:t})=>t.severity===`warning`&&o?.(e.file)===!0,l=t.h(r).filter(e=>!c(e)),u=t.g(r).filter(c),d=[...new Set(u.map(({row:e})=>e))],f=t.c(new Set(d.map(({file:e})=>e)).size,`executed plan`),p=d.length>0?[`Not listed: ${t.c(d.length,`warning`)} in ${f}. --executed lists them.`]:[];for(let e of l)yield`${_(e,a(e.row.file,e.finding.line),s)}

`;for(let n of r.problems)yield`${s([`bold`,`yellow`],`warning`)}: could not read: ${t.r(e.l(n))}

`;let m=r.counts.blocker>0?`red`:t.p(r)?`green`:`yellow`,[h]=t.s(l),g=h?[`\`plan-probe explain ${h.finding.reason}\` says more about a reason.`]:[];for(let e of[...t.m(r),...p,...t.f(r),...g])yield`${s(`cyan`,`note`)}: ${t.r(e)}
`;yield`${s([`bold`,m],`${t.d(r)}.`)} ${t.l(r)}
`}function _({row:e,finding:n,message:r},i,a){let o=n.severity===`blocker`?`red`:`yellow`,s=t.r(`${e.file}:${n.line}:${n.column}`),c=` `.repeat(String(n.line).length),{text:l,indent:u,width:d}=v(i,n);return[`${a(`bold`,s)}: ${a([`bold`,o],n.severity)} ${a(`dim`,`[${n.reason}]`)}`,`  ${a(`dim`,`${n.line} |`)} ${l}`,`  ${a(`dim`,`${c} |`)} ${` `.repeat(u)}${a([`bold`,o],`^`.repeat(d))}`,`  ${a(`dim`,`${c} =`)} ${t.r(r)}`].join(`
`)}function v(e,{column:n,endColumn:r}){let i=n-1,a=Math.min(r-1,i+m),o=m-(a-i),s=Math.max(0,i-Math.max(Math.ceil(o/2),o-(e.length-a))),c=a+o-(i-s),l=s>0?`…${e.slice(s,i)}`:e.slice(0,i).trimStart(),u=t.r(`${l}${e.slice(i,c)}${c<e.length?`…`:``}`),d=u.slice(l.length,l.length+a-i);return{text:u,indent:y(u.slice(0,l.length)),width:Math.max(1,y(d))}}function y(e){let t=0;for(let n of e)t+=/\p{Mark}/u.test(n)?0:h.test(n)?2:1;return t}function b(n){let[r]=n;if(!r)return`No earlier phase has a verify command that resolves today.
`;let i=n.map(({plan:n,task:r,command:i,status:a,executed:o})=>[`# ${[n,r].filter(Boolean).join(`: `)} (${a}, ${o?`executed`:`not executed`})`,...e.C(i).text.trim().split(`
`)].map(t.r).join(`
`));return`${[`# ${t.c(n.length,`command`)} from phase ${r.phase}`,...i].join(`

`)}
`}var x=`1.2.0`,ee=e.E.map(({flag:[e,t],about:n,shape:r})=>`  ${`--${e} ${t}`.padEnd(25)}${n}${r===`one`?``:`; repeatable`}`),S=`Checks the verify commands in PLAN.md files, without running them.

Usage
  plan-probe [PATH...]                        plans or folders; with none, every plan in the repository
  plan-probe init [--hook]                    write ${e.F}; --hook also installs Claude Code's hook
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

Settings, each of which replaces its key in ${e.F}
${ee.join(`
`)}

Examples
  plan-probe --since origin/main --scope new
  plan-probe --phase 3 --checks extended --root-alias '/Users/*/shop'
  plan-probe .planning/phases/03-cart --severity script_missing=blocker --format json

Exit codes
  0  no blocker
  1  a blocker
  2  a wrong call, or something could not be read and no blocker was found
`,C=new URL(`reasons.md`,require("url").pathToFileURL(__filename).href);function te(t){if(t===void 0)return`${e.P.map(t=>`${t.padEnd(21)}${e.N[t].severity.padEnd(9)}${e.N[t].summary}`).join(`
`)}

\`plan-probe explain REASON\` gives an example and the details.
`;let n=e.z({where:`The reason`,value:t},e.P);return`${(e.tt((0,i.readFileSync)(C)).split(/^## /m).find(e=>e.startsWith(`${n}
`))??``).replace(/^(````?)\w*\n(.*?)^\1\n/gms,(e,t,n)=>n.replace(/^(?=.)/gm,`    `)).replaceAll(/^\|.*/gm,e=>e.replaceAll(`\\|`,`|`)).replace(/\*\*(\w+)\*\*|\[([^[\]]+)\]\([^()]+\)/g,`$1$2`).trim()}
`}function ne(e,t){let n=`${e}.${crypto.randomUUID()}`;(0,i.mkdirSync)((0,a.dirname)(e),{recursive:!0});try{(0,i.writeFileSync)(n,t,{mode:(0,i.existsSync)(e)?(0,i.statSync)(e).mode:void 0}),(0,i.renameSync)(n,e)}finally{(0,i.rmSync)(n,{force:!0})}}var re={"pyproject.toml Cargo.toml":/^name *= *["']([^"'\n]+)/m,"go.mod":/^module +(\S+)/m,"pubspec.yaml":/^name: *([\w-]+)/m,"settings.gradle settings.gradle.kts":/^rootProject\.name *= *["']([^"'\n]+)/m},w=200,T=15,E=200,D=2,O=/(?<=\/(?:users|home)\/)[^/]+/gi,k=/^(?:[^/]*|\/[a-z]|\/(?:var|opt|srv|mnt|media|root|volumes)|\/mnt\/[a-z])$|\/(?:users|home)(?:\/\*)?$/i,A=/^(?:\..*|(?:readme|licen[cs]e|changelog|contributing|claude|agents|makefile|dockerfile|[tj]sconfig|package|pyproject|setup|requirements|cargo|pom|pubspec|go|docker-compose)(?:[.-].*)?|(?:index|main|app)\.\w+|[^.]*(?:\.config\.\w+|[.-]lock(?:\.\w+)?))$/i,j=/^(?:\..*|src|app|lib|docs?|tests?|scripts|public|workflows)$/i,M=/^(?:test|build|lint|start|dev|check|typecheck)$/;function N(t,n=[]){let r=n.map(t=>e.it(t.replace(/(?:\.git)?\/?$/,``).replace(/[\\:]/g,`/`))),i=()=>[t.tree.disk.rootName,...r,...function(t){let n=Object.entries(re).flatMap(([e,n])=>e.split(` `).map(e=>t.read(e,e=>[n.exec(e)?.[1]])?.[0]));return[...[`package.json`,`composer.json`].map(n=>t.read(n,e.H)?.name),...n].flatMap(t=>t?e.it(t):[])}(t.contents.folder(`.`))];return e.J(()=>F(t,new Set(i().map(P))))??[]}function P(e){return e.toLowerCase().replace(/[-_ ]/g,``)}function F({tree:t,plans:n,settings:r},i){let a=new e.B({...t.disk,locate:()=>void 0}),o=e.V(a,{...r,checks:`extended`,rootAliases:[]}),s={repo:o,promises:new e.p(o)};function c(n,r){let c={...s,repo:{...o,settings:{...o.settings,rootAliases:[n]}}},l=r.slice(0,E).flatMap(e=>{let t=new Set(B(e,s).map(({kind:e,target:t})=>`${e}:${t}`));return B(e,c).filter(({kind:e,target:n})=>!t.has(`${e}:${n}`))}),u=t=>e.rt(t).some(e=>n.endsWith(`/${e}`)),d=[...new Set(l.flatMap(e=>V(e,a)))].filter(e=>!u(e)&&L(e)>0),f=new Set(l.filter(I).map(({target:e})=>e)),p=d.reduce((e,t)=>e+L(t),0),m=r.some(({paths:r})=>r.some(r=>e.k(r,[n])[0]===(t.disk.locate(r)??``))),h=i.has(P(e.it(n)))&&f.size===0,g=p-f.size+(m||h?D:0);return{prefix:n,commands:r.length,found:d,isNamesake:h,score:g}}let l=R(o,n.find().files),u=[...l].map(([e,t])=>c(e,t)),d=[];for(let t of u.filter(({score:e})=>e>=D).sort((e,t)=>t.score-e.score))d.some(({prefix:n})=>e.k(n,[t.prefix]).length>0||e.k(t.prefix,[n]).length>0&&c(n,l.get(t.prefix)??[]).found.length>0)||d.push(t);return d.slice(0,T)}var I=t=>e.x(t)&&e.N[t.result].refutesAlias===!0;function L(e){let t=e.split(`/`);return t.every(e=>j.test(e))?0:Math.min(t.length,2)}function R(t,n){let r=/* @__PURE__ */ new Map;for(let i of n.map(e=>t.plans.read(e)))if(!(i instanceof e.Ct))for(let n of i.commands){let a=e.wt(()=>e.S(n.text,t)),o=(a instanceof e.Ct?[]:a.claims).flatMap(t=>`path`in t&&t.path&&e.A(t.path)?t.path:[]);for(let t of new Set(o.flatMap(z)))e.dt(r,t,()=>[]).push({plan:i,command:n,paths:o})}return new Map([...r].sort(([,e],[,t])=>t.length-e.length).slice(0,w))}function z(t){return e.rt(`${t.replace(/^\//,`\0`)}/`).map(e=>e.replace(`\0`,`/`)).filter(e=>!/[*?`<\p{C}]|.\$|\s$|\/\.{0,2}(?:\/|$)/u.test(e)).map(e=>e.replace(O,`*`)).filter(t=>e.j(t)&&!k.test(t)&&!e.M(t))}function B({plan:t,command:n},r){let i=e.wt(()=>e.b(n,t,r));return i instanceof e.Ct?[]:i.outcomes}function V({result:t,kind:n,target:r,script:i,manifest:a},o){return r===null||e.st(r)?[]:t===`pending_creation`?e.rt(r).findLast(e=>o.exists(e))??[]:t===`ok`?n===`manifest`?r===`.`?i===void 0||M.test(i)?[]:`${i} in .`:[`${i??a??``} in ${r}`]:[n===`file`&&A.test(e.it(r))?e.ct(r):r]:[]}var H=`.claude/settings.json`,U={matcher:`Write|Edit`,hooks:[{type:`command`,command:`plan-probe hook`}]};function W({root:t,repo:{tree:n}}){let r=n.lacks(H)?``:e.wt(()=>n.readText(H,e.xt)),o=t=>new e.R(`${H} ${t}, so nothing was written.`),s;if(r instanceof e.Ct)throw o(r.message);try{s=JSON.parse(r.trim()||`{}`)}catch(e){throw o(`is not valid JSON (${e.message})`)}let c=e.ft(s,`hooks`)??{},l=e.ft(c,`PostToolUse`)??[];if(!e.mt(s)||!e.mt(c)||!Array.isArray(l))throw o(`does not have the shape of settings with hooks`);if(/plan-probe[^\s]{0,80} hook\b/.test(JSON.stringify(l)))return()=>`The hook is already in ${H}.
`;let u={...s,hooks:{...c,PostToolUse:[...l,U]}};return()=>{let e=(0,a.join)(t,H);return(0,i.mkdirSync)((0,a.dirname)(e),{recursive:!0}),(0,i.writeFileSync)(e,`${JSON.stringify(u,null,/^[ \t]+/m.exec(r)?.[0]??2)}
`),`Added the hook to ${H}. Claude Code is now told of the findings in each plan that it writes, wherever plan-probe is on the PATH.
`}}var G=`name: Plans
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
`,K=3;function q(t,{overrides:n,hook:r}){let{tree:i}=t.repo,a=e.T(i)??i.disk.leftOut().find(e.L);if(a!==void 0&&(!r||n.size>0))throw new e.R(`${a} is already there, and init overwrites nothing. Edit it, or delete it to start anew.`);let o=r?W(t):void 0;return`${a===void 0?J(t,n):`${a} is already there, and was left as it is.
`}
${o?.()??"`plan-probe init --hook` also tells Claude Code of these findings while it writes a plan.\n"}`}function J({root:n,repo:r},i){let{tree:o,settings:s}=r,c=i.has(e.D.rootAliases.key)?[]:N(r,e.yt(n)),l=i.has(e.D.checks.key)?s.checks:`extended`,u=i.has(e.D.scope.key)?s.scope:`new`,d=X({...s,checks:l,scope:u},c,i),f=Y(d,o),[p,m]=[e.i(r),e.i(e.V(o,f))];ne((0,a.join)(n,e.F),d);let h=e=>`${t.v(e).checked} of ${t.c(e.counts.total,`command`)} checked; ${t.d(e)}`,g=d.replace(/^.+/gm,e=>`    ${t.r(e)}`);return`Wrote ${e.F}:

${g}
Before: ${h(p)}
Now:    ${h(m)}

\`plan-probe\` lists the findings. Commit the file, and save this as .github/workflows/plans.yml, with OWNER as the
account that hosts plan-probe:

${G}`}function Y(t,{disk:n}){let r=/* @__PURE__ */ new Map([[e.F,{kind:`file`,content:()=>Buffer.from(t)}]]);try{return e.w(new e.B(e.$(n,r)),/* @__PURE__ */ new Map)}catch(t){throw new e.R(`Nothing was written, since the file would not be valid: ${t.message}`)}}function X(n,r,i){let a=Object.entries(e.D).filter(([e,{key:t}])=>i.has(t)&&e!==`checks`&&e!==`scope`);return`${[`# Settings for plan-probe, in the Action and the CLI alike.`,`checks: ${n.checks}`,`scope: ${n.scope}`,...a.map(([e,{key:t}])=>`${t}: ${JSON.stringify(n[e])}`),...r.length>0?[`# Prefixes of authors' paths that mean the repository root.`,`root-aliases:`]:[],...r.map(e=>`  # ${t.i(ie(e))}
  - ${JSON.stringify(e.prefix)}`)].join(`
`)}
`}function ie({commands:n,found:r,isNamesake:i}){let a=r.length>K?` and ${r.length-K} more`:``,o=e.et(`Found in the checkout: ${r.slice(0,K).join(`, `)}${a}`,300),s=i?`It ends in the repository's name, and nothing below it is missing`:`It is this checkout`;return`Used by ${t.c(n,`command`)}. ${r.length>0?o:s}.`}var ae={phase:{type:`string`},dir:{type:`string`},ws:{type:`string`},since:{type:`string`},staged:{type:`boolean`},format:{type:`string`},root:{type:`string`},workspace:{type:`string`},hook:{type:`boolean`},executed:{type:`boolean`},"if-plan":{type:`boolean`},raw:{type:`boolean`},help:{type:`boolean`,short:`h`},version:{type:`boolean`,short:`V`}},Z={probe:[`text`,`json`,`sarif`],prior:[`text`,`json`],check:[`json`],init:[`text`],explain:[`text`]};function oe(t){let{values:n,positionals:i}=se(t);if(n.help)return`help`;if(n.version)return`version`;let{command:a,operands:o,phase:s=n.phase}=Q(i,n.dir),{since:c,staged:l,"if-plan":u,ws:d,format:f=Z[a][0]}=n,p=function(t){let n=e.E.filter(({flag:[e]})=>e in t),r=n=>e.ht([t[n]].flat()).map(e=>({where:`--${n}`,value:e}));return new Map(n.map(({key:e,flag:[t]})=>[e,r(t)]))}(n),m=c!==void 0||l===!0,h={[`${a} does not take --phase, --since or --staged.`]:a!==`probe`&&(n.phase!==void 0||m),"A phase cannot be combined with PATH, --since or --staged.":s!==void 0&&(o.length>0||m),"--since cannot be combined with --staged.":c!==void 0&&l,'--raw and --dir belong to "check verify-command-paths".':a!==`check`&&(n.raw??n.dir)!==void 0,'--hook belongs to "init".':a!==`init`&&n.hook,"--executed and --if-plan belong to a run that lists findings.":a!==`probe`&&(n.executed??u),"--if-plan takes file names, and no change or phase.":u&&(m||s!==void 0),"--ws needs a phase.":d!==void 0&&(s??n.dir)===void 0};for(let[t,n]of Object.entries(h))if(n)throw new e.R(t);return a!==`init`&&r.t(p,m,`--since or --staged`),{command:a,cwd:process.cwd(),operands:o,phase:s,workstream:d,since:c,staged:l,range:{from:process.env.PRE_COMMIT_FROM_REF,to:process.env.PRE_COMMIT_TO_REF},ifPlan:u,hook:n.hook??!1,foldsExecuted:!n.executed&&(u??(o.length===0&&s===void 0&&!m)),format:e.z({where:`--format`,value:f},Z[a]),folders:{root:n.root,workspace:n.workspace},rootOption:`--root`,overrides:p}}function se(t){let r=e.E.map(({flag:[e],shape:t})=>[e,{type:`string`,multiple:t!==`one`}]);try{return(0,n.parseArgs)({args:t,options:{...Object.fromEntries(r),...ae},allowPositionals:!0})}catch(t){let[n=``]=t.message.split(/\.\s/,1);throw new e.R(`${n}. See plan-probe --help.`)}}function Q(t,n){let[r,...i]=t,a=t=>new e.R(`Usage: plan-probe ${t}`);switch(r){case`init`:if(i.length>0)throw a(`init [--hook]`);return{command:r,operands:[]};case`hook`:throw a(`hook, with no arguments and an event on standard input`);case`explain`:if(i.length>1)throw a(`explain [REASON]`);return{command:r,operands:i};case`prior`:if(i.length!==1)throw a(`prior N`);return{command:r,operands:[],phase:i[0]};case`check`:if(i[0]!==`verify-command-paths`||i.length!==(n===void 0?2:1))throw a(`check verify-command-paths N|--dir DIR [--raw]`);return{command:r,operands:n===void 0?[]:[n],phase:i[1]};default:return{command:`probe`,operands:t}}}var $={clean:0,blocker:1,trouble:2};async function ce(n){if(n.command===`explain`)return await t.t(te(n.operands[0])),$.clean;let i=r.i(n),{repo:a}=i;if(n.command===`init`)return await t.t(q(i,n)),$.clean;if(n.command===`prior`){let o=e.r(a,r.r(n,i));return await t.t(n.format===`json`?t.a(o):b(o)),$.clean}let{report:o,isEmpty:s}=await r.n(n,i);return await t.t(le(o,n,a,s)),o.counts.blocker>0?n.command===`check`?$.clean:$.blocker:o.readError===null?$.clean:$.trouble}function le(n,r,{tree:i,plans:a},o=!1){let{format:s,staged:c,ifPlan:u,foldsExecuted:d}=r;if(s!==`text`)return t.a(s===`json`?n:l(n,x));if((c??u)&&n.plans.length===0&&n.readError===null&&!n.settingsChanged)return o?`Nothing is staged, so no plan was checked.
`:``;let f={file:``,lines:[``]};return[...g(n,{color:t.n(),lineOf:(t,n)=>(f.file!==t&&(f={file:t,lines:i.readText(t,e.St).split(`
`)}),f.lines[n-1]??``),isFolded:e=>d&&a.isExecuted(e)})].join(``)}exports.main=async function(n){try{let e=oe(n);return typeof e==`string`?(await t.t(e===`help`?S:`${x}
`),$.clean):await ce(e)}catch(r){let i=r instanceof Error?r.message:String(r);return process.stderr.write(`plan-probe: ${t.r(i)}
`),n.includes(`verify-command-paths`)&&await t.t(t.a(e.f(`core`,[i]))).catch(()=>void 0),n[0]===`hook`?1:$.trouble}};