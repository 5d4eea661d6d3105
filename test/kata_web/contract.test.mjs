import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openBlankTab } from "./engine_tab.mjs";

test("the browser's executor keeps the contract of every LessonExecutor", async (context) => {
    const tab = await openBlankTab(process.env.LIFE_SITE, {
        "contract_worker.js": new URL("contract_worker.mjs", import.meta.url),
        "contract.wasm": readFileSync(process.env.LIFE_CONTRACT),
    });
    context.after(tab.close);

    const { status, output } = await tab.page.evaluate((filter) => {
        const worker = new Worker("contract_worker.js", { type: "module" });
        worker.postMessage(filter);
        return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    }, process.env.GTEST_FILTER ?? "*");

    assert.equal(status, 0, output);
    assert.match(output, /\[ {2}PASSED {2}\] [1-9]/);
});
