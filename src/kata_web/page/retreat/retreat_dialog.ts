import type { Card, Round } from "../../engine/commands";
import type { Judge } from "../judge";
import type { Navigation } from "../navigation";
import { Dialog, form } from "../views/dialog";
import { element, field, prose, select } from "../views/dom";

const usualMinutes = 45;

/** Asks how the next retreat round should go, and begins it. */
export function askForRound(judge: Judge, navigation: Navigation): Promise<void> {
    const dialog = new Dialog("A retreat round");
    return dialog.showResult(async () => {
        const { cards, round } = await judge.ask("retreat", {});
        const { lessons } = await judge.ask("list", {});
        const ownKatas = lessons.filter((lesson) => lesson.track === "");
        const minutes = element("input", { type: "number", min: "1", max: "600", required: true });
        minutes.valueAsNumber = round ? Math.ceil(round.seconds / 60) : usualMinutes;
        const card = select([["", "The next in order"], ...cards.map(choiceOf)]);
        const kata = select([["", "The Game of Life"], ...ownKatas.map(choiceOf)]);
        const content = [
            prose("In a round you write a program from nothing, against the clock. A card sets one extra rule."),
            ...(round && !round.is_over ? [wayBackTo(round, dialog)] : []),
            field("Minutes", minutes),
            field("Card", card),
            ruleOfChosen(card, cards),
            field("Kata", kata),
        ];
        const begin = async () => {
            const seconds = minutes.valueAsNumber * 60;
            const begun = await judge.ask("begin_round", { card: card.value, kata: kata.value, seconds });
            dialog.close();
            navigation.goTo(begun.round?.id ?? "");
        };
        return [form(content, "Begin a new round", begin)];
    });
}

function choiceOf({ id }: { id: string }): [string, string] {
    return [id, id];
}

function wayBackTo(round: Round, dialog: Dialog): HTMLElement {
    const link = element("a", { href: `#${round.id}`, onclick: () => dialog.close() }, "Go on with it");
    return element("p", {}, `Round ${round.number} is not over yet. `, link, ".");
}

function ruleOfChosen(choice: HTMLSelectElement, cards: Card[]): HTMLElement {
    const rule = element("p", { className: "quiet", role: "status" });
    choice.onchange = () => (rule.textContent = cards.find((card) => card.id === choice.value)?.rule ?? "");
    return rule;
}
