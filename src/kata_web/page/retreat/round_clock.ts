import type { Colour, Round } from "../../engine/commands";

/** The time in one round. It runs only while the round is open, so a break costs nothing. */
export class RoundClock {
    private readonly startedAt: number;
    private leftGreenAt: number | undefined;

    /** `now` gives seconds. */
    constructor(
        private readonly round: Round,
        private readonly now: () => number,
    ) {
        this.startedAt = now() - round.seconds_used;
        this.noteColour(round.colours.at(-1) ?? "green");
    }

    get secondsUsed(): number {
        return Math.min(Math.floor(this.now() - this.startedAt), this.round.seconds);
    }

    get secondsLeft(): number {
        return this.round.seconds - this.secondsUsed;
    }

    /** Undefined while the tests are green, or if the card sets no limit. */
    get secondsLeftToGreen(): number | undefined {
        const limit = this.round.card.seconds_to_green;
        if (limit === 0 || this.leftGreenAt === undefined) {
            return undefined;
        }
        return Math.max(limit - (this.secondsUsed - this.leftGreenAt), 0);
    }

    noteColour(colour: Colour): void {
        this.leftGreenAt = colour === "green" ? undefined : (this.leftGreenAt ?? this.secondsUsed);
    }
}
