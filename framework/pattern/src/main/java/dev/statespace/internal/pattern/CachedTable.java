package dev.statespace.internal.pattern;

import dev.statespace.internal.Hashing;
import dev.statespace.internal.files.WholeFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One table's place in the cache. A file appears there whole or not at all, so processes need no
 * lock. Whatever goes wrong with it costs only the time of a build.
 */
final class CachedTable {
  /** Each new identity makes a new file, so older tables of the same name must go. */
  static final int KEPT_OF_ONE_NAME = 8;

  private static final int LONGEST_NAME = 80;
  private static final String TABLE = ".pdb";
  private static final String DRAFT = ".tmp";
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private final Path folder;
  private final Abstraction abstraction;
  private final long key;
  private final String prefix;
  private final Path file;

  CachedTable(Path cache, Abstraction abstraction, String identity) {
    folder = cache.resolve("patterns");
    this.abstraction = abstraction;
    key = Hashing.of((abstraction.name + '\0' + identity).chars().asLongStream().toArray());
    String name = abstraction.name.replaceAll("[^A-Za-z0-9-]", "_");
    prefix = name.substring(0, Math.min(name.length(), LONGEST_NAME)) + ".";
    file = folder.resolve(prefix + HexFormat.of().toHexDigits(key) + TABLE);
  }

  Optional<GoalDistances> load(Monitor monitor) {
    try {
      return Optional.of(TableFormat.read(file, key, abstraction, monitor));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  void store(GoalDistances table) {
    try {
      WholeFile.write(file, out -> TableFormat.write(out, key, table));
      removeOldFiles();
    } catch (IOException unwritable) {
      // The next run builds the table again.
    }
  }

  private void removeOldFiles() throws IOException {
    long abandoned = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    Map<Path, Long> others = new HashMap<>();
    for (File sibling : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      String name = sibling.getName();
      if (name.startsWith(prefix) && name.endsWith(TABLE) && !sibling.toPath().equals(file)) {
        others.put(sibling.toPath(), sibling.lastModified());
      } else if (name.endsWith(DRAFT) && sibling.lastModified() < abandoned) {
        Files.deleteIfExists(sibling.toPath());
      }
    }
    while (others.size() >= KEPT_OF_ONE_NAME) {
      Path oldest = Collections.min(others.entrySet(), Map.Entry.comparingByValue()).getKey();
      others.remove(oldest);
      Files.deleteIfExists(oldest);
    }
  }
}
