// Numbers on the board. Each is on the tail's cell: at the top if the pose is horizontal, and at the
// bottom if it is vertical.
import { isSamePose, type Pose } from "../maze";
import type { Entry } from "../state/example";
import type { Visit } from "../state/search";
import { colour, type Pen } from "./shapes";
import type { Viewport } from "./viewport";

const LOOKS = {
  right: { sign: "=", ink: "text", paper: "floor" },
  wrong: { sign: "≠", ink: "obstacle", paper: "fault" },
  doubtful: { sign: "?", ink: "faint", paper: "page" },
};

/** Gives the pen pixels as its unit, and returns how to find a cell's centre in those. */
function usePixels(pen: Pen, view: Viewport, fontSize: number) {
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.font = `700 ${fontSize}px system-ui, sans-serif`;
  pen.textBaseline = "middle";
  return (pose: Pose) => {
    const { x, y } = view.pointOf(pose);
    return { x: x - view.box.x, y: y - view.box.y };
  };
}

export function paintDistances(pen: Pen, view: Viewport, visits: Visit[]): void {
  const { size, visible } = view;
  const [from, to] = visible;
  const centreOf = usePixels(pen, view, Math.max(11, size * 0.27));
  const [flat, upright] = [colour("path"), colour("upright")];
  Object.assign(pen, { lineWidth: 3, strokeStyle: colour("floor") });
  for (const { pose, distance } of visits) {
    if (pose.row < from.row || pose.row >= to.row || pose.col < from.col || pose.col >= to.col)
      continue;
    const { x, y } = centreOf(pose);
    const side = pose.vertical ? -1 : 1;
    const at = [x + side * size * 0.46, y - side * size * 0.29] as const;
    pen.textAlign = pose.vertical ? "left" : "right";
    pen.fillStyle = pose.vertical ? upright : flat;
    pen.strokeText(String(distance), ...at);
    pen.fillText(String(distance), ...at);
  }
}

/** Each entry beside the true one, with a sign between them that says whether they agree. */
export function paintTable(pen: Pen, view: Viewport, entries: Entry[], lit?: Pose): void {
  const { size } = view;
  const fontSize = Math.min(Math.max(10, size * 0.25), 18);
  const centreOf = usePixels(pen, view, fontSize);
  pen.textAlign = "center";
  for (const { pose, value, right, state } of entries) {
    const { x, y } = centreOf(pose);
    const middle = y + (pose.vertical ? 1 : -1) * size * 0.24;
    const { sign, ink, paper } = LOOKS[state];
    const text = `${value ?? "∞"}${sign}${right ?? "∞"}`;
    const width = Math.min(pen.measureText(text).width + 6, size - 2);
    const isLit = lit && isSamePose(pose, lit);
    const label = new Path2D();
    label.roundRect(x - width / 2, middle - fontSize * 0.7, width, fontSize * 1.3, 3);
    pen.fillStyle = colour(isLit ? "lit" : paper);
    pen.fill(label);
    Object.assign(pen, { lineWidth: 2.5, strokeStyle: colour("star") });
    if (isLit) pen.stroke(label);
    pen.fillStyle = colour(ink);
    pen.fillText(text, x, middle, width - 4);
  }
}
