import dev.statespace.*;
import dev.statespace.kit.*;
import dev.statespace.plugin.*;
import java.util.List;

public class MyAStar implements KitStrategy {
  static final Option<OpenList.Ties> TIES =
      Option.choice("ties", "Which state of equal f goes first", OpenList.Ties.class)
          .withDefault(OpenList.Ties.DEEPEST);

  public String name() { return "my-astar"; }

  public String summary() { return "A*, as an example"; }

  public Promise promise() { return Promise.OPTIMAL; }

  public List<Option<?>> options() { return List.of(TIES); }

  public <S extends State> Algorithm begin(Run<S> run, Options options) {
    Expander moves = run.forward();
    SearchTree tree = moves.newTree(true);
    OpenList open = tree.newOpenList(options.get(TIES));
    for (long start : moves.roots()) {
      int node = tree.relax(start, 0, SearchTree.NONE);
      double h = moves.estimate(start);
      if (node != SearchTree.NONE && run.isWanted(0, h)) open.push(node, h);
    }
    return () -> {
      while (!open.isEmpty() && run.isWanted(open.lowestPriority(), 0)) {
        if (run.shouldPause()) return Algorithm.Status.PAUSED;
        run.prove(open.lowestPriority());
        int node = open.pop();
        if (run.isGoal(tree.state(node))) {
          run.offer(tree.pathTo(node), tree.cost(node));
          continue;
        }
        int count = tree.expand(node);
        for (int move = 0; move < count; move++) {
          double g = tree.cost(node) + moves.cost(move);
          int child = tree.relax(moves.state(move), g, node);
          if (child == SearchTree.NONE) continue;
          double h = moves.estimateAfter(move);
          if (run.isWanted(g, h)) open.push(child, g + h);
        }
      }
      return Algorithm.Status.EXHAUSTED;
    };
  }
}
