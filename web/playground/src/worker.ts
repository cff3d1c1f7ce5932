import { expose } from "comlink";
import { type Request, server } from "../../src/instance.js";

let serve: ReturnType<typeof server> | undefined;

/** Serves a request. The module comes compiled, so that a new worker starts quickly. */
function answer(module: WebAssembly.Module, request: Request) {
	serve ??= server(async () => module);
	return serve(request);
}

export type Answer = typeof answer;

expose(answer);
