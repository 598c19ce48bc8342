package dev.statespace.internal.records;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Squeezes short rows of bytes into one number, so that they need not be stored. Each position
 * numbers the bytes that it meets, and takes one more of the number's bits whenever it runs out. A
 * row's code never changes, and a row that once had none never gets one.
 */
final class ShortCodes {
  /** What a row gets if it does not fit. */
  static final long NONE = -1;

  private static final int MOST_POSITIONS = 128;

  private final int width;
  private Position[] positions = {};
  private int bitsTaken;

  /** Gives codes of so many bits. */
  ShortCodes(int width) {
    this.width = width;
  }

  /** Whether most rows would fit, if they were this one's bytes in other orders. */
  static boolean suits(Bytes sample, int width) {
    BitSet seen = new BitSet();
    for (int at = 0; at < sample.length(); at++) {
      seen.set(sample.byteAt(at));
    }
    // A tag and a length come first, and seldom vary.
    int bitsEach = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, seen.cardinality() - 3));
    return (sample.length() - 3) * bitsEach <= width;
  }

  long codeOf(Bytes row) {
    int length = row.length();
    if (length > positions.length && !lengthen(length)) {
      return NONE;
    }
    long code = 0;
    for (int at = 0; at < length; at++) {
      Position position = positions[at];
      int value = row.byteAt(at);
      int number = position.numbers[value] - 1;
      if (number < 0) {
        return learn(position, value) ? codeOf(row) : NONE;
      }
      code |= position.bits[number];
    }
    return code;
  }

  /** Writes a code's row, and perhaps more bytes after it. */
  void read(long code, Bytes row) {
    row.rewind();
    for (Position position : positions) {
      int number = 0;
      long rest = position.mask;
      for (int bit = 1; rest != 0; bit <<= 1, rest &= rest - 1) {
        number |= (code & rest & -rest) == 0 ? 0 : bit;
      }
      row.putByte(position.values[number] & 0xFF);
    }
  }

  private boolean lengthen(int length) {
    if (length > MOST_POSITIONS) {
      return false;
    }
    int known = positions.length;
    positions = Arrays.copyOf(positions, length);
    for (int at = known; at < length; at++) {
      positions[at] = new Position();
    }
    return true;
  }

  private boolean learn(Position position, int value) {
    int number = position.count;
    if (number == position.bits.length) {
      if (bitsTaken == width) {
        return false;
      }
      long bit = 1L << bitsTaken++;
      position.mask |= bit;
      position.values = Arrays.copyOf(position.values, 2 * number);
      position.bits = Arrays.copyOf(position.bits, 2 * number);
      for (int lower = 0; lower < number; lower++) {
        position.bits[number + lower] = position.bits[lower] | bit;
      }
    }
    position.values[number] = (byte) value;
    position.numbers[value] = (short) ++position.count;
    return true;
  }

  private static final class Position {
    /** By byte: one more than its number, or 0. */
    final short[] numbers = new short[256];

    /** By number: the byte, and the number's bits in their places. */
    byte[] values = {0};

    long[] bits = {0};
    long mask;
    int count;
  }
}
