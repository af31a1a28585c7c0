// The code editor, which can mark the lines at fault, and light the one that is being followed.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import {
  Compartment,
  type Extension,
  StateEffect,
  StateField,
  type Text,
  Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const SYNTAXES: Record<string, Extension> = {
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
};

/** The numbers of the lines that have each class. */
type Marks = Record<"at-fault" | "also-at-fault" | "to-repair" | "lit", number[]>;

const setMarks = StateEffect.define<Marks>();

const marks = StateField.define({
  create: () => Decoration.none,
  update(before, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(setMarks));
    if (!effect) return before.map(changes);
    const ranges = Object.entries<number[]>(effect.value).flatMap(([name, lines]) =>
      [...new Set(lines)]
        .filter((line) => line >= 1 && line <= newDoc.lines)
        .map((line) => Decoration.line({ class: name }).range(newDoc.line(line).from)),
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The rest of a wrapped line stays under its start, since in Python the indentation is meaning. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    [...doc.iterLines()].flatMap((text, index) => {
      const spaces = text.search(/[^ ]/);
      if (spaces < 1) return [];
      const attributes = { style: `--indent: ${spaces}ch` };
      const { from } = doc.line(index + 1);
      return [
        Decoration.line({ attributes }).range(from),
        Decoration.mark({ class: "indent" }).range(from, from + spaces),
      ];
    }),
  ),
);

/** The text as it was, if a change took away much of it at once. */
function replacedBy({ changes, startState }: ViewUpdate): string | undefined {
  const LEAST_CHARACTERS = 20;
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  const isMuch = removed >= Math.max(LEAST_CHARACTERS, changes.length / 4);
  return isMuch ? startState.doc.toString() : undefined;
}

export class Editor {
  private view: EditorView;
  private syntax = new Compartment();
  private label = new Compartment();
  private marked?: { lines: string; doc: Text };

  constructor(parent: HTMLElement, onChange: (replaced?: string) => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        [lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
        [marks, hangingIndent, EditorView.lineWrapping, syntaxHighlighting(classHighlighter)],
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of((update) => update.docChanged && onChange(replacedBy(update))),
        [this.syntax.of([]), this.label.of([])],
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As one step of undo. Only what differs is replaced, so that the view stays where it is. Nothing
   * stays selected, since the next key would erase it. */
  set text(text: string) {
    const [before, after] = [this.text, this.view.state.toText(text).toString()];
    const most = Math.min(before.length, after.length);
    let [from, kept] = [0, 0];
    while (from < most && before[from] === after[from]) from++;
    while (from + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: before.length - kept, insert: after.slice(from, after.length - kept) },
      selection: { anchor: after.length - kept },
      annotations: isolateHistory.of("full"),
    });
  }

  /** The text with which the page opens, which Undo must not take away. */
  start(insert: string): void {
    this.view.dispatch({
      changes: { from: 0, insert },
      annotations: Transaction.addToHistory.of(false),
    });
  }

  lineText(line: number): string {
    const { doc } = this.view.state;
    return line >= 1 && line <= doc.lines ? doc.line(line).text : "";
  }

  travel(way: "undo" | "redo"): void {
    ({ undo, redo })[way](this.view);
  }

  setLanguage(language: string): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(SYNTAXES[language] ?? []) });
  }

  setLabel(label: string): void {
    if (this.view.contentDOM.ariaLabel === label) return;
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.view.dispatch({ effects: this.label.reconfigure(attributes) });
  }

  mark(lines: Marks): void {
    const { doc } = this.view.state;
    if (this.marked?.lines === JSON.stringify(lines) && this.marked.doc === doc) return;
    this.marked = { lines: JSON.stringify(lines), doc };
    this.view.dispatch({ effects: setMarks.of(lines) });
  }

  /** Puts the cursor at the end of a line, if there is one of that number. */
  goTo(line: number): void {
    const { doc } = this.view.state;
    if (line >= 1 && line <= doc.lines)
      this.view.dispatch({ selection: { anchor: doc.line(line).to } });
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.reveal(line);
    this.view.focus();
  }

  /** It scrolls within the editor alone, and leaves the page where it is. */
  reveal(line = 0): void {
    this.view.requestMeasure({
      read: (view) =>
        line >= 1 && line <= view.state.doc.lines
          ? view.lineBlockAt(view.state.doc.line(line).from)
          : undefined,
      write(block, { scrollDOM }) {
        const { scrollTop, clientHeight } = scrollDOM;
        if (block && (block.top < scrollTop || block.bottom + 8 > scrollTop + clientHeight))
          scrollDOM.scrollTop = (block.top + block.bottom - clientHeight) / 2;
      },
    });
  }
}
