package dev.statespace.internal.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.StateSpace;
import dev.statespace.internal.store.Budget;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ReferenceEquality")
class OriginalsTest {
  record Way(int step) {}

  record Junction(int number) {}

  record Gate(int number) {}

  record Walker(int place, Way way) {}

  record Trip(int place, List<Way> ways) {}

  record Pair<T>(int number, T part) {}

  record Label(String text) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Label;
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  private static final Way OUT = new Way(1);
  private static final Way BACK = new Way(-1);

  @Test
  void aConstantThatIsComparedByIdentityComesBackAsItself() {
    var walk =
        StateSpace.from(new Walker(0, OUT))
            .moves(
                at ->
                    List.of(
                        new Walker(at.place() + at.way().step(), at.way()),
                        new Walker(at.place(), BACK)))
            .until(at -> at.place() == 3 && at.way() == BACK)
            .maxCost(9);
    assertThat(walk.shortestPath().orElseThrow().cost()).isEqualTo(4);
  }

  @Test
  void statesThatWereMadeBeforehandMayBeComparedByIdentity() {
    List<Junction> junctions = IntStream.range(0, 5000).mapToObj(Junction::new).toList();
    Junction goal = junctions.get(4500);
    var walk =
        StateSpace.from(junctions.get(0))
            .moves(at -> List.of(junctions.get((at.number() + 1) % 5000)))
            .until(at -> at == goal);
    assertThat(walk.shortestPath().orElseThrow().cost()).isEqualTo(4500);
  }

  @Test
  void aComparisonInAnotherClassOfThePackageIsSeen() {
    Gate gate = new Gate(1);
    assertThat(Gates.areSame(gate, gate)).isTrue();
    assertThat(Originals.whyNeeded(gate, OriginalsTest.class).orElseThrow())
        .endsWith("Gate is compared with == in " + Gates.class.getName());
  }

  @Test
  void aPartWithALooseEqualsIsNotTakenFromAnotherState() {
    assertKeptApart(new Label("a"), new Label("b"));
    assertKeptApart(new LinkedHashSet<>(List.of(1, 2)), new LinkedHashSet<>(List.of(2, 1)));
    assertKeptApart(new TreeSet<Integer>(Comparator.reverseOrder()), new TreeSet<Integer>());
  }

  @Test
  void otherStatesAreStillTakenApart() {
    assertThat(List.of(new Pair<>(0, Set.of(1)), new Pair<>(0, List.of("a")), new Label("a")))
        .allMatch(state -> Originals.whyNeeded(state, OriginalsTest.class).isEmpty());
  }

  private static void assertKeptApart(Object first, Object second) {
    Interner interner =
        Interner.like(new Pair<>(0, first), OriginalsTest.class, new Budget(Long.MAX_VALUE));
    interner.handleOf(new Pair<>(0, first));
    Pair<?> back = (Pair<?>) interner.stateOf(interner.handleOf(new Pair<>(1, second)));
    assertThat(back.part()).isSameAs(second);
  }
}
