package dev.statespace.internal.wording;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SafeTextTest {
  @Test
  void whatATerminalObeysIsSpelledOut() {
    assertThat(SafeText.lines("\033[2J\007\r\177\233" + (char) 0x202E))
        .isEqualTo("<U+001B>[2J<U+0007><U+000D><U+007F><U+009B><U+202E>");
    assertThat(SafeText.line("a\tb\n")).isEqualTo("a<U+0009>b<U+000A>");
  }

  @Test
  void aCellHoldsNoFormulaAndNoBell() {
    assertThat(SafeText.cell("=1+1;@x\007")).isEqualTo("'=1+1;'@x<U+0007>");
    assertThat(SafeText.cell("a-b")).isEqualTo("a-b");
  }

  @Test
  void anyScriptAndAPicturesLayoutAreKept() {
    assertThat(SafeText.lines("Zürich\t東京 🧩\r\nשלום\n")).isEqualTo("Zürich\t東京 🧩\nשלום\n");
  }
}
