package dev.statespace.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Runs tests that are meant to fail. */
final class FailedTests {
  private FailedTests() {}

  /** The name and the message of each test that fails. */
  static List<String> of(Stream<DynamicTest> tests) {
    List<String> failures = new ArrayList<>();
    for (DynamicTest test : tests.toList()) {
      try {
        test.getExecutable().execute();
      } catch (Throwable failure) {
        failures.add(test.getDisplayName() + ": " + failure.getMessage());
      }
    }
    return failures;
  }
}
