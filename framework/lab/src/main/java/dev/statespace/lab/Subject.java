package dev.statespace.lab;

import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;

/**
 * A puzzle and the instances of it to solve. With neither inputs nor generated instances, the
 * puzzle's examples are used.
 *
 * @param puzzle such as {@code knights:judge=scoi}
 * @param inputs files or texts in the puzzle's format
 * @param generated instances from the puzzle's generator
 * @param choices what holds for this puzzle in place of the experiment's choices
 */
public record Subject(
    String puzzle, List<Input> inputs, List<Generated> generated, Choices choices) {
  /**
   * The instances that {@code statespace generate} prints for the same three numbers, or else some
   * at one distance from the goal.
   *
   * @param size in the puzzle's own measure
   * @param count how many
   * @param seed the same seed gives the same instances
   * @param byDepth whether {@code size} is the length of the optimal solution instead; the
   *     instances are then drawn from all that have it, and may be fewer than {@code count}
   */
  public record Generated(int size, int count, long seed, boolean byDepth) {}

  /** Copies the lists. */
  public Subject {
    inputs = List.copyOf(inputs);
    generated = List.copyOf(generated);
  }

  /** A puzzle with its inputs. */
  public static Subject of(String puzzle, Input... inputs) {
    return new Subject(puzzle, List.of(inputs), List.of(), Choices.of());
  }

  /** The same, with one more input. */
  public Subject reading(Input input) {
    List<Input> all = new ArrayList<>(inputs);
    all.add(input);
    return new Subject(puzzle, all, generated, choices);
  }

  /** The same, with choices of its own. */
  Subject choosing(Choices own) {
    return new Subject(puzzle, inputs, generated, own);
  }
}
