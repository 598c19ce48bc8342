package dev.statespace.internal.pattern;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
  /** Each edit of a plugin makes a new key, so older tables of the same name must go. */
  static final int KEPT_OF_ONE_NAME = 8;

  private static final int LONGEST_NAME = 80;
  private static final String TABLE = ".pdb";
  private static final String UNFINISHED = ".tmp";
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private final Path folder;
  private final Abstraction abstraction;
  private final long key;
  private final String prefix;
  private final Path file;

  CachedTable(Path folder, Abstraction abstraction, long key) {
    this.folder = folder;
    this.abstraction = abstraction;
    this.key = key;
    String name = abstraction.name.replaceAll("[^A-Za-z0-9-]", "_");
    prefix = name.substring(0, Math.min(name.length(), LONGEST_NAME)) + ".";
    file = folder.resolve(prefix + HexFormat.of().toHexDigits(key) + TABLE);
  }

  Optional<Distances> load() {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(TableFormat.read(in, key, abstraction));
    } catch (IOException missingOrDamaged) {
      return Optional.empty();
    }
  }

  /** Stores the table if the cache allows it, and returns it either way. */
  Distances store(Distances table) {
    try {
      Files.createDirectories(folder);
      Path unfinished = Files.createTempFile(folder, prefix, UNFINISHED);
      try {
        try (OutputStream out = Files.newOutputStream(unfinished)) {
          TableFormat.write(out, key, table);
        }
        Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(unfinished);
      }
      removeOldFiles();
      return table;
    } catch (IOException unwritable) {
      return table;
    }
  }

  private void removeOldFiles() throws IOException {
    long abandoned = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    Map<Path, Long> others = new HashMap<>();
    for (File sibling : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      String name = sibling.getName();
      if (!name.startsWith(prefix) || sibling.toPath().equals(file)) {
        continue;
      }
      if (name.endsWith(TABLE)) {
        others.put(sibling.toPath(), sibling.lastModified());
      } else if (name.endsWith(UNFINISHED) && sibling.lastModified() < abandoned) {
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
