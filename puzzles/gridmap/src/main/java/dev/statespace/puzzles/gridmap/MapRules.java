package dev.statespace.puzzles.gridmap;

import dev.statespace.UsageException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How one may move on a map, and what each kind of cell costs to enter. */
final class MapRules {
  static final byte BLOCKED = 0;
  static final byte LAND = 1;
  static final byte WATER = 2;

  private static final String MOVING_AI = ".GSW@OT";
  private static final int SYMBOLS = 128;

  final Movement movement;
  private final byte[] kinds = new byte[SYMBOLS];
  private final double[] costs = new double[SYMBOLS];
  private final StringBuilder alphabet = new StringBuilder(MOVING_AI);
  private final boolean ownCosts;

  /** MovingAI's rules, but for the cells in a list such as {@code S:3,T:10,G:blocked}. */
  MapRules(Movement movement, String list) {
    this.movement = movement;
    ownCosts = !list.isEmpty();
    Arrays.fill(costs, 1);
    kinds['.'] = LAND;
    kinds['G'] = LAND;
    kinds['S'] = LAND;
    kinds['W'] = WATER;
    if (ownCosts) {
      readCosts(list);
    }
  }

  private void readCosts(String list) {
    if (movement == Movement.JUMP) {
      throw new UsageException(
          "gridmap: moves=jump needs all open cells to cost the same; with costs=, use moves=step");
    }
    Pattern entry = Pattern.compile(" *([!-~]):(blocked|\\d{1,6}(?:\\.\\d{1,15})?|\\.\\d{1,15}) *");
    boolean[] named = new boolean[SYMBOLS];
    for (String part : list.split(",", -1)) {
      Matcher matcher = entry.matcher(part);
      if (!matcher.matches() || named[matcher.group(1).charAt(0)]) {
        throw new UsageException(
            "gridmap: costs must name each kind of cell once, with 'blocked' or a number below a"
                + " million, as in costs=S:3,W:1.5,G:blocked, but has '"
                + part
                + "'");
      }
      char symbol = matcher.group(1).charAt(0);
      named[symbol] = true;
      kinds[symbol] = matcher.group(2).equals("blocked") ? BLOCKED : LAND;
      costs[symbol] = kinds[symbol] == BLOCKED ? 1 : Double.parseDouble(matcher.group(2));
      if (MOVING_AI.indexOf(symbol) < 0) {
        alphabet.append(symbol);
      }
    }
  }

  /** The symbols that a map may hold. */
  String alphabet() {
    return alphabet.toString();
  }

  /** {@link #LAND}, {@link #WATER} or {@link #BLOCKED}. */
  byte kind(byte symbol) {
    return kinds[symbol];
  }

  /** What a step into this cell costs for each unit of its length. */
  double cost(byte symbol) {
    return costs[symbol];
  }

  /** Whether the lengths that a scenario states were found under these rules. */
  boolean areMovingAis() {
    return movement != Movement.FOUR && !ownCosts;
  }
}
