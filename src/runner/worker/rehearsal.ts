import type { Program } from "../../trace/program.ts";

/** Goes through the parts of the compiler and the runtime that most programs use. */
const source = `
  interface Tally { movie: string; votes?: number[] }
  const tallies: Tally[] = [{ movie: "ghost", votes: [1, 2] }];
  function votesOf({ movie, votes = [] }: Tally): string {
    if (votes.length > 0 && !movie) throw new Error("nameless");
    return \`\${movie}: \${votes.length * 2 + 1}\`;
  }
  tallies.forEach((tally: Tally) => votesOf(tally));
  const client = WebClient.builder().baseUrl("http://cinego.test").build();
  const rate = (movie: string): Mono<string> =>
    client.get().uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating)
      .timeout(Duration.ofSeconds(1))
      .retryWhen(Retry.fixedDelay(1, Duration.ofMillis(1)))
      .map((rating) => rating.movie)
      .onErrorReturn("none");
  app.get("/both/{movie}", (request) =>
    Mono.zip(rate(request.pathVariable("movie")), rate("ghost")).map((pair) => pair.getT1()));
  for (let turn = 0; turn < 2; turn++) {
    console.log((await curl("/both/silent-orbit")).body);
    await client.get().uri("/ratings").retrieve().bodyToFlux(Rating)
      .filter(() => true).flatMap((rating) => Mono.just(rating)).take(2).collectList().block();
    Flux.range(1, 2).subscribe((n) => console.log(n));
  }`;

export const REHEARSAL: Program = { language: "typescript", source };
