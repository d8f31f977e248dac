import { notSimulated } from "../../jdk/program-errors.ts";

/** Makes methods that Reactor has, and Fluxlab has not, say so. They stay out of the types. */
export function notSimulatedOn(target: object, owner: string, methods: readonly string[]): void {
  for (const method of methods) {
    const value = (): never => {
      throw notSimulated(`${owner}.${method}`);
    };
    Object.defineProperty(target, method, { value });
  }
}

/** Refuses an overload that Reactor has, so that its extra argument is not silently ignored. */
export function refuseForm(isUsed: boolean, form: string): void {
  if (isUsed) throw notSimulated(form);
}
