package dev.statespace.puzzles.tiles;

import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * TileSamples for the tests, and their distances by a search that shares no code with the puzzle.
 */
final class TileSamples {
  static final TilesPuzzle PUZZLE = new TilesPuzzle();

  private TileSamples() {}

  static Options options(String text) {
    return Options.parse(PUZZLE, text);
  }

  static List<Instance> read(String text, String options) {
    return PUZZLE.read(Input.of("boards.txt", text), options(options).orElse("goal=blank-first"));
  }

  static TilesProblem<?> problem(String text, String options) {
    return (TilesProblem<?>) read(text, options).get(0).problem();
  }

  static int[] array(List<Integer> tiles) {
    return tiles.stream().mapToInt(Integer::intValue).toArray();
  }

  /** The distance of every position that is at most {@code radius} moves from the goal. */
  static Map<List<Integer>, Integer> distances(Tray frame, int radius) {
    List<Integer> goal = IntStream.of(frame.solved()).boxed().toList();
    Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(goal, 0));
    Deque<List<Integer>> queue = new ArrayDeque<>(List.of(goal));
    int width = frame.columns();
    while (!queue.isEmpty() && distances.get(queue.peek()) < radius) {
      List<Integer> tiles = queue.remove();
      int blank = tiles.indexOf(0);
      for (int cell = 0; cell < tiles.size(); cell++) {
        if (Math.abs(cell / width - blank / width) + Math.abs(cell % width - blank % width) == 1) {
          List<Integer> next = new ArrayList<>(tiles);
          Collections.swap(next, blank, cell);
          if (distances.putIfAbsent(next, distances.get(tiles) + 1) == null) {
            queue.add(next);
          }
        }
      }
    }
    return distances;
  }
}
