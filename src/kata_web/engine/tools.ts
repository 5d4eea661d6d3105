import type { RunTool, StepResult } from "./steps";
import type { Toolchain, ToolOrder, ToolReply } from "./tool_worker";
import { WorkerPool } from "./worker_pool";

/** Each may need 400 MB, so there are no more even where there are more cores. */
const compilers = 2;

/** The compile of a header that includes itself, or of an endless template, is stopped after this. */
const mostMilliseconds = 600_000;

/** A step that has taken so long has used much memory, which only a new worker is sure to give back. */
const longMilliseconds = 4_000;

export function toolsInWorkers(toolchain: Promise<Toolchain>): RunTool {
    const pool = new WorkerPool(compilers, () => new Worker(new URL("tool_worker.js", import.meta.url), { type: "module" }));
    return async (step, inputs, demand) => {
        const order: ToolOrder = { toolchain: await toolchain, step, inputs };
        return pool.use(demand, async ({ worker, discard }) => {
            const start = performance.now();
            let timer = 0;
            const result = await new Promise<StepResult>((resolve, reject) => {
                const fail = (cause: string) =>
                    reject(new Error(`The compiler stopped, so there is no verdict. It may need more memory than it could get. (${cause})`));
                timer = self.setTimeout(() => fail("it took over ten minutes"), mostMilliseconds);
                worker.onerror = (event) => fail(event.message || "its worker could not start");
                worker.onmessage = ({ data }: MessageEvent<ToolReply>) => ("result" in data ? resolve(data.result) : fail(data.fault));
                worker.postMessage(order);
            }).finally(() => clearTimeout(timer));
            if (performance.now() - start > longMilliseconds) {
                discard();
            }
            return result;
        });
    };
}
