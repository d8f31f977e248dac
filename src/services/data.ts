import type { Scenario, ServiceData } from "../trace/scenario.ts";

const USUAL: ServiceData = {
  ratings: {
    "monsoon-express": { movie: "Monsoon Express", stars: 4.3, votes: 1820 },
    "silent-orbit": { movie: "The Silent Orbit", stars: 3.9, votes: 940 },
    "slow-film": { movie: "Slow Film", stars: 4.0, votes: 12 },
  },
  freeBeds: { icu: 2 },
  menu: ["Dal Rice", "Paneer Thali"],
  etaMinutes: 35,
  token: "cinego-token",
};

/** The usual data with the scenario's changes. Films and wards that it leaves out stay. */
export function dataFor({ data }: Scenario): ServiceData {
  return {
    ratings: { ...USUAL.ratings, ...data?.ratings },
    freeBeds: { ...USUAL.freeBeds, ...data?.freeBeds },
    menu: data?.menu ?? USUAL.menu,
    etaMinutes: data?.etaMinutes ?? USUAL.etaMinutes,
    token: data?.token ?? USUAL.token,
  };
}

/** Takes the choices in turn, which makes varied data that is the same on every run. */
export function inTurn<T>(choices: readonly T[], index: number): T {
  return choices[index % choices.length];
}
