package dev.statespace.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out how a file was saved. Text in which ASCII is one byte a character is left as it is. */
final class Encodings {
  private static final int SAMPLE = 512;
  private static final char REPLACEMENT = '\uFFFD';

  private Encodings() {}

  /** The same text with one byte for each ASCII character and no byte-order mark. */
  static byte[] normalise(byte[] bytes) {
    Charset wide = wideCharset(bytes);
    byte[] narrow = wide == null ? bytes : new String(bytes, wide).getBytes(UTF_8);
    return startsWith(narrow, 0xEF, 0xBB, 0xBF)
        ? Arrays.copyOfRange(narrow, 3, narrow.length)
        : narrow;
  }

  /**
   * Decodes UTF-8, and each byte that is not UTF-8 as what Windows editors call ANSI. So a word
   * reads the same alone, in its line and in its file, even where files of both kinds were joined.
   */
  static String decode(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, UTF_8);
    if (text.indexOf(REPLACEMENT) < 0) {
      return text;
    }
    Charset ansi = Charset.forName("windows-1252");
    CharsetDecoder utf8 = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = CharBuffer.allocate(to - from);
    while (utf8.decode(in, out, true).isError()) {
      out.put(new String(new byte[] {in.get()}, ansi));
    }
    return out.flip().toString();
  }

  private static @Nullable Charset wideCharset(byte[] bytes) {
    if (startsWith(bytes, 0xFF, 0xFE, 0, 0)) {
      return Charset.forName("UTF-32LE");
    }
    if (startsWith(bytes, 0, 0, 0xFE, 0xFF)) {
      return Charset.forName("UTF-32BE");
    }
    if (startsWith(bytes, 0xFF, 0xFE)) {
      return UTF_16LE;
    }
    return startsWith(bytes, 0xFE, 0xFF) ? UTF_16BE : unmarkedUtf16(bytes);
  }

  /** With no mark, UTF-16 shows in the zero that pads most characters, always on the same side. */
  private static @Nullable Charset unmarkedUtf16(byte[] bytes) {
    int pairs = Math.min(bytes.length, SAMPLE) / 2;
    int zeroSecond = 0;
    int zeroFirst = 0;
    for (int pair = 0; pair < pairs; pair++) {
      zeroFirst += bytes[2 * pair] == 0 ? 1 : 0;
      zeroSecond += bytes[2 * pair + 1] == 0 ? 1 : 0;
    }
    if (2 * Math.abs(zeroSecond - zeroFirst) <= pairs) {
      return null;
    }
    return zeroSecond > zeroFirst ? UTF_16LE : UTF_16BE;
  }

  private static boolean startsWith(byte[] bytes, int... prefix) {
    for (int at = 0; at < prefix.length; at++) {
      if (at == bytes.length || bytes[at] != (byte) prefix[at]) {
        return false;
      }
    }
    return true;
  }
}
