package dev.statespace.internal.loading;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The classes of one plugin. It bears the name of the user's file, which stack traces and errors
 * then show. A class that it lacks may come from a jar that was loaded with it.
 */
final class PluginLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  /** The plugins that are loaded together. */
  static final class Group {
    private final List<PluginLoader> binaries = new CopyOnWriteArrayList<>();

    PluginLoader addBinary(Path path) {
      try {
        URL[] location = {path.toUri().toURL()};
        PluginLoader loader = new PluginLoader(path.toString(), location, Map.of(), this);
        binaries.add(loader);
        return loader;
      } catch (MalformedURLException e) {
        throw PluginFiles.unreadable(path, e);
      }
    }

    PluginLoader addCompiled(CompiledSource unit) {
      return new PluginLoader(unit.name(), new URL[0], unit.classes(), this);
    }
  }

  private final Map<String, byte[]> compiled;
  private final Group group;

  private PluginLoader(String name, URL[] urls, Map<String, byte[]> compiled, Group group) {
    super(name, urls, PluginLoader.class.getClassLoader());
    this.compiled = compiled;
    this.group = group;
  }

  /** Whether the class is this plugin's own, or a jar's that all plugins share. */
  boolean sees(Class<?> type) {
    return type.getClassLoader() == this || group.binaries.contains(type.getClassLoader());
  }

  /** One lock for the group, because its loaders call each other. */
  @Override
  protected Object getClassLoadingLock(String className) {
    return group;
  }

  /** The engine reads a record's class file to learn whether its equals is the compiler's. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = compiled.get(name.replaceFirst("\\.class$", "").replace('/', '.'));
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = compiled.get(name);
    if (bytes != null) {
      return defineClass(name, bytes, 0, bytes.length);
    }
    String resource = name.replace('.', '/') + ".class";
    if (findResource(resource) == null) {
      for (PluginLoader other : group.binaries) {
        if (other.findResource(resource) != null) {
          return other.loadClass(name);
        }
      }
    }
    return super.findClass(name);
  }
}
