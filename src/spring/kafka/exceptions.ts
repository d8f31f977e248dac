import { RuntimeException, type Throwable } from "../../jdk/exceptions.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { world } from "../../simulation/world.ts";

/** The root of Spring Kafka's exceptions. */
export class KafkaException extends RuntimeException {
  static override readonly className: string = "org.springframework.kafka.KafkaException";
}

/** What the future of a failed send ends with. Its cause says why. */
export class KafkaProducerException extends KafkaException {
  static override readonly className: string =
    "org.springframework.kafka.core.KafkaProducerException";
}

/** What an error handler is given. The listener's own exception is its cause. */
export class ListenerExecutionFailedException extends KafkaException {
  static override readonly className: string =
    "org.springframework.kafka.listener.ListenerExecutionFailedException";

  constructor(
    message: string,
    cause: Throwable,
    private readonly groupId: string | null = null,
  ) {
    super(message, cause);
  }

  /** The group whose listener failed. */
  getGroupId(): string | null {
    return this.groupId;
  }
}

/** Put around a listener's failure where there are retry topics. */
export class TimestampedException extends KafkaException {
  static override readonly className: string =
    "org.springframework.kafka.listener.TimestampedException";
}

/** What an `ErrorHandlingDeserializer` makes of a record that cannot be read. It is never retried. */
export class DeserializationException extends KafkaException {
  static override readonly className: string =
    "org.springframework.kafka.support.serializer.DeserializationException";

  constructor(
    message: string,
    private readonly data: number[],
    private readonly isOfKey: boolean,
    cause: Throwable,
  ) {
    super(message, cause);
  }

  /** The bytes that could not be read. */
  getData(): number[] {
    return this.data;
  }

  /** Whether they were the key's, and not the value's. */
  isKey(): boolean {
    return this.isOfKey;
  }
}

/** A record could not be converted by a message converter. It is never retried. */
export class ConversionException extends KafkaException {
  static override readonly className: string =
    "org.springframework.kafka.support.converter.ConversionException";
}

/** A record's value is not of the type that the listener takes. It is never retried. */
export class MessageConversionException extends RuntimeException {
  static override readonly className: string =
    "org.springframework.messaging.converter.MessageConversionException";
}

/** A listener's parameter has no value, such as a header that the record lacks. */
export class MessageHandlingException extends RuntimeException {
  static override readonly className: string =
    "org.springframework.messaging.MessageHandlingException";
}

/** A listener's parameter could not be filled. It is never retried. */
export class MethodArgumentResolutionException extends RuntimeException {
  static override readonly className: string =
    "org.springframework.messaging.handler.invocation.MethodArgumentResolutionException";
}

/** A record has a null value, and the listener's payload is required. */
export class MethodArgumentNotValidException extends MethodArgumentResolutionException {
  static override readonly className: string =
    "org.springframework.messaging.handler.annotation.support.MethodArgumentNotValidException";
}

/** A key or a value could not be turned into bytes, or back. */
export class SerializationException extends RuntimeException {
  static override readonly className: string =
    "org.apache.kafka.common.errors.SerializationException";
}

/** The connection to the broker broke before it answered. */
export class NetworkException extends RuntimeException {
  static override readonly className: string = "org.apache.kafka.common.errors.NetworkException";
}

/** A topic's name has characters that Kafka does not allow. */
export class InvalidTopicException extends RuntimeException {
  static override readonly className: string =
    "org.apache.kafka.common.errors.InvalidTopicException";
}

/** A setting has a value that Kafka does not allow. */
export class ConfigException extends RuntimeException {
  static override readonly className: string = "org.apache.kafka.common.config.ConfigException";
}

/** A consumer tried to commit after the group had given its partitions away. */
export class CommitFailedException extends RuntimeException {
  static override readonly className: string =
    "org.apache.kafka.clients.consumer.CommitFailedException";
}

/** Fewer bytes are left than the number needs. */
export class BufferUnderflowException extends RuntimeException {
  static override readonly className: string = "java.nio.BufferUnderflowException";
}

/** The exception inside Spring's wrappers. */
export function unwrapped(error: Throwable): Throwable {
  const isWrapper =
    error instanceof ListenerExecutionFailedException || error instanceof TimestampedException;
  const cause = error.getCause();
  return isWrapper && cause ? unwrapped(cause) : error;
}

/** What Java's `catch` would get. The end of the run and a mistake in the program pass it by. */
export function caught(thrown: unknown): Throwable {
  const error = world().ended ? undefined : asThrowable(thrown);
  if (!error) throw thrown;
  return error;
}
