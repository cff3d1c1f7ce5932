// Tests the package as its users get it: packed, and installed in an empty folder.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launch } from "./browser.js";

const web = resolve(import.meta.dirname, "..");
const samples = resolve(web, "../internal/test/samples/shaders");
const folder = realpathSync(mkdtempSync(join(tmpdir(), "spindle-")));
const installed = join(folder, "node_modules/@spindle-gpu/spindle/dist");

const run = (program, ...args) => execFileSync(program, args, { cwd: folder });
const command = (...args) => run("./spindle", ...args);

function write(files) {
	for (const [name, content] of Object.entries(files)) {
		mkdirSync(dirname(join(folder, name)), { recursive: true });
		writeFileSync(join(folder, name), content);
	}
}

let spindle;

beforeAll(async () => {
	execFileSync("go", ["build", "-o", folder, "../cmd/spindle"], { cwd: web });
	write({ "package.json": '{"type": "module"}' });
	const archive = run("npm", "pack", "--silent", "--ignore-scripts", web).toString().trim();
	run("npm", "install", "--offline", "--no-audit", archive);
	symlinkSync(join(web, "node_modules/vite"), join(folder, "node_modules/vite"));
	spindle = await import(join(installed, "index.js"));
});
afterAll(() => rmSync(folder, { recursive: true }));

const tinted = `#version 450
#include <tint.h>
layout(location = 0) out vec4 color;
void main() { color = tint * GAIN; }`;
const tint = (gain) => `layout(binding = 3) uniform Paint { vec4 tint; };\n#define GAIN ${gain}\n`;

describe("the library", () => {
	test.each(["wgsl", "wesl", "vert", "hlsl", "luv", "dxbc", "dxil", "dksh", "spv"])(
		"is the command for .%s",
		async (ending) => {
			const name = join(samples, `sample.${ending}`);
			const source = readFileSync(name);
			const { code } = await spindle.compile(name, source, { optimize: true, target: "vulkan1.3" });
			expect(Buffer.from(code)).toEqual(command("compile", "-O", "--target", "vulkan1.3", "-o", "-", name));
			for (const emit of ["hlsl", "glsl"]) {
				const text = command("compile", "--emit", emit, "-o", "-", name).toString();
				expect((await spindle.compile(name, source, { emit })).code).toBe(text);
			}
			expect(await spindle.reflect(name, source)).toEqual(
				JSON.parse(command("reflect", "--format", "json", name).toString()),
			);
		},
	);

	test("takes a file however it is saved", async () => {
		const text = "// naïve\r\n@compute @workgroup_size(1) fn größe() {}\r\n";
		const want = await spindle.compile("a.wgsl", text.replaceAll("\r", ""));
		for (const source of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
			expect(await spindle.compile("A.WGSL", source)).toEqual(want);
		}
	});

	test("reads includes through the callback, and recovers if that throws", async () => {
		const compile = (readFile) =>
			spindle.compile("a.frag", tinted, { emit: "wgsl", includeDirs: ["lib"], readFile });
		const [broken, wrong, sound] = await Promise.allSettled([
			compile(() => JSON.parse("{")),
			compile(async () => tint(2)),
			compile((path) => (path === "lib/tint.h" ? tint(0.375) : undefined)),
		]);
		expect(broken.reason).toBeInstanceOf(SyntaxError);
		expect(wrong.reason).toBeInstanceOf(TypeError);
		expect(sound.value).toMatchObject({ code: expect.stringContaining("0.375"), includes: ["lib/tint.h"] });
	});

	test("reads the imports of WESL through the callback", async () => {
		const files = { "shaders/lib.wesl": "fn gain() -> f32 { return 0.375; }" };
		const source = "import package::lib::gain; @fragment fn main() -> @location(0) f32 { return gain(); }";
		const shader = await spindle.compile("shaders/main.wesl", source, {
			emit: "wgsl",
			readFile: (path) => files[path],
		});
		expect(shader).toMatchObject({ code: expect.stringContaining("0.375"), includes: ["shaders/lib.wesl"] });
	});

	test("reports what is wrong", async () => {
		const wrong = "const a = b;";
		const diagnostics = [{ file: "a.wgsl", line: 1, column: 11, severity: "error" }];
		expect(await spindle.check("a.wgsl", wrong)).toMatchObject(diagnostics);
		expect(await spindle.check("a.wgsl", "const a = 1;")).toEqual([]);
		const error = await spindle.compile("a.wgsl", wrong).catch((error) => error);
		expect(error).toBeInstanceOf(spindle.ShaderError);
		expect(error).toMatchObject({ kind: "invalid-shader", diagnostics, message: expect.stringContaining(wrong) });
		await expect(spindle.check("a.wgsl", wrong, { fast: true })).rejects.toMatchObject({ kind: "invalid-options" });
		await expect(spindle.compile("a.wgsl")).rejects.toThrow(TypeError);
	});

	test.each([
		["a.wgsl", (deep) => `fn f() { let a = ${deep}; }`],
		["a.comp", (deep) => `#version 450\nvoid main() { int a = ${deep}; }`],
		["a.hlsl", (deep) => `void f() { int a = ${deep}; }`],
	])("meets the limit of nesting in %s before the end of the stack", async (name, around) => {
		const [first] = await spindle.check(name, around(`${"(".repeat(1e5)}1${")".repeat(1e5)}`));
		expect(first.message).toMatch(/limit/);
	});

	test("formats", async () => {
		expect(await spindle.format("a.wgsl", "const a=1;")).toBe("const a = 1;\n");
		await expect(spindle.format("a.wgsl", "const a=")).rejects.toMatchObject({ kind: "invalid-shader" });
	});

	test("has types", () => {
		write({
			"types.ts": `/// <reference types="@spindle-gpu/spindle/client" />
				import { compile } from "@spindle-gpu/spindle";
				import sky from "./sky.frag";
				import { reflection } from "./sky.wgsl?stage=vertex&shader";
				const text: string = (await compile("a.wgsl", sky.code, { emit: "msl", hlsl: { version: 2018 } })).code;
				const bytes: Uint8Array = (await compile("a.wgsl", text)).code;
				// @ts-expect-error
				await compile("a.spv", bytes, { target: "vulkan9" });
				// @ts-expect-error
				const name: number | undefined = reflection.bindings[0]?.name;
				// @ts-expect-error
				const code: number = sky.code;`,
		});
		const flags = ["--strict", "--noEmit", "--skipLibCheck", "--module", "preserve"];
		expect(run(join(web, "node_modules/.bin/tsc"), ...flags, "types.ts").toString()).toBe("");
	});
});

describe("in Vite", () => {
	let page;
	let config;

	beforeAll(async () => {
		write({
			"app/index.html": '<body><script type="module" src="main.js"></script></body>',
			"app/main.js": `import { compile } from "@spindle-gpu/spindle";
				import tinted from "./tinted.FRAG";
				import raw from "./tinted.FRAG?raw";
				import { code } from "./pair.wgsl?emit=essl&stage=vertex&shader";
				import { code as byEntry } from "./pair.wgsl?entry=paint&shader";
				const metal = (await compile("a.wgsl", tinted.code, { emit: "msl" })).code;
				document.body.textContent = JSON.stringify({ tinted, raw, code, byEntry, metal });`,
			"app/tinted.FRAG": tinted,
			"app/pair.wgsl": `@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
				@fragment fn paint() {}`,
			"lib/tint.h": tint(0.375),
			"secret.wgsl": "the_secret",
		});
		const { default: plugin } = await import(join(installed, "vite.js"));
		config = () => ({
			root: join(folder, "app"),
			logLevel: "silent",
			plugins: [plugin({ includeDirs: ["../lib"] })],
			server: { port: 0, fs: { allow: [join(folder, "app"), join(folder, "node_modules")] } },
			preview: { port: 0 },
		});
		const browser = await launch();
		page = await browser.newPage();
		return () => browser.close();
	});

	async function expectPage(gain) {
		await expect.poll(() => page.textContent("body")).toContain(gain);
		const { tinted: shader, raw, code, byEntry, metal } = JSON.parse(await page.textContent("body"));
		expect(shader.code).toContain("@fragment");
		expect(shader.reflection.bindings).toMatchObject([{ binding: 3, kind: "uniform-buffer" }]);
		expect(shader.bindings.slots).toMatchObject([{ to: { set: 0, binding: 3 } }]);
		expect(raw).toBe(tinted);
		expect(code).toMatch(/^#version 300 es.*gl_Position/s);
		expect(byEntry).not.toContain("@vertex");
		expect(metal).toContain("metal_stdlib");
	}

	test("a build has the shaders, and the compiler works in a browser", async ({ onTestFinished }) => {
		await build(config());
		const server = await preview(config());
		onTestFinished(() => server.close());
		await page.goto(server.resolvedUrls.local[0]);
		await expectPage("0.375");
	});

	test("the page follows an include, and shows its errors", async ({ onTestFinished }) => {
		const server = await (await createServer(config())).listen();
		onTestFinished(() => server.close());
		const [url] = server.resolvedUrls.local;
		await page.goto(url);
		await expectPage("0.375");

		write({ "lib/tint.h": tint(0.625) });
		await expectPage("0.625");

		write({ "lib/tint.h": "\nfloat a = missing;" });
		const overlay = page.locator("vite-error-overlay");
		await expect.poll(() => overlay.locator(".message-body").textContent()).toContain("'missing'");
		expect(await overlay.locator(".file").textContent()).toContain("tint.h:2");
		expect(await overlay.locator(".frame").textContent()).toContain("float a = missing;");

		write({ "lib/tint.h": tint(0.875) });
		await expectPage("0.875");

		const outside = await fetch(`${url}@fs${folder}/secret.wgsl?import`);
		expect(await outside.text()).not.toContain("the_secret");
	});
});
