// Keeps the user's code, so that no tab and no later solution overwrites another's.
//
// A tab reopens with its own code, and a new tab with whatever was edited last. Each visit also
// writes to a draft of its own, from which earlier code can be brought back.
import { stored, storedForTab } from "./dom";

export interface Draft {
  code: string;
  language: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const MOST_DRAFTS = 20;
/** A browser gives a page about five million characters. */
const MOST_CHARACTERS = 1_500_000;

const newKey = () => `draft.${Math.random().toString(36).slice(2)}`;

/** By key, the newest first. */
function allDrafts(): [string, Draft][] {
  const keys = stored.keys().filter((key) => key.startsWith("draft."));
  const drafts = keys.map((key): [string, Draft] => [key, JSON.parse(stored.get(key) ?? "{}")]);
  return drafts.filter(([, { code }]) => code).sort(([, a], [, b]) => b.time - a.time);
}

function forgetOldest(): void {
  let characters = 0;
  allDrafts().forEach(([key, { code }], index) => {
    characters += code.length;
    if (index >= MOST_DRAFTS || (index > 0 && characters > MOST_CHARACTERS)) stored.remove(key);
  });
}

export class Drafts {
  private key = newKey();

  /** The code with which the page opens. */
  static last(): { code: string; language: string } {
    const get = (key: string) => storedForTab.get(key) ?? stored.get(key);
    return { code: get("code") ?? "", language: get("code-language") ?? "python" };
  }

  /** Other than `code`, each once, the newest first. */
  static besides(code: string): Draft[] {
    const drafts = allDrafts().map(([, draft]) => draft);
    const isFirst = (draft: Draft) => drafts.find((each) => each.code === draft.code) === draft;
    return drafts.filter((draft) => draft.code !== code && isFirst(draft));
  }

  /** Makes sure that the code with which the page opened outlasts any edit, here or elsewhere. */
  keepOpened(code: string, language: string): void {
    storedForTab.set("code", code);
    storedForTab.set("code-language", language);
    this.keep(code, language);
    this.startAnother();
  }

  /** What the next visit opens with. */
  remember(code: string, language: string): void {
    for (const place of [storedForTab, stored]) {
      place.set("code", code);
      place.set("code-language", language);
    }
  }

  keep(code: string, language: string): void {
    const isKept = allDrafts().some(([, draft]) => draft.code === code);
    if (isKept && !stored.get(this.key)) return;
    stored.set(this.key, JSON.stringify({ code, language, time: Date.now() } satisfies Draft));
    forgetOldest();
  }

  /** Leaves the present draft as it is. */
  startAnother(): void {
    this.key = newKey();
  }
}
