// Runs each step of a build once. ../executor/steps.hpp describes the steps.

import type { Files } from "./commands";

export interface Step {
    key: string;
    words: string[];
    sources: Files;
    inputs: string[];
}

export interface StepResult {
    succeeded: boolean;
    messages: string;
    output: Blob;
}

/** Who wants a piece of work, and how urgently. */
export interface Demand {
    isWanted(): boolean;
    isBackground(): boolean;
}

export type RunTool = (step: Step, inputs: Map<string, Blob>, demand: Demand) => Promise<StepResult>;

export interface StepStore {
    get(key: string): StepResult | undefined;
    set(key: string, result: StepResult): void;
    /** For a store that removes what has not been used for longest. To look at a result is not to use it. */
    noteUse?(key: string): void;
}

export class StepRunner {
    private readonly running = new Map<string, { result: Promise<StepResult>; demands: Demand[] }>();

    constructor(
        private readonly store: StepStore,
        private readonly runTool: RunTool,
    ) {}

    async run(step: Step, demand: Demand): Promise<StepResult> {
        const known = this.store.get(step.key);
        if (known) {
            this.store.noteUse?.(step.key);
            return known;
        }
        const started = this.running.get(step.key);
        if (started) {
            started.demands.push(demand);
            return started.result;
        }
        const demands = [demand];
        const result = this.runTool(step, new Map(step.inputs.map((key) => [key, this.outputOf(key)])), {
            isWanted: () => demands.some((each) => each.isWanted()),
            isBackground: () => demands.every((each) => each.isBackground()),
        });
        this.running.set(step.key, { result, demands });
        try {
            this.store.set(step.key, await result);
            return result;
        } finally {
            this.running.delete(step.key);
        }
    }

    isKept(key: string): boolean {
        return this.store.get(key)?.succeeded ?? false;
    }

    outputOf(key: string): Blob {
        const result = this.store.get(key);
        if (!result) {
            throw new Error("A compiled file was removed to make room. Please check again.");
        }
        this.store.noteUse?.(key);
        return result.output;
    }
}
