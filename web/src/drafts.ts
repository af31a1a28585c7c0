// Keeps the user's code, so that no tab and no later solution overwrites another's.
//
// A tab reopens with its own code, and a new tab with whatever was edited last. Earlier code stays
// among the drafts: one that each visit keeps up to date, and those that are set aside for good.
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

const OWN_KEY = newKey();

function write(key: string, code: string, language: string): void {
  stored.set(key, JSON.stringify({ code, language, time: Date.now() } satisfies Draft));
  forgetOldest();
}

export function updateOwnDraft(code: string, language: string): void {
  write(OWN_KEY, code, language);
}

/** As the newest draft, which no tab will change. */
export function setAside(code: string, language: string): void {
  for (const [key, draft] of allDrafts()) if (draft.code === code) stored.remove(key);
  write(newKey(), code, language);
}

/** Those that differ from `code`, each once, the newest first. */
export function draftsBesides(code: string): Draft[] {
  const drafts = allDrafts().map(([, draft]) => draft);
  const isFirst = (draft: Draft) => drafts.find((each) => each.code === draft.code) === draft;
  return drafts.filter((draft) => draft.code !== code && isFirst(draft));
}

export function codeToOpen(): { code: string; language: string } {
  const get = (key: string) => storedForTab.get(key) ?? stored.get(key);
  return { code: get("code") ?? "", language: get("code-language") ?? "python" };
}

/** For a reload of this tab, or for any tab that is opened later. */
export function openWith(code: string, language: string, where: "thisTab" | "anyTab"): void {
  for (const place of where === "anyTab" ? [storedForTab, stored] : [storedForTab]) {
    place.set("code", code);
    place.set("code-language", language);
  }
}
