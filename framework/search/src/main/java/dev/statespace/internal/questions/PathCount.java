package dev.statespace.internal.questions;

import dev.statespace.CannotRunException;
import dev.statespace.LimitException;
import dev.statespace.SearchResult;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.engine.Driver;
import dev.statespace.internal.engine.SearchRun;
import dev.statespace.internal.engine.Settings;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Space;
import dev.statespace.internal.store.LongColumn;
import dev.statespace.internal.store.StateIds;
import dev.statespace.kit.Algorithm;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Counts the paths from the starts to a goal: a state has as many as its children together. It is a
 * depth-first search that keeps each state's count or, under a limit on moves, one for each depth.
 *
 * @param <S> the type of the states
 */
public final class PathCount<S extends State> implements Algorithm {
  /** A count is itself, or this less the depth while it is open, or the complement of an index. */
  private static final long OPEN = Long.MIN_VALUE / 2;

  private static final int FRAME_BYTES = 256;
  private static final int ENTRY_BYTES = 64;

  /** A state on the present path. */
  private static final class Frame {
    final ChildList children;
    int next;
    int id;
    long small;
    BigInteger large = BigInteger.ZERO;

    /** The cycle that was last found to lead back to it. */
    @Nullable Link returnedFrom;

    @Nullable Link path;

    Frame(ChildList children) {
      this.children = children;
    }
  }

  private record Link(long state, @Nullable Link before) {}

  private final SearchRun<S> run;
  private final Space<S> space;
  private final int maxMoves;
  private final AtomicReference<BigInteger> answer;
  private final StateIds ids;
  private final Map<Long, Integer> idsByDepth = new HashMap<>();
  private final Set<S> starts = new HashSet<>();
  private final LongColumn counts;
  private final List<BigInteger> largeCounts = new ArrayList<>();
  private final List<Frame> frames = new ArrayList<>();

  /**
   * The moves made to reach the children of the frame with this index. The first has the starts.
   */
  private int depth;

  private PathCount(SearchRun<S> run, int maxMoves, AtomicReference<BigInteger> answer) {
    this.run = run;
    this.maxMoves = maxMoves;
    this.answer = answer;
    space = run.space();
    ids = new StateIds(space, run.budget());
    counts = new LongColumn(run.budget());
    frames.add(new Frame(space.roots(false)));
  }

  /** Counts under the settings' limits. */
  public static <S extends State> BigInteger of(Settings<S> settings) {
    if (settings.maximizes() && settings.problem.traits().contains(Trait.ENDS_ANYWHERE)) {
      throw new CannotRunException("counting paths needs a goal, and this problem ends anywhere");
    }
    double maxCost = Math.min(settings.maxCost, settings.problem.costBound());
    if (maxCost < Double.POSITIVE_INFINITY
        && !settings.problem.traits().contains(Trait.UNIT_COSTS)) {
      throw new CannotRunException(
          "paths are counted whatever they cost, so a limit on cost is taken only where every move"
              + " costs 1; limit the moves, or keep the cost so far in the state");
    }
    int maxMoves = (int) Math.min(settings.moveLimit(), maxCost);
    AtomicReference<BigInteger> answer = new AtomicReference<>(BigInteger.ZERO);
    Settings<S> counting =
        new Unlisted<S>(false, run -> new PathCount<>(run, maxMoves, answer)).in(settings);
    if (new Driver<>(counting).toEnd() instanceof SearchResult.LimitReached<S> stopped) {
      throw new LimitException(stopped.limit());
    }
    return Objects.requireNonNull(answer.get());
  }

  @Override
  public Status advance() {
    while (!run.shouldPause()) {
      Frame frame = frames.get(depth);
      if (frame.next < frame.children.size()) {
        visit(frame, frame.children.state(frame.next), frame.children.object(frame.next++));
      } else if (depth > 0) {
        close(frame);
      } else {
        answer.set(frame.large.add(BigInteger.valueOf(frame.small)));
        return Status.EXHAUSTED;
      }
    }
    return Status.PAUSED;
  }

  private void visit(Frame parent, long state, @Nullable Object object) {
    if (depth == 0 && !starts.add(space.stateOf(state, object))) {
      return;
    }
    int id = idOf(state);
    if (id == counts.size()) {
      boolean isGoal = space.isGoal(state, object);
      if (!isGoal && depth < maxMoves) {
        open(id, new Link(state, parent.path), object);
        return;
      }
      counts.add(isGoal ? 1 : 0);
    }
    add(counts.get(id), parent);
  }

  private int idOf(long state) {
    int id = ids.add(state);
    id = id < 0 ? ~id : id;
    if (maxMoves == Settings.ANY_MOVES) {
      return id;
    }
    // An odd factor keeps the pairs distinct, and spreads their hashes.
    Integer known = idsByDepth.putIfAbsent(((long) depth << 32 | id) * 0x9E3779B1L, counts.size());
    run.charge(known == null ? ENTRY_BYTES : 0);
    return known == null ? counts.size() : known;
  }

  private void open(int id, Link path, @Nullable Object object) {
    run.meter().countExpansion();
    if (++depth == frames.size()) {
      run.charge(FRAME_BYTES);
      frames.add(new Frame(new ChildList(run.moveCosts())));
    }
    counts.add(OPEN - depth);
    Frame frame = frames.get(depth);
    frame.id = id;
    frame.path = path;
    frame.next = 0;
    frame.children.clear();
    space.list(path.state, object, false, frame.children);
    run.meter().generated += frame.children.size();
  }

  private void close(Frame frame) {
    if (frame.returnedFrom != null && (frame.small > 0 || frame.large.signum() > 0)) {
      throw endless(frame.returnedFrom);
    }
    long count = frame.small;
    if (frame.large.signum() > 0) {
      count = ~largeCounts.size();
      largeCounts.add(frame.large.add(BigInteger.valueOf(frame.small)));
      run.charge(ENTRY_BYTES + frame.large.bitLength() / Byte.SIZE);
      frame.large = BigInteger.ZERO;
    }
    frame.small = 0;
    frame.returnedFrom = null;
    counts.set(frame.id, count);
    add(count, frames.get(--depth));
  }

  private void add(long count, Frame sum) {
    if (count <= OPEN) {
      frames.get((int) (OPEN - count)).returnedFrom = sum.path;
    } else if (count < 0) {
      sum.large = sum.large.add(largeCounts.get((int) ~count));
    } else if (sum.small + count < 0) {
      sum.large = sum.large.add(BigInteger.valueOf(count));
    } else {
      sum.small += count;
    }
  }

  /** The error for the cycle that runs from the present state along a path, and back. */
  private RuntimeException endless(Link last) {
    List<Long> backward = new ArrayList<>();
    for (Link link = last; link != null; link = link.before) {
      backward.add(link.state);
    }
    long[] path = new long[backward.size() + 1];
    for (int step = 0; step < backward.size(); step++) {
      path[step] = backward.get(backward.size() - 1 - step);
    }
    path[backward.size()] = path[depth - 1];
    return Faults.cycle(
        "there are infinitely many paths, since a goal can be reached from this cycle",
        run.problem(),
        space.pathOf(path).subList(depth - 1, path.length));
  }
}
