/** A worker with all that it imports, as the text of one script. See scripts/bundle-worker.ts. */
declare module "*?worker-bundle" {
  const script: string;
  export default script;
}
