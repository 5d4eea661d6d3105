import type { ListedLesson } from "../../engine/commands";
import type { Judge } from "../judge";
import type { Navigation } from "../navigation";
import { Dialog, form } from "../views/dialog";
import { button, element, field, prose } from "../views/dom";

/** The lessons with the student's progress, and the way to start a kata of their own. */
export class LessonList {
    constructor(
        private readonly judge: Judge,
        private readonly navigation: Navigation,
    ) {}

    show(openId: string): Promise<void> {
        const dialog = new Dialog("Lessons", "wide");
        return dialog.showResult(async () => {
            const { lessons } = await this.judge.ask("list", {});
            const sections = [...new Set(lessons.map((lesson) => lesson.track))].map((track) => {
                const members = lessons.filter((lesson) => lesson.track === track);
                const items = members.map((lesson) => itemFor(lesson, openId, () => dialog.close()));
                return element("section", {}, headingFor(track, members), element("ul", {}, ...items));
            });
            const start = button("Start a kata of your own", () => {
                dialog.close();
                this.startKata();
            });
            return [element("div", { className: "tracks" }, ...sections), start];
        });
    }

    private startKata(): void {
        const dialog = new Dialog("Start a kata of your own");
        const name = element("input", { required: true, spellcheck: false, autocapitalize: "off" });
        const words = prose("This makes an empty kata, on any subject that you choose.");
        dialog.show(
            form([words, field("Name, such as bowling", name)], "Start", async () => {
                const id = name.value.trim();
                await this.judge.ask("start", { id });
                dialog.close();
                this.navigation.goTo(id);
            }),
        );
    }
}

function headingFor(track: string, lessons: ListedLesson[]): HTMLElement {
    if (track === "") {
        return element("h3", {}, "Your own katas");
    }
    const passed = `${lessons.filter((lesson) => lesson.passed).length} of ${lessons.length} passed`;
    return element("h3", {}, track, " ", element("span", { className: "quiet" }, passed));
}

function itemFor(lesson: ListedLesson, openId: string, onclick: () => void): HTMLElement {
    const untouched = lesson.minutes > 0 ? `${lesson.minutes} min` : "";
    const progress = lesson.passed ? "✓ Passed" : lesson.begun ? "Begun" : untouched;
    const link = element(
        "a",
        { href: `#${lesson.id}`, onclick, ariaCurrent: lesson.id === openId ? "page" : null },
        element("b", {}, lesson.id),
        element("span", {}, lesson.title),
        element("span", { className: lesson.passed ? "met" : "quiet" }, progress),
    );
    return element("li", {}, link);
}
