// The shell is the page, its scripts and the manifest: all that the service worker keeps.

import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";
import { hashOf } from "./data_folder";

const entryPoints = ["page/main.ts", "engine/judge_worker.ts", "engine/tool_worker.ts", "engine/program_worker.ts"];

/** `source` is src/kata_web. The manifest must be in the course's folder already. */
export async function buildShell(source: string, course: string): Promise<void> {
    const options = {
        absWorkingDir: source,
        bundle: true,
        minify: true,
        outdir: course,
        entryNames: "[name]",
        target: "es2022",
    };
    await build({ ...options, entryPoints: [...entryPoints, "page/style.css"], format: "esm", splitting: true });
    fs.copyFileSync(path.join(source, "page/index.html"), path.join(course, "index.html"));
    const files = fs
        .readdirSync(course)
        .filter((name) => name !== "data")
        .sort();
    const version = hashOf(...files.map((name) => fs.readFileSync(path.join(course, name))));
    const define = { SHELL_FILES: JSON.stringify(files), SHELL_VERSION: JSON.stringify(version) };
    await build({ ...options, entryPoints: ["page/service_worker.ts"], define });
}
