// The page's own words. Sentences about the puzzle come from the server.

import { state } from "./state.js";
import en from "./words/en.js";
import zh from "./words/zh.js";

export const LANGUAGES = { en, zh };

export function say(key, values = {}) {
  return LANGUAGES[state.language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translatePage() {
  document.documentElement.lang = say("languageTag");
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.dataset.text);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label));
  }
}
