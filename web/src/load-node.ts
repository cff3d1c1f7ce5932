import { readFile } from "node:fs/promises";

/** Compiles the package's WebAssembly, in Node.js. */
export async function load(): Promise<WebAssembly.Module> {
	return WebAssembly.compile(await readFile(new URL("../spindle.wasm", import.meta.url)));
}
