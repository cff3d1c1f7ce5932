// Draws each buffer as rows of 16 bytes.

import type { Binding, PushConstants, Reflection, Type } from "../../src/types.gen.js";
import { counted, element } from "./dom.js";
import { buffersOf, flatten, type Stretch } from "./layout.js";

const rowSize = 16;

function spell(type: Type): string {
	return type.kind === "vector" ? `vec${type.length}<${type.scalar}>` : (type.scalar ?? "address");
}

/** Rows that are filled from left to right. */
class Rows {
	readonly all: HTMLElement[] = [];
	#rowStart = -1;

	/** Adds a cell for some bytes, which is cut where a row ends. One that fills many rows is drawn as one. */
	add(offset: number, size: number, cell: () => HTMLElement): void {
		const end = offset + size;
		for (let at = offset; at < end; ) {
			const column = at % rowSize;
			if (at - column !== this.#rowStart) {
				this.#rowStart = at - column;
				this.all.push(
					element("div", { className: "bytes" }, element("span", { className: "offset" }, `${at - column}`)),
				);
			}
			const width = Math.min(rowSize - column, end - at);
			const made = cell();
			made.style.gridColumn = `${column + 2} / span ${width}`;
			this.all.at(-1)?.append(made);
			at = width === rowSize && end - at > 2 * rowSize ? end - (end % rowSize) : at + width;
		}
	}
}

function cellOf({ path, offset, size, type, member }: Stretch): HTMLElement {
	const title = `${path} at offset ${offset}${size ? `, ${counted(size, "byte")}` : ""}`;
	if (!type) {
		return element("span", { className: "more", title }, path);
	}
	const cell = element("span", { className: "member", title }, path, element("small", {}, spell(type)));
	cell.style.setProperty("--hue", `${290 + member * 67}`);
	return cell;
}

function drawBuffer(reflection: Reflection, buffer: Binding | PushConstants): HTMLElement {
	const type = buffer.type as Type;
	const rows = new Rows();
	let end = 0;
	const padTo = (offset: number) => {
		const title = `${counted(offset - end, "byte")} of padding`;
		rows.add(end, offset - end, () => element("span", { className: "padding", title }, "padding"));
	};
	const stretches = flatten(reflection, type);
	for (const stretch of stretches) {
		padTo(stretch.offset);
		rows.add(stretch.offset, stretch.size || rowSize - (stretch.offset % rowSize), () => cellOf(stretch));
		end = Math.max(end, stretch.offset + stretch.size);
	}
	const isOpen = stretches.at(-1)?.size === 0;
	const isUniform = "kind" in buffer && buffer.kind === "uniform-buffer";
	const size = isUniform ? Math.ceil(type.size / rowSize) * rowSize : type.size;
	padTo(size);

	const place =
		"kind" in buffer ? `${buffer.kind.replace("-", " ")} ${buffer.set}.${buffer.binding}` : "push constants";
	const facts = `${place} · ${isOpen ? "its length is the host's" : counted(size, "byte")}`;
	return element("article", {}, element("h2", {}, buffer.name, element("span", {}, facts)), ...rows.all);
}

export function drawLayouts(reflection: Reflection): HTMLElement[] {
	const drawn = buffersOf(reflection).map((buffer) => drawBuffer(reflection, buffer));
	return drawn.length ? drawn : [element("p", { className: "notice" }, "This shader has no buffers.")];
}
