// Drives the built playground in Chromium.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { preview } from "vite";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { launch } from "./browser.js";

const samples = resolve(import.meta.dirname, "../../internal/test/samples/shaders");

let url;
let page;
const mishaps = [];

beforeAll(async () => {
	const root = resolve(import.meta.dirname, "../playground");
	const server = await preview({ root, base: "/any/folder/", preview: { port: 0 }, logLevel: "silent" });
	[url] = server.resolvedUrls.local;
	return () => server.close();
});
afterEach(() => expect(mishaps.splice(0)).toEqual([]));

const idle = () => page.waitForSelector("main[aria-busy=false]");
const textOf = (selector) => page.locator(selector).innerText();

async function start(options) {
	const browser = await launch(options);
	const context = await browser.newContext({ reducedMotion: "reduce", viewport: { width: 900, height: 1000 } });
	await context.grantPermissions(["clipboard-read", "clipboard-write"]);
	page = await context.newPage();
	page.setDefaultTimeout(90_000);
	page.on("pageerror", (error) => mishaps.push(error));
	page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
	context.on("request", (request) => request.url().startsWith(url) || mishaps.push(request.url()));
	await page.goto(url);
	await idle();
	return () => browser.close();
}

async function write(language, text) {
	await page.selectOption("#language", language);
	await page.focus("#source .cm-content");
	await page.keyboard.press("ControlOrMeta+a");
	await page.keyboard.insertText(text);
	await idle();
}

async function choose(selector, value) {
	await page.selectOption(selector, value);
	await idle();
}

async function emit(language) {
	await page.check(`#outputs [value=${language}]`);
	await idle();
}

async function drop(name, bytes) {
	const dataTransfer = await page.evaluateHandle(
		([name, bytes]) => {
			const transfer = new DataTransfer();
			transfer.items.add(new File([new Uint8Array(bytes)], name));
			return transfer;
		},
		[name, [...bytes]],
	);
	await page.dispatchEvent("#source", "dragenter", { dataTransfer });
	await page.locator("#drop:visible").dispatchEvent("drop", { dataTransfer });
}

/** Returns the colour on the screen at a place in the picture, with each channel as 0, 1 or 2 halves. */
async function colorAt(u, v) {
	const box = await page.locator("#picture").boundingBox();
	const png = await page.screenshot({
		clip: { x: box.x + u * box.width, y: box.y + v * box.height, width: 1, height: 1 },
	});
	return page.evaluate(
		async (bytes) => {
			const context = new OffscreenCanvas(1, 1).getContext("2d");
			context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
			return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((channel) => Math.round(channel / 127.5));
		},
		[...png],
	);
}

describe.each(["WebGL 2", "WebGPU"])("the picture through %s", (api) => {
	beforeAll(() => start({ hasWebGPU: api === "WebGPU" }));

	test("has v and y going down, and gives uniforms their values", async () => {
		await write(
			"glsl",
			`#version 450
			layout(push_constant) uniform Frame { float other; vec2 iResolution; };
			layout(location = 1) in vec2 uv;
			layout(location = 0) out vec4 color;
			void main() { color = vec4(step(0.5, uv), other + step(0.5, gl_FragCoord.y / iResolution.y), 1); }`,
		);
		expect(await textOf("#device")).toBe(api);
		await expect.poll(() => colorAt(0.9, 0.1)).toEqual([2, 0, 0]);
		await expect.poll(() => colorAt(0.1, 0.9)).toEqual([0, 2, 2]);
	});

	test("leaves out the pixels that loop without end", async () => {
		await write(
			"wgsl",
			`@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
				while uv.x > 0.8 && uv.y > 0.8 {}
				return vec4f(0, 1, 0, 1);
			}`,
		);
		await expect.poll(() => colorAt(0.5, 0.5)).toEqual([0, 2, 0]);
		expect(await colorAt(0.95, 0.95)).toEqual([0, 0, 0]);
	});

	test("takes every example that is meant for it", async () => {
		const titles = await page.locator("#example optgroup option").allTextContents();
		const drawn = titles.filter((title) => !/compute|std140/.test(title));
		expect(drawn.length).toBeGreaterThan(5);
		for (const title of drawn) {
			await choose("#example", title);
			expect([title, await page.textContent("#run-notice"), await textOf("#device")]).toEqual([title, "", api]);
		}
	});
});

describe("the page", () => {
	beforeAll(() => start());

	const shaded = `// é😀
@fragment fn main(@location(0) depth: f32) -> @location(0) vec4f {
	var shade = 0.25;
	shade *= depth * 0.375;
	return vec4f(shade);
}`;

	test.each(["spvasm", "msl", "hlsl", "glsl", "essl", "wgsl"])("lights up the lines of %s", async (language) => {
		await write("wgsl", shaded);
		await emit(language);
		await page.click("#source .cm-line >> nth=3");
		const product = page.locator("#output .lit", { hasText: /0\.375|OpFMul/ }).last();
		await product.waitFor();
		await page.hover("h1");
		expect(await page.locator(".lit").count()).toBe(0);
		await page
			.locator("#output .cm-line", { hasText: /0\.375|OpFMul/ })
			.last()
			.hover({ position: { x: 20, y: 5 } });
		expect(await textOf("#source .lit")).toContain("depth * 0.375");
	});

	test("obeys the options of the output", async () => {
		await emit("spvasm");
		await choose("#target", "vulkan1.3");
		await page.check("#optimize");
		await idle();
		await page.click("#copy");
		const listing = await page.evaluate(() => navigator.clipboard.readText());
		expect(listing).toContain("Version: 1.6");
		expect(listing).not.toContain("OpTypePointer Function");
		const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
		expect([...readFileSync(await download.path()).subarray(0, 8)]).toEqual([3, 2, 0x23, 7, 0, 6, 1, 0]);
		await page.uncheck("#optimize");

		await emit("essl");
		await choose("#version", "330");
		await write("wgsl", `${shaded}\n@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }`);
		expect(await textOf("#output")).toMatch(/#version 330.*0\.375/s);
		await choose("#entry", "place");
		expect(await textOf("#output")).toContain("gl_Position");
	});

	test("takes an HLSL entry point by its name", async () => {
		await write("hlsl", "float4 paint() : SV_Target { return 0.875; }");
		await choose("#stage", "fragment");
		await page.fill("#entry-name", "paint");
		await idle();
		expect(await textOf("#output")).toContain("0.875");
	});

	test("marks an error in place, and takes nothing as HTML", async () => {
		await write("wgsl", shaded.replace("0.25", "/* 😀 */ missing"));
		expect(await textOf("#source .cm-lintRange-error")).toBe("missing");
		expect(await textOf("#status")).toBe("1 error");
		await write("glsl", "#version 450\n#error <img src=x>");
		expect(await textOf("#problems")).toContain("<img src=x>");
		expect(await page.locator("main img[src=x]").count()).toBe(0);
	});

	test("describes a name, and completes one", async () => {
		await write("wgsl", "// é😀 <b>Twice</b> three.\nconst six = 2 * 3;");
		await page.locator("#source .cm-line >> nth=1").hover({ position: { x: 65, y: 10 } });
		expect(await textOf(".hover")).toMatch(/const six.*= 6.*<b>Twice<\/b>/s);
		await page.keyboard.type(" const twelve = 2 * si");
		await page.locator(".cm-tooltip-autocomplete li", { hasText: "six" }).click();
		expect(await textOf("#source .cm-line >> nth=1")).toMatch(/twelve = 2 \* six$/);
	});

	test("runs the compute examples", async () => {
		const results = () =>
			page.locator("#results .values > span").evaluateAll((all) => all.map((cell) => cell.lastChild.data));
		await choose("#example", "Prefix sum (compute)");
		await expect.poll(async () => (await results()).slice(0, 6)).toEqual(["3", "4", "8", "9", "14", "23"]);
		await choose("#example", "Particles (compute)");
		await expect.poll(results).toContain("{position: [1, 1.5, 0], velocity: [0, 5, 0], bounces: 1}");
		await choose("#example", "Primes (compute)");
		await page.fill("#groups", "2");
		await expect.poll(async () => (await results()).at(-1)).toBe("311");
		await page.fill("#input", '{"nothing": 1}');
		await expect.poll(() => textOf("#results")).toContain("no buffer or member");
		await page.fill("#input", "");
	});

	test("outlives an endless compute shader", async () => {
		const counter = (limit) => `#version 450
			layout(binding = 0) buffer B { uint count; };
			void main() { while (count < ${limit}) { count = (count + 1) % 100; } }`;
		await write("glsl", counter(100));
		await choose("#stage", "compute");
		await expect.poll(() => textOf("#results")).toBe("Running…");
		await write("glsl", counter(42));
		await choose("#stage", "compute");
		await expect.poll(() => textOf("#results")).toContain("42");
	});

	test("formats", async () => {
		await write("wgsl", "const a=1;");
		await page.click("#format");
		await expect.poll(() => textOf("#source .cm-line >> nth=0")).toBe("const a = 1;");
	});

	test("draws a layout with its padding", async () => {
		await write(
			"wgsl",
			`struct S { a: f32, b: vec3f, c: array<vec2f, 100>, d: array<u32> }
			@group(1) @binding(2) var<storage, read_write> s: S;
			@compute @workgroup_size(1) fn main() { s.a = 1; }`,
		);
		await page.check("#views [value=layouts]");
		const cells = await page.locator("#layouts [title]").evaluateAll((all) => all.map((cell) => cell.title));
		expect([...new Set(cells)]).toEqual([
			"a at offset 0, 4 bytes",
			"12 bytes of padding",
			"b at offset 16, 12 bytes",
			"4 bytes of padding",
			"c[0] at offset 32, 8 bytes",
			"c[1] at offset 40, 8 bytes",
			"c[2] to c[99] at offset 48, 784 bytes",
			"d[0] at offset 832, 4 bytes",
			"d[1] at offset 836, 4 bytes",
			"d[2] and on at offset 840",
		]);
		await page.check("#views [value=run]");
	});

	test.each(["dxbc", "dxil", "spv"])("opens a dropped .%s file", async (ending) => {
		await emit("glsl");
		await drop(`dropped.${ending}`, readFileSync(`${samples}/sample.${ending}`));
		await expect.poll(() => textOf("#file-name")).toBe(`dropped.${ending}`);
		await idle();
		expect(await textOf("#status")).toContain("Compiled to GLSL");
	});

	test("opens text in UTF-16, and says what it cannot open", async () => {
		const buffer = Buffer.from("\ufeff#version 450\r\nvoid main() { é; }", "utf16le");
		await page.setInputFiles("#file", { name: "A.VERT", mimeType: "text/plain", buffer });
		await expect.poll(() => textOf("#source .cm-lintRange-error")).toBe("é");
		expect(await page.inputValue("#stage")).toBe("vertex");
		await drop("photo.png", [0x89, 0x50]);
		await expect.poll(() => textOf("#toast")).toContain("Cannot open photo.png");
	});

	test("keeps the work through a reload, and in a link", async () => {
		await write("wgsl", shaded);
		await emit("hlsl");
		await page.click("#share");
		await expect.poll(() => textOf("#toast")).toContain("link");
		const link = await page.evaluate(() => navigator.clipboard.readText());

		await write("luv", "; newer");
		await page.reload();
		await idle();
		expect([await textOf("#source .cm-content"), await page.inputValue("#language")]).toEqual(["; newer", "luv"]);

		await page.goto(link);
		await expect.poll(() => textOf("#status")).toContain("Compiled to HLSL");
		expect(await textOf("#source")).toContain("é😀");
		await page.goto(link.slice(0, -20));
		await expect.poll(() => textOf("#toast")).toContain("damaged");
		expect(await textOf("#source .cm-content")).toBe("; newer");
	});

	test("works by keyboard, in the dark and on a phone", async () => {
		await write("wgsl", shaded);
		await page.keyboard.press("ControlOrMeta+a"); // Escape drops a selection too.
		await page.keyboard.press("Escape");
		await page.keyboard.press("Tab");
		await page.keyboard.press("ArrowRight");
		expect(await page.isVisible("#layouts")).toBe(true);

		const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
		const light = await background();
		await page.emulateMedia({ colorScheme: "dark" });
		expect(await background()).not.toBe(light);
		await page.press("#theme", "Enter");
		expect(await background()).toBe(light);

		await page.setViewportSize({ width: 360, height: 700 });
		for (const pane of ["source", "result", "output"]) {
			await page.check(`#panes [value=${pane}]`);
			expect(await page.locator("main > section:visible").getAttribute("id")).toBe(`${pane}-pane`);
			expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
		}
	});
});
