// Highlighting. Each language is a list of patterns, of which the first that matches gives a token its class.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { Tag } from "@lezer/highlight";

const classes = ["keyword", "type", "call", "number", "string", "attribute", "comment"] as const;
type Rule = readonly [pattern: RegExp, token: (typeof classes)[number] | null];

const tags = Object.fromEntries(classes.map((name) => [`${name}Token`, Tag.define()]));

export const highlighting = syntaxHighlighting(
	HighlightStyle.define(Object.entries(tags).map(([name, tag]) => ({ tag, class: `token-${name.slice(0, -5)}` }))),
);

/** Returns a pattern for any of some words, which may be patterns themselves. */
function words(list: string): RegExp {
	return new RegExp(`^(?:${list.trim().split(/\s+/).join("|")})\\b`);
}

const number: Rule = [/^(?:0x[\da-f.]+(?:p[+-]?\d+)?|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[a-z]*/i, "number"];
const string: Rule = [/^"(?:[^"\\]|\\.)*"?/, "string"];

function likeC(keywords: string, types: string, ...more: Rule[]): Rule[] {
	return [
		[/^\/\/.*/, "comment"],
		string,
		number,
		...more,
		[words("true false"), "number"],
		[
			words(`break case const continue default discard else for if return struct switch while ${keywords}`),
			"keyword",
		],
		[words(`bool ${types}`), "type"],
		[/^[\p{L}_][\p{L}\p{N}_]*(?=\()/u, "call"],
		[/^[\p{L}_][\p{L}\p{N}_]*/u, null],
	];
}

const directive: Rule = [/^#\s*\w+/, "attribute"];

const wgsl = likeC(
	"alias const_assert continuing diagnostic enable fn import let loop override requires var",
	"[fiu]32 f16 vec[234][fhiu]? mat[234]x[234][fh]? array atomic ptr sampler\\w* texture_\\w+",
	[/^@\w+/, "attribute"],
);

const glsl = likeC(
	`do layout in out inout uniform buffer shared readonly writeonly coherent restrict volatile flat smooth centroid
	noperspective invariant precise precision highp mediump lowp`,
	"void u?int(?:\\d+_t)? float(?:\\d+_t)? double [bdfiu]?\\d*vec[234] d?mat[234](?:x[234])? sampler(?:Shadow)? " +
		"[iu]?(?:sampler|texture|image)(?:[123]D|Cube|Buffer)\\w*",
	directive,
	[/^gl_\w+/, "attribute"],
);

const hlslAndMSL = likeC(
	`do in out inout static inline groupshared cbuffer register packoffset typedef template typename namespace using
	row_major column_major nointerpolation precise constexpr device constant thread threadgroup kernel vertex fragment`,
	`void auto (?:packed_)?(?:bool|u?int|u?short|u?char|half|float|double)(?:\\d+_t)?(?:[1-4](?:x[1-4])?)? array sampler
	(?:RW)?(?:Texture\\w+|\\w*Buffer) Sampler\\w*State (?:texture|depth)(?:[123]d|cube)\\w* atomic_u?int`,
	directive,
	[/^(?:SV_\w+|\[\[.*?\]\])/, "attribute"],
);

const luv: Rule[] = [
	[/^;.*/, "comment"],
	string,
	[/^[+-]?\d[\d./e-]*/, "number"],
	[/^:(?:u?vec[234]|mat[234]|float|uint|bool)\b/, "type"],
	[/^:[\w-]+/, "attribute"],
	[/^(?:def[\w-]+|let\*|if|when|counted-fold|set-[\w-]+)(?=\s|$)/, "keyword"],
	[/^[^\s()'`,]+/, null],
];

const assembly: Rule[] = [
	[/^(?:;|\/\/).*/, "comment"],
	string,
	number,
	[/^OpType\w+/, "type"],
	[/^Op\w+/, "keyword"],
	[/^%[\w.]+/, "call"],
	[/^\w+/, null],
];

function language(rules: Rule[], lineComment: string): StreamLanguage<{ inComment: boolean }> {
	return StreamLanguage.define<{ inComment: boolean }>({
		tokenTable: tags,
		languageData: { commentTokens: { line: lineComment } },
		startState: () => ({ inComment: false }),
		token(stream, state) {
			if (state.inComment || (lineComment === "//" && stream.match("/*"))) {
				state.inComment = !stream.match(/^.*?\*\//);
				if (state.inComment) {
					stream.skipToEnd();
				}
				return "commentToken";
			}
			const rule = rules.find(([pattern]) => stream.match(pattern));
			if (!rule) {
				stream.next();
			}
			return rule?.[1] ? `${rule[1]}Token` : null;
		},
	});
}

const forWGSL = language(wgsl, "//");
const forGLSL = language(glsl, "//");
const forHLSL = language(hlslAndMSL, "//");
const forListings = language(assembly, ";");
const byName = new Map([
	["wgsl", forWGSL],
	["wesl", forWGSL],
	["glsl", forGLSL],
	["essl", forGLSL],
	["hlsl", forHLSL],
	["msl", forHLSL],
	["luv", language(luv, ";")],
]);

/** Returns the syntax of a source or output language. */
export function syntaxOf(name: string): StreamLanguage<unknown> {
	return byName.get(name) ?? forListings;
}
