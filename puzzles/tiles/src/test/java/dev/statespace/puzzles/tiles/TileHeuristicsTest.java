package dev.statespace.puzzles.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.Batch;
import dev.statespace.Limit;
import dev.statespace.LimitException;
import dev.statespace.Problem;
import dev.statespace.packed.IncrementalHeuristic;
import dev.statespace.packed.PackedHeuristic;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileHeuristicsTest {
  private final Batch batch = new Batch(1, 2);

  @ParameterizedTest
  @CsvSource({"2,3,blank-first", "3,2,blank-last", "2,4,blank-last", "3,2,2-1-0-3-4-5"})
  void oneGroupOfAllTheTilesGivesTheExactDistance(int rows, int columns, String goal) {
    Tray frame = Goal.parse(goal).on(rows, columns);
    TileHeuristic exact = new PatternSum(frame, frame.cells() - 1, batch);
    TileSamples.distances(frame, 99)
        .forEach((tiles, distance) -> assertThat(of(exact, frame, tiles)).isEqualTo(distance));
  }

  @ParameterizedTest
  @CsvSource({
    "3,3,blank-first,16",
    "4,2,blank-last,22",
    "4,4,blank-last,11",
    "5,5,blank-first,10",
    "4,6,blank-last,10",
    "3,3,spiral,12",
    "4,4,spiral,9",
    "5,5,spiral,7",
    "3,3,3-0-8-1-5-2-7-6-4,14"
  })
  void theStrongerEstimatesLieBetweenManhattanAndTheTruth(
      int rows, int columns, String goal, int radius) {
    Tray frame = Goal.parse(goal).on(rows, columns);
    TileHeuristic manhattan = TileSum.manhattan(frame, frame.solved());
    int[] solved = frame.solved();
    TileHeuristic misplaced = TileSum.misplaced(frame, solved);
    TileHeuristic conflicts = new LinearConflict(frame, frame.solved());
    TileHeuristic patterns = new PatternSum(frame, 3, batch);
    TileSamples.distances(frame, radius)
        .forEach(
            (tiles, distance) -> {
              int floor = frame.manhattanDistance(TileSamples.array(tiles));
              assertThat(of(manhattan, frame, tiles)).isEqualTo(floor);
              assertThat(of(misplaced, frame, tiles))
                  .isEqualTo(
                      IntStream.range(0, solved.length)
                          .filter(cell -> tiles.get(cell) != 0 && tiles.get(cell) != solved[cell])
                          .count());
              assertThat(of(conflicts, frame, tiles)).isBetween(floor, distance);
              assertThat(of(patterns, frame, tiles)).isBetween(floor, distance);
            });
  }

  @ParameterizedTest
  @CsvSource({"4,4,4", "4,4,6", "3,5,5", "4,4,7", "5,5,4"})
  void aGroupsStateKeepsItsCellsTheBlanksRegionAndTheOrder(int rows, int columns, int size) {
    Tray frame = Goal.BLANK_FIRST.on(rows, columns);
    GroupStates states = new GroupStates(frame, size);
    List<Integer> cells = new ArrayList<>(IntStream.range(0, frame.cells()).boxed().toList());
    Random random = new Random(size);
    for (int round = 0; round < 2000; round++) {
      Collections.shuffle(cells, random);
      int[] places = cells.stream().limit(size).mapToInt(cell -> 1 << cell).toArray();
      int blank = cells.get(size);
      int state = states.stateOf(places, 1 << blank);
      int occupied = states.layouts.occupied(state / states.orders);
      assertThat(occupied).isEqualTo(IntStream.of(places).sum());
      assertThat(states.layouts.region(state / states.orders))
          .isEqualTo(flood(frame, cells.subList(0, size), blank, 0));
      int tile = random.nextInt(size);
      int pass = states.pass(occupied, places[tile], 1 << blank);
      places[tile] = 1 << blank;
      assertThat(states.rankAfter(state % states.orders, pass)).isEqualTo(GroupStates.rank(places));
    }
  }

  @Test
  void threeReversedTilesCostTwoDetoursAndNotThree() {
    Tray frame = Goal.BLANK_FIRST.on(3, 3);
    List<Integer> tiles = List.of(0, 1, 2, 5, 4, 3, 6, 7, 8);
    assertThat(of(TileSum.manhattan(frame, frame.solved()), frame, tiles)).isEqualTo(4);
    assertThat(of(new LinearConflict(frame, frame.solved()), frame, tiles)).isEqualTo(8);
  }

  @Test
  void aBoardAndItsMirrorImageGetTheSameEstimate() {
    Tray frame = Goal.BLANK_FIRST.on(3, 3);
    TileHeuristic patterns = new PatternSum(frame, 4, batch);
    int[] mirror = {0, 3, 6, 1, 4, 7, 2, 5, 8};
    for (List<Integer> tiles : TileSamples.distances(frame, 14).keySet()) {
      List<Integer> image = Arrays.stream(mirror).mapToObj(i -> mirror[tiles.get(i)]).toList();
      assertThat(of(patterns, frame, image)).isEqualTo(of(patterns, frame, tiles));
    }
  }

  @ParameterizedTest
  @CsvSource({"4,4", "3,5", "8,2"})
  void anUpdateEqualsTheFullEstimate(int rows, int columns) {
    Tray frame = Goal.BLANK_LAST.on(rows, columns);
    PackedTiles problem = new PackedTiles(frame, frame.solved());
    List<IncrementalHeuristic> heuristics =
        List.of(
            TileSum.manhattan(frame, frame.solved()),
            TileSum.misplaced(frame, frame.solved()),
            new LinearConflict(frame, frame.solved()));
    Random random = new Random(rows);
    long state = problem.packedStart();
    for (int step = 0; step < 3000; step++) {
      long parent = state;
      List<Long> children = new ArrayList<>();
      problem.successors(
          parent,
          (child, move, cost) -> {
            children.add(child);
            for (IncrementalHeuristic heuristic : heuristics) {
              assertThat(heuristic.update((int) heuristic.estimate(parent), parent, move, child))
                  .isEqualTo((int) heuristic.estimate(child));
            }
          });
      state = children.get(random.nextInt(children.size()));
    }
  }

  @ParameterizedTest
  @CsvSource({"4,4,blank-first", "3,5,spiral", "5,5,blank-last", "5,5,spiral", "2,12,blank-first"})
  void aSumFromANeighbourEqualsTheSumFromNothing(int rows, int columns, String goal) {
    Tray frame = Goal.parse(goal).on(rows, columns);
    PatternSum walking = new PatternSum(frame, 3, batch);
    long[] words = frame.pack(frame.solved());
    Random random = new Random(rows);
    for (int step = 1; step <= 2000; step++) {
      int blank = Tray.cellsOf(frame.unpack(words))[0];
      int way = random.nextInt(Slide.WAYS);
      int from = frame.next(blank, Slide.opposite(way));
      long parent = words[0];
      int move = from < 0 ? 0 : Slide.of(frame.tileAt(words, from), from & 15, way);
      if (from >= 0) {
        frame.slide(words, Slide.tile(move), from, blank);
      }
      double estimate =
          from >= 0 && frame.fitsOneWord() && step % 3 > 0
              ? walking.update(0, parent, move, words[0])
              : walking.estimate(words);
      if (step % 100 == 0) {
        assertThat(estimate).isEqualTo(new PatternSum(frame, 3, batch).estimate(words));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2,2", "3,3", "4,4", "5,5", "3,8", "12,2"})
  void eachSumCountsEveryTileOnceWhereverTheBlankEnds(int rows, int columns) {
    for (int blank = 0; blank < rows * columns; blank++) {
      List<String> goal =
          new ArrayList<>(IntStream.range(0, rows * columns).mapToObj(String::valueOf).toList());
      Collections.swap(goal, 0, blank);
      Tray frame = Goal.parse(String.join("-", goal)).on(rows, columns);
      List<Integer> homes = new ArrayList<>(IntStream.range(0, goal.size()).boxed().toList());
      homes.remove(blank);
      for (int size = 1; size <= 7; size++) {
        List<List<Integer>> groups = Partition.withMirrorImage(frame, size);
        int count = (homes.size() + size - 1) / size;
        assertThat(groups.size()).isIn(count, 2 * count);
        for (int first = 0; first < groups.size(); first += count) {
          assertThat(groups.subList(first, first + count).stream().flatMap(List::stream).sorted())
              .isEqualTo(homes);
        }
      }
    }
  }

  @Test
  void theDefaultTablesFitTheLimitOnMemory() {
    Problem<?> board = TileSamples.problem("5 4 7 1 11 12 14 15 10 13 8 6 2 0 9 3", "");
    List<String> builds = new ArrayList<>();
    Batch small = batch.withoutCache().withMaxMemory(500_000);
    small.onProgress(builds::add);
    NamedHeuristic.PDB.create(board, Options.parse(NamedHeuristic.PDB, ""), small);
    assertThat(builds)
        .anyMatch(
            line -> line.contains("tiles-4x4-0-1-4-5:") || line.contains("tiles-4x4-0-1-2-5:"));
    assertThatThrownBy(
            () ->
                NamedHeuristic.PDB.create(
                    board, Options.parse(NamedHeuristic.PDB, "group=6"), small))
        .isInstanceOfSatisfying(
            LimitException.class, stop -> assertThat(stop.limit()).isEqualTo(Limit.MEMORY));
  }

  @ParameterizedTest
  @CsvSource({
    "misplaced,misplaced,2",
    "manhattan,manhattan,4",
    "linear-conflict,linear-conflict,8",
    "pdb,linear-conflict,8"
  })
  void theBackwardSideUsesTheNamedHeuristicWhereItCan(String name, String backward, int estimate) {
    PackedTiles board =
        (PackedTiles) TileSamples.problem("0 1 2 5 4 3 6 8 7", "goal=0-1-2-3-4-5-6-8-7");
    HeuristicFactory toStart =
        TileSamples.PUZZLE.heuristics().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow()
            .toStart();
    PackedHeuristic heuristic =
        (PackedHeuristic) toStart.create(board, Options.parse(toStart, ""), batch);
    assertThat(toStart.name()).isEqualTo(backward);
    assertThat(heuristic.estimate(board.start())).isZero();
    assertThat(heuristic.estimate(board.goals().get(0))).isEqualTo(estimate);
  }

  @ParameterizedTest
  @CsvSource({
    "8 7 6 5 4 3 2 1 0, linear-conflict",
    "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15, linear-conflict",
    "0 15 14 13 12 11 10 9 8 7 6 5 4 3 1 2, pdb"
  })
  void prefersTablesOnlyWhereTheyPay(String board, String heuristic) {
    assertThat(TileSamples.PUZZLE.preferredHeuristic(TileSamples.problem(board, "")))
        .isEqualTo(heuristic);
  }

  private static int flood(Tray frame, List<Integer> occupied, int cell, int reached) {
    int region = reached | 1 << cell;
    for (int next = 0; next < frame.cells(); next++) {
      if (frame.distance(cell, next) == 1
          && !occupied.contains(next)
          && (region >> next & 1) == 0) {
        region = flood(frame, occupied, next, region);
      }
    }
    return region;
  }

  private static int of(TileHeuristic heuristic, Tray frame, List<Integer> tiles) {
    long[] words = frame.pack(TileSamples.array(tiles));
    return (int) (frame.fitsOneWord() ? heuristic.estimate(words[0]) : heuristic.estimate(words));
  }
}
