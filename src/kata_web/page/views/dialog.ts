import { button, type Content, element, messageOf, prose } from "./dom";

/** A modal dialog, which opens when it is made. Escape closes it, and the focus goes back to where it was. */
export class Dialog {
    private readonly body = element("div", { className: "dialog-body", tabIndex: 0 });
    private readonly frame: HTMLDialogElement;
    private readonly closing = new AbortController();

    constructor(title: string, size: "narrow" | "wide" = "narrow") {
        const heading = element(
            "header",
            {},
            element("h2", {}, title),
            button("Close", () => this.close()),
        );
        this.frame = element("dialog", { className: size, ariaLabel: title }, heading, this.body);
        this.frame.onclose = () => {
            this.closing.abort();
            this.frame.remove();
        };
        document.body.append(this.frame);
        this.frame.showModal();
    }

    /** Aborted when the dialog closes. */
    get signal(): AbortSignal {
        return this.closing.signal;
    }

    close(): void {
        this.frame.close();
    }

    show(...content: Content[]): void {
        this.body.replaceChildren(...content);
        const first = this.body.querySelector<HTMLElement>("[aria-current], input, select, textarea, [type=submit]");
        (first ?? this.body).focus();
    }

    showMessage(text: string): void {
        this.show(form([prose(text)], "OK", () => this.close()));
    }

    /** Shows what the work gives, or else why it failed. */
    async showResult(work: () => Promise<Content[]>): Promise<void> {
        this.show(element("p", { className: "quiet", role: "status" }, "Working…"));
        this.show(...(await work().catch((error) => [problem(error)])));
    }
}

/** A form that stays as it is, and says why, if `submit` throws. */
export function form(content: Content[], action: string, submit: () => void | Promise<void>): HTMLFormElement {
    const outcome = element("div");
    const submitButton = element("button", { type: "submit", className: "primary" }, action);
    const onsubmit = async (event: SubmitEvent) => {
        event.preventDefault();
        if (submitButton.ariaDisabled === "true") {
            return;
        }
        submitButton.ariaDisabled = "true"; // Unlike `disabled`, this lets it keep the focus.
        outcome.replaceChildren();
        try {
            await submit();
        } catch (error) {
            outcome.replaceChildren(problem(error));
        }
        submitButton.ariaDisabled = "false";
    };
    return element("form", { onsubmit }, ...content, outcome, submitButton);
}

export function problem(error: unknown): HTMLElement {
    return Object.assign(prose(messageOf(error), "problem"), { role: "alert" });
}
