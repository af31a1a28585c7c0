// What came of judging, as elements. All of it is set as text.
import { make } from "../dom";
import type { Language, Words } from "../words";
import type { Block, Conclusion, Example } from "./protocol";

/** Sentences, of which those that start with a dash are a list. */
function prose(text: string, className = ""): HTMLElement[] {
  const lines = text.split("\n").filter(Boolean);
  return lines.map((line) =>
    line.startsWith("- ") ? make("p", "item", line.slice(2)) : make("p", className, line),
  );
}

function code(text: string): HTMLElement[] {
  const lines = text.startsWith("  ") ? text.replace(/^ {2}/gm, "") : text;
  return [Object.assign(make("pre", "", lines.trimEnd()), { tabIndex: 0 })];
}

/** A line of carets would not follow a line that wraps, so it becomes a mark within that line. */
function diff(text: string): HTMLElement[] {
  const tones: Record<string, string> = { "-": "removed", "+": "added" };
  const rows = [...text.matchAll(/(.+)\n(?:([ \t]+)(\^+)\n)?/g)].map(
    ([, line = "", before = "", carets = ""]) => {
      const characters = [...line];
      const [head, changed] = [before, carets].map(({ length }) =>
        characters.splice(0, length).join(""),
      );
      const mark = changed ? make("mark", "", changed) : "";
      return make(
        "span",
        tones[line.charAt(0)] ?? "",
        head ?? "",
        mark,
        `${characters.join("")}\n`,
      );
    },
  );
  return [Object.assign(make("pre", "", ...rows), { tabIndex: 0 })];
}

export function layOut(
  block: Block,
  words: Words,
  show: (example: Example) => void,
): HTMLElement[] {
  switch (block.kind) {
    case "headline":
      return prose(block.text, "headline");
    case "heading":
      return [make("h2", "", block.text)];
    case "sentences":
      return prose(block.text);
    case "code":
      return code(block.text);
    case "diff":
      return diff(block.text);
    case "picture": {
      const button = make(
        "button",
        "",
        words.judge[block.example.watched ? "stepThrough" : "showOnBoard"],
      );
      button.onclick = () => show(block.example);
      return [...prose(block.text), ...prose(block.caption), button];
    }
  }
}

export function describe(
  conclusion: Conclusion,
  language: Language,
  words: Words,
  show: (example: Example) => void,
): HTMLElement[] {
  const say = words.judge;
  switch (conclusion.kind) {
    case "report": {
      const { blocks, repair } = conclusion.report;
      const noRepair = repair && !repair.code ? repair.hint[language] : [];
      return [...blocks[language], ...noRepair].flatMap((block) => layOut(block, words, show));
    }
    case "elsewhere": {
      const option = conclusion.language ? ` --lang ${conclusion.language}` : "";
      return [
        ...prose(say.command(conclusion.name || say.anyOther)),
        ...code(`build/snakemaze judge${option} FILE`),
      ];
    }
    case "lacking":
      return prose(conclusion.what === "stack" ? say.shallowStack : say.lacking(conclusion.what));
    case "failed":
      return prose(say.failed(conclusion.what));
    default:
      return prose(say[conclusion.kind]);
  }
}
