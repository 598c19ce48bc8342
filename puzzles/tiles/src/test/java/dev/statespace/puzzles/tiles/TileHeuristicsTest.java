package dev.statespace.puzzles.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Batch;
import dev.statespace.packed.IncrementalHeuristic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileHeuristicsTest {
  private final Batch batch = new Batch(1, 2);

  @ParameterizedTest
  @CsvSource({"2,3,BLANK_FIRST", "3,2,BLANK_LAST", "2,4,BLANK_LAST"})
  void oneGroupOfAllTheTilesGivesTheExactDistance(int rows, int columns, Goal goal) {
    Frame frame = new Frame(rows, columns, goal);
    TileHeuristic exact = new PatternSum(frame, frame.cells() - 1, batch);
    Boards.distances(frame, 99)
        .forEach((tiles, distance) -> assertThat(of(exact, frame, tiles)).isEqualTo(distance));
  }

  @ParameterizedTest
  @CsvSource({
    "3,3,BLANK_FIRST,16",
    "4,2,BLANK_LAST,22",
    "4,4,BLANK_LAST,11",
    "5,5,BLANK_FIRST,10",
    "4,6,BLANK_LAST,10"
  })
  void theStrongerEstimatesLieBetweenManhattanAndTheTruth(
      int rows, int columns, Goal goal, int radius) {
    Frame frame = new Frame(rows, columns, goal);
    TileHeuristic manhattan = new Manhattan(frame, frame.solved());
    TileHeuristic conflicts = new LinearConflict(frame, frame.solved());
    TileHeuristic patterns = new PatternSum(frame, 3, batch);
    Boards.distances(frame, radius)
        .forEach(
            (tiles, distance) -> {
              int floor = frame.manhattanDistance(Boards.array(tiles));
              assertThat(of(manhattan, frame, tiles)).isEqualTo(floor);
              assertThat(of(conflicts, frame, tiles)).isBetween(floor, distance);
              assertThat(of(patterns, frame, tiles)).isBetween(floor, distance);
            });
  }

  @ParameterizedTest
  @CsvSource({"4,4,4", "4,4,6", "3,5,5", "4,4,7", "5,5,4"})
  void aGroupsStateKeepsItsPlacesAndTheBlanksRegion(int rows, int columns, int size) {
    Frame frame = new Frame(rows, columns, Goal.BLANK_FIRST);
    GroupStates states = new GroupStates(frame, size);
    List<Integer> cells = new ArrayList<>(IntStream.range(0, frame.cells()).boxed().toList());
    Random random = new Random(size);
    for (int round = 0; round < 2000; round++) {
      Collections.shuffle(cells, random);
      long places = 0;
      for (int tile = 0; tile < size; tile++) {
        places = states.moved(places, tile, cells.get(tile));
      }
      int blank = cells.get(size);
      long state = states.stateOf(places, blank);
      assertThat(state).isBetween(0L, states.count() - 1);
      assertThat(states.placesOf(state)).isEqualTo(places);
      assertThat(states.regionOf(state)).isEqualTo(flood(frame, cells.subList(0, size), blank, 0));
    }
  }

  @Test
  void threeReversedTilesCostTwoDetoursAndNotThree() {
    Frame frame = new Frame(3, 3, Goal.BLANK_FIRST);
    List<Integer> tiles = List.of(0, 1, 2, 5, 4, 3, 6, 7, 8);
    assertThat(of(new Manhattan(frame, frame.solved()), frame, tiles)).isEqualTo(4);
    assertThat(of(new LinearConflict(frame, frame.solved()), frame, tiles)).isEqualTo(8);
  }

  @Test
  void aBoardAndItsMirrorImageGetTheSameEstimate() {
    Frame frame = new Frame(3, 3, Goal.BLANK_FIRST);
    TileHeuristic patterns = new PatternSum(frame, 4, batch);
    int[] mirror = {0, 3, 6, 1, 4, 7, 2, 5, 8};
    for (List<Integer> tiles : Boards.distances(frame, 14).keySet()) {
      List<Integer> image = Arrays.stream(mirror).mapToObj(i -> mirror[tiles.get(i)]).toList();
      assertThat(of(patterns, frame, image)).isEqualTo(of(patterns, frame, tiles));
    }
  }

  @ParameterizedTest
  @CsvSource({"4,4", "3,5", "8,2"})
  void anUpdateEqualsTheFullEstimate(int rows, int columns) {
    Frame frame = new Frame(rows, columns, Goal.BLANK_LAST);
    PackedTiles problem = new PackedTiles(frame, frame.solved());
    List<IncrementalHeuristic> heuristics =
        List.of(new Manhattan(frame, frame.solved()), new LinearConflict(frame, frame.solved()));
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

  @Test
  void everyPartitionHoldsEachTileOnce() {
    for (int rows = 2; rows <= Frame.MAX_SIDE; rows++) {
      for (int columns = 2; Frame.allows(rows, columns); columns++) {
        for (int size = 1; size <= 7; size++) {
          Stream<List<Integer>> groups =
              Partition.of(new Frame(rows, columns, Goal.BLANK_FIRST), size).stream();
          assertThat(groups.flatMap(List::stream).sorted().toList())
              .isEqualTo(IntStream.range(1, rows * columns).boxed().toList());
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "8 7 6 5 4 3 2 1 0, linear-conflict",
    "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15, linear-conflict",
    "0 15 14 13 12 11 10 9 8 7 6 5 4 3 1 2, pdb"
  })
  void prefersTablesOnlyWhereTheyPay(String board, String heuristic) {
    assertThat(Boards.PUZZLE.preferredHeuristic(Boards.problem(board, ""))).isEqualTo(heuristic);
  }

  private static int flood(Frame frame, List<Integer> occupied, int cell, int reached) {
    int region = reached | 1 << cell;
    for (int next : frame.neighbours(cell)) {
      if (!occupied.contains(next) && (region >> next & 1) == 0) {
        region = flood(frame, occupied, next, region);
      }
    }
    return region;
  }

  private static int of(TileHeuristic heuristic, Frame frame, List<Integer> tiles) {
    long[] words = frame.pack(Boards.array(tiles));
    return (int) heuristic.estimate(words[0], words[1]);
  }
}
