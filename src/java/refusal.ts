/** A program that does not compile, or that uses what lies outside the subset. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export function outsideSubset(what: string, { line }: { line: number }): Refusal {
  return new Refusal(`${what} is not simulated in Fluxlab.`, line);
}
