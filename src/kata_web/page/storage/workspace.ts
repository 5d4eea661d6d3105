import type { Change, Files } from "../../engine/commands";
import { keepCopy } from "./kept_files";
import { applyChange, type Store, type Texts } from "./store";
import { merge } from "./text_edits";

export interface StorageObserver {
    onStored(): void;
    onStoreFailed(error: unknown): void;
    /** Two changes to the file clashed. One of them is now among the kept files. */
    onClash(path: string): void;
}

/** The student's files. A change is seen here at once, and is stored and passed to the other tabs straight after. */
export class Workspace {
    private readonly texts: Texts = new Map();
    private readonly listeners: ((paths: string[]) => void)[] = [];
    /** The store refused these files, so each later write tries them again. */
    private readonly unstored = new Set<string>();
    /** Each read in progress has a set of the files that have changed here since it began. */
    private readonly overtaken = new Set<Set<string>>();
    private writesInProgress = 0;

    constructor(
        private readonly store: Store,
        private readonly otherTabs: BroadcastChannel,
        private readonly observer: StorageObserver,
    ) {
        otherTabs.onmessage = (event: MessageEvent<string[]>) => void this.refresh(event.data);
    }

    get isStored(): boolean {
        return this.writesInProgress === 0 && this.unstored.size === 0;
    }

    snapshot(): Files {
        return Object.fromEntries(this.texts);
    }

    /** The folder ends in a slash, and the paths that are given start after it. */
    filesIn(folder: string): Texts {
        const inside = [...this.texts].filter(([path]) => path.startsWith(folder));
        return new Map(inside.map(([path, text]) => [path.slice(folder.length), text]));
    }

    onChange(listener: (paths: string[]) => void): void {
        this.listeners.push(listener);
    }

    /** Throws if the store cannot be read, since an empty workspace would then be written over the real one. */
    async load(): Promise<void> {
        (await this.store.read()).forEach((text, path) => this.texts.set(path, text));
    }

    /** Takes in what is stored, for these files or else for all. */
    async refresh(paths?: string[]): Promise<void> {
        const overtaken = new Set(this.unstored);
        this.overtaken.add(overtaken);
        try {
            const stored = await this.store.read(paths);
            const stale = (paths ?? [...new Set([...stored.keys(), ...this.texts.keys()])]).filter(
                (path) => !overtaken.has(path) && stored.get(path) !== this.texts.get(path),
            );
            this.show(stale.map((path) => changeTo(path, stored.get(path))));
        } catch (error) {
            this.observer.onStoreFailed(error);
        } finally {
            this.overtaken.delete(overtaken);
        }
    }

    /** Applies changes that were worked out from a snapshot. Whatever was typed since then is kept as a copy. */
    applySince(snapshot: Files, changes: Change[]): Promise<void> {
        const copies = changes.flatMap((change) => {
            const text = this.texts.get(change.path);
            const isLost = text !== undefined && text !== snapshot[change.path] && !leaves(change, text);
            return isLost && isStudents(change.path) ? [this.keepAfterClash(change.path, text)] : [];
        });
        return this.apply([...copies, ...changes]);
    }

    /** Never rejects: the observer hears of a failure, and the changes stay in this tab. */
    async apply(changes: Change[]): Promise<void> {
        if (changes.length === 0) {
            return;
        }
        const expected = new Map(changes.map(({ path }) => [path, this.texts.get(path)]));
        const retries = [...this.unstored].map((path) => changeTo(path, this.texts.get(path)));
        const saving = this.save([...retries, ...changes], expected);
        this.overtaken.forEach((paths) => changes.forEach(({ path }) => paths.add(path)));
        this.show(changes);
        await saving;
    }

    private show(changes: Change[]): void {
        changes.forEach((change) => applyChange(this.texts, change));
        if (changes.length > 0) {
            this.listeners.forEach((listener) => listener(changes.map(({ path }) => path)));
        }
    }

    private async save(changes: Change[], expected: Map<string, string | undefined>): Promise<void> {
        const paths = changes.map(({ path }) => path);
        let found: Texts;
        ++this.writesInProgress;
        try {
            found = await this.store.apply(changes);
        } catch (error) {
            paths.forEach((path) => this.unstored.add(path));
            this.observer.onStoreFailed(error);
            return;
        } finally {
            --this.writesInProgress;
        }
        const surprises = [...found].filter(([path, text]) => !this.unstored.has(path) && text !== expected.get(path));
        changes.filter(({ kind }) => kind !== "append").forEach(({ path }) => this.unstored.delete(path));
        if (this.unstored.size === 0) {
            this.observer.onStored();
        }
        await Promise.all(surprises.map(([path, theirs]) => this.reconcile(path, expected.get(path), theirs)));
        this.otherTabs.postMessage(paths);
    }

    /** Another tab stored `theirs` just before this one stored its own change to `base`. */
    private reconcile(path: string, base: string | undefined, theirs: string): Promise<void> {
        const ours = this.texts.get(path);
        if (!isStudents(path) || ours === theirs) {
            return this.refresh([path]);
        }
        const merged = base === undefined || ours === undefined ? undefined : merge(base, ours, theirs);
        return this.apply([merged === undefined ? this.keepAfterClash(path, theirs) : changeTo(path, merged)]);
    }

    private keepAfterClash(path: string, text: string): Change {
        this.observer.onClash(path);
        return keepCopy(path, text);
    }
}

function changeTo(path: string, text: string | undefined): Change {
    return text === undefined ? { kind: "remove", path } : { kind: "write", path, text };
}

function leaves(change: Change, text: string): boolean {
    return change.kind === "append" || (change.kind === "write" && change.text === text);
}

function isStudents(path: string): boolean {
    return !path.startsWith(".kata/");
}
