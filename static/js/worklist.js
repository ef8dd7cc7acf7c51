// Keeps the worklist current while something is being uploaded or analysed.

const EVERY_MS = 4000;

async function refresh() {
  const shown = document.querySelector("#worklist[data-busy]");
  if (!shown) return;
  if (!document.hidden && !shown.matches(":focus-within")) {
    const answer = await fetch(location.href, { redirect: "error" }).catch(() => null);
    const page = answer?.ok && new DOMParser().parseFromString(await answer.text(), "text/html");
    if (page) shown.replaceWith(page.querySelector("#worklist") ?? "");
  }
  setTimeout(refresh, EVERY_MS);
}

setTimeout(refresh, EVERY_MS);
