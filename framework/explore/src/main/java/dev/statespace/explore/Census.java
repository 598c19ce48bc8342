package dev.statespace.explore;

import dev.statespace.CannotRunException;
import dev.statespace.Limit;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.explore.Cutoff.Reason;
import dev.statespace.explore.Footprint.Storage;
import dev.statespace.internal.Stop;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.Watch;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The layered breadth-first search, over any way of keeping its layers.
 *
 * @param <S> the type of the states
 */
final class Census<S extends State> {
  private final Problem<S> problem;
  private final ExploreSettings settings;
  private final Way<S> way;
  private final List<Long> counts = new ArrayList<>();
  private boolean exhausted;
  private long expanded;
  private long moves;
  private long goals;
  private int resumedLayers;
  private List<S> farthest = List.of();
  private OptionalLong deadEnds = OptionalLong.empty();
  private long peakBytes;
  private long peakDiskBytes;
  private @Nullable Cutoff cutoff;

  private Census(Problem<S> problem, ExploreSettings settings, Way<S> way) {
    this.problem = problem;
    this.settings = settings;
    this.way = way;
  }

  /**
   * Tries each way in turn until one does not run out of memory. If none finishes, the report is
   * that of the one that got deepest.
   */
  static <S extends State> Exploration<S> take(
      Problem<S> problem, ExploreSettings settings, List<Way<S>> ways) {
    Watch watch = new Watch(settings.timeoutNanos);
    Census<S> best = null;
    long peak = 0;
    for (Way<S> way : ways) {
      Census<S> census = new Census<>(problem, settings, way);
      census.runToLimit(watch);
      peak = Math.max(peak, census.peakBytes);
      Cutoff cutoff = census.cutoff;
      if (best == null || cutoff == null || census.counts.size() > best.counts.size()) {
        best = census;
      }
      best.cutoff = cutoff;
      best.peakBytes = peak;
      if (cutoff == null || cutoff.reason() != Reason.MEMORY) {
        break;
      }
    }
    return Objects.requireNonNull(best).report(watch);
  }

  private void runToLimit(Watch watch) {
    try (LayerStore<S> layers = way.opener().apply(watch)) {
      try {
        countLayers(layers, watch);
      } finally {
        farthest = counts.isEmpty() ? List.of() : layers.deepest(settings.farthest);
        measure(layers);
      }
      if (settings.deadEnds && exhausted) {
        deadEnds = OptionalLong.of(expanded - countSolvable(layers));
        measure(layers);
      }
    } catch (Stop stop) {
      cutoff = new Cutoff(Reason.valueOf(stop.limit().name()), String.valueOf(stop.getMessage()));
    } catch (OutOfMemoryError full) {
      cutoff = new Cutoff(Reason.MEMORY, "the memory is full");
    } catch (UncheckedIOException failure) {
      if (way.storage() != Storage.DISK) {
        throw failure;
      }
      String why = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
      cutoff = new Cutoff(Reason.DISK, "the disk is full or failed (" + why + ")");
    }
  }

  private void countLayers(LayerStore<S> layers, Watch watch) {
    for (Layer layer : layers.resume(settings.maxDepth)) {
      record(layer);
    }
    resumedLayers = counts.size();
    if (counts.isEmpty() && !exhausted) {
      record(new Layer(layers.begin(), 0, 0));
    }
    long expandedEarlier = expanded;
    while (!exhausted) {
      watch.check();
      if (counts.size() > settings.maxDepth) {
        cutoff = new Cutoff(Reason.DEPTH, "the limit on depth was reached");
        return;
      }
      if (expanded - expandedEarlier + deepestCount() > settings.maxExpansions) {
        throw new Stop(Limit.EXPANSIONS, "the next layer would pass the limit on expansions");
      }
      record(layers.advance());
    }
  }

  private void record(Layer layer) {
    expanded += deepestCount();
    moves += layer.moves();
    goals += layer.goals();
    if (settings.backward && counts.size() > 1 && layer.goals() > 0) {
      throw new CannotRunException(
          "exploring backward must begin at every goal, but there is another at depth "
              + (counts.size() - 1)
              + ": make the problem Reversible, and list them all in goals()");
    }
    exhausted = layer.states() == 0;
    if (!exhausted) {
      counts.add(layer.states());
      settings.listener.finished(counts.size() - 1, layer.states());
    }
  }

  private long deepestCount() {
    return counts.isEmpty() ? 0 : counts.get(counts.size() - 1);
  }

  private long countSolvable(LayerStore<S> layers) {
    if (goals == 0) {
      return 0;
    }
    return settings.mustSearchForDeadEnds(problem) ? layers.countSolvable() : expanded;
  }

  private void measure(LayerStore<S> layers) {
    peakBytes = layers.peakBytes();
    peakDiskBytes = layers.peakDiskBytes();
  }

  private Exploration<S> report(Watch watch) {
    Footprint footprint =
        new Footprint(way.storage(), watch.elapsed(), peakBytes, peakDiskBytes, resumedLayers);
    return new Exploration<>(
        counts, farthest, expanded, moves, goals, deadEnds, Optional.ofNullable(cutoff), footprint);
  }
}
