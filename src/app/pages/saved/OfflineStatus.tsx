import { useEffect, useState } from "react";
import { canWorkOffline } from "../../offline.ts";

const WORDS = {
  impossible:
    "This copy of Fluxlab needs its server. A browser keeps a site for offline use only from an " +
    "https:// address or from localhost, and some do not in a private window.",
  copying: "Fluxlab is being copied to this browser. Stay online until this says that it is ready.",
  ready: "Ready: the whole course, with the editor, now works in this browser without a network.",
  outdated:
    "Ready to work offline. A new release has been downloaded too, and starts once you have " +
    "closed every Fluxlab tab. Your work is kept.",
};

export function OfflineStatus() {
  const [state, setState] = useState<keyof typeof WORDS>(canWorkOffline ? "copying" : "impossible");
  useEffect(() => {
    if (!canWorkOffline) return;
    void navigator.serviceWorker.ready.then(({ waiting }) =>
      setState(waiting ? "outdated" : "ready"),
    );
  }, []);
  return <output>{WORDS[state]}</output>;
}
