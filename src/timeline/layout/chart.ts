import type { Level, Load } from "../rows/load.ts";
import { firstIndex } from "./search.ts";

export const CHART_HEIGHT = 40;

/** The outlines of a load's layers as SVG paths, from the back to the front. 0 is the base line. */
export function chartPaths(load: Load, xOfTime: (at: number) => number, width: number) {
  const { levels, peak } = load;
  const xAt = (index: number) => xOfTime(levels[index].at);
  const steps: { x: number; level: Level }[] = [];
  let index = Math.max(0, firstIndex(0, levels.length, (i) => xAt(i) > 0) - 1);
  while (index < levels.length && xAt(index) <= width + 1) {
    const x = Math.max(0, xAt(index));
    index = firstIndex(index + 1, levels.length, (i) => xAt(i) >= x + 1);
    steps.push({ x, level: levels[index - 1] });
  }

  const outline = (count: (level: Level) => number): string => {
    if (!steps.some(({ level }) => count(level) > 0)) return "";
    const corners = steps.map(({ x, level }) => {
      const height = count(level) > 0 ? Math.max(1.5, (count(level) / peak) * CHART_HEIGHT) : 0;
      return `H${x.toFixed(1)}V${-height.toFixed(1)}`;
    });
    const end = index < levels.length ? width : steps.at(-1)!.x;
    return `M${steps[0].x},0${corners.join("")}H${end}V0Z`;
  };
  return {
    queued: load.peakQueued > 0 ? outline(({ running, queued }) => running + queued) : "",
    running: outline(({ running }) => running),
    failing: outline(({ failing }) => failing),
  };
}
