package dev.statespace.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.UsageException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({"10s,PT10S", "500ms,PT0.5S", "1.5 M,PT90S", "2h,PT2H", "3,PT3S", "0,PT0S"})
  void readsTimes(String text, Duration expected) {
    assertThat(Units.duration(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"2g,2147483648", "64MB,67108864", "1.5KiB,1536", "100,100"})
  void readsSizes(String text, long expected) {
    assertThat(Units.bytes(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "s", "-1", "ten", "1x", "NaN", "Infinity", "0x10", "1f", "1e999", "1,5"})
  void refusesWhatIsNoQuantity(String text) {
    assertThatThrownBy(() -> Units.duration(text)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> Units.bytes(text)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> Units.cost(text)).isInstanceOf(UsageException.class);
    assertThatThrownBy(() -> Units.count(text, 0, 99)).isInstanceOf(UsageException.class);
  }

  @Test
  void aCountIsWholeHoweverItIsWritten() {
    assertThat(Units.count("1e6", 0, Long.MAX_VALUE)).isEqualTo(1_000_000);
    assertThat(Units.count("1_000", 0, Long.MAX_VALUE)).isEqualTo(1000);
    assertThatThrownBy(() -> Units.count("1.5", 0, 9))
        .hasMessage("expected a whole number from 0 to 9, found '1.5'");
  }

  @Test
  void describesQuantitiesInTheUnitThatFits() {
    assertThat(Units.describe(Duration.ofNanos(12_340_000))).isEqualTo("12.3 ms");
    assertThat(Units.describe(Duration.ofMillis(4500))).isEqualTo("4.5 s");
    assertThat(Units.describeBytes(1023)).isEqualTo("1023 B");
    assertThat(Units.describeBytes(3 << 19)).isEqualTo("1.5 MiB");
  }
}
