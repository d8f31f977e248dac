// Kafka's names, as a program sees them.
export { ByteArray, ByteBuffer } from "./bytes.ts";
export { ConsumerConfig, ProducerConfig } from "./config.ts";
export {
  ExponentialBackOff,
  ExponentialBackOffWithMaxRetries,
  FixedBackOff,
} from "./errors/back-off.ts";
export { DeadLetterPublishingRecoverer } from "./errors/dead-letters.ts";
export { DefaultErrorHandler } from "./errors/error-handler.ts";
export {
  DltStrategy,
  SameIntervalTopicReuseStrategy,
  TopicSuffixingStrategy,
} from "./errors/retry-topics.ts";
export {
  CommitFailedException,
  ConversionException,
  DeserializationException,
  KafkaException,
  KafkaProducerException,
  ListenerExecutionFailedException,
  MessageConversionException,
  MethodArgumentResolutionException,
  SerializationException,
} from "./exceptions.ts";
export { KafkaHeaders, RecordHeader, RecordHeaders, RetryTopicHeaders } from "./headers.ts";
export { kafka } from "./kafka.ts";
export { AckMode, type Acknowledgment } from "./listener/endpoint.ts";
export { DefaultKafkaProducerFactory, KafkaTemplate } from "./producer/template.ts";
export { ConsumerRecord, ProducerRecord, SendResult, TopicPartition } from "./records.ts";
export { ErrorHandlingDeserializer } from "./serialization/configured.ts";
export { JacksonJsonDeserializer, JacksonJsonSerializer } from "./serialization/json.ts";
export * from "./serialization/plain.ts";
export { NewTopic, TopicBuilder } from "./topics.ts";
