// What came of judging, as elements: the verdict, the six moves, each finding, and the notes.
import { make } from "../dom";
import type { Language, Words } from "../words";
import { code, layOut, numberedLine, prose } from "./blocks";
import type { Block, Conclusion, Evidence, MoveSeen, Report } from "./protocol";

export interface Reader {
  language: Language;
  words: Words;
  actions: {
    /** Marks its lines, and puts its maze on the board. */
    choose(evidence: Evidence): void;
    /** The same, and goes to the board: to a step, or else to the fault. */
    show(evidence: Evidence, step?: number): void;
    edit(line: number): void;
  };
}

function button(className: string, label: string, action: () => void): HTMLElement {
  const made = make("button", className, label);
  made.onclick = action;
  return made;
}

/** A click anywhere in it chooses it, and its button serves the keyboard too. */
function choosable(evidence: Evidence, reader: Reader, parts: HTMLElement[]): HTMLElement {
  const section = make("section", "evidence", ...parts);
  section.onclick = () => reader.actions.choose(evidence);
  return section;
}

function showButtons(evidence: Evidence, { words, actions }: Reader): HTMLElement[] {
  const { example } = evidence;
  const say = words.judge;
  if (!example) return [];
  const label = example.table ? say.showTable : say.showOnBoard;
  const row = make(
    "div",
    "buttons",
    button("", label, () => actions.show(evidence)),
  );
  if ((example.steps?.length ?? 0) > 1) {
    const steps = example.isRecursion ? say.stepCalls : say.stepSearch;
    row.append(button("plain", steps, () => actions.show(evidence, 0)));
  }
  return [row];
}

function moveCell({ state, finding }: MoveSeen, report: Report, reader: Reader): HTMLElement {
  const label = reader.words.judge.moveStates[state];
  const evidence = report.findings[finding ?? -1];
  return make(
    "td",
    state,
    evidence ? button("", label, () => reader.actions.show(evidence)) : label,
  );
}

function moveTable(report: Report, reader: Reader): HTMLElement[] {
  const say = reader.words.judge;
  if (report.moves.length === 0) return [];
  const heads = [say.sixMoves, ...say.moveKinds].map((text) => make("th", "", text));
  const rows = [false, true].map((vertical) => {
    const moves = [..."RDCA"].flatMap((letter) =>
      report.moves.filter((each) => each.vertical === vertical && each.move === letter),
    );
    const cells = moves.map((each) => moveCell(each, report, reader));
    return make("tr", "", make("th", "", say.lying(vertical)), ...cells);
  });
  const hasUnseen = report.moves.some(({ state }) => state === "notSeen");
  const table = make("table", "moves", make("tr", "", ...heads), ...rows);
  return hasUnseen ? [table, make("p", "hint", say.notSeen)] : [table];
}

/** Each row is as add_place writes it, and leads to its line in the editor. */
export function quote(text: string, reader: Reader): HTMLElement {
  const rows = [...text.matchAll(/(\d+).*?[:：] ?(.*)/g)].map(([, line = "", quoted = ""]) => {
    const row = numberedLine("button", "", line, quoted);
    row.title = reader.words.judge.goToLine;
    row.onclick = () => reader.actions.edit(Number(line));
    return row;
  });
  return make("div", "listing", ...rows);
}

function findingSection(report: Report, evidence: Evidence, reader: Reader): HTMLElement {
  const { words, language } = reader;
  const [index, total] = [report.findings.indexOf(evidence), report.findings.length];
  const blocks = report.details[language].filter(({ finding }) => finding === index);
  const grid = evidence.example?.grid ?? [];
  // Where the terminal spells the maze out, the page has the board.
  const spelled = words.judge.on(JSON.stringify(grid));
  const parts = blocks.flatMap(({ kind, text }) => {
    if (kind === "code") return quote(text, reader);
    return layOut({ kind, text: text.replace(spelled, words.judge.onBoard(grid.length)) }, words);
  });
  if (total > 1) parts.unshift(make("p", "hint", words.judge.finding(index + 1, total)));
  return choosable(evidence, reader, [...parts, ...showButtons(evidence, reader)]);
}

/** Its sections are in the order of `evidenceOf`. */
export function describeWhole(report: Report, reader: Reader): HTMLElement[] {
  const { words, language } = reader;
  const { failure, repair } = report;
  const layOutAll = (blocks: Block[]) => blocks.flatMap((block) => layOut(block, words));
  const verdict = layOutAll(report.verdict[language]);
  const grid = failure.example?.grid;
  if (grid)
    verdict.push(button("plain", words.judge.showFailing, () => reader.actions.show(failure)));
  const notes = [
    ...(grid ? [...prose(words.judge.forLeetCode), ...code(JSON.stringify(grid), words)] : []),
    ...layOutAll(report.details[language].filter(({ finding }) => finding === undefined)),
    ...layOutAll(repair && !repair.code ? repair.hint[language] : []),
  ];
  return [
    choosable(failure, reader, verdict),
    ...moveTable(report, reader),
    ...report.findings.map((each) => findingSection(report, each, reader)),
    ...(notes.length ? [make("section", "notes", ...notes)] : []),
  ];
}

export const evidenceOf = (report: Report): Evidence[] => [report.failure, ...report.findings];

/** A run on one maze, or a reason why there is no verdict. */
export function describe(conclusion: Conclusion, { words, language }: Reader): HTMLElement[] {
  const say = words.judge;
  switch (conclusion.kind) {
    case "report": {
      const { verdict, details } = conclusion.report;
      return [...verdict[language], ...details[language]].flatMap((block) => layOut(block, words));
    }
    case "elsewhere": {
      const option = conclusion.language ? ` --lang ${conclusion.language}` : "";
      return [
        ...prose(say.command(conclusion.name || say.anyOther)),
        ...code(`build/snakemaze judge${option} FILE`, words),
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
