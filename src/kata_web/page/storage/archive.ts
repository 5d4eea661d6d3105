import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";

import type { Files } from "../../engine/commands";

const megabyte = 1_000_000;
const largestZip = 100 * megabyte;
const largestWorkspace = 100 * megabyte;
const mostFiles = 50_000;
const unwantedFolder = /(^|\/)(\.git|__MACOSX|\.cache|\.?build|cmake-build-[^/]*)\//;

/** The folder is "", or ends in a slash. */
export function zipOf(files: Files, folder = ""): Blob {
    const entries = Object.entries(files).map(([path, text]) => [folder + path, strToU8(text)]);
    return new Blob([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** The text files of the workspace in a zip, by paths from the folder that holds .kata/. */
export async function workspaceIn(zip: Blob): Promise<Files> {
    if (zip.size > largestZip) {
        throw new Error(`This zip is larger than ${largestZip / megabyte} MB. Leave out its build folders.`);
    }
    const bytes = new Uint8Array(await zip.arrayBuffer());
    const entries = entriesOf(bytes);
    const paths = entries.map(({ name }) => pathOf(name));
    const root = rootAmong(paths);
    const buildFolders = foldersHolding(/(?<=\/)CMakeCache\.txt$/, paths).filter((path) => path.length > root.length);
    const isWanted = (path: string) =>
        path.startsWith(root) &&
        isPlainPath(path.slice(root.length)) &&
        !unwantedFolder.test(path.slice(root.length)) &&
        !buildFolders.some((folder) => path.startsWith(folder));

    checkSize(entries.filter(({ name }) => isWanted(pathOf(name))));
    const unzipped = Object.entries(unzip(bytes, ({ name }) => isWanted(pathOf(name))));
    const texts = unzipped.map(([name, content]) => [pathOf(name).slice(root.length), textOf(content)]);
    return Object.fromEntries(texts.filter(([, text]) => text !== undefined));
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
    try {
        return unzipSync(bytes, { filter });
    } catch {
        throw new Error("This file is not a zip, or it is damaged.");
    }
}

/** Reads the table of contents, and unpacks nothing. */
function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
    const entries: UnzipFileInfo[] = [];
    unzip(bytes, (entry) => {
        entries.push(entry);
        return false;
    });
    return entries;
}

/** Some Windows programs write backslashes. */
function pathOf(name: string): string {
    return name.replaceAll("\\", "/");
}

function isPlainPath(path: string): boolean {
    return path.split("/").every((part) => !["", ".", ".."].includes(part));
}

function foldersHolding(name: RegExp, paths: string[]): string[] {
    return paths.filter((path) => name.test(path)).map((path) => path.slice(0, path.search(name)));
}

function rootAmong(paths: string[]): string {
    const roots = foldersHolding(/(?<=^|\/)\.kata\//, paths).filter((folder) => !folder.includes("__MACOSX/"));
    const [outermost] = roots.sort((a, b) => a.length - b.length);
    if (outermost === undefined) {
        throw new Error("This zip holds no workspace. Zip the whole of my-katas, with its hidden folder .kata.");
    }
    return outermost;
}

function checkSize(entries: UnzipFileInfo[]): void {
    const size = entries.reduce((sum, entry) => sum + entry.originalSize, 0);
    if (entries.length > mostFiles || size > largestWorkspace) {
        const limits = `${mostFiles} files and ${largestWorkspace / megabyte} MB`;
        throw new Error(`This workspace is too large. The limits are ${limits}.`);
    }
}

/** Gives undefined for a file that is not UTF-8 text. */
function textOf(content: Uint8Array): string | undefined {
    try {
        return content.includes(0) ? undefined : new TextDecoder("utf-8", { fatal: true }).decode(content);
    } catch {
        return undefined;
    }
}
