// console.table, laid out as Node.js does it.
import { inspect } from "node-inspect-extracted";

/** A heading, and then a cell for each row. A row may have none. */
type Column = (string | undefined)[];

const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;

function show(value: unknown): string {
  const hasManyKeys = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: hasManyKeys ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

function columnsOfCollection(data: Map<unknown, unknown> | Set<unknown>): Column[] {
  const values = [...data.values()].map(show);
  const index = ["(iteration index)", ...values.map((_, row) => String(row))];
  const keys = data instanceof Map ? [["Key", ...[...data.keys()].map(show)]] : [];
  return [index, ...keys, ["Values", ...values]];
}

function columnsOfObject(data: object, wanted?: readonly string[]): Column[] {
  const rows: unknown[] = Object.values(data);
  const keys = wanted ?? rows.filter(isObject).flatMap((row) => Object.keys(row));
  // As the keys of one object, they come once each, and with numbers first.
  const headings = Object.keys(Object.fromEntries(keys.map((key) => [key, true])));
  const cellOf = (row: unknown, key: string) =>
    isObject(row) && Object.hasOwn(row, key) ? show(row[key]) : undefined;
  const columns = headings.map((key) => [key, ...rows.map((row) => cellOf(row, key))]);
  if (!wanted && !rows.every(isObject))
    columns.push(["Values", ...rows.map((row) => (isObject(row) ? undefined : show(row)))]);
  return [["(index)", ...Object.keys(data)], ...columns];
}

/** In a terminal's columns, of which a Chinese character takes two. */
const widthOf = (text = "") =>
  text.replace(/[\p{Script=Han}\u3001-\u30ff\uff01-\uff60]/gu, "xx").length;

export function tableOf(data: object, wanted?: readonly string[]): string {
  const isCollection = data instanceof Map || data instanceof Set;
  const columns = isCollection ? columnsOfCollection(data) : columnsOfObject(data, wanted);
  const widths = columns.map((column) => column.reduce((a, b) => Math.max(a, widthOf(b)), 0));
  const rule = (left: string, middle: string, right: string) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [headings, ...rows] = (columns[0] ?? []).map((_, row) => {
    const cells = widths.map((width, col) => {
      const text = columns[col]?.[row] ?? "";
      return text + " ".repeat(width - widthOf(text));
    });
    return `│ ${cells.join(" │ ")} │`;
  });
  const lines = [rule("┌", "┬", "┐"), headings, rule("├", "┼", "┤"), ...rows, rule("└", "┴", "┘")];
  return lines.join("\n");
}
