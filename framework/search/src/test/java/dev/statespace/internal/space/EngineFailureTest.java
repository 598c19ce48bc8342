package dev.statespace.internal.space;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.ProblemException;
import dev.statespace.Search;
import dev.statespace.fixtures.Counter;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineFailureTest {
  @ParameterizedTest
  @CsvSource({
    "true, dev.statespace.internal.Table#put dev.statespace.internal.Buffer#add"
        + " org.Mine#successors",
    "true, java.lang.System#arraycopy dev.statespace.internal.Table#put dev.statespace.Search#run",
    "false, org.Mine#successors dev.statespace.internal.Space#list dev.statespace.Search#run",
    "false, java.util.ArrayList#get dev.statespace.internal.Space#list dev.statespace.Search#run",
    "false, dev.statespace.internal.Tree#cost org.MyStrategy#advance dev.statespace.Search#run"
  })
  void theEngineTakesTheBlameForItsOwnAccidentsAlone(boolean engines, String stack) {
    RuntimeException thrown = new ArrayIndexOutOfBoundsException(7);
    thrown.setStackTrace(
        Stream.of(stack.split(" "))
            .map(frame -> frame.split("#"))
            .map(parts -> new StackTraceElement(parts[0], parts[1], null, -1))
            .toArray(StackTraceElement[]::new));
    Counter problem =
        new Counter(
            n -> false,
            n -> {
              throw thrown;
            });

    assertThatThrownBy(() -> Search.of(problem).run())
        .isInstanceOf(engines ? IllegalStateException.class : ProblemException.class)
        .hasMessageContaining(engines ? "a bug in statespace" : "successors threw")
        .hasCause(thrown);
  }
}
