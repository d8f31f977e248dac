import type { Maker } from "./stage.ts";

export function classNameOf(maker: Maker | undefined): string {
  if (!maker) return "Publisher";
  const name = maker.name.replace(/^.*\./, "");
  return maker.type + name[0].toUpperCase() + name.slice(1);
}

export function stepNameOf(maker: Maker | undefined): string {
  return maker?.name.includes(".") ? `source(${classNameOf(maker)})` : (maker?.name ?? "");
}
