type Severity = "blocker" | "warning" | "none";
declare const LEVELS: readonly [
	"off",
	"warning",
	"blocker"
];
type Level = (typeof LEVELS)[number];
declare const STATUSES: readonly [
	"broken",
	"unresolvable",
	"pending_creation",
	"ok",
	"not_applicable"
];
type Status = (typeof STATUSES)[number];
declare const TABLE: {
	missing_dir: {
		excuses: "directory";
		summary: string;
		refutesAlias: true;
		severity: "blocker";
		status: "broken";
		hook: "waits";
		prior: "drops";
	};
	no_manifest: {
		excuses: "command";
		summary: string;
		refutesAlias: true;
		severity: "blocker";
		status: "broken";
		hook: "waits";
		prior: "drops";
	};
	dynamic_path: {
		neverBlocks: true;
		summary: string;
		hook: "omits";
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
	};
	outside_root: {
		neverBlocks: true;
		summary: string;
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
		hook: "tells";
	};
	unsupported_form: {
		neverBlocks: true;
		summary: string;
		hook: "omits";
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
	};
	not_in_checkout: {
		summary: string;
		hook: "omits";
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
	};
	maybe_created: {
		summary: string;
		hook: "omits";
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
	};
	ambiguous_root: {
		summary: string;
		hook: "omits";
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
	};
	stale_target: {
		summary: string;
		prior: "drops";
		refutesAlias: true;
		excuses: "directory";
		status: "unresolvable";
		severity: "warning";
		hook: "tells";
	};
	removed_target: {
		summary: string;
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
		hook: "tells";
	};
	case_mismatch: {
		summary: string;
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
		hook: "tells";
	};
	manifest_inherited: {
		summary: string;
		status: "ok";
		hook: "waits";
		severity: "warning";
		prior: "drops";
	};
	manifest_unreadable: {
		hook: "tells";
		summary: string;
		status: "ok";
		severity: "warning";
		prior: "drops";
	};
	script_missing: {
		isProved: true;
		summary: string;
		status: "ok";
		hook: "waits";
		severity: "warning";
		prior: "drops";
	};
	path_missing: {
		summary: string;
		refutesAlias: true;
		isProved: true;
		status: "ok";
		hook: "waits";
		severity: "warning";
		prior: "drops";
	};
	workspace_missing: {
		summary: string;
		refutesAlias: true;
		isProved: true;
		status: "ok";
		hook: "waits";
		severity: "warning";
		prior: "drops";
	};
	unparsable_command: {
		summary: string;
		status: "unresolvable";
		prior: "keeps";
		severity: "warning";
		hook: "tells";
	};
	invalid_arguments: {
		summary: string;
		isProved: true;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	checks_nothing: {
		summary: string;
		isProved: true;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	cannot_pass: {
		summary: string;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	pattern_dialect: {
		summary: string;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	argument_dropped: {
		summary: string;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	config_conflict: {
		summary: string;
		severity: "warning";
		status: null;
		hook: "tells";
		prior: "drops";
	};
	fails_when_unreachable: {
		prior: "demotes";
		summary: string;
		isProved: true;
		severity: "warning";
		status: null;
		hook: "tells";
	};
	failure_hidden: {
		summary: string;
		severity: "off";
		prior: "demotes";
		status: null;
		hook: "tells";
	};
	no_check: {
		severity: "off";
		summary: string;
		status: null;
		hook: "tells";
		prior: "drops";
	};
	absolute_path: {
		summary: string;
		severity: "off";
		prior: "demotes";
		status: null;
		hook: "tells";
	};
	unused_ignore: {
		prior: "keeps";
		summary: string;
		severity: "warning";
		status: null;
		hook: "tells";
	};
};
export type Reason = keyof typeof TABLE;
interface Problem {
	file: string | null;
	line: number | null;
	message: string;
}
declare const CHECKS: readonly [
	"core",
	"extended"
];
type Checks = (typeof CHECKS)[number];
declare const SCOPES: readonly [
	"changed",
	"affected",
	"new",
	"all"
];
interface Settings {
	checks: Checks;
	scope: (typeof SCOPES)[number];
	/** Globs for the plans. None means the standard names. */
	plans: readonly string[];
	/** Where commands start, when not at the folder that holds the plan's `.planning`. */
	projectRoot: string | undefined;
	/** Prefixes that mean the repository root. */
	rootAliases: readonly string[];
	ignore: readonly Reason[];
	severity: Partial<Record<Reason, Level>>;
}
type KeyOf<Name extends string> = Name extends `${infer First}${infer Rest}` ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KeyOf<Rest>}` : "";
type Form = "cd" | "prefix" | "pushd" | "flag" | "manifest" | "selector" | "file" | "syntax";
declare const TARGET_KINDS: readonly [
	"directory",
	"manifest",
	"package",
	"file"
];
type TargetKind = (typeof TARGET_KINDS)[number];
export interface Finding {
	reason: Reason;
	severity: Severity;
	message: string;
	rawTarget: string;
	target: string | null;
	line: number;
	column: number;
	endColumn: number;
	/** The other places that make it true. Only a finding that is shown has them. */
	related?: Related[];
	/** The setting under which the probe could look further. */
	checkableWith?: "checks" | "root-aliases";
	suppressed?: string;
	/** The hook does not tell it. Nobody silenced it. */
	leftOut?: true;
}
interface Related {
	file: string;
	line?: number;
	column?: number;
	endColumn?: number;
	/** What is there. */
	note: string;
}
export interface Row {
	command: string;
	status: Status;
	severity: Severity;
	reason: Reason | null;
	form: Form | null;
	rawTarget: string | null;
	target: string | null;
	manifest: string | null;
	script: string | null;
	sentinel: boolean;
	base: string;
	plan: string;
	task: string;
	file: string;
	line: number;
	column?: number;
	findings: Finding[];
	/** The kinds of target that were held against the checkout. */
	checked: TargetKind[];
	/** The work that promises what the command needs. */
	promisedBy?: {
		plan: string;
		task: string;
	}[];
}
interface PriorCommand {
	phase: string;
	plan: string;
	task: string;
	command: string;
	status: Status;
	executed: boolean;
}
interface PlanEntry {
	file: string;
	skipped: "superseded" | "archived" | "unreadable" | "misnamed" | "ignored" | "executed" | null;
	/** How many tasks have a `<verify>` with no `<automated>`. */
	unreadTasks: number;
	/** The lines of the commands that were taken for examples: in a fenced sample, an `<action>`, a comment or a `<fails_when>`. */
	passedOver: number[];
	/** The plan is unchanged, and only the commands that the change broke are listed. */
	affected?: true;
}
export interface Report {
	schemaVersion: 1;
	status: Status;
	checks: Checks;
	commands: Row[];
	counts: {
		blocker: number;
		warning: number;
		total: number;
	};
	readError: string | null;
	problems: Problem[];
	plans: PlanEntry[];
	/** Under `scope: affected` and `new`, how many unchanged plans were held against the change. */
	comparedPlans?: number;
	/** The change edits the settings file, and is judged by its own settings. */
	settingsChanged?: true;
	/** The patterns of the `plans` setting that match no plan. */
	idlePatterns?: string[];
	/** What the Action checked. The commit is the head's. */
	source?: {
		repository: string;
		commit: string;
		pullRequest: number | null;
		version: string;
	};
	phases: {
		dir: string;
		prior_verify_commands: PriorCommand[];
	}[];
}
/** The keys of `.plan-probe.yml`. Each that is given replaces the file's. */
export type ProbeSettings = {
	[Name in keyof Settings as KeyOf<Name>]?: Settings[Name];
};
export interface ProbeOptions {
	/** The repository root. */
	root: string;
	/** Plans or folders, relative to `root`. With none, every plan. */
	paths?: readonly string[];
	/** A git ref. Only the change since then is checked. */
	since?: string;
	settings?: ProbeSettings;
}
/** The call is wrong: an unknown option, an invalid setting or settings file, or a ref that git does not know. */
export declare class PlanProbeError extends Error {
	name: string;
}
/** The report that `plan-probe --format json` prints. A blocker or a `readError` is in the report, and no rejection. */
export declare function probePlans(options: ProbeOptions): Promise<Report>;

export {};
