import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import { annotation } from "../../jdk/reflect/definition.ts";
import { after } from "../../jdk/steps.ts";
import { CompletableFuture } from "../../reactor/concurrent/completable-future.ts";
import { world } from "../../simulation/world.ts";
import { Async } from "../server/async.ts";
import type { AnnotationRule } from "./rule.ts";

export const ASYNC_ANNOTATIONS: Record<string, AnnotationRule> = {
  EnableAsync: { attributes: [] },
  Async: {
    attributes: [],
    around({ target, app }, proceed) {
      const classes = [...app.classes.all.values()];
      if (!classes.some(({ definition }) => annotation(definition, "EnableAsync")))
        return proceed();
      // Spring Boot's pool gives way to any executor of the program's own.
      const beans = [...app.beans.definitions.values()];
      if (beans.some(({ type }) => /^Executor(Service)?$/.test(type.name)))
        throw notSimulated("@Async in a program with an Executor bean of its own");
      const { name } = target.returns;
      if (!/^(void|(Completable)?Future)$/.test(name))
        throw new IllegalArgumentException(
          `Invalid return type for async method (only Future and void supported): ${name}`,
        );
      // As in Spring, the pool's thread also waits for a future that the method returns.
      const result = Async(() =>
        after(proceed(), (own) => (own instanceof CompletableFuture ? own.join() : null)),
      )();
      if (name !== "void") return result;
      result.onResult(({ error }) => {
        const text = `Unexpected exception occurred invoking async method: ${target.name}\n${error?.getCause() ?? error}`;
        if (error)
          world().recorder.log({ text, level: "error", source: "framework", line: target.line });
      });
      return null;
    },
  },
};
