import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { DataFile } from "../engine/downloads";

export function hashOf(...parts: (string | Uint8Array)[]): string {
    return parts
        .reduce((hash, part) => hash.update(part), createHash("sha256"))
        .digest("hex")
        .slice(0, 16);
}

/** The course's large files, each named by its content. */
export class DataFolder {
    constructor(
        private readonly course: string,
        private readonly cache: string,
    ) {
        fs.mkdirSync(path.join(course, "data"), { recursive: true });
        fs.mkdirSync(cache, { recursive: true });
    }

    /** Its name ends in .bin, because some servers would unpack a .gz. */
    add(name: string, bytes: Uint8Array): DataFile {
        const file = `data/${name}-${hashOf(bytes)}.bin`;
        fs.writeFileSync(path.join(this.course, file), bytes);
        return { path: file, bytes: bytes.length };
    }

    addGzipped(name: string, bytes: Uint8Array): DataFile {
        const kept = path.join(this.cache, `${hashOf(bytes)}.gz`);
        if (!fs.existsSync(kept)) {
            fs.writeFileSync(`${kept}.draft`, gzipSync(bytes, { level: 9 }));
            fs.renameSync(`${kept}.draft`, kept);
        }
        return this.add(name, fs.readFileSync(kept));
    }
}
