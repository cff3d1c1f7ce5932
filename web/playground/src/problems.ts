// Diagnostics, in the editor and in the list below it.

import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { decode } from "../../src/instance.js";
import type { Diagnostic, Location, Note } from "../../src/types.gen.js";
import { byID, element } from "./dom.js";

/** Returns a function that finds a location in a text. The compiler counts UTF-8, and the editor counts UTF-16. */
export function locator(text: string): (at: Pick<Location, "offset" | "endOffset">) => { from: number; to: number } {
	const bytes = new TextEncoder().encode(text);
	const position = (offset: number) => decode(bytes.subarray(0, offset)).length;
	return (at) => ({ from: position(at.offset), to: position(at.endOffset) });
}

function noteText(note: Note): string {
	return note.line ? `line ${note.line}: ${note.message}` : note.message;
}

/** Shows the diagnostics of the text that an editor has. */
export function showProblems(view: EditorView, diagnostics: Diagnostic[]): void {
	const locate = locator(view.state.doc.toString());
	const marks = diagnostics
		.filter((d) => d.line !== 0)
		.map((d) => ({
			...locate(d),
			severity: d.severity,
			message: [d.message, ...d.notes.map(noteText)].join("\n"),
		}));
	view.dispatch(setDiagnostics(view.state, marks));

	const items = diagnostics.map((d) => {
		const onclick = () => {
			view.dispatch({
				selection: { anchor: Math.min(locate(d).from, view.state.doc.length) },
				scrollIntoView: true,
			});
			view.focus();
		};
		const heading = element("b", {}, d.line ? `${d.severity} ${d.line}:${d.column}` : d.severity);
		const notes = d.notes.map((note) => element("small", {}, noteText(note)));
		return element("li", { className: d.severity }, element("button", { onclick }, heading, d.message, ...notes));
	});
	byID("problems", HTMLUListElement).replaceChildren(...items);
}
