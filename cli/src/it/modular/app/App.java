package app;

import com.google.inject.Guice;
import dev.statespace.*;
import dev.statespace.config.*;
import dev.statespace.lab.*;
import dev.statespace.plugin.*;
import dev.statespace.text.Input;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/** An application on the module path, whose puzzle works only with preview features. */
public final class App implements Puzzle {
  record Step(int height) implements State {}

  record Stair(int top) implements Problem<Step> {
    public Step start() { return new Step(0); }

    public boolean isGoal(Step step) { return step.height() == top; }

    public List<Successor<Step>> successors(Step step) {
      return List.of(Successor.of("up", new Step(step.height() + 1)));
    }
  }

  public String name() { return "stair"; }

  public List<Instance> read(Input input, Options options) {
    if (!ManagementFactory.getRuntimeMXBean().getInputArguments().contains("--enable-preview")) {
      throw new IllegalStateException("no preview features");
    }
    return List.of(Instance.of(new Stair(input.nextInt("a height", 0, 9))));
  }

  public static void main(String[] arguments) throws InterruptedException {
    var search = Guice.createInjector(SearchModule.using("bfs")).getInstance(ConfiguredSearch.class);
    System.out.println(search.solve(new Stair(7)).best().orElseThrow().cost());

    var experiment = Experiment.of(Choices.of("bfs").with("warmup", "0"), Subject.of("stair", Input.of("in", "7")));
    for (int runs = 0; runs < 2; runs++) {
      Report report = Comparison.of(experiment).keptIn(Path.of("results")).run();
      System.out.println(report.results().get(0).cost().orElseThrow());
    }
  }
}
