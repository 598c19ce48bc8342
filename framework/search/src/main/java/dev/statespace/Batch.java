package dev.statespace;

import dev.statespace.internal.CacheFolder;
import dev.statespace.internal.batch.SharedResources;
import dev.statespace.internal.batch.SideBySide;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What many searches share: tables that are built once, the memory limit, and threads. Its owner
 * closes it to let the tables go. It is safe to use from several threads.
 */
public final class Batch implements AutoCloseable {
  /** What a batch can run: a {@link Search}. */
  public abstract static class Member {
    Member() {}

    abstract SideBySide.Runner joining(Batch batch);
  }

  private final SharedResources resources;
  private final AtomicReference<Consumer<String>> progress;
  private final @Nullable Path cache;
  private final long maxMemory;

  /**
   * An empty batch.
   *
   * @param instances how many searches are expected, which decides whether a table is worth
   *     building
   * @param threads how many threads {@link #runAll} and the building of a table may use
   */
  public Batch(int instances, int threads) {
    if (threads < 1) {
      throw new UsageException("a batch needs at least one thread");
    }
    resources = new SharedResources(instances, threads);
    progress = new AtomicReference<>();
    cache = CacheFolder.locate();
    maxMemory = Long.MAX_VALUE;
  }

  private Batch(Batch original, @Nullable Path cache, long maxMemory) {
    resources = original.resources;
    progress = original.progress;
    this.cache = cache;
    this.maxMemory = maxMemory;
  }

  /** This batch, with its stored tables under the given folder and not in the user's cache. */
  public Batch withCache(Path folder) {
    return new Batch(this, folder, maxMemory);
  }

  /** This batch, with no table read from a disk or written to one. */
  public Batch withoutCache() {
    return new Batch(this, null, maxMemory);
  }

  /**
   * This batch, with at most so many bytes in its pattern databases together. A search hands its
   * own {@link Search#maxMemory} to a named heuristic in this way.
   */
  public Batch withMaxMemory(long bytes) {
    if (bytes < 0) {
      throw new UsageException("the limit on memory must not be negative");
    }
    return bytes < maxMemory ? new Batch(this, cache, bytes) : this;
  }

  /** The folder under which tables are stored, if they are. */
  public Optional<Path> cache() {
    return Optional.ofNullable(cache);
  }

  /** The most bytes that its pattern databases may take together: never more than the heap. */
  public long maxMemory() {
    return Math.min(maxMemory, Runtime.getRuntime().maxMemory());
  }

  /** How many searches are expected. */
  public int instances() {
    return resources.instances();
  }

  /** How many threads may work at once. */
  public int threads() {
    return resources.threads();
  }

  /** The value kept under a key. The first caller builds it, and any others wait for it. */
  public <T> T shared(Object key, Class<T> type, Supplier<? extends T> builder) {
    return resources.shared(key, type, builder);
  }

  /** Sets who is told how the building of a table is going. */
  public void onProgress(Consumer<String> progress) {
    this.progress.set(progress);
  }

  /** Says, in one line, how the building of a table is going. */
  public void reportProgress(String line) {
    Consumer<String> receiver = progress.get();
    if (receiver != null) {
      receiver.accept(line);
    }
  }

  /**
   * Runs searches in this batch, side by side if their problems all declare {@link
   * Trait#THREAD_SAFE}. Each result goes to {@code results} with its index, in order, one at a
   * time, and as soon as its turn comes. After an interrupt no further search starts; after an
   * exception the results before it are delivered and it is thrown.
   */
  public void runAll(List<? extends Member> searches, ObjIntConsumer<SearchResult<?>> results) {
    List<SideBySide.Runner> all = new ArrayList<>();
    for (Member search : searches) {
      all.add(search.joining(this));
    }
    new SideBySide(all, resources, results).run();
  }

  @Override
  public void close() {
    resources.clear();
  }

  SharedResources resources() {
    return resources;
  }
}
