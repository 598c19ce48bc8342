package dev.statespace.internal.explore.disk;

import dev.statespace.State;
import dev.statespace.internal.explore.disk.ExternalSort.Sorted;
import dev.statespace.internal.explore.disk.StateFiles.Checkpoint;
import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Difference;
import dev.statespace.internal.explore.layers.Layer;
import dev.statespace.internal.explore.layers.LayerStore;
import dev.statespace.internal.explore.layers.ReversedMoves;
import dev.statespace.internal.explore.layers.Scout;
import dev.statespace.internal.explore.layers.Watch;
import dev.statespace.internal.explore.layers.WordExpander;
import dev.statespace.internal.explore.layers.WordRules;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * LayerStore in sorted files, with delayed duplicate detection: all the successors of a layer are
 * sorted first, and one merge then removes those that an earlier layer has.
 *
 * @param <S> the type of the states
 */
public final class DiskLayers<S extends State> implements LayerStore<S> {
  /** Two piles are read at once, and a few more files. */
  private static final int MOST_OPEN_FILES = 3 * Pile.MOST_FILES;

  private static final int LARGEST_BUFFER = 1 << 16;

  private final WorkFolder folder;
  private final Watch watch;
  private final int threads;
  private final long bufferMemory;
  private final long sortMemory;
  private final StateFiles files;
  private final boolean forgetsOldLayers;
  private final Scout<S> scout;

  /** The layers before the deepest that a new state could be in. */
  private final Pile older;

  private WordRules<S> rules;
  private @Nullable ExternalSort sort;
  private @Nullable StateFile deepest;
  private int depth = -1;
  private long states;
  private long peakSortBytes;

  /** Works in a folder, which it closes with itself, and in at most {@code memory} bytes. */
  public DiskLayers(WordRules<S> rules, WorkFolder folder, Watch watch, long memory, int threads) {
    this(rules, folder, watch, memory, threads, file -> new FileOutputStream(file.toFile()));
  }

  DiskLayers(
      WordRules<S> rules,
      WorkFolder folder,
      Watch watch,
      long memory,
      int threads,
      StateFiles.Disk disk) {
    int bufferBytes = (int) Math.max(64, Math.min(LARGEST_BUFFER, memory / 4 / MOST_OPEN_FILES));
    this.rules = rules;
    this.folder = folder;
    this.watch = watch;
    this.threads = threads;
    this.bufferMemory = (long) bufferBytes * MOST_OPEN_FILES;
    this.sortMemory = memory - bufferMemory;
    this.files = new StateFiles(folder, disk, watch, bufferBytes);
    this.forgetsOldLayers = LayerStore.isUndirectedAndConnected(rules.problem());
    this.older = new Pile(files);
    this.scout = new Scout<>(rules, watch);
  }

  @Override
  public List<Layer> resume(int maxDepth) {
    if (folder.isInDoubt()) {
      new DiskLayers<>(rules, folder, watch, bufferMemory + sortMemory, threads).requireOwnLayers();
    }
    folder.claim();
    List<Layer> found = findLayers(maxDepth).stream().map(this::adopt).toList();
    scout.tryDownTo(found.size() - 2);
    return found;
  }

  @Override
  public long begin() {
    return adopt(files.writeLayer(rules.starts(), rules.width(), 0, 0, 0)).states();
  }

  @Override
  public Layer advance() {
    Sorted next = expandDeepest();
    Checkpoint done =
        files.writeLayer(next.states(), rules.width(), depth + 1, next.moves(), next.goals());
    Objects.requireNonNull(sort).discardRuns();
    return adopt(done);
  }

  @Override
  public List<S> deepest(int most) {
    List<S> some = new ArrayList<>();
    try (Cursor layer = files.open(Objects.requireNonNull(deepest))) {
      while (some.size() < most && layer.next()) {
        some.add(rules.view(layer.state()));
      }
    }
    return some;
  }

  /** A second layered search, from the goals against a sorted file of all the moves. */
  @Override
  public long countSolvable() {
    sort = null;
    int width = rules.width();
    older.add(Objects.requireNonNull(deepest));
    StateFile moves = sortReachable(2 * width, () -> ReversedMoves.pairs(rules));
    StateFile layer = sortReachable(width, rules::goals);
    ExternalSort backward = newSort(width, 1);
    Pile solvable = new Pile(files);
    long count = 0;
    while (layer.states() > 0) {
      count += layer.states();
      try (Cursor pairs = files.open(moves)) {
        Sorted sources =
            backward.expand(files.open(layer), 0, () -> new ReversedMoves(width, pairs));
        Cursor fresh = Difference.of(sources.states(), files.open(layer), solvable.open());
        StateFile next = files.writeTemporary(fresh, width);
        solvable.add(layer);
        layer = next;
      }
    }
    return count;
  }

  @Override
  public long peakBytes() {
    return bufferMemory + peakSortBytes;
  }

  @Override
  public long peakDiskBytes() {
    return files.peakBytes();
  }

  @Override
  public void close() {
    folder.close();
  }

  private List<Checkpoint> findLayers(int maxDepth) {
    List<Checkpoint> found = new ArrayList<>();
    while (found.size() <= maxDepth) {
      Optional<Checkpoint> next = files.findLayer(found.size());
      if (next.isEmpty()) {
        break;
      }
      found.add(next.get());
      widen(next.get().file().width());
    }
    return found;
  }

  /** Where the key cannot tell, only making every layer again shows whose they are. */
  private void requireOwnLayers() {
    List<Checkpoint> stored = findLayers(Integer.MAX_VALUE);
    if (stored.size() != folder.layerCount()) {
      throw folder.anotherSearch();
    }
    for (Checkpoint layer : stored) {
      Sorted made = deepest == null ? new Sorted(rules.starts(), 0, 0) : expandDeepest();
      long count = 0;
      try (Cursor ours = made.states();
          Cursor theirs = files.open(layer.file())) {
        for (; ours.next(); watch.checkAt(++count)) {
          if (!theirs.next() || !Arrays.equals(ours.state(), theirs.state())) {
            throw folder.anotherSearch();
          }
        }
      }
      if (!adopt(layer).equals(new Layer(count, made.moves(), made.goals()))) {
        throw folder.anotherSearch();
      }
    }
    older.close();
    Optional.ofNullable(sort).ifPresent(ExternalSort::discardRuns);
  }

  /** The states that follow the deepest layer, and are in no layer yet. */
  private Sorted expandDeepest() {
    scout.tryDownTo(depth);
    if (sort == null) {
      sort = newSort(rules.width(), threads);
    }
    StateFile layer = Objects.requireNonNull(deepest);
    try {
      Sorted all = sort.expand(files.open(layer), layer.states(), rules::successors);
      peakSortBytes = sort.bytes();
      Cursor fresh = Difference.of(all.states(), files.open(layer), older.open());
      return new Sorted(fresh, all.moves(), all.goals());
    } catch (WordRules.TooWide state) {
      sort.discardRuns();
      widen(state.width());
      return expandDeepest();
    }
  }

  private void widen(int width) {
    if (width > rules.width()) {
      rules = rules.withWidth(width);
      sort = null;
    }
    files.padTo(rules.width());
  }

  /** Makes a checkpoint the deepest layer, unless it is the empty one that marks the end. */
  private Layer adopt(Checkpoint checkpoint) {
    if (checkpoint.layer().states() > 0) {
      if (forgetsOldLayers) {
        older.close();
      }
      if (deepest != null) {
        older.add(deepest);
      }
      deepest = checkpoint.file();
      depth++;
      states += deepest.states();
    }
    return checkpoint.layer();
  }

  private StateFile sortReachable(int width, Supplier<WordExpander> expanders) {
    ExternalSort once = newSort(width, threads);
    StateFile sorted =
        files.writeTemporary(once.expand(older.open(), states, expanders).states(), width);
    once.discardRuns();
    peakSortBytes = Math.max(peakSortBytes, once.bytes());
    return sorted;
  }

  private ExternalSort newSort(int width, int sortThreads) {
    return new ExternalSort(files, watch, rules.width(), width, sortMemory, sortThreads);
  }
}
