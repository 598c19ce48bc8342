package dev.statespace.internal.explore.layers;

import dev.statespace.internal.Varints;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder implements Cursor, Varints.Bytes {
  private final InputStream in;
  private final byte[] buffer;
  private final int width;
  private final long[] state;
  private long remaining;
  private int at;
  private int end;

  /** Reads {@code count} states of {@code width} words from a stream, and closes it with itself. */
  public Decoder(int width, long count, InputStream in, int bufferBytes) {
    this(width, width, count, in, bufferBytes);
  }

  /** The same, but fills each state up to {@code paddedWidth} words with zeros. */
  public Decoder(int width, int paddedWidth, long count, InputStream in, int bufferBytes) {
    this.width = width;
    this.in = in;
    this.buffer = new byte[Math.max(bufferBytes, 1)];
    this.state = new long[paddedWidth];
    this.remaining = count;
  }

  @Override
  public boolean next() {
    if (remaining == 0) {
      return false;
    }
    remaining--;
    int word = width > 1 ? (int) Varints.read(this) : 0;
    state[word] += Varints.read(this);
    while (++word < width) {
      state[word] ^= Varints.read(this);
    }
    return true;
  }

  @Override
  public long[] state() {
    return state;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public byte nextByte() {
    if (at == end) {
      fill();
    }
    return buffer[at++];
  }

  private void fill() {
    try {
      at = 0;
      end = in.read(buffer);
      if (end < 0) {
        throw new EOFException("a file of states ends too soon");
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
