package dev.statespace.benchmarks;

import java.util.List;

/** How large an instance is. Each size has about ten times the states of the one before. */
public enum InstanceSize {
  SMALL,
  STANDARD,
  LARGE;

  <T> T pick(List<T> bySize) {
    return switch (this) {
      case SMALL -> bySize.get(0);
      case STANDARD -> bySize.get(1);
      case LARGE -> bySize.get(2);
    };
  }
}
