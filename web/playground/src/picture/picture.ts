import type { EntryPoint } from "../../../src/types.gen.js";
import type { Built } from "../build.js";
import type { Compiler } from "../compiler.js";
import { element } from "../dom.js";
import { programOf, type Renderer } from "./program.js";
import { openWebGL } from "./webgl.js";
import { openWebGPU } from "./webgpu.js";

/** A frame that takes longer than the first makes the next one coarser. One within the second makes it finer. */
const slowMilliseconds = 250;
const quickMilliseconds = 50;
const coarsest = 1 / 16;
/** A new shader with loops may be very slow, so it starts with few pixels. */
const cautious = 1 / 8;

/** The live picture of a fragment shader. It draws one frame at a time, so that a slow shader builds up no queue. */
export class Picture {
	isAnimated = false;
	/** This is called if WebGPU stops working. From then on the picture uses WebGL. */
	onFallBack: () => void = () => {};

	#trustsWebGPU = true;
	#fragment = "";
	readonly #holder: HTMLElement;
	#surface: { canvas: HTMLCanvasElement; renderer: Renderer } | undefined;
	#isPaused = matchMedia("(prefers-reduced-motion)").matches;
	#seconds = 0;
	/** From 0 to 1, as the size of the canvas changes. */
	#pointer = { x: 0.5, y: 0.5 };
	/** The share of the screen's resolution that is drawn. */
	#scale = 1 / 4;
	#isWanted = false;
	/** The first frame of a program also has to compile it, so its time says little. */
	#isFirstFrame = false;
	#isDrawing = false;

	constructor(holder: HTMLElement) {
		this.#holder = holder;
		new ResizeObserver(() => this.#redraw()).observe(holder);
		holder.onpointermove = ({ clientX, clientY }) => {
			const box = holder.getBoundingClientRect();
			this.#pointer = { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
			this.#redraw();
		};
	}

	get isPaused(): boolean {
		return this.#isPaused;
	}

	set isPaused(isPaused: boolean) {
		this.#isPaused = isPaused;
		this.#redraw();
	}

	/** Starts to draw an entry point, and returns the name of the API that draws it. It throws if none can. */
	async show(compiler: Compiler, built: Built, entry: EntryPoint): Promise<string> {
		if (!this.#surface || this.#surface.renderer.isLost()) {
			const canvas = element("canvas", { role: "img", ariaLabel: "What the fragment shader draws" });
			const renderer = (this.#trustsWebGPU && (await openWebGPU(canvas))) || openWebGL(canvas);
			if (!renderer) {
				throw new Error("This browser has neither WebGPU nor WebGL 2, so there is no picture.");
			}
			this.#surface = { canvas, renderer };
			this.#holder.replaceChildren(canvas);
		}
		const { renderer } = this.#surface;
		const program = await programOf(compiler, built, entry, renderer.dialect);
		await renderer.use(program);
		this.isAnimated = program.isAnimated;
		this.#isFirstFrame = true;
		if (program.hasLoops && program.fragment !== this.#fragment) {
			this.#scale = Math.min(this.#scale, cautious);
		}
		this.#fragment = program.fragment;
		this.#redraw();
		return renderer.name;
	}

	#redraw(): void {
		this.#isWanted = true;
		if (!this.#isDrawing) {
			this.#isDrawing = true;
			this.#drawWhileWanted()
				.catch(() => this.#fallBack())
				.finally(() => {
					this.#isDrawing = false;
				});
		}
	}

	/** Only WebGPU's frames can fail. */
	#fallBack(): void {
		this.#trustsWebGPU = false;
		this.#surface = undefined;
		this.onFallBack();
	}

	async #drawWhileWanted(): Promise<void> {
		let before = performance.now();
		while (this.#isWanted) {
			await new Promise(requestAnimationFrame);
			const { clientWidth, clientHeight } = this.#holder;
			if (!this.#surface || clientWidth === 0 || this.#surface.renderer.isLost()) {
				return;
			}
			const start = performance.now();
			this.#isWanted = this.isAnimated && !this.#isPaused;
			if (this.#isWanted) {
				this.#seconds += Math.min(start - before, slowMilliseconds) / 1000;
			}
			before = start;

			const { canvas, renderer } = this.#surface;
			const width = Math.ceil(clientWidth * devicePixelRatio * this.#scale);
			const height = Math.ceil(clientHeight * devicePixelRatio * this.#scale);
			if (canvas.width !== width || canvas.height !== height) {
				Object.assign(canvas, { width, height });
			}
			const { x, y } = this.#pointer;
			await renderer.draw({ seconds: this.#seconds, width, height, pointer: [x * width, y * height] });
			this.#adapt(performance.now() - start);
		}
	}

	/** A picture that stands still is drawn once, so it can take longer. */
	#adapt(milliseconds: number): void {
		const patience = this.#isWanted ? 1 : 8;
		if (milliseconds > slowMilliseconds * patience) {
			this.#scale = Math.max(this.#scale / 2, coarsest);
		} else if (milliseconds < quickMilliseconds * patience && this.#scale < 1) {
			this.#scale *= 2;
			this.#isWanted = true;
		}
		this.#isWanted ||= this.#isFirstFrame;
		this.#isFirstFrame = false;
	}
}
