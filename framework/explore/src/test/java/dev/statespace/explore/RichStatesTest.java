package dev.statespace.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.SinkProblem;
import dev.statespace.State;
import dev.statespace.SuccessorSink;
import dev.statespace.Trait;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RichStatesTest {
  record Rules<S extends State>(S start, Function<S, List<S>> next, Predicate<S> goal)
      implements SinkProblem<S> {
    @Override
    public boolean isGoal(S state) {
      return goal.test(state);
    }

    @Override
    public void successors(S state, SuccessorSink<S> sink) {
      next.apply(state).forEach(child -> sink.add("move", child));
    }

    @Override
    public Set<Trait> traits() {
      return Set.of(Trait.THREAD_SAFE);
    }
  }

  record Word(String text) implements State {}

  record Row(List<Integer> values) implements State {}

  record Walker(int steps, Thread.State way, long keys) implements State {}

  @TempDir Path folder;

  @Test
  void listsCountAsPermutationsByTheirInversions() {
    Function<Row, List<Row>> swaps =
        row -> IntStream.range(0, 3).mapToObj(at -> swapped(row, at)).toList();
    var rules = new Rules<>(new Row(List.of(1, 2, 3, 4)), swaps, row -> false);

    Exploration<Row> found = Explorer.of(rules).onDisk(folder, "").run();

    assertThat(found.layers()).containsExactly(1L, 3L, 5L, 6L, 5L, 3L, 1L);
    assertThat(found.farthest()).containsExactly(new Row(List.of(4, 3, 2, 1)));
  }

  /** A random walk almost never stays on the branch where the long words are. */
  @Test
  void wordsThatOutgrowTheirRowsAreCountedAndResumed() {
    Function<Word, List<Word>> grow =
        word ->
            word.text().endsWith("!") || word.text().length() == 40
                ? List.of()
                : List.of(new Word(word.text() + "a"), new Word(word.text() + "!"), new Word(""));
    var rules = new Rules<>(new Word(""), grow, word -> word.text().length() == 40);
    Explorer<Word> explorer = Explorer.of(rules).onDisk(folder, "").threads(2);

    explorer.maxDepth(25).run();
    Exploration<Word> found = explorer.countingDeadEnds().run();

    assertThat(found.footprint().resumedLayers()).isEqualTo(26);
    assertThat(found.states()).isEqualTo(81);
    assertThat(found.deadEnds()).hasValue(39);
  }

  @Test
  void aNullEnumAndHighBitsGoToDisk() {
    Function<Walker, List<Walker>> take =
        walker ->
            IntStream.range(59, 64)
                .mapToObj(bit -> new Walker(0, Thread.State.NEW, walker.keys() | 1L << bit))
                .toList();
    var rules = new Rules<>(new Walker(0, null, 0), take, walker -> false);

    assertThat(Explorer.of(rules).onDisk(folder, "").run().layers())
        .containsExactly(1L, 5L, 10L, 10L, 5L, 1L);
  }

  private static Row swapped(Row row, int at) {
    List<Integer> values = new ArrayList<>(row.values());
    Collections.swap(values, at, at + 1);
    return new Row(values);
  }
}
