package dev.statespace.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.State;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * This jar's service files, as the build copies them beside this class. A jar that bundles others
 * often drops or overwrites the originals, and a foreign class loader does not see them.
 */
public final class BuiltIn {
  private static final String INTERNAL = ".internal.";

  /** Not a constant, since bundling may also move the classes to another package. */
  private static final String ROOT = State.class.getPackageName();

  private BuiltIn() {}

  /** Whether something is an instance of one of the framework's internal classes. */
  public static boolean provides(Object service) {
    return service.getClass().getName().startsWith(ROOT + INTERNAL);
  }

  /** A new instance of each of this jar's providers of a service. */
  public static <T> List<T> load(Class<T> service) {
    List<T> providers = new ArrayList<>();
    for (String name : namesOf(service)) {
      providers.add(create(service, name));
    }
    return providers;
  }

  /** The names of this jar's providers of a service, for {@link #create}. */
  public static List<String> namesOf(Class<?> service) {
    String file = "built-in/dev.statespace" + service.getName().substring(ROOT.length());
    try (InputStream in = BuiltIn.class.getResourceAsStream(file)) {
      return List.of(new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).split("\n", 0));
    } catch (IOException e) {
      throw new LinkageError("the built-in " + service.getSimpleName() + " cannot be listed", e);
    }
  }

  /** A new instance of one provider. */
  public static <T> T create(Class<T> service, String name) {
    try {
      Class<?> type = Class.forName(ROOT + name.substring(name.indexOf(INTERNAL)));
      return service.cast(type.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the built-in " + name + " cannot be loaded", e);
    }
  }
}
