import { Fragment, memo } from "react";
import "./CodeBlock.css";
import { tokenize } from "./tokenize.ts";

/** Code to read, not to edit. It wraps, so that nothing hides off the side. */
export function CodeBlock({ source }: { source: string }) {
  return (
    <pre className="code-block">
      {source
        .trimEnd()
        .split("\n")
        .map((line, index) => (
          <div key={index}>
            {/* A chain reads best when it wraps before a call. */}
            {line.split(/(?<=\))(?=\.)/).map((part, index) => (
              <Fragment key={index}>
                {index > 0 && <wbr />}
                <ColouredLine text={part} />
              </Fragment>
            ))}
          </div>
        ))}
    </pre>
  );
}

export const ColouredLine = memo(function ColouredLine({ text }: { text: string }) {
  if (text === "") return <br />;
  return tokenize(text).map(({ text, kind }, index) =>
    kind ? (
      <span key={index} className={`token-${kind}`}>
        {text}
      </span>
    ) : (
      text
    ),
  );
});
