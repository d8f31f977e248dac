import type { Rule } from "../rule.ts";

const DEAD_LETTER_SUFFIX = /[._-](dlt|dlq|dead[._-]?letters?)$/i;

export const unreadDeadLetters: Rule = function* ({ trace: { kafka } }) {
  if (!kafka) return;
  const read = new Set(kafka.consumers.flatMap(({ topics }) => topics));
  const written = new Set(kafka.records.map(({ topic }) => topic));
  const unread = kafka.records.filter(
    ({ topic, origin }) => origin !== undefined && !read.has(topic),
  );
  for (const { topics, line } of kafka.consumers) {
    for (const topic of topics.filter(
      (name) => DEAD_LETTER_SUFFIX.test(name) && !written.has(name),
    )) {
      const source = topic.replace(DEAD_LETTER_SUFFIX, "");
      const letter = unread.find(({ origin }) => kafka.records[origin!].topic === source);
      if (!letter) continue;
      const history = topic.endsWith(".DLT")
        ? " The default suffix was .DLT until Spring Kafka 3.3 made it -dlt."
        : "";
      yield {
        line,
        message:
          `This listener reads ${topic}, which stays empty. The dead letters go to ${letter.topic}, ` +
          `and nothing reads that.${history} Listen on ${letter.topic}, or give the recoverer a destination.`,
      };
    }
  }
};
