package dev.statespace.lab.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.Varints;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/**
 * A compact stream of values, which {@code tape.js} reads back.
 *
 * <p>A number is written as its difference from the last on the same channel. A search's events
 * differ little from one to the next, so most take one byte before compression.
 */
final class Tape {
  /** The runs of numbers that are each like the one before. */
  enum Channel {
    CELL,
    STATE,
    PARENT,
    COST,
    ESTIMATE,
    PRIORITY,
    PASSED
  }

  /** Below this, a doubled difference of whole numbers is still exact in JavaScript. */
  private static final double LARGEST_WHOLE = 1e14;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final byte[] digits = new byte[Varints.LONGEST];
  private final long[] last = new long[Channel.values().length];

  /** Writes a number that is zero or more, seven bits to a byte. */
  void count(long value) {
    bytes.write(digits, 0, Varints.write(digits, 0, value));
  }

  /** Writes any number exactly: a zero and its eight bytes, or one more than its difference. */
  @SuppressWarnings("EnumOrdinal")
  void number(Channel channel, double value) {
    if (value == Math.rint(value) && Math.abs(value) < LARGEST_WHOLE) {
      long difference = (long) value - last[channel.ordinal()];
      last[channel.ordinal()] = (long) value;
      count(1 + (difference < 0 ? -2 * difference - 1 : 2 * difference));
      return;
    }
    count(0);
    long bits = Double.doubleToLongBits(value);
    for (int shift = Long.SIZE - Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      bytes.write((int) (bits >>> shift));
    }
  }

  void text(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    count(encoded.length);
    bytes.writeBytes(encoded);
  }

  /** The bytes so far, before compression. */
  int size() {
    return bytes.size();
  }

  byte[] compressed() {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(compressed)) {
      bytes.writeTo(gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return compressed.toByteArray();
  }
}
