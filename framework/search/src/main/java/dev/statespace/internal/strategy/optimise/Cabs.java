package dev.statespace.internal.strategy.optimise;

import dev.statespace.Promise;
import dev.statespace.State;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Candidate;
import dev.statespace.kit.Candidates;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.List;

/**
 * Complete anytime beam search (Zhang, 1998; Kuroiwa and Beck, 2023): beam searches of growing
 * width, each of which keeps the paths of lowest f in a layer. The lowest f that a pass has cut, or
 * still holds, is a proven bound. The search ends when that bound meets the best solution.
 */
public final class Cabs implements KitStrategy {
  @Override
  public String name() {
    return "cabs";
  }

  @Override
  public String summary() {
    return "Complete anytime beam search: ever wider beams, until the best is proven";
  }

  @Override
  public Promise promise() {
    return Promise.OPTIMAL;
  }

  @Override
  public boolean canMaximize() {
    return true;
  }

  @Override
  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    return new Passes(run);
  }

  static final class Passes implements Algorithm {
    /** A pass is cut at so many moves for each unit of width, or it might never end. */
    private static final long MOVES_A_WIDTH = 1 << 14;

    private static final long LONG_SEARCH = 1 << 14;

    private final Run<?> run;
    private final Candidates paths;
    private List<Candidate> layer;
    private long width = 1;
    private double lowestCut = Double.POSITIVE_INFINITY;
    private double ceiling = Double.POSITIVE_INFINITY;
    private boolean cutForLength;
    private long droppedBefore;
    private long extended;

    /**
     * In this pass: the paths kept, and those that they stand for, in all and each of this layer.
     */
    private double kept;

    private double merged;
    private double mergedInEach = 1;
    private double sharing = 1;

    Passes(Run<?> run) {
      this.run = run;
      paths = run.newCandidates(true);
      layer = narrow(paths.starts());
    }

    @Override
    public Status advance() {
      return advance(false);
    }

    /** The same, but it may also pause for good as soon as it is not {@link #isLayered}. */
    Status advance(boolean whileLayered) {
      while (!layer.isEmpty() || run.isWanted(0, lowestCut)) {
        if (whileLayered && !isLayered()) {
          return Status.PAUSED;
        }
        List<Candidate> next = layer.isEmpty() ? widen() : paths.extendAll(layer);
        if (next == null) {
          return Status.PAUSED;
        }
        layer = narrow(next);
      }
      return Status.EXHAUSTED;
    }

    private List<Candidate> widen() {
      run.announce();
      run.count("passes", 1);
      // Only the last pass proves. The others are worth their time while their solutions prune.
      boolean hasBound = lowestCut > Double.NEGATIVE_INFINITY;
      width *= hasBound && run.ceiling() < ceiling ? 4 : 8;
      if (!hasBound && !paths.isLayered() && extended > LONG_SEARCH) {
        // Where a state has many depths, even a narrow beam comes to most states, and often.
        width = Integer.MAX_VALUE;
      }
      ceiling = run.ceiling();
      lowestCut = Double.POSITIVE_INFINITY;
      sharing = merged / kept;
      kept = 0;
      merged = 0;
      mergedInEach = 1;
      return paths.starts();
    }

    /** The best paths of a layer, in their order. */
    private List<Candidate> narrow(List<Candidate> all) {
      List<Candidate> best = new ArrayList<>((int) Math.min(width, all.size()));
      boolean tooLong = !all.isEmpty() && all.get(0).moves() > width * MOVES_A_WIDTH;
      cutForLength |= tooLong;
      Quota quota = new Quota(all, tooLong ? 0 : width);
      double lowest = Double.POSITIVE_INFINITY;
      for (Candidate path : all) {
        lowest = Math.min(lowest, path.lowestTotal());
        if (!quota.admits(path)) {
          lowestCut = Math.min(lowestCut, path.lowestTotal());
          paths.discard(path);
        } else if (paths.isCurrent(path)) {
          best.add(path);
        }
      }
      run.prove(Math.min(lowest, lowestCut));
      mergedInEach *= 1 + (paths.dropped() - droppedBefore) / (all.size() + 1.0);
      droppedBefore = paths.dropped();
      extended += best.size();
      kept += best.size();
      merged += best.size() * mergedInEach;
      return best;
    }

    /** The paths that it has extended, or is about to. */
    long extended() {
      return extended;
    }

    /** Whether, as far as it has seen, each state has one depth and all paths end. */
    boolean isLayered() {
      return paths.isLayered() && !cutForLength;
    }

    /** About how many times more paths the last pass would have had with no table. */
    double sharing() {
      return sharing;
    }
  }
}
