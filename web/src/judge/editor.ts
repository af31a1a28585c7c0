// The code editor, which can mark one line as at fault.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const SYNTAXES: Record<string, Extension> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

const markFault = StateEffect.define<number | undefined>();

/** An edit removes the mark, since the verdict was of other code. */
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "at-fault" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private view: EditorView;
  private syntax = new Compartment();
  private label = new Compartment();

  constructor(parent: HTMLElement, onChange: () => void, onSubmit: () => void) {
    const submit = { key: "Mod-Enter", run: () => (onSubmit(), true) };
    this.view = new EditorView({
      parent,
      extensions: [
        [
          lineNumbers(),
          history(),
          bracketMatching(),
          indentOnInput(),
          indentUnit.of("    "),
          fault,
        ],
        syntaxHighlighting(classHighlighter),
        keymap.of([submit, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
        [this.syntax.of([]), this.label.of([])],
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As an edit, so that Ctrl+Z brings the earlier code back. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  setLanguage(language: string): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(SYNTAXES[language] ?? []) });
  }

  setLabel(label: string): void {
    if (this.view.contentDOM.ariaLabel === label) return;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: this.label.reconfigure(attributes) });
  }

  /** It scrolls within the editor alone, and leaves the page where it is. */
  markLine(line?: number): void {
    const { view } = this;
    view.dispatch({ effects: markFault.of(line) });
    if (!line || line > view.state.doc.lines) return;
    view.scrollDOM.scrollTop = view.lineBlockAt(view.state.doc.line(line).from).top - 80;
  }
}
