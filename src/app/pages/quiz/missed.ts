import { slots } from "../../../progress/format.ts";
import { store } from "../../storage.ts";

/** A question stays among the missed ones until it is answered rightly, anywhere. */
export function noteOutcomes(outcomes: { id: string; isRight: boolean }[]): void {
  store.update(slots.missed(), (missed = []) => [
    ...missed.filter((id) => !outcomes.some((outcome) => outcome.id === id)),
    ...outcomes.filter(({ isRight }) => !isRight).map(({ id }) => id),
  ]);
}
