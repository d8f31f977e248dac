import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useLocation, useRouter } from "wouter";
import { keepOfflineWhenQuiet } from "../offline.ts";
import { destinationOf, type Destination } from "../routes.tsx";
import { ErrorPage } from "./ErrorPage.tsx";

/** The page at the address. The page before it stays until the new one has loaded. */
export function CurrentPage() {
  const [path] = useLocation();
  const { parser } = useRouter();
  const [shown, setShown] = useState<Destination & { path: string }>();
  const [scrolledTo] = useState(() => new Map<string, number>());
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    let isCurrent = true;
    void destinationOf(path, parser)
      .catch((error: unknown) => ({ page: <ErrorPage error={error} /> }))
      .then((destination) => isCurrent && setShown({ ...destination, path }));
    return () => {
      isCurrent = false;
      scrolledTo.set(path, scrollY);
    };
  }, [path, parser, scrolledTo]);

  const hasShownAPage = shown !== undefined;
  useEffect(() => (hasShownAPage ? keepOfflineWhenQuiet() : undefined), [hasShownAPage]);

  useLayoutEffect(() => {
    if (!shown) return;
    const heading = shown.section && document.getElementById(shown.section);
    if (heading) heading.scrollIntoView();
    else scrollTo(0, scrolledTo.get(shown.path) ?? 0);
    // After a link, keyboard and screen reader users go on from the new content.
    if (scrolledTo.size > 0) (heading || main.current)?.focus({ preventScroll: true });
  }, [shown, scrolledTo]);

  return (
    <main ref={main} tabIndex={-1}>
      <ErrorBoundary FallbackComponent={ErrorPage} resetKeys={[shown]}>
        {shown?.page ?? <p className="loading">Loading…</p>}
      </ErrorBoundary>
    </main>
  );
}
