import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { notSimulated } from "../../jdk/program-errors.ts";

type Direction = "ASC" | "DESC";

/** One field to sort by. */
export interface SortOrder {
  readonly property: string;
  readonly direction: Direction;
}

/** The order in which a repository gives its entities. */
export class Sort {
  /** For `Sort.by(Sort.Direction.DESC, "stars")`. */
  static readonly Direction = { ASC: "ASC", DESC: "DESC" } as const;
  /** For `Sort.by(Sort.Order.desc("stars"), Sort.Order.asc("title"))`. */
  static readonly Order = {
    asc: (property: string): SortOrder => ({ property, direction: "ASC" }),
    desc: (property: string): SortOrder => ({ property, direction: "DESC" }),
  };

  /** @internal */
  readonly orders: readonly SortOrder[];

  private constructor(orders: readonly SortOrder[]) {
    this.orders = orders;
  }

  /**
   * Sorts by these fields. It is ascending, unless a direction comes first.
   * @example console.log(Sort.by("stars").descending());
   */
  static by(...parts: (string | SortOrder)[]): Sort {
    const direction = parts[0] === "DESC" ? "DESC" : "ASC";
    const fields = parts[0] === direction ? parts.slice(1) : parts;
    return new Sort(
      fields.map((part) => (typeof part === "string" ? { property: part, direction } : part)),
    );
  }

  /** No order at all. */
  static unsorted(): Sort {
    return new Sort([]);
  }

  /** The same fields, from the least to the greatest. */
  ascending(): Sort {
    return new Sort(this.orders.map(({ property }) => Sort.Order.asc(property)));
  }

  /** The same fields, from the greatest to the least. */
  descending(): Sort {
    return new Sort(this.orders.map(({ property }) => Sort.Order.desc(property)));
  }

  /** Settles ties by another order. */
  and(other: Sort): Sort {
    return new Sort([...this.orders, ...other.orders]);
  }

  toString(): string {
    const parts = this.orders.map(({ property, direction }) => `${property}: ${direction}`);
    return parts.join(",") || "UNSORTED";
  }
}

/** Asks a repository for one page of its entities. */
export class PageRequest {
  private constructor(
    private readonly page: number,
    private readonly size: number,
    private readonly sort: Sort,
  ) {}

  /**
   * Pages count from 0.
   * @example console.log(PageRequest.of(0, 20, Sort.by("title")));
   */
  static of(page: number, size: number, ...order: [Sort] | string[]): PageRequest {
    if (page < 0) throw new IllegalArgumentException("Page index must not be less than zero");
    if (size < 1) throw new IllegalArgumentException("Page size must not be less than one");
    const [sort] = order;
    return new PageRequest(
      page,
      size,
      sort instanceof Sort ? sort : Sort.by(...(order as string[])),
    );
  }

  /** The first page of this size. */
  static ofSize(size: number): PageRequest {
    return PageRequest.of(0, size);
  }

  /** Which page it is, from 0. */
  getPageNumber(): number {
    return this.page;
  }

  /** The most entities on a page. */
  getPageSize(): number {
    return this.size;
  }

  /** How many entities come before this page. */
  getOffset(): number {
    return this.page * this.size;
  }

  /** The order of the entities. */
  getSort(): Sort {
    return this.sort;
  }

  /** The page after this one. */
  next(): PageRequest {
    return new PageRequest(this.page + 1, this.size, this.sort);
  }

  toString(): string {
    return `Page request [number: ${this.page}, size ${this.size}, sort: ${this.sort}]`;
  }
}

/** One page of entities, and how many there are in all. */
export class PageImpl<T> {
  constructor(
    private readonly content: T[],
    private readonly request: PageRequest,
    private readonly total: number,
  ) {}

  /** The entities on this page. */
  getContent(): T[] {
    return this.content;
  }

  /** Which page it is, from 0. */
  getNumber(): number {
    return this.request.getPageNumber();
  }

  /** The most entities on a page. */
  getSize(): number {
    return this.request.getPageSize();
  }

  /** The number of entities on all pages. */
  getTotalElements(): number {
    return this.total;
  }

  /** The number of pages. */
  getTotalPages(): number {
    return Math.ceil(this.total / this.getSize());
  }

  /** Whether a page follows this one. */
  hasNext(): boolean {
    return this.getNumber() + 1 < this.getTotalPages();
  }

  /** @internal */
  toJSON(): never {
    throw notSimulated("Writing a Page as JSON, rather than its getContent(),");
  }
}
