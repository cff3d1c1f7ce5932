// Draws what a compute shader has left in its buffers.

import { counted, element } from "./dom.js";

/** A buffer's value, as `spindle run` prints it. */
export type Value = number | boolean | string | Value[] | { [member: string]: Value };

const maxShown = 512;

function spell(value: Value): string {
	if (Array.isArray(value)) {
		return `[${value.slice(0, maxShown).map(spell).join(", ")}${value.length > maxShown ? ", …" : ""}]`;
	}
	if (typeof value === "object") {
		return `{${Object.entries(value)
			.map(([name, member]) => `${name}: ${spell(member)}`)
			.join(", ")}}`;
	}
	return `${value}`;
}

function drawBuffer(name: string, value: Value): HTMLElement {
	const parts = typeof value === "object" ? Object.entries(value) : [["", value] as const];
	const cells = parts
		.slice(0, maxShown)
		.map(([key, part]) => element("span", {}, element("small", {}, key), spell(part)));
	const shown = parts.length > maxShown ? `the first ${maxShown} of ` : "";
	const facts = Array.isArray(value) ? shown + counted(value.length, "element") : "";
	const heading = element("h2", {}, name, element("span", {}, facts));
	return element("article", {}, heading, element("div", { className: "values" }, ...cells));
}

export function drawResults(buffers: Record<string, Value>): HTMLElement[] {
	const drawn = Object.entries(buffers).map(([name, value]) => drawBuffer(name, value));
	return drawn.length ? drawn : [element("p", { className: "notice" }, "This shader writes to no buffer.")];
}
