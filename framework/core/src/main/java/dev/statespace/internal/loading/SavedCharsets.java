package dev.statespace.internal.loading;

import com.glaforge.i18n.io.CharsetToolkit;
import dev.statespace.text.CharsetFinder;
import java.nio.charset.Charset;
import java.util.Arrays;

/** What a byte-order mark says; else UTF-8, if the bytes are that; else Windows-1252. */
public final class SavedCharsets implements CharsetFinder {
  /** The library does not look at an array's last bytes. */
  private static final int UNSEEN = 6;

  @Override
  public Charset charsetOf(byte[] bytes) {
    byte[] padded = Arrays.copyOf(bytes, bytes.length + UNSEEN);
    return new CharsetToolkit(padded, Charset.forName("windows-1252")).guessEncoding();
  }
}
