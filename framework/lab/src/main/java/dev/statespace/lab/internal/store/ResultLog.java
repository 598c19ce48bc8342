package dev.statespace.lab.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.files.LockFile;
import dev.statespace.internal.json.Json;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * {@code results.jsonl}: one result a line, only ever appended to. The one thing that is ever
 * removed is a last line that a killed process left half written.
 */
public final class ResultLog implements Closeable {
  /** The version of a line's format. */
  public static final int VERSION = 1;

  private static final String OPENING = "{\"version\":" + VERSION + ",";

  // Not a channel: an interrupt would close that in the middle of a line.
  private final @Nullable RandomAccessFile file;
  private final @Nullable LockFile lock;
  private final Map<String, CellRecord> earlier = new HashMap<>();

  private ResultLog(@Nullable RandomAccessFile file, @Nullable LockFile lock) {
    this.file = file;
    this.lock = lock;
  }

  /** A log that has nothing and keeps nothing. */
  public static ResultLog none() {
    return new ResultLog(null, null);
  }

  /** Opens or creates the log in a folder, for this comparison alone. */
  public static ResultLog open(Path folder, Consumer<String> notices) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Not the log itself: whoever read that in this JVM would release the lock.
    LockFile lock =
        LockFile.tryLock(folder, ".lock")
            .orElseThrow(() -> new IOException("another comparison is writing there"));
    Path path = folder.resolve("results.jsonl");
    RandomAccessFile file = null;
    try {
      file = new RandomAccessFile(path.toFile(), "rw");
      ResultLog log = new ResultLog(file, lock);
      int unusable = log.load(file);
      if (unusable > 0) {
        notices.accept(
            path
                + ": lines that are damaged or of another version are kept but not used: "
                + unusable);
      }
      return log;
    } catch (IOException | RuntimeException e) {
      new ResultLog(file, lock).close();
      throw e;
    }
  }

  /** The result that an earlier run left under a key. */
  public Optional<CellRecord> find(String key) {
    return Optional.ofNullable(earlier.get(key));
  }

  /** Adds a line, which from then on survives the death of this process. */
  public void append(CellRecord result) throws IOException {
    if (file != null) {
      file.write((result.json() + "\n").getBytes(UTF_8));
    }
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      if (file != null) {
        file.close();
      }
    }
  }

  /** Reads every line, leaves the file ready for the next, and counts those of no use. */
  private int load(RandomAccessFile lines) throws IOException {
    InputStream in = new BufferedInputStream(new FileInputStream(lines.getFD()));
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int unusable = 0;
    for (int next = in.read(); next >= 0; next = in.read()) {
      if (next == '\n') {
        unusable += remember(line) ? 0 : 1;
        line.reset();
      } else {
        line.write(next);
      }
    }
    if (line.size() == 0) {
      return unusable;
    }
    boolean whole = remember(line);
    String start = line.toString(UTF_8);
    if (!whole && (start.startsWith(OPENING) || OPENING.startsWith(start))) {
      lines.setLength(lines.length() - line.size());
      return unusable;
    }
    lines.write('\n');
    return unusable + (whole ? 0 : 1);
  }

  private boolean remember(ByteArrayOutputStream line) {
    Optional<Map<String, @Nullable Object>> fields = Json.read(line.toByteArray());
    if (fields.isEmpty()) {
      return line.toString(UTF_8).isBlank();
    }
    try {
      CellRecord result = new CellRecord(fields.get());
      boolean known = result.number("version").orElse(0) == VERSION && Soundness.isSound(result);
      if (known) {
        earlier.put(result.text("key"), result);
      }
      return known;
    } catch (IllegalArgumentException notAResult) {
      return false;
    }
  }
}
