import { readFile } from "node:fs/promises";

import { require } from "./browser.mjs";

const { strFromU8, unzipSync } = require("fflate");

/** One tab on the course, with the things that a student does in it. */
export class CourseTab {
    static async open(context, siteUrl, lessonId) {
        const tab = new CourseTab(await context.newPage());
        await tab.page.goto(`${siteUrl}course/index.html#${lessonId}`);
        await tab.editor.waitFor();
        return tab;
    }

    constructor(page) {
        this.page = page;
        this.editor = page.locator(".cm-content");
        this.dialog = page.locator("dialog[open]");
        this.verdict = page.locator("#verdict");
    }

    async reload() {
        await this.page.reload();
        await this.editor.waitFor();
    }

    /** Presses the button in the open dialog, or else on the page. */
    async press(name) {
        const place = (await this.dialog.count()) > 0 ? this.dialog : this.page;
        await place.getByRole("button", { name, exact: true }).first().click();
    }

    async chooseInFilesMenu(name) {
        await this.page.locator("#file-menu summary").click();
        await this.press(name);
    }

    fileTab(path) {
        return this.page.locator("#tabs button", { hasText: path });
    }

    async replaceFile(path, text) {
        await this.fileTab(path).click();
        await this.page.keyboard.press("ControlOrMeta+a");
        await this.page.keyboard.insertText(text);
    }

    /** Types a line, key by key, at the top of the file. */
    async typeFirstLine(path, line) {
        await this.fileTab(path).click();
        await this.page.keyboard.press("ControlOrMeta+Home");
        await this.page.keyboard.type(`${line}\n`);
    }

    async waitForCode(path, text) {
        await this.fileTab(path).click();
        await this.editor.filter({ hasText: text }).waitFor();
    }

    /** Waits for a whole verdict on the files as they are now, and gives its first line. */
    async headline() {
        await this.page.locator('#verdict:not(.stale, [data-colour=""])[data-busy="false"]').waitFor();
        return this.page.locator("#headline").textContent();
    }

    /** Presses a button that downloads a zip. Gives its name, its bytes and its files. */
    async downloadZip(buttonName) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(buttonName)]);
        const bytes = await readFile(await download.path());
        const files = Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]);
        return { name: download.suggestedFilename(), bytes, files: Object.fromEntries(files) };
    }

    async importZip(buffer) {
        await this.press("Import");
        await this.dialog.getByLabel("Zip file").setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer });
        await this.press("Import");
    }
}
