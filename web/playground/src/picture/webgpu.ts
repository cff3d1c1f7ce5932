import { type Frame, type Program, type Renderer, testPattern } from "./program.js";

// WebGPU's flags.
const fragmentStage = 0x2;
const uniformUsage = 0x40 | 0x8; // UNIFORM, COPY_DST
const textureUsage = 0x4 | 0x2; // TEXTURE_BINDING, COPY_DST

/** Returns a renderer on WebGPU, if the browser has that. */
export async function openWebGPU(canvas: HTMLCanvasElement): Promise<Renderer | undefined> {
	const adapter = await navigator.gpu?.requestAdapter();
	if (!adapter) {
		return undefined;
	}
	const device = await adapter.requestDevice({
		requiredFeatures: adapter.features.has("shader-f16") ? ["shader-f16"] : [],
	});
	const context = canvas.getContext("webgpu") as GPUCanvasContext;
	const format = navigator.gpu.getPreferredCanvasFormat();
	context.configure({ device, format, alphaMode: "opaque" });
	let isLost = false;
	device.lost.then(() => {
		isLost = true;
	});

	const { data, width, height } = testPattern();
	const texture = device.createTexture({ size: [width, height], format: "rgba8unorm", usage: textureUsage });
	device.queue.writeTexture({ texture }, data, { bytesPerRow: 4 * width }, [width, height]);
	const sampler = device.createSampler({
		magFilter: "linear",
		minFilter: "linear",
		addressModeU: "repeat",
		addressModeV: "repeat",
	});

	/** Makes a program's pipeline and resources, and returns what records a draw of it. */
	async function prepare(program: Program): Promise<(pass: GPURenderPassEncoder, frame: Frame) => void> {
		const start: Frame = { seconds: 0, width: 1, height: 1, pointer: [0, 0] };
		const buffers = program.uniforms.map((uniforms) => ({
			uniforms,
			buffer: device.createBuffer({ size: uniforms.bytes(start).byteLength, usage: uniformUsage }),
		}));
		const resources = [
			...buffers.map(({ uniforms, buffer }) => ({
				...uniforms.slot.to,
				kind: { buffer: {} },
				resource: { buffer },
			})),
			...program.images.map(({ kind, to }) =>
				kind === "sampler"
					? { ...to, kind: { sampler: {} }, resource: sampler }
					: { ...to, kind: { texture: {} }, resource: texture.createView() },
			),
		];
		const setCount = Math.max(0, ...resources.map(({ set }) => set + 1));
		if (setCount > device.limits.maxBindGroups) {
			throw new Error(`This device has only ${device.limits.maxBindGroups} bind groups.`);
		}
		const groups = Array.from({ length: setCount }, (_, set) => {
			const entries = resources.filter((resource) => resource.set === set);
			const layout = device.createBindGroupLayout({
				entries: entries.map(({ binding, kind }) => ({ binding, visibility: fragmentStage, ...kind })),
			});
			return { layout, group: device.createBindGroup({ layout, entries }) };
		});
		const pipeline = await device.createRenderPipelineAsync({
			layout: device.createPipelineLayout({ bindGroupLayouts: groups.map(({ layout }) => layout) }),
			vertex: { module: device.createShaderModule({ code: program.vertex }) },
			fragment: {
				module: device.createShaderModule({ code: program.fragment }),
				entryPoint: program.entry,
				targets: [{ format }],
			},
		});
		return (pass, frame) => {
			for (const { uniforms, buffer } of buffers) {
				device.queue.writeBuffer(buffer, 0, uniforms.bytes(frame));
			}
			pass.setPipeline(pipeline);
			for (const [set, { group }] of groups.entries()) {
				pass.setBindGroup(set, group);
			}
			pass.draw(3);
		};
	}

	let record: Awaited<ReturnType<typeof prepare>> | undefined;
	return {
		name: "WebGPU",
		dialect: "wgsl",
		isLost: () => isLost,
		async use(program) {
			// The first error is the cause, and the pipeline's own only says that one of its parts is invalid.
			device.pushErrorScope("validation");
			const [prepared, scope] = await Promise.allSettled([prepare(program), device.popErrorScope()]);
			if (scope.status === "fulfilled" && scope.value) {
				throw new Error(scope.value.message);
			}
			if (prepared.status === "rejected") {
				throw prepared.reason;
			}
			record = prepared.value;
		},
		async draw(frame) {
			const encoder = device.createCommandEncoder();
			const view = context.getCurrentTexture().createView();
			const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
			record?.(pass, frame);
			pass.end();
			device.queue.submit([encoder.finish()]);
			await device.queue.onSubmittedWorkDone();
		},
	};
}
