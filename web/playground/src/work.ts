// What the user has made, and how it is kept in storage and in a link.

import type { Shader } from "./compiler.js";

export const sourceLanguages = {
	wgsl: "WGSL",
	wesl: "WESL",
	glsl: "GLSL",
	hlsl: "HLSL",
	luv: "luv",
	spirv: "SPIR-V",
	dxbc: "DXBC",
	dxil: "DXIL",
	maxwell: "Maxwell",
};
export type SourceLanguage = keyof typeof sourceLanguages;

export const outputLanguages = {
	spvasm: "SPIR-V",
	msl: "MSL",
	hlsl: "HLSL",
	glsl: "GLSL",
	essl: "GLSL ES",
	wgsl: "WGSL",
};
export type OutputLanguage = keyof typeof outputLanguages;

/** The part of the work that an example or a file replaces. */
export const blankShader = {
	language: "wgsl" as SourceLanguage,
	/** The name of the file that was opened, if one was. */
	fileName: "",
	/** The source, or the listing of a binary file. */
	text: "",
	/** A binary file, in Base64. */
	binary: "",
	stage: "",
	entry: "",
	target: "",
	/** A compute shader's buffers, as JSON. */
	input: "",
	groups: 1,
};

export const blankWork = { ...blankShader, output: "msl" as OutputLanguage, version: "", optimize: false };
export type Work = typeof blankWork;

export function toBase64(bytes: Uint8Array): string {
	return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
	return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function shaderOf(work: Work): Shader {
	if (work.binary) {
		return { name: work.fileName, source: fromBase64(work.binary) };
	}
	return { name: `shader.${work.language === "spirv" ? "spvasm" : work.language}`, source: work.text };
}

/** Reads work from JSON that anyone may have written. It throws unless every field that is there fits. */
function parse(json: string): Work {
	const work: Work = { ...blankWork, ...JSON.parse(json) };
	const fits = (Object.keys(blankWork) as (keyof Work)[]).every((key) => typeof work[key] === typeof blankWork[key]);
	if (!fits || !Object.hasOwn(sourceLanguages, work.language) || !Object.hasOwn(outputLanguages, work.output)) {
		throw new TypeError("this is not the playground's work");
	}
	fromBase64(work.binary);
	return work;
}

const storageKey = "spindle-playground";

/** Keeps the work for the next visit, and reports whether the browser has room for it. */
export function save(work: Work): boolean {
	try {
		localStorage.setItem(storageKey, JSON.stringify(work));
		return true;
	} catch {
		return false;
	}
}

export function saved(): Work | undefined {
	try {
		return parse(localStorage.getItem(storageKey) ?? "");
	} catch {
		return undefined;
	}
}

function through(transform: GenericTransformStream, data: BlobPart): Response {
	return new Response(new Blob([data]).stream().pipeThrough(transform));
}

/** Returns the fragment of a URL that carries the work. A browser sends a fragment to no server. */
export async function toFragment(work: Work): Promise<string> {
	const json = JSON.stringify({ ...work, text: work.binary ? "" : work.text });
	const packed = await through(new CompressionStream("deflate"), json).arrayBuffer();
	return `#${toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function fromFragment(fragment: string): Promise<Work> {
	const packed = fromBase64(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
	return parse(await through(new DecompressionStream("deflate"), packed).text());
}
