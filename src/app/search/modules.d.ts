declare module "virtual:fluxlab/search-index" {
  /** MiniSearch's index, as JSON. */
  const index: string;
  export default index;
}
