package dev.statespace.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.statespace.config.SearchOptions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes are solved and drawn, or refused. Each target's seeds are the method of its name. */
@Timeout(Trial.SECONDS)
class PuzzleFuzz {
  private static final String MAP = "type octile\nheight 3\nwidth 5\nmap\n..@..\n.W@T.\n.....\n";

  @TempDir static Path scratch;

  static Stream<byte[]> maze() {
    return examples(
        "maze",
        "A title\n2 3\ns.#\n#.g\n2\nS#\n#G\n",
        "S.#\n#.G\n",
        "2 3\nA #\n# B\n\nMaze two\n%%%%\n%P.%\n",
        "# #\n  #\n\n# #\n",
        "3 2\n0 0\n1 0\n0 0\n",
        "m = [[0,1],\n[0,0]]\n",
        "np.array([['S',' '],\n['#','E']])\n0 0\n1 1\n",
        "1111\nS0G1\n");
  }

  @MethodSource
  @FuzzTest
  void maze(byte[] input) {
    solve(input, "maze", "maze:wall=1#,from=0,0,to=1,1", "maze:start=SA,goal=G.,form=plain");
  }

  static Stream<byte[]> digitGrid() {
    return examples("digit-grid", "3 4 1S23 4567 89G1");
  }

  @MethodSource
  @FuzzTest
  void digitGrid(byte[] input) {
    solve(input, "digit-grid");
  }

  static Stream<byte[]> knights() {
    return examples("knights", "1\n11111\n01111\n00011\n00001\n0*000\n");
  }

  @MethodSource
  @FuzzTest
  void knights(byte[] input) {
    solve(input, "knights", "knights:judge=scoi");
  }

  static Stream<byte[]> tiles() {
    return examples(
        "tiles",
        "# Two\n17 3 1 2 6 0 5 7 4 8\n\n3,1,2\n6,_,5\n7,4,8\n",
        "1 0 2\n3 4 5\n",
        "Start: 102345678\nGoal:\n2 3\n1 6 2\n3 4 5e0\n");
  }

  @MethodSource
  @FuzzTest
  void tiles(byte[] input) {
    // The default heuristic would spend the time on building tables.
    SearchOptions options = Trial.SMALL_SEARCH.with("heuristic", "linear-conflict");
    for (String puzzle : List.of("tiles", "tiles:columns=3,goal=blank-last")) {
      Trial.endsOrRefuses(() -> Trial.solve(puzzle, options, input));
    }
  }

  static Stream<byte[]> gridMap() {
    return examples("gridmap", MAP, MAP + "version 1\n0 a.map 5 3 0 0 4 0 7.41\n");
  }

  @MethodSource
  @FuzzTest
  void gridMap(byte[] input) {
    if (!Trial.hasPathSeparator(input)) {
      solve(
          input,
          "gridmap",
          "gridmap:moves=jump,from=0,0,to=1,1",
          "gridmap:moves=four,costs=T:2.5,.:0");
    }
  }

  static Stream<byte[]> scenario() throws IOException {
    Files.writeString(scratch.resolve("a.map"), MAP);
    return Trial.seeds(
        "version 1\n0\ta.map\t5\t3\t0\t0\t4\t0\t7.41\n1 a.map 5 3 1 1 2 0 -1\n",
        "0 a.map 0 0 4 0 7.41\n");
  }

  @MethodSource
  @FuzzTest
  void scenario(byte[] input) throws IOException {
    if (!Trial.hasPathSeparator(input)) {
      Files.write(scratch.resolve("a.scen"), input);
      Trial.endsOrRefuses(() -> Trial.solve("gridmap", scratch, "a.scen"));
    }
  }

  static Stream<byte[]> rushHour() {
    return examples(
        "rush-hour",
        "02 ooooooooooBoAAooBoooooxooooooooooooo 14\n",
        "----/--B-/ZZB-/--x-\n|..B.|\n|AAB.=>\n|....|\n",
        "Easy\n....\n..B.\nXXB.\n..aa\n\n.........\nAA......B\n........B\n",
        "# Rows\n......\n....B.\nA A . . B .\n....x.\n......\n......\n");
  }

  @MethodSource
  @FuzzTest
  void rushHour(byte[] input) {
    solve(input, "rush-hour", "rush-hour:red=X,rows=4");
  }

  static Stream<byte[]> sokoban() {
    return examples(
        "sokoban",
        "<?xml version='1.0'?><SokobanLevels><Level"
            + " Id='1'><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>",
        "120#|#@$.115-#|120#\n\n5#|#@$.#|5#\n",
        "6#|#pb-.#|2(3#)\n",
        "; 1\n#####\n#+$ #\n# * #\n#####\nTitle: One\nComment:\n#a\nComment-End:\nSolution\nrrL\n");
  }

  @MethodSource
  @FuzzTest
  void sokoban(byte[] input) {
    solve(input, "sokoban", "sokoban:minimize=moves,level=1");
  }

  static Stream<byte[]> pancakes() {
    return examples("pancakes", "Stacks\n2 1\n1 3 2\n");
  }

  @MethodSource
  @FuzzTest
  void pancakes(byte[] input) {
    solve(input, "pancakes");
  }

  static Stream<byte[]> knapsack() {
    return examples("knapsack", "2 5\n3 4\n2 2\n1 0\n");
  }

  @MethodSource
  @FuzzTest
  void knapsack(byte[] input) {
    solve(input, "knapsack");
  }

  static Stream<byte[]> tsptw() {
    return examples("tsptw", "# Two\n2\n0 1\n1 0\n0 9\n0 9\n");
  }

  @MethodSource
  @FuzzTest
  void tsptw(byte[] input) {
    solve(input, "tsptw");
  }

  static Stream<byte[]> hanoi() {
    return examples("hanoi", "Towers\n3 3\n0 4\n");
  }

  @MethodSource
  @FuzzTest
  void hanoi(byte[] input) {
    solve(input, "hanoi");
  }

  static Stream<byte[]> dimacs() {
    return Trial.seeds(
        "c roads\np sp 3 3\nn 1 s\nn 3 t\na 1 2 4\na 2 3 1.5\na 1 3 20\n",
        "p edge 3 4\ne 1 2\ne 2 3 7\n");
  }

  @MethodSource
  @FuzzTest
  void dimacs(byte[] input) {
    solve(input, "graph", "graph:from=1,to=3");
  }

  static Stream<byte[]> dot() {
    return Trial.seeds(
        """
        strict digraph "roads" { // a comment
          edge [weight=2]; node [shape=box]; rankdir=LR
          a [label="Mill"]; a:n -> b -> "c \\"d\\"" [weight=1.5, dir=both]
          subgraph s { b -> {e f} [label=<<b>3</b>>] } /* another */
        }
        """,
        "# 1\ngraph { a [start=true] 3 [goal=true] edge [len=\"1,5\"] a -- b -- 3 }");
  }

  @MethodSource
  @FuzzTest
  void dot(byte[] input) {
    solve(input, "graph", "graph:from=Mill,to=b,weight=weight,edges=drawn");
  }

  static Stream<byte[]> graphMl() {
    return Trial.seeds(
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE graphml []>
        <graphml>
          <key id="w" for="edge" attr.name="weight"><default>2</default></key>
          <key id="n" for="node" attr.name="label"/>
          <graph edgedefault="undirected">
            <node id="a"><data key="n">Mill &amp; inn</data></node>
            <node id="b"><graph><node id="c"/></graph></node>
            <edge source="a" target="b" directed="true"><data key="w"><![CDATA[1.5]]></data></edge>
            <edge source="c" target="b"/><!-- a comment -->
          </graph>
        </graphml>
        """);
  }

  @MethodSource
  @FuzzTest
  void graphMl(byte[] input) {
    solve(input, "graph:from=a,to=c,edges=undirected", "graph:from=a,to=b");
  }

  static Stream<byte[]> csv() {
    return Trial.seeds(
        "from,to,weight\na,b,2.5\nb,\"c, d\",\"1,200.25\"\n",
        "sep=;\nRoads\n\nSource;Target;Type;km\na;b;Undirected;1.234,5\n# a comment\n",
        "source,target,cost,reverse_cost\na,b,4,-1\nb,c,inf,2\n",
        "a b 1e3\nb c 2\n",
        "line,u,v,oneway\nRed,a,b,no\nRed,b,\"a;b\",no\n",
        "a\tb\nb\tc\n");
  }

  @MethodSource
  @FuzzTest
  void csv(byte[] input) {
    solve(
        input,
        "graph:from=a,to=b",
        "graph:from=a,to=b,names=loose,missing=inf,weight=3,decimal=comma,edges=undirected");
  }

  static Stream<byte[]> graphLayouts() {
    return Trial.seeds(
        "3 2\n1 2 4\n2 3 1\n1 3\n",
        ",u,v,km\n0,a,b,5\n1,b,c,2\nEND OF INPUT\n",
        "% bip unweighted\n1 1\n",
        "3 2\n1\n1 2 4\n2 3 1\n",
        "%%MatrixMarket matrix coordinate real symmetric\n3 3 1\n2 1 4\n",
        "a b {'weight': np.float64(4), 'via': [1, 2]}\n",
        "a: b (4), c (1)\nb -> c (2)\n",
        "0 1 2 3\n1 2\n2\n",
        "3 2 1\n2 4\n1 4 3 7\n2 7\n",
        "[[0, 4, inf], [inf, 0, 0], [-1, -1, 0]]",
        "1 Mill\n2 Ford\n#\n1 2 road\n",
        "1-2 4\n2-3 1\n",
        ",a,b\na,,4\nb,1\n");
  }

  @MethodSource
  @FuzzTest
  void graphLayouts(byte[] input) {
    solve(input, "graph", "graph:ends=2,3");
    for (String layout :
        "edges counted matrix adjacency weighted-adjacency counted-adjacency metis tgf dashed"
            .split(" ")) {
      solve(input, "graph:from=1,to=2,edges=directed,layout=" + layout);
    }
  }

  static Stream<byte[]> vertexFile() {
    return Trial.seeds(
        "a 5\nb 1\n1 0\n",
        "p aux sp co 3\nv a 0 0\nv b 3 0\nv 1 3 4\n",
        "a: (0, 0)\nb = 1,2\n",
        "{'a': 5, 'b': (1, 2)}",
        ",v,h\n0,a,inf\n1,b,1\n");
  }

  @MethodSource
  @FuzzTest
  void vertexFile(byte[] input) throws IOException {
    Path file = Files.write(scratch.resolve("vertices.txt"), input);
    byte[] graph = "from,to,km\na,b,3\nb,1,4\n".getBytes(UTF_8);
    solve(graph, "graph:from=a,to=1,estimates=" + file, "graph:from=a,to=1,coordinates=" + file);
  }

  private static Stream<byte[]> examples(String puzzle, String... otherForms) {
    List<Example> examples = Catalog.installed().puzzle(puzzle).value().examples();
    return Stream.concat(
        Trial.seeds(examples.stream().map(Example::text).toArray(String[]::new)),
        Trial.seeds(otherForms));
  }

  private static void solve(byte[] input, String... puzzles) {
    for (String puzzle : puzzles) {
      Trial.endsOrRefuses(() -> Trial.solve(puzzle, Trial.SMALL_SEARCH, input));
    }
  }
}
