package dev.statespace.lab.internal.page;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives each test that asks for a {@link Browser} the one that the whole run shares.
 *
 * <p>Chromium and its driver are found on the PATH, or named in STATESPACE_CHROMIUM and
 * STATESPACE_CHROMEDRIVER; nothing is downloaded. Without them the tests are skipped with a notice,
 * or fail if STATESPACE_REQUIRE_BROWSER is true.
 */
public final class Browsers implements ExecutionCondition, ParameterResolver {
  private final Map<String, String> environment;
  private final Consumer<String> notices;

  public Browsers() {
    this(System.getenv(), System.err::println);
  }

  Browsers(Map<String, String> environment, Consumer<String> notices) {
    this.environment = environment;
    this.notices = notices;
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return canRun(context.getDisplayName());
  }

  ConditionEvaluationResult canRun(String test) {
    if (browser().isPresent() && driver().isPresent()) {
      return ConditionEvaluationResult.enabled("the browser is installed");
    }
    String missing =
        "no Chromium with chromedriver on the PATH, or in STATESPACE_CHROMIUM and STATESPACE_CHROMEDRIVER";
    if (Boolean.parseBoolean(environment.get("STATESPACE_REQUIRE_BROWSER"))) {
      throw new IllegalStateException("STATESPACE_REQUIRE_BROWSER is set, but there is " + missing);
    }
    notices.accept("NOTICE: skipping " + test + ": " + missing);
    return ConditionEvaluationResult.disabled(missing);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Browser.class;
  }

  @Override
  public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
    // The root store closes the browser when the last test has run.
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(
            Browser.class,
            key -> new Browser(browser().orElseThrow(), driver().orElseThrow()),
            Browser.class);
  }

  private Optional<Path> browser() {
    return find("STATESPACE_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  }

  private Optional<Path> driver() {
    return find("STATESPACE_CHROMEDRIVER", "chromedriver");
  }

  private Optional<Path> find(String setting, String... names) {
    String named = environment.getOrDefault(setting, "");
    Stream<Path> candidates =
        named.isEmpty()
            ? Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
            : Stream.of(Path.of(named));
    return candidates.filter(Files::isRegularFile).filter(Files::isExecutable).findFirst();
  }
}
