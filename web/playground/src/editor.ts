import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { highlighting, syntaxOf } from "./syntax.js";

/** How long after Escape a Tab leaves the editor. This is the time that CodeMirror allows. */
const leavingMilliseconds = 2000;

/** CodeMirror lets Tab leave only after an Escape that has done nothing else, such as dropping a selection. */
const leaving = EditorView.domEventObservers({
	keydown(event, view) {
		if (event.key === "Escape") {
			view.setTabFocusMode(leavingMilliseconds);
		}
	},
});

/** What an editor that takes typing has besides. */
export const editing: Extension = [
	history(),
	closeBrackets(),
	bracketMatching(),
	indentUnit.of("    "),
	keymap.of([...closeBracketsKeymap, ...historyKeymap, indentWithTab]),
	leaving,
];

const light = StateEffect.define<number[]>();
const litLine = Decoration.line({ class: "lit" });
const litLines = StateField.define({
	create: () => Decoration.none,
	update(lit, { effects, docChanged, state: { doc } }) {
		const lines = effects.find((effect) => effect.is(light))?.value as number[] | undefined;
		if (!lines) {
			return docChanged ? Decoration.none : lit;
		}
		const ranges = lines
			.filter((line) => line >= 1 && line <= doc.lines)
			.map((n) => litLine.range(doc.line(n).from));
		return Decoration.set(ranges, true);
	},
	provide: (field) => EditorView.decorations.from(field),
});

/** Marks a change that the page has made, and not the user. */
const byThePage = Annotation.define<true>();

/** One of the two views of code. */
export class Editor {
	readonly view: EditorView;
	/** This is told the line that the pointer is over or that the cursor has moved to, or 0 for none. */
	onPoint: (line: number, byCursor: boolean) => void = () => {};
	onEdit: (text: string) => void = () => {};

	readonly #mode = new Compartment();
	#pointed = 0;

	constructor(parent: HTMLElement, label: string, extensions: Extension = []) {
		const point = (line: number) => {
			if (line !== this.#pointed) {
				this.#pointed = line;
				this.onPoint(line, false);
			}
		};
		this.view = new EditorView({
			parent,
			extensions: [
				extensions,
				this.#mode.of([]),
				lineNumbers(),
				highlightActiveLineGutter(),
				highlighting,
				matchMedia("(width < 600px)").matches ? EditorView.lineWrapping : [],
				litLines,
				keymap.of([...defaultKeymap, ...searchKeymap]),
				EditorView.contentAttributes.of({ "aria-label": label }),
				EditorView.domEventHandlers({
					mousemove: (event, view) => point(view.state.doc.lineAt(view.posAtCoords(event, false)).number),
					mouseleave: () => point(0),
				}),
				EditorView.updateListener.of(({ docChanged, selectionSet, state, transactions }) => {
					if (transactions.some((transaction) => transaction.annotation(byThePage))) {
						return;
					}
					if (docChanged) {
						this.onEdit(state.doc.toString());
					} else if (selectionSet) {
						this.onPoint(state.doc.lineAt(state.selection.main.head).number, true);
					}
				}),
			],
		});
	}

	setMode(language: string, isReadOnly: boolean): void {
		this.view.dispatch({
			effects: this.#mode.reconfigure([syntaxOf(language), EditorState.readOnly.of(isReadOnly)]),
		});
	}

	/** Replaces only the part that differs, so that the cursor and the scrolling stay where they can. */
	setText(given: string): void {
		const old = this.view.state.doc.toString();
		const text = this.view.state.toText(given).toString();
		const shared = Math.min(old.length, text.length);
		let head = 0;
		while (head < shared && old[head] === text[head]) {
			head++;
		}
		let tail = 0;
		while (tail < shared - head && old.at(-1 - tail) === text.at(-1 - tail)) {
			tail++;
		}
		const changes = { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) };
		this.view.dispatch({ changes, annotations: byThePage.of(true) });
	}

	goToStart(): void {
		this.view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true, annotations: byThePage.of(true) });
	}

	/** Lights some lines up. It can also scroll to the last of them, since declarations come before the code. */
	light(lines: number[], reveal: boolean): void {
		const { doc } = this.view.state;
		const effects: StateEffect<unknown>[] = [light.of(lines)];
		const last = lines.at(-1);
		if (reveal && last && last <= doc.lines) {
			effects.push(EditorView.scrollIntoView(doc.line(last).from, { yMargin: 60 }));
		}
		this.view.dispatch({ effects });
	}
}
