// What has been compiled, kept between visits. It can all be made again, so a failure to store it is ignored.

import { type IDBPDatabase, openDB } from "idb";
import type { StepResult, StepStore } from "./steps";

const mostBytes = 300_000_000;

interface Entry {
    key: string;
    time: number;
    result: StepResult;
}

export class BuildCache implements StepStore {
    /** The least recently used is first. A Blob's bytes are on the disk until they are read. */
    private readonly results = new Map<string, StepResult>();
    private bytes = 0;
    /** What the judge knows of the precompiled headers. */
    private headerList: unknown = [];

    private constructor(
        private readonly database: IDBPDatabase | undefined,
        private readonly room: number,
    ) {}

    /** What another version of the compiler made is thrown away. */
    static async open(name: string, version: string): Promise<BuildCache> {
        const quota = (await navigator.storage?.estimate().catch(() => undefined))?.quota ?? Infinity;
        const upgrade = (database: IDBPDatabase) => {
            database.createObjectStore("steps", { keyPath: "key" });
            database.createObjectStore("notes");
        };
        const blocking = () => database?.close(); // A later release, in another tab, is waiting to change it.
        const database: IDBPDatabase | undefined = await openDB(name, 1, { upgrade, blocking }).catch(() => undefined);
        // The student's own files must always find room.
        const cache = new BuildCache(quota >= 2 * mostBytes ? database : undefined, mostBytes);
        await cache.load(version).catch(() => undefined);
        return cache;
    }

    get(key: string): StepResult | undefined {
        return this.results.get(key);
    }

    noteUse(key: string): void {
        const result = this.results.get(key);
        if (result) {
            this.results.delete(key);
            this.results.set(key, result);
        }
    }

    set(key: string, result: StepResult): void {
        this.hold(key, result);
        void this.write({ key, time: Date.now(), result }).catch(() => undefined);
    }

    /** Keeps it only for this visit. */
    hold(key: string, result: StepResult): void {
        this.bytes += result.output.size - (this.results.get(key)?.output.size ?? 0);
        this.results.set(key, result);
        for (const [oldest, { output }] of this.results) {
            if (this.bytes <= this.room) {
                break;
            }
            this.bytes -= output.size;
            this.results.delete(oldest);
            void this.database?.delete("steps", oldest).catch(() => undefined);
        }
    }

    get headers(): unknown {
        return this.headerList;
    }

    set headers(list: unknown) {
        this.headerList = list;
        void this.database?.put("notes", list, "headers").catch(() => undefined);
    }

    private async load(version: string): Promise<void> {
        if (!this.database) {
            return;
        }
        if ((await this.database.get("notes", "version")) !== version) {
            await this.database.clear("steps");
            await this.database.clear("notes");
            await this.database.put("notes", version, "version");
        }
        const entries = (await this.database.getAll("steps")) as Entry[];
        entries.sort((first, second) => first.time - second.time).forEach(({ key, result }) => this.hold(key, result));
        this.headerList = (await this.database.get("notes", "headers")) ?? [];
    }

    /** The stored copy then takes the place of the one in memory. */
    private async write(entry: Entry): Promise<void> {
        await this.database?.put("steps", entry);
        const stored = (await this.database?.get("steps", entry.key)) as Entry | undefined;
        if (stored && this.results.has(entry.key)) {
            this.results.set(entry.key, stored.result);
        }
    }
}
