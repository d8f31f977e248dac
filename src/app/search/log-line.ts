/** What differs from one production log to the next, and so says nothing of the cause. */
const NOISE = [
  // Stack frames, and Reactor's own lines among them.
  /\bat [\w$./<>@-]+\([^()]*\)(?: ~?\[[^\]]*\])?/g,
  /\.\.\. \d+ (?:more|common frames omitted)/g,
  /Suppressed: The stacktrace has been enhanced by Reactor[^:]*:/g,
  /Error has been observed at the following site\(s\):|Original Stack Trace:|Caused by:/g,
  /\*__checkpoint[^[]{0,300}\[\w+\]/g,
  // The start of a log line: its time, and Spring Boot's process, thread and logger.
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z|[+-]\d\d:?\d\d)?/g,
  /\d+ --- (?:\[[^\]]*\] *)*\S+ +:/g,
  // What Tomcat and WebFlux write around any exception that reaches them.
  /Servlet\.service\(\) for servlet .{0,200}? threw exception|Request processing failed|with root cause/g,
  /(?:\[[\w-]+\] +)?\d{3} Server Error for HTTP \w+ "[^"]*"/g,
  // The message of an exception that has none.
  /(?<=Exception): null\b/g,
  /\b(?:ERROR|WARN|INFO|DEBUG)\b/g,
  /\bhttps?:\/\/[^\s"',]+/g,
  // Packages, as in `java.lang.`.
  /\b(?:[a-z]\w*\.){2,}(?=[A-Z])/g,
];

/** Stack traces can be megabytes long, and their first lines say what happened. */
const MOST_CHARACTERS = 20_000;

export function withoutNoise(query: string): string {
  const text = query.slice(0, MOST_CHARACTERS).replaceAll(/\\[nt]/g, " ");
  return NOISE.reduce((rest, noise) => rest.replaceAll(noise, " "), text);
}
