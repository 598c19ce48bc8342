package dev.statespace.lab.internal.worker;

import dev.statespace.Batch;
import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Options;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A cell's heuristic, watched: when it is being built, and which estimates the search asked for.
 */
final class WatchedHeuristic {
  private final Heartbeat heartbeat;
  private final Conditions settings;
  private @Nullable Heuristic<?> forward;
  private @Nullable String backward;
  private long buildingNanos;

  WatchedHeuristic(Heartbeat heartbeat, Conditions settings) {
    this.heartbeat = heartbeat;
    this.settings = settings;
  }

  Configured<HeuristicFactory> watch(Configured<HeuristicFactory> heuristic) {
    return new Configured<>(new Watched(heuristic.value(), false), heuristic.options());
  }

  /** The processor's time that has gone into building heuristics. */
  long buildingNanos() {
    return buildingNanos;
  }

  /** The name of the backward side's heuristic, if the search asked for one. */
  @Nullable String backward() {
    return backward;
  }

  /** The least estimate at a start, if the search asked for a heuristic. */
  @SuppressWarnings("unchecked") // The factory made it for this problem.
  <S extends State> OptionalDouble atStart(Problem<S> problem) {
    Heuristic<S> heuristic = (Heuristic<S>) forward;
    return heuristic == null
        ? OptionalDouble.empty()
        : problem.starts().stream().mapToDouble(heuristic::estimate).min();
  }

  private final class Watched implements HeuristicFactory {
    private final HeuristicFactory factory;
    private final boolean isBackward;

    Watched(HeuristicFactory factory, boolean isBackward) {
      this.factory = factory;
      this.isBackward = isBackward;
    }

    @Override
    public String name() {
      return factory.name();
    }

    @Override
    public String puzzle() {
      return factory.puzzle();
    }

    @Override
    public HeuristicFactory toStart() {
      return new Watched(factory.toStart(), true);
    }

    @Override
    public Heuristic<?> create(Problem<?> problem, Options options, Batch batch) {
      heartbeat.preparing(settings.timeout(), "");
      long before = ProcessorTime.ofSearch(settings.threads());
      Heuristic<?> built = factory.create(problem, options, batch);
      buildingNanos += ProcessorTime.ofSearch(settings.threads()) - before;
      heartbeat.searching(settings.timeout());
      if (isBackward) {
        backward = factory.name();
      } else {
        forward = built;
      }
      return built;
    }
  }
}
