package dev.statespace.puzzles.graph;

import dev.statespace.Trait;
import dev.statespace.text.Token;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A growing list of weighted arcs. An undirected edge is two arcs. */
final class ArcList {
  private static final double LARGEST_EXACT_SUM = 0x1p53;

  /** Leaves room for a search to add estimates and weights to any path's cost. */
  static final double HEAVIEST = 1e290;

  static final String WEIGHT = "a weight from 0 to 1e290";

  private int[] tails = new int[16];
  private int[] heads = new int[16];
  private double[] weights = new double[16];
  private int count;
  private boolean twoWay = true;

  /** Whether a number is in range, or infinite. */
  static boolean isWeight(double number) {
    return (number >= 0 && number <= HEAVIEST) || number == Double.POSITIVE_INFINITY;
  }

  /** An infinite weight is a closed road, and adds nothing. */
  void add(int tail, int head, double weight, boolean directed) {
    if (weight == Double.POSITIVE_INFINITY) {
      return;
    }
    append(tail, head, weight);
    if (directed) {
      twoWay = false;
    } else if (tail != head) {
      append(head, tail, weight);
    }
  }

  /** The weight in a word of DIMACS or Matrix Market. */
  static double weightOf(Token word, GraphOptions options) {
    if (!word.isInteger() && new Snippet(word.text(), 0).isInfinity()) {
      return Double.POSITIVE_INFINITY;
    }
    double weight = options.ignoresWeights() ? 1 : word.toDouble("a weight");
    if (!isWeight(weight) && !options.isAskedFor(GraphOptions.WEIGHT)) {
      options.ask(word.error(WEIGHT), GraphOptions.WEIGHT, List.of("none"));
    }
    return weight;
  }

  int count() {
    return count;
  }

  int tail(int arc) {
    return tails[arc];
  }

  int head(int arc) {
    return heads[arc];
  }

  double weight(int arc) {
    return weights[arc];
  }

  /** What is true of these arcs. No cheapest path weighs more than all of them together. */
  Set<Trait> traits() {
    boolean unit = true;
    boolean whole = true;
    double total = 0;
    for (int arc = 0; arc < count; arc++) {
      unit &= weights[arc] == 1;
      whole &= weights[arc] == Math.rint(weights[arc]);
      total += weights[arc];
    }
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (unit) {
      traits.add(Trait.UNIT_COSTS);
    }
    if (whole && total < LARGEST_EXACT_SUM) {
      traits.add(Trait.WHOLE_COSTS);
    }
    if (twoWay) {
      traits.add(Trait.TWO_WAY);
    }
    return traits;
  }

  private void append(int tail, int head, double weight) {
    if (count == tails.length) {
      tails = Arrays.copyOf(tails, 2 * count);
      heads = Arrays.copyOf(heads, 2 * count);
      weights = Arrays.copyOf(weights, 2 * count);
    }
    tails[count] = tail;
    heads[count] = head;
    weights[count++] = weight;
  }
}
