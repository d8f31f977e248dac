import { WORKER_NAME } from "../worker/protocol.ts";
import type { WorkerHandle, WorkerListener } from "../worker/supervisor.ts";
import type { BundleName } from "./bundle-choice.ts";

/** The sandbox attribute denies the app's storage. This denies the network, to workers too. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** The frame runs no program. It only starts workers, which take on its origin and its policy. */
const FRAME_SCRIPT = `
  const scripts = new Map();
  onmessage = ({ source, data: { name, script }, ports: [jobs, control] }) => {
    if (source !== parent) return;
    if (script) scripts.set(name, URL.createObjectURL(new Blob([script])));
    const worker = new Worker(scripts.get(name));
    worker.postMessage(null, [jobs]);
    worker.onerror = ({ message }) => control.postMessage(message ?? "It could not start.");
    control.onmessage = () => { worker.terminate(); control.close(); };
  };`;

/** Rejections are reported in order and later, so one of our own tells when all are in. */
const WORKER_START = `{
  const unhandled = new Map();
  const markers = new Map();
  addEventListener("rejectionhandled", ({ promise }) => unhandled.delete(promise));
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    const onMarker = markers.get(event.promise);
    if (markers.delete(event.promise)) onMarker([...unhandled.values()]);
    else unhandled.set(event.promise, event.reason);
  });
  addEventListener("message", ({ ports: [port] }) => ${WORKER_NAME}.start({
    onJob: (listener) => (port.onmessage = ({ data }) => listener(data)),
    send: port.postMessage.bind(port),
    watchRejections() {
      unhandled.clear();
      return () => new Promise((resolve) => markers.set(Promise.reject(), resolve));
    },
  }), { once: true });
}`;

/** A hidden frame with an origin of its own, from which nothing can be reached. */
export class Frame {
  private readonly element = document.createElement("iframe");
  private readonly loaded: Promise<unknown>;
  private readonly namesSent = new Set<BundleName>();
  private workers = 0;
  private isRetired = false;

  constructor() {
    const { element } = this;
    element.setAttribute("sandbox", "allow-scripts");
    element.style.display = "none";
    element.title = "Sandbox for programs";
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    this.loaded = new Promise((resolve) => element.addEventListener("load", resolve));
    document.body.append(element);
  }

  startWorker(name: BundleName, bundle: string, listener: WorkerListener): WorkerHandle {
    const jobs = new MessageChannel();
    const control = new MessageChannel();
    jobs.port1.onmessage = ({ data }) => listener.onReport(data);
    control.port1.onmessage = ({ data }) => listener.onLost(`The program's worker failed: ${data}`);
    const script = this.namesSent.has(name) ? undefined : `${bundle};${WORKER_START}`;
    this.namesSent.add(name);
    this.workers++;
    void this.loaded.then(() =>
      this.element.contentWindow?.postMessage({ name, script }, "*", [jobs.port2, control.port2]),
    );
    return {
      send: (job) => jobs.port1.postMessage(job),
      kill: () => {
        control.port1.postMessage("terminate");
        control.port1.close();
        jobs.port1.close();
        this.workers--;
        this.removeIfDone();
      },
    };
  }

  /** Removes the frame once its last worker has ended. */
  retire(): void {
    this.isRetired = true;
    this.removeIfDone();
  }

  private removeIfDone(): void {
    if (this.isRetired && this.workers === 0) this.element.remove();
  }
}
