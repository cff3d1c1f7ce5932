// The pane that runs the shader, and shows the layouts of its buffers.

import { type Built, narrowed } from "./build.js";
import { Compiler } from "./compiler.js";
import { byID, element, makeTabs, messageOf, showText } from "./dom.js";
import { drawLayouts } from "./layout-view.js";
import { Picture } from "./picture/picture.js";
import { drawResults, type Value } from "./results.js";
import type { Work } from "./work.js";

const holder = byID("picture", HTMLDivElement);
const compute = byID("compute", HTMLDivElement);
const results = byID("results", HTMLElement);
const notice = byID("run-notice", HTMLParagraphElement);
const layouts = byID("layouts", HTMLElement);
const device = byID("device", HTMLSpanElement);
const pause = byID("pause", HTMLButtonElement);

const picture = new Picture(holder);
/** A compute shader may never end, so it has a worker of its own. */
const runner = new Compiler();
let runCount = 0;

export type View = "run" | "layouts";

const chooseTab = makeTabs<View>("views", { run: "Run", layouts: "Layouts" }, showView);

export function showView(view: View): void {
	chooseTab(view);
	byID("run-view", HTMLDivElement).hidden = view !== "run";
	layouts.hidden = view !== "layouts";
}

function labelPause(): void {
	pause.textContent = picture.isPaused ? "Play" : "Pause";
}

pause.onclick = () => {
	picture.isPaused = !picture.isPaused;
	labelPause();
};

async function dispatch(built: Built, work: Work): Promise<void> {
	const run = ++runCount;
	const say = (text: string) => results.replaceChildren(element("p", { className: "notice" }, text));
	runner.stop("A newer shader has replaced it.");
	const timer = setTimeout(() => run === runCount && say("Running…"), 500);
	try {
		const options = { ...narrowed(built, built.subject), input: work.input, groups: work.groups };
		const buffers = await runner.ask<Record<string, Value>>("run", built.shader, options);
		if (run === runCount) {
			results.replaceChildren(...drawResults(buffers));
		}
	} catch (error) {
		if (run === runCount) {
			say(messageOf(error));
		}
	}
	clearTimeout(timer);
}

export async function showResult(compiler: Compiler, built: Built, work: Work): Promise<void> {
	picture.onFallBack = () => showResult(compiler, built, work);
	layouts.replaceChildren(...drawLayouts(built.reflection));
	const { subject } = built;
	let problem = "";
	let name = "";
	if (subject?.stage === "compute") {
		name = "on the CPU";
		void dispatch(built, work);
	} else if (subject?.stage === "fragment") {
		try {
			name = await picture.show(compiler, built, subject);
		} catch (error) {
			problem = messageOf(error);
		}
	} else {
		problem = `The playground runs fragment and compute shaders, and this is a ${subject?.stage} shader.`;
	}
	showText(notice, problem);
	device.textContent = name;
	compute.hidden = subject?.stage !== "compute";
	holder.hidden = subject?.stage !== "fragment" || problem !== "";
	pause.hidden = holder.hidden || !picture.isAnimated;
	labelPause();
}
