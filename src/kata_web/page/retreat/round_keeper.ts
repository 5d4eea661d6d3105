import type { Colour, Commands } from "../../engine/commands";
import type { Judge } from "../judge";
import { RoundClock } from "./round_clock";
import type { RoundView } from "./round_view";

const secondsBetweenNotes = 3;

/** Times the latest retreat round while it is the open lesson, and tells the judge how it goes. */
export class RoundKeeper {
    private openId = "";
    private running: { clock: RoundClock; timer: number; secondsNoted: number } | undefined;

    constructor(
        private readonly judge: Judge,
        private readonly view: RoundView,
        private readonly onFailure: (error: unknown) => void,
    ) {}

    async follow(lessonId: string): Promise<void> {
        this.openId = lessonId;
        this.stop();
        this.view.hide();
        const { round, questions } = await this.judge.ask("retreat", {});
        if (round?.id !== this.openId || this.running) {
            return;
        }
        this.view.show(round, questions);
        if (!round.is_over) {
            const clock = new RoundClock(round, () => performance.now() / 1000);
            const timer = window.setInterval(() => this.tick(), 250);
            this.running = { clock, timer, secondsNoted: clock.secondsUsed };
            this.tick();
        }
    }

    noteColour(colour: Colour): void {
        this.running?.clock.noteColour(colour);
        this.note({ is_over: false, colour });
    }

    end(): void {
        this.note({ is_over: true });
        this.stop();
    }

    private stop(): void {
        window.clearInterval(this.running?.timer);
        this.running = undefined;
    }

    private tick(): void {
        if (!this.running) {
            return;
        }
        const { clock, secondsNoted } = this.running;
        this.view.showTime(clock);
        if (clock.secondsLeft === 0) {
            this.end();
        } else if (clock.secondsUsed >= secondsNoted + secondsBetweenNotes) {
            this.note({ is_over: false });
        }
    }

    private note(news: { is_over: boolean; colour?: Colour }): void {
        if (this.running) {
            this.running.secondsNoted = this.running.clock.secondsUsed;
            this.send(this.openId, { ...news, seconds_used: this.running.secondsNoted }).catch(this.onFailure);
        }
    }

    private async send(id: string, note: Commands["note_round"][0]): Promise<void> {
        // Another tab may have ended this round, or begun the next.
        const before = await this.judge.ask("retreat", {});
        const isLive = before.round?.id === id && !before.round.is_over;
        const { round, questions } = isLive ? await this.judge.ask("note_round", note) : before;
        if (id !== this.openId) {
            return;
        }
        if (!isLive) {
            this.stop();
        }
        if (round?.id === id) {
            this.view.show(round, questions);
        } else {
            this.view.hide();
        }
    }
}
