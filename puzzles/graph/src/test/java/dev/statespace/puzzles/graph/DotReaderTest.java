package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        "Roads~```dot~digraph { a -> c [weight=5] }~```",
        "digraph { a -> c [weight=5, label=5.0, penwidth=2] }",
        "digraph { a -> b [weight=1]; b -> c [weight=4, label=<<b>--</b>>] }",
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
        "digraph {~a -> b|g:2:7: not valid DOT: expected '}'",
        "digraph {~a -> \"b }|g:2:6: not valid DOT: this quote is never closed",
        "digraph { a =-> b }|g:1:14: not valid DOT: expected a value after '='",
        "graph { a -> b }|g:1:11: expected '--' in an undirected graph",
        "graph { a -- b }~b -- c|g:2:1: not valid DOT: expected another graph or the end",
        "graph { a -- node }|g:1:14: not valid DOT: expected a vertex, found 'node'",
        "graph { a /* b }|g:1:11: not valid DOT: this comment is never closed",
        "graph { a -- 2b }|g:1:14: expected quotes around an id",
        "graph { }|at least one vertex"
      })
  void aBrokenFileIsAnErrorWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> read(text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  /** The edges are those that Graphviz 2.43 builds, each as its ends and its weight. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "digraph { b -> z; a -> {b c} }|b>z:1 a>b:1 a>c:1",
        "digraph { a, b -> c, d }|a>c:1 a>d:1 b>c:1 b>d:1",
        "digraph { {a -> b} -> {c} }|a>b:1 a>c:1 b>c:1",
        "digraph { \"a\" + <b> -> \"c\\~d\" -> \"e\\\"\" }|ab>cd:1 cd>e\":1",
        "digraph { Львів -> 京都:p:n -> -.5 }|Львів>京都:1 京都>-.5:1",
        "graph { a -- b [key=k, weight=2]; b -- a [key=k; weight=5] }|a>b:5 b>a:5",
        "digraph { edge [key=k] a -> b [weight=2] a -> b [weight=5] }|a>b:2 a>b:5",
        "strict digraph { a -> b [weight=2]; edge [weight=3]; a -> b }|a>b:2",
        "strict digraph { a -> b [key=j weight=2]; a -> b [key=k weight=5] }|a>b:2",
        "digraph { edge [weight=4] a -> b [weight=\"\"] b -> c }|a>b:1 b>c:4",
        "digraph { subgraph s {edge [weight=4] a} x -> subgraph s {b -> c} }|b>c:4 x>a:1 x>b:1 x>c:1",
        "digraph { subgraph s {a} subgraph t { subgraph s {b} } x -> subgraph s {} }|x>a:1",
        "digraph /* g */ { a -> b # c -> d~}|a>b:1"
      })
  void theEdgesAreGraphvizs(String text, String edges) {
    assertThat(GraphQueries.edges(text, text.contains("weight") ? "weight=weight" : ""))
        .isEqualTo(edges);
  }

  @Test
  void eachGraphOfAFileIsAnInstance() {
    GraphPuzzle puzzle = new GraphPuzzle();
    Input two = Input.of("g", "graph { a -- b } digraph { b -> a }");
    assertThat(puzzle.read(two, Options.parse(puzzle, "from=a,to=b"))).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          digraph { a -> b [label=7, penwidth=2] } | weight=label | a>b:7
          digraph { a -> b [label="w=7"] } | weight=none | a>b:1
          digraph { a -> b [weight=2, label=7] } | weight=weight | a>b:2
          digraph { a -> b [weight=4]; b -> c [wieght=2] } | weight=weight | a>b:4 b>c:1
          digraph { a -> b [len=4]; b -> c } | missing=1 | a>b:4 b>c:1
          digraph { a -> b [dir=both]; b -> c [dir=back]; c -> d } | edges=drawn | a>b:1 b>a:1 c>b:1 c>d:1
          """)
  void anOpenFileIsRefusedWithOptionsThatSettleIt(String text, String offered, String expected) {
    assertThat(GraphQueries.asked(text, "")).isEqualTo(offered);
    assertThat(GraphQueries.edges(text, offered)).isEqualTo(expected);
  }

  @Test
  void aSmallFileCannotStandForBillionsOfEdges() {
    String many = IntStream.range(0, 300).mapToObj(at -> "v" + at).collect(Collectors.joining(" "));
    String values = "[" + many.replace(" ", "=1 ") + "=1]";
    assertThatThrownBy(() -> read("digraph { {%s} -> {%1$s} %s }".formatted(many, values), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("too many edges");
  }

  @Test
  void endlessNestingIsAnErrorAndNotAnOverflow() {
    assertThatThrownBy(() -> read("graph " + "{".repeat(50_000), ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nested");
  }
}
