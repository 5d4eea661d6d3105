import { button, element, prose } from "./dom";

export interface Remedy {
    label: string;
    run: () => void;
}

/** The messages across the top of the page. A message replaces any earlier one on the same topic. */
export class Notices {
    private readonly shown = new Map<string, HTMLElement>();

    constructor(private readonly area: HTMLElement) {}

    /** The student can dismiss this. */
    tell(topic: string, text: string, remedy?: Remedy): void {
        const dismiss = { label: "Dismiss", run: () => this.clear(topic) };
        this.show(topic, "notice", text, remedy ? [remedy, dismiss] : [dismiss]);
    }

    /** This stays until it is cleared. */
    warn(topic: string, text: string, remedy?: Remedy): void {
        this.show(topic, "notice warning", text, remedy ? [remedy] : []);
    }

    clear(topic: string): void {
        this.shown.get(topic)?.remove();
        this.shown.delete(topic);
    }

    private show(topic: string, className: string, text: string, remedies: Remedy[]): void {
        const buttons = remedies.map(({ label, run }) => button(label, run));
        const notice = element("div", { className }, prose(text), ...buttons);
        this.clear(topic);
        this.shown.set(topic, notice);
        this.area.append(notice);
    }
}
