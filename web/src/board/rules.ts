// The small pictures of the rules: a pale snake before a move, and a full one after it.
import type { Cell, Pose } from "../maze";
import { fill, place, placeGhost, prepare, stroke } from "./shapes";

const flat = (row: number, col: number): Pose => ({ row, col, vertical: false });
const upright = (row: number, col: number): Pose => ({ row, col, vertical: true });
const cells = (...pairs: [number, number][]): Cell[] => pairs.map(([row, col]) => ({ row, col }));
const BLOCK = cells([0, 0], [0, 1], [1, 0], [1, 1]);

/** `free` are the cells that the move needs. */
const RULES: Record<string, { before?: Pose; after: Pose; free: Cell[] }> = {
  R: { before: flat(0, 0), after: flat(0, 1), free: cells([0, 2]) },
  D: { before: flat(0, 0), after: flat(1, 0), free: cells([1, 0], [1, 1]) },
  C: { before: flat(0, 0), after: upright(0, 0), free: BLOCK },
  A: { before: upright(0, 0), after: flat(0, 0), free: BLOCK },
  finish: { after: flat(1, 1), free: [] },
};

export function drawRule(canvas: HTMLCanvasElement, name: string): void {
  const rule = RULES[name];
  if (!rule) return;
  const size = 28;
  const pen = prepare(canvas, 3 * size, 2 * size, size);
  pen.translate(0.5, 0.5);
  for (const { row, col } of rule.free)
    fill(pen, "trail", new Path2D(`M${col - 0.5} ${row - 0.5}h1v1h-1z`));
  stroke(pen, "line", 1 / size, new Path2D("M.5-1v3M1.5-1v3M-1 .5h4"));
  if (rule.before) placeGhost(pen, rule.before);
  else place(pen, "goal", rule.after);
  place(pen, "snake", rule.after, Number(rule.after.vertical));
  if (name === "C" || name === "A") place(pen, name, rule.after);
}
