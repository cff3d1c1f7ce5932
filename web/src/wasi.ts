// The part of WASI that Go's runtime needs: a clock, random bytes, and a place for its last words. The module gets no
// file, argument or variable of the environment.

const success = 0;
const badDescriptor = 8;
const unsupported = 52;

/** Returns a function for each of WASI's that a module imports. */
export function wasiImports(module: WebAssembly.Module, memory: () => ArrayBuffer): WebAssembly.ModuleImports {
	const view = () => new DataView(memory());
	const decoder = new TextDecoder();
	let written = "";

	// An address is unsigned, and WebAssembly passes it as signed.
	const noStrings = (count: number, size: number) => {
		view().setUint32(count >>> 0, 0);
		view().setUint32(size >>> 0, 0);
		return success;
	};
	const functions: WebAssembly.ModuleImports = {
		args_sizes_get: noStrings,
		environ_sizes_get: noStrings,
		fd_prestat_get: () => badDescriptor,
		sched_yield: () => success,
		clock_time_get(_clock: number, _precision: bigint, time: number) {
			const nanoseconds = (performance.timeOrigin + performance.now()) * 1e6;
			view().setBigUint64(time >>> 0, BigInt(Math.round(nanoseconds)), true);
			return success;
		},
		poll_oneoff(_subscriptions: number, _events: number, _count: number, eventCount: number) {
			view().setUint32(eventCount >>> 0, 0);
			return success;
		},
		random_get(address: number, size: number) {
			crypto.getRandomValues(new Uint8Array(memory(), address >>> 0, size));
			return success;
		},
		// Go's runtime writes one buffer at a time, and only when it is about to exit.
		fd_write(_descriptor: number, buffers: number, _count: number, writtenSize: number) {
			const address = view().getUint32(buffers >>> 0, true);
			const size = view().getUint32((buffers >>> 0) + 4, true);
			written += decoder.decode(new Uint8Array(memory(), address, size));
			view().setUint32(writtenSize >>> 0, size, true);
			return success;
		},
		proc_exit() {
			throw new Error(`Spindle has stopped: ${written}`);
		},
	};
	const missing = WebAssembly.Module.imports(module).map(({ name }) => [name, () => unsupported]);
	return { ...Object.fromEntries(missing), ...functions };
}
