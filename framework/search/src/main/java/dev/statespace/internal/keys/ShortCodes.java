package dev.statespace.internal.keys;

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
  private static final long KNOWN = Long.MIN_VALUE;

  private final int width;

  /** By position and byte: {@link #KNOWN}, and the bits of the byte's number in their places. */
  private long[] table = {};

  /** By position: the bits that it has taken, and how many bytes it has met. */
  private final long[] masks = new long[MOST_POSITIONS];

  private final int[] counts = new int[MOST_POSITIONS];
  private int bitsTaken;

  /** Gives codes of so many bits. */
  ShortCodes(int width) {
    this.width = width;
  }

  /** Whether most rows would fit, if they were this one's bytes in other orders. */
  static boolean suits(KeyBytes sample, int width) {
    BitSet seen = new BitSet();
    for (int at = 0; at < sample.length(); at++) {
      seen.set(sample.array()[at] & 0xFF);
    }
    // A tag and a length come first, and seldom vary.
    int bitsEach = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, seen.cardinality() - 3));
    return (sample.length() - 3) * bitsEach <= width;
  }

  /** A row's code, if each of its bytes has been met in its position. It changes nothing. */
  long find(KeyBytes row) {
    long[] known = table;
    byte[] bytes = row.array();
    int length = row.length();
    if (length << Byte.SIZE > known.length) {
      return NONE;
    }
    long any = 0;
    long all = KNOWN;
    for (int at = 0; at < length; at++) {
      long bits = known[at << Byte.SIZE | (bytes[at] & 0xFF)];
      any |= bits;
      all &= bits;
    }
    return all == 0 ? NONE : any ^ KNOWN;
  }

  /** A row's code, once its new bytes have been given numbers. */
  long learn(KeyBytes row) {
    if (row.length() > MOST_POSITIONS) {
      return NONE;
    }
    if (row.length() << Byte.SIZE > table.length) {
      table = Arrays.copyOf(table, row.length() << Byte.SIZE);
    }
    for (int at = 0; at < row.length(); at++) {
      int entry = at << Byte.SIZE | (row.array()[at] & 0xFF);
      if (table[entry] == 0) {
        if (counts[at] == 1 << Long.bitCount(masks[at])) {
          if (bitsTaken == width) {
            return NONE;
          }
          masks[at] |= 1L << bitsTaken++;
        }
        table[entry] = KNOWN | spread(counts[at]++, masks[at]);
      }
    }
    return find(row);
  }

  /** Puts a number's bits in the places that a mask marks. */
  private static long spread(int number, long mask) {
    long bits = 0;
    long places = mask;
    for (int rest = number; rest != 0; rest >>>= 1, places &= places - 1) {
      bits |= (rest & 1) * Long.lowestOneBit(places);
    }
    return bits;
  }
}
