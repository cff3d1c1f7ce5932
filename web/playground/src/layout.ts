// A buffer's type, flattened to the stretches of bytes that it has.

import type { Binding, PushConstants, Reflection, Type } from "../../src/types.gen.js";

/** A scalar or a vector, or the elements of an array that are not listed one by one. */
export interface Stretch {
	/** This is like "lights[1].color". */
	path: string;
	offset: number;
	size: number;
	/** This is missing for the elements that are not listed. */
	type?: Type;
	/** The place of the buffer's member that it is in. */
	member: number;
}

/** How many elements of an array are listed. */
const listed = 2;
/** This bounds the work for structures that nest, whose leaves can grow exponentially. */
const maxStretches = 512;

export function buffersOf(reflection: Reflection): (Binding | PushConstants)[] {
	return [...reflection.bindings.filter((binding) => binding.type), ...reflection.pushConstants];
}

/** Returns the stretches in the order of their offsets. An array without a length ends with one of size 0. */
export function flatten(reflection: Reflection, buffer: Type): Stretch[] {
	const stretches: Stretch[] = [];
	const membersOf = (type: Type) => reflection.structs.find(({ name }) => name === type.struct)?.members ?? [];

	function visit(type: Type, path: string, offset: number, member: number): void {
		const { length = 0, rows = 0, stride = 0, element } = type;
		if (stretches.length >= maxStretches) {
			return;
		}
		if (type.kind === "struct") {
			membersOf(type).forEach((inner, i) => {
				visit(inner.type, path ? `${path}.${inner.name}` : inner.name, offset + inner.offset, member + i);
			});
		} else if (type.kind === "matrix") {
			const [count, lanes] = type.rowMajor ? [rows, length] : [length, rows];
			const size = type.size - (count - 1) * stride;
			for (let i = 0; i < count; i++) {
				const name = type.rowMajor ? `${path}, row ${i}` : `${path}[${i}]`;
				visit({ kind: "vector", scalar: type.scalar, length: lanes, size }, name, offset + i * stride, member);
			}
		} else if (element) {
			const count = length === 0 || length > listed + 2 ? listed : length;
			for (let i = 0; i < count; i++) {
				visit(element, `${path}[${i}]`, offset + i * stride, member);
			}
			if (count !== length) {
				const rest = length ? `${path}[${count}] to ${path}[${length - 1}]` : `${path}[${count}] and on`;
				stretches.push({
					path: rest,
					offset: offset + count * stride,
					size: Math.max(length - count, 0) * stride,
					member,
				});
			}
		} else {
			stretches.push({ path, offset, size: type.size, type, member });
		}
	}

	visit(buffer, "", 0, 0);
	if (stretches.length >= maxStretches) {
		const offset = Math.max(...stretches.map((stretch) => stretch.offset + stretch.size));
		stretches.push({ path: "the rest", offset, size: Math.max(buffer.size - offset, 0), member: 0 });
	}
	return stretches.sort((a, b) => a.offset - b.offset);
}
