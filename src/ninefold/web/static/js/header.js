// The bar at the top: the puzzle's level, the language and the theme.

import { Latest } from "./api.js";
import { onClick, setPressed, setText } from "./dom.js";
import { isDraft } from "./game.js";
import { state, subscribe, update } from "./state.js";
import { load, save } from "./storage.js";
import { LANGUAGES, say, translatePage } from "./words.js";

const ratings = new Latest();
const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** The address decides, then the player's last choice, then the browser. */
function preferredLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  if (Object.hasOwn(LANGUAGES, asked)) save({ language: asked });
  const wishes = [asked, load().language, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}

const preferredTheme = () => load().theme ?? (darkSystem.matches ? "dark" : "light");

function remember(settings) {
  save(settings);
  update(settings);
}

function switchLanguage() {
  remember({ language: state.language === "en" ? "zh" : "en" });
  state.note?.again?.();
}

function fetchRating({ game, language }, before) {
  if (game.puzzle === before.game.puzzle && language === before.language) return;
  const forget = () => update({ rating: null });
  const fetched = async (call) => {
    if (!isDraft(game)) update({ rating: await call("rate", { puzzle: game.puzzle }) });
  };
  if (game.puzzle !== before.game.puzzle) forget();
  ratings.run(fetched, forget);
}

function drawHeader({ game, rating, theme, language }, before) {
  if (language !== before.language) translatePage();
  document.documentElement.dataset.theme = theme;
  setPressed("theme", theme === "dark");
  setText(
    "grade",
    rating ? `${say(rating.level)} · ${rating.rating}` : isDraft(game) ? say("draft") : "",
  );
}

export function setUpHeader() {
  Object.assign(state, { language: preferredLanguage(), theme: preferredTheme() });
  translatePage();
  onClick({
    language: switchLanguage,
    theme: () => remember({ theme: state.theme === "dark" ? "light" : "dark" }),
  });
  darkSystem.addEventListener("change", () => update({ theme: preferredTheme() }));
  subscribe(drawHeader);
  subscribe(fetchRating);
}
