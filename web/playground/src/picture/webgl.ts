import { type Program, type Renderer, testPattern } from "./program.js";

function link(gl: WebGL2RenderingContext, { vertex, fragment }: Program): WebGLProgram {
	const linked = gl.createProgram();
	let log = "";
	for (const [stage, text] of [
		[gl.VERTEX_SHADER, vertex],
		[gl.FRAGMENT_SHADER, fragment],
	] as const) {
		const shader = gl.createShader(stage) as WebGLShader;
		gl.shaderSource(shader, text);
		gl.compileShader(shader);
		log += gl.getShaderInfoLog(shader);
		gl.attachShader(linked, shader);
		gl.deleteShader(shader);
	}
	gl.linkProgram(linked);
	if (!gl.getProgramParameter(linked, gl.LINK_STATUS)) {
		log += gl.getProgramInfoLog(linked);
		gl.deleteProgram(linked);
		throw new Error(log);
	}
	return linked;
}

/** Resolves when the GPU has done all that it has been given. WebGL has no way to wait but to ask again. */
async function finished(gl: WebGL2RenderingContext): Promise<void> {
	const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
	gl.flush();
	while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
		await new Promise((resolve) => setTimeout(resolve, 2));
	}
	gl.deleteSync(fence);
}

/** Returns a renderer on WebGL 2, if the browser has that. */
export function openWebGL(canvas: HTMLCanvasElement): Renderer | undefined {
	const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
	if (!gl) {
		return undefined;
	}
	canvas.style.scale = "1 -1";

	// Every sampler reads unit 0 unless it is told otherwise.
	gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
	gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, testPattern());
	gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

	const buffers: WebGLBuffer[] = [];
	let current: { program: Program; linked: WebGLProgram } | undefined;
	return {
		name: "WebGL 2",
		dialect: "essl",
		isLost: () => gl.isContextLost(),
		async use(program) {
			const linked = link(gl, program);
			for (const [i, { slot }] of program.uniforms.entries()) {
				const block = gl.getUniformBlockIndex(linked, slot.name);
				if (block !== gl.INVALID_INDEX) {
					gl.uniformBlockBinding(linked, block, i);
				}
			}
			gl.useProgram(linked);
			gl.deleteProgram(current?.linked ?? null);
			current = { program, linked };
		},
		draw(frame) {
			for (const [i, uniforms] of current?.program.uniforms.entries() ?? []) {
				buffers[i] ??= gl.createBuffer();
				gl.bindBufferBase(gl.UNIFORM_BUFFER, i, buffers[i]);
				gl.bufferData(gl.UNIFORM_BUFFER, uniforms.bytes(frame), gl.STREAM_DRAW);
			}
			gl.viewport(0, 0, frame.width, frame.height);
			gl.clear(gl.COLOR_BUFFER_BIT);
			gl.drawArrays(gl.TRIANGLES, 0, 3);
			return finished(gl);
		},
	};
}
