package dev.statespace.internal.explore.layers;

import dev.statespace.internal.Varints;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/**
 * Compresses ascending states, each against the one before it.
 *
 * <p>A state is written as the number of leading words that it shares (left out if it has one
 * word), the rise of the next word, and each later word XORed with its forerunner. The numbers are
 * {@link Varints}.
 */
public final class Encoder implements Consumer<long[]> {

  private final OutputStream out;
  private final byte[] buffer;
  private final long[] previous;
  private int used;
  private long count;

  /** Writes states of {@code width} words to a stream, which the caller closes. */
  public Encoder(int width, OutputStream out, int bufferBytes) {
    this.out = out;
    this.buffer = new byte[Math.max(bufferBytes, Varints.LONGEST)];
    this.previous = new long[width];
  }

  @Override
  public void accept(long[] state) {
    int word = 0;
    if (previous.length > 1) {
      while (word < previous.length - 1 && state[word] == previous[word]) {
        word++;
      }
      write(word);
    }
    write(state[word] - previous[word]);
    previous[word] = state[word];
    while (++word < previous.length) {
      write(state[word] ^ previous[word]);
      previous[word] = state[word];
    }
    count++;
  }

  /** Writes what is still buffered, and returns the number of states, which a decoder needs. */
  public long finish() {
    flush();
    return count;
  }

  private void write(long number) {
    if (used > buffer.length - Varints.LONGEST) {
      flush();
    }
    used = Varints.write(buffer, used, number);
  }

  private void flush() {
    try {
      out.write(buffer, 0, used);
      used = 0;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
