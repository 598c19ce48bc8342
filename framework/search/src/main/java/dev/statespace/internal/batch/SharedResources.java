package dev.statespace.internal.batch;

import dev.statespace.Batch;
import dev.statespace.Limit;
import dev.statespace.internal.Stop;
import dev.statespace.internal.store.Budget;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The inside of a {@link Batch}. */
public final class SharedResources {
  private final int instances;
  private final int threads;
  private final AtomicLong bytes = new AtomicLong();
  private final Map<Object, Entry> entries = new ConcurrentHashMap<>();

  /** Nothing is shared yet. */
  public SharedResources(int instances, int threads) {
    this.instances = instances;
    this.threads = threads;
  }

  /** How many searches are expected. */
  public int instances() {
    return instances;
  }

  /** How many threads may work at once. */
  public int threads() {
    return threads;
  }

  /** A budget whose limit also covers the batch's other searches. */
  public Budget newBudget(long limit) {
    return new Budget(limit, bytes);
  }

  /** The value under a key. If its builder throws, the next caller builds it. */
  public <T> T shared(Object key, Class<T> type, Supplier<? extends T> builder) {
    Entry fresh = new Entry();
    Entry entry = Objects.requireNonNullElse(entries.putIfAbsent(key, fresh), fresh);
    Object value = entry.value;
    return type.cast(value != null ? value : entry.build(builder));
  }

  /** Whether this very object is one of its values. */
  public boolean holds(Object value) {
    for (Entry entry : entries.values()) {
      if (entry.value == value) {
        return true;
      }
    }
    return false;
  }

  /** Lets go of every value. */
  public void clear() {
    entries.clear();
  }

  private static final class Entry {
    private final ReentrantLock building = new ReentrantLock();
    private volatile @Nullable Object value;

    Object build(Supplier<?> builder) {
      try {
        if (!building.tryLock()) {
          building.lockInterruptibly();
        }
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        throw new Stop(Limit.INTERRUPTED, "interrupted while waiting for a shared table");
      }
      try {
        Object built = value;
        if (built == null) {
          built = Objects.requireNonNull(builder.get(), "a shared value");
          value = built;
        }
        return built;
      } finally {
        building.unlock();
      }
    }
  }
}
