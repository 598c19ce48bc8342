package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DimacsReaderTest {
  @Test
  void titlesCommentsAndUndirectedEdgesAreRead() {
    assertThat(cost("Roads~c note~p sp 3 2~c note~a 1 2 4~a 2 3 0.5", "from=1,to=3"))
        .isEqualTo(4.5);
    assertThat(cost("p edge 3 2~e 2 1~e 3 2", "from=1,to=3")).isEqualTo(2);
    assertThat(cost("p tw 3 2~2 1~c note~3 2", "from=1,to=3")).isEqualTo(2);
  }

  @Test
  void linesAboutVerticesMayMarkTheEnds() {
    assertThat(cost("p sp 3 2~n 2 s~n 3 t~a 1 2 4~a 2 3 1", "")).isEqualTo(1);
    assertThat(cost("p edge 3 2~n 1 7~n 2 9~e 1 2~e 2 3", "from=1,to=3")).isEqualTo(2);
    assertThat(cost("p max 2 1~n 1 s~n 2 t~a 1 2 4", "weight=none")).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "p sp 2 1~a 1 2 -1|g:2:7: expected a weight from 0",
        "p sp 2 1~a 1 2 x|g:2:7: expected a weight",
        "p sp 2 1~a 1 3 1|g:2:5: expected a vertex (a whole number from 1 to 2)",
        "p sp 2 1~a 1 2|g:2:1: expected an arc",
        "p sp 2 2~a 1 2 1|g:1:8: expected 2 arcs, as this header says, found 1",
        "c note~a 1 2 1|g:2:1: expected the header",
        "p max 2 1~a 1 2 1|g:1:3: expected 'sp', found a flow problem",
        "p cnf 2 1~a 1 2 1|g:1:3: expected 'sp' or 'edge'",
        "p sp 2000000000 1~a 1 2 1|g:1:6: expected at most 1000002 vertices",
        "p sp 900000 0~p sp 900000 0|g:2:6: expected at most 100000 vertices",
        "p sp 2000000000 2000000000~a 1 2 1|g:1:17: expected 2000000000 arcs"
      })
  void aBrokenFileIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
