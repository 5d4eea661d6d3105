import { indentWithTab } from "@codemirror/commands";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text, Transaction, type TransactionSpec } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

import type { Mark } from "../../engine/commands";
import { editBetween } from "../storage/text_edits";
import { cpp } from "./cpp_language";

const looksOfMarks: Record<Mark["kind"], Pick<Diagnostic, "severity" | "source">> = {
    error: { severity: "error", source: "Error" },
    failure: { severity: "error", source: "Failed test" },
    warning: { severity: "warning", source: "Warning" },
    mutant: { severity: "warning", source: "Surviving mutant" },
    unreached: { severity: "info", source: "Not reached by a test" },
};

/** Shows one file at a time. Each file that it holds keeps its own cursor, marks and undo history. */
export class Editor {
    private readonly view: EditorView;
    private readonly states = new Map<string, EditorState>();
    private shownPath = "";

    constructor(
        parent: HTMLElement,
        private readonly onEdit: (path: string, text: string) => void,
    ) {
        this.view = new EditorView({ parent });
    }

    /** Adds the file, or else brings it up to date. This does not count as an edit. */
    hold(path: string, text: string, access: "editable" | "read-only"): void {
        const state = this.states.get(path);
        if (!state) {
            this.states.set(path, this.newState(path, text, access === "read-only"));
            return;
        }
        const [held, wanted] = [state.doc.toString(), state.toText(text).toString()];
        if (held !== wanted) {
            const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
            this.update(path, { changes: editBetween(held, wanted), annotations });
        }
    }

    keepOnly(paths: string[]): void {
        [...this.states.keys()].filter((path) => !paths.includes(path)).forEach((path) => this.states.delete(path));
        if (!this.states.has(this.shownPath)) {
            this.shownPath = "";
            this.view.setState(this.newState("No file", "", true));
        }
    }

    show(path: string): void {
        const state = this.states.get(path);
        if (state && path !== this.shownPath) {
            this.shownPath = path;
            this.view.setState(state);
            this.view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: "center" }) });
        }
    }

    /** Without a line, the cursor stays where it was. */
    focus(line?: number): void {
        if (line !== undefined) {
            const anchor = codeOnLine(this.view.state.doc, line).from;
            this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
        }
        this.view.focus();
    }

    mark(marks: Mark[]): void {
        for (const [path, state] of this.states) {
            const diagnostics = marks.filter((mark) => mark.path === path).map((mark) => diagnosticOf(mark, state.doc));
            this.update(path, setDiagnostics(state, diagnostics));
        }
    }

    private update(path: string, change: TransactionSpec): void {
        const state = this.states.get(path);
        if (path === this.shownPath) {
            this.view.dispatch(change);
        } else if (state) {
            this.states.set(path, state.update(change).state);
        }
    }

    private newState(path: string, text: string, isReadOnly: boolean): EditorState {
        const onUpdate = (update: ViewUpdate) => {
            if (this.states.has(path)) {
                this.states.set(path, update.state);
            }
            if (update.transactions.some((step) => step.docChanged && !step.annotation(Transaction.remote))) {
                this.onEdit(path, update.state.doc.toString());
            }
        };
        return EditorState.create({
            doc: text,
            extensions: [
                lintGutter(),
                basicSetup,
                EditorView.lineWrapping,
                keymap.of([indentWithTab]),
                indentUnit.of("    "),
                path.endsWith(".md") ? [] : cpp,
                syntaxHighlighting(classHighlighter),
                EditorState.readOnly.of(isReadOnly),
                EditorView.contentAttributes.of({ "aria-label": path, "aria-describedby": "editor-keys" }),
                EditorView.updateListener.of(onUpdate),
            ],
        });
    }
}

function diagnosticOf(mark: Mark, text: Text): Diagnostic {
    return { ...codeOnLine(text, mark.line), ...looksOfMarks[mark.kind], message: mark.text };
}

/** The line without its indentation. A number that is out of range gives the nearest line. */
function codeOnLine(text: Text, number: number): { from: number; to: number } {
    const line = text.line(Math.min(Math.max(number, 1), text.lines));
    return { from: line.to - line.text.trimStart().length, to: line.to };
}
