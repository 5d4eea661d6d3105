import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Runs a shell command in a new folder that has these files. `$LIFE_PROGRAM` is the native program. */
export function inTerminal(command, files = {}) {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "life-test-"));
    try {
        for (const [name, bytes] of Object.entries(files)) {
            fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
            fs.writeFileSync(path.join(folder, name), bytes);
        }
        const env = { ...process.env, LIFE_KATA_PREPARE: "0" };
        return execFileSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8" });
    } finally {
        fs.rmSync(folder, { recursive: true });
    }
}
