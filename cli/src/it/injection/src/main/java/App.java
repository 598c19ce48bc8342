import com.google.inject.Guice;
import dev.statespace.Problem;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.config.SearchModule;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;

/** Climbs a stair with whichever strategy statespace.toml chooses. */
public final class App {
  record Step(int height) implements State {}

  record Stair(int top) implements Problem<Step> {
    @Override
    public Step start() {
      return new Step(0);
    }

    @Override
    public boolean isGoal(Step step) {
      return step.height() == top;
    }

    @Override
    public List<Successor<Step>> successors(Step step) {
      return List.of(Successor.of("up", new Step(step.height() + 1)));
    }
  }

  private final SearchStrategy strategy;

  @Inject
  App(SearchStrategy strategy) {
    this.strategy = strategy;
  }

  String climb() {
    var result = strategy.solve(new Stair(7));
    return result.statistics().strategy() + " " + result.best().orElseThrow().cost();
  }

  public static void main(String[] arguments) {
    var injector = Guice.createInjector(SearchModule.configuredBy(Path.of("statespace.toml")));
    System.out.println(injector.getInstance(App.class).climb());
  }
}
