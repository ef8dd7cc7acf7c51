// Draws one frame's boxes, side labels and skeletons. Lengths are CSS pixels, whatever the size of the video.

const LABEL_HEIGHT = 22;
const LABEL_PADDING = 7;

/** Clears the canvas, then draws `frame` if there is one. */
export function drawOverlay(canvas, frame, { boxes, skeletons }) {
  const context = canvas.getContext("2d");
  context.reset();
  if (!frame) return;

  const scale = Math.min(canvas.clientWidth / frame.width_px, canvas.clientHeight / frame.height_px);
  const [width, height] = [frame.width_px, frame.height_px].map((side) => Math.round(side * scale * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.scale(devicePixelRatio, devicePixelRatio);

  const style = getComputedStyle(canvas);
  const scaled = (values) => values.map((value) => value * scale);
  context.font = `600 13px ${style.fontFamily}`;
  for (const hand of frame.hands) {
    const side = hand.owner === "wearer" ? hand.side : "unknown";
    const colour = style.getPropertyValue(`--${side}`);
    if (skeletons && hand.landmarks) drawSkeleton(context, hand.landmarks.map(scaled), frame.bones, colour);
    if (boxes) {
      const label = canvas.dataset[hand.owner === "wearer" ? side : "other"];
      drawBox(context, scaled(hand.box), colour, hand.filled);
      drawLabel(context, scaled(hand.box), colour, label, side === "left" ? "#fff" : "#000");
    }
  }
}

/** Dashed where the hand was not seen, and its place is filled in from the frames around. */
function drawBox(context, [x1, y1, x2, y2], colour, filled) {
  Object.assign(context, { strokeStyle: colour, lineWidth: 2 });
  context.setLineDash(filled ? [6, 5] : []);
  context.strokeRect(x1, y1, x2 - x1, y2 - y1);
  context.setLineDash([]);
}

function drawLabel(context, [x1, y1], colour, text, ink) {
  const width = context.measureText(text).width + 2 * LABEL_PADDING;
  const left = Math.max(0, Math.min(x1 - 1, context.canvas.width / devicePixelRatio - width));
  const top = Math.max(0, y1 - LABEL_HEIGHT);
  context.fillStyle = colour;
  context.fillRect(left, top, width, LABEL_HEIGHT);
  Object.assign(context, { fillStyle: ink, textBaseline: "middle" });
  context.fillText(text, left + LABEL_PADDING, top + LABEL_HEIGHT / 2 + 1);
}

function drawSkeleton(context, points, bones, colour) {
  Object.assign(context, { strokeStyle: colour, fillStyle: "#fff", lineWidth: 2.5 });
  context.beginPath();
  for (const [from, to] of bones) {
    context.moveTo(...points[from]);
    context.lineTo(...points[to]);
  }
  context.stroke();
  for (const point of points) {
    context.beginPath();
    context.arc(...point, 2.25, 0, 2 * Math.PI);
    context.fill();
  }
}
