package dev.statespace.internal.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.UsageException;
import dev.statespace.text.Input;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, from memory to memory. */
final class Javac {
  private static final int MOST_ERRORS = 10;
  private static final Pattern SYMBOL = Pattern.compile("symbol: +(?:class|variable) (\\w+)");

  private Javac() {}

  /** The sources do not compile. */
  static final class Rejected extends RuntimeException {
    private final List<Diagnostic<? extends JavaFileObject>> errors;

    private Rejected(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
      errors = diagnostics.stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    /** The compiler's own words, with each file, line and marked excerpt. */
    String report() {
      return String.join("\n", errors.stream().limit(MOST_ERRORS).map(Object::toString).toList());
    }

    /** The names that the sources use and nothing defines. */
    Stream<String> unknownNames() {
      return errors.stream()
          .flatMap(error -> SYMBOL.matcher(error.getMessage(Locale.ROOT)).results())
          .map(match -> match.group(1));
    }

    boolean hasDuplicateClass() {
      return errors.stream().anyMatch(e -> "compiler.err.duplicate.class".equals(e.getCode()));
    }
  }

  static Map<String, byte[]> compile(List<Input> sources, String classPath) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new UsageException(
          "compiling " + sources.get(0).name() + " needs a JDK, and this Java has no compiler");
    }
    // The empty source path keeps the compiler from picking up files that the user did not name.
    List<String> options =
        List.of("-g", "-proc:none", "-XDstringConcat=inline", "-sourcepath", "", "-cp", classPath);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<SourceText> units = sources.stream().map(SourceText::new).toList();
    try (ClassSink sink =
        new ClassSink(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8))) {
      if (!compiler.getTask(Writer.nullWriter(), sink, diagnostics, options, null, units).call()) {
        throw new Rejected(diagnostics.getDiagnostics());
      }
      return sink.classes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A source that was read through {@link Input}, so a byte-order mark or UTF-16 does no harm. */
  private static final class SourceText extends SimpleJavaFileObject {
    private final Input input;

    SourceText(Input input) {
      super(new File(input.name()).toURI(), Kind.SOURCE);
      this.input = input;
    }

    @Override
    public String getName() {
      return input.name();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return input.text();
    }

    /** As with {@code java File.java}, a public class need not be named after its file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private static final class ClassSink extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, byte[]> classes = new TreeMap<>();

    ClassSink(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      return new SimpleJavaFileObject(new File(className + kind.extension).toURI(), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
