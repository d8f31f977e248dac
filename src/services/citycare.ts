import type { ServiceData } from "../trace/scenario.ts";
import { json, orNotFound, type Resolvers, type Visit } from "./reply.ts";
import { fieldsOf } from "./request-body.ts";

const USUAL_FREE_BEDS = 11;

const PATIENTS = [
  { id: 1, name: "Meera", ward: "icu", insurance: { provider: "SafeLife", policy: "SL-2041" } },
  { id: 2, name: "Joseph", ward: "general" },
  { id: 3, name: "Farah", ward: "maternity", insurance: { provider: "Amber", policy: "AM-77" } },
];

export function citycare(data: ServiceData): Resolvers<"citycare.test"> {
  const freeBeds = new Map(Object.entries(data.freeBeds));
  let admissions = 0;
  return {
    "GET citycare.test/wards/{ward}/beds": ({ params: { ward } }) =>
      json({ ward, free: freeBeds.get(ward) ?? USUAL_FREE_BEDS }),
    "GET citycare.test/patients/{id}": (visit) => {
      const { id, name, ward } = patientOf(visit);
      return json({ id, name, ward });
    },
    "GET citycare.test/patients/{id}/insurance": (visit) => {
      const { insurance } = patientOf(visit);
      return insurance ? json(insurance) : { status: 204 };
    },
    "POST citycare.test/admissions": (visit) => {
      const fields = fieldsOf(visit, { patient: "string", ward: "string" });
      const admission = { id: ++admissions, ...fields };
      visit.keep("admission", admission);
      return json(admission, { status: 201 });
    },
    "POST citycare.test/audit": (visit) => {
      visit.keep("audit", fieldsOf(visit, { action: "string", patient: "string" }));
      return { status: 204 };
    },
  };
}

function patientOf({ params }: Visit) {
  return orNotFound(PATIENTS.find(({ id }) => String(id) === params.id));
}
