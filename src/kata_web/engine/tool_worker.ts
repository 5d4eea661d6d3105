// Runs clang, the linker and LLVM's other tools. They are all one WebAssembly program.

import { unzipSync } from "fflate";
import type { Step, StepResult } from "./steps";
import { type Bytes, Folder, Process } from "./wasi";

export interface Toolchain {
    llvm: WebAssembly.Module;
    /** A zip of the headers and the libraries. */
    sysroot: Blob;
}

export interface ToolOrder {
    toolchain: Toolchain;
    step: Step;
    inputs: Map<string, Blob>;
}

export type ToolReply = { result: StepResult } | { fault: string };

let sysroot: Folder | undefined;

async function bytesOf(blob: Blob): Promise<Bytes> {
    return new Uint8Array(await blob.arrayBuffer());
}

async function runTool({ toolchain, step, inputs }: ToolOrder): Promise<StepResult> {
    sysroot ??= new Folder(unzipSync(await bytesOf(toolchain.sysroot)));
    const built = await Promise.all([...inputs].map(async ([key, blob]) => [key, await bytesOf(blob)] as const));
    const root = new Folder(step.sources).mount("sysroot", sysroot).mount("built", new Folder(Object.fromEntries(built)));
    const printed: Bytes[] = [];
    const messages: Bytes[] = [];
    const status = await new Process({
        words: ["llvm", ...step.words],
        root,
        onOutput: (bytes) => printed.push(bytes as Bytes),
        onError: (bytes) => messages.push(bytes as Bytes),
    }).run(toolchain.llvm);
    const output = root.bytesOf("output");
    return { succeeded: status === 0, messages: await new Blob(messages).text(), output: new Blob(output ? [output] : printed) };
}

onmessage = ({ data }: MessageEvent<ToolOrder>) => {
    const reply = (message: ToolReply) => postMessage(message);
    runTool(data).then(
        (result) => reply({ result }),
        (error: unknown) => reply({ fault: String(error) }),
    );
};
