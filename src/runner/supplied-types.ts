// The records that the mocked services send and take. A program may use them without declaring them.
import { Double, record } from "../jdk/record.ts";
import { parseNumber, scalar } from "../spring/http/json/types.ts";

function parseInteger(text: string): number {
  if (!Number.isInteger(parseNumber(text))) throw new RangeError(text);
  return Number(text);
}

/** Java's `int`, which cannot be null. To the type checker it is a number like any other. */
const int = scalar("int", "whole", parseInteger) as unknown as NumberConstructor;

/** A film's rating, from `GET cinego.test/ratings/{movie}`. */
export const Rating = record("Rating", { movie: String, stars: Double, votes: int });
/** What `POST cinego.test/ratings/{movie}/reviews` takes. */
export const Review = record("Review", { user: String, stars: int });
/** A film of `GET cinego.test/catalogue` and `/search`. */
export const Film = record("Film", {
  id: int,
  title: String,
  genre: String,
  year: int,
  synopsis: String,
});
/** What `POST cinego.test/bookings` takes. */
export const BookingRequest = record("BookingRequest", { movie: String, user: String, seats: int });
/** Seats that were booked at CineGo. */
export const Booking = record("Booking", { id: int, movie: String, user: String, seats: int });
/** The free beds of a ward, from `GET citycare.test/wards/{ward}/beds`. */
export const Beds = record("Beds", { ward: String, free: int });
/** From `GET citycare.test/patients/{id}`. */
export const Patient = record("Patient", { id: int, name: String, ward: String });
/** From `GET citycare.test/patients/{id}/insurance`. */
export const Insurance = record("Insurance", { provider: String, policy: String });
/** What `POST citycare.test/admissions` takes. */
export const AdmissionRequest = record("AdmissionRequest", { patient: String, ward: String });
/** A patient's admission to a ward. */
export const Admission = record("Admission", { id: int, patient: String, ward: String });
/** What `POST citycare.test/audit` takes. */
export const AuditEntry = record("AuditEntry", { action: String, patient: String });
/** A customer, from `GET tiffinbox.test/users/{id}`. */
export const Customer = record("Customer", { id: int, name: String, city: String });
/** What `POST tiffinbox.test/kitchen/orders` takes. */
export const OrderRequest = record("OrderRequest", { dish: String, quantity: int });
/** An order at TiffinBox. */
export const Order = record("Order", { id: int, dish: String, quantity: int });
/** A delivery car, from `GET tiffinbox.test/cars`. */
export const Car = record("Car", { id: int, brand: String, color: String });

export type Rating = InstanceType<typeof Rating>;
export type Review = InstanceType<typeof Review>;
export type Film = InstanceType<typeof Film>;
export type BookingRequest = InstanceType<typeof BookingRequest>;
export type Booking = InstanceType<typeof Booking>;
export type Beds = InstanceType<typeof Beds>;
export type Patient = InstanceType<typeof Patient>;
export type Insurance = InstanceType<typeof Insurance>;
export type AdmissionRequest = InstanceType<typeof AdmissionRequest>;
export type Admission = InstanceType<typeof Admission>;
export type AuditEntry = InstanceType<typeof AuditEntry>;
export type Customer = InstanceType<typeof Customer>;
export type OrderRequest = InstanceType<typeof OrderRequest>;
export type Order = InstanceType<typeof Order>;
export type Car = InstanceType<typeof Car>;
