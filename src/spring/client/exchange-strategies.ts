import { DEFAULT_LIMIT } from "../http/codec/decoders.ts";

/** The settings of the codecs that turn bodies into values. */
export interface CodecConfigurer {
  defaultCodecs(): {
    /** The most bytes of a body, or of one element, to hold in memory. -1 is no limit. */
    maxInMemorySize(bytes: number): void;
  };
}

/** A set of codecs with their settings, for `WebClient.builder().exchangeStrategies(…)`. */
export class ExchangeStrategies {
  /** @internal */
  limit = DEFAULT_LIMIT;

  /** Begins with the default codecs. */
  static builder(): ExchangeStrategies {
    return new ExchangeStrategies();
  }

  /** The default codecs, which hold at most 256 KB. */
  static withDefaults(): ExchangeStrategies {
    return new ExchangeStrategies();
  }

  /** Lets a function change the codecs' settings. */
  codecs(change: (codecs: CodecConfigurer) => void): this {
    const maxInMemorySize = (bytes: number): void =>
      void (this.limit = bytes < 0 ? Infinity : bytes);
    change({ defaultCodecs: () => ({ maxInMemorySize }) });
    return this;
  }

  /** Finishes the set. */
  build(): ExchangeStrategies {
    return Object.assign(new ExchangeStrategies(), this);
  }
}
