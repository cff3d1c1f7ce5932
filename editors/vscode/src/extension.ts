// The extension starts `spindle lsp` and connects VS Code to it. All that it knows of shaders is in the server.

import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const languages = ["wgsl", "wesl", "glsl", "hlsl", "luv"];
const schemes = ["file", "untitled"];

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
	context.subscriptions.push(
		commands.registerCommand("spindle.restart", restart),
		workspace.onDidChangeConfiguration(async (change) => {
			if (change.affectsConfiguration("spindle.path")) {
				await restart();
			}
		}),
	);
	await restart();
}

export async function deactivate(): Promise<void> {
	const running = client;
	client = undefined;
	await running?.dispose();
}

async function restart(): Promise<void> {
	await deactivate();
	const command = workspace.getConfiguration("spindle").get("path", "spindle");
	const documentSelector = languages.flatMap((language) => schemes.map((scheme) => ({ language, scheme })));
	const starting = new LanguageClient("spindle", "Spindle", { command, args: ["lsp"] }, { documentSelector });
	try {
		await starting.start();
		client = starting;
	} catch {
		void window.showErrorMessage(`Cannot start "${command} lsp". Install Spindle, or set spindle.path.`);
	}
}
