import type { Mark } from "../../engine/commands";
import type { LessonFolder } from "../storage/lesson_folder";
import { button, byId, element } from "./dom";
import { Editor } from "./editor";

/** The editor, with a tab for each of the lesson's files and for the library header that was last opened. */
export class FilesPane {
    private readonly tabs = byId("tabs");
    private readonly editor = new Editor(byId("editor"), (path, text) => this.folder?.write(path, text));
    private folder: LessonFolder | undefined;
    private paths: string[] = [];
    private header: string | undefined;
    private marks: Mark[] = [];
    private selected = "";

    get selectedPath(): string {
        return this.selected;
    }

    open(folder: LessonFolder): void {
        this.folder = folder;
        this.header = undefined;
        this.marks = [];
        this.selected = folder.lesson.test_file;
        this.editor.keepOnly([]);
        this.refresh();
    }

    /** Follows the files as they are now. */
    refresh(): void {
        const files = this.folder?.files() ?? new Map<string, string>();
        const rankOf = (path: string) => rankAmongTabs(path, this.folder?.lesson.test_file);
        this.paths = [...files.keys()].sort((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b));
        files.forEach((text, path) => this.editor.hold(path, text, "editable"));
        if (this.header) {
            this.paths.push(this.header);
        }
        if (!this.paths.includes(this.selected)) {
            this.selected = this.paths[0] ?? "";
        }
        this.editor.keepOnly(this.paths);
        this.editor.show(this.selected);
        this.showTabs();
    }

    holds(path: string): boolean {
        return this.paths.includes(path);
    }

    goTo(path: string, line?: number): void {
        this.selected = path;
        this.refresh();
        this.editor.focus(line);
    }

    readHeader(name: string, text: string): void {
        this.header = `${name} (read only)`;
        this.editor.hold(this.header, text, "read-only");
        this.goTo(this.header);
    }

    showMarks(marks: Mark[]): void {
        this.marks = marks;
        this.editor.mark(marks);
        this.showTabs();
    }

    private showTabs(): void {
        const tabs = this.paths.map((path) => this.tabFor(path));
        const shown = [...this.tabs.children];
        if (tabs.length === shown.length && tabs.every((tab, index) => tab.isEqualNode(shown[index] ?? null))) {
            return;
        }
        const focused = shown.findIndex((tab) => tab === document.activeElement);
        this.tabs.replaceChildren(...tabs);
        tabs[focused]?.focus();
    }

    private tabFor(path: string): HTMLElement {
        const tab = button(path, () => this.goTo(path), "tab");
        tab.ariaCurrent = path === this.selected ? "true" : null;
        const count = this.marks.filter((mark) => mark.path === path).length;
        if (count > 0) {
            const words = element("span", { className: "unseen" }, count === 1 ? " mark" : " marks");
            tab.append(" ", element("span", { className: "count" }, String(count), words));
        }
        return tab;
    }
}

function rankAmongTabs(path: string, judgedTest: string | undefined): number {
    return path === judgedTest ? 0 : 1 + ["src/", "include/", "test/", ""].findIndex((start) => path.startsWith(start));
}
