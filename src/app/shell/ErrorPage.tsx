import { Link } from "wouter";
import { links } from "../links.ts";

/** A fault of the address, which reloading would not mend. */
export class PageError extends Error {
  constructor(
    readonly heading: string,
    message: string,
  ) {
    super(message);
  }
}

export function notFound(what: string): never {
  throw new PageError(`There is no such ${what}`, "The address may be mistyped or out of date.");
}

export function ErrorPage({ error }: { error: unknown }) {
  const isExplained = error instanceof PageError;
  const heading = isExplained ? error.heading : "This page could not be shown";

  return (
    <div className="page stack">
      <title>{`${heading} · Fluxlab`}</title>
      <h1>{heading}</h1>
      <p className="muted">{isExplained ? error.message : String(error)}</p>
      <div className="row">
        {!isExplained && (
          <button className="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        )}
        <Link className="button" to={links.course}>
          See the course
        </Link>
      </div>
    </div>
  );
}
