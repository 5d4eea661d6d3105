// Between the page and the judge's worker. A reply has the number of the request that it answers.

import type { Report } from "./commands";
import type { Call } from "./judge";

export type Request = { kind: "start" } | { kind: "load_compiler" } | { kind: "call"; call: Call } | { kind: "abort" };

export type Reply =
    | { kind: "done"; value: unknown }
    | { kind: "failed"; message: string }
    | { kind: "report"; report: Report }
    | { kind: "downloaded"; loaded: number; total: number };

export type Numbered<Message> = Message & { number: number };
