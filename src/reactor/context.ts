/** Values that travel up a chain with the subscription. */
export class Context {
  static empty(): Context {
    return new Context();
  }
}
