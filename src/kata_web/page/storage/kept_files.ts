// A file that is deleted or overwritten leaves a copy, as .kata/kept/TIME/PATH.

import type { Change } from "../../engine/commands";

export const keptFolder = ".kata/kept/";

export interface KeptFile {
    /** Where it was, from the lesson's folder. */
    path: string;
    time: Date;
    text: string;
}

export function keepCopy(path: string, text: string): Change {
    return { kind: "write", path: `${keptFolder}${Date.now()}/${path}`, text };
}

/** Picks one lesson's copies out of the files in `keptFolder`. The newest comes first. */
export function keptFilesOf(lessonId: string, copies: Map<string, string>): KeptFile[] {
    const kept: KeptFile[] = [];
    for (const [name, text] of copies) {
        const [time] = name.split("/");
        const folder = `${time}/${lessonId}/`;
        if (name.startsWith(folder)) {
            kept.push({ path: name.slice(folder.length), time: new Date(Number(time)), text });
        }
    }
    return kept.sort((a, b) => b.time.getTime() - a.time.getTime());
}
