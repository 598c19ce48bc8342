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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder, held by one search at a time. The name of each of its files has the format's version
 * and the search's key in it, so a crash cannot leave a file whose owner is in doubt, and no other
 * file is ever touched.
 *
 * <p>Version 3 has the layers of version 2, and a key that the order of moves does not change. A
 * folder of an older version keeps its layers' names, and gains an empty file with the new key.
 */
public final class WorkFolder implements AutoCloseable {
  private static final int VERSION = 3;
  private static final Pattern OWNED = Pattern.compile("statespace-v(\\d+)-([0-9a-f]{16})\\..+");

  /** What the names of a search's files begin with. */
  private record Owner(int version, long key) {
    String prefix() {
      return String.format(Locale.ROOT, "statespace-v%d-%016x.", version, key);
    }
  }

  private final Path folder;
  private final Owner search;
  private final Owner layers;
  private final String prefix;
  private final String digests;
  private final LockFile lock;
  private final AtomicLong temporaries = new AtomicLong();
  private final boolean isInDoubt;

  /**
   * Creates the folder if need be, locks it, and clears what a crashed run left half done.
   *
   * @param isOldKey knows the search's keys as versions 1 and 2 made them
   * @param inputs the files that the problem was read from, beyond what the key covers
   * @throws UsageException if it is no folder, or belongs to another search, or is in use
   * @throws UncheckedIOException if the disk fails
   */
  public WorkFolder(Path folder, long key, LongPredicate isOldKey, Collection<Path> inputs) {
    this.folder = folder;
    this.search = new Owner(VERSION, key);
    try {
      if (!Files.isDirectory(nearestExisting(folder.toAbsolutePath()))) {
        throw refusal("is not a folder");
      }
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Set<Owner> others = owners();
      boolean claimed = others.remove(search);
      if (others.size() > 1 || others.stream().anyMatch(other -> other.version() == VERSION)) {
        throw anotherSearch();
      }
      layers = others.stream().findAny().orElse(search);
      prefix = layers.prefix();
      isInDoubt = !claimed && !others.isEmpty() && !isOldKey.test(layers.key());
      if (isInDoubt && !Files.exists(layer(0))) {
        throw anotherSearch();
      }
      digests = requireSameInputs(inputs);
      lock =
          LockFile.tryLock(folder, prefix + "lock")
              .orElseThrow(() -> refusal("is in use by a run that has not ended"));
    } catch (AccessDeniedException denied) {
      throw refusal("cannot be written: permission denied");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    deleteTemporaries();
  }

  /** Marks a folder as that of the searches below it, and refuses one that is another's. */
  public static void claimAsParent(Path folder, long key, long formerKey) {
    try (WorkFolder parent =
        new WorkFolder(folder, key, old -> old == key || old == formerKey, List.of())) {
      if (parent.isInDoubt) {
        throw parent.anotherSearch();
      }
    }
  }

  /** Whether an old key differs: it is another search's, or its moves came in another order. */
  boolean isInDoubt() {
    return isInDoubt;
  }

  /** Notes that the folder is this search's, and which inputs it has. */
  void claim() {
    Path note = folder.resolve(prefix + "inputs");
    Path mark = folder.resolve(search.prefix() + "owner");
    try {
      if (!digests.isEmpty() && !Files.exists(note)) {
        WholeFile.write(note, digests);
      }
      if (!layers.equals(search) && !Files.exists(mark)) {
        WholeFile.write(mark, "");
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  long layerCount() {
    try {
      return names().stream().filter(name -> name.startsWith(prefix + "layer-")).count();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  UsageException anotherSearch() {
    return refusal(
        "belongs to another search (a different puzzle, option, input or plugin, or fewer moves) and is left as it is");
  }

  int version() {
    return layers.version();
  }

  long key() {
    return layers.key();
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

  private Set<Owner> owners() throws IOException {
    Set<Owner> owners = new HashSet<>();
    for (String name : names()) {
      Matcher owned = OWNED.matcher(name);
      if (owned.matches()) {
        String version = owned.group(1);
        if (Double.parseDouble(version) > VERSION) {
          throw refusal(
              "has format version " + version + ", and this program reads up to " + VERSION);
        }
        owners.add(
            new Owner(Integer.parseInt(version), Long.parseUnsignedLong(owned.group(2), 16)));
      }
    }
    return owners;
  }

  /** The inputs' SHA-256 hashes, one a line. Layers with no note of them go by the files' times. */
  private String requireSameInputs(Collection<Path> inputs) throws IOException {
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
    return digests.toString();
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
