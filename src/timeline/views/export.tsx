import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { plural } from "../format.ts";
import { type Diagram, rowsBetween } from "../layout/diagram.ts";
import { layOutLegend } from "../layout/legend.ts";
import { layOutRuler } from "../layout/ticks.ts";
import type { Viewport } from "../layout/viewport.ts";
import { Legend } from "./Legend.tsx";
import { Rows } from "./Rows.tsx";
import { RULER_HEIGHT, RulerView } from "./RulerView.tsx";

export type ImageFormat = "svg" | "png";

/** Twice this is as tall a canvas as every browser will make. */
const TALLEST = 4000;
const PNG_SCALE = 2;
const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const TYPE = ["fill", "font-family", "font-size", "font-weight", "dominant-baseline"];
/** Characters that a program may print, and that XML forbids. */
const NOT_XML = /[^\t\n\r\u{20}-\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

/** Saves the diagram as it is zoomed and folded, in the theme that `host` has. */
export async function exportImage(
  host: HTMLElement,
  diagram: Diagram,
  viewport: Viewport,
  name: string,
  format: ImageFormat,
): Promise<void> {
  const svg = new Blob([standaloneSvg(host, diagram, viewport)], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(format === "svg" ? svg : await rasterise(svg));
  link.download = `${name}.${format}`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function Picture({ diagram, viewport }: { diagram: Diagram; viewport: Viewport }) {
  const rows = rowsBetween(diagram, 0, TALLEST);
  const omitted = diagram.rows.slice(rows.length);
  const ruler = layOutRuler(diagram.axis, viewport);
  const legend = layOutLegend(diagram);
  const bottom = RULER_HEIGHT + (omitted.length > 0 ? omitted[0].top + 32 : diagram.height);
  const [width, height] = [diagram.width, bottom + legend.height];
  return (
    <svg className="tl-drawing" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <rect className="tl-ground" width={width} height={height} />
      <RulerView diagram={diagram} ruler={ruler} />
      <g transform={`translate(0 ${RULER_HEIGHT})`}>
        <Rows diagram={diagram} rows={rows} viewport={viewport} ruler={ruler} />
      </g>
      {omitted.length > 0 && (
        <text
          className="tl-caption"
          x={12}
          y={bottom - 14}
        >{`… and ${plural(omitted.length, "more row")}`}</text>
      )}
      <g transform={`translate(0 ${bottom})`}>
        <Legend entries={legend.entries} />
      </g>
    </svg>
  );
}

/** Slide programs know no style sheets or variables, so every style becomes an attribute. */
function standaloneSvg(host: HTMLElement, diagram: Diagram, viewport: Viewport): string {
  const container = host.appendChild(document.createElement("div"));
  const root = createRoot(container);
  flushSync(() => root.render(<Picture diagram={diagram} viewport={viewport} />));
  const svg = container.firstElementChild!;
  const styles = [...svg.querySelectorAll("rect, path, text")].map((element) => {
    const style = getComputedStyle(element);
    const names = element.tagName === "text" ? TYPE : PAINT;
    return { element, values: names.map((name) => [name, style.getPropertyValue(name)]) };
  });
  for (const { element, values } of styles) {
    for (const [name, value] of values) element.setAttribute(name, value);
  }
  const text = new XMLSerializer().serializeToString(svg);
  root.unmount();
  container.remove();
  return text.replace(NOT_XML, "\u{fffd}");
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob({ type: "image/png" });
}
