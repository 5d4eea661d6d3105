// The answers to the questions of the executor in ../executor/.

import type { Report } from "./commands";
import type { Host } from "./judge_program";
import type { ProgramRunner, RunOrder } from "./programs";
import type { Demand, Step, StepRunner } from "./steps";

export interface BackEnd {
    steps: StepRunner;
    /** The site's build runs no program. */
    programs?: ProgramRunner;
    notes: { headers: unknown };
}

export type Answers = Record<string, (details: never) => unknown>;

export function hostWith(answers: Answers): Host {
    return (question, details) => (answers[question] as (details: unknown) => unknown)(details);
}

export function executorAnswers(
    { steps, programs, notes }: BackEnd,
    demand: Demand,
    report: (report: Report) => void,
): Answers {
    function withProgress<Result>(what: "compiling" | "running", jobs: Promise<Result>[]): Promise<Result[]> {
        let done = 0;
        return Promise.all(
            jobs.map(async (job) => {
                const result = await job;
                report({ kind: "progress", what, done: ++done, total: jobs.length });
                return result;
            }),
        );
    }
    async function runStep(step: Step) {
        const { succeeded, messages, output } = await steps.run(step, demand);
        return { key: step.key, succeeded, messages, bytes: output.size };
    }
    return {
        report,
        run_steps: (batch: Step[]) => withProgress("compiling", batch.map(runStep)),
        kept_among: (keys: string[]) => keys.filter((key) => steps.isKept(key)),
        output_text: async (key: string) => steps.outputOf(key).text(),
        headers: () => notes.headers,
        keep_headers: (list: unknown) => void (notes.headers = list),
        code_regions: (object: string) => programs?.regionsOf(object) ?? [],
        run_programs: (batch: RunOrder[]) =>
            programs &&
            withProgress(
                "running",
                batch.map((order) => programs.run(order, demand)),
            ),
    };
}
