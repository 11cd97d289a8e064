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
declare const REASONS: {
	missing_dir: {
		summary: string;
		severity: "blocker";
		status: "broken";
	};
	no_manifest: {
		summary: string;
		severity: "blocker";
		status: "broken";
	};
	dynamic_path: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	outside_root: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	unsupported_form: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	not_in_checkout: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	maybe_created: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	ambiguous_root: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	stale_target: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	removed_target: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	case_mismatch: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	manifest_inherited: {
		summary: string;
		severity: "warning";
		status: "ok";
	};
	manifest_unreadable: {
		summary: string;
		severity: "warning";
		status: "ok";
	};
	script_missing: {
		summary: string;
		severity: "warning";
		status: "ok";
	};
	path_missing: {
		summary: string;
		severity: "warning";
		status: "ok";
	};
	workspace_missing: {
		summary: string;
		severity: "warning";
		status: "ok";
	};
	unparsable_command: {
		summary: string;
		severity: "warning";
		status: "unresolvable";
	};
	invalid_arguments: {
		summary: string;
		severity: "warning";
		status: null;
	};
	checks_nothing: {
		summary: string;
		severity: "warning";
		status: null;
	};
	cannot_pass: {
		summary: string;
		severity: "warning";
		status: null;
	};
	pattern_dialect: {
		summary: string;
		severity: "warning";
		status: null;
	};
	argument_dropped: {
		summary: string;
		severity: "warning";
		status: null;
	};
	config_conflict: {
		summary: string;
		severity: "warning";
		status: null;
	};
	failure_hidden: {
		severity: "off";
		summary: string;
		status: null;
	};
	no_check: {
		severity: "off";
		summary: string;
		status: null;
	};
	absolute_path: {
		severity: "off";
		summary: string;
		status: null;
	};
	unused_ignore: {
		summary: string;
		severity: "warning";
		status: null;
	};
};
type Reason = keyof typeof REASONS;
interface Problem {
	file: string | null;
	line: number | null;
	message: string;
}
type Form = "cd" | "prefix" | "pushd" | "flag" | "manifest" | "selector" | "file" | "syntax";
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
declare const TARGET_KINDS: readonly [
	"directory",
	"manifest",
	"package",
	"file"
];
type TargetKind = (typeof TARGET_KINDS)[number];
interface Finding {
	reason: Reason;
	severity: Severity;
	message: string;
	rawTarget: string;
	target: string | null;
	line: number;
	column: number;
	endColumn: number;
	/** The setting under which the probe could look further. */
	checkableWith?: "checks" | "root-aliases";
	suppressed?: string;
}
interface Row {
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
	skipped: "superseded" | "archived" | "unreadable" | "misnamed" | "ignored" | null;
	/** How many tasks have a `<verify>` with no `<automated>`. */
	unreadTasks: number;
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
	phases: {
		dir: string;
		prior_verify_commands: PriorCommand[];
	}[];
}
/** The keys of `.plan-probe.yml`. Each that is given replaces the file's. */
export interface ProbeSettings {
	checks?: Checks;
	scope?: Settings["scope"];
	plans?: readonly string[];
	"project-root"?: string;
	"root-aliases"?: readonly string[];
	ignore?: readonly Reason[];
	severity?: Partial<Record<Reason, Level>>;
}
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
