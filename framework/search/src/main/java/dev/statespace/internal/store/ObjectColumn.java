package dev.statespace.internal.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing list of references. The objects themselves are not charged. */
public final class ObjectColumn extends PagedList {
  private static final int REFERENCE_BYTES = 4;

  private Object[][] pages = {new Object[0]};

  public ObjectColumn(Budget budget) {
    super(budget);
  }

  /** Replaces the value at a position, and lengthens the list with nulls to reach it. */
  public void set(int position, @Nullable Object value) {
    if (position >= size()) {
      extendBy(position + 1 - size());
    }
    pages[position >>> PAGE_BITS][position & PAGE_MASK] = value;
  }

  /** Ends the list at a position, if it is longer. */
  void dropFrom(int position) {
    for (int last = size() - 1; last >= position; last--) {
      set(last, null);
      truncate(last);
    }
  }

  public @Nullable Object get(int position) {
    return pages[position >>> PAGE_BITS][position & PAGE_MASK];
  }

  @Override
  void resizePage(int page, int length) {
    Object[] old = page == 0 ? pages[0] : new Object[0];
    budget.charge((long) (length - old.length) * REFERENCE_BYTES);
    pages = withRoomFor(pages, page);
    pages[page] = Arrays.copyOf(old, length);
  }

  /** Lets go of its pages. */
  public void free() {
    pages = new Object[0][];
  }
}
