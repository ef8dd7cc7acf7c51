// The upload page: lists a card's recordings, has each given to a patient, and then sends those.

import "./patient-picker.js";
import { describe, drawThumbnail } from "./camera-file.js";
import { Take, amount, say } from "./take.js";
import { Tus } from "./tus.js";

const form = document.querySelector("#card");
const listing = form.querySelector("#listing");
const chooser = form.querySelector("[type=file]");
const preview = document.querySelector("#preview");
const token = form.querySelector("[name=csrfmiddlewaretoken]").value;

const files = new Map(); // By fingerprint.
const facts = new Map();
let takes = [];
let latest = form.dataset.patient && { id: form.dataset.patient, label: form.dataset.patientLabel };
let listed = Promise.resolve();

function showStatus(name, text) {
  for (const notice of form.querySelectorAll("[data-status]")) {
    notice.hidden = notice.dataset.status !== name;
    if (text && !notice.hidden) notice.textContent = text;
  }
}

function add(dropped) {
  if (form.dataset.stage === "sending") return;
  showStatus("reading");
  listed = listed.then(async () => list(await dropped)).then(
    () => showStatus(null),
    () => showStatus("failed", say("unlisted")),
  );
}

async function list(dropped) {
  const companions = form.dataset.companions.split(" "); // A time-lapse leaves thousands, so they are not even read.
  for (const file of dropped) {
    if (companions.some((ending) => file.name.toLowerCase().endsWith(ending))) continue;
    const described = await describe(file);
    if (!files.has(described.fingerprint)) files.set(described.fingerprint, file);
    facts.set(`${file.name}/${described.fingerprint}`, described);
  }
  const request = { method: "POST", headers: { "X-CSRFToken": token }, redirect: "error" };
  const answer = await fetch(form.dataset.cardUrl, { ...request, body: JSON.stringify({ files: [...facts.values()] }) });
  if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
  const [earlier, rows] = [takes, await answer.text()];
  listing.innerHTML = rows;
  form.dataset.stage = "choosing";

  takes = [...listing.querySelectorAll(".take:has(.choices)")].map((row) => new Take(row, files));
  for (const take of takes) {
    const same = earlier.find((other) => [...other.files.keys()].some((key) => take.files.has(key)));
    if (same) take.copyChoices(same);
  }
  // Only a lone recording is taken to be this page's patient's. A full card holds other people's too.
  if (form.dataset.patient && takes.length === 1 && !earlier.length && takes[0].row.querySelector("[data-latest]")) {
    takes[0].picker.choose(form.dataset.patient, form.dataset.patientLabel);
  }
  update();
  addPreviews([...listing.querySelectorAll(".take")]);
}

async function addPreviews(rows) {
  for (const row of rows) {
    const [file, button] = [files.get(row.dataset.key), row.querySelector(".thumbnail")];
    if (!row.isConnected) return;
    button.disabled = await drawThumbnail(file, button.firstElementChild).then(() => false, () => true);
    button.addEventListener("click", () => {
      preview.querySelector("video").src = URL.createObjectURL(file);
      preview.showModal();
    });
  }
}

function update() {
  for (const take of takes) {
    take.date.required = take.chosen;
    take.row.classList.toggle("chosen", take.chosen);
    const offer = take.row.querySelector("[data-latest]");
    if (offer && latest) {
      Object.assign(offer.dataset, { give: latest.id, label: latest.label });
      offer.textContent = say("give", { patient: latest.label });
    }
    for (const button of take.row.querySelectorAll("[data-give]")) button.hidden = take.chosen || !button.dataset.give;
  }
  const chosen = takes.filter((take) => take.chosen);
  const bytes = chosen.reduce((sum, take) => sum + take.bytes, 0);
  const size = bytes < 1e9 ? amount(Math.ceil(bytes / 1e6), "megabyte") : amount(bytes / 1e9, "gigabyte", 1);
  const skipped = listing.querySelectorAll(".take").length - chosen.length;
  if (!listing.querySelector("footer")) return;
  listing.querySelector("[data-summary]").textContent = say("chosen", { count: chosen.length, size, skipped });
  listing.querySelector("[data-start]").disabled = !chosen.length;
}

async function send() {
  const chosen = takes.filter((take) => take.chosen);
  const warn = (event) => event.preventDefault();
  const tus = new Tus(form.dataset.tusUrl, token, (trouble) => {
    if (trouble !== "signed-out") return showStatus(trouble);
    removeEventListener("beforeunload", warn);
    location.reload(); // By way of the sign-in page, back to this one, which then lists what is unfinished.
  });
  form.dataset.stage = "sending";
  listing.querySelector("[data-start]").hidden = true;
  for (const row of listing.querySelectorAll(".take:not(.chosen)")) row.hidden = true;
  listing.querySelector("[data-summary]").textContent = say("keep-open");
  addEventListener("beforeunload", warn);
  navigator.wakeLock?.request().then((lock) => form.addEventListener("sent", () => lock.release()), () => {});

  for (const take of chosen) await take.begin(tus);
  for (const take of chosen) await take.send(tus);

  form.dispatchEvent(new Event("sent"));
  listing.querySelector("[data-summary]").textContent = say(chosen.every((take) => take.uploaded) ? "all-sent" : "some-sent");
  removeEventListener("beforeunload", warn);
  for (const link of listing.querySelectorAll("[data-after]")) link.hidden = false;
  for (const link of listing.querySelectorAll("[data-session]")) link.target = ""; // Leaving stops nothing now.
}

async function filesUnder(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  if (entry.name.startsWith(".")) return []; // A card's bin and search index.
  const [reader, found] = [entry.createReader(), []];
  const nextBatch = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let batch; (batch = await nextBatch()).length; ) for (const each of batch) found.push(...(await filesUnder(each)));
  return found;
}

chooser.addEventListener("change", () => {
  add([...chooser.files]);
  chooser.value = "";
});
addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("dragging");
});
addEventListener("dragleave", () => form.classList.remove("dragging"));
addEventListener("drop", (event) => {
  event.preventDefault();
  form.classList.remove("dragging");
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const found = items.map((item) => (item.webkitGetAsEntry() ? filesUnder(item.webkitGetAsEntry()) : item.getAsFile()));
  if (found.length) add(Promise.all(found).then((lists) => lists.flat()));
});

listing.addEventListener("change", ({ target }) => {
  if (target.matches("patient-picker") && target.value) latest = { id: target.value, label: target.box.value };
  update();
});
// A wrong clock is wrong by the same amount all day, so one typed date serves that day's other recordings.
listing.addEventListener("focusout", ({ target }) => {
  if (target.name !== "date") return;
  const { day } = target.closest(".take").dataset;
  for (const take of takes) if (day && take.row.dataset.day === day) take.date.value ||= target.value;
});
listing.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-give], [data-date]")) return;
  const take = takes.find(({ row }) => row.contains(target));
  if (target.dataset.date) take.date.value = target.dataset.date;
  else take.picker.choose(target.dataset.give, target.dataset.label);
  take.date.focus();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (form.dataset.stage === "choosing") send();
});
preview.addEventListener("close", () => {
  const video = preview.querySelector("video");
  video.pause();
  URL.revokeObjectURL(video.src);
});
