import type { Change } from "../../engine/commands";

/** The text of each file, by its path. */
export type Texts = Map<string, string>;

/** Keeps the workspace between visits, and shares it between tabs. Calls take effect in the order they are made. */
export interface Store {
    /** Gives those of the files that exist, or else every file. */
    read(paths?: string[]): Promise<Texts>;
    /** Makes all the changes or none. Gives what the changed files held before. */
    apply(changes: Change[]): Promise<Texts>;
}

export function applyChange(texts: Texts, change: Change): void {
    if (change.kind === "remove") {
        texts.delete(change.path);
    } else {
        const start = change.kind === "append" ? (texts.get(change.path) ?? "") : "";
        texts.set(change.path, start + change.text);
    }
}

/** For a browser that stores nothing. It lasts as long as the tab. */
export class MemoryStore implements Store {
    private readonly texts: Texts = new Map();

    async read(paths?: string[]): Promise<Texts> {
        return new Map([...this.texts].filter(([path]) => paths?.includes(path) ?? true));
    }

    async apply(changes: Change[]): Promise<Texts> {
        const before = this.read(changes.map((change) => change.path));
        changes.forEach((change) => applyChange(this.texts, change));
        return before;
    }
}
