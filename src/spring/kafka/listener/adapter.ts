import { IllegalStateException } from "../../../jdk/exceptions.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import { caught, ListenerExecutionFailedException } from "../exceptions.ts";

/** Calls a program's listener, and wraps what it throws as Spring does. */
export function callListener(signature: string, call: () => unknown): unknown {
  function* steps(): Steps<unknown> {
    try {
      return yield call();
    } catch (thrown) {
      throw new ListenerExecutionFailedException(
        `Listener method '${signature}' threw exception`,
        caught(thrown),
      );
    }
  }
  return perform(steps());
}

export function missingAcknowledgment(): ListenerExecutionFailedException {
  const why = new IllegalStateException(
    "No Acknowledgment available as an argument, the listener container must have a MANUAL AckMode to populate the Acknowledgment.",
  );
  return new ListenerExecutionFailedException("invokeHandler Failed", why);
}
