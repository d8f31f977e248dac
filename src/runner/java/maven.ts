import { strToU8, zipSync } from "fflate";
import { projectFiles } from "../../java/maven/project.ts";
import { sharedParser } from "../../java/syntax-errors.ts";
import { SERVICES } from "../../services/catalog.ts";
import { isYaml } from "../../spring/boot/environment.ts";
import type { Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";
import { tidy } from "../compile/tidy.ts";
import { SUPPLIED } from "./supplied.ts";

const SERVICES_PORT = 9090;

/** A Java program as a zipped Spring Boot project. It rejects one that has a syntax error. */
export async function mavenProject(
  { source, properties = "", server }: Program & Pick<Scenario, "server">,
  port = SERVICES_PORT,
): Promise<Uint8Array> {
  const files = projectFiles(await sharedParser(), {
    source: tidy(source),
    properties: tidy(properties),
    propertiesFile: isYaml(properties) ? "application.yaml" : "application.properties",
    supplied: SUPPLIED,
    server,
    hosts: SERVICES.map(({ host }) => host),
    port,
  });
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [`playground/${path}`, strToU8(text)]),
    ),
  );
}
