import type { LessonFolder } from "../storage/lesson_folder";
import { Dialog, form } from "../views/dialog";
import { button, element, field, prose } from "../views/dom";
import type { FilesPane } from "../views/files_pane";
import type { Notices } from "../views/notices";

/** The Files menu. */
export class FileActions {
    constructor(
        private readonly pane: FilesPane,
        private readonly notices: Notices,
    ) {}

    create(folder: LessonFolder): void {
        this.askForPath("New file", "src/", "Create", (path) => folder.create(path));
    }

    rename(folder: LessonFolder): void {
        const path = this.pane.selectedPath;
        if (this.mayMove(folder, path)) {
            this.askForPath(`Rename ${path}`, path, "Rename", (newPath) => folder.rename(path, newPath));
        }
    }

    remove(folder: LessonFolder): void {
        const path = this.pane.selectedPath;
        if (this.mayMove(folder, path)) {
            folder.remove(path);
            this.notices.tell("outcome", `\`${path}\` is deleted. You can restore it from the Files menu.`);
        }
    }

    restore(folder: LessonFolder): void {
        const dialog = new Dialog("Restore a file");
        const items = folder.keptFiles().map((kept) => {
            const restore = () => {
                folder.restore(kept);
                dialog.close();
                this.notices.clear("outcome");
                this.pane.goTo(kept.path);
            };
            const time = element("span", { className: "quiet" }, kept.time.toLocaleString());
            return element("li", {}, button(kept.path, restore, "link"), " ", time);
        });
        const introduction = items.length > 0 ? "Choose a file to bring back." : "This lesson has no deleted files.";
        dialog.show(prose(introduction), element("ul", { className: "choices" }, ...items));
    }

    readHeader(folder: LessonFolder): void {
        const dialog = new Dialog("The library's headers");
        const items = Object.entries(folder.lesson.headers).map(([name, text]) => {
            const read = () => {
                dialog.close();
                this.pane.readHeader(name, text);
            };
            return element("li", {}, button(name, read, "link"));
        });
        const introduction = items.length > 0 ? "Choose a header to read." : "This lesson does not use the library.";
        dialog.show(prose(introduction), element("ul", { className: "choices columns" }, ...items));
    }

    private mayMove(folder: LessonFolder, path: string): boolean {
        if (!folder.files().has(path)) {
            this.notices.tell("outcome", "Only your own files can be renamed or deleted.");
            return false;
        }
        if (folder.isRequired(path)) {
            this.notices.tell("outcome", `The lesson needs \`${path}\`, so it cannot be renamed or deleted.`);
            return false;
        }
        return true;
    }

    private askForPath(title: string, value: string, action: string, use: (path: string) => void): void {
        const dialog = new Dialog(title);
        const input = element("input", { value, spellcheck: false, autocapitalize: "off" });
        dialog.show(
            form([field("Name, starting with include/, src/ or test/", input)], action, () => {
                const path = input.value.trim();
                use(path);
                dialog.close();
                this.pane.goTo(path);
            }),
        );
    }
}
