package dev.statespace.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.internal.Stop;
import java.util.concurrent.ExecutionException;
import org.apache.spark.SparkException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Command exited with code 52 | true",
        "Command exited with code 137 | true",
        "The executor with id 1 exited with exit code 52(JVM OOM). | true",
        "The executor with id 1 exited with exit code 137(SIGKILL, possible container OOM). | true",
        "The executor with id 52 exited with exit code 1(generic, look at logs to clarify). | false",
        "Command exited with code 520 | false"
      })
  void anExecutorLostForWantOfMemoryIsALimit(String reason, boolean isLimit) {
    var lost = new SparkException("ExecutorLostFailure (executor 1 exited) Reason: " + reason);

    assertThat(Connection.explain(new ExecutionException(lost)))
        .isInstanceOf(isLimit ? Stop.class : IllegalStateException.class);
  }
}
