// What the user has steered on one maze, with its undo and redo.
import type { Move } from "../maze";

type Action = Move | "restart";

export class Run {
  private undone: Action[] = [];

  constructor(private done: Action[] = []) {}

  get moves(): Move[] {
    return this.done.slice(this.done.lastIndexOf("restart") + 1) as Move[];
  }

  get isBlank(): boolean {
    return !this.can("undo") && !this.can("redo");
  }

  add(action: Action): void {
    this.done.push(action);
    this.undone = [];
  }

  can(way: "undo" | "redo"): boolean {
    return (way === "undo" ? this.done : this.undone).length > 0;
  }

  travel(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.done, this.undone] : [this.undone, this.done];
    to.push(...from.splice(-1));
  }
}
