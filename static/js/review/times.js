// Where a repetition lies in time.

export const EVENTS = ["start_s", "contact_s", "release_s", "end_s"];

/** From its first known event to its last. */
export function extent(repetition) {
  const timesS = EVENTS.map((event) => repetition[event]).filter((timeS) => timeS !== null);
  return [timesS[0], timesS.at(-1)];
}

export const moment = (repetition) => repetition.contact_s ?? extent(repetition)[0];
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The item for which `distance` is least. */
export const nearest = (items, distance) =>
  items.reduce((best, item) => (best === undefined || distance(item) < distance(best) ? item : best), undefined);
