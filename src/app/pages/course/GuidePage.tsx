import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { links } from "../../links.ts";
import "./GuidePage.css";

const TABS = {
  Lessons: links.course,
  Problems: links.problems,
  "Mock exam": links.exam,
  "Missed questions": links.missed(),
  "Cheat sheet": links.cheatSheet(),
  Reference: links.reference(),
};

interface Props {
  title: string;
  lead?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The frame of the pages that span the course. */
export function GuidePage({ title, lead, className = "", children }: Props) {
  const [path] = useLocation();
  return (
    <div className="page guide">
      <title>{`${title} · Fluxlab`}</title>
      <nav aria-label="Course">
        {Object.entries(TABS).map(([name, to]) => (
          <Link key={to} to={to} aria-current={path.startsWith(to) ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      <div className={`stack ${className}`}>
        <h1>{title}</h1>
        {lead && <p className="guide-lead muted">{lead}</p>}
        {children}
      </div>
    </div>
  );
}
