// Requests to the REST API, which the page uses just as any other client does.

import { embedded } from "./dom.js";
import { words } from "./format.js";

export const page = embedded("page");

/** Resolves to the answer. Rejects with a sentence for the clinician, and the `status` if there was an answer. */
export async function request(method, path, body) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": page.csrf_token };
  const response = await fetch(page.api + path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error(words.offline);
  });
  if (response.ok) return response.status === 204 ? null : response.json();

  const { status } = response;
  const { detail = words.failed, fields } = await response.json().catch(() => ({}));
  const message = fields ? Object.values(fields).flat().join(" ") : detail;
  throw Object.assign(new Error(status === 401 ? words.signed_out : message), { status });
}
