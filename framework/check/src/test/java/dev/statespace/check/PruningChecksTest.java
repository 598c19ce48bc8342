package dev.statespace.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.StateSpace;
import java.util.List;
import org.junit.jupiter.api.Test;

class PruningChecksTest {
  private record Pack(int next, int room) {}

  private static final int[] WEIGHTS = {3, 2, 2, 4};
  private static final int[] PROFITS = {5, -1, 4, 6};

  private static final StateSpace<Pack, Boolean> PACKING =
      StateSpace.from(new Pack(0, 7))
          .<Boolean>actions(
              pack -> pack.room < WEIGHTS[pack.next] ? List.of(false) : List.of(true, false),
              (pack, take) -> new Pack(pack.next + 1, pack.room - (take ? WEIGHTS[pack.next] : 0)))
          .until(pack -> pack.next == WEIGHTS.length)
          .rewards((pack, take) -> take ? PROFITS[pack.next] : 0);

  private static CheckReport check(StateSpace<?, ?> space) {
    return Checker.of(space.problem()).run();
  }

  private static String only(Check check, StateSpace<?, ?> space) {
    return Findings.only(check, check(space));
  }

  @Test
  void trueDeclarationsPass() {
    CheckReport report =
        check(
            PACKING
                .atMost(pack -> 2 * pack.room)
                .dominance(Pack::next, Pack::room)
                .distinctBy(pack -> pack.next == 4 ? 0 : pack));

    assertThat(report.findings()).isEmpty();
    assertThat(report.checks()).contains(Check.REWARD_BOUND, Check.DOMINANCE, Check.KEYS);
  }

  @Test
  void aBoundThatIsTooLowIsShownByTheShortestWayOn() {
    assertThat(only(Check.REWARD_BOUND, PACKING.atMost(Pack::room)))
        .contains("atMost says 4, but a way on earns 6", "Pack[next=3, room=4]");
  }

  @Test
  void aCycleThatGainsDisprovesAnyBound() {
    var ring = StateSpace.from(0).moves(n -> List.of((n + 1) % 3)).atMost(n -> 2);

    assertThat(only(Check.REWARD_BOUND, ring)).contains("atMost says 2");
  }

  @Test
  void aFalseDominanceIsShownForRewardsAndForCosts() {
    var line = StateSpace.from(0).moves(n -> List.of(n + 1)).to(4);

    assertThat(only(Check.DOMINANCE, PACKING.dominance(Pack::next, pack -> -pack.room)))
        .contains("its best way on earns 0, and the other has one that earns 6");
    assertThat(only(Check.DOMINANCE, line.dominance(n -> 0, n -> -n)))
        .contains("has one that costs 0");
    assertThat(check(line.dominance(n -> 0, n -> n)).findings()).isEmpty();
  }

  @Test
  void aKeyThatForgetsTooMuchIsShown() {
    assertThat(only(Check.KEYS, PACKING.distinctBy(Pack::next)))
        .contains("no move to match 'true'");
  }

  @Test
  void oneGoalIsListedForAllThatHaveItsKey() {
    var ring = StateSpace.from(0).moves(n -> List.of((n + 1) % 6, (n + 5) % 6)).to(2).twoWay();

    assertThat(check(ring.distinctBy(n -> Math.min(n, 6 - n))).findings()).isEmpty();
  }
}
