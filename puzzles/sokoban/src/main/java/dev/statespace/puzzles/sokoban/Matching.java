package dev.statespace.puzzles.sokoban;

import dev.statespace.packed.WideHeuristic;
import java.util.Arrays;

/**
 * The fewest pushes that take each box to a goal of its own, if each were alone in the level with
 * the player. It is consistent: a push brings one box at most one push nearer to any goal, and
 * leaves the player on the same side of every other box.
 */
final class Matching implements WideHeuristic {
  private final PushDistances distances;
  private final Packing packing;

  /** The pushes to each goal, by situation. Those that reach no goal share one row. */
  private final char[][] pushes;

  @SuppressWarnings("ThreadLocalUsage") // The arrays are sized for this level and go with it.
  private final ThreadLocal<Scratch> scratch;

  Matching(Level level, PushDistances distances, Packing packing) {
    this.distances = distances;
    this.packing = packing;
    int[] goals = level.goals();
    char[] hopeless = new char[goals.length];
    Arrays.fill(hopeless, (char) PushDistances.NEVER);
    pushes = new char[distances.situations()][];
    Arrays.fill(pushes, hopeless);
    for (int goal = 0; goal < goals.length; goal++) {
      int[] toGoal = distances.to(goals[goal]);
      for (int situation = 0; situation < toGoal.length; situation++) {
        if (toGoal[situation] != PushDistances.NEVER) {
          if (pushes[situation] == hopeless) {
            pushes[situation] = hopeless.clone();
          }
          pushes[situation][goal] = (char) toGoal[situation];
        }
      }
    }
    scratch = ThreadLocal.withInitial(() -> new Scratch(goals.length));
  }

  @Override
  public double estimate(long[] state) {
    Scratch mine = scratch.get();
    int player = packing.player(state);
    packing.boxes(state, mine.boxes);
    for (int box = 0; box < mine.boxes.length; box++) {
      mine.costs[box] = pushes[distances.situation(mine.boxes[box], player)];
    }
    return mine.assignment.cheapest(mine.costs);
  }

  @Override
  public boolean isConsistent() {
    return true;
  }

  /** One thread's arrays. */
  private static final class Scratch {
    final int[] boxes;
    final char[][] costs;
    final Hungarian assignment;

    Scratch(int size) {
      boxes = new int[size];
      costs = new char[size][];
      assignment = new Hungarian(size, PushDistances.NEVER);
    }
  }
}
