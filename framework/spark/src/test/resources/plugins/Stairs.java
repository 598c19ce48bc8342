import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.util.List;

/** A one-file plugin with plain records: go down one stair or two. */
public final class Stairs implements Puzzle {
  record Stair(int height) implements State {}

  record Descent(Stair start) implements Problem<Stair> {
    public boolean isGoal(Stair stair) {
      return stair.height() == 0;
    }

    public List<Successor<Stair>> successors(Stair stair) {
      return List.of(
          Successor.of("one", new Stair(Math.max(0, stair.height() - 1))),
          Successor.of("two", new Stair(Math.max(0, stair.height() - 2))));
    }
  }

  public String name() {
    return "stairs";
  }

  public List<Instance> read(Input input, Options options) {
    return List.of(Instance.of(new Descent(new Stair(input.nextInt("the height", 0, 1000)))));
  }
}
