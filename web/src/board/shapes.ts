// What the board and its legend are drawn with. A unit is one cell, and the origin is the centre
// of the tail's cell. Each shape differs from the others by more than its colour.
import type { Cell, Pose } from "../maze";

export type Pen = CanvasRenderingContext2D;

/** The colours are theme.css's, so that they follow the theme. */
export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function fill(pen: Pen, name: string, path: Path2D): void {
  pen.fillStyle = colour(name);
  pen.fill(path);
}

export function stroke(pen: Pen, name: string, width: number, path: Path2D): void {
  pen.strokeStyle = colour(name);
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  pen.stroke(path);
}

const path = (data: string) => new Path2D(data);
const disc = (x: number, y: number, r: number) =>
  path(`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`);
const PAD = path("M0-.43H1a.43.43 0 0 1 0 .86H0a.43.43 0 0 1 0-.86");
const BAR = path("M0 0H1");
const CROSS = path("M-.22-.22l.44.44m0-.44l-.44.44");

function clockwise(pen: Pen): void {
  fill(pen, "floor", disc(0, 0, 0.33));
  stroke(pen, "rotation", 0.035, disc(0, 0, 0.33));
  stroke(pen, "rotation", 0.065, path("M.09.155A.18.18 0 1 1 .17-.05"));
  fill(pen, "rotation", path("M.05-.07l.23-.05L.21.1z"));
}

const SHAPES = {
  snake(pen: Pen): void {
    stroke(pen, "snake", 0.5, BAR);
    fill(pen, "head", disc(1, 0, 0.37));
    for (const y of [-0.14, 0.14]) fill(pen, "floor", disc(1.1, y, 0.085));
  },
  start(pen: Pen): void {
    fill(pen, "start", PAD);
    stroke(pen, "snake", 0.04, PAD);
  },
  goal(pen: Pen): void {
    fill(pen, "goal", PAD);
    pen.setLineDash([0.12, 0.12]);
    stroke(pen, "star", 0.05, PAD);
    pen.setLineDash([]);
    fill(pen, "star", path("M1-.3l.09.2.21.02-.16.14.05.22L1 .17l-.19.11.05-.22-.16-.14.21-.02z"));
  },
  path: (pen: Pen) => stroke(pen, "path", 0.14, BAR),
  C: clockwise,
  A(pen: Pen): void {
    pen.scale(-1, 1);
    clockwise(pen);
  },
  wall(pen: Pen): void {
    paintWalls(pen, path("M-.5-.5h1v1h-1z"), { row: 0, col: 0 }, { row: 1, col: 1 }, true);
  },
  obstacle(pen: Pen): void {
    stroke(pen, "floor", 0.24, CROSS);
    stroke(pen, "obstacle", 0.13, CROSS);
  },
  horizontal(pen: Pen): void {
    stroke(pen, "path", 0.16, BAR);
    fill(pen, "path", disc(1, 0, 0.16));
  },
  vertical(pen: Pen): void {
    stroke(pen, "upright", 0.16, path("M0 0V1"));
    fill(pen, "upright", path("M-.16.84h.32v.32h-.32z"));
  },
  reached: (pen: Pen) => fill(pen, "trail", path("M-.5-.5h2v1h-2z")),
  rival: (pen: Pen) => strokeDashed(pen, "obstacle", BAR),
};

export function strokeDashed(pen: Pen, name: string, line: Path2D): void {
  pen.setLineDash([0.1, 0.2]);
  stroke(pen, name, 0.12, line);
  pen.setLineDash([]);
}

export type Shape = keyof typeof SHAPES;

/** Sizes a canvas for the screen, and gives a pen whose unit is `size` pixels. */
export function prepare(canvas: HTMLCanvasElement, width: number, height: number, size = 1): Pen {
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(size * devicePixelRatio, size * devicePixelRatio);
  return pen;
}

/** `turn` runs from 0, horizontal, to 1, vertical. */
export function place(pen: Pen, shape: Shape, { row, col }: Cell, turn = 0): void {
  pen.save();
  pen.translate(col, row);
  pen.rotate((turn * Math.PI) / 2);
  SHAPES[shape](pen);
  pen.restore();
}

/** A pale snake, for where it was or would be. */
export function placeGhost(pen: Pen, pose: Pose): void {
  pen.globalAlpha = 0.3;
  place(pen, "snake", pose, Number(pose.vertical));
  pen.globalAlpha = 1;
}

/** Walls are hatched where there is room, so that no theme makes them look like the floor. */
export function paintWalls(pen: Pen, area: Path2D, from: Cell, to: Cell, isHatched: boolean): void {
  fill(pen, "wall", area);
  if (!isHatched) return;
  const lines = new Path2D();
  const height = to.row - from.row;
  for (let col = from.col - height; col < to.col; col += 0.25) {
    lines.moveTo(col - 0.5, from.row - 0.5);
    lines.lineTo(col - 0.5 + height, to.row - 0.5);
  }
  pen.save();
  pen.clip(area);
  stroke(pen, "hatch", 0.035, lines);
  pen.restore();
}

export function drawSwatch(canvas: HTMLCanvasElement, shape: Shape): void {
  const isWide = !["C", "A", "wall", "obstacle", "vertical"].includes(shape);
  const pen = prepare(canvas, isWide ? 36 : 18, 18, 18);
  pen.translate(0.5, 0.5);
  if (shape === "C" || shape === "A") pen.scale(1.4, 1.4);
  if (shape === "vertical") pen.transform(0.6, 0, 0, 0.6, 0, -0.35);
  if (shape === "obstacle") SHAPES.wall(pen);
  SHAPES[shape](pen);
}
