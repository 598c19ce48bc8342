package dev.statespace.plugin;

import dev.statespace.UsageException;
import dev.statespace.internal.wording.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The values that a user gave for the options of one puzzle, strategy or heuristic. */
public final class Options {
  private final Named owner;
  private final Map<String, String> given;

  private Options(Named owner, Map<String, String> given) {
    this.owner = owner;
    this.given = given;
  }

  /**
   * Reads {@code key=value,key=value}, or nothing, against the options that the owner declares. A
   * value may hold commas, as in {@code from=3,4,to=5,6}.
   *
   * @throws UsageException for an unknown or repeated key, or a value that does not fit
   */
  public static Options parse(Named owner, String text) {
    Map<String, String> given = new TreeMap<>();
    String key = null;
    for (String part : text.isBlank() ? new String[0] : text.split(",", -1)) {
      int equals = part.indexOf('=');
      if (equals >= 0) {
        key = part.substring(0, equals).strip();
        if (given.put(key, part.substring(equals + 1)) != null) {
          throw new UsageException(owner.name() + ": the option " + key + " is given twice");
        }
      } else if (key != null) {
        given.put(key, given.get(key) + "," + part);
      } else {
        Option<?> option = declared(owner, part.strip());
        throw new UsageException(
            owner.name() + ": write " + option.key() + "=VALUE, with " + option.expected());
      }
    }
    for (Map.Entry<String, String> entry : given.entrySet()) {
      entry.setValue(entry.getValue().strip());
      declared(owner, entry.getKey()).parse(owner.name(), entry.getValue());
    }
    return new Options(owner, given);
  }

  /**
   * The value given, or else the default.
   *
   * @throws UsageException if there is neither
   */
  public <T> T get(Option<T> option) {
    Optional<T> value = find(option);
    if (value.isEmpty()) {
      String usage = owner.name() + ":" + option.key() + "=VALUE";
      throw new UsageException(
          owner.name() + " needs an option: " + usage + " (" + option.help() + ")");
    }
    return value.get();
  }

  /** The value given, or else the default, or else nothing. */
  public <T> Optional<T> find(Option<T> option) {
    String text = given.getOrDefault(option.key(), option.defaultText().orElse(null));
    return text == null ? Optional.empty() : Optional.of(option.parse(owner.name(), text));
  }

  /** These values, and those of {@code text} for the keys that were not given. */
  public Options orElse(String text) {
    Options merged = parse(owner, text);
    merged.given.putAll(given);
    return merged;
  }

  /** The owner's name with the values given, in the order of their keys. */
  public String label() {
    return given.isEmpty() ? owner.name() : owner.name() + ":" + this;
  }

  /** The values given, as {@link #parse} reads them. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(",");
    for (Map.Entry<String, String> entry : given.entrySet()) {
      text.add(entry.getKey() + "=" + entry.getValue());
    }
    return text.toString();
  }

  private static Option<?> declared(Named owner, String key) {
    List<String> keys = new ArrayList<>();
    for (Option<?> option : owner.options()) {
      if (option.key().equals(key)) {
        return option;
      }
      keys.add(option.key());
    }
    throw new UsageException(owner.name() + ": " + Suggestions.unknown("option", key, keys));
  }
}
