app.routes(
  RouterFunctions.route()
    .GET("/wards/{ward}", (request) =>
      ServerResponse.ok().bodyValue(
        `The ward ${request.pathVariable("ward")}`,
      ),
    )
    .GET("/wards/all", () =>
      ServerResponse.ok().bodyValue("icu, general, maternity"),
    )
    .build(),
);
