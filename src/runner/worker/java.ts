import { fullRuntime } from "../full-runtime.ts";
import { loadJava } from "../java/compiler.ts";
import type { Connection } from "./protocol.ts";
import { serve } from "./serve.ts";

/** Goes through the parts of the translator and the runtime that most programs use. */
const REHEARSAL = `
  WebClient client = WebClient.builder().baseUrl("http://cinego.test").build();
  for (String movie : List.of("silent-orbit", "ghost")) {
    String text = client.get().uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating.class)
        .timeout(Duration.ofSeconds(1))
        .map(rating -> rating.movie() + ": " + rating.stars())
        .onErrorReturn("none")
        .block();
    System.out.println(text);
  }`;

export async function start(connection: Connection): Promise<void> {
  const engine = { compiler: await loadJava(), runtime: fullRuntime };
  serve(connection, engine, { language: "java", source: REHEARSAL });
}
