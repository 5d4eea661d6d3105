import type { StorageObserver } from "../storage/workspace";
import { messageOf } from "./dom";
import type { Notices, Remedy } from "./notices";

const descriptions = {
    persistent: "Your work is saved in this browser.",
    evictable: "Your work is saved. A browser may delete it if the disk is full, so export a copy now and then.",
    unsaved: "Your work is not being saved.",
};

/** Tells the student how safe their work is. */
export class StorageStatus implements StorageObserver {
    private safety: keyof typeof descriptions = "evictable";
    private isFailing = false;

    constructor(
        private readonly line: HTMLElement,
        private readonly notices: Notices,
        private readonly exporting: Remedy,
    ) {}

    async askToPersist(storage: StorageManager | undefined): Promise<void> {
        this.describe();
        if (await storage?.persist?.().catch(() => false)) {
            this.safety = "persistent";
            this.describe();
        }
    }

    onUnavailable(): void {
        this.safety = "unsaved";
        this.describe();
        const text = "This browser does not let the course store your work. Export it before you close this tab.";
        this.notices.warn("no storage", text, this.exporting);
    }

    onStored(): void {
        if (this.isFailing) {
            this.isFailing = false;
            this.notices.clear("storage");
            this.describe();
        }
    }

    onStoreFailed(error: unknown): void {
        if (this.isFailing) {
            return;
        }
        this.isFailing = true;
        this.describe();
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        const cause = isFull ? "This browser's storage is full." : messageOf(error);
        const text = `Your latest changes are not saved. ${cause} Export your work before you close this tab.`;
        this.notices.warn("storage", text, this.exporting);
    }

    onClash(path: string): void {
        const text = `\`${path}\` was changed in two ways at once. The Files menu can restore the other version.`;
        this.notices.tell("clash", text);
    }

    private describe(): void {
        this.line.textContent = descriptions[this.isFailing ? "unsaved" : this.safety];
    }
}
