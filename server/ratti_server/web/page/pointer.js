// Turns the mouse and a finger on the canvas into a terminal's mouse reports. A swipe turns the wheel.

const LEFT_BUTTON = 0;
const DRAG = 32;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const NOTCH = 32; // the CSS pixels that scroll one step
const WOBBLE = 12; // a finger that moves less has tapped

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => {columns: number, rows: number}} size
 * @param {(bytes: string) => void} send
 */
export function listenToPointer(canvas, size, send) {
  /** @type {PointerEvent | undefined} */
  let start;
  let lastY = 0;
  let hasSwiped = false;
  let unscrolled = 0;

  /**
   * @param {number} button
   * @param {MouseEvent} event
   * @param {"M" | "m"} pressOrRelease
   */
  function report(button, { offsetX, offsetY }, pressOrRelease = "M") {
    const { columns, rows } = size();
    const column = Math.floor((Math.max(0, offsetX) / canvas.clientWidth) * columns) + 1;
    const row = Math.floor((Math.max(0, offsetY) / canvas.clientHeight) * rows) + 1;
    return `\x1b[<${button};${column};${row}${pressOrRelease}`;
  }

  /**
   * @param {number} pixels
   * @param {MouseEvent} at
   */
  function scroll(pixels, at) {
    unscrolled += pixels;
    if (Math.abs(unscrolled) >= NOTCH) {
      send(report(unscrolled < 0 ? WHEEL_UP : WHEEL_DOWN, at));
      unscrolled = 0;
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== LEFT_BUTTON) return;
    event.preventDefault(); // the keys' field keeps the focus
    canvas.setPointerCapture(event.pointerId);
    [start, lastY, hasSwiped, unscrolled] = [event, event.clientY, false, 0];
    if (event.pointerType === "mouse") send(report(LEFT_BUTTON, event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (start?.pointerId !== event.pointerId) return;
    if (event.pointerType === "mouse") {
      if (report(DRAG, event) !== report(DRAG, start)) send(report(DRAG, event));
      start = event;
    } else {
      hasSwiped ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > WOBBLE;
      scroll(lastY - event.clientY, start);
      lastY = event.clientY;
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (start?.pointerId !== event.pointerId) return;
    if (event.pointerType === "mouse") send(report(LEFT_BUTTON, event, "m"));
    else if (!hasSwiped) send(report(LEFT_BUTTON, start) + report(LEFT_BUTTON, start, "m"));
    start = undefined;
  });
  canvas.addEventListener("wheel", (event) => scroll(event.deltaY, event), { passive: true });
}
