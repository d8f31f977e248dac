import { RuntimeException, type Throwable } from "../../jdk/exceptions.ts";
import { type Stage, stage } from "../core/stage.ts";

/** Reactor's traceback: one suppressed exception that lists the checkpoints an error has passed. */
class OnAssemblyException extends RuntimeException {
  static override readonly className: string =
    "reactor.core.publisher.FluxOnAssembly$OnAssemblyException";

  readonly sites: string[] = [];

  override getMessage(): string {
    const lines = this.sites.map(
      (site, index) => `\t${index === 0 ? "*__" : "|_ "}checkpoint ⇢ ${site}\n`,
    );
    return `\nError has been observed at the following site(s):\n${lines.join("")}Original Stack Trace:`;
  }
}

/** Without a description, the site is the program's line. */
export function checkpoint<T>(source: Stage<T>, description?: string | null): Stage<T> {
  return stage((out) => {
    const error = (failure: Throwable): void => {
      let traceback = failure.getSuppressed().find((other) => other instanceof OnAssemblyException);
      if (!traceback) failure.addSuppressed((traceback = new OnAssemblyException()));
      traceback.sites.push(description ?? `line ${out.link.owner?.line}`);
      out.error(failure);
    };
    out.forward(source, { error });
  });
}
