/** Returns the page's element of that ID, which must be of that class. */
export function byID<T extends HTMLElement>(id: string, type: new () => T): T {
	const found = document.getElementById(id);
	if (!(found instanceof type)) {
		throw new Error(`the page has no ${type.name} with the ID ${id}`);
	}
	return found;
}

/** Makes an element. A child that is a string becomes text, so nothing in it is taken as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
	tag: Tag,
	properties: Partial<HTMLElementTagNameMap[Tag]>,
	...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
	const made = Object.assign(document.createElement(tag), properties);
	made.append(...children);
	return made;
}

/** The values of a choice, each with its label. */
export type Labelled = readonly (readonly [value: string, label: string])[];

/** Gives a select its options, and chooses one. */
export function fillSelect(select: HTMLSelectElement, options: Labelled, chosen: string): void {
	const key = JSON.stringify(options);
	if (select.dataset.options !== key) {
		select.dataset.options = key;
		select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
	}
	select.value = chosen;
}

/** Fills a fieldset with tabs, and returns a function that chooses one. */
export function makeTabs<Value extends string>(
	id: string,
	labels: Record<Value, string>,
	onChoose: (value: Value) => void = () => {},
): (value: Value) => void {
	const radios = new Map<Value, HTMLInputElement>();
	for (const value of Object.keys(labels) as Value[]) {
		const radio = element("input", { type: "radio", name: id, value, onchange: () => onChoose(value) });
		radios.set(value, radio);
		byID(id, HTMLFieldSetElement).append(element("label", {}, radio, labels[value]));
	}
	return (chosen) => {
		for (const [value, radio] of radios) {
			radio.checked = value === chosen;
		}
	};
}

/** Shows a text in an element, or hides the element if the text is empty. */
export function showText(target: HTMLElement, text: string): void {
	target.textContent = text;
	target.hidden = text === "";
}

let toastTimer: number | undefined;

/** Shows a message for a few seconds. */
export function toast(message: string): void {
	const target = byID("toast", HTMLOutputElement);
	target.value = message;
	clearTimeout(toastTimer);
	toastTimer = window.setTimeout(() => target.replaceChildren(), 4000);
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** Returns "1 byte" or "2 bytes". */
export function counted(count: number, noun: string): string {
	return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
