// The theme must be up before the first frame, long before the save is read. So the choice has a copy of its own.
const THEME_KEY = "dots-and-boxes.theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosenTheme = "system";

function paintTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  const theme = chosenTheme === "system" ? system : chosenTheme;
  document.documentElement.dataset.theme = theme;
  const colour = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=theme-color]"));
  colour.content = colour.dataset[theme] ?? colour.content;
}

/** @param {string} theme "system", "light" or "dark" */
function showTheme(theme) {
  chosenTheme = theme;
  paintTheme();
  try {
    if (theme === "system") localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, theme);
  } catch {
    // Without storage, the next start shows the system's theme first.
  }
}

try {
  chosenTheme = localStorage.getItem(THEME_KEY) ?? chosenTheme;
} catch {
  // As above.
}
paintTheme();
systemIsDark.addEventListener("change", paintTheme);
Object.assign(globalThis, { showTheme });
