// The pane with the output, whose lines and the source's light each other up.

import type { LineOrigin } from "../../src/types.gen.js";
import { type Built, narrowed } from "./build.js";
import { type Compiler, textOf } from "./compiler.js";
import { byID, element, messageOf, showText, toast } from "./dom.js";
import { Editor } from "./editor.js";
import type { OutputLanguage } from "./work.js";

const extensions = { spvasm: "spv", msl: "metal", hlsl: "hlsl", glsl: "glsl", essl: "glsl", wgsl: "wgsl" };

const copy = byID("copy", HTMLButtonElement);
const save = byID("save", HTMLButtonElement);

function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
	const href = URL.createObjectURL(new Blob([bytes]));
	element("a", { href, download: name }).click();
	URL.revokeObjectURL(href);
}

export class OutputPane {
	readonly #editor = new Editor(byID("output", HTMLDivElement), "Output");
	readonly #compiler: Compiler;
	#lines: LineOrigin[] = [];
	#language: OutputLanguage | undefined;

	constructor(compiler: Compiler, source: Editor) {
		this.#compiler = compiler;
		const light = (sourceLine: number | undefined, reveal?: Editor) => {
			const lines = this.#lines.filter((origin) => origin.sourceLine === sourceLine).map(({ line }) => line);
			source.light(sourceLine && lines.length > 0 ? [sourceLine] : [], reveal === source);
			this.#editor.light(lines, reveal === this.#editor);
		};
		source.onPoint = (line, byCursor) => light(line, byCursor ? this.#editor : undefined);
		this.#editor.onPoint = (line, byCursor) => {
			light(this.#lines.find((origin) => origin.line === line)?.sourceLine, byCursor ? source : undefined);
		};
		this.outdate();
	}

	/** Leaves the text where it is, but no longer as the source's. */
	outdate(): void {
		this.#lines = [];
		this.#editor.light([], false);
		copy.disabled = true;
		save.disabled = true;
	}

	/** Makes the next output show from its start. */
	rewind(): void {
		this.#language = undefined;
	}

	show(built: Built, language: OutputLanguage): void {
		let text = "";
		let problem = "";
		try {
			text = textOf(built.output);
		} catch (error) {
			problem = messageOf(error);
		}
		showText(byID("output-notice", HTMLParagraphElement), problem);
		this.#editor.setText(text);
		if (language !== this.#language) {
			this.#language = language;
			this.#editor.setMode(language, true);
			this.#editor.goToStart();
		}
		this.#lines = built.output.lines?.filter(({ file }) => file === built.shader.name) ?? [];

		copy.disabled = problem !== "";
		save.disabled = problem !== "";
		copy.onclick = async () => {
			await navigator.clipboard.writeText(text);
			toast("The output is on the clipboard.");
		};
		save.onclick = async () => {
			const asModule = () => this.#compiler.serve("compile", built.shader, narrowed(built, built.only));
			const reply = language === "spvasm" ? await asModule() : built.output;
			download(`shader.${extensions[language]}`, reply.output);
		};
	}
}
