const Seats = record("Seats", { user: String, count: Number });

app.post("/seats", (request) => {
  const seats = Valid(request.body(Seats), {
    user: NotBlank(),
    count: [Min(1), Max(6)],
  });
  return `${seats.count} for ${seats.user}`;
});

app.exceptionHandler(MethodArgumentNotValidException, (error) => {
  const first = error.getFieldError();
  return ProblemDetail.forStatusAndDetail(
    HttpStatus.BAD_REQUEST,
    `${first.getField()} ${first.getDefaultMessage()}`,
  );
});
