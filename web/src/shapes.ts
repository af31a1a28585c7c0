// What the board and its legend are drawn with. A unit is one cell, and the origin is the centre
// of the tail's cell. Each shape differs from the others by more than its colour.

export type Pen = CanvasRenderingContext2D;

/** The colours are style.css's, so that they follow the theme. */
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

function clockwise(pen: Pen): void {
  fill(pen, "floor", disc(0, 0, 0.33));
  stroke(pen, "rotation", 0.035, disc(0, 0, 0.33));
  stroke(pen, "rotation", 0.065, path("M.09.155A.18.18 0 1 1 .17-.05"));
  fill(pen, "rotation", path("M.05-.07l.23-.05L.21.1z"));
}

export const SHAPES = {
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
  obstacle: (pen: Pen) => stroke(pen, "obstacle", 0.13, path("M-.22-.22l.44.44m0-.44l-.44.44")),
  horizontal(pen: Pen): void {
    stroke(pen, "path", 0.3, BAR);
    fill(pen, "path", disc(1, 0, 0.24));
  },
  vertical(pen: Pen): void {
    stroke(pen, "upright", 0.3, path("M0 0V1"));
    fill(pen, "upright", disc(0, 1, 0.24));
    stroke(pen, "floor", 0.1, path("M0 0V1"));
  },
  reached(pen: Pen): void {
    fill(pen, "trail", path("M-.5-.5h2v1h-2z"));
    stroke(pen, "visited", 0.08, BAR);
  },
};

export type Shape = keyof typeof SHAPES;

/** Sizes a canvas for the screen, and scales its pen so that `units` fit across. */
export function prepare(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  units: number,
): Pen {
  canvas.style.width = `${width}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(canvas.width / units, canvas.width / units);
  pen.translate(0.5, 0.5);
  return pen;
}

export function drawSwatch(canvas: HTMLCanvasElement, shape: Shape): void {
  const pen = prepare(canvas, 40, 20, 2);
  if (shape === "C" || shape === "A") pen.transform(1.4, 0, 0, 1.4, 0.5, 0);
  if (shape === "vertical") pen.transform(0.65, 0, 0, 0.65, 0.5, -0.35);
  SHAPES[shape](pen);
}
