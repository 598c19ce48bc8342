package dev.statespace.lab;

import dev.statespace.UsageException;
import dev.statespace.config.Plugins;
import dev.statespace.internal.settings.TomlSection;
import dev.statespace.internal.settings.Units;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Pairings;
import dev.statespace.lab.internal.plan.Selection;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads an experiment from TOML. Names are looked up at once, so that errors have a place. */
final class ExperimentFile {
  private static final int VERSION = 1;
  private static final int MOST_GENERATED = 1_000_000;

  private final Input input;
  private final TomlSection top;
  private final List<Path> plugins = new ArrayList<>();
  private final Catalog catalog;

  ExperimentFile(Input input, List<Path> morePlugins) {
    this.input = input;
    top = TomlSection.parse(input, VERSION);
    if (top.keys().isEmpty()) {
      // A file that lost its text would otherwise run every puzzle.
      throw top.place("puzzle").error("expected an experiment, such as [[puzzle]], found no key");
    }
    allow(top, "version", "plugin", "puzzle");
    plugins.addAll(each(top, "plugin", name -> Plugins.checked(beside(name))));
    plugins.addAll(morePlugins);
    catalog = Plugins.load(plugins).catalog();
  }

  List<Path> plugins() {
    return plugins;
  }

  List<Subject> subjects() {
    return top.sections("puzzle").stream().map(this::subject).toList();
  }

  /** What the top of the file chooses for these subjects, or for every puzzle if there are none. */
  Choices choices(List<Subject> subjects) {
    return choices(
        top,
        subjects.isEmpty()
            ? catalog.puzzles()
            : subjects.stream().map(subject -> catalog.puzzle(subject.puzzle()).value()).toList());
  }

  private Subject subject(TomlSection table) {
    allow(table, "name", "input", "generate");
    Configured<Puzzle> puzzle =
        table
            .value("name", catalog::puzzle)
            .orElseThrow(() -> table.place("name").error("a [[puzzle]] needs a name"));
    List<Subject.Generated> generated = new ArrayList<>();
    for (TomlSection request : table.sections("generate")) {
      generated.addAll(generated(request, puzzle.value()));
    }
    List<Input> inputs = each(table, "input", name -> Input.of(beside(name)));
    return new Subject(puzzle.label(), inputs, generated, choices(table, List.of(puzzle.value())));
  }

  private static List<Subject.Generated> generated(TomlSection request, Puzzle puzzle) {
    request.allowOnly(List.of("size", "depth", "count", "seed"));
    boolean byDepth = request.keys().contains("depth");
    if (byDepth && request.keys().contains("size")) {
      throw request.place("depth").error("give either size or depth");
    }
    if (!byDepth && puzzle.generator().isEmpty()) {
      throw request.place("size").error(puzzle.name() + " has no generator");
    }
    List<Long> sizes =
        each(request, byDepth ? "depth" : "size", text -> Units.count(text, 0, Integer.MAX_VALUE));
    if (sizes.isEmpty() && !byDepth) {
      sizes = List.of((long) puzzle.generator().orElseThrow().defaultSize());
    }
    List<Long> seeds = each(request, "seed", Selection::seed);
    long count = request.value("count", text -> Units.count(text, 1, MOST_GENERATED)).orElse(1L);
    List<Subject.Generated> generated = new ArrayList<>();
    for (long size : sizes) {
      for (long seed : seeds.isEmpty() ? List.of(1L) : seeds) {
        generated.add(new Subject.Generated((int) size, (int) count, seed, byDepth));
      }
    }
    return generated;
  }

  private Choices choices(TomlSection table, List<Puzzle> puzzles) {
    Choices choices =
        new Choices(
            flat(each(table, "strategy", label -> Pairings.strategies(catalog, label))),
            flat(each(table, "heuristic", label -> Pairings.heuristics(catalog, puzzles, label))),
            Map.of());
    for (String key : Conditions.KEYS) {
      Choices before = choices;
      if (!key.equals("instances")) {
        choices = table.value(key, text -> before.with(key, text)).orElse(before);
      }
    }
    List<String> ranges = table.texts("instances");
    try {
      return ranges.isEmpty() ? choices : choices.with("instances", String.join(",", ranges));
    } catch (UsageException e) {
      throw table.place("instances").error("instances: " + e.getMessage());
    }
  }

  private static List<String> flat(List<List<String>> lists) {
    return lists.stream().flatMap(List::stream).toList();
  }

  private Path beside(String name) {
    return input.path().orElse(Path.of("")).resolveSibling(name);
  }

  private static void allow(TomlSection table, String... ownKeys) {
    List<String> keys = new ArrayList<>(List.of(ownKeys));
    keys.addAll(List.of("strategy", "heuristic"));
    keys.addAll(Conditions.KEYS);
    table.allowOnly(keys);
  }

  private static <T> List<T> each(TomlSection table, String key, Function<String, T> reader) {
    List<String> texts = table.texts(key);
    try {
      return texts.stream().map(reader).toList();
    } catch (UsageException | InputException | InvalidPathException e) {
      throw table.place(key).error(key + ": " + e.getMessage());
    }
  }
}
