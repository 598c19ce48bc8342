package dev.statespace.puzzles.sokoban;

import dev.statespace.packed.WideMoves;
import java.util.Arrays;

/** Makes the pushes of one position at a time, in arrays that it reuses. */
final class Pusher {
  private final Level level;
  private final Counted measure;
  private final Packing packing;
  private final boolean prunes;
  private final boolean[] allowed;
  private final boolean[] isBox;
  private final int[] boxes;
  private final Footpath before;
  private final Footpath after;
  private final Freeze freeze;

  Pusher(
      Level level, Counted measure, Packing packing, boolean[] live, int boxCount, boolean prunes) {
    this.prunes = prunes;
    this.level = level;
    this.measure = measure;
    this.packing = packing;
    allowed = prunes ? live : level.floor();
    isBox = new boolean[level.cells()];
    boxes = new int[boxCount];
    before = new Footpath(level);
    after = new Footpath(level);
    freeze = new Freeze(level, live, boxCount);
  }

  /** Adds each push that neither ends on a dead square nor freezes a box off its goal. */
  void addPushes(long[] state, WideMoves moves) {
    place(state);
    before.from(packing.player(state), isBox);
    for (int box : boxes) {
      for (int direction = 0; direction < Level.DIRECTIONS; direction++) {
        int target = box + level.step(direction);
        int walked = before.stepsTo(box - level.step(direction));
        if (walked >= 0 && allowed[target] && !isBox[target]) {
          shift(state, box, target);
          if (!prunes || !freeze.isDeadlocked(target, isBox)) {
            packing.setPlayer(state, representative(box));
            int cost = measure == Counted.MOVES ? walked + 1 : 1;
            moves.add(state, box * Level.DIRECTIONS + direction, cost);
          }
          shift(state, target, box);
        }
      }
    }
  }

  /** The state with its player where every equal position has it. */
  long[] normalised(long[] state) {
    place(state);
    long[] normal = state.clone();
    packing.setPlayer(normal, representative(packing.player(state)));
    return normal;
  }

  /** A box that is frozen together with one off its goal, or -1. */
  int frozenBox(long[] state) {
    place(state);
    return Arrays.stream(boxes)
        .filter(box -> freeze.isDeadlocked(box, isBox))
        .findFirst()
        .orElse(-1);
  }

  /** When walking is free, all the cells that the player can walk to are one: the lowest. */
  private int representative(int player) {
    return measure == Counted.MOVES ? player : after.from(player, isBox);
  }

  private void place(long[] state) {
    Arrays.fill(isBox, false);
    for (int box : packing.boxes(state, boxes)) {
      isBox[box] = true;
    }
  }

  private void shift(long[] state, int from, int to) {
    isBox[from] = false;
    isBox[to] = true;
    packing.toggleBox(state, from);
    packing.toggleBox(state, to);
  }
}
