package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.solve.Wanted;
import dev.statespace.cli.internal.solve.Wanted.Question;
import dev.statespace.internal.settings.Units;
import java.util.EnumMap;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that make {@code solve} answer another question. */
final class QuestionFlags {
  @Option(names = "--count", description = "Print the number of optimal solutions.")
  boolean count;

  @Option(
      names = "--all",
      paramLabel = "N",
      arity = "0..1",
      preprocessor = NumberOrEvery.class,
      description = "List the optimal solutions, or the first N.")
  @Nullable Long all;

  @Option(
      names = "--on-best-path",
      description = "Count the states that lie on some optimal solution.")
  boolean onBestPath;

  @Option(
      names = "--best",
      paramLabel = "N",
      description = "List the N cheapest solutions that pass no state twice.")
  @Nullable String best;

  @Option(names = "--each-goal", description = "List the cheapest way to each goal state.")
  boolean eachGoal;

  @Option(
      names = "--closest",
      description = "With no solution, show the reachable state of least estimate.")
  boolean closest;

  @Option(
      names = "--count-paths",
      description = "Print the number of paths to a goal, whatever they cost.")
  boolean countPaths;

  @Mixin MoveLimit moves = new MoveLimit();

  Wanted given() {
    if (all != null && all < 1) {
      throw new UsageException("--all: expected a whole number from 1 up, found " + all);
    }
    long listed = Flags.read("best", best, text -> Units.count(text, 1, Long.MAX_VALUE), 0L);
    Map<Question, String> asked = new EnumMap<>(Question.class);
    if (count || all != null || onBestPath) {
      asked.put(
          Question.OPTIMAL_SOLUTIONS, count ? "--count" : onBestPath ? "--on-best-path" : "--all");
      listed = all == null ? 0 : all;
    }
    if (best != null) {
      asked.put(Question.BEST, "--best");
    }
    if (eachGoal) {
      asked.put(Question.EACH_GOAL, "--each-goal");
      listed = Long.MAX_VALUE;
    }
    if (closest) {
      asked.put(Question.CLOSEST, "--closest");
    }
    if (countPaths) {
      asked.put(Question.PATH_COUNT, "--count-paths");
    }
    if (asked.size() > 1) {
      throw new UsageException(
          String.join(" and ", asked.values()) + " ask different questions; choose one");
    }
    Question question = asked.isEmpty() ? Question.ONE_SOLUTION : asked.keySet().iterator().next();
    return new Wanted(question, count, onBestPath, listed, moves.given());
  }

  /** Keeps a bare {@code --all} from taking the puzzle or a file that follows it for its number. */
  static final class NumberOrEvery implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      boolean attached = "=".equals(info.get("separator"));
      if (!attached && (rest.isEmpty() || !rest.peek().matches("\\d+"))) {
        rest.push(Long.toString(Long.MAX_VALUE));
      }
      return false;
    }
  }
}
