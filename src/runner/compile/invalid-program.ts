/** Why a program does not compile. */
export class InvalidProgram extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}
