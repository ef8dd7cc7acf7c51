// The timeline's rows, top to bottom, in CSS pixels.

export const RULER = 26;
export const BAND = 22; // an exercise's name
export const BARS = 26; // its repetitions
const CURVES = 40;
const OVERVIEW = 22;

/** A lane for each hand, and one more only while some exercise's side is unknown. */
export function layOut({ exercises }) {
  const sides = ["left", "right", ...(exercises.some(({ side }) => side === "unknown") ? ["unknown"] : [])];
  let bottom = RULER;
  const lanes = sides.map((side) => {
    const top = bottom;
    bottom += BAND + BARS + (side === "unknown" ? 4 : CURVES);
    return { side, top, bottom };
  });
  return { lanes, bottom, height: bottom + OVERVIEW };
}
