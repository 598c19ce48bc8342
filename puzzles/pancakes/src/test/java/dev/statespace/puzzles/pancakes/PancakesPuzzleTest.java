package dev.statespace.puzzles.pancakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Search;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.puzzles.pancakes.PancakeSorting.Stack;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PancakesPuzzleTest {
  private final PancakesPuzzle puzzle = new PancakesPuzzle();

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 1", "3, 3", "4, 4", "5, 5", "6, 7"})
  void theHardestStackTakesThePancakeNumber(int height, int flips) {
    for (String strategy : List.of("astar", "bae")) {
      Stream<Double> costs =
          orders(height).stream()
              .map(sizes -> Search.of(new PancakeSorting(new Stack(sizes))).using(strategy).run())
              .map(result -> result.best().orElseThrow().cost());
      assertThat(costs.max(Double::compare)).hasValue((double) flips);
    }
  }

  @Test
  void thePictureHasABarForEachPancake() {
    PancakeSorting.Stack stack = PancakeSorting.Stack.sorted(3).flip(2);

    assertThat(new PancakeSorting(stack).picture(null, stack).replace(" ", "").lines())
        .containsExactly("_22222_", "__111__", "3333333");
  }

  @Test
  void thePlateCountsAsANeighbour() {
    PancakeSorting upsideDown = new PancakeSorting(new Stack(List.of(3, 2, 1)));
    assertThat(upsideDown.heuristic().estimate(upsideDown.start())).isEqualTo(1);
  }

  @Test
  void eachLineIsAStack() {
    assertThat(read("Breakfast\n2 1\n\n# 2\n[1, 3, 2] # two flips\n"))
        .map(each -> each.problem().start().toString())
        .containsExactly("2 1", "1 3 2");
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 2, in:1:5:, a second 2",
    "1;4;2, in:1:3:, from 1 to 3",
    "'my first stack: 2 1\n3 1 2', in:1:1:, my",
    "',1,2', in:1:1:, an empty cell",
    "3142, in:1:1:, with blanks",
    "'', in:1:1:, a stack"
  })
  void aLineThatIsNoOrderOfOneToNIsRefusedWithItsPlace(String text, String place, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(place, cause);
  }

  private List<Instance> read(String text) {
    return puzzle.read(Input.of("in", text), Options.parse(puzzle, ""));
  }

  private static List<List<Integer>> orders(int height) {
    if (height == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> orders = new ArrayList<>();
    for (List<Integer> shorter : orders(height - 1)) {
      for (int place = 0; place < height; place++) {
        List<Integer> order = new ArrayList<>(shorter);
        order.add(place, height);
        orders.add(order);
      }
    }
    return orders;
  }
}
