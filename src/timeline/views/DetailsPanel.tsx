import { useRef } from "react";
import type { Details } from "../explain/details.ts";
import { formatTime, phrase } from "../format.ts";
import { IconButton } from "./IconButton.tsx";
import "./details.css";

interface Props {
  details: Details;
  onStep(step: number): void;
  onClose(): void;
}

export function DetailsPanel({ details, onStep, onClose }: Props) {
  const { title, line, facts, reason, causes, messages } = details;
  const story = causes?.links.filter(({ text }, index) => index > 0 || text !== title) ?? [];
  const panel = useRef<HTMLElement>(null);

  // The button that was pressed goes away, so the focus needs somewhere else to be.
  function goBack(step: number): void {
    panel.current!.focus({ preventScroll: true });
    panel.current!.scrollTop = 0;
    onStep(step);
  }

  return (
    <section className="tl-details" aria-label="Details" tabIndex={-1} ref={panel}>
      <header>
        <div aria-live="polite">
          <p className="tl-details-title">{title}</p>
          <p className="tl-facts">{phrase(...facts, line !== undefined && `line ${line}`)}</p>
        </div>
        <IconButton icon="close" label="Close details" onClick={onClose} />
      </header>
      <div className="tl-details-body">
        <div>
          <p className="tl-label">
            Why did this happen? {story.length > 1 && <span>Nearest cause first</span>}
          </p>
          {reason && <p>{reason}</p>}
          {!reason && !causes && (
            <p>It came after the recording was cut, so its causes are not known.</p>
          )}
          {!reason && causes && story.length === 0 && <p>Nothing earlier in the run led to it.</p>}
          {causes && (
            <ol className="tl-causes" aria-label="Causes">
              {story.map(({ step, at, text }) => (
                <li key={step}>
                  <button type="button" onClick={() => goBack(step)}>
                    <time>{formatTime(at)}</time>
                    <span>{text}</span>
                  </button>
                </li>
              ))}
              {causes.hasEarlier && (
                <li className="tl-facts">Select the last to go further back.</li>
              )}
            </ol>
          )}
        </div>
        {messages.length > 0 && (
          <div>
            {messages.map((message) => (
              <div key={message.title}>
                <p className="tl-label">{message.title}</p>
                <pre>{message.text}</pre>
              </div>
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
