import type { MDXComponents, MDXContent } from "mdx/types";
import type { ReactNode } from "react";
import { textOf } from "../../course/contents.ts";
import { anchorOf } from "../links.ts";
import "./Article.css";
import { Table } from "./Table.tsx";

/** A heading that links can lead to. */
function anchored(Heading: "h2" | "h3") {
  return ({ children }: { children?: ReactNode }) => (
    <Heading id={anchorOf(textOf(children))} tabIndex={-1}>
      {children}
    </Heading>
  );
}

const COMPONENTS = {
  h2: anchored("h2"),
  h3: anchored("h3"),
  table: Table,
  Try: ({ children }: { children: ReactNode }) => (
    <div className="article-try">
      <strong>Try it</strong>
      <div>{children}</div>
    </div>
  ),
  Reveal: ({ title, children }: { title: string; children: ReactNode }) => (
    <details className="article-reveal">
      <summary>{title}</summary>
      {children}
    </details>
  ),
};

/** Draws the course's MDX, with the components that every text may use. */
export function Article({ Text, components }: { Text: MDXContent; components?: MDXComponents }) {
  return (
    <div className="article">
      <Text components={{ ...COMPONENTS, ...components }} />
    </div>
  );
}
