// The button that switches between light and dark. Until it is pressed, the page follows the system.

import { byID } from "./dom.js";

const storageKey = "spindle-playground-theme";

export function connectTheme(): void {
	const { dataset } = document.documentElement;
	byID("theme", HTMLButtonElement).onclick = () => {
		const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
		dataset.theme = isDark ? "light" : "dark";
		localStorage.setItem(storageKey, dataset.theme);
	};
	try {
		dataset.theme = localStorage.getItem(storageKey) ?? "";
	} catch {
		// A browser may deny a page its storage.
	}
}
