// Everything that the page says. The compiler holds each translation to the shape of the English.
import { english } from "./en";
import { chinese } from "./zh";

export type Words = typeof english;
export type Label = keyof Words["labels"];

/** Text that is put into words when it is shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

export const LANGUAGES = { en: english, zh: chinese };
export type Language = keyof typeof LANGUAGES;
