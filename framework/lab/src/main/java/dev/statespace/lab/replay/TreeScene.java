package dev.statespace.lab.replay;

import dev.statespace.Problem;
import dev.statespace.State;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shows a state by its picture, which for a problem with no drawing code is its text. */
record TreeScene<S extends State>(Problem<S> problem) implements Scene<S> {
  private static final int LONGEST_PICTURE = 10_000;

  @Override
  public int defaultEvents() {
    return 50_000;
  }

  @Override
  public void describe(S state, Tape tape) {
    String picture = Scene.ask(state, () -> problem.draw(state).stripTrailing());
    tape.text(
        picture.length() > LONGEST_PICTURE ? picture.substring(0, LONGEST_PICTURE) + "…" : picture);
  }

  @Override
  public @Nullable Map<String, Object> board() {
    return null;
  }
}
