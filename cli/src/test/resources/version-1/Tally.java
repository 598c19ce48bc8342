import dev.statespace.*;
import dev.statespace.plugin.*;
import dev.statespace.text.Input;
import java.util.List;

/** A plugin whose states are plain records, which the framework packs. */
public class Tally implements Puzzle {
  record Count(int value, boolean doubled) implements State {}

  record Reach(int goal) implements Problem<Count> {
    public Count start() { return new Count(1, false); }

    public boolean isGoal(Count count) { return count.value() == goal; }

    public List<Successor<Count>> successors(Count count) {
      return count.value() >= goal
          ? List.of()
          : List.of(
              Successor.of("add", new Count(count.value() + 1, false)),
              Successor.of("double", new Count(2 * count.value(), true)));
    }
  }

  public String name() { return "tally"; }

  public List<Instance> read(Input input, Options options) {
    return List.of(Instance.of(new Reach(input.nextInt("a goal", 1, 100))));
  }
}
