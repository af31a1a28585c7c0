// The user's code: the editor, its language, and the ways in which code comes and is kept.
import { element, isTyping, stored, travelOf } from "../dom";
import { Editor } from "../judge/editor";
import type { Page } from "../page";

const STARTERS: Record<string, string> = {
  python: "class Solution:\n    def minimumMoves(self, grid: List[List[int]]) -> int:\n        \n",
  javascript:
    "/**\n * @param {number[][]} grid\n * @return {number}\n */\nvar minimumMoves = function(grid) {\n    \n};\n",
  typescript: "function minimumMoves(grid: number[][]): number {\n    \n};\n",
  other: "",
};
const LARGEST_FILE = 1 << 20;

const withoutSpace = (text: string) => text.replace(/\s/g, "");

export class Code {
  readonly menu = element<HTMLSelectElement>("code-language");
  readonly editor = new Editor(element("editor"), () => {
    stored.set("code", this.editor.text);
    queueMicrotask(() => this.page.render());
  });

  /** `onOpen` is given the extension of a file that has been opened. */
  constructor(
    private page: Page,
    onOpen: (extension?: string) => void,
  ) {
    this.editor.start(stored.get("code") ?? "");
    this.choose(stored.get("code-language") ?? "python");

    const input = element("solution-file");
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      const text = file.size <= LARGEST_FILE ? await file.text() : "\0";
      input.value = "";
      if (text.includes("\0")) return page.tell((words) => words.judge.notText, "stage", true);
      this.editor.text = text;
      onOpen(/\.([^.]+)$/.exec(file.name)?.[1]);
    };
    // These come before the editor's and the maze's own handlers.
    addEventListener("paste", (event) => this.paste(event), true);
    addEventListener("keydown", (event) => this.travel(event), true);

    page.renderers.push((words) => {
      this.editor.setLabel(words.labels.code);
      (this.menu.lastElementChild as HTMLElement).textContent = words.judge.otherLanguages;
    });
  }

  get isUnwritten(): boolean {
    return Object.values(STARTERS).map(withoutSpace).includes(withoutSpace(this.editor.text));
  }

  /** A starter gives way to that of another language. The user's own code never does. */
  choose(language: string): void {
    this.menu.value = language in STARTERS ? language : "other";
    if (this.isUnwritten) this.editor.text = STARTERS[this.menu.value] ?? "";
    this.editor.setLanguage(language);
    stored.set("code-language", this.menu.value);
  }

  /** A whole solution takes the starter's place. Outside any field, it is no maze either. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInEditor = element("editor").contains(event.target as Node);
    if (this.page.game.mode !== "judge" || !/minimum_?moves/i.test(text)) return;
    if (isInEditor ? !this.isUnwritten : isTyping(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.editor.text = text;
  }

  /** Beside the editor, undo is for the code, unless the user is at the maze or its tools. */
  private travel(event: KeyboardEvent): void {
    const way = travelOf(event);
    if (!way || this.page.game.mode !== "judge") return;
    if ((event.target as Element).closest("#stage, .panel, #editor")) return;
    event.preventDefault();
    event.stopPropagation();
    this.editor.travel(way);
  }
}
