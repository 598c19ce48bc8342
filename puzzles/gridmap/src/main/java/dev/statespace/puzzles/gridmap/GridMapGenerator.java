package dev.statespace.puzzles.gridmap;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.Random;

/** Makes square maps, a fifth blocked, each with a query from one corner to the opposite one. */
final class GridMapGenerator implements Generator {
  private static final int MAX_SIZE = 10_000;
  private static final int CELLS_PER_OBSTACLE = 5;

  /** The corners are kept clear this far, or many a start would be walled in. */
  private static final int CLEARING = 3;

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < 1 || size > MAX_SIZE) {
      throw new UsageException("gridmap: the size is a map's side, from 1 to 10000, not " + size);
    }
    StringBuilder text = new StringBuilder(Terrain.header(size, size));
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        boolean clear = Math.max(x, y) < CLEARING || Math.min(x, y) >= size - CLEARING;
        text.append(clear || random.nextInt(CELLS_PER_OBSTACLE) > 0 ? '.' : '@');
      }
      text.append('\n');
    }
    return text.append(new Point(0, 0).queryTo(new Point(size - 1, size - 1))).toString();
  }

  @Override
  public int defaultSize() {
    return 16;
  }
}
