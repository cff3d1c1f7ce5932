// The JavaScript side of cmd/wasm/internal/host, whose comment has the protocol.

import type { RequestReply } from "./types.gen.js";
import { wasiImports } from "./wasi.js";

/** A shader or an included file: text, or the bytes of a file as it is saved. */
export type Source = string | Uint8Array;

/** Returns the file at a path, or undefined if there is none. */
export type ReadFile = (path: string) => Source | undefined;

export interface Request {
	task: string;
	name: string;
	source: Source;
	options: object;
	readFile?: ReadFile | undefined;
}

export interface Reply extends RequestReply {
	output: Uint8Array<ArrayBuffer>;
}

interface Exports extends WebAssembly.Exports {
	memory: WebAssembly.Memory;
	_initialize(): void;
	serve(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Returns the text of an output. */
export function decode(bytes: Uint8Array): string {
	return decoder.decode(bytes);
}

function bytesOf(source: Source): Uint8Array {
	if (typeof source === "string") {
		return encoder.encode(source);
	}
	if (!ArrayBuffer.isView(source)) {
		throw new TypeError("a shader, its name and its includes must each be a string or a Uint8Array");
	}
	return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

/** Starts a module, and returns the function that serves a request. Once that has thrown, it must not be used again. */
async function instantiate(module: WebAssembly.Module): Promise<(request: Request) => Reply> {
	let queue: Uint8Array[] = [];
	let sent: Uint8Array<ArrayBuffer>[] = [];
	let readFile: ReadFile | undefined;

	const memory = () => exports.memory.buffer;
	const bytesAt = (address: number, size: number) => new Uint8Array(memory(), address >>> 0, size);
	const instance = await WebAssembly.instantiate(module, {
		wasi_snapshot_preview1: wasiImports(module, memory),
		spindle: {
			nextSize: () => queue[0]?.length,
			take(address: number) {
				new Uint8Array(memory()).set(queue.shift() ?? [], address >>> 0);
			},
			send(address: number, size: number) {
				sent.push(bytesAt(address, size).slice());
			},
			queueFile(address: number, size: number) {
				const file = readFile?.(decode(bytesAt(address, size)));
				queue = file === undefined ? [] : [bytesOf(file)];
				return queue.length;
			},
		},
	});
	const exports = instance.exports as Exports;
	exports._initialize();

	return (request) => {
		queue = [request.task, request.name, request.source, JSON.stringify(request.options)].map(bytesOf);
		sent = [];
		readFile = request.readFile;
		exports.serve();
		const [output, json] = sent as [Uint8Array<ArrayBuffer>, Uint8Array];
		return { ...(JSON.parse(decode(json)) as RequestReply), output };
	};
}

/**
 * Returns a function that serves requests one after another, on a module that is loaded for the first of them.
 * An exception leaves Go's runtime halfway through a call, so the request after it gets a new instance.
 */
export function server(load: () => Promise<WebAssembly.Module>): (request: Request) => Promise<Reply> {
	let module: WebAssembly.Module | undefined;
	let serve: ((request: Request) => Reply) | undefined;
	let last: Promise<unknown> = Promise.resolve();
	return (request) => {
		const reply = last.then(async () => {
			module ??= await load();
			serve ??= await instantiate(module);
			return serve(request);
		});
		last = reply.catch(() => {
			serve = undefined;
		});
		return reply;
	};
}
