// The user's code: the editor, its language, and the ways in which code comes and is kept.
import { element, isTyping, travelOf, whenChanged } from "../dom";
import {
  codeToOpen,
  type Draft,
  draftsBesides,
  openWith,
  setAside,
  updateOwnDraft,
} from "../drafts";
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
const isStarter = (text: string) =>
  Object.values(STARTERS).map(withoutSpace).includes(withoutSpace(text));

export class Code {
  readonly menu = element<HTMLSelectElement>("code-language");
  readonly editor = new Editor(element("editor"), (replaced) => this.changed(replaced));
  private earlier: Draft[] = [];
  private isOpen = false;
  /** By this tab or another. The drafts are read again only after one. */
  private saveCount = 0;

  /** `onOpen` is given the extension of a file that has been opened. */
  constructor(
    private page: Page,
    onOpen: (extension?: string) => void,
  ) {
    const { code, language } = codeToOpen();
    this.editor.start(code);
    this.choose(language);
    this.setAside(code);
    if (!this.isUnwritten) openWith(code, language, "thisTab");
    this.isOpen = true;

    const input = element("solution-file");
    input.onchange = async () => {
      const file = input.files?.[0];
      if (!file) return;
      const text = file.size <= LARGEST_FILE ? await file.text() : "\0";
      input.value = "";
      if (text.includes("\0")) return page.tell((words) => words.judge.notText, "stage", true);
      this.replace(text);
      onOpen(/\.([^.]+)$/.exec(file.name)?.[1]);
    };
    element("drafts").onchange = () => this.bringBack();
    // These come before the editor's and the maze's own handlers.
    addEventListener("paste", (event) => this.paste(event), true);
    addEventListener("keydown", (event) => this.travel(event), true);
    addEventListener("storage", () => {
      this.saveCount++;
      page.render();
    });

    const draftsChange = whenChanged();
    page.renderers.push((words) => {
      this.editor.setLabel(words.labels.code);
      (this.menu.lastElementChild as HTMLElement).textContent = words.judge.otherLanguages;
      if (page.game.mode === "judge")
        draftsChange([this.saveCount, words], () => this.listEarlier());
    });
  }

  get isUnwritten(): boolean {
    return isStarter(this.editor.text);
  }

  /** A starter gives way to that of another language. The user's own code never does. */
  choose(language: string): void {
    const before = this.menu.value;
    this.menu.value = language in STARTERS ? language : "other";
    if (this.isUnwritten) this.editor.text = STARTERS[this.menu.value] ?? "";
    this.editor.setLanguage(language);
    if (this.menu.value !== before || !this.isUnwritten) this.save();
  }

  private changed(replaced = ""): void {
    this.setAside(replaced);
    this.save();
    queueMicrotask(() => this.page.render());
  }

  private setAside(code: string): void {
    if (!isStarter(code)) setAside(code, this.menu.value);
  }

  private save(): void {
    if (!this.isOpen) return;
    this.saveCount++;
    openWith(this.editor.text, this.menu.value, "anyTab");
    if (!this.isUnwritten) updateOwnDraft(this.editor.text, this.menu.value);
  }

  private replace(text: string): void {
    this.setAside(this.editor.text);
    this.editor.text = text;
  }

  private listEarlier(): void {
    const { words, language } = this.page;
    const list = element<HTMLSelectElement>("drafts");
    this.earlier = draftsBesides(this.editor.text);
    const labels = this.earlier.map(({ code, language: id, time }) => {
      const name = [...this.menu.options].find(({ value }) => value === id)?.text ?? id;
      const when = new Date(time).toLocaleString(language, {
        dateStyle: "short",
        timeStyle: "medium",
      });
      return words.judge.draft(when, name, code.trimEnd().split("\n").length);
    });
    labels.unshift(words.labels.drafts);
    list.hidden = this.earlier.length === 0;
    // To fill it again would close it.
    if (labels.join() === [...list.options].map(({ text }) => text).join()) return;
    list.replaceChildren(...labels.map((label) => new Option(label)));
  }

  private bringBack(): void {
    const list = element<HTMLSelectElement>("drafts");
    const draft = this.earlier[list.selectedIndex - 1];
    list.selectedIndex = 0;
    if (!draft) return;
    this.replace(draft.code);
    this.choose(draft.language);
  }

  /** A whole solution takes the starter's place. Outside any field, it is no maze either. */
  private paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const isInEditor = element("editor").contains(event.target as Node);
    if (this.page.game.mode !== "judge" || !/minimum_?moves/i.test(text)) return;
    if (isInEditor ? !this.isUnwritten : isTyping(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.replace(text);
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
