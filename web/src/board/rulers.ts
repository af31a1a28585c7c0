// The row and column numbers around the board. A mark on each shows where the snake is, which is
// hard to see when cells are tiny.
import type { Pose } from "../maze";
import { colour, prepare } from "./shapes";
import type { Viewport } from "./viewport";

const STEPS = [1, 2, 5, 10, 20, 50];

export function paintRulers(canvas: HTMLCanvasElement, view: Viewport, snake: Pose): void {
  const frame = canvas.parentElement as HTMLElement;
  const pen = prepare(canvas, frame.clientWidth, frame.clientHeight);
  const { box, size } = view;
  const [from, to] = view.visible;
  const step = STEPS.find((cells) => cells * size >= 24) ?? 100;
  const isAcross = (x: number) => x >= box.x && x <= box.x + box.width;
  const isDown = (y: number) => y >= box.y && y <= box.y + box.height;
  Object.assign(pen, { font: "11px system-ui, sans-serif", textBaseline: "middle" });
  pen.fillStyle = colour("faint");
  for (let index = 0; index < Math.max(to.row, to.col); index += step) {
    const { x, y } = view.pointOf({ row: index, col: index });
    pen.textAlign = "center";
    if (index >= from.col && isAcross(x)) pen.fillText(String(index), x, box.y - 11);
    pen.textAlign = "right";
    if (index >= from.row && isDown(y)) pen.fillText(String(index), box.x - 5, y);
  }
  const { x, y } = view.pointOf(snake);
  pen.fillStyle = colour("snake");
  if (step > 1 && isAcross(x)) pen.fill(new Path2D(`M${x} ${box.y}l-5-6h10z`));
  if (step > 1 && isDown(y)) pen.fill(new Path2D(`M${box.x} ${y}l-6-5v10z`));
}
