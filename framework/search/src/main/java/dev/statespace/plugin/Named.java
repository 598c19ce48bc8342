package dev.statespace.plugin;

import java.util.List;

/** Something that is chosen as {@code name} or {@code name:key=value,key=value}. */
public interface Named {
  /** Letters, digits, hyphens and underscores, such as {@code digit-grid}. */
  String name();

  /** One line that says what it is. */
  default String summary() {
    return "";
  }

  /** The keys that it accepts. */
  default List<Option<?>> options() {
    return List.of();
  }
}
