package dev.statespace.internal.engine;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.internal.space.Estimates;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Spaces;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import org.jspecify.annotations.Nullable;

/** A search's heuristics, each built off the clock when it is first asked for. */
final class Guidance<S extends State> {
  private final Settings<S> settings;
  private final Clock clock;
  private @Nullable Heuristic<S> chosen;
  private @Nullable Heuristic<S> toGoal;
  private @Nullable Heuristic<S> toStart;

  Guidance(Settings<S> settings, Clock clock) {
    this.settings = settings;
    this.clock = clock;
  }

  /** The heuristic that was chosen, even if the search does without it. */
  Heuristic<S> chosen() {
    if (chosen == null) {
      Heuristic<S> built = build(false);
      // Merged states may have different estimates, which stay admissible but not consistent.
      boolean losesConsistency =
          Spaces.mergesStates(settings.problem)
              && !Estimates.isNone(built)
              && built.whyInadmissible().isEmpty();
      chosen = losesConsistency ? state -> built.estimate(state) : built;
    }
    return chosen;
  }

  Heuristic<S> toGoal() {
    if (toGoal == null) {
      toGoal = chosen();
    }
    return toGoal;
  }

  void dropIfInadmissible() {
    if (chosen().whyInadmissible().isPresent()) {
      toGoal = Heuristic.none();
    }
  }

  /**
   * A search that is blind forward is blind backward too. So is one that merges states: an estimate
   * to the start holds for one of them, and another may be nearer.
   */
  Heuristic<S> toStart() {
    if (toStart == null) {
      boolean blind = Estimates.isNone(toGoal()) || Spaces.mergesStates(settings.problem);
      toStart = blind ? Heuristic.none() : build(true);
    }
    return toStart;
  }

  /** The heuristic that the search's proofs may rest on. */
  Heuristic<S> reliedOn() {
    return toGoal == null ? Heuristic.none() : toGoal;
  }

  @SuppressWarnings("unchecked") // A factory promises the problem's own type of state.
  private Heuristic<S> build(boolean backward) {
    long began = System.nanoTime();
    try {
      Problem<S> problem = settings.problem;
      Configured<HeuristicFactory> named = settings.namedHeuristic;
      if (named != null) {
        HeuristicFactory factory = backward ? named.value().toStart() : named.value();
        Batch batch = settings.batch != null ? settings.batch : new Batch(1, settings.threads);
        return (Heuristic<S>)
            factory.create(problem, named.options(), batch.withMaxMemory(settings.maxMemory));
      }
      if (backward) {
        return ((Reversible<S>) problem).heuristicToStart();
      }
      return settings.heuristic != null ? settings.heuristic : problem.heuristic();
    } catch (RuntimeException | Error thrown) {
      throw Faults.inPlugin("making the heuristic", thrown);
    } finally {
      clock.setUpSince(began);
    }
  }
}
