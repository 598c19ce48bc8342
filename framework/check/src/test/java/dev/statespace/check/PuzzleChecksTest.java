package dev.statespace.check;

import static dev.statespace.check.Findings.only;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Heuristic;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.check.Stroll.At;
import dev.statespace.check.stranger.Mishaps;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzleChecksTest {
  /** Reads the lengths of walks. */
  static class Walks implements Puzzle {
    List<Example> examples = List.of(new Example("short", "3"));
    Generator generator = (size, random, options) -> size + random.nextInt(3) + "\n";
    List<HeuristicFactory> heuristics = List.of();
    IntFunction<Stroll> problem = Stroll::new;

    @Override
    public String name() {
      return "walk";
    }

    @Override
    public List<Instance> read(Input input, Options options) {
      List<Instance> instances = new ArrayList<>();
      while (input.hasNext()) {
        instances.add(Instance.of(problem.apply(input.nextInt("a length", 0, 99))));
      }
      return instances;
    }

    @Override
    public List<Example> examples() {
      return examples;
    }

    @Override
    public Optional<Generator> generator() {
      return Optional.ofNullable(generator);
    }

    @Override
    public List<HeuristicFactory> heuristics() {
      return heuristics;
    }
  }

  private final Walks puzzle = new Walks();
  private final Checker checker = Checker.of(puzzle);

  @Test
  void withNoInputItUsesTheExamplesAndTheGenerator() {
    CheckReport report = checker.seed(7).run();
    assertThat(report.findings()).isEmpty();
    assertThat(report.coverage())
        .extracting(Coverage::instance)
        .containsExactly(
            "example short",
            "generated (size 5, seed 7)",
            "generated (size 10, seed 8)",
            "generated (size 10, seed 9)");
  }

  @Test
  void givenInputsReplaceThem() {
    assertThat(checker.inputs(Input.of("two.txt", "4 6")).run().coverage())
        .map(Coverage::toString)
        .containsExactly("two.txt #1: exhaustive, 5 states", "two.txt #2: exhaustive, 7 states");
  }

  @Test
  void aLongFileIsSampledAndTheReportSaysSo() {
    CheckReport report = checker.inputs(Input.of("many", "1 ".repeat(500))).run();
    assertThat(report.coverage()).hasSize(24);
    assertThat(report.notes()).containsExactly("24 of the 500 instances were chosen at random");
  }

  @Test
  void aMalformedInputIsTheUsersErrorAndNoFinding() {
    assertThatThrownBy(checker.inputs(Input.of("bad", "x"))::run)
        .isInstanceOf(InputException.class);
  }

  @Test
  void nothingToCheckIsAnErrorAndNoPass() {
    puzzle.examples = List.of();
    puzzle.generator = null;
    assertThatThrownBy(checker::run)
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("no instance to check");
  }

  @Test
  void anExampleThatThePuzzleCannotReadIsAFault() {
    puzzle.examples = List.of(new Example("long", "100"));
    assertThat(only(Check.INPUTS, checker.run())).contains("cannot read its own input", "100");
    puzzle.examples = List.of(new Example("odd", "1", "colour=red"));
    assertThat(only(Check.INPUTS, checker.run())).contains("unknown option 'colour'");
  }

  @Test
  void aGeneratorThatIgnoresItsSeedIsAFault() {
    AtomicInteger calls = new AtomicInteger();
    puzzle.generator = (size, random, options) -> calls.incrementAndGet() + "\n";
    assertThat(only(Check.INPUTS, checker.run())).contains("two texts for one seed");
  }

  @Test
  void aGeneratedSizeThatThePuzzleCannotReadPointsToTheDefaultSize() {
    puzzle.generator = (size, random, options) -> size * size + "\n";
    assertThat(only(Check.INPUTS, checker.run()))
        .contains("size 10", "Generator.defaultSize()", "UsageException");
  }

  @Test
  void aRefusedSizeIsNotedAndTheOtherIsChecked() {
    puzzle.generator =
        (size, random, options) -> {
          if (size > 5) {
            throw new UsageException("size 2 to 5");
          }
          return size + "\n";
        };
    CheckReport report = checker.seed(7).run();
    assertThat(report.notes()).containsExactly("the generator refused size 10: size 2 to 5");
    assertThat(report.coverage()).map(Coverage::instance).contains("generated (size 5, seed 7)");
  }

  @Test
  void aReaderThatThrowsIsAFault() {
    puzzle.problem = length -> new Stroll(1 / (length - 3));
    assertThat(only(Check.EXCEPTIONS, checker.run())).contains("reading the input threw");
  }

  @Test
  void everyNamedHeuristicIsCheckedUnlessSomeAreChosen() {
    puzzle.heuristics = List.of(scaled("exact", 1), scaled("double", 2));
    assertThat(only(Check.ADMISSIBILITY, checker.run()))
        .contains("the heuristic 'double' says 2")
        .doesNotContain("'exact'");
    assertThat(checker.heuristics("exact").run().findings()).isEmpty();
  }

  @Test
  void aHeuristicThatAnotherPluginAddsIsChecked() {
    Catalog catalog = Catalog.of(List.of(puzzle, scaled("added", 3)));
    assertThat(only(Check.ADMISSIBILITY, checker.in(catalog).run())).contains("'added' says 3");
  }

  @Test
  void aHeuristicThatFitsNoInstanceIsNotedOrIfAskedForRefused() {
    puzzle.heuristics =
        List.of(HeuristicFactory.of("walk", "text", "", String.class, (p, b) -> Heuristic.none()));
    assertThat(checker.run().notes()).singleElement().asString().contains("'text' was not checked");
    assertThatThrownBy(checker.heuristics("text")::run).hasMessageContaining("fits none");
  }

  @Test
  void aHeuristicThatIsSlowToBuildIsGivenUpWithANote() {
    puzzle.heuristics =
        List.of(
            HeuristicFactory.of(
                "walk",
                "table",
                "",
                Stroll.class,
                (walk, batch) -> {
                  Mishaps.hang();
                  return Heuristic.none();
                }));
    assertThat(runImpatiently().notes())
        .anyMatch(note -> note.contains("'table' is slow to build"));
  }

  @Test
  void aStateWrittenAsInputMustReadBackAsThatState() {
    puzzle.problem = writing(place -> "many");
    assertThat(only(Check.AS_INPUT, checker.run())).contains("cannot be read");
    puzzle.problem = writing(place -> "3");
    assertThat(only(Check.AS_INPUT, checker.run())).contains("starts elsewhere");
    puzzle.problem = writing(place -> place == 0 ? "3" : null);
    CheckReport sound = checker.inputs(Input.of("three", "3")).run();
    assertThat(sound.findings()).isEmpty();
    assertThat(sound.checks()).contains(Check.AS_INPUT);
  }

  @Test
  void problemsThatShareAGoalKeyAreEachAskedAboutTheirOwnObjects() {
    class Owning extends Stroll.Back {
      private final List<At> places = IntStream.rangeClosed(0, 4).mapToObj(At::new).toList();
      private final int firstCost;

      Owning(int firstCost) {
        super(4);
        this.firstCost = firstCost;
      }

      @Override
      public At start() {
        return places.get(0);
      }

      @Override
      public List<At> goals() {
        return List.of(places.get(4));
      }

      @Override
      public List<Successor<At>> successors(At at) {
        assertThat(at).isSameAs(places.get(at.place()));
        return super.successors(at).stream()
            .map(move -> Successor.of(move.action(), places.get(move.state().place()), move.cost()))
            .toList();
      }

      @Override
      public List<Successor<At>> predecessors(At at) {
        return super.predecessors(at).stream()
            .map(m -> Successor.of(m.action(), m.state(), m.state().place() == 0 ? firstCost : 1))
            .toList();
      }

      @Override
      double cost(int from) {
        return from == 0 ? firstCost : 1;
      }

      @Override
      public Object goalKey() {
        return "all walks";
      }
    }
    puzzle.problem = Owning::new;

    assertThat(checker.inputs(Input.of("twins", "4 4")).run().findings()).isEmpty();
    assertThat(only(Check.GOALS, checker.inputs(Input.of("others", "4 5")).run()))
        .contains("same goalKey()");
  }

  @Test
  void problemsThatShareAGoalKeyMustShareTheirGoals() {
    puzzle.problem =
        length ->
            new Stroll.Back(length) {
              @Override
              public Object goalKey() {
                return "all walks";
              }
            };
    assertThat(only(Check.GOALS, checker.run())).contains("same goalKey()", "all walks");
    assertThat(checker.inputs(Input.of("twins", "4 4")).run().findings()).isEmpty();
  }

  @Test
  void aCallThatNeverReturnsIsShownWithItsStateAndItsLine() {
    puzzle.problem =
        length ->
            new Stroll(length) {
              @Override
              double cost(int from) {
                if (from == 2) {
                  Mishaps.hang();
                }
                return 1;
              }
            };
    assertThat(only(Check.EXCEPTIONS, runImpatiently()))
        .contains("does not return", "At[place=2]", "hang(Mishaps.java:");
  }

  @Test
  void anInterruptEndsTheCheckAndStaysSet() {
    Stroll waitsForIt =
        new Stroll(1000) {
          @Override
          double cost(int from) {
            Mishaps.hang();
            return 1;
          }
        };
    Thread.currentThread().interrupt();
    CheckReport report = Checker.of(waitsForIt).within(Duration.ofDays(1)).run();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(report.coverage().get(0).states()).isLessThan(3);
  }

  private CheckReport runImpatiently() {
    CheckSettings settings = new CheckSettings(puzzle, null);
    settings.budget = Duration.ZERO;
    settings.minPatience = Duration.ofMillis(250);
    return new CheckRun(settings).report();
  }

  private static IntFunction<Stroll> writing(IntFunction<String> text) {
    return length ->
        new Stroll(length) {
          @Override
          public Optional<String> asInput(At at) {
            return Optional.ofNullable(text.apply(at.place()));
          }
        };
  }

  private static HeuristicFactory scaled(String name, int factor) {
    return HeuristicFactory.of(
        "walk",
        name,
        "",
        Stroll.class,
        (walk, batch) -> (Heuristic<At>) at -> factor * walk.estimate(at.place()));
  }
}
