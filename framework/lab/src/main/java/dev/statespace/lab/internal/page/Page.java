package dev.statespace.lab.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.internal.files.WholeFile;
import dev.statespace.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Assembles one HTML file that needs no network.
 *
 * <p>Markup, styles and scripts come only from resources, named as for {@link Class#getResource}.
 * Users' text enters only as the title and the data, and neither can become markup. Every page has
 * {@code base.css} and {@code page.js} before its own files.
 */
public final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final Pattern ENDS_A_SCRIPT = Pattern.compile("(?i)<(?=/script|!--)");

  private final String title;
  private final StringBuilder styles = new StringBuilder();
  private final StringBuilder scripts = new StringBuilder();
  private String body = "";
  private String data = "null";

  private Page(String title) {
    this.title = title;
  }

  /** An empty page. */
  public static Page titled(String title) {
    return new Page(title).styles(Page.class, "base.css").scripts(Page.class, "page.js");
  }

  /** Sets the markup inside {@code <body>}. */
  public Page body(Class<?> owner, String resource) {
    body = read(owner, resource);
    return this;
  }

  /** Adds stylesheets. */
  public Page styles(Class<?> owner, String... resources) {
    for (String resource : resources) {
      styles.append("<style>\n").append(read(owner, resource)).append("</style>\n");
    }
    return this;
  }

  /** Adds scripts, which run in this order once the body exists. */
  public Page scripts(Class<?> owner, String... resources) {
    for (String resource : resources) {
      String code = ENDS_A_SCRIPT.matcher(read(owner, resource)).replaceAll("\\\\x3C");
      scripts.append("<script>\n").append(code).append("\n</script>\n");
    }
    return this;
  }

  /**
   * Sets what scripts find in {@code Page.data}. A {@code byte[]} arrives as Base64, and a number
   * that is not finite as a string such as {@code "Infinity"}.
   */
  public Page data(Object value) {
    // ASCII keeps even a lone surrogate, which UTF-8 cannot hold.
    data = Json.writeAscii(value).replace("<", "\\u003C");
    return this;
  }

  /** The whole file. */
  public String html() {
    Map<String, CharSequence> parts =
        Map.of(
            "title", title.replace("&", "&amp;").replace("<", "&lt;"),
            "styles", styles,
            "body", body,
            "data", data,
            "scripts", scripts);
    // One pass, so that a slot's name in a user's text is never filled in.
    Matcher slots = SLOT.matcher(read(Page.class, "page.html"));
    return slots.replaceAll(
        slot ->
            Matcher.quoteReplacement(Objects.requireNonNull(parts.get(slot.group(1))).toString()));
  }

  /** Writes the file whole or not at all, making its folder if need be. */
  public void writeTo(Path file) throws IOException {
    WholeFile.write(file, html());
  }

  private static String read(Class<?> owner, String resource) {
    try (InputStream in = open(owner, resource)) {
      if (in == null) {
        throw new IllegalArgumentException(owner.getName() + " has no resource " + resource);
      }
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** On the module path, a class finds only its own module's resources; its loader finds all. */
  public static @Nullable InputStream open(Class<?> owner, String resource) {
    return resource.startsWith("/")
        ? owner.getClassLoader().getResourceAsStream(resource.substring(1))
        : owner.getResourceAsStream(resource);
  }
}
