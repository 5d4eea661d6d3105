import type { Colour } from "../../engine/commands";
import { element } from "./dom";

/** The style sheet gives each colour a shape of its own, for those who cannot tell the colours apart. */
export function shapeOf(colour: Colour): HTMLElement {
    return element("span", { className: `shape ${colour}` });
}

export function rowOfColours(colours: Colour[]): HTMLElement {
    const shapes = colours.map((colour) => Object.assign(shapeOf(colour), { title: colour }));
    const ariaLabel = `The colours so far: ${colours.join(", ") || "none"}`;
    return element("div", { className: "colours", role: "img", ariaLabel }, ...shapes);
}
