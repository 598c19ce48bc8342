package dev.statespace.puzzles.tiles;

import dev.statespace.UsageException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The value of the option {@code goal}: an order that fits any board, or one board's tiles. */
final class Goal {
  static final Goal BLANK_FIRST = new Goal("blank-first", List.of());
  static final Goal BLANK_LAST = new Goal("blank-last", List.of());
  static final Goal SPIRAL = new Goal("spiral", List.of());

  private final String label;
  private final List<Integer> tiles;

  private Goal(String label, List<Integer> tiles) {
    this.label = label;
    this.tiles = tiles;
  }

  /** Reads a name, tiles with hyphens, commas or blanks between them, or a board as one word. */
  static Goal parse(String text) {
    for (Goal named : List.of(BLANK_FIRST, BLANK_LAST, SPIRAL)) {
      if (named.label.equals(text.toLowerCase(Locale.ROOT))) {
        return named;
      }
    }
    List<Integer> tiles = new ArrayList<>();
    for (String part : text.split("[-,;/\\s\\[\\]()]", -1)) {
      if (part.equals(text)) {
        text.chars().forEach(letter -> tiles.add(Entry.tileOfLetter((char) letter, true)));
      } else if (!part.isEmpty()) {
        tiles.add(Entry.tileOf(part));
      }
    }
    if (tiles.size() < Tray.MIN_SIDE * Tray.MIN_SIDE || !Tray.isComplete(tiles)) {
      throw new UsageException(
          "tiles: goal must be blank-first, blank-last, spiral, or each tile of a board once and 0"
              + " for the blank, as in 1-2-3-8-0-4-7-6-5, but is '"
              + text
              + "'");
    }
    return new Goal(text, tiles);
  }

  static Goal of(int[] position) {
    List<Integer> tiles = Arrays.stream(position).boxed().toList();
    return new Goal(tiles.stream().map(String::valueOf).collect(Collectors.joining("-")), tiles);
  }

  /** The cells of the boards that it fits; 0 if it fits all. */
  int cells() {
    return tiles.size();
  }

  /** A board that it fits, with this as the position to reach. */
  Tray on(int rows, int columns) {
    if (this.equals(SPIRAL)) {
      return new Tray(rows, columns, spiral(rows, columns));
    }
    int[] position = new int[rows * columns];
    int shift = this.equals(BLANK_LAST) ? 1 : 0;
    for (int cell = 0; cell < position.length; cell++) {
      position[cell] = tiles.isEmpty() ? (cell + shift) % position.length : tiles.get(cell);
    }
    return new Tray(rows, columns, position);
  }

  /** Clockwise from the top left corner inward. The cell that is left is the blank's. */
  private static int[] spiral(int rows, int columns) {
    int[] position = new int[rows * columns];
    int[] steps = {1, columns, -1, -columns};
    int cell = -1;
    int tile = 0;
    for (int side = 0; tile < position.length; side++) {
      for (int left = (side % 2 == 0 ? columns : rows) - (side + 1) / 2; left > 0; left--) {
        cell += steps[side % 4];
        position[cell] = ++tile % position.length;
      }
    }
    return position;
  }

  @Override
  public String toString() {
    return label;
  }
}
