// What the compiler is asked each time that the work changes.

import type { Reply } from "../../src/instance.js";
import type { Diagnostic, EntryPoint, Reflection } from "../../src/types.gen.js";
import type { Compiler, Shader } from "./compiler.js";
import { shaderOf, type Work } from "./work.js";

/** The options that every compile of some work has. Their values are the compiler's to check. */
export interface Settings {
	language: string;
	stage?: string;
	entry?: string;
	target: string;
	optimize: boolean;
	dropUnused: true;
}

/** A shader that compiles. */
export interface Built {
	shader: Shader;
	settings: Settings;
	reflection: Reflection;
	/** The entry point that is run. */
	subject: EntryPoint | undefined;
	/** The only entry point that the output has, if the shader has others. */
	only: EntryPoint | undefined;
	output: Reply;
	milliseconds: number;
}

export function takesStage(work: Work): boolean {
	return work.language === "glsl" || work.language === "hlsl";
}

/** Reports whether the entry point is a function that the user names, and not one of those that the shader marks. */
export function takesEntryName(work: Work): boolean {
	return work.language === "hlsl" && work.stage !== "";
}

export function hasOneEntryPoint(work: Work): boolean {
	return work.output === "glsl" || work.output === "essl";
}

export function settingsOf(work: Work): Settings {
	return {
		language: work.language,
		stage: takesStage(work) ? work.stage : "",
		entry: takesEntryName(work) ? work.entry : "",
		target: work.target,
		optimize: work.optimize,
		dropUnused: true,
	};
}

/** Returns the settings that compile one of a shader's entry points. */
export function narrowed({ settings, reflection }: Pick<Built, "settings" | "reflection">, to?: EntryPoint): Settings {
	return to && reflection.entryPoints.length > 1 ? { ...settings, entry: to.name, stage: to.stage } : settings;
}

/** Compiles the whole shader, for its diagnostics and its reflection, and then writes the output. */
export async function build(compiler: Compiler, work: Work): Promise<{ diagnostics: Diagnostic[]; built?: Built }> {
	const shader = shaderOf(work);
	const settings = settingsOf(work);
	const whole = await compiler.serve("compile", shader, { ...settings, reflect: true, keepResources: work.optimize });
	const { diagnostics, reflection } = whole;
	if (!reflection) {
		return { diagnostics };
	}

	const entries = reflection.entryPoints;
	const chosen = entries.find((entry) => entry.name === work.entry);
	const subject = chosen ?? entries.find(({ stage }) => stage === "fragment" || stage === "compute") ?? entries[0];
	const only = hasOneEntryPoint(work) ? subject : chosen;

	const start = performance.now();
	const output = await compiler.serve("compile", shader, {
		...narrowed({ settings, reflection }, only),
		emit: work.output,
		emitVersion: work.version,
		keepNames: work.output === "spvasm",
		sourceMap: !work.binary,
	});
	const milliseconds = performance.now() - start;
	return { diagnostics, built: { shader, settings, reflection, subject, only, output, milliseconds } };
}
