package dev.statespace.puzzles.graph;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A DIMACS graph of {@code size} crossings in a square of streets. Some streets go only east or
 * south, so the first crossing still reaches every other. It is the start, and the last is the
 * goal.
 */
final class TownGenerator implements Generator {
  private static final int LARGEST = 2_000_000;

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < 1 || size > LARGEST) {
      throw new UsageException("graph: the size is the number of vertices, from 1 to " + LARGEST);
    }
    int width = (int) Math.ceil(Math.sqrt(size));
    List<String> arcs = new ArrayList<>();
    for (int crossing = 1; crossing < size; crossing++) {
      if (crossing % width != 0) {
        addStreet(crossing, crossing + 1, random, arcs);
      }
      if (crossing + width <= size) {
        addStreet(crossing, crossing + width, random, arcs);
      }
    }
    return "p sp "
        + size
        + " "
        + arcs.size()
        + "\nn 1 s\nn "
        + size
        + " t\n"
        + String.join("", arcs);
  }

  @Override
  public int defaultSize() {
    return 100;
  }

  private static void addStreet(int from, int to, Random random, List<String> arcs) {
    int length = 1 + random.nextInt(99);
    arcs.add("a " + from + " " + to + " " + length + "\n");
    if (random.nextInt(5) > 0) {
      arcs.add("a " + to + " " + from + " " + length + "\n");
    }
  }
}
