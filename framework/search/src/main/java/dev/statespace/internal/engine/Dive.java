package dev.statespace.internal.engine;

import dev.statespace.State;
import dev.statespace.internal.space.ChildList;
import java.util.List;
import java.util.Objects;

/**
 * A depth-first search by recursion, until a pause is due. It makes a walk only for a better
 * solution, and for each state that it leaves for later.
 */
final class Dive<S extends State> {
  private static final int DEEPEST = 100;

  private final Extender<S> extender;
  private final Meter meter;
  private final List<? super Walk> later;

  /** By depth: the moves from its state, the one being tried, and the walk to it if it is made. */
  private final ChildList[] moves = new ChildList[DEEPEST];

  private final int[] tried = new int[DEEPEST];
  private final Walk[] walks = new Walk[DEEPEST];
  private int lastMade;
  private int lastDepth;
  private long lastExpansion;

  Dive(Extender<S> extender, Meter meter, List<? super Walk> later) {
    this.extender = extender;
    this.meter = meter;
    this.later = later;
  }

  void below(Walk top) {
    walks[0] = top;
    lastDepth = Math.min(DEEPEST, extender.maxMoves - top.moves) - 1;
    lastExpansion = meter.allow(Integer.MAX_VALUE) + meter.expanded;
    expand(top.object, top.cost, 0);
  }

  private void expand(Object object, double cost, int depth) {
    if (moves[depth] == null) {
      moves[depth] = extender.rules.newList(null);
    }
    ChildList children = moves[depth];
    children.clear();
    meter.expanded++;
    extender.rules.list(object, false, children);
    for (int move = 0; move < children.size(); move++) {
      Object child = Objects.requireNonNull(children.object(move));
      double total = cost + extender.costOf(children, move);
      boolean isGoal = !extender.endsAnywhere && extender.rules.isGoal(child);
      boolean isBetter = (isGoal || extender.endsAnywhere) && extender.isWithinCeiling(total);
      if (isBetter || depth == lastDepth || meter.expanded >= lastExpansion || meter.isDue()) {
        extender.reach(child, walkTo(depth), extender.costOf(children, move), later);
        if (isBetter) {
          extender.ceiling = Math.nextDown(total);
        }
        continue;
      }
      extender.generated++;
      if (!isGoal && extender.mayImprove(total, extender.estimate(child))) {
        tried[depth] = move;
        lastMade = Math.min(lastMade, depth);
        expand(child, total, depth + 1);
      }
    }
  }

  private Walk walkTo(int depth) {
    for (; lastMade < depth; lastMade++) {
      Object object = Objects.requireNonNull(moves[lastMade].object(tried[lastMade]));
      double step = extender.costOf(moves[lastMade], tried[lastMade]);
      walks[lastMade + 1] = new Walk(object, walks[lastMade], step, 0);
    }
    return walks[depth];
  }
}
