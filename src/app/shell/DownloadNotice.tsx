import { useEffect, useState } from "react";
import { Notice } from "../Notice.tsx";

/** Without a service worker, a tab can ask for a file that the host no longer has. */
export function DownloadNotice() {
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const listener = () => setFailed(true);
    addEventListener("vite:preloadError", listener);
    return () => removeEventListener("vite:preloadError", listener);
  }, []);

  if (!hasFailed) return null;
  return (
    <Notice
      tone="warning"
      actions={
        <button className="button" onClick={() => location.reload()}>
          Reload Fluxlab
        </button>
      }
    >
      Part of Fluxlab could not be downloaded: the network is down, or there is a new release. Your
      saved work is still here after a reload.
    </Notice>
  );
}
