import type { Change, LessonDetails } from "../../engine/commands";
import { keepCopy, type KeptFile, keptFilesOf, keptFolder } from "./kept_files";
import type { Texts } from "./store";
import type { Workspace } from "./workspace";

const workFolder = /^(include|src|test)\//;
const textFile = "README.md";
const longestPath = 100;

/** One lesson's files, by paths that start from its folder. A refusal is an Error, with words for the student. */
export class LessonFolder {
    private readonly prefix: string;

    constructor(
        readonly lesson: LessonDetails,
        private readonly workspace: Workspace,
    ) {
        this.prefix = `${lesson.id}/`;
    }

    /** The files that are the student's to edit. */
    files(): Texts {
        return new Map([...this.workspace.filesIn(this.prefix)].filter(([path]) => this.isEditable(path)));
    }

    /** The lesson's text, as Markdown. In their own kata the student writes it. */
    text(): string {
        return this.files().get(textFile) ?? this.lesson.text;
    }

    holdsAnyOf(workspacePaths: string[]): boolean {
        const inside = workspacePaths.filter((path) => path.startsWith(this.prefix));
        return inside.some((path) => this.isEditable(path.slice(this.prefix.length)));
    }

    keptFiles(): KeptFile[] {
        return keptFilesOf(this.lesson.id, this.workspace.filesIn(keptFolder));
    }

    isRequired(path: string): boolean {
        return path === textFile || this.lesson.required_files.includes(path);
    }

    write(path: string, text: string): void {
        void this.workspace.apply([this.writing(path, text)]);
    }

    create(path: string): void {
        this.checkNewPath(path);
        this.write(path, "");
    }

    rename(path: string, newPath: string): void {
        this.checkNewPath(newPath);
        void this.workspace.apply([this.writing(newPath, this.textOf(path)), this.removing(path)]);
    }

    remove(path: string): void {
        void this.workspace.apply([this.keeping(path), this.removing(path)]);
    }

    /** If a file has taken its place, that one is kept in turn. */
    restore({ path, text }: KeptFile): void {
        const copies = this.files().has(path) ? [this.keeping(path)] : [];
        void this.workspace.apply([...copies, this.writing(path, text)]);
    }

    private isEditable(path: string): boolean {
        return workFolder.test(path) || (path === textFile && this.lesson.kind === "own");
    }

    private writing(path: string, text: string): Change {
        return { kind: "write", path: this.prefix + path, text };
    }

    private removing(path: string): Change {
        return { kind: "remove", path: this.prefix + path };
    }

    private keeping(path: string): Change {
        return keepCopy(this.prefix + path, this.textOf(path));
    }

    private textOf(path: string): string {
        const text = this.files().get(path);
        if (text === undefined) {
            throw new Error(`${path} no longer exists.`);
        }
        return text;
    }

    /** The rules are strict, so that an exported workspace can be unzipped on any system. */
    private checkNewPath(path: string): void {
        if (!workFolder.test(path)) {
            throw new Error("The name must start with include/, src/ or test/, as in src/board.cpp.");
        }
        if (!/^(\w[\w-]*\/)+\w[\w-]*(\.\w+)+$/.test(path)) {
            throw new Error("Use only letters, digits, _ and -, with an ending such as .cpp or .hpp.");
        }
        if (path.length > longestPath) {
            throw new Error(`The name may have at most ${longestPath} characters.`);
        }
        const taken = [...this.files().keys()].find((other) => other.toLowerCase() === path.toLowerCase());
        if (taken) {
            throw new Error(`There is already a file called ${taken}.`);
        }
    }
}
