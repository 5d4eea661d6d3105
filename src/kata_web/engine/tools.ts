import type { RunTool, StepResult } from "./steps";
import type { Toolchain, ToolOrder, ToolReply } from "./tool_worker";
import { type Loan, WorkerPool } from "./worker_pool";

/** Each may need 400 MB, so there are no more even where there are more cores. */
const compilers = 2;

/** The compile of a header that includes itself, or of an endless template, is stopped after this. */
const mostMilliseconds = 600_000;

/** Only ending a worker is sure to give back the memory of its earlier steps. */
const mostBytesUsed = 150_000_000;

function runStepIn({ worker, discard }: Loan, order: ToolOrder): Promise<StepResult> {
    let timer = 0;
    return new Promise<StepResult>((resolve, reject) => {
        const fail = (cause: string) =>
            reject(
                new Error(`The compiler stopped, so there is no verdict. It may have run out of memory. (${cause})`),
            );
        timer = self.setTimeout(() => fail("it took over ten minutes"), mostMilliseconds);
        worker.onerror = (event) => fail(event.message || "its worker could not start");
        worker.onmessage = ({ data }: MessageEvent<ToolReply>) => {
            if ("fault" in data) {
                return fail(data.fault);
            }
            if (data.bytesUsed > mostBytesUsed) {
                discard();
            }
            resolve(data.result);
        };
        worker.postMessage(order);
    }).finally(() => clearTimeout(timer));
}

export function toolsInWorkers(loading: Promise<Toolchain>): RunTool {
    const pool = loading.then(
        (toolchain) =>
            new WorkerPool(compilers, () => {
                const worker = new Worker(new URL("tool_worker.js", import.meta.url), { type: "module" });
                worker.postMessage(toolchain);
                return worker;
            }),
    );
    return async (step, inputs, demand) => (await pool).use(demand, (loan) => runStepIn(loan, { step, inputs }));
}
