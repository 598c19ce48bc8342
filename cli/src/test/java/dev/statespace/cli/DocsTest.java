package dev.statespace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.statespace.SearchStrategy;
import dev.statespace.config.Plugins;
import dev.statespace.testkit.StrategyTests;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the manual's examples. A page's Java blocks are compiled together, their main methods and
 * tests are run, and a comment {@code // prints: TEXT} must come true. Its shell commands are run
 * in order, in a folder that has the files that the page shows.
 */
class DocsTest {
  private static final Pattern PRINTS = Pattern.compile("// prints: (.*)");

  @TempDir Path classes;

  @ParameterizedTest
  @MethodSource("dev.statespace.cli.ManualPage#all")
  void everyShellExampleRuns(ManualPage page, @TempDir Path folder) throws Exception {
    Path experiment = Path.of("docs/experiments/eight-puzzle.toml");
    Files.createDirectories(folder.resolve(experiment).getParent());
    Files.copy(Path.of("..").resolve(experiment), folder.resolve(experiment));
    for (ManualPage.Block block : page.blocks()) {
      String file = block.isJava() ? block.type() + ".java" : block.title();
      if (!file.isEmpty()) {
        Files.writeString(folder.resolve(file), block.code());
      }
      for (ShellExample example : ShellExample.in(block)) {
        example.check(folder);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$ echo S.G | statespace solve maze\n4",
        "$ echo S.G | statespace solve maze --format steps\n…\nAnswer:     4\n…",
        "$ statespace solve maze missing.txt",
        "$ statespace generate nothing | statespace list",
        "$ false"
      })
  void aFalseShellExampleIsCaught(String transcript, @TempDir Path folder) {
    ShellExample example =
        ShellExample.in(new ManualPage.Block("console", "", 0, transcript)).get(0);
    assertThatThrownBy(() -> example.check(folder)).isInstanceOf(AssertionError.class);
  }

  @ParameterizedTest
  @MethodSource("dev.statespace.cli.ManualPage#all")
  void everyLinkLeadsSomewhere(ManualPage page) throws IOException {
    for (String link : page.links()) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page.path() : page.path().resolveSibling(parts[0]);
      assertThat(target).exists();
      if (parts.length > 1) {
        assertThat(ManualPage.read(target).anchors()).as(link).contains(parts[1]);
      }
    }
  }

  @TestFactory
  Stream<DynamicTest> theAStarOfAnEarlierManualKeepsItsPromises() {
    Path source = Path.of("src/test/resources/manual-1.1.0/MyAStar.java");
    SearchStrategy stepByStep = Plugins.load(List.of(source)).catalog().strategy("my-astar");
    return StrategyTests.of(stepByStep).graphs(50).tests();
  }

  @TestFactory
  Stream<DynamicTest> everyJavaBlockCompilesAndRuns() throws IOException {
    List<Program> programs = new ArrayList<>();
    for (ManualPage page : ManualPage.all()) {
      for (ManualPage.Block block : page.blocks()) {
        if (block.isJava()) {
          programs.add(Program.of(page.toString(), block));
        }
      }
    }
    assertThat(programs).isNotEmpty();
    StringWriter errors = new StringWriter();
    String classPath = System.getProperty("java.class.path");
    List<String> options = List.of("-proc:none", "-cp", classPath, "-d", classes.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(errors, null, null, options, null, programs)
            .call();
    assertThat(compiled).as("%s", errors).isTrue();
    return programs.stream()
        .map(program -> dynamicTest(program.page + " " + program.type, () -> run(program)));
  }

  private void run(Program program) throws Throwable {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      for (Method method : loader.loadClass(program.type).getDeclaredMethods()) {
        run(method);
      }
    } catch (InvocationTargetException e) {
      throw new AssertionError(program.page + ": " + program.type + " failed", e.getCause());
    } finally {
      System.setOut(original);
    }
    for (Matcher promised = PRINTS.matcher(program.source); promised.find(); ) {
      assertThat(printed.toString(UTF_8).lines())
          .as(program.page)
          .contains(promised.group(1).strip());
    }
  }

  private static void run(Method method) throws Throwable {
    method.setAccessible(true);
    if (method.getName().equals("main")) {
      method.invoke(null, (Object) new String[0]);
    } else if (method.isAnnotationPresent(TestFactory.class)
        || method.isAnnotationPresent(Test.class)) {
      Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      if (method.invoke(constructor.newInstance()) instanceof Stream<?> tests) {
        for (Object test : tests.toList()) {
          ((DynamicTest) test).getExecutable().execute();
        }
      }
    }
  }

  /** A block as a source file, whose errors name the page and its lines. */
  private static final class Program extends SimpleJavaFileObject {
    final String page;
    final String type;
    final String source;

    private Program(String page, String type, String source) {
      super(URI.create("docs:/" + type.replace('.', '/') + ".java"), Kind.SOURCE);
      this.page = page;
      this.type = type;
      this.source = source;
    }

    static Program of(String page, ManualPage.Block block) {
      String pack = page.replaceAll("\\W", "_");
      String header = "package " + pack + ";" + "\n".repeat(block.linesBefore());
      return new Program(page, pack + "." + block.type(), header + block.code());
    }

    @Override
    public String getName() {
      return page;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source;
    }
  }
}
