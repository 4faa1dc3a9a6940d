package dev.opinions.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WrittenSummaryTest {

  @Test
  void printsTheCostAndThenTheModelsClaim() {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      WrittenSummary.print(Path.of("data/invented-hotel-reviews.csv"), WrittenSummaryTest::reply);
    } finally {
      System.setOut(console);
    }

    assertThat(printed.toString(UTF_8))
        .containsSubsequence("Sending", "184 opinions", "Guests like the staff.", "Claims");
  }

  private static String reply(String prompt) {
    return "Guests like the staff. "
        + prompt.replaceFirst("(?s).*?\n(\\d+) [^\n]*[Ss]taff.*", "[$1]");
  }
}
