package dev.statespace.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FrontsTest {
  @Test
  void theLabelsThatStayAreThoseThatNoOtherDominates() {
    for (int seed = 0; seed < 12; seed++) {
      List<Label<Integer>> labels = labels(seed);
      Set<Integer> expected = new HashSet<>();
      for (Label<Integer> label : labels) {
        if (labels.stream().noneMatch(other -> outranks(other, label))) {
          expected.add(label.path);
        }
      }
      Set<Integer> kept = new HashSet<>();
      Fronts<Integer> fronts = new Fronts<>((evicted, better) -> kept.remove(evicted));
      for (Label<Integer> label : labels) {
        if (fronts.add(label, 0) == null) {
          kept.add(label.path);
        }
      }

      assertThat(kept).isEqualTo(expected);
      assertThat(Fronts.sieve(List.of(labels(seed)), (dropped, better) -> {}, () -> {}))
          .hasSameSizeAs(expected)
          .allMatch(expected::contains);
    }
  }

  private static boolean outranks(Label<Integer> one, Label<Integer> other) {
    boolean tied =
        one.cost == other.cost
            && one.resource == other.resource
            && Arrays.equals(one.others, other.others);
    return one.group.equals(other.group)
        && one.cost <= other.cost
        && one.resource >= other.resource
        && (one.others == null || one.others[0] >= other.others[0])
        && (!tied || one.path < other.path);
  }

  /** Long fronts with ties, and a few labels that evict hundreds. */
  private static List<Label<Integer>> labels(int seed) {
    Random random = new Random(seed * 7919L);
    List<Label<Integer>> labels = new ArrayList<>();
    for (int path = 0; path < 2000; path++) {
      int resource = random.nextInt(seed % 3 == 0 ? 40 : 2000);
      int cost = resource + random.nextInt(3) - (path == 1800 ? 900 : 0);
      labels.add(
          new Label<>(
              path,
              random.nextInt(8) / 7,
              0,
              cost,
              resource,
              seed % 4 == 3 ? new double[] {random.nextInt(3)} : null));
    }
    return labels;
  }
}
