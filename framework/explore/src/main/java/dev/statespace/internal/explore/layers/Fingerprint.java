package dev.statespace.internal.explore.layers;

import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.internal.Hashing;
import dev.statespace.internal.explore.layers.CopyTrial.Answer;
import dev.statespace.internal.explore.layers.CopyTrial.Original;
import java.util.List;
import java.util.Random;

/**
 * What tells one problem from another across processes, whatever the order of its moves. A change
 * to the rules that its walk never meets goes unnoticed.
 *
 * @param hash covers the starts, a picture that shows the board, and a fixed random walk's moves
 * @param width the words in the longest state that the walk met
 */
public record Fingerprint(long hash, int width) {
  static final int STEPS = 2000;

  /** It is the first to ask for moves, so it puts each state on {@link CopyTrial}. */
  static <S extends State> Fingerprint of(Copies<S> copies) {
    Problem<S> problem = copies.problem;
    CopyTrial<S> trial = new CopyTrial<>(copies);
    List<Original<S>> starts = trial.starts();
    Original<S> start = starts.isEmpty() ? trial.original(problem.start()) : starts.get(0);
    String picture = problem.draw(start.state());
    // The default picture adds nothing to the row, and may hold an array's address.
    long hash = of(picture.equals(start.state().toString()) ? "" : picture);
    Fingerprint print = new Fingerprint(hash, start.row().length);
    print = print.plus(problem.traits().contains(Trait.TWO_WAY), starts);
    Random random = new Random(0);
    Original<S> position = start;
    for (int step = 0; step < STEPS; step++) {
      Answer<S> answer = trial.of(position);
      List<Original<S>> moves = answer.moves();
      print = print.plus(answer.isGoal(), moves);
      position = moves.isEmpty() ? start : moves.get(random.nextInt(moves.size()));
    }
    return copies.areWords ? new Fingerprint(print.hash, start.row().length) : print;
  }

  /** The hash of a text. */
  public static long of(String text) {
    return text.chars().asLongStream().reduce(0, Fingerprint::mix);
  }

  static long mix(long hash, long value) {
    return Hashing.of(hash + value) + 1;
  }

  private Fingerprint plus(boolean flag, List<? extends Original<?>> states) {
    long mixed = mix(hash, flag ? 1 : 0);
    int widest = width;
    for (Original<?> state : states) {
      mixed = mix(mixed, Hashing.of(state.row()));
      widest = Math.max(widest, state.row().length);
    }
    return new Fingerprint(mixed, widest);
  }
}
