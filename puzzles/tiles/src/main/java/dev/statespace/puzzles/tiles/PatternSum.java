package dev.statespace.puzzles.tiles;

import dev.statespace.Batch;
import dev.statespace.pattern.PatternDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The sum of the groups' pattern databases. A square board is as far from the goal as its mirror
 * image in the main diagonal, so it gets the greater of two sums from the same tables. A goal with
 * the blank last is the other one turned half round, and uses the same tables too.
 */
final class PatternSum implements TileHeuristic {
  private final Frame frame;
  private final int cells;
  private final int bits;
  private final TileGroup[] groups;
  private final PatternDatabase[] tables;
  private final View[] views;

  PatternSum(Frame frame, int groupSize, Batch batch) {
    this.frame = frame;
    cells = frame.cells();
    bits = frame.bitsPerCell();
    Frame standard = new Frame(frame.rows(), frame.columns(), Goal.BLANK_FIRST);
    List<List<Integer>> partition = Partition.of(standard, groupSize);
    groups = new TileGroup[partition.size()];
    tables = new PatternDatabase[groups.length];
    List<Integer> slots = new ArrayList<>();
    for (int i = 0; i < groups.length; i++) {
      groups[i] = new TileGroup(standard, partition.get(i));
      tables[i] = PatternDatabase.of(groups[i].name(), groups[i], batch);
      slots.addAll(partition.get(i));
    }
    IntUnaryOperator turned = cell -> frame.goal() == Goal.BLANK_FIRST ? cell : cells - 1 - cell;
    IntUnaryOperator mirrored = cell -> frame.column(cell) * frame.columns() + frame.row(cell);
    View plain = new View(slots, turned);
    views =
        frame.rows() == frame.columns()
            ? new View[] {plain, new View(slots, turned.andThen(mirrored))}
            : new View[] {plain};
  }

  @Override
  public double estimate(long low, long high) {
    double greatest = 0;
    for (View view : views) {
      greatest = Math.max(greatest, view.sum(low, high));
    }
    return greatest;
  }

  /** One way to see a position as a position of the tables' board. */
  private final class View {
    // What a tile in a cell adds to the places of all groups, one after another in two words.
    private final long[] lowPlaces;
    private final long[] highPlaces;

    View(List<Integer> slots, IntUnaryOperator image) {
      lowPlaces = new long[frame.placements()];
      highPlaces = new long[frame.placements()];
      int[] homes = Frame.cellsOf(frame.solved());
      for (int tile = 0; tile < cells; tile++) {
        // The blank comes before all groups.
        int slot = slots.indexOf(image.applyAsInt(homes[tile])) + 1;
        for (int cell = 0; cell < cells; cell++) {
          long[] words = new long[2];
          frame.toggle(words, slot, image.applyAsInt(cell));
          lowPlaces[Frame.placement(tile, cell)] = words[0];
          highPlaces[Frame.placement(tile, cell)] = words[1];
        }
      }
    }

    double sum(long low, long high) {
      long placesLow = 0;
      long placesHigh = 0;
      if (bits == 4) {
        for (int cell = 0; cell < cells; cell++) {
          placesLow |= lowPlaces[Frame.placement((int) (low >>> (4 * cell)) & 15, cell)];
        }
      } else {
        for (int cell = 0; cell < cells; cell++) {
          int placement = Frame.placement(frame.tileAt(low, high, cell), cell);
          placesLow |= lowPlaces[placement];
          placesHigh |= highPlaces[placement];
        }
      }
      int blank = (int) placesLow & ((1 << bits) - 1);
      int used = bits;
      double sum = 0;
      for (int i = 0; i < groups.length; i++) {
        placesLow = placesLow >>> used | placesHigh << (64 - used);
        placesHigh >>>= used;
        sum += tables[i].distance(groups[i].stateOf(placesLow, blank));
        used = groups[i].width();
      }
      return sum;
    }
  }
}
