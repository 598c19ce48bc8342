package dev.statespace.puzzles.knapsack;

import dev.statespace.Dominance;
import dev.statespace.SinkProblem;
import dev.statespace.Solution;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import dev.statespace.Trait;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules: take or skip each item in turn, in order of profit for weight, until none fits. */
final class Knapsack implements SinkProblem<Knapsack.Pack> {
  /** More than the bound can lose by rounding, as a share of the sums that it is made from. */
  private static final double ROUNDING = 0x1p-49;

  /** An item, with its place in the input. Weights are in units of the last decimal, and exact. */
  record Item(int number, double profit, long weight) {
    double density() {
      return profit == 0 ? 0 : profit / weight;
    }
  }

  /** How many items have been decided, and the room that is left. */
  record Pack(int next, long room) implements State {}

  private final Item[] items;
  private final String[] takes;
  private final String[] skips;
  private final CoarseBound coarse;
  private final long capacity;
  private final int decimals;
  private final boolean wholeProfits;

  /** By index: the sum over the items before it. */
  private final double[] profits;

  private final double[] weights;

  /** By index: the most room in which no item from there on fits. */
  private final long[] useless;

  Knapsack(List<Item> given, long capacity, int decimals) {
    this.capacity = capacity;
    this.decimals = decimals;
    items =
        given.stream()
            .sorted(Comparator.comparingDouble(Item::density).reversed())
            .toArray(Item[]::new);
    wholeProfits = given.stream().allMatch(item -> item.profit % 1 == 0);
    takes = new String[items.length];
    skips = new String[items.length];
    profits = new double[items.length + 1];
    weights = new double[items.length + 1];
    BigDecimal profit = BigDecimal.ZERO;
    BigDecimal weight = BigDecimal.ZERO;
    for (int i = 0; i < items.length; i++) {
      takes[i] = "take " + items[i].number;
      skips[i] = "skip " + items[i].number;
      profit =
          profit.add(
              wholeProfits
                  ? BigDecimal.valueOf((long) items[i].profit)
                  : new BigDecimal(items[i].profit));
      weight = weight.add(BigDecimal.valueOf(items[i].weight));
      profits[i + 1] = profit.doubleValue();
      weights[i + 1] = weight.doubleValue();
    }
    coarse =
        new CoarseBound(
            Stream.of(items).mapToLong(Item::weight).toArray(),
            Stream.of(items).mapToDouble(Item::profit).toArray(),
            capacity);
    useless = new long[items.length + 1];
    useless[items.length] = Long.MAX_VALUE;
    for (int i = items.length - 1; i >= 0; i--) {
      useless[i] = Math.min(useless[i + 1], items[i].weight - 1);
    }
  }

  @Override
  public Pack start() {
    return new Pack(0, capacity);
  }

  @Override
  public boolean isGoal(Pack pack) {
    return pack.room <= useless[pack.next];
  }

  @Override
  public void successors(Pack pack, SuccessorSink<Pack> moves) {
    if (!isGoal(pack)) {
      Item item = items[pack.next];
      if (item.weight <= pack.room) {
        moves.add(takes[pack.next], new Pack(pack.next + 1, pack.room - item.weight), item.profit);
      }
      moves.add(skips[pack.next], new Pack(pack.next + 1, pack.room), 0);
    }
  }

  /** The coarse bound or Dantzig's: the next items while they fit, and a fraction of one more. */
  @Override
  public double atMost(Pack pack) {
    if (isGoal(pack)) {
      return 0;
    }
    double limit = (weights[pack.next] + (double) pack.room) * (1 + ROUNDING);
    int end = pack.next;
    for (int left = weights.length - end; left > 1; left -= left / 2) {
      end += weights[end + left / 2] <= limit ? left / 2 : 0;
    }
    double part = end == items.length ? 0 : (limit - weights[end]) * items[end].density();
    double bound = (profits[end] + part) * (1 + ROUNDING) - profits[pack.next];
    double tabled = coarse.of(pack.next, pack.room);
    return wholeProfits
        ? Math.min(Math.floor(bound), tabled)
        : Math.min(bound, tabled * (1 + items.length * ROUNDING));
  }

  /** More room is never worse. But a resource is a double, which must hold it exactly. */
  @Override
  public Optional<Dominance<Pack>> dominance() {
    return capacity <= 1L << 53
        ? Optional.of(Dominance.of(Pack::next, Pack::room))
        : Optional.empty();
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.REWARDS, Trait.THREAD_SAFE);
  }

  @Override
  public String draw(Pack pack) {
    return pack.next + " decided, room " + BigDecimal.valueOf(pack.room, decimals).toPlainString();
  }

  @Override
  public Optional<String> notation(Solution<Pack> solution) {
    String taken =
        IntStream.range(0, solution.actions().size())
            .filter(i -> solution.actions().get(i).equals(takes[i]))
            .map(i -> items[i].number)
            .sorted()
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(" "));
    return Optional.of(taken.isEmpty() ? "no items" : "items " + taken);
  }
}
