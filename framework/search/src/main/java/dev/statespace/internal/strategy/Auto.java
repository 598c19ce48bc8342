package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Promise;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.strategy.optimise.Optimiser;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Portfolio;
import dev.statespace.kit.Run;
import dev.statespace.packed.DenseProblem;
import dev.statespace.plugin.Options;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses an optimal strategy from the catalog, by what the problem declares, and changes its mind
 * when the search shows a reason to. It goes by counts and never by the clock, so it is repeatable.
 */
public final class Auto implements KitStrategy {
  @Override
  public String name() {
    return "auto";
  }

  @Override
  public String summary() {
    return "Chooses an optimal strategy from what the puzzle declares and what the search shows";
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
    return run.has(Trait.REWARDS) || run.problem().dominance().isPresent()
        ? new Optimiser(run)
        : new Choice<>(run);
  }

  /** The strategy that is running, and what would make another better. */
  private static final class Choice<S extends State> implements Algorithm {
    /** With fewer instances than this, a shared backward search does not pay for itself. */
    private static final int INSTANCES_FOR_PERIMETER = 8;

    /** What a breadth-first search needs for a state of a dense problem. */
    private static final int BYTES_A_LAYERED_STATE = 5;

    /** A backward heuristic that sees less than this of what the forward one does is a burden. */
    private static final double LOPSIDED = 0.75;

    private final Run<S> run;
    private final Portfolio portfolio;

    /** Why the heuristic is not used, as the beginning of a reason. */
    private final String dropped;

    private final boolean guided;
    private String name = "";
    private @Nullable Algorithm running;
    private @Nullable Probe probe;

    /** Whether moves are being counted on the guess that they all cost the same. */
    private boolean guessing;

    Choice(Run<S> run) {
      this.run = run;
      portfolio = run.portfolio();
      Optional<String> overestimate = portfolio.dropInadmissibleHeuristic();
      dropped = overestimate.isEmpty() ? "" : overestimate.get() + ", so ";
      guided = isGuided(false);
      Problem<S> problem = run.problem();
      long indexes = problem instanceof DenseProblem dense ? dense.indexSize() : Long.MAX_VALUE;
      boolean fits = indexes <= run.memoryLeft() / BYTES_A_LAYERED_STATE;
      boolean treeLike = run.has(Trait.FEW_TRANSPOSITIONS);
      int sharers = portfolio.sharers();
      if (sharers >= INSTANCES_FOR_PERIMETER && (fits || !treeLike) && portfolio.canGoBackward()) {
        choose("perimeter", sharers + " instances can share one backward search");
      } else if (!guided) {
        chooseBlind();
      } else if (treeLike) {
        choose("idastar", "there is a heuristic, and the problem declares few transpositions");
      } else {
        boolean bothWays = isSymmetric();
        if (bothWays) {
          choose("bae", "moves can be undone, and there is a consistent heuristic toward each end");
        } else {
          choose("astar", "there is a heuristic, and many paths may lead to one state");
        }
        if (fits && run.has(Trait.UNIT_COSTS) && !portfolio.isWatched()) {
          probe = new Probe(run, indexes, bothWays ? 2 : 1);
        }
      }
    }

    private void chooseBlind() {
      String layered = portfolio.canGoBackward() ? "bibfs" : "bfs";
      if (run.has(Trait.UNIT_COSTS)) {
        choose(layered, "there is no heuristic, and every move costs 1");
      } else if (portfolio.isWatched() || run.ceiling() < Double.POSITIVE_INFINITY) {
        choose("dijkstra", "there is no heuristic, and moves may differ in cost");
      } else {
        choose(layered, "there is no heuristic, and every move seen costs the same");
        guessing = true;
        portfolio.pauseWhenCostsDiffer();
      }
    }

    /** Whether searching backward is as good as forward. With real costs, A* measured faster. */
    private boolean isSymmetric() {
      return run.problem() instanceof Reversible<S>
          && run.has(Trait.TWO_WAY)
          && (run.has(Trait.UNIT_COSTS) || run.has(Trait.WHOLE_COSTS))
          && run.heuristic(false).isConsistent()
          && run.heuristic(true).isConsistent()
          && isGuided(true)
          && run.backward().lowestEstimate() >= LOPSIDED * run.forward().lowestEstimate();
    }

    private boolean isGuided(boolean toStart) {
      return !Heuristic.none().equals(run.heuristic(toStart));
    }

    @Override
    public Status advance() {
      try {
        return guessing ? advanceWhileCostsAreEqual() : advanceOrProbe();
      } catch (RuntimeException | OutOfMemoryError stop) {
        // With no heuristic, a depth-first search would hardly ever end.
        if (!portfolio.isOutOfMemory(stop) || !guided || name.equals("idastar")) {
          throw stop;
        }
        restart();
        String bound = BigDecimal.valueOf(run.lowerBound()).stripTrailingZeros().toPlainString();
        choose("idastar", name + " filled memory after proving a bound of " + bound);
        return Status.PAUSED;
      }
    }

    private Status advanceWhileCostsAreEqual() {
      Status status = Objects.requireNonNull(running).advance();
      if (!run.costsDiffer()) {
        return status;
      }
      restart();
      choose("dijkstra", "there is no heuristic, and moves differ in cost");
      return Status.PAUSED;
    }

    private Status advanceOrProbe() {
      if (probe == null) {
        return Objects.requireNonNull(running).advance();
      }
      Status status = probe.advance(Objects.requireNonNull(running));
      if (probe.favoursRival(status)) {
        running = probe.rival();
        probe = null;
        name = "bfs";
        portfolio.report(name, "a probe found that the heuristic saves less than it costs");
      } else if (status == Status.PAUSED && probe.forecastsLoss()) {
        restart();
        choose("bfs", "at its pace, " + name + " would take longer than visiting every state");
      }
      return status;
    }

    private void restart() {
      running = null;
      probe = null;
      guessing = false;
      portfolio.clear();
    }

    private void choose(String strategy, String reason) {
      name = strategy;
      portfolio.report(strategy, dropped + reason);
      running = portfolio.begin(strategy);
    }
  }
}
