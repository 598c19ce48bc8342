package dev.statespace.internal.loading;

import dev.statespace.ProblemException;
import dev.statespace.plugin.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Says whose code failed, how, and at which line. A plugin's class loader bears its file's name.
 */
public final class Blame {
  private static final Set<String> JDK_LOADERS = Set.of("app", "platform");
  private static final String PROJECT = "dev.statespace.";
  private static final int DEEPEST_CAUSE = 20;

  private Blame() {}

  /** Stands in a chain of causes where only a plugin can have been at fault. */
  private static final class OfPlugin extends RuntimeException {
    final String files;

    OfPlugin(String files, String what, Throwable cause) {
      super(what, cause, false, false);
      this.files = files;
    }
  }

  /** The exception for plugins that could not be set up, whichever code noticed it. */
  public static ProblemException broken(String files, String what, Throwable cause) {
    return new ProblemException(files + ": " + what, new OfPlugin(files, what, cause));
  }

  /**
   * A report of a few lines.
   *
   * @param inUse what was at work, to name when a contract was broken and nothing threw
   */
  public static String describe(Throwable failure, Collection<? extends Named> inUse) {
    List<Throwable> chain = causes(failure);
    Throwable root = chain.get(chain.size() - 1);
    String what =
        String.valueOf(failure instanceof ProblemException ? failure.getMessage() : failure)
            .strip();
    if (chain.size() > 1 && !what.contains(root.toString())) {
      what += "\n  " + root;
    }
    StackTraceElement frame = innermostPluginFrame(chain);
    if (failure.getCause() instanceof OfPlugin broken) {
      String why = broken.getMessage() + "\n" + root.toString().indent(2).stripTrailing();
      return frame != null ? failed(frame, why) : "the plugin " + broken.files + " failed: " + why;
    }
    Optional<StackTraceElement> ours = frameworkFrame(root, frame != null);
    if (ours.isPresent() && root instanceof NullPointerException && !plugins(inUse).isEmpty()) {
      return suspects(inUse)
          + " returned a null, or else statespace has a bug: "
          + what
          + at(ours.get());
    }
    if (ours.isPresent()) {
      return "statespace itself failed: "
          + root
          + at(ours.get())
          + (failure instanceof ProblemException
              ? "\nThis is a bug in statespace, unless 'statespace check' finds a fault in the puzzle."
              : "");
    }
    if (frame != null) {
      return failed(frame, what);
    }
    boolean threw = !(root instanceof ProblemException) && root.getStackTrace().length > 0;
    String where = threw ? at(root.getStackTrace()[0]) : "";
    String who = failure instanceof ProblemException ? suspects(inUse) : "statespace itself";
    return who + " failed: " + what + where;
  }

  /** A report on the plugin that a thread with this stack is in, if it is in one. */
  public static Optional<String> describe(StackTraceElement[] stack, String what) {
    return Optional.ofNullable(innermostPluginFrame(stack)).map(frame -> failed(frame, what));
  }

  /** Whether a plugin's code was running when it was thrown. */
  public static boolean passesThroughPlugin(Throwable failure) {
    return innermostPluginFrame(causes(failure)) != null;
  }

  /** Where the framework's own code threw, unless it did so to refuse what it was given. */
  private static Optional<StackTraceElement> frameworkFrame(Throwable root, boolean underPlugin) {
    boolean refusal =
        root instanceof IllegalArgumentException
            || root instanceof IllegalStateException
            || root instanceof NullPointerException
            || root instanceof StackOverflowError;
    if (root.getClass().getName().startsWith(PROJECT) || (underPlugin && refusal)) {
      return Optional.empty();
    }
    return Arrays.stream(root.getStackTrace())
        .filter(frame -> isPlugin(frame.getClassLoaderName()) || isOfProject(frame, ""))
        .findFirst()
        .filter(frame -> !isPlugin(frame.getClassLoaderName()) && !isOfProject(frame, "puzzles."));
  }

  private static boolean isOfProject(StackTraceElement frame, String part) {
    return frame.getClassName().startsWith(PROJECT + part);
  }

  private static List<Throwable> causes(Throwable failure) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable t = failure; t != null && chain.size() < DEEPEST_CAUSE; t = t.getCause()) {
      chain.add(t);
    }
    return chain;
  }

  private static @Nullable StackTraceElement innermostPluginFrame(List<Throwable> chain) {
    for (int i = chain.size() - 1; i >= 0; i--) {
      StackTraceElement frame = innermostPluginFrame(chain.get(i).getStackTrace());
      if (frame != null) {
        return frame;
      }
    }
    return null;
  }

  private static @Nullable StackTraceElement innermostPluginFrame(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) {
      if (isPlugin(frame.getClassLoaderName())) {
        return frame;
      }
    }
    return null;
  }

  private static List<String> plugins(Collection<? extends Named> inUse) {
    return inUse.stream()
        .map(named -> named.getClass().getClassLoader().getName())
        .filter(Blame::isPlugin)
        .distinct()
        .toList();
  }

  private static String suspects(Collection<? extends Named> inUse) {
    List<String> plugins = plugins(inUse);
    if (!plugins.isEmpty()) {
      return "the plugin " + String.join(" or ", plugins);
    }
    StringJoiner names = new StringJoiner(" or ").setEmptyValue("a plugin");
    inUse.forEach(named -> names.add(named.name()));
    return names.toString();
  }

  /** Whether a class loader of this name holds a plugin. */
  public static boolean isPlugin(@Nullable String loader) {
    return loader != null && !JDK_LOADERS.contains(loader);
  }

  private static String failed(StackTraceElement frame, String what) {
    return "the plugin " + frame.getClassLoaderName() + " failed: " + what + at(frame);
  }

  private static String at(StackTraceElement frame) {
    String file = Objects.requireNonNullElse(frame.getFileName(), "unknown source");
    return "\n  at %s.%s(%s:%s)"
        .formatted(frame.getClassName(), frame.getMethodName(), file, frame.getLineNumber());
  }
}
