import { Link } from "wouter";
import { slots } from "../../progress/format.ts";
import { links } from "../links.ts";
import { useStored } from "../storage.ts";

export function ContinueLink() {
  const visit = useStored(slots.lastVisit());
  return (
    <Link className="button primary large wraps" to={visit?.path ?? links.lesson("webclient-tour")}>
      {visit ? `Continue: ${visit.title}` : "Start the first lesson"}
    </Link>
  );
}
