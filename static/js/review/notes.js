// The session's notes and conditions. They save by themselves, and never over a colleague's without asking.

import { page, request } from "./api.js";
import { fill, onAction } from "./dom.js";
import { words } from "./format.js";

const PAUSE_MS = 700; // Typing has stopped.
const PATH = `sessions/${page.session}/`;

/** Returns a function that saves what is waiting, and resolves to whether all is now saved. */
export function startNotes(form) {
  const fields = [...form.querySelectorAll("[name]")];
  const saved = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const unsaved = () => fields.filter(({ name, value }) => value !== saved[name]);
  const valueOf = ({ value, dataset }) => ("json" in dataset ? JSON.parse(value || "null") : value);
  let [version, queue, timer, clashing] = [Number(form.dataset.version), Promise.resolve(), 0, []];

  async function send() {
    const sent = unsaved().map((field) => [field, field.value]);
    if (!sent.length || clashing.length) return;
    try {
      const values = Object.fromEntries(sent.map(([field]) => [field.name, valueOf(field)]));
      ({ version } = await request("PATCH", PATH, { ...values, version }));
      for (const [field, value] of sent) saved[field.name] = value;
      fill(form, { state: { textContent: words.saved, className: "muted" } });
    } catch (error) {
      const caughtUp = error.status === 409 && (await catchUp().then(() => true, () => false));
      if (caughtUp) return send();
      fill(form, { state: { textContent: error.message, className: "refused" } });
    }
  }

  /** Takes a colleague's changes. Where both have changed a field, it shows theirs and waits for a choice. */
  async function catchUp() {
    const theirs = await request("GET", PATH);
    const mine = unsaved();
    for (const field of fields) {
      const value = String(theirs[field.name] ?? "");
      if (value === saved[field.name].trim()) continue;
      if (!mine.includes(field)) field.value = value;
      else if (value !== field.value) clashing.push(field);
      saved[field.name] = value;
    }
    version = theirs.version;
    const read = ({ name, options }) => [...(options ?? [])].find(({ value }) => value === saved[name])?.text ?? saved[name];
    const lines = clashing.map((field) => `${field.labels[0].textContent}: ${read(field)}`);
    fill(form, { clash: clashing.length > 0, theirs: lines.join("\n"), state: "" });
  }

  function save() {
    clearTimeout(timer);
    queue = queue.then(send);
    return queue.then(() => !unsaved().length);
  }

  form.addEventListener("input", () => {
    fill(form, { state: "" });
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  form.addEventListener("change", save);
  addEventListener("online", save);
  addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
  onAction(form, {
    resolve({ dataset }) {
      if ("theirs" in dataset) for (const field of clashing) field.value = saved[field.name];
      clashing = [];
      fill(form, { clash: false });
      save();
    },
  });
  return save;
}
