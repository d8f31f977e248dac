import { fullRuntime } from "../full-runtime.ts";
import { loadJava } from "../java/compiler.ts";
import type { Connection } from "./protocol.ts";
import { serve } from "./serve.ts";

/** Goes through the parts of the translator and the runtime that most programs use. */
const REHEARSAL = `
  @RestController class Stars {
    private final WebClient client;
    Stars(WebClient.Builder builder) { client = builder.baseUrl("http://cinego.test").build(); }
    @GetMapping("/stars/{movie}") Mono<String> stars(@PathVariable String movie) {
      return client.get().uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating.class)
          .timeout(Duration.ofSeconds(1))
          .flatMap(rating -> Mono.just(rating.movie() + ": " + rating.stars()))
          .onErrorReturn("none");
    }
  }
  for (String movie : List.of("silent-orbit", "ghost")) {
    var call = WebClient.create("http://localhost:8080/stars/" + movie).get().retrieve();
    System.out.println(call.bodyToMono(String.class).block());
  }`;

export async function start(connection: Connection): Promise<void> {
  const engine = { compiler: await loadJava(), runtime: fullRuntime };
  serve(connection, engine, { language: "java", source: REHEARSAL });
}
