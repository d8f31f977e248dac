import type { ServerKind } from "../../trace/scenario.ts";
import type { SuppliedTypes } from "../model/unit.ts";
import type { JavaParser } from "../syntax/parser.ts";
import { dataLibrariesFor } from "./data-imports.ts";
import { PACKAGE, sourcesOf } from "./sources.ts";

export interface ProjectOptions {
  source: string;
  properties: string;
  propertiesFile: "application.properties" | "application.yaml";
  supplied: SuppliedTypes;
  /** The server that the playground's switch has chosen, if it has. */
  server?: ServerKind;
  /** The mocked services' hosts, and the port of 127.0.0.1 on which they will be served. */
  hosts: string[];
  port: number;
}

/** Spring Boot lets this file win over the program's own, as the switch does in the playground. */
const OVERRIDES = "src/main/resources/config/application.properties";

function serverProperties(server: ServerKind): string {
  return `spring.main.web-application-type=${server === "webflux" ? "reactive" : "servlet"}
spring.threads.virtual.enabled=${server === "virtual-threads"}
`;
}

/** A program as a Spring Boot project: each file's text, by its path. */
export function projectFiles(parser: JavaParser, options: ProjectOptions): Record<string, string> {
  const { hosts, port } = options;
  const onLoopback = (text: string): string =>
    hosts.reduce(
      (moved, host) => moved.replaceAll(`http://${host}`, `http://127.0.0.1:${port}/${host}`),
      text,
    );
  const { classes, mainClass } = sourcesOf(
    parser.parse(withTodaysNames(onLoopback(options.source))),
    options.supplied,
  );
  const usesLombok = [...classes.values()].some((text) => /\blombok\./.test(text));
  const usesKafka = [...classes.values()].some((text) => /\.kafka\./.test(text));
  return {
    "README.md": readme(hosts, port),
    "pom.xml": pom(
      mainClass,
      usesLombok,
      usesKafka,
      dataLibrariesFor([...classes.values()].join()),
    ),
    [`src/main/resources/${options.propertiesFile}`]: onLoopback(options.properties),
    ...(options.server && { [OVERRIDES]: serverProperties(options.server) }),
    ...Object.fromEntries(
      [...classes].map(([name, text]) => [
        `src/${/@Test\b/.test(text) ? "test" : "main"}/java/${PACKAGE}/${name}.java`,
        text,
      ]),
    ),
  };
}

/** Spring Boot 4 has Jackson 3 and Jakarta, where pasted code may name their forerunners. */
function withTodaysNames(source: string): string {
  return source
    .replace(/\bJsonProcessingException\b/g, "JacksonException")
    .replace(/\bcom\.fasterxml\.jackson\.(?=core|databind)/g, "tools.jackson.")
    .replace(/\bjavax\.annotation\.(?=PostConstruct|PreDestroy)/g, "jakarta.annotation.");
}

function readme(hosts: string[], port: number): string {
  return `# Your program from Fluxlab

A Spring Boot project. It needs JDK 21 or later, and Maven.

1. Serve the mocked services on this computer, with \`fluxlab services\`. Or, in a copy of Fluxlab's repository, run:

   \`\`\`sh
   npm install
   npm run services -- --port ${port}
   \`\`\`

2. Start the program, in this folder:

   \`\`\`sh
   mvn spring-boot:run
   \`\`\`

Its own endpoints, if it has any, answer at http://localhost:8080 unless it sets \`server.port\`. Ctrl+C stops it.

## What was changed

Each class has a file of its own in the package \`${PACKAGE}\`, with its imports. Loose statements are in a \`main\`, and the services' records are declared.

The services listen on 127.0.0.1 only, so their addresses were replaced:

| In Fluxlab | Here |
| --- | --- |
${hosts.map((host) => `| http://${host} | http://127.0.0.1:${port}/${host} |`).join("\n")}

\`mvn test\` runs its tests, if it has any. Repositories use H2 in memory, where R2DBC needs its tables in \`src/main/resources/schema.sql\`. Redis and MongoDB must be running on this computer.

Time is real here. A \`main\` that does not start Spring ends when its last line has run, even if a chain is still at work.
`;
}

function dependency(group: string, artifact: string, version?: string): string {
  return `
    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${artifact}</artifactId>${version ? `\n      <version>${version}</version>` : ""}
    </dependency>`;
}

function pom(
  mainClass: string,
  usesLombok: boolean,
  usesKafka: boolean,
  libraries: string[],
): string {
  const starters = [
    "webmvc",
    "webflux",
    "webclient",
    "restclient",
    "validation",
    ...(usesKafka ? ["kafka"] : []),
  ].map((name) => dependency("org.springframework.boot", `spring-boot-starter-${name}`));
  const others = libraries.map((library) =>
    dependency(...(library.split(":") as [string, string])),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>${PACKAGE}</groupId>
  <artifactId>${PACKAGE}</artifactId>
  <version>0.1.0</version>

  <properties>
    <java.version>21</java.version>
    <start-class>${PACKAGE}.${mainClass}</start-class>${usesLombok ? "\n    <maven.compiler.proc>full</maven.compiler.proc>" : ""}
  </properties>

  <dependencies>${[...starters, ...others].join("")}${usesLombok ? dependency("org.projectlombok", "lombok") : ""}
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
`;
}
