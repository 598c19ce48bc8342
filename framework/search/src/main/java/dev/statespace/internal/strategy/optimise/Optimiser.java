package dev.statespace.internal.strategy.optimise;

import dev.statespace.Heuristic;
import dev.statespace.Trait;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.Portfolio;
import dev.statespace.kit.Run;
import org.jspecify.annotations.Nullable;

/**
 * What {@code auto} does with rewards or a dominance. It begins with {@code cabs}, whose narrow
 * passes show the shape of the space.
 *
 * <p>Costs go to a best-first search if a state has several depths. Rewards stay, but while few
 * paths meet, a depth-first search gets most of the time. The two take turns, since a wider pass
 * may show that many paths meet after all.
 */
public final class Optimiser implements Algorithm {
  /** A table pays once it saves so many paths for each one that it keeps. */
  private static final int SHARING_THAT_PAYS = 8;

  /**
   * The depth-first search's expansions for each of the beam's. They cost a thirtieth as much, or
   * less.
   */
  private static final int DEPTH_FIRST_SHARE = 256;

  private static final int FIRST_LOOK = 4096;

  private final Run<?> run;
  private final Portfolio portfolio;
  private final boolean rewards;
  private final boolean staysWithBeam;
  private Cabs.@Nullable Passes beam;
  private @Nullable LatestPathFirst depthFirst;
  private @Nullable Algorithm bestFirst;

  /** Begins the search. */
  public Optimiser(Run<?> run) {
    this.run = run;
    portfolio = run.portfolio();
    portfolio.dropInadmissibleHeuristic();
    rewards = run.has(Trait.REWARDS);
    staysWithBeam =
        portfolio.isWatched()
            || run.problem().dominance().isPresent()
            || run.problem().distinctBy().isPresent();
    reportBeam();
    // A listener would see a change of mind.
    beam = rewards || !portfolio.isWatched() ? new Cabs.Passes(run) : null;
  }

  @Override
  public Status advance() {
    if (beam == null || (!rewards && !beam.isLayered())) {
      beam = null;
      return bestFirst().advance();
    }
    if (fewPathsMeet(beam)) {
      if (depthFirst == null) {
        depthFirst = new LatestPathFirst(run);
      }
      if (depthFirst.isLayered()
          && portfolio.statistics().expanded() < DEPTH_FIRST_SHARE * beam.extended()) {
        portfolio.report("dfbnb", "moves earn rewards, and few paths lead to the same state");
        return depthFirst.advance();
      }
    }
    reportBeam();
    return beam.advance(!rewards);
  }

  private Algorithm bestFirst() {
    if (bestFirst == null) {
      String name = Heuristic.none().equals(run.heuristic(false)) ? "dijkstra" : "astar";
      portfolio.clear();
      portfolio.report(name, "states dominate others, at any depth");
      bestFirst = portfolio.begin(name);
    }
    return bestFirst;
  }

  private boolean fewPathsMeet(Cabs.Passes beam) {
    return rewards
        && !staysWithBeam
        && beam.extended() >= FIRST_LOOK
        && beam.isLayered()
        && beam.sharing() < SHARING_THAT_PAYS;
  }

  private void reportBeam() {
    portfolio.report(
        "cabs", rewards ? "moves earn rewards" : "states dominate others, and each has one depth");
  }
}
