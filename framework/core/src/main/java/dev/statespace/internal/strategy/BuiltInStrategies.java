package dev.statespace.internal.strategy;

import dev.statespace.SearchStrategy;
import java.util.ArrayList;
import java.util.List;

/** The strategies that come with the framework. */
public final class BuiltInStrategies {
  private BuiltInStrategies() {}

  /** Every one, with its options unset. */
  public static List<SearchStrategy> all() {
    List<SearchStrategy> all = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      all.add(new BuiltIn(kind, null));
    }
    return all;
  }

  /** The default. */
  public static SearchStrategy auto() {
    return new BuiltIn(Kind.AUTO, null);
  }
}
