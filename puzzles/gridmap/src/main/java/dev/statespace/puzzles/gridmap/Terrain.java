package dev.statespace.puzzles.gridmap;

import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.List;

/** A map, and the steps that it allows. All the queries on a map share one. */
final class Terrain {
  /** A jump's length must fit in a {@code short}, and both its offsets in one {@code int}. */
  static final int MAX_SIDE = 16_384;

  private static final char WATER = 'W';
  private static final GridFormat ROWS = GridFormat.of(".GSW@OT").withBorder('@');

  private final Grid grid;
  private final int width;
  private final int stride;

  /** For each cell, a bit for each direction in which a step may leave it. */
  private final byte[] exits;

  private final boolean hasWater;

  private Terrain(Grid grid) {
    this.grid = grid;
    width = grid.columns();
    stride = grid.stride();
    exits = new byte[grid.size()];
    boolean water = false;
    for (int cell = 0; cell < exits.length; cell++) {
      water |= isWater(cell);
      if (!isBlocked(cell)) {
        exits[cell] = findExits(cell);
      }
    }
    hasWater = water;
  }

  /** Reads a MovingAI map: {@code type octile}, the height, the width, {@code map} and the rows. */
  static Terrain read(Input input) {
    Keywords.expect(input, "type");
    Keywords.expect(input, "octile");
    boolean widthFirst = Keywords.comesNext(input, "width");
    int first = side(input, widthFirst ? "width" : "height");
    int second = side(input, widthFirst ? "height" : "width");
    Keywords.expect(input, "map");
    return new Terrain(ROWS.read(input, widthFirst ? second : first, widthFirst ? first : second));
  }

  /** The lines above a map's rows. */
  static String header(int width, int height) {
    return "type octile\nheight " + height + "\nwidth " + width + "\nmap\n";
  }

  private static int side(Input input, String name) {
    Keywords.expect(input, name);
    return input.nextInt("the map's " + name, 1, MAX_SIDE);
  }

  int width() {
    return width;
  }

  int height() {
    return grid.rows();
  }

  /** One more than the greatest cell. */
  int cells() {
    return exits.length;
  }

  int cell(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  /** The cell that a state is at. */
  int cellOf(long state) {
    return cell(Point.xOf(state), Point.yOf(state));
  }

  /** The number of places: the cells without the border. */
  int places() {
    return width * height();
  }

  int placeOf(long state) {
    return Point.yOf(state) * width + Point.xOf(state);
  }

  long stateAt(int place) {
    return Point.pack(place % width, place / width);
  }

  /** What a step adds to a cell. */
  int offset(int direction) {
    return Compass.dy(direction) * stride + Compass.dx(direction);
  }

  int exits(int cell) {
    return Byte.toUnsignedInt(exits[cell]);
  }

  boolean allows(int cell, int direction) {
    return (exits[cell] >> direction & 1) != 0;
  }

  char symbol(int cell) {
    return grid.at(cell);
  }

  boolean isBlocked(int cell) {
    return !isLand(cell) && !isWater(cell);
  }

  boolean isWater(int cell) {
    return symbol(cell) == WATER;
  }

  boolean hasWater() {
    return hasWater;
  }

  List<String> rows() {
    return grid.rowTexts();
  }

  /** The map as its file has it. */
  String text() {
    return header(width(), height()) + grid;
  }

  private boolean isLand(int cell) {
    char symbol = symbol(cell);
    return symbol == '.' || symbol == 'G' || symbol == 'S';
  }

  /** Water is entered only from water, and a diagonal needs both straight steps beside it. */
  private byte findExits(int cell) {
    boolean afloat = isWater(cell);
    int open = 0;
    for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
      int next = cell + offset(direction);
      open |= isLand(next) || (afloat && isWater(next)) ? 1 << direction : 0;
    }
    int straight = open & 0b0101_0101;
    int between = straight << 1 & (straight >> 1 | straight << 7);
    return (byte) (straight | (open & between));
  }
}
