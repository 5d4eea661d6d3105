import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Change } from "../../engine/commands";
import { applyChange, type Store, type Texts } from "./store";

/** Raise this, and convert the records in `upgrade`, whenever their form changes. */
const formatVersion = 1;

interface StoredFile {
    path: string;
    text: string;
}

interface Schema extends DBSchema {
    files: { key: string; value: StoredFile };
}

export class LaterFormatError extends Error {
    constructor() {
        super(
            "Your work was saved by a later release of the course, which this one cannot read. " +
                "Nothing has been changed or lost. Go online and reload the page, to get the later release.",
        );
    }
}

/** One IndexedDB record for each file. */
export class BrowserStore implements Store {
    private constructor(private readonly database: IDBPDatabase<Schema>) {}

    /** Throws LaterFormatError, and touches nothing, if a later release has stored its work under this name. */
    static async open(name: string): Promise<BrowserStore> {
        try {
            const database: IDBPDatabase<Schema> = await openDB<Schema>(name, formatVersion, {
                upgrade: (empty) => empty.createObjectStore("files", { keyPath: "path" }),
                blocking: () => database.close(), // A later release, in another tab, is waiting to convert it.
            });
            return new BrowserStore(database);
        } catch (error) {
            throw error instanceof DOMException && error.name === "VersionError" ? new LaterFormatError() : error;
        }
    }

    async read(paths?: string[]): Promise<Texts> {
        const { store } = this.database.transaction("files");
        return textsOf(await (paths ? Promise.all(paths.map((path) => store.get(path))) : store.getAll()));
    }

    async apply(changes: Change[]): Promise<Texts> {
        const transaction = this.database.transaction("files", "readwrite");
        const { store } = transaction;
        const paths = [...new Set(changes.map((change) => change.path))];
        const before = Promise.all(paths.map((path) => store.get(path))).then(textsOf);
        const write = (texts: Texts) => {
            changes.forEach((change) => applyChange(texts, change));
            const requests = paths.map((path) => {
                const text = texts.get(path);
                return text === undefined ? store.delete(path) : store.put({ path, text });
            });
            transaction.commit();
            return Promise.all(requests);
        };
        // Only an append waits to read. So a keystroke is committed even if the tab closes straight after it.
        const appends = changes.some((change) => change.kind === "append");
        const written = appends ? before.then((texts) => write(new Map(texts))) : write(new Map());
        await Promise.all([before, written, transaction.done]);
        return before;
    }
}

function textsOf(files: (StoredFile | undefined)[]): Texts {
    return new Map(files.filter((file) => file !== undefined).map((file) => [file.path, file.text]));
}
