// The language and the theme, which are remembered, and all that changes only with them.
import { drawRule } from "../board/rules";
import { drawSwatch, type Shape } from "../board/shapes";
import { all, element, stored } from "../dom";
import type { Page } from "../page";
import type { Label } from "../words";

export function enableSettings(page: Page): void {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let theme = stored.get("theme");
  page.language = (stored.get("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

  function apply(): void {
    const { labels } = page.words;
    root.lang = page.language;
    root.classList.toggle("dark", theme ? theme === "dark" : prefersDark.matches);
    for (const part of all("[data-text]")) part.textContent = labels[part.dataset.text as Label];
    for (const part of all("[data-label]")) {
      part.ariaLabel = labels[part.dataset.label as Label];
      if (part.matches("button")) part.title = part.ariaLabel;
    }
    for (const swatch of all<HTMLCanvasElement>("[data-shape]"))
      drawSwatch(swatch, swatch.dataset.shape as Shape);
    for (const rule of all<HTMLCanvasElement>("[data-rule]"))
      drawRule(rule, rule.dataset.rule ?? "");
    page.render();
  }

  element("language").onclick = () => {
    stored.set("language", (page.language = page.language === "en" ? "zh" : "en"));
    apply();
  };
  element("theme").onclick = () => {
    stored.set("theme", (theme = root.classList.contains("dark") ? "light" : "dark"));
    apply();
  };
  prefersDark.onchange = apply;
  apply();
}
