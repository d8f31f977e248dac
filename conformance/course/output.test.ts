import { expect, test } from "vitest";
import { isAlikeButForRaces } from "./output.ts";

const SIMULATED = ["0 a", "10 b on parallel-1", "200 c", "0 < 200 ok"];

test.each([
  [true, ["5 b on parallel-3", "9 a", "150 < 200 ok", "320 c"]],
  [false, ["0 a", "10 c", "20 b on parallel-1", "30 < 200 ok"]],
  [false, ["0 a", "10 b on main", "200 c", "300 < 200 ok"]],
  [false, ["0 a", "10 b on parallel-1", "300 < 200 ok"]],
  [false, ["0 a", "10 b on parallel-1", "200 c", "200 c", "300 < 200 ok"]],
  [false, ["0 a", "10 b on parallel-1", "200 c", "300 < 500 ok"]],
])("a real run is alike (%s): %j", (isAlike, real) => {
  expect(isAlikeButForRaces(real, SIMULATED)).toBe(isAlike);
});
