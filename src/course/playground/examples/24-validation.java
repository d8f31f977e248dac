record Seats(@NotBlank String user, @Min(1) @Max(6) Integer count) {}

@RestController
class SeatController {
  @PostMapping("/seats")
  String book(@Valid @RequestBody Seats seats) {
    return seats.count() + " for " + seats.user();
  }
}

@RestControllerAdvice
class Errors {
  @ExceptionHandler
  ProblemDetail invalid(MethodArgumentNotValidException error) {
    FieldError first = error.getFieldError();
    return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST,
        first.getField() + " " + first.getDefaultMessage());
  }
}
