package dev.statespace.puzzles.pancakes;

import dev.statespace.UsageException;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.HeuristicFactory;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.puzzles.pancakes.PancakeSorting.Stack;
import dev.statespace.text.Input;
import dev.statespace.text.NumberRow;
import dev.statespace.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** Reads a stack a line, the top first. The answer is the fewest flips that sort it. */
public final class PancakesPuzzle implements StreamingPuzzle {
  private static final int TALLEST = 100;

  @Override
  public String name() {
    return "pancakes";
  }

  @Override
  public String summary() {
    return "The fewest flips that sort a stack of pancakes";
  }

  @Override
  public void read(Input input, Options options, Consumer<Instance> each) {
    NumberRow.readAll(
        input,
        "a stack, such as 3 1 2",
        row -> each.accept(Instance.of(new PancakeSorting(stack(row)))));
  }

  @Override
  public List<HeuristicFactory> heuristics() {
    return List.of(
        HeuristicFactory.of(
            name(),
            "gap",
            "The neighbours in the stack that are not neighbours in size",
            PancakeSorting.class,
            (pancakes, batch) -> pancakes.heuristic(),
            (pancakes, batch) -> pancakes.heuristicToStart()));
  }

  @Override
  public List<Example> examples() {
    return List.of(new Example("four", "3 1 4 2\n"), new Example("seven", "5 2 7 4 1 6 3\n"));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(18, Options.parse(this, ""));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of((height, random, options) -> shuffled(height, random) + "\n");
  }

  private static Stack stack(NumberRow row) {
    List<Token> words = row.fields();
    if (words.size() > TALLEST) {
      throw row.line().error("at most " + TALLEST + " pancakes", String.valueOf(words.size()));
    }
    if (words.size() == 1 && !words.get(0).text().equals("1")) {
      throw row.line()
          .error("a stack such as 3 1 2, with blanks between its sizes and no count above it");
    }
    List<Integer> sizes = new ArrayList<>();
    for (Token word : words) {
      int size = row.toInt(sizes.size(), "a pancake's size", 1, words.size());
      if (sizes.contains(size)) {
        throw word.error("each size once", "a second " + size);
      }
      sizes.add(size);
    }
    return new Stack(sizes);
  }

  private static Stack shuffled(int height, Random random) {
    if (height < 1 || height > TALLEST) {
      throw new UsageException("pancakes: the size is a stack's height, from 1 to " + TALLEST);
    }
    List<Integer> sizes = new ArrayList<>(Stack.sorted(height).sizes());
    Collections.shuffle(sizes, random);
    return new Stack(sizes);
  }
}
