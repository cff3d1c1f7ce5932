import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isFileLoadingAllowed, normalizePath, type Plugin, type Rolldown } from "vite";
import {
	type CompileOptions,
	compile,
	type Diagnostic,
	type Reflection,
	ShaderError,
	type Stage,
	type TextOutput,
	type Translation,
} from "./index.js";

/** What importing a shader gives, as the default export and by these names. */
export interface Shader {
	code: string;
	reflection: Reflection;
	/** The entry points and slots that the code has. */
	bindings: Translation;
}

/** The options for every shader. Each language takes those that it has a use for. */
export interface PluginOptions extends Omit<CompileOptions, "emit" | "reflect" | "readFile" | "dropUnused"> {
	/** The language of the code: "wgsl", which is the default, or "essl" for WebGL 2. */
	emit?: Exclude<TextOutput, "spvasm">;
}

const extensions = "wgsl wesl glsl vert frag comp hlsl luv spv spvasm dxbc dxil cso dksh".split(" ");
const shaderID = new RegExp(`^[^\\0?]*\\.(${extensions.join("|")})(\\?|$)`, "i");
/** With one of these in its query, an import is Vite's own business. */
const assetQuery = /[?&](raw|url|inline|no-inline)\b/;

/** Returns the options for one import, whose query may choose the output, the stage and the entry point. */
function optionsFor(options: PluginOptions, query: URLSearchParams, root: string): PluginOptions {
	const usual = options.emit ?? "wgsl";
	const emit = (query.get("emit") as PluginOptions["emit"]) ?? usual;
	const version = emit === usual ? options.emitVersion : undefined;
	return {
		...options,
		emit,
		emitVersion: version ?? (emit === "essl" ? "300es" : undefined),
		stage: (query.get("stage") as Stage | null) ?? options.stage,
		entry: query.get("entry") ?? options.entry,
		includeDirs: options.includeDirs?.map((folder) => normalizePath(resolve(root, folder))),
	};
}

function logOf({ file, line, column, message }: Diagnostic): Rolldown.RolldownLog {
	return { id: file, message, loc: line ? { file, line, column: column - 1 } : undefined };
}

/** Makes importing a shader in any language give a {@link Shader}. */
export default function spindle(options: PluginOptions = {}): Plugin {
	// The modules that have looked for each path. One that found nothing there changes too if the file appears.
	const dependents = new Map<string, Set<string>>();
	let watch: ((path: string) => void) | undefined;

	return {
		name: "spindle",
		enforce: "pre",

		configureServer(server) {
			watch = (path) => server.watcher.add(path);
		},

		load: {
			filter: { id: { include: shaderID, exclude: assetQuery } },
			async handler(id) {
				const { config } = this.environment;
				const [name = id, query] = id.split("?");
				if (config.command === "serve" && !isFileLoadingAllowed(config, name)) {
					return null;
				}
				const readFile = (path: string) => {
					const file = normalizePath(path);
					dependents.set(file, (dependents.get(file) ?? new Set()).add(id));
					if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
						return undefined;
					}
					(watch ?? this.addWatchFile.bind(this))(file);
					return readFileSync(file);
				};
				const source = readFile(name);
				if (!source) {
					return null;
				}
				try {
					const chosen = optionsFor(options, new URLSearchParams(query), config.root);
					const shader = await compile(name, source, {
						...chosen,
						reflect: true,
						dropUnused: true,
						readFile,
					});
					for (const warning of shader.warnings) {
						this.warn(logOf(warning));
					}
					const code = `export const code = ${JSON.stringify(shader.code)};
						export const reflection = ${JSON.stringify(shader.reflection)};
						export const bindings = ${JSON.stringify(shader.bindings)};
						export default { code, reflection, bindings };`;
					return { code, moduleType: "js", map: { mappings: "" } };
				} catch (error) {
					const first = error instanceof ShaderError && error.diagnostics.find((d) => d.severity === "error");
					if (!first) {
						throw error;
					}
					return this.error({ ...logOf(first), frame: error.message });
				}
			},
		},

		hotUpdate({ file, modules }) {
			const ids = [...(dependents.get(file) ?? [])];
			const including = ids.flatMap((id) => this.environment.moduleGraph.getModuleById(id) ?? []);
			return [...new Set([...modules, ...including])];
		},
	};
}
