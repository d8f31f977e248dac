import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = readFileSync(new URL("tokens.css", import.meta.url), "utf8");
const BACKGROUNDS = ["page", "surface", "sunken"];
const SIGNALS = ["accent", "value", "success", "error", "warning"];

/** As WCAG 2 defines it. */
function luminance(token: string, theme: number): number {
  const hex = new RegExp(`--color-${token}: light-dark\\(#(\\w+), #(\\w+)\\)`).exec(css)![
    theme + 1
  ];
  const [red, green, blue] = [0, 2, 4].map((start) => {
    const channel = parseInt(hex.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([
  ["light", 0],
  ["dark", 1],
])("the %s theme has the contrast of WCAG AA", (_, theme) => {
  const expectContrast = (ink: string, grounds: string[], least: number) => {
    for (const ground of grounds) {
      const both = [ink, ground].map((token) => luminance(token, theme) + 0.05);
      expect(Math.max(...both) / Math.min(...both), `${ink} on ${ground}`).toBeGreaterThan(least);
    }
  };
  const tints = SIGNALS.map((signal) => `${signal}-soft`);
  for (const ink of ["text", "text-muted"]) expectContrast(ink, [...BACKGROUNDS, ...tints], 4.5);
  for (const ink of SIGNALS) expectContrast(ink, [...BACKGROUNDS, `${ink}-soft`], 4.5);
  expectContrast("on-accent", ["accent", "accent-hover"], 4.5);
  expectContrast("border-strong", BACKGROUNDS, 3);
});
