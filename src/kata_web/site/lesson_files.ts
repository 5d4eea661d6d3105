// Chooses the files that the judge reads in the browser. Anyone who opens the site can read them.

import fs from "node:fs";
import path from "node:path";
import type { Files } from "../engine/commands";

/** Only `verify` and `spar` use these. */
const authorsFiles = /^(wrong\/|designs\/|overspecified\.cpp$|spar\.cpp$)/;

function filesIn(folder: string, prefix: string, isWanted: (file: string) => boolean = () => true): Files {
    const files: Files = {};
    for (const entry of fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
        const file = entry.split(path.sep).join("/");
        if (!/(^|\/)\./.test(file) && isWanted(file) && fs.statSync(path.join(folder, entry)).isFile()) {
            files[prefix + file] = fs.readFileSync(path.join(folder, entry), "utf8");
        }
    }
    return files;
}

function lessonFolders(folder: string): Map<string, string> {
    const isLesson = (each: string) => fs.existsSync(path.join(each, "lesson.toml"));
    const folders = isLesson(folder) ? [folder] : fs.readdirSync(folder).map((name) => path.join(folder, name));
    return new Map(folders.filter(isLesson).map((each) => [path.basename(path.resolve(each)), each]));
}

export interface SiteLessons {
    ids: string[];
    files: Files;
}

/** `handouts` has what `life kata handout` wrote. A hand-out takes the place of our lesson with its ID. */
export function siteLessons(root: string, only: string[], handouts?: string): SiteLessons {
    const lessons = path.join(root, "docs/lessons");
    const ours = lessonFolders(lessons);
    const theirs = handouts ? lessonFolders(handouts) : new Map<string, string>();
    const unknown = only.find((id) => !ours.has(id));
    if (unknown) {
        throw new Error(`there is no lesson '${unknown}'`);
    }
    const files: Files = {
        ...filesIn(path.join(root, "include"), "course/include/"),
        ...filesIn(path.join(root, "src/core"), "course/src/core/"),
        ...filesIn(
            lessons,
            "course/docs/lessons/",
            (file) => !ours.has(file.split("/")[0] ?? "") && !file.startsWith("scaffold/"),
        ),
    };
    const ids = [...ours.keys()].filter((id) => !theirs.has(id) && (only.length === 0 || only.includes(id)));
    for (const id of ids) {
        Object.assign(
            files,
            filesIn(path.join(lessons, id), `course/docs/lessons/${id}/`, (file) => !authorsFiles.test(file)),
        );
    }
    for (const [id, folder] of theirs) {
        Object.assign(files, filesIn(folder, `handouts/${id}/`));
    }
    return { ids: [...theirs.keys(), ...ids], files };
}
