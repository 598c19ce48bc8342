package dev.statespace.puzzles.gridmap;

import dev.statespace.text.Grid;
import dev.statespace.text.GridFormat;
import dev.statespace.text.Input;
import java.util.List;

/** A map, and the steps that it allows. All the queries on a map share one. */
final class Terrain {

  private static final int STRAIGHT = 0b0101_0101;
  private static final int TILE_BITS = 5;
  private static final int IN_TILE = (1 << TILE_BITS) - 1;

  final MapRules rules;
  private final Grid grid;
  private final byte[] symbols;
  private final int width;
  private final int stride;
  private final int tilesAcross;

  /** For each cell, a bit for each direction in which a step may leave it. */
  private final byte[] exits;

  private final boolean hasWater;
  private final boolean hasWholeCosts;
  private final double leastCost;
  private final double mostCost;

  private Terrain(Grid grid, MapRules rules) {
    this.rules = rules;
    this.grid = grid;
    symbols = grid.cells();
    width = grid.columns();
    stride = grid.stride();
    tilesAcross = tiles(width);
    exits = new byte[grid.size()];
    boolean[] present = new boolean[Byte.MAX_VALUE];
    for (int y = 0; y < grid.rows(); y++) {
      survey(cell(0, y), present);
    }
    hasWater = present['W'] && rules.kind((byte) 'W') == MapRules.WATER;
    double least = Double.POSITIVE_INFINITY;
    double most = 0;
    boolean whole = true;
    for (byte symbol = 0; symbol < present.length; symbol++) {
      if (present[symbol]) {
        least = Math.min(least, rules.cost(symbol));
        most = Math.max(most, rules.cost(symbol));
        whole &= rules.cost(symbol) == Math.rint(rules.cost(symbol));
      }
    }
    leastCost = Math.min(least, most);
    mostCost = most;
    hasWholeCosts = whole;
  }

  /** Reads a MovingAI map: {@code type octile}, the height, the width, {@code map} and the rows. */
  static Terrain read(Input input, MapRules rules) {
    Keywords.expect(input, "type");
    Keywords.expect(input, "octile");
    boolean widthFirst = Keywords.comesNext(input, "width");
    int first = side(input, widthFirst ? "width" : "height");
    int second = side(input, widthFirst ? "height" : "width");
    Keywords.expect(input, "map");
    GridFormat format = GridFormat.of(rules.alphabet());
    return new Terrain(
        format.read(input, widthFirst ? second : first, widthFirst ? first : second), rules);
  }

  /** Each new cell is the old one that covers its top left corner, as in HOG2. */
  Terrain scaledTo(int newWidth, int newHeight) {
    byte[] text = new byte[(newWidth + 1) * newHeight];
    int at = 0;
    for (int y = 0; y < newHeight; y++) {
      for (int x = 0; x < newWidth; x++) {
        text[at++] = symbols[cell(x * width / newWidth, y * height() / newHeight)];
      }
      text[at++] = '\n';
    }
    Input rows = Input.of("the scaled map", text);
    return new Terrain(GridFormat.of(rules.alphabet()).read(rows, newHeight, newWidth), rules);
  }

  /** The lines above a map's rows. */
  static String header(int width, int height) {
    return "type octile\nheight " + height + "\nwidth " + width + "\nmap\n";
  }

  private static int side(Input input, String name) {
    Keywords.expect(input, name);
    return input.nextInt("the map's " + name, 1, Point.MAX_SIDE);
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

  /** The state at a cell. */
  long stateOf(int cell) {
    return Point.pack(cell % stride - 1, cell / stride - 1);
  }

  /**
   * One more than the greatest place. Places are numbered a square tile at a time, so that the part
   * of a map that a search covers is a small part of the engine's tables.
   */
  int places() {
    return (tilesAcross * tiles(height())) << (2 * TILE_BITS);
  }

  int placeOf(long state) {
    int x = Point.xOf(state);
    int y = Point.yOf(state);
    int tile = (y >> TILE_BITS) * tilesAcross + (x >> TILE_BITS);
    return tile << (2 * TILE_BITS) | (y & IN_TILE) << TILE_BITS | (x & IN_TILE);
  }

  long stateAt(int place) {
    int tile = place >> (2 * TILE_BITS);
    return Point.pack(
        (tile % tilesAcross) << TILE_BITS | (place & IN_TILE),
        (tile / tilesAcross) << TILE_BITS | (place >> TILE_BITS & IN_TILE));
  }

  private static int tiles(int side) {
    return (side + IN_TILE) >> TILE_BITS;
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
    return (char) symbols[cell];
  }

  boolean isBlocked(int cell) {
    return rules.kind(symbols[cell]) == MapRules.BLOCKED;
  }

  boolean isWater(int cell) {
    return rules.kind(symbols[cell]) == MapRules.WATER;
  }

  boolean hasWater() {
    return hasWater;
  }

  boolean isLand(int cell) {
    return rules.kind(symbols[cell]) == MapRules.LAND;
  }

  /** What a step into an open cell costs for each unit of its length. */
  double cost(int cell) {
    return rules.cost(symbols[cell]);
  }

  double leastCost() {
    return leastCost;
  }

  /** Whether all the open cells cost the same. */
  boolean isUniform() {
    return leastCost == mostCost;
  }

  boolean hasWholeCosts() {
    return hasWholeCosts;
  }

  List<String> rows() {
    return grid.rowTexts();
  }

  /** The map as its file has it. */
  String text() {
    return header(width(), height()) + grid;
  }

  /** Finds the exits of one row's open cells, and notes their symbols. */
  private void survey(int first, boolean[] present) {
    int allowed = rules.movement == Movement.FOUR ? STRAIGHT : -1;
    for (int cell = first; cell < first + width; cell++) {
      if (!isBlocked(cell)) {
        present[symbols[cell]] = true;
        exits[cell] = (byte) (findExits(cell) & allowed);
      }
    }
  }

  /**
   * Water is entered only from water, and a diagonal needs both ways round it by straight steps. So
   * one that ends on water has water on both sides.
   */
  private int findExits(int cell) {
    int water = isWater(cell) ? neighbours(cell, MapRules.WATER) : 0;
    int open = neighbours(cell, MapRules.LAND) | water;
    return open & (STRAIGHT | (between(open) & (~water | between(water))));
  }

  private int neighbours(int cell, byte kind) {
    int found = 0;
    for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
      found |= (rules.kind(symbols[cell + offset(direction)]) == kind ? 1 : 0) << direction;
    }
    return found;
  }

  /** The diagonals that have one of these directions on each side. */
  private static int between(int directions) {
    int straight = directions & STRAIGHT;
    return straight << 1 & (straight >> 1 | straight << 7);
  }
}
