/** Compiles the package's WebAssembly, in a browser. Bundlers know this form of URL, and copy the file. */
export function load(): Promise<WebAssembly.Module> {
	return WebAssembly.compileStreaming(fetch(new URL("../spindle.wasm", import.meta.url)));
}
