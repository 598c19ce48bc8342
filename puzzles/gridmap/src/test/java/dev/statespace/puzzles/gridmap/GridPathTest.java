package dev.statespace.puzzles.gridmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.statespace.Solution;
import dev.statespace.Successor;
import dev.statespace.packed.Packed;
import dev.statespace.plugin.Instance;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridPathTest {
  @ParameterizedTest
  @CsvSource({
    "../.., 0 0 1 1, 1.41421",
    ".@/.., 0 0 1 1, 2",
    ".T/O., 0 0 1 1, -1",
    ".GS., 0 0 3 0, 3",
    ".W., 0 0 2 0, -1",
    "WW., 0 0 2 0, 2",
    "WW., 2 0 0 0, -1",
    ".W/.., 0 0 1 1, 2",
    "WW/W., 0 0 1 1, 1.41421",
    "W./WW, 0 0 1 1, 2",
    "W./.W, 0 0 1 1, -1",
    "WW/WW, 0 0 1 1, 1.41421",
    ".@, 0 0 1 0, -1",
    "@., 0 0 1 0, -1",
    "., 0 0 0 0, 0"
  })
  void bothMovementsFollowMovingAisRules(String rows, String query, String answer) {
    String text = Maps.text(rows.split("/")) + query;
    assertThat(Maps.answers(Maps.read(text, "moves=step"))).containsExactly(answer);
    assertThat(Maps.answers(Maps.read(text, "moves=jump"))).containsExactly(answer);
  }

  @ParameterizedTest
  @ValueSource(strings = {"moves=step", "moves=jump"})
  void costsMatchBellmanFordOnRandomMaps(String options) {
    Random random = new Random(6);
    for (int round = 0; round < 150; round++) {
      String[] rows = randomRows(random, round % 3 == 0 ? "WWW@" : "@");
      int x = random.nextInt(rows[0].length());
      int y = random.nextInt(rows.length);
      double[][] expected = distances(rows, x, y);
      for (int query = 0; query < 20; query++) {
        int toX = random.nextInt(rows[0].length());
        int toY = random.nextInt(rows.length);
        String text = Maps.text(rows) + x + " " + y + " " + toX + " " + toY;
        double cost =
            Maps.solve(Maps.read(text, options).get(0))
                .map(Solution::cost)
                .orElse(Double.POSITIVE_INFINITY);
        assertThat(cost).as(text).isCloseTo(expected[toY][toX], within(1e-9));
      }
    }
  }

  @Test
  void jumpsCostWhatStepsDoOnMapsWiderThanAWord() {
    Random random = new Random(7);
    for (int side : new int[] {61, 62, 63, 64, 65, 126, 127, 128, 200}) {
      StringBuilder text = new StringBuilder(Terrain.header(side, side));
      for (int cell = 1; cell <= side * side; cell++) {
        text.append(random.nextInt(side) == 0 ? '@' : '.').append(cell % side == 0 ? "\n" : "");
      }
      for (int query = 0; query < 8; query++) {
        int y = random.nextInt(side);
        int x = random.nextInt(side);
        text.append(
            new Point(query % 2 * (side - 1), y).queryTo(new Point(x, query / 4 * (side - 1))));
      }
      assertThat(Maps.answers(Maps.read(text.toString(), "moves=jump")))
          .isEqualTo(Maps.answers(Maps.read(text.toString(), "moves=step")));
    }
  }

  @Test
  void aQuerysMovesDoNotDependOnTheQueriesBeforeIt() {
    Random random = new Random(8);
    for (int round = 0; round < 40; round++) {
      String[] rows = randomRows(random, round % 4 == 0 ? "W@" : "@");
      List<String> queries = new ArrayList<>();
      while (queries.size() < 15) {
        Point from = new Point(random.nextInt(rows[0].length()), random.nextInt(rows.length));
        Point to = new Point(random.nextInt(rows[0].length()), random.nextInt(rows.length));
        queries.add(from.queryTo(to));
      }
      List<Instance> together = Maps.read(Maps.text(rows) + String.join("", queries), "moves=jump");
      for (int query = 0; query < queries.size(); query++) {
        Instance alone = Maps.read(Maps.text(rows) + queries.get(query), "moves=jump").get(0);
        assertThat(allMoves(together.get(query))).isEqualTo(allMoves(alone));
      }
    }
  }

  private static Map<Packed, List<Successor<Packed>>> allMoves(Instance query) {
    GridPath path = (GridPath) query.problem();
    Map<Packed, List<Successor<Packed>>> moves = new HashMap<>();
    for (Deque<Packed> open = new ArrayDeque<>(path.starts()); !open.isEmpty(); ) {
      Packed state = open.pop();
      assertThat(path.index(state.bits())).isLessThan(path.indexSize());
      assertThat(path.stateAt(path.index(state.bits()))).isEqualTo(state.bits());
      if (moves.putIfAbsent(state, path.successors(state)) == null) {
        moves.get(state).forEach(move -> open.push(move.state()));
      }
    }
    return moves;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .../...  | 0 0 2 1 | moves=four                 | 3
          .S./...  | 0 0 2 0 | costs=S:3                  | 2.82843
          .S./...  | 0 0 2 0 | moves=four,costs=S:2.5     | 3.5
          .S./...  | 0 0 2 0 | moves=four,costs=S:blocked | 4
          .WT      | 0 0 2 0 | costs=W:5,T:10             | 15
          .WT      | 2 0 0 0 | costs=W:5,T:10             | 6
          .@/@.    | 0 0 1 1 | costs=@:4                  | 1.41421
          191/111  | 0 0 2 0 | moves=four,costs=1:1,9:9   | 4
          .../rrr  | 0 0 2 0 | moves=four,costs=r:0       | 1
          """)
  void aStepCostsItsLengthTimesTheCellEntered(
      String rows, String query, String options, String answer) {
    assertThat(Maps.answers(Maps.read(Maps.text(rows.split("/")) + query, options)))
        .containsExactly(answer);
  }

  @Test
  void everyPlaceHasAnIndexOfItsOwn() {
    String[] rows = Collections.nCopies(33, ".".repeat(70)).toArray(String[]::new);

    assertThat(allMoves(Maps.read(Maps.text(rows) + "0 0 1 1", "").get(0))).hasSize(33 * 70);
  }

  @Test
  void aJumpCrossesOpenGroundInOneMove() {
    String text = Maps.text("........", "........", "........") + "0 2 7 0";
    assertThat(Maps.solve(Maps.read(text, "moves=jump").get(0)).orElseThrow().actions())
        .containsExactly("NE 2, E 5");
  }

  @Test
  void theLongestJumpKeepsItsLength() {
    String text = Maps.text(".".repeat(16_384)) + "16383 0 0 0\n0 0 16383 0";
    assertThat(Maps.read(text, "moves=jump"))
        .flatMap(query -> Maps.solve(query).orElseThrow().actions())
        .containsExactly("W 16383", "E 16383");
  }

  @Test
  void stepsAreNamedByTheCompass() {
    String text = Maps.text("@..", "@..", "..@") + "2 0 0 2";
    assertThat(Maps.solve(Maps.read(text, "").get(0)).orElseThrow().actions())
        .containsExactly("SW", "S", "W");
  }

  @Test
  void drawsOnlyTheSurroundingsOfAState() {
    String[] rows = Collections.nCopies(100, ".".repeat(200)).toArray(String[]::new);
    GridPath path = (GridPath) Maps.read(Maps.text(rows) + "199 0 197 0", "").get(0).problem();
    assertThat(path.draw(path.start()).lines())
        .hasSize(22)
        .startsWith("at 199,0", ".".repeat(58) + "X.*");
  }

  private static String[] randomRows(Random random, String obstacles) {
    int width = 1 + random.nextInt(16);
    double density = random.nextDouble() * 0.1 * (2 + obstacles.length() * 2);
    String[] rows = new String[1 + random.nextInt(16)];
    for (int y = 0; y < rows.length; y++) {
      StringBuilder row = new StringBuilder();
      while (row.length() < width) {
        char obstacle = obstacles.charAt(random.nextInt(obstacles.length()));
        row.append(random.nextDouble() < density ? obstacle : '.');
      }
      rows[y] = row.toString();
    }
    return rows;
  }

  private static double[][] distances(String[] rows, int startX, int startY) {
    int width = rows[0].length();
    double[][] distances = new double[rows.length][width];
    Arrays.stream(distances).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
    distances[startY][startX] = 0;
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int step = 0; step < rows.length * width * 9; step++) {
        int x = step / 9 % width;
        int y = step / 9 / width;
        int toX = x + step % 3 - 1;
        int toY = y + step / 3 % 3 - 1;
        char from = rows[y].charAt(x);
        double cost = distances[y][x] + Math.hypot(toX - x, toY - y);
        if (enters(rows, from, toX, toY)
            && enters(rows, from, x, toY)
            && enters(rows, from, toX, y)
            && enters(rows, rows[toY].charAt(x), toX, toY)
            && enters(rows, rows[y].charAt(toX), toX, toY)
            && cost < distances[toY][toX]) {
          distances[toY][toX] = cost;
          changed = true;
        }
      }
    }
    return distances;
  }

  private static boolean enters(String[] rows, char from, int x, int y) {
    boolean inside = y >= 0 && y < rows.length && x >= 0 && x < rows[0].length();
    char to = inside ? rows[y].charAt(x) : '@';
    return from != '@' && (to == '.' || (to == 'W' && from == 'W'));
  }
}
