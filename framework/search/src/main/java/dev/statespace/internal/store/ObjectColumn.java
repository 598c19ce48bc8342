package dev.statespace.internal.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing list of references. The objects themselves are not charged. */
final class ObjectColumn extends Column {
  private static final int REFERENCE_BYTES = 4;

  private Object[][] pages = {new Object[0]};

  ObjectColumn(Budget budget) {
    super(budget);
  }

  void add(@Nullable Object value) {
    int position = extend();
    pages[position >>> PAGE_BITS][position & PAGE_MASK] = value;
  }

  @Nullable Object get(int position) {
    return pages[position >>> PAGE_BITS][position & PAGE_MASK];
  }

  @Override
  void resizePage(int page, int length) {
    Object[] old = page == 0 ? pages[0] : new Object[0];
    budget.charge((long) (length - old.length) * REFERENCE_BYTES);
    pages = withRoomFor(pages, page);
    pages[page] = Arrays.copyOf(old, length);
  }
}
