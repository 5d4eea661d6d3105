import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { require } from "./browser.mjs";

const resolveDir = fileURLToPath(new URL("../../src/kata_web/engine", import.meta.url));
const stdin = { contents: 'export * from "./build_cache"; export * from "./steps";', resolveDir };
const [script] = require("esbuild").buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
const { BuildCache, StepRunner } = await import(`data:text/javascript,${encodeURIComponent(script.text)}`);

const demand = { isWanted: () => true, isBackground: () => false };

test("a full cache removes what was used longest ago, however often it was asked about", async () => {
    const oneByte = async () => ({ succeeded: true, messages: "", output: new Blob(["x"]) });
    const steps = new StepRunner(new BuildCache(undefined, 2), oneByte);
    await steps.run({ key: "needed", inputs: [] }, demand);
    await steps.run({ key: "old", inputs: [] }, demand);
    steps.outputOf("needed");
    steps.isKept("old");

    await steps.run({ key: "new", inputs: [] }, demand);

    assert.deepEqual(
        ["needed", "old", "new"].filter((key) => steps.isKept(key)),
        ["needed", "new"],
    );
});
