import type { Report, Verdict } from "../engine/commands";
import type { Judge } from "./judge";

const pauseInTyping = 1200;

export interface CheckObserver {
    /** The files have changed since the last verdict. */
    onOutOfDate(): void;
    onCheckBegun(): void;
    onProgress(progress: Extract<Report, { kind: "progress" }>): void;
    /** A verdict is not current if the files changed while it was being reached. */
    onVerdict(verdict: Verdict, isCurrent: boolean): void;
    /** `followsEdit` is false if the files are as they were when the lesson was opened, or last judged. */
    onCheckEnded(verdict: Verdict, followsEdit: boolean): void;
    onCheckFailed(error: unknown): void;
}

/** Decides when one lesson is checked. At most one check runs at a time. */
export class Checker {
    private edits = 0;
    private editsJudged = 0;
    private timer: number | undefined;
    private running: { edits: number; controller: AbortController } | undefined;

    /** `whenReady` resolves once a check is worth starting. */
    constructor(
        private readonly lessonId: string,
        private readonly judge: Judge,
        private readonly whenReady: () => Promise<void>,
        private readonly observer: CheckObserver,
    ) {}

    noteEdit(): void {
        ++this.edits;
        this.observer.onOutOfDate();
        window.clearTimeout(this.timer);
        this.timer = window.setTimeout(() => void this.check(), pauseInTyping);
    }

    /** Does nothing if these very files are being checked already. */
    async check(): Promise<void> {
        if (this.running?.edits === this.edits) {
            return;
        }
        this.stop();
        const controller = new AbortController();
        this.running = { edits: this.edits, controller };
        try {
            await this.whenReady();
            controller.signal.throwIfAborted();
            await this.judgeFiles(controller.signal);
        } catch (error) {
            if (!controller.signal.aborted) {
                this.observer.onCheckFailed(error);
            }
        }
        if (!controller.signal.aborted) {
            this.running = undefined;
        }
    }

    stop(): void {
        window.clearTimeout(this.timer);
        this.running?.controller.abort();
        this.running = undefined;
    }

    private async judgeFiles(signal: AbortSignal): Promise<void> {
        const edits = this.edits;
        const onReport = (report: Report) => {
            if (signal.aborted) {
                return;
            }
            if (report.kind === "verdict") {
                this.observer.onVerdict(report.verdict, edits === this.edits);
            } else {
                this.observer.onProgress(report);
            }
        };
        this.observer.onCheckBegun();
        const verdict = await this.judge.ask("check", { id: this.lessonId }, { signal, onReport });
        signal.throwIfAborted();
        this.observer.onVerdict(verdict, edits === this.edits);
        this.observer.onCheckEnded(verdict, edits !== this.editsJudged);
        this.editsJudged = edits;
    }
}
