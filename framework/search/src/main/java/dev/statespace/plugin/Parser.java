package dev.statespace.plugin;

import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.Words;
import java.math.BigDecimal;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads and writes one kind of option value. */
interface Parser<T> {
  /** The value, or null if the text is not one. */
  @Nullable T read(String text);

  String expected();

  default String write(T value) {
    return String.valueOf(value);
  }

  /** A whole number in a range. */
  record Whole(int min, int max) implements Parser<Integer> {
    @Override
    public @Nullable Integer read(String text) {
      try {
        int value = Integer.parseInt(text);
        return value >= min && value <= max ? Integer.valueOf(value) : null;
      } catch (NumberFormatException notANumber) {
        return null;
      }
    }

    @Override
    public String expected() {
      return "a whole number from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max);
    }
  }

  /** A finite number with a floor. */
  record Decimal(double min) implements Parser<Double> {
    @Override
    public @Nullable Double read(String text) {
      try {
        double value = new BigDecimal(text).doubleValue();
        return value >= min && Double.isFinite(value) ? Double.valueOf(value) : null;
      } catch (NumberFormatException notANumber) {
        return null;
      }
    }

    @Override
    public String expected() {
      return "a number from " + Numbers.format(min) + " up";
    }

    @Override
    public String write(Double value) {
      return Numbers.format(value);
    }
  }

  /** Any text that is not empty. */
  record Text() implements Parser<String> {
    @Override
    public @Nullable String read(String text) {
      return text.isEmpty() ? null : text;
    }

    @Override
    public String expected() {
      return "some text";
    }
  }

  /** An enum's constant. */
  record Choice<E extends Enum<E>>(Class<E> type) implements Parser<E> {
    @Override
    public @Nullable E read(String text) {
      for (E constant : type.getEnumConstants()) {
        if (write(constant).equalsIgnoreCase(text)) {
          return constant;
        }
      }
      return null;
    }

    @Override
    public String expected() {
      StringJoiner names = new StringJoiner(", ", "one of ", "");
      for (E constant : type.getEnumConstants()) {
        names.add(write(constant));
      }
      return names.toString();
    }

    @Override
    public String write(E value) {
      return Words.of(value);
    }
  }
}
