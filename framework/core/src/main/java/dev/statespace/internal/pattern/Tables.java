package dev.statespace.internal.pattern;

import dev.statespace.Batch;
import dev.statespace.Trait;
import dev.statespace.internal.CacheFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/** Finds an abstraction's table in the batch, or else in the cache, or else builds it. */
public final class Tables {
  private Tables() {}

  /** The table, through the user's cache folder. */
  public static Distances obtain(Abstraction abstraction, Batch batch) {
    return obtain(abstraction, batch, CacheFolder.locate().resolve("patterns"));
  }

  static Distances obtain(Abstraction abstraction, Batch batch, Path folder) {
    // The first key is cheap. The second also joins abstractions that are alike but not equal.
    Object declared =
        List.of(
            Tables.class, abstraction.name, abstraction.rules.getClass(), abstraction.settings());
    return batch.shared(declared, Distances.class, () -> byRules(abstraction, batch, folder));
  }

  private static Distances byRules(Abstraction abstraction, Batch batch, Path folder) {
    OptionalLong key = RulesKey.of(abstraction);
    if (key.isEmpty()) {
      return build(abstraction, batch);
    }
    CachedTable cached = new CachedTable(folder, abstraction, key.getAsLong());
    return batch.shared(
        List.of(Tables.class, key),
        Distances.class,
        () -> cached.load().orElseGet(() -> cached.store(build(abstraction, batch))));
  }

  private static Distances build(Abstraction abstraction, Batch batch) {
    Monitor monitor = new Monitor(abstraction.name, batch);
    int threads = abstraction.rules.traits().contains(Trait.THREAD_SAFE) ? batch.threads() : 1;
    return abstraction
        .dense()
        .flatMap(dense -> new LayeredBuilder(abstraction, dense, monitor).build(threads))
        .orElseGet(() -> CheapestFirstBuilder.build(abstraction, monitor));
  }
}
