package dev.statespace.check;

import dev.statespace.UsageException;
import dev.statespace.internal.Hashing;
import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Gathers a puzzle's instances: from the given inputs, or else its examples and its generator. */
final class CheckedInstances {
  private static final int MAX_INSTANCES = 24;
  private static final String AGREE = "make the text and the reader agree on the format";
  private static final String AGREE_OR_REFUSE =
      "if the puzzle has no such size, override Generator.defaultSize() and throw a"
          + " UsageException for sizes that it lacks; otherwise "
          + AGREE;

  private final Puzzle puzzle;
  private final CheckSettings settings;
  private final Options options;
  private final Log log;
  private final List<CheckedInstance> found = new ArrayList<>();

  private CheckedInstances(Puzzle puzzle, CheckSettings settings, Log log) {
    this.puzzle = puzzle;
    this.settings = settings;
    this.options = Options.parse(puzzle, settings.options);
    this.log = log;
  }

  static List<CheckedInstance> of(Puzzle puzzle, CheckSettings settings, Log log) {
    return new CheckedInstances(puzzle, settings, log).gather();
  }

  private List<CheckedInstance> gather() {
    settings.inputs.forEach(this::addFile);
    if (settings.inputs.isEmpty()) {
      Fault.thrownBy(
              () -> {
                puzzle.examples().forEach(this::addExample);
                puzzle.generator().ifPresent(this::addGenerated);
              })
          .ifPresent(thrown -> log.crash(puzzle.name(), "the puzzle", thrown));
    }
    if (found.isEmpty() && !log.hasFindings()) {
      String notes = String.join("; ", log.report().notes());
      throw new UsageException(
          puzzle.name()
              + " has no instance to check"
              + (notes.isEmpty() ? "" : " (" + notes + ")")
              + ": give it an input file, or write examples() or generator()");
    }
    if (found.size() <= MAX_INSTANCES) {
      return found;
    }
    log.note(MAX_INSTANCES + " of the " + found.size() + " instances were chosen at random");
    Random random = new Random(Hashing.of(settings.seed));
    return random
        .ints(0, found.size())
        .distinct()
        .limit(MAX_INSTANCES)
        .sorted()
        .mapToObj(found::get)
        .toList();
  }

  /** A malformed file is its user's mistake, not the plugin's. */
  private void addFile(Input input) {
    Throwable thrown = Fault.thrownBy(() -> add(input.copy(), options)).orElse(null);
    if (thrown instanceof InputException || thrown instanceof UsageException) {
      throw (RuntimeException) thrown;
    }
    if (thrown != null) {
      log.crash(input.name(), "reading the input", thrown);
    }
  }

  private void addExample(Example example) {
    String name = "example " + example.name();
    try {
      addOwn(name, example.text(), options.orElse(example.options()), AGREE);
    } catch (UsageException misfit) {
      unreadable(name, example.text(), misfit, AGREE);
    }
  }

  private void addGenerated(Generator generator) {
    int usual = generator.defaultSize();
    long seed = settings.seed;
    for (int size : new int[] {(usual + 1) / 2, usual, usual}) {
      long itsSeed = seed++;
      String name = "generated (size " + size + ", seed " + itsSeed + ")";
      Throwable thrown =
          Fault.thrownBy(() -> addGenerated(generate(generator, name, size, itsSeed), name))
              .orElse(null);
      if (thrown != null && !(thrown instanceof UsageException)) {
        log.crash(name, "the generator", thrown);
      } else if (thrown != null && size == usual) {
        log.note("the generator refused size " + size + ": " + thrown.getMessage());
      }
    }
  }

  /** A reader that lacks an option is not the generator's refusal. */
  private void addGenerated(String text, String name) {
    try {
      addOwn(name, text, options, AGREE_OR_REFUSE);
    } catch (UsageException lacksAnOption) {
      log.note("the generator's text was left out: " + lacksAnOption.getMessage());
    }
  }

  private String generate(Generator generator, String name, int size, long seed) {
    String text = generator.generate(size, 1, seed, options);
    String again = generator.generate(size, 1, seed, options);
    if (!text.equals(again)) {
      log.fault(Check.INPUTS, name, "the generator gave two texts for one seed")
          .with("first", () -> PluginCalls.crop(text))
          .with("then", () -> PluginCalls.crop(again))
          .remedy("draw every random number from the Random that the generator is given");
    }
    return text;
  }

  private void addOwn(String name, String text, Options itsOptions, String remedy) {
    log.applied(Check.INPUTS);
    Throwable thrown = Fault.thrownBy(() -> add(Input.of(name, text), itsOptions)).orElse(null);
    if (thrown instanceof UsageException lacksAnOption) {
      throw lacksAnOption;
    } else if (thrown instanceof InputException) {
      unreadable(name, text, thrown, remedy);
    } else if (thrown != null) {
      log.crash(name, "reading the input", thrown);
    }
  }

  /** The puzzle's own text must be readable, unless the user's options are what it fails on. */
  private void unreadable(String name, String text, Throwable thrown, String remedy) {
    if (!settings.options.isBlank()) {
      log.note(name + " was left out: " + thrown.getMessage());
    } else {
      log.fault(Check.INPUTS, name, "the puzzle cannot read its own input: " + thrown.getMessage())
          .with("the text", () -> PluginCalls.crop(text))
          .remedy(remedy);
    }
  }

  private void add(Input input, Options itsOptions) {
    List<Instance> instances = puzzle.read(input, itsOptions);
    for (int i = 0; i < instances.size(); i++) {
      found.add(
          new CheckedInstance(
              input.name() + (instances.size() == 1 ? "" : " #" + (i + 1)),
              instances.get(i).problem(),
              text -> puzzle.read(Input.of("asInput", text), itsOptions)));
    }
  }
}
