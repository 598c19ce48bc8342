import dev.statespace.*;
import dev.statespace.plugin.*;
import dev.statespace.text.Input;
import java.util.*;

/** Count up to a number by ones, which cost 1, and twos, which cost 2. It can misbehave on request. */
public class Counting implements Puzzle {
  record At(int number) implements State {}

  public String name() { return "counting"; }

  public List<Instance> read(Input input, Options options) {
    int goal = input.nextInt("a goal", -1, 1000);
    String quirk = input.hasNext() ? input.nextToken("a quirk").text() : "";
    if (quirk.equals("unreadable")) throw new IllegalStateException("no reader");
    if (quirk.equals("huge")) throw new OutOfMemoryError("Java heap space");
    if (quirk.equals("unread")) return null;
    Instance instance = Instance.of(new Problem<At>() {
      public At start() { return quirk.equals("startless") ? null : new At(0); }

      public boolean isGoal(At at) { return at.number() == goal; }

      public List<Successor<At>> successors(At at) {
        if (quirk.equals("throws") && at.number() == 2) throw new ArithmeticException("oops");
        if (quirk.equals("chatty") && at.number() == 0) System.out.println("searching");
        if (quirk.equals("measures")) throw new IllegalStateException("a heap of " + (Runtime.getRuntime().maxMemory() >> 20));
        if (quirk.equals("exits")) System.exit(0);
        if (quirk.equals("hangs")) {
          System.out.println("searching");
          while (true) Thread.onSpinWait();
        }
        if (quirk.equals("null")) return null;
        List<Successor<At>> moves = new ArrayList<>();
        moves.add(Successor.of("one", new At(at.number() + 1), quirk.equals("negative") ? -1 : 1));
        moves.add(Successor.of("two", new At(at.number() + 2), 2));
        if (quirk.equals("idle")) moves.add(Successor.of("wait", at, 0));
        return moves;
      }

      public Optional<String> notation(Solution<At> solution) {
        return quirk.equals("notated") ? Optional.of(String.join("+", solution.actions())) : Optional.empty();
      }
    });
    return List.of(quirk.equals("titled") ? instance.titled("odd \"one\"") : instance);
  }
}
