package dev.statespace.internal.settings;

import dev.statespace.UsageException;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of a TOML file. Whatever is wrong in it is an {@link InputException} with its place. */
public final class TomlSection {
  private final Place start;
  private final TomlTable table;

  private TomlSection(Place start, TomlTable table) {
    this.start = start;
    this.table = table;
  }

  /** The top table of a file whose {@code version}, if it names one, is at most the given one. */
  public static TomlSection parse(Input input, int newestVersion) {
    TomlSection top = new TomlSection(new Place(input.name(), 1, 1), TomlSyntax.parse(input));
    Optional<Long> version = top.value("version", text -> Units.count(text, 1, Long.MAX_VALUE));
    if (version.isPresent() && version.get() > newestVersion) {
      throw top.place("version")
          .error("expected version " + newestVersion + ", found the newer " + version.get());
    }
    return top;
  }

  /** The keys, in the file's order. */
  public List<String> keys() {
    List<String> keys = new ArrayList<>(table.keySet());
    keys.sort(Comparator.comparingInt(key -> place(key).line()));
    return keys;
  }

  /** Fails at the first other key, and suggests the nearest of these. */
  public void allowOnly(Collection<String> known) {
    for (String key : keys()) {
      if (!known.contains(key)) {
        throw place(key).error(Suggestions.unknown("key", key, known));
      }
    }
  }

  /** Where a key stands, or where this table does if it lacks the key. */
  public Place place(String key) {
    return placeOf(table.inputPositionOf(List.of(key)));
  }

  /** A string, number or boolean, as text. */
  public Optional<String> text(String key) {
    return Optional.ofNullable(table.get(List.of(key))).map(value -> scalar(key, value));
  }

  /** A value read from its text. The reader's {@link UsageException} gains the place. */
  public <T> Optional<T> value(String key, Function<String, T> reader) {
    try {
      return text(key).map(reader);
    } catch (UsageException e) {
      throw place(key).error(key + ": " + e.getMessage());
    }
  }

  /** One value or an array of them, as texts; none if the key is absent. */
  public List<String> texts(String key) {
    return elements(key).stream().map(value -> scalar(key, value)).toList();
  }

  /** The table {@code [key]}. */
  public Optional<TomlSection> section(String key) {
    return Optional.ofNullable(table.get(List.of(key)))
        .map(value -> asSection(key, place(key), value));
  }

  /** The tables {@code [[key]]}; none if the key is absent. */
  public List<TomlSection> sections(String key) {
    return elements(key).stream().map(value -> asSection(key, place(key), value)).toList();
  }

  private List<Object> elements(String key) {
    Object value = table.get(List.of(key));
    if (value == null) {
      return List.of();
    }
    return value instanceof TomlArray array ? array.toList() : List.of(value);
  }

  private String scalar(String key, Object value) {
    if (value instanceof TomlTable || value instanceof TomlArray) {
      throw place(key).error(key + ": expected a string or a number, found " + describe(value));
    }
    String text = value.toString();
    if (text.strip().chars().anyMatch(Character::isISOControl)) {
      // "boards\new.txt" is valid TOML, with a line break in it.
      throw place(key).error(key + ": holds a control character" + TomlSyntax.BACKSLASH_HINT);
    }
    return text;
  }

  private static TomlSection asSection(String key, Place place, Object value) {
    if (value instanceof TomlTable inner) {
      return new TomlSection(place, inner);
    }
    throw place.error(key + ": expected a table, found " + describe(value));
  }

  private static String describe(Object value) {
    if (value instanceof TomlTable) {
      return "a table";
    }
    return value instanceof TomlArray ? "an array" : "'" + value + "'";
  }

  private Place placeOf(@Nullable TomlPosition at) {
    return at == null ? start : new Place(start.file(), at.line(), at.column());
  }
}
