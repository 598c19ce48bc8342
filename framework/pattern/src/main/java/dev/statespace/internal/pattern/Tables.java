package dev.statespace.internal.pattern;

import dev.statespace.Batch;
import dev.statespace.Trait;
import java.util.List;
import java.util.Optional;

/** Finds an abstraction's table in the batch, or else in the cache, or else builds it. */
public final class Tables {
  private Tables() {}

  /** The table of an abstraction with no declared identity, which lasts as long as the batch. */
  public static GoalDistances inBatch(Abstraction abstraction, Batch batch) {
    // Equal sets may differ in their order, which their text shows.
    String text = abstraction.rules.goalKey().toString();
    Object key =
        List.of(abstraction.name, abstraction.rules.getClass(), abstraction.settings(), text);
    return shared(key, abstraction, batch, Optional.empty());
  }

  /** The table that is kept in the cache under the abstraction's name and this identity. */
  public static GoalDistances stored(Abstraction abstraction, String identity, Batch batch) {
    return shared(
        List.of(abstraction.name, identity),
        abstraction,
        batch,
        batch.cache().map(cache -> new CachedTable(cache, abstraction, identity)));
  }

  private static GoalDistances shared(
      Object key, Abstraction abstraction, Batch batch, Optional<CachedTable> cached) {
    return batch.shared(
        List.of(Tables.class, key),
        GoalDistances.class,
        () -> {
          Monitor monitor = new Monitor(abstraction.name, batch);
          GoalDistances table = cached.flatMap(file -> file.load(monitor)).orElse(null);
          if (table == null) {
            table = build(abstraction, batch, monitor);
            if (cached.isPresent()) {
              cached.get().store(table);
            }
          }
          monitor.keep(table.bytes());
          return table;
        });
  }

  private static GoalDistances build(Abstraction abstraction, Batch batch, Monitor monitor) {
    int threads = abstraction.rules.traits().contains(Trait.THREAD_SAFE) ? batch.threads() : 1;
    return abstraction
        .dense()
        .flatMap(dense -> new LayeredBuilder(abstraction, dense, monitor).build(threads))
        .orElseGet(() -> CheapestFirstBuilder.build(abstraction, monitor));
  }
}
