package dev.statespace.lab;

import dev.statespace.text.Input;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** Experiments on the plugin {@code Road.java}, whose optimum is the length in its input. */
final class Roads {
  private Roads() {}

  static Path plugin() {
    try {
      return Path.of(Roads.class.getResource("Road.java").toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The strategies, with no warm-up and one run a cell. */
  static Choices briefly(String... strategies) {
    return Choices.of(strategies).with("warmup", "0").with("repeats", "1");
  }

  static Experiment on(Input input, Choices choices) {
    return new Experiment(List.of(Subject.of("road", input)), choices, List.of(plugin()));
  }

  static Report compare(String roads, Choices choices) throws InterruptedException {
    return Comparison.of(on(Input.of("roads", roads), choices)).run();
  }
}
