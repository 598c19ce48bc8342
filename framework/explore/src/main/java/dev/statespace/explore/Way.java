package dev.statespace.explore;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.explore.Footprint.Storage;
import dev.statespace.internal.explore.disk.DiskLayers;
import dev.statespace.internal.explore.disk.WorkFolder;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.OldKey;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.explore.layers.WordRules;
import dev.statespace.internal.explore.memory.OneBitLayers;
import dev.statespace.internal.explore.memory.TableLayers;
import dev.statespace.internal.explore.memory.TwoBitLayers;
import dev.statespace.internal.store.Budget;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongPredicate;

/**
 * A way of keeping layers that has not been opened yet.
 *
 * @param storage which way it is
 * @param opener allocates it
 * @param <S> the type of the states
 */
record Way<S extends State>(Storage storage, Function<Watch, LayerStore<S>> opener) {
  /** Up to this size, clearing a bit for each index takes no time worth saving. */
  private static final long SMALL_INDEX = 1L << 29;

  /** The ways to try, fastest first. */
  @SuppressWarnings("unchecked") // A dense problem's S is Packed.
  static <S extends State> List<Way<S>> choose(Problem<S> problem, ExploreSettings settings) {
    if (settings.workFolder != null) {
      return List.of(disk(WordRules.of(problem), settings.workFolder, settings));
    }
    if (problem instanceof DenseProblem dense && dense.indexSize() > 0) {
      return (List<Way<S>>) (List<?>) dense(dense, settings);
    }
    return List.of(table(problem, settings.maxMemory));
  }

  private static List<Way<Packed>> dense(DenseProblem problem, ExploreSettings settings) {
    int threads = settings.threadsFor(problem);
    long memory = settings.maxMemory;
    Way<Packed> table = table(problem, memory);
    Way<Packed> oneBit =
        new Way<>(
            Storage.ONE_BIT,
            watch -> new OneBitLayers(problem, new Budget(memory), watch, threads));
    Way<Packed> twoBits =
        new Way<>(
            Storage.TWO_BITS,
            watch -> new TwoBitLayers(problem, new Budget(memory), watch, threads));
    if (settings.mustSearchForDeadEnds(problem) && !(problem instanceof PackedReversible)) {
      // A table can store the moves and follow them backward; bits must sweep again and again.
      return List.of(table, oneBit, twoBits);
    }
    if (problem.indexSize() <= SMALL_INDEX) {
      return List.of(oneBit, twoBits, table);
    }
    // Few of a large index's states may be reachable, which a small table finds out cheaply.
    Way<Packed> trial = table(problem, Math.min(memory, SMALL_INDEX / Long.SIZE));
    return List.of(trial, oneBit, twoBits, table);
  }

  private static <S extends State> Way<S> table(Problem<S> problem, long memory) {
    return new Way<>(Storage.TABLE, watch -> new TableLayers<>(problem, new Budget(memory), watch));
  }

  private static <S extends State> Way<S> disk(
      WordRules<S> rules, Path folder, ExploreSettings settings) {
    long key = rules.key(settings.identity);
    LongPredicate oldKey =
        old ->
            old == OldKey.of(rules, settings.identity)
                || old == OldKey.of(rules, settings.formerIdentity);
    // Buffers pass through the young generation as they grow, so they get only half of the heap.
    long memory = Math.min(settings.maxMemory, Runtime.getRuntime().maxMemory() / 2);
    int threads = settings.threadsFor(rules.problem());
    return new Way<>(
        Storage.DISK,
        watch -> {
          WorkFolder held = new WorkFolder(folder, key, oldKey, settings.inputs);
          return new DiskLayers<>(rules, held, watch, memory, threads);
        });
  }
}
