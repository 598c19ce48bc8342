package dev.statespace.internal.store;

import dev.statespace.kit.Column;

/** The kit's column. */
public final class GrowingColumn implements Column {
  private final LongColumn values;

  /** An empty column. */
  public GrowingColumn(Budget budget) {
    values = new LongColumn(budget);
  }

  @Override
  public long get(int index) {
    return index < values.size() ? values.get(index) : 0;
  }

  @Override
  public void set(int index, long value) {
    while (values.size() <= index) {
      values.add(0);
    }
    values.set(index, value);
  }
}
