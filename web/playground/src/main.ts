// The page has one value, the work. Every control changes that, and each change saves it and compiles it again.

import { keymap } from "@codemirror/view";
import type { Diagnostic } from "../../src/types.gen.js";
import { assistance } from "./assistance.js";
import { type Built, build } from "./build.js";
import { Compiler, textOf } from "./compiler.js";
import { connectControls } from "./controls.js";
import { byID, counted, element, makeTabs, messageOf, toast } from "./dom.js";
import { Editor, editing } from "./editor.js";
import { examples } from "./examples.js";
import { connectFiles } from "./files.js";
import { OutputPane } from "./output-pane.js";
import { showProblems } from "./problems.js";
import { showResult, showView } from "./result-pane.js";
import { connectTheme } from "./theme.js";
import type { PlaygroundChoices, PlaygroundFile } from "./types.gen.js";
import * as store from "./work.js";
import { blankShader, blankWork, outputLanguages, shaderOf, sourceLanguages, type Work } from "./work.js";

/** How long typing must pause before a compile starts. */
const pauseMilliseconds = 120;

let work = blankWork;
let lastBuilt: Built | undefined;
let choices: PlaygroundChoices = { targets: [], stages: [], outputs: [] };

const compiler = new Compiler();
const formatKey = keymap.of([{ key: "Shift-Alt-f", run: () => Boolean(format()) }]);
const source = new Editor(byID("source", HTMLDivElement), "Source. Press Escape and then Tab to leave it.", [
	editing,
	formatKey,
	assistance(compiler, () => work),
]);
const outputPane = new OutputPane(compiler, source);
const showControls = connectControls(change);
const main = document.querySelector("main") as HTMLElement;

function showStatus(severity: "good" | "warning" | "error", text: string): void {
	Object.assign(byID("status", HTMLSpanElement), { className: severity, textContent: text });
}

function showOutcome(diagnostics: Diagnostic[], built: Built | undefined, { output }: Work): void {
	const errors = diagnostics.filter(({ severity }) => severity === "error").length;
	const warnings = diagnostics.length - errors;
	if (!built) {
		showStatus("error", counted(errors, "error"));
	} else if (built.output.status !== 0) {
		showStatus("warning", `The shader is valid, but there is no ${outputLanguages[output]} for it`);
	} else {
		const done = `Compiled to ${outputLanguages[output]} in ${Math.ceil(built.milliseconds)} ms`;
		showStatus(warnings ? "warning" : "good", warnings ? `${done}, with ${counted(warnings, "warning")}` : done);
	}
}

async function compile(compiled: Work): Promise<void> {
	const { diagnostics, built } = await build(compiler, compiled);
	if (work !== compiled) {
		return;
	}
	showProblems(source.view, diagnostics);
	showOutcome(diagnostics, built, compiled);
	main.classList.toggle("stale", !built);
	if (built) {
		lastBuilt = built;
		showControls(work, choices, built);
		outputPane.show(built, work.output);
		await showResult(compiler, built, compiled);
	} else {
		outputPane.outdate();
	}
}

let isCompiling = false;
let timer: number | undefined;

/** Compiles until the newest work has been shown. Only one compile is under way at a time. */
async function catchUp(): Promise<void> {
	if (isCompiling) {
		return;
	}
	isCompiling = true;
	for (let compiled: Work | undefined; compiled !== work; ) {
		compiled = work;
		await compile(compiled).catch((error) => {
			main.classList.add("stale");
			outputPane.outdate();
			showStatus("error", `The compiler has failed. ${messageOf(error)}`);
		});
	}
	isCompiling = false;
	main.ariaBusy = "false";
}

/** Makes the page show some work. */
function show(next: Work, delay = 0): void {
	const before = work;
	work = next;
	if (before === blankWork || next.language !== before.language || next.binary !== before.binary) {
		source.setMode(next.language, next.binary !== "");
	}
	showControls(work, choices, lastBuilt);
	main.ariaBusy = "true";
	clearTimeout(timer);
	timer = window.setTimeout(catchUp, delay);
}

let isSaved = true;

function change(part: Partial<Work>, delay = 0): void {
	show({ ...work, ...part }, delay);
	const wasSaved = isSaved;
	isSaved = store.save(work);
	if (wasSaved && !isSaved) {
		toast("The browser cannot keep this shader, so a reload will lose it.");
	}
	if (location.hash) {
		history.replaceState(null, "", location.pathname + location.search); // The link is for older work now.
	}
}

function showSource(text: string): void {
	source.setText(text);
	source.goToStart();
	outputPane.rewind();
}

function replaceShader(shader: typeof blankShader): void {
	showSource(shader.text);
	change({ ...shader, text: source.view.state.doc.toString() });
}

async function format(): Promise<void> {
	const before = work;
	try {
		const text = textOf(await compiler.serve("format", shaderOf(before)));
		if (work === before) {
			source.setText(text);
			change({ text });
		}
	} catch (error) {
		toast(`Cannot format the shader. ${messageOf(error)}`);
	}
}

async function share(): Promise<void> {
	history.replaceState(null, "", await store.toFragment(work));
	try {
		await navigator.clipboard.writeText(location.href);
		toast("A link to this shader is on the clipboard.");
	} catch {
		toast("The address of this page is now a link to this shader.");
	}
}

function connectExamples(): void {
	const select = byID("example", HTMLSelectElement);
	select.append(element("option", { value: "", hidden: true }, "Examples"));
	for (const [language, label] of Object.entries(sourceLanguages)) {
		const options = examples
			.filter((example) => example.language === language)
			.map(({ title }) => new Option(title));
		if (options.length > 0) {
			select.append(element("optgroup", { label }, ...options));
		}
	}
	select.onchange = () => {
		const {
			title: _,
			view = "run",
			...shader
		} = examples.find(({ title }) => title === select.value) ?? examples[0];
		showView(view);
		replaceShader({ ...blankShader, ...shader });
	};
	source.onEdit = (text) => {
		select.value = "";
		change({ text }, pauseMilliseconds);
	};
}

/** Shows the work in the page's link, or else the saved work. Neither is saved until it is changed. */
async function restore(): Promise<void> {
	let restored = store.saved() ?? { ...blankWork, language: examples[0].language, text: examples[0].text };
	try {
		if (location.hash) {
			const linked = await store.fromFragment(location.hash);
			const { text } = linked.binary ? await compiler.ask<PlaygroundFile>("open", shaderOf(linked)) : linked;
			restored = { ...linked, text };
		}
	} catch {
		toast("The link is damaged, so its shader cannot be shown.");
	}
	showSource(restored.text);
	show({ ...restored, text: source.view.state.doc.toString() });
}

connectTheme();
connectExamples();
connectFiles(compiler, replaceShader);
makeTabs("panes", { source: "Source", result: "Result", output: "Output" })("source");
showView("run");
byID("format", HTMLButtonElement).onclick = format;
byID("share", HTMLButtonElement).onclick = share;
window.onhashchange = restore;

compiler.ask<PlaygroundChoices>("choices", { name: "", source: "" }).then((answer) => {
	choices = answer;
	showControls(work, choices, lastBuilt);
}, console.error);
void restore();
