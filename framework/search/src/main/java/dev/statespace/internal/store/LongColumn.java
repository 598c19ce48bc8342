package dev.statespace.internal.store;

import org.jspecify.annotations.Nullable;

/** A growing list of {@code long} that takes four bytes an entry until a value needs more. */
public final class LongColumn extends PagedList implements StateList {
  private int[][] narrow = {new int[0]};
  private long @Nullable [][] wide;

  /** The pages from the first of these to before the second hold nothing that is needed. */
  private int firstSpare;

  private int spareEnd;

  /** An empty list. */
  public LongColumn(Budget budget) {
    super(budget);
  }

  @Override
  public void add(long value) {
    set(extend(), value);
  }

  /** Appends a range of values. */
  public void addAll(long[] values, int from, int to) {
    int position = extendBy(to - from);
    int offset = position & PAGE_MASK;
    if (from < to && isInOnePage(position, to - from)) {
      if (wide != null) {
        System.arraycopy(values, from, wide[position >>> PAGE_BITS], offset, to - from);
        return;
      }
      int[] page = narrow[position >>> PAGE_BITS];
      long anyBits = 0;
      for (int i = from; i < to; i++) {
        anyBits |= values[i];
        page[offset - from + i] = (int) values[i];
      }
      if (anyBits >>> Integer.SIZE == 0) {
        return;
      }
    }
    for (int i = from; i < to; i++) {
      set(position - from + i, values[i]);
    }
  }

  /** Copies the values at these positions, of which there is at least one, to an array's front. */
  void copy(int from, int to, long[] target) {
    int offset = from & PAGE_MASK;
    if (!isInOnePage(from, to - from)) {
      for (int i = 0; i < to - from; i++) {
        target[i] = get(from + i);
      }
    } else if (wide != null) {
      System.arraycopy(wide[from >>> PAGE_BITS], offset, target, 0, to - from);
    } else {
      int[] page = narrow[from >>> PAGE_BITS];
      for (int i = 0; i < to - from; i++) {
        target[i] = Integer.toUnsignedLong(page[offset + i]);
      }
    }
  }

  /**
   * Appends a double, with its bytes reversed so that a small whole one needs only the low half.
   */
  public void addDouble(double value) {
    add(Long.reverseBytes(Double.doubleToRawLongBits(value)));
  }

  /** A value that {@link #addDouble} appended. */
  public double getDouble(int position) {
    return Double.longBitsToDouble(Long.reverseBytes(get(position)));
  }

  @Override
  public long get(int position) {
    long[][] pages = wide;
    return pages == null
        ? Integer.toUnsignedLong(narrow[position >>> PAGE_BITS][position & PAGE_MASK])
        : pages[position >>> PAGE_BITS][position & PAGE_MASK];
  }

  /** Replaces the value at a position. */
  public void set(int position, long value) {
    long[][] pages = wide;
    if (pages == null) {
      int half = (int) value;
      if (Integer.toUnsignedLong(half) == value) {
        narrow[position >>> PAGE_BITS][position & PAGE_MASK] = half;
        return;
      }
      pages = widen();
    }
    pages[position >>> PAGE_BITS][position & PAGE_MASK] = value;
  }

  /** Promises that a range is never read again, so that its pages can hold later values. */
  void recycle(int from, int to) {
    firstSpare = Math.max(firstSpare, (from >>> PAGE_BITS) + 1);
    spareEnd = to >>> PAGE_BITS;
  }

  @Override
  void resizePage(int page, int length) {
    if (wide == null) {
      narrow = withRoomFor(narrow, page);
      if (!reuse(narrow, page)) {
        narrow[page] = budget.resize(page == 0 ? narrow[0] : new int[0], length);
      }
    } else {
      wide = withRoomFor(wide, page);
      if (!reuse(wide, page)) {
        wide[page] = budget.resize(page == 0 ? wide[0] : new long[0], length);
      }
    }
  }

  private boolean reuse(@Nullable Object[] pages, int page) {
    if (firstSpare >= spareEnd) {
      return false;
    }
    pages[page] = pages[firstSpare];
    pages[firstSpare++] = null;
    return true;
  }

  private static boolean isInOnePage(int position, int count) {
    return (position & PAGE_MASK) + count <= PAGE_SIZE;
  }

  private long[][] widen() {
    long[][] pages = new long[narrow.length][];
    for (int page = 0; page < narrow.length; page++) {
      int[] halves = narrow[page];
      if (halves == null) {
        continue;
      }
      budget.charge((long) halves.length * Integer.BYTES);
      pages[page] = new long[halves.length];
      for (int i = 0; i < halves.length; i++) {
        pages[page][i] = Integer.toUnsignedLong(halves[i]);
      }
    }
    narrow = new int[0][];
    wide = pages;
    return pages;
  }
}
