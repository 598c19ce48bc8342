package dev.statespace.lab.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Reads all that a worker prints: replies are passed on, and of the rest only the end is kept. */
final class WorkerOutput {
  private static final int LINES_KEPT = 3;
  private static final int LONGEST_LINE = 200;
  private static final long WAIT_MILLIS = 500;

  private final Consumer<Reply> replies;
  private final Deque<String> lastLines = new ArrayDeque<>();
  private final List<Thread> readers = new ArrayList<>();

  WorkerOutput(Consumer<Reply> replies) {
    this.replies = replies;
  }

  /** Reads a stream to its end, in the background. */
  void drain(InputStream stream) {
    Thread reader = new Thread(() -> read(stream), "statespace-worker-output");
    reader.setDaemon(true);
    reader.start();
    readers.add(reader);
  }

  /** Waits for a dead worker's last lines; not for ever, as its child may hold the pipe open. */
  void awaitEnd() throws InterruptedException {
    for (Thread reader : readers) {
      reader.join(WAIT_MILLIS);
    }
  }

  /** The last lines, as the end of a sentence. */
  synchronized String lastWords() {
    return lastLines.isEmpty() ? "" : "; it last printed: " + String.join(" / ", lastLines);
  }

  private void read(InputStream stream) {
    StringBuilder line = new StringBuilder();
    try (Reader text = new InputStreamReader(stream, UTF_8)) {
      char[] chunk = new char[8192];
      for (int count = text.read(chunk); count >= 0; count = text.read(chunk)) {
        for (int i = 0; i < count; i++) {
          if (chunk[i] == '\n') {
            accept(line.toString());
            line.setLength(0);
          } else if (line.length() < LONGEST_LINE || line.charAt(0) == Reply.MARK.charAt(0)) {
            line.append(chunk[i]);
          }
        }
      }
    } catch (IOException closed) {
      // Killing the worker closes its pipes.
    }
    accept(line.toString());
  }

  private synchronized void accept(String line) {
    if (line.startsWith(Reply.MARK)) {
      Reply.decode(line).ifPresent(replies);
    } else if (!line.isBlank()) {
      lastLines.add(line.strip());
      if (lastLines.size() > LINES_KEPT) {
        lastLines.remove();
      }
    }
  }
}
