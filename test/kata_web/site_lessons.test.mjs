import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { require } from "./browser.mjs";
import { inTerminal } from "./terminal.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const entryPoints = [path.join(root, "src/kata_web/site/lesson_files.ts")];
const [script] = require("esbuild").buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
const { siteLessons } = await import(`data:text/javascript,${encodeURIComponent(script.text)}`);

test("a hand-out takes the place of our lesson, and brings no answer with it", (context) => {
    const handouts = fs.mkdtempSync(path.join(os.tmpdir(), "life-test-"));
    context.after(() => fs.rmSync(handouts, { recursive: true }));
    inTerminal(`"$LIFE_PROGRAM" kata new private/display && "$LIFE_PROGRAM" kata handout private -o given &&
        cp -R private/display/solution given/display && "$LIFE_PROGRAM" kata handout given -o '${handouts}'`);

    const { ids, files } = siteLessons(root, ["display", "rules"], handouts);

    assert.deepEqual(ids, ["display", "rules"]);
    assert.deepEqual(
        Object.keys(files).filter((file) => /lessons\/display\/|handouts.*solution/.test(file)),
        [],
    );
    assert.doesNotMatch(files["handouts/display/lesson.toml"], /\[\[(step|variant)|replace/);
});

test("a lesson that we do not have is refused by name", () => {
    assert.throws(() => siteLessons(root, ["dispaly"]), /no lesson 'dispaly'/);
});
