package dev.statespace.internal.records;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A buffer of bytes, which can also be seen as words with the first byte on top, so that words sort
 * as the bytes do. A number takes seven bits to a byte, low bits first, with the top bit set on all
 * but its last.
 */
final class Bytes {
  private static final int LONGEST_NUMBER = 10;

  private byte[] bytes = new byte[64];
  private ByteBuffer asWords = ByteBuffer.wrap(bytes);
  private long[] words = {};
  private int position;

  static long zigzag(long value) {
    return value << 1 ^ value >> 63;
  }

  static long unzigzag(long code) {
    return code >>> 1 ^ -(code & 1);
  }

  /** Goes back to the first byte, to read or to write. */
  void rewind() {
    position = 0;
  }

  /** The bytes written or read since the last {@link #rewind}. */
  int length() {
    return position;
  }

  int wordCount() {
    return (position + 7) >>> 3;
  }

  /** What was written, at the front of an array that is used again. The last word ends in zeros. */
  long[] words() {
    int count = wordCount();
    if (count > words.length) {
      words = new long[2 * count];
    }
    for (int i = 0; i < count; i++) {
      words[i] = asWords.getLong(i * Long.BYTES);
    }
    words[count - 1] &= -1L << (-position * Byte.SIZE);
    return words;
  }

  void setWord(int place, long word) {
    makeRoom((place + 1) * Long.BYTES);
    asWords.putLong(place * Long.BYTES, word);
  }

  int byteAt(int at) {
    return bytes[at] & 0xFF;
  }

  void putByte(int value) {
    makeRoom(position + 1);
    bytes[position++] = (byte) value;
  }

  void put(long unsigned) {
    makeRoom(position + LONGEST_NUMBER);
    position = write(bytes, position, unsigned);
  }

  // A row's own loop keeps the position in a register.

  void putChars(String text) {
    makeRoom(position + LONGEST_NUMBER * text.length());
    int at = position;
    for (int i = 0; i < text.length(); i++) {
      at = write(bytes, at, text.charAt(i));
    }
    position = at;
  }

  void putInts(int[] values) {
    makeRoom(position + LONGEST_NUMBER * values.length);
    int at = position;
    for (int value : values) {
      at = write(bytes, at, zigzag(value));
    }
    position = at;
  }

  long take() {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      int part = bytes[position++];
      number |= (part & 0x7FL) << shift;
      if (part >= 0) {
        return number;
      }
    }
  }

  private static int write(byte[] target, int from, long unsigned) {
    int at = from;
    long rest = unsigned;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    return at + 1;
  }

  private void makeRoom(int length) {
    if (length > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * Integer.highestOneBit(length));
      asWords = ByteBuffer.wrap(bytes);
    }
  }
}
