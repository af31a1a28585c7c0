// Where a line of the code that was judged has got to, since edits may have moved it.

/** The function gives 0 for a line that has been changed, or that cannot be told from its like. */
export function lineFinder(judged: string, now: string): (line: number) => number {
  const [before, after] = [judged.split("\n"), now.split("\n")];
  const kept = new Set(after);
  const isOtherCode = before.filter((text) => kept.has(text)).length < before.length / 2;
  return (line) => {
    const likeIt = (lines: string[]) =>
      lines.flatMap((text, index) => (text === before[line - 1] ? [index + 1] : []));
    const [old, found] = [likeIt(before), likeIt(after)];
    if (isOtherCode || old.length !== found.length) return 0;
    return found[old.indexOf(line)] ?? 0;
  };
}
