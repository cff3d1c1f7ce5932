import { type Remote, wrap } from "comlink";
import { decode, type Reply, type Source } from "../../src/instance.js";
import type { Answer } from "./worker.js";

/** How long a request may take. */
const limitInSeconds = 10;

const module = WebAssembly.compileStreaming(fetch(new URL("../playground.wasm", import.meta.url)));

/** A shader's name and text, or bytes. */
export interface Shader {
	name: string;
	source: Source;
}

/** A compiler in a worker. The only way to stop its work is to end the worker, so the next request starts another. */
export class Compiler {
	#running: { worker: Worker; answer: Remote<Answer> } | undefined;
	readonly #waiting = new Set<(reason: Error) => void>();

	/** Returns the reply to a request, whatever its status. */
	async serve(task: string, shader: Shader, options: object = {}): Promise<Reply> {
		const compiled = await module;
		if (!this.#running) {
			const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
			this.#running = { worker, answer: wrap<Answer>(worker) };
		}
		const { answer } = this.#running;
		const timer = setTimeout(
			() => this.stop(`It was stopped after ${limitInSeconds} seconds.`),
			limitInSeconds * 1000,
		);
		return new Promise<Reply>((resolve, reject) => {
			this.#waiting.add(reject);
			answer(compiled, { task, ...shader, options })
				.finally(() => this.#waiting.delete(reject))
				.then(resolve, reject);
		}).finally(() => clearTimeout(timer));
	}

	/** Returns the output of a task that writes JSON, or throws its first error. */
	async ask<Value>(task: string, shader: Shader, options?: object): Promise<Value> {
		return JSON.parse(textOf(await this.serve(task, shader, options))) as Value;
	}

	/** Makes the requests that are under way fail, if there are any. */
	stop(reason: string): void {
		if (this.#waiting.size === 0) {
			return;
		}
		this.#running?.worker.terminate();
		this.#running = undefined;
		for (const reject of this.#waiting) {
			reject(new Error(reason));
		}
		this.#waiting.clear();
	}
}

/** Returns a reply's output, or throws its first error. */
export function textOf(reply: Reply): string {
	const error = reply.diagnostics.find((d) => d.severity === "error");
	if (error) {
		throw new Error(error.line ? `Line ${error.line}: ${error.message}` : error.message);
	}
	return decode(reply.output);
}
