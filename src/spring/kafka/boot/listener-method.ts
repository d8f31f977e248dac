/* Calls a `@KafkaListener` or `@DltHandler` method, with its parameters filled from a record. */
import type { Throwable } from "../../../jdk/exceptions.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import {
  annotation,
  erased,
  type Instance,
  type JavaClass,
  type Method,
  type Parameter,
} from "../../../jdk/reflect/definition.ts";
import { isInstance } from "../../../jdk/reflect/overloads.ts";
import { after } from "../../../jdk/steps.ts";
import type { Application } from "../../boot/application.ts";
import { advised } from "../../boot/proxy.ts";
import { mistake } from "../../boot/rule.ts";
import { ByteArray, isByteArray } from "../bytes.ts";
import type { AnyRecord } from "../errors/dead-letters.ts";
import {
  ListenerExecutionFailedException,
  MessageConversionException,
  MessageHandlingException,
  MethodArgumentNotValidException,
} from "../exceptions.ts";
import { KafkaHeaders } from "../headers.ts";
import { callListener, missingAcknowledgment } from "../listener/adapter.ts";
import type { Listen } from "../listener/endpoint.ts";
import { javaClassOf, javaNameOf } from "../serialization/serializer.ts";

const RECEIVED: Record<string, Listen | undefined> = {
  [KafkaHeaders.RECEIVED_TOPIC]: (record) => record.topic(),
  [KafkaHeaders.RECEIVED_KEY]: (record) => record.key(),
  [KafkaHeaders.RECEIVED_PARTITION]: (record) => record.partition(),
  [KafkaHeaders.RECEIVED_TIMESTAMP]: (record) => record.timestamp(),
  [KafkaHeaders.OFFSET]: (record) => record.offset(),
  [KafkaHeaders.GROUP_ID]: (_record, _acknowledgment, groupId) => groupId,
  [KafkaHeaders.ACKNOWLEDGMENT]: (_record, acknowledgment) => acknowledgment,
};

const FULL_NAMES: Record<string, string | undefined> = {
  ConsumerRecord: "org.apache.kafka.clients.consumer.ConsumerRecord",
  Acknowledgment: "org.springframework.kafka.support.Acknowledgment",
  Mono: "reactor.core.publisher.Mono",
};

const NOT_SIMULATED =
  /^(List|Consumer|ConsumerRecords|ConsumerRecordMetadata|Message|MessageHeaders)$/;

const notInvoked = (cause: Throwable): Throwable =>
  new ListenerExecutionFailedException(
    "Listener method could not be invoked with the incoming message",
    cause,
  );

export function listenerMethod(method: Method, bean: Instance, app: Application): Listen {
  const readers = method.parameters.map((parameter) => readerFor(parameter, app));
  const signature = signatureOf(method, bean, app);
  const call = advised(method, bean, app);
  const hasResult = /^(Mono|CompletableFuture)$/.test(method.returns.name);
  return (...given) => {
    const args = readers.map((read) => read(...given));
    return callListener(signature, () =>
      hasResult ? call(...args) : after(call(...args), () => null),
    );
  };
}

/** As `Method.toGenericString` gives it. */
function signatureOf(
  { modifiers, returns, name, parameters }: Method,
  bean: Instance,
  app: Application,
): string {
  const spell = ({ name: type, args }: Parameter["type"]): string => {
    if (type === "[]") return `${spell(args![0])}[]`;
    const found = /^[a-z]+$/.test(type) ? undefined : app.classes.find(type);
    const full = FULL_NAMES[type] ?? (found ? javaNameOf(found) : type);
    return args ? `${full}<${args.map(spell).join(", ")}>` : full;
  };
  const owner = (bean.constructor as JavaClass).className;
  return [
    ...modifiers,
    spell(returns),
    `${owner}.${name}(${parameters.map(({ type }) => spell(type))})`,
  ].join(" ");
}

function readerFor(parameter: Parameter, app: Application): Listen {
  const { name } = parameter.type;
  const header = annotation(parameter, "Header");
  if (header) return headerReader(parameter, header, app);
  if (name === "ConsumerRecord") return (record) => record;
  if (NOT_SIMULATED.test(name))
    throw mistake(notSimulated(`A listener's parameter of type ${name}`).message, parameter);
  if (name === "Acknowledgment") {
    return (_record, acknowledgment) => {
      if (!acknowledgment) throw missingAcknowledgment();
      return acknowledgment;
    };
  }
  const isRequired = annotation(parameter, "Payload")?.required !== false;
  const convert = converterFor(parameter, app);
  return (record: AnyRecord) => {
    if (record.value() !== null) return convert(record.value());
    if (isRequired)
      throw notInvoked(new MethodArgumentNotValidException("Payload value must not be empty"));
    return null;
  };
}

function headerReader(
  parameter: Parameter,
  values: Record<string, unknown>,
  app: Application,
): Listen {
  const name = String(values.name ?? values.value ?? parameter.name);
  const convert = converterFor(parameter, app);
  const isNumber = /^(int|long|Integer|Long)$/.test(parameter.type.name);
  const fromRecord: Listen = (record) => {
    const header = record.headers().lastHeader(name);
    return header && (isNumber ? header.text() : header.value());
  };
  return (...given) => {
    const value = (RECEIVED[name] ?? fromRecord)(...given) ?? values.defaultValue ?? null;
    if (value !== null) return convert(value);
    if (values.required === false) return null;
    throw notInvoked(
      new MessageHandlingException(
        `Missing header '${name}' for method parameter type [${erased(parameter.type)}]`,
      ),
    );
  };
}

/** Spring converts between text, bytes and numbers. It does not read JSON here: that is a deserializer's job. */
function converterFor({ type }: Parameter, app: Application): (value: unknown) => unknown {
  const wanted = app.classes.find(type.name) as { parse?(text: string): unknown } | undefined;
  const isBytes = erased(type) === "byte[]";
  return (given) => {
    if (isBytes && typeof given === "string") return ByteArray.of(given);
    if (isBytes ? isByteArray(given) : !wanted || isInstance(given, wanted)) return given;
    const value = isByteArray(given) ? ByteArray.text(given) : given;
    if (type.name === "String" && typeof value !== "object") return String(value);
    const refusal = `Cannot convert from [${javaClassOf(given)}] to [${isBytes ? "[B" : javaNameOf(wanted)}]`;
    try {
      if (typeof value !== "object" && wanted?.parse) return wanted.parse(String(value));
    } catch {
      // Reported below, as any other value that does not fit.
    }
    throw notInvoked(
      new MessageConversionException(
        "Cannot handle message",
        new MessageConversionException(refusal),
      ),
    );
  };
}
