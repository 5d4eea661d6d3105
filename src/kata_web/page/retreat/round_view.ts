import type { Round } from "../../engine/commands";
import { rowOfColours } from "../views/colours";
import { byId, element, prose } from "../views/dom";
import type { RoundClock } from "./round_clock";

const tooLongFromGreen = "You have been away from green for too long. Take back your changes, and try a smaller step.";

/** The panel above the text, while a retreat round is open. */
export class RoundView {
    constructor(private readonly ringBell: () => void) {}

    hide(): void {
        byId("round").hidden = true;
    }

    /** `questions` are the ones that every round ends with. */
    show(round: Round, questions: string[]): void {
        byId("round").hidden = false;
        byId("round-name").textContent = `Round ${round.number}: ${round.card.id}`;
        byId("round-rule").replaceChildren(prose(round.card.rule));
        byId("round-colours").replaceChildren(rowOfColours(round.colours));
        byId("end-round").hidden = round.is_over;
        byId("next-round").hidden = !round.is_over;
        const toDiscuss = round.is_over ? [round.card.question, ...questions] : [];
        byId("round-questions").replaceChildren(...toDiscuss.map((question) => element("li", {}, question)));
        if (round.is_over) {
            byId("round-time").textContent = "Over";
            byId("round-limit").textContent = "";
            this.alert("The round is over. Talk about these questions.");
        }
    }

    showTime({ secondsLeft, secondsLeftToGreen }: RoundClock): void {
        byId("round-time").textContent = `${clockTime(secondsLeft)} left`;
        const limit = secondsLeftToGreen ? `Get to green within ${clockTime(secondsLeftToGreen)}.` : "";
        byId("round-limit").textContent = limit;
        this.alert(secondsLeftToGreen === 0 ? tooLongFromGreen : "");
    }

    private alert(text: string): void {
        const line = byId("round-alert");
        if (line.textContent !== text) {
            line.textContent = text;
            if (text) {
                this.ringBell();
            }
        }
    }
}

function clockTime(seconds: number): string {
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
