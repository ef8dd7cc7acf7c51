// How values read. One that is not known is a dash, never zero.

import { embedded } from "./dom.js";

const MISSING = "–";
// The app writes the day first, in English too.
const LOCALE = document.documentElement.lang.replace(/^en\b.*/, "en-GB");
const WHEN = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
const formats = new Map();

/** The page's translated words: see `rehab/web/review_words.py`. */
export const words = embedded("words");

export const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function number(value, decimals) {
  if (value == null) return MISSING;
  if (!formats.has(decimals)) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    formats.set(decimals, new Intl.NumberFormat(LOCALE, digits));
  }
  return formats.get(decimals).format(value).replace("-", "−");
}

export const seconds = (value) => (value == null ? MISSING : say("seconds", { value: number(value, 1) }));
export const percent = (share) => (share == null ? MISSING : `${Math.round(share * 100)}%`);
export const exerciseName = ({ name }) => (Object.hasOwn(words.names, name) ? words.names[name] : name || words.unnamed);
export const when = (stamp) => WHEN.format(new Date(stamp));
export const stretch = ({ start_s, end_s }) => `${clock(start_s, 1)}–${clock(end_s, 1)}`;

/** A place in the video, as 1:02:03 or 2:03.4. */
export function clock(timeS, decimals = 0) {
  const unit = 10 ** decimals;
  const exactS = Math.floor(timeS * unit + 0.01) / unit;
  const [hours, minutes] = [Math.floor(exactS / 3600), Math.floor(exactS / 60) % 60];
  const rest = (exactS % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0");
  return hours ? `${hours}:${String(minutes).padStart(2, "0")}:${rest}` : `${minutes}:${rest}`;
}
