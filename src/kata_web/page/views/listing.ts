import { cppLanguage } from "@codemirror/lang-cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";

import { type Content, element } from "./dom";

/** Preformatted text, which the keyboard can scroll. */
export function listing(...content: Content[]): HTMLElement {
    return element("pre", { tabIndex: 0 }, ...content);
}

export function colouredCpp(code: string): DocumentFragment {
    const coloured = new DocumentFragment();
    const addText = (text: string, className: string) => coloured.append(element("span", { className }, text));
    highlightCode(code, cppLanguage.parser.parse(code), classHighlighter, addText, () => coloured.append("\n"));
    return coloured;
}

export function diffListing(diff: string): HTMLElement {
    const lines = diff.trimEnd().split("\n");
    return listing(...lines.map((line) => element("span", { className: `diff ${kindOf(line)}` }, `${line}\n`)));
}

function kindOf(line: string): string {
    if (/^(--- |\+\+\+ |@@)/.test(line)) {
        return "heading";
    }
    return line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "";
}
