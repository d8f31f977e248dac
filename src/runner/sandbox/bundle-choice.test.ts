import { expect, test } from "vitest";
import * as core from "../core-globals.ts";
import * as all from "../globals.ts";
import { bundleFor, NAMES_BEYOND_CORE } from "./bundle-choice.ts";

const program = (source: string) => ({ language: "typescript", source }) as const;

test("every global that the core lacks is listed, and picks the full script", () => {
  const beyond = Object.keys(all).filter((name) => !(name in core));
  expect([...NAMES_BEYOND_CORE].sort()).toEqual(beyond.sort());
  for (const name of beyond) expect(bundleFor(program(`${name}.x()`), [{}])).toBe("typescript");
});

test("a scenario can need the full script too", () => {
  expect(bundleFor(program("Mono.just(1)"), [{}])).toBe("core");
  expect(bundleFor(program("Mono.just(1)"), [{}, { server: "webflux" }])).toBe("typescript");
});

test("only the full script has all of RxJS", () => {
  expect(bundleFor(program('import { of } from "rxjs";'), [{}])).toBe("typescript");
});
