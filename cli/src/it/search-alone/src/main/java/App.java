import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.List;

/** Solves a problem in one statement: from 1 to 10, by adding one and by doubling. */
public final class App implements Problem<App.Value> {
  record Value(int n) implements State {}

  @Override
  public Value start() {
    return new Value(1);
  }

  @Override
  public boolean isGoal(Value value) {
    return value.n() == 10;
  }

  @Override
  public List<Successor<Value>> successors(Value value) {
    return List.of(
        Successor.of("add", new Value(value.n() + 1)),
        Successor.of("double", new Value(value.n() * 2)));
  }

  public static void main(String[] arguments) {
    System.out.println(Search.of(new App()).run().best().orElseThrow().cost());
  }
}
