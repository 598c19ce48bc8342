package dev.statespace.lab.internal.analysis;

import dev.statespace.lab.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Ranks rows by the instances they answered, and then by their total time with their setup. */
final class Race {
  private final List<Series> leaders;
  private final List<Integer> course;

  Race(Table table, List<Series> entrants) {
    int most = entrants.stream().mapToInt(Series::solved).max().orElse(0);
    leaders = entrants.stream().filter(row -> row.solved() == most).toList();
    course = table.solvedBy(leaders);
  }

  Optional<Series> winner() {
    return leaders.stream().min(Comparator.comparingDouble(row -> total(row, Result::seconds)));
  }

  /** The others whose fastest repeats would have beaten the winner's slowest. */
  List<Series> closeRivals() {
    return winner().map(this::closeTo).orElse(List.of());
  }

  private List<Series> closeTo(Series winner) {
    double slowest = total(winner, result -> samples(result).max().orElse(result.seconds()));
    return leaders.stream()
        .filter(row -> !row.pairing().equals(winner.pairing()))
        .filter(
            row -> total(row, result -> samples(result).min().orElse(result.seconds())) < slowest)
        .toList();
  }

  private double total(Series row, ToDoubleFunction<Result> seconds) {
    return row.setupSeconds() + course.stream().map(row.results()::get).mapToDouble(seconds).sum();
  }

  private static DoubleStream samples(Result result) {
    return result.fields().get("samples") instanceof List<?> samples
        ? samples.stream().mapToDouble(sample -> ((Number) sample).doubleValue())
        : DoubleStream.empty();
  }
}
