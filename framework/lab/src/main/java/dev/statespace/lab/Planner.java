package dev.statespace.lab;

import dev.statespace.SearchStrategy;
import dev.statespace.UsageException;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.internal.plan.Conditions;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.InputSource;
import dev.statespace.lab.internal.plan.Pairing;
import dev.statespace.lab.internal.plan.Pairings;
import dev.statespace.lab.internal.plan.PlannedInstance;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Named;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads every input and looks up every name, so that a slip shows before anything is measured. */
final class Planner {
  /** What a quick look has time for, beside any that plugins add. */
  private static final Set<String> QUICK_STRATEGIES = Set.of("bfs", "astar", "idastar", "bae");

  private static final Map<String, String> QUICK = Map.of("timeout", "80ms", "warmup", "50ms");

  private static final int SAMPLES_WITHOUT_EXAMPLES = 3;

  private record Heading(String puzzle, Choices choices) {}

  private final Catalog catalog;
  private final Consumer<String> notices;

  /** A planner that tells {@code notices} what it leaves out. */
  Planner(Catalog catalog, Consumer<String> notices) {
    this.catalog = catalog;
    this.notices = notices;
  }

  /**
   * One group for each puzzle. Subjects that differ only in their instances share one.
   *
   * @param fallback by a puzzle's name, the limits to use where the experiment has none
   */
  List<Group> plan(Experiment experiment, Function<String, SearchOptions> fallback) {
    boolean quick = experiment.subjects().isEmpty();
    List<Subject> subjects = quick ? everyPuzzle() : experiment.subjects();
    List<Puzzle> puzzles =
        subjects.stream().map(subject -> catalog.puzzle(subject.puzzle()).value()).toList();
    Map<Heading, Set<InputSource>> sources = new LinkedHashMap<>();
    for (Subject subject : subjects) {
      Configured<Puzzle> puzzle = catalog.puzzle(subject.puzzle());
      SearchOptions limits = fallback.apply(puzzle.value().name());
      Map<String, String> settings = new HashMap<>(quick ? QUICK : Map.of());
      Conditions.LIMITS.forEach(key -> limits.text(key).ifPresent(text -> settings.put(key, text)));
      Choices choices =
          subject
              .choices()
              .orElse(experiment.choices())
              .orElse(new Choices(defaultStrategies(quick), List.of(), settings));

      sources
          .computeIfAbsent(
              new Heading(puzzle.label(), spelledOut(choices, puzzles)),
              heading -> new LinkedHashSet<>())
          .addAll(sourcesOf(subject, puzzle, quick));
    }
    return sources.entrySet().stream()
        .map(each -> group(each.getKey(), each.getValue(), quick))
        .toList();
  }

  private Choices spelledOut(Choices choices, List<Puzzle> puzzles) {
    return new Choices(
        choices.strategies().stream()
            .flatMap(sweep -> Pairings.strategies(catalog, sweep).stream())
            .toList(),
        choices.heuristics().stream()
            .flatMap(sweep -> Pairings.heuristics(catalog, puzzles, sweep).stream())
            .toList(),
        choices.settings());
  }

  private List<Subject> everyPuzzle() {
    List<Subject> subjects = new ArrayList<>();
    for (Puzzle puzzle : catalog.puzzles()) {
      if (puzzle.examples().isEmpty()
          && puzzle.benchmarks().isEmpty()
          && puzzle.generator().isEmpty()) {
        notices.accept(puzzle.name() + " is left out: it has no examples and no generator");
      } else {
        subjects.add(Subject.of(puzzle.name()));
      }
    }
    if (subjects.isEmpty()) {
      throw new UsageException("there is nothing to compare: name a puzzle and its inputs");
    }
    return subjects;
  }

  /** auto is left out, since it would only repeat another row. Plugins' strategies never are. */
  private List<String> defaultStrategies(boolean quick) {
    return catalog.strategies().stream()
        .filter(each -> !quick || QUICK_STRATEGIES.contains(each.name()) || !isBundled(each))
        .map(Named::name)
        .filter(name -> !name.equals("auto"))
        .toList();
  }

  private static boolean isBundled(SearchStrategy strategy) {
    return strategy.getClass().getName().startsWith("dev.statespace.");
  }

  private static List<InputSource> sourcesOf(
      Subject subject, Configured<Puzzle> puzzle, boolean quick) {
    List<InputSource> sources = new ArrayList<>();
    subject.inputs().forEach(input -> sources.add(InputSource.of(puzzle.label(), input)));
    for (Subject.Generated request : subject.generated()) {
      sources.addAll(
          request.byDepth() ? Depths.draw(puzzle, request) : List.of(generate(puzzle, request)));
    }
    if (!sources.isEmpty()) {
      return sources;
    }
    List<Example> benchmarks = quick ? puzzle.value().benchmarks() : List.of();
    for (Example example : benchmarks.isEmpty() ? puzzle.value().examples() : benchmarks) {
      String label = puzzle.options().orElse(example.options()).label();
      sources.add(new InputSource(label, example.name(), example.text(), null));
    }
    if (sources.isEmpty()) {
      int size =
          generator(puzzle, "has no examples and no generator, so it needs an --input")
              .defaultSize();
      sources.add(
          generate(puzzle, new Subject.Generated(size, SAMPLES_WITHOUT_EXAMPLES, 1, false)));
    }
    return sources;
  }

  private static InputSource generate(Configured<Puzzle> puzzle, Subject.Generated request) {
    String text =
        generator(puzzle, "has no generator")
            .generate(request.size(), request.count(), request.seed(), puzzle.options());
    String name = "size " + request.size() + " seed " + request.seed();
    return new InputSource(puzzle.label(), name, text, request.size());
  }

  private static Generator generator(Configured<Puzzle> puzzle, String complaint) {
    return puzzle
        .value()
        .generator()
        .orElseThrow(() -> new UsageException(puzzle.value().name() + " " + complaint));
  }

  private Group group(Heading heading, Set<InputSource> sources, boolean quick) {
    Puzzle puzzle = catalog.puzzle(heading.puzzle()).value();
    List<Pairing> pairings =
        Pairings.of(
            catalog, puzzle, heading.choices().strategies(), heading.choices().heuristics());
    Conditions conditions = new Conditions(heading.choices().settings());
    List<PlannedInstance> cases = new ArrayList<>();
    sources.forEach(source -> cases.addAll(casesIn(source, puzzle)));
    if (cases.isEmpty()) {
      throw new InputException(sources.iterator().next().name() + ": holds no instance");
    }
    List<PlannedInstance> chosen = conditions.selection().among(cases);
    if (chosen.isEmpty()) {
      throw new UsageException(
          "instances: none is chosen, since " + heading.puzzle() + " has only " + cases.size());
    }
    return new Group(heading.puzzle(), conditions, chosen, pairings, quick);
  }

  private List<PlannedInstance> casesIn(InputSource source, Puzzle puzzle) {
    InputSource.Content content = source.read(catalog);
    List<PlannedInstance> cases = new ArrayList<>();
    for (Instance instance : content.instances()) {
      String number = content.instances().size() > 1 ? " #" + (cases.size() + 1) : "";
      String title = instance.title().isEmpty() ? "" : " (" + instance.title() + ")";
      String name = source.name() + number + title;
      cases.add(
          new PlannedInstance(
              source,
              content.digest(),
              cases.size(),
              name,
              puzzle.preferredHeuristic(instance.problem()),
              instance.statedCost(),
              instance.tolerance()));
    }
    return cases;
  }
}
