package dev.statespace.puzzles.hanoi;

import static dev.statespace.puzzles.hanoi.Hanoi.MOST_DISCS;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Options;
import java.util.Random;

/** Makes towers on three pegs or four, at random. The size is the number of discs. */
final class HanoiGenerator implements Generator {
  @Override
  public String instance(int discs, Random random, Options options) {
    if (discs < 0 || discs > MOST_DISCS) {
      throw new UsageException("hanoi: the size is the number of discs, from 0 to " + MOST_DISCS);
    }
    return discs + " " + (3 + random.nextInt(2)) + "\n";
  }

  @Override
  public int defaultSize() {
    return 5;
  }
}
