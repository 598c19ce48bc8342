package dev.statespace.lab.internal.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a worker says. A reply is one marked line of its standard output, so whatever a plugin or
 * the JVM prints there cannot be taken for one.
 */
sealed interface Reply extends Serializable {
  String MARK = "\u0002statespace-reply ";

  /** The worker is alive, and this is the last that it heard of a table being built. */
  record Alive(String progress) implements Reply {}

  /** The job is done. */
  record Done(Map<String, @Nullable Object> fields) implements Reply {}

  /** An input or a plugin is not what it was, so no result would belong under its key. */
  record Changed(String what) implements Reply {}

  /** The line, with a break before it in case something else left one open. */
  default byte[] encode() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(this);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String payload = Base64.getEncoder().encodeToString(bytes.toByteArray());
    return ("\n" + MARK + payload + "\n").getBytes(UTF_8);
  }

  /** The reply in a line, if it holds a whole one. */
  static Optional<Reply> decode(String line) {
    if (!line.startsWith(MARK)) {
      return Optional.empty();
    }
    try {
      byte[] bytes = Base64.getDecoder().decode(line.substring(MARK.length()));
      return Optional.of(
          (Reply) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject());
    } catch (IOException | ClassNotFoundException | IllegalArgumentException cutShort) {
      return Optional.empty();
    }
  }
}
