// A report's blocks as elements. All of it is set as text.
import { make } from "../dom";
import type { Words } from "../words";
import type { Block } from "./protocol";

const MOST_LINES_AT_FIRST = 12;
const MOST_CHARACTERS_AT_FIRST = 700;

/** Sentences, of which those that start with a dash are a list. */
export function prose(text: string, className = ""): HTMLElement[] {
  const lines = text.split("\n").filter(Boolean);
  return lines.map((line) =>
    line.startsWith("- ") ? make("p", "item", line.slice(2)) : make("p", className, line),
  );
}

/** If it is long, it starts folded, over a button that says so. */
export function code(text: string, words: Words): HTMLElement[] {
  const shown = (text.startsWith("  ") ? text.replace(/^ {2}/gm, "") : text).trimEnd();
  // A table's borders would be torn by wrapping.
  const box = make("pre", shown.includes("┌─") ? "unwrapped" : "", shown);
  box.tabIndex = 0;
  const count = shown.split("\n").length;
  if (count <= MOST_LINES_AT_FIRST && shown.length <= MOST_CHARACTERS_AT_FIRST) return [box];
  const button = make("button", "", words.judge.showAll(count));
  box.classList.add("folded");
  button.onclick = () => {
    const isFolded = box.classList.toggle("folded");
    button.textContent = isFolded ? words.judge.showAll(count) : words.judge.showLess;
  };
  return [box, button];
}

/** A line of code beside its number. If it wraps, the rest stays under its start. */
export function numberedLine(
  tag: string,
  tone: string,
  gutter: string,
  ...parts: (Node | string)[]
): HTMLElement {
  const text = make("span", "text", ...parts);
  text.style.setProperty("--indent", `${text.textContent.search(/[^ ]|$/)}ch`);
  return make(tag, `numbered ${tone}`, make("span", "gutter", gutter), text);
}

/** As present/diff.h writes it. A line of carets would not follow a line that wraps, so it becomes
 * a mark within that line. */
function diff(text: string): HTMLElement {
  const tones: Record<string, string> = { "-": "removed", "+": "added" };
  const rows = [...text.matchAll(/(.+)\n(?:([ \t]+)(\^+)\n)?/g)].map(
    ([, line = "", before = "", carets = ""]) => {
      const [, gutter] = /^([-+ ] [ \d]+) \|/.exec(line) ?? [];
      if (!gutter) return numberedLine("span", "", "⋮");
      const characters = [...line];
      const [start, end] = [before.length || characters.length, before.length + carets.length];
      const head = characters.slice(gutter.length + " | ".length, start).join("");
      const changed = characters.slice(start, end).join("");
      const rest = carets ? characters.slice(end).join("") : "";
      const mark = changed && make("mark", "", changed);
      return numberedLine("span", tones[line.charAt(0)] ?? "", gutter, head, mark, rest);
    },
  );
  return make("div", "listing", ...rows);
}

export function layOut({ kind, text }: Block, words: Words): HTMLElement[] {
  switch (kind) {
    case "headline":
      return prose(text, "headline");
    case "heading":
      return [make("h2", "", text.trimEnd())];
    case "sentences":
      return prose(text);
    case "code":
      return code(text, words);
    case "diff":
      return [diff(text)];
  }
}
