package dev.statespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.fixtures.PancakeStack;
import dev.statespace.packed.DenseProblem;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedReversible;
import java.lang.StackWalker.Option;
import java.lang.StackWalker.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A loop that is copied for one problem must do exactly what the original does. */
class ClassCopiesTest {
  private static final StackWalker FRAMES =
      StackWalker.getInstance(Set.of(Option.SHOW_HIDDEN_FRAMES, Option.RETAIN_CLASS_REFERENCE));

  /** The copies that have been seen to call the rules. */
  private static final Set<Class<?>> COPIES = ConcurrentHashMap.newKeySet();

  private static void noteCopy() {
    FRAMES
        .walk(
            frames ->
                frames
                    .limit(4)
                    .map(StackFrame::getDeclaringClass)
                    .filter(type -> type.isHidden() && !type.isSynthetic())
                    .findFirst())
        .ifPresent(COPIES::add);
  }

  @BeforeEach
  void forgetCopies() {
    COPIES.clear();
  }

  /** Stacks of one height have the same moves and goal, so a batch of them shares a copy. */
  record Stack(PancakeStack rules) implements PackedReversible {
    @Override
    public long packedStart() {
      return rules.packedStart();
    }

    @Override
    public boolean isGoal(long stack) {
      return rules.isGoal(stack);
    }

    @Override
    public void successors(long stack, Moves moves) {
      if (stack % 7 == 0) {
        noteCopy();
      }
      rules.successors(stack, moves);
    }

    @Override
    public void predecessors(long stack, Moves moves) {
      rules.successors(stack, moves);
    }

    @Override
    public List<Packed> goals() {
      return List.of(new Packed(0xFEDCBA9876543210L & ~(-1L << 4 * rules.count())));
    }

    @Override
    public String action(int move) {
      return rules.action(move);
    }

    @Override
    public Heuristic<Packed> heuristic() {
      return rules.heuristic();
    }

    @Override
    public Object goalKey() {
      return rules.count();
    }

    @Override
    public Set<Trait> traits() {
      return rules.traits();
    }
  }

  /** Walks east and south from a corner of a vast field, and fails at one place. */
  record Field(long goal, long pit) implements DenseProblem {
    static final int SIDE = 1 << 13;

    @Override
    public long packedStart() {
      return 0;
    }

    @Override
    public boolean isGoal(long place) {
      return place == goal;
    }

    @Override
    public void successors(long place, Moves moves) {
      if (place % SIDE == 0) {
        noteCopy();
      }
      if (place == pit) {
        throw new IllegalStateException("a pit");
      }
      moves.addIf(place % SIDE < 400, place + 1, 0);
      moves.add(place + SIDE, 1);
    }

    @Override
    public String action(int move) {
      return move == 0 ? "east" : "south";
    }

    @Override
    public long indexSize() {
      return (long) SIDE * SIDE;
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.UNIT_COSTS);
    }
  }

  private static List<Object> essence(SearchResult<?> result) {
    return List.of(result.best(), result.statistics().expanded(), result.statistics().generated());
  }

  @Test
  void searchesThatShareACopyEndAsTheyDoAlone() {
    List<Search<?>> searches = new ArrayList<>();
    for (int seed = 0; seed < 12; seed++) {
      PancakeStack rules =
          PancakeStack.shuffled(9 + seed % 2, seed, Trait.FEW_TRANSPOSITIONS, Trait.THREAD_SAFE);
      searches.add(Search.of(new Stack(rules)).using("idastar"));
    }
    List<List<Object>> together = new ArrayList<>();

    try (Batch batch = new Batch(searches.size(), 1)) {
      batch.runAll(searches, (result, number) -> together.add(essence(result)));
    }

    assertThat(COPIES).as("one for each height").hasSize(2);
    assertThat(together).isEqualTo(searches.stream().map(alone -> essence(alone.run())).toList());
  }

  @Test
  void eachLargeDenseProblemGetsItsOwnRules() {
    for (int east : new int[] {400, 150}) {
      Field field = new Field(500L * Field.SIDE + east, -1);

      Solution<Packed> path = Search.of(field).using("bfs").run().best().orElseThrow();

      assertThat(path.actions()).hasSize(500 + east).filteredOn("east"::equals).hasSize(east);
    }
    assertThat(COPIES).hasSize(2);
  }

  @Test
  void aCopyNamesTheStateAtWhichTheRulesThrew() {
    Field field = new Field(-1, 500L * Field.SIDE);

    assertThatThrownBy(() -> Search.of(field).using("bfs").run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContainingAll("successors threw", "a pit", field.draw(new Packed(field.pit())));
    assertThat(COPIES).hasSize(1);
  }
}
