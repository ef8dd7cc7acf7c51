// What can be told of a video on the card from a few of its bytes: its time, length, size and fingerprint.

const FINGERPRINT_BYTES = 256 * 1024; // As in `rehab/recordings/originals.py`.
const MP4_EPOCH_MS = Date.UTC(1904, 0, 1);
const MAX_BOXES = 64;
const PATIENCE_MS = 3000;

export async function describe(file) {
  const [head, tail] = await Promise.all([
    read(file, 0, FINGERPRINT_BYTES),
    read(file, Math.max(0, file.size - FINGERPRINT_BYTES), FINGERPRINT_BYTES),
  ]);
  const digest = await crypto.subtle.digest("SHA-256", await new Blob([head, tail, `${file.size}`]).arrayBuffer());
  const fingerprint = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const stated = await headerFacts(file, head, tail).catch(() => ({})); // The server will say what is wrong with it.
  const recorded_at = stated.recorded_at ?? new Date(file.lastModified).toISOString(); // On a card, the camera's doing.
  return { name: file.name, size_bytes: file.size, fingerprint, ...stated, recorded_at };
}

async function headerFacts(file, head, tail) {
  if (["ftyp", "moov", "mdat", "wide", "free"].includes(letters(head, 4))) return mp4(file);
  if (letters(head, 8) === "AVI ") return avi(head);
  if (head.getUint32(0) === 0x1a45dfa3) return withPlayer(file, playerFacts);
  return transportStream(head, tail);
}

async function mp4(file) {
  const movie = await findBox(file, "moov", { start: 0, end: file.size });
  const header = await read(file, (await findBox(file, "mvhd", movie)).start, 32);
  const wide = header.getUint8(0) === 1;
  const number = (narrowAt, wideAt) => (wide ? Number(header.getBigUint64(wideAt)) : header.getUint32(narrowAt));
  const createdS = number(4, 4);
  return {
    recorded_at: createdS ? new Date(MP4_EPOCH_MS + 1000 * createdS).toISOString() : null,
    duration_s: length(number(16, 24) / header.getUint32(wide ? 20 : 12)),
  };
}

async function findBox(file, name, { start, end }) {
  for (let boxes = 0; start < end && boxes < MAX_BOXES; boxes++) {
    const box = await read(file, start, 16);
    const wide = box.getUint32(0) === 1;
    const size = wide ? Number(box.getBigUint64(8)) : box.getUint32(0) || end - start;
    if (letters(box, 4) === name) return { start: start + (wide ? 16 : 8), end: start + size };
    start += size;
  }
  throw new Error(`No ${name} box`);
}

function avi(head) {
  const at = (offset) => head.getUint32(offset, true);
  // The first stream's own header, since the file's counts only the frames of its first gigabyte.
  const duration_s = letters(head, 108) === "vids" ? length((at(140) * at(128)) / at(132)) : null;
  return { duration_s, width_px: at(64), height_px: at(68) };
}

// From the first and last presentation times of its video, which count at 90 kHz.
function transportStream(head, tail) {
  if (head.getUint8(0) !== 0x47 && head.getUint8(4) !== 0x47) return {};
  const times = (bytes) => {
    const found = [];
    for (let at = 0; at + 14 <= bytes.byteLength; at++) {
      if (bytes.getUint32(at) !== 0x1e0 || !(bytes.getUint8(at + 7) & 0x80)) continue;
      const high = (bytes.getUint8(at + 9) >> 1) & 7;
      found.push(high * 2 ** 30 + (bytes.getUint16(at + 10) >> 1) * 2 ** 15 + (bytes.getUint16(at + 12) >> 1));
    }
    return found;
  };
  return { duration_s: length((Math.max(...times(tail)) - Math.min(...times(head))) / 90_000) };
}

async function playerFacts(video) {
  if (video.duration === Infinity) {
    video.currentTime = 1e6; // A browser's own recording states no length. Seeking past its end finds it.
    await next(video, "seeked");
  }
  return { duration_s: length(video.duration), width_px: video.videoWidth, height_px: video.videoHeight };
}

/** Draws a frame from the middle, to tell whose it is by. Rejects where this browser cannot play the file. */
export function drawThumbnail(file, canvas) {
  return withPlayer(file, async (video) => {
    video.currentTime = length(video.duration / 2) ?? 0.1;
    await next(video, "seeked");
    const scale = Math.min(canvas.width / video.videoWidth, canvas.height / video.videoHeight);
    if (!Number.isFinite(scale)) throw new Error("No picture");
    const [width, height] = [video.videoWidth * scale, video.videoHeight * scale];
    canvas.getContext("2d").drawImage(video, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  }, 5 * PATIENCE_MS);
}

async function withPlayer(file, use, patienceMs = PATIENCE_MS) {
  const video = Object.assign(document.createElement("video"), { muted: true, src: URL.createObjectURL(file) });
  const timer = setTimeout(() => video.dispatchEvent(new Event("error")), patienceMs);
  try {
    await next(video, "loadedmetadata");
    return await use(video);
  } finally {
    clearTimeout(timer);
    URL.revokeObjectURL(video.src);
    video.removeAttribute("src");
    video.load();
  }
}

const next = (video, event) =>
  new Promise((resolve, reject) => {
    video.addEventListener(event, resolve);
    video.addEventListener("error", reject);
  });
const length = (seconds) => (seconds > 0 && seconds < 1e6 ? seconds : null);
const read = async (file, start, count) => new DataView(await file.slice(start, start + count).arrayBuffer());
const letters = (bytes, at) => String.fromCharCode(...new Uint8Array(bytes.buffer, at, 4));
