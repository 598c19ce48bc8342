package dev.statespace.internal.wording;

import java.util.Locale;

/** Writes enum constants as options and JSON spell them. */
public final class Words {
  private Words() {}

  /** The constant's name in lower case with hyphens, such as {@code limit-reached}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
