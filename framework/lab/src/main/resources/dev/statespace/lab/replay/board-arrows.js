"use strict";

/** A solution on a board as an arrow a move. Moves between the same two cells lie side by side. */
class BoardArrows {
  static SMALLEST_CELL = 12;
  static SMALLEST_NUMBERED_CELL = 30;

  constructor(board, cells) {
    const places = cells.map((cell) => cell % board.size);
    const uses = new Map();
    this.moves = places.slice(1).map((to, index) => {
      const from = places[index];
      const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
      const shared = uses.get(key) ?? uses.set(key, { lanes: 0 }).get(key);
      return { from, to, shared, lane: shared.lanes++ };
    });
    /** Where a path comes back to a place, only numbers tell which way it goes on. */
    this.isNumbered = new Set(places).size < places.length;
  }

  draw(surface, layout, count, colors) {
    const { cell } = layout;
    const inset = cell * (this.isNumbered ? 0.22 : 0.1);
    const arrows = this.moves.slice(0, count).map(({ from, to, shared: { lanes }, lane }) => {
      const [a, b] = [from, to].map((place) => [layout.x(place), layout.y(place)]);
      const length = Math.hypot(b[0] - a[0], b[1] - a[1]) || 1;
      const [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
      const aside = (lane - (lanes - 1) / 2) * Math.min(0.3, 0.9 / lanes) * cell * Math.sign(to - from);
      const at = (along) => [a[0] + dx * along - dy * aside, a[1] + dy * along + dx * aside];
      return [at(inset), at(length - inset), at(length / 2 - cell * 0.1)];
    });
    arrows.forEach(([tail, tip]) => surface.arrow(tail, tip, Math.max(2, cell * 0.05), Math.max(6, cell * 0.2), colors.solution, colors.surface));
    if (this.isNumbered && cell >= BoardArrows.SMALLEST_NUMBERED_CELL) {
      arrows.forEach(([, , middle], move) => {
        const size = Math.max(9, cell * 0.17);
        const disc = Surface.circle(...middle, size * 0.68);
        surface.stroke(disc, colors.surface, 2);
        surface.fill(disc, colors.solution);
        surface.write(String(move + 1), middle[0], middle[1] + 0.5, size, colors.surface, { room: size * 1.3 });
      });
    }
  }
}
