import type { ReactNode } from "react";
import { elementsIn, textOf } from "../../course/contents.ts";

/** A Markdown table, whose cells know their column's name for screens too narrow for columns. */
export function Table({ children }: { children?: ReactNode }) {
  const [head, body] = elementsIn(children);
  const [titles] = elementsIn(head.props.children);
  const columns = elementsIn(titles.props.children).map(({ props }) => textOf(props.children));
  return (
    <div className="article-table">
      <table>
        {head}
        <tbody>
          {elementsIn(body?.props.children).map((row) => (
            <tr key={row.key}>
              {elementsIn(row.props.children).map((cell, index) => (
                <td key={cell.key} data-column={columns[index]}>
                  {cell.props.children}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
