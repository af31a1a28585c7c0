// A maze in a link: "1.ROWSxCOLS.CELLS.CHECK". People keep links, so version 1 must always open.
// CELLS is URL-safe base 64 digits, each six cells with the first in its lowest bit.
import { isStart, makeMaze, MAX_BOARD_SIDE, type Maze } from "./maze";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** FNV-1a, in base 36. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function toLink({ rows, cols, walls }: Maze): string {
  let body = `1.${rows}x${cols}.`;
  for (let first = 0; first < walls.length; first += 6) {
    body += DIGITS[walls.subarray(first, first + 6).reduceRight((sum, wall) => 2 * sum + wall, 0)];
  }
  return `${body}.${checksum(body)}`;
}

/** Undefined for a link that is damaged in any way. Punctuation may follow it, as in a sentence. */
export function fromLink(link: string): Maze | undefined {
  const [whole, down, across, digits] = /^1\.(\d+)x(\d+)\.([\w-]+)\.[a-z\d]+/.exec(link) ?? [];
  const [rows, cols] = [Number(down), Number(across)];
  if (!digits || [rows, cols].some((side) => side < 2 || side > MAX_BOARD_SIDE)) return undefined;
  const maze = makeMaze(rows, cols, (cell) => {
    const index = cell.row * cols + cell.col;
    const digit = DIGITS.indexOf(digits.charAt(Math.floor(index / 6)));
    return !isStart(cell) && ((digit >> (index % 6)) & 1) === 1;
  });
  return toLink(maze) === whole ? maze : undefined;
}
