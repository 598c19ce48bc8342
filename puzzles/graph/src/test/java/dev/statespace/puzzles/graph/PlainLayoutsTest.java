package dev.statespace.puzzles.graph;

import static dev.statespace.puzzles.graph.GraphQueries.asked;
import static dev.statespace.puzzles.graph.GraphQueries.cost;
import static dev.statespace.puzzles.graph.GraphQueries.edges;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.text.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainLayoutsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          %%MatrixMarket matrix coordinate real symmetric~%~3 3 1~2 1 4e0 | 2>1:4 1>2:4
          %%MatrixMarket matrix coordinate pattern general~3 3 1~2 1 1 | 2>1:1
          %%MatrixMarket matrix array integer general~2 2~0~3~0~0 | 2>1:3
          1: 2 3~2: 3~3: | 1>2:1 1>3:1 2>3:1
          Mill: Gull Rock, Inn~Gull Rock: Inn | Mill>Gull Rock:1 Mill>Inn:1 Gull Rock>Inn:1
          Roads~a: b 4 c 1~b: c 2 | a>b:4 a>c:1 b>c:2
          1 -> 2 (4), 3 (1)~2 -> 3 (2) | 1>2:4 1>3:1 2>3:2
          1: (2, 4) (3, 1)~2: (3, 2) | 1>2:4 1>3:1 2>3:2
          1: [(2, 4), (3, 1)]~2: [(3, 2)] | 1>2:4 1>3:1 2>3:2
          graph = {~ 'a': {'b': 4},~ 'b': {},~} | a>b:4
          a -> b : 4~a -> c : 1 | a>b:4 a>c:1
          1 -> 2 3~2 -> 3 1~1 -> 3 2 | 1>2:3 2>3:1 1>3:2
          0->2 0.5~2->7 1 | 0>2:0.5 2>7:1
          a -- b 4 | a>b:4 b>a:4
          start-X~X-end | start>X:1 X>start:1 X>end:1 end>X:1
          ,a,b,c~a,,4,~c,1,,~b,,,2.5 | a>b:4 c>a:1 b>c:2.5
          a b c~a 0 4 -~b - 0 2~c - - 0 | a>b:4 b>c:2
          a,b,c,d~0,4,0,0~0,0,2,0~0,0,0,0~0,0,0,0 | a>b:4 b>c:2
          ,0,1,2~0,0,4,0~1,0,0,2~2,0,0,0 | 0>1:4 1>2:2
          [[1,2],[2],[]] | 0>1:1 0>2:1 1>2:1
          [[(1, 4), (2, 9)],~[(2, 0.5)],~[(0, 2)]] | 0>1:4 0>2:9 1>2:0.5 2>0:2
          1 Old mill~2 Ford~3~#~1 2 road~2 3 | 1>2:1 2>3:1
          """)
  void aFileThatSettlesItsMeaningNeedsNoOption(String text, String expected) {
    assertThat(edges(text, "")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          5 4~1 2~2 3~3 4~4 5 | layout=counted,edges=undirected | 1>2:1 2>1:1 2>3:1 3>2:1 3>4:1 4>3:1 4>5:1 5>4:1
          1 2 3~2 1 3 | layout=edges | 1>2:3 2>1:3
          `#x.py~#~a b c~b` | layout=adjacency,edges=undirected | a>b:1 b>a:1 a>c:1 c>a:1
          a b c~b d | layout=adjacency,edges=undirected | a>b:1 b>a:1 a>c:1 c>a:1 b>d:1 d>b:1
          a b 4 c 1~b c 2 | layout=weighted-adjacency,edges=undirected | a>b:4 b>a:4 a>c:1 c>a:1 b>c:2 c>b:2
          1: 2 7~2: 3 9 | layout=adjacency | 1>2:1 1>7:1 2>3:1 2>9:1
          1: 2 2 3~2: 1 3~3: 0 | layout=counted-adjacency | 1>2:1 1>3:1 2>3:1
          0 1 0~0 0 1~0 0 0 | layout=matrix | 0>1:1 1>2:1
          ,a,b,c~a,0,4,0~b,,0,2~c,0,0,0 | zero=none | a>b:4 b>c:2
          a-b 4~b-c 1 | layout=dashed | a>b:4 b>a:4 b>c:1 c>b:1
          1 2~2 1~#~1 2 | layout=tgf | 1>2:1
          a b {} | edges=undirected | a>b:1 b>a:1
          a b {'weight': 4}~b a {} | weight=weight,edges=undirected | a>b:4 b>a:4 b>a:1 a>b:1
          """)
  void anOpenFileIsRefusedWithOptionsThatSettleIt(String text, String offered, String expected) {
    assertThat(asked(text, "")).isEqualTo(offered);
    assertThat(edges(text, offered)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          a b {'weight': 4}~b c {'note': 'x, }', 'weight': np.float64(1.5)} | edges=directed | a>b:4 b>c:1.5
          (0, 0) (0, 1) {'km': 2} | edges=directed | (0, 0)>(0, 1):2
          [('a', 'b', 4), ('b', 'c', 1)] | edges=directed | a>b:4 b>c:1
          (1, 2, 4)~(2, 3, 1) | edges=directed | 1>2:4 2>3:1
          3 2~1 2~2 3 | layout=edges,edges=directed | 3>2:1 1>2:1 2>3:1
          3 2~1~1 2 4~2 3 1~1 3 | layout=counted,edges=directed | 1>2:4 2>3:1
          3~2~0 1 4~1 2 1 | layout=counted,edges=directed | 0>1:4 1>2:1
          3 2~a b~b c | layout=counted,edges=directed | a>b:1 b>c:1
          1:2,3~2:3 | layout=adjacency | 1>2:1 1>3:1 2>3:1
          1: 2 7~2: 3 9 | layout=weighted-adjacency | 1>2:7 2>3:9
          1\t2,4\t3,1~2\t3,2 | layout=adjacency,edges=directed | 1>2:4 1>3:1 2>3:2
          `#app.py -v~# GMT today~a b c~b c~c` | layout=adjacency,edges=directed | a>b:1 a>c:1 b>c:1
          a 3 b 4 c 1~b 2 c 2~c 0 | layout=counted-adjacency,edges=directed | a>b:4 a>c:1 b>c:2
          adj = [[2],[1,3],[2]] | layout=adjacency | 1>2:1 2>1:1 2>3:1 3>2:1
          3 2 1~2 4~1 4 3 7~2 7 | layout=metis | 1>2:4 2>1:4 2>3:7 3>2:7
          3~0 4 0~4 0 2~0 2 0 | layout=matrix | 0>1:4 1>0:4 1>2:2 2>1:2
          [[0, 4, inf],~ [inf, 0, 0],~ [-1, -1, 0]] | layout=matrix | 0>1:4 1>2:0
          -,6,9~6,-,-~9,-,- | layout=matrix | 0>1:6 0>2:9 1>0:6 2>0:9
          ,4,7~4,,1~7,1, | layout=matrix | 0>1:4 0>2:7 1>0:4 1>2:1 2>0:7 2>1:1
          Stop: A,Stop: B,4 | layout=edges,edges=directed | Stop: A>Stop: B:4
          """)
  void optionsSayWhatTheFileLeavesOpen(String text, String options, String expected) {
    assertThat(edges(text, options)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
          1 2 5~2 3~3 4 7 | edges=directed | layout=adjacency
          S G~S A 4~A G 5 | edges=directed | g:1:1: the file does not say what its rows are
          a -> b -> c | edges=directed | one arrow on a line
          a: b 4, c~b: c 2 | edges=directed | a weight after every neighbour
          Gull Rock b {} | edges=directed | delimiter=','
          4 9~1 2~2 3 | layout=counted | g:1:3: expected 9 edges
          3 2~1 2~2 3~1 3 | layout=counted | g:1:3: expected 2 edges
          2000000000 1~1 2 5 | layout=counted | at most 1000002 vertices
          0 1~1 0~0 0~1 1 | layout=matrix | as many rows as columns
          -,1,2~1,-,5~2,6,- | layout=matrix | a word in this corner
          ,a,b~a,0,far~b,1,0 | layout=matrix | g:2:5: expected a number as the weight
          %%MatrixMarket matrix coordinate real general~2 3 0 | edges=directed | as many columns as rows
          %%MatrixMarket matrix coordinate real general~2 2 2~1 2 1 | edges=directed | each of the 2 entries
          %%MatrixMarket matrix coordinate real general~2 2 1~1 2 -1 | edges=directed | weight=none
          %%MatrixMarket matrix coordinate complex general~2 2 0 | edges=directed | real, integer or pattern
          %%MatrixMarket matrix coordinate pattern general~3 3 1~2 1 7 | edges=directed | as 'ROW COLUMN'
          graph [~node [ id 1 ]~] | edges=directed | looks like GML
          {"nodes": [], "links": []} | edges=directed | looks like JSON
          [(1, 4, {'weight': 2})] | edges=directed | looks like a Python dictionary
          graph TD~a --> b | edges=directed | looks like Mermaid
          a:~  b: 4~b:~  c: 5 | edges=directed | YAML is not read
          % roads~road(a, b, 4).~road(b, c, 5). | edges=directed | looks like Prolog
          `# 0~1 4~# 1~2 5~` | edges=directed | looks like LGL
          *Vertices 2~*Edges~1 2 | edges=directed | looks like Pajek
          """)
  void aBrokenFileIsAnErrorWithItsPlace(String text, String options, String message) {
    assertThatThrownBy(() -> edges(text, options))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void countedVerticesExistWithoutAnEdge() {
    assertThat(cost("4 2~1 2 5~2 3 5", "from=1,to=4,layout=counted,edges=directed")).isInfinite();
  }
}
