import { Link } from "wouter";
import { links } from "../links.ts";

class NotFound extends Error {}

export function notFound(what: string): never {
  throw new NotFound(`There is no such ${what}`);
}

export function ErrorPage({ error }: { error: unknown }) {
  const isNotFound = error instanceof NotFound;
  const heading = isNotFound ? error.message : "This page could not be shown";

  return (
    <div className="page stack">
      <title>{`${heading} · Fluxlab`}</title>
      <h1>{heading}</h1>
      <p className="muted">
        {isNotFound ? "The address may be mistyped or out of date." : String(error)}
      </p>
      <div className="row">
        {!isNotFound && (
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
