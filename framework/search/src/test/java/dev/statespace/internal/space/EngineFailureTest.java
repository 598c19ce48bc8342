package dev.statespace.internal.space;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.ProblemException;
import dev.statespace.Promise;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.fixtures.Counter;
import dev.statespace.kit.Algorithm;
import dev.statespace.kit.KitStrategy;
import dev.statespace.kit.Run;
import dev.statespace.plugin.Options;
import org.junit.jupiter.api.Test;

class EngineFailureTest {
  private final RuntimeException accident = new NullPointerException("an accident");

  @Test
  void whatTheRulesThrowIsTheProblemsFault() {
    Counter problem =
        new Counter(
            n -> false,
            n -> {
              throw accident;
            });
    assertThatThrownBy(() -> Search.of(problem).run())
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("successors threw")
        .hasCause(accident);
  }

  @Test
  void whatTheEngineThrowsOutsideThemIsItsOwn() {
    // This class is in an internal package, as the built-in strategies are.
    KitStrategy builtIn =
        new KitStrategy() {
          @Override
          public String name() {
            return "broken";
          }

          @Override
          public Promise promise() {
            return Promise.ANY_PATH;
          }

          @Override
          public <S extends State> Algorithm begin(Run<S> run, Options options) {
            throw accident;
          }
        };
    assertThatThrownBy(() -> Search.of(Counter.endless()).using(builtIn).run())
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("a bug in statespace")
        .hasCause(accident);
  }
}
