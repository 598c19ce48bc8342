package dev.statespace.puzzles.maze;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.Arrays;
import java.util.Random;

/** Square mazes, with S at the top left. The size is the side. */
final class MazeGenerator implements Generator {
  /** How the walls lie. */
  enum Layout {
    /** Winding passages with a few loops. */
    CORRIDORS,
    /** A quarter of the cells, at random. Now and then they cut G off. */
    SCATTER,
    /** One passage that sweeps from side to side: the longest path for its size. */
    SERPENTINE
  }

  /** The option that chooses the layout. */
  static final Option<Layout> LAYOUT =
      Option.choice("layout", "How `generate` lays the walls", Layout.class)
          .withDefault(Layout.CORRIDORS);

  private static final int MIN_SIZE = 3;
  private static final int MAX_SIZE = 10_000;
  private static final int CLEAR_CORNER = 3;
  private static final int CELLS_PER_LOOP = 100;
  private static final int[] ROW_STEP = {-1, 0, 0, 1};
  private static final int[] COLUMN_STEP = {0, -1, 1, 0};

  @Override
  public int defaultSize() {
    return 21;
  }

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new UsageException(
          "maze: the size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", but is " + size);
    }
    char[][] cells = new char[size][size];
    for (char[] row : cells) {
      Arrays.fill(row, '#');
    }
    switch (options.get(LAYOUT)) {
      case CORRIDORS -> corridors(cells, random);
      case SCATTER -> scatter(cells, random);
      case SERPENTINE -> serpentine(cells);
    }
    cells[0][0] = 'S';
    StringBuilder text = new StringBuilder(size * (size + 1) + 8).append(size).append('\n');
    for (char[] row : cells) {
      text.append(row).append('\n');
    }
    return text.toString();
  }

  /** Digs depth-first between the rooms at even coordinates, then breaks a few walls. */
  private static void corridors(char[][] cells, Random random) {
    int size = cells.length;
    int rooms = (size + 1) / 2;
    int[] trail = new int[rooms * rooms];
    int depth = 0;
    cells[0][0] = '.';
    while (depth >= 0) {
      int next = dig(cells, trail[depth] / size, trail[depth] % size, random);
      if (next < 0) {
        depth--;
      } else {
        trail[++depth] = next;
      }
    }
    for (int loop = 0; loop < size * size / CELLS_PER_LOOP; loop++) {
      cells[2 * random.nextInt(rooms)][2 * random.nextInt(rooms - 1) + 1] = '.';
    }
    cells[2 * rooms - 2][2 * rooms - 2] = 'G';
  }

  /** Opens the way to a random neighbouring room that is still shut. Returns it, or -1. */
  private static int dig(char[][] cells, int row, int column, Random random) {
    int size = cells.length;
    int first = random.nextInt(4);
    for (int turn = 0; turn < 4; turn++) {
      int side = (first + turn) % 4;
      int toRow = row + 2 * ROW_STEP[side];
      int toColumn = column + 2 * COLUMN_STEP[side];
      boolean inside = Math.min(toRow, toColumn) >= 0 && Math.max(toRow, toColumn) < size;
      if (inside && cells[toRow][toColumn] == '#') {
        cells[row + ROW_STEP[side]][column + COLUMN_STEP[side]] = '.';
        cells[toRow][toColumn] = '.';
        return toRow * size + toColumn;
      }
    }
    return -1;
  }

  private static void scatter(char[][] cells, Random random) {
    int last = cells.length - 1;
    for (int row = 0; row <= last; row++) {
      for (int column = 0; column <= last; column++) {
        boolean nearCorner = Math.min(row + column, 2 * last - row - column) < CLEAR_CORNER;
        cells[row][column] = nearCorner || random.nextInt(4) > 0 ? '.' : '#';
      }
    }
    cells[last][last] = 'G';
  }

  private static void serpentine(char[][] cells) {
    int last = cells.length - 1;
    for (int row = 0; row <= last; row++) {
      if (row % 2 == 0) {
        Arrays.fill(cells[row], '.');
      }
      int end = row / 2 % 2 == 0 ? last : 0;
      cells[row][end] = row == last ? 'G' : '.';
    }
  }
}
