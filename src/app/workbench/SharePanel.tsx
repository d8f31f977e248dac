import { useEffect, useState } from "react";
import { pack, type Shared } from "../../progress/link.ts";
import { links } from "../links.ts";
import { Notice } from "../Notice.tsx";

/** The link follows the draft, so that what is copied is what is on the screen. */
export default function SharePanel({ language, draft }: Shared) {
  const [link, setLink] = useState<string | Error>("");
  const [copy, setCopy] = useState<{ link: string; outcome: string }>();

  useEffect(() => {
    let isCurrent = true;
    void pack({ language, draft })
      .then((packed) => `${location.origin}${location.pathname}#${links.shared(packed)}`)
      .catch((error: Error) => error)
      .then((made) => isCurrent && setLink(made));
    return () => {
      isCurrent = false;
    };
  }, [language, draft]);

  if (link instanceof Error) {
    return <Notice tone="error">This program cannot be shared. {link.message}</Notice>;
  }

  const copyLink = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, outcome: "Copied." });
    } catch {
      setCopy({ link, outcome: "The browser did not allow that. Select the link and copy it." });
    }
  };

  return (
    <div className="drawer-form">
      <p className="muted">
        The link itself holds the code, its language, its requests and its faults. Nothing is
        uploaded.
      </p>
      <input
        className="field mono"
        aria-label="Link"
        readOnly
        value={link}
        onFocus={(event) => event.target.select()}
      />
      <div className="row">
        <button className="button" onClick={() => void copyLink()}>
          Copy link
        </button>
        <output>{copy?.link === link && copy.outcome}</output>
      </div>
    </div>
  );
}
