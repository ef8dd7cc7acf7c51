// A client of the tus protocol that waits out a lost connection and a restart of the server.

const CHUNK_BYTES = 16 * 2 ** 20;
const STALLED_MS = 60_000;
const LONGEST_WAIT_MS = 5000;
const MAX_FAULTS = 8; // Of the server itself, in a row. A proxy's 502 to 504 only means that it is away.

/** The server will not take this file. The message is its reason. */
export class Refusal extends Error {}

export class Tus {
  /** `onTrouble` is told "signed-out", or "offline" and then null once that is over. */
  constructor(url, csrfToken, onTrouble) {
    Object.assign(this, { url, csrfToken, onTrouble });
  }

  /** Returns the upload's address. The server knows an unfinished one by its fingerprint, so this can be repeated. */
  async begin(file, metadata, signal) {
    const pairs = Object.entries({ filename: file.name, ...metadata }).map(([key, value]) => `${key} ${base64(value)}`);
    const headers = { "Upload-Length": file.size, "Upload-Metadata": pairs.join(",") };
    const answer = await this.#persist(() => this.#request("POST", this.url, { headers, signal }), signal);
    return new URL(answer.getResponseHeader("Location")).pathname;
  }

  async send(url, file, onProgress, signal) {
    let offset = null; // Not known: at first, and after any trouble.
    const step = async () => {
      const from = offset;
      offset = null;
      if (from === null) return this.#request("GET", url, { signal });
      const body = file.slice(from, from + CHUNK_BYTES);
      await body.slice(0, 1).arrayBuffer(); // Throws if the card was pulled out, which would look like a lost connection.
      const headers = { "Upload-Offset": from, "Content-Type": "application/offset+octet-stream" };
      const onSent = (bytes) => onProgress(from + bytes);
      return this.#request("PATCH", url, { headers, body, onSent, signal });
    };
    while (offset !== file.size) {
      offset = Number((await this.#persist(step, signal)).getResponseHeader("Upload-Offset"));
      onProgress(offset);
    }
  }

  async details(url) {
    return (await this.#persist(() => this.#request("GET", url))).response;
  }

  cancel(url) {
    return this.#persist(() => this.#request("DELETE", url));
  }

  async #persist(attempt, signal) {
    for (let tries = 0, faults = 0; ; tries++) {
      const answer = await attempt();
      const { status } = answer;
      if (signal?.aborted || (status >= 200 && status < 300)) this.onTrouble(null);
      signal?.throwIfAborted();
      if (status >= 200 && status < 300) return answer;

      const passing = [0, 408, 409, 429, 502, 503, 504].includes(status) || (status === 500 && ++faults < MAX_FAULTS);
      if (!passing) {
        this.onTrouble(status === 401 || status === 403 ? "signed-out" : null);
        throw new Refusal(answer.response?.fields?.video?.[0] ?? answer.response?.detail ?? `HTTP ${status}`);
      }
      if (tries) this.onTrouble("offline");
      await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_WAIT_MS, 250 * 2 ** tries)));
    }
  }

  // Not `fetch`, which cannot tell how much of a body has gone.
  #request(method, url, { headers, body, onSent, signal } = {}) {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    const abort = () => request.abort();
    let stalled = setTimeout(abort, STALLED_MS);
    request.upload.onprogress = ({ loaded }) => {
      clearTimeout(stalled);
      stalled = setTimeout(abort, STALLED_MS);
      onSent?.(loaded);
    };
    request.open(method, url);
    const all = { "Tus-Resumable": "1.0.0", "X-CSRFToken": this.csrfToken, ...headers };
    for (const [name, value] of Object.entries(all)) request.setRequestHeader(name, value);
    signal?.addEventListener("abort", abort);
    request.send(body);
    return new Promise((resolve) => {
      request.onloadend = () => {
        clearTimeout(stalled);
        signal?.removeEventListener("abort", abort);
        resolve(request);
      };
    });
  }
}

const base64 = (text) => btoa(String.fromCharCode(...new TextEncoder().encode(text)));
