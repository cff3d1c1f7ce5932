// Hover and completion, which the compiler's own checkers answer.

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { settingsOf } from "./build.js";
import type { Compiler } from "./compiler.js";
import { element } from "./dom.js";
import { locator } from "./problems.js";
import type { PlaygroundCompletions, PlaygroundHover } from "./types.gen.js";
import { shaderOf, type Work } from "./work.js";

export function assistance(compiler: Compiler, currentWork: () => Work): Extension {
	/** Asks about a position in the editor. The answer is undefined if the compiler has none. */
	async function ask<Answer>(task: string, state: EditorState, position: number): Promise<Answer | undefined> {
		const work = { ...currentWork(), text: state.doc.toString() };
		const offset = new TextEncoder().encode(state.sliceDoc(0, position)).length;
		if (work.binary) {
			return undefined;
		}
		return compiler.ask<Answer>(task, shaderOf(work), { ...settingsOf(work), offset }).catch(() => undefined);
	}

	const hover = hoverTooltip(async ({ state }, position, side) => {
		const answer = await ask<PlaygroundHover>("hover", state, side < 0 ? Math.max(position - 1, 0) : position);
		if (!answer?.parts) {
			return null;
		}
		const { from, to } = locator(state.doc.toString())(answer);
		const parts = answer.parts.map(({ text, isProse }) => element(isProse ? "p" : "code", {}, text));
		return { pos: from, end: to, create: () => ({ dom: element("div", { className: "hover" }, ...parts) }) };
	});

	const complete: CompletionSource = async (context) => {
		if (!context.explicit && !context.matchBefore(/(?<![\w.])[a-z_][\w.]*|[)\]]\.\w*|@\w*/i)) {
			return null;
		}
		const answer = await ask<PlaygroundCompletions>("complete", context.state, context.pos);
		if (!answer?.names) {
			return null;
		}
		const options = answer.names.map((name, rank) => ({ ...name, sortText: `${rank}`.padStart(6, "0") }));
		return { from: locator(context.state.doc.toString())(answer).from, options, validFor: /^\w*$/ };
	};

	return [hover, autocompletion({ override: [complete], icons: false })];
}
