import type { MDXContent } from "mdx/types";
import { Children, isValidElement, type ReactElement, type ReactNode } from "react";

interface Props {
  children?: ReactNode;
  href?: string;
  name?: string;
  title?: string;
}

/** The text from one heading to the next. The opening words have no heading. */
export interface Section {
  heading?: string;
  paragraphs: string[];
}

export interface Contents {
  sections: Section[];
  examples: string[];
  links: string[];
}

const TAGS = { Example: "Example", Try: "Try", Reveal: "Reveal" };

/** What an MDX text holds, read without drawing it. */
export function contentsOf(Text: MDXContent): Contents {
  const root = Text({ components: TAGS as never }) as ReactElement<Props>;
  const blocks = typeof root.type === "string" ? [root] : elementsIn(root.props.children);
  const sections: Section[] = [{ paragraphs: [] }];
  for (const block of blocks) {
    const text = `${block.props.title ?? ""} ${textOf(block)}`.trim();
    if (block.type === "h2" || block.type === "h3")
      sections.push({ heading: text, paragraphs: [] });
    else if (text) sections.at(-1)!.paragraphs.push(text);
  }
  const all = blocks.flatMap(withDescendants);
  return {
    sections,
    examples: all.flatMap(({ type, props }) => (type === "Example" ? props.name! : [])),
    links: all.flatMap(({ props }) => props.href ?? []),
  };
}

export function textOf(node: ReactNode): string {
  const parts = Children.toArray(node).map((child) => {
    if (!isValidElement<Props>(child)) return String(child);
    const isCell = child.type === "td" || child.type === "th";
    return textOf(child.props.children) + (isCell ? " · " : "");
  });
  return parts.join("");
}

export function elementsIn(node: ReactNode): ReactElement<Props>[] {
  return Children.toArray(node).filter(isValidElement<Props>);
}

function withDescendants(element: ReactElement<Props>): ReactElement<Props>[] {
  return [element, ...elementsIn(element.props.children).flatMap(withDescendants)];
}
