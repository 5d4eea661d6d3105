// Runs a student's program. An endless loop is stopped by ending this worker.

import { type Bytes, decode, Folder, Pipe, Process, trap } from "./wasi";

export interface ProgramOrder {
    module: WebAssembly.Module;
    environment: string[];
    input: string;
    keeps_errors: boolean;
    output_bytes: number;
}

export interface ProgramEnd {
    ending: "exited" | "crashed" | "timed_out" | "flooded";
    status: number;
    output: string;
    /** The browser's words for a crash, and its stack. */
    trap: string;
    stack: string;
    reply: string | null;
    profile?: Bytes;
}

/** The log is sent as it is written, so that it survives. An empty one says that the program has started. */
export type ProgramReply = { log: string } | { end: ProgramEnd } | { fault: string };

const reply = (message: ProgramReply) => postMessage(message);

class Output {
    isFlooded = false;
    private bytes = new Uint8Array(1024);
    private size = 0;

    constructor(private readonly limit: number) {}

    add(more: Uint8Array): void {
        if (this.size + more.length > this.limit) {
            this.isFlooded = true;
            trap();
        }
        if (this.size + more.length > this.bytes.length) {
            const old = this.bytes;
            this.bytes = new Uint8Array(2 * (this.size + more.length));
            this.bytes.set(old);
        }
        this.bytes.set(more, this.size);
        this.size += more.length;
    }

    text(): string {
        return decode(this.bytes.subarray(0, this.size));
    }
}

function crashFrom(error: unknown): Pick<ProgramEnd, "ending" | "trap" | "stack"> {
    return error instanceof Error
        ? { ending: "crashed", trap: error.message, stack: error.stack ?? "" }
        : { ending: "crashed", trap: "terminating: nothing caught an exception", stack: "" };
}

async function runProgram(order: ProgramOrder): Promise<ProgramEnd> {
    const output = new Output(order.output_bytes);
    const root = new Folder().mount("log", new Pipe((bytes) => reply({ log: decode(bytes) })));
    const process = new Process({
        words: ["program"],
        environment: order.environment,
        root,
        input: order.input,
        onOutput: (bytes) => output.add(bytes),
        onError: (bytes) => order.keeps_errors && output.add(bytes),
    });
    let crash: ReturnType<typeof crashFrom> | undefined;
    // A failure before the start, as when the browser has no memory for it, is not the program's crash.
    await process.run(order.module, {}, (start) => {
        reply({ log: "" });
        try {
            start();
        } catch (error) {
            crash = process.status === undefined ? crashFrom(error) : undefined;
        }
    });
    const answer = root.bytesOf("reply");
    return {
        ...(crash ?? { ending: "exited", trap: "", stack: "" }),
        ...(output.isFlooded ? { ending: "flooded" } : {}),
        status: process.status ?? 0,
        output: output.text(),
        reply: answer ? decode(answer) : null,
        profile: root.bytesOf("profile"),
    };
}

Error.stackTraceLimit = 60;
onmessage = ({ data }: MessageEvent<ProgramOrder>) =>
    runProgram(data).then(
        (end) => reply({ end }),
        (error: unknown) => reply({ fault: String(error) }),
    );
