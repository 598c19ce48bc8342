package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Pattern;

/** Brings a file or a stream into memory, in one array of the right size when the size is known. */
final class Loader {
  private static final int MAX_BYTES = 1 << 30;

  /** The JDK reads through a native buffer as large as the request; this one stays in cache. */
  private static final int CHUNK = 1 << 16;

  private static final int SCAN = 1 << 8;

  /** Windows-1252's own signs, drawing signs and the mark: their UTF-8 is hardly an accident. */
  private static final String SURELY_UTF_8 = "[\u00A0-ÿŒœŠšŸŽž\u2010-\u25FF\uFEFF]";

  private Loader() {}

  static byte[] read(Path file) {
    try (InputStream stream = open(file)) {
      return read(file.toString(), stream);
    } catch (IOException e) {
      throw new InputException(file + ": " + whyUnreadable(file, e), e);
    }
  }

  static byte[] read(String name, InputStream stream) {
    try {
      return drain(name, stream);
    } catch (IOException e) {
      throw new InputException(name + ": cannot be read: " + e.getMessage(), e);
    } catch (OutOfMemoryError e) {
      throw new InputException(name + ": is too large for the Java heap", e);
    }
  }

  /** Such bytes are their own text, so a huge grid needs no copy. */
  static boolean isPlainAscii(byte[] bytes) {
    LongBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer();
    long[] some = new long[SCAN];
    long signs = 0;
    while (words.remaining() >= SCAN) {
      words.get(some);
      signs |= signs(some);
    }
    for (int at = words.position() * Long.BYTES; at < bytes.length; at++) {
      signs |= bytes[at] - 1;
    }
    return (signs & Source.TOP_BITS) == 0;
  }

  /** Sets a byte's top bit if some byte is zero or not ASCII. Short calls are compiled early. */
  private static long signs(long[] words) {
    long signs = 0;
    for (long word : words) {
      signs |= word | (word - Source.EACH_BYTE);
    }
    return signs;
  }

  static String decode(String name, byte[] bytes) {
    Optional<CharsetFinder> finder =
        ServiceLoader.load(CharsetFinder.class, Loader.class.getClassLoader()).findFirst();
    Charset charset = finder.isPresent() ? finder.get().charsetOf(bytes) : UTF_8;
    String text = new String(bytes, charset);
    String asUtf8 = charset.equals(UTF_8) ? text : new String(bytes, UTF_8);
    if (!charset.name().startsWith("UTF-16") && !Arrays.equals(asUtf8.getBytes(UTF_8), bytes)) {
      int line = (int) asUtf8.substring(0, asUtf8.indexOf('\uFFFD') + 1).lines().count();
      if (finder.isEmpty()) {
        throw new InputException(name, line, 1, "UTF-8", "an encoding that needs statespace-core");
      }
      // Under either encoding, a name that is saved both ways would become two names.
      if (Pattern.compile(SURELY_UTF_8).matcher(asUtf8).find()) {
        throw new InputException(
            name, line, 1, "UTF-8, as elsewhere in the file", "another encoding in this line");
      }
    }
    if (text.indexOf(0) >= 0) {
      throw new InputException(
          name, 1, 1, "text", "zero bytes; if it is UTF-16 or UTF-32, save it as UTF-8");
    }
    return text;
  }

  /** A plain stream spares a short run the loading of the channel classes. */
  private static InputStream open(Path file) throws IOException {
    return file.getFileSystem().equals(FileSystems.getDefault())
        ? new FileInputStream(file.toFile())
        : Files.newInputStream(file);
  }

  private static byte[] drain(String name, InputStream stream) throws IOException {
    byte[] bytes = new byte[checked(name, stream.available())];
    int size = 0;
    while (true) {
      if (size == bytes.length) {
        int next = stream.read();
        if (next < 0) {
          return bytes;
        }
        int needed = checked(name, size + 1);
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, Math.max(CHUNK, 2L * needed)));
        bytes[size++] = (byte) next;
      }
      int count = stream.read(bytes, size, Math.min(CHUNK, bytes.length - size));
      if (count < 0) {
        return Arrays.copyOf(bytes, size);
      }
      size += count;
    }
  }

  private static int checked(String name, int size) {
    if (size > MAX_BYTES) {
      throw new InputException(name + ": is larger than 1 GiB, the most that an input may be");
    }
    return size;
  }

  private static String whyUnreadable(Path file, IOException failure) {
    if (Files.isDirectory(file)) {
      return "is a folder, not a file";
    }
    return Files.notExists(file) ? "no such file" : "cannot be read: " + failure.getMessage();
  }
}
