package dev.statespace.internal.engine;

import dev.statespace.CannotRunException;
import dev.statespace.Costs;
import dev.statespace.Limit;
import dev.statespace.ProblemException;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.Statistics;
import dev.statespace.internal.space.Estimates;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.space.Playback;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Objective;
import dev.statespace.kit.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The best solution that a search has found, the bound that it has proven, and the result that
 * these justify. Every strategy of a run shares it, so what one found holds for the next.
 *
 * <p>A path is pruned only when no length of path could explain its excess by rounding. A solution
 * is then held to {@link Costs} with its real length. A reward is a negative cost here, and turns
 * back into a reward in what the caller is given.
 *
 * @param <S> the type of the states
 */
public final class Incumbent<S extends State> implements Objective<S> {
  private final ObjectRules<S> rules;
  private final double maxCost;
  private final boolean rewards;
  private final boolean boundsMoves;
  private final @Nullable ObjDoubleConsumer<Solution<S>> improvement;
  private final Guidance<S> guidance;
  private final MoveCosts moveCosts;

  private @Nullable List<S> path;
  private @Nullable Playback<S> replayed;
  private double cost = Double.POSITIVE_INFINITY;
  private double ceiling;
  private boolean cutByBound;
  private double lowerBound;
  private double announcedCost = Double.POSITIVE_INFINITY;
  private double announcedBound;

  Incumbent(Settings<S> settings, ObjectRules<S> rules, Guidance<S> guidance, MoveCosts moveCosts) {
    this.rules = rules;
    improvement = settings.improvement;
    this.guidance = guidance;
    this.moveCosts = moveCosts;
    double ownBound =
        settings.heedsCostBound ? settings.problem.costBound() : Double.POSITIVE_INFINITY;
    if (!(ownBound >= 0)) {
      throw new ProblemException("costBound() must be zero or more, but is " + ownBound);
    }
    maxCost = Math.min(settings.costLimit(), ownBound);
    rewards = settings.maximizes();
    if (rewards && maxCost < Double.POSITIVE_INFINITY) {
      throw new CannotRunException(
          "a limit on cost does not apply to rewards; keep what is spent in the state");
    }
    lowerBound = nothingProven();
    announcedBound = lowerBound;
    boundsMoves = settings.moveLimit() != Settings.ANY_MOVES;
    ceiling = loosened(maxCost);
  }

  /** The most that a sum equal to this one could have come to through rounding. */
  public static double loosened(double sum) {
    return sum + Costs.tolerance(sum, Estimates.ANY_LENGTH);
  }

  /** The most that a solution may cost; infinite if there is no bound. */
  public double maxCost() {
    return maxCost;
  }

  @Override
  public boolean isWanted(double soFar, double estimate) {
    if (estimate == Double.POSITIVE_INFINITY) {
      return false;
    }
    if (soFar + estimate <= ceiling) {
      return true;
    }
    cutByBound = true;
    return false;
  }

  @Override
  public double ceiling() {
    return ceiling;
  }

  /** Whether a path through so many states is within the bound on cost. */
  public boolean allows(double pathCost, int length) {
    boolean over = Costs.isLess(maxCost, pathCost, length);
    cutByBound |= over;
    return !over;
  }

  /** Whether a node's path is. Only a near miss is worth finding its length for. */
  public boolean allows(SearchTree tree, int node) {
    double g = tree.cost(node);
    return g <= maxCost || (allows(g, tree.size()) && allows(g, tree.pathTo(node).length));
  }

  @Override
  public boolean offer(List<S> offered, double offeredCost) {
    if (!allows(offeredCost, offered.size())) {
      return false;
    }
    if (path != null && !Costs.isLess(offeredCost, cost, Math.max(offered.size(), path.size()))) {
      return false;
    }
    take(offered, offeredCost, null);
    return true;
  }

  /** Replays a solution and takes it, unless a cheaper one is known. Says whether it did. */
  boolean offer(List<S> offered) {
    Playback<S> replay = Playback.toGoal(rules, offered);
    Solution<S> solution = replay.solution();
    if (Costs.isLess(maxCost, solution.cost(), offered.size())) {
      throw overcharge(solution.cost(), "the bound of", maxCost);
    }
    if (path != null && Costs.isLess(cost, solution.cost(), offered.size())) {
      return false;
    }
    take(solution.states(), solution.cost(), replay);
    return true;
  }

  private void take(List<S> better, double betterCost, @Nullable Playback<S> replay) {
    path = better;
    cost = betterCost;
    replayed = replay;
    double finite = Math.min(betterCost, Double.MAX_VALUE);
    double below = finite - Costs.tolerance(finite, better.size());
    // Whole numbers are compared exactly, however large.
    boolean exact = Math.abs(finite) < 0x1p53 && finite == Math.rint(finite);
    ceiling = Math.min(Math.nextDown(finite), exact ? Math.max(below, finite - 1) : below);
  }

  @Override
  public void prove(double bound) {
    if (bound > lowerBound) {
      lowerBound = bound;
    }
  }

  @Override
  public double lowerBound() {
    return Math.min(lowerBound, Math.min(maxCost, Double.MAX_VALUE));
  }

  @Override
  public boolean isSolved() {
    return path != null;
  }

  @Override
  public Algorithm.Status exhausted() {
    return Algorithm.Status.EXHAUSTED;
  }

  void noteCutByBound() {
    cutByBound = true;
  }

  void announce() {
    if (improvement != null && path != null) {
      Solution<S> best = solution().orElseThrow();
      double bound = provenBound();
      if (cost < announcedCost || bound > announcedBound) {
        announcedCost = cost;
        announcedBound = bound;
        Watcher.tell(() -> improvement.accept(best, inOwnTerms(bound)));
      }
    }
  }

  Optional<Solution<S>> solution() {
    if (replayed == null && path != null) {
      Playback<S> replay = Playback.toGoal(rules, path);
      // A path can be cheaper than the search knew, if part of it improved later, but not dearer.
      double played = inOwnTerms(replay.solution().cost());
      if (Costs.isLess(cost, played, 2L * path.size())) {
        throw overcharge(replay.solution().cost(), "what the search added up,", inOwnTerms(cost));
      }
      take(path, played, replay);
    }
    return replayed == null ? Optional.empty() : Optional.of(replayed.solution());
  }

  SearchResult<S> solved(boolean optimal, Statistics statistics) {
    Solution<S> solution = solution().orElseThrow();
    if (optimal) {
      prove(cost);
    }
    double bound = provenBound();
    return new SearchResult.Solved<>(
        solution, bound == cost, least(bound), most(bound), statistics);
  }

  SearchResult<S> unsolved(Statistics statistics) {
    return boundsMoves || (cutByBound && maxCost < Double.POSITIVE_INFINITY)
        ? new SearchResult.NoneWithinBound<>(maxCost, statistics)
        : new SearchResult.Unsolvable<>("no goal can be reached from the start", statistics);
  }

  SearchResult<S> stopped(Limit limit, Optional<S> closest, Statistics statistics) {
    Optional<Solution<S>> best = solution();
    double bound = provenBound();
    return new SearchResult.LimitReached<>(
        limit, best, closest, least(bound), most(bound), statistics);
  }

  /** A cost as the problem's author counts it. */
  double inOwnTerms(double amount) {
    return rewards ? 0 - amount : amount;
  }

  private double least(double bound) {
    return inOwnTerms(rewards ? cost : bound);
  }

  private double most(double bound) {
    return inOwnTerms(rewards ? bound : cost);
  }

  private double nothingProven() {
    return rewards ? Double.NEGATIVE_INFINITY : 0;
  }

  /** A heuristic that overestimates may have pruned any path. */
  boolean canProve() {
    return guidance.reliedOn().whyInadmissible().isEmpty();
  }

  /** The bound to report, once any solution has been replayed. */
  private double provenBound() {
    if (!canProve()) {
      return nothingProven();
    }
    if (replayed != null) {
      // The proofs rest on the heuristic, so a solution that shows it to be too high voids them.
      if (rewards ? replayed.disprovesAtMost() : replayed.disproves(guidance.reliedOn())) {
        return nothingProven();
      }
      if (!Costs.isLess(lowerBound, cost, replayed.solution().states().size())) {
        return cost;
      }
    }
    double bound = lowerBound();
    boolean whole = moveCosts.areDeclaredWhole() || bound == Math.rint(bound);
    boolean exact = whole && moveCosts.areWhole() && Math.abs(bound) < 0x1p53;
    return exact ? bound : bound - Costs.tolerance(bound, Estimates.ANY_LENGTH);
  }

  private ProblemException overcharge(double cost, String what, double most) {
    return new ProblemException(
        (rewards ? "the path found earns " : "the path found costs ")
            + Numbers.format(cost)
            + (rewards ? ", which is under " : ", which is over ")
            + what
            + " "
            + Numbers.format(most));
  }
}
