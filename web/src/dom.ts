// Small helpers for the document. Text is always set as text, never as markup.

export const all = <T extends HTMLElement>(selector: string) => [
  ...document.querySelectorAll<T>(selector),
];

export const element = <T extends HTMLElement = HTMLInputElement>(id: string) =>
  document.getElementById(id) as T;

export function setText(id: string, text: string): void {
  // Writing the same text again would make a screen reader repeat it.
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** For a part that is costly to render, or that would lose the focus: calls an action only when its
 * inputs differ from the last ones. */
export function whenChanged() {
  let last: unknown[] = [];
  return (inputs: unknown[], action: () => void) => {
    if (inputs.every((input, index) => input === last[index])) return;
    last = inputs;
    action();
  };
}

export function isTyping({ target }: Event): boolean {
  const fields = "input:not([type=range], [type=file]), textarea, select, .cm-editor";
  return target instanceof Element && target.closest(fields) !== null;
}

/** What a key asks for, if it is undo or redo. */
export function travelOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

const PREFIX = "snakemaze.";

/** A private window may refuse storage. The page then works, but forgets. */
function storeIn(name: "localStorage" | "sessionStorage") {
  function attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  }
  return {
    get: (key: string) => attempt((storage) => storage.getItem(PREFIX + key)),
    set: (key: string, value: string) => attempt((storage) => storage.setItem(PREFIX + key, value)),
    remove: (key: string) => attempt((storage) => storage.removeItem(PREFIX + key)),
    keys: () =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
  };
}

export const stored = storeIn("localStorage");
export const storedForTab = storeIn("sessionStorage");
