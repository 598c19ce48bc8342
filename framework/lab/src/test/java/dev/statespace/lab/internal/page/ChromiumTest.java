package dev.statespace.lab.internal.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChromiumTest {
  private final List<String> notices = new ArrayList<>();

  @Test
  void skipsATestWithANoticeWhenThereIsNoBrowser() {
    assertThat(new Chromium(Map.of(), notices::add).canRun("PageTest").isDisabled()).isTrue();
    assertThat(notices).singleElement().asString().contains("skipping PageTest", "no Chromium");
  }

  @Test
  void failsInsteadWhenTheBrowserIsRequired() {
    Chromium required = new Chromium(Map.of("STATESPACE_REQUIRE_BROWSER", "true"), notices::add);

    assertThatIllegalStateException()
        .isThrownBy(() -> required.canRun("PageTest"))
        .withMessageContaining("no Chromium");
  }
}
