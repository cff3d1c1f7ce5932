import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Starts the Chromium on the PATH, with a GPU in software. It has WebGPU only if that is asked for. */
export function launch({ hasWebGPU = false } = {}) {
	const offline = [
		"--disable-quic",
		"--disable-background-networking",
		"--disable-component-update",
		"--disable-sync",
	];
	const webGL = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"];
	const webGPU = [
		"--enable-unsafe-webgpu",
		"--use-webgpu-adapter=swiftshader",
		"--enable-features=Vulkan",
		"--use-vulkan=swiftshader",
	];
	return chromium.launch({
		executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
		args: [...offline, ...webGL, ...(hasWebGPU ? webGPU : [])],
	});
}
