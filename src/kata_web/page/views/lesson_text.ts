import MarkdownIt from "markdown-it";

import { element } from "./dom";
import { colouredCpp } from "./listing";

// An imported kata's text may come from anyone, so it gets no markup of its own and loads no images.
const markdown = new MarkdownIt({ html: false }).disable("image");

export function renderLessonText(text: string): HTMLElement {
    const article = element("article", { innerHTML: markdown.render(text) });
    for (const code of article.querySelectorAll("pre > code.language-cpp")) {
        code.replaceChildren(colouredCpp(code.textContent));
    }
    for (const code of article.querySelectorAll(":not(pre, a) > code")) {
        linkToManual(code);
    }
    for (const link of article.querySelectorAll("a")) {
        link.target = "_blank";
    }
    return article;
}

function linkToManual(code: Element): void {
    const page = /^(docs\/[\w/-]+)\.md(#[\w-]+)?$/.exec(code.textContent);
    if (page) {
        code.replaceWith(element("a", { href: `../${page[1]}.html${page[2] ?? ""}` }, code.cloneNode(true)));
    }
}
