package dev.statespace.cli.internal.command;

import dev.statespace.Need;
import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.internal.wording.Numbers;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;

/** The text of {@code list}, all of it from what the catalog's entries declare. */
final class CatalogListing {
  private static final int WIDTH = 100;
  private static final int LONGEST_EXAMPLE = 600;

  private final Catalog catalog;

  CatalogListing(Catalog catalog) {
    this.catalog = catalog;
  }

  String everything() {
    return table("Puzzles", catalog.puzzles(), Named::name, this::overview).stripLeading()
        + table("Strategies", catalog.strategies(), Named::name, CatalogListing::overview)
        + "\nSet options as name:key=value,key=value. 'statespace list NAME' explains them.\n";
  }

  /** Everything of that name: several puzzles may each have a heuristic called the same. */
  String about(String label) {
    String name = label.split(":", -1)[0];
    List<Named> all = new ArrayList<>(catalog.puzzles());
    all.addAll(catalog.strategies());
    catalog.puzzles().forEach(puzzle -> all.addAll(catalog.heuristics(puzzle)));
    List<String> pages = all.stream().filter(n -> n.name().equals(name)).map(this::page).toList();
    if (pages.isEmpty()) {
      Set<String> known = new LinkedHashSet<>(all.stream().map(Named::name).toList());
      throw new UsageException(
          Suggestions.unknown("name", name, known)
              + "\nWith no name, 'statespace list' shows them all.");
    }
    return String.join("\n", pages);
  }

  private String overview(Puzzle puzzle) {
    return puzzle.summary()
        + line("heuristics", catalog.heuristics(puzzle), Named::name)
        + line("options", puzzle.options(), Option::key);
  }

  private static String overview(SearchStrategy strategy) {
    return strategy.summary()
        + "\npromise: "
        + promise(strategy)
        + line("needs", strategy.needs().stream().sorted().toList(), CatalogListing::need)
        + line("options", strategy.options(), Option::key);
  }

  private String page(Named named) {
    String options =
        table("Options", named.options(), o -> o.key() + "=...", CatalogListing::describe);
    if (named instanceof Puzzle puzzle) {
      return heading(named, "a puzzle")
          + options
          + table(
              "Heuristics", catalog.heuristics(puzzle), Named::name, CatalogListing::withOptions)
          + puzzle
              .generator()
              .map(g -> "\nGenerator: default size " + g.defaultSize() + "\n")
              .orElse("")
          + example(puzzle);
    }
    if (named instanceof SearchStrategy strategy) {
      return heading(named, "a strategy")
          + "\nPromise: "
          + promise(strategy)
          + line("Needs", strategy.needs().stream().sorted().toList(), CatalogListing::need)
          + "\nHeuristic: "
          + (strategy.usesHeuristic() ? "used\n" : "not used\n")
          + options;
    }
    return heading(named, "a heuristic for " + ((HeuristicFactory) named).puzzle()) + options;
  }

  private static String heading(Named named, String kind) {
    return named.name() + ", " + kind + "\n" + named.summary().indent(2);
  }

  private static String example(Puzzle puzzle) {
    return puzzle.examples().stream()
        .min(Comparator.comparingInt(example -> example.text().length()))
        .filter(example -> example.text().length() <= LONGEST_EXAMPLE)
        .map(example -> "\nExample input" + condition(example) + "\n" + example.text().indent(2))
        .orElse("");
  }

  private static String condition(Example example) {
    return example.options().isEmpty() ? "" : ", with " + example.options();
  }

  private static String withOptions(Named named) {
    return named.summary()
        + named.options().stream()
            .map(option -> "\n" + option.key() + "=...  " + describe(option))
            .collect(Collectors.joining());
  }

  private static String describe(Option<?> option) {
    String byDefault = option.defaultText().map(text -> "; default " + text).orElse("");
    return option.help() + "\n(" + option.expected() + byDefault + ")";
  }

  private static String promise(SearchStrategy strategy) {
    return switch (strategy.promise()) {
      case OPTIMAL -> "optimal";
      case FEWEST_STEPS -> "fewest steps";
      case BOUNDED -> "within " + Numbers.format(strategy.costFactor()) + " times the optimum";
      case ANY_PATH -> "any path";
    };
  }

  private static String need(Need need) {
    return switch (need) {
      case PREDECESSORS -> "predecessors";
      case CONSISTENT_HEURISTIC -> "a consistent heuristic or none";
    };
  }

  private static <T> String line(String title, List<T> items, Function<T, String> word) {
    return items.isEmpty()
        ? ""
        : items.stream().map(word).collect(Collectors.joining(", ", "\n" + title + ": ", ""));
  }

  private static <T> String table(
      String title, List<T> rows, Function<T, String> name, Function<T, String> text) {
    if (rows.isEmpty()) {
      return "";
    }
    int left = 4 + rows.stream().map(name).mapToInt(String::length).max().orElseThrow();
    TextTable table =
        TextTable.forColumns(
            Help.defaultColorScheme(Ansi.OFF),
            new Column(left, 2, Column.Overflow.SPAN),
            new Column(Math.max(WIDTH - left, WIDTH / 2), 0, Column.Overflow.WRAP));
    rows.forEach(row -> table.addRowValues(name.apply(row), text.apply(row).strip()));
    return "\n" + title + "\n" + table.toString().replace("\r\n", "\n");
  }
}
