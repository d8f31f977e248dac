import { editor } from "./monaco.ts";

const TOKEN_COLOURS = {
  "": "text",
  delimiter: "text",
  comment: "text-muted",
  string: "success",
  keyword: "accent",
  type: "value",
  number: "warning",
  annotation: "warning",
};

const EDITOR_COLOURS = {
  foreground: "text",
  "editor.background": "surface",
  "editor.foreground": "text",
  "editor.lineHighlightBorder": "sunken",
  "editorLineNumber.foreground": "text-muted",
  "editorLineNumber.activeForeground": "text",
  "editorSuggestWidget.selectedBackground": "accent-soft",
  "editorSuggestWidget.selectedForeground": "text",
  "editorSuggestWidget.selectedIconForeground": "accent",
  "editorSuggestWidget.highlightForeground": "accent",
  "editorSuggestWidget.focusHighlightForeground": "accent",
  "editorWidget.background": "surface",
  "editorWidget.border": "border",
};

/** Monaco takes only hex colours, so the browser resolves each design token for it. */
function hexOf(token: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--color-${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

function applyTheme(): void {
  const isDark = hexOf("surface") < hexOf("text");
  const colours = Object.entries(EDITOR_COLOURS).map(([name, token]) => [name, hexOf(token)]);
  editor.defineTheme("fluxlab", {
    base: isDark ? "vs-dark" : "vs",
    inherit: false,
    rules: Object.entries(TOKEN_COLOURS).map(([token, colour]) => ({
      token,
      foreground: hexOf(colour),
    })),
    colors: Object.fromEntries(colours),
  });
  editor.setTheme("fluxlab");
}

applyTheme();
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
new MutationObserver(applyTheme).observe(document.documentElement, {
  attributeFilter: ["data-theme"],
});
