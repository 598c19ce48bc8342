package dev.statespace.plugin;

import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A puzzle whose reader hands over each instance as soon as it is read, so that a file of millions
 * is solved in little memory. A long file is read twice: first for errors, and then to solve it.
 */
public interface StreamingPuzzle extends Puzzle {
  /**
   * Hands over the instances in one input, in order, and keeps none of them.
   *
   * @throws dev.statespace.text.InputException if the text is not what the puzzle expects
   */
  void read(Input input, Options options, Consumer<Instance> each);

  @Override
  default List<Instance> read(Input input, Options options) {
    List<Instance> instances = new ArrayList<>();
    read(input, options, instances::add);
    return instances;
  }
}
