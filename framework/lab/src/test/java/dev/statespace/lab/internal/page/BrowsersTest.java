package dev.statespace.lab.internal.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BrowsersTest {
  private final List<String> notices = new ArrayList<>();

  @Test
  void skipsATestWithANoticeWhenThereIsNoBrowser() {
    assertThat(new Browsers(Map.of(), notices::add).canRun("PageTest").isDisabled()).isTrue();
    assertThat(notices).singleElement().asString().contains("skipping PageTest", "no Chromium");
  }

  @Test
  void failsInsteadWhenTheBrowserIsRequired() {
    Browsers required = new Browsers(Map.of("STATESPACE_REQUIRE_BROWSER", "true"), notices::add);

    assertThatIllegalStateException()
        .isThrownBy(() -> required.canRun("PageTest"))
        .withMessageContaining("no Chromium");
  }
}
