package dev.statespace.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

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
import java.util.Comparator;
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

/**
 * Compiles every java block of the README and the docs, and runs its main method and its tests. The
 * blocks of a page can use each other. A comment {@code // prints: TEXT} must come true.
 */
class DocsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^ {0,3}(public )?(?:\\w+ )*(?:class|record|interface|enum) (\\w+)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern PRINTS = Pattern.compile("// prints: (.*)");

  @TempDir Path classes;

  @TestFactory
  Stream<DynamicTest> everyJavaBlockCompilesAndRuns() throws IOException {
    List<Block> blocks = new ArrayList<>();
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs).toList()) {
        if (page.toString().endsWith(".md") && Files.exists(page)) {
          blocks.addAll(blocksOf(page));
        }
      }
    }
    assertThat(blocks).isNotEmpty();
    StringWriter errors = new StringWriter();
    String classPath = System.getProperty("java.class.path");
    List<String> options = List.of("-proc:none", "-cp", classPath, "-d", classes.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(errors, null, null, options, null, blocks)
            .call();
    assertThat(compiled).as("%s", errors).isTrue();
    return blocks.stream()
        .map(block -> dynamicTest(block.page + " " + block.type, () -> run(block)));
  }

  private static List<Block> blocksOf(Path page) throws IOException {
    String text = Files.readString(page);
    List<Block> blocks = new ArrayList<>();
    for (Matcher found = BLOCK.matcher(text); found.find(); ) {
      int linesBefore = (int) text.substring(0, found.start(1)).lines().count();
      blocks.add(Block.of(ROOT.relativize(page).toString(), linesBefore, found.group(1)));
    }
    return blocks;
  }

  private void run(Block block) throws Throwable {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      for (Method method : loader.loadClass(block.type).getDeclaredMethods()) {
        run(method);
      }
    } catch (InvocationTargetException e) {
      throw new AssertionError(block.page + ": " + block.type + " failed", e.getCause());
    } finally {
      System.setOut(original);
    }
    for (Matcher promised = PRINTS.matcher(block.source); promised.find(); ) {
      assertThat(printed.toString(UTF_8).lines())
          .as(block.page)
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
  private static final class Block extends SimpleJavaFileObject {
    final String page;
    final String type;
    final String source;

    private Block(String page, String type, String source) {
      super(URI.create("docs:/" + type.replace('.', '/') + ".java"), Kind.SOURCE);
      this.page = page;
      this.type = type;
      this.source = source;
    }

    static Block of(String page, int linesBefore, String code) {
      Matcher declared = PACKAGE.matcher(code);
      boolean hasPackage = declared.find();
      String pack = hasPackage ? declared.group(1) : page.replaceAll("\\W", "_");
      String name =
          TYPE.matcher(code.stripIndent())
              .results()
              .min(Comparator.comparing(type -> type.group(1) == null))
              .orElseThrow(() -> new AssertionError(page + ":" + linesBefore + " declares no type"))
              .group(2);
      String header = (hasPackage ? "" : "package " + pack + ";") + "\n".repeat(linesBefore);
      return new Block(page, pack + "." + name, header + code);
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
