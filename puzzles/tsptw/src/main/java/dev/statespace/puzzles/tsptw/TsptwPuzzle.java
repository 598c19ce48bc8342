package dev.statespace.puzzles.tsptw;

import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Reads the number of places, a matrix of travel times and a window for each place. The answer is
 * the least travel time.
 */
public final class TsptwPuzzle implements Puzzle {
  private static final int MOST_PLACES = 1000;
  private static final int EXACT_DECIMALS = 9;

  @Override
  public String name() {
    return "tsptw";
  }

  @Override
  public String summary() {
    return "The least travel time of a tour that meets every time window";
  }

  @Override
  public List<Instance> read(Input file, Options options) {
    Input input = Input.of(file.name(), file.text().replaceAll("#.*", "")).skipTitle();
    List<Instance> instances = new ArrayList<>();
    do {
      instances.add(Instance.of(new Tsptw(next(input))));
    } while (input.hasNext());
    return instances;
  }

  private static Timetable next(Input input) {
    int size =
        row(input, "the number of places alone", 1)
            .get(0)
            .toInt("the number of places", 2, MOST_PLACES);
    List<BigDecimal> times = new ArrayList<>();
    for (int from = 0; from < size; from++) {
      row(input, size + " travel times from place " + from, size)
          .forEach(word -> times.add(time(word)));
    }
    for (int place = 0; place < size; place++) {
      List<Token> window = row(input, "EARLIEST LATEST for place " + place, 2);
      window.forEach(word -> times.add(time(word)));
      if (time(window.get(1)).compareTo(time(window.get(0))) < 0) {
        throw window.get(1).error("a latest time of " + window.get(0) + " or more");
      }
    }
    return timetable(size, times);
  }

  private static Timetable timetable(int size, List<BigDecimal> times) {
    int decimals = 0;
    for (BigDecimal time : times) {
      decimals = Math.max(decimals, Math.min(time.scale(), EXACT_DECIMALS));
    }
    double[][] travel = new double[size][size];
    double[][] windows = new double[2][size];
    for (int at = 0; at < times.size(); at++) {
      double ticks = times.get(at).movePointRight(decimals).doubleValue();
      if (at < size * size) {
        travel[at / size][at % size] = ticks;
      } else {
        windows[(at - size * size) % 2][(at - size * size) / 2] = ticks;
      }
    }
    return new Timetable(travel, windows[0], windows[1], Math.pow(10, decimals));
  }

  private static List<Token> row(Input input, String what, int words) {
    Line line = input.nextLine(what);
    List<Token> tokens = line.tokens();
    if (tokens.size() != words) {
      throw line.error(what, tokens.size() + (tokens.size() == 1 ? " word" : " words"));
    }
    return tokens;
  }

  private static BigDecimal time(Token word) {
    double time = word.toDouble("a time");
    if (time < 0 || time > 1e12) {
      throw word.error("a time from 0 to 10^12");
    }
    return BigDecimal.valueOf(time).stripTrailingZeros();
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("four", "4\n0 3 4 5\n3 0 5 4\n4 5 0 3\n5 4 3 0\n0 30\n5 16\n0 10\n8 14\n"),
        new Example("late", "3\n0 2.5 2\n2.5 0 4\n2 4 0\n0 20\n0 3\n0 3\n"));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(25, Options.parse(this, ""));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of((size, random, options) -> aroundATour(size, random));
  }

  /** Random points, with windows around the times of the tour that takes them in order. */
  private static String aroundATour(int size, Random random) {
    if (size < 2 || size > MOST_PLACES) {
      throw new UsageException("tsptw: the size is the number of places, from 2 to " + MOST_PLACES);
    }
    int[] x = random.ints(size, 0, 50).toArray();
    int[] y = random.ints(size, 0, 50).toArray();
    StringBuilder text = new StringBuilder().append(size).append('\n');
    StringBuilder windows = new StringBuilder();
    long time = 0;
    for (int from = 0; from < size; from++) {
      if (from > 0) {
        windows.append(Math.max(0, time - random.nextInt(100))).append(' ');
        windows.append(time + random.nextInt(100)).append('\n');
      }
      for (int to = 0; to < size; to++) {
        long travel = Math.round(Math.hypot(x[from] - x[to], y[from] - y[to]));
        text.append(travel).append(to == size - 1 ? '\n' : ' ');
        time += to == (from + 1) % size ? travel : 0;
      }
    }
    return text + "0 " + (time + 100) + "\n" + windows;
  }
}
