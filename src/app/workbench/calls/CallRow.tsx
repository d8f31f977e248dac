import { useState } from "react";
import type { Exchange } from "../../../trace/exchange.ts";
import type { Call } from "../../../trace/scenario.ts";
import { clip } from "../clip.ts";
import { formatHeaders, parseHeaders } from "./headers.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

interface Props {
  call: Call;
  exchange?: Exchange;
  onChange: (call: Call) => void;
  onRemove: () => void;
}

export function CallRow({ call, exchange, onChange, onRemove }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div className="call-request">
        <select
          className="field mono"
          aria-label="Method"
          value={call.method}
          onChange={(event) => onChange({ ...call, method: event.target.value })}
        >
          {METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </select>
        <input
          className="field mono"
          aria-label="Path"
          spellCheck={false}
          autoCapitalize="off"
          value={call.path}
          onChange={(event) => onChange({ ...call, path: event.target.value })}
        />
        <button
          className="button quiet"
          aria-label="More: headers and body"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          More
        </button>
      </div>
      {isOpen && <CallDetails call={call} onChange={onChange} onRemove={onRemove} />}
      {exchange && <Answer exchange={exchange} showsHeaders={isOpen} />}
    </li>
  );
}

function CallDetails({ call, onChange, onRemove }: Props) {
  // Half a header cannot be stored, so the text is kept here while it is being typed.
  const [typed, setTyped] = useState<string>();
  const { badLine } = parseHeaders(typed ?? "");

  function editHeaders(text: string) {
    setTyped(text);
    onChange({ ...call, headers: parseHeaders(text).headers });
  }

  return (
    <div className="call-details">
      <label>
        Headers
        <textarea
          className="field mono"
          placeholder="Content-Type: application/json"
          spellCheck={false}
          value={typed ?? formatHeaders(call.headers)}
          onChange={(event) => editHeaders(event.target.value)}
          onBlur={() => badLine || setTyped(undefined)}
        />
      </label>
      <label>
        Body
        <textarea
          className="field mono"
          spellCheck={false}
          value={call.body ?? ""}
          onChange={(event) => onChange({ ...call, body: event.target.value || undefined })}
        />
      </label>
      {badLine && (
        <p className="call-problem">
          <code>{badLine}</code> is not sent. Write each header as <code>Name: value</code>.
        </p>
      )}

      <button className="button" onClick={onRemove}>
        Remove this request
      </button>
    </div>
  );
}

function Answer({ exchange, showsHeaders }: { exchange: Exchange; showsHeaders: boolean }) {
  const { status, start, end, responseBody, responseHeaders, error } = exchange;
  const isGood = status !== undefined && status < 400;
  return (
    <output className="call-answer">
      <span className="badge" data-tone={isGood ? "success" : "error"}>
        {status ?? "No answer"}
      </span>
      <pre>
        {showsHeaders && <div className="muted">{formatHeaders(responseHeaders)}</div>}
        {clip(responseBody || (status === undefined ? (error?.message ?? "") : "(empty body)"))}
      </pre>
      <span className="muted">{end === undefined ? "still waiting" : `${end - start} ms`}</span>
    </output>
  );
}
