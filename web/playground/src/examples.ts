import particles from "../../../examples/particles/step.wgsl?raw";
import hills from "../../../examples/waves.wgsl?raw";
import gradient from "../examples/gradient.spvasm?raw";
import lens from "../examples/lens.hlsl?raw";
import material from "../examples/material.frag?raw";
import orbs from "../examples/orbs.wgsl?raw";
import primes from "../examples/primes.hlsl?raw";
import ripples from "../examples/ripples.luv?raw";
import scan from "../examples/scan.comp?raw";
import silk from "../examples/silk.frag?raw";
import tiles from "../examples/tiles.wesl?raw";
import type { View } from "./result-pane.js";
import type { Work } from "./work.js";

export interface Example extends Pick<Work, "language" | "text">, Partial<Pick<Work, "stage" | "input" | "groups">> {
	title: string;
	view?: View;
}

const falling = `{
  "world": {
    "gravity": [0, -10, 0],
    "seconds": 0.5
  },
  "particles": [
    {"position": [0, 8, 0]},
    {"position": [1, 1, 0]},
    {"velocity": [2, 9, 0]}
  ]
}`;

const digits = `{
  "values": [
    3, 1, 4, 1, 5, 9, 2, 6,
    5, 3, 5, 8, 9, 7, 9, 3
  ]
}`;

export const examples: [Example, ...Example[]] = [
	{ language: "wgsl", title: "Orbs, by ray marching", text: orbs },
	{ language: "wgsl", title: "Hills at dusk", text: hills },
	{ language: "wgsl", title: "Particles (compute)", text: particles, input: falling },
	{ language: "wesl", title: "Tiles, with a condition", text: tiles },
	{ language: "glsl", title: "Silk, from noise", text: silk, stage: "fragment" },
	{ language: "glsl", title: "Prefix sum (compute)", text: scan, stage: "compute", input: digits },
	{ language: "glsl", title: "Where std140 pads", text: material, stage: "fragment", view: "layouts" },
	{ language: "hlsl", title: "A lens over a texture", text: lens },
	{ language: "hlsl", title: "Primes (compute)", text: primes },
	{ language: "luv", title: "Ripples, with checked units", text: ripples },
	{ language: "spirv", title: "A gradient, in assembly", text: gradient },
];
