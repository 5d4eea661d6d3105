import type { Judge } from "./judge";

/** Prepares lessons in the background, one at a time. Of the requests that wait, only the last is kept. */
export class Warmer {
    private waiting: string | undefined;
    private isBusy = false;

    constructor(
        private readonly judge: Judge,
        private readonly showBusy: (isBusy: boolean) => void,
    ) {}

    async warm(lessonId: string): Promise<void> {
        this.waiting = lessonId;
        if (this.isBusy) {
            return;
        }
        this.setBusy(true);
        while (this.waiting !== undefined) {
            const id = this.waiting;
            this.waiting = undefined;
            await Promise.allSettled([this.judge.ask("warm", { id })]); // A failure only makes checks slower.
        }
        this.setBusy(false);
    }

    private setBusy(isBusy: boolean): void {
        this.isBusy = isBusy;
        this.showBusy(isBusy);
    }
}
