import type { LessonDetails, ListedLesson } from "../engine/commands";
import type { Judge } from "./judge";
import { byId, messageOf } from "./views/dom";
import type { Notices } from "./views/notices";

/** Opens the lesson that the address names, as in index.html#display. */
export class Navigation {
    private openId = "";

    constructor(
        private readonly judge: Judge,
        private readonly notices: Notices,
        private readonly open: (lesson: LessonDetails) => void,
    ) {}

    /** Throws if no lesson can be opened. */
    async start(): Promise<void> {
        await this.followAddress();
        window.onhashchange = () => {
            this.followAddress().catch((error) => this.notices.tell("address", messageOf(error)));
        };
    }

    goTo(id: string): void {
        location.hash = id;
    }

    private async followAddress(): Promise<void> {
        const address = location.hash;
        const { lessons, current, notice } = await this.judge.ask("list", {});
        if (notice) {
            this.notices.tell("workspace", notice);
        }
        this.notices.clear("address");
        const lesson = await this.lessonOr(address.slice(1), this.openId || current);
        if (location.hash !== address) {
            return this.followAddress();
        }
        history.replaceState(null, "", `#${lesson.id}`);
        if (lesson.id !== this.openId) {
            this.openId = lesson.id;
            showNeighbours(lessons, lesson.id);
            this.open(lesson);
        }
    }

    private async lessonOr(id: string, fallback: string): Promise<LessonDetails> {
        try {
            return await this.judge.ask("lesson", { id: id || fallback });
        } catch (error) {
            this.notices.tell("address", messageOf(error));
            return this.judge.ask("lesson", { id: fallback });
        }
    }
}

function showNeighbours(lessons: ListedLesson[], id: string): void {
    const index = lessons.findIndex((lesson) => lesson.id === id);
    const next = index < 0 ? undefined : lessons[index + 1];
    linkTo(byId("previous"), lessons[index - 1]);
    linkTo(byId("next"), next);
    linkTo(byId("go-on"), next);
    byId("lesson-name").textContent = id;
}

function linkTo(link: HTMLAnchorElement, lesson: ListedLesson | undefined): void {
    link.title = lesson?.title ?? "";
    if (lesson) {
        link.href = `#${lesson.id}`;
    } else {
        link.removeAttribute("href");
    }
}
