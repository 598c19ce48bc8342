package dev.statespace.puzzles.tiles;

import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes solvable boards, each as likely as any other. The size is the number of rows. */
final class TilesGenerator implements Generator {
  @Override
  public String fileHeader(int size, int count, Options options) {
    return BoardText.goal(TilesOptions.frame(options, size));
  }

  @Override
  public String instance(int size, Random random, Options options) {
    Tray frame = TilesOptions.frame(options, size);
    List<Integer> order = new ArrayList<>();
    for (int tile = 0; tile < frame.cells(); tile++) {
      order.add(tile);
    }
    int[] tiles;
    do {
      Collections.shuffle(order, random);
      tiles = order.stream().mapToInt(Integer::intValue).toArray();
    } while (!frame.isSolvable(tiles));
    return BoardText.input(frame, tiles);
  }

  @Override
  public int defaultSize() {
    return TilesOptions.DEFAULT_SIDE;
  }
}
