package dev.statespace.puzzles.digitgrid;

import dev.statespace.UsageException;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.BitSet;
import java.util.Random;

/** Square grids that hold every digit, and so have a solution. The size is the side. */
final class DigitGridGenerator implements Generator {
  /** How often the digits 1 to 8 occur. */
  enum Digits {
    /** Up to three of each among nines, which makes for long walks. */
    RARE,
    /** As often as the nines. */
    COMMON
  }

  static final Option<Digits> DIGITS =
      Option.choice("digits", "How often `generate` places the digits 1 to 8", Digits.class)
          .withDefault(Digits.RARE);

  private static final int MIN_SIZE = 4;
  private static final int MAX_SIZE = 10_000;

  /** In order of need, for a small grid has no room for them all. */
  private static final String PLACED = "SG123456789" + "12345678" + "12345678";

  @Override
  public String instance(int size, Random random, Options options) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new UsageException(
          "digit-grid: the size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", but is " + size);
    }
    boolean rare = options.get(DIGITS) == Digits.RARE;
    StringBuilder rows = new StringBuilder(size * (size + 1));
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        rows.append(rare ? '9' : (char) ('1' + random.nextInt(DigitBoard.DIGITS)));
      }
      rows.append('\n');
    }
    BitSet taken = new BitSet();
    for (int placed = 0; placed < Math.min(PLACED.length(), size * size); placed++) {
      int cell = random.nextInt(size * size);
      while (taken.get(cell)) {
        cell = random.nextInt(size * size);
      }
      taken.set(cell);
      rows.setCharAt(cell / size * (size + 1) + cell % size, PLACED.charAt(placed));
    }
    return size + " " + size + "\n" + rows;
  }
}
