// The controls that show and change the work's settings.

import { type Built, hasOneEntryPoint, takesEntryName, takesStage } from "./build.js";
import { byID, fillSelect, type Labelled, makeTabs } from "./dom.js";
import type { PlaygroundChoices } from "./types.gen.js";
import { outputLanguages, type SourceLanguage, sourceLanguages, type Work } from "./work.js";

const language = byID("language", HTMLSelectElement);
const stage = byID("stage", HTMLSelectElement);
const entryName = byID("entry-name", HTMLInputElement);
const entry = byID("entry", HTMLSelectElement);
const target = byID("target", HTMLSelectElement);
const version = byID("version", HTMLSelectElement);
const optimize = byID("optimize", HTMLInputElement);
const input = byID("input", HTMLTextAreaElement);
const groups = byID("groups", HTMLInputElement);

const textLanguages: SourceLanguage[] = ["wgsl", "wesl", "glsl", "hlsl", "luv", "spirv"];

/** Shows or hides a control together with its label. */
function offer(control: HTMLElement, isOffered: boolean): void {
	(control.parentElement as HTMLLabelElement).hidden = !isOffered;
}

/** Returns a choice among some values and none. */
function orElse(label: string, values: string[]): Labelled {
	return [["", label], ...values.map((value) => [value, value] as const)];
}

/** Connects the controls, and returns the function that makes them show some work. */
export function connectControls(change: (part: Partial<Work>) => void) {
	language.onchange = () => {
		const chosen = language.value as SourceLanguage;
		change({ language: chosen, stage: chosen === "glsl" ? "fragment" : "", entry: "", binary: "", fileName: "" });
	};
	stage.onchange = () => change({ stage: stage.value, entry: "" });
	entryName.oninput = () => change({ entry: entryName.value });
	entry.onchange = () => change({ entry: entry.value });
	target.onchange = () => change({ target: target.value });
	version.onchange = () => change({ version: version.value });
	optimize.onchange = () => change({ optimize: optimize.checked });
	input.oninput = () => change({ input: input.value });
	groups.oninput = () => groups.value && change({ groups: groups.valueAsNumber });
	const chooseOutput = makeTabs("outputs", outputLanguages, (output) => change({ output, version: "" }));

	return (work: Work, choices: PlaygroundChoices, built: Built | undefined): void => {
		const languages = textLanguages.map((name) => [name, sourceLanguages[name]] as const);
		const binary = ["binary", `${sourceLanguages[work.language]} file`] as const;
		fillSelect(language, work.binary ? [binary, ...languages] : languages, work.binary ? "binary" : work.language);
		byID("file-name", HTMLSpanElement).textContent = work.fileName;
		byID("format", HTMLButtonElement).hidden = work.language !== "wgsl" && work.language !== "wesl";

		offer(stage, takesStage(work));
		fillSelect(stage, orElse(work.language === "glsl" ? "by #pragma" : "by [shader]", choices.stages), work.stage);
		offer(entryName, takesEntryName(work));
		entryName.value = work.entry;

		chooseOutput(work.output);
		optimize.checked = work.optimize;
		fillSelect(target, orElse("default", choices.targets), work.target);
		const versions = choices.outputs.flatMap((o) => (o.language === work.output && o.version) || []);
		offer(version, versions.length > 0);
		fillSelect(version, orElse("default", versions), work.version);
		const entries = orElse("all", built?.reflection.entryPoints.map(({ name }) => name) ?? []);
		offer(entry, entries.length > 2);
		fillSelect(entry, entries.slice(hasOneEntryPoint(work) ? 1 : 0), built?.only?.name ?? "");

		input.value = work.input;
		if (document.activeElement !== groups) {
			groups.valueAsNumber = work.groups;
		}
	};
}
