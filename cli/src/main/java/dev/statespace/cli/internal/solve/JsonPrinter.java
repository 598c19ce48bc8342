package dev.statespace.cli.internal.solve;

import dev.statespace.Closest;
import dev.statespace.SearchResult;
import dev.statespace.Solution;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.internal.json.ResultFields;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One JSON object for each instance, or for each solution that is listed. */
final class JsonPrinter implements Printer {
  private final Terminal terminal;
  private final Configured<Puzzle> puzzle;

  JsonPrinter(Terminal terminal, Configured<Puzzle> puzzle) {
    this.terminal = terminal;
    this.puzzle = puzzle;
  }

  @Override
  public void result(Task task, SearchResult<?> result) {
    terminal.printJson(fields(task, result));
  }

  @Override
  public void optimalSolutions(Task task, Enumeration solutions) {
    Map<String, @Nullable Object> fields = fields(task, solutions.result());
    if (solutions.wanted().count()) {
      fields.put("count", solutions.count().orElse(null));
    }
    if (solutions.wanted().states()) {
      fields.put("onBestPaths", solutions.states().map(List::size).orElse(null));
    }
    if (!solutions.hasList()) {
      terminal.printJson(fields);
    }
    solutions.list(
        (solution, number) -> {
          fields.put("solution", number);
          putMoves(fields, task, solution);
          terminal.printJson(fields);
        });
  }

  @Override
  public void ranking(Task task, RankedSolutions ranking) {
    ranking.list(
        (result, number) -> {
          Map<String, @Nullable Object> fields = fields(task, result);
          if (result.best().isPresent()) {
            fields.put("solution", number);
            fields.put("state", task.end(result.best().get()));
          }
          terminal.printJson(fields);
        });
  }

  @Override
  public void pathCount(Task task, Optional<BigInteger> count) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("puzzle", puzzle.label());
    fields.put("instance", task.number());
    fields.put("outcome", count.isPresent() ? "counted" : "limit-reached");
    fields.put("paths", count.orElse(null));
    fields.put("file", task.file());
    terminal.printJson(fields);
  }

  @Override
  public void closest(Task task, Closest<?> closest) {
    Map<String, @Nullable Object> fields = fields(task, closest.result());
    if (closest.result().best().isEmpty() && closest.path().isPresent()) {
      Solution<?> path = closest.path().get();
      Map<String, @Nullable Object> nearest = new LinkedHashMap<>();
      nearest.put("state", task.end(path));
      nearest.put("estimate", ResultFields.number(closest.estimate()));
      nearest.put("cost", ResultFields.number(path.cost()));
      putMoves(nearest, task, path);
      fields.put("closest", nearest);
    }
    terminal.printJson(fields);
  }

  private Map<String, @Nullable Object> fields(Task task, SearchResult<?> result) {
    Map<String, @Nullable Object> fields =
        ResultFields.of(
            puzzle.label(), task.number(), task.heuristic().label(), result, task.maximizes());
    fields.put("file", task.file());
    if (!task.instance().title().isEmpty()) {
      fields.put("title", task.instance().title());
    }
    if (task.maxMoves().isPresent()) {
      fields.put("maxMoves", task.maxMoves().getAsInt());
    }
    task.overestimate(result).ifPresent(where -> fields.put("overestimate", where));
    fields.put("answer", AnswerPrinter.answer(puzzle, task, result));
    result.best().ifPresent(solution -> putMoves(fields, task, solution));
    return fields;
  }

  private static void putMoves(
      Map<String, @Nullable Object> fields, Task task, Solution<?> solution) {
    fields.put("actions", solution.actions());
    task.notation(solution).ifPresent(notation -> fields.put("notation", notation));
  }
}
