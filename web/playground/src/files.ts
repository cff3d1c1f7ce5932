// Opening a file, by the button or by dropping it on the page.

import type { Compiler } from "./compiler.js";
import { byID, messageOf, toast } from "./dom.js";
import type { PlaygroundFile } from "./types.gen.js";
import { blankShader, type SourceLanguage, toBase64 } from "./work.js";

const maxMebibytes = 4;

async function read(compiler: Compiler, file: File): Promise<typeof blankShader> {
	if (file.size > maxMebibytes * 2 ** 20) {
		throw new Error(`it is larger than ${maxMebibytes} MiB`);
	}
	const source = new Uint8Array(await file.arrayBuffer());
	const {
		language,
		stage = "",
		isBinary,
		text,
	} = await compiler.ask<PlaygroundFile>("open", { name: file.name, source });
	if (!language) {
		throw new Error("neither its name nor its content tells a shading language");
	}
	const binary = isBinary ? toBase64(source) : "";
	return { ...blankShader, language: language as SourceLanguage, stage, fileName: file.name, text, binary };
}

export function connectFiles(compiler: Compiler, onOpen: (shader: typeof blankShader) => void): void {
	const open = async (file: File | undefined) => {
		try {
			if (file) {
				onOpen(await read(compiler, file));
			}
		} catch (error) {
			toast(`Cannot open ${file?.name}: ${messageOf(error)}`);
		}
	};

	const picker = byID("file", HTMLInputElement);
	byID("open", HTMLButtonElement).onclick = () => picker.click();
	picker.onchange = async () => {
		await open(picker.files?.[0]);
		picker.value = "";
	};

	// Once the target covers the page, it gets the rest of the drag's events, and the editor gets none.
	const target = byID("drop", HTMLDivElement);
	document.body.ondragenter = (event) => {
		target.hidden = !event.dataTransfer?.types.includes("Files");
	};
	target.ondragover = (event) => event.preventDefault();
	target.ondragleave = () => {
		target.hidden = true;
	};
	target.ondrop = (event) => {
		event.preventDefault();
		target.hidden = true;
		void open(event.dataTransfer?.files[0]);
	};
}
