// Tells the server that someone is at the keyboard, and takes the page off the screen when the session has ended.
// The server keeps the time, so that work in one tab holds the others open too.

const WARNING_S = 60;
const REPORT_MS = 60_000;
const CHECK_MS = 20_000;

const dialog = document.getElementById("idle");
let reportedAt = Date.now();
let endsAt = null;

async function ask(method) {
  try {
    const response = await fetch(dialog.dataset.url, { method, headers: { "X-CSRFToken": dialog.dataset.csrfToken } });
    if (response.ok) endsAt = Date.now() + 1000 * Number(await response.text());
  } catch {
    // With the server out of reach, the last known end stands.
  }
  if (endsAt === null) return;
  if (endsAt <= Date.now()) leave();
  else if (endsAt > Date.now() + 1000 * WARNING_S) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

function leave() {
  document.body.replaceChildren(); // At once: a prompt about unsaved work could hold the next step up.
  location.replace(`${dialog.dataset.signInUrl}?next=${encodeURIComponent(location.pathname)}`);
}

function report() {
  if (!dialog.open && Date.now() < reportedAt + REPORT_MS) return;
  reportedAt = Date.now();
  ask("POST");
}

for (const kind of ["keydown", "pointerdown", "wheel"]) addEventListener(kind, report, { capture: true, passive: true });
dialog.querySelector("button").addEventListener("click", report);
setInterval(() => (endsAt === null || endsAt < Date.now() + 1000 * WARNING_S + CHECK_MS) && ask("GET"), CHECK_MS);

// The Back button can bring a page out of the browser's memory after its member has signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
document.addEventListener("visibilitychange", () => document.hidden || ask("GET"));
