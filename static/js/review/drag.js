// One press of a mouse, pen or finger, followed until it lifts.

const SLOP = 4; // Pixels that a tap may wander.

/** Calls `move(event)` while it is dragged, then `drop(event)`; or `tap(event)`; or `cancel()`. Returns a way to cancel. */
export function followPress(down, { move, drop, tap, cancel }) {
  const listening = new AbortController();
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), { signal: listening.signal });
  const abandon = () => {
    if (!listening.signal.aborted) cancel?.();
    listening.abort();
  };
  let dragged = false;

  on("pointermove", (event) => {
    dragged ||= Math.abs(event.clientX - down.clientX) > SLOP;
    if (dragged) move?.(event);
  });
  on("pointerup", (event) => {
    listening.abort();
    (dragged ? drop : tap)?.(event);
  });
  on("pointercancel", abandon);
  return abandon;
}

/** How far across an element a pointer is, from 0 to 1. */
export function shareAcross(element, { clientX }) {
  const { left, width } = element.getBoundingClientRect();
  return (clientX - left) / width;
}
