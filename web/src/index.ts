import { load } from "#load";
import { decode, type ReadFile, type Reply, type Source, server } from "./instance.js";
import type {
	Diagnostic,
	Options as LibraryOptions,
	LineOrigin,
	Reflection,
	RequestOptions,
	Translation,
} from "./types.gen.js";

export type * from "./types.gen.js";
export type { ReadFile, Source };

/** The outputs that are text. The last is a listing of the SPIR-V module. */
export type TextOutput = "wgsl" | "glsl" | "essl" | "hlsl" | "msl" | "spvasm";

/** How to read a shader. */
export interface Options extends LibraryOptions, Pick<RequestOptions, "dropUnused"> {
	/** Gives the files that the shader includes. Spindle reads no file by itself. */
	readFile?: ReadFile;
}

/** How to read a shader, and what to write. */
export interface CompileOptions extends Options, Pick<RequestOptions, "emitVersion" | "reflect"> {
	/** The language of the output. Without it, the output is a SPIR-V module. */
	emit?: TextOutput;
}

/** A compiled shader. */
export interface Compiled<Code> {
	/** The bytes of a SPIR-V module, or text. */
	code: Code;
	warnings: Diagnostic[];
	/** The path of each file that the shader includes. */
	includes: string[];
	/** This is there if the option reflect asks for it. */
	reflection?: Reflection;
	/** The entry points and slots of a translation. */
	bindings?: Translation;
	/** Where the lines of a text come from, if the option sourceMap asks for it. */
	lines?: LineOrigin[];
}

const kinds = ["invalid-shader", "invalid-options", "unsupported", "internal-fault"] as const;

/** Why a shader did not compile. Its message has the diagnostics as the command prints them. */
export class ShaderError extends Error {
	override name = "ShaderError";
	/** Whose fault it is. */
	readonly kind: (typeof kinds)[number];
	/** At least one error, and the warnings too. */
	readonly diagnostics: Diagnostic[];

	constructor(reply: Reply) {
		super(reply.messages.trimEnd());
		this.kind = kinds[reply.status - 1] ?? "internal-fault";
		this.diagnostics = reply.diagnostics;
	}
}

const serve = server(load);

async function run(task: string, name: string, source: Source, { readFile, ...options }: CompileOptions) {
	const reply = await serve({ task, name, source, options, readFile });
	if (reply.status !== 0) {
		throw new ShaderError(reply);
	}
	return reply;
}

/**
 * Compiles a shader to SPIR-V, or to text in another language. The name is for diagnostics, and its extension tells
 * the language unless the options or the source's magic number do. It throws a {@link ShaderError}.
 */
export function compile(
	name: string,
	source: Source,
	options: CompileOptions & { emit: TextOutput },
): Promise<Compiled<string>>;
export function compile(
	name: string,
	source: Source,
	options?: CompileOptions & { emit?: never },
): Promise<Compiled<Uint8Array<ArrayBuffer>>>;
export function compile(name: string, source: Source, options: CompileOptions): Promise<Compiled<Source>>;
export async function compile(name: string, source: Source, options: CompileOptions = {}): Promise<Compiled<Source>> {
	const { output, diagnostics, includes, reflection, bindings, lines } = await run("compile", name, source, options);
	const code = options.emit ? decode(output) : output;
	return { code, warnings: diagnostics, includes, reflection, bindings, lines };
}

/** Returns a shader's errors and warnings. It throws a {@link ShaderError} only if it can give no verdict. */
export async function check(name: string, source: Source, options: Options = {}): Promise<Diagnostic[]> {
	try {
		return (await run("check", name, source, options)).diagnostics;
	} catch (error) {
		if (error instanceof ShaderError && error.kind === "invalid-shader") {
			return error.diagnostics;
		}
		throw error;
	}
}

/** Returns a shader's entry points, resources and layouts. It throws a {@link ShaderError}. */
export async function reflect(name: string, source: Source, options: Options = {}): Promise<Reflection> {
	return (await run("compile", name, source, { ...options, reflect: true })).reflection as Reflection;
}

/** Returns a WGSL or WESL shader in the standard layout. It throws a {@link ShaderError} for wrong syntax. */
export async function format(name: string, source: Source): Promise<string> {
	return decode((await run("format", name, source, {})).output);
}
