package dev.statespace.internal.store;

/** A growing list of {@code int}. */
public final class IntColumn extends PagedList {
  private int[][] pages = {new int[0]};

  /** An empty list. */
  public IntColumn(Budget budget) {
    super(budget);
  }

  /** Appends a value. */
  public void add(int value) {
    set(extend(), value);
  }

  /** The value at a position. */
  public int get(int position) {
    return pages[position >>> PAGE_BITS][position & PAGE_MASK];
  }

  /** Replaces the value at a position. */
  public void set(int position, int value) {
    pages[position >>> PAGE_BITS][position & PAGE_MASK] = value;
  }

  @Override
  void resizePage(int page, int length) {
    pages = withRoomFor(pages, page);
    pages[page] = budget.resize(page == 0 ? pages[0] : new int[0], length);
  }
}
