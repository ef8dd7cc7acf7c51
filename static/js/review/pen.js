// Shapes on a canvas, in CSS pixels and the stylesheet's colour names.

const HATCH_SPACING = 6;

export class Pen {
  #context;
  #style;
  #view;
  #colours = {};

  /** Clears the canvas. */
  constructor(canvas, height, view) {
    canvas.style.height = `${height}px`;
    this.width = canvas.clientWidth;
    Object.assign(canvas, { width: this.width * devicePixelRatio, height: height * devicePixelRatio });
    this.#context = canvas.getContext("2d");
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    this.#style = getComputedStyle(canvas);
    this.#view = view;
  }

  x(timeS) {
    return this.#view.shareOf(timeS) * this.width;
  }

  /** Left and width, kept near the canvas: at a high zoom an exercise is millions of pixels wide. */
  span(startS, endS) {
    const [left, right] = [Math.max(-20, this.x(startS)), Math.min(this.width + 20, this.x(endS))];
    return [left, Math.max(right < 0 ? 0 : 1, right - left)];
  }

  shows(startS, endS) {
    return startS <= this.#view.endS && this.#view.startS <= endS;
  }

  box(x, y, width, height, colour, { alpha = 1, radius = 0 } = {}) {
    this.#begin(colour, alpha).roundRect(x, y, width, height, radius);
    this.#context.fill();
  }

  outline(x, y, width, height, colour, { radius = 0, line = 1 } = {}) {
    this.#begin(colour, 1, line).roundRect(x, y, width, height, radius);
    this.#context.stroke();
  }

  /** A marker that points down at a place. */
  flag(x, y, colour) {
    this.#trace([[x - 5, y - 5], [x + 5, y - 5], [x, y + 3]], colour).fill();
  }

  line(points, colour) {
    const lone = points.length === 1 ? [[points[0][0] + 1, points[0][1]]] : [];
    this.#trace([...points, ...lone], colour, 0.75).stroke();
  }

  area(points, floor, colour) {
    this.#trace([[points[0][0], floor], ...points, [points.at(-1)[0], floor]], colour, 0.4).fill();
  }

  hatch(x, y, width, height) {
    const context = this.#context;
    context.save();
    this.box(x, y, width, height, "ground");
    context.clip();
    this.#begin("line", 1);
    for (let left = x - height; left < x + width; left += HATCH_SPACING) {
      context.moveTo(left, y + height);
      context.lineTo(left + height, y);
    }
    context.stroke();
    context.restore();
  }

  /** Left out if it needs more than `room`. */
  text(text, x, y, colour, room, weight = 400) {
    if (room < 6) return;
    const context = this.#begin(colour, 1);
    Object.assign(context, { font: `${weight} 11.5px ${this.#style.fontFamily}`, textBaseline: "middle" });
    if (context.measureText(text).width <= room) context.fillText(text, x, y + 0.5);
  }

  #trace(points, colour, alpha = 1) {
    this.#begin(colour, alpha);
    for (const point of points) this.#context.lineTo(...point);
    return this.#context;
  }

  #begin(name, globalAlpha, lineWidth = 1) {
    const colour = (this.#colours[name] ??= this.#style.getPropertyValue(`--${name}`));
    this.#context.beginPath();
    return Object.assign(this.#context, { fillStyle: colour, strokeStyle: colour, globalAlpha, lineWidth });
  }
}
