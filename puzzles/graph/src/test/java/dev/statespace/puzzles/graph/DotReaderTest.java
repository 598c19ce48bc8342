package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.Queries.cost;
import static dev.statespace.puzzles.graph.Queries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DotReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/* a -- b */ // {~digraph \"my graph\" { a -> b [weight=2]; b -> c [weight=\"3\"] }",
        "# made by hand~GRAPH{c -- b -- a [len=2.5]}~// the end",
        "digraph { edge [cost=4]; a -> {x b}; subgraph s { edge [cost=1]; b:port -> c } }",
        "digraph { a -> c [label=5, penwidth=2] }",
        "digraph { a -> b; b -> c [weight=4, label=<<b>--</b>>] }",
        "strict graph { a -- c [weight=1]; c -- a [weight=5] }",
        "digraph { 1 [label=a]; 2 [label=c]; 1 -> 2 [weight=5] }"
      })
  void theLanguagesFormsAreUnderstood(String text) {
    assertThat(cost(text, "from=a,to=c")).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "digraph {~a -> b [weight=1]~b -> c [weight=-2]~c -> d [weight=-2]}|g:3:16: expected a weight",
        "digraph {~edge [weight=x]~a -> b }|g:2:14: expected a number",
        "digraph {~a -> ; }|g:2:6: not valid DOT",
        "digraph {~a -> b|g:2:7: expected '}'",
        "digraph {~a -> \"b }|g:2:5: expected '}', found the end or an unclosed quote",
        "digraph { a =-> b }|g:1:13: not valid DOT",
        "graph { a -> b }|g:1:11: expected '--' in an undirected graph",
        "graph { a -- b }~graph { b -- c }|g:2:1: expected the end of the input",
        "graph { }|at least one vertex"
      })
  void aBrokenFileIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void endlessNestingIsAnErrorAndNotAnOverflow() {
    assertThatThrownBy(() -> read("graph " + "{".repeat(50_000), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nested");
  }
}
