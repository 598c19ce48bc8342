"use strict";

/** Magnifies a drawing by two buttons or a double click, and lets the pointer drag it. */
class Zoom {
  static MOST = 256;

  /** `focus()` gives the point that the buttons bring to the middle. */
  constructor(surface, focus, onChange) {
    const { el } = Page;
    const { canvas } = surface;
    Object.assign(this, { surface, onChange, scale: 1, shift: [0, 0] });
    const button = (text, label, factor) => {
      const element = el("button", { "aria-label": label, title: label }, text);
      element.addEventListener("click", () => this.by(factor, focus()));
      return element;
    };
    this.note = el("span", { class: "caption" });
    this.element = el("div", { class: "zoom" }, this.note, button("−", "Zoom out", 0.5), button("+", "Zoom in", 2));

    let last;
    canvas.addEventListener("dblclick", (event) => this.by(2, [event.offsetX, event.offsetY]));
    canvas.addEventListener("pointerdown", (event) => (last = event));
    canvas.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && this.scale > 1 && last) {
        this.by(1, [surface.width / 2 + last.clientX - event.clientX, surface.height / 2 + last.clientY - event.clientY]);
      }
      last = event;
    });
  }

  /** Where a point of the whole drawing is now. The shift is in widths and heights, so it survives a resize. */
  place(point) {
    return [this.surface.width, this.surface.height].map((length, axis) => point[axis] * this.scale + this.shift[axis] * length);
  }

  by(factor, middle) {
    const scale = Math.max(1, Math.min(Zoom.MOST, this.scale * factor));
    this.shift = [this.surface.width, this.surface.height].map((length, axis) =>
      Math.min(0, Math.max(1 - scale, 0.5 - ((middle[axis] / length - this.shift[axis]) * scale) / this.scale)));
    this.scale = scale;
    this.surface.canvas.style.touchAction = scale > 1 ? "none" : "";
    this.onChange();
  }
}
