package dev.statespace.config;

import dev.statespace.internal.settings.Place;
import dev.statespace.internal.settings.TomlSection;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A TOML file of {@link SearchOptions}, for all puzzles and for single ones.
 *
 * <pre>{@code
 * version = 1
 * timeout = "10s"
 *
 * [puzzle.maze]
 * strategy = "bfs"
 * }</pre>
 *
 * <p>Whatever is wrong in the file is an {@link InputException} with its line and column.
 */
public final class Configuration {
  private static final int VERSION = 1;

  private record PuzzleTable(Place place, SearchOptions options) {}

  private final List<Path> plugins = new ArrayList<>();
  private final Map<String, PuzzleTable> puzzles = new LinkedHashMap<>();
  private final SearchOptions general;

  private Configuration() {
    general = SearchOptions.none();
  }

  private Configuration(Input input) {
    TomlSection top = TomlSection.parse(input, VERSION);
    general = optionsOf(input, top, List.of("plugin", "puzzle", "version"));
    Optional<TomlSection> tables = top.section("puzzle");
    if (tables.isPresent()) {
      for (String name : tables.get().keys()) {
        TomlSection table = tables.get().section(name).orElseThrow();
        SearchOptions options = optionsOf(input, table, List.of("plugin"));
        puzzles.put(name, new PuzzleTable(tables.get().place(name), options));
      }
    }
  }

  /** The configuration that chooses nothing. */
  public static Configuration empty() {
    return new Configuration();
  }

  /** Reads a file. */
  public static Configuration read(Path file) {
    return read(Input.of(file));
  }

  /** Reads a text. */
  public static Configuration read(Input input) {
    return new Configuration(input);
  }

  /** The choices for all puzzles. */
  public SearchOptions options() {
    return general;
  }

  /** The choices under {@code [puzzle.NAME]}, and those for all puzzles where it makes none. */
  public SearchOptions options(String puzzle) {
    PuzzleTable table = puzzles.get(puzzle);
    return table == null ? general : table.options().orElse(general);
  }

  /** The plugins that the file names, found from its own folder. Reading it loads none of them. */
  public List<Path> plugins() {
    return List.copyOf(plugins);
  }

  /** A warning for each table of a puzzle that is not loaded. It may be for a plugin. */
  public List<String> checkPuzzleNames(Catalog catalog) {
    List<String> known = new ArrayList<>();
    for (Puzzle puzzle : catalog.puzzles()) {
      known.add(puzzle.name());
    }
    List<String> warnings = new ArrayList<>();
    for (Map.Entry<String, PuzzleTable> table : puzzles.entrySet()) {
      String name = table.getKey();
      if (!known.contains(name)) {
        String unknown =
            Suggestions.isSlip(name, known)
                ? "it is for an " + Suggestions.unknown("puzzle", name, known)
                : "no puzzle named '" + name + "' is loaded";
        warnings.add(table.getValue().place() + ": this table is unused, since " + unknown);
      }
    }
    return warnings;
  }

  private SearchOptions optionsOf(Input input, TomlSection table, List<String> otherKeys) {
    List<String> keys = new ArrayList<>(SearchOptions.KEYS);
    keys.addAll(otherKeys);
    table.allowOnly(keys);
    for (String plugin : table.texts("plugin")) {
      try {
        plugins.add(input.path().orElse(Path.of("")).resolveSibling(plugin));
      } catch (InvalidPathException e) {
        throw table.place("plugin").error("plugin: expected a path, found '" + plugin + "'");
      }
    }
    SearchOptions options = SearchOptions.none();
    for (String key : SearchOptions.KEYS) {
      SearchOptions before = options;
      options = table.value(key, text -> before.with(key, text, table.place(key))).orElse(before);
    }
    return options;
  }
}
