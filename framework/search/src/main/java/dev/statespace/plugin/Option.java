package dev.statespace.plugin;

import dev.statespace.UsageException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of a {@code key=value} option, which drives its parsing, its help and its
 * errors. Keep it in a constant, list it in {@link Named#options()} and read it from {@link
 * Options}.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private final String key;
  private final String help;
  private final Parser<T> parser;
  private final @Nullable String defaultText;

  private Option(String key, String help, Parser<T> parser, @Nullable String defaultText) {
    this.key = key;
    this.help = help;
    this.parser = parser;
    this.defaultText = defaultText;
  }

  /** A whole number from {@code min} to {@code max}. */
  public static Option<Integer> integer(String key, String help, int min, int max) {
    return new Option<>(key, help, new Parser.Whole(min, max), null);
  }

  /** A finite number of at least {@code min}. */
  public static Option<Double> decimal(String key, String help, double min) {
    return new Option<>(key, help, new Parser.Decimal(min), null);
  }

  /** Any text. */
  public static Option<String> text(String key, String help) {
    return new Option<>(key, help, new Parser.Text(), null);
  }

  /** One of an enum's constants, written in lower case with hyphens: {@code blank-last}. */
  public static <E extends Enum<E>> Option<E> choice(String key, String help, Class<E> type) {
    return new Option<>(key, help, new Parser.Choice<>(type), null);
  }

  /** The same option, with a value for when it is not given. */
  public Option<T> withDefault(T value) {
    return new Option<>(key, help, parser, parser.write(value));
  }

  /** The word before the {@code =}. */
  public String key() {
    return key;
  }

  /** What it does, in one line. */
  public String help() {
    return help;
  }

  /** The values that it accepts, in words. */
  public String expected() {
    return parser.expected();
  }

  /** Its default, as a user would write it. */
  public Optional<String> defaultText() {
    return Optional.ofNullable(defaultText);
  }

  T parse(String owner, String text) {
    T value = parser.read(text);
    if (value == null) {
      throw new UsageException(
          owner + ": " + key + " must be " + expected() + ", but is '" + text + "'");
    }
    return value;
  }
}
