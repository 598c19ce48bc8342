package dev.statespace.internal;

/**
 * Unsigned numbers of variable length: seven bits to a byte, low bits first, with the top bit set
 * on all but the last byte. Stored formats depend on it.
 */
public final class Varints {
  /** The most bytes that a number takes. */
  public static final int LONGEST = 10;

  private Varints() {}

  /** Writes a number where there is room for it, and gives the position after it. */
  public static int write(byte[] target, int from, long unsigned) {
    int at = from;
    long rest = unsigned;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      target[at++] = (byte) (rest | 0x80);
    }
    target[at] = (byte) rest;
    return at + 1;
  }

  /** Where bytes come from. */
  public interface Bytes {
    byte nextByte();
  }

  /** Reads a number. */
  public static long read(Bytes bytes) {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = bytes.nextByte();
      number |= (part & 0x7FL) << shift;
      if (part >= 0) {
        return number;
      }
    }
  }
}
