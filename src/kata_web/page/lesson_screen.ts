import type { LessonDetails, Verdict } from "../engine/commands";
import { Checker, type CheckObserver } from "./checker";
import type { Judge } from "./judge";
import { LessonFolder } from "./storage/lesson_folder";
import type { Workspace } from "./storage/workspace";
import { byId, messageOf, prose } from "./views/dom";
import type { FilesPane } from "./views/files_pane";
import { renderLessonText } from "./views/lesson_text";
import type { VerdictView } from "./views/verdict_view";

type CheckListener = (lessonId: string, verdict: Verdict, followsEdit: boolean) => void;

/** Keeps the text, the files and the verdict in step with the lesson that is open. */
export class LessonScreen {
    private current: { folder: LessonFolder; checker: Checker | undefined } | undefined;
    private shownText = "";
    private readonly listeners: CheckListener[] = [];

    constructor(
        private readonly judge: Judge,
        private readonly workspace: Workspace,
        private readonly files: FilesPane,
        private readonly verdict: VerdictView,
        private readonly whenReadyToCheck: () => Promise<void>,
    ) {
        workspace.onChange((paths) => {
            if (this.current?.folder.holdsAnyOf(paths)) {
                files.refresh();
                this.showText();
                this.current.checker?.noteEdit();
            }
        });
    }

    get folder(): LessonFolder {
        if (!this.current) {
            throw new Error("No lesson is open.");
        }
        return this.current.folder;
    }

    onChecked(listener: CheckListener): void {
        this.listeners.push(listener);
    }

    open(lesson: LessonDetails): void {
        this.current?.checker?.stop();
        const checker = lesson.obstacle
            ? undefined
            : new Checker(lesson.id, this.judge, this.whenReadyToCheck, this.observerFor(lesson.id));
        this.current = { folder: new LessonFolder(lesson, this.workspace), checker };

        document.title = `${lesson.id} · Life`;
        this.showText();
        byId("reading").scrollTop = 0;
        byId("run").hidden = !lesson.has_program || !checker;
        byId("solution").hidden = byId("catch-up").hidden = lesson.kind !== "whole";
        this.files.open(this.folder);
        this.verdict.showNone(prose(lesson.obstacle || "You can read and edit while you wait for the first verdict."));
        this.check();
    }

    check(): void {
        void this.current?.checker?.check();
    }

    async hint(): Promise<void> {
        const { task } = this.verdict;
        if (!task) {
            this.verdict.showHint("There is a hint only when the verdict asks you for something.");
            return;
        }
        const asked = this.judge.ask("hint", { id: this.folder.lesson.id, key: task.key, hints: task.hints });
        this.verdict.showHint(await asked.then(({ message }) => message, messageOf));
    }

    private showText(): void {
        const text = this.folder.text();
        if (text !== this.shownText) {
            this.shownText = text;
            byId("text").replaceChildren(renderLessonText(text));
        }
    }

    private observerFor(lessonId: string): CheckObserver {
        return {
            onOutOfDate: () => this.verdict.setOutOfDate(true),
            onCheckBegun: () => this.verdict.showActivity("Checking…"),
            onProgress: ({ what, done, total }) => {
                this.verdict.showActivity(`${what === "compiling" ? "Compiling" : "Running"}: ${done} of ${total}`);
            },
            onVerdict: (verdict, isCurrent) => {
                this.verdict.show(verdict);
                this.verdict.setOutOfDate(!isCurrent);
                if (isCurrent) {
                    this.files.showMarks(verdict.marks);
                }
            },
            onCheckEnded: (verdict, followsEdit) => {
                this.verdict.showActivity("");
                this.listeners.forEach((listener) => listener(lessonId, verdict, followsEdit));
            },
            onCheckFailed: (error) => this.verdict.showFailure(error),
        };
    }
}
