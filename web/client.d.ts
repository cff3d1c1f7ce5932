// The types of the shaders that the plugin for Vite imports. An import with a query needs "&shader" at its end.

declare module "*&shader" {
	import type { Shader } from "@spindle-gpu/spindle/vite";

	export const code: Shader["code"];
	export const reflection: Shader["reflection"];
	export const bindings: Shader["bindings"];
	const shader: Shader;
	export default shader;
}

declare module "*.wgsl" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.wesl" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.glsl" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.vert" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.frag" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.comp" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.hlsl" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.luv" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.spv" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.spvasm" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.dxbc" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.dxil" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.cso" {
	export { bindings, code, default, reflection } from "*&shader";
}

declare module "*.dksh" {
	export { bindings, code, default, reflection } from "*&shader";
}
