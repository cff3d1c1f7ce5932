// Turns a fragment shader into all that a renderer needs to draw it over a whole canvas.

import type { EntryPoint, Slot, Type } from "../../../src/types.gen.js";
import { type Built, narrowed } from "../build.js";
import { type Compiler, textOf } from "../compiler.js";
import { flatten } from "../layout.js";

export type Dialect = "wgsl" | "essl";

/** What the uniforms of a frame are made from. */
export interface Frame {
	seconds: number;
	width: number;
	height: number;
	/** Where the pointer is, in pixels from the top left. */
	pointer: [x: number, y: number];
}

export interface Uniforms {
	slot: Slot;
	bytes(frame: Frame): Float32Array<ArrayBuffer>;
}

export interface Program {
	vertex: string;
	fragment: string;
	entry: string;
	uniforms: Uniforms[];
	/** The slots of the textures and samplers. */
	images: Slot[];
	isAnimated: boolean;
	hasLoops: boolean;
}

/** A renderer draws one program at a time. */
export interface Renderer {
	name: string;
	dialect: Dialect;
	isLost(): boolean;
	/** It throws what the browser has against the program, and then keeps the one before. */
	use(program: Program): Promise<void>;
	/** It resolves when the frame is finished. */
	draw(frame: Frame): Promise<void>;
}

/** The uniforms that get a value, by the ends of their names. The others are zero. */
const givens: { name: RegExp; values(frame: Frame): number[] }[] = [
	{ name: /time$/i, values: (frame) => [frame.seconds] },
	{ name: /resolution$/i, values: (frame) => [frame.width, frame.height, 1] },
	{ name: /mouse$/i, values: (frame) => frame.pointer },
];

const maxUniformBytes = 16384; // the least that WebGL 2 promises

/** How often one pixel may go round its loops, all together. */
const maxIterations = 10000;
const loopStart = /^ *(?:loop|do|for|while)\b.*\{$/gm;

/**
 * Bounds every loop, since a GPU cannot be interrupted and an endless shader would stop the browser's drawing. Spindle
 * starts each loop on a line of its own that ends with the brace, so that is where a count can go. A discarded
 * pixel may go on running, so it must also leave its loops, and in a statement that does not look unreachable.
 */
function bounded(text: string, dialect: Dialect): string {
	const spend = "if (spindle_fuel == 1) { discard; } if (spindle_fuel == 0) { break; } spindle_fuel -= 1;";
	const counting = text.replace(loopStart, `$& ${spend}`);
	if (dialect === "essl") {
		return counting.replace(/^(?:#.*\n)+/, `$&highp int spindle_fuel = ${maxIterations};\n`);
	}
	const unchecked = "diagnostic(off, derivative_uniformity);";
	const body = counting.replace(/^diagnostic\(\w+, derivative_uniformity\);$/m, "");
	return `${unchecked} ${body}\nvar<private> spindle_fuel = ${maxIterations};\n`;
}

/** Returns WGSL for a triangle that covers the canvas, and gives each input (u, v, 0, 1) as `spindle preview` does. */
function vertexShader(fragment: EntryPoint): string {
	const inputs = fragment.inputs.filter((input) => !input.builtIn);
	let members = "";
	let values = "";
	for (const { name, location, type } of inputs) {
		if (type.scalar !== "f32" || type.kind === "matrix") {
			throw new Error(`The picture has only floats to give to inputs, and '${name}' is something else.`);
		}
		members += `@location(${location}) at${location}: ${type.length ? `vec${type.length}f` : "f32"},`;
		values += `uv.${"xyzw".slice(0, type.length ?? 1)},`;
	}
	return `struct Varyings { @builtin(position) position: vec4f, ${members} }
		@vertex fn main(@builtin(vertex_index) i: u32) -> Varyings {
			let uv = vec4f(f32(i & 1) * 2, f32(i & 2), 0, 1);
			return Varyings(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), ${values});
		}`;
}

function uniformsOf({ reflection }: Built, slot: Slot, type: Type): Uniforms & { isAnimated: boolean } {
	if (type.size > maxUniformBytes) {
		throw new Error(`The picture has room for ${maxUniformBytes} bytes in '${slot.source_name}'.`);
	}
	const floats = new Float32Array(Math.ceil(type.size / 16) * 4);
	const filled = flatten(reflection, type).flatMap((stretch) => {
		const given = givens.find(({ name }) => name.test(stretch.path));
		return given && stretch.type?.scalar === "f32" ? { ...stretch, given } : [];
	});
	return {
		slot,
		isAnimated: filled.some(({ given }) => given === givens[0]),
		bytes(frame) {
			for (const { given, offset, size } of filled) {
				floats.set(given.values(frame).slice(0, size / 4), offset / 4);
			}
			return floats;
		},
	};
}

/** Translates a fragment shader for a renderer. It throws if the picture cannot give the shader what it needs. */
export async function programOf(compiler: Compiler, built: Built, entry: EntryPoint, emit: Dialect): Promise<Program> {
	const output = { emit, emitVersion: emit === "essl" ? "300es" : "" };
	const fragment = await compiler.serve("compile", built.shader, { ...narrowed(built, entry), ...output });
	const text = textOf(fragment);
	// WebGL counts rows from the bottom. It draws upside down, and its canvas is turned over.
	const triangle = { name: "triangle.wgsl", source: vertexShader(entry) };
	const vertex = textOf(await compiler.serve("compile", triangle, { ...output, flipY: emit === "essl" }));

	const uniforms = [];
	const images = [];
	const { bindings, pushConstants } = built.reflection;
	for (const slot of fragment.bindings?.slots ?? []) {
		const declared = bindings.find(({ set, binding }) => set === slot.from?.set && binding === slot.from.binding);
		const type = slot.kind === "push-constants" ? pushConstants[0]?.type : declared?.type;
		const image = declared?.image;
		const isPlainTexture =
			image?.dimension === "2D" && image.scalar === "f32" && !image.arrayed && !image.multisampled;
		if (type && slot.kind !== "storage-buffer") {
			uniforms.push(uniformsOf(built, slot, type));
		} else if (slot.kind === "sampler" || (isPlainTexture && slot.kind !== "storage-image")) {
			images.push(slot);
		} else {
			throw new Error(
				`The picture gives a shader uniforms and 2D textures, and '${slot.source_name}' is neither.`,
			);
		}
	}
	return {
		vertex,
		fragment: bounded(text, emit),
		entry: fragment.bindings?.entry_points[0]?.name ?? "main",
		uniforms,
		images,
		hasLoops: text.search(loopStart) >= 0,
		isAnimated: uniforms.some(({ isAnimated }) => isAnimated),
	};
}

/** Returns the image that every texture has: a chessboard whose colours tell the place. */
export function testPattern(): ImageData {
	const size = 256;
	const image = new ImageData(size, size);
	for (let y = 0; y < size; y++) {
		for (let x = 0; x < size; x++) {
			const shade = (x ^ y) & 32 ? 0.55 : 1;
			image.data.set(
				[(90 + x * 0.65) * shade, (80 + y * 0.5) * shade, (240 - x * 0.4) * shade, 255],
				4 * (y * size + x),
			);
		}
	}
	return image;
}
