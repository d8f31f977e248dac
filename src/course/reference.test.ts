import { expect, test } from "vitest";
import reference from "virtual:fluxlab/reference";
import { run } from "../runner/run.ts";

const entries = reference.flatMap((type) => [
  type,
  ...type.members.map((member) => ({ ...member, name: `${type.name}.${member.name}` })),
]);

test("each of Mono's and Flux's operators has an example", () => {
  const operators = entries.filter(({ name }) => /^(Mono|Flux)\./.test(name));
  expect(operators.length).toBeGreaterThan(200);
  expect(operators.filter(({ program }) => !program).map(({ name }) => name)).toEqual([]);
});

test("each example of the reference runs to its end", async () => {
  const failures: string[] = [];
  for (const { name, program: source } of entries) {
    const { error } = source ? await run({ language: "typescript", source }) : { error: undefined };
    if (error) failures.push(`${name}: ${error.message}`);
  }
  expect(failures).toEqual([]);
});
