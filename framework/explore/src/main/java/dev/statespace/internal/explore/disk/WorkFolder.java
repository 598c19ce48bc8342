package dev.statespace.internal.explore.disk;

import dev.statespace.UsageException;
import dev.statespace.internal.files.Digest;
import dev.statespace.internal.files.LockFile;
import dev.statespace.internal.files.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder, held by one search at a time. The name of each of its files has the format's version
 * and the search's key in it, so a crash cannot leave a file whose owner is in doubt, and no other
 * file is ever touched.
 */
public final class WorkFolder implements AutoCloseable {
  private static final int NEWEST_VERSION = 2;
  private static final Pattern OWNED = Pattern.compile("statespace-v(\\d+)-([0-9a-f]{16})\\..+");

  private final Path folder;
  private final int version;
  private final long key;
  private final String prefix;
  private final LockFile lock;
  private final AtomicLong temporaries = new AtomicLong();

  /**
   * Creates the folder if need be, locks it, and clears what a crashed run left half done.
   *
   * @param version that of the format, which the states decide
   * @param inputs the files that the problem was read from, beyond what the key covers
   * @throws UsageException if it is no folder, or belongs to another search, or is in use
   * @throws UncheckedIOException if the disk fails
   */
  public WorkFolder(Path folder, long key, int version, Collection<Path> inputs) {
    this.version = version;
    this.folder = folder;
    this.key = key;
    this.prefix = String.format(Locale.ROOT, "statespace-v%d-%016x.", version, key);
    try {
      if (!Files.isDirectory(nearestExisting(folder.toAbsolutePath()))) {
        throw refusal("is not a folder");
      }
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      refuseOtherSearches();
      requireSameInputs(inputs);
      this.lock =
          LockFile.tryLock(folder, prefix + "lock")
              .orElseThrow(() -> refusal("is in use by a run that has not ended"));
    } catch (AccessDeniedException denied) {
      throw refusal("cannot be written: permission denied");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    deleteTemporaries();
  }

  int version() {
    return version;
  }

  long key() {
    return key;
  }

  Path layer(int depth) {
    return folder.resolve(prefix + String.format(Locale.ROOT, "layer-%04d", depth));
  }

  Path newTemporary() {
    return folder.resolve(prefix + "tmp-" + temporaries.incrementAndGet());
  }

  @Override
  public void close() {
    try (lock) {
      deleteTemporaries();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static Path nearestExisting(Path path) {
    Path parent = path.getParent();
    return parent == null || Files.exists(path) ? path : nearestExisting(parent);
  }

  private void refuseOtherSearches() throws IOException {
    for (String name : names()) {
      Matcher owned = OWNED.matcher(name);
      if (owned.matches() && !name.startsWith(prefix)) {
        throw refusal(
            Double.parseDouble(owned.group(1)) <= NEWEST_VERSION
                ? "belongs to another search (a different puzzle, option, input or plugin)"
                : "has format version "
                    + owned.group(1)
                    + ", and this program reads up to "
                    + NEWEST_VERSION);
      }
    }
  }

  /** A folder that has layers and no note of its inputs can only go by the files' times. */
  private void requireSameInputs(Collection<Path> inputs) throws IOException {
    Path note = folder.resolve(prefix + "inputs");
    StringBuilder digests = new StringBuilder();
    boolean noted = Files.exists(note);
    String known = noted ? Files.readString(note) : "";
    for (Path input : inputs) {
      String digest = Digest.ofContent(input);
      boolean same =
          noted
              ? known.startsWith(digest, digests.length())
              : !Files.exists(layer(0))
                  || input.toFile().lastModified() <= layer(0).toFile().lastModified();
      if (!same) {
        throw refusal("was begun before " + input + " changed");
      }
      digests.append(digest).append('\n');
    }
    if (!noted && !inputs.isEmpty()) {
      WholeFile.write(note, digests.toString());
    }
  }

  private void deleteTemporaries() {
    Pattern temporary = Pattern.compile(Pattern.quote(prefix) + "tmp-\\d+");
    try {
      for (String name : names()) {
        if (temporary.matcher(name).matches()) {
          Files.deleteIfExists(folder.resolve(name));
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  private UsageException refusal(String why) {
    return new UsageException("the work folder " + folder + " " + why + "; name another");
  }
}
