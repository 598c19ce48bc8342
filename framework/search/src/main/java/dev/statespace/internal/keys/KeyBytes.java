package dev.statespace.internal.keys;

import dev.statespace.internal.Varints;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A buffer of bytes. A number takes seven bits to a byte, with the top bit set on all but its last.
 */
final class KeyBytes {

  private byte[] bytes = new byte[64];
  private ByteBuffer asWords = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  private long[] words = {};
  private int length;

  /** Numbers go 0, -1, 1, -2 and so on, so that those near zero take few bits. */
  static long zigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  void truncate(int newLength) {
    length = newLength;
  }

  int length() {
    return length;
  }

  /** An array that begins with the bytes. */
  byte[] array() {
    return bytes;
  }

  int wordCountFrom(int start) {
    return (length - start + 7) >>> 3;
  }

  /**
   * The bytes from a place on, at the front of an array that is used again. The last word ends in
   * zeros.
   */
  long[] wordsFrom(int start) {
    makeRoomFor(1);
    int count = wordCountFrom(start);
    if (count > words.length) {
      words = new long[2 * count];
    }
    for (int i = 0; i < count; i++) {
      words[i] = asWords.getLong(start + i * Long.BYTES);
    }
    words[count - 1] &= -1L >>> ((start - length) * Byte.SIZE);
    return words;
  }

  void put(long unsigned) {
    makeRoomFor(1);
    length = Varints.write(bytes, length, unsigned);
  }

  // A row's own loop keeps the position in a register.

  void putChars(String text) {
    makeRoomFor(text.length());
    int at = length;
    for (int i = 0; i < text.length(); i++) {
      at = Varints.write(bytes, at, text.charAt(i));
    }
    length = at;
  }

  void putInts(int[] values) {
    makeRoomFor(values.length);
    int at = length;
    for (int value : values) {
      at = Varints.write(bytes, at, zigzag(value));
    }
    length = at;
  }

  private void makeRoomFor(int numbers) {
    if (length + Varints.LONGEST * numbers > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * Integer.highestOneBit(length + Varints.LONGEST * numbers));
      asWords = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
  }
}
