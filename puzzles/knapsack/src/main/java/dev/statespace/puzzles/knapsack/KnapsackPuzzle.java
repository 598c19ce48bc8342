package dev.statespace.puzzles.knapsack;

import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.puzzles.knapsack.Knapsack.Item;
import dev.statespace.text.Input;
import dev.statespace.text.Line;
import dev.statespace.text.Token;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Reads a knapsack in Pisinger's or Jooken's form. The answer is the greatest profit. */
public final class KnapsackPuzzle implements Puzzle {
  private static final int MOST_ITEMS = 1_000_000;
  private static final int MOST_DECIMALS = 18;

  @Override
  public String name() {
    return "knapsack";
  }

  @Override
  public String summary() {
    return "The greatest profit of items that fit in a knapsack";
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    input.skipTitle();
    List<Instance> instances = new ArrayList<>();
    do {
      instances.add(Instance.of(next(input)));
    } while (input.hasNext());
    return instances;
  }

  private static Knapsack next(Input input) {
    boolean hasIds = input.peekLine().filter(line -> line.tokens().size() == 1).isPresent();
    List<Token> head = row(input, "COUNT CAPACITY, or COUNT alone", hasIds ? 1 : 2);
    int count = head.get(0).toInt("the number of items", 0, MOST_ITEMS);
    List<List<Token>> rows = new ArrayList<>();
    String form = (hasIds ? "ID " : "") + "PROFIT WEIGHT for item ";
    while (rows.size() < count) {
      rows.add(row(input, form + (rows.size() + 1) + " of " + count, hasIds ? 3 : 2));
    }
    Token capacity = hasIds ? row(input, "the capacity alone", 1).get(0) : head.get(1);
    int lastLine = (hasIds || count == 0 ? capacity : rows.get(count - 1).get(0)).line();
    if (!hasIds && input.peekLine().filter(line -> isSolution(line, count)).isPresent()) {
      lastLine = input.nextLine("a solution").number();
    }
    // Items beyond the count must not pass for another knapsack.
    if (input.hasNext() && input.peekLine().orElseThrow().number() == lastLine + 1) {
      throw input.error("the end, or a blank line, after " + count + " items");
    }
    return knapsack(rows, capacity, hasIds ? 1 : 0);
  }

  private static boolean isSolution(Line line, int count) {
    List<Token> choices = line.tokens();
    return choices.size() == count
        && choices.stream().allMatch(word -> word.text().equals("0") || word.text().equals("1"));
  }

  private static Knapsack knapsack(List<List<Token>> rows, Token capacity, int first) {
    BigDecimal room = amount(capacity, "the capacity");
    int decimals = Math.max(0, room.scale());
    List<BigDecimal> weights = new ArrayList<>();
    for (List<Token> row : rows) {
      weights.add(amount(row.get(first + 1), "a weight"));
      decimals = Math.max(decimals, weights.get(weights.size() - 1).scale());
    }
    if (room.movePointRight(decimals).compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
      throw capacity.error(
          "a capacity that fits in 63 bits with the weights' " + decimals + " decimals");
    }
    List<Item> items = new ArrayList<>();
    Set<Integer> numbers = new HashSet<>();
    double total = 0;
    for (List<Token> row : rows) {
      int number =
          first == 0 ? numbers.size() + 1 : row.get(0).toInt("an item's ID", 0, Integer.MAX_VALUE);
      if (!numbers.add(number)) {
        throw row.get(0).error("each ID once", "a second " + number);
      }
      double profit = amount(row.get(first), "a profit").doubleValue();
      BigDecimal weight = weights.get(numbers.size() - 1);
      if (weight.compareTo(room) <= 0) {
        items.add(new Item(number, profit, weight.movePointRight(decimals).longValueExact()));
        total += profit;
      }
      if (total >= 0x1p53) {
        throw row.get(first).error("profits that add up to less than 2^53, which is exact");
      }
    }
    return new Knapsack(items, room.movePointRight(decimals).longValueExact(), decimals);
  }

  private static List<Token> row(Input input, String what, int words) {
    Line line = input.nextLine(what);
    List<Token> tokens = line.tokens();
    if (tokens.size() != words) {
      throw line.error(what);
    }
    return tokens;
  }

  private static BigDecimal amount(Token token, String what) {
    if (token.isInteger() && token.text().length() <= MOST_DECIMALS) {
      return BigDecimal.valueOf(token.toLong(what, 0, Long.MAX_VALUE));
    }
    token.toDouble(what);
    BigDecimal amount = new BigDecimal(token.text()).stripTrailingZeros();
    if (amount.signum() < 0 || amount.scale() > MOST_DECIMALS) {
      throw token.error(what + " of zero or more, with at most " + MOST_DECIMALS + " decimals");
    }
    return amount;
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example("four", "4 10\n10 5\n40 4\n30 6\n50 3\n"),
        new Example("fractions", "5\n1 2.5 0.1\n2 4 0.2\n3 5.75 0.3\n4 1 0.05\n5 7 0.4\n0.6\n"));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(150, Options.parse(this, ""));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(
        new Generator() {
          @Override
          public String instance(int count, Random random, Options options) {
            return correlated(count, random);
          }

          @Override
          public String instanceSeparator() {
            return "\n";
          }
        });
  }

  /** Profits that are close to the weights, which is what makes a knapsack hard. */
  private static String correlated(int count, Random random) {
    if (count < 1 || count > MOST_ITEMS) {
      throw new UsageException(
          "knapsack: the size is the number of items, from 1 to " + MOST_ITEMS);
    }
    StringBuilder items = new StringBuilder();
    long total = 0;
    for (int item = 0; item < count; item++) {
      int weight = 1 + random.nextInt(1000);
      items.append(weight + 90 + random.nextInt(21)).append(' ').append(weight).append('\n');
      total += weight;
    }
    return count + " " + total / 2 + "\n" + items;
  }
}
