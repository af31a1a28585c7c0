// Ties the board to the code: what each step of the solution's own search does, and on which line.
import { element, setText } from "../dom";
import type { Editor } from "../judge/editor";
import type { Page } from "../page";
import { reportOf, type Results } from "./results";

export function enableFollowing(page: Page, editor: Editor, results: Results): void {
  const { game } = page;
  let followed = game.sighting;

  page.renderers.push((words) => {
    if (game.mode !== "judge") return;
    const { sighting } = game;
    // Once the code is edited, the numbers are those of other lines.
    const [whole, single] = [results.whole, results.single].map((result) =>
      result?.text === editor.text ? reportOf(result) : undefined,
    );
    const line = whole && sighting && sighting.kind !== "missed" ? sighting.line : 0;
    editor.mark({
      "at-fault": [whole, single].flatMap((report) => report?.lines ?? []),
      queuing: [line],
    });
    if (sighting !== followed) editor.reveal(line);
    followed = sighting;
    const caption = sighting ? words.judge.sighting[sighting.kind](sighting) : "";
    setText("sighting", whole || !caption ? caption : `${words.judge.earlier} ${caption}`);
    setText("sighting-code", editor.lineText(line).trim());
    element("following").hidden = !sighting;
    element("sighting").classList.toggle(
      "problem",
      sighting?.kind === "illegal" || sighting?.kind === "missed",
    );
  });
}
