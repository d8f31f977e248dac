import { RuntimeException } from "../../jdk/exceptions.ts";

/** The root of the errors that a repository or Redis gives. */
export class DataAccessException extends RuntimeException {
  /** @internal */
  static override readonly className: string = "org.springframework.dao.DataAccessException";
}

/** A write broke a rule of the table, such as a unique key. */
export class DataIntegrityViolationException extends DataAccessException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.dao.DataIntegrityViolationException";
}

/** A write gave a unique key a value that another row has. */
export class DuplicateKeyException extends DataIntegrityViolationException {
  /** @internal */
  static override readonly className: string = "org.springframework.dao.DuplicateKeyException";
}

/** A finder that gives one value found several. */
export class IncorrectResultSizeDataAccessException extends DataAccessException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.dao.IncorrectResultSizeDataAccessException";
}

/** JPA was asked to update a row that does not exist. */
export class ObjectOptimisticLockingFailureException extends DataAccessException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.orm.ObjectOptimisticLockingFailureException";
}

/** No connection to the store could be had. */
export class DataAccessResourceFailureException extends DataAccessException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.dao.DataAccessResourceFailureException";
}

/** Redis cannot be reached. */
export class RedisConnectionFailureException extends DataAccessResourceFailureException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.data.redis.RedisConnectionFailureException";
}

/** Redis refused a command. */
export class RedisSystemException extends DataAccessException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.data.redis.RedisSystemException";
}

/** A transaction could not begin, for want of a connection. */
export class CannotCreateTransactionException extends RuntimeException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.transaction.CannotCreateTransactionException";
}

/** A transaction was to commit, but a part of it had failed, so it rolled back. */
export class UnexpectedRollbackException extends RuntimeException {
  /** @internal */
  static override readonly className: string =
    "org.springframework.transaction.UnexpectedRollbackException";
}
