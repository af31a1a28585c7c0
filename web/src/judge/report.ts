// What came of judging, as elements. All of it is set as text.
import { make } from "../dom";
import type { Language, Words } from "../words";
import type { Conclusion, Finding, Report } from "./protocol";

/** Sentences, of which those that start with a dash are a list. */
function prose(text: string, className = ""): HTMLElement[] {
  const lines = text.split("\n").filter(Boolean);
  return lines.map((line) =>
    line.startsWith("- ") ? make("p", "item", line.slice(2)) : make("p", className, line),
  );
}

function block(text: string): HTMLElement[] {
  return text ? [Object.assign(make("pre", "", text.trimEnd()), { tabIndex: 0 })] : [];
}

function describeFinding(
  finding: Finding,
  words: Words,
  show: (finding: Finding) => void,
): HTMLElement {
  const button = make("button", "", words.judge.showOnBoard);
  button.onclick = () => show(finding);
  const { heading, advice, caption = "", example, topic } = finding;
  const part = make(
    "div",
    "finding",
    make("h2", "", heading),
    ...prose(advice),
    ...prose(caption),
    ...(example ? [button] : []),
  );
  part.dataset.topic = topic;
  return part;
}

function describeReport(
  report: Report,
  language: Language,
  words: Words,
  show: (finding: Finding) => void,
): HTMLElement[] {
  const { headline, trace, findings, remarks, printed } = report[language];
  const { verdict, maze, earlier_maze: earlier } = report.summary;
  const pair = earlier
    ? [
        make("p", "", words.judge.pasteBoth),
        ...block([earlier, maze].map((each) => JSON.stringify(each)).join("\n")),
      ]
    : [];
  return [
    ...prose(headline, "headline"),
    ...block(trace.replace(/^ {2}/gm, "")),
    ...findings.map((finding) => describeFinding(finding, words, show)),
    ...pair,
    ...prose(remarks, "hint"),
    ...(printed && verdict !== "compile_error" ? [make("p", "", words.judge.printed)] : []),
    ...block(printed),
  ];
}

export function describe(
  conclusion: Conclusion,
  language: Language,
  words: Words,
  show: (finding: Finding) => void,
): HTMLElement[] {
  const say = words.judge;
  switch (conclusion.kind) {
    case "report":
      return describeReport(conclusion.report, language, words, show);
    case "elsewhere": {
      const option = conclusion.language ? ` --lang ${conclusion.language}` : "";
      return [
        ...prose(say.command(conclusion.name || say.anyOther)),
        ...block(`build/snakemaze judge${option} FILE`),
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
